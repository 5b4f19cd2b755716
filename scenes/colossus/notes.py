"""The Guide's private notes: the next foe, and how each wish could go wrong."""

from pygame import FRect

from game import Move
from game.colossus.characters import LONGEST_TWIST, quoted
from game.colossus.content import Foe
from game.colossus.steps import GUIDE, Step
from game.colossus.view import Passage, QuestView
from scenes.colossus.common import QuestBoard
from scenes.colossus.passages import idea_button, offer_ideas
from scenes.render import text, theme
from scenes.render.boxes import box
from scenes.render.theme import PAD, Style
from scenes.table.buttons import Choice, TextInput, Toggle
from scenes.widgets.fields import field_height

TOGGLE = Toggle("notes")
_NOTE = theme.BODY.sized(20)
_LEADING = 1.17
_LEAD = theme.LABEL.sized(20).inked(theme.GOLD)


def always_open(view: QuestView) -> bool:
    return view.viewer == view.sitting == GUIDE and view.step in (Step.OPENING, Step.REST)


def asked_for(board: QuestBoard) -> bool:
    return bool(board.dials.get(TOGGLE.name))


def set_notes(board: QuestBoard) -> None:
    notes, zone = board.view.notes, board.zones["notes"]
    if notes is None:
        return
    board.canvas.panel(zone, 0.97)
    inner = zone.inflate(-2 * PAD, -28)
    left = FRect(inner.topleft, (370, inner.height))
    right = FRect(left.right + 32, inner.top, inner.right - left.right - 32, inner.height)
    board.canvas.rule(FRect(left.right + 16, left.top + 8, 1, left.height - 16))
    if notes.foe:
        _draw_foe(board, notes.foe, left)
    _set_twists(board, notes.twists, right)


def _draw_foe(board: QuestBoard, foe: Foe, zone: FRect) -> None:
    may_swap = board.view.step == Step.OPENING
    board.canvas.text(foe.name, theme.TITLE, zone.topleft, width=zone.width - 130 * may_swap)
    if may_swap:
        swap = Choice("Another", Move(GUIDE, "swap"), icon="redo", tip="Hunt a different Colossus.")
        board.offer(swap, box((124, 38), "topright", zone.topright))
    entries = [("Clue", foe.clue), ("Gimmick", foe.gimmick), ("Weak spot", foe.weak_spot)]
    entries += [(f"{number}. {stage.title}", stage.text) for number, stage in enumerate(foe.stages, 1)]

    def passages(style: Style) -> list[tuple[text.Line, ...]]:
        lead_style = _LEAD.sized(style.size)
        return [text.wrapped(((f"{lead}: ", lead_style), (words, style)), zone.width) for lead, words in entries]

    def fits(style: Style) -> bool:
        return sum(len(lines) * style.size * _LEADING + 6 for lines in passages(style)) <= zone.height - 44

    style, y = text.largest(_NOTE, fits, smallest=11), zone.top + 44
    for lines in passages(style):
        y = board.canvas.lines(lines, (zone.left, y), style.size * _LEADING) + 6


def _set_twists(board: QuestBoard, twists: tuple[Passage, ...], zone: FRect) -> None:
    canvas, y = board.canvas, zone.top + 62
    canvas.text("If the spirit is corrupt", theme.TITLE, zone.topleft, width=zone.width)
    note = "Every Guide gets this page, honest or not. Blanks are told aloud."
    canvas.text(note, theme.ASIDE.sized(19), (zone.left, zone.top + 32), width=zone.width)
    for twist in twists:
        who, move = board.view.seat(twist.topic).character, Move(GUIDE, "twist", (twist.topic,))
        assert who
        wish = f"{who.name}: {quoted(who.wish)}" if who.wish else f"{who.name}’s wish"
        canvas.text(wish, _LEAD.sized(19), (zone.left, y), width=zone.width, most=21)
        row = FRect(zone.left, y + 26, zone.width, field_height(2 if len(twists) > 3 else 3))
        ideas = [
            idea_button(twist, number, Move(GUIDE, "twist", (*move.args, idea.text)), idea.text)
            for number, idea in enumerate(twist.ideas, 1)
        ]
        if len(twists) > 3 and ideas:  # one button leaves the words room in two lines
            ideas = [ideas[(twist.picked or 0) % len(ideas)]._replace(label="", look="plain")]
        field = offer_ideas(board, row, ideas)
        board.blanks.append((TextInput(move, twist.text, "How it goes wrong", LONGEST_TWIST), field))
        y = row.bottom + (6 if len(twists) > 3 else 18)
