"""The part of the screenshot tour that has phones. They are pretended, so nothing listens."""

from collections.abc import Iterator

from game.remote import protocol
from game.remote.host import Host
from game.remote.lobby import Tokens
from game.session import Session
from scenes.autoplay.pilot import Pilot
from scenes.navigation import Navigator
from scenes.remote.invitation import Invitation
from scenes.remote.looks import TableLooks
from scenes.remote.panel import Asking, PhonePanel


class _Phone:
    peer = ""

    def send(self, message: object) -> None:
        pass

    def close(self) -> None:
        pass


def phone_screens(pilot: Pilot, navigator: Navigator, session: Session) -> Iterator[str]:
    def asks_for(seat: str) -> _Phone:
        host.receive(phone := _Phone(), protocol.Hello(code=host.code.text))
        host.receive(phone, protocol.Claim(seat))
        host.attend()
        return phone

    navigator.sit_down(session)
    host = Host(session, TableLooks(session, navigator.skin_for(session.rules)), Tokens({}))
    first, second, third, *_ = session.people
    for seat in (first, second):
        phone = asks_for(seat)
        host.admit(host.requests[0])
    host.receive(phone, None)
    session.away = {second}
    asks_for(third)
    host.requests[0] = host.requests[0]._replace(mark="42")
    pilot.manager.push(PhonePanel(pilot.manager, host, Invitation("192.168.1.20", 8253, "HEARTY"), host.close))
    yield "taletop-phones"
    pilot.go_through("Play on")
    yield "taletop-phones-at-the-table"
    pilot.manager.push(Asking(pilot.manager, host, host.requests[0]))
    yield "taletop-phone-asks"
