"""The real server, on the loopback address, with a table on a thread of its own."""

import json
import socket
import threading
import time
from collections import namedtuple
from contextlib import ExitStack, suppress
from functools import cache
from http.client import HTTPResponse

import pytest
from websockets import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from game import new_match
from game.remote import protocol
from game.remote.looks import File
from game.remote.page import page_files
from game.remote.server import Server
from game.remote.sockets import Limits
from tests.game.remote.phones import hosted

HERE, PATIENCE = "127.0.0.1", 10
the_page = cache(page_files)


Answer = namedtuple("Answer", "status headers body")


class Table:
    """It lets in whoever asks."""

    def __init__(self, exits, port=0, page=None, **limits):
        self.exits, self.host, self.faults = exits, hosted(new_match("free", 5, seed=1)), []
        self.host.on_fault = self.faults.append
        self.server = Server(self.host, page or the_page(), HERE, port, ["table.test"], Limits(**limits))
        self.port, self.lock, self._over = self.server.port, threading.Lock(), threading.Event()
        (thread := threading.Thread(target=self._attend)).start()
        for undo in (thread.join, self._over.set, self.server.stop):
            exits.callback(undo)

    def _attend(self):
        while not self._over.wait(0.001):
            with self.lock:
                self.host.attend()
                for request in self.host.requests:
                    self.host.admit(request)

    def plain(self):
        return self.exits.enter_context(socket.create_connection((HERE, self.port), PATIENCE))

    def get(self, path, method="GET", on=None, **headers):
        lines = [f"{name.replace('_', '-')}: {it}\r\n" for name, it in ({"Host": HERE} | headers).items()]
        (on := on or self.plain()).sendall(f"{method} {path} HTTP/1.1\r\n{''.join(lines)}\r\n".encode())
        with on, HTTPResponse(on) as response:
            response.begin()
            return Answer(response.status, response.headers, response.read())

    def socket(self, origin="http://127.0.0.1:{}"):
        origin = origin and origin.format(self.port)
        return self.exits.enter_context(
            connect(f"ws://{HERE}:{self.port}/table", sock=self.plain(), origin=origin, close_timeout=0, max_queue=None)
        )

    def phone(self, seat="p1"):
        phone = self.socket()
        say(phone, "hello", code=self.host.code.text)
        say(phone, "claim", seat=seat)
        phone.token, phone.screen = hear(phone, "seated")["token"], hear(phone, "screen")
        return phone


def say(phone, kind, **fields):
    phone.send(json.dumps({"type": kind, **fields}))


def hear(phone, kind, patience=PATIENCE):
    while (message := json.loads(phone.recv(patience)))["type"] != kind:
        pass
    return message


def is_hung_up(phone):
    with pytest.raises(ConnectionClosed):
        hear(phone, "nothing")
    return True


def is_closed(plain):
    with suppress(ConnectionError):
        while plain.recv(1 << 20):
            pass
    return True


def until(true):
    deadline = time.monotonic() + PATIENCE
    while not true():
        assert time.monotonic() < deadline
        time.sleep(0.001)


@pytest.fixture
def exits(capfd, caplog):
    with ExitStack() as stack:
        yield stack
    ours = [each for each in caplog.get_records("call") if not each.name.startswith("websockets.client")]
    assert (capfd.readouterr().err, ours) == ("", [])


@pytest.fixture
def table(exits):
    return Table(exits)


def test_only_the_pages_own_files_are_served_and_only_to_a_get(table):
    page = table.get("/?from=a-scan")
    assert page.body == the_page()["/"].data
    assert page.headers["Content-Security-Policy"].startswith("default-src 'none'; script-src 'self';")
    for path in ("/../pyproject.toml", "/%2e%2e/run.py", "//main.js", "/picture/", "/picture/guess/0", "*"):
        assert table.get(path).status == 404, path
    for method in ("POST", "PUT", "HEAD", "OPTIONS"):
        with suppress(ConnectionError):
            assert table.get("/", method).status == 405


def test_a_reload_fetches_nothing_again(table):
    for path in the_page():
        again = table.get(path, If_None_Match=table.get(path).headers["ETag"])
        assert (again.status, again.body) == (304, b"")
    assert table.get("/", If_None_Match=table.get("/main.js").headers["ETag"]).status == 200
    assert "max-age" in table.get("/garamond.ttf").headers["Cache-Control"]


def test_only_our_own_host_and_origin_are_answered(table):
    for host in ("192.168.1.20:8253", "[::1]:8253", "LocalHost", "table.test:1"):
        assert table.get("/", Host=host).status == 200, host
    for host in ("other.test", "127.0.0.1.other.test", "a@127.0.0.1", "127.0.0.1:1; script-src *", "127.0.0.1/x", ""):
        assert table.get("/", Host=host).status == 403, host
    assert table.get("/", Origin="http://other.test").status == 403
    for origin in (None, "null", "http://other.test:{}", "http://127.0.0.1:1"):
        with pytest.raises(InvalidStatus, match="403"):
            table.socket(origin)


UNREADABLE = [
    "",
    "[]",
    b"\xff\xfe",
    '{"type":"move","move":"p2 peek"}',
    '{"type":"play","ticket":1,"seat":"p2"}',
    '{"type":"play","ticket":1,"values":["\\ud800"]}',
    '{"type":"play","ticket":1e999}',
    '{"type":"play","ticket":' + "9" * 5000 + "}",
    '{"values":' + "[" * 15_000 + "]" * 15_000 + ',"type":"play"}',
]


def test_what_cannot_be_read_is_refused_and_the_seat_is_kept(table):
    phone = table.phone()
    for data in UNREADABLE:
        phone.send(data)
        assert hear(phone, "denied")["rule"] == "phone.unreadable", data[:40]
    say(phone, "play", ticket=10**400)
    assert hear(phone, "denied")["rule"] == "phone.stale"
    for slot in (-1, 10**400):
        say(phone, "explain", source={"zone": "hand.p1", "slot": slot})
        assert hear(phone, "denied")["rule"] == "phone.no_use"
    (junk := table.plain()).sendall(b"\x16\x03\x01 not a request\r\n\r\n")
    assert is_closed(junk) and table.host.connected("p1") and not table.faults


def test_too_large_a_message_or_too_many_bytes_end_the_connection(exits):
    table = Table(exits, message_bytes=1000, bytes_a_second=1)
    large, chatty = table.phone("p1"), table.phone("p2")
    large.send(" " * 1001)
    with suppress(ConnectionClosed):
        for _ in range(40):
            chatty.pong(bytes(100))
    assert is_hung_up(large) and is_hung_up(chatty)


def test_a_fast_talker_is_heard_slowly_and_others_at_once(exits):
    table = Table(exits, messages_at_once=3, messages_a_second=0.001)
    noisy, quiet = table.phone("p1"), table.phone("p2")
    for phone in (*[noisy] * 20, quiet):
        say(phone, "ask", what="ping")
    assert hear(quiet, "pong") and hear(noisy, "pong") and hear(noisy, "pong")
    with pytest.raises(TimeoutError):
        hear(noisy, "pong", patience=0.02)


def test_silence_and_anything_but_a_hello_end_a_connection(exits):
    table = Table(exits, greeting_seconds=0.15)
    silent, slow, mute = table.plain(), table.plain(), table.socket()
    slow.sendall(b"GET / HTTP/1.1\r\nHost:")
    say(rude := table.socket(), "ask", what="ping")
    assert is_closed(silent) and is_closed(slow) and is_hung_up(mute) and is_hung_up(rude)


@pytest.mark.parametrize("limit", ["connections", "connections_each"])
def test_connections_are_counted_from_their_first_moment(exits, limit):
    table = Table(exits, greeting_seconds=60, **{limit: 3})
    phone, idle, _ = table.phone(), table.plain(), table.plain()
    assert is_closed(table.plain())
    say(phone, "ask", what="ping")
    assert hear(phone, "pong")
    idle.close()
    until(lambda: len(table.server._connections) < 3)
    assert table.get("/").status == 200


def test_there_is_room_for_eight_phones_and_their_pictures_at_one_address(table):
    for phone in (phones := [table.socket() for _ in range(8)]):
        say(phone, "hello", code=table.host.code.text)
    portraits = [hear(phone, "seats")["seats"][0]["portrait"] for phone in phones]
    opened = [(table.plain(), address) for address in portraits * 6]
    assert [table.get(address, on=plain).status for plain, address in opened] == [200] * 48


def test_a_phone_that_reads_nothing_is_dropped_and_little_is_kept_for_it(exits):
    table = Table(exits, unsent=4)
    phone = table.phone()
    with table.lock:
        link, busy = table.host._places["p1"].link, threading.Event()
        link.send(lambda: busy.wait(PATIENCE) and protocol.Pong())
        screen = table.host._places["p1"]._sent
    exits.callback(busy.set)
    for message in (*[screen] * 100, protocol.Pong()):
        link.send(message)
    until(lambda: list(link._outbox) == [screen, protocol.Pong()])
    for _ in range(3):
        link.send(protocol.Pong())
    assert is_hung_up(phone)
    until(lambda: not table.host.connected("p1"))


def test_a_file_that_is_never_taken_is_given_up(exits):
    table = Table(exits, page={"/": File("text/plain", bytes(16_000_000))}, sending_seconds=0.15)
    (plain := table.plain()).sendall(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n")
    assert plain.recv(1)
    until(lambda: not table.server._connections)


def test_the_story_is_a_download_that_can_run_nothing(table):
    table.host._looks.painted = lambda *_: lambda: File("text/html", b"<script>", 'Our\r\n"tale".html')
    say(phone := table.phone(), "ask", what="story")
    headers = table.get(hear(phone, "keepsake")["address"]).headers
    assert headers["Content-Disposition"] == "attachment; filename*=UTF-8''Our%0D%0A%22tale%22.html"
    assert headers["Content-Security-Policy"].startswith("sandbox; default-src 'none'")
    assert (headers["Cache-Control"], headers["X-Content-Type-Options"]) == ("no-store", "nosniff")


def test_a_fault_in_painting_or_encoding_gives_plain_words(table):
    phone = table.phone()
    for seat, painted in enumerate([lambda *_: 1 / 0, lambda *_: lambda: [][0]]):
        table.host._looks.painted = painted
        answer = table.get(phone.screen["seats"][seat]["portrait"])
        assert answer.status == 500 and answer.body.startswith(b"Something went wrong")
    table.host._looks.rules_page = lambda: (protocol.Section("\ud800", ()),)
    say(phone, "ask", what="rules")
    assert hear(phone, "denied")["rule"] == "phone.fault"
    until(lambda: [*map(type, table.faults)] == [ZeroDivisionError, IndexError, UnicodeEncodeError])


def test_a_stop_says_goodbye_closes_every_socket_and_frees_the_port(exits, table):
    phone, mute, idle, waiting = table.phone(), table.socket(), table.plain(), table.plain()
    with table.lock:
        waiting.sendall(b"GET /picture/any HTTP/1.1\r\nHost: localhost\r\n\r\n")
        until(lambda: table.host.gallery._wanted)
        table.host.close()
        table.server.stop()
    assert not table.server._thread.is_alive() and hear(phone, "unseated")["cause"] == "closed"
    assert is_hung_up(phone) and is_hung_up(mute) and is_closed(idle) and is_closed(waiting)
    again = Table(exits, table.port)
    assert again.port == table.port and again.get("/").status == 200


def test_a_busy_port_gives_way_to_another(exits, table):
    second = Table(exits, table.port)
    assert second.port != table.port and second.phone().screen
