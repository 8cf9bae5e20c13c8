@tool
extends RefCounted
## Makes a scene match a placement file: a node for the file, for each cell, layer and rock.
## It works in short steps, and the scene stays as it is until `commit`.

const ScarpPlacements := preload("placements.gd")
const ScarpPlacedRocks := preload("placed_rocks.gd")
const ScarpRockAsset := preload("rock_asset.gd")
const ScarpRockScene := preload("rock_scene.gd")
const ScarpSceneEdit := preload("scene_edit.gd")
const ScarpMultimeshes := preload("multimeshes.gd")
const ROCKS_PER_STEP := 200
const MANY_ROCKS := 20000

## What is wrong, for the user to put right; or nothing.
var problem: String
## How many of the user's moves and deletions the import would undo.
var undone_changes := 0
var stage: String
var progress := 0.0

var _scene: Node
var _file: String
var _as_multimesh: bool
var _placements := ScarpPlacements.new()
var _placed: ScarpPlacedRocks
var _edit: ScarpSceneEdit
var _stages: Array[Callable] = [_read, _measure, _place]
var _steps: Array[Callable] = []
var _next_step := 0
var _group: Node3D
var _records := {}
var _unchanged := {}  # Source files that need not be read.
var _assets := {}  # By prefab.
var _scenes := {}  # By prefab and settings.
var _folders := {}  # By cell and layer.
var _batches := {}  # Rocks, by folder and scene.
var _leaving := {}  # Nodes that go, unless a rock of the file claims them.
var _rehomed := {}  # Nodes that leave their folder.
var _added := 0


func _init(path: String, scene: Node, as_multimesh: bool) -> void:
	problem = "Open a scene first." if scene == null else _placements.open(path)
	_scene = scene
	_file = ProjectSettings.localize_path(path)
	_as_multimesh = as_multimesh
	_edit = ScarpSceneEdit.new(scene)


## False once there is nothing more to do.
func step() -> bool:
	if problem != "":
		return false
	if _next_step < _steps.size():
		_steps[_next_step].call()
		_next_step += 1
		progress = float(_next_step) / _steps.size()
		return true
	_steps = []
	_next_step = 0
	if _stages.is_empty():
		return false
	_stages.pop_front().call()
	return true


## As one step of `history`, an EditorUndoRedoManager. Returns a summary, or what is wrong.
func commit(history: Object) -> String:
	if problem != "":
		discard()
		return problem
	_edit.set_node_meta(_group, "scarp_file", _file)
	_edit.set_node_meta(_group, "_scarp_frame", _placements.frame)
	_edit.set_node_meta(_group, ScarpPlacedRocks.RECORDS, _records)
	_edit.commit("Import Scarp Rocks", history)
	return _summary()


func discard() -> void:
	_edit.discard()


func _read() -> void:
	stage = "Reading"
	_placed = ScarpPlacedRocks.new(_find_group())
	for source in _placements.stamps:
		var stamp: String = _placements.stamps[source] + ("multimesh" if _as_multimesh else "")
		if source != "" and _placed.records.get(source, {}).get("stamp") == stamp:
			_unchanged[source] = true
			_records[source] = _placed.records[source]
		else:
			_records[source] = {"stamp": stamp, "rocks": {}}
			_steps.append(func() -> void: problem = _placements.read_source(source))


func _measure() -> void:
	stage = "Measuring the prefabs"
	for rock in _placements.rocks:
		if not _assets.has(rock.prefab):
			_assets[rock.prefab] = null
			_steps.append(func() -> void: _assets[rock.prefab] = ScarpRockAsset.new(rock.prefab))
	_steps.append(func() -> void: problem = ScarpRockAsset.refusal_of(_assets.values()))


func _place() -> void:
	stage = "Placing the rocks"
	_group = _placed.group
	if _group == null:
		_group = Node3D.new()
		_edit.add(_group, ("Scarp " + _file.get_file().get_basename()).validate_node_name(), _scene)
	var untouched := {}
	for source in _unchanged:
		untouched.merge(_records[source]["rocks"])
	_count_undone_changes(untouched)
	# Removals come first, as a rock that changes its scene hands on its name.
	for id in _placed.nodes:
		if not untouched.has(id):
			_leaving[_placed.nodes[id]] = true
	for rock in _placements.rocks:
		var node: Node = _placed.nodes.get(rock.id)
		if node != null and not _is_batched(rock):
			if node.get_meta("scarp_asset") == _scene_of(rock).path:
				_leaving.erase(node)
	for node in _placed.multimeshes:
		if not _unchanged.has(node.get_meta("scarp_source")):
			_leaving[node] = true
	for node in _leaving:
		_edit.remove(node)
	for first in range(0, _placements.rocks.size(), ROCKS_PER_STEP):
		_steps.append(_place_rocks.bind(_placements.rocks.slice(first, first + ROCKS_PER_STEP)))
	_steps.append_array([_place_batches, _remove_empty_folders])


func _count_undone_changes(untouched: Dictionary) -> void:
	var poses := {}
	for rock in _placements.rocks:
		poses[rock.id] = rock.transform
	for id in _placed.deleted:
		undone_changes += int(poses.has(id))
	for id in _placed.moved:
		var pose := ScarpPlacedRocks.stated(_placed.moved[id][1])
		var is_taken_in := poses.has(id) and ScarpPlacedRocks.is_same_pose(pose, poses[id])
		if not (untouched.has(id) or is_taken_in):
			undone_changes += 1


func _place_rocks(rocks: Array) -> void:
	for rock in rocks:
		var scene := _scene_of(rock)
		var folder := _folder_of(rock)
		if _is_batched(rock):
			var key := [folder, scene, rock.source]
			if not _batches.has(key):
				_batches[key] = []
			_batches[key].append(rock)
			_added += 1
			continue
		_records[rock.source]["rocks"][rock.id] = [rock.prefab.name, rock.transform]
		var name := _name_of(rock.prefab.name, rock.id)
		var transform: Transform3D = rock.transform * scene.root_transform
		var node: Node3D = _placed.nodes.get(rock.id)
		if node != null and not _leaving.has(node):
			_rehomed[node] = true
			_edit.move(node, name, folder, transform)
			if node.get_meta("scarp_root", Transform3D.IDENTITY) != scene.root_transform:
				_edit.set_node_meta(node, "scarp_root", scene.root_transform)
			continue
		problem = scene.prepare()
		if problem != "":
			return
		node = scene.instantiate()
		node.set_meta("scarp_id", rock.id)
		node.set_meta("scarp_asset", scene.path)
		if scene.root_transform != Transform3D.IDENTITY:
			node.set_meta("scarp_root", scene.root_transform)
		_edit.add(node, name, folder, transform)
		_added += 1


func _place_batches() -> void:
	for key in _batches:
		var first: ScarpPlacements.ScarpRock = _batches[key][0]
		var nodes := ScarpMultimeshes.make(key[1], _batches[key])
		for index in nodes.size():
			nodes[index].set_meta("scarp_source", first.source)
			var name := _name_of(first.prefab.name, "%s_%d" % [first.id, index])
			_edit.add(nodes[index], name, key[0])


func _remove_empty_folders() -> void:
	var gone := _leaving.duplicate()
	gone.merge(_rehomed)
	var used := _folders.values()
	for folder in _placed.folders:
		var is_empty := folder.get_children().all(func(node: Node) -> bool: return gone.has(node))
		if is_empty and not used.has(folder):
			gone[folder] = true
			_edit.remove(folder)


## A MultiMesh cannot collide.
func _is_batched(rock: ScarpPlacements.ScarpRock) -> bool:
	return _as_multimesh and not rock.settings.get("collision", false)


func _name_of(prefab: String, id: String) -> String:
	return ("%s_%s%s" % [prefab, id, ScarpPlacedRocks.NAME_END]).validate_node_name()


func _scene_of(rock: ScarpPlacements.ScarpRock) -> ScarpRockScene:
	var key := [rock.prefab, rock.settings]
	if not _scenes.has(key):
		_scenes[key] = ScarpRockScene.new(_assets[rock.prefab], rock.settings)
	return _scenes[key]


func _folder_of(rock: ScarpPlacements.ScarpRock) -> Node3D:
	var cell := _group if rock.cell == "" else _folder(_group, rock.cell, "scarp_cell")
	return cell if rock.layer == "" else _folder(cell, "layer_" + rock.layer, "scarp_layer")


func _folder(parent: Node3D, title: String, mark: String) -> Node3D:
	var name := title.validate_node_name()
	if not _folders.has([parent, name]):
		var folder := parent.get_node_or_null(name) as Node3D
		if folder != null:
			_edit.move(folder, name, parent, Transform3D.IDENTITY)
		else:
			folder = Node3D.new()
			folder.set_meta(mark, true)
			_edit.add(folder, name, parent)
		_folders[[parent, name]] = folder
	return _folders[[parent, name]]


## That of this file, or else of a file of its name that has since moved, or else null.
func _find_group() -> Node3D:
	var found: Node3D = null
	for group in ScarpPlacedRocks.groups_in(_scene):
		var file: String = group.get_meta("scarp_file")
		if file == _file:
			return group
		if file.get_file() == _file.get_file() and not FileAccess.file_exists(file):
			found = group
	return found


func _summary() -> String:
	var removed := 0
	for node in _leaving:
		removed += node.multimesh.instance_count if node is MultiMeshInstance3D else 1
	var lines := ["%d rocks: %d added, %d removed." % [_placements.rocks.size(), _added, removed]]
	if not _unchanged.is_empty():
		lines.append("Unchanged cells: %d." % _unchanged.size())
	for asset in _assets.values():
		if asset.note != "":
			lines.append("%s: %s." % [asset.name, asset.note])
	if _placements.rocks.size() >= MANY_ROCKS and not _as_multimesh:
		lines.append("For this many rocks, Import Scarp Rocks as MultiMesh is much lighter.")
	return "\n".join(lines)
