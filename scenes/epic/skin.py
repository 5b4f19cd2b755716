"""The skin for Epic: which scene to set for each step, its animations, and the zones that its maps must have."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from pygame import FRect

from game.epic.steps import Condition, Step
from game.epic.view import EpicView
from scenes.epic import chapter, parties, route, sagas, telling
from scenes.epic.common import EpicBoard
from scenes.epic.recap import recap
from scenes.maps import layout
from scenes.render import art, theme
from scenes.table import animations
from scenes.table.animations import Animation, ceremony
from scenes.table.skin import Cue, TableSkin

_LAYOUTS = {
    "epic-table": ("prompt", "table", "parties"),
    "epic-route": ("story", "timeline", "oracle", "encounters", "locations", "drawn", "supply"),
    "epic-journey": ("story", "timeline", "oracle", "encounters", "supply", "place", "encounter"),
    "epic-end": ("tale", "score"),
}
_SECTIONS = {
    Step.SET_OUT: "The Journey",
    Step.MARKET: "The Market",
    Step.ACT: "A chapter",
    Step.TELL: "Telling the tale",
    Step.KEEP: "The long version",
}


def _lying(board: EpicBoard, piles: tuple[str, ...], keys: set[str]) -> list[FRect]:
    return [card.rect for card in board.cards if card.place.pile in piles and card.place.name in keys]


def _won(board: EpicBoard) -> set[str]:
    return {card.key for party in board.view.seats for card in party.saga}


def _wounded(board: EpicBoard) -> set[str]:
    members = (member for party in board.view.seats for member in party.members)
    return {member.card.key for member in members if member.condition == Condition.WOUNDED}


def _win(before: EpicBoard, now: EpicBoard) -> Iterator[Animation]:
    """The prize flares where it lay, and again as it lands in the saga."""
    prizes = _won(now) - _won(before)
    for rect in _lying(now, ("told",), prizes):
        yield replace(animations.burst(rect.center, 150, theme.GOLD), sound="win")
    for rect in _lying(now, ("saga",), prizes):
        yield replace(animations.burst(rect.center, 80, theme.GOLD, after=0.25), sound="win")


def _wound(before: EpicBoard, now: EpicBoard) -> Iterator[Animation]:
    for rect in _lying(now, ("hero", "saga"), _wounded(now) - _wounded(before)):
        yield animations.hit(rect, after=0.6)


def _ending(before: EpicBoard, now: EpicBoard) -> Iterator[Animation]:
    """Somebody always wins. It is a defeat only when a bot has beaten the people."""
    if outcome := now.view.outcome:
        people = {party.seat for party in now.view.seats} - set(now.seating.bots)
        lost = people and outcome.winners and people.isdisjoint(outcome.winners)
        yield ceremony(outcome.title, triumph=not lost)


CUES: Mapping[str, Cue] = {"ending": _ending, "win": _win, "wound": _wound}


def _scene_for(view: EpicView) -> str:
    if view.house.length == "route" or view.step in (Step.DRAW, Step.LAY):
        return "route"
    return "end" if view.outcome else "journey"


def set_table(board: EpicBoard) -> None:
    scene = _scene_for(board.view)
    zones = layout.shipped(f"epic-{scene}")
    board.landscape(zones)
    parties.set_parties(board)
    if scene == "end":
        sagas.set_scene(board, zones)
        return
    chapter.set_oracle_and_piles(board, zones)
    stops = route.set_timeline(board, zones["timeline"])
    if scene == "route":
        route.set_scene(board, zones, stops)
        route.set_pawns(board, stops, {})
    elif board.view.step == Step.TELL or (board.view.step == Step.SET_OUT and board.view.leg == 1):
        route.set_pawns(board, stops, telling.set_scene(board, zones))
    else:
        chapter.set_panel(board, zones["story"])
        route.set_pawns(board, stops, chapter.set_prizes(board, zones, stops.places[board.view.chapter_number]))


def rules_section(view: EpicView) -> str:
    if _scene_for(view) == "route":
        return "The route"
    return _SECTIONS.get(view.step, "The End")


SKIN = TableSkin(
    set_table=set_table,
    recap=recap,
    layouts=_LAYOUTS,
    cover="scenes/epic-cover",
    back_of=lambda seat: "decktet",
    scenery=lambda view: art.name_of(layout.shipped(f"epic-{_scene_for(view)}").backdrop),
    rules_section=rules_section,
    cues=CUES,
)
