"""A seat that belongs to a phone: the screen that it is sent, and the answers to what it asks."""

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from msgspec import structs

from game.core.bots import Advice
from game.core.errors import CORE_MESSAGES, Refused, refusal
from game.core.moves import Arg, Gesture, Move
from game.core.views import View
from game.remote import protocol
from game.remote.albums import Album
from game.remote.faults import Faults
from game.remote.gallery import STORY
from game.remote.inbox import Link
from game.remote.looks import Looks
from game.remote.protocol import Ask, Explain, FromPhone, Message, Play, Screen, denied
from game.remote.screens import ScreenBuilder, key_of
from game.session import Session

Reply = Message | Callable[[], Message]


class Played(NamedTuple):
    """What the shared screen must now catch up with."""

    seat: str
    before: View
    """The public view."""
    aside: bool
    undone: bool = False
    gesture: Gesture = ()


class Place:
    """It costs nothing while its phone is away."""

    def __init__(
        self,
        session: Session,
        seat: str,
        looks: Looks,
        faults: Faults,
        on_played: Callable[[Played], object],
        in_suspense: Callable[[], bool],
    ) -> None:
        self._session, self.seat, self._looks, self._faults, self._on_played = session, seat, looks, faults, on_played
        self._in_suspense, self._kept_waiting = in_suspense, False
        self.album = Album()
        self.link: Link | None = None
        self._builder = ScreenBuilder(session, seat, looks, self.album.address_of, faults)
        self._sent: Screen | None = None
        self.shown = -1
        """The session's `changes` when its screen was last built."""
        self._advised: tuple[object, Callable[[], Advice]] | None = None

    def connect(self, link: Link) -> None:
        if self.link:  # the one that it replaces must fetch no more
            self.album = Album()
        self._builder = ScreenBuilder(self._session, self.seat, self._looks, self.album.address_of, self._faults)
        self.link, self._sent, self.shown = link, None, -1

    @property
    def behind(self) -> bool:
        return bool(self.link) and (self.shown, self._kept_waiting) != (self._session.changes, self._in_suspense())

    def catch_up(self) -> None:
        """Only what has changed is sent, so that not even the traffic tells of somebody else's private move."""
        if not (self.link and self.behind):
            return
        self.shown, self._kept_waiting, screen = self._session.changes, self._in_suspense(), None
        with self._faults.contained():
            screen = _looking_up(self._sent) if self._kept_waiting and self._sent else self._builder.screen()
        if screen is None:
            self._builder.tickets.void()
            self.link.send(denied(refusal("phone.fault")))
        elif screen != self._sent:
            self.link.send(screen)
        self._sent = screen

    def answer(self, link: Link, message: FromPhone) -> None:
        self.catch_up()  # so that the tickets are those of the table as it now stands
        reply: Reply = denied(refusal("phone.fault"))
        try:
            with self._session.minding_mistakes():
                reply = self._reply(message)
        except Refused as refused:
            reply = denied(refused)
        self.catch_up()
        link.send(reply)

    def _reply(self, message: FromPhone) -> Reply:
        """Raises Refused."""
        match message:
            case Play(ticket, values):
                return self._play(ticket, values)
            case Ask("undo"):
                return self._undo()
            case Ask("story"):
                return protocol.Keepsake(self.album.address_of(STORY), f"{self._session.game}.html")
        with self._faults.contained():
            match message:
                case Explain():
                    return denied(self._why_not(message))
                case Ask("hint"):
                    return self._hint()
                case Ask("rules"):
                    return protocol.Manual(self._looks.rules_page())
            return denied(refusal("phone.unreadable"))
        raise refusal("phone.fault")

    def _play(self, ticket: int, values: tuple[Arg, ...]) -> Message:
        """A fault in judging is contained. One in moving is not, since it may leave the table half changed."""
        session, form = self._session, self._builder.tickets.form(ticket)
        gesture, before = form.filled(values), session.view(None)
        refused: Refused | None = refusal("phone.fault")
        with self._faults.contained():
            refused = session.phone_refusal(self.seat, gesture)
        if refused:
            raise refused
        session.play_for_phone(self.seat, gesture, form.aside)
        self._builder.tickets.void()
        self._on_played(Played(self.seat, before, form.aside, gesture=gesture))
        return protocol.Done()

    def _undo(self) -> Message:
        if self._session.last_mover != self.seat:
            raise refusal("phone.undo")
        before = self._session.view(None)
        self._session.undo()
        self._on_played(Played(self.seat, before, aside=False, undone=True))
        return protocol.Done()

    def _hint(self) -> Reply:
        """It is thought of on another thread, and once for each position however often it is asked for."""
        if not (self._sent and self._sent.can_hint):
            return denied(refusal("phone.hint"))
        position = self._session.view(self.seat), self._session.moves()
        if not self._advised or self._advised[0] != position:
            self._advised = position, cache(self._session.adviser(self.seat))
        advise, forms = self._advised[1], self._builder.tickets.forms

        def hint() -> Message:
            with self._faults.contained():
                advice = advise()
                return protocol.Hint(advice.reason, next((key_of(it) for it in forms if advice.move in it.moves), None))
            return denied(refusal("phone.fault"))

        return hint

    def _why_not(self, asked: Explain) -> Refused:
        """A card with no choice means what its neighbours do, so that the rules can say why it may not."""
        session, seat, source = self._session, self.seat, asked.source
        shown = session.rules.phones.view(session.view(seat))
        for offer in session.attempts(seat) if session.to_act == seat else ():
            meant = offer.source == source and asked.target in (None, offer.target)
            if meant and (refused := session.phone_refusal(seat, (offer.move,))):
                return refused
        slots = next((range(1, len(zone.cards) + 1) for zone in shown.zones if zone.key == source.zone), ())
        for form in self._builder.tickets.forms if source.slot in slots else ():
            beside = form.source and form.source.zone == source.zone and asked.target in (None, form.target)
            *first, last = form.moves
            if beside and form.source and source.slot and not form.blanks and last.args[:1] == (form.source.slot,):
                gesture = (*first, Move(last.seat, last.verb, (source.slot, *last.args[1:])))
                if refused := session.phone_refusal(seat, gesture):
                    return refused
        return refusal("phone.no_use", prompt=shown.prompt.text)


def _looking_up(screen: Screen) -> Screen:
    """What the phone last showed, with nothing to do."""
    prompt = CORE_MESSAGES.words("phone.look_up")
    return structs.replace(screen, turn="other", prompt=prompt, choices=(), panels=(), can_undo=False, can_hint=False)
