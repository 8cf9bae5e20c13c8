#!/usr/bin/env python3
"""Run clang-tidy on every source of the build, or on those under the given folders.

Nearly all of clang-tidy's time goes into the headers of Eigen and Qt, so the sources of one target
are checked as one file. core/io, with its own libraries, is a file of its own. Version 22 keeps
its checks out of those headers, and so takes half the time of version 14. It uses the build that
.ci/run makes.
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
BUILD = ROOT / "build" / "ci"
LAYERS = ["core", "render", "ui", "app", "tests"]

# In its deep mode the analyser spends minutes following calls into Eigen and Qt.
SHALLOW = ["-Xclang", "-analyzer-config", "-Xclang", "mode=shallow"]

# Highway would have a source read again for each instruction set.
ONE_TARGET = "-DHWY_COMPILE_ONLY_STATIC"

# Small targets are checked with another that reads the same headers, and has no second main().
COMPANIONS = {
    "scarp": "scarp_ui",
    "scarp-cli": "scarp_core",
    "scarp_fuzz_entry": "scarp_core-io",
    "scarp_fuzz_targets": "scarp_core-io",
    "scarp_gimbal_scene": "scarp_core-io",
    "scarp_test_support": "test_core",
    "test_render": "scarp_render",
}


@dataclass
class Batch:
    flags: dict[str, None] = field(default_factory=dict)  # A set that keeps its order.
    sources: list[Path] = field(default_factory=list)


def portable_flags(command: str) -> list[str]:
    """The flags that decide what the code means, without GCC's precompiled header."""
    pattern = r"(?:^| )(-isystem \S+|-[ID]\S+|-std=\S+|-fPIC)"
    return shlex.split(" ".join(re.findall(pattern, command)).replace("-isystem ", "-isystem"))


def sources_in(compiled: Path) -> list[Path]:
    """Our own sources behind one compiler call: CMake's batches include several."""
    if compiled.parent.name == "Unity":
        return [Path(path) for path in re.findall(r'#include "(.+)"', compiled.read_text())]
    return [compiled]


def batches(folders: list[Path]) -> dict[str, Batch]:
    found: dict[str, Batch] = {}
    for entry in json.loads((BUILD / "compile_commands.json").read_text()):
        target = re.findall(r"([\w-]+)\.dir/", entry["command"])[-1]
        for source in [path.resolve() for path in sources_in(Path(entry["file"]))]:
            if not source.is_relative_to(BUILD) and any(map(source.is_relative_to, folders)):
                name = target + ("-io" if source.is_relative_to(ROOT / "core" / "io") else "")
                batch = found.setdefault(COMPANIONS.get(name, name), Batch())
                batch.flags.update(dict.fromkeys(portable_flags(entry["command"])))
                batch.sources.append(source)
    return dict(sorted(found.items(), key=lambda item: -len(item[1].sources)))


def unchecked(work: dict[str, Batch]) -> set[Path]:
    ours = {source for layer in LAYERS for source in (ROOT / layer).rglob("*.cpp")}
    return ours - {source for batch in work.values() for source in batch.sources}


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
    ours = f"--header-filter=^{re.escape(str(ROOT))}/({'|'.join(LAYERS)})/"
    flags = [*batch.flags, *SHALLOW, ONE_TARGET]
    command = ["clang-tidy-22", "--quiet", ours, str(unit), "--", *flags]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    verdict = "clean" if result.returncode == 0 else f"FAILED\n{result.stdout}{result.stderr}"
    print(f"clang-tidy {name}: {verdict}", flush=True)
    return result.returncode == 0


def main() -> int:
    work = batches([Path(folder).resolve() for folder in sys.argv[1:]] or [ROOT])
    if not work:
        print("The build has no sources there.", file=sys.stderr)
        return 1
    if not sys.argv[1:] and (missed := unchecked(work)):
        print("The build leaves out:", *sorted(missed), sep="\n  ", file=sys.stderr)
        return 1
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return 0 if all(list(pool.map(passes, work.keys(), work.values()))) else 1


if __name__ == "__main__":
    sys.exit(main())
