"""Check that other programs read the exports STEM.* as the rocks of REFERENCE.

usage: check.py TOOLS REFERENCE STEM [--locators] [--terrain-mesh]

REFERENCE.json and .glb are of the same bake with no engine and no options; REFERENCE.r32 has the
heights, if there is a terrain mesh to check. The options are those that STEM was baked with.
"""

import json
import sys
from pathlib import Path

import numpy as np
import readers
import tables
from readers import Array, Json, Rock, Scene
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


def land_as_in_unity(scene: Scene, reference: Json, mirrored_axis: int) -> None:
    """Mirrors a scene along that axis as Unity does, then takes it back to Scarp's frame."""
    terrain = reference["terrain"]
    mirror = np.diag([-1 if axis == mirrored_axis else 1 for axis in range(3)])
    for rock in scene.rocks:
        rock.matrix = np.diag([1, 1, -1]) @ mirror @ rock.matrix
        rock.matrix[2, 3] += (terrain["rows"] - 1) * terrain["cell_size"]


def terrain_distance(reference: Path, terrain: Json, node: Rock, found: Scene) -> float:
    """How far the terrain mesh lies from the heights, at worst."""
    heights = np.fromfile(reference.with_suffix(".r32"), "<f4").reshape(terrain["rows"], -1)
    vertices = placed(found.meshes[node.mesh].vertices, node.matrix) - terrain["origin"]
    columns, rows = np.rint(vertices[:, [0, 2]] / terrain["cell_size"]).astype(int).T
    wanted = np.c_[columns * terrain["cell_size"], heights[rows, columns],
                   rows * terrain["cell_size"]]
    return float(np.linalg.norm(vertices - wanted, axis=1).max())


def locator_distance(reference: Json, found: Scene) -> float:
    """Of a point and three others 1 m from it, at worst."""
    rock_of = {rock.name: rock for rock in found.rocks}
    corners = np.r_[np.eye(3), np.zeros((1, 3))]
    distances = [0.0 if len(rock_of) == len(reference["rocks"]) and not found.meshes else np.inf]
    for rock in reference["rocks"]:
        actual = rock_of[f"{reference['prefabs'][rock['prefab']]['name']}_{rock['id']}"].matrix
        wanted = readers.matrix_of(rock["position"], rock["rotation"], rock["scale"])
        distances.append(np.abs(placed(corners, actual) - placed(corners, wanted)).max())
    return max(distances)


def has_cells_of(exported: Json, found: Scene) -> bool:
    group_of = {rock.name[-16:]: rock.group for rock in found.rocks}
    return all(group_of[rock["id"]] == "cell_{}_{}".format(*rock["cell"]).replace("-", "n")
               for rock in exported["rocks"] if "cell" in rock)


def scene_passes(label: str, found: Scene, reference: Path, exported: Json,
                 options: list[str]) -> bool:
    truth = load(reference)
    summary = f"{len(found.rocks)} nodes, {len(found.meshes)} meshes, {found.pictures} pictures"
    distances = []
    if "--terrain-mesh" in options:
        (node,) = (rock for rock in found.rocks if rock.name == "terrain")
        distances.append(terrain_distance(reference, truth["terrain"], node, found))
        found.rocks.remove(node)
        del found.meshes[node.mesh]
        for rock in found.rocks:
            rock.mesh -= rock.mesh > node.mesh
    faults = []
    if "--locators" in options:
        distances.append(locator_distance(truth, found))
    else:
        original = readers.read_glb(reference.with_suffix(".glb"))
        faults = faults_of(truth["rocks"], original, found)
        distances.append(np.inf if faults else worst_distance(truth["rocks"], original, found))
    if not faults and not has_cells_of(exported, found):
        faults.append("a rock is not in its streaming cell")
    print(f"  {label}: {summary}, worst vertex {1000 * max(distances):.2f} mm off")
    for fault in faults:
        print(f"    FAULT: {fault}")
    return not faults and max(distances) <= TOLERANCE_METRES


def load(stem: Path) -> Json:
    placements: Json = json.loads(stem.with_suffix(".json").read_text(encoding="utf-8"))
    return placements


def main(tools: Path, reference: Path, stem: Path, options: list[str]) -> int:
    exported = load(stem)
    fbx, glb = stem.with_suffix(".fbx"), stem.with_suffix(".glb")
    node_modules = tools / "node_modules"
    print(f"{stem.name}: {len(exported['rocks'])} rocks", *options)
    usd, usd_names = readers.read_with_openusd(stem.with_suffix(".usda"), tools / "usd" / "bin")
    used_names = {exported["prefabs"][rock["prefab"]]["name"] for rock in exported["rocks"]}
    results = {
        "the glb is valid": validator_passes(glb, node_modules),
        "the CSV agrees with the JSON": tables.agrees(stem.with_suffix(".csv"), exported),
        "USD keeps the prefabs' names": set(usd_names) == used_names,
    }
    for label, found in {
        "glb, Blender": readers.read_with_blender(glb),
        "FBX, Blender": readers.read_with_blender(fbx),
        "FBX, Autodesk SDK": readers.read_with_autodesk(fbx, node_modules),
        "USD, OpenUSD": usd,
    }.items():
        if exported["frame"]["engine"] == "unity":
            land_as_in_unity(found, load(reference), 2 if found is usd else 0)
        taken = [option for option in options if found is not usd or option != "--locators"]
        results[label] = scene_passes(label, found, reference, exported, taken)
    failed = [label for label, passed in results.items() if not passed]
    print(f"  FAILED: {'; '.join(failed)}" if failed else "  passed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]), Path(sys.argv[2]), Path(sys.argv[3]), sys.argv[4:]))
