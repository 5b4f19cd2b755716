"""How a game declares its verbs. Listing moves and refusing them ask the same rules."""

import inspect
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from game.core.errors import Refused, refusal
from game.core.moves import Arg, Move
from game.core.state import State

S = TypeVar("S", bound=State)
Effect = TypeVar("Effect", bound=Callable[..., None])
Options = Callable[[S, str], Iterable[tuple[Arg, ...]]]
Menu = Callable[[S, str], list[Move]]


def no_details(state: State, seat: str) -> Iterable[tuple[Arg, ...]]:
    return ((),)


def unlisted(state: State, seat: str) -> Iterable[tuple[Arg, ...]]:
    """For a move that is checked and recorded, but not offered by its verb: typed text, say, or one of a menu."""
    return []


@dataclass(frozen=True, slots=True)
class Action(Generic[S]):
    """`effect` and `check` both take the state, the seat, and then the move's details."""

    verb: str
    steps: tuple[str, ...]
    effect: Callable[..., None]
    check: Callable[..., object] | None
    options: Options[S]
    sift: Callable[..., object] | None
    """The check, if the options must be put to it before they are listed."""
    out_of_turn: bool
    interrupts: bool
    typed: bool
    after_the_end: bool
    in_the_open: bool
    when: Refused | None
    label: str
    details: tuple[inspect.Parameter, ...]
    kinds: list[type]
    """The type of each detail."""

    def check_form(self, move: Move) -> None:
        given, kinds = [*map(type, move.args)], self.kinds
        if given == kinds:
            return
        if self.details and self.details[-1].kind is inspect.Parameter.VAR_POSITIONAL:
            kinds = kinds[:-1] + kinds[-1:] * (len(given) - len(kinds) + 1)
        fits = [(kind == Arg and each in (int, str)) or each is kind for each, kind in zip(given, kinds, strict=False)]
        if len(given) != len(kinds) or not all(fits):
            raise refusal("move.form", form=[move.seat, self.verb, *(detail.name.upper() for detail in self.details)])


class Repertoire(Generic[S]):
    """The verbs of one step, and those of them that are offered to the seat to act and to the others."""

    def __init__(self, actions: Iterable[Action[S]], menu: Menu[S] | None) -> None:
        self.menu = menu
        self.verbs = {action.verb: action for action in actions}
        self.in_turn = [action for action in self.verbs.values() if action.options is not unlisted]
        self.out_of_turn = [action for action in self.in_turn if action.out_of_turn]


class _ByStep(dict[str, Repertoire[S]]):
    """Gathers each step's repertoire when it is first asked for."""

    def __init__(self, actions: list[Action[S]], menus: dict[str, Menu[S]]) -> None:
        self._actions, self._menus = actions, menus

    def __missing__(self, step: str) -> Repertoire[S]:
        actions = [action for action in self._actions if step in action.steps or not action.steps]
        return self.setdefault(step, Repertoire(actions, self._menus.get(step)))


class Actions(Generic[S]):
    """The verbs of one part of a rulebook."""

    def __init__(self, *parts: "Actions[Any]") -> None:
        self.all: list[Action[S]] = [action for part in parts for action in part.all]
        self._menus: dict[str, Menu[S]] = {step: menu for part in parts for step, menu in part._menus.items()}
        self.in_step = _ByStep(self.all, self._menus)

    def add(
        self,
        verb: str,
        *steps: str,
        check: Callable[..., object] | None = None,
        options: Options[S] = no_details,
        sifted: bool = False,
        out_of_turn: bool = False,
        interrupts: bool = False,
        typed: bool = False,
        after_the_end: bool = False,
        in_the_open: bool = False,
        when: Refused | None = None,
        label: str = "",
    ) -> Callable[[Effect], Effect]:
        """Declare what `verb` does in `steps`, or in every step if none is named.

        `check` raises Refused and changes nothing; the effect never refuses. `options` gives the details worth
        listing, which `check` then sifts, unless they come `sifted` by the very rule that it asks.
        `when` is the refusal for trying the verb in another step.
        `label` words its offers, in a game that leaves them to `plain_offer`: "Give {slot} to {player}".
        A verb that `interrupts` may be played even while somebody else's sitting is due.
        A `typed` verb ends in somebody's own words, which no rewind may lose. Nor does it lose a last `*name`.
        One that only words the story may still be played `after_the_end`.
        One made `in_the_open` is no part of a sitting that waits, so only what it shows can stop its undo.
        """

        def declare(effect: Effect) -> Effect:
            details = tuple(inspect.signature(effect, eval_str=True).parameters.values())[2:]
            kinds = [detail.annotation for detail in details]
            sift, flags = None if sifted else check, (out_of_turn, interrupts, typed, after_the_end, in_the_open)
            self.all.append(Action(verb, steps, effect, check, options, sift, *flags, when, label, details, kinds))
            self.in_step.clear()
            return effect

        return declare

    def menu(self, step: str) -> Callable[[Menu[S]], Menu[S]]:
        """Declare all that the seat to act is offered in `step`, if its verbs' options would repeat one working."""

        def declare(menu: Menu[S]) -> Menu[S]:
            self._menus[step] = menu
            self.in_step.clear()
            return menu

        return declare
