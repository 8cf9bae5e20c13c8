@tool
extends RefCounted
## Makes a scene match a placement file: a node for the file, one for each cell, one for each rock.

const ScarpPlacements := preload("placements.gd")
const NAME_END := "_rock"  # Godot names a copy by counting up any digits at the end.


## Where a node is, before or after an import.
class ScarpPlace:
	var node: Node3D
	var parent: Node  # Null while it is out of the scene.
	var transform: Transform3D
	var saved: Array[Node] = []  # Leaving the scene costs these their owner.


var _scene: Node
var _history: Object
var _before: Array[ScarpPlace] = []
var _after: Array[ScarpPlace] = []


## As one step of `history`, an EditorUndoRedoManager. Returns a summary, or what is wrong.
func import_rocks(path: String, scene: Node, history: Object) -> String:
	if scene == null:
		return "Open a scene first."
	var placements := ScarpPlacements.new()
	var problem: String = placements.read(path)
	if problem != "":
		return problem
	_scene = scene
	_history = history
	_before = []
	_after = []
	history.create_action("Import Scarp Rocks", UndoRedo.MERGE_DISABLE, scene)
	var summary := _plan(_group_of(ProjectSettings.localize_path(path)), placements.rocks)
	_before.reverse()
	history.add_do_method(self, "_arrange", scene, _after)
	history.add_undo_method(self, "_arrange", scene, _before)
	history.commit_action()
	return summary


func _plan(group: Node3D, rocks: Array) -> String:
	var stale := {}
	var unused_cells := {}
	for child in group.get_children():
		_note_rock(child, stale)
		if child.has_meta("scarp_cell"):
			unused_cells[str(child.name)] = child
			for inner in child.get_children():
				_note_rock(inner, stale)

	# Removals come first, as a rock that changes its prefab hands on its name.
	var kept := {}
	for rock in rocks:
		if stale.has(rock.id) and stale[rock.id].get_meta("scarp_asset") == rock.prefab.path:
			kept[rock.id] = stale[rock.id]
			stale.erase(rock.id)
	for node in stale.values():
		_move(node, null, node.transform)

	var cells := {"": group}
	for rock in rocks:
		if not cells.has(rock.cell):
			cells[rock.cell] = unused_cells.get(rock.cell)
			if not unused_cells.erase(rock.cell):
				cells[rock.cell] = _add(Node3D.new(), rock.cell, group, Transform3D.IDENTITY)
				cells[rock.cell].set_meta("scarp_cell", true)
		if kept.has(rock.id):
			_move(kept[rock.id], cells[rock.cell], rock.transform)
		else:
			var name: String = rock.id + NAME_END
			var made := _add(rock.prefab.make_node(), name, cells[rock.cell], rock.transform)
			made.set_meta("scarp_id", rock.id)
			made.set_meta("scarp_asset", rock.prefab.path)
	for cell in unused_cells.values():
		if _holds_only_rocks(cell):
			_move(cell, null, cell.transform)
	return "%d rocks: %d added, %d removed." % [rocks.size(), rocks.size() - kept.size(), stale.size()]


## A copy of a rock has another name, and is the user's own.
func _note_rock(node: Node, by_id: Dictionary) -> void:
	if node.has_meta("scarp_id") and node.get_meta("scarp_id") + NAME_END == str(node.name):
		by_id[node.get_meta("scarp_id")] = node


func _holds_only_rocks(cell: Node) -> bool:
	var rocks := {}
	for child in cell.get_children():
		_note_rock(child, rocks)
	return rocks.size() == cell.get_child_count()


## That of this file, or else of a file of its name that has since moved, or else a new one.
func _group_of(source: String) -> Node3D:
	var group: Node3D = null
	for node in _saved_under(_scene):
		var file: String = node.get_meta("scarp_file") if node.has_meta("scarp_file") else ""
		if file == source:
			return node as Node3D
		if file.get_file() == source.get_file() and not FileAccess.file_exists(file):
			group = node as Node3D
	if group == null:
		var name := "Scarp " + source.get_file().get_basename()
		group = _add(Node3D.new(), name.validate_node_name(), _scene, Transform3D.IDENTITY)
	else:
		_history.add_undo_method(group, "set_meta", "scarp_file", group.get_meta("scarp_file"))
	_history.add_do_method(group, "set_meta", "scarp_file", source)
	return group


## The node, and those below it that are saved with the scene.
func _saved_under(top: Node) -> Array[Node]:
	var nodes: Array[Node] = [top]
	for child in top.get_children():
		if child.owner == _scene:
			nodes.append_array(_saved_under(child))
	return nodes


func _add(node: Node3D, name: String, parent: Node, transform: Transform3D) -> Node3D:
	node.name = name
	_history.add_do_reference(node)
	_move(node, parent, transform)
	return node


func _move(node: Node3D, parent: Node, transform: Transform3D) -> void:
	if parent == null:
		_history.add_undo_reference(node)
	_before.append(_place(node, node.get_parent(), node.transform))
	_after.append(_place(node, parent, transform))


func _place(node: Node3D, parent: Node, transform: Transform3D) -> ScarpPlace:
	var place := ScarpPlace.new()
	place.node = node
	place.parent = parent
	place.transform = transform
	place.saved = _saved_under(node)
	return place


func _arrange(scene: Node, places: Array) -> void:
	for place in places:
		var node: Node3D = place.node
		node.transform = place.transform
		if node.get_parent() == place.parent:
			continue
		if node.get_parent() != null:
			node.get_parent().remove_child(node)
		if place.parent != null:
			place.parent.add_child(node, true)
			for saved in place.saved:
				if scene.is_ancestor_of(saved):
					saved.owner = scene
