"""Measures Taletop's speed and memory, and prints each figure beside its target."""

import argparse
import multiprocessing
import os
import shutil
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor

from tools.benchmark.figures import Options
from tools.benchmark.parts import PARTS, run


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.benchmark", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)}; all of them if none is given")
    parser.add_argument("--cpu-time", action="store_true", help="time frames and moves by CPU, for a busy machine")
    parser.add_argument("--quick", action="store_true", help="only show that it runs; the figures mean little")
    asked = parser.parse_args(arguments)
    if unknown := [name for name in asked.parts if name not in PARTS]:
        parser.error(f"there is no part called {unknown[0]}. Choose from {', '.join(PARTS)}")
    names = asked.parts or list(PARTS)
    if any(PARTS[name].needs_screen for name in names) and not shutil.which("Xvfb"):
        parser.error("all but random, bots, lab, clicks and print need Xvfb, which is not installed")
    for name in names:
        print(f"\n{name}: {PARTS[name].about} (load average {os.getloadavg()[0]:.1f})", flush=True)
        # Each part has a new process and an empty home, so that none warms anything for the next.
        with (
            tempfile.TemporaryDirectory() as home,
            ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as process,
        ):
            for figure in process.submit(run, name, Options(asked.quick, asked.cpu_time), home).result():
                print(f"  {figure}", flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main())
