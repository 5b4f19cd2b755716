"""Preview of a draft: what it would do, in words."""

from collections.abc import Callable, Iterator

from game.core.words import capitalised, counted, listed
from game.ordeals import attacks, formulas, tables, track, wounds
from game.ordeals.characters import Character, Draft, Plays, cards_of
from game.ordeals.draft_check import DraftCheck
from game.ordeals.state import Ordeal
from game.ordeals.steps import EXTRA_TARGET_COST, GRT_COST, SPLASH, Use, worded, words
from game.ordeals.tables import AttackType, Held, Hurt
from game.ordeals.view import Forecast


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
        unit = "level" if ordeal.track == "medium" else "pip"
        carried = f", with a carry of {counted(carry, unit)}," * bool(carry)
        sums = f"{' + '.join(str(held.pips) for held in cards)}{carried} makes {pips}. " * bool(carried or cards[1:])
        working = [f"{sums}An attempt must be higher than the difficulty: equal is not enough."]
        kind = track.kind_of(ordeal, place, barrier)
        title = capitalised(track.place_name(ordeal, place)) if kind == "Stage" else kind
        if not barrier.face_up:
            self._unsure = True
            return Forecast(Use.ATTEMPT, title, cards, f"{pips} against ?", "Wounds if it fails", None, tuple(working))
        if pips <= barrier.pips:
            verdict = f"Fails: {tables.wound(barrier.pips, ordeal.stakes).phrase}" if barrier.trap else "Fails"
            return Forecast(Use.ATTEMPT, title, cards, f"{pips} against {barrier.pips}", verdict, False, tuple(working))
        verdict = (
            "Crosses" if kind == "Stage" else "Disables it" if formulas.disables(pips, barrier.pips) else "Clears it"
        )
        if self.carry:
            verdict += f", and carries {counted(self.carry, unit)}"
        verdict += ", if the Trap is beaten" * self._unsure
        return Forecast(Use.ATTEMPT, title, cards, f"{pips} beats {barrier.pips}", verdict, True, tuple(working))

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
            working.append(words("working.blast", names=[each.name for each in others], pips=SPLASH))
        verdict = " / ".join(dict.fromkeys(each or "Harmless" for each in verdicts)) + ", unless defended" * any(
            verdicts
        )
        whom = listed(each.name for each in targets)
        return Forecast(Use.ATTACK, "Attack", cards_of(self.who, plays), whom, verdict, any(verdicts), tuple(working))

    def _shaping(
        self, targets: list[Character], cards: tuple[Held, ...], shaped: formulas.Shaped, owed: int
    ) -> Iterator[str]:
        ordeal, worth = self.ordeal, sorted((held.pips for held in cards), reverse=True)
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
        return words(key, pips=pips, level=tables.level(pips), hurt=hurt.key, stakes=stakes, copies=copies, kind=kind)

    def _forecast_pay(self, plays: Plays) -> Forecast:
        assert self.draft.annex is not None
        gear, cards = self.who.gear[self.draft.annex], cards_of(self.who, plays)
        paid = tables.total(cards)
        rt, grt = self.chips()
        saved = [f"{gear.annex.rt - rt} RT", *[f"{gear.annex.grt - grt} GRT"] * (grt < gear.annex.grt)]
        working = (f"Each pip pays off one red chip. Once they are gone, {GRT_COST} pay off a white one.",)
        return Forecast(Use.PAY, "Pay", cards, counted(paid, "pip"), f"Saves {listed(saved)}", True, working)

    def _forecast_heal(self, plays: Plays) -> Forecast:
        (held,), patient = cards_of(self.who, plays), self.ordeal.cast[plays[0].patient]
        cured, level = wounds.curable(patient, held.pips), tables.level(held.pips)
        verdict = listed(
            dict.fromkeys(
                f"{each.level.word} to {Hurt(each.level - 1).word.replace('None', 'nothing')}" for each in cured
            )
        )
        working = (
            f"{held.pips} is level {level}. It lowers each wound below that level which has not yet been applied.",
        )
        return Forecast(Use.HEAL, "Heal", (held,), patient.name, verdict, True, working)

    def _forecast_prepare(self, plays: Plays) -> Forecast:
        working = ("It lies face up until the Round ends, and can join a later attempt, attack or aim for free.",)
        return Forecast(
            Use.PREPARE, "Prepare", cards_of(self.who, plays), "For a later action", "Kept face up", True, working
        )

    def _forecast_snare(self, plays: Plays) -> Forecast:
        (held,) = cards_of(self.who, plays)
        working = ("It lies face down after that place's other Obstacles, and only your opponents must beat it.",)
        where = capitalised(track.place_name(self.ordeal, plays[0].place))
        return Forecast(Use.SNARE, "Snare", (held,), where, f"A Trap of {held.pips}", True, working)
