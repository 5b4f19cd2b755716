"""Advice to a seat's owner, in numbers that they can see: why a bot chose, and the way out of a draft gone wrong."""

from game.core.bots import Advice
from game.core.cards import JOKER, Card
from game.core.errors import Messages
from game.core.messages import Facts
from game.core.moves import Move
from game.ordeals import formulas
from game.ordeals.bots import heuristics
from game.ordeals.bots.heuristics import policy, ready_tools
from game.ordeals.bots.model import play
from game.ordeals.bots.model.sampling import cast_of, model_of
from game.ordeals.bots.model.state import LUCK, Action, Choice, Fighter, Model, Pips, Tool
from game.ordeals.steps import EXTRA_TARGET_COST, Use
from game.ordeals.tables import Held
from game.ordeals.view import ActionView, OrdealView

_TABLE = Messages("ordeals-table")
Plan = list[tuple[Choice, int]]
"""Each choice of a turn, with the slot of its card, or 0."""
_WORST, _BEST = Pips.of(Held(Card(2, "clubs"))), Pips.of(Held(Card(JOKER, "red")))


def reason(key: str, /, **facts: object) -> Facts:
    return _TABLE.phrase(f"advice.{key}", **facts)


def why(model: Model, view: OrdealView, choice: Choice) -> Facts:
    (verb, index, where), me, action = choice, model.fighters[model.actor], model.action
    if action is None:
        if verb == "use":
            return _use(view, me.tools[index])
        return _wait(model, me) if verb == "wait" else _act(model, view, me)
    if verb == "commit":
        return reason("commit.keep" if me.pool else "commit", kept=min(len(me.pool), me.limit))
    if verb == "target":
        return reason("target", name=cast_of(view)[where].name, cost=EXTRA_TARGET_COST)
    pips = (me.prepared if verb.startswith("join") else me.pool)[index]
    card = pips.held.card
    match verb:
        case "attempt":
            return _attempt(model, me, pips, where)
        case "join attempt":
            return reason("attempt.join", card=card, pips=int(pips))
        case "attack" if not action.blows:
            return _attack(model, view, action, pips, where)
        case "attack" | "join attack":
            return reason("attack.join", card=card)
        case "pay" if action.tool:
            return _pay(action.tool, pips, action.paid)
        case "heal":
            return reason("heal", name=cast_of(view)[where].name, card=card)
        case "snare":
            return reason("snare", card=card, where=view.places[where].name)
    return reason("prepare.race" if model.terms.race else "prepare", card=card)


def _use(view: OrdealView, tool: Tool) -> Facts:
    key = "use.risky" if tool.stuns else "use"
    return reason(key, annex=tool.annex.name, rolled=view.house.rolled_scores, draws=tool.draws, plays=tool.cards)


def _wait(model: Model, me: Fighter) -> Facts:
    if heuristics.has_a_turn_to_spare(model, me):
        return reason("wait.spare")
    if ready := [me.tools[index] for index in heuristics.ready_tools(model, me)]:
        return reason("wait.risky" if ready[0].stuns else "wait.ready", annex=ready[0].annex.name)
    return reason("wait.unready")


def _act(model: Model, view: OrdealView, me: Fighter) -> Facts:
    acting = model.copy()
    acting.action = Action(None, 1, me.at)
    verb, index, where = heuristics.policy(acting, me)
    name = cast_of(view)[where].name if verb in ("attack", "heal") else None
    return reason(f"act.{verb}", name=name, card=me.pool[index].held.card)


def _attempt(model: Model, me: Fighter, card: Pips, place: int) -> Facts:
    barrier, pips = model.barrier(me, place), model.with_carry(me, card)
    if barrier.guessed:
        return reason("attempt.blind", card=card.held.card)
    key = ("attempt" if pips > barrier.pips else "attempt.short") + ".carry" * bool(me.carry)
    return reason(key, card=card.held.card, pips=pips, bar=int(barrier.pips))


def _attack(model: Model, view: OrdealView, action: Action, card: Pips, whom: int) -> Facts:
    target = model.fighters[whom]
    hurt = heuristics.threat(model, model.fighters[model.actor], card, target)
    copies = formulas.copies(hurt, action.tool.annex.attack if action.tool else "plain", view.multiplier)
    guard = reason("guard.stunned" if target.grt else "guard" if target.pool else "guard.none", held=len(target.pool))
    key = "attack.copies" if copies > 1 else "attack"
    return reason(
        key, name=cast_of(view)[whom].name, card=card.held.card, wound=hurt.phrase, copies=copies, guard=guard
    )


def _pay(tool: Tool, card: Pips, paid: int) -> Facts:
    rt, grt = tool.annex.chips(paid + card)
    key = "pay.no_stun" if tool.stuns and not grt else "pay" if rt else "pay.all"
    return reason(key, card=card.held.card, annex=tool.annex.name, rt=rt, usual=tool.rt)


def taking_back(view: OrdealView, drafted: Model) -> Advice | None:
    """Only for a draft that has left the policy, as a person's can. A bot never takes back its own."""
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
