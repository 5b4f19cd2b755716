"""Shot lists: which of each game's screens are pictured, and how to reach them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from game import Match
from game.colossus.steps import GUIDE
from game.colossus.steps import Step as QuestStep
from game.colossus.view import QuestView
from game.epic.steps import Condition
from game.epic.steps import Step as EpicStep
from game.epic.view import EpicView
from game.ordeals.steps import Step as OrdealStep
from game.ordeals.view import OrdealView
from scenes.autoplay.gallery import colossus_gallery

_QUEST_SCENES = {
    "test": (QuestStep.HAZARD, QuestStep.COMPLICATION, QuestStep.ANSWER, QuestStep.VERDICT),
    "campfire": (QuestStep.NARRATE, QuestStep.MATCH, QuestStep.DRAWN, QuestStep.TELL, QuestStep.FATE, QuestStep.REST),
    "path": (QuestStep.FILL, QuestStep.BUILD, QuestStep.REVIEW),
}
_PASSED_THROUGH = (QuestStep.DECIPHER, QuestStep.COMMIT, QuestStep.SECRET)
_LONG_TRACK = {"name": "The long way down", "tags": ["move"], "suit": "diamonds", "track": "low", "difficulty": 168}


@dataclass(frozen=True)
class ShotList:
    """Shot list of one game. The defaults suit any game: one picture of each step."""

    screen_name: Callable[[Any], str | None] = lambda view: view.step
    """None for a moment that is not worth a picture, because a fuller one of its kind will come."""
    busiest: Sequence[str] = ()
    """The screens to picture with the fewest and the most players too. The first also shows a drag."""
    showcases: Sequence[Mapping[str, Any]] = ({},)
    """Arguments for `new_match` that bring out the screens which the usual ones never show."""
    from_table: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """More screens, and the buttons that lead to each from a new match."""
    from_set_up: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """The same, from the set-up screen."""
    gallery: Callable[[], Iterable[tuple[str, Match]]] = tuple
    """Matches that are staged to show the art which seeded games would take too long to come to."""


def _colossus_screen(view: QuestView) -> str | None:
    step, fight, test = view.step, view.fight, view.test
    if view.outcome:
        return f"ending-{view.outcome.ending.replace('_', '-')}"
    if step in _PASSED_THROUGH:
        return None
    if step == QuestStep.OPENING:
        return "opening-guide" if view.sitting == GUIDE else "opening"
    if step == QuestStep.CLIMB and fight and fight.climb:
        climb = fight.climb
        halfway = climb.stage == 2 and climb.from_trust and not climb.from_hand and not climb.beaten
        if halfway and fight.path[2].boosts and fight.silhouette != "shadow":
            return "climb"
        return "climb-shadow" if fight.silhouette == "shadow" and climb.stage == 3 and climb.beaten else None
    if step in (QuestStep.ANSWER, QuestStep.VERDICT) and test and (len(test.answer) < 2 or len(test.encounter) < 2):
        return None
    too_early = step == QuestStep.MORNING and view.days < 5
    if too_early or (step == QuestStep.TELL and not (view.turn and view.turn.matched)):
        return None
    return next((f"{scene}-{step}" for scene, steps in _QUEST_SCENES.items() if step in steps), str(step))


def _epic_screen(view: EpicView) -> str | None:
    cards = sum(stop.card is not None for stop in view.line)
    match view.step:
        case EpicStep.END:
            return {"usual": "sagas", "long": "sagas-long", "route": "route-only"}[view.house.length]
        case EpicStep.LAY if view.house.length == "usual":
            blocked = any(spot.short for spot in view.spots)
            return {3: "route-first", 6: "route" if blocked else None, 10: "route-last"}.get(cards)
        case EpicStep.ACT if view.chapter_number > 6 and view.to_act:
            hurt = any(member.condition != Condition.FRESH for member in view.seat(view.to_act).members)
            rival = any(prize.venture for prize in view.prizes)
            if not (hurt and rival):
                return None
            return "chapter" if view.draft is None else "team" if len(view.draft.team) > 1 else None
        case EpicStep.TELL if all(prize.venture for prize in view.prizes):
            return "telling"
        case EpicStep.MARKET if view.prices:
            return "market"
        case EpicStep.DRAW | EpicStep.SET_OUT | EpicStep.KEEP:
            return view.step.replace("_", "-")
    return None


def _ordeals_screen(view: OrdealView) -> str | None:
    if view.outcome:
        return f"ending-{view.outcome.ending.replace('_', '-')}"
    if view.step not in (OrdealStep.TURN, OrdealStep.COMPOSE):
        return str(view.step)
    kind = {"none": "fight", "locations": "locations"}.get(view.track, "track")
    if len(view.places) == 15:
        kind = "fifteen-stages"
    if view.phases < 2:
        return None
    if view.action is None:
        return f"turn-{kind}"
    if not view.action.results and view.action.annex and kind == "locations":
        return "drawn"
    return f"action-{kind}" if len(view.action.results) > 1 else None


_SHOT_LISTS = {
    "colossus": ShotList(
        _colossus_screen,
        busiest=("climb", "temple", "test-verdict", "campfire-tell", "opening-guide", "offer"),
        showcases=[{"house_rules": {"colossi": 2, "retreat": False}}],
        from_set_up={
            "workshop": ["Guide’s workshop"],
            "designing": ["Guide’s workshop", "Design a Colossus"],
            "designing-a-hazard": ["Guide’s workshop", "Design a hazard"],
        },
        gallery=colossus_gallery,
    ),
    "epic": ShotList(
        _epic_screen,
        busiest=("route", "route-last", "team", "sagas"),
        showcases=[{"house_rules": {"length": "long"}}, {"house_rules": {"length": "route"}}],
        from_set_up={"print": ("Print the cards",)},
    ),
    "ordeals": ShotList(
        _ordeals_screen,
        busiest=("drawn", "action-locations", "action-fight"),
        showcases=[
            {"setup": {"scenario": "Chase"}},
            {"setup": {"scenario": _LONG_TRACK}},
            {"setup": {"scenario": "Vault lock"}, "house_rules": {"rolled_scores": True}},
            {
                "setup": {"scenario": "Debate"},
                "house_rules": {"ask_defenders": True, "owners_choose": True, "chi": True},
            },
            {"setup": {"scenario": "Warehouse brawl"}},
        ],
        from_table={"referee-tray": ["Referee’s tray"], "referee-panel": ["Referee’s tray", "In private"]},
        from_set_up={
            "ordeal-editor": ["Chase", "Edit", "stage 2"],
            "foe-picker": ["Build an Ordeal", "Add a foe"],
            "campaigns": ["Campaigns"],
            "campaign": ["Campaigns", "Start a campaign"],
            "sheet-editor": ["edit hero 1"],
        },
    ),
}


def shot_list(game: str) -> ShotList:
    return _SHOT_LISTS.get(game, ShotList())
