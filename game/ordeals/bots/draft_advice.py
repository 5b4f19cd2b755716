"""Advice for a turn that has gone wrong. A person can be in a draft that the policy would never have begun."""

from game.core.bots import Advice
from game.core.cards import JOKER, Card
from game.core.messages import Facts
from game.core.moves import Move
from game.ordeals.bots import heuristics
from game.ordeals.bots.heuristics import policy, ready_tools
from game.ordeals.bots.model import play
from game.ordeals.bots.model.sampling import model_of
from game.ordeals.bots.model.state import LUCK, Choice, Fighter, Model, Pips, Tool
from game.ordeals.bots.reasons import reason
from game.ordeals.steps import Use
from game.ordeals.tables import Held
from game.ordeals.view import ActionView, OrdealView

Plan = list[tuple[Choice, int]]
"""Each choice of a turn, with the slot of its card, or 0."""

_WORST, _BEST = Pips.of(Held(Card(2, "clubs"))), Pips.of(Held(Card(JOKER, "red")))


def taking_back(view: OrdealView, drafted: Model) -> Advice | None:
    """Only for a draft that has left the policy, so a bot never takes back its own."""
    action = view.action
    if action is None or not (action.draft.annex is None or action.draft.plays):
        return None
    afresh = _afresh(view)
    with_luck, plan = _finished(afresh, _BEST)
    if _follows(action, plan):
        return None
    who, (as_drafted, rest) = view.character(str(view.asked)), _finished(drafted, _WORST)
    verb, index, _ = plan[0][0]
    instead = reason("instead.use", annex=_me(afresh).tools[index].annex.name) if verb == "use" else reason("instead")
    if _late(as_drafted) and not _late(with_luck):
        why = reason("back.late", name=who.name, instead=instead)
    elif _late(as_drafted):
        return None
    elif wasted := _wasted(action, rest[0][0]):
        why = reason("back.wasted", wasted=wasted, instead=reason("instead.wait") if verb == "wait" else instead)
    elif _in_a_hurry(afresh) and _ground(as_drafted) < _ground(_finished(afresh, _WORST)[0]):
        why = reason("back.slow", name=who.name, instead=instead)
    else:
        return None
    return Advice(Move(who.seat, "withdraw"), reason("back.cards" if action.draft.plays else "back", why=why))


def with_frank_reason(view: OrdealView, advice: Advice) -> Advice:
    """The same move, with a reason that owns up if no play and no draw could beat the deadline."""
    who = view.character(str(view.asked))
    if view.track != "high" or (view.house.chi and who.chi):
        return advice
    me = _me(model := _afresh(view))
    if not _due(model) or heuristics.turns_left(model) > 1:
        return advice
    if model.action:
        ways = [(model.action.tool, 0)]
    else:
        ways = [(None, 0), *((me.tools[index], me.tools[index].draws) for index in ready_tools(model, me))]
    if any(_might_cross(model, tool, draws) for tool, draws in ways):
        return advice
    move = advice.move
    return Advice(
        move, reason(f"hopeless.{move.verb}" if move.verb in ("commit", "wait") else "hopeless", name=who.name)
    )


def _me(model: Model) -> Fighter:
    return model.fighters[model.actor]


def _afresh(view: OrdealView) -> Model:
    """As far back as the turn can be taken: an Annex that has drawn its cards stays in use."""
    model = model_of(view)
    if model.action and not model.action.tool:
        model.action = None
    return model


def _finished(model: Model, drawing: Pips) -> tuple[Model, Plan]:
    """The rest of the turn by policy, if every card drawn were this one."""
    model, plan = model.copy(), Plan()
    me, model.luck = _me(model), (drawing,) * 2 * LUCK
    while True:
        verb, index, _ = choice = policy(model, me)
        cards = me.prepared if verb in play.JOININGS else me.pool
        plan.append((choice, cards[index].slot if model.action and choice != play.COMMIT else 0))
        if play.do(model, me, choice):
            return model, plan


def _follows(action: ActionView, plan: Plan) -> bool:
    made = {("join " * play.prepared + play.use, play.slot) for play in action.draft.plays}
    if action.draft.annex is None:
        made.add(("act", 0))
    return made <= {(verb, slot) for (verb, _, _), slot in plan}


def _wasted(action: ActionView, following: Choice) -> Facts | None:
    """A card that does nothing, unless the next one is to help it."""
    for result in action.results:
        if result.good is False and following[0] != f"join {result.use}":
            if result.use == Use.ATTEMPT:
                return reason("wasted.attempt", line=result.line)
            if following[0] != "attack":
                return reason("wasted.attack")
    return None


def _due(model: Model) -> bool:
    """Whether the actor has yet to pass the Stage whose time is running."""
    return model.track == "high" and _me(model).at <= model.clock_stage < len(model.places)


def _late(after_turn: Model) -> bool:
    return after_turn.won is None and _due(after_turn) and heuristics.turns_left(after_turn) <= 1 + _me(after_turn).grt


def _in_a_hurry(model: Model) -> bool:
    return not (model.fighting or model.track == "locations" or heuristics.has_a_turn_to_spare(model, _me(model)))


def _ground(model: Model) -> tuple[int, int]:
    return _me(model).at, len(_me(model).beaten)


def _might_cross(model: Model, tool: Tool | None, draws: int) -> bool:
    """It errs towards hope: every draw is a Joker, a face-down card is nothing, and prepared pips split at will."""
    me = _me(model)
    ahead = [each for each in model.places[me.at] if each.key not in me.beaten and each.spares != me.hero]
    barriers = sorted((0 if each.guessed else each.pips for each in ahead), reverse=True)
    cards = sorted([*me.pool, *[_BEST] * draws], reverse=True)[: tool.cards if tool else 1]
    short = sum(max(0, barrier + 1 - card) for barrier, card in zip(barriers, cards, strict=False))
    return len(cards) >= len(barriers) and short <= sum(me.prepared)
