"""The Oracle, fanned so that its whole order shows, and the piles beside it."""

from dataclasses import replace

from game import Move
from game.core.decktet import OPPOSITE
from game.epic.steps import Step
from scenes.epic.common import TIME, EpicBoard
from scenes.table.layout import Layout
from scenes.table.pieces import Laid, Place, card_in, row
from scenes.ui import theme


def set_oracle_and_piles(board: EpicBoard, zones: Layout) -> None:
    view, canvas, zone = board.view, board.canvas, zones["oracle"]
    suit = view.oracle[0].suits[0]
    canvas.glow(zone.inflate(0, 50), theme.faded(theme.INK, 0.45), 24)
    canvas.text("Oracle", theme.HEADING.inked(theme.GOLD), (zone.left, zone.top - 32))
    canvas.text(
        f"{suit.title()} on top",
        theme.ASIDE.sized(20).inked(theme.PARCHMENT),
        (zone.right, zone.top - 31),
        "topright",
        zone.width - 96,
    )
    for ace, rect in zip(reversed(view.oracle), row(zone, len(view.oracle)), strict=True):
        board.cards.append(Laid(Place("oracle", name=ace.key), ace, rect))
    board.caption(
        f"{suit.title()} +{view.house.oracle_help}   {OPPOSITE[suit].title()} −{view.house.oracle_hindrance}", zone
    )

    _set_pile(board, zones, "encounters", view.encounters)
    if "locations" in zones.zones:
        _set_pile(board, zones, "locations", view.locations, to_draw=view.step == Step.DRAW)
    board.piles["supply"] = supply = zones["supply"]
    if view.supply or view.chapter_number:
        canvas.drawing("markers/time", supply, tint=theme.faded(theme.INK, 0.5))
        board.cards += [
            Laid(Place("supply", index), TIME, supply, comes_from=("time",)) for index in range(view.supply)
        ]
        board.caption(f"Supply · {view.supply}", supply.inflate(0, 28))


def _set_pile(board: EpicBoard, zones: Layout, name: str, count: int, to_draw: bool = False) -> None:
    rect = card_in(zones[name])
    board.pile(name, rect, count, "decktet", movable=to_draw)
    board.caption(name.title(), rect)
    if to_draw and board.view.to_act:
        board.cards[-1] = replace(board.cards[-1], click=(Move(board.view.to_act, "draw"),), glow=theme.GOLD)
