"""Session: a match as any front end holds it. Views and offers come out, gestures go in, and each is autosaved."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from itertools import takewhile
from pathlib import Path
from random import Random
from typing import Literal, NamedTuple

from game import BadFile, Event, Match, Move, Refused, View
from game.arbiter.bot_turn import BotTurn, bot_turn
from game.arbiter.replay import Replay
from game.arbiter.saver import Saver
from game.core.bots import PERSON, Advice
from game.core.errors import refusal
from game.core.house_rules import Choice
from game.core.moves import Gesture
from game.core.offers import Offer
from game.core.seats import TABLE


class Moment(NamedTuple):
    """What one move told everybody, and the public view that it left."""

    view: View
    events: list[Event]
    told: int
    """How many events everybody had been told of before it."""


class Session:
    """A match with its people and bots: whose turn it is, what is news, and undo by whole gestures."""

    def __init__(
        self, match: Match, save_to: Path | None = None, new_save: Callable[[str], Path] | None = None
    ) -> None:
        self._match = match
        self.rules = match._rules
        self.saver = Saver(match, save_to, new_save)
        self.game = match.game
        self.title = self.rules.title
        self.people_who_sat = match.people_who_sat
        self.changes = 0
        """How many times the table has changed."""
        self.steps_back = 0
        """How many of those were an undo, a redo or a rewind."""
        self.moves_by = Counter[str]()
        self._views: dict[str | None, View] = {}
        self._told = len(match.chronicle())
        self._sitter: str | None = None
        self._done: list[int] = []
        self._undone: list[int] = []
        """How many moves each gesture made, with the bots' answers to it."""
        self.just_shown = False
        """Whether the last gesture told everybody something that they should have time to take in."""
        self.moments: list[Moment] = []
        """One for each move of the last gesture that told everybody anything."""
        self.peeked: str | None = None
        """The seat that has just peeked, until the next move of the game."""
        self.phones: set[str] = set()
        """The seats that are held on phones, and so never look at this screen in private."""
        self.away: set[str] = set()
        """Those of them whose phones are not connected."""
        self.last_mover: str | None = None
        """The seat whose phone made the last gesture, if one did."""
        self.mistake: BadFile | None = None
        """One that the game's own code has made at the table as it stands. Nothing has come of what met it."""

    @contextmanager
    def minding_mistakes(self) -> Iterator[None]:
        """Keeps the first `mistake` and goes on, so that a table whose rules are wrong can still be shown."""
        try:
            yield
        except BadFile as mistake:
            self.mistake = self.mistake or mistake

    @property
    def dealt_with(self) -> tuple[int | None, dict[str, Choice]]:
        """The seed and the house rules of an author's game, to deal it again."""
        return getattr(self._match._state, "seed", None), dict(getattr(self._match._state, "house", {}))

    @property
    def trouble(self) -> str | None:
        """Why the last autosave failed, if it did."""
        return self.saver.trouble

    @property
    def bots(self) -> dict[str, str]:
        return self._match.bots

    @property
    def people(self) -> list[str]:
        return [seat for seat in self._match.seats if seat not in self.bots]

    @property
    def shared(self) -> bool:
        """Whether two people have sat here. From then on a seat's secrets show only behind its curtain."""
        return len(self.people_who_sat) > 1

    @property
    def alone(self) -> str | None:
        """The seat of the only person ever to play here among bots, who has nobody to hide their cards from."""
        return self.people[0] if self.bots and self.people and not (self.shared or self.phones) else None

    @property
    def all_on_phones(self) -> bool:
        return bool(self.phones) and self.phones.issuperset(self.people)

    def left_on_phones(self) -> set[str]:
        """The people's seats that, by the chronicle, went to a phone and have not come back."""
        latest = {it.facts["seat"]: it.facts["how"] for it in self.chronicle(None) if it.kind == "phone"}
        return {seat for seat in self.people if latest.get(seat) == "on"}

    @property
    def hands_off(self) -> set[str]:
        """The seats that bots move for. The table's is one, once no player is a person."""
        if not (bots := self.bots):
            return set()
        return {*bots, *[TABLE] * (set(self.people) <= {self.rules.host})}

    @property
    def to_act(self) -> str | None:
        return self._match.to_act

    @property
    def bots_to_act(self) -> bool:
        """Whether the game is waiting for the bots, and for no person."""
        return self.to_act in self.hands_off

    @property
    def sitting(self) -> str | None:
        """The person, if any, who must look in private at this screen now."""
        sitter = self._match.sitting
        return None if sitter in self.bots or sitter in self.phones else sitter

    @property
    def can_undo(self) -> bool:
        return self._arbiter_would_undo and bool(self._done or not self.bots) and not self._all_shown

    @property
    def _arbiter_would_undo(self) -> bool:
        """A note on a phone does not stop it, since that would tell the others that one was written."""
        return self._match._can_undo_past_notes(self.phones)

    @property
    def _all_shown(self) -> bool:
        """A screen shows every secret at the end, even an end that the arbiter could take back."""
        return bool(self._match.outcome and self.rules.sitting)

    @property
    def can_redo(self) -> bool:
        return self._match.can_redo

    def view(self, viewer: str | None) -> View:
        if viewer not in self._views:
            self._views[viewer] = self._match.view(viewer)
        return self._views[viewer]

    def chronicle(self, viewer: str | None) -> list[Event]:
        return self._match.chronicle(viewer)

    def news(self) -> list[Event]:
        """What everybody has been told since the last move in the open, or since the latest sitting began."""
        return self._match.chronicle()[self._told :]

    def notes(self, seat: str) -> str:
        return self._match.notes(seat)

    def note(self, seat: str, words: str) -> None:
        self._make_quietly(Move(seat, "jot", (words,)))

    def log_look(self, seat: str, at: Literal["peek", "notes"]) -> None:
        self._make_quietly(Move(seat, at))
        self.peeked = seat if at == "peek" else self.peeked

    def moves(self) -> list[Move]:
        with self.minding_mistakes():
            return self._match.legal_moves()
        return []

    def offers(self, viewer: str | None, only: Collection[str] = ()) -> list[Offer]:
        """What people may do, in turn and then out of it, worded for `viewer`. A sitting's are for the sitter alone."""
        match, hands_off = self._match, self.hands_off
        if match.sitting not in (None, viewer):
            return []
        seats = sorted(only or (*match.seats, TABLE), key=lambda seat: seat != match.to_act)
        with self.minding_mistakes():
            moves = [move for seat in seats if seat not in hands_off for move in match.legal_moves(seat)]
            return self.rules.offers(self.view(viewer), moves) if moves else []
        return []

    def attempts(self, viewer: str | None) -> list[Offer]:
        """What the person to act could mean by moving a card, legal or not."""
        match, seat = self._match, self.to_act
        if seat is None or seat in self.hands_off or match.sitting not in (None, viewer):
            return []
        with self.minding_mistakes():
            return self.rules.offers(self.view(viewer), self.rules.attempts(match._state, seat))
        return []

    def bot_turn(self) -> BotTurn:
        return bot_turn(self._match, self.bots)

    def bot_rng(self) -> Random:
        return Random(self.changes)

    def hint(self, viewer: str | None) -> Advice | None:
        """What a sensible player would do now, knowing only what `viewer` knows. None if the rules go wrong."""
        with self.minding_mistakes():
            return self.adviser(viewer)()
        return None

    def adviser(self, viewer: str | None) -> Callable[[], Advice]:
        """The thinking behind a hint, which any thread may do."""
        bot, view = self.rules.sensible, self.view(viewer)
        seen = self.rules.phones.view(view) if viewer in self.phones else view
        return partial(bot.hint or bot.choose, seen, self._match.legal_moves(), Random(0))

    def replay(self) -> Replay:
        return Replay(self._match)

    def refusal(self, gesture: Gesture) -> Refused | None:
        if gesture and not self._own_part(gesture):
            if (seat := gesture[0].seat) == TABLE:
                return refusal("seat.bot.table")
            return refusal("seat.bot", seat=seat, name=self.view(None).name_of(seat))
        with self.minding_mistakes():
            return self._match.refusal(*self._own_part(gesture))
        return Refused("", "A mistake in the game’s rules stops this move.")

    def play(self, gesture: Gesture, aside: bool = False) -> None:
        """Make all of a person's moves or none. An `aside`, such as a peek, leaves the news as it is."""
        if refused := self.refusal(gesture):
            raise refused
        gesture = self._own_part(gesture)
        self._make(gesture, aside)
        self._done.append(len(gesture))

    def phone_may(self, seat: str, gesture: Gesture) -> bool:
        """A phone moves for its own seat, and for the table as anybody at this screen could."""
        return {move.seat for move in gesture} <= {seat, TABLE} - self.hands_off

    def phone_refusal(self, seat: str, gesture: Gesture) -> Refused | None:
        return self.refusal(gesture) if self.phone_may(seat, gesture) else refusal("phone.seat")

    def play_for_phone(self, seat: str, gesture: Gesture, aside: bool = False) -> None:
        if refused := self.phone_refusal(seat, gesture):
            raise refused
        mover = self.last_mover
        self._make(gesture, aside)
        if [move.verb for move in gesture] != ["jot"]:
            self._done.append(len(gesture))
            mover = seat
        self.last_mover = mover

    def hand_to_phone(self, seat: str) -> None:
        self.phones.add(seat)
        self._make_quietly(Move(seat, "phone", ("on",)))

    def take_from_phone(self, seat: str) -> None:
        self.phones.discard(seat)
        self._make_quietly(Move(seat, "phone", ("off",)))

    def play_for_bot(self, move: Move, headline: bool = False) -> None:
        """A move out of turn adds to the news, unless it is a `headline` and replaces it."""
        could_undo = self.can_undo
        self._make((move,), aside=not headline and move.seat != self.to_act)
        self._done = [*self._done[:-1], self._done[-1] + 1] if could_undo and self.can_undo else []

    def concede(self, move: Move) -> None:
        """Give the game up, which the people may do even where bots make the table's decisions."""
        self._make((move,), aside=False)
        self._done.append(1)

    def seat(self, sitters: Mapping[str, str]) -> None:
        """Give each seat to a person, or to a bot of that level, as a new game begins."""
        changed = [(seat, sitter) for seat, sitter in sitters.items() if sitter != self.bots.get(seat, PERSON)]
        if changed:
            self._make(tuple(Move(seat, "sit", (sitter,)) for seat, sitter in changed), aside=True)
            self.just_shown, self.people_who_sat = False, self._match.people_who_sat

    def reseat(self, sitters: Mapping[str, str]) -> None:
        """The same in a game that has begun, where whoever leaves a seat may still be in the room."""
        if any(sitter != self.bots.get(seat, PERSON) for seat, sitter in sitters.items()):
            self._match.play(Move(TABLE, "reseat"))
            self.seat(sitters)

    def undo(self) -> None:
        """Take back a whole gesture, as far as the arbiter allows."""
        if self._arbiter_would_undo and not self.can_undo:
            raise refusal("undo.reveal" if self._all_shown else "undo.bots")
        step = partial(self._match._undo_past_notes, self.phones)
        self._go_back(step)
        moves, undone = self._done.pop() if self._done else 1, 1
        while undone < moves and self._arbiter_would_undo:
            self._go_back(step)
            undone += 1
        self._undone.append(undone)

    def redo(self) -> None:
        moves = self._undone.pop() if self._undone else 1
        for _ in range(moves):
            self._go_back(self._match.redo)
        self._done.append(moves)

    def rewind(self) -> None:
        self._go_back(self._match.rewind)
        self._done, self._undone = [], []

    def _own_part(self, gesture: Gesture) -> Gesture:
        """Dragging a bot's card only calls on the bot. Which card it plays is for the bot to say."""
        hands_off = self.hands_off
        return tuple(takewhile(lambda move: move.seat not in hands_off, gesture))

    def _make_quietly(self, move: Move) -> None:
        just_shown = self.just_shown
        self._make((move,), aside=True)
        self.just_shown = just_shown

    def _make(self, gesture: Gesture, aside: bool) -> None:
        sitter = self._match.sitting
        in_the_open = not aside and sitter is None
        told, moments = len(self._match.chronicle()), []
        for move in gesture:
            known = len(self._match.chronicle())
            self._views.clear()
            self._match.play(move)
            self.moves_by[move.seat] += 1
            if not aside and (events := self._match.chronicle()[known:]):
                moments.append(Moment(self.view(None), events, known))
        if in_the_open or (not aside and sitter != self._sitter):
            self._told, self._sitter = told, sitter
        self.moments, self.last_mover = moments, None
        if not aside:
            self.peeked = self.mistake = None
        self._undone.clear()
        self.just_shown = any(event.shows or in_the_open for event in self.news())
        self.changes += 1
        self.saver.save()

    def _go_back(self, step: Callable[[], None]) -> None:
        self._views.clear()
        step()
        self.steps_back += 1
        self._told, self.just_shown, self.peeked = len(self._match.chronicle()), False, None
        self.mistake = self.last_mover = None
        self.changes += 1
        self.saver.save()
