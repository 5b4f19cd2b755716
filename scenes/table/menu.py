"""The corner of the table: undo and redo, hints, the rules, the chronicle and the pause menu."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from pygame import FRect

from game import Move, Refused, View
from game.core.seats import EVERYTHING
from scenes.table import chronicle
from scenes.table.company import Company
from scenes.table.notes import open_notes
from scenes.table.pause import GivingUp, Item, Pause
from scenes.table.privacy import Privacy
from scenes.table.rulebook import Rulebook
from scenes.table.session import Session
from scenes.table.setting import Setting
from scenes.table.sitters import WhoPlays
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Button
from scenes.ui.manager import Manager
from scenes.ui.overlays import Answer, Dialog

if TYPE_CHECKING:
    from scenes.table.table import Table

_UNDO, _REDO, _HINT = (FRect(x, 22, 42, 44) for x in (1330, 1376, 1422))
_NOTES = FRect(1468, 72, 120, 34)
_RULES, _PAUSE = FRect(1468, 22, 72, 44), FRect(1544, 22, 44, 44)


class Doors(NamedTuple):
    """The ways out of a table."""

    leave: Callable[[], None]
    again: Callable[[View], None]
    replay: Callable[[], None]
    story: Callable[[], None]
    settings: Callable[[], None]


class TableMenu:
    def __init__(
        self,
        manager: Manager,
        table: "Table",
        session: Session,
        setting: Setting,
        privacy: Privacy,
        after_move: Callable[[], None],
        doors: Doors,
    ) -> None:
        self._manager, self._table, self._session, self._setting = manager, table, session, setting
        self._privacy, self._after_move, self._doors = privacy, after_move, doors
        self._read = len(session.chronicle(None))

    def buttons(self, canvas: Canvas, company: Company, ask_hint: Callable[[], None]) -> list[Button]:
        chronicle.draw_tab(canvas, max(0, len(self._session.chronicle(None)) - self._read))
        return [
            *self.play_buttons(company, ask_hint),
            *[Button(_NOTES, "Notes", self.open_notes, icon="note")]
            * bool(self._privacy.viewer and not self._session.alone),
            Button(_RULES, "Rules", self.open_rules),
            Button(_PAUSE, "", self.pause, icon="menu", tip="Menu", means="menu"),
            Button(chronicle.TAB, "", self.open_chronicle, "bare", means="chronicle"),
        ]

    def play_buttons(self, company: Company, ask_hint: Callable[[], None]) -> list[Button]:
        undo = Button(_UNDO, "", self.undo, icon="undo", dim=not self._session.can_undo, tip="Undo", means="undo")
        return [undo, *self._moment_buttons(company, ask_hint)]

    def _moment_buttons(self, company: Company, ask_hint: Callable[[], None]) -> list[Button]:
        if self._session.view(None).outcome:
            return [Button(_REDO.union(_HINT), "Replay", self._doors.replay, tip="Watch it again, from any seat.")]

        def hold_bots() -> None:
            company.toggle_pause()
            self._table.refresh()

        redo = Button(_REDO, "", self.redo, icon="redo", dim=not self._session.can_redo, tip="Redo", means="redo")
        if company.leading:
            icon, tip = ("play", "Let the bots go on") if company.paused else ("pause", "Make the bots wait")
            return [
                redo,
                Button(_HINT, "", hold_bots, "chosen" if company.paused else "plain", icon, tip=tip, means=icon),
            ]
        if self._session.view(None).to_act in self._session.hands_off:
            return [redo]
        return [redo, Button(_HINT, "", ask_hint, icon="bulb", tip="Hint", means="hint")]

    def ask_who_plays(self) -> None:
        session = self._session
        self._privacy.shield()
        self._manager.push(
            WhoPlays(self._manager, session.view(None), session.bots, self._seat, session.people_who_sat)
        )

    def _seat(self, sitters: dict[str, str]) -> None:
        self._session.reseat(sitters)
        self._manager.pop_to(self._table)
        self._privacy.look_away()
        self._table.cut()  # cards that lay face up for one person must not be seen turning over by the next
        self._after_move()

    def undo(self) -> None:
        self._go_back(self._session.undo, _UNDO)

    def redo(self) -> None:
        self._go_back(self._session.redo, _REDO)

    def open_rules(self, rule: str = "") -> None:
        section = self._setting.rules_section(self._session.view(None))
        self._manager.push(Rulebook(self._manager, self._session.game, section, rule))

    def open_notes(self) -> None:
        open_notes(self._manager, self._session, self._privacy)

    def open_chronicle(self) -> None:
        public = self._session.view(None)
        events = self._session.chronicle(EVERYTHING if public.outcome else self._privacy.viewer or self._session.alone)
        self._read = len(self._session.chronicle(None))
        self._table.refresh()
        self._manager.push(chronicle.Chronicle(self._manager, events, {each.seat: each.name for each in public.seats}))

    def pause(self) -> None:
        self._privacy.shield()
        manager = self._manager
        items = [
            Item("Rules", "book", self.open_rules),
            Item("Settings", "gear", self._doors.settings),
        ]
        if not self._session.view(None).outcome:
            items += [Item("Private notes", "note", self.open_notes)] * bool(self._session.people)
            items.append(Item("Who plays…", "bot", self.ask_who_plays))
            items.append(Item("Rewind…", "undo", self._ask_rewind))
            if giving_up := self._setting.giving_up:
                items.append(Item("Give up…", "flag", partial(self._ask_giving_up, giving_up)))
        items += [
            Item("Watch the replay", "play", self._doors.replay),
            Item("Keep the story", "scroll", self._doors.story),
            Item("Title screen", "left", self._doors.leave),
            Item("Quit", "close", manager.quit),
        ]
        trouble = self._session.trouble
        manager.push(Pause(manager, items, "This game is not saved." if trouble else "Saved after every move."))
        if trouble:
            manager.push(Dialog(manager, "Not saved", trouble))

    def _ask_rewind(self) -> None:
        words = (
            "For emergencies: the game goes back to just before the last thing that anybody saw, and the same cards "
            "will come again. The chronicle will say that you rewound. Does everybody agree?"
        )
        self._manager.push(
            Dialog(self._manager, "Rewind?", words, [Answer("Play on", look="main"), Answer("Rewind", self._rewind)])
        )

    def _rewind(self) -> None:
        if self._go_back(self._session.rewind, _PAUSE) and self._setting.has_secrets:
            self._privacy.draw_curtain(self._session.sitting)

    def _ask_giving_up(self, giving_up: Callable[[View], Move]) -> None:
        public = self._session.view(None)
        move = giving_up(public)

        def give_up(agreed: list[str]) -> str | None:
            willing = tuple(seat for seat in move.args if seat in agreed or seat in self._session.bots)
            try:
                self._session.concede(Move(move.seat, move.verb, willing))
            except Refused as refused:
                return str(refused)
            self._manager.pop_to(self._table)
            self._after_move()
            return None

        asked = [seat for seat in self._session.people if seat in move.args]
        self._manager.push(GivingUp(self._manager, {seat: public.name_of(seat) for seat in asked}, give_up))

    def _go_back(self, step: Callable[[], None], beside: FRect) -> bool:
        try:
            step()
        except Refused as refused:
            self._table.turn_down(refused, beside)
            return False
        self._after_move()
        return True
