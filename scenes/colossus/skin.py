"""The skin for Colossus: which scene to set for each step, and the zones that its maps must have."""

from collections.abc import Callable
from typing import get_args

from game import Move, Zone
from game.colossus.content import Silhouette, drawing_of
from game.colossus.endings import FOE_STANDS
from game.colossus.steps import AT_THE_CAMPFIRE, AT_THE_END, GUIDE, IN_A_FIGHT, LETTERS, ON_THE_ROAD, Step
from game.colossus.story.reveal import shows_a_role
from game.colossus.view import QuestView
from scenes.cards.faces import Back
from scenes.colossus import animations, bodies, campfire, edge, fight, morning, notes, road, scenery, temple
from scenes.colossus.bodies import Body
from scenes.colossus.common import QuestBoard, back_of
from scenes.colossus.recap import recap
from scenes.colossus.reveal import show_reveal
from scenes.maps import layout
from scenes.maps.layout import Layout
from scenes.render import art
from scenes.table.skin import TableSkin, growing

_PILES = ("player-deck", "player-discards", "guide-deck", "guide-discards", "stack", "trust")
_LAYOUTS = {
    "colossus-table": ("prompt", "table", "seats", "shelf", "owner", "hand", "secrets", "done", "notes", *_PILES),
    "colossus-temple": ("story", "cast"),
    "colossus-road": ("story", "encounter", "answer", "offering", "secrets"),
    "colossus-campfire": ("story", "fate", "secret", *(f"outcome-{letter.lower()}" for letter in LETTERS)),
    "colossus-morning": ("story", "journey"),
    **{f"colossus-{shape}": ("story", *bodies.SPOTS) for shape in get_args(Silhouette)},
}


def _scene_for(view: QuestView) -> tuple[str, Callable[[QuestBoard, Layout], None]]:
    setting_out = view.step == Step.ROAD and not (view.today and (view.today.tested or view.today.revealed))
    if view.step == Step.MORNING or setting_out:
        return "morning", morning.set_morning
    if view.step in ON_THE_ROAD:
        return "road", road.set_road
    if view.step in AT_THE_CAMPFIRE:
        return "campfire", campfire.set_scene
    if view.step == Step.RISING:
        return "shadow", temple.set_story
    return "temple", temple.set_scene


def _set_backdrop(board: QuestBoard) -> tuple[Layout, Callable[[QuestBoard, Layout], None]]:
    view, canvas = board.view, board.canvas
    if view.step in IN_A_FIGHT and view.fight:
        body = Body.of(view.fight)
        if view.step == Step.SLAIN:
            animations.draw_aftermath(canvas, body)
        else:
            body.draw(canvas)
        bodies.prepare(body, canvas.size)
        return body.zones, fight.set_scene
    if view.fight and view.outcome and view.outcome.ending in FOE_STANDS:
        Body.of(view.fight).draw(canvas)
        return layout.shipped("colossus-temple"), temple.set_scene
    name, set_scene = _scene_for(view)
    scenery.set_scenery(board, name, zones := layout.shipped(f"colossus-{name}"))
    return zones, set_scene


def _scenery(view: QuestView) -> str:
    if view.fight and (view.step in IN_A_FIGHT or (view.outcome and view.outcome.ending in FOE_STANDS)):
        body = Body.of(view.fight)
        return body.picture or art.name_of(body.zones.backdrop)
    scene, _ = _scene_for(view)
    if scene == "road" and view.today:
        return drawing_of(view.today.landscape)
    return art.name_of(layout.shipped(f"colossus-{scene}").backdrop)


def _back_in(view: QuestView, zone: Zone, slot: int) -> Back | None:
    if view.fight and zone.key.startswith(("stage", "draft")):
        return Back(back_of(view.fight.keeper))
    return Back(back_of(GUIDE)) if zone.key.startswith(("guide", "stack")) else None


def set_table(board: QuestBoard) -> None:
    zones, set_scene = _set_backdrop(board)
    edge.set_edge(board)
    if notes.asked_for(board):
        notes.set_notes(board)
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


SKIN = TableSkin(
    set_table=set_table,
    recap=recap,
    layouts=_LAYOUTS,
    cover="colossi/giant",
    back_of=back_of,
    back_in=_back_in,
    scenery=_scenery,
    rules_section=rules_section,
    cues={**animations.CUES, "trust": growing("trust", "player-deck", "players", "trust", source="campfire")},
    only_a_look=lambda view: Move(GUIDE, "done") if view.step == Step.REST else None,
    narrator=lambda view: view.turn.narrator if view.turn else None,
    calls_for_reveal=shows_a_role,
    reveal=show_reveal,
)
