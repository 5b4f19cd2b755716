"""The first page of the Referee's tray: who and what can be dragged onto the track, and the selected Stage."""

from collections.abc import Sequence
from typing import TypeVar

from pygame import FRect

from game import Move
from game.core.cards import FACE_DOWN
from game.core.seats import LONGEST_NAME
from game.ordeals.content import LONGEST_TEXT, Sheet
from game.ordeals.entrances import TOUGHNESS
from game.ordeals.looks import look_of as look_of_sheet
from game.ordeals.staging import GAP
from game.ordeals.steps import REFEREE
from game.ordeals.tables import card_for
from game.ordeals.view import BarrierView, PlaceView
from scenes.cards.faces import Token
from scenes.cards.pieces import Laid, Place, card_at
from scenes.ordeals import course, tokens
from scenes.ordeals.common import GOLD_HEADING, OrdealBoard
from scenes.render import theme
from scenes.render.boxes import box, columns, square
from scenes.table.board import side_of
from scenes.table.buttons import Choice, Dial, TextInput
from scenes.widgets.controls import look_of

T = TypeVar("T")
LABEL = theme.LABEL.sized(20)
_NOTE = theme.ASIDE.sized(20)
_TOUGHNESS = "toughness"
_ACROSS, _DOWN = 5, 2
_CARD_ROWS = 3
_SUITS = {"stage": "diamonds", "obstacle": "clubs", "trap": "spades"}
_TOUGHNESS_TIPS = {
    "weak": "One Flesh wound finishes them.",
    "crowd": "Three bodies, with one pool.",
    "tough": "A match for a hero.",
    "mighty": "Armoured, and a match for several.",
}


def stepper(board: OrdealBoard, rect: FRect, label: str, value: object, down: Choice, up: Choice) -> None:
    more = box((38, min(38, rect.height)), "midright", rect.midright)
    fewer = more.move(-72, 0)
    if label:
        board.canvas.text(label, LABEL, rect.midleft, "midleft", fewer.left - rect.left - 4)
    board.canvas.text(str(value), LABEL.sized(24).inked(theme.GOLD), fewer.union(more).center, "center")
    board.offer(down._replace(icon="minus"), fewer)
    board.offer(up._replace(icon="plus"), more)


def _page(board: OrdealBoard, name: str, things: Sequence[T], size: int, arrows: FRect) -> Sequence[T]:
    pages = -(-len(things) // size)
    if pages > 1:
        for by, icon, rect in zip((-1, 1), ("left", "right"), columns(arrows, 2, gap=4), strict=True):
            board.offer(Choice("", Dial(name, by), icon=icon, tip="Show more."), rect)
    first = board.dials.get(name, 0) % max(1, pages) * size
    return things[first : first + size]


def set_newcomers(board: OrdealBoard) -> None:
    view, zone = board.view, board.zones["annexes"].inflate(0, -4)
    board.canvas.panel(zone)
    inner = zone.inflate(-28, -20)
    board.canvas.text("Bring in", GOLD_HEADING, (inner.left + 4, inner.top + 18), "midleft", 120)
    allied = board.dials.get(tokens.AS_ALLY, 0)
    for side, rect in enumerate(columns(FRect(inner.left + 132, inner.top, 200, 36), 2, gap=4)):
        label, turn = ("A foe", "An ally")[side], Dial(tokens.AS_ALLY, side - allied)
        board.offer(Choice(label, turn, look_of(side == allied)), rect)
    sheets = sorted(view.roster, key=lambda sheet: sheet.role == "hero")
    # The dial is a new one whenever somebody is made, so that they are in sight.
    shown = _page(board, f"roster of {len(sheets)}", sheets, _ACROSS * _DOWN, box((80, 36), "topright", inner.topright))
    for index, sheet in enumerate(shown):
        line = FRect(inner.left, inner.top + 44 + 102 * (index // _ACROSS), inner.width, 94)
        _lay_newcomer(board, sheet, columns(line, _ACROSS, gap=2)[index % _ACROSS])
    board.canvas.text("Or make somebody new, and drag them in", _NOTE, (inner.left + 4, inner.bottom - 122), width=420)
    chosen, kinds = board.dials.get(_TOUGHNESS, 0), list(TOUGHNESS)
    for index, rect in enumerate(columns(FRect(inner.left, inner.bottom - 88, inner.width, 38), len(kinds), gap=4)):
        kind, turn = kinds[index], Dial(_TOUGHNESS, index - chosen)
        board.offer(Choice(kind.title(), turn, look_of(index == chosen), tip=_TOUGHNESS_TIPS[kind]), rect)
    blank = TextInput(
        Move(REFEREE, "invent", (kinds[chosen],)), "", "Their name, then Enter", LONGEST_NAME, clears=True
    )
    board.blanks.append((blank, box((inner.width, 44), "bottomleft", inner.bottomleft)))


def _lay_newcomer(board: OrdealBoard, sheet: Sheet, cell: FRect) -> None:
    here = sorted((each for each in board.view.characters if not each.hero), key=lambda it: it.cast_order)
    face = Token("", look=look_of_sheet(sheet, [each.sheet for each in here]))
    rect = square((cell.centerx, cell.top + 28), 56)
    board.cards.append(Laid(Place(tokens.NEWCOMER, name=sheet.name), face, rect, movable=True))
    name = FRect(cell.left, rect.bottom, cell.width, 42)
    board.canvas.fit(sheet.name, theme.LABEL.sized(18), name, centred=True)
    annexes = "".join(f"; {each.name}" for each in sheet.annexes)
    board.tip(name, f"{sheet.name}: keeps {sheet.pool_limit}, armour {sheet.armour}{annexes}.")


def set_pieces(board: OrdealBoard, zone: FRect) -> None:
    board.canvas.text("Add", GOLD_HEADING, (zone.left, zone.top + 18), "midleft")
    pips, hidden = tokens.difficulty(board), tokens.face_down(board)
    for (kind, suit), cell in zip(_SUITS.items(), columns(zone, len(_SUITS), gap=4), strict=True):
        rect = card_at((cell.centerx, zone.top + 98), 70)
        card = card_for(pips, suit) if pips else FACE_DOWN
        board.cards.append(Laid(Place(tokens.PIECE, name=kind), side_of(card, "guide"), rect, movable=True))
        board.canvas.text(kind.title(), theme.LABEL.sized(18), (cell.centerx, rect.bottom + 16), "center", cell.width)
    line = FRect(zone.left, zone.top + 188, zone.width, 38)
    if pips:
        down, up = (Choice("", Dial(tokens.DIFFICULTY, by * (2 <= pips + by <= 14))) for by in (-1, 1))
        stepper(board, line, "Difficulty", pips, down, up)
    else:
        board.canvas.text("Drawn unseen, by chance", _NOTE, line.center, "center", line.width)
    flip = Dial(tokens.OTHER_WAY_UP, -1 if board.dials.get(tokens.OTHER_WAY_UP) else 1)
    tip = "To choose what a hidden card is, go in private."
    board.offer(Choice("Face down", flip, look_of(hidden), "flip", tip), line.move(0, 46))
    note = "Drag a token down here to take it off the table."
    board.canvas.fit(note, _NOTE, FRect(zone.left, line.bottom + 62, zone.width, 80))


def set_stage(board: OrdealBoard, zone: FRect) -> None:
    view = board.view
    if not view.places:
        words = "This fight has no Stages. Drag one onto the table, and there will be somewhere else to go."
        board.canvas.fit(words, theme.ASIDE, zone, "middle", centred=True)
        return
    number = course.focus(board) + 1
    place, head = view.places[number - 1], FRect(zone.topleft, (zone.width, 44))
    known = any(way.pips is not None for way in place.ways)
    name = FRect(head.topleft, (head.width - 276, 44))
    if place.secret and not known:
        board.canvas.text(place.name, GOLD_HEADING, name.midleft, "midleft", name.width)
    else:
        blank = TextInput(
            Move(REFEREE, "name", (number,)),
            place.name * place.named,
            f"Name {place.name}",
            LONGEST_NAME,
            erasable=True,
        )
        board.blanks.append((blank, name))
    board.offer(
        board.choice("Stunt", "stunt", number, look=look_of(place.stunt)), FRect(name.right + 6, head.top, 80, 44)
    )
    tip = f"It falls, and leaves a gap: an Obstacle of {GAP} for whoever has still to cross."
    board.offer(board.choice("Cut", "cut", number, tip=tip), FRect(name.right + 90, head.top, 58, 44))
    tip = "Take it out of the track. Whoever is on it falls back a Stage."
    remove = board.choice("Remove", "remove", number, icon="bin", tip=tip)
    board.offer(remove, box((124, 44), "topright", head.topright))
    about = FRect(zone.left, head.bottom + 6, zone.width, 72)
    if known:
        blank = TextInput(
            Move(REFEREE, "describe", (number,)), place.text, "Describe it", LONGEST_TEXT, zone, erasable=True
        )
        board.blanks.append((blank, about))
    else:
        board.canvas.fit("It is face down. Turn it up, or change it in private.", _NOTE, about, "middle", centred=True)
    _set_cards(board, FRect(zone.left, about.bottom + 6, zone.width, 44), number, place)


def _set_cards(board: OrdealBoard, line: FRect, number: int, place: PlaceView) -> None:
    """The Stage's own card, and then its Obstacles, newest first."""
    cards = [*enumerate((*place.obstacles, *place.ways), 1)][::-1]
    arrows = FRect(line.left + 240, line.top + 3, 80, 38)
    ways, obstacles = cards[: len(place.ways)], cards[len(place.ways) :]
    shown = _page(board, f"cards {number} {len(cards)}", obstacles, _CARD_ROWS + 1 - len(ways), arrows)
    for index, (card, barrier) in enumerate([*ways, *shown]):
        _set_card(board, line.move(0, 48 * index), (number, card), barrier, stage=index < len(ways))


def _set_card(board: OrdealBoard, line: FRect, which: tuple[int, int], barrier: BarrierView, stage: bool) -> None:
    kind = "The Stage’s difficulty" if stage else "Trap" if barrier.trap else "Obstacle"
    board.canvas.text(kind, LABEL, line.midleft, "midleft", 230 if stage else 86)
    remove = box((38, 38), "midright", line.midright)
    reveal = remove.move(-42, 0)
    pips = box((110, 38), "midright", (reveal.left - 4, line.centery))
    if barrier.pips is None:
        board.canvas.text("face down", _NOTE, pips.center, "center", pips.width)
    else:
        stepper(board, pips, "", barrier.pips, *(board.choice("", "difficulty", *which, by) for by in (-1, 1)))
    if not barrier.public:
        board.offer(board.choice("", "reveal", *which, icon="eye", tip="Turn it face up for everybody."), reveal)
    if not stage:
        board.offer(board.choice("", "remove", *which, icon="bin", tip=f"Remove this {kind}."), remove)
    if not stage and barrier.pips is not None:
        blank = TextInput(Move(REFEREE, "label", which), barrier.name, "Name it", LONGEST_NAME, erasable=True)
        board.blanks.append((blank, FRect(line.left + 90, line.top, pips.left - line.left - 98, 44)))
