"""Plays the steps that editors.py describes, in Blender itself, through the add-ons' operators."""

import contextlib
import io
import json
import math
import runpy
import sys
from pathlib import Path
from typing import Any

import bpy
import numpy
from mathutils import Matrix, Vector

PROJECT = Path.cwd()
UPRIGHT = Matrix.Rotation(math.pi / 2, 4, "X")  # As Blender's FBX importer leaves it.
ENDS = [Vector(point) for point in ((0, 0, 0), (1, 0, 0), (0, 1, 0), (0, 0, 1))]


def mesh_object(name: str, vertices: list[Any], faces: list[Any]) -> bpy.types.Object:
    mesh = bpy.data.meshes.new(name)
    mesh.from_pydata(vertices, [], faces)
    return bpy.data.objects.new(name, mesh)


def make_assets() -> None:
    """The crag is an object of another file; the ledge is a collection of this one."""
    crag = mesh_object("crag", [UPRIGHT.inverted() @ end for end in ENDS], [])
    crag.matrix_basis = Matrix.Translation((5, 6, 7)) @ UPRIGHT
    bpy.data.libraries.write(str(PROJECT / "rocks.blend"), {crag}, fake_user=True)
    bpy.ops.wm.read_factory_settings(use_empty=True)
    ledge = bpy.data.collections.new("ledge")
    ledge.use_fake_user = True
    ledge.objects.link(mesh_object("ledge", ENDS, []))
    bpy.ops.wm.save_as_mainfile(filepath=str(PROJECT / "level.blend"))


def import_model(step: dict[str, Any]) -> None:
    vars(numpy)["bool"] = bool  # Blender 3.4's importer still uses this old name.
    before = set(bpy.data.objects)
    importers = {".fbx": "fbx", ".obj": "obj"}
    getattr(bpy.ops.import_scene, importers.get(Path(step["path"]).suffix, "gltf"))(
        filepath=step["path"])
    imported = set(bpy.data.objects) - before
    for one in imported:
        one.scale = step["scale"] or one.scale
    if step["name"] not in bpy.data.objects:  # The user gathers them under the file's name.
        gathered = bpy.data.collections.new(step["name"])
        gathered.use_fake_user = True
        for one in imported:
            gathered.objects.link(one)


def export_terrain(step: dict[str, Any]) -> None:
    for given in reversed(step["meshes"]):
        made = mesh_object(given["name"], given["vertices"], given["faces"])
        made.location = given["translation"]
        bpy.context.scene.collection.objects.link(made)
        made.select_set(True)
        bpy.context.view_layer.objects.active = made
    bpy.ops.export_scene.scarp_terrain(filepath=step["path"])


def import_rocks(step: dict[str, Any]) -> None:
    path, scene = Path(step["path"]), bpy.context.scene
    if step["released"]:
        runpy.run_path("released/scarp_rocks.py")["import_rocks"](scene, path)
    elif step.get("scripted"):
        print(sys.modules["scarp_rocks"].import_rocks(scene, path))
    elif step["cancel"]:
        # As Esc does. In the background, Blender sends an operator no events.
        count, job = len(bpy.data.objects), sys.modules["scarp_rocks"].RockImport(scene, path)
        next(stage for stage, _ in job.steps() if job.made)
        job.discard()
        print("Cancelled." if len(bpy.data.objects) == count else "Objects were left behind.")
    else:
        operator = bpy.ops.import_scene.scarp_rocks
        outcome = operator("EXEC_DEFAULT", True, filepath=step["path"], asks=True)
        if outcome == {"CANCELLED"} and step["answer"]:
            operator("EXEC_DEFAULT", True, filepath=step["path"])


def all_rocks() -> list[bpy.types.Object]:
    return [one for one in bpy.context.scene.objects if "scarp_id" in one]


def play(step: dict[str, Any]) -> None:
    rock = next(iter(all_rocks()[step["rock"]:]), None)
    if step["do"] == "model":
        import_model(step)
    elif step["do"] == "import":
        import_rocks(step)
    elif step["do"] == "export":
        export_terrain(step)
    elif step["do"] == "send":
        bpy.ops.export_scene.scarp_changes()
    elif step["do"] == "reopen":
        bpy.ops.wm.save_mainfile()
        bpy.ops.wm.open_mainfile(filepath=bpy.data.filepath)
    elif step["do"] in ("undo", "redo"):
        getattr(bpy.ops.ed, step["do"])()
    elif rock is not None and step["do"] != "delete":
        change(rock, step)


def change(rock: bpy.types.Object, step: dict[str, Any]) -> None:
    if step["do"] == "mark":
        rock["marked"] = True
    elif step["do"] == "copy":
        rock.users_collection[0].objects.link(rock.copy())
    elif step["do"] == "move":
        axes = Matrix.Rotation(step["turn"], 3, "Z") @ rock.matrix_basis.to_3x3() * step["grow"]
        rock.matrix_basis = Matrix.Translation(rock.location + Vector(step["by"])) @ axes.to_4x4()
    elif step["do"] == "remove":
        bpy.data.objects.remove(rock)


def describe_rocks() -> list[dict[str, Any]]:
    rocks = {one.name: {
        "name": one.name, "cell": "", "layer": "", "marked": "marked" in one, "points": [],
        "collision": bool(one["scarp_collision"]) if "scarp_collision" in one else None,
        "cull_distance": one.get("scarp_cull_distance", 0)} for one in all_rocks()}
    for folder in bpy.context.scene.collection.children_recursive:
        name = folder.name.split(".")[0]
        for one in folder.all_objects if name.startswith(("cell_", "layer_")) else []:
            rocks[one.name][name.split("_")[0]] = name.removeprefix("layer_")
    for drawn in bpy.context.evaluated_depsgraph_get().object_instances:
        name = (drawn.parent if drawn.is_instance else drawn.object).name
        if name in rocks and drawn.object.type == "MESH":
            rocks[name]["asset"] = drawn.object.original.data.name
            rocks[name]["points"] += [list(drawn.matrix_world @ vertex.co)
                                      for vertex in drawn.object.data.vertices]
    return list(rocks.values())


def main() -> None:
    make_assets()
    for module in "scarp_rocks", "scarp_terrain":
        bpy.ops.preferences.addon_install(filepath=str(PROJECT / f"{module}.py"))
        bpy.ops.preferences.addon_enable(module=module)
    bpy.ops.ed.undo_push(message="Start")
    for _ in sys.stdin:
        # An operator's reports are printed, but its errors are raised.
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            try:
                play(json.loads(Path("step.txt").read_bytes()))
            except RuntimeError as report:
                print(report)
        message = printed.getvalue()
        groups = bpy.context.scene.collection.children_recursive
        Path("state.txt").write_text(json.dumps({
            "message": message, "question": message if "would undo" in message else "",
            "rocks": describe_rocks(),
            "cells": [one.name.split(".")[0] for one in groups if one.name.startswith("cell_")],
        }))
        print("SCARP_DONE", flush=True)


if __name__ == "__main__":
    main()
