"""The state of a game of Colossus, secrets included."""

from collections.abc import Iterable
from typing import ClassVar

from msgspec import Struct, field

from game.colossus import values
from game.colossus.content import Content, Foe, Wish
from game.colossus.deeds import Deed
from game.colossus.house_rules import HouseRules
from game.colossus.steps import GUIDE, Step, refusal
from game.core.cards import Card
from game.core.chance import Chance
from game.core.piles import Deck, Hand
from game.core.state import State


class Character(Struct):
    name: str
    item: str
    wish: Wish
    alive: bool = True
    weighted: bool = False
    memories: int = 0
    introduced: bool = False
    wish_spoken: bool = False
    twist: str = ""
    """How the Guide means the wish to go wrong, if they have noted it."""

    @property
    def written_wish(self) -> str:
        return "" if self.wish_spoken else self.wish.wish


class Day(Struct):
    revelation: int | None = None
    hazard: int | None = None
    failed: bool = False
    landscape: str = ""
    """The Guide's choice, for a hazard of their own."""


class Hint(Struct):
    strength: str
    held: int
    """How many cards the hand had then."""


class Play(Struct):
    seat: str
    slot: int
    card: Card


class Test(Struct):
    encounter: list[Card] = []
    encounter_secrets: list[Card] = []
    complications: int = 0
    answer: list[Play] = []
    answer_secrets: list[Card] = []
    answered: bool = False
    carried: int = 0
    told: list[str] = []
    """The words of the earlier Complications."""

    @property
    def players(self) -> list[str]:
        """Who has a card in the answer."""
        return [play.seat for play in self.answer]

    @property
    def cards(self) -> list[Card]:
        return [play.card for play in self.answer] + self.answer_secrets

    @property
    def against(self) -> list[Card]:
        return self.encounter + self.encounter_secrets

    @property
    def bar(self) -> int:
        return values.total(self.against)

    def worth(self, house: HouseRules) -> int:
        team = values.team_total([play.card for play in self.answer], house)
        return self.carried + team + values.total(self.answer_secrets)

    def beaten(self, house: HouseRules) -> bool:
        return values.beats(self.worth(house), self.cards, self.bar, self.against, house)


class Turn(Struct):
    """One narrator's turn at the Campfire. `dealt` and `matched` stay as a record once their cards are discarded."""

    narrator: str
    memory: int
    dealt: list[Card] = []
    letter: str | None = None
    matched: Card | None = None
    matched_slot: int = 0
    missed: bool = False
    banked: int = 0
    freed_before: bool = False
    freed_after: bool = False
    freed_by_outcome: bool = False
    interrupted: Step | None = None
    own_words: dict[str, str] = {}
    """The narrator's, for "memory" and each letter: empty if they were spoken, and absent if they are ours."""
    borrowed: bool = False


class Stage(Struct):
    card: Card | None = None
    turned: bool = False
    boosts: list[Card] = []
    doubled: bool = False
    worn: bool = False
    visits: int = 0

    @property
    def cards(self) -> list[Card]:
        return [self.card, *self.boosts] if self.card else []

    @property
    def strength(self) -> int:
        return values.total(self.cards) + (values.value(self.card) if self.card and self.doubled else 0)

    def bar(self, house: HouseRules) -> int:
        return values.capped(self.strength, house)


class Climb(Struct):
    climber: str
    stage: int = 0
    from_hand: Card | None = None
    from_trust: Card | None = None
    turned: bool = False

    @property
    def cards(self) -> list[Card]:
        return [card for card in (self.from_hand, self.from_trust) if card]

    def beats(self, stage: Stage, house: HouseRules) -> bool:
        cards = self.cards
        return bool(cards) and values.beats(values.total(cards), cards, stage.bar(house), stage.cards, house)


class Fight(Struct):
    keeper: str
    """Who builds and boosts the Path: the Guide, or an exposed Dormin."""
    path: list[Stage]
    draft: Hand
    climb: Climb | None = None
    will_shift: bool = False
    shifted: bool = False
    retreats: int = 0


class Quest(State, kw_only=True):
    catalogue: ClassVar[str] = "colossus"

    step: Step
    house: HouseRules
    content: Content
    player_deck: Deck
    guide_deck: Deck
    hands: dict[str, Hand]
    secrets: dict[str, Hand]
    trust: list[Card] = []
    stack: list[Card] = []
    characters: dict[str, Character] = {}
    dormin: str | None = None
    exposed: bool = False
    accused: str | None = None
    outcast: str | None = None
    """The accused, once the roles have shown that they were loyal."""
    foes: list[int] = []
    slain: int = 0
    facts: list[tuple[int, str]] = []
    days: int = 0
    explored: int = 0
    nights: int = 0
    today: Day | None = None
    test: Test | None = None
    turn: Turn | None = None
    fight: Fight | None = None
    dead: list[str] = []
    """Those who died with the latest kill."""
    newcomers: list[str] = []
    votes: dict[str, bool] = {}
    untold: dict[str, list[int]] = {}
    hints: dict[str, Hint] = {}
    conduct: list[Deed] = []
    last_turn: Turn | None = None
    """Tonight's latest finished turn at the Campfire."""
    own_words: dict[str, str] = {}
    """The teller's, for each passage: empty if they were spoken, and absent if they are ours."""
    picks: dict[str, int] = {}
    """Which of our ideas each passage is, if not the first."""
    granted: list[str] = []
    """Those whose wishes came true at the end, for good or ill."""
    last_words: list[str] = []
    """The passages that a lost quest leaves to tell."""
    relenting: list[str] = []
    """The players who would give the quest up today."""
    muse: Chance = field(default_factory=lambda: Chance(0))
    """Story content has a stream of its own, so that no choice of words can change the cards."""

    @property
    def players(self) -> list[str]:
        return list(self.secrets)

    @property
    def party(self) -> list[str]:
        """The players who have a living character on the quest."""
        gone = (self.exposed and self.dormin, self.outcast)
        return [seat for seat, character in self.characters.items() if character.alive and seat not in gone]

    def in_party(self, seat: str) -> bool:
        character = self.characters.get(seat)
        return character is not None and character.alive and seat not in (self.exposed and self.dormin, self.outcast)

    @property
    def undecided(self) -> list[str]:
        """Who has still to look at their role, or to vote. They may do it in any order."""
        return [self.to_act, *self.queue] if self.step in (Step.OPENING, Step.VOTE) else []

    def goes_early(self, seat: str) -> bool:
        """Take a seat out of the queue, if it has acted before its turn."""
        if early := seat != self.to_act:
            self.queue.remove(seat)
        return early

    @property
    def foe(self) -> Foe:
        return self.content.shadow if self.exposed else self.foe_number(min(self.slain + 1, len(self.foes)))

    def foe_number(self, number: int) -> Foe:
        return self.content.every_colossus[self.foes[number - 1]]

    def deck_of(self, seat: str) -> Deck:
        return self.guide_deck if seat == GUIDE else self.player_deck

    def fresh(self, pile: str, count: int, own: int = 0) -> int:
        """One of `count` pieces of story content at random, with no repeat until all are used."""
        if not self.untold.get(pile):
            self.restock(pile, range(count), own)
        return self.untold[pile].pop()

    def restock(self, pile: str, choices: Iterable[int], own: int = 0) -> None:
        """Those below `own` come first."""
        self.untold[pile] = order = self.muse.shuffle(list(choices))
        if own:
            order.sort(key=own.__gt__)

    def check_in_party(self, seat: str, rule: str) -> None:
        if not self.in_party(seat):
            party = [self.names[each] for each in self.party]
            raise refusal(f"{rule}.outsider", name=self.names.get(seat, repr(seat)), party=party)


def day_of(quest: Quest) -> Day:
    assert quest.today
    return quest.today


def test_of(quest: Quest) -> Test:
    assert quest.test
    return quest.test


def turn_of(quest: Quest) -> Turn:
    assert quest.turn
    return quest.turn


def fight_of(quest: Quest) -> Fight:
    assert quest.fight
    return quest.fight


def climb_of(quest: Quest) -> Climb:
    climb = fight_of(quest).climb
    assert climb
    return climb


def stage_of(quest: Quest) -> Stage:
    """The Stage that the climber is on."""
    return fight_of(quest).path[climb_of(quest).stage]
