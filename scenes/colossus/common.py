"""What the scenes of Colossus share."""

from collections.abc import Callable

from game import Move
from game.colossus.steps import GUIDE
from game.colossus.view import QuestView
from game.core.moves import Arg
from game.core.seats import TABLE
from scenes.table.board import Board
from scenes.table.layout import Layout
from scenes.table.pieces import Gesture, Place
from scenes.table.story import Story
from scenes.ui import theme

QuestBoard = Board[QuestView]

HINT = theme.BODY.sized(22).inked(theme.MINT)
_NEWS = theme.BODY.sized(21).inked(theme.GOLD)
_WORTH_REPEATING = frozenset(
    {"passed", "failed", "beaten", "trust", "fact", "decipher", "secret", "freed"}
    | {"fall", "cleared", "omen", "retreat", "death", "redraw", "exposed"}
)


def back_of(seat: str) -> str:
    return "guide" if seat == GUIDE else "players"


def deck_of(seat: str) -> str:
    return "guide-deck" if seat == GUIDE else "player-deck"


def discards_of(seat: str) -> str:
    return "guide-discards" if seat == GUIDE else "player-discards"


def begin_story(board: QuestBoard, zones: Layout, news: int = 2) -> Story:
    """The panel, with this step's tale and the latest `news` that the table would not otherwise show."""
    tale = board.view.tale
    story = Story(board, zones["story"], tale.title)
    story.say(tale.text)
    story.say(tale.cue, theme.ASIDE)
    told = [event for event in board.news if event.kind in _WORTH_REPEATING]
    latest = ["You learn of the Colossus. " * (event.kind == "fact") + event.text for event in told]
    story.say(" ".join(latest[max(0, len(latest) - news) :]), _NEWS)
    return story


def from_hand(verb: str, *details: Arg) -> Callable[[Place], Gesture]:
    """A target that takes a hand card, as that verb."""
    return lambda place: (Move(place.seat, verb, (place.slot, *details)),) if place.pile == "hand" else ()


def once_called(view: QuestView, place: Place, verb: str) -> Gesture:
    """Dragging a player's card both calls on them and plays it."""
    play = Move(place.seat, verb, (place.slot,))
    return (play,) if view.to_act == place.seat != GUIDE else (Move(TABLE, "call", (place.seat,)), play)


def offer_calls(board: QuestBoard, story: Story) -> None:
    """A player is called by name to choose behind the curtain, and wherever bots pick their own cards."""
    view = board.view
    if view.house.private_play:
        story.choices_in_rows([board.choice(each.name, "call", each.seat, icon="eye") for each in view.party])
    elif board.seating.bots and view.viewer is None:
        ask = "Ask " * (len(view.party) < 4)
        labels = {each.seat: ask + each.name for each in view.party}
        labels |= {seat: "I will" for seat in labels if board.seating.alone and seat not in board.seating.bots}
        story.choices(
            *(board.choice(label, "call", seat, tip=_asking(view.name_of(seat))) for seat, label in labels.items())
        )


def _asking(name: str) -> str:
    return f"Ask {name} for a card of their choice."
