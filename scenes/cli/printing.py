"""The commands `print` and `export`."""

import argparse
import sys
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from msgspec.structs import replace

from game import BadFile
from game.core.own_cards import Role
from game.core.words import listed
from game.files.decks import DeckFile, read_deck
from game.free.decks import STOCK_DECKS
from scenes import app
from scenes.cli import progress
from scenes.printing import last_print, printer
from scenes.printing.exporter import Export
from scenes.printing.pack import Pack, pack_of
from scenes.printing.pages import Options, Plan
from scenes.printing.press import Done, Job
from scenes.storage import decks


def print_deck(options: argparse.Namespace) -> None:
    printer.check(options.pdf)
    pack = _pack(options)
    last = last_print.recall(pack) if options.changed else None
    copies = last.changed(pack, options.backs) if last else pack.copies
    if not copies:
        kept = f" {options.pdf} is still the earlier print." * options.pdf.exists()
        print(f"No card has changed since the last print, so nothing was written.{kept}")
        return
    if options.changed and not last:
        print("This deck has not been printed before, so every card is new.")
    plan = Plan(pack, copies, Options(options.paper, options.bleed, options.backs))
    print(f"Wrote {options.pdf}: {_run(printer.print_to(options.pdf, plan), 'Printing')}")


def export_deck(options: argparse.Namespace) -> None:
    export = Export(_pack(options), options.dir, options.bleed)
    print(f"Wrote {options.dir}: {_run(export.run(), 'Exporting')}")


def _pack(options: argparse.Namespace) -> Pack:
    stock = STOCK_DECKS.get(options.deck.lower())
    if stock and (options.sheet or options.count):
        raise BadFile(f"{options.deck} is one of Taletop's own decks, which have no sheets or columns.")
    app.open_unseen()
    pack = pack_of(stock or _counted(Path(options.deck), options))
    _warn(pack.warnings)
    if not pack.copies:
        raise BadFile(f"{options.deck} has no cards to {options.command}: every count is 0.")
    return pack


def _counted(path: Path, options: argparse.Namespace) -> DeckFile:
    """The deck, with no doubt left about how many there are of each card."""
    deck = decks.open_deck(path, options.sheet)
    if len(deck.sheets) > 1 and not options.sheet:
        others = listed((name for name in deck.sheets if name != deck.sheet), "or")
        print(f"This is the sheet {deck.sheet}. With --sheet, choose {others}.")
    doubts = [question for question in deck.questions if question.role == "count"]
    if not (options.count or options.one_each):
        if doubts:
            flags = listed([*(f'--count "{each.heading}"' for each in doubts), "--one-each"], "or")
            raise BadFile(f"{' '.join(each.text for each in doubts)} Nothing was written. Answer with {flags}.")
        return deck
    counts = [*(each.heading for each in doubts), *(each.heading for each in deck.columns if each.role == "count")]
    roles: dict[str, Role] = dict.fromkeys(counts, "other")
    if options.count:
        headings = [column.heading for column in deck.columns]
        heading = next((each for each in headings if each.casefold() == options.count.strip().casefold()), None)
        if heading is None:
            raise BadFile(f"{path.name} has no column called {options.count}. It has {listed(headings) or 'none'}.")
        roles[heading] = "count"
    choices = decks.choices_for(path, deck.sheet)
    return read_deck(path, replace(choices, roles=choices.roles | roles))


def _run(job: Job, doing: str) -> str:
    try:
        with closing(job):
            while True:
                share = next(job)
                progress.show(share, f"{doing}, {share:.0%}")
    except StopIteration as end:
        done: Done = end.value
    finally:
        progress.clear()
    _warn(done.faults)
    return done.words


def _warn(warnings: Iterable[str]) -> None:
    for warning in dict.fromkeys(warnings):
        print(f"Warning: {warning}", file=sys.stderr)
