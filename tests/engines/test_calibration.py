"""The calibration files, and a terrain's round trip, each land the rock on both summits."""

import json
import math
import unittest
from array import array
from typing import Any

from editor_test import ENGINE, METRE, UP, EditorTest, in_engine
from editors import Rock, scarp
from models import Point, read_glb


class CalibrationTest(EditorTest):
    def setUp(self) -> None:
        for engine in {ENGINE, "godot"}:
            scarp("calibrate", self.editor.project, "--engine", engine)
        self.kit = self.editor.project / f"scarp_calibration_{ENGINE}"
        model = self.kit.parent / "scarp_calibration_godot/calibration_rock.glb"
        self.model = self.editor.model(model)
        if ENGINE == "godot":  # A second copy of the model would hide it from a search by name.
            (self.kit / ".gdignore").touch()

    def raw_terrain(self, position: Point, padded: bool = False) -> dict[str, Any]:
        """Imported as the README says if `padded`. Else Unreal's is cut to a size that it keeps."""
        (file,) = self.kit.glob("calibration_terrain.r*")
        stored = array("H", file.read_bytes())
        side, rim = (129, 0) if ENGINE != "unreal" else (190, 30) if padded else (127, 0)
        sources = [min(max(index - rim, 0), 128) for index in range(side)]
        raw = [stored[row * 129 + column] for row in sources for column in sources]
        return {"side": side, "raw": raw, "position": position,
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
        plain = min(point[UP] for point in ground)
        high = max(ground, key=lambda point: point[UP])
        low = max((point for point in ground if point[0] > high[0] + 12 * METRE),
                  key=lambda point: point[UP])
        self.assert_near([(high[UP] - plain) / METRE, (low[UP] - plain) / METRE], [24, 13], 0.01)
        for summit in high, low:
            nearest = min(rock.points, key=lambda corner: math.dist(corner, summit))
            self.assert_near(nearest, summit, 0.005 * METRE)

    def test_the_calibration_rock_touches_both_summits(self) -> None:
        placements = (self.kit / "calibration.json").read_text()
        _, state = self.editor.play(self.model, self.importing(placements))
        self.assertEqual(len(state.rocks), 1, state.message)
        self.assertIn("calibration_rock: corrected its pivot (by 10.00 m).", state.message)
        meshed = self.kit / "calibration_terrain.glb"
        self.assert_on_summits(state.rocks[0], (
            list(map(in_engine, read_glb(meshed)[0].placed())) if meshed.exists()
            else self.ground_of(self.raw_terrain((0, 0, 0), padded=True))))

    @unittest.skipUnless(ENGINE in ("unity", "unreal"), "its terrain is no heightmap")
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
            export = {"do": "export", "path": str(described), "terrains": [terrain], "meshes": []}
            self.assertIn(f"Open {described} in Scarp.", self.editor.play(export)[0].message)
            heights = self.editor.project / "heights.r32"
            read = json.loads(scarp("terrain", described, "-o", heights))
            self.assertEqual((read["holes"], read["warnings"]), (int(ENGINE == "unity"), []))
            self.assert_near([read["min_height"], read["max_height"]], [2, 26], 0.001)
            under_tip = array("f", heights.read_bytes())[76 * terrain["side"] + 44]
            self.assertAlmostEqual(under_tip, 26, delta=0.001)

            scarp("bake", project, "--engine", ENGINE, "-o", placements)
            _, state = self.editor.play(self.model, self.importing(placements.read_text()))
            self.assert_on_summits(state.rocks[0], self.ground_of(terrain))

    @unittest.skipUnless(ENGINE == "unreal", "only Unreal draws its heights")
    def test_heights_that_were_not_drawn_yet_are_refused(self) -> None:
        terrain = self.raw_terrain((0, 0, 0))
        side, raw = terrain["side"], terrain["raw"]
        # In the last, only one of the four components is wrong.
        for drawn in [0] * len(raw), [0x8000] * len(raw), [
                0x8000 if max(divmod(index, side)) < side // 2 else stored
                for index, stored in enumerate(raw)]:
            (state,) = self.editor.play(
                {"do": "export", "terrains": [{**terrain, "drawn": drawn}], "meshes": []})
            self.assertIn("compiling shaders", state.message)
        self.assertIn("do not match 1 of", state.message)
