"""Building a view. A face gets into one only if it has been seen by all, or is in the viewer's hand or search."""

from game.core.cards import FACE_DOWN
from game.core.views import Prompt
from game.core.words import counted
from game.free.decks import STOCK
from game.free.state import Copy, Free, Pile
from game.free.steps import SEARCH
from game.free.view import FreeView, Hidden, Piece, Seen, Sitter

_OWN_BACKS = ("guide", "secret", "fate")


def sitting(free: Free) -> str | None:
    return free.to_act if free.step == SEARCH else None


def prompt(free: Free) -> Prompt:
    if searcher := sitting(free):
        return Prompt.to(free.names[searcher], "search the pile in private.")
    return Prompt("Drag a card to draw it, or a pile's number to move it all. Click for more.", ("Drag", "Click"))


def view(free: Free, viewer: str | None) -> FreeView:
    backs = [
        Hidden(STOCK[deck.kind].back if deck.kind in STOCK else _OWN_BACKS[index % len(_OWN_BACKS)])
        for index, deck in enumerate(free.decks)
    ]
    faces = [deck.faces for deck in free.decks]

    def seen(cards: list[Copy], mine: bool = False) -> tuple[Seen, ...]:
        return tuple([faces[c.deck][c.face] if mine or c.lies == "seen" else backs[c.deck] for c in cards])

    pieces, count = {}, sum(map(len, free.hands.values()))
    for each in free.pieces():
        if isinstance(each, Pile):
            cards, count = seen(each.cards if each.fanned else each.cards[-2:]), count + len(each.cards)
            piece = Piece(each.id, each.x, each.y, each.level, each.turn, len(each.cards), each.fanned, cards)
        else:
            piece = Piece(
                each.id, each.x, each.y, each.level, each.turn, 0, False, (), each.kind, each.value, each.text
            )
        pieces[each.id] = piece
    return FreeView(
        viewer=viewer,
        step=free.step,
        to_act=free.to_act,
        sitting=sitting(free),
        chapter=f"{counted(count, 'card')} in play",
        prompt=prompt(free),
        seats=tuple(
            Sitter(seat=seat, name=free.names[seat], hand=(FACE_DOWN,) * len(hand), cards=seen(hand, seat == viewer))
            for seat, hand in free.hands.items()
        ),
        outcome=None,
        mat=free.mat,
        pieces=pieces,
        found=tuple(map(free.face, free.pile(free.searched).cards)) if viewer and viewer == sitting(free) else (),
    )
