"""The workshop's forms: one for a Colossus, and one for a hazard."""

from collections.abc import Callable, Iterable
from functools import partial
from itertools import zip_longest
from pathlib import Path
from typing import get_args

import pygame
from msgspec import structs
from pygame import FRect, Surface, Vector2

from game import BadFile
from game.colossus.content import FILE, Foe, Hazard, Landscape, Silhouette, StageText, drawing_of
from game.colossus.steps import STAGES
from game.files import pictures
from scenes.colossus.bodies import SPOTS, Body
from scenes.colossus.route_editor import RouteEditor
from scenes.menus.editor import EntryEditor
from scenes.render import art, own_pictures, theme
from scenes.render.boxes import columns
from scenes.render.canvas import Canvas
from scenes.render.surface_cache import cached_surface
from scenes.storage import user_folder
from scenes.widgets.controls import Button
from scenes.widgets.manager import Manager
from scenes.widgets.picture_chooser import PictureChooser

_NAME, _WORDS = 40, 280
_COMPLICATIONS, _FAILURES = 5, 3
_GUIDE_ONLY = "Only the Guide should be looking."
_SHAPES = [shape for shape in get_args(Silhouette) if shape != "shadow"]
_FACTS = {
    "clue": ("The clue", "What follows “Thy next foe is…”"),
    "gimmick": ("Its gimmick", "The trick that makes it climbable"),
    "weak_spot": ("Its weak spot", "Where the sword must go"),
    "death": ("Its fall", "What they see when it dies (optional)"),
}
_PREVIEW, _PREVIEWED = FRect(68, 296, 400, 300), FRect(570, 20, 1000, 750)
"""Where the scene of the fight is shown small, and the part of it that is."""
_OWN_HOLDS = ("first hold", "second hold", "third hold", "fourth hold", "last hold")


def holds_of(silhouette: str) -> tuple[str, ...]:
    """Where its drawing puts the five Stages, as the shipped Colossus with that drawing names them."""
    shipped = FILE.shipped
    foe = next((foe for foe in (*shipped.colossi, shipped.shadow) if foe.silhouette == silhouette), None)
    return tuple(stage.title.lower().removeprefix("the ") for stage in foe.stages) if foe else _OWN_HOLDS


@cached_surface
def _preview(body: Body, size: art.Size, radius: float) -> Surface:
    zoom = size[0] / _PREVIEWED.width
    whole = body.painted((round(theme.WIDTH * zoom), round(theme.HEIGHT * zoom)))
    picture = Surface(size, pygame.SRCALPHA)
    picture.blit(whole, Vector2(_PREVIEWED.topleft) * -zoom)
    return art.clipped(picture, radius)


class FoeEditor(EntryEditor[Foe]):
    """It gives a Foe whose picture, if it has been changed, is a key and not yet a path."""

    title, note, cover = "A Colossus", _GUIDE_ONLY, "scenes/temple"

    def __init__(self, manager: Manager, foe: Foe | None, taken: Iterable[str], keep: Callable[[Foe], None]) -> None:
        self._was = foe = foe or Foe("", "giant", "", "", "", "", (StageText("", ""),) * STAGES)
        values = structs.asdict(foe)
        for index, stage in enumerate(foe.stages):
            values |= {f"{index} title": stage.title, f"{index} text": stage.text}
        super().__init__(manager, values, taken, keep)
        self._chooser = PictureChooser(manager, self._use)
        self._key = self._trouble = ""
        try:
            if foe.picture:
                key = pictures.read_beside(user_folder.content_file(FILE.game), foe.picture)
                self._key = own_pictures.portable(key, foe.picture)
        except BadFile as trouble:
            self._trouble = str(trouble)

    @property
    def body(self) -> Body:
        return Body(self.values["silhouette"], self._key, self.values["route"] if self._key else None)

    @property
    def _holds(self) -> tuple[str, ...]:
        return _OWN_HOLDS if self.values["picture"] else holds_of(self.values["silhouette"])

    def entry(self) -> Foe | None:
        name = self.needed("name")
        facts = {key: self.needed(key) for key in ("clue", "gimmick", "weak_spot")}
        death = self.typed("death") or f"{name} sways, and comes down like a cliff into the sea."
        stages = tuple(self._stage(index, hold) for index, hold in enumerate(self._holds))
        looks = {key: self.values[key] for key in ("silhouette", "picture", "route")}
        foe = structs.replace(self._was, name=name, death=death, stages=stages, **facts, **looks)
        return None if self.complaints else foe

    def _stage(self, index: int, hold: str) -> StageText:
        """One that is left blank is named for its place on the body."""
        title, text = self.typed(f"{index} title"), self.typed(f"{index} text")
        return structs.replace(self._was.stages[index], title=title or f"The {hold}", text=text or f"On to the {hold}.")

    def compose(self, canvas: Canvas) -> None:
        super().compose(canvas)
        self.box(canvas, FRect(68, 116, 400, 0), "name", "Name", _NAME, "The Last Reaper")
        self._add_looks(canvas)
        for index, (key, (label, hint)) in enumerate(_FACTS.items()):
            self.box(canvas, FRect(496, 116 + 168 * index, 420, 0), key, label, _WORDS, hint, lines=4)
        canvas.rule(FRect(936, 124, 1, 648))
        for index, hold in enumerate(self._holds):
            title, text = FRect(956, 116 + 134 * index, 190, 0), FRect(1156, 116 + 134 * index, 376, 0)
            self.box(canvas, title, f"{index} title", f"Stage {index + 1}", _NAME, "Its name")
            self.box(canvas, text, f"{index} text", f"At the {hold}", _WORDS, "The danger here", lines=3)

    def _add_looks(self, canvas: Canvas) -> None:
        own, below = bool(self.values["picture"]), FRect(68, 610, 400, 50)
        row = self.labelled(canvas, FRect(68, 208, 400, 0), "silhouette", "Your picture" if own else "Silhouette")
        if own:
            change, remove = columns(row, 2)
            self.buttons += [
                Button(change, "Change…", self._chooser.browse, icon="folder"),
                Button(remove, "Remove", partial(self._use, ""), icon="bin"),
            ]
        else:
            self.cycle(canvas, row, "silhouette", _SHAPES)
            self.buttons.append(Button(below, "Use your own picture…", self._chooser.browse, icon="folder"))
        if self._trouble:
            canvas.fit(self._trouble, theme.BODY.inked(theme.CORAL), _PREVIEW, "middle")
        else:
            self._draw_preview(canvas)
        if self._key:
            self.buttons.append(Button(below, "Place the Stages…", self._place, icon="move"))
        advice = "Or drop one on this window." if not own else "It goes into every save and shared file that needs it."
        advice += " A photograph will do, and a cut-out stands in our landscape." * (not own)
        canvas.fit(advice, theme.ASIDE, FRect(68, 672, 400, 104))

    def _draw_preview(self, canvas: Canvas) -> None:
        body, size = self.body, canvas.pixels(_PREVIEW).size
        canvas.put_later(size, _PREVIEW.center, _preview, body._replace(route=None), size, 10 * canvas.scale)
        zones, zoom = body.zones, _PREVIEW.width / _PREVIEWED.width
        for number, spot in enumerate(SPOTS, 1):
            x, y = (Vector2(zones[spot].center) - _PREVIEWED.topleft) * zoom + _PREVIEW.topleft
            canvas.dot((x, y), 14, theme.faded(theme.INK, 0.8), theme.GOLD)
            if number <= STAGES:
                canvas.text(str(number), theme.LABEL, (x, y), "center")
            else:
                canvas.icon("target", (x, y), 18, theme.GOLD)

    def on_press(self, point: tuple[float, float]) -> bool:
        if self._key and _PREVIEW.collidepoint(point) and self.leave_field():
            self._place()
            return True
        return super().on_press(point)

    def on_drop(self, path: Path) -> bool:
        self._chooser.take(path)
        return True

    def _use(self, key: str) -> None:
        self._key, self._trouble = key, ""
        self.set("picture", key)
        self.set("route", None)

    def _place(self) -> None:
        titles = [self.typed(f"{index} title") or f"Stage {index + 1}" for index in range(STAGES)]
        self._manager.push(RouteEditor(self._manager, self.body, titles, partial(self.set, "route")))


class HazardEditor(EntryEditor[Hazard]):
    title, note, cover = "A hazard", _GUIDE_ONLY, "scenes/road"

    def __init__(
        self, manager: Manager, hazard: Hazard | None, taken: Iterable[str], keep: Callable[[Hazard], None]
    ) -> None:
        self._was = hazard = hazard or Hazard("", "", ())
        values = {"name": hazard.title, "text": hazard.text, "landscape": hazard.landscape}
        for prefix, lines, room in (
            ("", hazard.complications, _COMPLICATIONS),
            ("failure ", hazard.failures, _FAILURES),
        ):
            values |= {f"{prefix}{at}": words for at, words in zip_longest(range(room), lines[:room], fillvalue="")}
        super().__init__(manager, values, taken, keep)

    def entry(self) -> Hazard | None:
        self.needed("0")
        hazard = structs.replace(
            self._was,
            title=self.needed("name"),
            text=self.needed("text"),
            complications=self._lines("", _COMPLICATIONS, self._was.complications),
            failures=self._lines("failure ", _FAILURES, self._was.failures),
            landscape=self.values["landscape"],
        )
        return None if self.complaints else hazard

    def _lines(self, prefix: str, room: int, before: tuple[str, ...]) -> tuple[str, ...]:
        """A file may give more than the form has room for, and those are kept."""
        return (*filter(None, (self.typed(f"{prefix}{index}") for index in range(room))), *before[room:])

    def compose(self, canvas: Canvas) -> None:
        super().compose(canvas)
        self.box(canvas, FRect(68, 116, 440, 0), "name", "Title", _NAME, "The Rope Bridge")
        text = FRect(68, 208, 440, 0)
        self.box(canvas, text, "text", "What stands in the way", _WORDS, "Read aloud at a Test", lines=6)
        choice = self.labelled(canvas, FRect(68, 444, 440, 0), "landscape", "Landscape")
        self.cycle(canvas, choice, "landscape", get_args(Landscape))
        picture = FRect(68, 526, 440, 248)
        drawing = art.drawing(drawing_of(self.values["landscape"]), canvas.pixels(picture).size)
        canvas.put(art.clipped(drawing, 10 * canvas.scale), picture.center)
        for index in range(_COMPLICATIONS):
            rect = FRect(536, 116 + 134 * index, 520, 0)
            hint = "Worse than the last (optional)" if index else "Each card that you add to a Test brings the next."
            self.box(canvas, rect, str(index), f"Complication {index + 1}", _WORDS, hint, lines=3)
        canvas.rule(FRect(1076, 124, 1, 648))
        for index in range(_FAILURES):
            rect, hint = FRect(1096, 116 + 201 * index, 436, 0), "What it costs them to fail (optional)"
            self.box(canvas, rect, f"failure {index}", f"Failure {index + 1}", _WORDS, hint, lines=5)
