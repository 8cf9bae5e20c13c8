@tool
extends RefCounted
## Scarp's placement JSON, or an index of cells and its files. The numbers are in Godot's frame.

const NEWEST_VERSION := 1
const PLACEMENTS := "scarp-placements"
const INDEX := "scarp-cell-index"
const DAMAGED := "is damaged. Export it again"


# A class that shares its name with one of the project's does not compile, hence the prefixes.
class ScarpPrefab:
	var name: String
	var mesh_file: String
	var path: String
	var bounds: AABB
	var shape: PackedVector3Array  # Empty in a file from an older Scarp.


class ScarpRock:
	var id: String
	var prefab: ScarpPrefab
	var transform: Transform3D
	var cell: String  # Empty without streaming cells.
	var layer: String
	var source: String  # A key of `stamps`.
	var settings: Dictionary  # "collision" and "cull_distance", where a rule states them.


var rocks: Array[ScarpRock] = []
var frame: Dictionary
## By the name of each file that has rocks, a text that changes when it does. A lone placement
## file has an empty name and stamp.
var stamps := {}

var _path: String
var _root: Dictionary
var _prefabs := {}
var _ids := {}


## Reads every rock. Like the other functions, returns what is wrong, or nothing.
func read(path: String) -> String:
	var problem := open(path)
	for source in stamps:
		if problem == "":
			problem = read_source(source)
	return problem


func open(path: String) -> String:
	var root: Variant = _parse(path)
	var fault := _fault_of(root, [PLACEMENTS, INDEX])
	if fault == "":
		_path = path
		_root = root
		frame = root["frame"]
		if root["format"] == PLACEMENTS:
			stamps[""] = ""
		elif not _list_cells(root.get("cells")):
			fault = DAMAGED
	return "%s %s." % [path.get_file(), fault] if fault != "" else ""


func read_source(source: String) -> String:
	var path := _path if source == "" else _path.get_base_dir().path_join(source)
	if not FileAccess.file_exists(path):
		return "%s is missing. Export it again." % source
	var root: Variant = _root if source == "" else _parse(path)
	var fault := _fault_of(root, [PLACEMENTS])
	if fault == "" and not _add_rocks(root, source):
		fault = DAMAGED
	return "%s %s." % [path.get_file(), fault] if fault != "" else ""


func _parse(path: String) -> Variant:
	var json := JSON.new()
	return json.data if json.parse(FileAccess.get_file_as_string(path)) == OK else null


func _fault_of(root: Variant, formats: Array) -> String:
	if not (root is Dictionary and str(root.get("format")) in formats):
		return "is not a Scarp placement file"
	if root.get("version") is float and root["version"] > NEWEST_VERSION:
		return "comes from a newer Scarp. Copy its scripts into this project again"
	if not (root.get("frame") is Dictionary and _are_rules(root.get("rules", []))):
		return DAMAGED
	if str(root["frame"].get("engine")) != "godot":
		return 'was exported for "%s". Export it again for Godot' % root["frame"].get("engine")
	return ""


func _list_cells(cells: Variant) -> bool:
	if not _are_objects(cells):
		return false
	for cell in cells:
		if not (cell.get("file") is String and cell.get("hash") is String):
			return false
		if not cell["file"].is_valid_filename():
			return false
		stamps[cell["file"]] = cell["hash"] + JSON.stringify(_root.get("rules", []))
	return true


func _add_rocks(root: Dictionary, source: String) -> bool:
	if not (_are_objects(root.get("prefabs")) and _are_objects(root.get("rocks"))):
		return false
	var prefabs: Array = root["prefabs"].map(_prefab_of)
	if prefabs.has(null):
		return false
	var rules: Array = _root.get("rules", root.get("rules", []))
	for entry in root["rocks"]:
		if not _is_rock(entry, prefabs.size()) or _ids.has(entry["id"]):
			return false
		_ids[entry["id"]] = true
		var rock := _rock_of(entry)
		rock.prefab = prefabs[int(entry["prefab"])]
		rock.source = source
		rock.settings = _settings_of(rules, rock.layer, str(entry.get("role", "")))
		rocks.append(rock)
	return true


## Null if it is damaged. The files of an index share their prefabs, so each is measured once.
func _prefab_of(entry: Dictionary) -> ScarpPrefab:
	var key := JSON.stringify(entry)
	if _prefabs.has(key):
		return _prefabs[key]
	var prefab := ScarpPrefab.new()
	prefab.name = str(entry.get("name"))
	prefab.mesh_file = str(entry.get("mesh", ""))
	prefab.path = str(entry.get("asset", ""))
	if entry.has("bounds"):
		if not (entry["bounds"] is Dictionary and entry.get("shape") is Array):
			return null
		var corners := [entry["bounds"].get("min"), entry["bounds"].get("max")]
		if not (corners + entry["shape"]).all(_are_numbers.bind(3)):
			return null
		prefab.bounds = AABB(_vector_of(corners[0]), Vector3.ZERO).expand(_vector_of(corners[1]))
		prefab.shape = PackedVector3Array(entry["shape"].map(_vector_of))
	_prefabs[key] = prefab
	return prefab


func _rock_of(entry: Dictionary) -> ScarpRock:
	var q: Array = entry["rotation"]
	var turn := Basis(Quaternion(q[0], q[1], q[2], q[3]).normalized())
	var rock := ScarpRock.new()
	rock.id = entry["id"]
	rock.layer = str(entry.get("layer", ""))
	rock.transform = Transform3D(
		turn * Basis.from_scale(_vector_of(entry["scale"])), _vector_of(entry["position"])
	)
	if entry.has("cell"):
		rock.cell = ("cell_%d_%d" % entry["cell"]).replace("-", "n")
	return rock


func _settings_of(rules: Array, layer: String, role: String) -> Dictionary:
	var settings := {}
	for rule in rules:
		if str(rule.get("layer", layer)) == layer and str(rule.get("role", role)) == role:
			for key in ["collision", "cull_distance"]:
				if rule.has(key):
					settings[key] = rule[key]
	return settings


func _is_rock(entry: Dictionary, prefab_count: int) -> bool:
	return (
		entry.get("id") is String
		and entry.get("prefab") is float
		and entry["prefab"] >= 0
		and entry["prefab"] < prefab_count
		and _are_numbers(entry.get("position"), 3)
		and _are_numbers(entry.get("rotation"), 4)
		and _are_numbers(entry.get("scale"), 3)
		and (not entry.has("cell") or _are_numbers(entry["cell"], 2))
	)


func _are_rules(rules: Variant) -> bool:
	if not _are_objects(rules):
		return false
	for rule in rules:
		if not (rule.get("collision", true) is bool and rule.get("cull_distance", 0.0) is float):
			return false
	return true


func _are_objects(list: Variant) -> bool:
	return list is Array and list.all(func(item: Variant) -> bool: return item is Dictionary)


func _are_numbers(list: Variant, count: int) -> bool:
	if not (list is Array and list.size() == count):
		return false
	for item in list:
		if not (item is float):
			return false
	return true


func _vector_of(list: Array) -> Vector3:
	return Vector3(list[0], list[1], list[2])
