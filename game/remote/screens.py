"""One seat's screen, built from that seat's view, offers and chronicle and from nothing else."""

import zlib
from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import lru_cache
from typing import Literal

from msgspec import structs

from game.core.cards import FACE_DOWN
from game.core.errors import CORE_MESSAGES
from game.core.events import Event
from game.core.moves import Gesture, Move
from game.core.panels import Blank, Form, Panel
from game.core.seats import EVERYTHING, TABLE
from game.core.table_talk import LONGEST_LINE, LONGEST_NOTE
from game.core.views import View, Zone
from game.core.words import capitalised
from game.remote.copies import with_every_copy, with_sets_as_forms
from game.remote.faults import Faults
from game.remote.looks import Looks, Subject
from game.remote.protocol import Choice, Figure, Line, Person, Screen, ShownCard, ShownPanel, ShownZone
from game.remote.tickets import Tickets
from game.session import Session

LATEST_LINES = 60
AddressOf = Callable[[Subject], str]
_words = CORE_MESSAGES.words


def people_at(session: Session, looks: Looks, address_of: AddressOf) -> tuple[Person, ...]:
    view = session.view(None)
    return tuple(
        Person(
            each.seat,
            each.name,
            looks.colour_of(each.seat),
            address_of(Subject("portrait", each.seat)),
            "bot" if each.seat in session.bots else "phone" if each.seat in session.phones else "curtain",
            to_act=each.seat == view.to_act,
            wins=bool(view.outcome and each.seat in view.outcome.winners),
        )
        for each in view.seats
    )


class ScreenBuilder:
    def __init__(self, session: Session, seat: str, looks: Looks, address_of: AddressOf, faults: Faults) -> None:
        self._session, self._seat, self._looks, self._address_of = session, seat, looks, address_of
        self.tickets, self._faults = Tickets(), faults
        self._undo_offered_at: object = None
        self._worded: dict[int, tuple[Event, Line]] = {}

    def screen(self) -> Screen:
        session, seat = self._session, self._seat
        view, public = session.view(seat), session.view(None)
        panels = [*self._games_panels(view), *map(self._playable, self._common_panels())]
        own_forms = [form for panel in panels for form in panel.forms]
        replaced = {form.moves[0] for form in own_forms if not form.blanks}
        offers = [each for each in session.offers(seat, only=(seat, TABLE)) if each.move not in replaced]
        offers = [each for each in offers if not any(each.move.verb in panel.covers for panel in panels)]
        offers, sets = with_sets_as_forms(offers, view, self._name_of)
        offers, panels = with_every_copy(offers, view), [Panel("", forms=tuple(sets)), *panels]
        listed = [Form(it.label, (it.move,), source=it.source, target=it.target, also=it.also) for it in offers]
        over_for_good = view.outcome and session.rules.phones.has_turns  # a free table can be played on
        shown = session.view(EVERYTHING) if over_for_good else session.rules.phones.view(view)
        zones = {zone.key: zone for zone in shown.zones}
        own = session.steps_back, session.moves_by[seat]
        moment = len(session.chronicle(None)), session.moves_by[TABLE], public
        self.tickets.begin_screen(own, moment)

        def choices(forms: Iterable[Form]) -> tuple[Choice, ...]:
            return tuple(_choice(form, self.tickets.issue(form, _cards_moved(form, zones))) for form in forms)

        turn, counters = self._turn(view, [*own_forms, *listed]), shown.counters
        return Screen(
            title=session.title,
            chapter=view.chapter,
            backdrop=self._drawing(self._looks.backdrop()),
            seat=seat,
            turn=turn,
            prompt=shown.prompt.text,
            seats=people_at(session, self._looks, self._address_of),
            zones=tuple(
                self._zone(zone, (Figure(it.label, it.value) for it in counters if it.zone == zone.key))
                for zone in zones.values()
            ),
            figures=tuple(Figure(it.label, it.value, it.owner) for it in counters if not it.zone),
            choices=choices(listed),
            panels=tuple(
                ShownPanel(
                    it.title, it.lines, choices(it.forms), it.where, self._drawing(it.drawing), it.secret, it.folded
                )
                for it in panels
                if it.lines or it.forms
            ),
            lines=self._lines(),
            can_undo=self._offers_undo((own, moment, view)),
            can_hint=session.rules.phones.has_turns
            and turn in ("yours", "table")
            and view.to_act in (seat, TABLE)
            and bool(listed or replaced),
        )

    def _games_panels(self, view: View) -> list[Panel]:
        with self._faults.contained():
            return [*map(self._playable, (*self._session.rules.phones.panels(view), *self._narration(view)))]
        return [Panel("", (_words("phone.fault"),))]

    def _offers_undo(self, seen: object) -> bool:
        """Somebody's private move ends the chance to undo. The button stays, or its going would tell of that move."""
        if self._session.last_mover == self._seat and self._session.can_undo:
            self._undo_offered_at = seen
        return self._undo_offered_at == seen

    def _turn(self, view: View, forms: list[Form]) -> Literal["yours", "table", "open", "other", "over"]:
        if view.outcome:
            return "over"
        if view.to_act == self._seat or any(form.awaited for form in forms):
            return "yours"
        if view.to_act == TABLE and not self._session.rules.phones.has_turns:
            return "open"
        has_a_say = any(move.seat == TABLE and not form.aside for form in forms for move in form.moves)
        return "table" if view.to_act == TABLE and has_a_say and not self._session.bots_to_act else "other"

    def _common_panels(self) -> Iterable[Panel]:
        session, seat = self._session, self._seat
        verbs = {action.verb for action in session.rules.actions.all} if not session.view(None).outcome else set()
        if "say" in verbs:
            line = Blank(_words("phone.line"), longest=LONGEST_LINE)
            yield Panel(
                "", forms=(Form(_words("phone.say"), (Move(seat, "say"),), (line,), aside=True),), where="story"
            )
        if "jot" in verbs:
            notes = Blank(_words("phone.notes.blank"), session.notes(seat), LONGEST_NOTE)
            keep = Form(_words("phone.notes.keep"), (Move(seat, "jot"),), (notes,), aside=True)
            yield Panel(_words("phone.notes"), forms=(keep,), where="you", folded=True)

    def _narration(self, view: View) -> Iterable[Panel]:
        """The line goes beside the seat's latest deed, however far play has moved on while it was typed."""
        if is_own := self._session.rules.phones.is_own_deed:
            told = self._session.chronicle(None)
            if after := next((at for at in range(len(told), 0, -1) if is_own(view, told[at - 1])), 0):
                line, move = Blank(_words("phone.line"), longest=LONGEST_LINE), Move(self._seat, "narrate", (after,))
                form = Form(_words("phone.narrate"), (move,), (line,), aside=True)
                yield Panel(_words("phone.deed"), (told[after - 1].text,), (form,), folded=True)

    def _playable(self, panel: Panel) -> Panel:
        """Less any form for another seat, and any button that the rules would refuse."""
        if not panel.forms:
            return panel
        session, seat = self._session, self._seat
        forms = tuple(
            form
            for form in panel.forms
            if (session.phone_may(seat, form.moves) if form.blanks else not session.phone_refusal(seat, form.moves))
        )
        return structs.replace(panel, forms=forms)

    def _zone(self, zone: Zone, figures: Iterable[Figure]) -> ShownZone:
        slots = range(1, len(zone.cards) + 1)
        cards = tuple(self._card(zone, slot) for slot in (slots[-1:] if zone.pile else slots))
        count = sum(card is not None for card in zone.cards)
        about = zone.owner, zone.pile, zone.note, tuple(figures), self._title_of_group(zone)
        return ShownZone(zone.key, zone.label, count, cards, *about)

    def _title_of_group(self, zone: Zone) -> str:
        group = zone.group.replace("_", " ")
        if group and zone.owner and zone.owner != self._seat:
            return _words("phone.group", name=self._session.view(self._seat).name_of(zone.owner), group=group)
        return capitalised(group)

    def _card(self, zone: Zone, slot: int) -> ShownCard:
        card, caption = zone.cards[slot - 1], zone.captions[slot - 1] if slot <= len(zone.captions) else ""
        if card is None:
            return ShownCard(slot, "", caption=caption)
        if card == FACE_DOWN:
            design, shape = self._looks.back_in(self._seat, zone, slot)
            back = self._address_of(Subject("back", design))
            return ShownCard(slot, _words("phone.face_down"), back, caption=caption, shape=shape, hidden=True)
        name, text, shape = self._looks.described(card)
        return ShownCard(slot, name, self._address_of(Subject("face", card)), text, caption, shape)

    def _name_of(self, card: object) -> str:
        return _words("phone.face_down") if card == FACE_DOWN else self._looks.described(card).name

    def _drawing(self, name: str) -> str:
        return self._address_of(Subject("drawing", name)) if name else ""

    def _lines(self) -> tuple[Line, ...]:
        hushed = self._session.rules.phones.hushed
        events = [it for it in self._session.chronicle(self._seat) if not (it.audience and it.kind in hushed)]
        first = max(0, len(events) - LATEST_LINES)
        earlier, self._worded = self._worded, {}
        for number, event in enumerate(events[first:], first + 1):
            was, line = earlier.get(number, (None, None))
            if line is None or was is not event:
                line = Line(number, event.kind, event.text, event.audience is not None)
            self._worded[number] = event, line
        return tuple(line for _, line in self._worded.values() if line.text)


def _cards_moved(form: Form, zones: Mapping[str, Zone]) -> Hashable:
    if not (form.source and form.source.slot and (zone := zones.get(form.source.zone))):
        return ()
    return tuple(zone.cards[slot - 1 : slot] for slot in (form.source.slot, *form.also))


def key_of(form: Form) -> str:
    return _key(form.moves)


@lru_cache(maxsize=2048)
def _key(moves: Gesture) -> str:
    return f"{moves[-1].verb}-{zlib.crc32(' '.join(map(str, moves)).encode()):x}"


def _choice(form: Form, ticket: int) -> Choice:
    for_all = form.moves[-1].seat == TABLE
    return Choice(
        ticket,
        key_of(form),
        form.label,
        form.blanks,
        form.source,
        form.target,
        form.note,
        form.asks,
        for_all,
        also=form.also,
        main=form.main,
    )
