"""A lesson: the real table, with a coach who says what to do and a smaller menu."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import pygame
from pygame import FRect

from game import Refused
from game.core.views import Prompt
from scenes.learn.coach import Note, Task, outline_of, task_for
from scenes.learn.course import LEARNER, OFF_SCRIPT, Course, ScriptedTurns
from scenes.render import theme
from scenes.render.boxes import Point, box
from scenes.render.canvas import Canvas, Written
from scenes.rulebook.glossary import Glossary
from scenes.table.board import Board
from scenes.table.bot_turns import BotTurns
from scenes.table.hints import clutter_round
from scenes.table.menu import Item, Pause, TableExits, TableMenu
from scenes.table.skin import TableSkin
from scenes.table.table import Table
from scenes.widgets import bubbles
from scenes.widgets.bubbles import Tip
from scenes.widgets.controls import Button
from scenes.widgets.focus import FocusTarget
from scenes.widgets.manager import Manager
from scenes.widgets.overlays import Dialog
from scenes.widgets.placing import Clutter, draw_ring
from scenes.widgets.scene import ENTER, NOWHERE


class LessonMenu(TableMenu):
    def play_buttons(self, bot_turns: BotTurns, ask_hint: Callable[[], None]) -> list[Button]:
        return []

    def ask_who_plays(self) -> None:
        words = "In a lesson the other seats keep to a script. In a real game, each can go to a person or a bot."
        self._manager.push(Dialog(self._manager, "Who plays", words))

    def pause(self) -> None:
        manager, exits = self._manager, self._exits
        items = [
            Item("Rules", "book", self.open_rules),
            Item("Settings", "gear", exits.settings),
            Item("Start the lesson again", "undo", exits.replay),
            Item("Leave the lesson", "left", exits.leave),
            Item("Quit", "close", manager.quit),
        ]
        manager.push(Pause(manager, items, "A lesson is not saved."))


class Lesson(Table):
    key_list = "lesson"

    def __init__(self, manager: Manager, course: Course, skin: TableSkin, exits: TableExits) -> None:
        super().__init__(manager, course, skin, exits)
        self.course = course
        self.bot_turns = ScriptedTurns(course, self.after_bot_move)
        self.menu = LessonMenu(manager, self, course, self.skin, self.privacy, self.after_move, exits)
        self.task = Task()
        self.subjects: list[FRect] = []
        """What the note speaks of."""
        self.note = self._new_note()
        self._note_buttons: list[Button] = []
        self._note_terms = Glossary(course.game)
        self._note_lines: list[Written] = []
        self._by_keys = False
        self._redirecting: Clutter | None = None
        """While the refusal on screen is only the coach's kind word, what that should leave in sight."""

    def prompt(self, board: Board[Any]) -> Prompt:
        course = self.course
        if course.cue:
            return Prompt(f"{course.step.meanwhile} Click to hurry on.")
        if course.step.curtain and not course.sitting:
            return Prompt("Hold your Peek button to look, and let go to hide.", ("Peek",))
        if course.wanted or course.step.curtain or course.on_last_step:
            return super().prompt(board)
        return Prompt("Read the coach’s note, and then press Next.", ("Next",))

    def compose(self, canvas: Canvas) -> None:
        super().compose(canvas)
        board, course = self._board, self.course
        assert board
        self.task = task_for(course, self.buttons, board, self._by_keys)
        self.subjects = [rect for subject in course.step.look if (rect := outline_of(subject, board))]
        self._note_buttons = []
        if self._on_stage:
            self.task, self.subjects = Task(), []
        if course.cue or self._on_stage:
            self.clutter = clutter_round("", self.subjects, canvas, board, self.buttons)
        else:
            self._set_note(canvas, board)

    def _set_note(self, canvas: Canvas, board: Board[Any]) -> None:
        course = self.course
        spared = [rect for each in (*course.script.spare, *course.step.spare) if (rect := outline_of(each, board))]
        spoken_of = [*self.task.places, *self.subjects, *spared, *self.task.trail]
        self.clutter = clutter_round(course.step.say, spoken_of, canvas, board, self.buttons)
        self.note.settle(self.clutter)
        self._note_buttons = self._buttons_of_note()
        self.buttons += self._note_buttons
        if main := next((each for each in self._note_buttons if each.look == "main"), None):
            self.task = Task("", [main.rect])

    def _buttons_of_note(self) -> list[Button]:
        course, foot = self.course, self.note.foot
        leave = Button(self.note.corner, "", self.exits.leave, icon="close", tip="Leave the lesson", means="leave")
        if course.wanted or course.step.curtain:
            return [leave]
        if course.on_last_step:
            play = partial(self.exits.again, False)
            return [Button(foot, "Play a real game", play, "main"), leave]
        return [Button(box((150, foot.height), "topright", foot.topright), "Next", self._turn_page, "main"), leave]

    def draw_guidance(self, canvas: Canvas) -> None:
        for rect in self.subjects:
            draw_ring(canvas, rect, theme.MINT, theme.INK, self.clutter.words)
        paper = Canvas(canvas.size)
        if not (self.course.cue or self._on_stage):
            self.note.draw(paper, self.task.words)
        self._note_terms.underline(paper)
        self._note_lines = paper.written
        canvas.ops += paper.ops
        canvas.written += paper.written
        for button in self._note_buttons:
            button.draw(canvas, button.rect.collidepoint(self.pointer), pressed=False)
        if self.task.words:
            self.task.draw(canvas, self.clutter.words)

    def tip_at(self, point: Point, written: Sequence[Written]) -> Tip | None:
        if self.note.frame.collidepoint(point):
            return self._note_terms.tip_at(point, self._note_lines)
        return super().tip_at(point, written)

    def after_move(self) -> None:
        course = self.course
        if course.step.curtain:
            self.refresh()
            return
        super().after_move()
        if self._on_stage:
            self.acting.then = self.after_move
        elif course.step_done:
            self._turn_page()
        elif course.sitting:
            self.hand_over()

    def update(self, seconds: float) -> bool:
        course = self.course
        if course.step.curtain and LEARNER in (self.privacy.viewer, course.peeked) and self._manager.top is self:
            self._turn_page()
        return super().update(seconds)

    def _turn_page(self) -> None:
        self.course.turn_page()
        if self.course.step.skip:
            self.cut()
        self.note, self.reached, self.refusal, self.pointer = self._new_note(), None, None, NOWHERE
        self.privacy.look_away()
        self.after_move()

    def _new_note(self) -> Note:
        course = self.course
        return Note(course.step.title, course.step.say, course.number, len(course.script.steps))

    def turn_down(self, why: str | Refused, beside: FRect) -> None:
        if isinstance(why, Refused) and why.rule != OFF_SCRIPT:
            super().turn_down(why, beside)
            return
        waiting = "Watch the others for a moment." if self.course.cue else "Read the note, and press its main button."
        kindly = "Keep that idea for a real game." if isinstance(why, Refused) else "Not quite."
        self.refuse(f"{kindly} {self.task.words or waiting}", beside)
        was = self.clutter
        self._redirecting = Clutter([beside, self.note.frame, *was.subjects], was.named, was.things, was.words)

    def refuse(self, sentence: str, beside: FRect) -> None:
        super().refuse(sentence, beside)
        self._redirecting = None

    def draw_refusal(self, canvas: Canvas, sentence: str, beside: FRect) -> None:
        if self._redirecting:
            bubbles.draw_advice(canvas, sentence, self._redirecting)
        else:
            super().draw_refusal(canvas, sentence, beside)

    def stops(self) -> list[FocusTarget]:
        """What the coach points at comes first, and no word that the note hides."""
        own = [button.rect for button in self._note_buttons]
        showing = [stop for stop in super().stops() if stop.act or not self.note.frame.contains(stop.rect)]
        showing += [] if self.dragging.holding else self._note_terms.stops
        return sorted(showing, key=lambda stop: (stop.rect not in self.task.places, stop.rect not in own))

    def on_point(self, point: Point) -> None:
        super().on_point(point)
        if self.note.frame.collidepoint(point):
            self.sprites.hovered = None

    def on_press(self, point: Point) -> bool:
        self._steer(by_keys=False)
        on_note = self.note.frame.collidepoint(point) and not self._on_stage
        if on_note and self.button_at(point) not in self._note_buttons:
            self._hurry()
            return True
        return super().on_press(point)

    def on_key(self, key: int, mod: int) -> None:
        if key not in ENTER or self.focus or self._on_stage or (self.reached and self.reached.act):
            super().on_key(key, mod)
        elif self.course.cue or (self.course.on_last_step and self.animations.busy):
            self._hurry()
        elif self.course.step.their_choice:
            super().on_key(pygame.K_TAB, 0)
            return
        elif (first := next(iter(self.stops()), None)) and first.act:
            self.skip()
            self.refusal = None
            first.act()
        if not self.dragging.holding and self.reached and self.reached.rect in self.task.places and key in ENTER:
            self.reach(None)
        self._steer(by_keys=not self.focus or self._by_keys)

    def _hurry(self) -> None:
        self.skip()
        self.bot_turns.hurry()

    def _steer(self, by_keys: bool) -> None:
        if by_keys != self._by_keys:
            self._by_keys = by_keys
            self.refresh()
