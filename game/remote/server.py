"""The web server for phones, on a thread of its own. It serves the page, and carries messages to and from a `Host`."""

import asyncio
import errno
import ipaddress
import logging
import re
import threading
import zlib
from collections.abc import Collection, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from http import HTTPStatus
from typing import Any, cast
from urllib.parse import quote

from websockets import Headers, Request, Response
from websockets.asyncio import server as library
from websockets.asyncio.server import ServerConnection

from game.core.errors import refusal
from game.remote import albums
from game.remote.gallery import NotPainted
from game.remote.host import Host
from game.remote.looks import File
from game.remote.sockets import Connection, Limits, SocketLink

USUAL_PORT = 8253
"""A phone keeps its token for one address and port, so the same port is tried first each time."""
SOCKET = "/table"
_PARTING_SECONDS = 0.2
_HOST = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9.-]+))(?::[0-9]{1,5})?")
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; "
    "connect-src ws://{host}; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_DOWNLOAD_POLICY = "sandbox; default-src 'none'; frame-ancestors 'none'"
_A_DAY = "private, max-age=86400"
_UNHEARD = logging.Logger(__name__, logging.CRITICAL + 1)
"""Phones drop off a network all the time, and none of it is news."""


class Server:
    def __init__(
        self,
        host: Host,
        page: Mapping[str, File],
        address: str,
        port: int = USUAL_PORT,
        names: Collection[str] = (),
        limits: Limits | None = None,
    ) -> None:
        """Starts listening, on another port if that one is taken, or raises OSError.

        `page` has each of the page's own files, by its path. It answers to a numeric address, to localhost and to any
        further `names`.
        """
        self._host, self._page, self._names, self._limits = host, page, {"localhost", *names}, limits or Limits()
        self._tags = {path: f'"{zlib.crc32(file.data):x}-{len(file.data):x}"' for path, file in page.items()}
        self._connections: set[Connection] = set()
        self._workers = ThreadPoolExecutor(2, "phones")
        started = Future[int]()
        self._thread = threading.Thread(
            target=lambda: asyncio.run(self._run(address, port, started)), name="phones", daemon=True
        )
        self._thread.start()
        self.port = started.result()

    def stop(self) -> None:
        """What has been sent is given a moment to leave. Then every socket is closed."""
        with suppress(RuntimeError):  # it has stopped already
            self._loop.call_soon_threadsafe(self._stopping.set)
        self._thread.join(5)
        self._host.gallery.close()
        self._workers.shutdown(wait=False, cancel_futures=True)

    async def _run(self, address: str, port: int, started: Future[int]) -> None:
        self._loop, self._stopping = asyncio.get_running_loop(), asyncio.Event()
        self._loop.set_exception_handler(lambda loop, context: None)
        try:
            server = await self._listen(address, port)
        except Exception as error:
            started.set_exception(error)
            return
        started.set_result(next(iter(server.sockets)).getsockname()[1])
        await self._stopping.wait()
        server.close()
        if phones := [asyncio.ensure_future(each.wait_closed()) for each in server.connections]:
            await asyncio.wait(phones, timeout=_PARTING_SECONDS)
        await asyncio.sleep(0)  # for any that was accepted just now
        while self._connections:
            for connection in [*self._connections]:
                connection.transport.abort()
            await asyncio.sleep(0)

    async def _listen(self, address: str, port: int) -> library.Server:
        try:
            return await library.serve(
                self._talk,
                address,
                port,
                process_request=self._respond,
                create_connection=cast(type[ServerConnection], self._connection),
                max_size=self._limits.message_bytes,
                open_timeout=self._limits.sending_seconds,
                close_timeout=1,
                write_limit=0,  # or the end of a large file is lost, when a slow phone outlasts `close_timeout`
                compression=None,
                server_header=None,
                logger=_UNHEARD,
                backlog=self._limits.connections_each,
            )
        except OSError as error:
            if port and error.errno in (errno.EADDRINUSE, errno.EACCES):
                return await self._listen(address, 0)
            raise

    def _connection(self, *args: Any, **options: Any) -> Connection:
        connection = Connection(*args, **options)
        connection.limits, connection.others = self._limits, self._connections
        return connection

    async def _talk(self, connection: ServerConnection) -> None:
        await SocketLink(cast(Connection, connection), self._host, self._workers).talk()

    async def _respond(self, connection: ServerConnection, request: Request) -> Response | None:
        hosts, path = request.headers.get_all("Host"), request.path.partition("?")[0]
        if getattr(request, "method", "GET") != "GET":  # an older websockets refuses the others itself
            return _plain(HTTPStatus.METHOD_NOT_ALLOWED, {"Allow": "GET"})
        if len(hosts) != 1 or not _is_ours(hosts[0], self._names):
            return _plain(HTTPStatus.FORBIDDEN)
        origins, own = request.headers.get_all("Origin"), [f"http://{hosts[0]}"]
        if origins != own and (origins or path == SOCKET):
            return _plain(HTTPStatus.FORBIDDEN)
        if path == SOCKET:
            return None
        if file := self._page.get(path):
            headers = {
                "Content-Security-Policy": _POLICY.format(host=hosts[0]),
                "Cache-Control": _A_DAY if file.media_type.startswith("font/") else "no-cache",
                "ETag": self._tags[path],
            }
            if self._tags[path] in request.headers.get_all("If-None-Match"):
                return _response(HTTPStatus.NOT_MODIFIED, None, headers)
            return _response(HTTPStatus.OK, file, headers)
        return await self._picture(path) if path.startswith(albums.PREFIX) else _plain(HTTPStatus.NOT_FOUND)

    async def _picture(self, path: str) -> Response:
        if not (finish := await asyncio.wrap_future(self._host.fetch(path))):
            return _plain(HTTPStatus.NOT_FOUND)
        try:
            file = await self._loop.run_in_executor(self._workers, finish)
        except NotPainted:
            return _plain(HTTPStatus.INTERNAL_SERVER_ERROR, words=str(refusal("phone.fault")))
        if not file.saved_as:
            return _response(HTTPStatus.OK, file, {"Cache-Control": _A_DAY})
        download = f"attachment; filename*=UTF-8''{quote(file.saved_as, safe='')}"
        return _response(HTTPStatus.OK, file, {"Content-Disposition": download})


def _plain(status: HTTPStatus, headers: Mapping[str, str] | None = None, words: str = "") -> Response:
    return _response(status, File("text/plain; charset=utf-8", (words or status.phrase).encode()), headers or {})


def _response(status: HTTPStatus, file: File | None, headers: Mapping[str, str]) -> Response:
    """Unless `headers` say otherwise, it can run nothing and is kept nowhere."""
    usual = {
        "Content-Security-Policy": _DOWNLOAD_POLICY,
        "Cross-Origin-Resource-Policy": "same-origin",
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
        "Cache-Control": "no-store",
        "Connection": "close",
    }
    if file:
        usual |= {"Content-Type": file.media_type, "Content-Length": str(len(file.data))}
    return Response(status, status.phrase, Headers({**usual, **headers}), file.data if file else b"")


def _is_ours(host: str, names: Collection[str]) -> bool:
    """Only a number, or a name that we were given. Any other could be pointed here by a stranger's page."""
    name = (parts[1] or parts[2]) if (parts := _HOST.fullmatch(host.lower())) else ""
    try:
        return name in names or bool(ipaddress.ip_address(name))
    except ValueError:
        return False
