"""Monte Carlo search for the strong bot: pick the few likely moves, determinize the view, and roll each move out."""

from collections import Counter
from collections.abc import Iterator
from math import sqrt
from random import Random
from statistics import fmean

from msgspec.structs import replace

from game.core.cards import FACE_DOWN, STANDARD_DECK
from game.ordeals import tables
from game.ordeals.bots import heuristics
from game.ordeals.bots.heuristics import policy
from game.ordeals.bots.model import play
from game.ordeals.bots.model.play import ACT, COMMIT, WAIT
from game.ordeals.bots.model.sampling import catch_up, model_of
from game.ordeals.bots.model.state import LUCK, Action, Barrier, Choice, Fighter, Model, Pips
from game.ordeals.steps import GRT_COST, MOST_PREPARED
from game.ordeals.tables import Held, Hurt
from game.ordeals.view import OrdealView

_MOST_TARGETS = 3
_WORK = 1500
"""How many simulated turns one move may cost. The last batch of deals can run over."""
_BATCH, _MOST_DEALS = 4, 96
_PHASES_AHEAD, _PHASES_AHEAD_IN_A_RACE = 4, 10
_MARGIN_TO_DROP = 1.2
"""How many standard errors behind the leader a move may be, and still be tried."""
_MARGIN_TO_SWITCH = 0.5
"""How many standard errors ahead of the policy a move must be, to replace it."""
_PACK = [Pips.of(Held(card)) for card in STANDARD_DECK * 2]


def candidates(model: Model) -> list[Choice]:
    """The policy comes first."""
    me = model.fighters[model.actor]
    others = _plays(model, me, model.action) if model.action else _actions(model, me)
    return list(dict.fromkeys([heuristics.policy(model, me), *others]))


def _actions(model: Model, me: Fighter) -> Iterator[Choice]:
    yield from (("use", index, 0) for index in heuristics.ready_tools(model, me))
    yield WAIT
    if me.pool and len(me.prepared) < MOST_PREPARED:
        yield ACT


def _plays(model: Model, me: Fighter, action: Action) -> Iterator[Choice]:
    if action.short and me.prepared:
        yield "join attempt", me.prepared.index(max(me.prepared)), 0
    if action.blows:
        yield from (("join attack", index, 0) for index in range(len(me.prepared)))
        others = [each for each in heuristics.in_reach(model, me, action.tool) if each.index not in action.targets]
        yield from (("target", 0, each.index) for each in others[:_MOST_TARGETS])
    if action.begun:
        yield COMMIT
    if action.room and me.pool:
        yield from _attempts(model, me, action)
        yield from _attacks(model, me, action)
        yield from _upkeep(model, me, action)


def _attempts(model: Model, me: Fighter, action: Action) -> Iterator[Choice]:
    if action.passed:
        return
    if model.track == "locations":
        held = {each.at for each in model.enemies(me)} if model.fighting else {len(model.places) - 1}
        places = sorted(held - {me.at}) if me.hero else []
    else:
        places = [me.at] * model.may_advance(me)
    for place in places:
        if (card := heuristics.crossing_card(model, me, place)) is not None:
            yield "attempt", card, place
            if model.terms.race:
                yield "attempt", len(me.pool) - 1, place
            needed = model.barrier(me, place).pips - sum(me.prepared)
            yield "attempt", next(at for at, each in enumerate(me.pool) if each > needed or at == card), place


def _attacks(model: Model, me: Fighter, action: Action) -> Iterator[Choice]:
    """The lowest card for each wound that it could threaten, or with a crowd to choose from, the highest."""
    near = [model.fighters[action.targets[0]]] if action.targets else heuristics.in_reach(model, me, action.tool)
    for target in near[:_MOST_TARGETS]:
        lowest = {heuristics.threat(model, me, card, target): at for at, card in reversed(list(enumerate(me.pool)))}
        harmful = [at for hurt, at in lowest.items() if hurt]
        yield from (("attack", at, target.index) for at in harmful[: 3 if len(near) == 1 else 1])
    if action.blows:
        suit = action.blows[0].held.card.suit
        flush = [at for at, card in enumerate(me.pool) if card.held.card.suit == suit]
        yield from (("attack", at, action.targets[0]) for at in flush[:1])


def _upkeep(model: Model, me: Fighter, action: Action) -> Iterator[Choice]:
    if tool := action.tool:
        for price in (1, tool.rt - action.paid, tool.rt + GRT_COST * (tool.cards - 1) - action.paid):
            yield from [("pay", at, 0) for at, card in enumerate(me.pool) if card >= price > 0][:1]
    if len(me.prepared) + len(action.preparing) < MOST_PREPARED:
        yield "prepare", 0, 0
    hearts = [at for at, card in enumerate(me.pool) if card.held.heals]
    for friend in model.fighters:
        if friend.hero == me.hero and friend.at == me.at and friend.wounds and not friend.out:
            worst = max(friend.wounds)
            yield from [("heal", at, friend.index) for at in hearts if tables.level(me.pool[at]) > worst][:1]


def best(view: OrdealView, candidates: list[Choice], rng: Random) -> Choice:
    """The first candidate is the policy."""
    determinizer, usual = Determinizer(view, rng), candidates[0]
    scores: dict[Choice, list[float]] = {choice: [] for choice in candidates}
    work = deals = 0
    while len(scores) > 1 and work < _WORK and deals < _MOST_DEALS:
        for _ in range(_BATCH):
            world = determinizer.deal()
            for choice, row in scores.items():
                work += _roll_out(rollout := world.copy(), choice)
                row.append(worth(rollout) * (1 if world.fighters[world.actor].hero else -1))
        deals += _BATCH
        if deals > _BATCH:
            leader = max(scores.values(), key=sum)
            scores = {
                choice: row
                for choice, row in scores.items()
                if choice == usual or _lead(leader, row, _MARGIN_TO_DROP) <= 0
            }
    return max(scores, key=lambda choice: _lead(scores[choice], scores[usual], _MARGIN_TO_SWITCH))


def _lead(these: list[float], those: list[float], errors: float) -> float:
    """How far ahead `these` are over the same deals, less that many standard errors."""
    gaps = [one - other for one, other in zip(these, those, strict=True)]
    mean = fmean(gaps)
    return mean - errors * sqrt(sum((gap - mean) ** 2 for gap in gaps)) / len(gaps)


class Determinizer:
    """Sampler of models that the view cannot tell from the real Ordeal."""

    def __init__(self, view: OrdealView, rng: Random) -> None:
        self._view, self._rng, self._model = view, rng, model_of(view)
        seen = Counter(held.card for each in view.characters for held in (*each.pool, *each.prepared))
        self._unseen = []
        for card in _PACK:
            seen[card.held.card] -= 1
            if seen[card.held.card] < 0:
                self._unseen.append(card)
        luck = tuple(rng.choices(self._unseen or _PACK, k=LUCK))
        self._model.luck = luck + luck

    def deal(self) -> Model:
        world, rng = self._model.copy(), self._rng
        world.luck_from = rng.randrange(LUCK)
        hidden = [each for each in world.fighters if each.pool and each.pool[0].held.card == FACE_DOWN]
        cards = rng.sample(self._unseen, sum(len(each.pool) for each in hidden))
        for fighter in hidden:
            fighter.pool = sorted(cards.pop() for _ in fighter.pool)
        world.places = tuple(tuple(map(self._turned_up, place)) for place in world.places)
        catch_up(world, self._view)
        return world

    def _turned_up(self, barrier: Barrier) -> Barrier:
        """A Referee's own difficulties run high, so this takes the higher of two cards."""
        return replace(barrier, pips=min(14, max(self._rng.choices(_PACK, k=2)))) if barrier.guessed else barrier


def _roll_out(model: Model, choice: Choice) -> int:
    """Returns how many turns that took."""
    last_phase = model.phase + (_PHASES_AHEAD_IN_A_RACE if model.terms.allowances else _PHASES_AHEAD)
    me, turns = model.fighters[model.actor], 1
    while True:
        if me.out or play.do(model, me, choice):
            model.action = None
            if not (following := play.next_actor(model, last_phase)):
                return turns
            me, turns = following, turns + 1
        choice = policy(model, me)


def worth(model: Model) -> float:
    """How well things stand for the heroes. A win is worth about 1, and a loss about -1."""
    heroes = [each for each in model.fighters if each.hero]
    value = 0.0 if model.won is None else 0.7 if model.won else -0.7
    if model.fighting:
        ours, theirs = sum(map(_strength, heroes)), sum(_strength(each) for each in model.fighters if not each.hero)
        margin = (ours - theirs) / (ours + theirs or 1)
        value += margin * (1 if model.won is None else 0.3)
    if model.terms.race:
        to_go = [_phases_to_go(model, each) for each in heroes if not each.ally]
        value -= 0.03 * (fmean(to_go) if model.terms.all_must_finish else min(to_go))
    return value - model.phase * (0.03 if model.terms.race and not model.terms.allowances else 0.002)


def _strength(fighter: Fighter) -> float:
    if fighter.out or fighter.doomed:
        return 0.0 if fighter.out else 0.1
    body = 0.25 * fighter.bodies or 1.0
    cards = sum(fighter.pool) + sum(fighter.prepared) / 2
    hurt = sum(min(level, Hurt.FLESH) for level in fighter.wounds)
    return max(0.15, body + 0.012 * cards + 0.1 * fighter.armour + 0.08 * len(fighter.losable) - 0.07 * hurt)


def _phases_to_go(model: Model, hero: Fighter) -> float:
    if model.finished(hero):
        return 0.0
    places = range(len(model.places) - 1 if model.track == "locations" else hero.at, len(model.places))
    in_hand = sum(hero.pool) + 1.5 * sum(hero.prepared) + hero.carry
    return max(0.5, 1.7 * sum(model.barriers_left(hero, place) for place in places) - in_hand / 14)
