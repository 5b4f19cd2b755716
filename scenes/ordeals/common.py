"""What the scenes of Card Ordeals share."""

from collections import Counter

from pygame import FRect

from game import Move
from game.core.moves import Arg
from game.core.seats import TABLE
from game.ordeals.steps import REFEREE, Step
from game.ordeals.story.names import foe_look
from game.ordeals.tables import Hurt
from game.ordeals.view import CharacterView, OrdealView
from scenes.table.board import Board
from scenes.table.pieces import Gesture, Place
from scenes.ui import text, theme
from scenes.ui.boxes import Point, square
from scenes.ui.canvas import Canvas
from scenes.ui.portraits import draw_portrait

OrdealBoard = Board[OrdealView]

LOOKING_AT = "character"
HURT_COLOURS = {Hurt.DISTRACT: "#c3b4ff", Hurt.FLESH: "#ffb070"}


def stakes_in_words(fight: str, track: str) -> list[tuple[str, str]]:
    parts = [("Fight", f"{fight.title()} Stakes")] * (fight != "none")
    if track == "locations":
        return [*parts, ("Moving", "Low Stakes")]
    return parts + [("Track", f"{track.title()} Stakes")] * (track != "none")


def hurts_in_words(character: CharacterView) -> list[tuple[str, str]]:
    """Each kind of wound, worst first, with its colour."""
    counts = Counter(character.wounds)
    return [
        (hurt.word + f" ×{count}" * (count > 1), HURT_COLOURS.get(hurt, theme.CORAL)) for hurt, count in counts.items()
    ]


def draw_face(canvas: Canvas, character: CharacterView, centre: Point, size: float) -> None:
    draw_portrait(canvas, character.seat, centre, size, bool(character.out), foe_look(character))


def draw_chips(canvas: Canvas, kind: str, count: int, at: Point, room: float = 110, size: float = 28) -> float:
    """A spread of red or white chips and their count, from the left. Returns the x after them."""
    x, shown = at[0], min(count, 12)
    step = min(size * 0.55, (room - size) / max(1, shown - 1))
    for index in range(shown):
        canvas.drawing(f"markers/{kind}", square((x + size / 2 + step * index, at[1]), size * 1.5))
    style = text.grown(theme.LABEL.sized(20), 23).inked("#ffb0a8" if kind == "rt" else theme.PARCHMENT)
    return (
        canvas.text(f"{count} {kind.upper()}", style, (x + step * (shown - 1) + size + 5, at[1]), "midleft").right + 12
    )


def giving_up(view: OrdealView) -> Move:
    return Move(TABLE, "abandon", tuple(each.seat for each in view.seats if each.seat != REFEREE))


def whole_side(board: OrdealBoard) -> FRect:
    """The action's zone with the pool's, for a panel that shows no pool."""
    return board.zones["action"].union(board.zones["pool"]).union(board.zones["prepared"])


def own_turn(board: OrdealBoard) -> CharacterView | None:
    """The character who is being asked, if this viewer may see their cards."""
    view = board.view
    return view.character(view.asked) if view.asked and not board.waiting_for and view.step != Step.SCORE else None


def looked_at(board: OrdealBoard) -> CharacterView:
    """Whoever was last clicked in the turn order, or else whoever is being asked."""
    view = board.view
    if index := board.dials.get(LOOKING_AT):
        return view.characters[(index - 1) % len(view.characters)]
    return view.character(view.asked) if view.asked else next(each for each in view.characters if each.hero)


def playing(board: OrdealBoard, source: Place, verb: str, *details: Arg) -> Gesture:
    """A pool card dropped before any action is chosen makes a half-action. A prepared card joins what is there."""
    opening: tuple[Move, ...] = (board.move("act"),) * (board.view.step == Step.TURN)
    if source.pile == "prepared":
        return (*opening, board.move("join", source.slot, verb))
    return (*opening, board.move(verb, source.slot, *details)) if source.pile == "pool" else ()
