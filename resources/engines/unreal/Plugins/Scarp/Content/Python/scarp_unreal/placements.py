"""Scarp's placement JSON, or an index of cells. The numbers are in Unreal's frame and unit."""

import json
import math
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Optional

import unreal

from .level import Refusal

NEWEST_VERSION = 1
PLACEMENTS, INDEX = "scarp-placements", "scarp-cell-index"

Json = dict[str, Any]
Point = tuple[float, ...]


@dataclass(frozen=True)
class Prefab:
    name: str
    asset: str
    mesh_file: str = ""
    bounds: tuple[Point, ...] = ()  # Empty in a file from an older Scarp.
    shape: tuple[Point, ...] = ()


@dataclass(frozen=True)
class Pose:
    position: Point
    rotation: Point
    scale: Point

    @staticmethod
    def of(transform: unreal.Transform) -> "Pose":
        turn = transform.rotation
        return Pose(transform.translation.to_tuple(), (turn.x, turn.y, turn.z, turn.w),
                    transform.scale3d.to_tuple())

    def transform(self) -> unreal.Transform:
        transform = unreal.Transform(location=unreal.Vector(*self.position),
                                     scale=unreal.Vector(*self.scale))
        # The constructor takes only a rotator, which is inexact near a pitch of 90 degrees.
        transform.rotation = unreal.Quat(*self.rotation)
        return transform


@dataclass
class Rock:
    prefab: Prefab
    pose: Pose
    cell: str  # Empty without streaming cells.
    layer: str
    source: str  # The file of its cell, if an index was imported.
    collision: Optional[bool] = None
    cull_distance: Optional[float] = None

    @property
    def transform(self) -> unreal.Transform:
        return self.pose.transform()


class PlacementFile:
    def __init__(self, path: Path) -> None:
        self.path, self.root = path, read_root(path, PLACEMENTS, INDEX)
        self.rocks: dict[str, Rock] = {}  # By id.
        # By source, a text that changes when that file does. A lone file's name is empty.
        self.stamps = {"": ""}
        if self.root["format"] == INDEX:
            try:
                self.stamps = {cell["file"]: cell["hash"] + str(self.root.get("rules"))
                               for cell in self.root["cells"]}
                if any(Path(source).name != (source or None) for source in self.stamps):
                    raise ValueError("a cell is in another folder")
            except (LookupError, TypeError, ValueError) as error:
                raise damaged(path) from error

    def read_source(self, source: str) -> None:
        path = self.path.with_name(source) if source else self.path
        if not path.is_file():
            raise Refusal(f"{source} is missing. Export it again.")
        root = read_root(path, PLACEMENTS) if source else self.root
        try:
            prefabs = dict(enumerate(map(prefab_of, root["prefabs"])))
            for entry in root["rocks"]:
                if str(entry["id"]) in self.rocks:
                    raise ValueError("an id is repeated")
                rock = Rock(prefabs[entry["prefab"]], pose_of(entry), cell_of(entry),
                            str(entry.get("layer", "")), source)
                apply_rules(self.root.get("rules", root.get("rules", [])), entry, rock)
                self.rocks[str(entry["id"])] = rock
        except (AttributeError, LookupError, TypeError, ValueError) as error:
            raise damaged(path) from error


def read_rocks(path: Path) -> dict[str, Rock]:
    """By id."""
    file = PlacementFile(path)
    for source in file.stamps:
        file.read_source(source)
    return file.rocks


def damaged(path: Path) -> Refusal:
    return Refusal(f"{path.name} is damaged. Export it again.")


def read_root(path: Path, *formats: str) -> Json:
    try:
        root = json.loads(path.read_bytes())
    except ValueError:
        root = None
    if not isinstance(root, dict) or root.get("format") not in formats:
        raise Refusal(f"{path.name} is not a Scarp placement file.")
    try:
        if root["version"] > NEWEST_VERSION:
            raise Refusal(f"{path.name} comes from a newer Scarp. Copy its scripts into this "
                          "project again.")
        if (engine := root["frame"]["engine"]) != "unreal":
            raise Refusal(f'{path.name} was exported for "{engine}". Export it again for Unreal.')
    except (LookupError, TypeError) as error:
        raise damaged(path) from error
    return root


def point_of(numbers: list[float], count: int = 3) -> Point:
    if len(numbers) != count or not all(map(math.isfinite, numbers)):
        raise ValueError("not a point")
    return tuple(map(float, numbers))


def prefab_of(entry: Json) -> Prefab:
    shape = tuple(map(point_of, entry["shape"])) if "bounds" in entry else ()
    bounds = tuple(point_of(entry["bounds"][end]) for end in ("min", "max")) if shape else ()
    return Prefab(str(entry["name"]), str(entry["asset"]), str(entry.get("mesh", "")), bounds,
                  shape)


def pose_of(rock: Json) -> Pose:
    pose = Pose(point_of(rock["position"]), point_of(rock["rotation"], 4), point_of(rock["scale"]))
    # Unreal asserts this when it adds an instance, and a failed assertion closes the editor.
    if not math.isclose(math.hypot(*pose.rotation), 1, abs_tol=1e-3):
        raise ValueError("a rotation is not a unit quaternion")
    return pose


def cell_of(rock: Json) -> str:
    return "cell_{}_{}".format(*rock["cell"]).replace("-", "n") if "cell" in rock else ""


def apply_rules(rules: list[Json], entry: Json, rock: Rock) -> None:
    for rule in rules:
        if all(rule.get(what, entry.get(what)) == entry.get(what) for what in ("layer", "role")):
            if "collision" in rule:
                rock.collision = bool(rule["collision"])
            if "cull_distance" in rule:
                rock.cull_distance = float(rule["cull_distance"])
