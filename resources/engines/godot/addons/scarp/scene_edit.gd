@tool
extends RefCounted
## Changes to a scene, gathered first and then made as one undo step.


## Where a node is, before or after.
class ScarpPlace:
	var node: Node3D
	var name: String
	var parent: Node  # Null while it is out of the scene.
	var transform: Transform3D
	var saved: Array[Node] = []  # Leaving the scene costs these their owner.


var _scene: Node
var _added: Array[Node] = []
var _removed: Array[Node] = []
var _before: Array[ScarpPlace] = []
var _after: Array[ScarpPlace] = []
var _metas := []


func _init(scene: Node) -> void:
	_scene = scene


func add(node: Node3D, name: String, parent: Node, transform := Transform3D.IDENTITY) -> void:
	node.name = name
	_added.append(node)
	move(node, name, parent, transform)


func remove(node: Node3D) -> void:
	_removed.append(node)
	move(node, node.name, null, node.transform)


func move(node: Node3D, name: String, parent: Node, transform: Transform3D) -> void:
	if node.name != name or node.get_parent() != parent or node.transform != transform:
		var saved := _saved_under(node)
		_before.append(_place(node, node.name, node.get_parent(), node.transform, saved))
		_after.append(_place(node, name, parent, transform, saved))


func set_node_meta(node: Node, key: String, value: Variant) -> void:
	_metas.append([node, key, node.get_meta(key) if node.has_meta(key) else null, value])


## `history` is an EditorUndoRedoManager.
func commit(title: String, history: Object) -> void:
	history.create_action(title, UndoRedo.MERGE_DISABLE, _scene)
	for node in _added:
		history.add_do_reference(node)
	for node in _removed:
		history.add_undo_reference(node)
	for meta in _metas:
		history.add_undo_method(meta[0], "set_meta", meta[1], meta[2])
		history.add_do_method(meta[0], "set_meta", meta[1], meta[3])
	_before.reverse()
	history.add_do_method(self, "_arrange", _after)
	history.add_undo_method(self, "_arrange", _before)
	history.commit_action()


func discard() -> void:
	for node in _added:
		node.free()
	_added.clear()


## The node, and those below it that are saved with the scene.
func _saved_under(top: Node) -> Array[Node]:
	var nodes: Array[Node] = [top]
	for child in top.get_children():
		if child.owner == _scene:
			nodes.append_array(_saved_under(child))
	return nodes


func _place(
	node: Node3D, name: String, parent: Node, transform: Transform3D, saved: Array[Node]
) -> ScarpPlace:
	var place := ScarpPlace.new()
	place.node = node
	place.name = name
	place.parent = parent
	place.transform = transform
	place.saved = saved
	return place


func _arrange(places: Array) -> void:
	for place in places:
		var node: Node3D = place.node
		node.transform = place.transform
		var is_moving: bool = node.get_parent() != place.parent
		if is_moving and node.get_parent() != null:
			node.get_parent().remove_child(node)
		if node.name != place.name:
			node.name = place.name
		if is_moving and place.parent != null:
			place.parent.add_child(node, true)
			for saved in place.saved:
				if _scene.is_ancestor_of(saved):
					saved.owner = _scene
