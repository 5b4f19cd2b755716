"""The table's end of the phones: who is let in, which seat each holds, and their share of each frame.

All of it runs on the thread that owns the session. A server only puts things in its queues.
"""

import math
import secrets
import time
from collections.abc import Callable
from concurrent.futures import Future
from itertools import count
from typing import NamedTuple

from game.core.errors import CORE_MESSAGES
from game.remote import protocol
from game.remote.albums import Album
from game.remote.faults import Faults
from game.remote.gallery import Finish, Gallery
from game.remote.inbox import Inbox, Link
from game.remote.lobby import JoiningCode, Tokens
from game.remote.looks import Looks
from game.remote.place import Place, Played
from game.remote.protocol import Ask, Claim, FromPhone, Hello, Message, Unseated
from game.remote.screens import people_at
from game.session import Session

__all__ = ["Host", "Link", "Played", "Request"]

SHARE_SECONDS = 0.008
"""How far into a frame that has no time to spare the phones are still heard."""
SCREENS_SECONDS = 0.025
"""How far into it the screens that show a tap are still built. To wait for the next would add its length."""
MOST_FRAMES_PUT_OFF = 4
"""After so many, one piece of work is done in every frame, time or no time."""
_words = CORE_MESSAGES.words


class Request(NamedTuple):
    """A phone that wants a seat, and is waiting for the table to say yes."""

    link: Link
    seat: str
    mark: str


class Host:
    def __init__(
        self, session: Session, looks: Looks, tokens: Tokens, wake: Callable[[], object] = lambda: None
    ) -> None:
        """`wake` is called from any thread, whenever there is something to `attend` to."""
        self.session, self._looks, self._tokens, self._wake = session, looks, tokens, wake
        self.code = JoiningCode()
        self.requests: list[Request] = []
        self.on_played: Callable[[Played], object] = lambda played: None
        self.on_fault: Callable[[Exception], object] = lambda fault: None
        """For a log. The phone has been told in plain words, and the game goes on."""
        self.in_suspense: Callable[[], bool] = lambda: False
        """Whether the big screen is drawing out some news, which the phones would give away."""
        self.changes = 0
        """How many times somebody has come, gone or asked to come."""
        self.faults = Faults(session)
        self._inbox, self.gallery, self._lobby_album = Inbox(), Gallery(looks, self.faults, wake), Album()
        self._choosing: dict[Link, Message | None] = {}
        """Phones that gave the code and have no seat, each with what it was last sent."""
        self._noticed, self._listed = -1, (-1, -1)
        self._closed = self._tapped = False
        self._frames_put_off = 0
        for seat in set(tokens.hashes) - set(session.people):
            tokens.revoke(seat)
        self._places = {seat: self._new_place(seat) for seat in tokens.hashes}
        session.phones = set(self._places)

    def receive(self, link: Link, message: FromPhone | None) -> None:
        """From any thread. None says that the link has closed."""
        self._inbox.put(link, message)
        self._wake()

    def fetch(self, address: str) -> Future[Finish | None]:
        """From any thread. It gives None for an address that no phone may use."""
        future = self.gallery.ask(address)
        self._wake()
        return future

    def attend(self, in_time: Callable[[], bool] = lambda: True, dragging: bool = False) -> None:
        """Once a frame. Work is done while it is `in_time`, but a tap has a share of even a busy frame.

        While somebody at the table is `dragging`, nothing is painted.
        """
        began, overdue = time.perf_counter(), self._frames_put_off >= MOST_FRAMES_PUT_OFF
        turns = count()

        def has_time() -> bool:
            """Only a frame's first piece of work can be overdue, so no painting holds up the drawing of a tap."""
            return (not next(turns) and overdue) or (not dragging and in_time())

        while step := self._next_step():
            share = SHARE_SECONDS if dragging or step == self._hear else SCREENS_SECONDS
            if not (has_time() or ((self._tapped or self._inbox) and time.perf_counter() - began < share)):
                break
            step()
        else:
            self._tapped = False
        self._list_seats()
        albums = self._lobby_album, *(place.album for place in self._places.values())
        unpainted = self.gallery.hand_out(albums, lambda: not (dragging or step) and has_time())
        self._frames_put_off = self._frames_put_off + 1 if step or (unpainted and not dragging) else 0
        if step or unpainted:
            self._wake()
        self.faults.report(self.on_fault)

    def connected(self, seat: str) -> bool:
        return seat in self._places and self._places[seat].link is not None

    def admit(self, request: Request) -> None:
        if request not in self.requests or not self._is_free(request.seat):
            return
        self.requests.remove(request)
        for rival in [each for each in self.requests if each.seat == request.seat]:
            self.turn_away(rival)
        del self._choosing[request.link]
        self.session.hand_to_phone(request.seat)
        place = self._places[request.seat] = self._new_place(request.seat)
        request.link.send(protocol.Seated(self._tokens.issue(request.seat)))
        self._sit(request.link, place)

    def turn_away(self, request: Request) -> None:
        """It counts as a wrong guess, so that nobody can keep the table answering."""
        if request in self.requests:
            self.requests.remove(request)
            self._choosing[request.link] = None
            self.changes += 1
            self.code.slow(request.link.peer)
            request.link.send(protocol.Denied(_words("phone.turned_away")))

    def release(self, seat: str) -> None:
        """Give a phone's seat back to the curtain. Its token is of no more use."""
        if place := self._places.pop(seat, None):
            self._tokens.revoke(seat)
            self.session.take_from_phone(seat)
            self.changes += 1
            if place.link:
                self._dismiss(place.link, Unseated("released", _words("phone.released")))

    def close(self) -> None:
        """The tokens stay good, for when the match is taken up again."""
        for link in [*self._choosing, *(place.link for place in self._places.values() if place.link)]:
            self._dismiss(link, Unseated("closed", _words("phone.closed")))
        self._places, self._choosing, self.requests, self.session.phones = {}, {}, [], set()
        self._closed, self._lobby_album = True, Album()

    def _new_place(self, seat: str) -> Place:
        hooks = (lambda played: self.on_played(played)), (lambda: self.in_suspense())
        return Place(self.session, seat, self._looks, self.faults, *hooks)

    def _next_step(self) -> Callable[[], None] | None:
        """Screens come before messages, so that no stream of taps can leave a phone behind."""
        self._notice_changes()
        if behind := [place for place in self._places.values() if place.behind]:
            return min(behind, key=lambda place: place.shown).catch_up
        return self._hear if self._inbox else None

    def _hear(self) -> None:
        self._tapped = True
        self._take(*self._inbox.take())

    def _notice_changes(self) -> None:
        if self._noticed != self.session.changes:
            self._noticed = self.session.changes
            self.gallery.forget_story()
            for seat in [each for each in self._places if each not in self.session.people]:
                self.release(seat)
            for request in [each for each in self.requests if not self._is_free(each.seat)]:
                self.turn_away(request)

    def _take(self, link: Link, message: FromPhone | None) -> None:
        place = next((each for each in self._places.values() if each.link is link), None)
        if message is None:
            self._part_with(link, place)
        elif place and message == Ask("leave"):
            self.release(place.seat)
        elif place:
            place.answer(link, message)
        elif link in self._choosing:
            if isinstance(message, Claim):
                self._claim(link, message.seat)
        elif isinstance(message, Hello) and not self._closed:
            self._greet(link, message)
        else:
            self._dismiss(link, Unseated("closed", _words("phone.closed")) if self._closed else None)

    def _part_with(self, link: Link, place: Place | None) -> None:
        if place or link in self._choosing:
            self.changes += 1
        if place:
            place.link = None
        self._choosing.pop(link, None)
        self.requests = [each for each in self.requests if each.link is not link]

    def _greet(self, link: Link, hello: Hello) -> None:
        """A token is never kept waiting, so that other people's guesses lock no seated phone out."""
        if hello.token and (place := self._places.get(self._tokens.seat_of(hello.token) or "")):
            self._sit(link, place)
        elif not hello.code:
            self._dismiss(link, Unseated("token", _words("phone.token")))
        elif slowed := self._slowed(link):
            self._dismiss(link, Unseated("slowed", slowed))
        elif self.code.opens(hello.code, link.peer):
            self._choosing[link] = None
            self.changes += 1
            self._list_seats()
        else:
            self._dismiss(link, Unseated("code", _words("phone.code")))

    def _slowed(self, link: Link) -> str:
        wait = self.code.wait_for(link.peer)
        return _words("phone.slowed", seconds=math.ceil(wait)) if wait else ""

    def _is_free(self, seat: str) -> bool:
        return seat in self.session.people and seat not in self._places

    def _claim(self, link: Link, seat: str) -> None:
        if why_not := self._slowed(link) or ("" if self._is_free(seat) else _words("phone.taken")):
            link.send(protocol.Denied(why_not))
            return
        request = next((each for each in self.requests if each.link is link and each.seat == seat), None)
        if not request:
            others = [each for each in self.requests if each.link is not link]
            marks = {*map(str, range(10, max(100, 11 + len(others))))} - {each.mark for each in others}
            self.requests = [*others, request := Request(link, seat, secrets.choice(sorted(marks)))]
            self.changes += 1
        link.send(protocol.Waiting(self.session.view(None).name_of(seat), request.mark))

    def _sit(self, link: Link, place: Place) -> None:
        """A new connection replaces the old, which a locked phone may have left open but dead."""
        if place.link:
            self._dismiss(place.link, Unseated("replaced", _words("phone.replaced")))
        place.connect(link)
        self.changes += 1

    def _list_seats(self) -> None:
        if not self._choosing or self._listed == (now := (self.session.changes, self.changes)):
            return
        self._listed, waiting = now, {each.link for each in self.requests}
        with self.faults.contained():
            people = people_at(self.session, self._looks, self._lobby_album.address_of)
            seats = protocol.Seats(self.session.title, people)
            for link in [each for each, sent in self._choosing.items() if each not in waiting and sent != seats]:
                link.send(seats)
                self._choosing[link] = seats

    def _dismiss(self, link: Link, why: Unseated | None) -> None:
        self._inbox.ignore(link)
        if why:
            link.send(why)
        link.close()
