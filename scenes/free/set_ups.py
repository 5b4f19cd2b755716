"""Set-ups on screen: the list that deals them, and the dialog that keeps the table as one."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from pygame import FRect

from game import BadFile, Refused
from game.core.moves import Arg
from game.core.own_cards import OwnCard
from game.free import set_up_files
from game.free.decks import Deck
from game.free.mat import CARD_WIDTH
from game.free.pieces import Hidden
from game.free.set_ups import FRESH, LONGEST_NAME, SAME, up_to_date
from scenes.cards import faces
from scenes.free.controller import Controller
from scenes.free.shapes import body_of, in_words, shapes_of
from scenes.free.tools import Question, Reply
from scenes.render import theme
from scenes.render.boxes import box, columns
from scenes.render.canvas import Canvas
from scenes.render.theme import faded
from scenes.storage import user_folder
from scenes.storage.deck_sources import source_of
from scenes.storage.decks import open_deck
from scenes.widgets.controls import Button, look_of
from scenes.widgets.fields import Field
from scenes.widgets.manager import Manager
from scenes.widgets.overlays import Answer, Dialog, Overlay, ask_to_delete
from scenes.widgets.pager import Pager
from scenes.widgets.scene import ENTER

Deal = Callable[[Path, str], str | None]
"""Takes a set-up's file, and FRESH or SAME. Gives any refusal."""

_LIST, _KEEPING = FRect(300, 130, 1000, 620), FRect(200, 60, 1200, 780)
_ROWS, _ROW = 7, 58


def folder() -> Path:
    return user_folder.home() / "set-ups"


def details_for(path: Path, cards: str, present: Mapping[int, Deck] | None = None) -> tuple[Arg, ...]:
    """Those of the move that deals it. Raises BadFile or Refused."""
    return set_up_files.name_of(path), cards, up_to_date(set_up_files.read(path), _cards_now, present)


def _cards_now(deck: Deck) -> Sequence[OwnCard]:
    """Where the file cannot be used the set-up's own cards serve, and the table says why."""
    with suppress(BadFile):
        if source := source_of(deck.source):
            file = open_deck(source.path, source.sheet)
            return () if file.questions else file.cards
    return ()


def deal_at(controller: Controller, path: Path, cards: str) -> str | None:
    try:
        details = details_for(path, cards, controller.view.decks)
    except (BadFile, Refused) as trouble:
        return str(trouble)
    controller.privacy.look_away()
    if not (refusal := controller.attempt("set-up", *details)):
        controller.select()
        controller.show_all()
    return refusal


def last_dealt(controller: Controller) -> Path | None:
    """The file of this table's set-up, if it is still there."""
    name = controller.view.set_up
    named = (path for path in (set_up_files.listed(folder()) if name else ()) if set_up_files.name_of(path) == name)
    return next(named, None)


def rename_at(controller: Controller, old: str, new: str) -> None:
    """A table knows its set-up by name."""
    if controller.view.set_up == old != new:
        controller.attempt("rename-set-up", new)


class SetUps(Overlay):
    """List of the user's set-ups. At a table, `keep` opens the dialog that makes another."""

    def __init__(
        self,
        manager: Manager,
        deal: Deal,
        keep: Callable[[], object] | None = None,
        renamed: Callable[[str, str], object] = lambda old, new: None,
    ) -> None:
        super().__init__(manager)
        self._deal, self._keep, self._renamed, self._pager = deal, keep, renamed, Pager(self, _ROWS)

    def compose(self, canvas: Canvas) -> None:
        self.draw_frame(canvas, _LIST, dimming=0.45)
        inner, paths = _LIST.inflate(-64, -48), set_up_files.listed(folder())
        canvas.text("Set-ups", theme.TITLE.inked(theme.GOLD), inner.topleft)
        words = "Dealing one clears the table. Rewind brings it back." if self._keep else "Choose one to begin with."
        canvas.text(words if paths else "", theme.ASIDE, (inner.left, inner.top + 38), width=inner.width - 60)
        if not paths:
            words = "Lay a table as your game begins, and keep it as a set-up. One click then deals it again."
            canvas.fit(words, theme.ASIDE.sized(26), box((640, 120), "center", inner.center), "middle")
        for index, path in enumerate(self._pager.shown(paths)):
            self._add_row(canvas, FRect(inner.left, inner.top + 84 + index * _ROW, inner.width, 52), path)
        if self._keep:
            keep = box((400, 56), "bottomright", inner.bottomright)
            self.buttons.append(Button(keep, "Keep this table…", self._begin_keeping, "main"))
        first = box((48, 48), "bottomleft", inner.bottomleft)
        self._pager.add_arrows(canvas, first, first.move(170, 0))
        self.add_close_button()

    def on_wheel(self, notches: float) -> None:
        self._pager.on_wheel(notches)

    def _add_row(self, canvas: Canvas, rect: FRect, path: Path) -> None:
        name = set_up_files.name_of(path)
        canvas.plate(rect, faded(theme.INK, 0.55), faded(theme.BRASS, 0.35))
        canvas.text(name, theme.LABEL.sized(23), (rect.left + 16, rect.centery), "midleft", rect.width - 500)
        last = box((44, 44), "midright", (rect.right - 4, rect.centery))
        fresh, same = columns(FRect(last.left - 416, last.top, 360, 44), 2)
        shuffled, again = (partial(self._choose, path, cards, rect) for cards in (FRESH, SAME))
        rename, delete = partial(self._ask_name, path), partial(self._ask_delete, path)
        known = "The very same cards, in the same order. The chronicle says so."
        self.buttons += [
            Button(fresh, "Deal afresh", shuffled, "chosen", "shuffle", tip="Newly shuffled.", means=(FRESH, name)),
            Button(same, "Same cards", again, icon="redo", tip=known, means=(SAME, name)),
            Button(last.move(-48, 0), "", rename, icon="quill", tip="Rename", means=("rename", name)),
            Button(last, "", delete, icon="bin", tip="Delete", means=("delete", name), once=True),
        ]

    def _choose(self, path: Path, cards: str, beside: FRect) -> None:
        self.close()
        if refusal := self._deal(path, cards):
            self.manager.push(self)
            self.refuse(refusal, beside)

    def _begin_keeping(self) -> None:
        self.close()
        if self._keep:
            self._keep()

    def _ask_name(self, path: Path) -> None:
        def rename(typed: str) -> str | None:
            try:
                moved = set_up_files.rename(path, typed)
            except (BadFile, Refused) as trouble:
                return str(trouble)
            self._renamed(set_up_files.name_of(path), set_up_files.name_of(moved))
            self.manager.refresh_all()
            return None

        field = Field(set_up_files.name_of(path), "", LONGEST_NAME)
        self.manager.push(Question(self.manager, "What is it called?", [Reply("Rename it", rename)], field))

    def _ask_delete(self, path: Path) -> None:
        def delete() -> None:
            set_up_files.delete(path)
            self.manager.refresh_all()

        words = f"{set_up_files.name_of(path)}. Tables that were dealt from it stay as they are."
        ask_to_delete(self.manager, "set-up", words, delete)


class Keeping(Overlay):
    """Dialog that names the table, and marks the piles and hands that a fresh deal leaves their own cards."""

    def __init__(self, manager: Manager, controller: Controller) -> None:
        super().__init__(manager)
        self._controller, view = controller, controller.view
        self._name = Field(view.set_up, "Such as: Two players, short game", LONGEST_NAME)
        self._piles = sorted((piece for piece in view.pieces.values() if piece.count), key=lambda piece: piece.level)
        holders = {str(pile.id) for pile in self._piles} | {seat.seat for seat in view.seats}
        face_up = {str(pile.id) for pile in self._piles if not isinstance(pile.cards[-1], Hidden)}
        self._fixed = holders & set(view.fixed) if view.set_up else face_up
        self._opened = False

    def compose(self, canvas: Canvas) -> None:
        self.draw_frame(canvas, _KEEPING)
        inner = _KEEPING.inflate(-64, -48)
        canvas.text("Keep this table as a set-up", theme.TITLE.inked(theme.GOLD), inner.topleft)
        words = (
            "A fresh deal puts other cards of each deck in the same places. Click a pile or a hand to lock it, so "
            "that it keeps its own: a hero, say, or a starting deck. A locked pile that is face down is still shuffled."
        )
        canvas.fit(words, theme.BODY.sized(22), FRect(inner.left, inner.top + 46, inner.width, 64))
        self._add_table(canvas, FRect(inner.left, inner.top + 118, inner.width, 470))
        seats = [seat for seat in self._controller.view.seats if seat.cards]
        places = columns(FRect(inner.left, inner.top + 600, inner.width, 44), 5)
        for seat, rect in zip(seats, places, strict=False):
            fixed, toggle = seat.seat in self._fixed, partial(self._toggle, seat.seat)
            label, icon = f"{seat.name}: {len(seat.cards)}", "keyhole" if fixed else "shuffle"
            self.buttons.append(Button(rect, label, toggle, look_of(fixed), icon, means=("lock", seat.seat)))
        keep = box((260, 56), "bottomright", inner.bottomright)
        canvas.text("Name", theme.LABEL.sized(22), (inner.left, keep.centery), "midleft")
        self.add_field(self._name, FRect(inner.left + 76, keep.top + 6, inner.width - 356, 44))
        self.buttons.append(Button(keep, "Keep it", self._ask, "main"))
        self.add_close_button()
        if not self._opened:
            self._opened = True
            self._enter(self._name)

    def on_key(self, key: int, mod: int) -> None:
        if key in ENTER and (not self.focus.composing if self.focus else not self.reached):
            self._ask()
        else:
            super().on_key(key, mod)

    def _add_table(self, canvas: Canvas, room: FRect) -> None:
        canvas.plate(room, faded(theme.INK, 0.55), faded(theme.BRASS, 0.35))
        if not self._piles:
            return
        whole = body_of(self._piles[0]).unionall([body_of(pile) for pile in self._piles]).inflate(60, 60)
        zoom = min(1.1, room.width / whole.width, room.height / whole.height)

        def spot(x: float, y: float) -> tuple[float, float]:
            return room.centerx + (x - whole.centerx) * zoom, room.centery + (y - whole.centery) * zoom

        for pile in self._piles:
            body, fixed = body_of(pile), str(pile.id) in self._fixed
            rect = box((body.width * zoom, body.height * zoom), "center", spot(*body.center))
            for shape in shapes_of(pile):
                faces.draw(canvas, shape.side, spot(shape.x, shape.y), shape.width * zoom)
            radius = max(6, 0.2 * CARD_WIDTH * zoom)
            canvas.dot(rect.midbottom, radius, theme.GOLD if fixed else theme.PANEL, theme.BRASS)
            icon, colour = ("keyhole", theme.INK) if fixed else ("shuffle", theme.PARCHMENT)
            canvas.icon(icon, rect.midbottom, radius * 1.3, colour)
            tip = f"{in_words([pile])}: {'keeps its cards' if fixed else 'dealt afresh'}"
            toggle = partial(self._toggle, str(pile.id))
            self.buttons.append(Button(rect.inflate(4, 4), "", toggle, "bare", tip=tip, means=("lock", pile.id)))

    def _toggle(self, holder: str) -> None:
        self._fixed ^= {holder}
        self.refresh()

    def _ask(self) -> None:
        try:
            path = set_up_files.path_for(folder(), self._name.value)
        except Refused as refused:
            self.refuse(str(refused), self._name.rect)
            return
        if path in set_up_files.listed(folder()):
            words = f"There is a set-up called {set_up_files.name_of(path)} already."
            answers = [Answer("Choose another name"), Answer("Replace it", partial(self._keep, path), "main")]
            self.manager.push(Dialog(self.manager, "Replace it?", words, answers))
        else:
            self._keep(path)

    def _keep(self, path: Path) -> None:
        controller = self._controller
        try:
            if not (refusal := controller.attempt("name-set-up", set_up_files.name_of(path), *sorted(self._fixed))):
                set_up_files.write(path, controller.session.replay())
        except BadFile as trouble:
            refusal = str(trouble)
        if refusal:
            self.refuse(refusal, self._name.rect)
        else:
            self.close()
            controller.select()
