"""A game as the arbiter knows it, and the judging of one move."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Generic, NamedTuple, Protocol

from msgspec import Struct

from game.core.actions import Action, Actions, S
from game.core.bots import LEVELS, RANDOM, Bot
from game.core.chance import Chance
from game.core.errors import Refused, refusal
from game.core.house_rules import Choice, HouseRule
from game.core.metrics import Meter
from game.core.moves import Move
from game.core.offers import Offer, plain_offer
from game.core.panels import OnPhones
from game.core.seats import TABLE
from game.core.views import Prompt, View

RULES_FILE = "rules.py"


class Source(NamedTuple):
    """Where a game is to be had."""

    folder: Path
    deck: Path | None = None
    """A deck file to read in place of the one that its rules name."""


class ContentFormat(Protocol):
    """A game's content file, as `game.files.content` provides it."""

    @property
    def shape(self) -> type[Struct]: ...
    @property
    def describe(self) -> Callable[[Any], str]: ...
    def load(self, path: Path | None) -> Any: ...


@dataclass(frozen=True, kw_only=True, slots=True)
class Rules(Generic[S]):
    key: str
    title: str
    pitch: str
    credit: str
    length: str = ""
    """Roughly how long a game takes."""
    players: range
    usual_players: int
    host: str | None = None
    """The seat that runs the game, added to the players'. `setup[host]` names whoever sits there."""
    house_rules: Mapping[str, HouseRule]
    suggest: Callable[[int], dict[str, Choice]] = lambda players: {}
    """The house rules to offer a table of this many players."""
    among_bots: Mapping[str, Choice] = field(default_factory=dict)
    """House rules that the lab always plays by, since the other choice only adds looks that no bot needs."""
    state_type: type[S]
    deal: Callable[[dict[str, str], Chance, dict[str, Choice], Mapping[str, Any]], S]
    """Takes the seats' names, the chance, the house rules and the set-up."""
    actions: Actions[S]
    sitting: Callable[[S], str | None] | None = None
    """Who must look in private now, in a game that has secrets."""
    stops_undo: Callable[[S, str | None], bool] | None = None
    """Given the state after a move and the sitter before it. Without it, every move of a sitting does."""
    prompt: Callable[[S], Prompt]
    view: Callable[[S, str | None], View]
    offer: Callable[[Any, Move], Offer] | None = None
    """Describes a listed move from a view alone. Without it, `plain_offer` does."""
    attempts: Callable[[S, str], list[Move]] = lambda state, seat: []
    """What the seat to act could mean by moving a card, legal or not, so that a table can ask why it may not."""
    phones: OnPhones = field(default_factory=OnPhones)
    content: ContentFormat | None = None
    load_bots: Callable[[], Sequence[Bot[Any]]] = tuple
    """Gives the sensible bot, and then the strong one. It and `load_meter` import nothing until first needed."""
    load_meter: Callable[[], type[Meter[Any]]] = lambda: Meter
    options: tuple[str, ...] = ()
    """What else `setup` may hold, besides the content and the host's name."""
    players_for: Callable[[Mapping[str, Any]], int | None] = lambda setup: None
    after_move: Callable[[S], None] | None = None
    """Any bookkeeping that follows every move."""
    renumbers: Callable[[Move, Move], bool] = lambda undone, typed: False
    """Whether a `typed` move would point at something else, once a rewind has `undone` that earlier one."""
    giving_up: Callable[[Any], Move] | None = None
    """Given the public view, the move that ends the game by consent. Its details are the seats that must agree."""
    tell_story: Callable[[Any], Any] | None = None
    """Makes a `Story` of a `Replay`, for a game that has a teller of its own."""
    folder: Path | None = None
    """Holds its rules page, maps, lesson and the like. None if the game is known only from a save."""
    source: Source | None = None
    """None if its key is enough to find it."""
    files: tuple[Path, ...] = ()
    """The game may change when any of these does."""
    warnings: tuple[str, ...] = ()
    """What was odd in its files."""
    engine: Any = None
    """The `Engine` of a game that is written with `game.authoring`."""

    @property
    def has_secrets(self) -> bool:
        return self.sitting is not None

    def file(self, name: str) -> Path | None:
        """One of the files in its folder, if it has that one."""
        return self.folder / name if self.folder and (self.folder / name).is_file() else None

    def usual_house_rules(self, players: int) -> dict[str, Choice]:
        """Every house rule, as it is offered to a table of this size."""
        return {key: rule.default for key, rule in self.house_rules.items()} | self.suggest(players)

    def bot(self, level: str) -> Bot[Any]:
        """A level that the game lacks is played by the best that it has."""
        bots = (RANDOM, *self.load_bots())
        return bots[min(LEVELS.index(level), len(bots) - 1)]

    @property
    def sensible(self) -> Bot[Any]:
        return self.bot("sensible")

    @property
    def meter(self) -> type[Meter[Any]]:
        return self.load_meter()

    def legal_moves(self, state: S, seat: str) -> list[Move]:
        if state.outcome or (self.sitting and (self.sitting(state) or seat) != seat):
            return []
        offered, in_turn = self.actions.in_step[state.step], seat == state.to_act
        if in_turn and offered.menu:
            return offered.menu(state, seat)
        moves = []
        for action in offered.in_turn if in_turn else offered.out_of_turn:
            for args in action.options(state, seat):
                if action.sift:
                    try:
                        action.sift(state, seat, *args)
                    except Refused:
                        continue
                moves.append(Move(seat, action.verb, args))
        return moves

    def offers(self, view: View, moves: Sequence[Move]) -> list[Offer]:
        if self.offer:
            return [self.offer(view, move) for move in moves]
        verbs = self.actions.in_step[view.step].verbs
        return [plain_offer(view, move, verbs[move.verb]) for move in moves]

    def judge(self, state: S, move: Move) -> Action[S]:
        """The action that `move` would take. Raises Refused, and changes nothing either way."""
        return self._judged(state, move, self.sitting and self.sitting(state))

    def _judged(self, state: S, move: Move, sitter: str | None) -> Action[S]:
        seat, action = move.seat, self.actions.in_step[state.step].verbs.get(move.verb)
        if state.outcome and not (action and action.after_the_end):
            raise refusal("turn.over")
        if out_of_turn := seat != state.to_act:
            self.check_seat(state, seat)
        if sitter and sitter != seat and not (action and action.interrupts):
            raise refusal("screen.sitting", seat=sitter, name=state.names[sitter])
        if action is None:
            raise self._not_now(state, move.verb)
        if out_of_turn and not action.out_of_turn:
            key = "turn.order.table" if seat == TABLE else "turn.order"
            raise refusal(key, seat=seat, name=state.names.get(seat), prompt=self.prompt(state).text)
        args, kinds, check = move.args, action.kinds, action.check
        if len(args) == len(kinds) == 1 and type(args[0]) is kinds[0]:  # a call with nothing to unpack is the quicker
            if check:
                check(state, seat, args[0])
        elif args or kinds:
            action.check_form(move)
            if check:
                check(state, seat, *args)
        elif check:
            check(state, seat)
        return action

    def apply(self, state: S, move: Move) -> bool:
        """Make `move`, or raise Refused. Gives whether it was part of a sitting, or began one."""
        sitting = self.sitting
        action = self._judged(state, move, sitter := sitting and sitting(state))
        if not (args := move.args):
            action.effect(state, move.seat)
        elif len(args) == 1:
            action.effect(state, move.seat, args[0])
        else:
            action.effect(state, move.seat, *args)
        if self.after_move:
            self.after_move(state)
        if self.stops_undo:
            return self.stops_undo(state, sitter)
        return bool(sitter or sitting(state)) if sitting and not action.in_the_open else False

    def check_seat(self, state: S, seat: str) -> None:
        if seat not in state.names and seat != TABLE:
            raise refusal("move.seat", seat=str(seat), seats=[*state.names, TABLE])

    def _not_now(self, state: S, verb: str) -> Refused:
        elsewhere = [action for action in self.actions.all if action.verb == verb]
        if elsewhere:
            why = elsewhere[0].when or refusal("turn.order.step")
        else:
            why = refusal("move.verb", title=self.title, verb=verb)
        reason = {"message": why.message, **why.facts} if why.message else why.wording
        facts = {"verb": verb, "reason": reason, "prompt": self.prompt(state).text}
        return Refused(why.rule, message="core.phrases.not_now", facts=facts)
