"""Trying a draft out: whether it is allowed, and what it would do. It looks at nothing that its player cannot see."""

from game.core.errors import Refused
from game.core.words import capitalised, counted, listed
from game.ordeals import attacks, defence, tables, track, turn, wounds
from game.ordeals.sheets import Annex
from game.ordeals.state import Draft, Ordeal, Play
from game.ordeals.steps import GRT_COST, MOST_PREPARED, Use
from game.ordeals.tables import Held, Hurt
from game.ordeals.tasks import Strike
from game.ordeals.view import Foreseen

_FLESH_PIPS = 5


def grouped(draft: Draft) -> list[list[Play]]:
    """The plays that resolve together: an attempt with its prepared cards, the attack with its aim, and all pay."""
    groups: list[list[Play]] = []
    for play in draft.plays:
        leader = Use.ATTACK if play.use == Use.AIM else play.use
        joins = play.prepared or leader in (Use.ATTACK, Use.PAY)
        if joins and (earlier := [group for group in groups if group[0].use == leader]):
            earlier[-1].append(play)
        elif play.prepared or play.use == Use.AIM:
            needs = "an attempt" if leader == Use.ATTEMPT else "an attack"
            raise Refused("action.join", f"That card supports {needs}. Start one with a card from your pool first.")
        else:
            groups.append([play])
    return groups


class Preview:
    """Raises Refused if the draft breaks a rule."""

    def __init__(self, ordeal: Ordeal, draft: Draft) -> None:
        self._ordeal, self._draft, self._who = ordeal, draft, ordeal.who
        self.footing = track.footing(self._who)
        self.passed = False
        self._unsure = False
        self._prepared = len(self._who.prepared) - sum(play.prepared for play in draft.plays)
        foresee = {
            Use.ATTEMPT: self._attempt,
            Use.ATTACK: self._attack,
            Use.PAY: self._pay,
            Use.HEAL: self._heal,
            Use.PREPARE: self._prepare,
            Use.SNARE: self._snare,
        }
        self.results = tuple(foresee[group[0].use](group) for group in grouped(draft))

    @property
    def annex(self) -> Annex | None:
        return None if self._draft.annex is None else self._who.gear[self._draft.annex].annex

    def cards(self, plays: list[Play], *uses: Use) -> tuple[Held, ...]:
        rows = (self._who.pool, self._who.prepared)
        return tuple(rows[play.prepared][play.slot - 1] for play in plays if not uses or play.use in uses)

    def chips(self) -> tuple[int, int]:
        """The red and white chips that the action would take."""
        if self._draft.annex is None:
            return 0, 0
        paid = sum(held.pips for held in self.cards(list(self._draft.plays), Use.PAY))
        return turn.chips_after(self._who.gear[self._draft.annex], paid)

    def check_may_attempt(self, place: int) -> None:
        ordeal, at = self._ordeal, self.footing.at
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

    def _attempt(self, plays: list[Play]) -> Foreseen:
        ordeal, place, cards, before = self._ordeal, plays[0].place, self.cards(plays), self.footing
        self.check_may_attempt(place)
        barrier = track.next_barrier(ordeal, self._who, place, before.beaten)
        assert barrier
        pips = track.with_carry(ordeal, sum(held.pips for held in cards), before.carry)
        carried = f", with a carry of {track.carry_in_words(ordeal, before.carry)}," * bool(before.carry)
        sums = f"{' + '.join(str(held.pips) for held in cards)}{carried} makes {pips}. " * bool(carried or cards[1:])
        working = [f"{sums}An attempt must be higher than the difficulty: equal is not enough."]
        is_stage = barrier in ordeal.places[place].ways
        title = capitalised(track.place_name(ordeal, place)) if is_stage else "Trap" if barrier.trap else "Obstacle"
        if not barrier.face_up:
            self.footing, self._unsure = track.Footing(before.at, (*before.beaten, barrier.key), 0), True
            return Foreseen(Use.ATTEMPT, title, cards, f"{pips} against ?", "Wounds if it fails", None, tuple(working))
        if pips <= barrier.pips:
            self.footing = before._replace(carry=0)
            verdict = f"Fails: {tables.wound(barrier.pips, ordeal.stakes).phrase}" if barrier.trap else "Fails"
            return Foreseen(Use.ATTEMPT, title, cards, f"{pips} against {barrier.pips}", verdict, False, tuple(working))
        self.footing, self.passed = track.after_beating(ordeal, before, place, barrier, pips), is_stage
        verdict = "Crosses" if is_stage else "Disables it" if pips >= 2 * barrier.pips else "Clears it"
        if self.footing.carry:
            verdict += f", and carries {track.carry_in_words(ordeal, self.footing.carry)}"
        verdict += ", if the Trap is beaten" * self._unsure
        return Foreseen(Use.ATTEMPT, title, cards, f"{pips} beats {barrier.pips}", verdict, True, tuple(working))

    def _attack(self, plays: list[Play]) -> Foreseen:
        ordeal, annex, targets = self._ordeal, self.annex, [self._ordeal.cast[key] for key in self._draft.targets]
        nimbeds = annex.nimbeds if annex else ()
        for target in targets:
            if target.at != self.footing.at and "ranged" not in nimbeds:
                means = f"{annex.name} is not ranged" if annex else "a half-action is never ranged"
                where = track.place_name(ordeal, target.at)
                raise Refused(
                    "attack.range", f"{target.name} is at {where}, and {means}. Go there, or use a ranged Annex."
                )
        price, why = attacks.cost(ordeal, self.footing.at, targets)
        shaped = attacks.shape(self.cards(plays, Use.ATTACK), self.cards(plays, Use.AIM), price, annex)
        if "dominion" in nimbeds and len(targets) > 1 and max(shaped.pips, default=0) < _FLESH_PIPS:
            raise Refused(
                "attack.dominion",
                "With an area attack, extra targets must leave the highest card 5 pips. Aim, or name fewer.",
            )
        kind = annex.attack if annex else "plain"
        threats = [attacks.against(ordeal, Strike(each.key, shaped.pips, kind, ordeal.multiplier)) for each in targets]
        working = [
            *filter(None, [why]),
            *shaped.working,
            *dict.fromkeys(line for each in threats for line in each.working),
        ]
        if shaped.pips and "dominion" in nimbeds and (others := defence.bystanders(ordeal, self._who, targets)):
            working.append(f"The blast also brushes {listed(each.name for each in others)}, with 2 pips.")
        harmful = any(each.pips for each in threats)
        verdict = " / ".join(dict.fromkeys(attacks.threat_in_words(ordeal, each.pips) for each in threats))
        whom = listed(each.name for each in targets)
        return Foreseen(
            Use.ATTACK,
            "Attack",
            self.cards(plays),
            whom,
            verdict + ", unless defended" * harmful,
            harmful,
            tuple(working),
        )

    def _pay(self, plays: list[Play]) -> Foreseen:
        if self._draft.annex is None:
            raise Refused("action.pay", "A half-action takes no chips, so there is nothing to pay off.")
        gear, cards = self._who.gear[self._draft.annex], self.cards(plays)
        paid = sum(held.pips for held in cards)
        rt, grt = self.chips()
        saved = [f"{gear.annex.rt - rt} RT", *[f"{gear.annex.grt - grt} GRT"] * (grt < gear.annex.grt)]
        working = (f"Each pip pays off one red chip. Once they are gone, {GRT_COST} pay off a white one.",)
        return Foreseen(Use.PAY, "Pay", cards, counted(paid, "pip"), f"Saves {listed(saved)}", True, working)

    def _heal(self, plays: list[Play]) -> Foreseen:
        (held,), patient = self.cards(plays), self._ordeal.cast[plays[0].patient]
        if held.card.suit != "hearts" and not held.card.is_joker:
            raise Refused("heal.suit", "Only a Heart or a Joker heals.")
        if patient.out or (patient is not self._who and patient.at != self.footing.at):
            raise Refused(
                "heal.place", f"You can heal only somebody who is still in, and in your place. {patient.name} is not."
            )
        cured, level = wounds.curable(patient, held.pips), tables.level(held.pips)
        if not cured:
            raise Refused(
                "heal.level", f"That card is level {level}, and {patient.name} has no fresh wound below that level."
            )
        verdict = listed(
            dict.fromkeys(
                f"{each.level.word} to {Hurt(each.level - 1).word.replace('None', 'nothing')}" for each in cured
            )
        )
        working = (
            f"{held.pips} is level {level}. It lowers each wound below that level which has not yet been applied.",
        )
        return Foreseen(Use.HEAL, "Heal", (held,), patient.name, verdict, True, working)

    def _prepare(self, plays: list[Play]) -> Foreseen:
        self._prepared += 1
        if self._prepared > MOST_PREPARED:
            raise Refused(
                "action.prepare",
                "Five cards are prepared already, which is the most. Add one to an attempt or an attack.",
            )
        working = ("It lies face up until the Round ends, and can join a later attempt, attack or aim for free.",)
        return Foreseen(Use.PREPARE, "Prepare", self.cards(plays), "For a later action", "Kept face up", True, working)

    def _snare(self, plays: list[Play]) -> Foreseen:
        ordeal, annex, place, (held,) = self._ordeal, self.annex, plays[0].place, self.cards(plays)
        if annex is None or "snare" not in annex.nimbeds:
            raise Refused("snare.annex", "Only an Annex marked Snare can lay a card as a Trap.")
        if not 0 <= place < len(ordeal.places) or (ordeal.track != "locations" and abs(place - self.footing.at) > 1):
            raise Refused("snare.place", "A Snare is laid on your own Stage or Location, or on one that adjoins it.")
        working = ("It lies face down after that place's other Obstacles, and only your opponents must beat it.",)
        where = capitalised(track.place_name(ordeal, place))
        return Foreseen(Use.SNARE, "Snare", (held,), where, f"A Trap of {held.pips}", True, working)
