"""Plays the steps that editors.py describes, through the plug-in's menu."""

import importlib
import json
import math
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


def all_rocks() -> list[tuple[unreal.Actor, Instances, int]]:
    return [(actor, one, index) for actor, one in components()
            for index in range(len(one.instances))]


def mesh_of(name: str, vertices: list[Any], faces: list[list[int]]) -> unreal.StaticMesh:
    return unreal.StaticMesh(name, unreal.StaticMeshDescription(
        [Vector(*vertex) for vertex in vertices], faces))


def make_obstacle(given: dict[str, Any]) -> unreal.Actor:
    actor, component = unreal.Actor(Vector()), unreal.StaticMeshComponent()
    component.static_mesh = mesh_of(given["name"], given["vertices"], given["faces"])
    component.world = unreal.Transform(location=Vector(*given["translation"]),
                                       scale=Vector(1, 1, 1))
    actor.components.append(component)
    return actor


def make_landscape(given: dict[str, Any]) -> unreal.Actor:
    """Of four streaming proxies, as World Partition makes it."""
    side, (left, top, level), (dx, dy, dz) = given["side"], given["position"], given["scale"]
    landscape = unreal.LandscapeProxy(Vector(left, top, level))
    landscape.scale, landscape.label = Vector(dx, dy, dz), "Land/scape"
    landscape.stored = given.get("drawn", given["raw"])
    landscape.weights = given.get("layers", {})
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
    editor.picked, editor.answer, editor.cancel = step["path"], step["answer"], step["cancel"]
    editor.unloaded = {actor for actor in editor.actors if actor not in editor.selected}
    if step["do"] == "model":
        for name, vertices in step["meshes"].items():
            mesh = editor.assets[f"/Game/Rocks/{name}"] = mesh_of(name, vertices, [])
            mesh.build_scale = Vector(*step["scale"] or (1, 1, 1))
    elif step["do"] == "import":
        import_rocks(step)
    elif step["do"] == "send":
        exec(editor.commands["Send Changes to Scarp"])
    elif step["do"] == "undo":
        for take_back in editor.history.pop():
            take_back()
    elif step["do"] == "play":
        editor.playing = True
    elif step["do"] == "export":
        editor.selected = [*map(make_obstacle, step["meshes"]),
                           *map(make_landscape, step["terrains"])]
        editor.unloaded = set(editor.actors) - set(editor.selected)
        exec(editor.commands["Export Selected Landscape"])
    elif step["do"] in ("mark", "copy", "move", "remove"):
        change(step, *all_rocks()[step["rock"]])


def import_rocks(step: dict[str, Any]) -> None:
    if step["released"]:  # Of an Unreal that still has the deprecated call.
        library = unreal.SubobjectDataBlueprintFunctionLibrary
        library.get_object = library.get_associated_object
        importlib.import_module("released.rocks").import_rocks(Path(step["path"]))
        del library.get_object
    elif step.get("scripted"):
        rocks = importlib.import_module("scarp_unreal.rocks")
        editor.message = rocks.import_rocks(Path(step["path"]))
    else:
        exec(editor.commands["Import Rocks..."])


def change(step: dict[str, Any], actor: unreal.Actor, component: Instances, index: int) -> None:
    rock = component.instances[index]
    if step["do"] == "mark":
        component.component_tags.append("marked")
    elif step["do"] == "copy":
        own = Instances()
        own.static_mesh, own.instances = component.static_mesh, [rock]
        actor.components.append(own)
    elif step["do"] == "move":
        moved = component.instances[index] = unreal.Transform(
            location=rock.translation + Vector(*step["by"]),
            scale=Vector(*(step["grow"] * side for side in rock.scale3d.to_tuple())))
        half = step["turn"] / 2
        moved.rotation = unreal.Quat(0, 0, math.sin(half), math.cos(half)) * rock.rotation
    else:  # The last instance takes its place.
        component.instances[index] = component.instances[-1]
        component.instances.pop()


def describe(actor: unreal.Actor, component: Instances, index: int) -> dict[str, Any]:
    mesh, transform = component.static_mesh, component.instances[index]
    assert mesh is not None
    build = unreal.Transform(location=Vector(), scale=mesh.build_scale)
    return {"asset": mesh.name, "name": component.name, "cell": cell_of(actor),
            "layer": "/".join(actor.folder.split("/")[2:]),
            "marked": component.component_has_tag("marked"),
            "collision": component.profile != "NoCollision",
            "cull_distance": component.instance_end_cull_distance,
            "points": [transform.transform_location(build.transform_location(vertex)).to_tuple()
                       for vertex in mesh.description.vertices]}


def cell_of(actor: unreal.Actor) -> str:
    return actor.label.split()[-1] if "cell_" in actor.label else ""


def main() -> None:
    editor.project = Path.cwd()
    ends = [(0, 0, 0), (1, 0, 0), (0, 1, 0), (0, 0, 1)]
    editor.assets = {f"/Game/Rocks/{name}": mesh_of(name, ends, []) for name in ("ledge", "crag")}
    scripts = editor.project / "Plugins/Scarp/Content/Python"
    sys.path.append(str(scripts))
    runpy.run_path(str(scripts / "init_unreal.py"))
    for _ in sys.stdin:
        editor.message = editor.question = ""
        play(json.loads(Path("step.txt").read_bytes()))
        Path("state.txt").write_text(json.dumps({
            "message": editor.message, "question": editor.question,
            "rocks": [describe(*rock) for rock in all_rocks()],
            "cells": list({cell for cell in map(cell_of, editor.actors) if cell})}))
        print("SCARP_DONE", flush=True)


if __name__ == "__main__":
    main()
