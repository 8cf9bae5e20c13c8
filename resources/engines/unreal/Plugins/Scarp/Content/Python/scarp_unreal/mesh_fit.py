"""The turn, scale and offset that take Unreal's copy of a mesh onto the one that Scarp placed.

Both are squeezed into a cube, and compared by how far they reach in 26 directions.
"""

import itertools
import math
from dataclasses import dataclass
from typing import Optional, Sequence

import unreal

from .level import Refusal
from .placements import Point, Pose, Prefab

# Differences in reach, as shares of half the cube.
EVEN_ERROR, UNEVEN_ERROR, ROUGH_ERROR, NOISE = 0.02, 0.005, 0.2, 0.002
# Shares of the rock's size.
ROUGH_BOUNDS, NEGLIGIBLE = 0.1, 0.0001
DIRECTIONS = [way for way in itertools.product((-1, 0, 1), repeat=3) if any(way)]


@dataclass(frozen=True)
class Turn:
    """Axis i of the result is signs[i] times axis order[i]."""

    order: tuple[int, ...] = (0, 1, 2)
    signs: tuple[int, ...] = (1, 1, 1)

    def of(self, point: Sequence[float]) -> Point:
        return tuple(sign * point[axis] for axis, sign in zip(self.order, self.signs))

    def is_mirror(self) -> bool:
        return (math.prod(self.signs) > 0) != ((self.order[1] - self.order[0]) % 3 == 1)

    def trace(self) -> int:
        return sum(self.signs[axis] for axis in range(3) if self.order[axis] == axis)

    def quaternion(self) -> Point:
        """Every quarter turn's components are -1, 0 or 1 before they are normalised."""
        for parts in itertools.product((0, 1, -1), repeat=4):
            if length := math.hypot(*parts):
                found = tuple(part / length for part in parts)
                if math.dist(rotated(found, (1, 2, 4)), self.of((1, 2, 4))) < NOISE:
                    return found
        raise ValueError("a mirror is no rotation")


TURNS = [Turn(order, signs) for order in itertools.permutations(range(3))
         for signs in itertools.product((1, -1), repeat=3)]


def rotated(rotation: Point, point: Sequence[float]) -> Point:
    return tuple(unreal.Quat(*rotation).rotate_vector(unreal.Vector(*point)).to_tuple())


def product(first: Point, second: Point) -> Point:
    both = unreal.Quat(*first) * unreal.Quat(*second)
    return both.x, both.y, both.z, both.w


@dataclass(frozen=True)
class Correction:
    """A vertex v of Unreal's mesh is Scarp's offset + scale * (v turned)."""

    order: tuple[int, ...] = (0, 1, 2)
    rotation: Point = (0, 0, 0, 1)
    scale: Point = (1, 1, 1)
    offset: Point = (0, 0, 0)

    def instance_of(self, pose: Pose) -> Pose:
        if self == NO_CORRECTION:
            return pose
        shift = self.shift(pose.rotation, pose.scale)
        position = tuple(at + by for at, by in zip(pose.position, shift))
        scale = [pose.scale[axis] * self.scale[axis] for axis in map(self.order.index, range(3))]
        return Pose(position, product(pose.rotation, self.rotation), tuple(scale))

    def pose_of(self, instance: Pose) -> Pose:
        x, y, z, w = self.rotation
        rotation = product(instance.rotation, (-x, -y, -z, w))
        scale = tuple(instance.scale[axis] / own for axis, own in zip(self.order, self.scale))
        position = (at - by for at, by in zip(instance.position, self.shift(rotation, scale)))
        return Pose(tuple(position), rotation, scale)

    def shift(self, rotation: Point, scale: Point) -> Point:
        return rotated(rotation, [times * along for times, along in zip(scale, self.offset)])


NO_CORRECTION = Correction()


@dataclass
class Box:
    middle: Point
    size: Point

    @staticmethod
    def around(points: Sequence[Point]) -> "Box":
        ends = [(min(axis), max(axis)) for axis in zip(*points)]
        return Box(tuple((low + high) / 2 for low, high in ends),
                   tuple(high - low for low, high in ends))

    def is_flat(self, side: float) -> bool:
        return side <= NEGLIGIBLE * max(self.size)


@dataclass
class Fit:
    turn: Turn
    scale: Point
    offset: Point
    is_even: bool
    is_moved: bool


def reaches_of(points: Sequence[Point], box: Box) -> dict[Point, float]:
    reaches: dict[Point, float] = {}
    for way in DIRECTIONS[:len(DIRECTIONS) // 2]:
        a, b, c = (0 if box.is_flat(side) else 2 * step / side / math.hypot(*way)
                   for step, side in zip(way, box.size))
        along = [a * x + b * y + c * z for x, y, z in points]
        middle = a * box.middle[0] + b * box.middle[1] + c * box.middle[2]
        reaches[way] = max(along) - middle
        reaches[tuple(-step for step in way)] = middle - min(along)
    return reaches


def certain_fit(turn: Turn, error: float, have: Box, want: Box) -> Optional[Fit]:
    length = math.hypot(*want.size)
    even = length / math.hypot(*have.size)
    scale = tuple(even if have.is_flat(side) else to / side
                  for side, to in zip((have.size[axis] for axis in turn.order), want.size))
    is_even = math.dist(scale, [even] * 3) <= even * (2 * error + NOISE)
    if is_even:
        scale = (even,) * 3
    elif error > UNEVEN_ERROR or not all(scale):
        return None
    offset = tuple(to - times * at
                   for to, times, at in zip(want.middle, scale, turn.of(have.middle)))
    return Fit(turn, scale, offset, is_even, math.hypot(*offset) > length * (error + NOISE))


def fit_mesh(vertices: Sequence[Point], prefab: Prefab) -> tuple[Correction, str]:
    """With what the user should know. Raises a refusal with the end of a sentence."""
    have, want = Box.around(vertices), Box.around(prefab.bounds)
    if not (any(have.size) and any(want.size)):
        raise Refusal("has another shape")
    ours, theirs = reaches_of(vertices, have), reaches_of(prefab.shape, want)
    errors = {turn: max(abs(ours[way] - theirs[turn.of(way)]) for way in ours) for turn in TURNS}
    limit = min(2 * min(errors.values()) + NOISE, EVEN_ERROR)
    fits = [fit for turn, error in errors.items()
            if error <= limit and (fit := certain_fit(turn, error, have, want))]
    length = math.hypot(*want.size)
    apart = (math.dist(have.middle, want.middle) + math.dist(have.size, want.size) / 2) / length
    if not fits:
        if errors[Turn()] > ROUGH_ERROR or apart > ROUGH_BOUNDS:
            raise Refusal("has another shape")
        return NO_CORRECTION, "differs a little from Scarp's mesh, and is placed as it is"
    # A symmetric rock fits in several ways. They place the same surface, so the plainest wins.
    best = min(fits, key=lambda fit: (
        fit.turn.is_mirror(), not fit.is_even, fit.is_moved, -fit.turn.trace()))
    if best.turn.is_mirror():
        raise Refusal("is its mirror image")
    if best.turn == Turn() and apart <= NEGLIGIBLE:
        return NO_CORRECTION, ""
    shift = math.hypot(*best.offset)
    corrected = ", ".join(words for words, applies in {
        "axes": best.turn != Turn(), "proportions": not best.is_even,
        f"size (times {best.scale[0]:.4g})": best.is_even and abs(best.scale[0] - 1) > NOISE,
        f"pivot (by {shift / 100:.2f} m)": shift > length * NOISE}.items() if applies)
    return (Correction(best.turn.order, best.turn.quaternion(), best.scale, best.offset),
            corrected and "corrected its " + corrected)
