#!/usr/bin/python3
"""Time whole bakes of generated terrain, by turns with OpenCV's mask and cut; prints a table."""

import argparse
import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import numpy as np
from opencv_cut import mask_and_cut

RUNS = 3
STEPS = [6.0, 4.0, 2.0, 1.0]
HEIGHT = 64  # Metres.


def row_for(cli: Path, size: int, folder: Path) -> str:
    heightmap, rocks, memory = folder / "map.r16", folder / "rocks.json", folder / "memory"
    generator = Path(__file__).with_name("make_terraces.py")
    subprocess.run([sys.executable, str(generator), str(size), str(heightmap)], check=True)
    heights = np.fromfile(heightmap, "<u2").reshape(size, size) * np.float32(HEIGHT / 65535)
    bake = [
        *("/usr/bin/time", "--format=%M", f"--output={memory}"),
        *(str(cli), "bake", str(heightmap), f"--height-range=0:{HEIGHT}", "--rock-size=6"),
        *("--set=cut.steps=" + ",".join(map(str, STEPS)), "-o", str(rocks)),
    ]
    ours, theirs = [], []
    for _ in range(RUNS):
        rocks.unlink(missing_ok=True)
        start = time.perf_counter()
        subprocess.run(bake, check=True, capture_output=True)
        between = time.perf_counter()
        mask_and_cut(heights, 40, STEPS)
        ours.append(between - start)
        theirs.append(time.perf_counter() - between)
    count = len(json.loads(rocks.read_text())["rocks"])
    return (
        f"| {size}² | {count:,} | {median(ours):.2f} s | {median(theirs):.2f} s"
        f" | {median(ours) / median(theirs):.1f} | {int(memory.read_text()) / 1024:,.0f} MB |"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", type=Path, help="scarp-cli")
    parser.add_argument("sizes", type=int, nargs="*", default=[513, 1025, 2049, 4097])
    options = parser.parse_args()
    print("| Map | Rocks | Bake | OpenCV | Ratio | Peak memory |")
    print("| --- | --- | --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as folder:
        for size in options.sizes:
            print(row_for(options.cli, size, Path(folder)), flush=True)


if __name__ == "__main__":
    main()
