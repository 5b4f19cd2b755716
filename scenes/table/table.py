"""The table scene: it shows one viewer's view, and turns gestures into moves."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import FRect

from game import BadRules, Offer, Refused, View
from game.core.moves import Gesture
from game.core.views import Prompt
from game.session import Session
from scenes.cards.pieces import Laid, Place
from scenes.render import pacing
from scenes.render.boxes import Point
from scenes.render.canvas import Canvas, Written
from scenes.rulebook.glossary import Glossary
from scenes.table import banner
from scenes.table.acting import TEMPO
from scenes.table.board import Board, Seating
from scenes.table.bot_turns import BotTurns
from scenes.table.buttons import PACING, Choice, Command, Dial, TextInputs, Toggle, moves_of
from scenes.table.chooser import Chooser
from scenes.table.curtain import MOUSE, Instead
from scenes.table.dragging import STEERING, Dragging
from scenes.table.hints import Hints, card_stops, clutter_round, draw_pointer, places_of
from scenes.table.menu import TableExits, TableMenu
from scenes.table.peeking import Peeking
from scenes.table.prompts import prompt_for
from scenes.table.rule_link import RuleLink
from scenes.table.shared_table import SharedTable
from scenes.table.skin import TableSkin
from scenes.widgets import bubbles
from scenes.widgets.bubbles import Tip
from scenes.widgets.controls import Button
from scenes.widgets.focus import FocusTarget
from scenes.widgets.manager import Manager
from scenes.widgets.overlays import Answer, Dialog
from scenes.widgets.placing import Clutter
from scenes.widgets.scene import COMMAND, NOWHERE


class Table(SharedTable):
    key_list = "table"

    def __init__(self, manager: Manager, session: Session, skin: TableSkin, exits: TableExits) -> None:
        super().__init__(manager, session, skin)
        self.dragging = Dragging(self.sprites, session.refusal, self.make, self.turn_down, self._ask_which)
        self.privacy.ending_of = self._ending_of_look
        self.privacy.instead = self._instead_of_sitting
        self._peeking = Peeking(self, session, self.privacy)
        self.bot_turns = BotTurns(session, self.after_bot_move)
        self.hints = Hints(session, self.privacy)
        self.menu = TableMenu(manager, self, session, skin, self.privacy, self._start_afresh, exits)
        self.menu.chronicle = self.chronicle
        self.exits = exits
        self.glossary = Glossary(session.rules)
        self._blanks = TextInputs(session, self.refresh)
        self._hint: tuple[str, list[FRect]] | None = None
        self.clutter = Clutter(())
        """What a hint or a coach should leave in sight."""
        self._rule_link = RuleLink()
        self._moves_made = 0

    def begin_composing(self, canvas: Canvas) -> None:
        self.tempo = TEMPO if self.beat else 1
        if self.beat and self._behind:
            self._set_beat(canvas, self.beat)
            return
        session, advice = self.session, self.hints.advice()
        seating = Seating(
            session.bots,
            session.hands_off,
            bool(session.alone),
            offers=partial(session.offers, self.privacy.eyes),
            attempts=partial(session.attempts, self.privacy.eyes),
            chronicle=partial(session.chronicle, self.privacy.eyes),
            hinted=advice.move if advice else None,
            peeked=session.peeked,
            said=self._said(),
        )
        self.set_table(canvas, self.view, session.news(), seating)
        if not self.privacy.viewer and self in self._manager.in_sight():
            self.acting.saw(session.view(None), session.news(), seating.said)
        if self.dragging.holding not in (None, *self.sprites.lying):
            self.dragging.cancel()

    def compose(self, canvas: Canvas) -> None:
        assert self._board
        board, session, advice = self._board, self.session, self.hints.advice()
        view, seating = board.view, board.seating
        leading = not view.viewer and session.bots_to_act and not session.mistake
        unread = () if self.skin.has_stage or self.beat else board.news  # what is acted out has had its time
        words = [*board.words, *(event.text for event in unread)]
        self.bot_turns.take_in(words, leading, seen=view.sitting not in seating.bots)
        self.buttons = [self._button_for(choice, rect) for choice, rect in board.choices]
        if self._behind:
            self._hint = None
            self._add_blanks(board)
            banner.draw_chapter(canvas, self.title, view.chapter, (24, 12))
            return
        self.buttons += self.menu.buttons(canvas, self.bot_turns, self._ask_hint)
        self._add_blanks(board)

        prompt = self.prompt(board)
        self.dragging.targets, self.dragging.otherwise = board.targets, f"That card has no use now. {prompt.text}"
        if self.beat:
            banner.draw_chapter(canvas, self.title, view.chapter, (24, 12))
        else:
            self.draw_banner(canvas, view, prompt)
        self._hint = advice and (advice.reason, places_of(advice.move, self.buttons, board.cards, board.targets))
        if view.viewer and not view.outcome and not seating.alone:
            banner.draw_privacy(canvas, view.name_of(view.viewer))
        self._add_notices(canvas)
        covered = [*(card.rect for card in board.cards), *(button.rect for button in self.buttons if not button.inert)]
        self.glossary.underline(canvas, covered)
        if self._hint:
            reason, places = self._hint
            self.clutter = clutter_round(reason, places or [self.zones["prompt"]], canvas, board, self.buttons)

    def _add_blanks(self, board: Board[View]) -> None:
        for blank, rect in board.blanks:
            self.add_field(self._blanks.field(blank), rect)

    def prompt(self, board: Board[View]) -> Prompt:
        if self.session.mistake and (self.session.bots_to_act or not self.session.moves()):
            return Prompt("A mistake in the rules has stopped the game.")
        return prompt_for(board, self.bot_turns)

    def _button_for(self, choice: Choice, rect: FRect) -> Button:
        means, moves = choice.means, moves_of(choice.means)
        dim = bool(moves) and (self.privacy.dwelling or self.session.refusal(moves) is not None)
        look = "chosen" if isinstance(means, Toggle) and self.dials.get(means.name) else choice.look
        press = partial(self._play, choice, rect) if moves else partial(self._choose, means, rect)
        return Button(rect, choice.label, press, look, choice.icon, dim, choice.tip, means, means == Command("explain"))

    def _play(self, choice: Choice, rect: FRect) -> None:
        if self.privacy.dwelling:
            return
        moves = moves_of(choice.means)
        if choice.asks and not self.session.refusal(moves):
            deed = choice.deed or choice.label
            answers = [Answer("Play on", look="main"), Answer(deed, partial(self.make, moves, rect))]
            self._manager.push(Dialog(self._manager, f"{deed}?", choice.asks, answers))
        else:
            self.make(moves, rect)

    def _show_last_line(self) -> None:
        self._manager.push(Dialog(self._manager, "As it was told", self._said()[-1].text))

    def _choose(self, means: object, rect: FRect) -> None:
        match means:
            case Toggle() | Dial():
                self.turn(means)
            case Command("peek", seat):
                self._peeking.ask(seat, rect)
            case Command() if means in PACING:
                self._pace(means)
            case Command(name):
                commands: dict[str, Callable[[], object]] = {
                    "curtain": self.hand_over,
                    "hide": self.privacy.finish_look,
                    "chronicle": self.menu.open_chronicle,
                    "read": self._show_last_line,
                    "sitters": self.menu.ask_who_plays,
                    "reveal": self._show_reveal_again,
                    "story": self.exits.story,
                    "leave": self.exits.leave,
                    "again": lambda: self.exits.again(False),
                    "campaign": lambda: self.exits.again(True),
                    "explain": self.refresh,
                }
                commands[name]()
        self.refresh()

    def _ending_of_look(self) -> Callable[[], None] | None:
        move = self.skin.only_a_look(self.session.view(None))
        return partial(self.make, (move,), self.zones["prompt"]) if move else None

    def _instead_of_sitting(self) -> Instead | None:
        choice = self.skin.at_the_curtain(self.session.view(None))
        if not choice or self.session.refusal(moves := moves_of(choice.means)):
            return None
        return Instead(choice.label, partial(self.make, moves, self.zones["prompt"]))

    def draw_moving(self, canvas: Canvas) -> None:
        self.dragging.draw(canvas, self.pointer)
        self.draw_lying(canvas)
        if self.beat:
            self.acting.draw_caption(canvas, self.zones["prompt"])
        elif self.bot_turns.leading and not self.bot_turns.paused:
            banner.draw_wait(canvas, self.zones["prompt"], self.bot_turns.progress)
        self.draw_guidance(canvas)
        self.dragging.draw_verdict(canvas, self.pointer)
        self.sprites.draw_raised(canvas, with_tip=not self._hint)

    def draw_tip(self, canvas: Canvas, tip: Tip) -> None:
        """The tip of what is hinted would lie over the hint."""
        if not self._hint or tip.about not in self._hint[1]:
            super().draw_tip(canvas, tip)

    def draw_guidance(self, canvas: Canvas) -> None:
        if self._hint:
            reason, places = self._hint
            draw_pointer(canvas, places, self.clutter.words)
            if not self.dragging.holding:
                bubbles.draw_advice(canvas, reason, self.clutter)

    def update(self, seconds: float) -> bool:
        self.privacy.update(seconds)
        undisturbed = self._manager.top is self and not (self.dragging.holding or self.focus or self.privacy.viewer)
        acting = undisturbed and self.beat is not None
        bots_moved = undisturbed and not acting and self.bot_turns.update(seconds)
        changed = any([acting, bots_moved, self.dragging.update(seconds), super().update(seconds)])
        at_rest = acting and self.sprites.at_rest and not self.animations.busy
        if acting and not self._stale and self.acting.update(seconds, at_rest):
            self.refresh()
        return changed

    def make(self, gesture: Gesture, beside: FRect) -> None:
        before = self.session.view(None)
        try:
            self.session.play(gesture)
        except Refused as refused:
            self.turn_down(refused, beside)
        except BadRules as mistake:
            self.session.mistake = mistake
            self.dragging.cancel()
        else:
            self._owe(before, in_private=bool(self.privacy.viewer))
            self._moves_made += 1
            self.pointer = NOWHERE
            self.after_move()

    def _ask_which(self, offers: Sequence[Offer], beside: FRect) -> None:
        advice = self.hints.advice()
        self._manager.push(Chooser(self._manager, offers, beside, self.make, advice.move if advice else None))

    def turn_down(self, why: str | Refused, beside: FRect) -> None:
        super().turn_down(why, beside)
        self._rule_link = RuleLink(why.rule if isinstance(why, Refused) else "")

    def refuse(self, sentence: str, beside: FRect) -> None:
        super().refuse(sentence, beside)
        self._rule_link = RuleLink()

    def draw_refusal(self, canvas: Canvas, sentence: str, beside: FRect) -> None:
        self._rule_link.draw(canvas, sentence, beside)

    def stops(self) -> list[FocusTarget]:
        return self.dragging.landing_stops() or [
            *card_stops(self.sprites, self.dragging.targets, self._pick),
            *super().stops(),
            *self.glossary.stops,
        ]

    def hovered(self) -> Button | None:
        return None if self.sprites.carried_to else super().hovered()

    def tip_at(self, point: Point, written: Sequence[Written]) -> Tip | None:
        if self.sprites.carried_to:
            return None
        busy = self.dragging.holding or self.button_at(point) or self.sprites.at(point) or self.focus
        return (None if busy else self.glossary.tip_at(point, written)) or super().tip_at(point, written)

    def ring_round(self, stop: FocusTarget) -> FRect:
        name = stop.name  # its card may have gone while the table is half composed
        return self.sprites.outline(name) if isinstance(name, Place) and name in self.sprites.lying else stop.rect

    def _pick(self, card: Laid) -> None:
        self.dragging.pick(card)
        if self.dragging.holding:
            self.reach(self._hinted_stop() or self.stops()[0])

    def _hinted_stop(self) -> FocusTarget | None:
        places = self._hint[1] if self._hint else []
        return next((stop for place in places for stop in self.stops() if stop.act and stop.rect == place), None)

    def _hint_by_key(self) -> None:
        """The keyboard goes to what is hinted, so that Enter takes it."""
        self._ask_hint()
        self.prepare(self._manager.area.size)
        if self._manager.top is self and (stop := self._hinted_stop()):
            self.reach(stop)

    def on_point(self, point: Point) -> None:
        super().on_point(point)
        self.dragging.point(NOWHERE if self._behind else point)

    def stir(self) -> None:
        self.privacy.stir()

    def aim_at(self, point: Point) -> object:
        """After a move, a card or the main button is a new one, however like the last it looks."""
        if self._on_rule_link(point):
            return self._read_rule
        button = self.button_at(point)
        once = button.look == "main" and moves_of(button.means) if button else self.sprites.at(point)
        return super().aim_at(point), self._moves_made if once else None

    def on_press(self, point: Point) -> bool:
        if self._on_stage:
            return self._press_on_stage(point)
        if self._skip_acting(taken_up=not self._behind and bool(self.button_at(point) or self.field_at(point))):
            return True
        if not self.field_at(point) and self._peeking.hold(self.button_at(point), MOUSE):
            return True
        if self._on_rule_link(point):
            self._read_rule()
            return True
        if self.dragging.holding and self.dragging.press(point):
            return True
        if super().on_press(point) or self.dragging.press(point):
            return True
        self._move_on()
        return False

    def _move_on(self) -> None:
        if self.bot_turns.leading:
            self.bot_turns.hurry()
        self.hints.forget()
        self.refresh()

    def _on_rule_link(self, point: Point) -> bool:
        return bool(self.refusal) and self._rule_link.is_at(point)

    def on_release(self, point: Point) -> None:
        self.dragging.release(point)
        super().on_release(point)

    def on_key(self, key: int, mod: int) -> None:
        if self._key_on_stage(key, mod) or self._skip_acting():
            return
        typing = self.focus or self.dragging.holding or mod & COMMAND
        if not typing and self._peeking.hold_key(key, [each.seat for each in self.view.seats]):
            return
        if (held := self.dragging.holding) and (self.sprites.carried_to or key not in STEERING):
            self.dragging.cancel()
            self.reach(self.reached and next((stop for stop in self.stops() if stop.name == held), None))
            if not self._shortcut(key, mod):
                return
        if not self.focus and (shortcut := self._shortcut(key, mod)):
            self.skip()
            shortcut()
        else:
            super().on_key(key, mod)

    def _shortcut(self, key: int, mod: int) -> Callable[[], object] | None:
        menu = self.menu
        if mod & COMMAND:
            return {pygame.K_z: menu.redo if mod & pygame.KMOD_SHIFT else menu.undo, pygame.K_y: menu.redo}.get(key)
        return {
            pygame.K_r: self._read_rule,
            pygame.K_c: menu.open_chronicle,
            pygame.K_n: menu.open_notes,
            pygame.K_h: self._hint_by_key if any(each.means == "hint" for each in self.buttons) else None,
            pygame.K_SPACE: self._move_on if self.bot_turns.leading else None,
        }.get(key)

    def _read_rule(self) -> None:
        self.menu.open_rules(self._rule_link.rule if self.refusal else "")

    def on_escape(self) -> None:
        if self.privacy.viewer and not (self.session.alone and self.session.sitting):
            self.privacy.finish_look()
        else:
            self.menu.pause()

    def on_blur(self) -> None:
        super().on_blur()
        self.privacy.shield()

    def let_go(self) -> None:
        super().let_go()
        self.dragging.cancel()

    def _ask_hint(self) -> None:
        self.refusal = None
        self.hints.ask()
        self.refresh()

    def hand_over(self) -> None:
        self.privacy.draw_curtain(self.session.sitting)

    def after_move(self) -> None:
        self._blanks.clear()
        self.dragging.cancel()
        self.sprites.wait()
        for viewer in (self.privacy.eyes, None):  # so that the frames which compose the table have less to do
            if pacing.in_time():
                self.session.view(viewer)
        self.refresh_soon()
        self.refusal = None
        self._carry_on()

    def after_bot_move(self) -> None:
        self._owe(self._public, in_private=False)
        self.after_move()

    def _start_afresh(self) -> None:
        """After an undo, a rewind or a change of seats, there is nothing left to act out."""
        self.acting.drop()
        self.after_move()

    def _change_viewer(self) -> None:
        super()._change_viewer()
        self._blanks.clear()
