"""Validation of a draft. The words for its results are left to the preview."""

from collections.abc import Callable
from functools import lru_cache

from game.core.errors import Refused
from game.core.moves import Arg
from game.ordeals import attacks, formulas, tables, track, wounds
from game.ordeals.characters import Character, Draft, Play, Plays, cards_of, grouped, most_cards
from game.ordeals.state import Ordeal, Slots, slots_of
from game.ordeals.steps import AIM, ATTACK, ATTEMPT, HEAL, PREPARE, SNARE, Use, refusal
from game.ordeals.tables import Held

_FLESH_PIPS = 5


class DraftCheck:
    """Validator of a draft, which raises Refused if it breaks a rule. It looks at nothing that its player cannot see.

    The one for the draft in hand lasts from move to move, so that only a new card is checked.
    """

    def __init__(self, ordeal: Ordeal, draft: Draft) -> None:
        self.ordeal, self.draft = ordeal, draft
        self.who = who = ordeal.who
        self.annex = annex = None if draft.annex is None else who.gear[draft.annex].annex
        self.nimbeds, self.room = (annex.nimbeds, annex.cards) if annex else ((), 1)
        self.free, self.joinable = slots_of(len(who.pool)), slots_of(len(who.prepared))
        """The slots of the pool that there is still room for, and those of the prepared cards that are not in it."""
        self.prepared = len(who.prepared)
        """How many cards the draft would leave prepared."""
        self.origin = who.at
        """Where an attack is made from. A card that joins one strikes from where it began."""
        self.at, self.beaten, self.carry = who.at, who.beaten, who.carry
        self.attempted = self.passed = self._attacking = False
        if draft.plays:
            for play in draft.plays:
                self._count(play)
            for group in grouped(draft.plays):
                self._try(group)

    def add(self, use: Use, slot: int, where: Arg = 1) -> None:
        """Put a checked card of the pool into the Ordeal's draft. `where` is a place's number or a character."""
        draft, targets = self.draft, self.draft.targets
        if isinstance(where, int):
            play = Play(use, slot, False, where - 1)
        elif use == HEAL:
            play = Play(use, slot, patient=where)
        else:
            play, self._attacking = Play(use, slot), True
            targets = targets if where in targets else (*targets, where)
        self.ordeal.draft = self.draft = Draft(draft.annex, (*draft.plays, play), targets, draft.drew)
        self._count(play)
        if use == ATTEMPT:
            self._attempt(play.place, self.who.pool[slot - 1].pips)

    def _count(self, play: Play) -> None:
        if play.prepared:
            self.prepared, self.joinable = self.prepared - 1, _without(self.joinable, play.slot)
        else:
            self.prepared += play.use == PREPARE
            self.room -= 1
            self.free = _without(self.free, play.slot) if self.room else ()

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

    def enemies_in_reach(self) -> list[Character]:
        enemies, origin = self.ordeal.sides[not self.who.hero] if self.ordeal.fighting else [], self.origin
        return enemies if "ranged" in self.nimbeds else [each for each in enemies if each.at == origin]

    def spreads(self, targets: tuple[str, ...]) -> Callable[..., bool]:
        """The test of whether an area attack, with any more cards given to it, is strong enough for several targets."""
        named, plays = [self.ordeal.cast[key] for key in targets], self.draft.plays
        owed = attacks.cost(self.ordeal, self.origin, named, cards_of(self.who, plays, AIM))
        cards = cards_of(self.who, plays, ATTACK)
        return lambda *more: formulas.shape(cards + more, owed, self.annex).pips >= (_FLESH_PIPS,)

    def may_tend(self, patient: Character) -> bool:
        return not patient.out and (patient is self.who or patient.at == self.at)

    def may_snare(self, place: int) -> bool:
        return 0 <= place < len(self.ordeal.places) and (self.ordeal.track == "locations" or abs(place - self.at) <= 1)

    def check_card(self, slot: int) -> Held:
        if slot in self.free:
            return self.who.pool[slot - 1]
        self.who.held(slot)
        if any(play.slot == slot and not play.prepared for play in self.draft.plays):
            raise refusal("action.one_use")
        annex, most = self.annex and self.annex.name, most_cards(self.who, self.draft)
        raise refusal("action.cards.annex" if annex else "action.cards.half", annex=annex, most=most)

    def check_attack(self, targets: tuple[str, ...], *more: Held) -> None:
        for key in () if "ranged" in self.nimbeds else targets:
            if (target := self.ordeal.cast[key]).at != self.origin:
                annex, where = self.annex and self.annex.name, track.where(self.ordeal, target.at)
                key = "attack.range" if annex else "attack.range.half"
                raise refusal(key, name=target.name, where=where, annex=annex)
        if len(targets) > 1 and "dominion" in self.nimbeds and not self.spreads(targets)(*more):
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
            self._attacking = True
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
        self.carry, self.attempted = 0, True
        if not barrier.face_up:
            self.beaten = [*self.beaten, barrier.key]
        elif pips > barrier.pips:
            track.beat(ordeal, self, place, barrier, pips)
            self.passed = self.at != was_at
            self.origin = self.origin if self._attacking else self.at


@lru_cache(maxsize=2**10)
def _without(slots: Slots, slot: int) -> Slots:
    return tuple([each for each in slots if each != slot])
