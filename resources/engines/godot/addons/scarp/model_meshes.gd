@tool
extends RefCounted
## Tells a model's finest meshes from its coarser levels and its hulls, by the names Scarp goes by.

const LEVEL := "(?:(?<![a-zA-Z])(?i:lod)|(?<=[a-z])L(?i:od))[_. -]?(\\d+)"
const QUALITY := "(?i)[_. -](hq|sq|mq|lq)$"
const QUALITY_LEVELS := {"hq": -1, "sq": 1, "mq": 1, "lq": 2}
const HULL := (
	"(?i)(?<![^_. -])(?<!with_|and_|no_|without_)"
	+ "(ucx|ubx|usp|ucp|mcdcx|colliders?|collisions?|colonly|convcolonly)(?![^_. -])"
	+ "|[_. -](coll|phys|physics|occonly|occluder|navmesh|noimp|shadowproxy)[_.\\d]*$"
	+ "|^(coll|phys|occluder)\\d*[_. -]|_col$|(?-i:Collider|Collision)$"
)

var _level := RegEx.create_from_string(LEVEL)
var _quality := RegEx.create_from_string(QUALITY)
var _hull := RegEx.create_from_string(HULL)


static func nodes_under(top: Node, type: String) -> Array[Node]:
	var nodes := top.find_children("*", type, true, false)
	if top.is_class(type):
		nodes.push_front(top)
	return nodes


## From the node's own space to that of `above`; with null, to that of the topmost node's parent.
static func transform_in(node: Node, above: Node) -> Transform3D:
	var transform := Transform3D.IDENTITY
	while node != above:
		if node is Node3D:
			transform = (node as Node3D).transform * transform
		node = node.get_parent()
	return transform


static func vertices_of(meshes: Array[Node], above: Node) -> PackedVector3Array:
	var vertices := PackedVector3Array()
	for node in meshes:
		var mesh: Mesh = node.mesh
		for surface in mesh.get_surface_count():
			var own: PackedVector3Array = mesh.surface_get_arrays(surface)[Mesh.ARRAY_VERTEX]
			vertices.append_array(transform_in(node, above) * own)
	return vertices


static func shown_under(top: Node) -> Array[Node]:
	var shown: Array[Node] = []
	if top is Node3D and not (top as Node3D).visible:
		return shown
	if top is MeshInstance3D and (top as MeshInstance3D).mesh != null:
		shown.append(top)
	for child in top.get_children():
		shown.append_array(shown_under(child))
	return shown


func finest_under(top: Node) -> Array[Node]:
	var levels := {}
	for node in shown_under(top):
		var names := _names_between(node, top)
		if not names.any(func(name: String) -> bool: return _hull.search(name) != null):
			levels[node] = _level_of(names)
	var stated := levels.values().filter(func(level: Variant) -> bool: return level != null)
	var least: Variant = stated.min()
	var finest: Array[Node] = []
	for node in levels:
		if (levels[node] == null or levels[node] == least) and node.visibility_range_begin == 0:
			finest.append(node)
	return finest


func is_named(node: Node, prefab: String) -> bool:
	return _plain(node.name) == _plain(prefab)


func _plain(name: String) -> String:
	return _level.sub(name.validate_node_name(), "").to_lower().rstrip("_. -")


## A scene's root is named after its file, which says nothing about the meshes in it.
func _names_between(node: Node, top: Node) -> Array:
	var names := []
	while node != top.get_parent() and node.get_parent() != null:
		if not (node is CollisionObject3D):
			names.append(str(node.name))
		node = node.get_parent()
	return names


func _level_of(names: Array) -> Variant:
	for name in names:
		var found := _level.search(name)
		if found != null:
			return int(found.get_string(1))
		found = _quality.search(name)
		if found != null:
			return QUALITY_LEVELS[found.get_string(1).to_lower()]
	return null
