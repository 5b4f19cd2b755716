"""What an author writes in the body of a class: zones, counters, house rules and moves.

Each is typed as what its attribute holds in play, as `dataclasses.field` is.
"""

import inspect
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any, NamedTuple, TypeVar, cast, get_args, overload

from game.authoring.faults import Mistake
from game.authoring.piles import Zone
from game.authoring.state import USUAL_PHASE, CounterPart, Layout, SeenBy, ZonePart
from game.core.house_rules import HouseRule
from game.core.words import listed

T = TypeVar("T", bool, int, float, str)
C = TypeVar("C", bool, int, str)
Method = TypeVar("Method", bound=Callable[..., None])
Options = str | Iterable[int | str] | Callable[[Any, Any], Iterable[Any]]


class Declared(NamedTuple):
    """A zone, a counter or a house rule that has yet to learn its name."""

    part: ZonePart | CounterPart | HouseRule
    line: int
    several: int = 0


class Requirement(NamedTuple):
    test: Callable[..., object]
    refusal: str | Callable[..., str]
    line: int


@dataclass
class MoveMarks:
    """What the decorators of one method have said."""

    line: int
    is_move: bool = False
    details: dict[str, Options] = field(default_factory=dict)
    to: str = ""
    phases: tuple[str, ...] = ()
    label: str = ""
    says: str = ""
    secret: bool = False
    last_resort: bool = False
    requirements: list[Requirement] = field(default_factory=list)


def zone(
    *, seen_by: SeenBy = "everyone", layout: Layout = "row", label: str = "", refill: str = "", middle: bool = False
) -> Zone:
    """A place for cards. When a deal finds it empty, the zone named by `refill` is shuffled into it."""
    seen_by, layout = _one_of("seen_by", seen_by, SeenBy), _one_of("layout", layout, Layout)
    part = ZonePart(name="", label=str(label), seen_by=seen_by, layout=layout, middle=bool(middle), refill=refill)
    return cast(Zone, Declared(part, _line()))


def zones(count: int, *, seen_by: SeenBy = "everyone", layout: Layout = "row", label: str = "") -> tuple[Zone, ...]:
    """Several zones that are alike, such as columns."""
    if type(count) is not int or count < 1:
        raise Mistake(f"zones takes how many there are, such as zones(4), and not {count!r}.")
    one = cast(Declared, zone(seen_by=seen_by, layout=layout, label=label))
    return cast(tuple[Zone, ...], Declared(one.part, _line(), count))


@overload
def counter(start: T, *, seen_by: SeenBy = ..., label: str = ...) -> T: ...
@overload
def counter(start: None, *, seen_by: SeenBy = ..., label: str = ...) -> Any: ...
def counter(start: Any, *, seen_by: SeenBy = "everyone", label: str = "") -> Any:
    """Anything but cards that changes in play: a number, a word, a yes or no, or one player or card."""
    if not isinstance(start, int | float | str | None):
        raise Mistake(f"A counter starts as a number, text, True, False or None, and not a {type(start).__name__}.")
    seen_by = _one_of("seen_by", seen_by, SeenBy)
    return Declared(CounterPart(name="", label=str(label), seen_by=seen_by, start=start), _line())


def house_rule(usual: C, choices: Iterable[C] = (), help: str = "", *, label: str = "") -> C:
    """A switch for the set-up screen and the lab. One that is on or off needs no `choices`."""
    if isinstance(choices, str):
        raise Mistake('The second thing in house_rule is its choices. Write help="..." for its help.')
    values = (False, True) if isinstance(usual, bool) else tuple(choices)
    if not all(isinstance(each, int | str) for each in values):
        raise Mistake("A house rule's choices are whole numbers or words.")
    if usual not in values:
        raise Mistake(f"A house rule's choices must include its usual value, {usual!r}.")
    return cast(C, Declared(HouseRule(str(label), str(help), values, default=usual), _line()))


def move(
    *,
    to: str = "",
    phase: str | tuple[str, ...] = USUAL_PHASE,
    label: str = "",
    says: str = "",
    secret: bool = False,
    last_resort: bool = False,
    **details: Options,
) -> Callable[[Method], Method]:
    """Make a method a move. It takes the player, and then each of the `details`, whose options are given here."""
    line = _line()

    def mark(method: Method) -> Method:
        marks = _marks(method, line)
        marks.is_move, marks.line, marks.details, marks.to = True, line, details, to
        marks.phases = (phase,) if isinstance(phase, str) else tuple(phase)
        marks.label, marks.says, marks.secret, marks.last_resort = label, says, secret, last_resort
        return method

    return mark


def require(test: Callable[..., object], refusal: str | Callable[..., str]) -> Callable[[Method], Method]:
    """Allow a move only if `test` passes. It takes what the move does, and `refusal` may name those in braces."""
    line = _line()

    def mark(method: Method) -> Method:
        _marks(method, line).requirements.insert(0, Requirement(test, refusal, line))
        return method

    return mark


def _marks(method: Callable[..., None], line: int) -> MoveMarks:
    return cast(MoveMarks, vars(method).setdefault("marks", MoveMarks(line)))


def _one_of(name: str, given: Any, literal: Any) -> Any:
    if given not in get_args(literal):
        raise Mistake(f"{name} can be {listed(map(repr, get_args(literal)), 'or')}, and not {given!r}.")
    return given


def _line() -> int:
    """Of the author's call to the function that asks."""
    frame = inspect.currentframe()
    return frame.f_back.f_back.f_lineno if frame and frame.f_back and frame.f_back.f_back else 0
