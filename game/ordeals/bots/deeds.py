"""Making a move in a sketch."""

from game.ordeals import tables
from game.ordeals.bots import blows
from game.ordeals.bots.pieces import Action, Deed, Figure, Hurdle, Pips, Tool
from game.ordeals.bots.sketch import Sketch
from game.ordeals.tables import Hurt

WAIT: Deed = ("wait", 0, 0)
ACT: Deed = ("act", 0, 0)
COMMIT: Deed = ("commit", 0, 0)
JOININGS = ("join attempt", "join attack", "join aim")


def do(sketch: Sketch, me: Figure, deed: Deed) -> bool:
    """Returns whether the turn is over."""
    verb, index, where = deed
    action = sketch.action
    if action is None:
        if verb == "wait":
            draw(sketch, me, 1)
            del me.pool[: -me.limit]
            return True
        tool = _use(sketch, me, me.tools[index]) if verb == "use" else None
        sketch.action = Action(tool, tool.cards if tool else 1, me.at)
        return False
    if action.short and verb not in JOININGS:
        _fail(sketch, me, action, action.short[0])
    if verb == "commit" or me.out:
        _commit(sketch, me, action)
        return True
    if verb == "target":
        action.targets += (where,)
    elif verb in JOININGS:
        _join(sketch, me, action, verb, me.prepared.pop(index))
    else:
        action.room, action.begun = action.room - 1, True
        _play(sketch, me, action, verb, me.pool.pop(index), where)
    return False


def draw(sketch: Sketch, me: Figure, count: int, purpose: int = 0) -> None:
    me.pool += sketch.cards_for(me, count, purpose)
    me.pool.sort()


def _use(sketch: Sketch, me: Figure, tool: Tool) -> Tool:
    if tool.annex.umbral == "card":
        del me.pool[0]
    elif tool.annex.umbral == "distract":
        me.wounds.append(Hurt.DISTRACT)
    draw(sketch, me, tool.draws)
    return tool


def _play(sketch: Sketch, me: Figure, action: Action, verb: str, card: Pips, where: int) -> None:
    if verb == "attack":
        if not action.blows:
            action.origin = me.at
        action.blows += (card,)
        action.targets += (where,) * (where not in action.targets)
    elif verb == "attempt":
        _attempt(sketch, me, action, where, card)
    elif verb == "pay":
        action.paid += card
    elif verb == "prepare":
        action.preparing += (card,)
    elif verb == "aim":
        action.aimed += card
    elif verb == "heal":
        blows.heal(sketch.figures[where], card)
    else:
        *obstacles, stage = sketch.places[where]
        snare = Hurdle(-1 - sketch.phase * len(sketch.figures) - me.index, card, trap=True, spares=me.hero)
        _relay(sketch, where, (*obstacles, snare, stage))


def _join(sketch: Sketch, me: Figure, action: Action, verb: str, card: Pips) -> None:
    if verb == "join attack":
        action.blows += (card,)
    elif verb == "join aim":
        action.aimed += card
    elif action.short:
        _attempt(sketch, me, action, action.short[0], action.short[1] + card)


def _attempt(sketch: Sketch, me: Figure, action: Action, place: int, played: int) -> None:
    hurdle, pips = sketch.hurdle(me, place), sketch.with_carry(me, played)
    if pips <= hurdle.pips:
        action.short = (place, played)
        return
    action.short, me.carry = None, 0
    if not hurdle.stage:
        me.beaten += (hurdle.key,)
        if pips >= 2 * hurdle.pips:
            _relay(sketch, place, tuple(each for each in sketch.places[place] if each is not hurdle))
        return
    if sketch.track != "high":
        me.carry = tables.level(pips) - tables.level(hurdle.pips) if sketch.track == "medium" else pips - hurdle.pips
    me.at, me.beaten = place + (sketch.track != "locations"), ()
    action.passed = sketch.somebody_passed = True
    if sketch.terms.race and sketch.finished(me):
        sketch.judge()


def _relay(sketch: Sketch, place: int, hurdles: tuple[Hurdle, ...]) -> None:
    sketch.places = (*sketch.places[:place], hurdles, *sketch.places[place + 1 :])


def _fail(sketch: Sketch, me: Figure, action: Action, place: int) -> None:
    action.short, me.carry = None, 0
    if (hurdle := sketch.hurdle(me, place)).trap:
        blows.land(sketch, me, [hurdle.pips])


def _commit(sketch: Sketch, me: Figure, action: Action) -> None:
    sketch.action = None
    me.prepared += action.preparing
    if action.blows:
        blows.attack(sketch, me, action)
    del me.pool[: -me.limit]
    if tool := action.tool:
        rt, grt = tool.annex.chips(action.paid) if action.paid else (tool.rt, tool.cards - 1)
        me.ready_at[tool.index] = sketch.phase + 1 + rt
        if tool.stuns:
            me.grt = grt
        elif grt:
            for other in me.tools:
                if other.annex.descendant == tool.annex.descendant:
                    me.ready_at[other.index] = max(me.ready_at[other.index], sketch.phase + 1 + grt)
