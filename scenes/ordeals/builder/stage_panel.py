"""The builder's panel for one Stage, with its Obstacles and Traps."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.ordeals.content import LONGEST_NAME, LONGEST_TEXT, MOST_OBSTACLES, MOST_STAGES
from scenes.ordeals.builder.draft import Draft
from scenes.ordeals.builder.panels import PANEL
from scenes.render import theme
from scenes.render.canvas import Canvas
from scenes.widgets.controls import Button, look_of
from scenes.widgets.keyboard import named
from scenes.widgets.pager import Pager

_LEFT, _RIGHT, _TOP = PANEL.left + 20, PANEL.left + 500, PANEL.top + 52
_TIPS = {
    "stunt": "A Stunt always allows two Phases.",
    "trap": "Each failure at a Trap takes its difficulty as a wound.",
    "hidden": "It lies face down until somebody tries it.",
}


class StagePanel:
    def __init__(self, draft: Draft, stage: str, add: Callable[[int], None], remove: Callable[[], None]) -> None:
        self._draft, self._stage, self._add, self._remove = draft, stage, add, remove
        self._pager = Pager(draft, 3)
        if at_fault := [index for index, each in enumerate(draft.obstacles[stage]) if draft.at_fault(each)]:
            self._pager.turn_to(at_fault[0])

    def compose(self, canvas: Canvas) -> None:
        draft, stage, place = self._draft, self._stage, self._draft.parts.index(self._stage)
        draft.box(canvas, FRect(_LEFT, _TOP, 260, 0), stage + "name", "Name", LONGEST_NAME, "The bell tower")
        draft.box(canvas, FRect(_LEFT + 272, _TOP, 184, 0), stage + "difficulty", "Difficulty")
        hint = "What the heroes find here"
        draft.box(canvas, FRect(_LEFT, _TOP + 88, 456, 0), stage + "text", "Description", LONGEST_TEXT, hint, lines=2)
        draft.field(stage + "text").room = FRect(_LEFT, PANEL.top + 8, 456, PANEL.height - 16)
        y = PANEL.bottom - 60
        if len(draft.parts) < MOST_STAGES:
            add, tip = partial(self._add, place + 1), "Add a Stage after this one. Ctrl+Enter does it too."
            draft.buttons.append(Button(FRect(_LEFT, y, 170, 44), "Next Stage", add, icon="plus", tip=named(tip)))
        self._switch(FRect(_LEFT + 178, y, 120, 44), stage, "stunt")
        if len(draft.parts) > 1:
            draft.buttons.append(Button(FRect(_LEFT + 306, y, 150, 44), "Remove", self._remove, icon="bin", once=True))
        self._list_obstacles(canvas)

    def _list_obstacles(self, canvas: Canvas) -> None:
        draft, obstacles = self._draft, self._draft.obstacles[self._stage]
        for trap, label, left in ((False, "Add an Obstacle", _RIGHT), (True, "Add a Trap", _RIGHT + 208)):
            if len(obstacles) < MOST_OBSTACLES:
                add = partial(self._add_obstacle, trap)
                draft.buttons.append(Button(FRect(left, _TOP + 4, 200, 44), label, add, icon="plus"))
        for index, prefix in enumerate(self._pager.page_of(obstacles, FRect(_RIGHT + 436, _TOP + 4, 104, 44))):
            y = _TOP + 58 + 66 * index
            draft.box(canvas, FRect(_RIGHT, y - 26, 230, 0), prefix + "name", "", LONGEST_NAME, "Its name")
            draft.box(canvas, FRect(_RIGHT + 236, y - 26, 62, 0), prefix + "difficulty", "")
            self._switch(FRect(_RIGHT + 304, y, 82, 44), prefix, "trap")
            self._switch(FRect(_RIGHT + 390, y, 104, 44), prefix, "hidden")
            remove, means = partial(draft.remove_obstacle, self._stage, prefix), f"remove {prefix.strip()}"
            draft.buttons.append(Button(FRect(_RIGHT + 500, y, 40, 44), "", remove, icon="minus", means=means))
        if not obstacles:
            words = "Each is beaten in order, before the Stage itself. A Trap wounds whoever fails at it."
            canvas.fit(words, theme.ASIDE, FRect(_RIGHT, _TOP + 62, 520, 80))

    def _switch(self, rect: FRect, prefix: str, key: str) -> None:
        on = self._draft.values[prefix + key]
        flip = partial(self._draft.set, prefix + key, not on)
        self._draft.buttons.append(Button(rect, key.title(), flip, look_of(on), tip=_TIPS[key], means=prefix + key))

    def _add_obstacle(self, trap: bool) -> None:
        self._draft.type_in(self._draft.add_obstacle(self._stage, trap) + "name")
        self._pager.turn_to(len(self._draft.obstacles[self._stage]) - 1)
