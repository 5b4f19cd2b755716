"""Events: what happened, as facts, and who may know it."""

from msgspec import Struct, field

from game.core.messages import Facts, sentence


class Event(Struct, frozen=True, omit_defaults=True, gc=False):
    """One line of the chronicle. Programs read its `kind` and `facts`; its `text` is for people alone."""

    kind: str
    wording: str = field(default="", name="text")
    """Its own sentence, if it has no `message`: it comes from a game with no catalogue, or from an old save."""
    shows: tuple[str, ...] = ()
    """The names of whatever it turns up."""
    audience: str | None = None
    """One seat, or None for everybody."""
    message: str = ""
    facts: Facts = {}

    def __repr__(self) -> str:
        return f"Event({self.kind!r}, {'<private>' if self.audience else repr(self.text)})"

    def __hash__(self) -> int:
        return hash((self.kind, self.wording, self.shows, self.audience, self.message))

    @property
    def text(self) -> str:
        return sentence(self.message, self.facts) if self.message else self.wording

    @property
    def reveals(self) -> bool:
        """Whether somebody learned something that an undo could not take back."""
        return any_reveal((self,))


def table_event(kind: str, key: str, audience: str | None = None, **facts: object) -> Event:
    """An event of the arbiter's own, which no move of a game tells."""
    return Event(kind, "", (), audience, f"core.events.{key}", facts)


def any_reveal(events: tuple[Event, ...]) -> bool:
    for event in events:  # noqa: SIM110 - every move asks this, and a generator costs more than the asking
        if event.shows or event.audience is not None:
            return True
    return False
