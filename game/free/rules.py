"""The free table, put together for the arbiter."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from game.core import table_talk
from game.core.actions import Actions
from game.core.chance import Chance
from game.core.errors import Refused
from game.core.house_rules import Choice
from game.core.rules import Rules
from game.core.seats import TABLE
from game.core.words import listed
from game.free import arranging, hands, tray, using, viewing
from game.free.deck_file import read_deck
from game.free.decks import STOCK_DECKS, Deck
from game.free.mat import CELL_HEIGHT, Mat
from game.free.state import Free, show_faces
from game.free.steps import PLAY


def _deck(wanted: object) -> Deck:
    if isinstance(wanted, Deck):
        return wanted
    if isinstance(wanted, str) and wanted in STOCK_DECKS:
        return STOCK_DECKS[wanted]
    if isinstance(wanted, str | os.PathLike) and Path(wanted).suffix:
        return read_deck(Path(wanted)).deck
    raise Refused("setup.deck", f"A deck is {listed([*STOCK_DECKS, 'a CSV file'], 'or')}, not {wanted!r}.")


def deal(names: dict[str, str], chance: Chance, house_rules: dict[str, Choice], setup: Mapping[str, Any]) -> Free:
    """The decks go into the layout's pile zones, in order, and then down the left."""
    decks, mat = setup.get("decks", ["standard"]), setup.get("layout", Mat())
    if setup.get("content") or not isinstance(decks, list | tuple) or not isinstance(mat, Mat):
        raise Refused("setup.option", "The free table takes a list of decks and a Mat as its layout, and no content.")
    free = Free(names=names, chance=chance, step=PLAY, to_act=TABLE, hands={seat: [] for seat in names}, mat=mat)
    zones = [zone.cell_at(zone.x, zone.y) for zone in mat.zones if zone.kind == "pile"]
    for index, deck in enumerate(map(_deck, decks)):
        tray.check_room_for(free, deck)
        row = index - len(zones)
        spot = zones[index] if row < 0 else free.room_near(110 + row // 3 * 280, 120 + row % 3 * (CELL_HEIGHT + 34))
        tray.bring(free, deck, spot)
    return free


FREE = Rules(
    key="free",
    title="Free table",
    pitch="Cards, dice and counters with no rules, for trying an idea.",
    credit="The Decktet is by P.D. Magnus.",
    players=range(1, 6),
    usual_players=2,
    host=None,
    house_rules={},
    suggest=lambda players: {},
    state_type=Free,
    deal=deal,
    actions=Actions[Free](arranging.actions, hands.actions, tray.actions, using.actions, table_talk.peeking),
    sitting=viewing.sitting,
    prompt=viewing.prompt,
    view=viewing.view,
    options=("decks", "layout"),
    after_move=show_faces,
)
