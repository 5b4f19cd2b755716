"""The builder's panels under the landscape: the Stakes, the rarer settings, and the foes."""

from collections.abc import Callable
from functools import partial
from typing import get_args

from pygame import FRect

from game.core.errors import Messages
from game.core.words import counted
from game.ordeals import content, tables
from game.ordeals.content import Sheet, stages_for
from scenes.ordeals.builder.draft import SOURCES, Draft
from scenes.ordeals.builder.track import Track
from scenes.ordeals.common import GOLD_HEADING
from scenes.render import theme
from scenes.render.boxes import columns
from scenes.render.canvas import Canvas
from scenes.widgets.controls import Button, look_of
from scenes.widgets.pager import Pager

PANEL, FOES = FRect(24, 494, 1060, 312), FRect(1096, 494, 480, 312)
STAKES, MORE = "Stakes", "More settings"
KEYS = {
    STAKES: ("fight", "track", "tags", "difficulty", "drawn"),
    MORE: ("phases", "par", "minimum", "metres"),
}
"""The fields of each panel that can be at fault."""
_QUARRY = "The heroes win by putting a quarry out, and lose if it finishes the track."


def cell(row: int, column: int, across: int = 2) -> FRect:
    return columns(FRect(PANEL.left + 20, PANEL.top + 52 + 85 * row, PANEL.width - 40, 85), across, gap=20)[column]


def set_stakes(draft: Draft, canvas: Canvas) -> None:
    draft.one_of(canvas, cell(0, 0), "track", "The track's Stakes, or Locations in any order", get_args(content.Track))
    draft.one_of(canvas, cell(0, 1), "fight", "The fight's Stakes", get_args(content.Fight))
    if draft.source:
        draft.one_of(canvas, cell(1, 0), "source", "Stages come from", list(SOURCES))
    if draft.source == "drawn":
        draft.box(canvas, cell(2, 0), "drawn", "How many Stages to draw. A King forks the next.")
    elif draft.source == "difficulty":
        whole = cell(2, 0)
        draft.box(canvas, FRect(whole.topleft, (120, 0)), "difficulty", "Difficulty")
        _offer_lengths(draft, canvas, FRect(whole.left + 132, whole.top, whole.width - 132, 0))
    draft.any_of(canvas, cell(1, 1), "tags", "Annexes that help", get_args(content.Tag))
    if draft.source:
        draft.one_of(canvas, cell(2, 1), "goal", "Heroes who must finish", get_args(content.Goal))


def _offer_lengths(draft: Draft, canvas: Canvas, rect: FRect) -> None:
    typed = draft.typed("difficulty")
    if not (typed.isdecimal() and 1 <= int(typed) <= content.MOST_DIFFICULTY):
        return
    many, few = stages_for(int(typed), fewer=False), stages_for(int(typed), fewer=True)
    room = draft.labelled(canvas, rect, "", f"Half of {int(typed)} is {int(typed) // 2}, which Reduces to")
    options = [(False, counted(many, "Stage")), *[(True, f"or {few}, with Obstacles")] * (few != many)]
    for (fewer, label), place in zip(options, columns(room, len(options), gap=3), strict=True):
        look = look_of(fewer == draft.values["fewer_stages"] or few == many)
        draft.buttons.append(Button(place, label, partial(draft.set, "fewer_stages", fewer), look))


def set_more(draft: Draft, canvas: Canvas) -> None:
    kind = Messages("ordeals-table").words(f"about.{draft.values['suit']}")
    draft.one_of(canvas, cell(0, 0), "suit", f"Type: {kind}", get_args(content.Suit))
    draft.one_of(canvas, cell(0, 1), "surprise", "Who has surprise", get_args(content.Surprise))
    if draft.source:
        labels = ("Phases for each Stage", "Par in Phases, or 0", "Least difficulty, or 0", "Metres between places")
        for column, (key, label) in enumerate(zip(KEYS[MORE], labels, strict=True)):
            draft.box(canvas, cell(1, column, 4), key, label)
        draft.one_of(canvas, cell(2, 0), "terrain", "Ground, for range", get_args(tables.Terrain))
        draft.one_of(canvas, cell(2, 1), "stance", "Shots are", ["braced", "from the hip"])


def set_foes(
    draft: Draft, canvas: Canvas, track: Track, pager: Pager, pick: Callable[[], None], edit: Callable[[Sheet], None]
) -> None:
    canvas.panel(FOES)
    canvas.text("Foes", GOLD_HEADING, (FOES.left + 20, FOES.top + 12))
    full = len(draft.foes) >= content.MOST_FOES

    def adding(rect: FRect, add: Callable[[], None]) -> Callable[[], None]:
        return partial(draft.refuse, f"An Ordeal can begin with up to {content.MOST_FOES} foes.", rect) if full else add

    rect = FRect(FOES.right - 190, FOES.top + 8, 170, 40)
    draft.buttons.append(Button(rect, "Add a foe", adding(rect, pick), icon="plus", dim=full))
    kinds = draft.kinds()
    for index, alike in enumerate(pager.page_of(kinds, FRect(FOES.right - 300, FOES.top + 8, 102, 40))):
        x, y, number = FOES.left + 20, FOES.top + 58 + 50 * index, kinds.index(alike) + 1
        track.add_token(canvas, FRect(x, y, 44, 44), alike, ("foes", number))
        sheet, plus = draft.sheet_of(alike[0]), FRect(x + 306, y, 36, 44)
        fewer, more = partial(draft.remove_foe, alike[-1]), adding(plus, partial(draft.add_another, alike[-1]))
        canvas.text(str(len(alike)), theme.LABEL.sized(24), (x + 290, y + 22), "center")
        toggle, look = partial(draft.toggle_quarry, alike), look_of(alike[0].quarry)
        draft.buttons += [
            Button(FRect(x + 52, y, 178, 44), sheet.name, partial(edit, sheet), tip="See or edit this sheet."),
            Button(
                FRect(x + 238, y, 36, 44), "", fewer, icon="minus", means=f"remove foe {number}", once=len(alike) == 1
            ),
            Button(plus, "", more, icon="plus", dim=full, means=f"another foe {number}"),
            Button(FRect(x + 350, y, 90, 44), "Quarry", toggle, look, tip=_QUARRY, means=f"quarry {number}"),
        ]
    if not kinds:
        room = FRect(FOES.left + 20, FOES.top + 70, FOES.width - 40, 60)
        words = "Nobody stands in the heroes’ way. Pick a foe from the cast, or make one."
        canvas.fit(words, theme.ASIDE, room)
        draft.complain(canvas, "foes", room)
