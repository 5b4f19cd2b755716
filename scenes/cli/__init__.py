"""The `taletop` command. The title screen and the lab's workers both wait for this, so it imports late."""

import argparse
import io
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from game import BadFile, Refused
from game.core.words import listed
from game.files.saves import SUFFIX
from game.playtest.workers import Breakdown
from game.registry import OURS, examples
from scenes import interrupted
from scenes.storage import user_folder


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message}. See {self.prog} --help\n")


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    words = sys.argv[1:] if argv is None else list(argv)
    if not words:
        options = argparse.Namespace(command=None)
    elif len(words) == 1 and words[0].lower().endswith(SUFFIX):
        options = argparse.Namespace(command="dropped", file=Path(words[0]))
    else:
        options = _parser().parse_args(words)
    try:
        _run(options)
    except (BadFile, Refused, Breakdown) as trouble:
        return _fail(str(trouble))
    except BrokenPipeError:
        sys.stdout = None  # whatever read the output has had enough of it
        return 1
    except OSError as error:
        return _fail(f"{error.filename or 'A file'} cannot be used: {str(error.strerror or error).rstrip('.')}.")
    except KeyboardInterrupt:
        return 130
    except Exception as error:
        if interrupted(error):
            return 130
        from scenes.storage import crash_log

        crash_log.write(error)
        return _fail(
            f"Something went wrong. Games are saved at their last move. Details are in {user_folder.log_file()}"
        )
    return 0


def _run(options: argparse.Namespace) -> None:
    if options.command == "playtest":
        from scenes.cli.playtest import run
    elif options.command == "new":
        from scenes.cli.new import run
    else:
        from scenes.cli.commands import run
    run(options)


def _fail(sentence: str) -> int:
    print(sentence, file=sys.stderr)
    return 1


def _parser() -> argparse.ArgumentParser:
    from game.playtest.edition import version
    from scenes.cli.flag_types import amount, change, size
    from scenes.cli.playtest import add_flags

    parser = _Parser(prog="taletop", description="A card table for storytelling games.")
    parser.add_argument("--version", action="version", version=f"Taletop {version()}")
    heading = "commands (with none, the title screen opens)"
    commands = parser.add_subparsers(title=heading, dest="command", metavar="COMMAND")

    play = commands.add_parser("play", help="go straight to a table")
    play.add_argument("game", metavar="GAME", help=f"a game's folder, or {listed([*OURS, *examples()], 'or')}")
    play.add_argument("--players", type=int, metavar="N", help="how many, leaving out the Guide or Referee")
    play.add_argument("--seed", type=int, metavar="S", help="the same seed gives the same deal")
    play.add_argument("--generic", action="store_true", help="use the generic table, which can show any game")
    play.add_argument("--phones", action="store_true", help="let phones join, and print the address for them")

    starter = commands.add_parser("new", help="write a small working game, to make your own")
    starter.add_argument("dir", type=Path, metavar="DIR", help="its folder, which also gives it its title")

    resume = commands.add_parser("open", help="resume a saved game")
    resume.add_argument("file", type=Path)

    add_flags(commands.add_parser("playtest", help="have bots play many games, and give the figures"))

    story = commands.add_parser("story", help="write a saved game as an illustrated page")
    story.add_argument("save", type=Path, metavar="SAVE")
    story.add_argument("page", type=Path, metavar="OUT.html")

    printer = commands.add_parser("print", help="write a deck as a PDF to print and cut out")
    _add_deck(printer)
    printer.add_argument("pdf", type=Path, metavar="OUT.pdf")
    printer.add_argument("--paper", type=str.lower, choices=["a4", "letter"], default="a4", help="a4 if not given")
    printer.add_argument("--backs", action="store_true", help="follow each page with its backs, for duplex")
    printer.add_argument("--changed", action="store_true", help="only the cards changed since the last print")

    exporter = commands.add_parser("export", help="write a deck as PNGs, and for Tabletop Simulator")
    _add_deck(exporter)
    exporter.add_argument("dir", type=Path, metavar="DIR")

    shots = commands.add_parser("shots", help="write a picture of every kind of screen")
    shots.add_argument("dir", type=Path)
    shots.add_argument("--size", type=size, default=(1600, 900), metavar="WxH", help="1600x900 if not given")

    checker = commands.add_parser("check", help="say whether a game, save, layout, deck or other file is sound")
    checker.add_argument("file", type=Path, help="a file, or a game's folder, whose code is then run")
    checker.add_argument("--json", action="store_true", help="print a deck's cards and warnings as JSON")
    checker.add_argument("--sheet", metavar="NAME", help="a workbook's sheet, if not the first")
    checker.add_argument("--players", type=int, metavar="N", help="check one deal of a game: for this many")
    checker.add_argument("--seed", type=int, metavar="S", help="check one deal of a game: this one")
    checker.add_argument("--rule", type=change, action="append", metavar="KEY=VALUE", help="a house rule for it")
    checker.add_argument("--seconds", type=amount(3600), metavar="T", help="how long to play a game; 3 if not given")

    commands.add_parser("selftest", help="play each game to its end by mouse")
    return parser


def _add_deck(command: argparse.ArgumentParser) -> None:
    about = "a spreadsheet or a folder of pictures; or decktet, standard or jokers"
    command.add_argument("deck", metavar="DECK", help=about)
    command.add_argument("--sheet", metavar="NAME", help="which sheet of a workbook")
    counts = command.add_mutually_exclusive_group()
    counts.add_argument("--count", metavar="COLUMN", help="the column that says how many there are of each card")
    counts.add_argument("--one-each", action="store_true", help="take no column for a count")
    command.add_argument("--bleed", action="store_true", help="add 1/8 inch round each card")
