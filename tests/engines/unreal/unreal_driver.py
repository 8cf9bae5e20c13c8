"""Plays the steps that editors.py describes, through the plug-in's menu."""

import json
import runpy
import sys
from pathlib import Path
from typing import Any

import unreal
from unreal import Vector, editor

Instances = unreal.HierarchicalInstancedStaticMeshComponent


def components() -> list[tuple[unreal.Actor, Instances]]:
    return [(actor, one) for actor in editor.actors
            for one in actor.get_components_by_class(Instances)]


def make_landscape(given: dict[str, Any]) -> unreal.Actor:
    """Of four streaming proxies, as World Partition makes it."""
    side, (left, top, level), (dx, dy, dz) = given["side"], given["position"], given["scale"]
    landscape = unreal.LandscapeProxy(Vector(left, top, level))
    landscape.scale, landscape.label = Vector(dx, dy, dz), "Land/scape"
    landscape.stored = given.get("drawn", given["raw"])
    editor.actors.append(landscape)

    def ground(x: float, y: float) -> float:
        stored = given["raw"][round((y - top) / dy) * side + round((x - left) / dx)]
        return float(level + (stored - 32768) * dz / 128)

    quarter = (side - 1) / 4
    for across, down in (1, 1), (3, 1), (1, 3), (3, 3):
        proxy = unreal.LandscapeStreamingProxy(Vector())
        proxy.landscape = landscape
        collision = unreal.LandscapeHeightfieldCollisionComponent()
        collision.ground = ground
        proxy.components = [unreal.LandscapeComponent(), collision]
        for part in proxy.components:
            part.middle = Vector(left + across * quarter * dx, top + down * quarter * dy)
            part.extent = Vector(quarter * dx, quarter * dy)
        editor.actors.append(proxy)
    return landscape


def play(step: dict[str, Any]) -> None:
    editor.picked = step["path"]
    editor.unloaded = {actor for actor in editor.actors if actor not in editor.selected}
    if step["do"] == "import":
        Path(step["path"]).write_text(step["text"], encoding="utf-8")
        exec(editor.commands["Import Rocks..."])
    elif step["do"] == "delete":
        Path(step["path"]).unlink()
    elif step["do"] == "undo":
        for take_back in editor.history.pop():
            take_back()
    elif step["do"] == "mark":
        components()[0][1].component_tags.append("marked")
    elif step["do"] == "copy":
        actor, original = components()[0]
        own = Instances()
        own.static_mesh, own.instances = original.static_mesh, original.instances[:1]
        actor.components.append(own)
    elif step["do"] == "play":
        editor.playing = True
    elif step["do"] == "export":
        editor.selected = [make_landscape(step["terrain"])]
        editor.unloaded = set(editor.actors) - set(editor.selected)
        exec(editor.commands["Export Selected Landscape"])


def points_of(transform: unreal.Transform) -> list[list[float]]:
    turn = transform.rotation
    x, y, z, w = turn.x, turn.y, turn.z, turn.w
    axes = ((1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)),
            (2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w)),
            (2 * (x * z + y * w), 2 * (y * z - x * w), 1 - 2 * (x * x + y * y)))
    origin = transform.translation.to_tuple()
    return [list(origin)] + [[start + scale * along for start, along in zip(origin, axis)]
                             for axis, scale in zip(axes, transform.scale3d.to_tuple())]


def cell_of(actor: unreal.Actor) -> str:
    return actor.label.split()[-1] if "cell_" in actor.label else ""


def main(project: str, steps: str, output: str) -> None:
    editor.project = Path(project)
    editor.assets = {f"/Game/Rocks/{name}": unreal.StaticMesh(name)
                     for name in ("ledge", "crag", "calibration_rock")}
    scripts = editor.project / "Plugins/Scarp/Content/Python"
    sys.path.append(str(scripts))
    runpy.run_path(str(scripts / "init_unreal.py"))
    states = []
    for step in json.loads(Path(steps).read_bytes()):
        editor.message = ""
        play(step)
        rocks = [{"asset": one.static_mesh.name, "cell": cell_of(actor), "points": points_of(rock),
                  "marked": one.component_has_tag("marked")}
                 for actor, one in components() for rock in one.instances]
        cells = [cell for cell in map(cell_of, editor.actors) if cell]
        states.append({"message": editor.message, "rocks": rocks, "cells": cells})
    Path(output).write_text(json.dumps(states))


if __name__ == "__main__":
    main(*sys.argv[1:])
