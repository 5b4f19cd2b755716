"""The web server for phones, on a thread of its own. It serves the page, and carries messages to and from a `Host`."""

import asyncio
import ipaddress
import threading
from collections import deque
from collections.abc import Collection, Mapping
from concurrent.futures import Future
from contextlib import suppress
from http import HTTPStatus
from urllib.parse import urlsplit

import msgspec
from websockets import ConnectionClosed, Headers, Request, Response
from websockets.asyncio.server import ServerConnection, serve

from game.remote import albums, protocol
from game.remote.host import Host
from game.remote.looks import File
from game.remote.protocol import Ask, Message, Screen

USUAL_PORT = 8253
"""A phone keeps its token for one address and port, so the same port is tried first each time."""
SOCKET = "/table"
_LARGEST_MESSAGE = 16 * 1024
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src ws://{host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


class _Link:
    def __init__(self, connection: ServerConnection) -> None:
        self.peer = str(connection.remote_address[0])
        self._connection, self._loop = connection, asyncio.get_running_loop()
        self._outbox: deque[Message | None] = deque()
        self._ready = asyncio.Event()

    def send(self, message: Message | None) -> None:
        with suppress(RuntimeError):  # the server has stopped
            self._loop.call_soon_threadsafe(self._queue, message)

    def close(self) -> None:
        self.send(None)

    def _queue(self, message: Message | None) -> None:
        if isinstance(message, Screen) and self._outbox and isinstance(self._outbox[-1], Screen):
            self._outbox.pop()
        self._outbox.append(message)
        self._ready.set()

    async def write(self) -> None:
        with suppress(ConnectionClosed):
            while await self._ready.wait():
                self._ready.clear()
                while self._outbox:
                    if (message := self._outbox.popleft()) is None:
                        await self._connection.close()
                        return
                    await self._connection.send(protocol.encode(message), text=True)


class Server:
    def __init__(
        self, host: Host, page: Mapping[str, File], address: str, port: int = USUAL_PORT, names: Collection[str] = ()
    ) -> None:
        """Starts listening, or raises OSError. `page` has each of the page's own files, by its path.

        It answers to a numeric address, to localhost and to any further `names`.
        """
        self._host, self._page, self._names = host, page, {"localhost", *names}
        started = Future[int]()
        self._thread = threading.Thread(target=lambda: asyncio.run(self._run(address, port, started)), daemon=True)
        self._thread.start()
        self.port = started.result()

    def stop(self) -> None:
        self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join(1)

    async def _run(self, address: str, port: int, started: Future[int]) -> None:
        self._loop, self._stopping = asyncio.get_running_loop(), asyncio.Event()
        try:
            server = await serve(
                self._talk,
                address,
                port,
                process_request=self._respond,
                max_size=_LARGEST_MESSAGE,
                compression=None,
                server_header=None,
                close_timeout=0.5,
            )
        except OSError as error:
            started.set_exception(error)
            return
        async with server:
            started.set_result(next(iter(server.sockets)).getsockname()[1])
            await self._stopping.wait()

    async def _respond(self, connection: ServerConnection, request: Request) -> Response | None:
        hosts, path = request.headers.get_all("Host"), request.path.partition("?")[0]
        if len(hosts) != 1 or not _is_ours(hosts[0], self._names):
            return connection.respond(HTTPStatus.FORBIDDEN, "")
        if path == SOCKET:
            own = request.headers.get_all("Origin") == [f"http://{hosts[0]}"]
            return None if own else connection.respond(HTTPStatus.FORBIDDEN, "")
        file = self._page.get(path)
        if path.startswith(albums.PREFIX) and (finish := await asyncio.wrap_future(self._host.fetch(path))):
            file = await asyncio.to_thread(finish)
        if file is None:
            return connection.respond(HTTPStatus.NOT_FOUND, "")
        headers = Headers(
            {
                "Content-Type": file.media_type,
                "Content-Length": str(len(file.data)),
                "Content-Security-Policy": _POLICY.format(host=hosts[0]),
                "X-Content-Type-Options": "nosniff",
                "Referrer-Policy": "no-referrer",
                "Cache-Control": "no-cache" if path in self._page else "private, max-age=86400",
                "Connection": "close",
            }
        )
        if file.saved_as:
            headers["Content-Disposition"] = "attachment"
        return Response(HTTPStatus.OK, "OK", headers, file.data)

    async def _talk(self, connection: ServerConnection) -> None:
        link = _Link(connection)
        writing = asyncio.create_task(link.write())
        try:
            async for data in connection:
                message = protocol.decode(data)
                if message == Ask("ping"):
                    link.send(protocol.Pong())
                else:
                    self._host.receive(link, message)
        except (ConnectionClosed, msgspec.MsgspecError):
            pass
        finally:
            self._host.receive(link, None)
            writing.cancel()


def _is_ours(host: str, names: Collection[str]) -> bool:
    """Only a number, or this machine's name for itself. Any other name could be pointed here by a stranger's page."""
    try:
        name = urlsplit(f"//{host}").hostname or ""
        return name in names or bool(ipaddress.ip_address(name))
    except ValueError:
        return False
