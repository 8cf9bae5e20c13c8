"""What every engine's importer promises."""

import unittest

from editor_test import COPY, ENGINE, LANDING, MARK, REDO, SEND, UNDO, VERTEX, EditorTest, rock


class RocksTest(EditorTest):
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

    def test_rocks_are_grouped_by_layer_and_named_after_their_prefab(self) -> None:
        first = self.file(rock(1, 0, 10, layer="cliffs", cell=[0, 0]),
                          rock(2, 1, 20, layer="scree", cell=[0, 0]))
        before, after = self.editor.play(first, self.file(rock(2, 1, 20, layer="cliffs")))
        self.assertEqual(sorted((one.asset, one.layer) for one in before.rocks),
                         [("crag", "scree"), ("ledge", "cliffs")])
        self.assertEqual(before.cells, ["cell_0_0"])
        for one in before.rocks:
            self.assertIn(one.asset + "_", one.name)
        self.assertEqual([(one.cell, one.layer) for one in after.rocks], [("", "cliffs")])

    def test_the_last_rule_that_matches_sets_collision_and_cull_distance(self) -> None:
        rocks = [rock(1, 0, 10, layer="cliffs", role="face"),
                 rock(2, 0, 20, layer="scree", role="face"),
                 rock(3, 1, 30, layer="scree", role="rubble"),
                 rock(4, 0, 40, layer="cliffs", role="rubble")]
        rules = [{"collision": True}, {"role": "rubble", "cull_distance": 8000},
                 {"layer": "scree", "collision": False}, {"layer": "cliffs", "cull_distance": 0},
                 {"layer": "cliffs", "role": "face", "cull_distance": 9000}]
        plain, ruled, again = self.editor.play(
            self.file(*rocks), self.file(*rocks, rules=rules), self.file(*rocks))
        self.assertEqual(
            [(one.collision, round(one.cull_distance))
             for one in sorted(ruled.rocks, key=lambda one: one.points[0][0])],
            [(True, 9000), (False, 0), (False, 8000), (True, 0)])
        self.assertEqual(ruled.outline(), plain.outline())
        self.assertEqual([(one.collision, one.cull_distance) for one in again.rocks],
                         [(one.collision, 0) for one in plain.rocks])

    def test_a_cancelled_import_leaves_the_scene_as_it_was(self) -> None:
        second = self.file(rock(1, 0, 11), rock(3, 1, 30, cell=[1, 0]), rock(4, 1, 40))
        empty, before, after, done = self.editor.play(
            {**second, "cancel": True}, self.file(rock(1, 0, 10), rock(2, 1, 20)),
            {**second, "cancel": True}, second)
        self.assertEqual((empty.rocks, empty.cells), ([], []))
        self.assertIn("Cancelled", after.message)
        self.assertEqual((after.outline(), after.cells), (before.outline(), []))
        self.assertEqual([x for _, _, x in done.outline()], [40, 30, 11])

    def test_a_scene_that_the_released_script_made_is_updated(self) -> None:
        if not self.editor.has_released:
            self.skipTest("git does not have the released scripts")
        first = self.file(rock(1, 0, 10, cell=[0, 0]), rock(2, 1, 20, cell=[0, 0]),
                          rock(3, 1, 30, cell=[1, 0]))
        second = self.file(rock(1, 0, 11, cell=[0, 0], layer="cliffs"),
                           rock(2, 1, 21, cell=[0, 0], layer="cliffs"))
        before, _, sent, after = self.editor.play({**first, "released": True}, MARK, SEND, second)
        self.assertEqual(len(before.rocks), 3)
        self.assertIn("Import it again first", sent.message)
        self.assertEqual(after.outline(), [("crag", "cell_0_0", 21), ("ledge", "cell_0_0", 11)])
        self.assertEqual((after.cells, {one.layer for one in after.rocks}),
                         (["cell_0_0"], {"cliffs"}))
        self.assertEqual([one.asset for one in after.rocks if one.marked], ["ledge"])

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
            (self.file(rock(1), prefabs=[{"name": "ledge", "asset": "", "shape": [[0, 0, 0]],
                                          "bounds": {"min": [0]}}]), "damaged"),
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
