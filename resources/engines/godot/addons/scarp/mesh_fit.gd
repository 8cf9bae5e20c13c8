@tool
extends RefCounted
## The turn, scale and offset that take Godot's copy of a mesh onto the one that Scarp placed.
## Both are squeezed into a cube, and compared by how far they reach in 26 directions.

## Best first. ROUGH is another cut of the same rock, which stands right without a correction.
enum ScarpVerdict { EVEN, UNEVEN, ROUGH, MIRRORED, NONE }

# Differences in reach, as shares of half the cube.
const EVEN_ERROR := 0.02
const UNEVEN_ERROR := 0.005
const ROUGH_ERROR := 0.2
const NOISE := 0.002
# Shares of the rock's size.
const ROUGH_BOUNDS := 0.1
const NEGLIGIBLE := 0.0001
const SHOWN_DIGITS := 4
const AXIS_ORDERS := [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]]

var verdict := ScarpVerdict.NONE
var correction := Transform3D.IDENTITY
## What the correction puts right, in words.
var corrected := PackedStringArray()

var _have: AABB
var _want: AABB


func _init(vertices: PackedVector3Array, bounds: AABB, shape: PackedVector3Array) -> void:
	_have = bounds_of(vertices)
	_want = bounds
	if not (_have.get_longest_axis_size() > 0 and _want.get_longest_axis_size() > 0):
		return
	var errors := _errors_by_turn(_reaches(vertices, _have), _reaches(shape, _want))
	var least: float = errors.values().min()
	var best := []
	for turn in errors:
		# A symmetric rock fits in several ways. They place the same surface, so the plainest wins.
		if errors[turn] <= minf(2 * least + NOISE, EVEN_ERROR):
			var ranked := _ranked(turn, errors[turn])
			if not ranked.is_empty() and (best.is_empty() or ranked[0] < best[0]):
				best = ranked
	if not best.is_empty():
		verdict = best[1]
		_adopt(best[2])
	elif errors[Basis.IDENTITY] <= ROUGH_ERROR and _bounds_agree(ROUGH_BOUNDS):
		verdict = ScarpVerdict.ROUGH


static func bounds_of(points: PackedVector3Array) -> AABB:
	var bounds := AABB(points[0], Vector3.ZERO) if not points.is_empty() else AABB()
	for point in points:
		bounds = bounds.expand(point)
	return bounds


func _reaches(points: PackedVector3Array, bounds: AABB) -> Dictionary:
	var squeeze := Vector3.ZERO
	for axis in 3:
		if not _is_flat(bounds, bounds.size[axis]):
			squeeze[axis] = 2 / bounds.size[axis]
	var centred := Transform3D(Basis.IDENTITY, -bounds.get_center()) * points
	var reaches := {}
	for code in 13:
		@warning_ignore("integer_division")
		var direction := Vector3(code % 3 - 1, code / 3 % 3 - 1, code / 9 - 1)
		# Vectors compare by x first, so Godot's own loops find the extremes of a large mesh.
		var onto_x := Basis(direction.normalized() * squeeze, Vector3.ZERO, Vector3.ZERO)
		var along := Array(Transform3D(onto_x.transposed(), Vector3.ZERO) * centred)
		reaches[Vector3i(direction)] = along.max().x
		reaches[-Vector3i(direction)] = -along.min().x
	return reaches


func _errors_by_turn(have: Dictionary, want: Dictionary) -> Dictionary:
	var errors := {}
	for order in AXIS_ORDERS:
		for signs in 8:
			var turn := Basis(Vector3.ZERO, Vector3.ZERO, Vector3.ZERO)
			for axis in 3:
				turn[axis][order[axis]] = -1.0 if signs & (1 << axis) else 1.0
			var error := 0.0
			for direction in have:
				var turned := Vector3i(turn * Vector3(direction))
				error = maxf(error, absf(have[direction] - want[turned]))
			errors[turn] = error
	return errors


## Its rank (lowest first), verdict and correction; or nothing if the match is not certain.
func _ranked(turn: Basis, error: float) -> Array:
	var size := (turn * _have.size).abs()
	var even := _want.size.length() / size.length()
	var scale := Vector3.ONE * even
	for axis in 3:
		if not _is_flat(_have, size[axis]):
			scale[axis] = _want.size[axis] / size[axis]
	var is_even := scale.distance_to(Vector3.ONE * even) <= even * (2 * error + NOISE)
	if not is_even and error > UNEVEN_ERROR:
		return []
	var axes := turn.scaled(Vector3.ONE * even if is_even else scale)
	var offset := _want.get_center() - axes * _have.get_center()
	var is_mirrored := turn.determinant() < 0
	var is_moved := offset.length() > _want.size.length() * (error + NOISE)
	var trace := turn.x.x + turn.y.y + turn.z.z
	var rank := [int(is_mirrored), int(not is_even), int(is_moved), -trace]
	var kind := ScarpVerdict.EVEN if is_even else ScarpVerdict.UNEVEN
	return [rank, ScarpVerdict.MIRRORED if is_mirrored else kind, Transform3D(axes, offset)]


func _adopt(found: Transform3D) -> void:
	var is_turned := not found.basis.orthonormalized().is_equal_approx(Basis.IDENTITY)
	if not is_turned and _bounds_agree(NEGLIGIBLE):
		return
	correction = found
	var scale := found.basis.get_scale()
	if is_turned:
		corrected.append("axes")
	if verdict == ScarpVerdict.UNEVEN:
		corrected.append("proportions")
	elif absf(scale.x - 1) > NOISE:
		var decimals := maxi(0, SHOWN_DIGITS - 1 - floori(log(scale.x) / log(10)))
		corrected.append("size (times %s)" % String.num(scale.x, decimals).trim_suffix(".0"))
	if found.origin.length() > _want.size.length() * NOISE:
		corrected.append("pivot (by %.2f m)" % found.origin.length())


func _bounds_agree(share: float) -> bool:
	var apart := maxf(_have.position.distance_to(_want.position), _have.end.distance_to(_want.end))
	return apart <= share * _want.size.length()


func _is_flat(bounds: AABB, side: float) -> bool:
	return side <= NEGLIGIBLE * bounds.get_longest_axis_size()
