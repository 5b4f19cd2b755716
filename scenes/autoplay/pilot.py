"""UI driver. It finds things on screen as a person would, and acts through posted events alone."""

from collections.abc import Callable, Sequence

import pygame
from pygame import Surface

from game import Move
from game.privacy import DWELL_SECONDS
from scenes.cards.pieces import Laid, Target
from scenes.colossus.reveal import RevealScene
from scenes.render.boxes import Point
from scenes.table.buttons import Command, Dial, Toggle, moves_of
from scenes.table.chooser import Chooser
from scenes.table.curtain import HOLD_SECONDS, Curtain
from scenes.table.recap import StorySoFar
from scenes.table.table import Table
from scenes.widgets.controls import Button
from scenes.widgets.manager import DOUBLE_CLICK_SECONDS, Manager
from scenes.widgets.overlays import Dialog
from scenes.widgets.scene import NOWHERE, Scene
from scenes.widgets.waiting import Waiting

_MOST_DIAL_TURNS = 16


class Stuck(Exception):
    """Nothing on screen does what was wanted."""


class Pilot:
    def __init__(self, size: tuple[int, int]) -> None:
        self.surface = Surface(size)
        self.manager = Manager(size)

    @property
    def scene(self) -> Scene:
        self.manager.top.prepare(self.manager.area.size)
        return self.manager.top

    @property
    def table(self) -> Table:
        return next(scene for scene in self.manager.scenes if isinstance(scene, Table))

    def post(self, kind: int, **details: object) -> None:
        pygame.event.post(pygame.Event(kind, details))
        for event in pygame.event.get():
            self.manager.handle(event)

    def wait(self, seconds: float, steps: int = 2) -> None:
        for _ in range(steps):
            self.scene.prepare(self.manager.area.size)
            self.manager.update(seconds / steps)

    def picture(self) -> Surface:
        """The window, once everything has come to rest."""
        self.wait(DWELL_SECONDS + 0.6, steps=16)
        self.manager.draw(self.surface)
        return self.surface

    def point(self, at: Point) -> None:
        self.post(pygame.MOUSEMOTION, pos=self.manager.to_pixels(at))

    def press(self, at: Point) -> None:
        self.point(at)
        self.post(pygame.MOUSEBUTTONDOWN, pos=self.manager.to_pixels(at), button=pygame.BUTTON_LEFT)

    def release(self, at: Point) -> None:
        self.point(at)
        self.post(pygame.MOUSEBUTTONUP, pos=self.manager.to_pixels(at), button=pygame.BUTTON_LEFT)

    def key(self, key: int, mod: int = 0) -> None:
        self.post(pygame.KEYDOWN, key=key, mod=mod)
        self.post(pygame.KEYUP, key=key, mod=mod)

    def drag(self, start: Point, end: Point) -> None:
        self.press(start)
        self.release(end)
        self.wait(DOUBLE_CLICK_SECONDS * 1.8, steps=3)
        self.watch()

    def watch(self) -> None:
        """Wait while the table acts out what a sitting made public."""
        while isinstance(table := self.scene, Table) and table.beat and not (table.focus or table.dragging.holding):
            self.wait(10, steps=1)

    def click(self, at: Point) -> None:
        self.drag(at, at)

    def button(self, wanted: object) -> Button | None:
        """The button with this label or meaning."""
        return next((button for button in self.scene.buttons if wanted in (button.label, button.means)), None)

    def choose(self, *buttons: object) -> None:
        """Click each in turn."""
        for wanted in buttons:
            if (button := self.button(wanted)) is None:
                raise Stuck(f"There is no button for {wanted}.")
            self.click(button.rect.center)

    def go_through(self, *buttons: object) -> None:
        """Click each, lift any curtain, and take the pointer out of the picture."""
        self.choose(*buttons)
        self.lift_curtain()
        self.point(NOWHERE)

    def lift_curtain(self) -> None:
        """Hand the screen over, if a sitting is due."""
        if self._way_in() and self._only_a_look():
            self.choose(*[Command("curtain")] * (self.scene is self.table), "Play in private")
        if button := self._way_in():
            self.hold(button)
            self.wait(DWELL_SECONDS * 1.1)

    def pass_reveal(self) -> None:
        """Sit through a reveal, if one has begun, and go back to the table."""
        self.let_work_finish()
        while isinstance(reveal := self.scene, RevealScene):
            if reveal.buttons:
                self.choose("Back to the table")
            else:
                self.wait(10, steps=1)

    def _way_in(self) -> Button | None:
        """The button to hold for a sitting, once the table has shown all that comes before it."""
        self.pass_reveal()
        self.watch()
        if isinstance(self.scene, StorySoFar):
            self.choose("Play on")
        return self.button(Command("curtain")) or self.button("hold")

    def _only_a_look(self) -> Move | None:
        """The move that ends the sitting which is due, if letting go would make it."""
        if isinstance(self.scene, Curtain) and not self.scene.ends_on_letting_go:
            return None
        table = self.table
        return None if table.session.alone else table.skin.only_a_look(table.view)

    def hold(self, button: Button, seconds: float = 0) -> None:
        """Until it opens, and for `seconds` more."""
        self.press(button.rect.center)
        self.wait(HOLD_SECONDS * 1.1)
        self.wait(seconds, steps=1)
        self.release(button.rect.center)

    def let_bots_play(self) -> None:
        """Wait until it is a person's move."""
        while self.scene is self.table and self.table.bot_turns.busy and not self.table.privacy.viewer:
            self.wait(60, steps=1)
            self.pass_reveal()
            self.watch()

    def let_work_finish(self) -> None:
        """Wait for anything slow that is being done behind a progress dialog."""
        if isinstance(waiting := self.scene, Waiting):
            waiting.thread.join()
            self.wait(0)

    def grip(self, card: Laid) -> Point:
        if point := self.table.sprites.grip(card):
            return point
        raise Stuck(f"The card in {card.place} is covered.")

    def click_card(self, card: Laid) -> None:
        self.click(self.grip(card))

    def carry(self, card: Laid, target: Target) -> None:
        self.drag(self.grip(card), target.rect.center)

    def drop_for(self, moves: Sequence[Move]) -> tuple[Laid, Target] | None:
        """A card and a target that would make the first of `moves`, and perhaps some after it."""
        table = self.table
        table.prepare(self.manager.area.size)
        for sprite in table.sprites.lying.values():
            for target in table.dragging.targets if sprite.laid.movable else ():
                gesture, offers = target.gesture(sprite.laid.place), target.offers_from(sprite.laid.place)
                if (gesture and gesture == tuple(moves[: len(gesture)])) or moves[0] in (it.move for it in offers):
                    return sprite.laid, target
        return None

    def make(self, moves: Sequence[Move]) -> int:
        """Make the first of `moves` with one gesture. Returns how many of them that gesture made."""
        if (hold := self._way_in()) and moves[0] == self._only_a_look():
            self.hold(hold, DWELL_SECONDS * 1.1)
            self.wait(DOUBLE_CLICK_SECONDS * 1.8, steps=3)
            self.watch()
            return 1
        self.lift_curtain()
        if made := self._try(moves):
            return made
        openers = [each for each in self.scene.buttons if isinstance(each.means, Toggle | Dial)]
        for opener in [each.means for each in sorted(openers, key=lambda each: each.look == "bare")]:
            for _ in range(2 if isinstance(opener, Toggle) else _MOST_DIAL_TURNS):
                if not self.button(opener):
                    break
                self.choose(opener)
                if made := self._try(moves):
                    return made
        raise Stuck(f"Nothing on screen makes the move {moves[0]}, at the step {self.table.view.step}.")

    def play(self, moves: Sequence[Move], before_each: Callable[[Sequence[Move]], object] | None = None) -> None:
        while moves:
            if before_each:
                before_each(moves)
            moves = moves[self.make(moves) :]
        self.pass_reveal()

    def _button_for(self, moves: Sequence[Move]) -> Button | None:
        """The one that makes most of `moves` from their start, and nothing that goes against the rest."""
        made = ((button, moves_of(button.means)) for button in self.scene.buttons)
        fitting = [(button, its) for button, its in made if its and its[: len(moves)] == tuple(moves[: len(its)])]
        return max(fitting, key=lambda each: len(each[1]) * (len(each[1]) <= len(moves)))[0] if fitting else None

    def _try(self, moves: Sequence[Move]) -> int:
        table = self.table
        cards = [each.laid for each in table.sprites.lying.values()]
        made = 1
        if button := self._button_for(moves):
            made = len(moves_of(button.means))
            self.choose(button.means)
            if isinstance(asking := self.scene, Dialog) and asking.title == f"{button.label}?":
                self.choose(button.label)
        elif clickable := [card for card in cards if moves[0] in _clicks_of(card)]:
            self.click_card(clickable[0])
        elif drop := self.drop_for(moves):
            card, target = drop
            made = len(target.gesture(card.place))
            self.carry(card, target)
        elif (giving_up := table.session.rules.giving_up) and moves[0] == giving_up(table.view):
            self.choose("menu", "Give up…", *(table.view.name_of(str(seat)) for seat in moves[0].args), "Give up")
        else:
            return 0
        while isinstance(self.scene, Chooser):
            branches = (each.means for each in self.scene.buttons if isinstance(each.means, frozenset))
            self.choose(next((each for each in branches if moves[0] in each), moves[0]))
        if table.refusal:
            raise Stuck(f"The table refused {moves[0]}: {table.refusal[0]}")
        return made


def _clicks_of(card: Laid) -> list[Move]:
    """The moves that a click on it makes, or asks between."""
    return [*card.click, *(each.move for each in card.offers)] if len(card.click) == 1 else []
