"""The view types, which are all that scenes and bots are given, and their zones and counters."""

from collections.abc import Iterator
from itertools import compress
from typing import Literal

from msgspec import Struct, structs

from game.colossus.content import Foe, Memory, Route
from game.colossus.deeds import Deed
from game.colossus.house_rules import HouseRules
from game.colossus.steps import IN_A_FIGHT, LETTERS, MESSAGES, STAGES, STRENGTHS, Step
from game.core.cards import FACE_DOWN, Card
from game.core.piles import Slots
from game.core.views import Counter, SeatView, View, Zone

Role = Literal["loyal", "dormin"]
Vote = Literal["sealed", "accept", "refuse"]
Source = Literal["spoken", "typed", "ours"]
_label = MESSAGES.label


class Tale(Struct, frozen=True):
    """A passage to speak from: `text` can be read aloud, and `cue` says what to add."""

    title: str
    text: str = ""
    cue: str = ""


class Idea(Struct, frozen=True):
    """Words of ours, for whoever wants them."""

    title: str
    text: str


class Passage(Struct, frozen=True, kw_only=True):
    """Something that one seat tells the others. If it was spoken it has no `text`."""

    topic: str
    teller: str
    source: Source
    title: str
    text: str
    ideas: tuple[Idea, ...] = ()
    """Until the end, only its teller is given their texts."""
    picked: int | None = None
    """Which of them it is, from 1."""


class CharacterView(Struct, frozen=True):
    """An `item` or a `wish` that was only spoken is empty."""

    name: str
    item: str
    wish: str
    alive: bool
    weighted: bool
    ours: tuple[str, ...] = ()
    """Which of "name", "item" and "wish" are only our suggestions, while they can be changed."""


class Seat(SeatView, frozen=True, kw_only=True):
    character: CharacterView | None
    in_party: bool
    secrets: Slots
    role: Role | None
    vote: Vote | None
    offer: str
    epilogue: str
    hint: str | None
    """What they have let on about their hand, truly or not: one of STRENGTHS."""

    @property
    def held(self) -> int:
        return len(self.hand) - self.hand.count(None)

    @property
    def weighted(self) -> bool:
        return bool(self.character and self.character.weighted)

    @property
    def promise(self) -> tuple[int, int]:
        """How good a climber they look to the others: by their hint, and then by their count of cards."""
        return STRENGTHS.index(self.hint or "fair") * bool(self.held), self.held


class Piles(Struct, frozen=True):
    player_deck: int
    player_discards: int
    guide_deck: int
    guide_discards: int
    trust: int
    stack: int


class DayView(Struct, frozen=True):
    revealed: bool
    tested: bool
    failed: bool
    landscape: str


class FoeView(Struct, frozen=True):
    """A Colossus that the party can see."""

    name: str
    silhouette: str
    picture: str = ""
    route: Route | None = None


class TestView(Struct, frozen=True, kw_only=True):
    encounter: tuple[Card, ...]
    encounter_secrets: tuple[Card, ...]
    bar: int
    answer: tuple[tuple[str, Card], ...]
    answer_secrets: tuple[Card, ...]
    carried: int
    answered: bool
    worth: int | None
    beaten: bool | None
    out_of_reach: bool


class TurnView(Struct, frozen=True, kw_only=True):
    narrator: str
    memory: Passage
    outcomes: tuple[Passage, ...]
    suggestion: Memory
    last_tonight: bool
    dealt: tuple[Card, ...]
    letter: str | None
    matched: Card | None
    missed: bool


class StageView(Struct, frozen=True, kw_only=True):
    card: Card | None
    turned: bool
    boosts: tuple[Card, ...]
    doubled: bool
    worn: bool
    visits: int
    strength: int | None
    bar: int | None


class ClimbView(Struct, frozen=True, kw_only=True):
    climber: str
    stage: int
    title: str
    from_hand: Card | None
    from_trust: Card | None
    worth: int | None
    beaten: bool | None
    short: int
    """How much more than the face-up cards would be enough."""


class FightView(Struct, frozen=True, kw_only=True):
    name: str
    silhouette: str
    picture: str = ""
    route: Route | None = None
    keeper: str
    path: tuple[StageView, ...]
    draft: Slots
    climb: ClimbView | None
    will_shift: bool
    shifted: bool
    spent: bool
    may_retreat: bool

    @property
    def attempt(self) -> ClimbView:
        """The climb, for a caller who knows that one is under way."""
        assert self.climb
        return self.climb

    @property
    def stage(self) -> StageView:
        """The Stage that the climber is on."""
        return self.path[self.attempt.stage]


class Notes(Struct, frozen=True):
    """The Guide's notes: the next foe, and how each wish could go wrong. An honest Guide gets the same."""

    foe: Foe | None
    twists: tuple[Passage, ...]
    """Each has a player's seat as its topic."""


class QuestView(View, frozen=True, kw_only=True):
    step: Step
    seats: tuple[Seat, ...]
    house: HouseRules
    tale: Tale
    piles: Piles
    slain: int
    just_fallen: tuple[str, ...]
    bots: tuple[str, ...]
    undecided: tuple[str, ...]
    """Who has still to look at their role, or to vote."""
    relenting: tuple[str, ...]
    exposed: bool
    """Whether a player has been shown to be the Dormin."""
    accused: str | None
    outcast: str | None
    may_accuse: bool
    days: int
    explored: int
    retreats_left: int | None
    """From the foe that is being hunted or fought. None if they never run out."""
    today: DayView | None
    sighted: FoeView | None
    known: tuple[str, ...]
    conduct: tuple[Deed, ...]
    test: TestView | None
    turn: TurnView | None
    last_turn: TurnView | None
    passages: tuple[Passage, ...]
    hazards: tuple[Idea, ...]
    revelations: tuple[Idea, ...]
    """What the Guide may choose among today. The others see only the titles."""
    taletop_tells: bool
    fight: FightView | None
    notes: Notes | None
    hidden: tuple[tuple[str, tuple[Card, ...]], ...]
    """The face-down piles by name, for the viewer who is shown everything."""
    on_a_phone: bool = False

    def seat(self, seat: str) -> Seat:
        return next(each for each in self.seats if each.seat == seat)

    def passage(self, topic: str) -> Passage | None:
        return next((each for each in self.passages if each.topic == topic), None)

    def charge_against(self, seat: str) -> Literal["accused", "outcast"] | None:
        if seat == self.outcast:
            return "outcast"
        return "accused" if seat == self.accused and self.step == Step.EXPOSURE else None

    @property
    def party(self) -> list[Seat]:
        return [each for each in self.seats if each.in_party]

    @property
    def failed_today(self) -> bool:
        return bool(self.today and self.today.failed)

    @property
    def zones(self) -> tuple[Zone, ...]:
        return (*_piles(self), *_test_zones(self), *_outcomes(self), *_fight_zones(self), *_seat_zones(self))

    @property
    def counters(self) -> tuple[Counter, ...]:
        figures: list[tuple[str, int | None, str | None]] = [("colossi", self.house.colossi - self.slain, None)]
        if test := self.test:
            figures += [("bar", test.bar, "encounter"), ("worth", test.worth, "answer")]
            figures += [("carried", test.carried or None, "answer")]
        if self.fight and self.step in IN_A_FIGHT:
            figures += [("bar", stage.bar, stage_zone(number)) for number, stage in enumerate(self.fight.path, 1)]
            figures += [("worth", self.fight.climb.worth if self.fight.climb else None, "climb")]
        elif self.today:
            figures += [("explored", self.explored, None)]
        if self.step in (Step.MORNING, Step.MUSTER, Step.RISING):
            figures += [("retreats", self.retreats_left, None)]
        return tuple(
            Counter(f"{zone}.{key}" if zone else key, _label(f"counter.{key}"), value, zone=zone)
            for key, value, zone in figures
            if value is not None
        )


def stage_zone(number: int) -> str:
    return f"stage.{number}"


def secrets_zone(seat: str) -> str:
    return f"secrets.{seat}"


def _zone(key: str, cards: Slots, captions: tuple[str, ...] = (), note: str = "", **facts: object) -> Zone:
    return Zone(key, _label(f"zone.{key.partition('.')[0]}", **facts), cards, None, captions, note)


def _note(*keys: str | bool | None) -> str:
    return " · ".join(_label(f"note.{key}") for key in keys if key)


def _piles(view: QuestView) -> Iterator[Zone]:
    discards = "guide_discards" if view.step == Step.TRIM else "player_discards"
    for key in ("trust",) if view.step in IN_A_FIGHT else ("player_deck", discards, "trust", "guide_deck", "stack"):
        cards = dict(view.hidden).get(key) or (FACE_DOWN,) * getattr(view.piles, key)
        yield Zone(key, _label(f"zone.{key}"), cards, pile=True)


def _test_zones(view: QuestView) -> Iterator[Zone]:
    if not (test := view.test):
        return
    secret = (_label("caption.secret"),)
    captions = tuple(_label("caption.complication") if index else "" for index in range(len(test.encounter)))
    cards, captions = test.encounter + test.encounter_secrets, captions + secret * len(test.encounter_secrets)
    yield _zone("encounter", cards, captions, view.tale.title)
    cards = (*dict(test.answer).values(), *test.answer_secrets)
    captions = (*map(view.name_of, dict(test.answer)), *secret * len(test.answer_secrets))
    yield _zone("answer", cards, captions, _note(test.out_of_reach and "out_of_reach"))


def _outcomes(view: QuestView) -> Iterator[Zone]:
    if view.turn:
        captions = tuple(_label("caption.outcome", letter=letter) for letter in LETTERS)
        yield _zone("outcomes", view.turn.dealt or (None,) * len(LETTERS), captions, view.tale.title)


def _fight_zones(view: QuestView) -> Iterator[Zone]:
    if not (fight := view.fight) or view.step not in IN_A_FIGHT:
        return
    draft = [_zone("draft", fight.draft)] if view.step in (Step.FILL, Step.BUILD) else []
    if view.on_a_phone:
        yield from draft
    reached = fight.climb.stage if fight.climb else None
    for number, stage in enumerate(fight.path, 1):
        flags = {"climber": number - 1 == reached, "doubled": stage.doubled, "worn": stage.worn}
        note = _note(*compress(flags, flags.values()), number == STAGES and fight.will_shift and "will_shift")
        cards, captions = (stage.card, *stage.boosts), ("", *[_label("caption.boost")] * len(stage.boosts))
        zone = _zone(stage_zone(number), cards, captions, note, stage=number)
        yield structs.replace(zone, group=_label("zone.path")) if view.on_a_phone else zone
    if not view.on_a_phone:
        yield from draft
    if climb := fight.climb:
        captions = (_label("caption.hand"), _label("zone.trust"))
        yield _zone("climb", (climb.from_hand, climb.from_trust), captions, name=view.name_of(climb.climber))


def _seat_zones(view: QuestView) -> Iterator[Zone]:
    for seat, hand in zip(view.seats, view.hands, strict=True):
        fate = "dead" if seat.character and not seat.character.alive else seat.weighted and "weighted"
        charge = view.charge_against(seat.seat)
        yield structs.replace(hand, note=_note(seat.role, fate, charge, seat.hint, seat.vote))
        if any(seat.secrets) or (view.step, view.to_act) == (Step.SECRET, seat.seat):
            yield Zone(secrets_zone(seat.seat), _label("zone.secrets", name=seat.name), seat.secrets, seat.seat)
