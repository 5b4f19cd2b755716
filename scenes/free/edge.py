"""The seats along the table's edge. Everybody sees the backs of a hand, and its owner the faces, in private."""

from functools import partial

from pygame import FRect

from game.free.view import Hidden, Seen, Sitter
from scenes.free.carrying import Slot
from scenes.free.desk import Desk
from scenes.free.shapes import side_of
from scenes.table.faces import Back
from scenes.table.pieces import Laid, Place, card_at, row
from scenes.table.sprites import Sprites
from scenes.ui import theme
from scenes.ui.boxes import Point, box
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Button
from scenes.ui.portraits import draw_portrait
from scenes.ui.theme import GAP, faded

_ZONE = FRect(12, 768, 1576, 124)
_WIDEST, _NARROW, _NAME_WIDTH = 620, 190, 190


class Edge:
    def __init__(self, desk: Desk) -> None:
        self.sprites = Sprites()
        self.places: dict[str, FRect] = {}
        self._desk = desk
        self._held: tuple[Seen, ...] = ()

    def seat_at(self, point: Point) -> str | None:
        return next((seat for seat, rect in self.places.items() if rect.collidepoint(point)), None)

    def slot_at(self, point: Point) -> Slot | None:
        card = self.sprites.at(point)
        return Slot(card.place.seat, card.place.slot) if card else None

    def compose(self, canvas: Canvas) -> list[Button]:
        desk, buttons, cards = self._desk, [], []
        self.places = self._measured()
        before, self._held = self._held, desk.view.hand(desk.viewer) if desk.viewer else ()
        if self._held[: len(before)] != before:
            self.sprites.cut()  # or the cards that close the gap would seem to turn into one another
        for seat in desk.view.seats:
            rect = self.places[seat.seat]
            mine = seat.seat == desk.viewer
            rim = theme.GOLD if mine else faded(theme.BRASS, 0.35)
            canvas.plate(rect, "#3a2c47" if mine else faded(theme.PANEL, 0.9), rim, width=2.5 if mine else 1.5)
            buttons += self._add_person(canvas, seat, rect)
            cards += self._cards(canvas, seat, rect)
        source, camera = desk.source, desk.camera
        piles = {"table": card_at(camera.to_screen(source.x, source.y), source.width * camera.zoom)} if source else {}
        self.sprites.lay(cards, piles)
        return buttons

    def draw(self, canvas: Canvas) -> None:
        self.sprites.draw_lying(canvas)
        self.sprites.draw_raised(canvas)
        if (load := self._desk.load) and load.seat:
            canvas.plate(self.places[load.seat], faded(theme.MINT, 0.2), theme.MINT, width=3)

    def _measured(self) -> dict[str, FRect]:
        """The viewer's seat takes all the room that the others can spare."""
        seats, viewer = [each.seat for each in self._desk.view.seats], self._desk.viewer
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
        desk, y = self._desk, rect.top + 24
        draw_portrait(canvas, seat.seat, (rect.left + 28, y), 36)
        if desk.viewer:
            canvas.name(seat.name, theme.HEADING, (rect.left + 52, y), "midleft", _NAME_WIDTH - 60)
            if seat.seat != desk.privacy.viewer:
                return []
            done = FRect(rect.left + 14, rect.top + 56, _NAME_WIDTH - 24, 54)
            return [Button(done, "Done", desk.privacy.finish_look, "main", tip="Hide your cards. Key: Esc")]
        peek = box((92, 34), "midright", (rect.right - 8, y))
        canvas.name(seat.name, theme.HEADING, (rect.left + 52, y), "midleft", peek.left - rect.left - 58)
        tip = f"{seat.name} looks at their cards, or plays them, in private. Key: Shift+{seat.seat[1:]}"
        return [Button(peek, "Peek", partial(self.peek, seat.seat), icon="eye", tip=tip, means=("peek", seat.seat))]

    def peek(self, seat: str) -> None:
        desk = self._desk
        if desk.view.sitting not in (None, seat):
            desk.refuse(f"{desk.view.name_of(str(desk.view.sitting))} has a search to finish first.")
        elif seat != desk.viewer:
            desk.privacy.draw_curtain(seat, to_play=True)

    def _cards(self, canvas: Canvas, seat: Sitter, rect: FRect) -> list[Laid]:
        desk = self._desk
        zone = FRect(rect.left + 10, rect.top + 44, rect.width - 20, 75)
        if seat.seat == desk.viewer:
            zone = FRect(rect.left + _NAME_WIDTH + 6, rect.top + 6, rect.width - _NAME_WIDTH - 16, rect.height - 12)
        if not seat.cards:
            canvas.text("Drop cards here", theme.ASIDE.sized(20), zone.center, "center", zone.width)
        elif seat.seat != desk.viewer:
            zone.width -= 36
            canvas.text(str(len(seat.cards)), theme.LABEL.sized(24), (zone.right + 20, zone.centery), "center")
        carried = desk.load.slot if desk.load else None
        return [
            Laid(
                Place("hand", number, seat.seat),
                Back(card.back, number) if isinstance(card, Hidden) else side_of(card),
                place.move(0, -10 * ((seat.seat, number) == desk.slot)),
                movable=True,
                comes_from=("table",),
                glow=theme.GOLD if (seat.seat, number) == desk.slot else None,
            )
            for number, (card, place) in enumerate(zip(seat.cards, row(zone, len(seat.cards), 5), strict=True), 1)
            if (seat.seat, number) != carried
        ]
