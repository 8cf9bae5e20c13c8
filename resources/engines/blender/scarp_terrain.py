"""Writes the active mesh as a terrain for Scarp, and the other selected meshes as obstacles."""

import json
from pathlib import Path
from typing import Any

import bpy
import numpy
from bpy.types import Context, Object
from bpy_extras.io_utils import ExportHelper

bl_info = {
    "name": "Scarp Terrain",
    "description": "Sends a terrain mesh and its obstacles to Scarp",
    "version": (2, 0),
    "blender": (3, 3, 0),
    "location": "File > Export > Scarp Terrain",
    "category": "Import-Export",
}

UNFINISHED = ".part"


def write_obj(source: Object, path: Path) -> None:
    """In world coordinates and Blender's axes, with the modifiers applied."""
    shaped = source.evaluated_get(bpy.context.evaluated_depsgraph_get())
    mesh = shaped.data
    mesh.calc_loop_triangles()
    if not mesh.loop_triangles:
        raise ValueError(f"{source.name} has no faces.")
    vertices = numpy.empty(3 * len(mesh.vertices), numpy.float32)
    corners = numpy.empty(3 * len(mesh.loop_triangles), numpy.int32)
    mesh.vertices.foreach_get("co", vertices)
    mesh.loop_triangles.foreach_get("vertices", corners)
    world = numpy.array(shaped.matrix_world)
    with path.open("w") as file:
        numpy.savetxt(file, vertices.reshape(-1, 3) @ world[:3, :3].T + world[:3, 3],
                      "v %.4f %.4f %.4f")
        numpy.savetxt(file, corners.reshape(-1, 3) + 1, "f %d %d %d")


def export_terrain(terrain: Object, obstacles: list[Object], path: Path) -> None:
    """Writes the description to `path`, and the meshes beside it. A failure replaces no file."""
    meshes = {f"{path.stem}_obstacles_{number}.obj": one for number, one in enumerate(obstacles, 1)}
    description: dict[str, Any] = {
        "format": "scarp-terrain", "version": 2, "engine": "blender", "mesh": path.stem + ".obj"}
    if meshes:
        description["obstacles"] = list(meshes)
    meshes[description["mesh"]] = terrain
    # The description is last, as Scarp reads all the files again when it changes.
    drafts = {name: path.with_name(name + UNFINISHED) for name in [*meshes, path.name]}
    try:
        for name, one in meshes.items():
            write_obj(one, drafts[name])
        drafts[path.name].write_text(json.dumps(description, indent=2) + "\n")
        for name, draft in drafts.items():
            draft.replace(path.with_name(name))
    finally:
        for draft in drafts.values():
            draft.unlink(missing_ok=True)


class ExportScarpTerrain(bpy.types.Operator, ExportHelper):  # type: ignore[misc]
    """Send the active mesh to Scarp as its terrain, and the other selected meshes as obstacles"""

    bl_idname = "export_scene.scarp_terrain"
    bl_label = "Export Scarp Terrain"
    filename_ext = ".scarpterrain"
    filter_glob: bpy.props.StringProperty(  # type: ignore[valid-type]
        default="*.scarpterrain", options={"HIDDEN"})  # noqa: F722, F821

    def execute(self, context: Context) -> set[str]:
        meshes = [one for one in context.view_layer.objects.selected if one.type == "MESH"]
        terrain = context.view_layer.objects.active
        path = Path(bpy.path.abspath(self.filepath))
        try:
            if terrain not in meshes or terrain.mode != "OBJECT":
                raise ValueError("In Object Mode, select any obstacles, and the terrain mesh last.")
            export_terrain(terrain, [one for one in meshes if one != terrain], path)
        except (OSError, ValueError) as problem:
            self.report({"ERROR"}, str(problem))
            return {"CANCELLED"}
        self.report({"INFO"}, f"Open {path} in Scarp.\n"
                              f"Terrain: {terrain.name}. Obstacles: {len(meshes) - 1}.")
        return {"FINISHED"}


def add_menu_entry(menu: bpy.types.Menu, _: Context) -> None:
    menu.layout.operator(ExportScarpTerrain.bl_idname, text="Scarp Terrain (.scarpterrain)")


def register() -> None:
    bpy.utils.register_class(ExportScarpTerrain)
    bpy.types.TOPBAR_MT_file_export.append(add_menu_entry)


def unregister() -> None:
    bpy.types.TOPBAR_MT_file_export.remove(add_menu_entry)
    bpy.utils.unregister_class(ExportScarpTerrain)
