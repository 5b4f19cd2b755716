"""The table's menu: undo and redo, hints, the rules, the chronicle, pausing and giving up."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game import Event, Move, Refused, View
from game.core.seats import EVERYTHING
from game.session import Session
from scenes.render import theme
from scenes.render.boxes import box, columns
from scenes.render.canvas import Canvas
from scenes.render.portraits import draw_portrait
from scenes.rulebook.reader import Rulebook
from scenes.table import chronicle
from scenes.table.bot_turns import BotTurns
from scenes.table.curtain import Curtains
from scenes.table.notes import Notes
from scenes.table.phones import PhoneControls
from scenes.table.skin import TableSkin
from scenes.table.tabletop import Tabletop
from scenes.table.who_plays import WhoPlays
from scenes.widgets.controls import Button, look_of
from scenes.widgets.manager import Manager
from scenes.widgets.overlays import Answer, Dialog, Overlay
from scenes.widgets.scene import Scene

_UNDO, _REDO, _HINT = (FRect(x, 22, 42, 44) for x in (1330, 1376, 1422))
_NOTES = FRect(1468, 72, 120, 34)
_RULES, _PAUSE = FRect(1468, 22, 72, 44), FRect(1544, 22, 44, 44)
_REWINDING = (
    "For emergencies: the game goes back to just before the last thing that anybody saw, and the same cards "
    "will come again. The chronicle will say that you rewound. Does everybody agree?"
)


class Item(NamedTuple):
    label: str
    icon: str
    then: Callable[[], object]


class Pause(Overlay):
    def __init__(self, manager: Manager, items: Sequence[Item], footnote: str) -> None:
        super().__init__(manager)
        self._items, self._footnote = items, footnote

    def compose(self, canvas: Canvas) -> None:
        step = min(58, (theme.HEIGHT - 272) / len(self._items))
        self.draw_frame(canvas, box((460, 232 + step * len(self._items)), "center", theme.SCREEN.center))
        x, y = self.frame.left + 36, self.frame.top + 88
        canvas.text("Paused", theme.TITLE.sized(36), (self.frame.centerx, self.frame.top + 46), "center")
        self.buttons.append(Button(FRect(x, y, 388, theme.MAIN_BUTTON_HEIGHT), "Play on", self.close, "main"))
        for index, item in enumerate(self._items):
            rect = FRect(x, y + 78 + step * index, 388, step - theme.GAP)
            self.buttons.append(Button(rect, item.label, partial(self._choose, item), icon=item.icon))
        canvas.text(self._footnote, theme.ASIDE, (self.frame.centerx, self.frame.bottom - 38), "center", 400)

    def _choose(self, item: Item) -> None:
        self.close()
        item.then()


class GivingUp(Overlay):
    """Each player agrees for themselves. `give_up` gets those who did, and either closes this or returns a refusal."""

    def __init__(self, manager: Manager, players: dict[str, str], give_up: Callable[[list[str]], str | None]) -> None:
        super().__init__(manager)
        self._players, self._give_up = players, give_up
        self._agreed: set[str] = set()

    def compose(self, canvas: Canvas) -> None:
        self.draw_frame(canvas, box((1060, 390), "center", theme.SCREEN.center))
        inner = self.frame.inflate(-72, -56)
        canvas.text("Give up the game?", theme.TITLE.inked(theme.GOLD), inner.topleft)
        words = "This ends it for everybody, so every player must press their own name."
        canvas.fit(words, theme.BODY, FRect(inner.left, inner.top + 36, inner.width, 66), "middle")
        places = columns(FRect(inner.left, inner.top + 190, inner.width, 48), len(self._players))
        for (seat, name), rect in zip(self._players.items(), places, strict=True):
            agreed = seat in self._agreed
            draw_portrait(canvas, seat, (rect.centerx, rect.top - 48), 76)
            toggle = partial(self._toggle, seat)
            self.buttons.append(Button(rect, name, toggle, look_of(agreed), "check" if agreed else None))
        stay, go = columns(box((inner.width, 58), "bottomleft", inner.bottomleft), 2)
        self.buttons.append(Button(stay, "Play on", self.close, "main"))
        everybody = len(self._agreed) == len(self._players)
        self.buttons.append(Button(go, "Give up", partial(self._confirm, go), icon="flag", dim=not everybody))

    def _toggle(self, seat: str) -> None:
        self._agreed ^= {seat}
        self.refresh()

    def _confirm(self, beside: FRect) -> None:
        if refusal := self._give_up([seat for seat in self._players if seat in self._agreed]):
            self.refuse(refusal, beside)


class TableExits(NamedTuple):
    """The ways out of a table."""

    leave: Callable[[], None]
    again: Callable[[bool], None]
    """Given whether to carry on as a campaign."""
    replay: Callable[[], None]
    story: Callable[[], None]
    settings: Callable[[], None]


class Menu:
    """Base of every table's menu: undo, redo, rewind, the chronicle and the pause overlay."""

    undo_at, redo_at, pause_at = _UNDO, _REDO, _PAUSE

    def __init__(
        self, manager: Manager, session: Session, privacy: Curtains, scene: Scene, after_move: Callable[[], None]
    ) -> None:
        self._manager, self._session, self._privacy, self._scene = manager, session, privacy, scene
        self._after_move = after_move
        self._read = len(session.chronicle(None))
        self.chronicle: Callable[[str | None], list[Event]] = session.chronicle
        """As much of it as may be read now."""
        self.phones: PhoneControls | None = None
        """None at a table that phones cannot join."""

    def undo(self) -> None:
        self._go_back(self._session.undo, self.undo_at)

    def redo(self) -> None:
        self._go_back(self._session.redo, self.redo_at)

    def _undo_button(self, tip: str) -> Button:
        return Button(self.undo_at, "", self.undo, icon="undo", dim=not self._session.can_undo, tip=tip, means="undo")

    def _redo_button(self, tip: str) -> Button:
        return Button(self.redo_at, "", self.redo, icon="redo", dim=not self._session.can_redo, tip=tip, means="redo")

    def _draw_tab(self, canvas: Canvas) -> None:
        chronicle.draw_tab(canvas, max(0, len(self.chronicle(None)) - self._read))

    def _show_chronicle(self, viewer: str | None) -> None:
        self._read = len(self.chronicle(None))
        self._scene.refresh()
        names = {each.seat: each.name for each in self._session.view(None).seats}
        self._manager.push(chronicle.Chronicle(self._manager, self.chronicle(viewer), names))

    def _show_pause(self, items: Sequence[Item], leave: Callable[[], None], unsaved: str) -> None:
        self._privacy.shield()
        manager, trouble = self._manager, self._session.trouble
        if (phones := self.phones) and (phones.in_use or not self._session.view(None).outcome):
            items = [Item("Phones…" if phones.in_use else "Use phones", "phone", phones.use), *items]
        items = [*items, Item("Title screen", "left", leave), Item("Quit", "close", manager.quit)]
        manager.push(Pause(manager, items, unsaved if trouble else "Saved after every move."))
        if trouble:
            manager.push(Dialog(manager, "Not saved", trouble))

    def _rewind_item(self, words: str, rewind: Callable[[], None]) -> Item:
        answers = [Answer("Play on", look="main"), Answer("Rewind", rewind)]
        return Item("Rewind…", "undo", lambda: self._manager.push(Dialog(self._manager, "Rewind?", words, answers)))

    def _go_back(self, step: Callable[[], None], beside: FRect) -> bool:
        try:
            step()
        except Refused as refused:
            self._scene.turn_down(refused, beside)
            return False
        self._after_move()
        return True


class TableMenu(Menu):
    """Menu of a game with rules, which adds hints, notes, seating and giving up."""

    def __init__(
        self,
        manager: Manager,
        table: Tabletop,
        session: Session,
        skin: TableSkin,
        privacy: Curtains,
        after_move: Callable[[], None],
        exits: TableExits,
    ) -> None:
        super().__init__(manager, session, privacy, table, after_move)
        self._table, self._skin, self._exits = table, skin, exits

    def buttons(self, canvas: Canvas, bot_turns: BotTurns, ask_hint: Callable[[], None]) -> list[Button]:
        self._draw_tab(canvas)
        return [
            *self.play_buttons(bot_turns, ask_hint),
            *[Button(_NOTES, "Notes", self.open_notes, icon="note")]
            * bool(self._privacy.viewer and not self._session.alone),
            Button(_RULES, "Rules", self.open_rules),
            Button(_PAUSE, "", self.pause, icon="menu", tip="Menu", means="menu"),
            Button(chronicle.TAB, "", self.open_chronicle, "bare", means="chronicle"),
        ]

    def play_buttons(self, bot_turns: BotTurns, ask_hint: Callable[[], None]) -> list[Button]:
        return [self._undo_button("Undo"), *self._moment_buttons(bot_turns, ask_hint)]

    def _moment_buttons(self, bot_turns: BotTurns, ask_hint: Callable[[], None]) -> list[Button]:
        if self._session.view(None).outcome:
            return [Button(_REDO.union(_HINT), "Replay", self._exits.replay, tip="Watch it again, from any seat.")]

        def hold_bots() -> None:
            bot_turns.toggle_pause()
            self._table.refresh()

        redo = self._redo_button("Redo")
        if bot_turns.leading:
            icon, tip = ("play", "Let the bots go on") if bot_turns.paused else ("pause", "Make the bots wait")
            return [redo, Button(_HINT, "", hold_bots, look_of(bot_turns.paused), icon, tip=tip, means=icon)]
        if self._session.bots_to_act or self._session.to_act in self._session.phones:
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

    def open_rules(self, rule: str = "") -> None:
        section = self._skin.rules_section(self._session.view(None))
        self._manager.push(Rulebook(self._manager, self._session.rules, section, rule))

    @property
    def _at_this_screen(self) -> list[str]:
        return [seat for seat in self._session.people if seat not in self._session.phones]

    def open_notes(self) -> None:
        """Those of whoever is looking in private. If nobody is, ask whose."""
        manager, session, privacy = self._manager, self._session, self._privacy
        public, seats = session.view(None), [privacy.viewer] if privacy.viewer else self._at_this_screen
        if public.outcome or not seats:
            return

        def open_for(seat: str) -> None:
            privacy.open_notes(seat, partial(Notes, manager, session, seat))

        if len(seats) == 1:
            open_for(seats[0])
        else:
            people = [Answer(public.name_of(seat), partial(open_for, seat)) for seat in seats]
            manager.push(Dialog(manager, "Whose notes?", "Each seat has a page that nobody else sees.", people))

    def open_chronicle(self) -> None:
        self._show_chronicle(EVERYTHING if self._session.view(None).outcome else self._privacy.eyes)

    def pause(self) -> None:
        exits = self._exits
        items = [Item("Rules", "book", self.open_rules), Item("Settings", "gear", exits.settings)]
        if chooser := self._skin.backdrop_chooser:
            manager, refresh = self._manager, self._table.refresh
            items.append(Item("Backdrop…", "sun", lambda: manager.push(chooser(manager, refresh))))
        if not self._session.view(None).outcome:
            items += [Item("Private notes", "note", self.open_notes)] * bool(self._at_this_screen)
            items += [Item("Who plays…", "bot", self.ask_who_plays), self._rewind_item(_REWINDING, self._rewind)]
            if giving_up := self._session.rules.giving_up:
                items.append(Item("Give up…", "flag", partial(self._ask_giving_up, giving_up)))
        items += [Item("Watch the replay", "play", exits.replay), Item("Keep the story", "scroll", exits.story)]
        self._show_pause(items, exits.leave, "This game is not saved.")

    def _rewind(self) -> None:
        if self._go_back(self._session.rewind, _PAUSE) and self._session.rules.has_secrets:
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
