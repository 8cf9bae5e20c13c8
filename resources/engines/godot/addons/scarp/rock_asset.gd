@tool
extends RefCounted
## Godot's copy of a prefab: where it is, which of its meshes are the rock, and how to correct them.

const ScarpPlacements := preload("placements.gd")
const ScarpMeshFit := preload("mesh_fit.gd")
const ScarpModelMeshes := preload("model_meshes.gd")
const ASSET_EXTENSIONS := ["tscn", "scn", "glb", "gltf", "fbx", "blend", "obj"]  # Best first.
const SCENE_EXTENSIONS := ["tscn", "scn"]
const NOT_FOUND := "These 3D scenes were not found. Set their Godot paths in Scarp's rock library."
const UNLIKE := "These are not the meshes that Scarp placed. Give both the same model."

var name: String
var path: String
## Null unless it is a 3D scene or a mesh.
var resource: Resource
## Why its meshes cannot stand for the prefab, or nothing.
var mismatch: String
## What the user should know, or nothing.
var note: String
## Of the root, with the rock's pivot at the origin.
var root_transform: Transform3D
var is_corrected: bool
# Paths from the root.
var rock_meshes: Array[NodePath] = []
var helper_meshes: Array[NodePath] = []  # Coarser levels and hulls.
var other_rocks: Array[NodePath] = []


func _init(prefab: ScarpPlacements.ScarpPrefab) -> void:
	name = prefab.name
	path = prefab.path if prefab.path != "" else _only_asset_named(name)
	if path == "":
		path = _only_asset_named(prefab.mesh_file.get_file().get_basename())
	resource = load(path) if path != "" and ResourceLoader.exists(path) else null
	if not (resource is PackedScene or resource is Mesh):
		resource = null
		return
	var root := instantiate()
	if root is Node3D:
		_measure(root as Node3D, prefab)
	else:
		resource = null
	root.free()


## What is wrong with any of them, or nothing.
static func refusal_of(assets: Array) -> String:
	var missing := ""
	var unlike := ""
	for asset in assets:
		if asset.resource == null:
			var place: String = asset.path if asset.path != "" else "no path is set"
			missing += "\n%s: %s" % [asset.name, place]
		elif asset.mismatch != "":
			unlike += "\n%s: %s %s" % [asset.name, asset.path, asset.mismatch]
	if missing != "":
		return NOT_FOUND + missing
	if unlike != "":
		return UNLIKE + unlike
	return ""


func instantiate() -> Node:
	if resource is PackedScene:
		return (resource as PackedScene).instantiate(PackedScene.GEN_EDIT_STATE_INSTANCE)
	var node := MeshInstance3D.new()
	node.mesh = resource as Mesh
	return node


func _measure(root: Node3D, prefab: ScarpPlacements.ScarpPrefab) -> void:
	var meshes := ScarpModelMeshes.new()
	root_transform = root.transform
	var part: Node = root if prefab.shape.is_empty() else _fit(root, prefab, meshes)
	if part == null:
		return
	var finest := meshes.finest_under(root)
	var rock := meshes.finest_under(part)
	var bounds := _bounds_of(rock, root)
	for node in ScarpModelMeshes.shown_under(root):
		# In a scene that the user has made, what touches the rock is its dressing.
		var is_dressing := (
			path.get_extension() in SCENE_EXTENSIONS and bounds.intersects(_bounds_of([node], root))
		)
		if rock.has(node) or (finest.has(node) and is_dressing):
			rock_meshes.append(root.get_path_to(node))
		elif finest.has(node):
			other_rocks.append(root.get_path_to(node))
		elif node.visibility_range_begin == 0:
			helper_meshes.append(root.get_path_to(node))


## The node that holds the rock, or null.
func _fit(root: Node3D, prefab: ScarpPlacements.ScarpPrefab, meshes: ScarpModelMeshes) -> Node:
	var inner := root.find_children("*", "Node3D", true, false)
	var likely := inner.filter(meshes.is_named.bind(name)) + [root]
	var best: ScarpMeshFit = null
	var best_part: Node = null
	for part in likely + inner.filter(func(node: Node) -> bool: return not likely.has(node)):
		for attempt in _attempts_at(part, meshes):
			var above: Node = attempt[1]
			if best != null and best.verdict == ScarpMeshFit.ScarpVerdict.EVEN:
				break
			var vertices := ScarpModelMeshes.vertices_of(attempt[0], above)
			var fit := ScarpMeshFit.new(vertices, prefab.bounds, prefab.shape)
			var is_sure := likely.has(part) or fit.verdict == ScarpMeshFit.ScarpVerdict.EVEN
			if best == null or (is_sure and fit.verdict < best.verdict):
				best = fit
				best_part = part
				root_transform = fit.correction * (
					root.transform if above == null
					else ScarpModelMeshes.transform_in(part, root).affine_inverse()
				)
	if best.verdict >= ScarpMeshFit.ScarpVerdict.MIRRORED:
		var is_mirrored := best.verdict == ScarpMeshFit.ScarpVerdict.MIRRORED
		mismatch = "is its mirror image" if is_mirrored else "has another shape"
		return null
	is_corrected = not root_transform.is_equal_approx(root.transform)
	if best.verdict == ScarpMeshFit.ScarpVerdict.ROUGH:
		note = "differs a little from Scarp's mesh, and is placed as it is"
	elif not best.corrected.is_empty():
		note = "corrected its " + ", ".join(best.corrected)
	elif is_corrected:
		note = "corrected its own transform"
	return best_part


## Meshes that may be the rock, and the node in whose space to measure them: first as they stand in
## their file, then without a turn or scale that the user gave them.
func _attempts_at(part: Node, meshes: ScarpModelMeshes) -> Array:
	var all := meshes.finest_under(part)
	var attempts := [[all, null], [all, part]]
	# The children of a mesh may be dressing that Scarp never saw.
	if all.size() > 1 and all.has(part):
		var alone: Array[Node] = [part]
		attempts += [[alone, null], [alone, part]]
	return attempts


func _bounds_of(nodes: Array, root: Node) -> AABB:
	var corners := PackedVector3Array()
	for node in nodes:
		var box: AABB = ScarpModelMeshes.transform_in(node, root) * node.mesh.get_aabb()
		corners.append_array([box.position, box.end])
	return ScarpMeshFit.bounds_of(corners)


## Empty if the project has none, or several.
func _only_asset_named(stem: String) -> String:
	var folders: Array[String] = ["res://"]
	var next := 0
	while next < folders.size():
		for inner in DirAccess.get_directories_at(folders[next]):
			var folder := folders[next].path_join(inner)
			var is_ignored := FileAccess.file_exists(folder.path_join(".gdignore"))
			if not (inner.begins_with(".") or is_ignored):
				folders.append(folder)
		next += 1
	for extension in ASSET_EXTENSIONS:
		var found: Array[String] = []
		for folder in folders:
			var file: String = folder.path_join("%s.%s" % [stem, extension])
			if FileAccess.file_exists(file):
				found.append(file)
		if found.size() > 0:
			return found[0] if found.size() == 1 else ""
	return ""
