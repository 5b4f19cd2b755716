"""The morning: how the hunt stands, the party's choice to fight, and the Guide's choice of what the day holds."""

from pygame import FRect

from game import Move
from game.colossus.steps import DAYS_TO_FIND, GUIDE, Step
from game.colossus.view import Idea
from game.core.moves import Gesture
from scenes.colossus import passages
from scenes.colossus.common import QuestBoard, at_this_screen, begin_story
from scenes.maps.layout import Layout
from scenes.render import text, theme
from scenes.render.boxes import box, columns
from scenes.render.theme import PAD, Style, faded
from scenes.table.buttons import Choice
from scenes.table.side_panel import SidePanel
from scenes.widgets.controls import Look

_KNOWN = theme.ASIDE.sized(21).inked(theme.PARCHMENT)
_MOST_KNOWN = 5
_ROW = 44
_KINDS = {"hazard": ("test", "Test", "sword"), "revelation": ("revelation", "Revelation", "book")}


def set_morning(board: QuestBoard, zones: Layout) -> None:
    """With no fight to decide on, the Guide's choice is also the party's to ride."""
    view = board.view
    story = begin_story(board, zones)
    if view.step == Step.ROAD:
        offer_the_day(story, ("hazard", "revelation"))
    elif not view.sighted and at_this_screen(board, GUIDE) and at_this_screen(board, view.to_act or ""):
        offer_the_day(story, ("hazard", "revelation"), after=(board.move("ride"),))
    else:
        story.line_to_type()
        fight = board.choice("Face the Colossus", "fight", icon="sword")
        ride = board.choice("Ride another day", "ride")
        other, main = (ride, fight) if view.sighted else (fight, ride)
        story.choices(other)
        story.choices(main._replace(look="main"))
    story.show()
    _draw_journey(board, zones["journey"])


def offer_the_day(story: SidePanel, topics: tuple[str, ...], after: Gesture = ()) -> None:
    """A column for each topic: three of ours by title, and the Guide's own."""
    board, view = story.board, story.board.view
    if not (topics and at_this_screen(board, GUIDE)):
        return
    ideas = {"hazard": view.hazards, "revelation": view.revelations}

    def draw(rect: FRect) -> None:
        for topic, column in zip(topics, columns(rect, len(topics), gap=12), strict=True):
            _set_column(board, column, topic, ideas[topic], after, lit=len(topics) > 1 and topic == "hazard")

    story.block(40 + 3 * (_ROW + 4) + 56, draw)
    if view.viewer == GUIDE:
        passages.show_ideas(board, *((f"{_KINDS[topic][1]}s", ideas[topic]) for topic in topics))


def _set_column(board: QuestBoard, rect: FRect, topic: str, ideas: tuple[Idea, ...], after: Gesture, lit: bool) -> None:
    (verb, name, icon), ours = _KINDS[topic], board.view.taletop_tells
    begin = (*after, Move(GUIDE, verb))
    board.canvas.text(f"A {name}", theme.HEADING.inked(theme.GOLD), (rect.left, rect.top + 4), width=rect.width - 50)
    more = Choice("", Move(GUIDE, "more", (topic,)), icon="shuffle", tip=f"Three other {name}s.")
    board.offer(more, box((44, 34), "topright", rect.topright))
    for number, idea in enumerate(ideas, 1):
        picking = () if ours and number == 1 else (Move(GUIDE, "pick", (topic, number)),)
        look: Look = "main" if lit and ours and number == 1 else "plain"
        choice = Choice(idea.title, (*begin, *picking), look, tip=passages.tip_for(idea))
        board.offer(choice, FRect(rect.left, rect.top + 40 + (number - 1) * (_ROW + 4), rect.width, _ROW))
    own = (*begin, *[Move(GUIDE, "speak", (topic,))] * ours)
    tip = f"Tell a {name} of your own, aloud or typed."
    choice = Choice("My own", own, "main" if lit and not ours else "plain", icon, tip)
    board.offer(choice, box((rect.width, 52), "bottomleft", rect.bottomleft))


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
        done, centre = day < view.explored, (left + stride * day, y)
        canvas.dot(centre, 17, theme.GOLD if done else theme.PANEL, theme.GOLD if done else theme.BRASS)
        canvas.text(str(day + 1), theme.LABEL.inked(theme.INK if done else theme.MUTED), centre, "center")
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
