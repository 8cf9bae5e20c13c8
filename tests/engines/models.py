"""Makes up rocks, and writes and reads them as glb."""

import json
import math
import random
import struct
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Iterator, Sequence

Point = Sequence[float]
FLOAT, UNSIGNED_INT = 5126, 5125


@dataclass
class Node:
    name: str
    vertices: list[Point]
    faces: list[Sequence[int]] = field(default_factory=list)
    translation: Point = (0, 0, 0)
    rotation: Point = (0, 0, 0, 1)
    scale: Point = (1, 1, 1)
    is_child: bool = False  # Of the first node.

    def placed(self) -> list[Point]:
        turned = (rotated(self.rotation,
                          [times * along for times, along in zip(self.scale, vertex)])
                  for vertex in self.vertices)
        return [[at + by for at, by in zip(point, self.translation)] for point in turned]


def cross(one: Point, other: Point) -> Point:
    return [one[a] * other[b] - one[b] * other[a] for a, b in ((1, 2), (2, 0), (0, 1))]


def rotated(rotation: Point, point: Point) -> Point:
    twice = [2 * part for part in cross(rotation, point)]
    return [at + rotation[3] * one + other
            for at, one, other in zip(point, twice, cross(rotation, twice))]


def lump(name: str, seed: int, **more: Any) -> Node:
    """A closed rock with no symmetry, some 4 m across. Seed 0 gives one with every symmetry."""
    chance, sides = random.Random(seed), 6 if seed else 4
    rings = [(math.cos(math.tau * step / sides), level, math.sin(math.tau * step / sides))
             for level in (-0.6, 0.6) for step in range(sides)]
    vertices: list[Point] = [
        [size * along + (chance.uniform(-0.5, 0.5) if seed else 0)
         for size, along in zip((2.5, 2, 1.5), point)] for point in [*rings, (0, -1, 0), (0, 1, 0)]]
    faces: list[Sequence[int]] = []
    for this in range(sides):
        after = (this + 1) % sides
        faces += [(this, this + sides, after), (after, this + sides, after + sides),
                  (2 * sides, this, after), (2 * sides + 1, after + sides, this + sides)]
    return Node(name, vertices, faces, **more)


def write_glb(path: Path, nodes: list[Node]) -> None:
    tops, children = ([index for index, node in enumerate(nodes) if node.is_child == is_child]
                      for is_child in (False, True))
    root: dict[str, Any] = {
        "asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": tops}],
        "nodes": [], "meshes": [], "accessors": [], "bufferViews": []}
    data = bytearray()

    def add(code: str, numbers: list[float], **accessor: Any) -> int:
        root["accessors"].append({"bufferView": len(root["bufferViews"]), **accessor})
        root["bufferViews"].append(
            {"buffer": 0, "byteOffset": len(data), "byteLength": 4 * len(numbers)})
        data.extend(struct.pack(f"<{len(numbers)}{code}", *numbers))
        return len(root["accessors"]) - 1

    for index, node in enumerate(nodes):
        axes = list(zip(*node.vertices))
        positions = add("f", [number for vertex in node.vertices for number in vertex],
                        componentType=FLOAT, type="VEC3", count=len(node.vertices),
                        min=list(map(min, axes)), max=list(map(max, axes)))
        corners = add("I", [corner for face in node.faces for corner in face],
                      componentType=UNSIGNED_INT, type="SCALAR", count=3 * len(node.faces))
        root["meshes"].append({"name": node.name, "primitives": [
            {"attributes": {"POSITION": positions}, "indices": corners}]})
        root["nodes"].append({"name": node.name, "mesh": index, "translation": node.translation,
                              "rotation": node.rotation, "scale": node.scale})
    if children:
        root["nodes"][0]["children"] = children
    text = json.dumps({**root, "buffers": [{"byteLength": len(data)}]}).encode()
    text += b" " * (-len(text) % 4)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(struct.pack("<4sIII4s", b"glTF", 2, 28 + len(text) + len(data), len(text),
                                 b"JSON")
                     + text + struct.pack("<I4s", len(data), b"BIN") + data)


def read_glb(path: Path) -> list[Node]:
    """Those with a mesh, without their faces. Groups may only be moved, as Scarp's are."""
    data = path.read_bytes()
    (length,) = struct.unpack_from("<I", data, 12)
    root = json.loads(data[20:20 + length])

    def vertices_of(mesh: dict[str, Any]) -> list[Point]:
        positions = root["accessors"][mesh["primitives"][0]["attributes"]["POSITION"]]
        view = root["bufferViews"][positions["bufferView"]]
        start = 28 + length + view.get("byteOffset", 0) + positions.get("byteOffset", 0)
        return [struct.unpack_from("<3f", data, start + index * view.get("byteStride", 12))
                for index in range(positions["count"])]

    def nodes_under(indices: list[int], offset: Point, is_child: bool) -> Iterator[Node]:
        for node in (root["nodes"][index] for index in indices):
            assert "matrix" not in node
            at = [one + other for one, other in zip(offset, node.get("translation", (0, 0, 0)))]
            if "mesh" in node:
                yield Node(node["name"], meshes[node["mesh"]], [], at,
                           node.get("rotation", (0, 0, 0, 1)), node.get("scale", (1, 1, 1)),
                           is_child)
            yield from nodes_under(node.get("children", []), at, "mesh" in node)

    meshes = [vertices_of(mesh) for mesh in root["meshes"]]
    return list(nodes_under(root["scenes"][0]["nodes"], (0, 0, 0), False))
