"""The settings screen. Each setting takes effect at once, and is kept."""

from collections.abc import Mapping
from functools import partial

from pygame import FRect

from scenes.render import sound, theme
from scenes.render.boxes import box, columns
from scenes.render.canvas import Canvas
from scenes.render.preferences import chosen
from scenes.storage import settings
from scenes.widgets import folder
from scenes.widgets.controls import Button, look_of
from scenes.widgets.manager import Manager
from scenes.widgets.overlays import Overlay

_SWITCH: Mapping[object, str] = {False: "Off", True: "On"}
_SIZES: Mapping[object, str] = {n: f"{n}%" for n in (100, 125, 150)}
_ROWS: list[tuple[str, str, str, Mapping[object, str]]] = [
    ("text_size", "Text size", "Where a label has no room to grow, point at it.", _SIZES),
    ("high_contrast", "High contrast", "Darker panels and scenery, and brighter words.", _SWITCH),
    ("reduced_motion", "Reduced motion", "Cards arrive at once, and nothing pulses.", _SWITCH),
    ("fullscreen", "Full screen", "F11 does this too.", _SWITCH),
    ("mute", "Mute", "Private screens are always silent.", _SWITCH),
    ("volume", "Volume", "", {n: f"{n}%" for n in (10, 25, 50, 75, 100)}),
    ("bot_pace", "Bots' pace", "How long they leave you to read.", {n: n.title() for n in ("slow", "steady", "brisk")}),
]
_ROW = 86


class Settings(Overlay):
    def __init__(self, manager: Manager) -> None:
        super().__init__(manager)
        self._trouble: str | None = None

    def compose(self, canvas: Canvas) -> None:
        self.draw_frame(canvas, box((1080, 210 + _ROW * len(_ROWS)), "center", theme.SCREEN.center))
        inner = self.frame.inflate(-72, -48)
        canvas.text("Settings", theme.TITLE.sized(36), inner.topleft)
        for index, (key, label, about, options) in enumerate(_ROWS):
            row = FRect(inner.left, inner.top + 66 + _ROW * index, inner.width, _ROW)
            canvas.rule(FRect(row.topleft, (row.width, 1)))
            canvas.fit(label, theme.LABEL.sized(23), FRect(row.left, row.top + 4, 540, 42 if about else 76), "middle")
            canvas.fit(about, theme.ASIDE.sized(20), FRect(row.left, row.top + 42, 540, 38))
            places = columns(box((440, 50), "midright", row.midright), len(options), gap=4)
            for (value, words), rect in zip(options.items(), places, strict=True):
                choose, look = partial(self._set, key, value), look_of(getattr(chosen, key) == value)
                self.buttons.append(Button(rect, words, choose, look, means=(key, value)))
        keys, own, done = columns(box((inner.width, 60), "bottomleft", inner.bottomleft), 3)
        self.buttons += [
            Button(keys, "Keys (F1)", self.manager.list_keys, icon="keyboard"),
            Button(own, folder.LABEL, partial(folder.open_folder, self.manager), icon="folder"),
            Button(done, "Done", self.close, "main"),
        ]
        if self._trouble:
            canvas.fit(self._trouble, theme.SMALL.inked(theme.CORAL), FRect(inner.left + 230, inner.top, 778, 58))

    def _set(self, key: str, value: object) -> None:
        setattr(chosen, key, value)
        self._trouble = settings.save()
        if key in ("volume", "mute"):
            sound.play("chip")
        self.manager.refresh_all()
