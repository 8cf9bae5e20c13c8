"""The calibration files, and a terrain's round trip, each land the rock on both summits."""

import json
import math
import struct
import unittest
from array import array
from pathlib import Path
from typing import Any

from editors import Point, Rock, scarp
from test_rocks import ENGINE, EditorTest

METRE = 100 if ENGINE == "unreal" else 1


def imported(x: float, y: float, z: float) -> Point:
    """Where the engine's importer puts a vertex of a mesh file."""
    return {"unity": (-x, y, z), "unreal": (100 * x, 100 * z, 100 * y), "godot": (x, y, z),
            "blender": (x, -z, y)}[ENGINE]


def vertices_of(glb: Path) -> list[Point]:
    """Of its one mesh, as the engine has them."""
    data = glb.read_bytes()
    (length,) = struct.unpack_from("<I", data, 12)
    root = json.loads(data[20:20 + length])
    (mesh,) = root["meshes"]
    positions = root["accessors"][mesh["primitives"][0]["attributes"]["POSITION"]]
    view = root["bufferViews"][positions["bufferView"]]
    start = 28 + length + view.get("byteOffset", 0) + positions.get("byteOffset", 0)
    return [imported(*struct.unpack_from("<3f", data, start + index * view.get("byteStride", 12)))
            for index in range(positions["count"])]


class CalibrationTest(EditorTest):
    def setUp(self) -> None:
        for engine in {ENGINE, "godot"}:
            scarp("calibrate", self.editor.project, "--engine", engine)
        self.kit = self.editor.project / f"scarp_calibration_{ENGINE}"
        self.mesh = vertices_of(self.kit.parent / "scarp_calibration_godot/calibration_rock.glb")

    def raw_terrain(self, position: Point) -> dict[str, Any]:
        """Imported as the README says."""
        (file,) = self.kit.glob("calibration_terrain.r*")
        raw = array("H", file.read_bytes()).tolist()
        return {"side": round(len(raw) ** 0.5), "raw": raw, "position": position,
                "size": (128, 32, 128), "scale": (100, 100, 100)}

    def ground_of(self, terrain: dict[str, Any]) -> list[Point]:
        x, y, z = terrain["position"]
        side = terrain["side"]
        samples = [(*divmod(index, side), raw) for index, raw in enumerate(terrain["raw"])]
        if ENGINE == "unity":
            return [(x + column, y + raw / 65536 * 32, z + row) for row, column, raw in samples]
        return [(x + 100 * column, y + 100 * row, z + (raw - 32768) * 100 / 128)
                for row, column, raw in samples]

    def assert_on_summits(self, rock: Rock, ground: list[Point]) -> None:
        up = 1 if ENGINE in ("unity", "godot") else 2
        plain = min(point[up] for point in ground)
        high = max(ground, key=lambda point: point[up])
        low = max((point for point in ground if point[0] > high[0] + 12 * METRE),
                  key=lambda point: point[up])
        self.assert_near([(high[up] - plain) / METRE, (low[up] - plain) / METRE], [24, 13], 0.01)
        corners = [rock.place(vertex) for vertex in self.mesh]
        for summit in high, low:
            nearest = min(corners, key=lambda corner: math.dist(corner, summit))
            self.assert_near(nearest, summit, 0.005 * METRE)

    def test_the_calibration_rock_touches_both_summits(self) -> None:
        (state,) = self.editor.play(self.importing((self.kit / "calibration.json").read_text()))
        meshed = self.kit / "calibration_terrain.glb"
        self.assert_on_summits(state.rocks[0], vertices_of(meshed) if meshed.exists()
                               else self.ground_of(self.raw_terrain((0, 0, 0))))

    @unittest.skipUnless(ENGINE in ("unity", "unreal"), "its script exports no terrain")
    def test_rocks_land_on_an_exported_terrain_wherever_it_stands(self) -> None:
        project, placements = self.editor.project / "a.scarp", self.editor.project / "a.json"
        described = self.editor.project / "Scarp/Level_Land_scape.scarpterrain"
        described.parent.mkdir(exist_ok=True)
        scarp("bake", "calibration", "--save-project", project)
        settings = json.loads(project.read_bytes())
        settings["terrain"]["file"] = str(described)
        project.write_text(json.dumps(settings))
        for position in (-500, 12.5, 250), (3000, -40, -7000):
            terrain = self.raw_terrain(position)
            export = {"do": "export", "path": str(described), "terrain": terrain}
            self.assertIn(f"Open {described} in Scarp.", self.editor.play(export)[0].message)
            heights = self.editor.project / "heights.r32"
            read = json.loads(scarp("terrain", described, "-o", heights))
            self.assertEqual((read["holes"], read["warnings"]), (int(ENGINE == "unity"), []))
            self.assert_near([read["min_height"], read["max_height"]], [2, 26], 0.001)
            under_tip = array("f", heights.read_bytes())[76 * terrain["side"] + 44]
            self.assertAlmostEqual(under_tip, 26, delta=0.001)

            scarp("bake", project, "--engine", ENGINE, "-o", placements)
            (state,) = self.editor.play(self.importing(placements.read_text()))
            self.assert_on_summits(state.rocks[0], self.ground_of(terrain))

    @unittest.skipUnless(ENGINE == "unreal", "only Unreal draws its heights")
    def test_heights_that_were_not_drawn_yet_are_refused(self) -> None:
        terrain = self.raw_terrain((0, 0, 0))
        for blank in 0, 0x8000:
            drawn = {**terrain, "drawn": [blank] * len(terrain["raw"])}
            (state,) = self.editor.play({"do": "export", "terrain": drawn})
            self.assertIn("compiling shaders", state.message)
