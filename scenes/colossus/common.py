"""Helpers that the scenes of Colossus share: the side panel, gestures, calls and hints."""

from collections.abc import Callable

from pygame import FRect

from game import Move
from game.colossus.steps import GUIDE, STRENGTHS, Step
from game.colossus.view import QuestView, Seat
from game.core.moves import Arg, Gesture
from game.core.seats import TABLE
from scenes.cards.pieces import Place
from scenes.maps.layout import Layout
from scenes.render import theme
from scenes.render.boxes import columns
from scenes.table.board import Board
from scenes.table.buttons import Choice
from scenes.table.side_panel import SidePanel
from scenes.widgets.controls import look_of

QuestBoard = Board[QuestView]
HINT = theme.BODY.sized(22).inked(theme.MINT)
_NEWS = theme.BODY.sized(21).inked(theme.GOLD)
_WORTH_REPEATING = frozenset(
    {"passed", "failed", "beaten", "trust", "fact", "decipher", "secret", "freed"}
    | {"fall", "cleared", "omen", "retreat", "death", "redraw", "exposed", "judged"}
)
_FILLS = {"weak": "#3a3448", "fair": "#6a5424", "strong": "#2f6a52"}


def back_of(seat: str) -> str:
    return "guide" if seat == GUIDE else "players"


def deck_of(seat: str) -> str:
    return "guide-deck" if seat == GUIDE else "player-deck"


def discards_of(seat: str) -> str:
    return "guide-discards" if seat == GUIDE else "player-discards"


def begin_story(board: QuestBoard, zones: Layout, news: int = 2) -> SidePanel:
    """The panel, with this step's tale and the latest `news` that the table would not otherwise show."""
    tale = board.view.tale
    story = SidePanel(board, zones["story"], tale.title)
    story.say(tale.text)
    story.say(tale.cue, theme.ASIDE)
    repeat_news(story, news)
    return story


def repeat_news(story: SidePanel, most: int = 2) -> None:
    told = [event for event in story.board.news if event.kind in _WORTH_REPEATING]
    latest = ["You learn of the Colossus. " * (event.kind == "fact") + event.text for event in told]
    story.say(" ".join(latest[max(0, len(latest) - most) :]), _NEWS)


def at_this_screen(board: QuestBoard, seat: str) -> bool:
    return board.seating.playing and seat not in board.seating.hands_off


def from_hand(verb: str, *details: Arg) -> Callable[[Place], Gesture]:
    """A target that takes a hand card, as that verb."""
    return lambda place: (Move(place.seat, verb, (place.slot, *details)),) if place.pile == "hand" else ()


def once_called(view: QuestView, place: Place, verb: str) -> Gesture:
    """Dragging a player's card both calls on them and plays it."""
    play = Move(place.seat, verb, (place.slot,))
    return (play,) if view.to_act == place.seat != GUIDE else (Move(TABLE, "call", (place.seat,)), play)


def offer_calls(board: QuestBoard, story: SidePanel) -> None:
    """A player is called by name to choose behind the curtain, and wherever bots pick their own cards."""
    view = board.view
    if view.house.private_play:
        story.choices_in_rows([board.choice(each.name, "call", each.seat, icon="eye") for each in view.party])
    elif board.seating.bots and view.viewer is None:
        ask = "Ask " * (len(view.party) < 4)
        labels = {each.seat: ask + each.name for each in view.party}
        labels |= {seat: "I will" for seat in labels if board.seating.alone and seat not in board.seating.bots}
        tips = {each.seat: f"Ask {each.name} for a card of their choice." for each in view.party}
        story.choices(*(board.choice(label, "call", seat, tip=tips[seat]) for seat, label in labels.items()))


def draw_hint(board: QuestBoard, plate: FRect, seat: Seat) -> None:
    """It lies across the foot of the hand that it speaks of, which leaves the top of the plate to the other badges."""
    if hint := seat.hint:
        at = (plate.centerx, plate.bottom - 12)
        board.tokens.append(lambda canvas: canvas.pill(f"Feels {hint}", at, _FILLS[hint], icon="speech"))


def offer_hints(board: QuestBoard, plate: FRect, seat: Seat) -> bool:
    """On the seat of whoever has just looked at their cards, so that the table gains no other buttons."""
    looked = board.peeked == seat.seat or (board.seating.alone and at_this_screen(board, seat.seat))
    if offered := looked and seat.in_party and board.view.step in (Step.ANSWER, Step.MUSTER):
        row = FRect(plate.left + 8, plate.top + 43, plate.width - 16, 34)
        for word, rect in zip(STRENGTHS, columns(row, len(STRENGTHS), gap=4), strict=True):
            move, tip = Move(seat.seat, "hint", (word,)), f"{seat.name} hints at a {word} hand, truly or not."
            board.offer(Choice(word.title(), move, look_of(word == seat.hint), tip=tip), rect)
    return offered
