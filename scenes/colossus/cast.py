"""The characters, standing in a row in the Temple."""

from pygame import FRect

from game.colossus.steps import Step
from game.colossus.view import CharacterView, QuestView, Seat
from scenes.colossus.common import QuestBoard
from scenes.ui import text, theme
from scenes.ui.boxes import box, columns
from scenes.ui.portraits import colour_of, draw_portrait
from scenes.ui.theme import Style

_WIDEST = 300
_HEAD = 104
_SKY = 170
"""How far the cards may rise above their zone, until the ending is written there."""
_VERDICTS = {
    "sealed": ("Sealed", theme.VIOLET),
    "accept": ("Accepts", "#2f6a52"),
    "refuse": ("Refuses", "#3a3448"),
}


def draw_cast(board: QuestBoard, zone: FRect) -> None:
    view, canvas = board.view, board.canvas
    cast = [(seat, seat.character) for seat in view.seats if seat.character]
    row = box((min(zone.width, _WIDEST * len(cast)), zone.height), "midbottom", zone.midbottom)
    places = columns(row, len(cast), gap=10)
    width = places[0].width - 24
    words = [_about(view, seat, who) for seat, who in cast]

    def height(style: Style) -> float:
        return _HEAD + max(text.height_of(each, style, width) for each in words) + 26

    usual = theme.BODY.sized(21 if width > 200 else 19)
    tallest = zone.height - 60 if view.outcome else zone.height + _SKY
    style = text.largest(usual, lambda each: height(each) <= tallest, smallest=usual.size)
    for (seat, who), about, place in zip(cast, words, places, strict=True):
        card = box((place.width, height(style)), "midbottom", (place.centerx, place.bottom - 14))
        canvas.panel(card, 0.92)
        draw_portrait(canvas, seat.seat, (card.centerx, card.top + 4), 76, absent=not who.alive)
        canvas.name(who.name, theme.HEADING, (card.centerx, card.top + 46), "midtop", width)
        played_by = theme.ASIDE.sized(19).inked(colour_of(seat.seat))
        canvas.name(seat.name, played_by, (card.centerx, card.top + 73), "midtop", width)
        canvas.paragraph(about, style, (card.left + 12, card.top + _HEAD), width, centred=True)
        if verdict := _verdict(view, seat):
            canvas.pill(verdict[0], card.midbottom, verdict[1])


def _about(view: QuestView, seat: Seat, who: CharacterView) -> str:
    if not who.alive:
        return "Fate has taken its Due."
    if view.step == Step.OFFER:
        return f"“{seat.offer}”"
    wish = f"Wishes {who.wish.rstrip('.')}."
    return seat.epilogue or (f"Carries {who.item}. {wish}" if view.step == Step.TEMPLE else wish)


def _verdict(view: QuestView, seat: Seat) -> tuple[str, str] | None:
    if view.outcome:
        return ("The Dormin", theme.CRIMSON) if seat.role == "dormin" else ("Loyal", "#2f6a52")
    return _VERDICTS[seat.vote] if seat.vote else None
