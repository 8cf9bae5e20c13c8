@tool
extends RefCounted
## Writes the rocks that the user has moved or deleted, for Scarp to take in as hand edits.

const ScarpPlacedRocks := preload("placed_rocks.gd")


## Beside each file that the scene has imported. Returns a summary, or what is wrong.
static func send(scene: Node) -> String:
	var lines := PackedStringArray()
	if scene != null:
		for group in ScarpPlacedRocks.groups_in(scene):
			lines.append(_send_group(group))
	return "\n".join(lines) if not lines.is_empty() else "This scene has no rocks from Scarp."


static func _send_group(group: Node3D) -> String:
	var source := ProjectSettings.globalize_path(group.get_meta("scarp_file"))
	if not group.has_meta(ScarpPlacedRocks.RECORDS):
		return "%s was imported by an older script. Import it again first." % source.get_file()
	var placed := ScarpPlacedRocks.new(group)
	var names := []
	var rocks := []
	for id in placed.moved:
		var pose: Transform3D = placed.moved[id][1]
		if pose.basis.determinant() <= 0:
			return "Scarp cannot take a mirrored or flattened rock: %s." % placed.nodes[id].name
		if not names.has(placed.moved[id][0]):
			names.append(placed.moved[id][0])
		var turn := pose.basis.get_rotation_quaternion()
		rocks.append({
			"id": id,
			"prefab": names.find(placed.moved[id][0]),
			"position": _list_of(pose.origin),
			"rotation": [turn.x, turn.y, turn.z, turn.w],
			"scale": _list_of(pose.basis.get_scale()),
		})
	var deleted := []
	for id in placed.deleted:
		deleted.append({"id": id, "position": _list_of(placed.deleted[id])})
	var changes := {
		"format": "scarp-changes",
		"version": 1,
		"frame": group.get_meta("_scarp_frame"),
		"prefabs": names.map(func(name: String) -> Dictionary: return {"name": name}),
		"rocks": rocks,
		"deleted": deleted,
	}
	var path := source.get_basename() + ".scarpchanges"
	var file := FileAccess.open(path, FileAccess.WRITE)
	if file == null:
		return "%s could not be written." % path
	file.store_line(JSON.stringify(changes, " ", false))
	var summary := "%d moved, %d deleted. In Scarp, use File > Take Changes from Engine on %s."
	return summary % [rocks.size(), deleted.size(), path]


static func _list_of(vector: Vector3) -> Array:
	return [vector.x, vector.y, vector.z]
