"""What every engine's importer promises. SCARP_ENGINE names the engine."""

import json
import os
import tempfile
import unittest
from pathlib import Path
from typing import Any, Optional

from editors import EDITORS, Editor, Point, Step

ENGINE = os.environ["SCARP_ENGINE"]
UNDO, REDO, MARK, COPY = ({"do": what} for what in ("undo", "redo", "mark", "copy"))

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


class EditorTest(unittest.TestCase):
    editor: Editor

    @classmethod
    def setUpClass(cls) -> None:
        folder = tempfile.TemporaryDirectory(prefix="scarp project ")
        cls.addClassCleanup(folder.cleanup)
        cls.editor = EDITORS[ENGINE](Path(folder.name).resolve())

    def importing(self, text: str, name: str = "rocks 岩.json") -> Step:
        (self.editor.project / name).parent.mkdir(exist_ok=True)
        return {"do": "import", "path": str(self.editor.project / name), "text": text}

    def assert_near(self, found: Point, expected: Point, within: float) -> None:
        for one, other in zip(found, expected, strict=True):
            self.assertAlmostEqual(one, other, delta=within, msg=f"{found} is not {expected}")


class RocksTest(EditorTest):
    def file(self, *placed: dict[str, Any], name: str = "rocks 岩.json", **changes: Any) -> Step:
        prefabs = [{"name": one, "mesh": "", "asset": self.editor.path_of(one)}
                   for one in ("ledge", "crag", "lost")]
        return self.importing(json.dumps({
            "format": "scarp-placements", "version": 1, "frame": {"engine": ENGINE},
            "added_later": [1], "prefabs": prefabs, "rocks": placed, **changes}), name)

    def test_the_worked_example_lands_with_or_without_a_root_that_corrects_axes(self) -> None:
        (state,) = self.editor.play(self.file(rock(1, 0), rock(2, 1)))
        self.assertEqual(sorted(one.asset for one in state.rocks), ["crag", "ledge"])
        for one in state.rocks:
            self.assert_near(one.place(VERTEX), LANDING, 0.002)

    def test_importing_again_updates_by_id_and_each_import_is_one_undo_step(self) -> None:
        first = self.file(rock(1, 0, 10), rock(2, 1, 20), rock(3, 1, 30))
        second = self.file(rock(1, 0, 11), rock(3, 0, 30), rock(4, 1, 40))
        before, _, after, undone, empty = self.editor.play(first, MARK, second, UNDO, UNDO)
        self.assertEqual(before.outline(), [("crag", "", 20), ("crag", "", 30), ("ledge", "", 10)])
        self.assertEqual(after.outline(), [("crag", "", 40), ("ledge", "", 11), ("ledge", "", 30)])
        self.assertIn(11, [round(one.points[0][0]) for one in after.rocks if one.marked])
        self.assertEqual(undone.outline(), before.outline())
        self.assertEqual(empty.rocks, [])

    def test_nothing_is_doubled_even_after_an_undo(self) -> None:
        first, second = self.file(rock(1, 0, 10), rock(2, 1, 20)), self.file(rock(3, 0, 30))
        once, twice, _, _, again = self.editor.play(first, first, second, UNDO, first)
        self.assertEqual(len(once.rocks), 2)
        self.assertEqual([twice.outline(), again.outline()], [once.outline()] * 2)

    @unittest.skipIf(ENGINE in ("unity", "unreal"), "the stand-in has no redo")
    def test_redo_brings_an_import_back(self) -> None:
        first = self.file(rock(1, 0, 10, cell=[0, 0]), rock(2, 1, 20, cell=[1, 0]))
        second = self.file(rock(1, 1, 10, cell=[0, 0]), rock(2, 1, 21, cell=[2, 0]))
        states = self.editor.play(first, second, UNDO, UNDO, REDO, REDO)
        self.assertEqual([(one.outline(), one.cells) for one in states[4:]],
                         [(one.outline(), one.cells) for one in states[:2]])

    def test_cells_become_groups_that_follow_their_rocks(self) -> None:
        first = self.file(rock(1, 0, 10, cell=[0, 0]), rock(2, 0, 20, cell=[3, -2]))
        second = self.file(rock(1, 0, 10, cell=[0, 0]), rock(2, 0, 25, cell=[-1, 4]))
        third = self.file(rock(2, 0, 20))
        before, after, undone, plain = self.editor.play(first, second, UNDO, third)
        self.assertEqual(before.outline(), [("ledge", "cell_0_0", 10), ("ledge", "cell_3_n2", 20)])
        self.assertEqual(after.outline(), [("ledge", "cell_0_0", 10), ("ledge", "cell_n1_4", 25)])
        self.assertEqual(after.cells, ["cell_0_0", "cell_n1_4"])
        self.assertEqual((undone.outline(), undone.cells), (before.outline(), before.cells))
        self.assertEqual((plain.outline(), plain.cells), ([("ledge", "", 20)], []))

    def test_the_users_copy_of_a_rock_stays(self) -> None:
        first = self.file(rock(1, 0, 10, cell=[0, 0]))
        second = self.file(rock(2, 1, 20, cell=[0, 0]))
        *_, state = self.editor.play(first, COPY, second, second)
        self.assertEqual([asset for asset, _, _ in state.outline()], ["crag", "ledge"])

    def test_another_files_rocks_stay_though_ids_and_names_are_the_same(self) -> None:
        *_, both, one = self.editor.play(
            self.file(rock(1, 0, 10), name="east/rocks.json"),
            self.file(rock(1, 0, 20), name="west/rocks.json"), self.file(name="east/rocks.json"))
        self.assertEqual(both.outline(), [("ledge", "", 10), ("ledge", "", 20)])
        self.assertEqual(one.outline(), [("ledge", "", 20)])

    def test_a_file_that_has_moved_keeps_its_rocks(self) -> None:
        first = self.file(rock(1, 0, 10), name="old/moved.json")
        *_, state = self.editor.play(first, {"do": "delete", "path": first["path"]},
                                     self.file(rock(1, 0, 11), name="new/moved.json"))
        self.assertEqual(state.outline(), [("ledge", "", 11)])

    def test_a_prefab_without_a_path_is_found_by_its_name(self) -> None:
        (state,) = self.editor.play(self.file(rock(1), prefabs=[{"name": "ledge", "asset": ""}]))
        self.assert_near(state.rocks[0].place(VERTEX), LANDING, 0.002)

    def test_a_refusal_says_why_and_changes_nothing(self) -> None:
        refusals = [
            (self.file(rock(1), rock(2, 2)), "lost: "),
            (self.file(rock(1), prefabs=[{"name": "nameless", "asset": ""}]), "nameless: "),
            (self.file(rock(1), frame={"engine": "none"}), 'exported for "none". Export it again'),
            (self.file(rock(1), version=2), "newer Scarp"),
            (self.file(rock(1), format="scarp-preset"), "not a Scarp placement file"),
            (self.importing('{"format": "scarp-placements", "rocks": ['), "not a Scarp placement"),
            (self.importing("[1]"), "not a Scarp placement file"),
            (self.file(rock(1, 3)), "damaged"),
            (self.file(rock(1, -1)), "damaged"),
            (self.file(rock(1), rock(1)), "damaged"),
            (self.file(rock(1, position=[1, 2])), "damaged"),
        ]
        if ENGINE == "unreal":
            refusals += [(self.file(rock(1, rotation=[0, 0, 0, w])), "damaged")
                         for w in (0, 1.01, float("nan"))]
        _, *states = self.editor.play(self.file(rock(7, 1, 70)), *(step for step, _ in refusals))
        for state, (_, words) in zip(states, refusals, strict=True):
            self.assertIn(words, state.message)
            self.assertNotIn("Traceback", state.message)
            self.assertEqual(state.outline(), [("crag", "", 70)])

    @unittest.skipUnless(ENGINE == "unreal", "the others can place rocks during play")
    def test_an_import_during_play_is_refused(self) -> None:
        _, state = self.editor.play({"do": "play"}, self.file(rock(1)))
        self.assertEqual((state.message, state.rocks), ("Stop playing the level first.", []))

    @unittest.skipUnless(ENGINE == "unity", "only Unity packs objects where they stand")
    def test_rocks_inside_the_users_prefab_are_refused(self) -> None:
        for first in rock(1, 0, 10), rock(1, 0, 10, cell=[0, 0]):
            before, _, after = self.editor.play(self.file(first), {"do": "pack"},
                                                self.file(rock(2, 1, 20)))
            self.assertIn("Unpack", after.message)
            self.assertEqual(after.outline(), before.outline())
