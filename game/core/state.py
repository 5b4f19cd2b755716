"""The part of a match's state that every game has."""

from msgspec import Struct

from game.core.cards import Card
from game.core.chance import Chance
from game.core.decktet import DecktetCard
from game.core.events import Event
from game.core.views import Outcome


class Disclosed(Struct, frozen=True):
    """Hidden knowledge other than a card, such as a role or a vote, as a part of an event."""

    name: str


class State(Struct, kw_only=True):
    """Everything that is true of a match, secrets included. Only rules and the arbiter hold one."""

    names: dict[str, str]
    chance: Chance
    step: str
    to_act: str
    outcome: Outcome | None = None
    queue: list[str] = []
    """The seats still to take the present step, after the one to act."""
    news: list[Event] = []
    bots: dict[str, str] = {}
    """The level of the bot in each seat that has one."""
    jottings: dict[str, str] = {}
    """Each seat's private notes."""

    def __repr__(self) -> str:
        return f"<state at {self.step}>"

    @property
    def awaited(self) -> str | None:
        """The seat to act, or None once the match is over."""
        return None if self.outcome else self.to_act

    def go(self, step: str, seat: str) -> None:
        self.step, self.to_act = step, seat

    def call_next(self, step: str) -> bool:
        """Give `step` to the next seat in the queue, if there is one."""
        if not self.queue:
            return False
        self.go(step, self.queue.pop(0))
        return True

    def tell(self, kind: str, *parts: str | Card | DecktetCard | Disclosed, only: str | None = None) -> None:
        """Report an event to everybody, or `only` to one seat. A card among the parts is thereby turned up."""
        text = ""
        shows: tuple[str, ...] = ()
        for part in parts:
            if not isinstance(part, str):
                part = part.name
                shows += (part,)
            text += part
        self.news.append(Event(kind, text, shows, only))

    def take_news(self) -> tuple[Event, ...]:
        news, self.news = tuple(self.news), []
        return news


def in_words(cards: list[Card]) -> list[str | Card]:
    """Cards as parts of a sentence for `State.tell`."""
    parts: list[str | Card] = []
    for card in cards:
        parts += (", ", card)
    if len(cards) > 1:
        parts[-2] = " and "
    return parts[1:]
