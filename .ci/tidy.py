#!/usr/bin/env python3
"""Run clang-tidy on every source of the build, or on those under the given folders.

Nearly all of clang-tidy's time goes into the headers of Eigen and Qt, so the sources of one folder
are checked as one file. Names private to a source must therefore be unique within its folder.
"""

import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
LAYERS = "|".join(["app", "core", "render", "ui", "tests"])


@dataclass
class Batch:
    flags: list[str]
    sources: list[Path] = field(default_factory=list)


def portable_flags(command: str) -> list[str]:
    """The flags that decide what the code means, without GCC's precompiled header."""
    pattern = r"(?:^| )(-isystem \S+|-[ID]\S+|-std=\S+|-fPIC)"
    return shlex.split(" ".join(re.findall(pattern, command)))


def batches(folders: list[Path]) -> dict[str, Batch]:
    found: dict[str, Batch] = {}
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        source = Path(entry["file"]).resolve()
        if source.is_relative_to(BUILD) or not any(map(source.is_relative_to, folders)):
            continue
        target = re.findall(r"(\w+)\.dir/", entry["command"])[-1]
        name = "-".join([target, *source.parent.relative_to(ROOT).parts])
        found.setdefault(name, Batch(portable_flags(entry["command"]))).sources.append(source)
    return found


def passes(name: str, batch: Batch) -> bool:
    # The analyser follows included sources only from a file with this in its name.
    unit = BUILD / "tidy" / f"UnifiedSource-{name}.cpp"
    unit.parent.mkdir(exist_ok=True)
    unit.write_text(
        "".join(
            f'#include "{source}" // NOLINT(bugprone-suspicious-include)\n'
            for source in sorted(batch.sources)
        )
    )
    ours = f"--header-filter=^{re.escape(str(ROOT))}/({LAYERS})/"
    command = ["clang-tidy", "--quiet", ours, str(unit), "--", *batch.flags]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    verdict = "clean" if result.returncode == 0 else f"FAILED\n{result.stdout}{result.stderr}"
    print(f"clang-tidy {name}: {verdict}", flush=True)
    return result.returncode == 0


def main() -> int:
    work = batches([Path(folder).resolve() for folder in sys.argv[1:]] or [ROOT])
    if not work:
        print("The build has no sources there.", file=sys.stderr)
        return 1
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return 0 if all(list(pool.map(passes, work.keys(), work.values()))) else 1


if __name__ == "__main__":
    sys.exit(main())
