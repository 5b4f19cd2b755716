"""A pilot with no mouse."""

import pygame

from scenes.autoplay.pilot import Stuck
from scenes.table.curtain import HOLD_SECONDS
from tests.scenes.sitter import Sitter


class Typist(Sitter):
    def point(self, at):
        raise AssertionError("The typist has no mouse.")

    def tab_to(self, rect):
        for _ in range(len(self.scene.stops()) + 1):
            if self.scene.reached and self.scene.reached.rect == rect and self.scene.reached.act:
                return
            self.key(pygame.K_TAB)
        raise Stuck(f"Tab never comes to {rect}.")

    def enter_at(self, rect):
        self.tab_to(rect)
        self.key(pygame.K_RETURN)
        self.wait(0.1, steps=1)
        self.watch()

    def choose(self, wanted):
        if (button := self.button(wanted)) is None:
            raise Stuck(f"There is no button for {wanted}.")
        self.enter_at(button.rect)

    def hold(self, button, seconds=0):
        if self.scene is self.table:
            self.tab_to(button.rect)
        self.post(pygame.KEYDOWN, key=pygame.K_SPACE)
        self.wait(HOLD_SECONDS * 1.1)
        self.wait(seconds, steps=1)
        self.post(pygame.KEYUP, key=pygame.K_SPACE)

    def click_card(self, card):
        self.enter_at(card.rect)

    def carry(self, card, target):
        for _ in range(len(self.scene.stops()) + 1):
            if not (self.scene.reached and self.scene.reached.name == card.place):
                self.key(pygame.K_TAB)
        self.key(pygame.K_RETURN)
        self.enter_at(target.rect)
