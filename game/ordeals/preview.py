"""Preview of a draft: what it would do, in words."""

from collections.abc import Callable, Iterator

from game.core.errors import table_words
from game.core.messages import worded
from game.core.words import capitalised, listed
from game.ordeals import attacks, formulas, tables, track, wounds
from game.ordeals.characters import Character, Draft, Plays, cards_of
from game.ordeals.draft_check import DraftCheck
from game.ordeals.state import Ordeal
from game.ordeals.steps import EXTRA_TARGET_COST, GRT_COST, SPLASH, Use
from game.ordeals.tables import AttackType, Held, Hurt
from game.ordeals.view import Forecast

words = table_words("ordeals")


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
