"""The End: one player's saga as an illustrated tale, beside its itemised score."""

from pygame import FRect

from game.epic.pieces import Verse, total
from game.epic.view import PartyView
from scenes.cards.pieces import CARD_SHAPE, Laid, Place
from scenes.epic.common import EpicBoard
from scenes.maps.layout import Layout
from scenes.render import text, theme
from scenes.render.boxes import box, columns
from scenes.render.theme import PAD
from scenes.table.buttons import Choice, Command, Dial

_WHOSE, _LEG = "whose saga", "which leg"
_MOST_ROWS = 5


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
    opening = party.beginning if leg == 0 else f"From the Market they went on, into leg {leg + 1}."
    style = theme.ASIDE.sized(26).inked(theme.GOLD)
    board.canvas.text(opening, style, (inner.centerx, inner.top + 78), "center", inner.width)
    verses = [verse for verse in party.tale if verse.leg == leg + 1]
    _set_verses(board, FRect(inner.left, inner.top + 106, inner.width, inner.height - 104), party, verses)
    _set_score(board, zones["score"], party, leg)


def _set_verses(board: EpicBoard, zone: FRect, party: PartyView, verses: list[Verse]) -> None:
    if not verses:
        board.canvas.fit(
            "They saw a great deal, and brought none of it home.", theme.BODY, zone, "middle", centred=True
        )
        return
    sides = columns(zone, 1 if len(verses) <= _MOST_ROWS - 1 else 2, gap=20)
    rows = -(-len(verses) // len(sides))
    height = min(150, zone.height / rows)
    for index, verse in enumerate(verses):
        side = sides[index // rows]
        card = FRect(side.left, side.top + height * (index % rows), (height - 6) / CARD_SHAPE, height - 6)
        board.cards.append(
            Laid(Place("verse", index, party.seat, verse.card.key), verse.card, card, tag=str(index + 1))
        )
        words = verse.text + " They sold it at the Market." * verse.sold
        room = FRect(card.right + 16, card.top - 4, side.right - card.right - 16, height - 2)
        board.canvas.fit(words, theme.BODY.sized(26 if len(sides) == 1 else 22), room, "middle")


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
