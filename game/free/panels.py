"""All that a seat can do at the free table with no pointer: with its hand, the piles, the dice and the chips."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from game.core.moves import Arg, Move
from game.core.offers import Position
from game.core.panels import Blank, Form, Panel
from game.core.views import hand_zone
from game.free.hands import LARGEST_HAND
from game.free.names import MOST_PILES, MOST_TOKENS, piles_named, tokens_named
from game.free.pieces import Piece
from game.free.placing import EVERYBODY, FELT, SIDES
from game.free.state import MESSAGES
from game.free.view import FOUND, FreeView, pile_key
from game.free.zones import MOST_FOUND, Row, rows_of, shows_whole

_QUICK_DRAWS, _USUAL_HAND, _MOST_NAMES = 3, 5, 2000
_STEPS = (*range(10, 0, -1), *range(-1, -11, -1))
_label = MESSAGES.label


def panels(view: FreeView) -> list[Panel]:
    if view.outcome or view.sitting not in (None, view.viewer):
        return []
    forms = _Forms(view)
    if view.sitting:
        return [Panel("", forms=tuple(forms.searching()))]
    notes = sorted((it.id, it.text) for it in view.pieces.values() if it.kind == "note" and it.text)
    return [
        Panel("", forms=(*forms.drawing(), *forms.for_hand())),
        Panel(_label("dice"), forms=tuple(forms.rolling())),
        Panel(_label("chips"), forms=tuple(forms.counting()), folded=True),
        Panel("", forms=tuple(forms.for_table()), where="table"),
        Panel(_label("notes"), tuple(text for _, text in notes[:MOST_TOKENS]), where="table"),
        Panel(_label("tidying"), forms=tuple(forms.tidying()), where="table", folded=True),
    ]


class _Forms:
    def __init__(self, view: FreeView) -> None:
        self._view, self._seat = view, str(view.viewer)
        self._named = piles_named(view)
        self._piles = [view.pieces[id] for id in self._named]
        self._rows = rows_of(view, self._named)

    def searching(self) -> Iterator[Form]:
        found = self._view.found
        for slot in range(1, min(len(found), MOST_FOUND) + 1):
            yield self._form(_label("keep"), "keep", len(found) + 1 - slot, source=Position(FOUND, slot))
        if found[MOST_FOUND:]:
            copies = Counter(card.name for card in found)
            places = {card.name: place for place, card in enumerate(found, 1)}
            names = sorted(places, key=str.casefold)[:_MOST_NAMES]
            choices = tuple(
                (places[it], _label("copies", name=it or _label("unnamed"), count=copies[it])) for it in names
            )
            yield self._form(_label("keep"), "keep", blanks=(_pick("which.card", choices),))
        yield self._form(_label("reshuffle"), "reshuffle")
        yield self._form(_label("done"), "done")

    def drawing(self) -> Iterator[Form]:
        """Beside the hand, for the piles that are most likely meant. Face-down ones come first."""
        for pile in sorted(self._piles, key=lambda pile: pile.back is None)[:_QUICK_DRAWS]:
            label = _label("draw.from", pile=self._named[pile.id])
            yield self._form(label, "deal", pile.id, 1, self._seat, note=self._about(pile))

    def for_hand(self) -> Iterator[Form]:
        seat, places = self._seat, self._places()
        others = tuple((each.seat, each.name) for each in self._view.seats if each.seat != seat)
        where = _pick("where", places), _pick("how", ((side, _label(f"put.{side}")) for side in SIDES))
        for slot in range(1, len(self._view.hand(seat)) + 1):
            card = Position(hand_zone(seat), slot)
            yield self._form(_label("lay.up"), "lay", seat, slot, "up", source=card)
            yield self._form(_label("lay.down"), "lay", seat, slot, "down", source=card)
            yield self._form(_label("discard"), "discard", seat, slot, source=card)
            if others[1:]:
                yield self._form(_label("give"), "pass", seat, slot, source=card, blanks=(_pick("give.whom", others),))
            elif others:
                yield self._form(_label("give.to", name=others[0][1]), "pass", seat, slot, others[0][0], source=card)
            if places:
                yield self._form(_label("put"), "put", seat, slot, source=card, blanks=where)

    def for_table(self) -> Iterator[Form]:
        for pile in self._piles:
            yield from self._for_pile(pile)
        for row in self._rows:
            yield from self._for_row(row)

    def tidying(self) -> Iterator[Form]:
        for row in self._rows:
            ids = [card.id for card in row.cards]
            yield self._form(_label("take.row", row=row.label), "pick-up", self._seat, *ids)
            yield self._form(_label("sweep.row", row=row.label), "sweep", *ids)
        if self._piles[1:]:
            piles = self._named.items()
            blanks = _pick("under", piles), _pick("which.pile", piles, self._piles[-1].id)
            yield self._form(_label("stack"), "stack-under", blanks=blanks)
        yield self._form(_label("gather"), "gather", asks=_label("gather.asks"))

    def rolling(self) -> Iterator[Form]:
        dice = tokens_named(self._view, "die")
        for id, name in dice.items():
            yield self._form(_label("roll", die=name), "roll", id)
        if len(dice) > 1:
            yield self._form(_label("roll.all", count=len(dice)), "roll", *dice)

    def counting(self) -> Iterator[Form]:
        if chips := tokens_named(self._view, "chip"):
            steps = _pick("by", ((by, f"{by:+}".replace("-", "−")) for by in _STEPS), 1)
            which = ((id, _label("chip", name=name, value=self._view.pieces[id].value)) for id, name in chips.items())
            yield self._form(_label("count"), "count", blanks=(steps, _pick("which.chip", which)))

    def _for_pile(self, pile: Piece) -> Iterator[Form]:
        seats, top = self._view.seats, Position(pile_key(pile), pile.count)
        for place in range(1, pile.count) if shows_whole(pile) else ():
            yield self._form(_label("take"), "take", pile.id, place, self._seat, source=Position(top.zone, place))
        yield self._form(_label("draw" if pile.back else "take"), "serve", pile.id, 1, self._seat, source=top)
        if pile.back:
            yield self._form(_label("turn_up"), "turn-up", pile.id, source=top)
        yield self._form(_label("flip"), "flip", pile.id, source=top)
        if pile.count > 1:
            yield self._form(_label("shuffle"), "shuffle", pile.id, source=top)
            yield self._form(_label("search"), "search", pile.id, source=top, asks=_label("search.asks"))
            usual = max(1, min(_USUAL_HAND, pile.count // len(seats)))
            each = Blank(_label("how_many"), usual, numbers=(1, min(pile.count, LARGEST_HAND)))
            to = [(EVERYBODY, _label("everybody")), *((it.seat, it.name) for it in seats), (FELT, _label("felt"))]
            yield self._form(_label("deal"), "serve", pile.id, source=top, blanks=(each, _pick("whom", to)))

    def _for_row(self, row: Row) -> Iterator[Form]:
        for slot, card in enumerate(row.cards, 1):
            source = Position(row.key, slot)
            yield self._form(_label("take"), "pick-up", self._seat, card.id, source=source)
            yield self._form(_label("flip"), "flip", card.id, source=source)
            turn = _label("rotate.back" if card.turn else "rotate")
            yield self._form(turn, "rotate", -card.turn or 90, card.id, source=source)
            yield self._form(_label("discard"), "sweep", card.id, source=source)

    def _places(self) -> list[tuple[Arg, str]]:
        """The piles, and then the layout's other zones."""
        taken = {(pile.x, pile.y) for pile in self._piles}
        zones = [
            (f"zone-{number}", zone.name)
            for number, zone in enumerate(self._view.mat.zones, 1)
            if zone.name and not (zone.kind == "pile" and zone.cell_at(zone.x, zone.y) in taken)
        ]
        return [*((str(id), name) for id, name in self._named.items()), *zones[:MOST_PILES]]

    def _about(self, pile: Piece) -> str:
        if pile.back:
            return _label("cards", count=pile.count)
        return _label("cards.topped", count=pile.count, card=pile.faces_shown[-1].name or _label("unnamed"))

    def _form(self, label: str, verb: str, *details: Arg, **more: Any) -> Form:
        return Form(label, (Move(self._seat, verb, details),), **more)


def _pick(key: str, choices: Iterable[tuple[Arg, str]], usual: Arg | None = None) -> Blank:
    listed = tuple(choices)
    return Blank(_label(key), listed[0][0] if usual is None and listed else usual or "", choices=listed)
