"""One picture of the generic table: the seats down its side, the play in its middle, and the hand at its edge.

A Tiled map may place any zone, the `prompt`, the `seats` and the `story`. A shape named for a verb takes a card
from the hand.
"""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from msgspec import structs
from pygame import FRect

from game import Counter, Position, View, Zone
from game.core.cards import FACE_DOWN, Card
from game.core.views import hand_zone
from scenes.cards import faces
from scenes.cards.faces import Side
from scenes.cards.pieces import Laid, Place, card_in
from scenes.maps.layout import Layout
from scenes.render import theme
from scenes.render.boxes import box
from scenes.table.board import Board
from scenes.table.generic import backdrops, beats, gathering, handling, journeys, panels, plates, rooms, tokens
from scenes.table.generic.gathering import Gathering
from scenes.table.generic.kit import Kit, backdrop_of
from scenes.table.generic.plates import Miniature, Plate
from scenes.table.generic.trays import Shown, pack

_SMALL_CARD = 60
_LIFT = 30
_MOST_BADGES = 3
_PILES_ASIDE, _PILE_ROOM = 4, 190
_ROOM_TO_END = (640, 220)


class Builder:
    def __init__(self, board: Board[View], kit: Kit) -> None:
        view = board.view
        self._board, self._view, self._kit = board, view, kit
        self._map = kit.map.zones if isinstance(kit.map, Layout) else {}
        self._zones, self._counters = view.zones, view.counters
        listed = [each for each in board.seating.offers() if view.viewer in (None, each.move.seat)]
        if hinted := next((each for each in listed if each.also and each.move == board.seating.hinted), None):
            board.gathered.update(gathering.places_of(hinted))
        self._gathering = Gathering(self._zones, listed, board.gathered)
        self._offers = self._gathering.by_hand(board.seating.hinted)
        trying = Gathering(self._zones, board.seating.attempts(), board.gathered)
        self._attempts = trying.by_hand() or (self._offers if board.gathered else [])
        self._gatherable = {*board.gathered, *self._gathering.addable, *trying.addable}
        """Even cards that make no set, so that a click never plays one which was only meant to be chosen."""
        self._offered, self._tried = handling.by_source(self._offers), handling.by_source(self._attempts)
        self._backs = {zone.key: kit.back_in(view, zone) for zone in self._zones}
        self._hands = {hand_zone(each.seat): each.seat for each in view.seats}
        self._places = {Position(verb): self._map[verb] for verb in kit.verbs & self._map.keys()}
        self._home = self._seat_at_the_edge()
        self._nearest = self._home or view.seats[0].seat
        self._came_from = self._follow_cards()

    def lay_out(self) -> None:
        board, canvas = self._board, self._board.canvas
        self._set_backdrop()
        if "prompt" in self._map:
            board.zones = replace(board.zones, zones={"prompt": self._map["prompt"]})
        mapped: dict[str, list[Zone]] = {}
        for zone in self._zones:
            mapped.setdefault(self._shape_for(zone), []).append(zone)
        loose = [zone for zone in mapped.pop("", []) if zone.cards or not self._view.outcome]
        room = self._plan(mapped, loose)
        if self._view.outcome and not FRect((0, 0), room.middle.size).contains((0, 0), _ROOM_TO_END):
            mapped, loose = {}, [zone for zone in self._zones if zone.cards]
            room = self._plan(mapped, loose)
        at_the_edge, at_seats = [*filter(self._lies_at_the_edge, loose)], [*filter(self._lies_at_a_seat, loose)]
        canvas.drawing("scenes/table", FRect(0, room.edge, theme.WIDTH, theme.HEIGHT - room.edge))
        self._set_seats(at_seats, room.seats)
        for name, zones in mapped.items():
            self._set_trays(zones, self._map[name])
        self._set_trays(sorted(at_the_edge, key=lambda zone: not zone.pile), room.hand, at_the_edge=True)
        self._set_middle([zone for zone in loose if zone not in (*at_the_edge, *at_seats)], room.middle, room.buttons)
        self._set_log(room.log, slim=not at_the_edge)
        board.hand_over_at = box((room.buttons.width, theme.MAIN_BUTTON_HEIGHT), "center", room.buttons.center)
        board.targets += handling.targets_of(self._offers, self._attempts, self._places, room.middle)
        for verb in sorted(
            self._kit.verbs & self._map.keys() - {it.move.verb for it in self._attempts or self._offers}
        ):
            board.target(self._map[verb], partial(handling.from_hand, self._hands, verb))

    def _seat_at_the_edge(self) -> str | None:
        """Whoever is looking, or the one person among bots. With nobody's there, everybody's hand is."""
        view, seats = self._view, [each.seat for each in self._view.seats]
        in_sight = {it.owner for it in self._zones if it.owner and it.private and set(it.cards) - {FACE_DOWN}}
        if len(in_sight) > 1 or (view.outcome and len(seats) > 1):
            return None
        if view.viewer in seats:
            return view.viewer
        people = [seat for seat in seats if seat not in self._board.seating.bots]
        return people[0] if len(people) == 1 else next(iter(in_sight), None)

    def _is_held(self, zone: Zone) -> bool:
        return not zone.pile and (zone.private or zone.key in self._hands)

    def _lies_at_the_edge(self, zone: Zone) -> bool:
        if not zone.owner or zone.group:
            return False
        if self._home:
            return zone.owner == self._home and (zone.pile or self._is_held(zone))
        return zone is next((it for it in self._zones if it.owner == zone.owner and self._is_held(it)), None)

    def _lies_at_a_seat(self, zone: Zone) -> bool:
        put_away = zone.pile or self._is_held(zone)
        return bool(zone.owner) and put_away and not (zone.group or self._lies_at_the_edge(zone))

    def _follow_cards(self) -> dict[Place, Place]:
        board = self._board
        stocks = [zone for zone in self._zones if zone.pile and zone.private]
        if board.opening and stocks:
            own = {zone.owner: Place(zone.key) for zone in sorted(stocks, key=lambda zone: len(zone.cards))}
            dealt = ((it, own.get(it.owner) or own.get(None)) for it in self._zones if it not in stocks)
            return {Place(it.key, slot): stock for it, stock in dealt if stock for slot in self._slots(it)}
        if board.earlier is None:
            return {}
        played = beats.as_played(self._kit, board.earlier, board.fresh)
        board.journeys = journeys.through([board.earlier.zones, *filter(None, [played]), self._zones])
        return {new: old for old, new in board.journeys.items() if old.pile != new.pile}

    def _set_backdrop(self) -> None:
        kit, canvas = self._kit, self._board.canvas
        if isinstance(kit.map, Layout) and (picture := backdrop_of(kit.map)) and not backdrops.is_chosen(kit.game):
            canvas.backdrop(picture)
        else:
            authors = getattr(self._view, "backdrop", "")
            canvas.landscape(backdrops.drawing_of(backdrops.in_force(kit.game, authors)))
        if isinstance(kit.map, str):
            sign = canvas.pill("The map is not in use", (1456, 90), theme.CRIMSON, anchor="midright", icon="warning")
            self._board.tip(sign, kit.map)

    def _shape_for(self, zone: Zone) -> str:
        """A shape may be named for one zone, for a group of them, or for what each player has: `my-` or `their-`."""
        names = [zone.key.partition(".")[0], zone.group]
        seat = zone.owner or zone.player
        whose = [f"{'my' if seat == self._nearest else 'their'}-{name}" for name in names if seat]
        shared = names if zone.owner in (None, self._home) or not self._is_held(zone) else []
        wanted = (each.lower().replace("_", "-") for each in (zone.key, *whose, *shared))
        return next((name for name in wanted if name in self._map), "")

    def _plan(self, mapped: dict[str, list[Zone]], loose: Sequence[Zone]) -> rooms.Rooms:
        hands = [name for name, zones in mapped.items() if all(map(self._lies_at_the_edge, zones))]
        return rooms.plan(
            [self._map[name] for name in (*mapped, "seats", "story") if name in self._map and name not in hands],
            [self._map[name] for name in hands],
            self._map.get("seats") or plates.width_for(self._plates(())),
            slim=not any(map(self._lies_at_the_edge, loose)),
            has_story="story" in self._map,
        )

    def _badges(self, zone: Zone) -> list[Counter]:
        return [each for each in self._counters if each.zone == zone.key and tokens.is_figure(each)][:_MOST_BADGES]

    def _set_badges(self, zone: Zone, card: FRect) -> None:
        if badges := [each for each in self._badges(zone) if each.value or zone.cards]:
            self._board.tokens.append(partial(tokens.draw_badges, badges, card))
            if not zone.cards or card.width < faces.DETAILED_FROM:
                self._board.tip(
                    box((24, 24), "center", (card.right, card.top + card.height * 0.3)), tokens.in_words(badges)
                )

    def _shown(self, zone: Zone, label: str | None = None) -> Shown:
        badges = self._badges(zone)
        words = tokens.in_words([each for each in self._counters if each.zone == zone.key and each not in badges])
        shapes = [faces.shape_of(self._side(zone, card)) for card in zone.cards if card]
        shape = max(shapes, default=faces.shape_of(self._backs[zone.key]))
        note = " · ".join(filter(None, (words, zone.note)))
        return Shown(zone, zone.label if label is None else label, shape, note, nearest=zone.owner == self._nearest)

    def _plates(self, zones: Sequence[Zone]) -> list[Plate]:
        return [
            Plate(
                seat,
                [each for each in self._counters if each.owner == seat.seat and not each.zone],
                [self._shown(zone) for zone in zones if zone.owner == seat.seat],
            )
            for seat in self._view.seats
        ]

    def _set_seats(self, zones: Sequence[Zone], room: FRect) -> None:
        for each in plates.draw_plates(self._board, self._plates(zones), room, "peek" in self._kit.verbs):
            self._set_miniature(each)

    def _set_miniature(self, miniature: Miniature) -> None:
        shown, room, plate = miniature
        zone, card = shown.zone, card_in(room, shown.shape)
        self._places[Position(zone.key)] = plate if zone.key in self._hands else card.inflate(14, 14)
        self._set_badges(zone, card)
        if zone.pile or room.width < 1.5 * card.width or len(zone.cards) < 2:
            self._lay_pile(zone, card)
            return
        step = min(card.width * 0.55, (room.width - card.width - 8) / (len(zone.cards) - 1))
        places = [card.move(step * (index - (len(zone.cards) - 1) / 2), 0) for index in range(len(zone.cards))]
        self._lay_row(zone, places)
        self._board.count(places[-1], sum(map(bool, zone.cards)))

    def _set_middle(self, zones: Sequence[Zone], middle: FRect, corner: FRect) -> None:
        board, top, bottom = self._board, middle.top, middle.bottom
        if self._view.outcome:
            top = panels.set_ending(board, middle)
        else:
            counters = [each for each in self._counters if not (each.owner or each.zone)]
            top = (
                max(tokens.draw_centred(board.canvas, counters, middle), top + (48 if self._kit.has_counters else 20))
                + 4
            )
        by_hand = {Position(it.key, slot) for it in zones if not (it.pile and it.private) for slot in self._slots(it)}
        by_hand |= {Position(card.place.pile, card.place.slot) for card in board.cards}
        offers = (
            self._gathering.complete() if board.gathered else [it for it in self._offers if it.source not in by_hand]
        )
        if not self._view.outcome:
            bottom = panels.set_buttons(board, offers, corner, middle)
        room, shared = FRect(middle.left, top, middle.width, bottom - top), [it for it in zones if not it.owner]
        if (
            0 < len(shared) < len(zones)
            and len(shared) <= _PILES_ASIDE
            and all(it.pile and not it.player for it in shared)
        ):
            aside = min(room.width / 3, _PILE_ROOM * math.ceil(len(shared) / 2))  # so that the players' rows can face
            self._set_trays(shared, FRect(room.topleft, (aside, room.height)))
            zones, room = [it for it in zones if it.owner], room.move(aside + 24, 0).clip(room)
        self._set_trays(zones, room)

    def _slots(self, zone: Zone) -> range:
        return range(len(zone.cards) if zone.pile else 1, len(zone.cards) + 1)

    def _set_log(self, room: FRect, slim: bool) -> None:
        if story := self._map.get("story"):
            self._board.canvas.panel(story)
            room, slim = story.inflate(-32, -24), False
        panels.draw_log(self._board, room, box((560, 48), "midleft", (room.right + 24, room.centery)) if slim else None)

    def _set_trays(self, zones: Sequence[Zone], room: FRect, at_the_edge: bool = False) -> None:
        shown = [self._shown(zone, self._label_of(zone, zones, at_the_edge)) for zone in zones]
        shown = [each._replace(in_hand=at_the_edge) for each in shown]
        if at_the_edge and self._home:
            shown = [each._replace(zone=structs.replace(each.zone, owner=None, fan=False)) for each in shown]
        originals = {zone.key: zone for zone in zones}
        for tray, frame in pack(shown, room, one_row=at_the_edge).placed(room):
            zone, places = originals[tray.shown.zone.key], tray.draw(self._board.canvas, frame)
            self._places[Position(zone.key)] = places[0].unionall(places).inflate(18, 18)
            self._set_badges(zone, places[-1])
            if zone.pile:
                self._lay_pile(zone, places[0])
            else:
                self._lay_row(zone, places)
                if set(zone.cards) == {FACE_DOWN} and places[0].colliderect(places[1 % len(places)]):
                    self._board.count(places[-1], len(places))

    def _label_of(self, zone: Zone, beside: Sequence[Zone], at_the_edge: bool) -> str:
        if not zone.owner:
            return zone.label
        name = self._view.name_of(zone.owner)
        if not at_the_edge:
            return zone.label if name in zone.label or zone.group else f"{name} · {zone.label}"
        if not self._home:
            return name
        return "" if [zone] == [each for each in beside if not each.pile] else zone.label

    def _lay_row(self, zone: Zone, places: Sequence[FRect]) -> None:
        self._board.piles[zone.key] = places[-1]
        covered = len(places) > 1 and math.dist(places[0].center, places[1].center) < 0.55 * places[0].width
        all_playable = not self._board.gathered and all(
            Position(zone.key, slot) in self._offered for slot in self._slots(zone)
        )
        for slot, rect in enumerate(places, 1):
            if zone.cards and zone.cards[slot - 1]:
                card = self._card(zone, slot, rect)
                glow = None if covered and all_playable else card.glow
                self._board.cards.append(replace(card, covered=covered and isinstance(card.side, Card), glow=glow))
            else:
                self._board.spot(rect, live=False)
            showing = rect.copy()
            if slot < len(places) and rect.colliderect(over := places[slot]):
                showing.size = (over.left - rect.left or rect.width, over.top - rect.top or rect.height)
            self._places[Position(zone.key, slot)] = showing.inflate(8 * (showing == rect), 14)

    def _lay_pile(self, zone: Zone, rect: FRect) -> None:
        board, slots = self._board, [slot for slot, card in enumerate(zone.cards, 1) if card]
        board.stack(zone.key, rect, len(slots) if rect.width > _SMALL_CARD else min(len(slots), 2))
        if resting := [slot for slot in slots[:-1] if Place(zone.key, slot) not in self._came_from]:
            under = self._side(zone, zone.cards[resting[-1] - 1])
            width = card_in(rect, faces.shape_of(under)).width
            faces.draw(board.canvas, under, rect.center, width, width >= faces.DETAILED_FROM)
        if slots:
            board.cards.append(self._card(zone, slots[-1], rect))
            board.count(rect, len(slots))

    def _side(self, zone: Zone, card: Side) -> Side:
        return self._backs[zone.key] if card == FACE_DOWN else card

    def _card(self, zone: Zone, slot: int, rect: FRect) -> Laid:
        place, position = Place(zone.key, slot), Position(zone.key, slot)
        offers, side = self._offered.get(position, []), self._side(zone, zone.cards[slot - 1])
        numbered = "peek" in self._kit.verbs and zone.key in self._hands
        if numbered and isinstance(side, faces.Back):
            side = side._replace(number=slot)
        in_reach = zone.key in self._hands and (numbered or zone.owner == self._home) and not self._view.outcome
        neighbours = not self._attempts and not zone.pile and any(each.zone == zone.key for each in self._offered)
        origin = self._came_from.get(place)
        gathered, gathers = place in self._board.gathered, place in self._gatherable
        playable = place in self._gathering.addable or any(each.move.seat == self._view.to_act for each in offers)
        return Laid(
            place,
            side,
            card_in(rect, faces.shape_of(side)).move(0, -_LIFT * gathered),
            movable=bool(offers) or gathers or position in self._tried or in_reach or neighbours,
            comes_from=(origin.pile,) if origin else (),
            glow=theme.GOLD if gathered else theme.MINT if playable else None,
            tag=str(slot) if numbered and zone.owner == self._view.viewer else "",
            click=() if gathers else handling.click_of(offers),
            gathers=gathers,
            offers=offers,
        )
