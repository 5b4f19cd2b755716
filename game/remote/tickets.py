"""Tickets: the numbers by which a phone names its choices, so that a stale or repeated tap is refused."""

from collections.abc import Hashable
from itertools import count

from game.core.errors import refusal
from game.core.panels import Form
from game.core.seats import TABLE


class Tickets:
    """One seat's. A ticket outlasts other people's moves, so that two who tap at once are both heard."""

    def __init__(self) -> None:
        self._numbers = count(1)
        self._earlier: dict[Hashable, int] = {}
        self._issued: dict[Hashable, int] = {}
        self._forms: dict[int, Form] = {}

    def begin_screen(self) -> None:
        """Whatever is not issued again before the next screen is void."""
        self._earlier, self._issued, self._forms = self._issued, {}, {}

    def issue(self, form: Form, moment: Hashable) -> int:
        """A decision of the whole table is good only for its public `moment`, or two people's taps would make two."""
        for_all = form.moves[-1].seat == TABLE and not form.aside
        meaning = form.moves, form.label, moment if for_all else None
        ticket = self._issued.get(meaning) or self._earlier.get(meaning) or next(self._numbers)
        self._issued[meaning], self._forms[ticket] = ticket, form
        return ticket

    def form(self, ticket: int) -> Form:
        if ticket not in self._forms:
            raise refusal("phone.stale")
        return self._forms[ticket]

    @property
    def forms(self) -> list[Form]:
        return [*self._forms.values()]

    def void(self) -> None:
        self._issued, self._forms = {}, {}
