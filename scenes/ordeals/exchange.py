"""An exchange: one deed and what came of it, gathered from public events."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from game import Event
from game.core.cards import BY_KEY, Card

_DEEDS = ("attack", "echo", "attempt", "prepare", "snare", "wait", "miss", "round")
_BLOWS = ("threat", "trap")
_ANSWERS = ("parry", "armour", "unhurt", "wound", "out", "heal")
_CONTESTS = ("attack", "echo", "attempt")


@dataclass
class Exchange:
    deed: Event
    target: str | None = None
    """Whoever it falls on now. An attack on several reaches them one by one."""
    answers: list[Event] = field(default_factory=list)
    """What has happened to the target, from the threat onwards."""

    @property
    def actor(self) -> str | None:
        return self.deed.facts.get("who")

    @property
    def latest(self) -> Event:
        return self.answers[-1] if self.answers else self.deed

    @property
    def contested(self) -> bool:
        return self.deed.kind in _CONTESTS

    @property
    def splashed(self) -> bool:
        """Whether the target only stands near an area attack, whose cards are meant for somebody else."""
        return self.deed.kind == "attack" and self.target not in (None, *self.deed.facts["targets"])

    @property
    def marked(self) -> list[str]:
        """Those whom an attack or a Trap is aimed at."""
        if not (self.contested and self.target):
            return []
        return [self.target] if self.answers else self.deed.facts.get("targets", [self.target])


def cards_of(event: Event) -> list[Card]:
    facts = event.facts
    keys = [facts["card"]] if "card" in facts else facts.get("cards", ())
    return [BY_KEY[key] for key in keys]


def is_deed(event: Event) -> bool:
    return event.kind in _DEEDS or (event.kind == "heal" and "card" in event.facts)


def is_acted(event: Event) -> bool:
    return bool(event.facts) and event.kind in (*_DEEDS, *_BLOWS, *_ANSWERS)


def since_last_contest(public: Sequence[Event]) -> list[Event]:
    """A line that was typed about something earlier counts from where the story puts it."""
    last = max((index for index, event in enumerate(public) if event.kind in _CONTESTS), default=-1)
    return [event for event in public[last + 1 :] if event.kind != "line" or event.facts.get("after", last + 1) > last]


def exchanges(events: Iterable[Event]) -> list[Exchange]:
    found: list[Exchange] = []
    for event in filter(is_acted, events):
        who, facts = event.facts.get("who"), event.facts
        if is_deed(event):
            found.append(Exchange(event, facts.get("target") or next(iter(facts.get("targets", ())), None)))
        elif found and event.kind in _BLOWS:
            found[-1].target, found[-1].answers = who, [event]
        elif found and who == found[-1].target:
            found[-1].answers.append(event)
        else:
            found.append(Exchange(event, who, [event]))
    return found
