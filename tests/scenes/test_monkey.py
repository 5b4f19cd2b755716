"""A seeded monkey on every screen. `--monkey 100000` is the full run."""

import webbrowser
from itertools import count

import pygame
import pytest

from game import new_match
from game.registry import GAMES
from scenes.app import open_unseen
from scenes.cards.pieces import Laid, Place, card_at
from scenes.ordeals import public
from scenes.table.table import Table
from scenes.widgets import folder
from tests.game.ordeals.rig import Rig, cards, fight
from tests.scenes.monkey import Monkey

BURST = 25


@pytest.fixture
def monkey(request, monkeypatch):
    for owner, opener in ((folder, "show"), (webbrowser, "open")):
        monkeypatch.setattr(owner, opener, lambda *what: True)
    open_unseen()
    monkey = Monkey(request.node.name)
    monkey.wanted = request.config.getoption("--monkey")
    yield monkey
    monkey.navigator.phones.close()
    print(f"{monkey.events} events on {dict(monkey.screens.most_common())}")


def deal(monkey, game, seed):
    players = monkey.rng.choice(GAMES[game].players if game in GAMES else (2, 3))
    match = new_match(game, players, seed)
    bots = monkey.rng.sample(
        match.seats, monkey.rng.choice([0, 1, len(match.seats) - 2, len(match.seats) - 1]) * (game in GAMES)
    )
    monkey.navigator.begin(match, dict.fromkeys(bots, "sensible"))
    return match


def play_on(monkey, match):
    """A few honest moves, by mouse: they show that the table still works, and bring the monkey to every step."""
    table = monkey.playing
    monkey.next_frame()  # a window would have caught up by now, and a button that is not yet painted takes no click
    for _ in range(3):
        monkey.lift_curtain()
        if table.bot_turns.paused:
            table.bot_turns.toggle_pause()
        monkey.wait(60)
        if match.outcome or match.to_act in table.session.hands_off:
            continue
        made, move = table.session.changes, table.session.hint(None if match.to_act == "table" else match.to_act).move
        monkey.lift_curtain()
        if move.verb in ("call", "decline") and not monkey.button(move):
            table.make((move,), table.zones["prompt"])
        else:
            monkey.make([move])
        assert table.session.changes > made, move


@pytest.mark.parametrize("game", [*GAMES, "free"])
def test_no_crash_no_stuck_screen_no_lost_card_and_no_secret_shown(monkey, game):
    seeds = count()
    match = deal(monkey, game, next(seeds))
    while monkey.events < monkey.wanted:
        if monkey.rng.random() < 0.4:
            monkey.give_phones()
        for _ in range(BURST):
            monkey.meddle()
        monkey.back_out()
        if monkey.playing:
            monkey.check_cards()
        monkey.navigator.phones.stop()
        if not monkey.playing or monkey.playing.session._match is not match:
            monkey.navigator.begin(match)
        elif isinstance(monkey.playing, Table):
            play_on(monkey, match)
        if match.outcome or (game not in GAMES and monkey.rng.random() < 0.02):
            match = deal(monkey, game, next(seeds))


def test_the_menus_never_crash_or_trap_anybody(monkey):
    while monkey.events < monkey.wanted:
        monkey.navigator.title()
        for _ in range(BURST * 3):
            if not monkey.playing:
                monkey.meddle()
        monkey.back_out()


@pytest.mark.parametrize("hidden", ["A♦", "K♠"])
def test_a_leak_is_caught_even_if_the_cards_twin_was_played_in_the_open(monkey, monkeypatch, hidden):
    rig = Rig(fight(foes=["Boss"])).pools(p1=f"K♠ {hidden}").play("p1 act", "p1 attack 1 n1", "p1 commit")
    table = monkey.navigator.begin(rig.match)
    monkey.key(pygame.K_ESCAPE)
    monkey.wait(5, steps=5)
    assert "spotlight" in {place.pile for place in table.sprites.lying}
    leak = Laid(Place("pool", 1), cards(hidden)[0].card, card_at((800, 450), 80))
    monkeypatch.setattr(public, "set_public", lambda board: board.cards.append(leak))
    table.refresh()
    with pytest.raises(AssertionError, match="hidden card"):
        monkey.wait(5, steps=5)
