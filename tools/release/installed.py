"""Check of an install away from the checkout, from a wheel and from a git URL, by its selftest."""

import os
import subprocess
import sys
import tempfile
import venv
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from tools.release.project import ROOT, SYSTEM, Failed, assets_in

_PIP = (sys.executable, "-m", "pip", "--disable-pip-version-check", "--quiet")


def check() -> str:
    with tempfile.TemporaryDirectory() as temporary:
        base = Path(temporary)
        source = _snapshot(base)
        expected = assets_in(source / "assets")
        _run(base, *_PIP, "wheel", "--no-deps", "--wheel-dir", base, source)
        ways = {"wheel": str(next(base.glob("*.whl"))), "git URL": f"git+{source.as_uri()}"}
        with ThreadPoolExecutor() as pool:
            return "\n".join(pool.map(lambda way: _try(base / way, ways[way], expected), ways))


def _snapshot(base: Path) -> Path:
    """A repository of the checkout as it stands, less what git ignores: a stale build/ would leak into a wheel."""
    store, source = base / "store", base / "source"
    _run(base, "git", "init", "--quiet", store)
    git = ("git", f"--git-dir={store / '.git'}", f"--work-tree={ROOT}", "-c", "commit.gpgsign=false")
    _run(ROOT, *git, "add", ".")
    _run(ROOT, *git, "-c", "user.name=check", "-c", "user.email=check@example.invalid", "commit", "-m", "Snapshot")
    _run(base, "git", "clone", "--quiet", store, source)
    return source


def _try(folder: Path, requirement: str, expected: set[Path]) -> str:
    venv.create(folder / "venv", symlinks=SYSTEM != "windows")
    programs = folder / "venv" / ("Scripts" if SYSTEM == "windows" else "bin")
    python = programs / ("python.exe" if SYSTEM == "windows" else "python")
    _run(folder, *_PIP, "--python", python, "install", requirement)
    assets = Path(_run(folder, python, "-c", "import assets; print(assets.__path__[0])").strip())
    if not assets.resolve().is_relative_to(folder.resolve()):
        raise Failed(f"The copy from the {folder.name} takes its assets from {assets}.")
    if missing := expected - assets_in(assets):
        raise Failed(f"The copy from the {folder.name} lacks {', '.join(sorted(map(str, missing)))}.")
    return f"From the {folder.name}, with all {len(expected)} assets:\n{_run(folder, programs / 'taletop', 'selftest')}"


def _run(cwd: Path, *command: str | Path) -> str:
    env = {name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "GIT_INDEX_FILE")}
    env |= {"TALETOP_HOME": str(cwd / "home"), "PYTHONUTF8": "1"}
    done = subprocess.run(command, cwd=cwd, env=env, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode:
        raise Failed(f"This failed: {' '.join(map(str, command))}\n{done.stdout}{done.stderr}")
    return done.stdout.rstrip()
