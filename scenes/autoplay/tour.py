"""Screenshot tour of every kind of screen, and `taletop shots`, which writes a picture of each."""

import io
import os
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from itertools import product
from pathlib import Path

import pygame
from pygame import Vector2

from game.core.seats import USUAL_NAMES, player_seats
from game.files import disk
from game.files.outputs import Output
from game.registry import GAMES
from scenes.autoplay.pilot import Pilot, Stuck
from scenes.autoplay.screens import free_table_screens, lab_screens, lesson_screens, story_screens
from scenes.autoplay.scripts import dealt, moments, play_out
from scenes.autoplay.shot_lists import shot_list
from scenes.cards.pieces import Laid, Target
from scenes.navigation import Navigator
from scenes.render import portraits, theme
from scenes.render.preferences import chosen
from scenes.table.buttons import Command
from scenes.table.curtain import HOLD_SECONDS
from scenes.widgets.scene import NOWHERE

SEEDS = range(40)
_SOLO_MOVES = 7
_REVEAL_SECONDS = 30
_HALF_WAY = (850, 811)
"""The middle of a replay's scrubber."""
SHOT = Output("a picture of a screen", rb"\x89PNG\r\n\x1a\n.{4}IHDR(\0\0[\x01-\x1e].){2}\x08[\x02\x06]\0\0\0.{8}IDAT")
"""In full colour, about the size of a window, and with none of the notes that cameras and paint programs add."""
_BESIDES_GAMES = ("taletop", "lab", "free")


class Tour:
    def __init__(self, pilot: Pilot, seeds: range = SEEDS, crowd: Sequence[str] = ()) -> None:
        """A `crowd` is a host's name and then the players'. With one, every table has as many seats as it can."""
        self.pilot, self.navigator = pilot, Navigator(pilot.manager)
        self._seeds, self._crowded = seeds, bool(crowd)
        self._host, *self._names = crowd or ("Sam", *USUAL_NAMES)

    def everywhere(self, games: Iterable[str]) -> Iterator[str]:
        with self.scratch_home():
            for game in games:
                yield from (f"{game}-{name}" for name in self.of_game(game))
            yield from (f"taletop-{name}" for name in self._menus())
            for screens in (lesson_screens, story_screens, lab_screens, free_table_screens):
                yield from screens(self.pilot, self.navigator)

    @contextmanager
    def scratch_home(self) -> Iterator[None]:
        """The tour must neither show nor disturb the user's own saves and names."""
        home, names = os.environ.get("TALETOP_HOME", ""), chosen.names
        with tempfile.TemporaryDirectory() as folder:
            os.environ["TALETOP_HOME"] = folder
            seated = zip((portraits.HOST, *player_seats(len(self._names))), (self._host, *self._names), strict=True)
            chosen.names = dict(seated) if self._crowded else {}
            try:
                yield
            finally:
                disk.catch_up()  # before its folder is removed
                os.environ["TALETOP_HOME"], chosen.names = home, names

    def of_game(self, game: str) -> Iterator[str]:
        rules, busiest = GAMES[game], shot_list(game).busiest
        yield from self.steps(game, self.players(game))
        if not self._crowded:
            for count in sorted({rules.players[0], rules.players[-1]} - {rules.usual_players}):
                yield from (f"{name}-{count}-players" for name in self.steps(game, self._names[:count], busiest))
        if busiest:
            yield from self._over_the_table(game)
        yield from self._by_buttons(game)
        yield from self._with_bots(game)

    def steps(self, game: str, players: Sequence[str], only: Sequence[str] = ()) -> Iterator[str]:
        for name, session, _ in moments(game, players, self._host, self._seeds, only):
            self.navigator.sit_down(session)
            self.pilot.go_through()
            yield name
            if self._crowded and not only and self.pilot.button(story := Command("story")):
                self.pilot.go_through(story)
                self.pilot.let_work_finish()
                self.pilot.wait(_REVEAL_SECONDS, steps=_REVEAL_SECONDS)
                yield f"{name}-story"

    def players(self, game: str) -> list[str]:
        return self._names[: GAMES[game].players[-1] if self._crowded else GAMES[game].usual_players]

    def _over_the_table(self, game: str) -> Iterator[str]:
        """A drag, a refusal, the overlays, and any curtain and peek."""
        pilot = self.pilot
        card, target = self._find_a_drag(game)
        pilot.press(pilot.grip(card))
        nearly = Vector2(card.rect.center).lerp(target.rect.center, 0.55)
        pilot.point((nearly.x, nearly.y))
        yield "drag"
        pilot.release(card.rect.center)
        pilot.table.dragging.cancel()
        stray, wrong = self._wrong_drops()[-1]
        pilot.drag(pilot.grip(stray), wrong.rect.center)
        yield "refusal"
        for opener, name in (("chronicle", "chronicle"), ("Rules", "rules"), ("menu", "pause")):
            pilot.choose(opener)
            yield name
            pilot.manager.pop()
        if pilot.table.session.sitting:
            yield "curtain"
            pilot.choose("Back to the table")
            yield "hand-over"
        if pilot.button(peek := Command("peek", card.place.seat)):
            pilot.choose(peek)
            yield "curtain"
            pilot.post(pygame.KEYDOWN, key=pygame.K_SPACE)
            pilot.wait(HOLD_SECONDS * 1.1)
            yield "peek"
            pilot.post(pygame.KEYUP, key=pygame.K_SPACE)

    def _by_buttons(self, game: str) -> Iterator[str]:
        shots = shot_list(game)
        more = {"house-rules": ["More"]} if GAMES[game].house_rules else {}
        for name, buttons in {"new-game": [], **more, **shots.from_set_up, **shots.from_table}.items():
            self.navigator.begin(dealt(game, self.players(game), self._host))
            if name not in shots.from_table:
                self.navigator.new_game(game)
            self.pilot.go_through(*buttons)
            yield name

    def _with_bots(self, game: str) -> Iterator[str]:
        """One person some way into a game against bots, with a hint; and then a replay."""
        pilot, match = self.pilot, dealt(game, self.players(game), self._host)
        session = self.navigator.begin(match, dict.fromkeys(match.seats[1:], "sensible")).session
        for _ in range(_SOLO_MOVES):
            pilot.let_bots_play()
            if not match.outcome:
                pilot.table.make((session.hint(session.alone).move,), theme.SCREEN)
        yield "alone"
        pilot.let_bots_play()
        if not match.outcome:
            pilot.choose("hint")
            yield "hint"
            pilot.choose("menu", "Who plays…")
            yield "who-plays"
        play_out(match, 0)
        self.navigator.watch(match, self.navigator.title)
        pilot.key(pygame.K_HOME)
        pilot.click(_HALF_WAY)
        pilot.point(NOWHERE)
        yield "replay"

    def _find_a_drag(self, game: str) -> tuple[Laid, Target]:
        """A full table may have no wrong place to drop a card, and then a usual one must do."""
        busiest = shot_list(game).busiest[:1]
        for players in (self.players(game), self._names[: GAMES[game].usual_players]):
            for _, session, moves in moments(game, players, self._host, self._seeds, busiest, again=True):
                self.navigator.sit_down(session)
                self.pilot.lift_curtain()
                if (drop := self.pilot.drop_for(moves)) and self._wrong_drops():
                    return drop
        raise Stuck(f"No seeded game of {game} came to a drag worth a picture.")

    def _wrong_drops(self) -> list[tuple[Laid, Target]]:
        table = self.pilot.table
        cards = [sprite.laid for sprite in table.sprites.lying.values() if sprite.laid.movable]
        pairs = product(cards, table.dragging.targets)
        return [(card, target) for card, target in pairs if table.session.refusal(target.gesture(card.place))]

    def _menus(self) -> Iterator[str]:
        navigator, pilot, game = self.navigator, self.pilot, next(iter(GAMES))
        for show in (navigator.title, navigator.saved_games, navigator.settings):
            show()
            yield show.__name__.replace("_", "-")
        players = self.players(game)
        navigator.begin(dealt(game, players, self._host))
        pilot.manager.pop_to(pilot.table)
        pilot.key(pygame.K_F1)
        yield "keys"
        pilot.choose("close", "menu", "Private notes")
        yield "whose-notes"
        pilot.go_through(players[0])
        yield "notes"
        pilot.manager.pop_to(pilot.table)
        pilot.go_through("menu", "Give up…")
        yield "giving-up"


def shoot_all(folder: Path, size: tuple[int, int]) -> int:
    """Gives the number of pictures. Raises BadFile."""
    folder.mkdir(parents=True, exist_ok=True)
    # Only the tour knows its names in full, but each begins with one of these.
    for subject in (*GAMES, *_BESIDES_GAMES):
        for path in folder.glob(f"{subject}-*.png"):
            SHOT.check(path)
    pilot, taken = Pilot(size), set()
    for name in Tour(pilot, SEEDS).everywhere(GAMES):
        pygame.image.save(pilot.picture(), picture := io.BytesIO(), "png")
        SHOT.write(folder / f"{name}.png", picture.getvalue())
        taken.add(name)
    return len(taken)
