"""Start-up time of the Linux build, from its launch until its title screen is in a virtual display's pixels."""

import os
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from tools.release.archive import unpack
from tools.release.project import PROGRAM, Failed
from tools.screen import Screen, virtual_screen


def measure(archive: Path, runs: int) -> str:
    if not shutil.which("Xvfb"):
        raise Failed("Timing the start needs Xvfb, which is not installed.")
    with tempfile.TemporaryDirectory() as home, virtual_screen((1920, 1080)) as screen:
        program = unpack(archive, Path(home) / "unpacked") / PROGRAM
        times = [_once(program, home, screen) for _ in range(runs)]
        load = os.getloadavg()[0] if hasattr(os, "getloadavg") else 0
    spread = f"{min(times):.2f} to {max(times):.2f}, load average {load:.1f}"
    return f"Title screen after {statistics.median(times):.2f} s: the median of {runs} runs ({spread})."


def _once(program: Path, home: str, screen: Screen) -> float:
    screen.wait_for(picture=False)
    start = time.perf_counter()
    with subprocess.Popen([program], env=screen.environment | {"HOME": home}) as process:
        try:
            screen.wait_for(picture=True)
            return time.perf_counter() - start
        finally:
            process.kill()
