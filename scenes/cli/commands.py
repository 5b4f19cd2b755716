"""The commands that need pygame. Each imports what only it needs, so that the title screen does not wait."""

import argparse
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from game import BadFile, Refused
from game.core.errors import refusal
from game.core.rules import Rules
from game.matches import open_save
from game.registry import GAMES, examples, find_game, installed
from scenes import app, navigation
from scenes.autoplay.pilot import Stuck
from scenes.games import SKINS
from scenes.menus.new_game import deal
from scenes.storage import own_games, settings
from scenes.story_export import write_story
from scenes.table.generic import generic_skin


def run(options: argparse.Namespace) -> None:
    windowed = {None: title, "play": play, "open": resume, "dropped": open_from_desktop}
    unseen = {"story": story, "shots": shots, "check": check_file, "selftest": play_every_game}
    unseen |= {"print": print_deck, "export": export_deck}
    try:
        (windowed | unseen)[options.command](options)
    except Stuck as trouble:
        raise Refused("command.stuck", str(trouble)) from None
    except app.NoScreen:
        raise Refused("command.screen", "Taletop needs a screen to open its window, and there is none here.") from None


def title(options: argparse.Namespace) -> None:
    app.App().run(navigation.Navigator.title)


def play(options: argparse.Namespace) -> None:
    match = deal(_named(options.game), options.players, options.seed)

    def begin(navigator: navigation.Navigator) -> None:
        if options.generic:
            navigator.skin_for = lambda rules: generic_skin(rules, SKINS.get(rules.key))
        navigator.begin(match)
        if options.phones:
            navigator.phones.use()
            if hosting := navigator.phones.hosting:
                print(f"Phones join at {hosting.invitation.url}", flush=True)

    app.App().run(begin)


def _named(game: str) -> Rules[Any]:
    """Naming a folder is its user's word for it, and is remembered so that its saves open."""
    key = game.lower()
    if key in GAMES or (key in examples() and (key == game or not os.path.lexists(game))):
        return find_game(key)
    if not own_games.is_game(Path(game)):
        known = own_games.agreed_by_key()
        if key in known:
            return find_game(known[key])
        if key == "free" or not (os.path.lexists(game) or key in installed()):
            raise refusal("setup.game", game=game, games=[*GAMES, *sorted(known)])
    rules = find_game(game if os.path.lexists(game) else key)
    if rules.source:
        with suppress(BadFile):
            own_games.agree(rules.source.folder)
    return rules


def resume(options: argparse.Namespace) -> None:
    opened = open_save(options.file, among=own_games.agreed)
    app.App().run(lambda navigator: navigator.open(opened))


def open_from_desktop(options: argparse.Namespace) -> None:
    """A save dropped on the program's icon comes with no terminal, so any complaint goes in the window."""

    def begin(navigator: navigation.Navigator) -> None:
        navigator.title()
        navigator.resume(options.file)

    app.App().run(begin)


def story(options: argparse.Namespace) -> None:
    settings.load()
    opened = open_save(options.save, among=tuple)  # a story needs no game's code
    if opened.note_of_damage:
        print(opened.note_of_damage)
    app.open_unseen()  # a designer's cards are painted
    print(write_story(opened.match, options.save, options.page))


def shots(options: argparse.Namespace) -> None:
    from scenes.autoplay.tour import shoot_all

    app.open_unseen()
    print(f"Wrote {shoot_all(options.dir, options.size)} pictures to {options.dir}")


def play_every_game(options: argparse.Namespace) -> None:
    from scenes.autoplay.scripts import selftest

    app.open_unseen()
    for game in (*GAMES, "crazy-eights"):
        print(selftest(game))


def print_deck(options: argparse.Namespace) -> None:
    from scenes.cli.printing import print_deck

    print_deck(options)


def export_deck(options: argparse.Namespace) -> None:
    from scenes.cli.printing import export_deck

    export_deck(options)


def check_file(options: argparse.Namespace) -> None:
    from scenes.cli.check import check
    from scenes.cli.check_game import Wanted

    wanted = Wanted(options.players, options.seed, dict(options.rule or ()), options.seconds)
    print(check(options.file, options.sheet, options.json, wanted))
