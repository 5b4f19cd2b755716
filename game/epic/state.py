"""Epic's state. Only the order of its two face-down piles is secret."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec import Struct

from game.core.chance import Chance
from game.core.decktet import DecktetCard
from game.core.state import State
from game.epic.content import Content
from game.epic.house_rules import HouseRules
from game.epic.pieces import Member, Stop, Term, Venture, Verse, total
from game.epic.steps import PLACE, Condition, Step, refusal

_WOUNDED = Condition.WOUNDED  # looking up an enum's member is slow, and every listing asks


class Party(Struct):
    members: list[Member]
    beginning: str
    time: int = 0
    complications: int = 0
    saga: list[DecktetCard] = []
    tale: list[Verse] = []
    scores: list[tuple[Term, ...]] = []
    """One for each leg that has been scored."""

    @property
    def banked(self) -> int:
        return sum(map(total, self.scores))

    def able(self) -> tuple[DecktetCard, ...]:
        """Those who can venture."""
        able = []
        for member in self.members:
            if member.condition != _WOUNDED:
                able.append(member.card)
        return tuple(able)

    def recover(self, condition: Condition) -> list[str]:
        """Make every member in that condition fresh, and give their keys."""
        keys = []
        for index, member in enumerate(self.members):
            if member.condition == condition:
                self.members[index] = Member(member.card)
                keys.append(member.card.key)
        return keys


class Epic(State, kw_only=True):
    catalogue: ClassVar[str] = "epic"

    step: Step
    house: HouseRules
    content: Content
    muse: Chance
    """Chooses the story's words, so that telling never changes a shuffle."""
    parties: dict[str, Party]
    order: list[str]
    """Clockwise from seat 1."""
    oracle: list[DecktetCard]
    """From the top down."""
    encounters: list[DecktetCard]
    discards: list[DecktetCard] = []
    locations: list[DecktetCard] = []
    line: list[Stop] = []
    drawn: DecktetCard | None = None
    supply: int = 0
    lost_complications: int = 0
    leg: int = 1
    chapter: int = 0
    lead: str | None = None
    encounter: DecktetCard | None = None
    draft: Venture | None = None
    ventures: dict[str, Venture] = {}
    """The strongest announced for each prize."""
    acted: dict[str, str] = {}
    """What each party has done in this chapter: "camp", "outdone", or its prize."""
    sold: bool = False

    @property
    def long(self) -> bool:
        return self.house.length == "long"

    @property
    def oracle_suit(self) -> str:
        return self.oracle[0].suits[0]

    def complicated(self) -> bool:
        """Whether a Complication lies in the gap just crossed."""
        return self.line[self.chapter].left or self.line[self.chapter - 1].right

    def prize(self, which: str) -> DecktetCard:
        card = self.line[self.chapter].card if which == PLACE else self.encounter
        assert card
        return card

    def clockwise_from(self, seat: str) -> list[str]:
        at = self.order.index(seat)
        return self.order[at:] + self.order[:at]

    def turn_oracle(self) -> None:
        self.oracle.append(self.oracle.pop(0))


def named(cards: Sequence[DecktetCard], key: str, otherwise: str) -> DecktetCard:
    """The one of `cards` that a move names. `otherwise` is the key of the refusal."""
    for card in cards:
        if card.key == key:
            return card
    raise refusal(otherwise if cards else f"{otherwise}.none", given=key, choices=[card.key for card in cards])
