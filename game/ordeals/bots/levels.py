"""Bot levels: the sensible bot follows the policy, and the strong one checks it against other likely moves."""

from collections.abc import Iterator, Sequence
from random import Random

from game.core.bots import Advice, Bot
from game.core.messages import Facts
from game.core.moves import Arg, Move
from game.ordeals import formulas, tables
from game.ordeals.bots import search
from game.ordeals.bots.advice import reason, taking_back, why, with_frank_reason
from game.ordeals.bots.heuristics import policy
from game.ordeals.bots.model.sampling import A_FAIR_GUESS, as_move, catch_up, model_of
from game.ordeals.bots.model.state import Choice, Model
from game.ordeals.bots.search import candidates
from game.ordeals.steps import Step
from game.ordeals.tables import Hurt
from game.ordeals.view import CharacterView, OrdealView

Preference = tuple[str, tuple[Arg, ...], Facts]
"""A verb, its details, and the reason."""
_FEW_CARDS = 1
_PHASES_A_BARRIER = 3


def sensible(view: OrdealView, moves: Sequence[Move], rng: Random) -> Advice:
    if advice := _simple_choice(view, moves):
        return advice
    model = _as_it_stands(view)
    if advice := taking_back(view, model):
        return advice
    return with_frank_reason(view, _advice(model, view, moves, policy(model, model.fighters[model.actor])))


def strong(view: OrdealView, moves: Sequence[Move], rng: Random) -> Advice:
    if advice := _simple_choice(view, moves):
        return advice
    model = _as_it_stands(view)
    likely = candidates(model)
    allowed = [choice for choice in likely if as_move(model, view, choice) in moves] or likely[:1]
    return _advice(model, view, moves, search.best(view, allowed, rng) if allowed[1:] else allowed[0])


def _as_it_stands(view: OrdealView) -> Model:
    model = model_of(view)
    catch_up(model, view)
    return model


def _advice(model: Model, view: OrdealView, moves: Sequence[Move], choice: Choice) -> Advice:
    if (move := as_move(model, view, choice)) in moves:
        return Advice(move, why(model, view, choice))
    # A person's half-made draft, or a guess at a face-down card, can leave the policy with nothing that is allowed.
    move = next((each for verb in ("commit", "wait") for each in moves if each.verb == verb), moves[0])
    return Advice(
        move, reason(f"last_resort.{move.verb}" if move.verb in ("commit", "wait", "withdraw") else "last_resort")
    )


def _simple_choice(view: OrdealView, moves: Sequence[Move]) -> Advice | None:
    """One that needs no model: a discard, a parry, Chi, a fork, or the table's own move."""
    for verb, details, because in _preferences(view, moves):
        if (move := Move(moves[0].seat, verb, details)) in moves:
            return Advice(move, because)
    return None


def _preferences(view: OrdealView, moves: Sequence[Move]) -> Iterator[Preference]:
    match view.step:
        case Step.BRIEFING:
            yield "begin", (), reason("begin")
        case Step.TRAY | Step.PANEL:
            yield "done", (), reason("done")
        case Step.SCORE:
            yield "score", (view.average_score,), reason("score", score=view.average_score)
        case Step.WEARY:
            barriers = sum(1 + len(place.obstacles) for place in view.places)
            if view.fight == "none" and view.phases < _PHASES_A_BARRIER * barriers:
                yield "continue", (), reason("continue", barriers=barriers)
            yield "draw", (), reason("draw", phases=view.phases)
            yield "abandon", moves[-1].args, reason("abandon", phases=view.phases)
        case Step.GUARD:
            yield "guard", (), reason("defend")
        case Step.PARRY:
            yield from _parries(view, view.character(str(view.asked)))
        case Step.TURN | Step.COMPOSE:
            who = view.character(str(view.asked))
            if any(move.verb == "way" for move in moves):
                yield _way(view, who)
            if view.purchases:
                yield from _purchases(view, who)
            yield "miss", (), reason("miss", name=who.name)
        case _:
            lowest = view.character(str(view.asked)).pool[0]
            yield "discard", (1,), reason("discard", card=lowest.card)


def _way(view: OrdealView, who: CharacterView) -> Preference:
    first, second = (way.pips for way in view.places[who.at].ways)
    easier = 1 + ((second or A_FAIR_GUESS) < (first or A_FAIR_GUESS))
    known = (first, second)[easier - 1]
    return "way", (easier,), reason("way" if known else "way.blind", way=easier, pips=known)


def _purchases(view: OrdealView, who: CharacterView) -> Iterator[Preference]:
    for what, which, cost, words in view.purchases:
        if what == "grt" and not which:
            key = "chi.grt"
        elif what == "wound" and which >= Hurt.FLESH:
            key = "chi.wound"
        elif what == "rt" and who.annexes[which - 1].rt == 1 and not (who.grt or who.annexes[which - 1].jam):
            key = "chi.rt"
        elif what == "card" and len(who.pool) <= _FEW_CARDS:
            key = "chi.card" if who.pool else "chi.card.none"
        else:
            continue
        yield "chi", (what, which), reason(key, cost=cost, purchase=words)


def _parries(view: OrdealView, who: CharacterView) -> Iterator[Preference]:
    """As the usual standing order would."""
    for number, blow in enumerate(view.incoming, 1):
        slot = formulas.best_parry((held.pips for held in who.pool), blow.pips, view.stakes)
        if slot is not None:
            card, left = who.pool[slot].card, tables.wound(blow.pips - who.pool[slot].pips, view.stakes)
            yield "parry", (slot + 1, number), reason("parry", card=card, wound=blow.hurt.phrase, left=left.phrase)
    yield "take", (), reason("take", held=len(who.pool))


SENSIBLE = Bot(sensible)
STRONG = Bot(strong, slow=True)
