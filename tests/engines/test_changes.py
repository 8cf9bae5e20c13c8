"""What the user moves or deletes is sent to Scarp, and no import undoes it unasked."""

import json
from pathlib import Path

from editor_test import POSITION, ROTATION, SCALE, SEND, EditorTest, rock

MOVE = {"do": "move", "by": [5, 0, 0], "turn": 0, "grow": 1}
REMOVE = {"do": "remove", "rock": 1}


class ChangesTest(EditorTest):
    def test_the_file_lists_the_moved_and_the_deleted(self) -> None:
        first = self.file(rock(1, 1, 10), rock(2, 1, 200), rock(3, 1, 300))
        *_, state = self.editor.play(first, MOVE, REMOVE, SEND)
        path = Path(first["path"]).with_suffix(".scarpchanges")
        self.assertIn(str(path), state.message)
        changes = json.loads(path.read_bytes())
        (moved,), (deleted,) = changes["rocks"], changes["deleted"]
        self.assertEqual((changes["format"], changes["prefabs"], moved["id"], deleted["id"]),
                         ("scarp-changes", [{"name": "crag"}], rock(1)["id"], rock(2)["id"]))
        self.assert_near(moved["position"], (15, *POSITION[1:]), 0.001)
        self.assert_near(moved["scale"], SCALE, 0.001)
        self.assertAlmostEqual(abs(sum(a * b for a, b in zip(moved["rotation"], ROTATION))), 1, 4)
        self.assert_near(deleted["position"], (200, *POSITION[1:]), 0.001)

    def test_an_import_asks_before_it_undoes_them(self) -> None:
        first = self.file(rock(1, 0, 10), rock(2, 0, 200), rock(3, 0, 300))
        before, _, changed, declined, accepted, sent = self.editor.play(
            first, MOVE, REMOVE, first, {**first, "answer": True}, SEND)
        self.assertEqual(before.question, "")
        self.assertIn("undo your changes to 2 of", declined.question)
        self.assertEqual(declined.outline(), changed.outline())
        self.assertEqual(accepted.outline(), before.outline())
        self.assertIn("0 moved, 0 deleted", sent.message)

    def test_it_asks_only_about_those_that_the_file_lacks(self) -> None:
        first = self.file(rock(1, 0, 10), rock(2, 0, 200), rock(3, 0, 300))
        *_, half, whole = self.editor.play(first, MOVE, REMOVE, self.file(rock(3, 0, 300)),
                                           self.file(rock(1, 0, 15), rock(3, 0, 301)))
        self.assertIn("undo your changes to 1 of", half.question)
        self.assertEqual((whole.question, [x for _, _, x in whole.outline()]), ("", [15, 301]))

    def test_a_script_imports_without_a_question(self) -> None:
        first = self.file(rock(1, 0, 10))
        before, _, after = self.editor.play(first, MOVE, {**first, "scripted": True})
        self.assertIn("1 rocks", after.message)
        self.assertEqual((after.question, after.outline()), ("", before.outline()))

    def test_a_refusal_says_why(self) -> None:
        empty, *_, mirrored = self.editor.play(SEND, self.file(rock(1)), {**MOVE, "grow": -1}, SEND)
        self.assertIn("no rocks from Scarp", empty.message)
        self.assertIn("mirrored", mirrored.message)
