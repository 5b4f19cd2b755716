"""The part of a match's state that every game has."""

from msgspec import Struct

from game.core.cards import Card
from game.core.chance import Chance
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
    news: list[Event] = []

    def __repr__(self) -> str:
        return f"<state at {self.step}>"

    def tell(self, kind: str, *parts: str | Card | Disclosed, only: str | None = None) -> None:
        """Report an event to everybody, or `only` to one seat. A card among the parts is thereby turned up."""
        text = "".join(part if isinstance(part, str) else part.name for part in parts)
        shows = tuple(part.name for part in parts if not isinstance(part, str))
        self.news.append(Event(kind, text, shows, only))

    def take_news(self) -> tuple[Event, ...]:
        news, self.news = tuple(self.news), []
        return news


def in_words(cards: list[Card]) -> list[str | Card]:
    """Cards as parts of a sentence for `State.tell`."""
    parts: list[str | Card] = []
    for index, card in enumerate(cards):
        if index:
            parts.append(" and " if index == len(cards) - 1 else ", ")
        parts.append(card)
    return parts
