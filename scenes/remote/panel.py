"""The phones panel, with the code to scan and who sits where, and the question that a newcomer puts during play."""

import webbrowser
from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.core.views import SeatView
from game.remote.host import Host, Request
from scenes.remote import addresses
from scenes.remote.invitation import Invitation, qr_code
from scenes.render import theme
from scenes.render.art import ASSETS
from scenes.render.boxes import Point, box, columns, square
from scenes.render.canvas import Canvas
from scenes.render.portraits import draw_portrait
from scenes.render.theme import faded
from scenes.widgets.controls import Button
from scenes.widgets.manager import Manager
from scenes.widgets.overlays import Overlay

_FRAME = box((1440, 820), "center", theme.SCREEN.center)
_QR = FRect(140, 140, 460, 460)
_SEATS = FRect(660, 140, 820, 484)
_ADVICE = FRect(660, 630, 820, 108)
_ROW = 108
_UNSEEN_SECONDS = 0.8
"""A press that comes sooner after a request than this was meant for something else."""
_PATIENCE_SECONDS, _LOOKS_EVERY = 30.0, 3.0
_HOW = "Join this computer’s Wi-Fi, scan the code, and pick your seat. A seat with no phone uses the curtain."
_HOW_AGAIN = (
    "A phone that is away scans the code to return to its seat. For a different phone, press Back to the curtain first."
)
_TRY = (
    "Nobody yet? Put the phones on the same Wi-Fi as this computer, not a guest network or mobile data. "
    "Let Taletop through this computer’s firewall, and turn off any VPN."
)
_NO_NETWORK = "This computer is on no network that a phone can reach. Join a Wi-Fi network, or a phone’s hotspot."
_UNENCRYPTED = "The traffic is not encrypted, so use a network that you trust."


class _Doorway(Overlay):
    """Base of the screens that let a phone in. No press does that unless it began once the number could be read."""

    def __init__(self, manager: Manager, host: Host) -> None:
        super().__init__(manager)
        self._host = host
        self._asking: list[Request] = [*host.requests]
        self._seen_for = 0.0

    def update(self, seconds: float) -> bool:
        self._seen_for += seconds
        if any(each not in self._asking for each in self._host.requests):
            self._seen_for, self._pressed, self.reached = 0, None, None
        self._asking = [*self._host.requests]
        return super().update(seconds)

    def on_press(self, point: Point) -> bool:
        too_soon = bool(self._asking) and self._seen_for < _UNSEEN_SECONDS
        return too_soon or not self.frame.collidepoint(point) or super().on_press(point)

    def _add_answers(self, request: Request, refuse: FRect, admit: FRect) -> None:
        """Neither is the main button, which Enter would press."""
        turn_away, confirm = partial(self._host.turn_away, request), partial(self._admit, request)
        self.buttons.append(Button(refuse, "Turn away", turn_away, means=("turn away", request.mark)))
        self.buttons.append(Button(admit, "Confirm", confirm, "chosen", "check", means=("confirm", request.mark)))

    def _admit(self, request: Request) -> None:
        if self._seen_for >= _UNSEEN_SECONDS:
            self._host.admit(request)


class Asking(_Doorway):
    def __init__(self, manager: Manager, host: Host, request: Request) -> None:
        super().__init__(manager, host)
        self._request = request

    def compose(self, canvas: Canvas) -> None:
        seat, frame = self._request.seat, box((720, 400), "center", theme.SCREEN.center)
        self.draw_frame(canvas, frame)
        inner, name = frame.inflate(-72, -56), self._host.session.view(None).name_of(seat)
        title = theme.TITLE.sized(30).inked(theme.GOLD)
        canvas.text(f"A phone asks for {name}’s seat", title, inner.midtop, "midtop", inner.width, smallest=0.6)
        draw_portrait(canvas, seat, (frame.centerx - 84, inner.top + 124), 124)
        canvas.text(self._request.mark, theme.FIGURE, (frame.centerx + 76, inner.top + 120), "center")
        words = f"Confirm only if {name}’s own phone shows this number."
        canvas.fit(words, theme.BODY, FRect(inner.left, inner.top + 200, inner.width, 72), "middle", centred=True)
        self._add_answers(self._request, *columns(box((inner.width, 54), "bottomleft", inner.bottomleft), 2))

    def update(self, seconds: float) -> bool:
        if self._request not in self._host.requests:
            self.manager.remove(self)
        return super().update(seconds)

    def on_escape(self) -> None:
        if self._seen_for >= _UNSEEN_SECONDS:
            self._host.turn_away(self._request)


class PhonePanel(_Doorway):
    """It closes by itself when the last person's phone sits down."""

    opaque = True
    """A lone player's cards lie face up, and whoever is about to scan is looking."""

    def __init__(self, manager: Manager, host: Host, invitation: Invitation, stop: Callable[[], None]) -> None:
        super().__init__(manager, host)
        self._invitation, self._stop = invitation, stop
        self._changes, self._quiet_for, self._looked_ago = host.changes, 0.0, 0.0
        self._was_full = self._full
        invitation.look_again()

    @property
    def _full(self) -> bool:
        return all(map(self._host.connected, self._host.session.people))

    @property
    def _nobody_comes(self) -> bool:
        return self._quiet_for >= _PATIENCE_SECONDS and not any(map(self._host.connected, self._host.session.people))

    def update(self, seconds: float) -> bool:
        was_advising = self._nobody_comes
        self._quiet_for = self._quiet_for + seconds if self._changes == self._host.changes else 0
        self._changes, self._looked_ago = self._host.changes, (self._looked_ago + seconds) % _LOOKS_EVERY
        if was_advising != self._nobody_comes or (self._looked_ago < seconds and self._invitation.look_again()):
            self.refresh()
        if self._full and not self._was_full:
            self.manager.remove(self)
        self._was_full = self._full
        return super().update(seconds)

    def compose(self, canvas: Canvas) -> None:
        canvas.backdrop(ASSETS / "art" / "scenes" / "curtain.svg")
        self.draw_frame(canvas, _FRAME, dimming=0.2)
        title = theme.TITLE.sized(40).inked(theme.GOLD)
        canvas.text("Scan to join", title, (_QR.centerx, 92), "center", _QR.width)
        canvas.text("Who is on a phone", theme.TITLE.sized(30), (_SEATS.left, 96), "midleft", _SEATS.width)
        self._draw_invitation(canvas)
        seats = self._host.session.view(None).seats
        step = min(_ROW, _SEATS.height / len(seats))
        for index, seat in enumerate(seats):
            self._draw_seat(canvas, FRect(_SEATS.left, _SEATS.top + step * index, _SEATS.width, step - 8), seat)
        self._draw_advice(canvas)
        here, stop, done = columns(FRect(_SEATS.left, 770, _SEATS.width, 58), 3)
        tip = "The same page in this computer’s browser, where a screen reader can read it."
        open_here = partial(webbrowser.open, self._invitation.url_here)
        self.buttons.append(Button(here, "Open on this computer", open_here, tip=tip))
        self.buttons.append(Button(stop, "Stop phones", self._stop_phones, tip="Every seat goes back to the curtain."))
        self.buttons.append(Button(done, "Play on", self.close, "main"))

    def _draw_invitation(self, canvas: Canvas) -> None:
        invitation, x = self._invitation, _QR.centerx
        if not invitation.choices:
            canvas.plate(_QR, faded(theme.INK, 0.6), faded(theme.BRASS, 0.35), radius=22)
            canvas.icon("warning", (x, _QR.centery - 40), 96, theme.CORAL)
            canvas.text("No network", theme.TITLE.sized(34), (x, _QR.centery + 56), "center")
            return
        canvas.glow(_QR, faded(theme.GOLD, 0.3), 22)
        canvas.plate(_QR, theme.PARCHMENT, radius=22)
        canvas.put(qr_code(invitation.url, canvas.pixels(_QR).width), _QR.center)
        canvas.text("or type this in a browser", theme.ASIDE, (x, 630), "center", _QR.width)
        canvas.text(invitation.to_type, theme.LABEL.sized(42), (x, 672), "center", _QR.width, most=42)
        spelt = " ".join(invitation.code)
        code = canvas.text(spelt, theme.LABEL.sized(42).inked(theme.GOLD), (x + 28, 724), "center", 300, most=42)
        canvas.text("code", theme.ASIDE, (code.left - 16, 727), "midright", 90)
        if len(invitation.choices) > 1:
            tip = "This computer has several. " + ", ".join(f"{it.number} ({it.adapter})" for it in invitation.choices)
            place = box((300, 48), "center", (x, 799))
            self.buttons.append(Button(place, "Try another address", self._next_address, icon="rotate", tip=tip))

    def _draw_advice(self, canvas: Canvas) -> None:
        choices = self._invitation.choices
        trouble = _NO_NETWORK if all(map(addresses.is_virtual, choices)) else ""
        if self._nobody_comes and not trouble:
            trouble = _TRY + " Or try another address." * (len(choices) > 1)
        style = theme.BODY.inked(theme.GOLD) if trouble else theme.BODY
        how = _HOW_AGAIN if self._host.session.away else _HOW
        canvas.fit(trouble or how, style, FRect(_ADVICE.topleft, (_ADVICE.width, 90)), "bottom")
        canvas.text(_UNENCRYPTED, theme.ASIDE.sized(21), _ADVICE.bottomleft, "midleft", _ADVICE.width)

    def _draw_seat(self, canvas: Canvas, rect: FRect, seat: SeatView) -> None:
        session, y = self._host.session, rect.centery
        request = next((each for each in self._host.requests if each.seat == seat.seat), None)
        rim = theme.GOLD if request else faded(theme.BRASS, 0.35)
        canvas.plate(rect, "#3a2c47" if request else faded(theme.INK, 0.5), rim, width=2.5 if request else 1.5)
        draw_portrait(canvas, seat.seat, (rect.left + 44, y), min(68, rect.height - 8))
        canvas.name(seat.name, theme.HEADING, (rect.left + 88, y), "midleft", 190)
        icon, state, colour = self._state_of(seat.seat, request)
        canvas.icon(icon, (rect.left + 304, y), 26, colour)
        said = canvas.text(state, theme.BODY.inked(colour), (rect.left + 326, y), "midleft", 124 if request else 230)
        place = box((280 if request else 236, min(48, rect.height - 8)), "midright", (rect.right - 14, y))
        if request:
            number = square((said.right + 38, y), min(56, rect.height - 6))
            canvas.plate(number, theme.INK, theme.GOLD)
            canvas.text(request.mark, theme.FIGURE.sized(36), number.move(0, -2).center, "center")
            self._add_answers(request, *columns(place, 2))
        elif seat.seat in session.phones:
            release = partial(self._host.release, seat.seat)
            self.buttons.append(Button(place, "Back to the curtain", release, means=("release", seat.seat)))

    def _state_of(self, seat: str, request: Request | None) -> tuple[str, str, str]:
        session = self._host.session
        if seat in session.bots:
            return "bot", "A bot", theme.MUTED
        if request:
            return "phone", "Asks, with", theme.GOLD
        if self._host.connected(seat):
            return "phone", "On a phone", theme.MINT
        return ("warning", "Phone is away", theme.CORAL) if seat in session.phones else ("eye", "Curtain", theme.MUTED)

    def _next_address(self) -> None:
        numbers = [each.number for each in self._invitation.choices]
        self._invitation.address = numbers[(numbers.index(self._invitation.address) + 1) % len(numbers)]
        self.refresh()

    def _stop_phones(self) -> None:
        self.close()
        self._stop()
