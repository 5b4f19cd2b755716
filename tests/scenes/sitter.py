"""The pilot, with the extra senses that tests need."""

from contextlib import contextmanager

import pygame

from game.session import Session
from scenes.autoplay.pilot import Pilot
from scenes.cards.pieces import Place
from scenes.navigation import Navigator
from scenes.table.buttons import Command
from scenes.table.curtain import HOLD_SECONDS, Curtain
from tests.game.copies import copied
from tests.game.remote.phones import seated


class Sitter(Pilot):
    def __init__(self, size=(800, 450)):
        super().__init__(size)
        self.navigator = Navigator(self.manager)

    def sit(self, match, save_to=None):
        self.navigator.sit_down(Session(match, save_to))
        self.wait(0)
        return match

    @property
    def host(self):
        return self.navigator.phones.hosting.host

    def give_phones(self, *seats):
        """To the table that is showing, with no network between them."""
        self.navigator.phones.use()
        panel, phones = self.manager.top, [seated(self.host, seat) for seat in seats]
        self.manager.remove(panel)
        self.navigator.attend()
        self.wait(0)
        return phones

    @contextmanager
    def looking(self, match, viewer):
        """At a copy of the match, through the curtain if `viewer` is a seat."""
        self.sit(copied(match))
        if viewer and viewer == match.sitting:
            self.lift_curtain()
        elif viewer:
            self.choose(Command("peek", viewer))
            self.post(pygame.KEYDOWN, key=pygame.K_SPACE)
            self.wait(HOLD_SECONDS * 1.1)
        assert self.table.privacy.viewer == viewer
        yield
        self.post(pygame.KEYUP, key=pygame.K_SPACE)

    @property
    def behind_curtain(self):
        return isinstance(self.scene, Curtain) and self.scene.opaque

    @property
    def said(self):
        """The refusal on screen, if any."""
        return self.scene.refusal and self.scene.refusal[0]

    def pixels(self):
        return pygame.image.tobytes(self.picture(), "RGB")

    def next_frame(self):
        """The very next frame, with no time for anything to settle."""
        self.manager.draw(self.surface)
        return pygame.image.tobytes(self.surface, "RGB")

    def sprite(self, pile, slot=0, seat=""):
        self.wait(0)
        return self.table.sprites.lying[Place(pile, slot, seat)]

    def card(self, seat, slot):
        return self.grip(self.sprite("hand", slot, seat).laid)

    def type_in(self, index, text):
        self.click(self.scene.fields[index].rect.center)
        self.post(pygame.TEXTINPUT, text=text)
