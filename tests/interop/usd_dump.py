"""Run with OpenUSD's Python: write the rocks of SCENE, as OpenUSD places them, to OUT as JSON."""

import json
import sys
from pathlib import Path
from typing import Any

from pxr import Gf, Usd, UsdGeom, UsdShade

NOW = Usd.TimeCode.Default()


def rows_of(matrix: Gf.Matrix4d) -> list[list[float]]:
    return [list(row) for row in matrix.GetTranspose()][:3]


def mesh_under(owner: Usd.Prim) -> dict[str, Any]:
    prim = owner.GetChild("mesh")
    mesh = UsdGeom.Mesh(prim)
    material, _ = UsdShade.MaterialBindingAPI(prim).ComputeBoundMaterial()
    return {
        "vertices": [list(point) for point in mesh.GetPointsAttr().Get()],
        "triangles": mesh.GetFaceCount(),
        "has_uvs": UsdGeom.PrimvarsAPI(prim).HasPrimvar("st"),
        "has_material": bool(material and material.ComputeSurfaceSource()[0]),
    }


def main(scene: str, out: str) -> None:
    stage = Usd.Stage.Open(scene)
    assert UsdGeom.GetStageUpAxis(stage) == "Y" and UsdGeom.GetStageMetersPerUnit(stage) == 1
    names: list[str] = []
    meshes, rocks = [], []
    for prim in stage.Traverse():
        if not prim.IsA(UsdGeom.PointInstancer):
            continue
        instancer = UsdGeom.PointInstancer(prim)
        mesh_of = []
        for prototype in map(stage.GetPrimAtPath, instancer.GetPrototypesRel().GetTargets()):
            name = prototype.GetAttribute("scarp:name").Get()
            if name not in names:
                names.append(name)
                meshes.append(mesh_under(prototype))
            mesh_of.append(names.index(name))
        world = instancer.ComputeLocalToWorldTransform(NOW)
        for number, index, matrix in zip(instancer.GetIdsAttr().Get(),
                                         instancer.GetProtoIndicesAttr().Get(),
                                         instancer.ComputeInstanceTransformsAtTime(NOW, NOW)):
            rocks.append([f"{number % 2**64:016x}", mesh_of[index], rows_of(matrix * world),
                          prim.GetName()])
    if terrain := stage.GetPrimAtPath("/Rocks/terrain"):
        world = UsdGeom.Xform(terrain).ComputeLocalToWorldTransform(NOW)
        rocks.append(["terrain", len(meshes), rows_of(world), ""])
        meshes.append(mesh_under(terrain))
    pictures = {prim.GetAttribute("inputs:file").Get().resolvedPath
                for prim in stage.Traverse() if prim.HasAttribute("inputs:file")} - {""}
    found = {"meshes": meshes, "rocks": rocks, "pictures": len(pictures), "names": names}
    Path(out).write_text(json.dumps(found), encoding="utf-8")


main(*sys.argv[1:])
