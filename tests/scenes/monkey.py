"""Random clicks, drags, keys, resizes and changes of focus, and what must stay true through them all."""

import math
from collections import Counter
from random import Random
from weakref import WeakKeyDictionary

import pygame

from game.core.cards import Card
from game.core.seats import EVERYTHING
from game.remote.protocol import Play
from scenes.free.finished import Finished
from scenes.free.table import FreeTable
from scenes.menus.title import Title
from scenes.ordeals.exchange import cards_of
from scenes.ordeals.tokens import PIECE
from scenes.render import pacing
from scenes.table.curtain import Curtain
from scenes.table.notes import Notes
from scenes.table.table import Table
from scenes.widgets.waiting import Waiting
from tests.game.free.rig import every_card
from tests.game.kits import KITS
from tests.game.plain_kit import cards_in
from tests.game.remote.phones import seated
from tests.scenes.sitter import Sitter

SIZES = [(640, 360), (700, 500), (900, 380)]
KEYS = [
    *(pygame.K_TAB, pygame.K_RETURN, pygame.K_SPACE, pygame.K_ESCAPE) * 4,
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_HOME, pygame.K_END, pygame.K_PAGEDOWN),
    *(pygame.K_BACKSPACE, pygame.K_DELETE, pygame.K_LSHIFT, pygame.K_F1, pygame.K_F11, pygame.K_COMMA, pygame.K_MINUS),
    *range(pygame.K_a, pygame.K_z + 1),
    *range(pygame.K_0, pygame.K_6),
]
MODS = [0] * 6 + [pygame.KMOD_SHIFT, pygame.KMOD_CTRL]
TEXTS = ["a", "7", " ", "Ω", "李", "<b>", "=1+1", "\0", "e\u0301", "W" * 300, "-3", "²"]


class Monkey(Sitter):
    def __init__(self, seed):
        super().__init__(SIZES[0])
        self.rng = Random(seed)
        self.events, self.screens, self.phones = 0, Counter(), {}
        self._watched, self._known, self._played = None, set(), set()
        self._after_curtain, self._have_sat = None, WeakKeyDictionary()

    def post(self, kind, **details):
        self.events += 1
        super().post(kind, **details)
        if kind == pygame.WINDOWFOCUSLOST and (table := self.playing) and table.session.shared:
            assert table.privacy.viewer is None, "Losing the focus left a hand on show."
        self.check_secrets()

    def wait(self, seconds, steps=1):
        for _ in range(steps):
            top = self.scene
            self._after_curtain = top.seat if isinstance(top, Curtain) and top._held is not None else None
            self.manager.update(seconds / steps)
            self.check_secrets()
            self._after_curtain = None
        self.navigator.attend()

    @property
    def playing(self):
        return next((scene for scene in self.manager.scenes if type(scene) in (Table, FreeTable)), None)

    def somewhere(self):
        """Mostly on something, or the monkey would seldom hit anything."""
        scene, rng = self.scene, self.rng
        rects = [stop.rect for stop in scene.stops()]
        if isinstance(scene, Table):
            rects += [target.rect for target in scene.dragging.targets] * 3
        elif isinstance(scene, FreeTable) and rng.random() < 0.6:
            rects = [pygame.FRect(100, 90, 1400, 600)]
        if not rects or rng.random() < 0.15:
            return rng.uniform(-20, 1620), rng.uniform(-20, 920)
        rect = rng.choice(rects)
        return rng.uniform(rect.left, rect.right), rng.uniform(rect.top, rect.bottom)

    def meddle(self):
        rng = self.rng
        key, point = rng.choice(KEYS), self.somewhere()
        deeds = {
            lambda: (self.press(point), self.release(point)): 30,
            lambda: (self.press(point), self.release(self.somewhere())): 16,
            lambda: self.press(point): 4,
            lambda: self.release(point): 4,
            lambda: self.point(point): 4,
            lambda: self.key(key, rng.choice(MODS)): 24,
            lambda: self.post(rng.choice([pygame.KEYDOWN, pygame.KEYUP]), key=key, mod=0): 3,
            lambda: self.post(pygame.TEXTINPUT, text=rng.choice(TEXTS)): 4,
            lambda: self.post(pygame.TEXTEDITING, text=rng.choice(["", "", "ni"])): 1,
            lambda: self.post(pygame.MOUSEWHEEL, y=rng.choice([-3, -1, 1, 3])): 2,
            lambda: self.post(rng.choice([pygame.WINDOWFOCUSLOST, pygame.WINDOWLEAVE])): 2,
            lambda: self.wait(rng.choice([0.016, 0.5, 1.1, 61])): 12,
            self.change_the_sitters: 1.5,
            self.resize: 0.15,
            self.use_a_phone: 8,
        }
        rng.choices(list(deeds), list(deeds.values()))[0]()
        self.screens[type(self.scene).__name__] += 1
        if rng.random() < 0.1:
            with pacing.frame(rng.choice([0, math.inf])):
                self.manager.draw(self.surface)
        if rng.random() < 0.01:
            self.check_picture()

    def resize(self):
        self.events += 1
        self.surface = pygame.Surface(size := self.rng.choice(SIZES))
        self.manager.resize(size)

    def change_the_sitters(self):
        """By chance alone the monkey would hardly ever find its way through this menu."""
        if type(self.scene) is Table and not self.scene.view.outcome:
            self.scene.menu.ask_who_plays()
            seats = self.playing.session._match.seats
            people = self.rng.sample(seats, self.rng.choice([1, 1, 2, len(seats)]))
            for seat in seats:
                self.choose((seat, "person" if seat in people else "sensible"))
            self.choose("Play on")

    def use_a_phone(self):
        """Take a seat, tap something, or give the seat back, whatever the window is in the middle of."""
        if not (self.navigator.phones.hosting and self.playing):
            return
        host, rng = self.host, self.rng
        self.phones = {seat: phone for seat, phone in self.phones.items() if phone.host is host and not phone.closed}
        if not host.session.people or host.session.view(None).outcome:
            return
        seat = rng.choice(host.session.people)
        if seat not in host.session.phones:
            if not any(isinstance(scene, Notes) for scene in self.manager.scenes):  # no request is put over them
                self.phones[seat] = seated(host, seat)
        elif seat not in self.phones or rng.random() < 0.15:
            self.navigator.phones.release(seat)
        elif choices := [each for each in self.phones[seat].choices if not (each.blanks or each.asks)]:
            self.phones[seat].says(Play(rng.choice(choices).ticket))
        self.navigator.attend()
        self.check_secrets()

    def check_secrets(self):
        """Once two people have sat, a seat's secrets show only after its curtain, in a sitting or a logged peek."""
        if not (table := self.playing):
            return
        session, match = table.session, table.session._match
        have_sat = self._have_sat.setdefault(match, set())
        have_sat.update(session.people)
        assert not {table.privacy.eyes, table.privacy.called} & session.phones, "A phone's seat is on the big screen."
        if len(have_sat) < 2:
            return
        viewer = table.privacy.viewer
        notes = next((scene._seat for scene in self.manager.scenes if isinstance(scene, Notes)), None)
        before = self._watched[1:] if self._watched and self._watched[0] is table else (None, None)
        for seat in {viewer, notes} - {None, *before}:
            assert seat == self._after_curtain, "No curtain came first."
            told = match.chronicle()[-1] if match.chronicle() else None
            logged = told and told.kind == "peek" and told.facts["seat"] == seat
            assert seat == match.sitting or (logged and not match.can_undo), "A look was not logged."
        if (table, viewer, notes) != self._watched:
            self._watched, self._known = (table, viewer, notes), set()
        table.prepare(self.manager.area.size)
        if session.changes not in self._known:
            allowed = match.view(EVERYTHING if match.outcome and isinstance(table, Table) else viewer)
            self._known |= {session.changes, *cards_in(allowed)}
            if match.game == "ordeals":  # its table lays out cards that were played in the open, and withholds results
                self._played = {(event.text, card) for event in match.chronicle() for card in cards_of(event)}
                allowed = (viewer and table.skin.unspoiled(allowed, table.acting.beats)) or allowed
            assert (table.view if isinstance(table, Table) else table.controller.view) == allowed, (
                "The view is not theirs."
            )
        sprites = table.sprites if isinstance(table, Table) else table.edge.sprites
        # A card that was played is public only as part of that play: its twin, or itself reshuffled, is a secret.
        faces = {place: side for place, each in sprites.lying.items() if isinstance(side := each.side, Card)}
        faces = {at: card for at, card in faces.items() if at.pile != PIECE}  # the tray's samples are in no deck
        leaks = [at for at, card in faces.items() if card not in self._known and (at.name, card) not in self._played]
        assert not leaks, f"A hidden card is face up, at {leaks}."

    def check_picture(self):
        """After any number of retouchings, the window is as it would be if painted afresh."""
        self.manager.refresh_all()
        retouched = self.next_frame()
        while isinstance(table := self.playing, FreeTable) and table.controller.felt.paint(table._scale):
            retouched = self.next_frame()  # its faces come a few to a frame
        for scene in self.manager.scenes:
            scene.put_away()
        self.surface = pygame.Surface(self.surface.size)
        same = retouched == self.next_frame()
        assert same, f"Retouching left a trace on {type(self.scene).__name__}."

    def check_cards(self):
        match = self.playing.session._match
        if match.game in KITS:
            assert KITS[match.game].nothing_lost(match._state)
        else:
            told = Counter()
            for event in match.chronicle():
                if event.kind in ("deck", "remove"):
                    told[event.kind] += event.facts["count"]
            assert every_card(match).total() == told["deck"] - told["remove"]

    def back_out(self):
        """To a table or the title screen, as a person would who wanted out."""
        self.post(pygame.WINDOWFOCUSLOST)
        self.post(pygame.TEXTEDITING, text="")
        for _ in range(12):
            if isinstance(self.scene, Title | Table | FreeTable):
                return
            if self.scene.focus:
                self.key(pygame.K_ESCAPE)
            if self.scene.focus:
                self.key(pygame.K_a, pygame.KMOD_CTRL)
                self.post(pygame.TEXTINPUT, text="a")
            if isinstance(self.scene, Waiting):
                self.key(pygame.K_ESCAPE)
                self.scene.thread.join()
            self.wait(1)
            way_out = "Play on" if isinstance(self.scene, Finished) else "Throw them away"
            self.choose(way_out) if self.button(way_out) else self.key(pygame.K_ESCAPE)
        raise AssertionError(f"There is no way out of {type(self.scene).__name__}.")
