"""The skin for Card Ordeals: what to set for each step, its animations, and the zones that its map must have."""

from game.ordeals.steps import REFEREEING, Step
from scenes.maps import layout
from scenes.ordeals import action, course, pool, public, referee, tokens
from scenes.ordeals.beats import beats, unspoiled
from scenes.ordeals.common import OPEN_PANEL, OrdealBoard, mark_targets, own_turn, peeking
from scenes.ordeals.cues import CUES
from scenes.ordeals.editors import COVER
from scenes.ordeals.recap import recap
from scenes.render import art
from scenes.table.skin import TableSkin

_ZONES = ("prompt", "order", "course", "annexes", "action", "uses", "pool-label", "pool", "prepared")
_SECTIONS = {
    Step.BRIEFING: "The Ordeal",
    Step.GUARD: "Defence",
    Step.PARRY: "Defence",
    Step.KEEP: "Rounds",
    Step.SOOTHE: "Rounds",
    Step.TRAY: "Following the story",
    Step.PANEL: "The Referee",
    Step.END: "Wounds",
}


def set_table(board: OrdealBoard) -> None:
    view = board.view
    board.landscape(board.zones)
    course.set_course(board)
    course.set_order(board)
    if board.seating.acting:
        public.set_acting(board)
        return
    if peeking(board):
        pool.set_annexes(board)
        pool.set_peek(board)
        return
    if tokens.refereeing(board):
        referee.set_panel(board)
        return
    pool.set_annexes(board)
    if (who := own_turn(board)) is None:
        public.set_public(board)
        return
    pool.set_pool(board, who)
    if view.action:
        mark_targets(board, view.action.targets)
        action.set_action(board, who, view.action)
    elif view.step == Step.TURN:
        action.set_turn(board, who)
    elif view.step == Step.GUARD:
        action.set_guard(board, who)
    elif view.step == Step.PARRY:
        action.set_parry(board, who)
    else:
        action.set_discarding(board, who)
    if view.step in (Step.TURN, Step.COMPOSE):
        action.set_uses(board, who)
        pool.offer_standing_order(board, who)


SKIN = TableSkin(
    set_table=set_table,
    recap=recap,
    layouts={"ordeals-table": _ZONES},
    cover=COVER,
    back_of=lambda seat: "players",
    scenery=lambda view: art.name_of(layout.shipped("ordeals-table").backdrop),
    rules_section=lambda view: _SECTIONS.get(view.step, "A turn"),
    cues=CUES,
    at_the_curtain=lambda view: OPEN_PANEL if view.step == Step.TURN else None,
    back_to_the_table=lambda before, after: before.step in REFEREEING and after.step not in REFEREEING,
    beats=beats,
    has_stage=True,
    unspoiled=unspoiled,
)
