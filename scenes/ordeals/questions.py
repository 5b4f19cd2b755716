"""The panel for whoever is asked something in private: a turn, a discard or a parry."""

from functools import partial

from pygame import FRect

from game.ordeals.steps import Step
from game.ordeals.view import CharacterView
from scenes.ordeals.common import OrdealBoard
from scenes.ordeals.panel import OPEN_PANEL, draw_news, draw_panel, goal_of, stack_buttons
from scenes.table.choices import Choice, Toggle
from scenes.table.pieces import Gesture, Place, row
from scenes.ui.boxes import columns

_CHI = Toggle("chi")


def set_turn(board: OrdealBoard, who: CharacterView) -> None:
    view = board.view
    room, side = draw_panel(board, board.zones["action"], f"{who.name}’s turn", goal_of(view))
    if board.dials.get(_CHI.name):
        for index, (what, which, cost, words) in enumerate(view.purchases[:12]):
            rect = columns(FRect(room.left, room.top + 45 * (index // 4), room.width, 41), 4, gap=4)[index % 4]
            board.offer(board.choice(f"{cost}: {words}", "chi", what, which, tip=f"{cost} Chi for {words}."), rect)
    else:
        draw_news(board, room)
    stuck = not any(each.readiness == "ready" for each in who.annexes)
    wait = board.choice("Wait", "wait", look="main" if stuck else "plain", tip="A half-action: draw one card.")
    act = board.choice("Act", "act", tip="A half-action: play one card. You can also just drag it onto a use.")
    first = [board.choice("Miss the turn", "miss", look="main")] if who.grt else [wait, act]
    stack_buttons(
        board,
        side,
        [*first, *[Choice(f"Spend Chi ({who.chi})", _CHI, icon="sun")] * bool(view.house.chi and who.chi), OPEN_PANEL],
    )


def set_discarding(board: OrdealBoard, who: CharacterView) -> None:
    titles = {
        Step.UMBRAL: "The Umbral cost",
        Step.DISCARD: "Over the limit",
        Step.KEEP: "The Round ends",
        Step.SOOTHE: "Distracts",
    }
    room, side = draw_panel(board, board.zones["action"], titles[board.view.step])
    draw_news(board, room)
    board.spot(side, "Drag a card here\nto discard it")
    board.target(side, lambda source: (board.move("discard", source.slot),) * (source.pile == "pool"))


def set_parry(board: OrdealBoard, who: CharacterView) -> None:
    view = board.view
    room, side = draw_panel(
        board, board.zones["action"], f"{who.name} is attacked", "A parry takes its pips off one blow."
    )
    for number, (blow, rect) in enumerate(zip(view.incoming, row(room, len(view.incoming), align=0), strict=True), 1):
        board.spot(rect, blow.hurt.word if blow.hurt else "Harmless", str(blow.pips), live=not blow.parried)
        board.target(rect, partial(_parrying, board, number))
    stack_buttons(board, side, [board.choice("Take it", "take", look="main")])


def _parrying(board: OrdealBoard, number: int, source: Place) -> Gesture:
    return (board.move("parry", source.slot, number),) * (source.pile == "pool")
