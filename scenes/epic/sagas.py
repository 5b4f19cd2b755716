"""The End: one player's saga as an illustrated tale, beside its itemised score."""

from pygame import FRect

from game import Move
from game.epic.pieces import total
from game.epic.saga import Line, sagas
from game.epic.tale import Voice
from game.epic.view import PartyView
from scenes.cards.pieces import CARD_SHAPE, Laid, Place
from scenes.epic.common import EpicBoard
from scenes.epic.telling import set_line, set_name_boxes
from scenes.maps.layout import Layout
from scenes.render import text, theme
from scenes.render.boxes import box, columns, square
from scenes.render.theme import PAD
from scenes.table.buttons import Choice, Command, Dial

_WHOSE, _LEG, _PAGE, _RETELLING = "whose saga", "which leg", "page of", "retelling of"
_TALE = theme.BODY.sized(23)
_CARD_HEIGHT, _MARGIN = 84, 76


def set_scene(board: EpicBoard, zones: Layout) -> None:
    view = board.view
    assert view.outcome
    winners, ranked = view.outcome.winners, view.ranked
    showing = board.dials.get(_WHOSE, 0)
    party = ranked[showing]
    leg = board.dials.get(_LEG, 0) % len(party.scores)
    zone = zones["tale"]
    board.canvas.panel(zone)
    inner = zone.inflate(-2 * PAD, -32)
    tabs = columns(FRect(inner.topleft, (inner.width, 46)), len(ranked))
    for index, (each, rect) in enumerate(zip(ranked, tabs, strict=True)):
        label, icon = f"{each.name} · {each.points}", "star" if each.seat in winners else None
        board.offer(Choice(label, Dial(_WHOSE, index - showing), "chosen" if each is party else "plain", icon), rect)
    lines = sagas(view)[party.seat]
    foot = box((inner.width, 44), "bottomleft", inner.bottomleft)
    body = FRect(inner.left, inner.top + 56, inner.width, foot.top - inner.top - 62)
    dial = f"{_RETELLING} {party.seat}"
    if retelling := board.dials.get(dial, 0):
        _set_retelling(board, body, party, lines[retelling - 1])
        board.offer(Choice("Back to the saga", Dial(dial, -retelling), icon="undo"), columns(foot, 4)[0])
    else:
        _set_page(board, body, foot, party, lines)
    _set_score(board, zones["score"], party, leg)


def _height_of(line: Line, zone: FRect) -> float:
    words = text.height_of(line.words, _TALE, zone.width - _MARGIN - 56)
    return min(zone.height, max(_CARD_HEIGHT, words) + 12)


def _pages(lines: list[Line], zone: FRect) -> list[list[Line]]:
    pages: list[list[Line]] = [[]]
    for line in lines:
        if sum(_height_of(each, zone) for each in (*pages[-1], line)) > zone.height:
            pages.append([])
        pages[-1].append(line)
    return pages


def _set_page(board: EpicBoard, zone: FRect, foot: FRect, party: PartyView, lines: list[Line]) -> None:
    pages, dial = _pages(lines, zone), f"{_PAGE} {party.seat}"
    turned = board.dials.get(dial, 0)
    page, y = min(turned, len(pages) - 1), zone.top
    for line in pages[page]:
        _set_row(board, FRect(zone.left, y, zone.width, _height_of(line, zone) - 12), party, line)
        y += _height_of(line, zone)
    fill, back, number, on = columns(foot, 4)
    if any(line.telling.voice is Voice.SPOKEN for line in lines):
        tip = "Put our words in every line of this saga that was not typed."
        board.offer(Choice("Fill in with ours", Move(party.seat, "fill"), tip=tip), fill)
    if page:
        board.offer(Choice("Back", Dial(dial, page - 1 - turned)), back)
    if page + 1 < len(pages):
        board.offer(Choice("Read on", Dial(dial, 1)), on)
    board.canvas.text(f"Page {page + 1} of {len(pages)}", theme.ASIDE, number.center, "center")


def _set_row(board: EpicBoard, rect: FRect, party: PartyView, line: Line) -> None:
    card = box((_CARD_HEIGHT / CARD_SHAPE, _CARD_HEIGHT), "midleft", rect.midleft)
    if line.card:
        board.cards.append(Laid(Place("verse", line.number, party.seat, line.card.key), line.card, card))
    else:
        board.canvas.drawing(f"markers/pawn-{party.seat}", square(card.center, 56))
    style = _TALE if line.card else _TALE.inked(theme.GOLD)
    board.canvas.fit(
        line.words, style, FRect(rect.left + _MARGIN, rect.top, rect.width - _MARGIN - 56, rect.height), "middle"
    )
    if party.seat not in board.seating.hands_off:
        retell = Choice("", Dial(f"{_RETELLING} {party.seat}", line.number + 1), icon="quill", tip="Retell this line")
        board.offer(retell, box((44, 44), "midright", rect.midright))


def _set_retelling(board: EpicBoard, zone: FRect, party: PartyView, line: Line) -> None:
    top = box((zone.width, theme.BUTTON_HEIGHT), "topleft", (zone.left, zone.top + 6))
    if line.number:
        board.canvas.fit(line.facts, theme.BODY.sized(21).inked(theme.GOLD), top, "middle")
    else:
        set_name_boxes(board, party, columns(top, 2))
    set_line(board, FRect(zone.left, top.bottom + 12, zone.width, zone.bottom - top.bottom - 20), party, line)


def _set_score(board: EpicBoard, zone: FRect, party: PartyView, leg: int) -> None:
    canvas, legs = board.canvas, len(party.scores)
    canvas.panel(zone)
    inner = zone.inflate(-2 * PAD, -32)
    y = canvas.name(party.name, theme.TITLE.inked(theme.GOLD), inner.topleft, "topleft", inner.width).bottom + 8
    if legs > 1:
        for index, rect in enumerate(columns(FRect(inner.left, y, inner.width, 40), legs, gap=4)):
            label = f"Leg {index + 1}: {total(party.scores[index])}"
            board.offer(Choice(label, Dial(_LEG, index - leg), "chosen" if index == leg else "plain"), rect)
        y += 48
    terms = party.scores[leg]
    room = (inner.bottom - 112 - y) / max(1, len(terms))
    style = text.largest(theme.BODY.sized(23), lambda each: each.size <= room * 0.85, most=31, smallest=12)
    step = min(room, style.size * 1.3)
    for term in terms:
        canvas.text(term.reason, style, (inner.left, y), width=inner.width - 44, most=style.size)
        figure = style._replace(face="bold", colour=theme.CORAL if term.amount < 0 else theme.PARCHMENT)
        canvas.text(str(term.amount).replace("-", "−"), figure, (inner.right, y), "topright")
        y += step
    canvas.rule(FRect(inner.left, y + 6, inner.width, 2), theme.BRASS)
    canvas.text("All three legs" if legs > 1 else "Score", theme.HEADING, (inner.left, y + 32), "midleft")
    canvas.text(str(party.points), theme.FIGURE.sized(38), (inner.right, y + 31), "midright")
    keep, finish = columns(box((inner.width, 54), "bottomleft", inner.bottomleft), 2)
    board.offer(Choice("Keep the story", Command("story")), keep)
    board.offer(Choice("Finish", Command("leave"), "main"), finish)
