#!/usr/bin/env python3
"""Check that every source, or each under the given folders, compiles alone.

The build compiles sources in batches and with precompiled headers, which can hide a missing
include. This uses the flags of the build that .ci/run makes.
"""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tidy import ROOT, batches


def compiles(source: Path, flags: list[str]) -> bool:
    command = [os.environ.get("CXX", "c++"), "-fsyntax-only", *flags, str(source)]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        print(f"{source.relative_to(ROOT)} does not compile alone:\n{result.stderr}", flush=True)
    return result.returncode == 0


def main() -> int:
    work = batches([Path(folder).resolve() for folder in sys.argv[1:]] or [ROOT])
    jobs = [(source, list(batch.flags)) for batch in work.values() for source in batch.sources]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        passed = list(pool.map(lambda job: compiles(*job), jobs))
    print(f"{sum(passed)} of {len(passed)} sources compile alone")
    return 0 if passed and all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
