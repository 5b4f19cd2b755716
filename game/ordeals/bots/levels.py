"""Bot levels: the sensible bot follows the policy, and the strong one checks it against other likely moves."""

from collections.abc import Sequence
from random import Random

from game.core.bots import Advice, Bot
from game.core.moves import Move
from game.ordeals.bots import search
from game.ordeals.bots.draft_advice import taking_back, with_frank_reason
from game.ordeals.bots.heuristics import policy
from game.ordeals.bots.model.sampling import as_move, catch_up, model_of
from game.ordeals.bots.model.state import Choice, Model
from game.ordeals.bots.reasons import reason, why
from game.ordeals.bots.search import candidates
from game.ordeals.bots.simple_choices import simple_choice
from game.ordeals.view import OrdealView


def sensible(view: OrdealView, moves: Sequence[Move], rng: Random) -> Advice:
    if advice := simple_choice(view, moves):
        return advice
    model = _as_it_stands(view)
    if advice := taking_back(view, model):
        return advice
    return with_frank_reason(view, _advice(model, view, moves, policy(model, model.fighters[model.actor])))


def strong(view: OrdealView, moves: Sequence[Move], rng: Random) -> Advice:
    if advice := simple_choice(view, moves):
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


SENSIBLE = Bot(sensible)
STRONG = Bot(strong, slow=True)
