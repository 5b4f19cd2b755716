"""The seats along the table's edge, and a closer look at whatever is pointed at."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.free.pieces import Seen
from game.free.view import Sitter
from scenes.cards import close_up, faces
from scenes.cards.faces import Back, Side
from scenes.cards.pieces import Laid, Place, card_at, card_in, row
from scenes.cards.sprites import Sprites
from scenes.free.carrying import Slot
from scenes.free.controller import Controller
from scenes.free.shapes import WINDOW, family_of, shapes_of, side_of
from scenes.render import theme
from scenes.render.boxes import Point, box
from scenes.render.canvas import Canvas
from scenes.render.portraits import draw_portrait
from scenes.render.theme import GAP, faded
from scenes.table.phones import PhoneControls
from scenes.widgets.controls import Button

_ZONE = FRect(12, 768, 1576, 124)
_WIDEST, _NARROW, _NAME_WIDTH = 620, 190, 190
_WAIT = 0.45
_CLOSE_UP = WINDOW.inflate(-48, -24)


class Edge:
    def __init__(self, controller: Controller, phones: Callable[[], PhoneControls | None] = lambda: None) -> None:
        self.sprites = Sprites()
        self.places: dict[str, FRect] = {}
        self._controller, self._phones = controller, phones
        self._held: tuple[Seen, ...] = ()

    def seat_at(self, point: Point) -> str | None:
        return next((seat for seat, rect in self.places.items() if rect.collidepoint(point)), None)

    def slot_at(self, point: Point) -> Slot | None:
        card = self.sprites.at(point)
        return Slot(card.place.seat, card.place.slot) if card else None

    def compose(self, canvas: Canvas) -> list[Button]:
        controller, buttons, cards = self._controller, [], []
        self.places = self._measured()
        before, self._held = self._held, controller.view.hand(controller.viewer) if controller.viewer else ()
        if self._held[: len(before)] != before:
            self.sprites.cut()  # or the cards that close the gap would seem to turn into one another
        for seat in controller.view.seats:
            rect = self.places[seat.seat]
            mine = seat.seat == controller.viewer
            rim = theme.GOLD if mine else faded(theme.BRASS, 0.35)
            canvas.plate(rect, "#3a2c47" if mine else faded(theme.PANEL, 0.9), rim, width=2.5 if mine else 1.5)
            buttons += self._add_person(canvas, seat, rect)
            cards += self._cards(canvas, seat, rect)
        source, camera = controller.source, controller.camera
        piles = {"table": card_at(camera.to_screen(source.x, source.y), source.width * camera.zoom)} if source else {}
        self.sprites.lay(cards, piles)
        return buttons

    def draw(self, canvas: Canvas) -> None:
        self.sprites.draw_lying(canvas)
        self.sprites.draw_raised(canvas, with_tip=False)
        if (load := self._controller.load) and load.seat:
            canvas.plate(self.places[load.seat], faded(theme.MINT, 0.2), theme.MINT, width=3)

    def _measured(self) -> dict[str, FRect]:
        """The viewer's seat takes all the room that the others can spare."""
        seats, viewer = [each.seat for each in self._controller.view.seats], self._controller.viewer
        room = _ZONE.width - GAP * (len(seats) - 1)
        widths = [min(_WIDEST, room / len(seats))] * len(seats)
        if viewer:
            widths = [room - _NARROW * (len(seats) - 1) if seat == viewer else _NARROW for seat in seats]
        x, places = _ZONE.left + (room - sum(widths)) / 2, {}
        for seat, width in zip(seats, widths, strict=True):
            places[seat] = FRect(x, _ZONE.top, width, _ZONE.height)
            x += width + GAP
        return places

    def _add_person(self, canvas: Canvas, seat: Sitter, rect: FRect) -> list[Button]:
        controller, y = self._controller, rect.top + 24
        draw_portrait(canvas, seat.seat, (rect.left + 28, y), 36)
        if controller.viewer:
            canvas.name(seat.name, theme.HEADING, (rect.left + 52, y), "midleft", _NAME_WIDTH - 60)
            if seat.seat != controller.privacy.viewer:
                return []
            done = FRect(rect.left + 14, rect.top + 56, _NAME_WIDTH - 24, 54)
            return [Button(done, "Done", controller.privacy.finish_look, "main", tip="Hide your cards. Key: Esc")]
        away = seat.seat in controller.session.away
        peek = box((116 if away else 92, 34), "midright", (rect.right - 8, y))
        canvas.name(seat.name, theme.HEADING, (rect.left + 52, y), "midleft", peek.left - rect.left - 58)
        if away and (phones := self._phones()):
            tip = f"{seat.name}’s phone is away. Click to go back to the curtain."
            release = partial(phones.release, seat.seat)
            return [Button(peek, "Curtain", release, icon="warning", tip=tip, means=("release", seat.seat))]
        if seat.seat in controller.session.phones:
            canvas.icon("phone", (peek.right - 21, y), 26, theme.MINT)
            return []
        tip = f"{seat.name} looks at their cards, or plays them, in private. Key: Shift+{seat.seat[1:]}"
        return [Button(peek, "Peek", partial(self.peek, seat.seat), icon="eye", tip=tip, means=("peek", seat.seat))]

    def peek(self, seat: str) -> None:
        controller = self._controller
        if seat in controller.session.phones:
            controller.refuse(f"{controller.view.name_of(seat)}’s hand is on their phone.")
        elif controller.view.sitting not in (None, seat):
            controller.refuse(f"{controller.view.name_of(str(controller.view.sitting))} has a search to finish first.")
        elif seat != controller.viewer:
            controller.privacy.draw_curtain(seat, to_play=True)

    def _cards(self, canvas: Canvas, seat: Sitter, rect: FRect) -> list[Laid]:
        controller = self._controller
        zone = FRect(rect.left + 10, rect.top + 44, rect.width - 20, 75)
        if seat.seat == controller.viewer:
            zone = FRect(rect.left + _NAME_WIDTH + 6, rect.top + 6, rect.width - _NAME_WIDTH - 16, rect.height - 12)
        if not seat.cards:
            canvas.text("Drop cards here", theme.ASIDE.sized(20), zone.center, "center", zone.width)
        elif seat.seat != controller.viewer:
            zone.width -= 36
            canvas.text(str(len(seat.cards)), theme.LABEL.sized(24), (zone.right + 20, zone.centery), "center")
        carried = controller.load.slot if controller.load else None
        return [
            Laid(
                Place("hand", number, seat.seat),
                side := side_of(card, number),
                card_in(place, faces.shape_of(side)).move(0, -10 * ((seat.seat, number) == controller.slot)),
                movable=True,
                comes_from=("table",),
                glow=theme.GOLD if (seat.seat, number) == controller.slot else None,
            )
            for number, (card, place) in enumerate(zip(seat.cards, row(zone, len(seat.cards), 5), strict=True), 1)
            if (seat.seat, number) != carried
        ]


class Loupe:
    def __init__(self, controller: Controller, edge: Edge) -> None:
        self._controller, self._edge = controller, edge
        self._side: Side | None = None
        self._on_left = False
        self._waited = 0.0

    def aim(self, pointer: Point | None) -> None:
        """At what is under the pointer, or with no pointer at what the keyboard has selected."""
        controller = self._controller
        side: Side | None = None
        if pointer:
            piece, place = controller.felt.at(pointer) or (None, 0)
        else:
            piece, place = controller.selection[0] if len(controller.chosen) == 1 else None, controller.place
        if piece and family_of(piece) in ("cards", "note"):
            shape = shapes_of(piece)[place - 1 if piece.fanned else -1]
            side = None if isinstance(shape.side, Back) else shape.side
            self._on_left = controller.camera.to_screen(shape.x, shape.y)[0] > WINDOW.centerx
        elif pointer and (held := self._edge.sprites.at(pointer)):
            side, self._on_left = None if isinstance(held.side, Back) else held.side, pointer[0] > WINDOW.centerx
        elif not pointer and controller.slot and controller.slot.seat == controller.viewer:
            side = side_of(controller.view.hand(controller.slot.seat)[controller.slot.number - 1])
        if side != self._side:
            self._side, self._waited = side, 0

    def put_away(self) -> None:
        self._side = None

    def update(self, seconds: float) -> bool:
        was_waiting, self._waited = self._waited < _WAIT, self._waited + seconds
        return self._side is not None and was_waiting and self._waited >= _WAIT

    def draw(self, canvas: Canvas) -> None:
        if self._side is not None and self._waited >= _WAIT:
            close_up.draw(canvas, self._side, _CLOSE_UP, self._on_left)
