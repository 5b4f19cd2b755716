"""The benchmark's phones. They have a process of their own, so that their work holds up none of the window's."""

import re
import threading
import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPConnection
from itertools import chain
from queue import SimpleQueue
from random import Random

import msgspec
from websockets import ConnectionClosed, Origin
from websockets.sync.client import ClientConnection, connect

from game.remote import protocol
from game.remote.protocol import Ask, Choice, Hello, Message, Play, Screen
from game.remote.server import SOCKET

HERE = "127.0.0.1"
_PHONES, _BETWEEN_TAPS, _PATIENCE = 6, 0.15, 30
_PICTURE = re.compile(r'/picture/[^"]+')


class Phone:
    """Like the page, it fetches each picture once. It reads a screen only when that is needed."""

    def __init__(self, socket: ClientConnection, port: int, fetching: ThreadPoolExecutor) -> None:
        self._socket, self._port, self._fetching = socket, port, fetching
        self._answers, self._fetched, self._screen = SimpleQueue[str](), set[str](), ""
        self.shown_at = 0.0
        threading.Thread(target=self._listen, daemon=True).start()

    def say(self, message: Message) -> None:
        self._socket.send(protocol.encode(message), text=True)

    def ask(self, message: Message) -> str:
        self.say(message)
        return self._answers.get(timeout=_PATIENCE)

    @property
    def screen(self) -> Screen:
        return msgspec.json.decode(self._screen, type=Screen)

    def _listen(self) -> None:
        try:
            for data in map(str, self._socket):
                if data.startswith('{"type":"screen"'):
                    self.shown_at, self._screen = time.monotonic(), data
                    self._fetching.map(self._fetch, new := set(_PICTURE.findall(data)) - self._fetched)
                    self._fetched |= new
                elif not data.startswith(('{"type":"seats"', '{"type":"seated"', '{"type":"waiting"')):
                    self._answers.put(data)
        except ConnectionClosed:
            pass

    def _fetch(self, address: str) -> None:
        connection = HTTPConnection(HERE, self._port, timeout=_PATIENCE)
        try:
            connection.request("GET", address)
            connection.getresponse().read()
        finally:
            connection.close()


_seated: list[Phone] = []


def join(port: int, code: str, seats: Sequence[str]) -> None:
    """At a table with fewer than six seats, the rest have only the code."""
    fetching = ThreadPoolExecutor(_PHONES)
    for number in range(max(_PHONES, len(seats))):
        socket = connect(f"ws://{HERE}:{port}{SOCKET}", origin=Origin(f"http://{HERE}:{port}"), proxy=None)
        (phone := Phone(socket, port, fetching)).say(Hello(code=code))
        if number < len(seats):
            phone.say(protocol.Claim(seats[number]))
            _seated.append(phone)


def play(count: int) -> list[tuple[float, float]]:
    """When each tap was made, and when the last phone had its screen."""
    times: list[tuple[float, float]] = []
    rng = Random(1)
    while len(times) < count and (tap := _next_tap(_seated, rng)):
        time.sleep(_BETWEEN_TAPS + rng.random() / 60)
        tapped_at = time.monotonic()
        assert (answer := tap[0].ask(Play(tap[1].ticket))) == '{"type":"done"}', answer
        for phone in _seated:
            phone.ask(Ask("story"))  # its answer follows any screen that is due
        times.append((tapped_at, max(phone.shown_at for phone in _seated)))
    return times


def _next_tap(phones: Sequence[Phone], rng: Random) -> tuple[Phone, Choice] | None:
    """What a hint advises, or else any button of somebody who is waited for."""
    waited_for = [(phone, screen) for phone in phones if (screen := phone.screen).turn in ("yours", "table")]
    taps = [
        (phone, choice)
        for phone, screen in waited_for
        for choice in chain(screen.choices, *(panel.choices for panel in screen.panels))
        if not choice.blanks
    ]
    asker = next((phone for phone, screen in waited_for if screen.can_hint), None)
    key = asker and msgspec.json.decode(asker.ask(Ask("hint"))).get("key")
    advised = [tap for tap in taps if tap[0] is asker and tap[1].key == key]
    return rng.choice(likely) if (likely := advised or [tap for tap in taps if not tap[1].asks]) else None
