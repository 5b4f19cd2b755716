"""A virtual display whose pixels can be watched."""

import os
import struct
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

_PATIENCE = 30
_COLOURS_OF_A_PICTURE = 50
"""An empty screen or a blank window has one or two colours in a row of pixels."""


class Screen(NamedTuple):
    size: tuple[int, int]
    file: Path
    environment: dict[str, str]

    def wait_for(self, picture: bool) -> None:
        deadline = time.monotonic() + _PATIENCE
        while (len(set(self._middle_row())) >= _COLOURS_OF_A_PICTURE) != picture:
            if time.monotonic() > deadline:
                raise TimeoutError(f"The window did not {'come' if picture else 'go'} within {_PATIENCE} s.")
            time.sleep(0.005)

    def _middle_row(self) -> tuple[int, ...]:
        """Xvfb keeps its screen in a file that ends with the pixels, four bytes each."""
        width, height = self.size
        with self.file.open("rb") as file:
            file.seek(-4 * width * (height // 2), os.SEEK_END)
            return struct.unpack(f"{width}I", file.read(4 * width))


@contextmanager
def virtual_screen(size: tuple[int, int]) -> Iterator[Screen]:
    # On a disk, the screen's file would be written out again and again while frames are being timed.
    with tempfile.TemporaryDirectory(dir="/dev/shm" if os.access("/dev/shm", os.W_OK) else None) as folder:
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size[0]}x{size[1]}x24", "-fbdir", folder]
        command += ["-nocursor", "-noreset"]
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
            try:
                assert server.stdout
                environment = {
                    "DISPLAY": f":{server.stdout.readline().strip()}",
                    "SDL_VIDEODRIVER": "x11",
                    "SDL_AUDIODRIVER": "dummy",
                }
                yield Screen(size, Path(folder) / "Xvfb_screen0", environment)
            finally:
                server.terminate()
