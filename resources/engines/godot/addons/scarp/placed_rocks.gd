@tool
extends RefCounted
## What one file has put into a scene, and what the user has moved or deleted since.

const ScarpModelMeshes := preload("model_meshes.gd")
const NAME_END := "_rock"  # Godot names a copy by counting up any digits at the end.
## By source file: its "stamp", and under "rocks" each id's prefab name and pose.
const RECORDS := "_scarp_records"
# Less than this is no move.
const METRES_APART := 0.005
const SHARE_OF_SCALE := 0.001
const SHARE_OF_POSITION := 0.000001

var group: Node3D
var records := {}
var nodes := {}  # By id.
var multimeshes: Array[Node3D] = []
var folders: Array[Node3D] = []  # Cells and layers, the inner ones first.
var moved := {}  # By id, the prefab's name and the new pose.
var deleted := {}  # By id, the position that it had.


## The group may be null.
func _init(file_group: Node3D) -> void:
	group = file_group
	if group == null:
		return
	records = group.get_meta(RECORDS, {})
	_gather(group)
	for record in records.values():
		for id in record["rocks"]:
			var was: Array = record["rocks"][id]
			if not nodes.has(id):
				deleted[id] = was[1].origin
				continue
			var root: Transform3D = nodes[id].get_meta("scarp_root", Transform3D.IDENTITY)
			var pose := ScarpModelMeshes.transform_in(nodes[id], group) * root.affine_inverse()
			if not is_same_pose(pose, was[1]):
				moved[id] = [was[0], pose]


static func groups_in(scene: Node) -> Array[Node3D]:
	var groups: Array[Node3D] = []
	if scene.has_meta("scarp_file") and scene is Node3D:
		groups.append(scene)
		return groups
	for child in scene.get_children():
		if child.owner != null and child.scene_file_path == "":
			groups.append_array(groups_in(child))
	return groups


static func is_same_pose(one: Transform3D, other: Transform3D) -> bool:
	for axis in 3:
		var length := other.basis[axis].length()
		if one.basis[axis].distance_to(other.basis[axis]) > SHARE_OF_SCALE * length:
			return false
	var within := METRES_APART + SHARE_OF_POSITION * other.origin.length()
	return one.origin.distance_to(other.origin) <= within


## As a placement file can state it: without shear.
static func stated(pose: Transform3D) -> Transform3D:
	var scale := Basis.from_scale(pose.basis.get_scale())
	return Transform3D(Basis(pose.basis.get_rotation_quaternion()) * scale, pose.origin)


func _gather(parent: Node) -> void:
	for child in parent.get_children():
		if child.has_meta("scarp_id"):
			# A copy of a rock has another name, and is the user's own.
			var id: String = child.get_meta("scarp_id")
			if str(child.name).ends_with(id + NAME_END) and not nodes.has(id):
				nodes[id] = child
		elif child.has_meta("scarp_source"):
			if str(child.name).ends_with(NAME_END):
				multimeshes.append(child)
		elif child.scene_file_path == "":
			_gather(child)
			if child.has_meta("scarp_cell") or child.has_meta("scarp_layer"):
				folders.append(child)
