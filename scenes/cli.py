"""The `taletop` command."""

import argparse
import io
import re
import sys
from collections.abc import Sequence
from importlib import metadata
from pathlib import Path

from game import BadFile, Refused, load_match
from game.core.saves import SUFFIX
from game.registry import GAMES
from scenes import app, hall, library, mishaps
from scenes.autoplay.pilot import Stuck
from scenes.autoplay.selftest import selftest
from scenes.autoplay.shots import Camera
from scenes.checking import check


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    words = sys.argv[1:] if argv is None else list(argv)
    if len(words) == 1 and words[0].lower().endswith(SUFFIX):
        options = argparse.Namespace(run=_open_from_desktop, file=Path(words[0]))
    else:
        options = _parser().parse_args(words)
    try:
        options.run(options)
    except (BadFile, Refused, Stuck) as trouble:
        return _fail(str(trouble))
    except app.NoScreen:
        return _fail("Taletop needs a screen to open its window, and there is none here.")
    except OSError as error:
        return _fail(f"{error.filename or 'A file'} cannot be used: {str(error.strerror or error).rstrip('.')}.")
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        mishaps.log(error)
        return _fail(f"Something went wrong. Games are saved at their last move. Details are in {library.log_file()}")
    return 0


def _fail(sentence: str) -> int:
    print(sentence, file=sys.stderr)
    return 1


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="taletop", description="A card table for storytelling games.")
    parser.add_argument("--version", action="version", version=f"Taletop {_version()}")
    parser.set_defaults(run=_title)
    commands = parser.add_subparsers(title="commands (with none, the title screen opens)", metavar="COMMAND")

    play = commands.add_parser("play", help="go straight to a table")
    play.add_argument("game", type=str.lower, choices=list(GAMES))
    play.add_argument("--players", type=int, metavar="N", help="how many, leaving out the Guide or Referee")
    play.add_argument("--seed", type=int, metavar="S", help="the same seed gives the same deal")
    play.set_defaults(run=_play)

    resume = commands.add_parser("open", help="resume a saved game")
    resume.add_argument("file", type=Path)
    resume.set_defaults(run=_open)

    shots = commands.add_parser("shots", help="write a picture of every kind of screen")
    shots.add_argument("dir", type=Path)
    shots.add_argument("--size", type=_size, default=(1600, 900), metavar="WxH", help="1600x900 if not given")
    shots.set_defaults(run=_shots)

    checker = commands.add_parser("check", help="say whether a save, layout or content file is sound")
    checker.add_argument("file", type=Path)
    checker.set_defaults(run=lambda options: print(check(options.file)))

    commands.add_parser("selftest", help="play each game to its end by mouse").set_defaults(run=_selftest)
    return parser


def _version() -> str:
    try:
        return metadata.version("taletop")
    except metadata.PackageNotFoundError:
        return "(not installed)"


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d+)[xX×](\d+)", text)
    if not found or not (640 <= int(found[1]) <= 7680 and 360 <= int(found[2]) <= 4320):
        raise argparse.ArgumentTypeError(f"give a size from 640x360 to 7680x4320, such as 1280x720, not {text!r}")
    return int(found[1]), int(found[2])


def _title(options: argparse.Namespace) -> None:
    app.App().run(hall.Hall.title)


def _play(options: argparse.Namespace) -> None:
    match = hall.deal(options.game, options.players, options.seed)
    app.App().run(lambda ways: ways.begin(match))


def _open(options: argparse.Namespace) -> None:
    match = load_match(options.file)
    app.App().run(lambda ways: ways.carry_on(match, options.file))


def _open_from_desktop(options: argparse.Namespace) -> None:
    """A save dropped on the program's icon comes with no terminal, so any complaint goes in the window."""

    def begin(ways: hall.Hall) -> None:
        ways.title()
        ways.resume(options.file)

    app.App().run(begin)


def _shots(options: argparse.Namespace) -> None:
    app.open_unseen()
    print(f"Wrote {len(Camera(options.dir, options.size).shoot_all())} pictures to {options.dir}")


def _selftest(options: argparse.Namespace) -> None:
    app.open_unseen()
    for game in GAMES:
        print(selftest(game))
