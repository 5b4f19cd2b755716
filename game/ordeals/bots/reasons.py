"""Reasons for a bot's choice, said to the seat's owner. Every number in one is a number that they can see."""

from game.core.errors import Messages
from game.core.messages import Facts
from game.ordeals import formulas
from game.ordeals.bots import heuristics
from game.ordeals.bots.model.sampling import cast_of
from game.ordeals.bots.model.state import Action, Choice, Fighter, Model, Pips, Tool
from game.ordeals.steps import EXTRA_TARGET_COST
from game.ordeals.view import OrdealView

_TABLE = Messages("ordeals-table")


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
