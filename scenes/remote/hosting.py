"""Hosting: the server and the host of one window, and how the scenes come to hear of what phones do."""

import math
from collections.abc import Callable

import pygame

from game.remote.host import Host, Played
from game.remote.lobby import Tokens
from game.remote.page import page_files
from game.remote.server import USUAL_PORT, Server
from game.session import Session
from scenes.remote import addresses
from scenes.remote.invitation import Invitation
from scenes.remote.looks import TableLooks
from scenes.remote.panel import Asking, PhonePanel
from scenes.render import pacing
from scenes.storage import crash_log, phone_seats
from scenes.storage.phone_seats import Kept
from scenes.table.curtain import Curtain
from scenes.table.menu import Pause
from scenes.table.phones import FollowsPhones
from scenes.table.recap import StorySoFar
from scenes.table.skin import TableSkin
from scenes.widgets.manager import Manager


class Hosting:
    def __init__(self, manager: Manager, session: Session, skin: TableSkin, kept: Kept) -> None:
        """Starts listening, or raises OSError. The phones that are `kept` need no confirming."""
        self._manager, listening = manager, addresses.listening_on()
        self._tokens = Tokens(kept.hashes)
        self.host = Host(session, TableLooks(session, skin), self._tokens, pacing.wake)
        self.host.on_played, self.host.on_fault = self._follow, crash_log.write
        self.host.in_suspense = lambda: manager.top.in_suspense
        try:
            self._server = Server(self.host, page_files(), listening, kept.port or USUAL_PORT)
        except OSError:
            self.host.close()
            raise
        self.invitation = Invitation(listening, self._server.port, self.host.code.text, kept.address)
        self._on_phones: set[str] = set()
        self._kept: object = None
        self._changes = -1
        pygame.display.set_allow_screensaver(False)
        self._catch_up()

    @property
    def session(self) -> Session:
        return self.host.session

    def attend(self) -> None:
        self.host.attend(_has_time, dragging=any(pygame.mouse.get_pressed()))
        self._catch_up()
        if self.host.requests and self._may_ask:
            self._manager.push(Asking(self._manager, self.host, self.host.requests[0]))

    def show_panel(self, stop: Callable[[], None]) -> None:
        self._manager.push(PhonePanel(self._manager, self.host, self.invitation, stop))

    def release(self, *seats: str) -> None:
        for seat in seats:
            self.host.release(seat)
        self._catch_up()

    @property
    def kept(self) -> Kept:
        names = phone_seats.names_at(self.session)
        return Kept(dict(self._tokens.hashes), names, self.invitation.address, self._server.port)

    def close(self, for_good: bool = True) -> None:
        """Phones that are not told that it is `for_good` keep trying, and find the next table at this address."""
        if self.session.view(None).outcome:
            phone_seats.forget(self.session)
        if for_good:
            self.host.close()
        self._server.stop()
        self.session.away = set()
        pygame.display.set_allow_screensaver(True)

    @property
    def _table(self) -> FollowsPhones | None:
        lowest = self._manager.scenes[0]
        return lowest if isinstance(lowest, FollowsPhones) and lowest.session is self.session else None

    @property
    def _may_ask(self) -> bool:
        """A question draws every eye to the screen, so it waits while anything there is private or half done."""
        table, top = self._table, self._manager.top
        if not table or (table.privacy.viewer and not self.session.alone) or top.in_hand:
            return False
        return top is self._manager.scenes[0] or isinstance(top, Curtain | Pause | StorySoFar)

    def _follow(self, played: Played) -> None:
        self._catch_up()
        if table := self._table:
            if not played.aside:
                self._put_recap_away()
            table.follow_phone(played)

    def _put_recap_away(self) -> None:
        for scene in [each for each in self._manager.scenes if isinstance(each, StorySoFar)]:
            self._manager.remove(scene)

    def _catch_up(self) -> None:
        """With whoever has come or gone."""
        session, table = self.session, self._table
        if self._on_phones != session.phones:
            self._on_phones = set(session.phones)
            if table:
                table.privacy.follow_phones()
                table.follow_seats()
        if self._changes != self.host.changes:
            self._changes = self.host.changes
            session.away = {seat for seat in session.phones if not self.host.connected(seat)}
            if session.all_on_phones and not session.away and session.bots_to_act:
                self._put_recap_away()
            self._manager.refresh_all()
        self._keep()

    def _keep(self) -> None:
        if self._kept != (now := (self.session.saver.path, dict(self._tokens.hashes), self.invitation.address)):
            self._kept = now
            phone_seats.keep(self.session, self.kept)


def _has_time() -> bool:
    """A frame that is catching up has no deadline, but none of its time is for phones."""
    return not pacing.in_frame() or 0 < pacing.time_left() < math.inf
