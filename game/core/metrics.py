"""How a game declares what is worth measuring in it."""

from collections.abc import Container, Iterable, Mapping, Sequence
from typing import ClassVar, Generic, NamedTuple, Protocol, cast

from game.core.messages import catalogue
from game.core.moves import Move
from game.core.views import V, View


class Watched(Protocol):
    """As much of a match as a meter looks at."""

    @property
    def to_act(self) -> str | None: ...
    @property
    def sitting(self) -> str | None: ...
    def view(self, seat: str | None = None) -> View: ...


class Metric(NamedTuple):
    label: str
    help: str
    share: bool = False
    """Whether its values lie from 0 to 1, and are shown as a percentage."""


class CardLog(NamedTuple):
    """What became of the cards in one match, by their names."""

    gained: dict[str, list[str]]
    """Those that came into a seat's hands from outside, by situation. A situation's first word is the seat."""
    drawn: dict[str, list[str]]
    """By seat, from its own deck too."""
    played: list[str]


def metrics_in(name: str, shares: Container[str]) -> dict[str, Metric]:
    """Every metric that the catalogue of this `name` words, in its order."""
    labels, helps = catalogue(name)["metrics"], catalogue(name)["metric_help"]
    return {key: Metric(label, helps[key], key in shares) for key, label in labels.items()}


class Meter(Generic[V]):
    """Watches one match through its views. A game extends it, and takes notes as the match goes."""

    metrics: ClassVar[Mapping[str, Metric]] = {}
    endings: ClassVar[Mapping[str, str]] = {}
    """What each of the game's endings means, in a plain sentence."""
    trend: ClassVar[tuple[str, str] | None] = None
    """What the lines over time show, and the unit of time: ("Trust", "day")."""
    cards: ClassVar[Sequence[str]] = ()
    """The name of every card, if it keeps a `card_log`."""
    verbs: ClassVar[Sequence[str]] = ()
    """Every verb, if the game's actions do not list them."""
    remark: ClassVar[str] = ""
    """What it cannot measure in this game, and why."""

    def __init__(self, match: Watched) -> None:
        self.match = match
        self.notes: dict[str, list[float]] = {}
        self.lines: dict[str, list[float]] = {}
        self.card_log: CardLog | None = None

    def view(self, seat: str | None = None) -> V:
        return cast(V, self.match.view(seat))

    def note(self, metric: str, value: float, group: str = "") -> None:
        """Add a value, as often as it comes up. A `group`, such as a hero, is averaged apart as METRIC.GROUP."""
        self.notes.setdefault(f"{metric}.{group}" if group else metric, []).append(float(value))

    def plot(self, line: str, value: float) -> None:
        """Add the next point of one line over time."""
        self.lines.setdefault(line, []).append(float(value))

    def choices_in(self, move: Move) -> Iterable[str]:
        """The cards and other choices that a listed move names, for counting how often each is chosen."""
        return ()

    def in_sight(self, seat: str) -> Iterable[tuple[str, str]]:
        """Each verb with each choice that `seat` might want now, allowed or not."""
        return ()

    def before(self, move: Move, listed: Sequence[Move]) -> None:
        """`move` has been chosen from those `listed`, and is about to be played."""

    def after(self, move: Move) -> None:
        """`move` has just been played."""

    def finish(self) -> None:
        """The match has ended. This is not called for one that never does."""
