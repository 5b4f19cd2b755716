"""Epic's state. Only the order of its two face-down piles is secret."""

from collections.abc import Sequence
from typing import Any, ClassVar

from msgspec import Struct

from game.core.decktet import SUITS_OF, DecktetCard
from game.core.state import State
from game.epic.content import Content
from game.epic.house_rules import HouseRules
from game.epic.pieces import Member, Spot, Stop, Team, Term, Venture, spots, total, unaided
from game.epic.steps import ENCOUNTER, PLACE, Condition, Step, refusal
from game.epic.tale import UNTOLD, Mark, Telling, Verse

_WOUNDED = Condition.WOUNDED  # looking up an enum's member is slow, and every listing asks


class Party(Struct):
    members: list[Member]
    beginning: str = ""
    """Our opening, in a save from a release that worded it at the deal."""
    time: int = 0
    complications: int = 0
    saga: list[DecktetCard] = []
    tale: list[Verse] = []
    scores: list[tuple[Term, ...]] = []
    """One for each leg that has been scored."""
    opening: Telling = UNTOLD
    closing: Telling = UNTOLD
    marks: tuple[Mark, ...] = ()
    """What has happened to it since its last win."""

    @property
    def banked(self) -> int:
        return sum(map(total, self.scores))

    def able(self) -> Team:
        """Those who can venture."""
        able: Team = ()
        for member in self.members:
            if member.condition is not _WOUNDED:
                able += (member.card,)
        return able

    def recover(self, condition: Condition) -> tuple[str, ...]:
        """Make every member in that condition fresh, and give their keys."""
        keys: tuple[str, ...] = ()
        for member in self.members:
            if member.condition is condition:
                self.members[self.members.index(member)] = Member(member.card)
                keys += (member.card.key,)
        return keys


class Epic(State, kw_only=True):
    catalogue: ClassVar[str] = "epic"

    step: Step
    house: HouseRules
    content: Content
    tale_seed: int = 0
    """Chooses the story's words, so that telling never changes a shuffle. It is no secret."""
    hero_names: dict[str, str] = {}
    """By the card's key."""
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
    spots: tuple[Spot, ...] = ()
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
    needed: dict[str, int] = {}
    """The least strength that would now take each prize."""

    def __post_init__(self) -> None:
        """Work out what a save of version 1 does not hold."""
        if self.drawn:
            self.spots = spots(self.line, self.drawn, self.parties[self.to_act].complications)
        if self.encounter:
            self.draft = self.draft and self.weighed(self.draft, self.draft.team)
            self.ventures = {prize: self.weighed(each, each.team) for prize, each in self.ventures.items()}
            self.update_needed()

    @property
    def long(self) -> bool:
        return self.house.length == "long"

    @property
    def oracle_suit(self) -> str:
        return SUITS_OF[self.oracle[0].key][0]

    def complicated(self) -> bool:
        """Whether a Complication lies in the gap just crossed."""
        return self.line[self.chapter].left or self.line[self.chapter - 1].right

    def prize(self, which: str) -> DecktetCard:
        card = self.line[self.chapter].card if which == PLACE else self.encounter
        assert card
        return card

    def difficulty(self, prize: str) -> int:
        return self.house.rank_of(self.prize(prize)) + self.house.complication_strength * self.complicated()

    def update_needed(self) -> None:
        self.needed = {PLACE: self.difficulty(PLACE), ENCOUNTER: self.difficulty(ENCOUNTER)}
        for prize, venture in self.ventures.items():
            self.needed[prize] = venture.strength + 1

    def weighed(self, plan: Venture, team: Team) -> Venture:
        """`plan` with this team, and the strength that it then has."""
        strength = unaided(team, self.prize(plan.prize), plan.oracle, self.house)
        strength += self.house.time_strength * plan.pledged
        return Venture(plan.seat, plan.prize, plan.oracle, team, plan.pledged, strength, plan.outdid)

    def called(self, key: str) -> str:
        return self.hero_names.get(key) or DecktetCard(key).name

    def tell_by_name(self, key: str, who: Sequence[str], /, **facts: Any) -> None:
        """Tell an event about members, in its wording for names if any of them has one."""
        if self.hero_names and not self.hero_names.keys().isdisjoint(who):
            self.tell(f"{key}.named", called=[*map(self.called, who)], **facts)
        else:
            self.tell(key, **facts)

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
