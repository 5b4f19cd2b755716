"""The commands that need pygame. Each imports what only it needs, so that the title screen does not wait."""

import argparse
from contextlib import suppress
from functools import partial
from pathlib import Path

from game import BadFile, Match, Refused
from game.core.rules import Source
from game.matches import open_save
from game.registry import GAMES
from scenes import app
from scenes.autoplay.pilot import Stuck
from scenes.cli.naming import game_named
from scenes.games import SKINS
from scenes.menus.mistake import MistakePanel
from scenes.menus.new_game import deal
from scenes.navigation import Navigator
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
    app.App().run(Navigator.title)


def play(options: argparse.Namespace) -> None:
    """Naming a folder is its user's word for it, and is remembered so that its saves open."""
    game = game_named(options.game)
    folder = game.folder if isinstance(game, Source) and own_games.is_game(game.folder) else None
    if folder:
        with suppress(BadFile):
            own_games.agree(folder)
    try:
        match = deal(game, options.players, options.seed)
    except BadFile as mistake:
        if not folder:
            raise
        try:
            app.App().run(partial(_await_mending, options, folder, mistake))
        except app.NoScreen:
            raise mistake from None
    else:
        app.App().run(partial(_sit_down, options, match))


def _await_mending(options: argparse.Namespace, folder: Path, mistake: BadFile, navigator: Navigator) -> None:
    def try_again() -> None:
        try:
            match = deal(folder, options.players, options.seed)
        except BadFile as another:
            _await_mending(options, folder, another, navigator)
        except Refused:  # it has no table for that many
            navigator.new_game(folder)
        else:
            _sit_down(options, match, navigator)

    navigator.show_title()
    navigator.manager.push(MistakePanel(navigator.manager, folder, mistake, retry=try_again))


def _sit_down(options: argparse.Namespace, match: Match, navigator: Navigator) -> None:
    if options.generic:
        navigator.skin_for = lambda rules: generic_skin(rules, SKINS.get(rules.key))
    navigator.begin(match)
    if options.phones:
        navigator.phones.use()
        if hosting := navigator.phones.hosting:
            print(f"Phones join at {hosting.invitation.url}", flush=True)


def resume(options: argparse.Namespace) -> None:
    opened = open_save(options.file, among=own_games.agreed)
    app.App().run(lambda navigator: navigator.open(opened))


def open_from_desktop(options: argparse.Namespace) -> None:
    """A save dropped on the program's icon comes with no terminal, so any complaint goes in the window."""

    def begin(navigator: Navigator) -> None:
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
