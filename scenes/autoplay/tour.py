"""Screenshot tour of every kind of screen, and `taletop shots`, which writes a picture of each."""

import io
import os
import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import product
from pathlib import Path

import pygame
from pygame import Vector2

from game import Match, new_match
from game.arbiter.replay import Replay
from game.colossus.story.reveal import reveal_of
from game.core.seats import USUAL_NAMES, player_seats
from game.files import disk
from game.files.outputs import Output
from game.free.rules import FREE
from game.playtest.running import Run
from game.playtest.workers import cores
from game.registry import GAMES, examples
from game.session import Session
from scenes.autoplay.examples import example_screens
from scenes.autoplay.own_games import own_game_screens
from scenes.autoplay.phones import phone_screens
from scenes.autoplay.pilot import Pilot, Stuck
from scenes.autoplay.scripts import dealt, moments, play_out
from scenes.autoplay.shot_lists import shot_list
from scenes.cards.pieces import Laid, Target
from scenes.free.file_kinds import DECKS, LAYOUTS
from scenes.free.layouts import open_layout
from scenes.free.new_game import FreeSetUp
from scenes.free.table import FreeTable
from scenes.lab.findings import Findings, FindingsScene
from scenes.lab.lab import Lab
from scenes.learn.course import LEARNER
from scenes.learn.lesson import Lesson
from scenes.navigation import Navigator
from scenes.render import portraits, theme
from scenes.render.portraits import HOST
from scenes.render.preferences import chosen
from scenes.rulebook.reader import Rulebook
from scenes.table.buttons import Command
from scenes.table.curtain import HOLD_SECONDS, Curtain
from scenes.widgets.scene import NOWHERE

SEEDS = range(40)
_SOLO_MOVES = 7
_REVEAL_SECONDS = 30
_HALF_WAY = (850, 811)
"""The middle of a replay's scrubber."""
SHOT = Output("a picture of a screen", rb"\x89PNG\r\n\x1a\n.{4}IHDR(\0\0[\x01-\x1e].){2}\x08[\x02\x06]\0\0\0.{8}IDAT")
"""In full colour, about the size of a window, and with none of the notes that cameras and paint programs add."""
_BESIDES_GAMES = ("taletop", "lab", "free")
_BARE = (
    *("deal 1 5 p1 p2 p3", "turn-up 1", "split 2 9", "flip 4", "fan 4", "spread 1 5", "flip 6 8"),
    *("add d6 1000 130", "add d20 1110 130", "add chip-red 1220 130", "add chip-blue 1330 130"),
    *("add pawn-1 1000 300", "add pawn-2 1110 300", "add time 1220 300", "add note 1300 490"),
)
_LAB_GAMES = 16
_FANFARE_SECONDS = 8
_TELLS = 3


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
            for screens in (example_screens, lesson_screens, story_screens, lab_screens, free_table_screens):
                yield from screens(self.pilot, self.navigator)
            yield from own_game_screens(self.pilot, self.navigator)
            match = new_match("colossus", self.players("colossus"), seed=1, setup={"guide": self._host})
            yield from phone_screens(self.pilot, self.navigator, Session(match))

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
        for name, match in shot_list(game).gallery():
            self.navigator.sit_down(Session(match))
            self.pilot.go_through()
            yield name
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
        pilot, match = self.pilot, dealt(game, self.players(game), self._host, our_words=False)
        session = self.navigator.begin(match, dict.fromkeys(match.seats[1:], "sensible")).session
        for _ in range(_SOLO_MOVES):
            pilot.let_bots_play()
            if not match.outcome and (advice := session.hint(session.alone)):
                pilot.table.make((advice.move,), theme.SCREEN)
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
    for subject in (*GAMES, *examples(), *_BESIDES_GAMES):
        for path in folder.glob(f"{subject}-*.png"):
            SHOT.check(path)
    pilot, taken = Pilot(size), set()
    for name in Tour(pilot, SEEDS).everywhere(GAMES):
        pygame.image.save(pilot.picture(), picture := io.BytesIO(), "png")
        SHOT.write(folder / f"{name}.png", picture.getvalue())
        taken.add(name)
    return len(taken)


def _played(players: int, setup: dict[str, object], moves: tuple[str, ...]) -> Match:
    remembered = [name for seat, name in chosen.names.items() if seat != HOST][: FREE.players[-1]]
    match = new_match("free", remembered or players, seed=3, setup=setup)
    for move in moves:
        match.play(f"table {move}")
    return match


def free_table_screens(pilot: Pilot, navigator: Navigator) -> Iterator[str]:
    def sit(match: Match) -> FreeTable:
        table = navigator.sit_down(Session(match))
        assert isinstance(table, FreeTable)
        return table

    pilot.manager.show(FreeSetUp(navigator))
    yield "free-set-up"
    table = sit(_played(3, {"decks": ["jokers", "extended"]}, (*_BARE, 'write 17 "Highest card takes the red chip."')))
    table.controller.select([1])
    yield "free-table"
    pilot.go_through("Deal")
    yield "free-deal"
    pilot.go_through("close", "Add pieces")
    yield "free-tray"
    pilot.go_through("close", "Help")
    yield "free-help"
    pilot.choose("close")
    table.controller.select([2])
    pilot.go_through("Search", table.controller.view.name_of("p1"))
    yield "free-search"
    setup: dict[str, object] = {"decks": [DECKS.example], "layout": open_layout(LAYOUTS.example).mat}
    market = (f"draw 1 {19 - index} {480 + 124 * index} 140" for index in range(4))
    sit(_played(5, setup, ("deal 1 5 p2", *market, "flip 2 3 4 5", "turn-up 1", "add chip-white 1200 160")))
    yield "free-layout"
    pilot.go_through(("peek", "p2"))
    yield "free-hand"
    table = sit(_played(3, {"decks": [DECKS.example]}, ()))
    table.on_drop(DECKS.example)
    yield "free-preview"
    pilot.go_through("close", "Decks", ("column", "suit"))
    pilot.choose(next(button.means for button in pilot.scene.buttons if button.look == "bare" and not button.inert))
    yield "free-odds"
    pilot.go_through("close", "Set-ups", "Keep this table…")
    pilot.post(pygame.TEXTINPUT, text="Three players, short game")
    yield "free-keeping"
    pilot.go_through("Keep it", "Set-ups")
    yield "free-set-ups"


def lab_screens(pilot: Pilot, navigator: Navigator) -> Iterator[str]:
    """A short real run of the first game, with its first switch that is on turned off in the second set."""
    lab = Lab(navigator)
    pilot.manager.show(lab)
    switch = next(key for key, choice in lab.draft.house_rules(0).items() if choice is True)
    pilot.go_through("Compare two sets", (switch, False))
    yield "lab-set-up"
    lab.field("games").value = str(_LAB_GAMES)
    if not (plan := lab.plan()):
        raise Stuck("The lab refused its own set-up.")
    run = Run(plan)
    run.play(cores())
    if not (results := run.results()):
        raise Stuck("The lab played no match.")
    run.plan = replace(plan, seeds=range(2 * _LAB_GAMES))  # a run twice as long looks like this when it is half done
    pilot.manager.push(lab.waiting_for(run))
    yield "lab-running"
    lab.show(Findings.of(results))
    scene = pilot.scene
    assert isinstance(scene, FindingsScene)
    for tab in dict.fromkeys(tab for tab, _ in scene.pages):
        pilot.go_through(tab)
        yield f"lab-{'metrics' if tab == plan.rules.title else tab.lower()}"


def open_lesson(navigator: Navigator, game: str) -> Lesson:
    navigator.learn(game)
    lesson = navigator.manager.top
    assert isinstance(lesson, Lesson)
    return lesson


def follow(pilot: Pilot, lesson: Lesson) -> Iterator[int]:
    """Yields the step's number each time the coach points at something, and then does it, up to the last step."""
    while True:
        pilot.pass_reveal()
        while pilot.scene is lesson and lesson.bot_turns.busy:
            pilot.wait(60, steps=1)
            pilot.pass_reveal()
            pilot.watch()
        changes = lesson.course.changes
        yield lesson.course.number
        if lesson.course.on_last_step:
            return
        _obey(pilot, lesson)
        if lesson.course.changes == changes:
            raise Stuck(f"The lesson does not go on from “{lesson.course.step.title}”.")


def _obey(pilot: Pilot, lesson: Lesson) -> None:
    places = lesson.task.places
    cards = [sprite.laid for sprite in lesson.sprites.lying.values() if sprite.laid.movable]
    if lesson.task.carried:
        card = next(card for card in cards if card.rect == places[0])
        pilot.carry(card, next(target for target in lesson.dragging.targets if target.rect == places[1]))
    elif (peek := pilot.button(Command("peek", LEARNER))) and peek.rect in places:
        pilot.hold(peek)
        pilot.wait(0)
    elif button := next((each for each in lesson.buttons if each.rect in places and not each.inert), None):
        pilot.choose(button.means or button.label)
    elif places:
        pilot.click_card(next(card for card in cards if card.rect == places[0]))
    if isinstance(pilot.scene, Curtain):
        pilot.lift_curtain()


def lesson_screens(pilot: Pilot, navigator: Navigator) -> Iterator[str]:
    """Each lesson's first note, first drag and last note; and the rulebook, searched."""
    for game in filter(navigator.has_lesson, GAMES):
        lesson, taken = open_lesson(navigator, game), set[str]()
        for number in follow(pilot, lesson):
            dragging = "drag" * lesson.task.carried
            name = "welcome" if number == 1 else "end" if lesson.course.on_last_step else dragging
            if name and name not in taken:
                taken.add(name)
                pilot.point(NOWHERE)
                pilot.wait(_FANFARE_SECONDS, steps=8)
                yield f"{game}-lesson-{name}"
        pilot.manager.push(Rulebook(pilot.manager, game))
        pilot.key(pygame.K_f, pygame.KMOD_CTRL)
        pilot.post(pygame.TEXTINPUT, text="our rule")
        yield f"{game}-rules-search"


def story_screens(pilot: Pilot, navigator: Navigator) -> Iterator[str]:
    """From the first seeded game, at the fullest table, whose Dormin left cards to show."""
    for seed in SEEDS:
        match = new_match("colossus", GAMES["colossus"].players[-1], seed)
        play_out(match, seed)
        reveal = reveal_of(Replay(match))
        if sum(bool(tell.groups) for tell in reveal.tells) >= _TELLS:
            break
    else:
        raise Stuck("No seeded game has a Dormin who left enough to show.")
    navigator.sit_down(Session(match))
    pilot.choose("The reveal")
    pilot.let_work_finish()
    yield "colossus-reveal"
    pilot.choose("Back to the table", "Keep the story")
    pilot.let_work_finish()
    pilot.point(NOWHERE)
    yield "colossus-story-kept"
