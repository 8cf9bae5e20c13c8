@tool
extends Node3D
## As much of Terrain3D as the add-on uses, after its class reference.


class Region:
	var location: Vector2i
	var height_map: Image
	var control_map: Image


class Data:
	var regions: Array[Region] = []

	func get_regions_active() -> Array[Region]:
		return regions


var region_size: int
var vertex_spacing := 1.0
var data := Data.new()


## With a hole at its first sample.
func add_region(tile: Dictionary) -> void:
	region_size = int(tile["side"])
	var control := PackedInt32Array()
	control.resize(region_size * region_size)
	control.fill(1)
	control[0] |= 1 << 2
	var region := Region.new()
	region.location = Vector2i(tile["position"][0] / region_size, tile["position"][2] / region_size)
	region.height_map = _image_of(PackedFloat32Array(tile["heights"]).to_byte_array())
	region.control_map = _image_of(control.to_byte_array())
	data.regions.append(region)


func _image_of(bytes: PackedByteArray) -> Image:
	return Image.create_from_data(region_size, region_size, false, Image.FORMAT_RF, bytes)
