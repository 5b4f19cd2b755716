"""Screenshot scripts for the free table, the lab, the lessons and a kept story."""

from collections.abc import Iterator
from dataclasses import replace

import pygame

from game import Match, new_match
from game.arbiter.replay import Replay
from game.colossus.story.reveal import reveal_of
from game.free.rules import FREE
from game.playtest.running import Run
from game.playtest.workers import cores
from game.registry import GAMES
from game.session import Session
from scenes.autoplay.pilot import Pilot, Stuck
from scenes.autoplay.scripts import play_out
from scenes.free.file_picker import DECKS, LAYOUTS
from scenes.free.layouts import open_layout
from scenes.free.new_game import FreeSetUp
from scenes.free.table import FreeTable
from scenes.lab.findings import Findings, FindingsScene
from scenes.lab.lab import Lab
from scenes.learn.lesson import Lesson
from scenes.navigation import Navigator
from scenes.render.portraits import HOST
from scenes.render.preferences import chosen
from scenes.rulebook.reader import Rulebook
from scenes.table.curtain import Curtain
from scenes.widgets.scene import NOWHERE

_BARE = (
    *("deal 1 5 p1 p2 p3", "turn-up 1", "split 2 9", "flip 4", "fan 4", "spread 1 5", "flip 6 8"),
    *("add d6 1000 130", "add d20 1110 130", "add chip-red 1220 130", "add chip-blue 1330 130"),
    *("add pawn-1 1000 300", "add pawn-2 1110 300", "add time 1220 300", "add note 1300 490"),
)
_GAMES = 16
_FANFARE_SECONDS = 8
_SEEDS = range(40)
_TELLS = 3


def _played(players: int, setup: dict[str, object], moves: tuple[str, ...]) -> Match:
    remembered = [name for seat, name in chosen.names.items() if seat != HOST][: FREE.players[-1]]
    match = new_match("free", remembered or players, seed=3, setup=setup)
    for move in moves:
        match.play(f"table {move}")
    return match


def free_table_screens(pilot: Pilot, navigator: Navigator) -> Iterator[str]:
    def sit(match: Match) -> FreeTable:
        pilot.manager.show(table := FreeTable(pilot.manager, Session(match), navigator.title, navigator.settings))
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


def lab_screens(pilot: Pilot, navigator: Navigator) -> Iterator[str]:
    """A short real run of the first game, with its first switch that is on turned off in the second set."""
    lab = Lab(navigator)
    pilot.manager.show(lab)
    switch = next(key for key, choice in lab.draft.house_rules(0).items() if choice is True)
    pilot.go_through("Compare two sets", (switch, False))
    yield "lab-set-up"
    lab.field("games").value = str(_GAMES)
    if not (plan := lab.plan()):
        raise Stuck("The lab refused its own set-up.")
    run = Run(plan)
    run.play(cores())
    if not (results := run.results()):
        raise Stuck("The lab played no match.")
    run.plan = replace(plan, seeds=range(2 * _GAMES))  # a run twice as long looks like this when it is half done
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
        while pilot.scene is lesson and lesson.bot_turns.busy:
            pilot.wait(60, steps=1)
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
    for seed in _SEEDS:
        match = new_match("colossus", GAMES["colossus"].players[-1], seed)
        play_out(match, seed)
        reveal = reveal_of(replay := Replay(match))
        if sum(bool(tell.groups) for tell in reveal.tells) >= _TELLS:
            break
    else:
        raise Stuck("No seeded game has a Dormin who left enough to show.")
    navigator.title()
    navigator.keep_story(replay)
    pilot.let_work_finish()
    pilot.click(NOWHERE)
    yield "colossus-reveal"
    pilot.choose("Keep the story")
    pilot.let_work_finish()
    pilot.point(NOWHERE)
    yield "colossus-story-kept"
