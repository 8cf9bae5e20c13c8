"""An index of cells: only the cells whose hash has changed are read and touched."""

import json
from pathlib import Path
from typing import Any

from editor_test import ENGINE, SEND, UNDO, EditorTest, rock
from editors import Step

SAMPLES = Path(__file__).parent.parent / "samples"
MOVE = {"do": "move", "by": [500, 0, 0], "turn": 0, "grow": 1}


class CellsTest(EditorTest):
    def index(self, cells: dict[int, list[tuple[int, float]]], **more: Any) -> Step:
        """Writes the files. Each cell has rocks of an id and an x."""
        listed = []
        for x, rocks in cells.items():
            file = self.file(*(rock(key, 0, at, cell=[x, 0]) for key, at in rocks),
                             name=f"cells/rocks_cell_{x}_0.json")
            Path(file["path"]).write_text(file["text"])
            listed.append({"cell": [x, 0], "file": Path(file["path"]).name, "hash": str(rocks)})
        return self.importing(json.dumps({
            "format": "scarp-cell-index", "version": 1, "frame": {"engine": ENGINE},
            "cells": listed, **more}), "cells/rocks_index.json")

    def test_only_changed_cells_are_touched_and_those_that_are_gone_are_removed(self) -> None:
        first = self.index({0: [(1, 10)], 1: [(2, 20), (3, 30)], 2: [(4, 40)]})
        _, before = self.editor.play(first, MOVE)
        second = self.index({0: [(1, 10)], 1: [(2, 21)], 3: [(3, 31)]})
        (self.editor.project / "cells/rocks_cell_0_0.json").write_text("It need not be read.")
        after = self.editor.do(second)
        self.assertEqual(after.outline(), [
            ("ledge", "cell_0_0", 510), ("ledge", "cell_1_0", 21), ("ledge", "cell_3_0", 31)])
        self.assertEqual((after.cells, after.question), (["cell_0_0", "cell_1_0", "cell_3_0"], ""))
        self.assertIn("Unchanged cells: 1.", after.message)
        self.assertIn("1 moved, 0 deleted", self.editor.do(SEND).message)
        self.assertTrue((self.editor.project / "cells/rocks_index.scarpchanges").exists())
        self.assertEqual(len(before.rocks), 4)

    def test_the_released_index_is_read(self) -> None:
        sample = json.loads((SAMPLES / "cell_index_v1.json").read_text())
        for number, listed in enumerate(sample["cells"], 1):
            file = self.file(rock(number, cell=listed["cell"]), name=f"cells/{listed['file']}")
            Path(file["path"]).write_text(file["text"])
        sample["frame"] = {"engine": ENGINE}
        (state,) = self.editor.play(self.importing(json.dumps(sample), "cells/rocks_index.json"))
        self.assertEqual(state.cells, ["cell_0_0", "cell_0_1", "cell_1_0", "cell_1_1"])

    def test_an_import_that_was_undone_is_made_again(self) -> None:
        self.editor.play(self.index({0: [(1, 10)]}))
        second = self.index({0: [(1, 11)]})
        self.assertEqual([self.editor.do(step).outline()[0][2] for step in (second, UNDO, second)],
                         [11, 10, 11])

    def test_new_rules_reach_every_cell(self) -> None:
        self.editor.play(self.index({0: [(1, 10)]}))
        state = self.editor.do(self.index({0: [(1, 10)]}, rules=[{"cull_distance": 700}]))
        self.assertEqual([round(one.cull_distance) for one in state.rocks], [700])

    def test_a_broken_set_is_refused_whole(self) -> None:
        (before,) = self.editor.play(self.index({0: [(1, 10)]}))
        twice = self.editor.do(self.index({0: [(1, 11)], 1: [(1, 20)]}))
        index = self.index({0: [(1, 11)], 1: [(2, 20)]})
        elsewhere = self.editor.do({**index, "text": index["text"].replace("rocks_", "../rocks_")})
        (self.editor.project / "cells/rocks_cell_1_0.json").unlink()
        missing = self.editor.do(index)
        for state, words in ((twice, "damaged"), (elsewhere, "damaged"),
                             (missing, "1_0.json is missing")):
            self.assertIn(words, state.message)
            self.assertEqual(state.outline(), before.outline())
