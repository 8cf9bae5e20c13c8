"""Finds and measures Unreal's copy of each prefab."""

import re
from dataclasses import dataclass
from typing import Iterable

import unreal

from .level import Refusal
from .mesh_fit import NO_CORRECTION, Correction, fit_mesh
from .placements import Point, Prefab


@dataclass
class Model:
    mesh: unreal.StaticMesh
    correction: Correction = NO_CORRECTION
    note: str = ""


def load_models(prefabs: Iterable[Prefab]) -> dict[Prefab, Model]:
    """Refuses if any is missing, or is not the mesh that Scarp placed."""
    models = {}
    missing, unlike = [], []
    for prefab in prefabs:
        # Copy Reference gives StaticMesh'/Game/Rocks/Ledge.Ledge'.
        path = prefab.asset.rstrip("'").split("'")[-1] or only_mesh_of(prefab)
        mesh = unreal.load_asset(path) if path else None
        if not isinstance(mesh, unreal.StaticMesh):
            missing.append(f"{prefab.name}: {path or 'no path is set'}")
        elif not prefab.shape:
            models[prefab] = Model(mesh)
        else:
            try:
                models[prefab] = Model(mesh, *fit_mesh(vertices_of(mesh), prefab))
            except Refusal as mismatch:
                unlike.append(f"{prefab.name}: {path} {mismatch}")
    if missing:
        raise Refusal("These static meshes were not found. Set their Unreal paths in Scarp's "
                      "rock library.\n" + "\n".join(sorted(missing)))
    if unlike:
        raise Refusal("These are not the meshes that Scarp placed. Give both the same model, and "
                      "import a pack with Combine Meshes off.\n" + "\n".join(sorted(unlike)))
    return models


def only_mesh_of(prefab: Prefab) -> str:
    """Empty if the project has none, or several. The FBX importer puts a pack's name in front."""
    kind = unreal.TopLevelAssetPath("/Script/Engine", "StaticMesh")
    assets = unreal.AssetRegistryHelpers.get_asset_registry().get_assets_by_class(kind) or []
    pack = re.split(r"[/:]", prefab.mesh_file)[-1].rsplit(".", 1)[0]
    for name in prefab.name.lower(), f"{pack}_{prefab.name}".lower():
        paths = [str(asset.package_name) for asset in assets
                 if str(asset.asset_name).lower() in (name, "sm_" + name)
                 and str(asset.package_name).startswith("/Game/")]
        if paths:
            return paths[0] if len(paths) == 1 else ""
    return ""


def vertices_of(mesh: unreal.StaticMesh) -> list[Point]:
    """Of the source mesh, since the render data of a Nanite mesh is only a coarse fallback."""
    description = mesh.get_static_mesh_description(0)
    if description is None:
        return []
    editing = unreal.get_editor_subsystem(unreal.StaticMeshEditorSubsystem)
    scale = editing.get_lod_build_settings(mesh, 0).build_scale3d
    positions = (description.get_vertex_position(unreal.VertexID(index))
                 for index in range(description.get_vertex_count()))
    return [(at.x * scale.x, at.y * scale.y, at.z * scale.z) for at in positions]


def triangles_of(mesh: unreal.StaticMesh) -> list[list[int]]:
    description = mesh.get_static_mesh_description(0)
    if description is None:
        return []
    return [[description.get_vertex_instance_vertex(description.get_triangle_vertex_instance(
        unreal.TriangleID(index), corner)).id_value for corner in range(3)]
        for index in range(description.get_triangle_count())]
