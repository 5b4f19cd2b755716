"""A passage on the table: its words for all to read, and its teller's box and three ideas."""

from pygame import FRect

from game import Move
from game.colossus.passages import LONGEST_PASSAGE
from game.colossus.steps import Step
from game.colossus.view import Idea, Passage
from scenes.colossus.common import QuestBoard, at_this_screen
from scenes.render import text, theme
from scenes.render.boxes import box
from scenes.render.canvas import Canvas
from scenes.render.theme import GAP, PAD, Style
from scenes.table.buttons import Choice, TextInput
from scenes.table.side_panel import SidePanel
from scenes.widgets.controls import look_of
from scenes.widgets.fields import field_height

_WIDTH = 472
_IDEA_BUTTON = 58
_PROSE = theme.BODY.sized(22)
LATER = _PROSE.inked(theme.GOLD)


def read_out(story: SidePanel, passage: Passage | None, style: Style = _PROSE, lines: int = 4) -> None:
    """However long it is, it takes no more room than `lines`."""
    if passage and passage.text:
        height = min(text.height_of(passage.text, style, _WIDTH), lines * style.leading)
        story.block(height, lambda rect: story.board.canvas.fit(passage.text, style, rect.inflate(0, 1)))
        story.board.words.append(passage.text)


def _teller_is_here(board: QuestBoard, passage: Passage) -> bool:
    return at_this_screen(board, passage.teller) and not board.waiting_for


def is_own_hazard(board: QuestBoard, passage: Passage | None) -> bool:
    """Whether the Guide is setting a hazard with no words of ours. Their box then takes the passage's place."""
    if not passage or board.view.step != Step.HAZARD or not _teller_is_here(board, passage):
        return False
    return passage.source == "typed" or not passage.text


def offer_telling(story: SidePanel, passage: Passage | None, hint: str, reply: TextInput | None = None) -> None:
    """The teller's row, if they are at this screen, and otherwise everybody's box. The others may have a `reply`."""
    board = story.board
    if not passage or not _teller_is_here(board, passage):
        story.line_to_type("Say what you do, or type it" * bool(board.view.test))
        return
    choices = [_idea(passage, number, idea) for number, idea in enumerate(passage.ideas, 1)]
    typed, move = passage.text * (passage.source == "typed"), Move(passage.teller, "describe", (passage.topic,))

    def draw(rect: FRect) -> None:
        field = offer_ideas(board, rect, choices)
        room = FRect(rect.left, rect.bottom - field_height(6), rect.width, field_height(6))
        board.blanks.append((TextInput(move, typed, hint, LONGEST_PASSAGE, room), field))

    if not is_own_hazard(board, passage):
        story.block(theme.BUTTON_HEIGHT, draw)
    else:
        story.box_to_type(TextInput(move, typed, hint, LONGEST_PASSAGE), lines=4)
        story.choices(*(choice._replace(label=f"Idea {choice.label}") for choice in choices))
    story.what_was_said(reply)
    if board.view.viewer == passage.teller:
        show_ideas(board, ("Three ideas", passage.ideas))


def offer_ideas(board: QuestBoard, row: FRect, choices: list[Choice]) -> FRect:
    """They go at the right of `row`. Returns what is left of it."""
    left = row.right - len(choices) * (_IDEA_BUTTON + 4)
    for index, choice in enumerate(choices):
        board.offer(choice, FRect(left + 4 + index * (_IDEA_BUTTON + 4), row.top, _IDEA_BUTTON, theme.BUTTON_HEIGHT))
    return FRect(row.topleft, (left - row.left - 2, row.height))


def _idea(passage: Passage, number: int, idea: Idea) -> Choice:
    if number == passage.picked:
        move, tip = Move(passage.teller, "speak", (passage.topic,)), "Put our words away, and tell it yourself."
    else:
        move, tip = Move(passage.teller, "pick", (passage.topic, number)), tip_for(idea)
    return idea_button(passage, number, move, tip)


def idea_button(passage: Passage, number: int, move: Move, tip: str) -> Choice:
    asks = "It takes the place of the words that you typed." * (passage.source == "typed")
    return Choice(str(number), move, look_of(number == passage.picked), "bulb", tip, asks, deed="Use our idea")


def tip_for(idea: Idea) -> str:
    return idea.text or "Use this idea of ours. To read all three before the party sees one, peek."


def show_ideas(board: QuestBoard, *lists: tuple[str, tuple[Idea, ...]]) -> None:
    """For their teller's eyes alone. It lies over whatever is beside the story."""
    zone = board.zones["notes"]
    width = 470 if len(lists) > 1 else 380

    def draw(canvas: Canvas) -> None:
        for place, (heading, ideas) in enumerate(reversed(lists)):
            lines = [
                f"{number}. {idea.title + '. ' * bool(idea.title)}{idea.text}" for number, idea in enumerate(ideas, 1)
            ]
            heights = [min(170, text.height_of(line, _PROSE, width - 2 * PAD)) + 2 * GAP for line in lines]
            panel = box((width, 66 + sum(heights)), "topright", (zone.right - place * (width + GAP), zone.top + 44))
            canvas.panel(panel, 0.98)
            canvas.text(heading, theme.TITLE, (panel.left + PAD, panel.top + 14), width=width - 2 * PAD)
            y = panel.top + 58
            for line, height in zip(lines, heights, strict=True):
                canvas.fit(line, _PROSE, FRect(panel.left + PAD, y, width - 2 * PAD, height - GAP))
                y += height

    board.tokens.append(draw)
