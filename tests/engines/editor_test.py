"""What the tests share. SCARP_ENGINE names the engine."""

import json
import math
import os
import tempfile
import unittest
from pathlib import Path
from typing import Any, Optional

from editors import EDITORS, Editor, Step
from models import Point

ENGINE = os.environ["SCARP_ENGINE"]
METRE = 100 if ENGINE == "unreal" else 1
UP = 1 if ENGINE in ("unity", "godot") else 2
UNDO, REDO, MARK, COPY, SEND = ({"do": what} for what in ("undo", "redo", "mark", "copy", "send"))

# One rock in each engine's frame: position, rotation and scale; then the engine's copy of the mesh
# vertex (1, 2, 3), and where that must land.
POSITION, ROTATION, SCALE, VERTEX, LANDING = {
    "unity": ((200, 150, 1448), (-0.62, 0.74, -0.14, 0.22), (1.5, 2, 0.5),
              (-1, 2, 3), (197.5264, 152.3352, 1445.012)),
    "unreal": ((20000, 60000, 15000), (-0.14, -0.62, -0.22, 0.74), (1.5, 0.5, 2),
               (100, 300, 200), (19752.64, 60298.8, 15233.52)),
    "godot": ((200, 150, 600), (0.14, 0.22, 0.62, 0.74), (1.5, 2, 0.5),
              (1, 2, 3), (197.5264, 152.3352, 602.988)),
    "blender": ((200, -600, 150), (0.14, -0.62, 0.22, 0.74), (1.5, 0.5, 2),
                (1, -3, 2), (197.5264, -602.988, 152.3352)),
}[ENGINE]


def rock(number: int, prefab: int = 0, x: Optional[float] = None, **more: Any) -> dict[str, Any]:
    position = POSITION if x is None else (x, *POSITION[1:])
    return {"id": f"{number:016x}", "prefab": prefab, "position": position, "rotation": ROTATION,
            "scale": SCALE, **more}


def in_engine(point: Point, depth: float = 0) -> Point:
    """Where the engine has a point of Scarp's world, whose terrain is that deep."""
    x, y, z = point
    return {"unity": (x, y, depth - z), "unreal": (100 * x, 100 * z, 100 * y), "godot": (x, y, z),
            "blender": (x, -z, y)}[ENGINE]


def distance_between(ones: list[Point], others: list[Point]) -> float:
    """In metres: how far any point of either list is from the other list."""
    return max(min(math.dist(point, near) for near in to)
               for of, to in ((ones, others), (others, ones)) for point in of) / METRE


class EditorTest(unittest.TestCase):
    editor: Editor

    @classmethod
    def setUpClass(cls) -> None:
        folder = tempfile.TemporaryDirectory(prefix="scarp project ")
        cls.addClassCleanup(folder.cleanup)
        cls.editor = EDITORS[ENGINE](Path(folder.name).resolve())
        cls.addClassCleanup(cls.editor.close)

    def importing(self, text: str, name: str = "rocks 岩.json") -> Step:
        (self.editor.project / name).parent.mkdir(exist_ok=True)
        return {"do": "import", "path": str(self.editor.project / name), "text": text}

    def assert_near(self, found: Point, expected: Point, within: float) -> None:
        for one, other in zip(found, expected, strict=True):
            self.assertAlmostEqual(one, other, delta=within, msg=f"{found} is not {expected}")

    def file(self, *placed: dict[str, Any], name: str = "rocks 岩.json", **changes: Any) -> Step:
        prefabs = [{"name": one, "mesh": "", "asset": self.editor.path_of(one)}
                   for one in ("ledge", "crag", "lost")]
        return self.importing(json.dumps({
            "format": "scarp-placements", "version": 1, "frame": {"engine": ENGINE},
            "added_later": [1], "prefabs": prefabs, "rocks": placed, **changes}), name)
