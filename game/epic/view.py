"""Epic's view, which holds all but the order of the face-down piles, and its zones and counters."""

from collections.abc import Iterator

from msgspec import Struct

from game.core.cards import FACE_DOWN
from game.core.decktet import OPPOSITE, DecktetCard
from game.core.views import Counter, SeatView, View, Zone
from game.epic.content import Content
from game.epic.house_rules import HouseRules
from game.epic.pieces import Member, Spot, Stop, Term, Venture, road
from game.epic.steps import LEGS, MESSAGES, Condition, Step
from game.epic.tale import Mark, Telling, Verse

_label = MESSAGES.label


class PartyView(SeatView, frozen=True, kw_only=True):
    members: tuple[Member, ...]
    time: int
    complications: int
    saga: tuple[DecktetCard, ...]
    beginning: str
    opening: Telling
    tale: tuple[Verse, ...]
    closing: Telling
    marks: tuple[Mark, ...]
    scores: tuple[tuple[Term, ...], ...]
    points: int
    """Its score if the game ended now."""
    acted: str | None
    untold: bool = False
    """Whether its latest line is its player's to tell, and they have not yet said how."""

    @property
    def heroes(self) -> tuple[DecktetCard, ...]:
        return tuple(member.card for member in self.members[:2])

    def who_is(self, condition: Condition) -> tuple[DecktetCard, ...]:
        return tuple(member.card for member in self.members if member.condition == condition)


class PrizeView(Struct, frozen=True, kw_only=True):
    prize: str
    card: DecktetCard
    difficulty: int
    needed: int
    venture: Venture | None
    within_reach: bool


class EpicView(View, frozen=True, kw_only=True):
    step: Step
    seats: tuple[PartyView, ...]
    house: HouseRules
    order: tuple[str, ...]
    leg: int
    chapter_number: int
    lead: str | None
    line: tuple[Stop, ...]
    drawn: DecktetCard | None
    spots: tuple[Spot, ...]
    """`lay 1` names the first of these."""
    oracle: tuple[DecktetCard, ...]
    locations: int
    encounters: int
    discards: tuple[DecktetCard, ...]
    """Events and NPCs that have been seen, and are out of play until the next shuffle."""
    supply: int
    prizes: tuple[PrizeView, ...]
    draft: Venture | None
    prices: tuple[tuple[DecktetCard, int], ...]
    """What the player at the Market could sell, and for how much."""
    hidden: tuple[tuple[str, tuple[DecktetCard, ...]], ...]
    """The face-down piles by name, for the viewer who is shown everything."""
    hero_names: tuple[tuple[str, str], ...]
    """Each named hero's key, and the name."""
    taletop_tells: bool
    content: Content
    tale_seed: int
    on_a_phone: bool = False
    """There the party is in hand only while a team is picked from it, and the chapter comes before the route."""

    def name_given(self, card: DecktetCard) -> str:
        return dict(self.hero_names).get(card.key, "")

    def called(self, card: DecktetCard) -> str:
        return self.name_given(card) or card.name

    def introduced(self, card: DecktetCard) -> str:
        """Such as "Wren the Sailor"."""
        return f"{self.name_given(card)} {card.name}".strip()

    def seat(self, seat: str) -> PartyView:
        return next(each for each in self.seats if each.seat == seat)

    def prize(self, which: str) -> PrizeView:
        return next(each for each in self.prizes if each.prize == which)

    @property
    def acting(self) -> PartyView:
        return self.seat(self.to_act or "")

    @property
    def ranked(self) -> list[PartyView]:
        """Any winners, and then the rest by their points."""
        winners = self.outcome.winners if self.outcome else ()
        return sorted(self.seats, key=lambda party: (party.seat not in winners, -party.points))

    @property
    def last_leg(self) -> bool:
        return self.house.length != "long" or self.leg == LEGS

    @property
    def coming(self) -> str:
        """What the table goes on to next: the journey, a chapter, the end of a leg, or the sagas."""
        if self.chapter_number + 1 < len(self.line):
            return "chapter" if self.chapter_number else "journey"
        return "sagas" if self.last_leg else "leg"

    @property
    def zones(self) -> tuple[Zone, ...]:
        middle = sorted(self._middle(), key=lambda zone: self.on_a_phone and zone.key in ("route", "oracle"))
        return (*middle, *(zone for party in self.seats for zone in self._party_zones(party)))

    @property
    def counters(self) -> tuple[Counter, ...]:
        counters = [
            Counter(f"{key}.{party.seat}", _label(key), value, party.seat)
            for party in self.seats
            for key, value in (("time", party.time), ("complications", party.complications), ("points", party.points))
        ]
        if self.step == Step.ACT:
            counters += [Counter(it.prize, _label("needed"), it.needed, zone=it.prize) for it in self.prizes]
        if self.draft:
            counters.append(Counter("strength", _label("strength"), self.draft.strength, zone="team"))
        return (*counters, Counter("supply", _label("supply"), self.supply))

    def _middle(self) -> Iterator[Zone]:
        captions = tuple(map(self._caption, range(len(self.line))))
        yield Zone("route", _label("route"), tuple(stop.card for stop in self.line), captions=captions)
        if self.step in (Step.DRAW, Step.LAY):
            yield Zone("locations", _label("locations"), (FACE_DOWN,) * self.locations, pile=True)
            yield Zone("drawn", _label("drawn"), (self.drawn,) if self.drawn else ())
        elif self.step in (Step.MARKET, Step.KEEP):
            yield Zone(self.step.value, _label(f"step.{self.step}"), note=_label(f"step.{self.step}.note"))
        if not self.outcome:
            suit = self.oracle[0].suits[0]
            note = _label("oracle.note", helps=suit, hinders=OPPOSITE[suit])
            yield Zone("oracle", _label("oracle"), self.oracle, note=note)
        for prize in self.prizes:
            best = prize.venture
            note = _label("prize.note", name=self.name_of(best.seat), strength=best.strength) if best else ""
            yield Zone(prize.prize, _label(prize.prize), (prize.card,), note=note)
        if draft := self.draft:
            note = ", ".join(_label("term", reason=term.reason, amount=term.amount) for term in draft.terms)
            yield Zone("team", _label("team", card=self.prize(draft.prize).card), draft.team, note=note)

    def _caption(self, index: int) -> str:
        stop = self.line[index]
        if stop.card is None:
            return _label("stop.time", marker=stop.marker)
        if self.prizes and index == self.chapter_number:
            return _label("stop.here")
        return _label("stop.complicated") if index and (stop.card, True) in road(self.line) else ""

    def _party_zones(self, party: PartyView) -> Iterator[Zone]:
        seat, members = party.seat, tuple(member.card for member in party.members)
        conditions = tuple(
            " · ".join(filter(None, (self.name_given(it.card), _label(it.condition)))) for it in party.members
        )
        note = _label(f"acted.{party.acted}") if party.acted else _label("lead") * (seat == self.lead)
        laid_down = self.on_a_phone and seat == self.viewer and not (self.draft and self.draft.seat == seat)
        owner = None if laid_down else seat
        yield Zone(f"party.{seat}", _label("party", name=party.name), members, owner, conditions, note)
        yield Zone(f"saga.{seat}", _label("saga", name=party.name), party.saga, owner)
