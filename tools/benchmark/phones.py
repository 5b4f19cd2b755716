"""Phones on real sockets, with the window's own loop. They share its process, so the figures err on the slow side."""

import os
import re
import threading
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from http.client import HTTPConnection
from itertools import chain
from queue import SimpleQueue
from random import Random
from statistics import median

import msgspec
from websockets import ConnectionClosed, Origin
from websockets.sync.client import ClientConnection, connect

from game import Match, new_match
from game.registry import GAMES
from game.remote import protocol
from game.remote.protocol import Ask, Choice, Hello, Message, Play, Screen
from game.remote.server import SOCKET
from game.session import Session
from scenes.free.table import FreeTable
from scenes.remote.addresses import HERE
from tools.benchmark.dragging import BUDGET
from tools.benchmark.driver import FULL_HD, Driver, window
from tools.benchmark.figures import Figure, Options, nearly_worst

_PHONES, _TAPS, _WITHIN, _BETWEEN_TAPS, _PATIENCE = 6, 120, 100, 0.15, 30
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
                    self.shown_at, self._screen = time.perf_counter(), data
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


@contextmanager
def _on_phones(driver: Driver) -> Iterator[list[Phone]]:
    """Gives those that are seated. At a table with fewer than six seats, the rest have only the code."""
    os.environ["TALETOP_LISTEN"] = HERE
    switch, table = driver.navigator.phones, driver.manager.scenes[0]
    switch.use()
    assert switch.hosting
    host, port, phones = switch.hosting.host, switch.hosting.invitation.port, []
    seats = host.session.people
    with ExitStack() as exits:
        fetching = exits.enter_context(ThreadPoolExecutor(_PHONES))
        exits.callback(switch.close)
        for number in range(max(_PHONES, len(seats))):
            socket = connect(f"ws://{HERE}:{port}{SOCKET}", origin=Origin(f"http://{HERE}:{port}"), proxy=None)
            (phone := Phone(exits.enter_context(socket), port, fetching)).say(Hello(code=host.code.text))
            if number < len(seats):
                phone.say(protocol.Claim(seats[number]))
                while not host.requests:
                    driver.frame()
                host.admit(host.requests[0])
                phones.append(phone)
        driver.manager.pop_to(table)
        for _ in range(120):  # for the first pictures
            driver.frame()
            time.sleep(0.005)
        yield phones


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


def _taps(driver: Driver, match: Match, count: int) -> list[float]:
    """The seconds from each tap until the window has drawn it and the last phone has its screen."""
    session: Session = driver.navigator.begin(match).session
    app, frame, rng = driver.app, driver.app.frame, Random(1)
    drawn_at: dict[int, float] = {}

    def timed_frame(seconds: float) -> bool:
        happening = frame(seconds)
        drawn_at.setdefault(session.changes, time.perf_counter())
        return happening

    def play(phones: Sequence[Phone]) -> list[float]:
        delays: list[float] = []
        try:
            while len(delays) < count and (tap := _next_tap(phones, rng)):
                time.sleep(_BETWEEN_TAPS + rng.random() / 60)
                tapped_at = time.perf_counter()
                assert (answer := tap[0].ask(Play(tap[1].ticket))) == '{"type":"done"}', answer
                for phone in phones:
                    phone.ask(Ask("story"))  # its answer follows any screen that is due
                while session.changes not in drawn_at:
                    time.sleep(0.001)
                delays.append(max(drawn_at[session.changes], *(each.shown_at for each in phones)) - tapped_at)
        finally:
            driver.manager.running = False
        return delays

    with _on_phones(driver) as phones, ThreadPoolExecutor(1) as players:
        vars(app)["frame"] = timed_frame
        played = players.submit(play, phones)
        app._loop()
        del vars(app)["frame"]
        driver.manager.running = True
        return played.result()


def _drag_frames(driver: Driver, table: FreeTable, count: int) -> list[float]:
    frames: list[float] = []
    before = table.session.changes
    for number in range(count):
        pile = table.controller.view.pieces[1]
        x, y = table.controller.camera.to_screen(pile.x, pile.y)
        frames += chain(*driver.drag((x, y), (x + 140 + 12 * number, y + 60)))
    assert table.session.changes == before + count, "A drop made no move."
    return frames


def measure(options: Options) -> Iterator[Figure]:
    with window(FULL_HD, options) as driver:
        for game, rules in GAMES.items():
            delays = _taps(driver, new_match(game, rules.players[-1], seed=1), options.times(_TAPS))
            yield nearly_worst(f"{rules.title}: {len(delays)} taps, on the table and every phone", delays, _WITHIN)
            yield Figure("    the median", 1000 * median(delays), "ms")
        for what in ("no phones", "six phones"):
            table = driver.navigator.begin(new_match("free", 5, seed=1))
            assert isinstance(table, FreeTable)
            with ExitStack() as phones:
                if what != "no phones":
                    phones.enter_context(_on_phones(driver))
                driver.rest()
                frames = _drag_frames(driver, table, options.times(16))
            yield nearly_worst(f"Free table, {what}: every frame of a drag, with its drop", frames, BUDGET[FULL_HD])
            yield Figure("    the median", 1000 * median(frames), "ms")
