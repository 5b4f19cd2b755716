"""Calling an author's function with just those things that it names."""

import inspect
from collections.abc import Callable, Sequence
from typing import Any

from game.authoring.faults import Mistake
from game.core.words import listed


def taking(function: Callable[..., Any], names: Sequence[str], line: int = 0) -> Callable[..., Any]:
    """The same function, to be given all of `names` in order. The first is the game, which a method calls self."""
    places = {"self": 0} | {name: index for index, name in enumerate(names)}
    signature = inspect.signature(function)
    named = [it for it in signature.parameters.values() if it.kind not in (it.VAR_POSITIONAL, it.VAR_KEYWORD)]
    strangers = [it.name for it in named if it.name not in places and it.default is it.empty]
    in_order = all(places.get(it.name, index) == index for index, it in enumerate(named))
    keeps_a_default = not strangers and any(it.name not in places for it in named[: len(names)])
    if in_order and not keeps_a_default and _accepts(signature, names):
        return function
    if strangers:
        raise Mistake(f"This function can take any of {listed(names)}, by name, but not {listed(strangers)}.", line)
    wanted = {it.name: places[it.name] for it in named if it.name in places}
    if all(it.name in places and it.kind is not it.KEYWORD_ONLY for it in named):
        return _picking(function, [*wanted.values()])
    return lambda *given: function(**{name: given[index] for name, index in wanted.items()})


def _accepts(signature: inspect.Signature, names: Sequence[str]) -> bool:
    try:
        signature.bind(*names)
    except TypeError:
        return False
    return True


def _picking(function: Callable[..., Any], places: list[int]) -> Callable[..., Any]:
    """Bots call these by the million, so the usual sizes build no list."""
    match places:
        case [one]:
            return lambda *given: function(given[one])
        case [one, two]:
            return lambda *given: function(given[one], given[two])
    return lambda *given: function(*[given[index] for index in places])
