#!/usr/bin/env python3
"""Check that every folder includes only itself and the folders listed before it."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# A new folder needs a place here. docs/architecture.md says what each holds.
ORDER = """
core/base core/simd core/geometry core/params core/terrain
core/model core/model/library core/model/markup core/model/edits core/model/layers
core/learning core/pipeline core/sites
core/placement core/placement/matching core/placement/seating core/placement/rubble
core/placement/edging core/placement/edits
core/stages core/level core/analysis core/builtin core/project
core/io/files core/io/json core/io/meshes core/io/terrain core/io/library core/io/project
core/io/export core/io/world core/io/engines
render/gl render/view render/streaming
render/passes/light render/passes/overlay render/passes/rocks render/passes/terrain render
ui/base ui/jobs ui/thumbnails ui/document ui/widgets ui/viewport
ui/dialogs/import ui/dialogs/export ui/dialogs/budget ui/dialogs/contact_sheet ui/forms
ui/tools/editing ui/tools/painting ui/tools/locking
ui/panels ui/panels/layers ui/panels/library ui
app/cli app
""".split()


def faults_of(source: Path) -> list[str]:
    folder = source.parent.as_posix()
    if folder not in ORDER:
        return [f"{source}: its folder has no place in .ci/layers.py"]
    allowed = ORDER[: ORDER.index(folder) + 1]
    includes = re.findall(r'^#include "(.+)"', (ROOT / source).read_text("utf-8"), re.MULTILINE)
    return [
        f"{source}: {folder} may not include {header}"
        for header in includes
        if Path(header).parent.as_posix() not in allowed
    ]


def main() -> int:
    faults = [
        fault
        for layer in ("core", "render", "ui", "app")
        for source in sorted((ROOT / layer).rglob("*"))
        if source.suffix in (".h", ".cpp")
        for fault in faults_of(source.relative_to(ROOT))
    ]
    print("\n".join(faults) or "layers: clean")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
