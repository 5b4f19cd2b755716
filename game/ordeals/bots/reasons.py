"""Reasons for a bot's choice, said to the seat's owner. Every number in one is a number that they can see."""

from game.core.words import counted
from game.ordeals import formulas
from game.ordeals.bots import heuristics
from game.ordeals.bots.model.sampling import cast_of
from game.ordeals.bots.model.state import Action, Choice, Fighter, Model, Pips, Tool
from game.ordeals.steps import EXTRA_TARGET_COST
from game.ordeals.view import OrdealView


def why(model: Model, view: OrdealView, choice: Choice) -> str:
    """One sentence, without its full stop."""
    (verb, index, where), me, action = choice, model.fighters[model.actor], model.action
    names = [each.name for each in cast_of(view)]
    if action is None:
        if verb == "use":
            return _use(view, me.tools[index])
        return _wait(model, me) if verb == "wait" else _act(model, me, names)
    if verb == "commit":
        kept = len(me.pool)
        keeping = f", and keep {counted(min(kept, me.limit), 'card')} for later" * bool(kept)
        return f"Play the action as it stands{keeping}"
    if verb == "target":
        return f"Name {names[where]} too: for {EXTRA_TARGET_COST} pips more, the same cards strike one more opponent"
    card = (me.prepared if verb.startswith("join") else me.pool)[index]
    name = card.held.card.name
    match verb:
        case "attempt":
            return f"Attempt with {name}: {_chances(model, me, card, where)}"
        case "join attempt":
            return f"Add {name} from the prepared cards, to give the attempt {counted(card, 'more pip')}"
        case "attack" if not action.blows:
            return f"Attack {names[where]} with {name}: {_threat(model, view, action, card, where)}"
        case "attack" | "join attack":
            return f"Add {name} to the attack, since each card has to be defended separately"
        case "pay" if action.tool:
            return f"Pay with {name}, so that {_chips(action.tool, action.paid + card)}"
        case "heal":
            return f"Heal {names[where]} with {name}, which lowers each fresh wound below its level"
        case "snare":
            return f"Lay {name} as a Snare at {view.places[where].name}, for your opponents to beat"
    return f"Prepare {name}, so that it can join a later {'attempt' if model.terms.race else 'action'} for free"


def _use(view: OrdealView, tool: Tool) -> str:
    draws = "about " * view.house.rolled_scores + counted(tool.draws, "card")
    plays = "one" if tool.cards == 1 else f"up to {tool.cards}"
    cost = ", which is worth the risk of a missed turn" * bool(tool.stuns)
    return f"Use {tool.annex.name}: it draws {draws} and plays {plays}{cost}"


def _wait(model: Model, me: Fighter) -> str:
    ready = [me.tools[index] for index in heuristics.ready_tools(model, me)]
    if heuristics.has_a_turn_to_spare(model, me):
        return "Wait and draw a card, since this Stage leaves you a turn to spare"
    if not ready:
        return "Wait and draw a card, since no Annex is ready"
    if ready[0].stuns:
        return f"Wait and draw a card, since {ready[0].annex.name} could cost you your next turn"
    return f"Wait and draw a card, which keeps {ready[0].annex.name} ready for later"


def _act(model: Model, me: Fighter, names: list[str]) -> str:
    acting = model.copy()
    acting.action = Action(None, 1, me.at)
    verb, index, where = heuristics.policy(acting, me)
    name = me.pool[index].held.card.name
    if verb == "attempt":
        return f"Act, so that you can try the next barrier with {name} and take no chips"
    whom = f" {names[where]} with" if verb in ("attack", "heal") else ""
    return f"Act, so that you can {verb}{whom} {name} and take no chips"


def _chances(model: Model, me: Fighter, card: Pips, place: int) -> str:
    barrier, pips = model.barrier(me, place), model.with_carry(me, card)
    worth = f"with your carry it makes {pips}, which" if me.carry else f"its {pips}"
    if barrier.guessed:
        return "the next barrier is face down, and this has a fair chance"
    if pips > barrier.pips:
        return f"{worth} beats the {barrier.pips} in your way"
    return f"{worth} can beat the {barrier.pips} once you add what you have prepared"


def _threat(model: Model, view: OrdealView, action: Action, card: Pips, whom: int) -> str:
    me, target = model.fighters[model.actor], model.fighters[whom]
    hurt = heuristics.threat(model, me, card, target)
    copies = formulas.copies(hurt, action.tool.annex.attack if action.tool else "plain", view.multiplier)
    if target.grt:
        guard = "a white chip stops them parrying"
    else:
        guard = f"they hold {counted(len(target.pool), 'card') if target.pool else 'no card'} to parry with"
    return f"it threatens {hurt.phrase}{f' {copies} times over' * (copies > 1)}, and {guard}"


def _chips(tool: Tool, paid: int) -> str:
    rt, grt = tool.annex.chips(paid)
    if tool.stuns and not grt:
        return f"{tool.annex.name} takes no chips and you miss no turn"
    return f"{tool.annex.name} takes {counted(rt, 'red chip') if rt else 'no red chips'} instead of {tool.rt}"
