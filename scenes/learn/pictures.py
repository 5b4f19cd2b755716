"""A learner who does only what the coach points at, and some moments of each lesson for `taletop shots`."""

from collections.abc import Iterator

import pygame

from game.registry import GAMES
from scenes.autoplay.pilot import Pilot, Stuck
from scenes.hall import Hall
from scenes.learn.lesson import Lesson, has_lesson
from scenes.table.curtain import Curtain
from scenes.table.rulebook import Rulebook
from scenes.ui.scene import NOWHERE

_FANFARE_SECONDS = 8


def open_lesson(hall: Hall, game: str) -> Lesson:
    hall.learn(game)
    lesson = hall.manager.top
    assert isinstance(lesson, Lesson)
    return lesson


def follow(pilot: Pilot, lesson: Lesson) -> Iterator[int]:
    """Yields the step's number each time the coach points at something, and then does it, up to the last step."""
    while True:
        while pilot.scene is lesson and lesson.company.busy:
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


def pictures(pilot: Pilot, hall: Hall) -> Iterator[str]:
    """Each lesson's first note, first drag and last note; and the rulebook, searched."""
    for game in filter(has_lesson, GAMES):
        lesson, taken = open_lesson(hall, game), set[str]()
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
