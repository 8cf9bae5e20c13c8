"""Scarp's placement JSON. Its numbers are in Unreal's frame and unit already."""

import json
import math
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import unreal

from .level import Refusal

NEWEST_VERSION = 1


@dataclass(frozen=True)
class Prefab:
    name: str
    asset: str


@dataclass
class Rock:
    prefab: Prefab
    transform: unreal.Transform
    cell: str  # Empty without streaming cells.


def read_rocks(path: Path) -> dict[str, Rock]:
    """By id."""
    try:
        root = json.loads(path.read_bytes())
    except ValueError:
        root = None
    if not isinstance(root, dict) or root.get("format") != "scarp-placements":
        raise Refusal(f"{path.name} is not a Scarp placement file.")
    try:
        return rocks_in(root, path.name)
    except (LookupError, TypeError, ValueError) as error:
        raise Refusal(f"{path.name} is damaged. Export it again.") from error


def rocks_in(root: dict[str, Any], name: str) -> dict[str, Rock]:
    if root["version"] > NEWEST_VERSION:
        raise Refusal(f"{name} comes from a newer Scarp. Copy its scripts into this project again.")
    if (engine := root["frame"]["engine"]) != "unreal":
        raise Refusal(f'{name} was exported for "{engine}". Export it again for Unreal.')
    prefabs = dict(enumerate(Prefab(one["name"], one["asset"]) for one in root["prefabs"]))
    rocks = {
        one["id"]: Rock(prefabs[one["prefab"]], transform_of(one), cell_of(one))
        for one in root["rocks"]
    }
    if len(rocks) < len(root["rocks"]):
        raise ValueError("an id is repeated")
    return rocks


def transform_of(rock: dict[str, Any]) -> unreal.Transform:
    px, py, pz = map(float, rock["position"])
    qx, qy, qz, qw = map(float, rock["rotation"])
    sx, sy, sz = map(float, rock["scale"])
    # Unreal asserts this when it adds an instance, and a failed assertion closes the editor.
    if not math.isclose(math.hypot(qx, qy, qz, qw), 1, abs_tol=1e-3):
        raise ValueError("a rotation is not a unit quaternion")
    transform = unreal.Transform(location=unreal.Vector(px, py, pz),
                                 scale=unreal.Vector(sx, sy, sz))
    # The constructor takes only a rotator, which is inexact near a pitch of 90 degrees.
    transform.rotation = unreal.Quat(qx, qy, qz, qw)
    return transform


def cell_of(rock: dict[str, Any]) -> str:
    return "cell_{}_{}".format(*rock["cell"]).replace("-", "n") if "cell" in rock else ""


def load_meshes(prefabs: set[Prefab]) -> dict[Prefab, unreal.StaticMesh]:
    """Refuses if any is missing."""
    meshes = {}
    missing = []
    for prefab in prefabs:
        # Copy Reference gives StaticMesh'/Game/Rocks/Ledge.Ledge'.
        path = prefab.asset.rstrip("'").split("'")[-1] or only_mesh_named(prefab.name)
        asset = unreal.load_asset(path) if path else None
        if isinstance(asset, unreal.StaticMesh):
            meshes[prefab] = asset
        else:
            missing.append(f"{prefab.name}: {path or 'no path is set'}")
    if missing:
        raise Refusal("These static meshes were not found. Set their Unreal paths in Scarp's "
                      "rock library.\n" + "\n".join(sorted(missing)))
    return meshes


def only_mesh_named(name: str) -> str:
    """Empty if the project has none, or several."""
    kind = unreal.TopLevelAssetPath("/Script/Engine", "StaticMesh")
    assets = unreal.AssetRegistryHelpers.get_asset_registry().get_assets_by_class(kind) or []
    paths = [
        str(asset.package_name) for asset in assets
        if str(asset.asset_name).lower() in (name.lower(), "sm_" + name.lower())
        and str(asset.package_name).startswith("/Game/")
    ]
    return paths[0] if len(paths) == 1 else ""
