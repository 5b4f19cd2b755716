"""Whether a draft is allowed. Listing moves tries many, so the words for its results are left to the preview."""

from game.core.errors import Refused
from game.ordeals import attacks, tables, track, turn, wounds
from game.ordeals.characters import Character
from game.ordeals.drafts import Draft, Play, cards_of, grouped
from game.ordeals.sheets import Annex
from game.ordeals.state import Ordeal
from game.ordeals.steps import MOST_PREPARED, Use
from game.ordeals.tables import Held

_FLESH_PIPS = 5


def pips_could_matter(who: Character, draft: Draft) -> bool:
    """Whether one card could be allowed into the attack, and another not: see the rule for an area attack."""
    return bool(draft.targets) and "dominion" in who.nimbeds(draft.annex)


class Trial:
    """Raises Refused if the draft breaks a rule. It looks at nothing that its player cannot see."""

    def __init__(self, ordeal: Ordeal, draft: Draft) -> None:
        self._ordeal, self._draft, self._who = ordeal, draft, ordeal.who
        self.annex: Annex | None = None if draft.annex is None else self._who.gear[draft.annex].annex
        self.at, self.beaten, self.carry = self._who.at, tuple(self._who.beaten), self._who.carry
        self.passed = False
        for group in grouped(draft):
            self._try(group)

    def cards(self, plays: list[Play], *uses: Use) -> tuple[Held, ...]:
        return cards_of(self._who, plays, *uses)

    def _try(self, plays: list[Play]) -> None:
        _CHECKS[plays[0].use](self, plays)

    def check_may_attempt(self, place: int) -> None:
        ordeal, at = self._ordeal, self.at
        if not ordeal.places:
            raise Refused("track.none", "This Ordeal has no Stages to attempt. Attack, or prepare the card.")
        if self.passed:
            raise Refused("track.one_stage", "An action passes one Stage at most. Use this card in another way.")
        if ordeal.track == "locations":
            if place == at or not 0 <= place < len(ordeal.places):
                raise Refused("track.location", f"You are at {track.place_name(ordeal, at)}. Choose another Location.")
        elif at == len(ordeal.places):
            raise Refused("track.finished", f"{self._who.name} has finished the track, so has nothing to attempt.")
        elif place != at:
            raise Refused("track.order", f"Stages are taken in order, and yours is {track.place_name(ordeal, at)}.")
        elif ordeal.track == "high" and at > ordeal.clock_stage:
            raise Refused(
                "track.high", "At High Stakes you wait for the Stage to end before the next. Draw or prepare."
            )
        elif turn.at_a_fork(ordeal, self._who):
            raise Refused("track.fork", "The track forks here. Pick one of the two ways first.")

    def _attempt(self, plays: list[Play]) -> None:
        ordeal, place = self._ordeal, plays[0].place
        self.check_may_attempt(place)
        barrier = track.next_barrier(ordeal, self._who, place, self.beaten)
        assert barrier
        pips = track.with_carry(ordeal, sum([held.pips for held in self.cards(plays)]), self.carry)
        self.carry = 0
        if not barrier.face_up:
            self.beaten += (barrier.key,)
        elif pips > barrier.pips:
            before = track.Footing(self.at, self.beaten, 0)
            self.at, self.beaten, self.carry = track.after_beating(ordeal, before, place, barrier, pips)
            self.passed = self.at != before.at

    def _attack(self, plays: list[Play]) -> None:
        ordeal, annex, targets = self._ordeal, self.annex, [self._ordeal.cast[key] for key in self._draft.targets]
        nimbeds = annex.nimbeds if annex else ()
        for target in targets:
            if target.at != self.at and "ranged" not in nimbeds:
                means = f"{annex.name} is not ranged" if annex else "a half-action is never ranged"
                where = track.place_name(ordeal, target.at)
                raise Refused(
                    "attack.range", f"{target.name} is at {where}, and {means}. Go there, or use a ranged Annex."
                )
        if "dominion" in nimbeds and len(targets) > 1:
            price, _ = attacks.cost(ordeal, self.at, targets)
            shaped = attacks.shape(self.cards(plays, Use.ATTACK), self.cards(plays, Use.AIM), price, annex)
            if max(shaped.pips, default=0) < _FLESH_PIPS:
                raise Refused(
                    "attack.dominion",
                    "With an area attack, extra targets must leave the highest card 5 pips. Aim, or name fewer.",
                )

    def _pay(self, plays: list[Play]) -> None:
        if self.annex is None:
            raise Refused("action.pay", "A half-action takes no chips, so there is nothing to pay off.")

    def _heal(self, plays: list[Play]) -> None:
        (held,), patient = self.cards(plays), self._ordeal.cast[plays[0].patient]
        if not held.heals:
            raise Refused("heal.suit", "Only a Heart or a Joker heals.")
        if patient.out or (patient is not self._who and patient.at != self.at):
            raise Refused(
                "heal.place", f"You can heal only somebody who is still in, and in your place. {patient.name} is not."
            )
        if not wounds.curable(patient, held.pips):
            level = tables.level(held.pips)
            raise Refused(
                "heal.level", f"That card is level {level}, and {patient.name} has no fresh wound below that level."
            )

    def _prepare(self, plays: list[Play]) -> None:
        added = sum([(play.use == Use.PREPARE) - play.prepared for play in self._draft.plays])
        if len(self._who.prepared) + added > MOST_PREPARED:
            raise Refused(
                "action.prepare",
                "Five cards are prepared already, which is the most. Add one to an attempt or an attack.",
            )

    def _snare(self, plays: list[Play]) -> None:
        ordeal, annex, place = self._ordeal, self.annex, plays[0].place
        if annex is None or "snare" not in annex.nimbeds:
            raise Refused("snare.annex", "Only an Annex marked Snare can lay a card as a Trap.")
        if not 0 <= place < len(ordeal.places) or (ordeal.track != "locations" and abs(place - self.at) > 1):
            raise Refused("snare.place", "A Snare is laid on your own Stage or Location, or on one that adjoins it.")


_CHECKS = {
    Use.ATTEMPT: Trial._attempt,
    Use.ATTACK: Trial._attack,
    Use.PAY: Trial._pay,
    Use.HEAL: Trial._heal,
    Use.PREPARE: Trial._prepare,
    Use.SNARE: Trial._snare,
}
