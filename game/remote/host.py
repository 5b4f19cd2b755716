"""The table's end of the phones: seating them, playing their taps through the session, and sending their screens.

All of it runs on the thread that owns the session. A server only puts things in its queues.
"""

import secrets
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from typing import NamedTuple, Protocol

from game.core.errors import CORE_MESSAGES, Refused, refusal
from game.core.moves import Gesture, Move
from game.core.views import View
from game.remote import protocol
from game.remote.albums import Album
from game.remote.lobby import JoiningCode, Tokens
from game.remote.looks import File, Looks, Subject
from game.remote.protocol import Ask, Claim, Explain, FromPhone, Hello, Message, Play
from game.remote.screens import ScreenBuilder, key_of, people_at
from game.session import Session

_words = CORE_MESSAGES.words


class Link(Protocol):
    """One phone's connection. Neither method ever waits."""

    @property
    def peer(self) -> str: ...
    def send(self, message: Message) -> None: ...
    def close(self) -> None: ...


class Request(NamedTuple):
    """A phone that wants a seat, and is waiting for the table to say yes."""

    link: Link
    seat: str
    mark: str


class Played(NamedTuple):
    """What the shared screen must now catch up with."""

    seat: str
    before: View
    """The public view."""
    aside: bool
    undone: bool = False
    gesture: Gesture = ()


class _Place:
    """A seat that belongs to a phone, whether or not that is connected now."""

    def __init__(self, session: Session, seat: str, looks: Looks) -> None:
        self.album = Album()
        self.builder = ScreenBuilder(session, seat, looks, self.album.address_of)
        self.link: Link | None = None
        self.sent: Message | None = None


class Host:
    def __init__(
        self, session: Session, looks: Looks, tokens: Tokens, wake: Callable[[], object] = lambda: None
    ) -> None:
        """`wake` is called from the server's thread, whenever there is something to `attend` to."""
        self.session, self._looks, self._tokens, self._wake = session, looks, tokens, wake
        self.code = JoiningCode()
        self.requests: list[Request] = []
        self.on_played: Callable[[Played], object] = lambda played: None
        self.changes = 0
        """How many times somebody has come, gone or asked to come."""
        self._places = {seat: _Place(session, seat, looks) for seat in tokens.hashes if seat in session.people}
        self._choosing: dict[Link, Message | None] = {}
        """Phones that gave the code and have no seat, each with what it was last sent."""
        self._lobby_album = Album()
        self._inbox: deque[tuple[Link, FromPhone | None]] = deque()
        self._fetches: deque[tuple[str, Future[Callable[[], File] | None]]] = deque()
        self._shown = (-1, -1)
        session.phones = set(self._places)

    def receive(self, link: Link, message: FromPhone | None) -> None:
        """From any thread. None says that the link has closed."""
        self._inbox.append((link, message))
        self._wake()

    def fetch(self, address: str) -> Future[Callable[[], File] | None]:
        """From any thread. It gives None for an address that no phone has been sent."""
        self._fetches.append((address, future := Future[Callable[[], File] | None]()))
        self._wake()
        return future

    def attend(self, in_time: Callable[[], bool] = lambda: True) -> None:
        """Once a frame. At least one picture is painted if any is wanted, and more while `in_time`."""
        for _ in range(len(self._inbox)):
            self._take(*self._inbox.popleft())
        self._send_screens()
        while self._fetches:
            self._paint(*self._fetches.popleft())
            if not in_time():
                break

    def connected(self, seat: str) -> bool:
        return seat in self._places and self._places[seat].link is not None

    def admit(self, request: Request) -> None:
        if request not in self.requests or not self._is_free(request.seat):
            return
        for rival in [each for each in self.requests if each.seat == request.seat]:
            self.turn_away(rival, quietly=rival is request)
        del self._choosing[request.link]
        self.session.hand_to_phone(request.seat)
        self._places[request.seat] = _Place(self.session, request.seat, self._looks)
        request.link.send(protocol.Seated(self._tokens.issue(request.seat)))
        self._sit(request.link, request.seat)

    def turn_away(self, request: Request, quietly: bool = False) -> None:
        if request in self.requests:
            self.requests.remove(request)
            self._choosing[request.link] = None
            self.changes += 1
            if not quietly:
                request.link.send(protocol.Denied(_words("phone.turned_away")))

    def release(self, seat: str) -> None:
        """Give a phone's seat back to the curtain. Its token is of no more use."""
        if place := self._places.pop(seat, None):
            self._tokens.revoke(seat)
            self.session.take_from_phone(seat)
            self.changes += 1
            if place.link:
                _dismiss(place.link, protocol.Unseated("released", _words("phone.released")))

    def close(self) -> None:
        """The tokens stay good, for when the match is taken up again."""
        for link in [*self._choosing, *(place.link for place in self._places.values() if place.link)]:
            _dismiss(link, protocol.Unseated("closed", _words("phone.closed")))
        self._places, self._choosing, self.requests, self.session.phones = {}, {}, [], set()

    def _take(self, link: Link, message: FromPhone | None) -> None:
        seat = next((seat for seat, place in self._places.items() if place.link is link), None)
        if message is None:
            self._part_with(link, seat)
        elif seat:
            self._answer(link, seat, message)
        elif isinstance(message, Hello) and link not in self._choosing:
            self._greet(link, message)
        elif isinstance(message, Claim) and link in self._choosing:
            self._claim(link, message.seat)
        else:
            link.close()

    def _part_with(self, link: Link, seat: str | None) -> None:
        if seat or link in self._choosing:
            self.changes += 1
        if seat:
            self._places[seat].link = None
        self._choosing.pop(link, None)
        self.requests = [each for each in self.requests if each.link is not link]

    def _greet(self, link: Link, hello: Hello) -> None:
        if hello.token and (seat := self._tokens.seat_of(hello.token)) in self._places:
            self._sit(link, str(seat))
        elif not hello.code:
            _dismiss(link, protocol.Unseated("token", _words("phone.token")))
        elif wait := self.code.wait_for(link.peer):
            _dismiss(link, protocol.Unseated("slowed", _words("phone.slowed", seconds=int(wait) + 1)))
        elif self.code.opens(hello.code, link.peer):
            self._choosing[link] = None
            self.changes += 1
        else:
            _dismiss(link, protocol.Unseated("code", _words("phone.code")))

    def _is_free(self, seat: str) -> bool:
        return seat in self.session.people and seat not in self._places

    def _claim(self, link: Link, seat: str) -> None:
        if not self._is_free(seat):
            link.send(protocol.Denied(_words("phone.taken")))
            return
        others = [each for each in self.requests if each.link is not link]
        mark = secrets.choice([it for it in map(str, range(10, 100)) if all(it != each.mark for each in others)])
        self.requests = [*others, Request(link, seat, mark)]
        self.changes += 1
        link.send(protocol.Waiting(self.session.view(None).name_of(seat), mark))

    def _sit(self, link: Link, seat: str) -> None:
        """A new connection replaces the old, which a locked phone may have left open but dead."""
        place = self._places[seat]
        if place.link:
            _dismiss(place.link, protocol.Unseated("replaced", _words("phone.replaced")))
        place.link, place.sent = link, None
        self.changes += 1

    def _answer(self, link: Link, seat: str, message: FromPhone) -> None:
        try:
            if reply := self._reply(seat, message):
                self._send_screens()
                link.send(reply)
        except Refused as refused:
            link.send(protocol.Denied(str(refused), refused.rule))

    def _reply(self, seat: str, message: FromPhone) -> Message | None:
        """Raises Refused."""
        self._send_screens()  # so that the tickets are those of the table as it now stands
        session, place = self.session, self._places[seat]
        tickets, before = place.builder.tickets, session.view(None)
        match message:
            case Play(ticket, values):
                form = tickets.form(ticket)
                session.play_for_phone(seat, gesture := form.filled(values), form.aside)
                tickets.void()
                self.on_played(Played(seat, before, form.aside, gesture=gesture))
                return protocol.Done()
            case Explain():
                raise self._why_not(seat, message)
            case Ask("undo"):
                if session.last_mover != seat:
                    raise refusal("phone.undo")
                session.undo()
                self.on_played(Played(seat, before, aside=False, undone=True))
                return protocol.Done()
            case Ask("hint"):
                if not (
                    isinstance(place.sent, protocol.Screen) and place.sent.can_hint and (advice := session.hint(seat))
                ):
                    raise refusal("phone.hint")
                keys = (key_of(each) for each in tickets.forms if advice.move in each.moves)
                return protocol.Hint(advice.reason, next(keys, None))
            case Ask("story"):
                address = place.album.address_of(Subject("story", len(session.chronicle(None))))
                return protocol.Keepsake(address, f"{session.game}.html")
            case Ask("rules"):
                return protocol.Manual(self._looks.rules_page())
            case Ask("leave"):
                self.release(seat)
        return None

    def _why_not(self, seat: str, asked: Explain) -> Refused:
        """A card with no choice means what its neighbours do, so that the rules can say why it may not."""
        source, forms = asked.source, self._places[seat].builder.tickets.forms
        for offer in self.session.attempts(seat) if self.session.to_act == seat else ():
            meant = offer.source == source and asked.target in (None, offer.target)
            if meant and (refused := self.session.phone_refusal(seat, (offer.move,))):
                return refused
        for form in forms:
            beside = form.source and form.source.zone == source.zone and asked.target in (None, form.target)
            *first, last = form.moves
            if beside and form.source and source.slot and last.args[:1] == (form.source.slot,):
                gesture = (*first, Move(last.seat, last.verb, (source.slot, *last.args[1:])))
                if refused := self.session.phone_refusal(seat, gesture):
                    return refused
        return refusal("phone.no_use", prompt=self.session.rules.on_a_phone(self.session.view(seat)).prompt.text)

    def _send_screens(self) -> None:
        """Only what has changed is sent, so that not even the traffic tells of somebody else's private move."""
        for seat in [each for each in self._places if each not in self.session.people]:
            self.release(seat)
        if self._shown == (now := (self.session.changes, self.changes)):
            return
        self._shown = now
        for place in self._places.values():
            screen = place.builder.screen()
            if place.link and screen != place.sent:
                place.link.send(screen)
            place.sent = screen
        waiting = {each.link for each in self.requests}
        for link in [each for each in self._choosing if each not in waiting]:
            seats = protocol.Seats(
                self.session.title, people_at(self.session, self._looks, self._lobby_album.address_of)
            )
            if seats != self._choosing[link]:
                link.send(seats)
            self._choosing[link] = seats

    def _paint(self, address: str, future: Future[Callable[[], File] | None]) -> None:
        albums = (self._lobby_album, *(place.album for place in self._places.values()))
        subject = next((album.subjects[address] for album in albums if address in album.subjects), None)
        if future.set_running_or_notify_cancel():
            future.set_result(subject and self._looks.painted(subject))


def _dismiss(link: Link, why: protocol.Unseated) -> None:
    link.send(why)
    link.close()
