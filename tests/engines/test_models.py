"""Awkward models land where Scarp's own glb has them, and so do the changes that come back."""

import json
import math
import sys
import unittest
from array import array
from dataclasses import replace
from typing import Optional

import mesa
from editor_test import ENGINE, METRE, SEND, EditorTest, distance_between, in_engine
from editors import State, Step, scarp
from models import Node, Point, lump, read_glb, write_glb

WITHIN = 0.02  # Metres.


def remade(node: Node, x: Point, y: Point, z: Point) -> Node:
    """With its axes taken to these."""
    return replace(node, vertices=[
        [a * one + b * two + c * three for one, two, three in zip(x, y, z)]
        for a, b, c in node.vertices])


def sized(node: Node, times: float) -> Node:
    return remade(node, (times, 0, 0), (0, times, 0), (0, 0, times))


TURNED = (0, math.sin(0.3), 0, math.cos(0.3))
SCARPS_MODELS = {
    "pack": [lump("pack_a", 1), lump("pack_b", 2, translation=(9, 0, 0)),
             lump("pack_c", 3, translation=(18, 1, 4), rotation=TURNED, scale=(1.2, 1.2, 1.2))],
    "offset": [lump("offset", 4, translation=(10, 0, 0))],
    "levels": [lump("levels_LOD0", 5), sized(lump("levels_LOD1", 5), 0.9), lump("UCX_levels", 0)],
    **{name: [lump(name, seed)] for name, seed in (
        ("plain", 6), ("scaled", 7), ("stretched", 8), ("centimetres", 9), ("tipped", 10),
        ("even", 0))},
}
# Where the engine's copy is another. The tipped one is what Unreal makes of an OBJ.
ENGINES_MODELS = {
    "centimetres": [sized(lump("centimetres", 9), 100)],
    "tipped": [remade(lump("tipped", 10), (0.01, 0, 0), (0, 0, -0.01), (0, 0.01, 0))],
    "even": [sized(lump("even", 0), 2)],
}
PREFAB_SCALES = {"scaled": (2, 2, 2), "stretched": (1, 1.5, 0.7)}


class ModelsTest(EditorTest):
    def setUp(self) -> None:
        self.work = self.editor.project / ".work"  # Which Godot does not import.
        for name, nodes in SCARPS_MODELS.items():
            write_glb(self.work / f"rocks/{name}.glb", nodes)
        (self.work / "mesa.r32").write_bytes(array("f", (
            mesa.height_at(x, z) for z in range(mesa.SIDE) for x in range(mesa.SIDE))).tobytes())
        self.project = self.work / "mesa.scarp"
        scarp("bake", self.work / "mesa.r32", "--cell-size", "1", "--rocks", self.work / "rocks",
              "--rock-size", "5", "--save-project", self.project)

    def model(self, name: str, nodes: list[Node], scale: Optional[Point] = None) -> Step:
        write_glb(self.work / f"engine/{name}.glb", nodes)
        return self.editor.model(self.work / f"engine/{name}.glb", scale)

    def start(self) -> None:
        self.editor.play(*(self.model(name, ENGINES_MODELS.get(name, nodes),
                                      PREFAB_SCALES.get(name))
                           for name, nodes in SCARPS_MODELS.items()))

    def bake(self, *options: str, name: str = "rocks.json") -> Step:
        scarp("bake", self.project, "--engine", ENGINE, *options, "-o", self.work / name)
        return {"do": "import", "path": str(self.work / name.replace("{cell}", "index"))}

    def scarps_rocks(self) -> list[list[Point]]:
        scarp("bake", self.project, "--engine", "none", "-o", self.work / "rocks.glb")
        return [[in_engine(point, mesa.SIDE - 1) for point in node.placed()]
                for node in read_glb(self.work / "rocks.glb")]

    def assert_same_rocks(self, state: State, expected: list[list[Point]]) -> None:
        def corners_of(points: list[Point]) -> Point:
            return [end(axis) for end in (min, max) for axis in zip(*points)]

        self.assertEqual(len(state.rocks), len(expected), state.message)
        left = [(corners_of(points), points) for points in expected]
        worst = 0.0
        for rock in state.rocks:
            corners = corners_of(rock.points)
            nearest = min(left, key=lambda one: math.dist(one[0], corners))
            left.remove(nearest)
            worst = max(worst, distance_between(rock.points, nearest[1]))
            self.assertLess(worst, WITHIN, rock.name)
        print(f"{len(expected)} rocks, within {1000 * worst:.2f} mm", end=" ", file=sys.stderr)

    def test_every_vertex_lands_where_scarps_glb_has_it(self) -> None:
        self.start()
        rocks = self.bake()
        root = json.loads((self.work / "rocks.json").read_bytes())
        self.assertEqual(len({rock["prefab"] for rock in root["rocks"]}), len(SCARPS_MODELS) + 2)
        state, expected = self.editor.do(rocks), self.scarps_rocks()
        self.assert_same_rocks(state, expected)
        for words in ("centimetres: corrected its size (times 0.01).", "scaled: corrected its",
                      "tipped: corrected its axes, size (times 100).", "stretched: corrected its",
                      "even: corrected its size (times 0.5)."):
            self.assertIn(words, state.message)
        self.assertNotIn("plain:", state.message)
        again = self.editor.do(rocks)
        self.assertEqual(again.question, "")
        self.assert_same_rocks(again, expected)
        self.assertIn("0 moved, 0 deleted", self.editor.do(SEND).message)

    @unittest.skipUnless(ENGINE == "godot", "only Godot has a choice")
    def test_multimeshes_take_the_place_of_rocks_that_need_not_collide(self) -> None:
        self.start()
        rocks = self.bake("--streaming-cells", "32", "--rule", "*/face.collision=true")
        expected = self.scarps_rocks()
        for is_multimesh in False, True, True, False:
            state = self.editor.do({**rocks, "multimesh": is_multimesh})
            self.assert_same_rocks(state, expected)
            self.assertEqual(len({rock.name for rock in state.rocks}) < len(expected), is_multimesh)
            self.assertEqual({rock.collision for rock in state.rocks}, {False, True})

    def test_a_mesh_that_cannot_be_matched_is_refused_by_name(self) -> None:
        rock = lump("plain", 6)
        self.bake()
        root = json.loads((self.work / "rocks.json").read_bytes())
        (prefab,) = (one for one in root["prefabs"] if one["name"] == "plain")
        rough = replace(rock, vertices=[[along * (0.93 if index % 2 else 1) for along in vertex]
                                        for index, vertex in enumerate(rock.vertices)])
        for name, node, count, words in (
                ("other", lump("", 11), 0, "has another shape"),
                ("mirrored", remade(rock, (-1, 0, 0), (0, 1, 0), (0, 0, 1)), 0,
                 "is its mirror image"),
                ("rough", rough, 1, "differs a little")):
            rocks = self.importing(json.dumps({**root, "prefabs": [{**prefab, "name": name}],
                                               "rocks": [{**root["rocks"][0], "prefab": 0}]}))
            _, state = self.editor.play(self.model(name, [replace(node, name=name)]), rocks)
            self.assertRegex(state.message, f"{name}: .*{words}")
            self.assertEqual(len(state.rocks), count)

    def test_a_rock_that_the_user_has_dressed_is_still_recognised(self) -> None:
        self.bake()
        root = json.loads((self.work / "rocks.json").read_bytes())
        (prefab,) = (one for one in root["prefabs"] if one["name"] == "plain")
        rocks = self.importing(json.dumps({**root, "prefabs": [{**prefab, "name": "mossy"}],
                                           "rocks": [{**root["rocks"][0], "prefab": 0}]}))
        moss = lump("moss", 12, translation=(0, 3, 0), is_child=True)
        step = self.model("mossy", [lump("mossy", 6), moss])
        if ENGINE == "unreal":  # Which makes a mesh of each object.
            step["meshes"]["mossy"] = step["meshes"]["mossy_mossy"]
        _, state = self.editor.play(step, rocks)
        self.assertEqual(len(state.rocks), 1, state.message)
        self.assertNotIn("mossy:", state.message)

    def test_changes_go_to_scarp_and_come_back_without_a_warning(self) -> None:
        for name, cells in ("rocks.json", "0"), ("rocks_{cell}.json", "32"):
            self.setUp()
            self.start()
            rocks = self.bake("--streaming-cells", cells, name=name)
            state = self.editor.do(rocks)
            one_of_each = {rock.asset: index for index, rock in enumerate(state.rocks)}
            unmoved = [rock.points for rock in state.rocks]
            for index in one_of_each.values():
                state = self.editor.do({"do": "move", "rock": index, "turn": 0.5, "grow": 1.25,
                                        "by": [METRE * along for along in (20, 1.5, 2)]})
            for _ in range(2):
                state = self.editor.do({"do": "remove", "rock": next(
                    index for index, rock in enumerate(state.rocks) if rock.points in unmoved)})
            changed = self.editor.do({"do": "reopen"})
            self.assertIn(f"{len(one_of_each)} moved, 2 deleted", self.editor.do(SEND).message)
            for _ in range(2):  # Taking them in twice is harmless.
                scarp("bake", self.project, "--save-project", self.project,
                      "--changes", rocks["path"].replace(".json", ".scarpchanges"))
            state = self.editor.do(self.bake("--streaming-cells", cells, name=name))
            self.assertEqual(state.question, "")
            self.assert_same_rocks(state, [rock.points for rock in changed.rocks])
            self.assert_same_rocks(state, self.scarps_rocks())
            self.assertIn("0 moved, 0 deleted", self.editor.do(SEND).message)
