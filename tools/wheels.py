"""Check that Taletop and its tests install with no compiler, on every Python and system that it supports.

python -m tools.wheels [further requirements to try beside the project's]
"""

import argparse
import itertools
import subprocess
import sys
import tomllib
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
SYSTEMS = {
    "Windows": "x86_64-pc-windows-msvc",
    "macOS (Apple)": "aarch64-apple-darwin",
    "macOS (Intel)": "x86_64-apple-darwin",
    "Linux": "x86_64-manylinux_2_28",
}
_PYPROJECT = Path(__file__).resolve().parents[1] / "pyproject.toml"


def needs() -> list[str]:
    """All that run.py asks pip for."""
    settings = tomllib.loads(_PYPROJECT.read_text(encoding="utf-8"))
    project = settings["project"]
    return [*settings["build-system"]["requires"], *project["dependencies"], *project["optional-dependencies"]["test"]]


def gaps(requirements: Sequence[str]) -> dict[str, list[str]]:
    """Each of the resolver's complaints, and the Pythons and systems of which it is made."""
    targets = list(itertools.product(PYTHONS, SYSTEMS))
    with ThreadPoolExecutor(4) as pool:
        complaints = pool.map(lambda target: _complaint(requirements, *target), targets)
    found = defaultdict(list)
    for (python, system), complaint in zip(targets, complaints, strict=True):
        if complaint:
            found[complaint].append(f"Python {python} on {system}")
    return found


def _complaint(requirements: Sequence[str], python: str, system: str) -> str:
    """pip would judge `sys_platform` and `python_version` markers by this machine. uv judges them by the target."""
    uv = [sys.executable, "-m", "uv", "pip", "compile", "-", "--quiet", "--only-binary=:all:"]
    target = [f"--python={sys.executable}", f"--python-version={python}", f"--python-platform={SYSTEMS[system]}"]
    done = subprocess.run([*uv, *target], input="\n".join(requirements), capture_output=True, encoding="utf-8")
    return (done.stderr.strip() or f"uv ended with status {done.returncode}.") if done.returncode else ""


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.wheels", description=__doc__.splitlines()[0])
    parser.add_argument("further", nargs="*", metavar="REQUIREMENT", help="one to try beside the project's")
    if found := gaps([*needs(), *parser.parse_args().further]):
        sys.exit("\n\n".join(f"{', '.join(targets)}:\n{complaint}" for complaint, targets in found.items()))
    print(f"Everything has a wheel for Python {PYTHONS[0]} to {PYTHONS[-1]} on {', '.join(SYSTEMS)}.")


if __name__ == "__main__":
    main()
