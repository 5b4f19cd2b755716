"""Who is playing: a portrait, a name and a person or a bot for each seat. Names and portraits are remembered."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from pygame import FRect

from game.core.bots import PERSON
from game.core.rules import Rules
from game.core.seats import LONGEST_NAME, USUAL_NAMES, player_seats
from scenes import settings_file
from scenes.table.sitters import ABOUT, about_company
from scenes.ui import portraits, theme
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Button
from scenes.ui.fields import Field
from scenes.ui.preferences import chosen
from scenes.ui.scene import Scene

_IN_TURN = (PERSON, "sensible", "strong", "random")
_ROW = 64


@dataclass(eq=False)
class Chair:
    name: Field
    sitter: str = PERSON


class People:
    def __init__(self, scene: Scene, rules: Rules[Any], names: Mapping[str, str]) -> None:
        """`names` are those of the last game, if this one follows it."""
        self._scene, self._rules = scene, rules
        known = [name for seat, name in (names or chosen.names).items() if seat not in (rules.host, portraits.HOST)]
        self.host = _chair(names.get(rules.host or "") or chosen.names.get(portraits.HOST, "Sam"))
        self.players = [_chair(name) for name in known[: rules.players[-1]]]
        while len(self.players) < (rules.players[0] if known else rules.usual_players):
            self._add()

    @property
    def sitters(self) -> dict[str, str]:
        return {seat: chair.sitter for seat, chair in self._chairs().items()}

    def seat(self, bots: Mapping[str, str]) -> None:
        for seat, chair in self._chairs().items():
            chair.sitter = bots.get(seat, PERSON)

    def remember(self) -> None:
        names = {portraits.key_of(seat): " ".join(chair.name.value.split()) for seat, chair in self._chairs().items()}
        if not self._rules.host and portraits.HOST in chosen.names:
            names[portraits.HOST] = chosen.names[portraits.HOST]
        chosen.names = names
        settings_file.save()

    def compose(self, canvas: Canvas, zone: FRect) -> None:
        x, y = zone.topleft
        if host := self._rules.host:
            canvas.text(f"The {host.title()}", theme.TITLE, (x, y), width=zone.width)
            canvas.text(
                "Runs the story. No preparation is needed.", theme.ASIDE.sized(20), (x, y + 34), width=zone.width
            )
            self._add_row(canvas, FRect(x, y + 72, zone.width, 44), host, self.host, removable=False)
            y += 140
        canvas.text("The players", theme.TITLE, (x, y), width=zone.width)
        y += 48
        for seat, chair in zip(player_seats(len(self.players)), self.players, strict=True):
            self._add_row(canvas, FRect(x, y, zone.width, 44), seat, chair, len(self.players) > self._rules.players[0])
            y += _ROW
        if len(self.players) < self._rules.players[-1]:
            self._scene.buttons.append(
                Button(FRect(x + 62, y, zone.width - 62, 44), "Add a player", self._add, icon="plus")
            )
        people = list(self.sitters.values()).count(PERSON)
        note = about_company(people) if people < len(self.sitters) else "Short of people? Press Person to seat a bot."
        canvas.fit(note, theme.ASIDE.sized(21), FRect(x, zone.bottom - 84, zone.width, 84), "bottom")

    def _add_row(self, canvas: Canvas, rect: FRect, seat: str, chair: Chair, removable: bool) -> None:
        face, buttons = FRect(rect.left - 2, rect.top - 6, 56, 56), self._scene.buttons
        portraits.draw_portrait(canvas, seat, face.center, 54)
        buttons.append(
            Button(face, "", partial(self._change_face, seat), "bare", tip="Another portrait", means=f"portrait {seat}")
        )
        sitter = FRect(rect.right - 130 - 44 * removable, rect.top, 130, 44)
        self._scene.add_field(chair.name, FRect(rect.left + 62, rect.top, sitter.left - rect.left - 66, 44))
        icon, tip = "person" if chair.sitter == PERSON else "bot", f"{ABOUT[chair.sitter]} Click to change."
        change = partial(self._change_sitter, chair)
        buttons.append(Button(sitter, chair.sitter.title(), change, icon=icon, tip=tip, means=f"sitter {seat}"))
        if removable:
            place, remove = FRect(rect.right - 40, rect.top, 40, 44), partial(self._remove, chair)
            buttons.append(
                Button(place, "", remove, icon="minus", tip="Remove this player", means=f"remove {seat}", once=True)
            )

    def _chairs(self) -> dict[str, Chair]:
        host = {self._rules.host: self.host} if self._rules.host else {}
        return dict(zip(player_seats(len(self.players)), self.players, strict=True)) | host

    def _add(self) -> None:
        taken = {chair.name.value for chair in (self.host, *self.players)}
        self.players.append(_chair(next((name for name in USUAL_NAMES if name not in taken), "")))
        self._scene.refresh()

    def _remove(self, chair: Chair) -> None:
        self.players.remove(chair)
        self._scene.refresh()

    def _change_sitter(self, chair: Chair) -> None:
        chair.sitter = _IN_TURN[(_IN_TURN.index(chair.sitter) + 1) % len(_IN_TURN)]
        self._scene.refresh()

    def _change_face(self, seat: str) -> None:
        portraits.change(seat)
        self._scene.refresh()


def _chair(name: str) -> Chair:
    return Chair(Field(name, "Type a name", LONGEST_NAME))
