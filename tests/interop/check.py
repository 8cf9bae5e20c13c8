"""Check that other programs read STEM.fbx and STEM.glb as STEM.json describes them.

usage: check.py NODE_MODULES STEM
"""

import json
import sys
from pathlib import Path

import numpy as np
import readers
from readers import Array, Json, Scene
from scipy.spatial import cKDTree

TOLERANCE_METRES = 0.01


def placed(vertices: Array, matrix: Array) -> Array:
    world: Array = vertices @ matrix[:3, :3].T + matrix[:3, 3]
    return world


def worst_distance(placements: list[Json], original: Scene, found: Scene) -> float:
    """How far any vertex lies from where the JSON puts it. Readers may reorder and weld them."""
    mesh_of = {rock.name: original.meshes[rock.mesh] for rock in original.rocks}
    rock_of = {rock.name: rock for rock in found.rocks}
    pairing: dict[int, Array] = {}
    worst = 0.0
    for placement in placements:
        rock = rock_of[placement["id"]]
        wanted = readers.matrix_of(placement["position"], placement["rotation"], placement["scale"])
        actual = placed(found.meshes[rock.mesh].vertices, rock.matrix)
        # Paired once per mesh, so that every other rock must agree vertex for vertex.
        if rock.mesh not in pairing:
            vertices = mesh_of[rock.name].vertices
            pairing[rock.mesh] = vertices[cKDTree(placed(vertices, wanted)).query(actual)[1]]
            worst = max(worst, cKDTree(actual).query(placed(vertices, wanted))[0].max())
        errors = np.linalg.norm(actual - placed(pairing[rock.mesh], wanted), axis=1)
        worst = max(worst, errors.max())
    return worst


def faults_of(placements: list[Json], original: Scene, found: Scene) -> list[str]:
    prefab_of = {placement["id"]: placement["prefab"] for placement in placements}
    if sorted(rock.name for rock in found.rocks) != sorted(prefab_of):
        return ["its nodes are not the rocks of the JSON"]
    faults = set()
    pairs = {(prefab_of[rock.name], rock.mesh) for rock in found.rocks}
    if not len(pairs) == len(found.meshes) == len(set(prefab_of.values())):
        faults.add("the meshes are not stored once each")
    mesh_of = {rock.name: original.meshes[rock.mesh] for rock in original.rocks}
    for rock in found.rocks:
        mesh, source = found.meshes[rock.mesh], mesh_of[rock.name]
        if mesh.triangles != source.triangles:
            faults.add(f"a mesh has {mesh.triangles} triangles, not {source.triangles}")
        if not mesh.has_material or (source.has_uvs and not mesh.has_uvs):
            faults.add("a mesh lost its material or its UVs")
    if found.pictures != original.pictures:
        faults.add(f"it has {found.pictures} pictures, not {original.pictures}")
    return sorted(faults)


def validator_passes(glb: Path, node_modules: Path) -> bool:
    script = Path(__file__).with_name("validate_glb.js")
    issues = json.loads(readers.run("env", f"NODE_PATH={node_modules}", "node", script, glb))
    print(f"  glb, Khronos validator: {issues['numErrors']} errors, "
          f"{issues['numWarnings']} warnings")
    serious = [message for message in issues["messages"] if message["severity"] < 2]
    for message in serious[:10]:
        print(f"    FAULT: {message}")
    return not serious


def main(node_modules: Path, stem: Path) -> int:
    placements = json.loads(stem.with_suffix(".json").read_text(encoding="utf-8"))["rocks"]
    fbx, glb = stem.with_suffix(".fbx"), stem.with_suffix(".glb")
    original = readers.read_glb(glb)
    print(f"{stem.name}: {len(placements)} rocks")
    passed = validator_passes(glb, node_modules)
    for label, found in {
        "glb, Blender": readers.read_with_blender(glb),
        "FBX, Blender": readers.read_with_blender(fbx),
        "FBX, Autodesk SDK": readers.read_with_autodesk(fbx, node_modules),
    }.items():
        faults = faults_of(placements, original, found)
        worst = float("nan") if faults else worst_distance(placements, original, found)
        print(f"  {label}: {len(found.rocks)} rocks, {len(found.meshes)} meshes, "
              f"{found.pictures} pictures, worst vertex {1000 * worst:.2f} mm off")
        for fault in faults:
            print(f"    FAULT: {fault}")
        passed = passed and worst <= TOLERANCE_METRES
    print("  passed" if passed else "  FAILED")
    return 0 if passed else 1


if __name__ == "__main__":
    sys.exit(main(*map(Path, sys.argv[1:])))
