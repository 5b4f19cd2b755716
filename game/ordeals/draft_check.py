"""Validation of a draft. The words for its results are left to the preview."""

from itertools import filterfalse

from game.core.errors import Refused
from game.ordeals import attacks, formulas, tables, track, wounds
from game.ordeals.characters import Character, Draft, Play, Plays, cards_of, grouped
from game.ordeals.state import Ordeal
from game.ordeals.steps import MOST_PREPARED, Use, refusal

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
        self.at, self.beaten, self.carry = who.at, who.beaten, who.carry
        self.passed = False
        self._attacked_from: int | None = None
        for group in grouped(draft.plays):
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
        near = [*range(at), *range(at + 1, len(ordeal.places))] if ordeal.track == "locations" else [at]
        return [*filterfalse(self.bar_to_attempt, near)]

    def origin(self) -> int:
        """Where an attack is made from. A card that joins one strikes from where it began."""
        return self.at if self._attacked_from is None else self._attacked_from

    def may_reach(self, target: Character) -> bool:
        return "ranged" in self.nimbeds or target.at == self.origin()

    def enemies_in_reach(self) -> list[Character]:
        if not self.ordeal.fighting:
            return []
        hero = self.who.hero
        return [
            each for each in self.ordeal.cast.values() if not each.out and each.hero != hero and self.may_reach(each)
        ]

    def is_spread(self, targets: tuple[str, ...]) -> bool:
        """Only for an area attack on several targets could one card be allowed, and another not."""
        return len(targets) > 1 and "dominion" in self.nimbeds

    def may_spread(self, targets: tuple[str, ...], *added: Play) -> bool:
        """Whether the attack, with any cards `added`, is strong enough for these targets."""
        if not self.is_spread(targets):
            return True
        who, plays = self.who, self.draft.plays + added
        named = [self.ordeal.cast[key] for key in targets]
        owed = attacks.cost(self.ordeal, self.origin(), named, cards_of(who, plays, Use.AIM))
        shaped = formulas.shape(cards_of(who, plays, Use.ATTACK), owed, self.annex)
        return max(shaped.pips, default=0) >= _FLESH_PIPS

    def may_tend(self, patient: Character) -> bool:
        return not patient.out and (patient is self.who or patient.at == self.at)

    def may_prepare(self, more: int) -> bool:
        prepared = len(self.who.prepared) + more
        for play in self.draft.plays:
            prepared += (play.use == Use.PREPARE) - play.prepared
        return prepared <= MOST_PREPARED

    def may_snare(self, place: int) -> bool:
        return 0 <= place < len(self.ordeal.places) and (self.ordeal.track == "locations" or abs(place - self.at) <= 1)

    def _try(self, plays: Plays) -> None:
        _CHECKS[plays[0].use](self, plays)

    def _attempt(self, plays: Plays) -> None:
        ordeal, place, was_at = self.ordeal, plays[0].place, self.at
        if bar := self.bar_to_attempt(place):
            raise bar
        barrier = track.next_barrier(ordeal, self.who, place, self.beaten)
        assert barrier
        pips = formulas.with_carry(ordeal.track, tables.total(cards_of(self.who, plays)), self.carry)
        self.carry = 0
        if not barrier.face_up:
            self.beaten = [*self.beaten, barrier.key]
        elif pips > barrier.pips:
            track.beat(ordeal, self, place, barrier, pips)
            self.passed = self.at != was_at

    def _attack(self, plays: Plays) -> None:
        self._attacked_from = self.at
        for key in self.draft.targets:
            if not self.may_reach(target := self.ordeal.cast[key]):
                annex, where = self.annex and self.annex.name, track.where(self.ordeal, target.at)
                raise refusal(
                    "attack.range" if annex else "attack.range.half", name=target.name, where=where, annex=annex
                )
        if not self.may_spread(self.draft.targets):
            raise refusal("attack.dominion")

    def _pay(self, plays: Plays) -> None:
        if self.annex is None:
            raise refusal("action.pay")

    def _heal(self, plays: Plays) -> None:
        (held,), patient = cards_of(self.who, plays), self.ordeal.cast[plays[0].patient]
        if not held.heals:
            raise refusal("heal.suit")
        if not self.may_tend(patient):
            raise refusal("heal.place", name=patient.name)
        if not wounds.curable(patient, held.pips):
            raise refusal("heal.level", level=tables.level(held.pips), name=patient.name)

    def _prepare(self, plays: Plays) -> None:
        if not self.may_prepare(more=0):
            raise refusal("action.prepare")

    def _snare(self, plays: Plays) -> None:
        if "snare" not in self.nimbeds:
            raise refusal("snare.annex")
        if not self.may_snare(plays[0].place):
            raise refusal("snare.place")


_CHECKS = {
    Use.ATTEMPT: DraftCheck._attempt,
    Use.ATTACK: DraftCheck._attack,
    Use.PAY: DraftCheck._pay,
    Use.HEAL: DraftCheck._heal,
    Use.PREPARE: DraftCheck._prepare,
    Use.SNARE: DraftCheck._snare,
}
