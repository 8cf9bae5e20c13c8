@tool
extends RefCounted
## Scarp's placement JSON, whose numbers are in Godot's frame, and the assets that it names.

const NEWEST_VERSION := 1
const ASSET_EXTENSIONS := ["tscn", "scn", "glb", "gltf", "fbx", "blend", "obj"]  # Best first.


# A class that shares its name with one of the project's does not compile, hence the prefixes.
class ScarpPrefab:
	var path: String
	var asset: Resource
	var own_transform: Transform3D  # Of its root, which may correct a model's axes or unit.

	func make_node() -> Node:
		if asset is PackedScene:
			return (asset as PackedScene).instantiate(PackedScene.GEN_EDIT_STATE_INSTANCE)
		var node := MeshInstance3D.new()
		node.mesh = asset as Mesh
		return node


class ScarpRock:
	var id: String
	var prefab: ScarpPrefab
	var transform: Transform3D
	var cell: String  # Empty without streaming cells.


var rocks: Array[ScarpRock] = []


## Returns what is wrong, for the user to put right; or nothing.
func read(path: String) -> String:
	var root: Variant = JSON.parse_string(FileAccess.get_file_as_string(path))
	var fault := _fault_of(root)
	if fault != "":
		return "%s %s." % [path.get_file(), fault]
	var prefabs := {}
	var missing := ""
	for entry in root["rocks"]:
		var index := int(entry["prefab"])
		if not prefabs.has(index):
			var named: Dictionary = root["prefabs"][index]
			var prefab := _prefab_of(str(named.get("name")), str(named.get("asset", "")))
			prefabs[index] = prefab
			if prefab.asset == null:
				var place: String = prefab.path if prefab.path != "" else "no path is set"
				missing += "\n%s: %s" % [named.get("name"), place]
		rocks.append(_rock_of(entry, prefabs[index]))
	if missing == "":
		return ""
	return "These 3D scenes were not found. Set their Godot paths in Scarp's rock library." + missing


func _fault_of(root: Variant) -> String:
	if not (root is Dictionary) or str(root.get("format")) != "scarp-placements":
		return "is not a Scarp placement file"
	if root.get("version") is float and root["version"] > NEWEST_VERSION:
		return "comes from a newer Scarp. Copy its scripts into this project again"
	if not (root.get("frame") is Dictionary and root.get("prefabs") is Array):
		return "is damaged. Export it again"
	if str(root["frame"].get("engine")) != "godot":
		return 'was exported for "%s". Export it again for Godot' % root["frame"].get("engine")
	return "" if _are_sound(root.get("rocks"), root["prefabs"]) else "is damaged. Export it again"


func _are_sound(entries: Variant, prefabs: Array) -> bool:
	if not (entries is Array):
		return false
	var ids := {}
	for entry in entries:
		if not (entry is Dictionary and entry.get("id") is String and entry.get("prefab") is float):
			return false
		var index := int(entry["prefab"])
		if index < 0 or index >= prefabs.size() or not (prefabs[index] is Dictionary):
			return false
		for key in ["position", "rotation", "scale"]:
			if not (entry.get(key) is Array and entry[key].size() == (4 if key == "rotation" else 3)):
				return false
		ids[entry["id"]] = true
	return ids.size() == entries.size()


func _rock_of(entry: Dictionary, prefab: ScarpPrefab) -> ScarpRock:
	var p: Array = entry["position"]
	var q: Array = entry["rotation"]
	var s: Array = entry["scale"]
	var turn := Basis(Quaternion(q[0], q[1], q[2], q[3]).normalized())
	var axes := Basis(turn.x * float(s[0]), turn.y * float(s[1]), turn.z * float(s[2]))
	var rock := ScarpRock.new()
	rock.id = entry["id"]
	rock.prefab = prefab
	rock.transform = Transform3D(axes, Vector3(p[0], p[1], p[2])) * prefab.own_transform
	if entry.has("cell"):
		rock.cell = ("cell_%d_%d" % entry["cell"]).replace("-", "n")
	return rock


## Its asset is null unless it is a 3D scene or a mesh.
func _prefab_of(name: String, path: String) -> ScarpPrefab:
	var prefab := ScarpPrefab.new()
	prefab.path = path if path != "" else _only_asset_named(name)
	var asset: Resource = null
	if prefab.path != "" and ResourceLoader.exists(prefab.path):
		asset = load(prefab.path)
	if asset is PackedScene or asset is Mesh:
		prefab.asset = asset
		var node := prefab.make_node()
		if node is Node3D:
			prefab.own_transform = (node as Node3D).transform
		else:
			prefab.asset = null
		node.free()
	return prefab


## Empty if the project has none, or several.
func _only_asset_named(name: String) -> String:
	var folders: Array[String] = ["res://"]
	var next := 0
	while next < folders.size():
		for inner in DirAccess.get_directories_at(folders[next]):
			if not inner.begins_with("."):
				folders.append(folders[next].path_join(inner))
		next += 1
	for extension in ASSET_EXTENSIONS:
		var found: Array[String] = []
		for folder in folders:
			var path: String = folder.path_join("%s.%s" % [name, extension])
			if FileAccess.file_exists(path):
				found.append(path)
		if found.size() > 0:
			return found[0] if found.size() == 1 else ""
	return ""
