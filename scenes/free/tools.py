"""Tools for whatever is selected, each a button and a key, and the short questions that they ask."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import pygame
from pygame import FRect

from game.core.moves import Arg
from game.core.table_talk import LONGEST_LINE
from game.free.mat import LONGEST_NOTE
from game.free.pieces import Piece
from scenes.free.carrying import Load, Slot
from scenes.free.controller import Controller
from scenes.free.shapes import family_of, reach_of
from scenes.render import theme
from scenes.render.boxes import box, columns
from scenes.render.canvas import Canvas
from scenes.widgets.controls import Button
from scenes.widgets.fields import Field, field_height
from scenes.widgets.manager import Manager
from scenes.widgets.overlays import Overlay
from scenes.widgets.scene import ENTER

_WIDTH, _ACROSS = 640, 3
_USUAL_HAND = 5


class Reply(NamedTuple):
    label: str
    then: Callable[[str], str | None]
    """Takes what was typed, and gives any refusal."""


class Question(Overlay):
    """Dialog of a few replies, and perhaps a field. The first reply is the usual one, and Enter gives it."""

    field_room = 0.0

    def __init__(self, manager: Manager, title: str, replies: Sequence[Reply], field: Field | None = None) -> None:
        super().__init__(manager)
        self._title, self._replies, self._field = title, replies, field
        self.field_room = self.field_room or (field_height(1) + 24 if field else 0)
        self._listening = False
        self._opened = False

    def compose(self, canvas: Canvas) -> None:
        rows = [self._replies[start : start + _ACROSS] for start in range(0, len(self._replies), _ACROSS)]
        room = self.field_room
        self.draw_frame(canvas, box((_WIDTH + 64, 112 + room + 62 * len(rows)), "center", (800, 420)), dimming=0.4)
        x, y = self.frame.left + 32, self.frame.top + 88
        canvas.text(self._title, theme.TITLE.inked(theme.GOLD), (x, self.frame.top + 22), width=_WIDTH - 50)
        self.add_entry(FRect(x, y, _WIDTH, room - 24))
        if self._field and not self._opened:  # it cannot take the focus before it has a size
            self._opened = True
            self._enter(self._field)
        for index, replies in enumerate(rows):
            places = columns(FRect(x, y + room + 62 * index, _WIDTH, 54), len(replies))
            for reply, rect in zip(replies, places, strict=True):
                first = reply is self._replies[0]
                self.buttons.append(Button(rect, reply.label, partial(self._give, reply), "main" if first else "plain"))
        self.add_close_button()

    def add_entry(self, rect: FRect) -> None:
        if self._field:
            self.add_field(self._field, rect)

    def complaint(self, typed: str) -> str | None:
        return None

    def update(self, seconds: float) -> bool:
        self._listening = True
        return super().update(seconds)

    def on_text(self, typed: str) -> None:
        # The letter of the key that asked the question arrives just after it.
        if self._listening:
            super().on_text(typed)

    def on_key(self, key: int, mod: int) -> None:
        if self.focus and self.focus.composing:
            return
        if self.focus and key in ENTER:
            self._give(self._replies[0])
        elif key == pygame.K_ESCAPE:
            self.close()
        else:
            super().on_key(key, mod)

    def _give(self, reply: Reply) -> None:
        typed = self._field.value if self._field else ""
        self.close()
        if refusal := self.complaint(typed) or reply.then(typed):
            self.manager.push(self)
            self.refuse(refusal, self.frame.inflate(0, -16))
            if self._field:
                self._enter(self._field)


class NoteQuestion(Question):
    """Question that takes words which somebody would be sorry to lose."""

    field_room = field_height(3) + 24

    def __init__(self, manager: Manager, title: str, words: Field, reply: Reply) -> None:
        self._words, self._at_first = words, words.value
        super().__init__(manager, title, [reply], words)

    def update(self, seconds: float) -> bool:
        self.unsaved = self._words.value != self._at_first
        return super().update(seconds)


class HowMany(Question):
    key_list = "number"

    def __init__(self, manager: Manager, title: str, replies: Sequence[Reply], usual: int, most: int) -> None:
        self._number, self._most = Field(str(usual), "", 4), most
        super().__init__(manager, title, replies, self._number)

    def add_entry(self, rect: FRect) -> None:
        self.add_field(self._number, box((110, 44), "center", rect.center))
        for by, icon, key in ((-1, "minus", "Down"), (1, "plus", "Up")):
            place = box((52, 44), "center", (rect.centerx + 90 * by, rect.centery))
            self.buttons.append(Button(place, "", partial(self._step, by), icon=icon, tip=f"Key: {key}", means=icon))

    def complaint(self, typed: str) -> str | None:
        sound = typed.strip().isdecimal() and 1 <= int(typed) <= self._most
        return None if sound else f"Type a number from 1 to {self._most}."

    def on_key(self, key: int, mod: int) -> None:
        if self.focus and key in (pygame.K_UP, pygame.K_DOWN):
            self._step(1 if key == pygame.K_UP else -1)
        else:
            super().on_key(key, mod)

    def _step(self, by: int) -> None:
        typed = self._number.value.strip()
        self._number.value = str(max(1, min(int(typed) + by if typed.isdecimal() else 1, self._most)))
        self._enter(self._number)


class Tool(NamedTuple):
    label: str
    icon: str
    key: int
    tip: str
    use: Callable[[], object]
    shifted: Callable[[], object] | None = None
    """What its key does with Shift."""


class Tools:
    def __init__(self, manager: Manager, controller: Controller, for_table: Callable[[], list[Tool]] = list) -> None:
        """`for_table` gives more tools for when nothing is selected."""
        self._manager, self._controller, self._for_table = manager, controller, for_table

    def offered(self) -> list[Tool]:
        controller = self._controller
        if controller.slot:
            return self._for_hand(controller.slot)
        if not (pieces := controller.selection):
            tip = "Return every card to its deck, hands too, and shuffle for a new deal."
            gather = Tool("Gather", "stack", pygame.K_b, tip, partial(controller.make, "gather"))
            say = Tool("Say", "speech", pygame.K_q, "Type a remark into the chronicle and the story.", self._say)
            return [*self._for_table(), gather, say]
        piles, dice, chips, notes = (
            [piece for piece in pieces if family_of(piece) == family] for family in ("cards", "die", "chip", "note")
        )
        move = partial(controller.pick_up, Load(pieces))
        tools = [Tool("Move", "move", pygame.K_m, "Pick it all up, to put down with a click or Enter.", move)]
        if len(pieces) == 1 and pieces[0].count > 1:
            tools += self._for_one_pile(pieces[0])
        tools += self._for_cards(piles) if piles else []
        if dice:
            tools.append(Tool("Roll", "die", pygame.K_o, "Roll the dice.", self._doing("roll", pieces=dice)))
        if chips:
            for label, icon, key, by in (("Less", "minus", pygame.K_COMMA, -1), ("More", "plus", pygame.K_PERIOD, 1)):
                one, ten = (self._doing("count", by * step, pieces=chips) for step in (1, 10))
                tools.append(Tool(label, icon, key, "Count by one, or by ten with Shift and its key.", one, ten))
        if len(notes) == 1:
            tools.append(Tool("Write", "quill", pygame.K_w, "Write on the note.", partial(self.write, notes[0])))
        quarter, little = (self._doing("rotate", degrees, pieces=pieces) for degrees in (90, 15))
        tip, remove = "A quarter turn, or a little with Shift and its key.", self._doing("remove", pieces=pieces)
        tools.append(Tool("Rotate", "rotate", pygame.K_r, tip, quarter, little))
        return [*tools, Tool("Remove", "bin", pygame.K_DELETE, "Put it back in the box.", remove)]

    def hand_to(self, seat: str) -> None:
        if refusal := self._give(seat):
            self._controller.refuse(refusal)

    def _give(self, seat: str) -> str | None:
        """Send to a hand the selected hand's card, a lone pile's card, or else every selected card."""
        controller = self._controller
        piles = [piece for piece in controller.selection if piece.count]
        if controller.slot:
            return controller.attempt("pass", *controller.slot, seat)
        if len(piles) == 1:
            return controller.attempt("take", piles[0].id, controller.place or piles[0].count, seat)
        return controller.attempt("pick-up", seat, *(pile.id for pile in piles)) if piles else None

    def write(self, note: Piece) -> None:
        words = Field(note.text, "A rule, a score, a reminder", LONGEST_NOTE)
        write = Reply("Write it", partial(self._controller.attempt, "write", note.id))
        self._manager.push(NoteQuestion(self._manager, "What does the note say?", words, write))

    def _for_hand(self, slot: Slot) -> list[Tool]:
        controller = self._controller

        def play(face_up: bool) -> None:
            controller.pick_up(Load.from_hand(controller.view, slot, face_up, controller.middle))

        tip = "Pick the card up, to put down with a click or Enter."
        return [
            Tool("Play face up", "eye", pygame.K_u, tip, partial(play, True)),
            Tool("Play face down", "take", pygame.K_t, tip, partial(play, False)),
            self._giving("Pass"),
            self._sinking(Load.from_hand(controller.view, slot, False, controller.middle)),
        ]

    def _for_one_pile(self, pile: Piece) -> list[Tool]:
        controller = self._controller
        take = partial(controller.pick_up, Load.from_pile(pile, controller.place or pile.count))
        turn_up, search = partial(controller.make, "turn-up", pile.id), partial(self._search, pile)
        return [
            Tool("Take", "take", pygame.K_t, "Pick up one card, to put down with a click or Enter.", take),
            Tool("Turn up", "eye", pygame.K_u, "Lay the top card face up beside the pile.", turn_up),
            Tool("Deal", "cards", pygame.K_d, "Deal to hands, or onto the table.", partial(self._deal, pile)),
            Tool("Split", "split", pygame.K_x, "Lift cards off as a new pile.", partial(self._split, pile)),
            Tool("Search", "search", pygame.K_l, "Look through it in private. All are told.", search),
        ]

    def _for_cards(self, piles: list[Piece]) -> list[Tool]:
        tools = [Tool("Flip", "flip", pygame.K_f, "Turn it over.", self._doing("flip", pieces=piles))]
        if piles[1:]:
            tools.append(Tool("Stack", "stack", pygame.K_k, "Make one pile.", self._doing("stack", pieces=piles)))
        if thick := [pile for pile in piles if pile.count > 1]:
            label, tip = ("Square", "Close the fan.") if thick[0].fanned else ("Fan", "Spread it in a row.")
            tools += [
                Tool("Shuffle", "shuffle", pygame.K_s, "Shuffle it face down.", self._doing("shuffle", pieces=thick)),
                Tool(label, "fan", pygame.K_a, tip, self._doing("fan", pieces=thick)),
            ]
        if len(piles) == 1 and piles[0].count > 1:
            pile = piles[0]
            sink = partial(self._controller.make, "bottom", pile.id, self._controller.place or pile.count, pile.id)
            tools.append(Tool("Bottom", "bottom", pygame.K_v, "Put the top card at the bottom of this pile.", sink))
        else:
            tools.append(self._sinking(Load(piles)))
        return [*tools, self._giving("To hand")]

    def _sinking(self, load: Load) -> Tool:
        controller = self._controller

        def sink() -> None:
            """It starts over the thickest pile, which is most often the one that is meant."""
            others = (piece for piece in controller.view.pieces.values() if piece.count and piece not in load.pieces)
            if pile := max(others, key=lambda piece: piece.count, default=None):
                load.for_bottom = True
                load.carry_to(pile.x, pile.y)
                controller.pick_up(load)
                controller.bring_into_sight(reach_of(pile))
                controller.aim(load)
            else:
                controller.refuse("There is no other pile to go under.")

        return Tool("Bottom", "bottom", pygame.K_v, "Put it under a pile. Or drag it to the tab below the pile.", sink)

    def _say(self) -> None:
        words = Field("", "What worked, what dragged, what to change", LONGEST_LINE)
        add = Reply("Add it", partial(self._controller.attempt, "say"))
        self._manager.push(NoteQuestion(self._manager, "A remark for the record", words, add))

    def _giving(self, label: str) -> Tool:
        tip = f"Give a card to somebody. The keys 1 to {len(self._controller.view.seats)} go straight to a seat."
        return Tool(label, "person", pygame.K_g, tip, partial(self._ask_who, "To whose hand?", self._give))

    def _doing(self, verb: str, *details: Arg, pieces: list[Piece]) -> Callable[[], None]:
        return partial(self._controller.make, verb, *details, *(piece.id for piece in pieces))

    def _ask_who(self, title: str, then: Callable[[str], str | None]) -> None:
        def reply(seat: str, typed: str) -> str | None:
            return then(seat)

        replies = [Reply(each.name, partial(reply, each.seat)) for each in self._controller.view.seats]
        self._manager.push(Question(self._manager, title, replies))

    def _deal(self, pile: Piece) -> None:
        controller, seats = self._controller, self._controller.view.seats

        def deal(hands: list[str], typed: str) -> str | None:
            return controller.attempt("deal", pile.id, int(typed), *hands)

        def spread(typed: str) -> str | None:
            return controller.attempt("spread", pile.id, int(typed))

        replies = [Reply("To each player", partial(deal, [each.seat for each in seats]))] if seats[1:] else []
        replies += [Reply(f"To {each.name}", partial(deal, [each.seat])) for each in seats]
        usual = max(1, min(_USUAL_HAND, pile.count // len(seats)))
        replies.append(Reply("Onto the table", spread))
        self._manager.push(HowMany(self._manager, "Deal how many?", replies, usual, pile.count))

    def _split(self, pile: Piece) -> None:
        reply = Reply("Split the pile", lambda typed: self._controller.attempt("split", pile.id, int(typed)))
        self._manager.push(HowMany(self._manager, "How many off the top?", [reply], pile.count // 2, pile.count - 1))

    def _search(self, pile: Piece) -> None:
        controller = self._controller

        def search(seat: str) -> str | None:
            refusal = controller.attempt("search", pile.id, seat=seat)
            if not refusal and seat != controller.viewer:
                controller.privacy.draw_curtain(seat)
            return refusal

        if not controller.viewer:
            self._ask_who("Who searches the pile?", search)
        elif refusal := search(controller.viewer):
            controller.refuse(refusal)
