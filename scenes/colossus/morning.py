"""The morning: how far the party has come, what it knows, and its choice."""

from pygame import FRect

from game.colossus.steps import DAYS_TO_FIND
from scenes.colossus.common import QuestBoard, begin_story
from scenes.table.layout import Layout
from scenes.ui import text, theme
from scenes.ui.boxes import box
from scenes.ui.theme import PAD, Style, faded

_KNOWN = theme.ASIDE.sized(21).inked(theme.PARCHMENT)
_MOST_KNOWN = 5


def set_scene(board: QuestBoard, zones: Layout) -> None:
    view = board.view
    story = begin_story(board, zones)
    story.line_to_type()
    fight = board.choice("Face the Colossus", "fight", icon="sword")
    ride = board.choice("Ride another day", "ride")
    found = view.explored >= DAYS_TO_FIND and not view.failed_today
    other, main = (ride, fight) if found else (fight, ride)
    story.choices(other)
    story.choices(main._replace(look="main"))
    story.show()
    _draw_journey(board, zones["journey"])


def _draw_journey(board: QuestBoard, zone: FRect) -> None:
    view, canvas = board.view, board.canvas
    width = zone.width - 2 * PAD
    known = view.known[:_MOST_KNOWN]

    def height(style: Style) -> float:
        return 204 + sum(text.height_of(line, style, width) + 6 for line in known)

    style = text.largest(_KNOWN, lambda each: zone.top + height(each) <= board.zones["seats"].top - 40)
    panel = box((zone.width, height(style)), "topleft", zone.topleft)
    canvas.panel(panel, 0.88)
    canvas.text("The hunt", theme.HEADING, (panel.left + PAD, panel.top + 14), width=width)
    left, y = panel.left + PAD + 18, panel.top + 76
    stride = (width - 36) / DAYS_TO_FIND
    canvas.rule(FRect(left, y - 1, stride * DAYS_TO_FIND, 2))
    for day in range(DAYS_TO_FIND):
        done = day < view.explored
        canvas.dot(
            (left + stride * day, y), 17, theme.GOLD if done else theme.PANEL, theme.GOLD if done else theme.BRASS
        )
        canvas.text(
            str(day + 1), theme.LABEL.inked(theme.INK if done else theme.MUTED), (left + stride * day, y), "center"
        )
    found = view.explored >= DAYS_TO_FIND
    canvas.dot((left + stride * DAYS_TO_FIND, y), 21, theme.CRIMSON if found else theme.PANEL, theme.BRASS)
    canvas.icon("sword", (left + stride * DAYS_TO_FIND, y), 24, theme.PARCHMENT if found else theme.MUTED)
    for share, count, label, colour in (
        (0.27, view.piles.trust, "in Trust", theme.MINT),
        (0.73, view.piles.stack, "in the Colossus Stack", theme.CORAL),
    ):
        x = panel.left + panel.width * share
        canvas.text(str(count), theme.FIGURE.sized(46).inked(colour), (x, y + 54), "center")
        canvas.text(label, theme.SMALL, (x, y + 88), "center", width / 2)
    y += 116
    canvas.rule(FRect(panel.left + PAD, y - 8, width, 1), faded(theme.BRASS, 0.4 * bool(known)))
    for line in known:
        y = canvas.paragraph(line, style, (panel.left + PAD, y), width) + 6
