"""A table in play: it composes one viewer's view, runs the bots, and makes moves."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import FRect

from game import BadRules, Offer, Refused, View
from game.core.moves import Gesture
from game.core.views import Prompt
from game.session import Session
from scenes.cards.faces import Side
from scenes.cards.pieces import Place
from scenes.render import pacing
from scenes.render.canvas import Canvas
from scenes.rulebook.glossary import Glossary
from scenes.table import banner
from scenes.table.acting import TEMPO
from scenes.table.board import Board, Seating
from scenes.table.bot_turns import BotTurns
from scenes.table.buttons import PACING, Choice, Command, Dial, TextInputs, Toggle, moves_of
from scenes.table.chooser import Chooser
from scenes.table.curtain import Instead
from scenes.table.dragging import Dragging
from scenes.table.hints import Hints, clutter_round, draw_pointer, places_of
from scenes.table.menu import TableExits, TableMenu
from scenes.table.peeking import Peeking
from scenes.table.prompts import prompt_for
from scenes.table.rule_link import RuleLink
from scenes.table.shared_table import SharedTable
from scenes.table.skin import TableSkin
from scenes.widgets import bubbles
from scenes.widgets.bubbles import Tip
from scenes.widgets.controls import Button
from scenes.widgets.fields import Field
from scenes.widgets.manager import Manager
from scenes.widgets.overlays import Answer, Dialog
from scenes.widgets.placing import Clutter
from scenes.widgets.scene import NOWHERE

if TYPE_CHECKING:
    from game.remote.host import Played


class LiveTable(SharedTable):
    def __init__(self, manager: Manager, session: Session, skin: TableSkin, exits: TableExits) -> None:
        super().__init__(manager, session, skin)
        self.dragging = Dragging(
            self.sprites, session.refusal, self.make, self.turn_down, self._ask_which, self._gather
        )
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
        self._overtaken: Field | None = None
        """Where somebody was typing when a phone moved. It stays until they leave it, even if the step has passed."""
        self._refused_once = False

    @property
    def in_hand(self) -> bool:
        return bool(self.dragging.holding) or super().in_hand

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
            phones=session.phones,
            away=session.away,
        )
        held = self._held_side
        self.set_table(canvas, self.view, session.news(), seating)
        if not self.privacy.viewer and self in self._manager.in_sight():
            self.acting.saw(session.view(None), session.news(), seating.said)
        if self.dragging.holding and (held is None or held != self._held_side):
            self.dragging.cancel()

    @property
    def _held_side(self) -> Side | None:
        """A phone's move can take a card from under somebody's hand, or put another in its place."""
        sprite = self.sprites.lying.get(place) if (place := self.dragging.holding) else None
        return sprite.laid.side if sprite else None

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
        self.dragging.aim_at(board.targets)
        self.dragging.otherwise = f"That card has no use now. {prompt.text}"
        if self.gathered:
            self.dragging.otherwise = "No move takes just those cards. Choose one that glows, or put them back."
        if self.beat:
            banner.draw_chapter(canvas, self.title, view.chapter, (24, 12))
        else:
            self.draw_banner(canvas, view, prompt)
        lifted = [card.rect for card in board.cards if card.place in self.gathered]
        self._hint = advice and (
            advice.reason,
            places_of(advice.move, self.buttons, board.cards, board.targets) + lifted,
        )
        if view.viewer and not view.outcome and not seating.alone:
            banner.draw_privacy(canvas, view.name_of(view.viewer))
        self._add_notices(canvas)
        covered = [*(card.rect for card in board.cards), *(button.rect for button in self.buttons if not button.inert)]
        self.glossary.underline(canvas, covered)
        if self._hint:
            reason, places = self._hint
            self.clutter = clutter_round(reason, places or [self.zones["prompt"]], canvas, board, self.buttons)

    def _add_blanks(self, board: Board[View]) -> None:
        places = {self._blanks.field(blank): rect for blank, rect in board.blanks}
        if (field := self.focus) and field is self._overtaken and field not in places:
            places = {it: rect for it, rect in places.items() if not rect.colliderect(field.rect)} | {field: field.rect}
        for each, rect in places.items():
            self.add_field(each, rect)

    def leave_field(self) -> bool:
        """Words that a phone's move has made too late are refused once, and may then be left."""
        overtaken, left = self.focus is not None and self.focus is self._overtaken, super().leave_field()
        if overtaken and not left and not self._refused_once:
            self._refused_once = True
            return False
        if overtaken:
            self.focus = self._overtaken = None
            self.refresh()
        return left or overtaken

    def follow_phone(self, played: "Played") -> None:
        self._overtaken, self._refused_once = self.focus, False
        super().follow_phone(played)
        if not played.aside:
            self._blanks.clear(but=self.focus)
            self._moves_made += 1
        if self.gathered and self._board and self._gathered_from(self._board.view) != self._gathered_from(self.view):
            self._put_back()

    def _gathered_from(self, view: View) -> list[object]:
        piles = {place.pile for place in self.gathered}
        return [zone.cards for zone in view.zones if zone.key in piles]

    def prompt(self, board: Board[View]) -> Prompt:
        if self.session.mistake and (self.session.bots_to_act or not self.session.moves()):
            return Prompt("A mistake in the rules has stopped the game.")
        return prompt_for(board, self.bot_turns, self.session)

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
            case Command("release", seat) if self.menu.phones:
                self.menu.phones.release(seat)
            case Command("phones") if self.menu.phones:
                self.privacy.shield()
                self.menu.phones.use()
            case Command() if means in PACING:
                self._pace(means)
            case Command(name):
                commands: dict[str, Callable[[], object]] = {
                    "curtain": self.hand_over,
                    "hide": self.privacy.finish_look,
                    "put back": self._put_back,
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
        self._catch_up_with_phones()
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

    def _gather(self, place: Place) -> None:
        self.gathered ^= {place}
        self.refusal = None
        self.hints.forget()
        self.refresh()

    def _put_back(self) -> None:
        self.gathered.clear()
        self.hints.forget()
        self.refresh()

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

    def _ask_hint(self) -> None:
        self.refusal = None
        self.gathered.clear()
        self.hints.ask()
        self.refresh()

    def hand_over(self) -> None:
        self.privacy.draw_curtain(self.session.sitting)

    def after_move(self) -> None:
        self._blanks.clear()
        self.gathered.clear()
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
