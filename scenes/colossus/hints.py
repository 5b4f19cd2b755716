"""Hints at a hand's strength: the badge on a seat, and the buttons that give one."""

from pygame import FRect

from game import Move
from game.colossus.steps import STRENGTHS, Step
from game.colossus.view import Seat
from scenes.colossus.common import QuestBoard
from scenes.table.choices import Choice
from scenes.table.story import Story
from scenes.ui import theme

_FILLS = {"weak": "#3a3448", "fair": "#6a5424", "strong": "#2f6a52"}


def draw_hint(board: QuestBoard, plate: FRect, seat: Seat) -> None:
    """It lies across the foot of the hand that it speaks of, which leaves the top of the plate to the other badges."""
    if hint := seat.hint:
        at = (plate.centerx, plate.bottom - 12)
        board.tokens.append(lambda canvas: canvas.pill(f"Feels {hint}", at, _FILLS[hint], icon="speech"))


def offer_hints(board: QuestBoard, story: Story) -> None:
    """Only while looking at one's own cards, so that the shared table gains no buttons."""
    view = board.view
    me = next((seat for seat in view.party if seat.seat == view.viewer), None)
    if me and view.step in (Step.ANSWER, Step.MUSTER):
        story.say("Hint to the others at how your hand feels:", theme.SMALL)
        story.choices(
            *(
                Choice(each.title(), Move(me.seat, "hint", (each,)), "chosen" if each == me.hint else "plain", "speech")
                for each in STRENGTHS
            )
        )
