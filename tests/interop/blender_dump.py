"""Run inside Blender: import SCENE and write what Blender holds, Y up, to OUT as JSON."""

import json
import sys

import bpy
import numpy as np

Z_UP_TO_Y_UP = np.array([[1, 0, 0], [0, 0, 1], [0, -1, 0]])


def main(scene: str, out: str) -> None:
    bpy.ops.wm.read_factory_settings(use_empty=True)
    mesh_axes = np.eye(4)
    if scene.endswith(".fbx"):
        bpy.ops.import_scene.fbx(filepath=scene)
    else:
        vars(np).setdefault("bool", bool)  # Blender 3.4's importer needs this name.
        bpy.ops.import_scene.gltf(filepath=scene)
        mesh_axes[:3, :3] = Z_UP_TO_Y_UP.T  # This importer also turns the meshes.
    bpy.context.view_layer.update()
    meshes = list(bpy.data.meshes)
    found = {
        "meshes": [
            {
                "vertices": [(point.co[:] @ mesh_axes[:3, :3]).tolist() for point in mesh.vertices],
                "triangles": len(mesh.polygons),
                "has_uvs": len(mesh.uv_layers) > 0,
                "has_material": len(mesh.materials) > 0,
            }
            for mesh in meshes
        ],
        "rocks": [
            [
                item.name,
                meshes.index(item.data) if item.data else -1,
                (Z_UP_TO_Y_UP @ item.matrix_world[:3] @ mesh_axes).tolist(),
                item.parent.name if item.parent else "",
            ]
            for item in bpy.data.objects
            if not item.children
        ],
        "pictures": sum(image.size[0] > 0 for image in bpy.data.images),
    }
    with open(out, "w", encoding="utf-8") as file:
        json.dump(found, file)


main(*sys.argv[sys.argv.index("--") + 1:])
