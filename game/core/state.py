"""The part of a match's state that every game has."""

from gc import is_tracked
from typing import Any, ClassVar

from msgspec import Struct

from game.core.cards import Card
from game.core.chance import Chance
from game.core.decktet import DecktetCard
from game.core.errors import table_words
from game.core.events import Event, Told
from game.core.messages import CORE, IMMUTABLE, Disclosed, copied
from game.core.views import Outcome, Prompt

Part = str | Card | DecktetCard | Disclosed


class State(Struct, kw_only=True):
    """Everything that is true of a match, secrets included. Only rules and the arbiter hold one."""

    catalogue: ClassVar[str] = CORE
    """The message catalogue that words its events."""

    names: dict[str, str]
    chance: Chance
    step: str
    to_act: str
    outcome: Outcome | None = None
    queue: list[str] = []
    """The seats still to take the present step, after the one to act."""
    news: list[Told] = []
    bots: dict[str, str] = {}
    """The level of the bot in each seat that has one."""
    jottings: dict[str, str] = {}
    """Each seat's private notes."""
    taletop_tells: bool = False
    """Whether the table has asked for our words wherever nobody types their own."""

    def __repr__(self) -> str:
        return f"<state at {self.step}>"

    @property
    def awaited(self) -> str | None:
        """The seat to act, or None once the match is over."""
        return None if self.outcome else self.to_act

    def uses_our_words(self, seat: str) -> bool:
        """Whether a telling that `seat` leaves blank is ours to fill. Otherwise they told it aloud."""
        return self.taletop_tells or seat in self.bots

    def go(self, step: str, seat: str) -> None:
        self.step, self.to_act = step, seat

    def call_next(self, step: str) -> bool:
        """Give `step` to the next seat in the queue, if there is one."""
        if not self.queue:
            return False
        self.go(step, self.queue.pop(0))
        return True

    def tell(self, key: str, /, *parts: Part, only: str | None = None, **facts: Any) -> None:
        """Report an event to everybody, or `only` to one seat. A card among its `facts` is thereby turned up.

        `key` names its sentence in the game's catalogue, and up to any dot is its kind.
        A game with no catalogue gives the sentence in `parts`.
        """
        if is_tracked(facts):  # the collector tracks any dict that holds a list or a dict, and to ask it is quickest
            for name, value in facts.items():
                if type(value) not in IMMUTABLE:
                    facts[name] = copied(value)
        self.news.append(Told(self.catalogue, key, parts and copied(parts), only, facts))

    def prompt(self, key: str, figure: str = "", **facts: object) -> Prompt:
        """A prompt of the game's table catalogue, for whoever is to act, with a `figure` to pick out in it."""
        text = table_words(self.catalogue)(f"prompt.{key}", figure=figure, **facts)
        return Prompt.to(self.names.get(self.to_act), text, figure)

    def take_news(self) -> tuple[Event, ...]:
        news, self.news = self.news, []
        return tuple(map(Told.event, news))
