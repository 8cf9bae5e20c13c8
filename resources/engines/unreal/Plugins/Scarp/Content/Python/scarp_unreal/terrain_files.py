"""The files beside a landscape's heights: its paint layers and its obstacles."""

import struct
import zlib
from pathlib import Path

import unreal

from .meshes import triangles_of, vertices_of

UNFINISHED = ".part"


def grey_png(pixels: bytes, columns: int) -> bytes:
    """Unreal's own export of a render target has four channels."""
    def chunk(kind: bytes, data: bytes) -> bytes:
        check = zlib.crc32(kind + data)
        return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", check)

    rows = [b"\0" + pixels[start:start + columns] for start in range(0, len(pixels), columns)]
    return b"".join([b"\x89PNG\r\n\x1a\n",
                     chunk(b"IHDR", struct.pack(">IIBBBBB", columns, len(rows), 8, 0, 0, 0, 0)),
                     chunk(b"IDAT", zlib.compress(b"".join(rows))), chunk(b"IEND", b"")])


def obj_of(actor: unreal.Actor) -> bytes:
    """Its static meshes in world coordinates. Empty if it has none."""
    lines: list[str] = []
    first = 1
    for component in actor.get_components_by_class(unreal.StaticMeshComponent):
        if component.static_mesh is None:
            continue
        vertices = vertices_of(component.static_mesh)
        triangles = triangles_of(component.static_mesh)
        for transform in transforms_of(component):
            world = (transform.transform_location(unreal.Vector(*vertex)) for vertex in vertices)
            lines += (f"v {at.x:.2f} {at.y:.2f} {at.z:.2f}\n" for at in world)
            lines += (f"f {first + a} {first + b} {first + c}\n" for a, b, c in triangles)
            first += len(vertices)
    return "".join(lines).encode()


def transforms_of(component: unreal.StaticMeshComponent) -> list[unreal.Transform]:
    if not isinstance(component, unreal.InstancedStaticMeshComponent):
        return [component.get_world_transform()]
    found = (component.get_instance_transform(index, True)
             for index in range(component.get_instance_count()))
    return [transform for transform in found if transform is not None]


def write_files(folder: Path, files: dict[str, bytes]) -> None:
    """In their order. No file is replaced until all are written."""
    folder.mkdir(parents=True, exist_ok=True)
    try:
        for name, data in files.items():
            (folder / (name + UNFINISHED)).write_bytes(data)
        for name in files:
            (folder / (name + UNFINISHED)).replace(folder / name)
    finally:
        for name in files:
            (folder / (name + UNFINISHED)).unlink(missing_ok=True)
