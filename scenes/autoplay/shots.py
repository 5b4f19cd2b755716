"""A picture of every kind of screen, from seeded games played on the real table."""

import os
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import product
from pathlib import Path

import pygame
from pygame import Vector2

from game import Move, new_match
from game.registry import GAMES
from scenes.autoplay.pilot import Pilot, Stuck
from scenes.autoplay.scripts import play_out
from scenes.free.pictures import pictures as free_pictures
from scenes.games import SETTINGS
from scenes.hall import Hall
from scenes.lab.pictures import pictures as lab_pictures
from scenes.table.board import Errand
from scenes.table.curtain import HOLD_SECONDS
from scenes.table.pieces import Laid, Target
from scenes.table.session import Session
from scenes.ui import theme
from scenes.ui.scene import NOWHERE

_SEEDS = range(40)
_WHIM = 0.12
_SOLO_MOVES = 7
_HALF_WAY = (850, 811)
"""The middle of a replay's scrubber."""


class Camera:
    def __init__(self, folder: Path, size: tuple[int, int]) -> None:
        self.folder = folder
        self.taken: list[Path] = []
        self.pilot = Pilot(size)
        self.hall = Hall(self.pilot.manager)

    def take(self, name: str) -> None:
        path = self.folder / f"{name}.png"
        pygame.image.save(self.pilot.picture(), path)
        self.taken.append(path)

    def shoot_all(self) -> list[Path]:
        self.folder.mkdir(parents=True, exist_ok=True)
        with _empty_home():
            for game, rules in GAMES.items():
                self._shoot_steps(game, rules.usual_players, "")
                for players in sorted({rules.players[0], rules.players[-1]} - {rules.usual_players}):
                    self._shoot_steps(game, players, f"-{players}-players", only=SETTINGS[game].busiest)
                if SETTINGS[game].busiest:
                    self._shoot_extras(game)
                self._shoot_by_buttons(game)
                self._shoot_with_bots(game)
            self._shoot_menus()
            for pictures in (lab_pictures, free_pictures):
                for name in pictures(self.pilot, self.hall):
                    self.take(name)
        return self.taken

    def _shoot_steps(self, game: str, players: int, suffix: str, only: Sequence[str] = ()) -> None:
        seen = set()
        for name, session, _ in _moments(game, players):
            if name not in seen and (not only or name in only):
                seen.add(name)
                self.hall.sit_down(session)
                self.pilot.lift_curtain()
                self.pilot.point(NOWHERE)
                self.take(f"{game}-{name}{suffix}")
            if only and seen >= set(only):
                return

    def _shoot_extras(self, game: str) -> None:
        """What lies over the table: a drag, a refusal, the overlays, and any curtain and peek."""
        pilot = self.pilot
        card, target = self._find_a_drag(game)
        pilot.press(pilot.grip(card))
        nearly = Vector2(card.rect.center).lerp(target.rect.center, 0.55)
        pilot.point((nearly.x, nearly.y))
        self.take(f"{game}-drag")
        pilot.release(card.rect.center)
        pilot.table.dragging.cancel()
        stray, wrong = self._wrong_drops()[-1]
        pilot.drag(pilot.grip(stray), wrong.rect.center)
        self.take(f"{game}-refusal")
        for opener, name in (("chronicle", "chronicle"), ("Rules", "rules"), ("menu", "pause")):
            pilot.choose(opener)
            self.take(f"{game}-{name}")
            pilot.manager.pop()
        if pilot.table.session.sitting:
            self.take(f"{game}-curtain")
            pilot.choose("Back to the table")
            self.take(f"{game}-hand-over")
        if pilot.button(peek := Errand("peek", card.place.seat)):
            pilot.choose(peek)
            self.take(f"{game}-curtain")
            pilot.post(pygame.KEYDOWN, key=pygame.K_SPACE)
            pilot.wait(HOLD_SECONDS * 1.1)
            self.take(f"{game}-peek")
            pilot.post(pygame.KEYUP, key=pygame.K_SPACE)

    def _shoot_by_buttons(self, game: str) -> None:
        setting = SETTINGS[game]
        for name, buttons in {"new-game": [], **setting.set_up_pictured, **setting.also_pictured}.items():
            self.hall.begin(new_match(game, seed=0))
            if name not in setting.also_pictured:
                self.hall.new_game(game)
            for button in buttons:
                self.pilot.choose(button)
            self.pilot.lift_curtain()
            self.take(f"{game}-{name}")

    def _shoot_with_bots(self, game: str) -> None:
        """One person some way into a game against bots, with a hint; and then a replay."""
        pilot, match = self.pilot, new_match(game, seed=0)
        session = self.hall.begin(match, dict.fromkeys(match.seats[1:], "sensible")).session
        for _ in range(_SOLO_MOVES):
            pilot.let_bots_play()
            if not match.outcome:
                pilot.table.make((session.hint(session.alone).move,), theme.SCREEN)
        self.take(f"{game}-alone")
        pilot.let_bots_play()
        if not match.outcome:
            pilot.choose("hint")
            self.take(f"{game}-hint")
            pilot.choose("menu")
            pilot.choose("Who plays…")
            self.take(f"{game}-who-plays")
        play_out(match, 0)
        self.hall.watch(match, self.hall.title)
        pilot.key(pygame.K_HOME)
        pilot.click(_HALF_WAY)
        pilot.point(NOWHERE)
        self.take(f"{game}-replay")

    def _find_a_drag(self, game: str) -> tuple[Laid, Target]:
        for name, session, moves in _moments(game, GAMES[game].usual_players):
            if name == SETTINGS[game].busiest[0]:
                self.hall.sit_down(session)
                self.pilot.lift_curtain()
                if (drop := self.pilot.drop_for(moves)) and self._wrong_drops():
                    return drop
        raise Stuck(f"No seeded game of {game} came to a drag worth a picture.")

    def _wrong_drops(self) -> list[tuple[Laid, Target]]:
        table = self.pilot.table
        cards = [sprite.laid for sprite in table.sprites.lying.values() if sprite.laid.movable]
        pairs = product(cards, table.dragging.targets)
        return [(card, target) for card, target in pairs if table.session.refusal(target.gesture(card.place))]

    def _shoot_menus(self) -> None:
        self.hall.title()
        self.take("taletop-title")
        self.hall.saved_games()
        self.take("taletop-saved-games")


def _moments(game: str, players: int) -> Iterator[tuple[str, Session, Sequence[Move]]]:
    """Each moment of some seeded games that is worth a picture: its name, the game, and the moves still to come."""
    setting, host = SETTINGS[game], GAMES[game].host
    for seed in _SEEDS:
        showcase = setting.showcases[seed // 4 % len(setting.showcases)] if seed % 4 == 3 else {}
        house_rules, setup = showcase.get("house_rules"), showcase.get("setup", {}) | ({host: "Sam"} if host else {})
        moves = play_out(new_match(game, players, seed, house_rules, setup), seed, _WHIM)
        session = Session(new_match(game, players, seed, house_rules, setup))
        for index in range(len(moves) + 1):
            if name := setting.screen_name(session.view(session.sitting)):
                yield name, session, moves[index:]
            if index < len(moves):
                session.play((moves[index],))


@contextmanager
def _empty_home() -> Iterator[None]:
    """The pictures must neither show nor disturb the user's own saves."""
    before = os.environ.get("TALETOP_HOME", "")
    with tempfile.TemporaryDirectory() as folder:
        os.environ["TALETOP_HOME"] = folder
        try:
            yield
        finally:
            os.environ["TALETOP_HOME"] = before
