"""What happened, and who may know it."""

from msgspec import Struct


class Event(Struct, frozen=True, omit_defaults=True, gc=False):
    """One line of the chronicle. `shows` is whatever it turns up; `audience` is one seat, or None for everybody."""

    kind: str
    text: str
    shows: tuple[str, ...] = ()
    audience: str | None = None

    def __repr__(self) -> str:
        return f"Event({self.kind!r}, {'<private>' if self.audience else repr(self.text)})"

    @property
    def reveals(self) -> bool:
        """Whether somebody learned something that an undo could not take back."""
        return any_reveal((self,))


def any_reveal(events: tuple[Event, ...]) -> bool:
    for event in events:  # noqa: SIM110 - every move asks this, and a generator costs more than the asking
        if event.shows or event.audience is not None:
            return True
    return False
