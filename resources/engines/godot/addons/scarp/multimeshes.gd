@tool
extends RefCounted
## Many rocks of one prefab in a few nodes.

const ScarpRockScene := preload("rock_scene.gd")
const ScarpModelMeshes := preload("model_meshes.gd")


## One for each mesh of the rock.
static func make(scene: ScarpRockScene, rocks: Array) -> Array[MultiMeshInstance3D]:
	var made: Array[MultiMeshInstance3D] = []
	var model := scene.asset.instantiate() as Node3D
	model.transform = scene.asset.root_transform
	for path in scene.asset.rock_meshes:
		var part := model.get_node(path) as MeshInstance3D
		var node := MultiMeshInstance3D.new()
		node.multimesh = MultiMesh.new()
		node.multimesh.transform_format = MultiMesh.TRANSFORM_3D
		node.multimesh.instance_count = rocks.size()
		node.multimesh.mesh = _with_materials(part)
		node.multimesh.buffer = _buffer_of(rocks, ScarpModelMeshes.transform_in(part, null))
		node.material_override = part.material_override
		node.cast_shadow = part.cast_shadow
		node.visibility_range_end = scene.settings.get("cull_distance", 0.0)
		made.append(node)
	model.free()
	return made


## A MultiMesh cannot override the material of one surface.
static func _with_materials(part: MeshInstance3D) -> Mesh:
	var mesh := part.mesh
	for surface in mesh.get_surface_count():
		if part.get_surface_override_material(surface) != null:
			mesh = mesh.duplicate() if mesh == part.mesh else mesh
			mesh.surface_set_material(surface, part.get_surface_override_material(surface))
	return mesh


static func _buffer_of(rocks: Array, inner: Transform3D) -> PackedFloat32Array:
	var buffer := PackedFloat32Array()
	for rock in rocks:
		var whole: Transform3D = rock.transform * inner
		var axes := whole.basis
		for row in 3:
			buffer.append_array([axes.x[row], axes.y[row], axes.z[row], whole.origin[row]])
	return buffer
