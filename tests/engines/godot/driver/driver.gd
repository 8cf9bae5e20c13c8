@tool
extends EditorPlugin
## Plays the steps that editors.py describes, in Godot's editor, through its menus.

const Terrain3DStandIn := preload("terrain_3d.gd")
const UPRIGHT := Transform3D(Basis(Vector3.RIGHT, -PI / 2), Vector3.ZERO)

var _state: Dictionary
var _levels := 0
var _released: RefCounted


func _ready() -> void:
	DirAccess.make_dir_absolute("res://rocks")
	for name in ["ledge", "crag"]:
		var root := UPRIGHT if name == "crag" else Transform3D.IDENTITY
		var ends := PackedVector3Array([Vector3.ZERO, Vector3.RIGHT, Vector3.UP, Vector3.BACK])
		var prefab := _mesh_node(root.inverse() * ends, PackedInt32Array([0, 1, 2, 0, 2, 3]))
		prefab.mesh.resource_name = name
		prefab.transform = root
		_save(prefab, "res://rocks/%s.tscn" % name)
	await _finish_scan()
	while true:
		OS.read_string_from_stdin()
		_state = {"message": "", "question": "", "rocks": [], "cells": []}
		await _play(JSON.parse_string(FileAccess.get_file_as_string("res://step.txt")))
		# What counts is what the scene file would hold.
		var packed := PackedScene.new()
		packed.pack(EditorInterface.get_edited_scene_root())
		var saved := packed.instantiate()
		_describe(saved, Transform3D.IDENTITY, "", "")
		saved.free()
		FileAccess.open("res://state.txt", FileAccess.WRITE).store_string(JSON.stringify(_state))
		printerr("SCARP_DONE")


func _play(step: Dictionary) -> void:
	var level := EditorInterface.get_edited_scene_root()
	var rocks := level.find_children("*").filter(_is_rock) if level != null else []
	var rock: Node3D = rocks[int(step["rock"])] if not rocks.is_empty() else null
	match step["do"]:
		"new":
			EditorInterface.close_scene()
			_levels += 1
			_save(Node3D.new(), "res://level%d.tscn" % _levels)
			EditorInterface.open_scene_from_path("res://level%d.tscn" % _levels)
		"reopen":
			var path := level.scene_file_path
			EditorInterface.save_scene_as(path, false)
			EditorInterface.close_scene()
			EditorInterface.open_scene_from_path(path)
		"model":
			await _import_model(step)
		"import" when step["released"]:
			_released = load("res://released/importer.gd").new()
			_released.import_rocks(step["path"], level, get_undo_redo())
		"import" when step.get("scripted"):
			var importer: RefCounted = load("res://addons/scarp/importer.gd").new()
			_state["message"] = importer.import_rocks(step["path"], level, get_undo_redo())
		"import":
			var manner := " as MultiMesh" if step.get("multimesh") else ""
			await _use("Import Scarp Rocks%s..." % manner, step)
		"send":
			await _use("Send Changes to Scarp", step)
		"export":
			_select_terrain(level, step)
			await _use("Export Selected Terrain to Scarp...", step)
		"undo", "redo":
			_choose(step["do"].capitalize())
		"mark":
			rock.add_to_group("marked", true)
		"copy":
			var copy := rock.duplicate()
			rock.get_parent().add_child(copy, true)
			copy.owner = level
		"move":
			rock.basis = Basis(Vector3.UP, step["turn"]) * rock.basis * step["grow"]
			rock.position += _vector_of(step["by"])
		"remove":
			rock.get_parent().remove_child(rock)
			get_tree().process_frame.connect(rock.queue_free, CONNECT_ONE_SHOT)
	await get_tree().process_frame


func _choose(title: String) -> void:
	for menu in EditorInterface.get_base_control().find_children("*", "PopupMenu", true, false):
		for index in menu.item_count:
			if menu.get_item_text(index) == title:
				menu.id_pressed.emit(menu.get_item_id(index))
				menu.index_pressed.emit(index)
				return
	assert(false, "No menu has " + title)


func _use(title: String, step: Dictionary) -> void:
	var dialogs := EditorInterface.get_base_control().get_node("ScarpDialogs")
	_choose(title)
	while not dialogs.notice.visible:
		if dialogs.picker.visible:
			dialogs.picker.hide()
			dialogs.picker.file_selected.emit(step["path"])
		elif dialogs.waiting.visible and step["cancel"]:
			dialogs.waiting.get_ok_button().pressed.emit()
		elif dialogs.question.visible:
			_state["question"] = dialogs.question.dialog_text
			var question: ConfirmationDialog = dialogs.question
			var yes := question.get_ok_button()
			(yes if step["answer"] else question.get_cancel_button()).pressed.emit()
		await get_tree().process_frame
	_state["message"] = dialogs.notice.dialog_text
	dialogs.notice.hide()


func _finish_scan() -> void:
	var files := EditorInterface.get_resource_filesystem()
	await get_tree().create_timer(0.2).timeout
	while files.is_scanning():
		await get_tree().process_frame


func _import_model(step: Dictionary) -> void:
	var path := "res://rocks".path_join(step["path"].get_file())
	if not FileAccess.file_exists(path):
		DirAccess.copy_absolute(step["path"], path)
	while not ResourceLoader.exists(path):
		EditorInterface.get_resource_filesystem().scan()
		await _finish_scan()
	if step["scale"] != null:
		var prefab: Node3D = load(path).instantiate(PackedScene.GEN_EDIT_STATE_MAIN_INHERITED)
		prefab.scale = _vector_of(step["scale"])
		_save(prefab, "res://rocks/%s.tscn" % step["name"])


func _select_terrain(level: Node, step: Dictionary) -> void:
	var nodes := []
	for given in step["meshes"]:
		var corners := PackedInt32Array()
		for face in given["faces"]:
			corners.append_array(PackedInt32Array(face))
		nodes.push_front(_mesh_node(PackedVector3Array(given["vertices"].map(_vector_of)), corners))
		nodes[0].position = _vector_of(given["translation"])
	if not step["terrains"].is_empty():
		nodes.append(Terrain3DStandIn.new())
		for tile in step["terrains"]:
			nodes.back().add_region(tile)
	EditorInterface.get_selection().clear()
	for node in nodes:
		level.add_child(node, true)
		EditorInterface.get_selection().add_node(node)


func _mesh_node(vertices: PackedVector3Array, corners: PackedInt32Array) -> MeshInstance3D:
	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = vertices
	arrays[Mesh.ARRAY_INDEX] = corners
	var node := MeshInstance3D.new()
	node.mesh = ArrayMesh.new()
	node.mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	return node


func _save(node: Node, path: String) -> void:
	node.name = path.get_file().get_basename()
	var packed := PackedScene.new()
	packed.pack(node)
	ResourceSaver.save(packed, path)
	node.free()


func _vector_of(list: Array) -> Vector3:
	return Vector3(list[0], list[1], list[2])


func _is_rock(node: Node) -> bool:
	return node.has_meta("scarp_id")


func _describe(node: Node3D, above: Transform3D, cell: String, layer: String) -> void:
	if node.name.begins_with("cell_"):
		cell = node.name
		_state["cells"].append(cell)
	elif node.name.begins_with("layer_"):
		layer = node.name.trim_prefix("layer_")
	var rock := {
		"name": node.name, "cell": cell, "layer": layer, "marked": node.is_in_group("marked"),
		"collision": false, "cull_distance": 0, "points": [],
	}
	if _is_rock(node):
		_add_parts(node, above, rock)
		_state["rocks"].append(rock)
	elif node is MultiMeshInstance3D:
		var buffer: PackedFloat32Array = node.multimesh.buffer
		for start in range(0, buffer.size(), 12):
			var columns := range(start, start + 4).map(
				func(at: int) -> Vector3: return Vector3(buffer[at], buffer[at + 4], buffer[at + 8])
			)
			var instance := Transform3D(columns[0], columns[1], columns[2], columns[3])
			_state["rocks"].append(rock.duplicate(true))
			var world := above * node.transform * instance
			_add_mesh(node, node.multimesh.mesh, world, _state["rocks"].back())
	else:
		for child in node.get_children():
			_describe(child, above * node.transform, cell, layer)


func _add_parts(node: Node3D, above: Transform3D, rock: Dictionary) -> void:
	if node is CollisionShape3D and not node.disabled:
		rock["collision"] = true
	if node.visible:
		if node is MeshInstance3D and node.mesh != null:
			_add_mesh(node, node.mesh, above * node.transform, rock)
		for child in node.get_children():
			_add_parts(child, above * node.transform, rock)


func _add_mesh(node: GeometryInstance3D, mesh: Mesh, world: Transform3D, rock: Dictionary) -> void:
	rock["asset"] = mesh.resource_name
	rock["cull_distance"] = node.visibility_range_end
	for surface in mesh.get_surface_count():
		for at in world * mesh.surface_get_arrays(surface)[Mesh.ARRAY_VERTEX]:
			rock["points"].append([at.x, at.y, at.z])
