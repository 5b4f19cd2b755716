"""The table for Epic: which scene to set for each step, and the zones that its maps must have."""

from game.epic.steps import Condition, Step
from game.epic.view import EpicView
from scenes.epic import moments, oracle, panels, parties, prizes, route, sagas, timeline
from scenes.epic.common import EpicBoard
from scenes.table import layout
from scenes.table.setting import Setting

_LAYOUTS = {
    "epic-table": ("prompt", "table", "parties"),
    "epic-route": ("story", "timeline", "oracle", "encounters", "locations", "drawn", "supply"),
    "epic-journey": ("story", "timeline", "oracle", "encounters", "supply", "place", "encounter"),
    "epic-end": ("tale", "score"),
}
_SECTIONS = {Step.MARKET: "The Market", Step.ACT: "A chapter", Step.TELL: "A chapter", Step.KEEP: "The long version"}


def _scene_for(view: EpicView) -> str:
    if view.house.length == "route" or view.step in (Step.DRAW, Step.LAY, Step.SET_OUT):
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
    oracle.set_oracle_and_piles(board, zones)
    stops = timeline.set_timeline(board, zones["timeline"])
    if scene == "route":
        route.set_scene(board, zones, stops)
    else:
        panels.set_panel(board, zones["story"])
    timeline.set_pawns(
        board,
        stops,
        prizes.set_prizes(board, zones, stops.places[board.view.chapter_number]) if scene == "journey" else {},
    )


def rules_section(view: EpicView) -> str:
    if _scene_for(view) == "route":
        return "The Journey" if view.step == Step.SET_OUT else "The route"
    return _SECTIONS.get(view.step, "The End")


def screen_name(view: EpicView) -> str | None:
    """None for a moment that is not worth a picture, because a fuller one of its kind will come."""
    cards = sum(stop.card is not None for stop in view.line)
    match view.step:
        case Step.END:
            return {"usual": "sagas", "long": "sagas-long", "route": "route-only"}[view.house.length]
        case Step.LAY if view.house.length == "usual":
            blocked = any(spot.short for spot in view.spots)
            return {3: "route-first", 6: "route" if blocked else None, 10: "route-last"}.get(cards)
        case Step.ACT if view.chapter_number > 6 and view.to_act:
            hurt = any(member.condition != Condition.FRESH for member in view.seat(view.to_act).members)
            rival = any(prize.venture for prize in view.prizes)
            if not (hurt and rival):
                return None
            return "chapter" if view.draft is None else "team" if len(view.draft.team) > 1 else None
        case Step.TELL if all(prize.venture for prize in view.prizes):
            return "telling"
        case Step.MARKET if view.prices:
            return "market"
        case Step.DRAW | Step.SET_OUT | Step.KEEP:
            return view.step.replace("_", "-")
    return None


SETTING = Setting(
    set_table=set_table,
    layouts=_LAYOUTS,
    cover="scenes/epic-cover",
    back_of=lambda seat: "decktet",
    rules_section=rules_section,
    screen_name=screen_name,
    cues=moments.CUES,
    busiest=("route", "route-last", "team", "sagas"),
    has_secrets=False,
    showcases=[{"house_rules": {"length": "long"}}, {"house_rules": {"length": "route"}}],
)
