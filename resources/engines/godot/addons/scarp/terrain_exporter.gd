@tool
extends RefCounted
## Writes a Terrain3D or a mesh, other meshes as obstacles, and the description that Scarp opens.

const ScarpModelMeshes := preload("model_meshes.gd")
const ScarpMeshFit := preload("mesh_fit.gd")
const HOLE_BIT := 1 << 2  # Of Terrain3D's control map.
const UNFINISHED := ".part"

var problem: String
var stage := "Writing the terrain"
var progress := 0.0

var _path: String
var _name: String
var _description := {"format": "scarp-terrain", "version": 2, "engine": "godot"}
var _steps: Array[Callable] = []
var _next_step := 0
var _written: Array[String] = []
var _terrain_name: String


## The terrain is a Terrain3D among the nodes, or else the one whose meshes cover the most ground.
func _init(nodes: Array, path: String) -> void:
	_path = ProjectSettings.globalize_path(path)
	_name = _path.get_file().get_basename()
	var meshes := ScarpModelMeshes.new()
	var tiled := nodes.filter(_is_terrain_3d)
	var models := nodes.filter(
		func(node: Node) -> bool:
			return not (tiled.has(node) or meshes.finest_under(node).is_empty())
	)
	models.sort_custom(func(one: Node, other: Node) -> bool: return _area_of(one) > _area_of(other))
	if tiled.size() > 1 or (tiled.is_empty() and models.is_empty()):
		problem = "Select one Terrain3D or a terrain mesh first, along with any obstacles."
		return
	var terrain: Node = tiled[0] if not tiled.is_empty() else models.pop_front()
	_terrain_name = terrain.name
	if tiled.is_empty():
		_description["mesh"] = _name + ".obj"
		_steps.append(_write_obj.bind(_name + ".obj", meshes.finest_under(terrain)))
	else:
		_plan_regions(terrain)
	var obstacles := []
	for model in models:
		obstacles.append("%s_obstacles_%d.obj" % [_name, obstacles.size() + 1])
		_steps.append(_write_obj.bind(obstacles.back(), meshes.finest_under(model)))
	if not obstacles.is_empty():
		_description["obstacles"] = obstacles


## False once there is nothing more to do. No file is replaced until `commit`.
func step() -> bool:
	if problem != "" or _next_step == _steps.size():
		return false
	_steps[_next_step].call()
	_next_step += 1
	progress = float(_next_step) / _steps.size()
	return true


## Returns a summary, or what is wrong.
func commit() -> String:
	if problem == "":
		# Last, as Scarp reads all the files again when this one changes.
		_write(_path.get_file(), (JSON.stringify(_description, " ", false) + "\n").to_utf8_buffer())
	if problem != "":
		discard()
		return problem
	if _description.has("tiles"):
		_remove_old_tiles()
	for file in _written:
		if DirAccess.rename_absolute(file + UNFINISHED, file) != OK:
			discard()
			return "%s could not be written." % file
	var obstacles: int = _description.get("obstacles", []).size()
	return "Open %s in Scarp.\nTerrain: %s. Obstacles: %d." % [_path, _terrain_name, obstacles]


func discard() -> void:
	for file in _written:
		DirAccess.remove_absolute(file + UNFINISHED)


## By what it has, as the class exists only where the Terrain3D add-on is installed.
func _is_terrain_3d(node: Node) -> bool:
	return "vertex_spacing" in node and "region_size" in node and "data" in node


func _area_of(node: Node) -> float:
	var corners := PackedVector3Array()
	for mesh in ScarpModelMeshes.shown_under(node):
		var box: AABB = mesh.global_transform * mesh.get_aabb()
		corners.append_array([box.position, box.end])
	var size := ScarpMeshFit.bounds_of(corners).size
	return size.x * size.z


func _plan_regions(terrain: Node) -> void:
	var side: int = terrain.region_size
	var length: float = (side - 1) * terrain.vertex_spacing
	_description.merge({
		"tiles": _name + "_x{x}_y{y}.r32",
		"tile_overlap": 0,
		"columns": side,
		"rows": side,
		"size": [length, length],
		"height_range": [0, 1],
		"origin": [0, 0, 0],
		"row_order": "ascending",
	})
	for region in terrain.data.get_regions_active():
		_steps.append(_write_region.bind(region))
	if _steps.is_empty():
		problem = "This Terrain3D has no regions."


func _write_region(region: Object) -> void:
	var side: int = _description["columns"]
	var image: Image = region.height_map.duplicate()
	image.convert(Image.FORMAT_RF)
	var heights := image.get_data().to_float32_array().slice(0, side * side)
	var control: PackedInt32Array = region.control_map.get_data().to_int32_array()
	for sample in heights.size():
		if control[sample] & HOLE_BIT:
			heights[sample] = NAN
	var file := "%s_x%d_y%d.r32" % [_name, region.location.x, region.location.y]
	_write(file, heights.to_byte_array())


## Scarp would read a region that has since been removed.
func _remove_old_tiles() -> void:
	var numbers := RegEx.create_from_string("^_x-?\\d+_y-?\\d+\\.r32$")
	for file in DirAccess.get_files_at(_path.get_base_dir()):
		var whole := _path.get_base_dir().path_join(file)
		if file.begins_with(_name) and numbers.search(file.trim_prefix(_name)) != null:
			if not _written.has(whole):
				DirAccess.remove_absolute(whole)


func _write_obj(file: String, meshes: Array[Node]) -> void:
	var lines := PackedStringArray()
	var first := 1
	for node in meshes:
		for surface in node.mesh.get_surface_count():
			var arrays: Array = node.mesh.surface_get_arrays(surface)
			var vertices: PackedVector3Array = node.global_transform * arrays[Mesh.ARRAY_VERTEX]
			for vertex in vertices:
				lines.append("v %.4f %.4f %.4f" % [vertex.x, vertex.y, vertex.z])
			var corners: Variant = arrays[Mesh.ARRAY_INDEX]
			if corners == null or corners.is_empty():
				corners = range(vertices.size())
			for at in range(0, corners.size() - 2, 3):
				# Godot's faces run clockwise, and those of an OBJ the other way.
				var face := [first + corners[at], first + corners[at + 2], first + corners[at + 1]]
				lines.append("f %d %d %d" % face)
			first += vertices.size()
	_write(file, ("\n".join(lines) + "\n").to_utf8_buffer())


func _write(name: String, bytes: PackedByteArray) -> void:
	var path := _path.get_base_dir().path_join(name)
	var file := FileAccess.open(path + UNFINISHED, FileAccess.WRITE)
	if file != null:
		_written.append(path)
		file.store_buffer(bytes)
		file.flush()
	if file == null or file.get_length() != bytes.size():
		problem = "%s could not be written." % path
