"""A person at the free table."""

import pygame

from game.session import Session
from scenes.free.shapes import badge_of, shapes_of
from tests.scenes.sitter import Sitter

EMPTY = (1300, 560)


class Player(Sitter):
    def sit(self, match, save_to=None):
        self.free = self.navigator.sit_down(Session(match, save_to))
        self.controller = self.free.controller
        self.wait(0)
        return match

    def at(self, piece, place=0):
        """The middle of a piece, or the strip that shows of one card of a fan."""
        shape = shapes_of(self.controller.view.pieces[piece])[place - 1]
        return self.controller.camera.to_screen(shape.x - 35 * bool(place), shape.y)

    def number_on(self, pile):
        piece = self.controller.view.pieces[pile]
        return self.controller.camera.to_screen(*badge_of(piece, shapes_of(piece)[-1]))

    def seat(self, seat):
        return self.free.edge.places[seat].move(0, 20).center

    def card(self, seat, slot):
        self.wait(0)
        laid = (each.laid for each in self.free.edge.sprites.lying.values())
        return next(card.rect.center for card in laid if (card.place.seat, card.place.slot) == (seat, slot))

    def use(self, piece, *labels):
        self.click(self.at(piece))
        for label in labels:
            self.choose(label)

    def keys(self, *names):
        """Such as "f" or "shift+n"."""
        for name in names:
            *held, last = name.split("+")
            self.key(pygame.key.key_code(last), sum(getattr(pygame, f"KMOD_{each.upper()}") for each in held))
            self.wait(0.01, steps=1)

    def type(self, text):
        self.wait(0.01, steps=1)
        self.post(pygame.TEXTINPUT, text=text)

    def peek(self, seat):
        self.choose(("peek", seat))
        self.lift_curtain()
