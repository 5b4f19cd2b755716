"""Time the Linux build from its launch until its title screen is in a virtual display's pixels."""

import os
import shutil
import statistics
import struct
import subprocess
import tempfile
import time
from pathlib import Path

from tools.release.archive import unpack
from tools.release.project import PROGRAM, Failed

_WIDTH, _HEIGHT = 1920, 1080
_PATIENCE = 30
_COLOURS_OF_A_PICTURE = 50
"""An empty screen or a blank window has one or two colours in a row of pixels."""


def measure(archive: Path, runs: int) -> str:
    if not shutil.which("Xvfb"):
        raise Failed("Timing the start needs Xvfb, which is not installed.")
    with tempfile.TemporaryDirectory() as temporary:
        base = Path(temporary)
        program = unpack(archive, base / "unpacked") / PROGRAM
        screen = ["-screen", "0", f"{_WIDTH}x{_HEIGHT}x24", "-fbdir", temporary, "-nocursor", "-noreset"]
        with subprocess.Popen(["Xvfb", "-displayfd", "1", *screen], stdout=subprocess.PIPE, text=True) as server:
            try:
                assert server.stdout
                env = {"DISPLAY": f":{server.stdout.readline().strip()}", "HOME": temporary}
                env["SDL_FRAMEBUFFER_ACCELERATION"] = "0"  # or SDL loads a software OpenGL, as there is no GPU
                times = [_once(program, env, base / "Xvfb_screen0") for _ in range(runs)]
            finally:
                server.terminate()
        load = os.getloadavg()[0] if hasattr(os, "getloadavg") else 0
    spread = f"{min(times):.2f} to {max(times):.2f}, load average {load:.1f}"
    return f"Title screen after {statistics.median(times):.2f} s: the median of {runs} runs ({spread})."


def _once(program: Path, env: dict[str, str], screen: Path) -> float:
    _wait_for(screen, picture=False)
    start = time.perf_counter()
    with subprocess.Popen([program], env=env) as process:
        try:
            _wait_for(screen, picture=True)
            return time.perf_counter() - start
        finally:
            process.kill()


def _wait_for(screen: Path, picture: bool) -> None:
    deadline = time.monotonic() + _PATIENCE
    while (len(set(_middle_row(screen))) >= _COLOURS_OF_A_PICTURE) != picture:
        if time.monotonic() > deadline:
            raise Failed(f"The title screen did not {'come' if picture else 'go'} within {_PATIENCE} s.")
        time.sleep(0.005)


def _middle_row(screen: Path) -> tuple[int, ...]:
    """Xvfb keeps its screen in a file that ends with the pixels, four bytes each."""
    with screen.open("rb") as file:
        file.seek(-4 * _WIDTH * (_HEIGHT // 2), os.SEEK_END)
        return struct.unpack(f"{_WIDTH}I", file.read(4 * _WIDTH))
