"""Small games for the bots' tests, and moments from matches."""

from functools import cache
from random import Random
from textwrap import dedent, indent

from game import new_match
from game.registry import find_game
from tests.game.copies import copied

EXAMPLES = ("crazy-eights", "tall-order", "night-market")
_HEAD = """\
from game.authoring import *

class Seat(Player):
    hand = zone(seen_by="owner")
    score = counter(0)
    plan = counter(0, seen_by="owner")

class Small(Game[Seat]):
    cards = standard_deck()[:8]
    stock = zone(seen_by="nobody", layout="pile")
    pile = zone(layout="pile")
"""


def small_game(folder, body):
    folder.mkdir(exist_ok=True)
    (folder / "rules.py").write_text(_HEAD + indent(dedent(body), "    "), encoding="utf-8")
    return find_game(folder)


@cache
def moments(game, every=9):
    """From a match of three, played at random."""
    match, rng, found = new_match(game, 3, seed=4), Random(4), []
    while not match.outcome:
        found.append(copied(match) if len(found) % every == 0 else None)
        match.play(rng.choice(match.legal_moves()))
    return [each for each in found if each]


def disguised(match, viewer, rng):
    """With every card that `viewer` cannot see changed about, among the zones that could hold it, and other luck."""
    twin = copied(match)
    table = twin._state
    table.chance.position = rng.getrandbits(64)
    for pool in match.view(viewer).knowledge.pools:
        cards = [card for key in pool.zones for card in table.zones[key]]
        rng.shuffle(cards)
        for key in pool.zones:
            table.zones[key] = [cards.pop() for _ in table.zones[key]]
    return twin
