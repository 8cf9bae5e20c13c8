@tool
extends RefCounted
## What a rock instantiates: the asset itself, or a scene that holds it corrected and set up.

const ScarpRockAsset := preload("rock_asset.gd")
const ScarpModelMeshes := preload("model_meshes.gd")
const FOLDER := "res://scarp_prefabs"

var asset: ScarpRockAsset
var settings: Dictionary
## A scene is named after what it holds, so writing one never changes a rock that stands already.
var path: String
## Between the rock's pose and its node's transform.
var root_transform := Transform3D.IDENTITY

var _scene: PackedScene


func _init(rock_asset: ScarpRockAsset, rock_settings: Dictionary) -> void:
	asset = rock_asset
	settings = rock_settings
	var hidden := asset.helper_meshes + asset.other_rocks
	if settings.is_empty() and hidden.is_empty() and not asset.is_corrected:
		path = asset.path
		root_transform = asset.root_transform
		return
	var contents := [asset.path, asset.root_transform, hidden, settings]
	if not asset.other_rocks.is_empty():
		contents.append(FileAccess.get_md5(asset.path))
	var digest := str(contents).md5_text().left(8)
	path = FOLDER.path_join("%s_%s.scn" % [asset.name.validate_filename(), digest])


## Writes the scene if it is needed. Returns what is wrong, or nothing.
func prepare() -> String:
	if path == asset.path or _scene != null:
		return ""
	if not FileAccess.file_exists(path):
		var holder := _build()
		var packed := PackedScene.new()
		var error := packed.pack(holder)
		holder.free()
		DirAccess.make_dir_recursive_absolute(FOLDER)
		if error != OK or ResourceSaver.save(packed, path) != OK:
			return "%s could not be written." % path
	_scene = load(path) as PackedScene
	return "" if _scene != null else "%s is damaged. Delete it, and import again." % path


func instantiate() -> Node3D:
	if _scene == null:
		return asset.instantiate() as Node3D
	return _scene.instantiate(PackedScene.GEN_EDIT_STATE_INSTANCE) as Node3D


func _build() -> Node3D:
	var holder := Node3D.new()
	holder.name = asset.name.validate_node_name()
	var model := asset.instantiate() as Node3D
	holder.add_child(model, true)
	model.owner = holder
	model.transform = asset.root_transform
	var meshes := asset.rock_meshes.map(model.get_node)
	for helper in asset.helper_meshes:
		model.get_node(helper).visible = false
	if not asset.other_rocks.is_empty():
		_cut_from_pack(model, meshes)
	elif asset.resource is PackedScene:
		holder.set_editable_instance(model, true)
		for node in ScarpModelMeshes.nodes_under(model, "Node"):
			if node != model and node.scene_file_path != "":
				holder.set_editable_instance(node, true)
	if settings.has("collision"):
		_set_collision(model, meshes, settings["collision"])
	if settings.has("cull_distance"):
		_set_cull_distance(model, settings["cull_distance"])
	return holder


## As a copy, since an instance would carry every rock of the pack.
func _cut_from_pack(model: Node3D, meshes: Array) -> void:
	var boxes := meshes.map(func(node: Node) -> AABB: return _box_of(node, node.mesh))
	for node in ScarpModelMeshes.nodes_under(model, "Node"):
		node.scene_file_path = ""
		node.owner = model.get_parent()
	var nodes := model.find_children("*", "", true, false)
	nodes.reverse()
	for node in nodes:
		var is_wanted := meshes.has(node) or node.get_child_count() > 0
		if node is CollisionShape3D and node.shape != null:
			var middle := _box_of(node, node.shape.get_debug_mesh()).get_center()
			is_wanted = boxes.any(func(box: AABB) -> bool: return box.has_point(middle))
		if not is_wanted:
			node.free()
	for node in ScarpModelMeshes.nodes_under(model, "MeshInstance3D"):
		if not meshes.has(node):
			node.mesh = null


func _box_of(node: Node, mesh: Mesh) -> AABB:
	return ScarpModelMeshes.transform_in(node, null) * mesh.get_aabb()


func _set_collision(model: Node3D, meshes: Array, collides: bool) -> void:
	var shapes := ScarpModelMeshes.nodes_under(model, "CollisionShape3D")
	for shape in shapes:
		shape.disabled = not collides
	if not (collides and shapes.is_empty()):
		return
	for mesh in meshes:
		# Triangles, as convex shapes go wrong under uneven scale.
		var shape := CollisionShape3D.new()
		shape.shape = mesh.mesh.create_trimesh_shape()
		var body := StaticBody3D.new()
		body.add_child(shape, true)
		mesh.add_child(body, true)
		body.owner = model.get_parent()
		shape.owner = model.get_parent()


func _set_cull_distance(model: Node3D, distance: float) -> void:
	var drawn := ScarpModelMeshes.nodes_under(model, "GeometryInstance3D")
	var last_begin: Variant = drawn.map(
		func(node: Node) -> float: return node.visibility_range_begin
	).max()
	for node in drawn:
		# Finer levels still hand over to the coarser ones.
		var is_last: bool = node.visibility_range_begin == last_begin
		if is_last or (distance > 0 and node.visibility_range_end > distance):
			node.visibility_range_end = distance
