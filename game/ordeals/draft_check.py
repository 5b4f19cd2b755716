"""Validation of a draft. The words for its results are left to the preview."""

from collections.abc import Callable
from functools import lru_cache

from msgspec.structs import replace

from game.core.errors import Refused
from game.ordeals import attacks, formulas, tables, track, wounds
from game.ordeals.characters import Character, Draft, Play, Plays, cards_of, grouped, most_cards
from game.ordeals.state import Ordeal
from game.ordeals.steps import AIM, ATTACK, ATTEMPT, HEAL, PREPARE, SNARE, refusal
from game.ordeals.tables import Held

_FLESH_PIPS = 5


class DraftCheck:
    """Validator of a draft, which raises Refused if it breaks a rule. It looks at nothing that its player cannot see.

    The `may_` methods are the rules themselves, and so can also say what could be added to the draft.
    """

    def __init__(self, ordeal: Ordeal, draft: Draft) -> None:
        self.ordeal, self.draft = ordeal, draft
        self.who = who = ordeal.who
        self.annex = None if draft.annex is None else who.gear[draft.annex].annex
        self.nimbeds = self.annex.nimbeds if self.annex else ()
        self.ranged, self.area = "ranged" in self.nimbeds, "dominion" in self.nimbeds
        self.at, self.beaten, self.carry = who.at, who.beaten, who.carry
        self.passed = False
        self._attacked_from: int | None = None
        for group in grouped(draft.plays) if draft.plays else ():
            self._try(group)

    def bar_to_attempt(self, place: int) -> Refused | None:
        """What forbids one more attempt on `place`, if anything does."""
        ordeal, at = self.ordeal, self.at
        if not ordeal.places:
            return refusal("track.none")
        if self.passed:
            return refusal("track.one_stage")
        if ordeal.track == "locations":
            if place == at or not 0 <= place < len(ordeal.places):
                return refusal("track.location", where=track.where(ordeal, at))
        elif at == len(ordeal.places):
            return refusal("track.finished", name=self.who.name)
        elif place != at:
            return refusal("track.order", where=track.where(ordeal, at))
        elif ordeal.track == "high" and at > ordeal.clock_stage:
            return refusal("track.high")
        elif track.at_a_fork(ordeal, self.who):
            return refusal("track.fork")
        return None

    def open_places(self) -> list[int]:
        """Where one more attempt could be made."""
        ordeal, at = self.ordeal, self.at
        if self.passed or not ordeal.places:
            return []
        if ordeal.track == "locations":
            return [*range(at), *range(at + 1, len(ordeal.places))]
        return [] if self.bar_to_attempt(at) else [at]

    def origin(self) -> int:
        """Where an attack is made from. A card that joins one strikes from where it began."""
        return self.at if self._attacked_from is None else self._attacked_from

    def enemies_in_reach(self) -> list[Character]:
        ordeal, hero, origin, enemies = self.ordeal, self.who.hero, self.origin(), []
        for each in ordeal.standing if ordeal.fighting else ():
            if each.hero != hero and (each.at == origin or self.ranged):
                enemies.append(each)
        return enemies

    def spreads(self, targets: tuple[str, ...], plays: Plays) -> Callable[..., bool]:
        """The test of whether an area attack, with any more cards given to it, is strong enough for several targets."""
        named, cards = [self.ordeal.cast[key] for key in targets], cards_of(self.who, plays, ATTACK)
        owed = attacks.cost(self.ordeal, self.origin(), named, cards_of(self.who, plays, AIM))
        return lambda *more: formulas.shape(cards + more, owed, self.annex).pips >= (_FLESH_PIPS,)

    def may_tend(self, patient: Character) -> bool:
        return not patient.out and (patient is self.who or patient.at == self.at)

    def may_snare(self, place: int) -> bool:
        return 0 <= place < len(self.ordeal.places) and (self.ordeal.track == "locations" or abs(place - self.at) <= 1)

    def check_attack(self, targets: tuple[str, ...], *more: Held) -> None:
        for key in () if self.ranged else targets:
            if (target := self.ordeal.cast[key]).at != self.origin():
                annex, where = self.annex and self.annex.name, track.where(self.ordeal, target.at)
                raise refusal(
                    "attack.range" if annex else "attack.range.half", name=target.name, where=where, annex=annex
                )
        if self.area and len(targets) > 1 and not self.spreads(targets, self.draft.plays)(*more):
            raise refusal("attack.dominion")

    def check_heal(self, held: Held, patient: Character) -> None:
        if not held.heals:
            raise refusal("heal.suit")
        if not self.may_tend(patient):
            raise refusal("heal.place", name=patient.name)
        if not wounds.curable(patient, held.pips):
            raise refusal("heal.level", level=tables.level(held.pips), name=patient.name)

    def check_snare(self, place: int) -> None:
        if "snare" not in self.nimbeds:
            raise refusal("snare.annex")
        if not self.may_snare(place):
            raise refusal("snare.place")

    def _try(self, plays: Plays) -> None:
        """Check whatever depends on where the attempts before these plays have led."""
        first = plays[0]
        if first.use == ATTEMPT:
            if bar := self.bar_to_attempt(first.place):
                raise bar
            self._attempt(first.place, tables.total(cards_of(self.who, plays)))
        elif first.use == ATTACK:
            self._attacked_from = self.origin()
            self.check_attack(self.draft.targets)
        elif first.use == HEAL:
            self.check_heal(self.who.held(first.slot), self.ordeal.cast[first.patient])
        elif first.use == SNARE:
            self.check_snare(first.place)

    def _attempt(self, place: int, pips: int) -> None:
        ordeal, was_at = self.ordeal, self.at
        barrier = track.next_barrier(ordeal, self.who, place, self.beaten)
        assert barrier
        pips = formulas.with_carry(ordeal.track, pips, self.carry)
        self.carry = 0
        if not barrier.face_up:
            self.beaten = [*self.beaten, barrier.key]
        elif pips > barrier.pips:
            track.beat(ordeal, self, place, barrier, pips)
            self.passed = self.at != was_at


class Composer(DraftCheck):
    """Incremental check of the draft in hand, which lasts from move to move so that only a new card is checked."""

    def __init__(self, ordeal: Ordeal, draft: Draft) -> None:
        super().__init__(ordeal, draft)
        self.free = tuple(range(1, len(self.who.pool) + 1))
        """The slots of the pool that there is still room for."""
        self.room = self.annex.cards if self.annex else 1
        self.prepared = len(self.who.prepared)
        """How many cards the draft would leave prepared."""
        for play in draft.plays:
            self._count(play)

    def check_card(self, slot: int) -> Held:
        if slot in self.free:
            return self.who.pool[slot - 1]
        self.who.held(slot)
        if any(play.slot == slot and not play.prepared for play in self.draft.plays):
            raise refusal("action.one_use")
        annex, most = self.annex and self.annex.name, most_cards(self.who, self.draft)
        raise refusal("action.cards.annex" if annex else "action.cards.half", annex=annex, most=most)

    def add(self, play: Play) -> None:
        """Take a card of the pool that has been checked."""
        self.ordeal.draft = self.draft = self.draft.plus(play)
        self._count(play)
        if play.use == ATTEMPT:
            self._attempt(play.place, self.who.pool[play.slot - 1].pips)

    def name(self, target: str) -> None:
        if target not in self.draft.targets:
            self.ordeal.draft = self.draft = replace(self.draft, targets=(*self.draft.targets, target))
            self._attacked_from = self.origin()

    def _count(self, play: Play) -> None:
        if play.prepared:
            self.prepared -= 1
            return
        self.prepared += play.use == PREPARE
        self.room -= 1
        self.free = _without(self.free, play.slot) if self.room else ()


@lru_cache(maxsize=2**10)
def _without(slots: tuple[int, ...], slot: int) -> tuple[int, ...]:
    return tuple([each for each in slots if each != slot])
