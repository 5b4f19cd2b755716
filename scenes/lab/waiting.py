"""The lab's progress dialogs: for a short task, and for a run, which can say how far it has come."""

from collections.abc import Callable

from game import BadFile
from game.playtest.running import Run
from game.playtest.workers import Breakdown
from scenes.render import theme
from scenes.render.canvas import Canvas
from scenes.widgets.manager import Manager
from scenes.widgets.overlays import Dialog
from scenes.widgets.waiting import BAR, CANCEL, T, Waiting, Wanted


class LabTask(Waiting[T]):
    def fail(self, trouble: Exception) -> None:
        if not isinstance(trouble, Breakdown | BadFile):
            raise trouble
        self.manager.push(Dialog(self.manager, "The lab had to stop", str(trouble)))


class RunProgress(LabTask[T]):
    def __init__(
        self, manager: Manager, run: Run, work: Callable[[Wanted], T | None], then: Callable[[T], object]
    ) -> None:
        super().__init__(manager, (f"Playing {run.plan.rules.title}", run.plan.table_in_words()), work, then)
        self.run = run

    def compose(self, canvas: Canvas) -> None:
        super().compose(canvas)
        note = "If you cancel, you still get the figures so far."
        canvas.text(note, theme.ASIDE.sized(20), (BAR.left, CANCEL.centery), "midleft", CANCEL.left - BAR.left - 16)

    def draw_moving(self, canvas: Canvas) -> None:
        fill = BAR.inflate(-8, -8)
        fill.width = max(fill.height, fill.width * self.run.share)
        canvas.plate(fill, theme.GOLD, radius=9)
        words = "Adding up…" if self.cancelled or self.run.share == 1 else self.run.progress(self.seconds)
        canvas.text(words, theme.BODY, (BAR.left, BAR.bottom + 8), width=BAR.width)
