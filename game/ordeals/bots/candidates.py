"""The few moves that are worth a search, out of the dozens that are allowed."""

from collections.abc import Iterator

from game.ordeals import tables
from game.ordeals.bots import crossing, fighting, habits
from game.ordeals.bots.deeds import ACT, COMMIT, WAIT
from game.ordeals.bots.pieces import Action, Deed, Figure
from game.ordeals.bots.sketch import Sketch
from game.ordeals.steps import GRT_COST, MOST_PREPARED

_MOST_TARGETS = 3


def candidates(sketch: Sketch) -> list[Deed]:
    """The habit comes first."""
    me = sketch.figures[sketch.actor]
    others = _plays(sketch, me, sketch.action) if sketch.action else _actions(sketch, me)
    return list(dict.fromkeys([habits.habit(sketch, me), *others]))


def _actions(sketch: Sketch, me: Figure) -> Iterator[Deed]:
    yield from (("use", index, 0) for index in habits.ready_tools(sketch, me))
    yield WAIT
    if me.pool and len(me.prepared) < MOST_PREPARED:
        yield ACT


def _plays(sketch: Sketch, me: Figure, action: Action) -> Iterator[Deed]:
    if action.short and me.prepared:
        yield "join attempt", me.prepared.index(max(me.prepared)), 0
    if action.blows:
        yield from (("join attack", index, 0) for index in range(len(me.prepared)))
        others = [each for each in fighting.in_reach(sketch, me, action.tool) if each.index not in action.targets]
        yield from (("target", 0, each.index) for each in others[:_MOST_TARGETS])
    if action.begun:
        yield COMMIT
    if action.room and me.pool:
        yield from _attempts(sketch, me, action)
        yield from _attacks(sketch, me, action)
        yield from _upkeep(sketch, me, action)


def _attempts(sketch: Sketch, me: Figure, action: Action) -> Iterator[Deed]:
    if action.passed:
        return
    if sketch.track == "locations":
        held = {each.at for each in sketch.enemies(me)} if sketch.fighting else {len(sketch.places) - 1}
        places = sorted(held - {me.at}) if me.hero else []
    else:
        places = [me.at] * sketch.may_advance(me)
    for place in places:
        if (card := crossing.crossing_card(sketch, me, place)) is not None:
            yield "attempt", card, place
            if sketch.terms.race:
                yield "attempt", len(me.pool) - 1, place
            needed = sketch.hurdle(me, place).pips - sum(me.prepared)
            yield "attempt", next(at for at, each in enumerate(me.pool) if each > needed or at == card), place


def _attacks(sketch: Sketch, me: Figure, action: Action) -> Iterator[Deed]:
    """The lowest card for each wound that it could threaten, or with a crowd to choose from, the highest."""
    near = [sketch.figures[action.targets[0]]] if action.targets else fighting.in_reach(sketch, me, action.tool)
    for target in near[:_MOST_TARGETS]:
        lowest = {fighting.threat(sketch, me, card, target): at for at, card in reversed(list(enumerate(me.pool)))}
        harmful = [at for hurt, at in lowest.items() if hurt]
        yield from (("attack", at, target.index) for at in harmful[: 3 if len(near) == 1 else 1])
    if action.blows:
        suit = action.blows[0].held.card.suit
        flush = [at for at, card in enumerate(me.pool) if card.held.card.suit == suit]
        yield from (("attack", at, action.targets[0]) for at in flush[:1])


def _upkeep(sketch: Sketch, me: Figure, action: Action) -> Iterator[Deed]:
    if tool := action.tool:
        for price in (1, tool.rt - action.paid, tool.rt + GRT_COST * (tool.cards - 1) - action.paid):
            yield from [("pay", at, 0) for at, card in enumerate(me.pool) if card >= price > 0][:1]
    if len(me.prepared) + len(action.preparing) < MOST_PREPARED:
        yield "prepare", 0, 0
    hearts = [at for at, card in enumerate(me.pool) if card.held.heals]
    for friend in sketch.figures:
        if friend.hero == me.hero and friend.at == me.at and friend.wounds and not friend.out:
            worst = max(friend.wounds)
            yield from [("heal", at, friend.index) for at in hearts if tables.level(me.pool[at]) > worst][:1]
