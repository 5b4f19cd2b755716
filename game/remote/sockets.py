"""One connection to the phones' server, and the limits that it is held to. All of it runs on the server's thread."""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import suppress
from typing import NamedTuple

import msgspec
from websockets import ConnectionClosed
from websockets.asyncio.server import ServerConnection

from game.core.errors import refusal
from game.remote import protocol
from game.remote.allowance import Allowance
from game.remote.host import Host
from game.remote.protocol import Ask, FromPhone, Hello, Message, Screen, denied


class Limits(NamedTuple):
    connections: int = 160
    """Well under the 256 files that some systems let a program open, so that the game can still be saved."""
    connections_each: int = 64
    """From one address. A browser opens six at once for pictures, and eight phones may share an address."""
    message_bytes: int = 32 * 1024
    bytes_a_second: int = 16 * 1024
    """With a burst of three of the largest messages."""
    messages_at_once: int = 50
    messages_a_second: int = 20
    unsent: int = 64
    greeting_seconds: float = 5
    """For a request to arrive, and then for a hello."""
    sending_seconds: float = 60
    """For one file or message to be taken."""


class Connection(ServerConnection):
    """It counts from the moment that it is accepted, whether it asks for a file, a socket or nothing."""

    limits: Limits
    others: set["Connection"]

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        limits = self.limits
        self.peer = str(self.remote_address[0]) if self.remote_address else ""
        self._bytes = Allowance(3 * limits.message_bytes, limits.bytes_a_second)
        self._patience = self.loop.call_later(limits.greeting_seconds, self._give_up_on_silence)
        neighbours = sum(each.peer == self.peer for each in self.others)
        if len(self.others) >= limits.connections or neighbours >= limits.connections_each:
            self.transport.abort()
        else:
            self.others.add(self)

    def _give_up_on_silence(self) -> None:
        if self.request is None:
            self.transport.abort()

    def data_received(self, data: bytes) -> None:
        self._bytes.spend(len(data))
        if self._bytes.wait:
            self.transport.abort()
        else:
            super().data_received(data)

    def connection_lost(self, exc: Exception | None) -> None:
        self.others.discard(self)
        self._patience.cancel()
        super().connection_lost(exc)


class SocketLink:
    """A phone's WebSocket, as the host knows it. `send` and `close` are for any thread."""

    def __init__(self, connection: Connection, host: Host, workers: Executor) -> None:
        self.peer = connection.peer
        self._connection, self._host, self._workers, self._limits = connection, host, workers, connection.limits
        self._outbox: deque[Message | Callable[[], Message] | None] = deque()
        self._ready = asyncio.Event()

    def send(self, message: Message | Callable[[], Message] | None) -> None:
        with suppress(RuntimeError):  # the server has stopped
            self._connection.loop.call_soon_threadsafe(self._queue, message)

    def close(self) -> None:
        self.send(None)

    async def talk(self) -> None:
        writing = asyncio.create_task(self._write())
        try:
            with suppress(ConnectionClosed, TimeoutError):
                await self._read()
        finally:
            self._host.receive(self, None)
            writing.cancel()

    async def _read(self) -> None:
        """One that talks too fast is heard more slowly, and loses nothing."""
        async with asyncio.timeout(self._limits.greeting_seconds):
            hello = _understood(await self._connection.recv())
        if not isinstance(hello, Hello):
            return
        self._host.receive(self, hello)
        allowance = Allowance(self._limits.messages_at_once, self._limits.messages_a_second)
        async for data in self._connection:
            allowance.spend()
            if (message := _understood(data)) is None:
                self._queue(denied(refusal("phone.unreadable")))
            elif message == Ask("ping"):
                self._queue(protocol.Pong())
            else:
                self._host.receive(self, message)
            await asyncio.sleep(allowance.wait)

    def _queue(self, message: Message | Callable[[], Message] | None) -> None:
        """A screen is whole, so one that is still unsent gives way to the next."""
        if isinstance(message, Screen) and self._outbox and isinstance(self._outbox[-1], Screen):
            self._outbox.pop()
        if len(self._outbox) < self._limits.unsent:
            self._outbox.append(message)
            self._ready.set()
        else:
            self._connection.transport.abort()

    async def _write(self) -> None:
        try:
            while message := await self._next():
                async with asyncio.timeout(self._limits.sending_seconds):
                    await self._connection.send(self._encoded(message), text=True)
            await self._connection.close()
        except (ConnectionClosed, TimeoutError):
            self._connection.transport.abort()

    async def _next(self) -> Message | None:
        while not self._outbox:
            self._ready.clear()
            await self._ready.wait()
        message = self._outbox.popleft()
        return await self._connection.loop.run_in_executor(self._workers, message) if callable(message) else message

    def _encoded(self, message: Message) -> bytes:
        with self._host.faults.contained():
            return protocol.encode(message)
        return protocol.encode(denied(refusal("phone.fault")))


def _understood(data: str | bytes) -> FromPhone | None:
    with suppress(msgspec.MsgspecError, ValueError, RecursionError):
        message: FromPhone = protocol.decode(data)
        return message
    return None
