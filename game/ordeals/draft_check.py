"""Draft check: whether an action is allowed as it stands, and a preview of what it would do."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from game.core.errors import Refused, table_words
from game.core.messages import worded
from game.core.moves import Arg
from game.core.words import capitalised, listed
from game.ordeals import attacks, formulas, tables, track, wounds
from game.ordeals.characters import Character, Draft, Play, Plays, cards_of, grouped, most_cards
from game.ordeals.state import Ordeal, Slots, slots_of
from game.ordeals.steps import (
    AIM,
    ATTACK,
    ATTEMPT,
    EXTRA_TARGET_COST,
    GRT_COST,
    HEAL,
    PREPARE,
    SNARE,
    SPLASH,
    Use,
    refusal,
)
from game.ordeals.tables import AttackType, Held, Hurt
from game.ordeals.view import Forecast

_FLESH_PIPS = 5
words = table_words("ordeals")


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
        enemies, origin = self.ordeal.sides[not self.who.for_heroes] if self.ordeal.fighting else [], self.origin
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


class Preview(DraftCheck):
    def __init__(self, ordeal: Ordeal, draft: Draft) -> None:
        self.results: tuple[Forecast, ...] = ()
        self._unsure = False
        super().__init__(ordeal, draft)

    def chips(self) -> tuple[int, int]:
        """The red and white chips that the action would take."""
        if self.annex is None:
            return 0, 0
        paid = tables.total(cards_of(self.who, self.draft.plays, Use.PAY))
        return self.annex.chips(paid)

    def _try(self, plays: Plays) -> None:
        beaten, carry = self.beaten, self.carry
        super()._try(plays)
        forecast: dict[Use, Callable[[Plays], Forecast]] = {
            Use.ATTEMPT: lambda plays: self._forecast_attempt(plays, beaten, carry),
            Use.ATTACK: self._forecast_attack,
            Use.PAY: self._forecast_pay,
            Use.HEAL: self._forecast_heal,
            Use.PREPARE: self._forecast_prepare,
            Use.SNARE: self._forecast_snare,
        }
        self.results += (forecast[plays[0].use](plays),)

    def _forecast_attempt(self, plays: Plays, beaten: list[int], carry: int) -> Forecast:
        ordeal, place, cards = self.ordeal, plays[0].place, cards_of(self.who, plays)
        barrier = track.next_barrier(ordeal, self.who, place, beaten)
        assert barrier
        pips = formulas.with_carry(ordeal.track, tables.total(cards), carry)
        kind = track.kind_of(ordeal, place, barrier)
        title = capitalised(track.place_name(ordeal, place)) if kind == "Stage" else words(f"attempt.{kind.lower()}")
        working = words("working.attempt")
        if carry or cards[1:]:
            key, terms = "working.sum.carry" if carry else "working.sum", " + ".join(str(held.pips) for held in cards)
            working = words(key, terms=terms, carry=self._carried(carry), pips=pips, rule=working)
        good = pips > barrier.pips if barrier.face_up else None
        if good is None:
            self._unsure = True
            verdict = words("attempt.blind")
        elif good:
            result = "crosses" if kind == "Stage" else "disables" if formulas.disables(pips, barrier.pips) else "clears"
            key = "attempt.passes" + ".carry" * bool(self.carry) + ".unsure" * self._unsure
            verdict = words(key, result=result, carry=self._carried(self.carry))
        elif barrier.trap:
            verdict = words("attempt.sprung", wound=tables.wound(barrier.pips, ordeal.stakes).phrase)
        else:
            verdict = words("attempt.fails")
        line = words(
            "attempt.beats" if good else "attempt.against", pips=pips, bar="?" if good is None else barrier.pips
        )
        return Forecast(Use.ATTEMPT, title, cards, line, verdict, good, (working,))

    def _carried(self, carry: int) -> str:
        return words("carry.levels" if self.ordeal.track == "medium" else "carry.pips", carry=carry)

    def _forecast_attack(self, plays: Plays) -> Forecast:
        ordeal, targets = self.ordeal, [self.ordeal.cast[key] for key in self.draft.targets]
        cards, aim = cards_of(self.who, plays, Use.ATTACK), cards_of(self.who, plays, Use.AIM)
        shaped = formulas.shape(cards, owed := attacks.cost(ordeal, self.at, targets, aim), self.annex)
        kind, verdicts, per_target = self.annex.attack if self.annex else "plain", [], []
        for target in targets:
            raised, raisings = attacks.raised_against(ordeal, target, shaped.pips)
            per_target += [*map(worded, raisings), *(self._measure(pips, kind) for pips in raised)]
            hurts = attacks.hurts_of(ordeal, formulas.incoming(raised, ordeal.stakes, kind, ordeal.multiplier))
            verdicts.append(listed(map(worded, hurts)))
        working = [*self._shaping(targets, cards, shaped, owed), *dict.fromkeys(per_target)]
        if shaped.pips and "dominion" in self.nimbeds and (others := attacks.bystanders(ordeal, self.who, targets)):
            working.append(words("working.blast", names=tuple(each.name for each in others), pips=SPLASH))
        verdict = " / ".join(dict.fromkeys(each or words("attack.harmless") for each in verdicts))
        if harmful := any(verdicts):
            verdict = words("attack.harmful", wounds=verdict)
        whom = listed(each.name for each in targets)
        return Forecast(Use.ATTACK, words("attack"), cards_of(self.who, plays), whom, verdict, harmful, tuple(working))

    def _shaping(
        self, targets: list[Character], cards: tuple[Held, ...], shaped: formulas.Shaped, owed: int
    ) -> Iterator[str]:
        ordeal, worth = self.ordeal, tuple(sorted((held.pips for held in cards), reverse=True))
        price, extra = attacks.cost(ordeal, self.at, targets), EXTRA_TARGET_COST * (len(targets) - 1)
        if metres := attacks.metres_to(ordeal, self.at, targets):
            terrain, braced = ordeal.scenario.terrain, ordeal.scenario.braced
            yield words("working.range", metres=metres, terrain=terrain, braced=braced, cost=price - extra)
        if extra:
            yield words("working.targets", count=len(targets) - 1, cost=extra)
        yield words("working.worth", pips=worth)
        if shaped.straight:
            yield words("working.straight", pips=worth[0])
        if price > owed:
            yield words("working.aim", pips=price - owed)
        if owed:
            yield words("working.cost" if shaped.pips else "working.spent", cost=owed, pips=shaped.after_cost)
        if shaped.flush and shaped.pips:
            yield words("working.flush", pips=shaped.pips)

    def _measure(self, pips: int, kind: AttackType) -> str:
        stakes, multiplier = self.ordeal.stakes, self.ordeal.multiplier
        hurt = tables.wound(pips, stakes)
        copies = formulas.copies(hurt, kind, multiplier) if hurt else 1
        key = "working.level" if copies == 1 else "working.ruling" if multiplier > 1 else "working.type"
        return words(
            key, pips=pips, level=tables.level(pips), wound=hurt.phrase, stakes=stakes, copies=copies, kind=kind
        )

    def _forecast_pay(self, plays: Plays) -> Forecast:
        assert self.draft.annex is not None
        annex, cards, (rt, grt) = self.who.gear[self.draft.annex].annex, cards_of(self.who, plays), self.chips()
        line = words("pay.line", pips=tables.total(cards))
        verdict = words("pay.saves.both" if grt < annex.grt else "pay.saves", rt=annex.rt - rt, grt=annex.grt - grt)
        return _sure(Use.PAY, cards, line, verdict, price=GRT_COST)

    def _forecast_heal(self, plays: Plays) -> Forecast:
        (held,), patient = cards_of(self.who, plays), self.ordeal.cast[plays[0].patient]
        levels = dict.fromkeys(each.level for each in wounds.curable(patient, held.pips))
        verdict = listed(
            words("heal.lowers" if was > Hurt.DISTRACT else "heal.clears", was=was.word, left=Hurt(was - 1).word)
            for was in levels
        )
        return _sure(Use.HEAL, (held,), patient.name, verdict, pips=held.pips, level=tables.level(held.pips))

    def _forecast_prepare(self, plays: Plays) -> Forecast:
        return _sure(Use.PREPARE, cards_of(self.who, plays), words("prepare.line"), words("prepare.verdict"))

    def _forecast_snare(self, plays: Plays) -> Forecast:
        (held,), where = cards_of(self.who, plays), capitalised(track.place_name(self.ordeal, plays[0].place))
        return _sure(Use.SNARE, (held,), where, words("snare.verdict", pips=held.pips))


def _sure(use: Use, cards: tuple[Held, ...], line: str, verdict: str, **facts: object) -> Forecast:
    """The forecast of a use that cannot fail. The `facts` are for its working."""
    return Forecast(use, words(use), cards, line, verdict, True, (words(f"working.{use}", **facts),))
