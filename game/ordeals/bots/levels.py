"""The sensible bot follows its habits. The strong one checks them against the other likely moves."""

from collections.abc import Sequence
from random import Random

from game.core.bots import Advice, Bot
from game.core.moves import Move
from game.ordeals.bots import search
from game.ordeals.bots.draft_advice import candid, taking_back
from game.ordeals.bots.heuristics import habit
from game.ordeals.bots.model.sampling import as_move, catch_up, sketched
from game.ordeals.bots.model.state import Deed, Model
from game.ordeals.bots.reasons import why
from game.ordeals.bots.search import candidates
from game.ordeals.bots.simple_choices import chore
from game.ordeals.view import OrdealView


def sensible(view: OrdealView, moves: Sequence[Move], rng: Random) -> Advice:
    if advice := chore(view, moves):
        return advice
    model = _as_it_stands(view)
    if advice := taking_back(view, model):
        return advice
    return candid(view, _advice(model, view, moves, habit(model, model.figures[model.actor])))


def strong(view: OrdealView, moves: Sequence[Move], rng: Random) -> Advice:
    if advice := chore(view, moves):
        return advice
    model = _as_it_stands(view)
    likely = candidates(model)
    allowed = [deed for deed in likely if as_move(model, view, deed) in moves] or likely[:1]
    return _advice(model, view, moves, search.best(view, allowed, rng) if allowed[1:] else allowed[0])


def _as_it_stands(view: OrdealView) -> Model:
    model = sketched(view)
    catch_up(model, view)
    return model


def _advice(model: Model, view: OrdealView, moves: Sequence[Move], deed: Deed) -> Advice:
    if (move := as_move(model, view, deed)) in moves:
        return Advice(move, f"{why(model, view, deed)}.")
    # A person's half-made draft, or a guess at a face-down card, can leave the habit with nothing that is allowed.
    move = next((each for verb in ("commit", "wait") for each in moves if each.verb == verb), moves[0])
    return Advice(move, _LAST_RESORTS.get(move.verb, "Place this card, since an action has to play one."))


_LAST_RESORTS = {
    "commit": "Play the action as it stands.",
    "wait": "Wait and draw a card.",
    "withdraw": "Go back, since no card has a use while five are prepared.",
}

SENSIBLE = Bot(sensible)
STRONG = Bot(strong, slow=True)
