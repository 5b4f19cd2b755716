"""The generic table: any game, drawn from its view's zones and counters and played through its offers.

A game may have a Tiled map. That places the `prompt`, the `story`, the `seats`, and any zone that it names. A shape
named for a verb takes a card from the hand, as `VERB SLOT`.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from msgspec import structs
from pygame import FRect

from game import Move, Offer, Position, View, Zone
from game.core.errors import Messages
from game.core.messages import CORE
from game.core.moves import Gesture
from game.core.rules import Rules
from game.core.seats import EVERYTHING, TABLE
from game.core.views import SeatView, hand_zone
from scenes.cards.pieces import Laid, Place, Target
from scenes.render import fonts, text, theme
from scenes.render.art import ASSETS
from scenes.render.canvas import pill_width
from scenes.table.board import Board, side_of
from scenes.table.buttons import Choice, Command, Dial
from scenes.table.seats import Badge, draw_seat_head
from scenes.table.side_panel import SidePanel
from scenes.table.skin import TableSkin
from scenes.table.trays import Packing, figures, pack

_BACK = "players"
_SEATS = FRect(16, 700, 1568, 188)
_WIDEST_SEAT, _SEAT_HEAD = 500, 50
_STORY_WIDTH = 400
_BUTTON_ROWS = 5
_LOG = theme.BODY.sized(20)


def generic_skin(rules: Rules[Any], own: TableSkin | None = None) -> TableSkin:
    """In place of a game's `own` skin, it keeps what that knows of the game, but none of its maps or animations."""
    name = f"{rules.key}-table"
    mapped = not own and (ASSETS / "tables" / f"{name}.tmx").is_file()
    layouts = {name: ("prompt", "story", "seats")} if mapped else {}

    def set_table(board: Board[View]) -> None:
        _Builder(board, {action.verb for action in rules.actions.all}).lay_out()

    plain = TableSkin(set_table, layouts, "scenes/campfire", lambda seat: _BACK, rules_section=lambda view: "")
    return replace(own, set_table=set_table, layouts=layouts, back_of=plain.back_of, cues={}) if own else plain


class _Builder:
    """Builder of one picture of the table: its seats, trays, cards and drop targets."""

    def __init__(self, board: Board[View], verbs: set[str]) -> None:
        view = board.view
        self._board, self._view, self._verbs, self._map = board, view, verbs, board.zones.zones
        self._zones, self._counters = view.zones, view.counters
        self._offers = [each for each in board.seating.offers() if view.viewer in (None, each.move.seat)]
        self._places: dict[Position, FRect] = {}

    def lay_out(self) -> None:
        board, view = self._board, self._view
        board.canvas.backdrop(board.zones.backdrop or ASSETS / "art" / "scenes" / "epic.svg")
        mapped = [zone for zone in self._zones if zone.key in self._map]
        unmapped = [zone for zone in self._zones if zone.key not in self._map]
        close_up = [zone for zone in unmapped if zone.owner and zone.owner == view.viewer]
        floor = self._set_seats([zone for zone in unmapped if zone not in close_up]) - 12
        story = self._map.get("story") or FRect(16, 124, _STORY_WIDTH, floor - 124)
        top = max([self._set_counters(story), *(self._map[zone.key].bottom + 12 for zone in mapped)])
        middle = FRect(story.right + 14, top, 1532 - story.right, floor - top)
        for zone in mapped:
            self._set_zones(pack([zone], self._counters, self._map[zone.key]), self._map[zone.key])
        self._set_zones(pack([*(it for it in unmapped if not it.owner), *close_up], self._counters, middle), middle)
        self._set_targets(middle)
        _set_story(board, story, self._offers)

    def _set_counters(self, story: FRect) -> float:
        """Those of the whole table. Returns the y below them."""
        words = [f"{each.label}: {each.value}" for each in self._counters if not (each.owner or each.zone)]
        x = (story.right + 1546 - sum(pill_width(each) + theme.GAP for each in words)) / 2
        for each in words:
            x = self._board.canvas.pill(each, (x, 104), anchor="midleft").right + theme.GAP
        return 126 if words else 112

    def _set_seats(self, zones: Sequence[Zone]) -> float:
        """A seat with more zones is wider, and the band of seats grows taller if it must. Returns its top."""
        board, view, band = self._board, self._view, self._map.get("seats", _SEATS)
        owned = [_own(zones, seat) for seat in view.seats]
        shares = [1 + 0.45 * (len(own) - 1) if own else 0.8 for own in owned]
        unit = min(_WIDEST_SEAT, (band.width + theme.GAP) / sum(shares))
        x, seats = band.centerx - (unit * sum(shares) - theme.GAP) / 2, []
        for seat, own, share in zip(view.seats, owned, shares, strict=True):
            plate = FRect(x, band.top, unit * share - theme.GAP, band.height)
            lines = figures([it for it in self._counters if it.owner == seat.seat and not it.zone], plate.width - 20)
            head = _SEAT_HEAD + 22 * len(lines)
            room = FRect(x + 10, plate.top + head, plate.width - 20, plate.height - head - 8)
            seats.append((seat, plate, lines, room, pack(own, self._counters, room, framed=False)))
            x += unit * share
        growth = max(0, *(packing.height - room.height for *_, room, packing in seats))
        top = band.top - growth - 14
        board.canvas.drawing("scenes/table", FRect(0, top, theme.WIDTH, band.bottom + 14 - top))
        for seat, plate, lines, room, packing in seats:
            for rect in (plate, room):
                rect.update(rect.left, rect.top - growth, rect.width, rect.height + growth)
            won = bool(view.outcome and seat.seat in view.outcome.winners)
            draw_seat_head(board, plate, seat, [Badge("Wins", theme.CRIMSON, "star")] * won, "peek" in self._verbs)
            board.canvas.lines(lines, (plate.left + 14, plate.top + _SEAT_HEAD - 4), 22)
            self._set_zones(packing, room)
        return top

    def _set_zones(self, packing: Packing, room: FRect) -> None:
        targets = {each.target.zone for each in self._offers if each.target and each.move.seat == self._view.to_act}
        for tray, frame in packing.placed(room):
            zone = tray.zone
            places = tray.draw(self._board.canvas, frame, theme.MINT if zone.key in targets else None)
            self._places[Position(zone.key)] = frame if tray.framed else frame.inflate(10, 10)
            if zone.pile:
                self._lay_pile(zone, places[0])
                continue
            for slot, rect in enumerate(places, 1):
                self._places[Position(zone.key, slot)] = rect
                if zone.cards and zone.cards[slot - 1]:
                    self._board.cards.append(self._card(zone, slot, rect))
                else:
                    self._board.spot(rect, live=False)

    def _lay_pile(self, zone: Zone, rect: FRect) -> None:
        self._board.pile(zone.key, rect, len(zone.cards), _BACK)
        if zone.cards:
            top = self._card(zone, len(zone.cards), rect)
            self._board.cards[-1] = replace(top, comes_from=(), click=_first(top.offers))

    def _card(self, zone: Zone, slot: int, rect: FRect) -> Laid:
        """One that is played to nowhere in particular is played by a click, too."""
        offers = tuple(each for each in self._offers if each.source == Position(zone.key, slot))
        in_hand = zone.key == hand_zone(str(zone.owner))
        movable = bool(offers) or bool(zone.owner and not self._view.outcome)
        side = side_of(zone.cards[slot - 1], _BACK, slot if zone.owner else None)
        sources = tuple(it.key for it in self._zones if it.pile or (it.owner and zone.owner in (None, it.owner)))
        in_turn = any(each.move.seat == self._view.to_act for each in offers)
        return Laid(
            Place(zone.key, slot),
            side,
            rect,
            movable,
            sources,
            glow=theme.GOLD if in_turn else None,
            tag=str(slot) if in_hand and zone.owner == self._view.viewer and "peek" in self._verbs else "",
            click=_first(offers) if any(not each.target and each.move.verb not in self._map for each in offers) else (),
            offers=offers,
        )

    def _set_targets(self, middle: FRect) -> None:
        by_place: dict[tuple[float, ...], list[Offer]] = {}
        for offer in (each for each in self._offers if each.source):
            if target := offer.target:
                rect = self._places.get(target) or self._places[Position(target.zone)]
            else:
                rect = self._map.get(offer.move.verb, middle)
            by_place.setdefault(tuple(rect), []).append(offer)
        for rect, offers in sorted(((FRect(at), it) for at, it in by_place.items()), key=lambda it: it[0].w * it[0].h):
            self._board.targets.append(Target(rect, partial(_dropping, offers), offers))
        hands = {hand_zone(each.seat): each.seat for each in self._view.seats}
        for verb in sorted(self._verbs & self._map.keys() - {each.move.verb for each in self._offers}):
            self._board.target(self._map[verb], partial(_from_hand, hands, verb))


def _own(zones: Sequence[Zone], seat: SeatView) -> list[Zone]:
    """Alone under somebody's name, a plain hand needs no label."""
    own = [zone for zone in zones if zone.owner == seat.seat]
    plain = [zone.label for zone in own] == [Messages(CORE).label("hand", name=seat.name)]
    return [structs.replace(own[0], label="")] if plain else own


def _first(offers: Sequence[Offer]) -> Gesture:
    return tuple(each.move for each in offers[:1])


def _from_hand(hands: dict[str, str], verb: str, place: Place) -> Gesture:
    return (Move(hands[place.pile], verb, (place.slot,)),) if place.pile in hands else ()


def _dropping(offers: Sequence[Offer], place: Place) -> Gesture:
    """A card with no offer here means what its neighbours do, so that the rules can say why it may not."""
    if own := [each for each in offers if each.source == Position(place.pile, place.slot)]:
        return _first(own)
    beside = [(each.move, each.source.slot) for each in offers if each.source and each.source.zone == place.pile]
    if beside and all(move.args[:1] == (slot,) for move, slot in beside):
        return (structs.replace(beside[0][0], args=(place.slot, *beside[0][0].args[1:])),)
    return ()


def _set_story(board: Board[View], zone: FRect, offers: Sequence[Offer]) -> None:
    view = board.view
    story = SidePanel(board, zone, view.outcome.title if view.outcome else "The story so far")
    story.say(ending := view.outcome.text if view.outcome else "")
    story.remainder(partial(_draw_log, board, ending))
    story.line_to_type()
    _add_buttons(story, offers)
    if view.outcome:
        story.choices(Choice("Keep the story", Command("story"), icon="scroll"), Choice("Play again", Command("again")))
        story.choices(Choice("Finish", Command("leave"), "main"))
    elif view.viewer not in (None, EVERYTHING, view.sitting):
        story.choices(Choice("Hide my cards", Command("hide"), icon="eye"))
    story.show(fill=True)


def _draw_log(board: Board[View], said: str, room: FRect) -> None:
    """As many of the latest events as fit, with the older ones dimmed."""
    shown: list[tuple[str, theme.Style, float]] = []
    spare, style = room.height, text.grown(_LOG)
    for event in (each for each in reversed(board.seating.chronicle() or board.news) if each.text not in ("", said)):
        height = text.height_of(event.text, style, room.width)
        if height > spare and shown:
            break
        fresh = not shown or any(event is each for each in board.news)
        shown.append((event.text, style if fresh else style.inked(theme.MUTED), min(height, spare)))
        spare -= height + 6
    y = room.top
    for words, style, height in reversed(shown):
        y = board.canvas.fit(words, style, FRect(room.left, y, room.width, height + 1)) + 6


def _add_buttons(story: SidePanel, offers: Sequence[Offer]) -> None:
    """One for each offer that takes up no card, a page at a time. A hint turns to its own page."""
    board, view = story.board, story.board.view
    in_turn = [each for each in offers if each.move.seat == view.to_act]
    choices = [
        Choice(each.label, each.move, "main" if in_turn == [each] else "plain")
        if each.move.seat in (view.to_act, TABLE)
        else Choice(f"{view.name_of(each.move.seat)}: {each.label}", each.move)
        for each in offers
        if not each.source or in_turn == [each]
    ]
    across = 2 if len(choices) > 3 and all(fonts.width_of(each.label, theme.LABEL) < 290 for each in choices) else 1
    size = across * (_BUTTON_ROWS - (len(choices) > across * _BUTTON_ROWS))
    pages = [choices[first : first + size] for first in range(0, len(choices), size)] or [[]]
    hinted = [number for number, page in enumerate(pages) if any(it.means == board.seating.hinted for it in page)]
    dial = "hinted page" if hinted else "page"
    number = (sum(hinted) + board.dials.get(dial, 0)) % len(pages)
    for first in range(0, len(pages[number]), across):
        story.choices(*pages[number][first : first + across])
    if len(pages) > 1:
        back, on = Choice("Back", Dial(dial, -1), icon="left"), Dial(dial, 1)
        story.choices(back, Choice(f"More ({number + 1} of {len(pages)})", on, icon="right"))
