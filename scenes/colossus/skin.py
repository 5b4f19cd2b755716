"""The skin for Colossus: which scene to set for each step, and the zones that its maps must have."""

from collections.abc import Callable
from typing import get_args

from game import Move
from game.colossus.content import Silhouette
from game.colossus.steps import AT_THE_CAMPFIRE, AT_THE_END, GUIDE, IN_A_FIGHT, LETTERS, ON_THE_ROAD, Step
from game.colossus.view import QuestView
from game.core.seats import TABLE
from scenes.colossus import animations, campfire, edge, fight, road, temple
from scenes.colossus.common import QuestBoard, back_of
from scenes.maps import layout
from scenes.maps.layout import Layout
from scenes.table.skin import TableSkin

BUSIEST = ("climb", "temple", "test-verdict", "campfire-tell", "opening-guide", "offer")
_SCENES = {
    "test": (Step.HAZARD, Step.COMPLICATION, Step.ANSWER, Step.VERDICT),
    "campfire": (Step.NARRATE, Step.MATCH, Step.DRAWN, Step.TELL, Step.FATE, Step.REST),
    "path": (Step.FILL, Step.BUILD, Step.REVIEW),
}
_PASSED_THROUGH = (Step.DECIPHER, Step.COMMIT, Step.SECRET)
_PILES = ("player-deck", "player-discards", "guide-deck", "guide-discards", "stack", "trust")
_LAYOUTS = {
    "colossus-table": ("prompt", "table", "seats", "shelf", "owner", "hand", "secrets", "done", "notes", *_PILES),
    "colossus-temple": ("story", "cast", "sheet"),
    "colossus-road": ("story", "encounter", "answer", "offering", "secrets"),
    "colossus-campfire": ("story", "fate", "secret", *(f"outcome-{letter.lower()}" for letter in LETTERS)),
    "colossus-morning": ("story", "journey"),
    **{
        f"colossus-{shape}": ("story", "weak-spot", *(f"stage-{number}" for number in range(1, 6)))
        for shape in get_args(Silhouette)
    },
}


def screen_name(view: QuestView) -> str | None:
    """None for a moment that is not worth a picture, because a fuller one of its kind will come."""
    step, fight, test = view.step, view.fight, view.test
    if view.outcome:
        return f"ending-{view.outcome.ending.replace('_', '-')}"
    if step in _PASSED_THROUGH:
        return None
    if step == Step.OPENING:
        return "opening-guide" if view.sitting == GUIDE else "opening"
    if step == Step.CLIMB and fight and fight.climb:
        climb = fight.climb
        halfway = climb.stage == 2 and climb.from_trust and not climb.from_hand and not climb.beaten
        if halfway and fight.path[2].boosts and fight.silhouette == "giant":
            return "climb"
        return f"climb-{fight.silhouette}" if climb.stage == 3 and climb.beaten else None
    if step in (Step.ANSWER, Step.VERDICT) and test and (len(test.answer) < 2 or len(test.encounter) < 2):
        return None
    if (step == Step.MORNING and view.days < 5) or (step == Step.TELL and not (view.turn and view.turn.matched)):
        return None
    return next((f"{scene}-{step}" for scene, steps in _SCENES.items() if step in steps), str(step))


def _scene_for(view: QuestView) -> tuple[str, Callable[[QuestBoard, Layout], None]]:
    if view.step in IN_A_FIGHT and view.fight:
        return view.fight.silhouette, fight.set_scene
    if view.step in ON_THE_ROAD:
        return "road", road.set_road
    if view.step in AT_THE_CAMPFIRE:
        return "campfire", campfire.set_scene
    if view.step == Step.MORNING:
        return "morning", road.set_morning
    if view.step == Step.RISING:
        return "shadow", temple.set_story
    return "temple", temple.set_scene


def set_table(board: QuestBoard) -> None:
    name, set_scene = _scene_for(board.view)
    zones = layout.shipped(f"colossus-{name}")
    if board.view.step == Step.SLAIN:
        animations.draw_aftermath(board.canvas, name)
    else:
        board.landscape(zones)
    if set_scene is fight.set_scene:
        animations.prepare(name, board.canvas.size)
    edge.set_edge(board)
    if edge.asked_for(board):
        edge.set_notes(board)
    else:
        set_scene(board, zones)


def rules_section(view: QuestView) -> str:
    if view.step in (Step.SLAIN, Step.NEWCOMER, Step.REDRAW):
        return "Fate's Due"
    sections = {
        "Exploration": ON_THE_ROAD,
        "The Campfire": AT_THE_CAMPFIRE,
        "The morning": (Step.MORNING,),
        "The Colossus": IN_A_FIGHT,
        "The ending": AT_THE_END,
    }
    return next((section for section, steps in sections.items() if view.step in steps), "The quest")


def giving_up(view: QuestView) -> Move:
    return Move(TABLE, "abandon", tuple(each.seat for each in view.seats if each.character))


SKIN = TableSkin(
    set_table=set_table,
    layouts=_LAYOUTS,
    cover="colossi/giant",
    back_of=back_of,
    rules_section=rules_section,
    giving_up=giving_up,
    screen_name=screen_name,
    cues=animations.CUES,
    busiest=BUSIEST,
    showcases=[{"house_rules": {"colossi": 2, "retreat": False}}],
    set_up_pictured={
        "workshop": ["Guide’s workshop"],
        "designing": ["Guide’s workshop", "Design a Colossus"],
        "designing-a-hazard": ["Guide’s workshop", "Design a hazard"],
    },
)
