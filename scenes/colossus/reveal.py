"""The reveal: the loyal are cleared one by one, the Dormin is named, and the cards that tell are laid out."""

from random import Random
from typing import cast

from pygame import FRect

from game.colossus.steps import Step
from game.colossus.story.names import words
from game.colossus.story.reveal import MOST_TELLS, Reveal, Tell, naming, reveal_of
from game.colossus.view import QuestView
from game.session import Session
from game.story.parts import Group
from scenes.cards import faces
from scenes.cards.pieces import CARD_SHAPE
from scenes.render import art, sound, theme
from scenes.render.boxes import Point, box, columns, square
from scenes.render.canvas import Canvas
from scenes.render.portraits import draw_portrait
from scenes.render.preferences import chosen
from scenes.render.theme import faded
from scenes.story_export import work_out
from scenes.table.banner import proclaim
from scenes.widgets.controls import Button
from scenes.widgets.manager import Manager
from scenes.widgets.scene import Scene

_BEAT_SECONDS, _HUSH_SECONDS = 1.1, 2.6
_LAST_SUSPECTS = 2
_MIDDLE = theme.SCREEN.centerx
_LOYAL = "#2f6a52"
_CARD = 84
_STAYS, _STAYS_FOR_A_TELL = 6.0, 8.0
_DROP = 170
"""How much lower it all sits while there are no tells to make room for."""


def show_reveal(manager: Manager, session: Session, before: QuestView) -> None:
    """It covers the table at once, though the tells of a long game take a moment to find."""
    now = cast(QuestView, session.view(None))
    manager.push(scene := RevealScene(manager, naming(now), before, over=bool(now.outcome)))
    scene.goes_by_itself = bool(session.phones)
    if now.outcome:
        work_out(manager, session.replay(), "Reading the cards", reveal_of, scene.complete)


class RevealScene(Scene):
    """The reveal's screen. Any click or key skips to the end."""

    def __init__(self, manager: Manager, reveal: Reveal, before: QuestView, over: bool) -> None:
        """What everybody knew `before` is not drawn out again."""
        super().__init__()
        self.manager, self.reveal, self._over = manager, reveal, over
        self._known = [each.seat for each in before.seats if each.role]
        suspects = [seat for seat in reveal.loyal if seat not in self._known]
        # In the order of the seats, passing one over would give the answer away.
        Random(" ".join((*reveal.names.values(), str(before.piles)))).shuffle(suspects)
        self._accused = before.accused if before.step == Step.EXPOSURE else None
        # The accused waits until last, guilty or not.
        suspects.sort(key=lambda seat: seat == self._accused)
        self._cleared = suspects[: max(0, len(suspects) + bool(reveal.seat) - _LAST_SUSPECTS)]
        self._naming = 0 if len(self._known) == len(reveal.names) else len(self._cleared) + 1
        self._beat, self._waited = 0, 0.0
        self.goes_by_itself = False
        """Where people play on phones, nobody is at the window to close it."""
        self._at_once = chosen.reduced_motion or before.outcome is not None

    def complete(self, reveal: Reveal) -> None:
        self.reveal = reveal
        self.refresh()

    @property
    def in_suspense(self) -> bool:
        return self._shown < self._naming

    @property
    def _last_beat(self) -> int:
        return self._naming + len(self.reveal.tells)

    @property
    def _shown(self) -> int:
        return self._last_beat if self._at_once else self._beat

    def compose(self, canvas: Canvas) -> None:
        reveal, since_named = self.reveal, self._shown - self._naming
        named = since_named >= 0
        backdrop = "colossi/shadow" if named and reveal.seat else "scenes/temple"
        canvas.backdrop(art.ASSETS / "art" / f"{backdrop}.svg")
        canvas.rule(theme.SCREEN, faded(theme.INK, 0.7))
        top = 0 if since_named > 0 else _DROP
        question = "Who was the Dormin?" if self._over else "Is one of you the Dormin?"
        if self._accused:
            question = words("question.accused", name=reveal.names[self._accused])
        proclaim(canvas, reveal.verdict if named else question, (_MIDDLE, top + 66), 1440)
        row = box((250 * len(reveal.names), 0), "center", (_MIDDLE, top + 192))
        for seat, place in zip(reveal.names, columns(row, len(reveal.names)), strict=True):
            self._draw_suspect(canvas, seat, place, named)
        if named:
            room = box((1320, 76), "midtop", (_MIDDLE, top + 336))
            canvas.fit(reveal.summary, theme.BODY.sized(27), room, "middle", centred=True)
        row = box((1536 * len(reveal.tells) / MOST_TELLS, 366), "midtop", (_MIDDLE, 426))
        places = columns(row, len(reveal.tells), gap=14)
        for tell, place in zip(reveal.tells[: max(0, since_named)], places, strict=False):
            _draw_tell(canvas, tell, place)
        if self._shown == self._last_beat:
            back = box((380, theme.MAIN_BUTTON_HEIGHT), "midtop", (_MIDDLE, 814))
            self.buttons.append(Button(back, "Back to the table", self.manager.pop, "main"))

    def _draw_suspect(self, canvas: Canvas, seat: str, place: FRect, named: bool) -> None:
        guilty = named and seat == self.reveal.seat
        cleared = seat in self.reveal.loyal and (named or seat in (*self._known, *self._cleared[: self._beat]))
        if guilty:
            canvas.glow(square(place.center, 110), faded(theme.CORAL, 0.9), 40)
        draw_portrait(canvas, seat, place.center, 136 if guilty else 104)
        name = self.reveal.names[seat]
        canvas.text(name, theme.LABEL.sized(24), (place.centerx, place.top + 88), "center", place.width)
        if guilty or cleared:
            role, fill = ("The Dormin", theme.CRIMSON) if guilty else ("Loyal", _LOYAL)
            canvas.pill(role, (place.centerx, place.top + 122), fill)
        if seat == self._accused:
            charge = "Disarmed" if guilty else "Cast out" if named else "Accused"
            canvas.pill(charge, (place.centerx, place.top - (72 if guilty else 56)), theme.VIOLET, icon="sword")

    def update(self, seconds: float) -> bool:
        self._waited += seconds * (self.manager.top is self)
        pause = _HUSH_SECONDS if self._beat in (self._naming - 1, self._naming) else _BEAT_SECONDS
        if self._shown < self._last_beat and self._waited >= pause:
            self._go_to(self._beat + 1)
        elif self.goes_by_itself and self._waited >= _STAYS + _STAYS_FOR_A_TELL * len(self.reveal.tells):
            self.manager.remove(self)
        return super().update(seconds)

    def on_press(self, point: Point) -> bool:
        return self._skip() or super().on_press(point)

    def on_key(self, key: int, mod: int) -> None:
        if not self._skip():
            super().on_key(key, mod)

    def on_escape(self) -> None:
        if not self._skip():
            self.manager.pop()

    def _skip(self) -> bool:
        if skipping := self._shown < self._last_beat:
            self._go_to(self._last_beat)
        return skipping

    def _go_to(self, beat: int) -> None:
        if self._beat < self._naming <= beat:
            sound.play("kill" if self.reveal.seat else "passed")
        else:
            sound.play("flip")
        self._beat, self._waited = beat, 0.0
        self.refresh()


def _draw_tell(canvas: Canvas, tell: Tell, place: FRect) -> None:
    canvas.panel(place)
    inner = place.inflate(-36, -24)
    title = canvas.text(tell.title, theme.HEADING.inked(theme.GOLD), inner.midtop, "midtop", inner.width)
    top = canvas.text(tell.when, theme.ASIDE.sized(20), title.midbottom, "midtop", inner.width, 0.95).bottom + 4
    if tell.groups:
        row = FRect(inner.left, top, inner.width, _CARD * CARD_SHAPE)
        for group, rect in zip(tell.groups, columns(row, len(tell.groups)), strict=True):
            top = _draw_group(canvas, group, rect)
    room = FRect(inner.left, top, inner.width, inner.bottom - top)
    canvas.fit(tell.text, theme.BODY.sized(22 if tell.groups else 26), room, "middle", centred=True)


def _draw_group(canvas: Canvas, group: Group, rect: FRect) -> float:
    """Returns the y below its label."""
    last = len(group.cards) - 1
    step = min(_CARD + 6, (rect.width - _CARD) / max(1, last))
    for index, card in enumerate(group.cards):
        centre = (rect.centerx + step * (index - last / 2), rect.centery)
        canvas.glow(box((_CARD, rect.height), "center", centre), faded("#000000", 0.5), 6)
        faces.draw(canvas, card, centre, _CARD)
    return canvas.text(group.label, theme.SMALL, (rect.centerx, rect.bottom + 2), "midtop", rect.width).bottom
