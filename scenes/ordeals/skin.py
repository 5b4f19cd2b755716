"""The skin for Card Ordeals: what to set for each step, its animations, and the zones that its map must have."""

from collections.abc import Iterator, Mapping

from game.ordeals.steps import Step
from game.ordeals.view import CharacterView
from scenes.ordeals import action, course, pool, public, referee, tokens
from scenes.ordeals.common import OrdealBoard, giving_up, own_turn
from scenes.ordeals.editors import COVER
from scenes.ordeals.recap import recap
from scenes.table import animations
from scenes.table.animations import Animation, ceremony
from scenes.table.skin import Cue, TableSkin

_ZONES = ("prompt", "order", "course", "annexes", "action", "uses", "pool-label", "pool", "prepared")
_SECTIONS = {
    Step.BRIEFING: "The Ordeal",
    Step.PARRY: "Defence",
    Step.KEEP: "Rounds",
    Step.SOOTHE: "Rounds",
    Step.TRAY: "Following the story",
    Step.PANEL: "The Referee",
    Step.END: "Wounds",
}


def _changes(before: OrdealBoard, now: OrdealBoard) -> list[tuple[CharacterView, CharacterView]]:
    earlier = {each.key: each for each in before.view.characters}
    return [(earlier[each.key], each) for each in now.view.characters if each.key in earlier]


def _wound(before: OrdealBoard, now: OrdealBoard) -> Iterator[Animation]:
    """Paying for an old wound is told in the same kind of event, and is no blow."""
    for was, character in _changes(before, now):
        if len(character.taken) > len(was.taken):
            yield from (animations.hit(rect) for key, rect in now.faces if key == character.key)


def _attempt(before: OrdealBoard, now: OrdealBoard) -> Iterator[Animation]:
    through = any(was.at != each.at or len(was.beaten) < len(each.beaten) for was, each in _changes(before, now))
    yield Animation(sound="passed" if through else "failed")


def _ending(before: OrdealBoard, now: OrdealBoard) -> Iterator[Animation]:
    if outcome := now.view.outcome:
        yield ceremony(outcome.title, triumph=bool(outcome.winners))


CUES: Mapping[str, Cue] = {"ending": _ending, "wound": _wound, "attempt": _attempt}


def set_table(board: OrdealBoard) -> None:
    view = board.view
    board.landscape(board.zones)
    course.set_course(board)
    course.set_order(board)
    if tokens.refereeing(board):
        referee.set_panel(board)
        return
    pool.set_annexes(board)
    if (who := own_turn(board)) is None:
        public.set_public(board)
        return
    pool.set_pool(board, who)
    if view.action:
        action.set_action(board, who, view.action)
    elif view.step == Step.TURN:
        action.set_turn(board, who)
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
    rules_section=lambda view: _SECTIONS.get(view.step, "A turn"),
    cues=CUES,
    giving_up=giving_up,
)
