"""Command line: python -m tools.release [build | check | check-install | time]"""

import argparse
import subprocess
import sys
from pathlib import Path

from tools.release import archive, frozen, installed, startup
from tools.release.project import ROOT, Failed, archive_in

_STEPS = {
    "build": "make this system's archive (the default)",
    "check": "run the archive's selftest from a read-only folder",
    "check-install": "install from a wheel and from a git URL, and run selftest",
    "time": "time the Linux archive to its title screen",
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.release", formatter_class=argparse.RawTextHelpFormatter)
    steps = "\n".join(f"{step}: {words}" for step, words in _STEPS.items())
    parser.add_argument("step", nargs="?", default="build", choices=list(_STEPS), help=steps)
    parser.add_argument("--out", type=Path, default=ROOT / "dist", help="the archive's folder; dist if not given")
    parser.add_argument("--work", type=Path, default=ROOT / "build/release", help="where to build")
    parser.add_argument("--runs", type=int, default=11, help="how many starts to time")
    options = parser.parse_args()
    if options.runs < 1:
        parser.error("--runs must be at least 1")
    out = options.out.resolve()
    try:
        if options.step == "build":
            made = archive.build(options.work.resolve(), out)
            print(f"{made}: {archive.mebibytes(made):.1f} MiB")
        elif options.step == "check":
            print(frozen.check(archive_in(out)))
        elif options.step == "check-install":
            print(installed.check())
        else:
            print(startup.measure(archive_in(out), options.runs))
    except (Failed, OSError, subprocess.SubprocessError) as trouble:
        sys.exit(str(trouble))


if __name__ == "__main__":
    main()
