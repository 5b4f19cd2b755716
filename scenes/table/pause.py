"""The pause menu, and the consent that giving up needs."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from scenes.ui import theme
from scenes.ui.boxes import box, columns
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Button
from scenes.ui.manager import Manager
from scenes.ui.overlays import Overlay
from scenes.ui.portraits import draw_portrait


class Item(NamedTuple):
    label: str
    icon: str
    then: Callable[[], object]


class Pause(Overlay):
    def __init__(self, manager: Manager, items: Sequence[Item], footnote: str) -> None:
        super().__init__(manager)
        self._items, self._footnote = items, footnote

    def compose(self, canvas: Canvas) -> None:
        self.draw_frame(canvas, box((460, 232 + 58 * len(self._items)), "center", theme.SCREEN.center))
        x, y = self.frame.left + 36, self.frame.top + 88
        canvas.text("Paused", theme.TITLE.sized(36), (self.frame.centerx, self.frame.top + 46), "center")
        self.buttons.append(Button(FRect(x, y, 388, theme.MAIN_BUTTON_HEIGHT), "Play on", self.close, "main"))
        for index, item in enumerate(self._items):
            rect = FRect(x, y + 78 + 58 * index, 388, 50)
            self.buttons.append(Button(rect, item.label, partial(self._choose, item), icon=item.icon))
        canvas.text(self._footnote, theme.ASIDE, (self.frame.centerx, self.frame.bottom - 38), "center", 400)

    def _choose(self, item: Item) -> None:
        self.close()
        item.then()


class GivingUp(Overlay):
    """Each player agrees for themselves. `give_up` gets those who did, and either closes this or returns a refusal."""

    def __init__(self, manager: Manager, players: dict[str, str], give_up: Callable[[list[str]], str | None]) -> None:
        super().__init__(manager)
        self._players, self._give_up = players, give_up
        self._agreed: set[str] = set()

    def compose(self, canvas: Canvas) -> None:
        self.draw_frame(canvas, box((1060, 390), "center", theme.SCREEN.center))
        inner = self.frame.inflate(-72, -56)
        canvas.text("Give up the game?", theme.TITLE.inked(theme.GOLD), inner.topleft)
        words = "This ends it for everybody, so every player must press their own name."
        canvas.fit(words, theme.BODY, FRect(inner.left, inner.top + 36, inner.width, 66), "middle")
        places = columns(FRect(inner.left, inner.top + 190, inner.width, 48), len(self._players))
        for (seat, name), rect in zip(self._players.items(), places, strict=True):
            agreed = seat in self._agreed
            draw_portrait(canvas, seat, (rect.centerx, rect.top - 48), 76)
            toggle = partial(self._toggle, seat)
            self.buttons.append(
                Button(rect, name, toggle, "chosen" if agreed else "plain", "check" if agreed else None)
            )
        stay, go = columns(box((inner.width, 58), "bottomleft", inner.bottomleft), 2)
        self.buttons.append(Button(stay, "Play on", self.close, "main"))
        everybody = len(self._agreed) == len(self._players)
        self.buttons.append(Button(go, "Give up", partial(self._confirm, go), icon="flag", dim=not everybody))

    def _toggle(self, seat: str) -> None:
        self._agreed ^= {seat}
        self.refresh()

    def _confirm(self, beside: FRect) -> None:
        if refusal := self._give_up([seat for seat in self._players if seat in self._agreed]):
            self.refuse(refusal, beside)
