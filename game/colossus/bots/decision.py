"""A bot's decision: its view, its moves, and the plain facts that it reads from them."""

from collections.abc import Callable, Sequence
from random import Random

from game.colossus.steps import DAYS_TO_FIND
from game.colossus.values import enough, value
from game.colossus.view import FightView, QuestView, Seat, TestView
from game.core.bots import Advice
from game.core.cards import Card
from game.core.errors import Messages
from game.core.messages import Facts
from game.core.moves import Arg, Move
from game.core.piles import Slots

_TABLE = Messages("colossus-table")


def reason(key: str, /, **facts: object) -> Facts:
    return _TABLE.phrase(f"advice.{key}", **facts)


def by_slot(slots: Slots) -> dict[int, Card]:
    """The cards of a row, lowest first."""
    return dict(sorted(((slot, card) for slot, card in enumerate(slots, 1) if card), key=lambda each: each[1].rank))


class Decision:
    """A decision for a bot to make. In the public view there is no `me`, and the hand is empty."""

    def __init__(self, view: QuestView, moves: Sequence[Move], rng: Random) -> None:
        self.view = view
        self.moves = moves
        self.rng = rng
        self.me = view.seat(view.viewer) if view.viewer else None
        self.hand = by_slot(self.me.hand) if self.me else {}
        self.is_dormin = bool(self.me and self.me.role == "dormin")
        self.weighted = bool(self.me and self.me.weighted)

    def may(self, verb: str, *args: Arg) -> Move | None:
        """The first listed move that begins like this."""
        return next((move for move in self.moves if move.verb == verb and move.args[: len(args)] == args), None)

    def advise(self, verb: str, *args: Arg, why: str, **facts: object) -> Advice:
        """`why` is the key of the reason, which the `facts` fill in."""
        move = self.may(verb, *args)
        assert move, f"{verb} is not among the moves at {self.view.step}"
        return Advice(move, reason(why, **facts))

    def values(self, without: int | None = None) -> list[int]:
        return [value(card) for slot, card in self.hand.items() if slot != without]

    @property
    def test(self) -> TestView:
        assert self.view.test
        return self.view.test

    @property
    def needed(self) -> int:
        """What this answer to the Test must come to."""
        return enough(self.test.bar, self.view.house) - self.test.carried

    @property
    def free_to_answer(self) -> list[Seat]:
        return [seat for seat in self.view.party if seat.held and seat.seat not in dict(self.test.answer)]

    @property
    def fight(self) -> FightView:
        assert self.view.fight
        return self.view.fight

    @property
    def days_to_go(self) -> int:
        """How many days must follow today before a fight, whether asked on the road or at the Campfire."""
        return max(self.view.failed_today, DAYS_TO_FIND - self.view.explored - (self.view.turn is None))


Heuristic = Callable[[Decision], Advice]
