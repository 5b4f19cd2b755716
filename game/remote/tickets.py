"""Tickets: the numbers by which a phone names its choices, so that a stale or repeated tap is refused."""

from collections.abc import Hashable
from itertools import count
from secrets import randbelow

from game.core.errors import refusal
from game.core.panels import Form
from game.core.seats import TABLE


class Tickets:
    """One seat's. A ticket outlasts other people's moves, so that two who tap at once are both heard."""

    def __init__(self) -> None:
        self._numbers = count(1 + randbelow(2**40))
        """From anywhere, so that a tap on a screen from before a restart names nothing."""
        self._earlier: dict[Hashable, int] = {}
        self._issued: dict[Hashable, int] = {}
        self._forms: dict[int, Form] = {}
        self._own: object = None
        self._public: object = None
        self._public_moments = 0

    def begin_screen(self, own: object, public: object) -> None:
        """Whatever is not issued again before the next screen is void.

        So is everything once `own` changes. A decision of the whole table is good only until `public` does, or two
        people's taps would make two.
        """
        self._earlier, self._issued, self._forms = self._issued if own == self._own else {}, {}, {}
        self._public_moments += public != self._public
        self._own, self._public = own, public

    def issue(self, form: Form, cards: Hashable) -> int:
        """`cards` are those that it moves, as the seat sees them: a slot can come to hold another."""
        for_all = not form.aside and any(move.seat == TABLE for move in form.moves)
        blanks = tuple((blank.label, blank.choices) for blank in form.blanks)
        meaning = form.moves, form.label, blanks, cards, for_all and self._public_moments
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
