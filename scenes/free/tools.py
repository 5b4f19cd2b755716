"""What can be done with whatever is selected. Each tool is a button under the table, and has a key."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import pygame

from game.core.moves import Arg
from game.free.mat import LONGEST_NOTE
from game.free.view import Piece
from scenes.free.asking import HowMany, Question, Reply, Wording
from scenes.free.carrying import Load, Slot
from scenes.free.desk import Desk
from scenes.free.shapes import family_of
from scenes.ui.fields import Field
from scenes.ui.manager import Manager

_USUAL_HAND = 5


class Tool(NamedTuple):
    label: str
    icon: str
    key: int
    tip: str
    use: Callable[[], object]
    shifted: Callable[[], object] | None = None
    """What its key does with Shift."""


class Tools:
    def __init__(self, manager: Manager, desk: Desk) -> None:
        self._manager, self._desk = manager, desk

    def offered(self) -> list[Tool]:
        desk = self._desk
        if desk.slot:
            return self._for_hand(desk.slot)
        if not (pieces := desk.selection):
            tip = "Return every card to its deck, hands too, and shuffle for a new deal."
            return [Tool("Gather", "stack", pygame.K_b, tip, partial(desk.make, "gather"))]
        ids = [piece.id for piece in pieces]
        piles, dice, chips, notes = (
            [piece for piece in pieces if family_of(piece) == family] for family in ("cards", "die", "chip", "note")
        )
        move = partial(desk.pick_up, Load(pieces))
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
        quarter, little = (partial(desk.make, "rotate", degrees, *ids) for degrees in (90, 15))
        return [
            *tools,
            Tool(
                "Rotate", "rotate", pygame.K_r, "A quarter turn, or a little with Shift and its key.", quarter, little
            ),
            Tool("Remove", "bin", pygame.K_DELETE, "Put it back in the box.", partial(desk.make, "remove", *ids)),
        ]

    def hand_to(self, seat: str) -> None:
        if refusal := self._give(seat):
            self._desk.refuse(refusal)

    def _give(self, seat: str) -> str | None:
        """Send to a hand the selected hand's card, a lone pile's card, or else every selected card."""
        desk = self._desk
        piles = [piece for piece in desk.selection if piece.count]
        if desk.slot:
            return desk.attempt("pass", *desk.slot, seat)
        if len(piles) == 1:
            return desk.attempt("take", piles[0].id, desk.place or piles[0].count, seat)
        return desk.attempt("pick-up", seat, *(pile.id for pile in piles)) if piles else None

    def write(self, note: Piece) -> None:
        reply = Reply("Write it", partial(self._desk.attempt, "write", note.id))
        field = Field(note.text, "A rule, a score, a reminder", LONGEST_NOTE)
        self._manager.push(Wording(self._manager, "What does the note say?", reply, field))

    def _for_hand(self, slot: Slot) -> list[Tool]:
        desk = self._desk

        def play(face_up: bool) -> None:
            desk.pick_up(Load.from_hand(desk.view, slot, face_up, desk.middle))

        tip = "Pick the card up, to put down with a click or Enter."
        return [
            Tool("Play face up", "eye", pygame.K_u, tip, partial(play, True)),
            Tool("Play face down", "take", pygame.K_t, tip, partial(play, False)),
            self._giving("Pass"),
        ]

    def _for_one_pile(self, pile: Piece) -> list[Tool]:
        desk = self._desk
        take = partial(desk.pick_up, Load.from_pile(pile, desk.place or pile.count))
        turn_up = partial(desk.make, "turn-up", pile.id)
        return [
            Tool("Take", "take", pygame.K_t, "Pick up one card, to put down with a click or Enter.", take),
            Tool("Turn up", "eye", pygame.K_u, "Lay the top card face up beside the pile.", turn_up),
            Tool("Deal", "cards", pygame.K_d, "Deal to hands, or onto the table.", partial(self._deal, pile)),
            Tool("Split", "split", pygame.K_x, "Lift cards off as a new pile.", partial(self._split, pile)),
            Tool(
                "Search", "search", pygame.K_l, "Look through it in private. All are told.", partial(self._search, pile)
            ),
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
        return [*tools, self._giving("To hand")]

    def _giving(self, label: str) -> Tool:
        tip = f"Give a card to somebody. The keys 1 to {len(self._desk.view.seats)} go straight to a seat."
        return Tool(label, "person", pygame.K_g, tip, partial(self._ask_who, "To whose hand?", self._give))

    def _doing(self, verb: str, *details: Arg, pieces: list[Piece]) -> Callable[[], None]:
        return partial(self._desk.make, verb, *details, *(piece.id for piece in pieces))

    def _ask_who(self, title: str, then: Callable[[str], str | None]) -> None:
        def reply(seat: str, typed: str) -> str | None:
            return then(seat)

        replies = [Reply(each.name, partial(reply, each.seat)) for each in self._desk.view.seats]
        self._manager.push(Question(self._manager, title, replies))

    def _deal(self, pile: Piece) -> None:
        desk, seats = self._desk, self._desk.view.seats

        def deal(hands: list[str], typed: str) -> str | None:
            return desk.attempt("deal", pile.id, int(typed), *hands)

        def spread(typed: str) -> str | None:
            return desk.attempt("spread", pile.id, int(typed))

        replies = [Reply("To each player", partial(deal, [each.seat for each in seats]))] if seats[1:] else []
        replies += [Reply(f"To {each.name}", partial(deal, [each.seat])) for each in seats]
        usual = max(1, min(_USUAL_HAND, pile.count // len(seats)))
        replies.append(Reply("Onto the table", spread))
        self._manager.push(HowMany(self._manager, "Deal how many?", replies, usual, pile.count))

    def _split(self, pile: Piece) -> None:
        reply = Reply("Split the pile", lambda typed: self._desk.attempt("split", pile.id, int(typed)))
        self._manager.push(HowMany(self._manager, "How many off the top?", [reply], pile.count // 2, pile.count - 1))

    def _search(self, pile: Piece) -> None:
        desk = self._desk

        def search(seat: str) -> str | None:
            refusal = desk.attempt("search", pile.id, seat=seat)
            if not refusal and seat != desk.viewer:
                desk.privacy.draw_curtain(seat)
            return refusal

        if not desk.viewer:
            self._ask_who("Who searches the pile?", search)
        elif refusal := search(desk.viewer):
            desk.refuse(refusal)
