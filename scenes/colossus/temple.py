"""The Temple: roles and characters, the bargain, newcomers, and the ending."""

from pygame import FRect

from game import Move
from game.colossus.steps import GUIDE, Step
from game.colossus.temple import LONGEST_ITEM, LONGEST_WISH
from game.colossus.turns import words
from game.colossus.view import CharacterView, QuestView, Seat
from game.core.seats import LONGEST_NAME
from game.core.words import listed
from scenes.colossus import edge
from scenes.colossus.common import QuestBoard, begin_story
from scenes.maps.layout import Layout
from scenes.render import text, theme
from scenes.render.boxes import box, columns
from scenes.render.portraits import colour_of, draw_portrait
from scenes.render.theme import Style
from scenes.table.banner import proclaim
from scenes.table.buttons import Choice, Command, TextInput
from scenes.table.side_panel import SidePanel
from scenes.widgets.fields import field_height

_WIDEST = 300
_HEAD = 104
_SKY = 170
"""How far the cards may rise above their zone, until the ending is written there."""
_VERDICTS = {
    "sealed": ("Sealed", theme.VIOLET),
    "accept": ("Accepts", "#2f6a52"),
    "refuse": ("Refuses", "#3a3448"),
}
_BUTTONS = {
    Step.TEMPLE: {"ride": "Ride out"},
    Step.NEWCOMER: {"join": "Bring one", "wait": "Sit this one out"},
    Step.REDRAW: {"pass": "Keep the roles", "redraw": "Redraw the Dormin"},
    Step.EXPOSURE: {"turn": "Turn the roles"},
    Step.RISING: {"onward": "Rise"},
    Step.OFFER: {"onward": "Let them choose"},
    Step.VOTE: {"accept": "Accept my wish", "refuse": "Refuse it"},
    Step.RECKONING: {"turn": "Turn the choices"},
    Step.UNMASKING: {"turn": "Unmask the spirit"},
}
_MAIN = ("ride", "join", "turn", "onward")


def draw_cast(board: QuestBoard, zone: FRect) -> None:
    view, canvas = board.view, board.canvas
    cast = [(seat, seat.character) for seat in view.seats if seat.character]
    row = box((min(zone.width, _WIDEST * len(cast)), zone.height), "midbottom", zone.midbottom)
    places = columns(row, len(cast), gap=10)
    width = places[0].width - 24
    captions = [_about(view, seat, who) for seat, who in cast]

    def height(style: Style) -> float:
        return _HEAD + max(text.height_of(each, style, width) for each in captions) + 26

    usual = theme.BODY.sized(21 if width > 200 else 19)
    tallest = zone.height - 60 if view.outcome else zone.height + _SKY
    style = text.largest(usual, lambda each: height(each) <= tallest, smallest=usual.size)
    for (seat, who), about, place in zip(cast, captions, places, strict=True):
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


def set_scene(board: QuestBoard, zones: Layout) -> None:
    view = board.view
    if view.step == Step.OPENING and view.viewer:
        _set_opening(board, zones, view.seat(view.viewer))
        return
    set_story(board, zones)
    if view.outcome:
        proclaim(board.canvas, view.outcome.title, (zones["cast"].centerx, zones["cast"].top - 20), zones["cast"].width)
    if view.step != Step.OPENING:
        draw_cast(board, zones["cast"])


def set_story(board: QuestBoard, zones: Layout) -> None:
    view, story = board.view, begin_story(board, zones)
    if view.step == Step.VOTE and view.viewer:
        story.say(f"“{view.seat(view.viewer).offer}”")
    if view.outcome:
        winners = listed(view.name_of(seat) for seat in view.outcome.winners)
        story.say(f"Victory to {winners}." if winners else "Nobody wins.", theme.LABEL.sized(24).inked(theme.GOLD))
    story.line_to_type()
    story.choices(*_choices(board))
    story.show()


def _choices(board: QuestBoard) -> list[Choice]:
    if board.view.step == Step.END:
        tip = "What the Dormin did, and the story to keep."
        return [Choice("Finish", Command("leave")), Choice("The reveal", Command("story"), "main", tip=tip)]
    labels = _BUTTONS.get(board.view.step, {})
    return [board.choice(label, verb, look="main" if verb in _MAIN else "plain") for verb, label in labels.items()]


def _set_opening(board: QuestBoard, zones: Layout, seat: Seat) -> None:
    role, side = f"role.{seat.role or 'loyal'}", "guide" if seat.seat == GUIDE else "player"
    story = SidePanel(board, zones["story"], words(role))
    story.say(words(f"{role}.{side}" if board.view.house.dormin else "role.none"))
    among_others = " At the table they show as numbered backs, and you play them by number. Peek whenever you like."
    story.say("Your cards are below." + among_others * (not board.seating.alone), theme.ASIDE)
    story.show()
    if seat.seat == GUIDE:
        edge.set_notes(board)
    elif seat.character and seat.character.alive:
        sheet = SidePanel(board, zones["sheet"], "Your character")
        sheet.say("Ready to play as they are. Click anything to make it your own.", theme.ASIDE)
        _add_blank(sheet, "Name", TextInput(Move(seat.seat, "name"), seat.character.name, "A name", LONGEST_NAME))
        _add_blank(sheet, "Carries", TextInput(Move(seat.seat, "item"), seat.character.item, "One item", LONGEST_ITEM))
        _add_blank(sheet, "Wishes", TextInput(Move(seat.seat, "wish"), seat.character.wish, "to…", LONGEST_WISH))
        sheet.say("Like every seeker, you also have a horse and a magic sword.", theme.ASIDE)
        sheet.show()


def _add_blank(sheet: SidePanel, label: str, blank: TextInput) -> None:
    def draw(rect: FRect) -> None:
        sheet.board.canvas.text(label, theme.HEADING.inked(theme.GOLD), rect.midleft, "midleft", 104)
        sheet.board.blanks.append((blank, FRect(rect.left + 110, rect.top, rect.width - 110, rect.height)))

    sheet.block(field_height(2 if blank.longest > LONGEST_ITEM else 1), draw)
