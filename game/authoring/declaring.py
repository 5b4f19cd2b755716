"""What an author writes in the body of a class: zones, counters, house rules and moves.

Each is typed as what its attribute holds in play, as `dataclasses.field` is.
"""

import inspect
import math
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import islice
from types import FrameType
from typing import Any, NamedTuple, TypeVar, cast, get_args, overload

from msgspec import structs

from game.authoring.faults import Mistake
from game.authoring.piles import Zone
from game.authoring.state import USUAL_PHASE, CounterPart, Layout, SeenBy, ZonePart
from game.core.house_rules import HouseRule
from game.core.words import listed

T = TypeVar("T", bool, int, float, str)
C = TypeVar("C", bool, int, str)
Method = TypeVar("Method", bound=Callable[..., None])
_MOST_CHOICES = 1000
_SETTINGS = ("to", "phase", "label", "says", "secret", "last_resort", "only")
_ZONE_SETTINGS = ("seen_by", "layout", "label", "refill", "middle")


@dataclass(frozen=True)
class Several:
    zone: str
    counts: tuple[int, ...]


Options = str | Several | Iterable[int | str] | Callable[..., Iterable[Any]]


class Declared(NamedTuple):
    """A zone, a counter or a house rule that has yet to learn its name."""

    part: ZonePart | CounterPart | HouseRule
    line: int
    several: int = 0
    counters: tuple[CounterPart, ...] = ()
    """Those that belong to a zone."""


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
    only: Callable[[Any], object] | None = None
    requirements: list[Requirement] = field(default_factory=list)


def zone(
    *,
    seen_by: SeenBy = "everyone",
    layout: Layout = "row",
    label: str = "",
    refill: str = "",
    middle: bool = False,
    **counters: Any,
) -> Zone:
    """A place for cards. When a deal finds it empty, the zone named by `refill` is shuffled into it."""
    seen_by, layout = _one_of("seen_by", seen_by, SeenBy), _one_of("layout", layout, Layout)
    refill = _named(refill)
    part = ZonePart(name="", label=str(label), seen_by=seen_by, layout=layout, middle=bool(middle), refill=refill)
    own = tuple(_counter_of_zone(name, given) for name, given in counters.items())
    return cast(Zone, Declared(part, _line(), counters=own))


def zones(count: int, **settings: Any) -> tuple[Zone, ...]:
    """Several zones that are alike, such as columns. It takes all that `zone` does."""
    if type(count) is not int or count < 1:
        raise Mistake(f"zones takes how many there are, such as zones(4), and not {count!r}.")
    return cast(tuple[Zone, ...], cast(Declared, zone(**settings))._replace(several=count))


def several(zone: str, count: int | Iterable[int]) -> Several:
    """A move's detail: so many different cards of a zone, as a list. `count` is a number, or a range of them."""
    counts = [*islice(count, _MOST_CHOICES)] if isinstance(count, Iterable) else [count]
    if not (isinstance(zone := _named(zone), str) and counts and all(type(it) is int and it >= 0 for it in counts)):
        raise Mistake('several takes a zone and how many: several("hand", 3), or several("hand", range(1, 4))')
    return Several(zone, tuple(sorted({*counts})))


@overload
def counter(start: T, *, seen_by: SeenBy = ..., label: str = ...) -> T: ...
@overload
def counter(start: None, *, seen_by: SeenBy = ..., label: str = ...) -> Any: ...
def counter(start: Any = 0, *, seen_by: SeenBy = "everyone", label: str = "") -> Any:
    """Anything but cards that changes in play: a number, a word, a yes or no, or one player or card."""
    if not isinstance(start, int | float | str | None):
        cause = f"A counter starts as a number, text, True, False or None, and not a {type(start).__name__}."
        raise Mistake(
            f"{cause} Keep cards in a zone. For a number on each of several zones, write: zones(3, wounds=counter(0))"
        )
    if isinstance(start, float) and not math.isfinite(start):
        raise Mistake("A save cannot hold an endless number. Start this counter at None, or at a large number.")
    seen_by = _one_of("seen_by", seen_by, SeenBy)
    return Declared(CounterPart(name="", label=str(label), seen_by=seen_by, start=start), _line())


def house_rule(usual: C, choices: Iterable[C] = (), help: str = "", *, label: str = "") -> C:
    """A switch for the set-up screen and the lab. One that is on or off needs no `choices`."""
    if isinstance(choices, str):
        raise Mistake('The second thing in house_rule is its choices. Write help="..." for its help.')
    values = (False, True) if isinstance(usual, bool) else tuple(islice(choices, _MOST_CHOICES + 1))
    if not 0 < len(values) <= _MOST_CHOICES:
        raise Mistake(f"Give a house rule its choices, up to {_MOST_CHOICES:,} of them: house_rule(5, range(3, 8))")
    if not all(isinstance(each, int | str) for each in values):
        raise Mistake("A house rule's choices are whole numbers or words.")
    if usual not in values:
        raise Mistake(f"A house rule's choices must include its usual value, {usual!r}.")
    return cast(C, Declared(HouseRule(str(label), str(help), values, default=usual), _line()))


def move(
    *bare: Any,
    to: str = "",
    phase: str | tuple[str, ...] = USUAL_PHASE,
    label: str = "",
    says: str = "",
    secret: bool = False,
    last_resort: bool = False,
    only: Callable[[Any], object] | None = None,
    **details: Options,
) -> Callable[[Method], Method]:
    """Make a method a move. It takes the player, and then each of the `details`, whose options are given here."""
    line, to = _line(), _named(to)
    details = {name: _named(options) for name, options in details.items()}
    if bare and not inspect.isfunction(bare[0]):
        raise Mistake('Name each thing that @move is given: @move(card="hand", to="pile")')
    if not all(isinstance(each, str) for each in (to, label, says)):
        raise Mistake('to, label and says are each text, in quotes: to="pile", says="{player} passes."')
    if not (only is None or callable(only)):
        raise Mistake('only is a function of one card: only=lambda card: card.type == "Spell"')

    def mark(method: Method) -> Method:
        marks = _marks(method, line)
        if marks.is_move:
            raise Mistake('A method takes one @move. For several phases, write phase=("first", "second").', line)
        for name in [it for it in details if it not in inspect.signature(method).parameters]:
            if close := get_close_matches(name, _SETTINGS, n=1, cutoff=0.75):
                raise Mistake(f"@move has no setting called {name}. Did you mean {close[0]}?", line)
        marks.is_move, marks.line, marks.details, marks.to = True, line, details, to
        marks.phases = (phase,) if isinstance(phase, str) else tuple(phase)
        marks.label, marks.says, marks.secret, marks.last_resort = label, says, secret, last_resort
        marks.only = only
        return method

    return cast(Any, mark(bare[0])) if bare else mark


def require(test: Callable[..., object], refusal: str | Callable[..., str] = "") -> Callable[[Method], Method]:
    """Allow a move only if `test` passes. It takes any of game, player and the details, as do `refusal`'s braces."""
    line = _line()
    if not (callable(test) and refusal and (isinstance(refusal, str) or callable(refusal))):
        example = '@require(lambda game: game.stock, "The stock is empty.")'
        raise Mistake(f"@require takes a function, and then the words with which to refuse: {example}")

    def mark(method: Method) -> Method:
        _marks(method, line).requirements.insert(0, Requirement(test, refusal, line))
        return method

    return mark


def marks_of(member: object) -> MoveMarks | None:
    return vars(member).get("marks") if inspect.isfunction(member) else None


def _marks(method: Callable[..., None], line: int) -> MoveMarks:
    if not inspect.isfunction(method):
        raise Mistake("A move is a plain method that takes (self, player), under @move and @require alone.", line)
    return cast(MoveMarks, vars(method).setdefault("marks", MoveMarks(line)))


def _counter_of_zone(name: str, given: object) -> CounterPart:
    if not (isinstance(given, Declared) and isinstance(given.part, CounterPart)):
        raise Mistake(f"A zone takes {listed(_ZONE_SETTINGS)}, or a counter of its own: {name}=counter(0)")
    if hasattr(Zone, name) or name.startswith("_"):
        raise Mistake(f"Every zone already has a {name}. Give this counter another name.")
    return structs.replace(given.part, name=name)


def _one_of(name: str, given: Any, literal: Any) -> Any:
    if given not in get_args(literal):
        raise Mistake(f"{name} can be {listed(map(repr, get_args(literal)), 'or')}, and not {given!r}.")
    return given


def _authors_frame() -> FrameType:
    frame = inspect.currentframe()
    while frame and frame.f_globals is globals():
        frame = frame.f_back
    assert frame
    return frame


def _line() -> int:
    """Of the author's declaration."""
    frame = _authors_frame()
    if hasattr(frame.f_locals.get("self"), "_dealer"):
        raise Mistake("Declare zones, counters and moves in the class itself, and not inside one of its methods.")
    return frame.f_lineno


def _named(given: Any) -> Any:
    """A zone may be given as `pile`, where "pile" is meant."""
    if not isinstance(given, Declared):
        return given
    names = [name for name, value in _authors_frame().f_locals.items() if value is given]
    if not (names and isinstance(given.part, ZonePart)):
        raise Mistake('Give a zone by its name, as in "hand". For other choices, write: lambda game, player: ...')
    return names[0]
