"""Each of the free table's screens in turn, for `taletop shots`."""

from collections.abc import Iterator

from game import Match, new_match
from game.free.rules import FREE
from scenes.autoplay.pilot import Pilot
from scenes.free.layouts import open_layout
from scenes.free.set_up import FreeSetUp
from scenes.free.shelf import DECKS, LAYOUTS
from scenes.free.table import FreeTable
from scenes.hall import Hall
from scenes.table.session import Session
from scenes.ui.portraits import HOST
from scenes.ui.preferences import chosen
from scenes.ui.scene import NOWHERE

_BARE = (
    *("deal 1 5 p1 p2 p3", "turn-up 1", "split 2 9", "flip 4", "fan 4", "spread 1 5", "flip 6 8"),
    *("add d6 1000 130", "add d20 1110 130", "add chip-red 1220 130", "add chip-blue 1330 130"),
    *("add pawn-1 1000 300", "add pawn-2 1110 300", "add time 1220 300", "add note 1300 490"),
)


def _played(players: int, setup: dict[str, object], moves: tuple[str, ...]) -> Match:
    remembered = [name for seat, name in chosen.names.items() if seat != HOST][: FREE.players[-1]]
    match = new_match("free", remembered or players, seed=3, setup=setup)
    for move in moves:
        match.play(f"table {move}")
    return match


def pictures(pilot: Pilot, hall: Hall) -> Iterator[str]:
    def sit(match: Match) -> FreeTable:
        pilot.manager.show(table := FreeTable(pilot.manager, Session(match), hall.title))
        return table

    def choose(*labels: object) -> None:
        for label in labels:
            pilot.choose(label)
        pilot.point(NOWHERE)

    pilot.manager.show(FreeSetUp(hall))
    yield "free-set-up"
    table = sit(_played(3, {"decks": ["jokers", "extended"]}, (*_BARE, 'write 17 "Highest card takes the red chip."')))
    table.desk.select([1])
    yield "free-table"
    choose("Deal")
    yield "free-deal"
    choose("close", "Add pieces")
    yield "free-tray"
    choose("close", "Help")
    yield "free-help"
    choose("close")
    table.desk.select([2])
    choose("Search", table.desk.view.name_of("p1"))
    pilot.lift_curtain()
    pilot.point(NOWHERE)
    yield "free-search"
    setup: dict[str, object] = {"decks": [DECKS.example], "layout": open_layout(LAYOUTS.example).mat}
    market = (f"draw 1 {19 - index} {480 + 124 * index} 140" for index in range(4))
    sit(_played(5, setup, ("deal 1 5 p2", *market, "flip 2 3 4 5", "turn-up 1", "add chip-white 1200 160")))
    yield "free-layout"
    choose(("peek", "p2"))
    pilot.lift_curtain()
    pilot.point(NOWHERE)
    yield "free-hand"
