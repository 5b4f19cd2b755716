"""Whoever holds a phone: their view, and short ways to word their forms."""

from typing import Any

from msgspec import structs

from game.colossus.steps import GUIDE
from game.colossus.view import ClimbView, QuestView
from game.core.errors import Messages
from game.core.moves import Arg, Move
from game.core.offers import Position
from game.core.panels import Form
from game.core.seats import TABLE
from game.core.views import hand_zone

words = Messages("colossus-phone").words


def button(key: str, *moves: Move, note: str = "", asks: str = "", awaited: bool = False, **facts: Any) -> Form:
    return Form(words(key, **facts), moves, note=note, asks=asks, awaited=awaited)


def lit(form: Form) -> Form:
    return structs.replace(form, main=True)


def for_all(verb: str, *details: Arg) -> Move:
    return Move(TABLE, verb, details)


def said(*lines: str) -> tuple[str, ...]:
    return tuple(filter(None, lines))


class Holder:
    def __init__(self, view: QuestView) -> None:
        assert view.viewer
        self.view, self.seat = view, view.viewer
        self.me = view.seat(self.seat)
        self.is_guide, self.to_act = self.seat == GUIDE, self.seat == view.to_act
        self.slots = [slot for slot, card in enumerate(self.me.hand, 1) if card]

    def move(self, verb: str, *details: Arg) -> Move:
        return Move(self.seat, verb, details)

    def in_hand(self, slot: int) -> Position:
        return Position(hand_zone(self.seat), slot)

    def could_add_to(self, climb: ClimbView) -> bool:
        """Whether another card could still be played on this Stage."""
        if self.view.house.commit_both and climb.worth is not None:
            return False
        return bool((self.slots and not climb.from_hand) or (self.view.piles.trust and not climb.from_trust))

    @property
    def decides(self) -> bool:
        """For the party. Somebody outside it does so only if it is all bots, who would otherwise wait for ever."""
        all_bots = all(each.seat in self.view.bots for each in self.view.party)
        return self.me.in_party or (all_bots and not self.is_guide)
