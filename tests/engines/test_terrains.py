"""Scarp dresses an exported terrain where it stands, with no number retyped."""

import json
import math
import statistics
import unittest
from typing import Any

import mesa
from editor_test import ENGINE, METRE, UP, EditorTest
from editors import Step, scarp
from models import Node, Point

CORNER = (-192, -64, 0 if ENGINE == "godot" else 7)  # Along the two level axes, and up.
REACH = 12  # Metres from the cliff to its farthest rock.
BOX_FACES = [(0, 1, 3), (0, 3, 2), (4, 6, 7), (4, 7, 5), (0, 4, 5), (0, 5, 1),
             (2, 3, 7), (2, 7, 6), (0, 2, 6), (0, 6, 4), (1, 5, 7), (1, 7, 3)]


def axes_of(across: float, along: float, up: float) -> Point:
    return [METRE * part for part in ((across, up, along) if UP == 1 else (across, along, up))]


def heightmap(left: int, near: int, side: int) -> dict[str, Any]:
    """Its far half is painted."""
    samples = [(left + x, near + y) for y in range(side) for x in range(side)]
    heights = [mesa.height_at(*sample) for sample in samples]
    return {"side": side, "heights": heights, "size": (side - 1, 32, side - 1), "scale": (100,) * 3,
            "position": axes_of(CORNER[0] + left, CORNER[1] + near, CORNER[2]),
            "raw": [round(height * 2048 if UP == 1 else 32768 + height * 128)
                    for height in heights],
            "layers": {"Wet/moss": [255 * (y > mesa.MIDDLE[1]) for _, y in samples]}}


def ground_mesh() -> Node:
    side = mesa.SIDE
    starts = [y * side + x for y in range(side - 1) for x in range(side - 1)]
    return Node("ground",
                [axes_of(x, y, mesa.height_at(x, y)) for y in range(side) for x in range(side)],
                [(at + 1, at + side, at + step) for at in starts for step in (0, side + 1)],
                axes_of(*CORNER))


def obstacle() -> Node:
    """Around the cliff's corner of least coordinates."""
    corners = [axes_of(x, y, up) for x in (0, mesa.MIDDLE[0]) for y in (30, mesa.MIDDLE[1])
               for up in (-10, 40)]
    return Node("tower", corners, list(BOX_FACES), axes_of(*CORNER))


class TerrainsTest(EditorTest):
    def setUp(self) -> None:
        self.described = self.editor.project / "Scarp/Level_Land_scape.scarpterrain"
        self.described.parent.mkdir(exist_ok=True)

    def export(self, terrains: list[dict[str, Any]], *meshes: Node, **more: Any) -> str:
        step: Step = {"do": "export", "path": str(self.described), "terrains": terrains,
                      "meshes": list(map(vars, meshes)), **more}
        return self.editor.play(step)[0].message

    def export_whole(self, *obstacles: Node, **more: Any) -> str:
        if ENGINE in ("unity", "unreal"):
            return self.export([heightmap(0, 0, mesa.SIDE)], *obstacles, **more)
        return self.export([], ground_mesh(), *obstacles, **more)

    def dressed_quarters(self, *options: str) -> set[tuple[bool, bool]]:
        """Of the cliff. Every rock must stand at it, and the rubble on the ground."""
        placements = self.described.with_name("rocks.json")
        scarp("bake", self.described, "--engine", ENGINE, "--rock-size", "4", *options,
              "-o", placements)
        quarters, above_ground = set(), []
        for rock in json.loads(placements.read_bytes())["rocks"]:
            x, y, up = (rock["position"][axis] / METRE - start
                        for axis, start in zip((0, 3 - UP, UP), CORNER))
            self.assertAlmostEqual(math.dist((x, y), mesa.MIDDLE), mesa.RADIUS, delta=REACH)
            if rock["role"] == "rubble":
                above_ground.append(up - mesa.height_at(x, y))
            if min(abs(x - mesa.MIDDLE[0]), abs(y - mesa.MIDDLE[1])) > 4:
                quarters.add((x > mesa.MIDDLE[0], y > mesa.MIDDLE[1]))
        self.assertAlmostEqual(statistics.median(above_ground), 0, delta=0.5)
        return quarters

    def test_rocks_stand_at_the_cliff_and_keep_out_of_obstacles(self) -> None:
        self.assertIn(f"Open {self.described} in Scarp.", self.export_whole())
        self.assertEqual(len(self.dressed_quarters()), 4)
        self.assertIn("Obstacles: 1.", self.export_whole(obstacle()))
        self.assertEqual(self.dressed_quarters(), {(False, True), (True, False), (True, True)})

    @unittest.skipUnless(ENGINE in ("unity", "unreal"), "it has no painted layers")
    def test_a_painted_layer_is_a_mask(self) -> None:
        self.assertIn("Level_Land_scape_Wet_moss", self.export_whole())
        self.assertEqual(json.loads(self.described.read_bytes())["version"], 1)
        mask = self.described.with_name("Level_Land_scape_Wet_moss.png")
        self.assertEqual(self.dressed_quarters("--exclude", str(mask)),
                         {(False, False), (True, False)})

    @unittest.skipUnless(ENGINE in ("unity", "godot"), "its terrain has no tiles")
    def test_tiles_make_one_terrain_and_one_that_is_removed_stays_away(self) -> None:
        tiles = [heightmap(left, near, 64 + (ENGINE == "unity")) for near in (64, 0)
                 for left in (0, 64)]
        for count in 4, 3:
            self.assertIn("in Scarp", self.export(tiles[:count]))
            self.assertEqual(len(list(self.described.parent.glob("*_x*_y*.r32"))), count)
            self.assertEqual(len(self.dressed_quarters()), 4)
            read = json.loads(scarp("terrain", self.described))
            self.assertEqual(read["holes"] // 60 ** 2, 4 - count)
            self.assertGreater(read["holes"], 0)
        if ENGINE == "unity":
            mask = self.described.with_name("Level_Land_scape_Wet_moss_x{x}_y{y}.png")
            self.assertEqual(self.dressed_quarters("--exclude", str(mask)),
                             {(False, False), (True, False)})

    @unittest.skipUnless(ENGINE == "unity", "the others' tiles are always alike")
    def test_unlike_neighbours_are_refused(self) -> None:
        other = {**heightmap(64, 0, 33), "size": (64, 32, 64)}
        self.assertIn("another size or heightmap resolution",
                      self.export([heightmap(0, 0, 65), other]))

    @unittest.skipIf(ENGINE == "blender", "its export cannot be cancelled")
    def test_a_cancelled_export_replaces_no_file(self) -> None:
        self.export_whole()
        before = {path: path.read_bytes() for path in self.described.parent.iterdir()}
        self.assertIn("Cancelled", self.export_whole(obstacle(), cancel=True))
        self.assertEqual({path: path.read_bytes() for path in self.described.parent.iterdir()},
                         before)

    def test_an_export_with_nothing_selected_is_refused(self) -> None:
        self.assertRegex(self.export([]), "(?i)select ")
