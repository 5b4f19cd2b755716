"""Read-only table that shows one moment of a replay."""

from functools import partial

from game import Event, View
from game.arbiter.replay import Replay
from game.core.seats import EVERYTHING, TABLE
from game.core.views import Prompt
from scenes.cards.faces import Back
from scenes.render.boxes import Point
from scenes.render.canvas import Canvas
from scenes.table.board import Seating
from scenes.table.buttons import Dial, Toggle
from scenes.table.skin import TableSkin
from scenes.table.tabletop import Tabletop, laid_for
from scenes.widgets.controls import Button

_NEWS_FROM_MOVES = 3


class ReplayTable(Tabletop):
    def __init__(self, replay: Replay, skin: TableSkin) -> None:
        super().__init__(replay.rules.title, skin)
        self.replay = replay
        self.moment = 0
        self.viewer = replay.viewers[0]
        self._stepped = False

    @property
    def view(self) -> View:
        """A sitting is shown as its sitter saw it, to a viewer who may know that."""
        view = self.replay.view(self.moment, self.viewer)
        if view.outcome:
            return self.replay.view(self.moment, EVERYTHING)
        return laid_for(view, view.sitting if self.viewer in (view.sitting, EVERYTHING) else None)

    def events(self, moves_back: int = 1) -> list[Event]:
        moments = range(max(0, self.moment - moves_back + 1), self.moment + 1)
        return [event for each in moments for event in self.replay.events(each, self.viewer) if event.kind != "look"]

    def go_to(self, moment: int) -> None:
        moment = max(0, min(moment, self.replay.length))
        self.skip()
        self._stepped = moment != self.moment
        if moment not in (self.moment, self.moment + 1):
            self.cut()
        self.moment = moment
        self.refresh()

    def look_as(self, viewer: str | None) -> None:
        self.viewer = viewer
        self.cut()

    def compose(self, canvas: Canvas) -> None:
        view, self._stepped = self.view, False
        seating = Seating({}, {TABLE, *(each.seat for each in view.seats)}, alone=False, playing=False)
        board = self.set_table(canvas, view, self.events(_NEWS_FROM_MOVES), seating)
        for choice, rect in board.choices:
            press = partial(self.turn, choice.means) if isinstance(choice.means, Toggle | Dial) else self.refresh
            self.buttons.append(
                Button(rect, choice.label, press, choice.look, choice.icon, tip=choice.tip, means=choice.means)
            )
        name = view.name_of(board.waiting_for) if board.waiting_for else ""
        self.draw_banner(canvas, view, Prompt(f"{name} is looking in private.", (name,)) if name else view.prompt)

    def draw_moving(self, canvas: Canvas) -> None:
        self.draw_lying(canvas)
        self.sprites.draw_raised(canvas)

    def on_point(self, point: Point) -> None:
        if self._stepped:  # only scrubbing moves the pointer between a step and its picture
            self.cut()
        super().on_point(point)
        under = self.sprites.at(point)
        self.sprites.hovered = under.place if under and not isinstance(under.side, Back) else None
