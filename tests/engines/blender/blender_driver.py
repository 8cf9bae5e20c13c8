"""Plays the steps that editors.py describes, in Blender itself, through the add-on's operator."""

import json
import math
import sys
from pathlib import Path
from typing import Any

import bpy
import numpy
from mathutils import Matrix, Vector

UPRIGHT = Matrix.Rotation(math.pi / 2, 4, "X")  # As Blender's FBX importer leaves it.


def make_assets(project: Path) -> None:
    """The crag is an object of another file; the ledge is a collection of this one."""
    crag = bpy.data.objects.new("crag", bpy.data.meshes.new("crag"))
    crag.matrix_basis = Matrix.Translation((5, 6, 7)) @ UPRIGHT
    bpy.data.libraries.write(str(project / "rocks.blend"), {crag}, fake_user=True)
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.data.collections.new("ledge").use_fake_user = True
    for model in project.glob("scarp_calibration_blender/calibration_rock.glb"):
        vars(numpy)["bool"] = bool  # Blender 3.4's importer still uses this old name.
        bpy.ops.import_scene.gltf(filepath=str(model))
        for imported in list(bpy.context.scene.objects):
            imported.use_fake_user = True
            imported.users_collection[0].objects.unlink(imported)
    bpy.ops.wm.save_as_mainfile(filepath=str(project / "level.blend"))


def play(step: dict[str, Any]) -> str:
    rocks = bpy.context.scene.objects
    if step["do"] == "import":
        Path(step["path"]).write_text(step["text"], encoding="utf-8")
        try:
            bpy.ops.import_scene.scarp_rocks("EXEC_DEFAULT", True, filepath=step["path"])
        except RuntimeError as report:
            return str(report)
    elif step["do"] == "delete":
        Path(step["path"]).unlink()
    elif step["do"] in ("undo", "redo"):
        getattr(bpy.ops.ed, step["do"])()
    elif step["do"] == "mark":
        rocks[0]["marked"] = True
    elif step["do"] == "copy":
        rocks[0].users_collection[0].objects.link(rocks[0].copy())
    return ""


def describe(rock: bpy.types.Object) -> dict[str, Any]:
    asset = (rock.data or rock.instance_collection).name
    model = rock.matrix_world @ UPRIGHT.inverted() if asset == "crag" else rock.matrix_world
    points = [list(model @ Vector(point)) for point in ((0, 0, 0), (1, 0, 0), (0, 1, 0), (0, 0, 1))]
    (parent,) = rock.users_collection
    cell = parent.name.split(".")[0] if parent.name.startswith("cell_") else ""
    return {"asset": asset, "cell": cell, "marked": "marked" in rock, "points": points}


def main(project: str, steps: str, output: str) -> None:
    make_assets(Path(project))
    bpy.ops.preferences.addon_install(filepath=str(Path(project) / "scarp_rocks.py"))
    bpy.ops.preferences.addon_enable(module="scarp_rocks")
    bpy.ops.ed.undo_push(message="Start")
    states = []
    for step in json.loads(Path(steps).read_bytes()):
        message = play(step)
        bpy.context.view_layer.update()
        groups = bpy.context.scene.collection.children_recursive
        states.append({
            "message": message,
            "rocks": [describe(rock) for rock in bpy.context.scene.objects],
            "cells": [one.name.split(".")[0] for one in groups if one.name.startswith("cell_")],
        })
    Path(output).write_text(json.dumps(states))


if __name__ == "__main__":
    main(*sys.argv[sys.argv.index("--") + 1:])
