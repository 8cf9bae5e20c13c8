#!/usr/bin/python3
"""Time bakes of tiled worlds into a file for each cell: whole, in parts, and with a cache."""

import argparse
import filecmp
import json
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from make_terraces import terraces

TILE = 1024  # Cells.
PARTS = 16
SETTINGS = "--height-range=0:64 --rock-size=6 --set=cut.steps=6,4,2,1 --streaming-cells=256".split()


@dataclass
class Cost:
    seconds: float
    processor_seconds: float
    megabytes: float


def write_tiles(folder: Path, size: int) -> None:
    """One map of 2 x 2 tiles and its mirror images, so that all sizes hold the same ground."""
    heights = np.round(np.clip(terraces(2 * TILE + 1, 1) / 64, 0, 1) * 65535).astype("<u2")
    mirrored = np.pad(heights, (0, 2 * TILE), mode="reflect")
    folder.mkdir(parents=True, exist_ok=True)
    for y, x in np.ndindex(size // TILE, size // TILE):
        top, left = y % 4 * TILE, x % 4 * TILE
        tile = mirrored[top:, left:][:TILE + 1, :TILE + 1]
        tile.tofile(folder / f"map_x{x}_y{y}.r16")


def bake(cli: Path, world: Path, output: str, *options: str) -> Cost:
    (world / output).mkdir(exist_ok=True)
    timed = ["/usr/bin/time", "--format=%e %U %S %M", str(cli), "bake", str(world / "tiles")]
    files = ["-o", str(world / output / "rocks_{cell}.json")]
    run = subprocess.run([*timed, *SETTINGS, *files, *options], check=True, capture_output=True)
    seconds, user, system, kilobytes = map(float, run.stderr.splitlines()[-1].split())
    return Cost(seconds, user + system, kilobytes / 1024)


def time_parts(cli: Path, world: Path, whole: Cost) -> None:
    costs = [bake(cli, world, "parts", f"--part={part + 1}/{PARTS}") for part in range(PARTS)]
    costs.append(bake(cli, world, "parts", f"--finish={PARTS}"))
    names = [file.name for file in (world / "one").iterdir()]
    same = filecmp.cmpfiles(world / "one", world / "parts", names, shallow=False)[0]
    ratio = sum(cost.processor_seconds for cost in costs) / whole.processor_seconds
    print(f"  {PARTS} parts: {ratio:.2f} times the processor time", end="; ")
    print(f"{len(same)} of {len(names)} files are the same")


def time_cache(cli: Path, world: Path) -> None:
    cache = f"--cache={world / 'cache'}"
    bake(cli, world, "one", cache)
    unchanged = bake(cli, world, "one", cache)
    tile = world / "tiles" / "map_x1_y1.r16"
    heights = np.fromfile(tile, "<u2").reshape(TILE + 1, TILE + 1)
    heights[400:600, 400:600] //= 2
    heights.tofile(tile)
    changed = bake(cli, world, "one", cache)
    print(f"  cached: {unchanged.seconds:.1f} s; after one tile changed: {changed.seconds:.1f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cli", type=Path, help="scarp-cli")
    parser.add_argument("folder", type=Path, help="for the files; 32769 needs 3 GB")
    parser.add_argument("sizes", type=int, nargs="*", default=[2049, 8193, 16385, 32769])
    parser.add_argument("--closely", type=int, default=16385, help="the size for parts and cache")
    options = parser.parse_args()
    for size in options.sizes:
        world = options.folder / f"scarp_world_{size}"
        world.mkdir()
        write_tiles(world / "tiles", size)
        whole = bake(options.cli, world, "one")
        cells = json.loads((world / "one" / "rocks_index.json").read_text())["cells"]
        rocks = sum(cell["rocks"] for cell in cells)
        print(f"{size}²: {rocks:,} rocks in {whole.seconds:.1f} s", end=", ")
        print(f"{1e6 * whole.seconds / rocks:.0f} µs each, {whole.megabytes:,.0f} MB", flush=True)
        if size == options.closely:
            time_parts(options.cli, world, whole)
            time_cache(options.cli, world)
        shutil.rmtree(world)


if __name__ == "__main__":
    main()
