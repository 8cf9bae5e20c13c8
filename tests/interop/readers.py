"""A scene of rocks as each of several programs reads it: right-handed, Y up, in metres."""

import json
import platform
import struct
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.spatial.transform import Rotation

Array = NDArray[np.float64]
Json = dict[str, Any]


@dataclass
class Mesh:
    vertices: Array
    triangles: int
    has_uvs: bool
    has_material: bool


@dataclass
class Rock:
    name: str
    mesh: int  # -1 for a locator.
    matrix: Array  # Three rows of four.
    group: str


@dataclass
class Scene:
    meshes: list[Mesh]
    rocks: list[Rock]
    pictures: int


def run(*command: str | Path) -> str:
    result = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    if result.returncode != 0:
        raise SystemExit(f"{command[0]} failed:\n{result.stdout}{result.stderr}")
    return result.stdout


def matrix_of(position: list[float], rotation: list[float], scale: list[float]) -> Array:
    matrix = np.eye(4)
    matrix[:3, :3] = Rotation.from_quat(rotation).as_matrix() * scale
    matrix[:3, 3] = position
    return matrix


def read_glb(file: Path) -> Scene:
    data = file.read_bytes()
    (length,) = struct.unpack_from("<I", data, 12)
    gltf = json.loads(data[20:20 + length])
    binary = data[28 + length:]

    def mesh_of(description: Json) -> Mesh:
        (part,) = description["primitives"]
        positions = gltf["accessors"][part["attributes"]["POSITION"]]
        start = gltf["bufferViews"][positions["bufferView"]].get("byteOffset", 0)
        start += positions.get("byteOffset", 0)
        vertices = np.frombuffer(binary, "<f4", 3 * positions["count"], start).reshape(-1, 3)
        triangles = gltf["accessors"][part["indices"]]["count"] // 3
        has_uvs = "TEXCOORD_0" in part["attributes"]
        return Mesh(vertices.astype(np.float64), triangles, has_uvs, "material" in part)

    def rocks_under(indices: list[int], parent: Array, group: str = "") -> list[Rock]:
        rocks = []
        for node in (gltf["nodes"][index] for index in indices):
            matrix = parent @ matrix_of(
                node.get("translation", [0, 0, 0]),
                node.get("rotation", [0, 0, 0, 1]),
                node.get("scale", [1, 1, 1]),
            )
            if "children" in node:
                rocks += rocks_under(node["children"], matrix, node["name"])
            elif node["name"] != "RootNode":  # FBX2glTF's, in an empty scene.
                rocks.append(Rock(node["name"], node.get("mesh", -1), matrix[:3], group))
        return rocks

    return Scene(
        [mesh_of(description) for description in gltf.get("meshes", [])],
        rocks_under(gltf["scenes"][0].get("nodes", []), np.eye(4)),
        sum("bufferView" in image for image in gltf.get("images", [])),
    )


def read_with_autodesk(file: Path, node_modules: Path) -> Scene:
    converted = file.with_name(f"{file.stem}_converted.glb")
    program = node_modules / "fbx2gltf" / "bin" / platform.system() / "FBX2glTF"
    run(program, "--binary", "--keep-attribute", "position", "--keep-attribute", "uv0",
        "--input", file, "--output", converted)
    scene = read_glb(converted)
    # From a file in metres it scales every node by 100 and every mesh by 1/100.
    for locator in (rock for rock in scene.rocks if rock.mesh < 0):
        locator.matrix[:, :3] /= 100
    return scene


def read_dump(dump: Path) -> Scene:
    found = json.loads(dump.read_text(encoding="utf-8"))
    return Scene(
        [Mesh(np.array(mesh.pop("vertices")), **mesh) for mesh in found["meshes"]],
        [Rock(name, mesh, np.array(matrix), group) for name, mesh, matrix, group in found["rocks"]],
        found["pictures"],
    )


def read_with_blender(file: Path) -> Scene:
    dump = file.with_name(f"{file.name}.blender.json")
    script = Path(__file__).with_name("blender_dump.py")
    run("blender", "--background", "--factory-startup", "--python-exit-code", "1",
        "--python", script, "--", file, dump)
    return read_dump(dump)


def read_with_openusd(file: Path, programs: Path) -> tuple[Scene, list[str]]:
    """Also gives the prefabs' names. Fails unless usdchecker passes the file."""
    run(programs / "usdchecker", "--strict", file)
    dump = file.with_name(f"{file.name}.json")
    run(programs / "python", Path(__file__).with_name("usd_dump.py"), file, dump)
    return read_dump(dump), json.loads(dump.read_text(encoding="utf-8"))["names"]
