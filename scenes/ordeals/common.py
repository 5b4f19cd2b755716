"""Helpers that the scenes of Card Ordeals share, and the panel under the landscape."""

from collections import Counter
from collections.abc import Collection

from pygame import FRect

from game import Move
from game.core.moves import Arg, Gesture
from game.ordeals.steps import REFEREE, Step
from game.ordeals.tables import Hurt
from game.ordeals.view import CharacterView, OrdealView
from scenes.cards.pieces import Place
from scenes.render import text, theme
from scenes.render.boxes import Point, square
from scenes.render.canvas import Canvas
from scenes.render.theme import Style
from scenes.table.animations import ring
from scenes.table.board import Board
from scenes.table.buttons import Choice

OrdealBoard = Board[OrdealView]
LOOKING_AT = "character"
HURT_COLOURS = {Hurt.DISTRACT: "#c3b4ff", Hurt.FLESH: "#ffb070"}
GOLD_HEADING = theme.HEADING.inked(theme.GOLD)
_NEWS = theme.BODY.sized(23)
OPEN_PANEL = Choice(
    "Referee’s tray", Move(REFEREE, "tray"), icon="scales", tip="Change the cast, the track, the clock or any number."
)
CLOSE_PANEL = Choice("Close the tray", Move(REFEREE, "done"))
_COLOURS = {
    "wound": theme.CORAL,
    "out": theme.CORAL,
    "trap": theme.CORAL,
    "phase": theme.GOLD,
    "chapter": theme.GOLD,
    "heal": theme.MINT,
    "unhurt": theme.MINT,
}
_SIDE = 256
"""The width of the part of the panel that holds its buttons."""


def stakes_in_words(fight: str, track: str) -> list[tuple[str, str]]:
    parts = [("Fight", f"{fight.title()} Stakes")] * (fight != "none")
    if track == "locations":
        return [*parts, ("Moving", "Low Stakes")]
    return parts + [("Track", f"{track.title()} Stakes")] * (track != "none")


def hurts_in_words(character: CharacterView) -> list[tuple[str, str]]:
    """Each kind of wound, worst first, with its colour."""
    counts = Counter(character.wounds).items()
    return [(hurt.word + f" ×{count}" * (count > 1), HURT_COLOURS.get(hurt, theme.CORAL)) for hurt, count in counts]


def draw_chips(canvas: Canvas, kind: str, count: int, at: Point, room: float = 110, size: float = 28) -> float:
    """A spread of red or white chips and their count, from the left. Returns the x after them."""
    x, shown = at[0], min(count, 12)
    if not count:
        return x
    step = min(size * 0.55, (room - size) / max(1, shown - 1))
    for index in range(shown):
        canvas.drawing(f"markers/{kind}", square((x + size / 2 + step * index, at[1]), size * 1.5))
    style = text.grown(theme.LABEL.sized(20), 23).inked("#ffb0a8" if kind == "rt" else theme.PARCHMENT)
    after = (x + step * (shown - 1) + size + 5, at[1])
    return canvas.text(f"{count} {kind.upper()}", style, after, "midleft").right + 12


def whole_side(board: OrdealBoard) -> FRect:
    """The action's zone with the pool's, for a panel that shows no pool."""
    return board.zones["action"].union(board.zones["pool"]).union(board.zones["prepared"])


def peeking(board: OrdealBoard) -> bool:
    """Whether somebody is looking at their cards with no sitting due to them."""
    view = board.view
    return board.seating.playing and not view.outcome and view.viewer not in (None, view.sitting)


def tokens(board: OrdealBoard) -> dict[str, FRect]:
    """Where each character is shown: on the landscape, or else in the turn order."""
    landscape = board.zones["course"]
    return dict(sorted(board.faces, key=lambda face: bool(landscape.colliderect(face[1]))))


def mark_target(board: OrdealBoard, face: FRect) -> None:
    def draw(canvas: Canvas) -> None:
        ring(canvas, face.center, face.width / 2 + 4, theme.CORAL, 4)
        size = max(16, face.width * 0.28)
        corner = face.inflate(-size * 1.2, -size * 1.2).topright
        canvas.dot(corner, size * 0.62, theme.CRIMSON, theme.CORAL)
        canvas.icon("target", corner, size * 0.9)

    board.tokens.append(draw)


def mark_targets(board: OrdealBoard, keys: Collection[str]) -> None:
    for key, face in board.faces:
        if key in keys:
            mark_target(board, face)


def own_turn(board: OrdealBoard) -> CharacterView | None:
    """The character who is being asked, if this viewer may see their cards."""
    view = board.view
    onlooker = board.waiting_for or board.seating.acting or peeking(board)
    return view.character(view.asked) if view.asked and not onlooker and view.step != Step.SCORE else None


def looked_at(board: OrdealBoard) -> CharacterView:
    """Whoever was last clicked in the turn order, or else whoever is being asked."""
    view = board.view
    if index := board.dials.get(LOOKING_AT):
        return view.characters[(index - 1) % len(view.characters)]
    if peeking(board) and (own := [each for each in view.characters if each.seat == view.viewer]):
        return own[0]
    if view.asked:
        return view.character(view.asked)
    return min(view.characters, key=lambda each: (each.turn != "acting", not each.hero))


def playing(board: OrdealBoard, source: Place, verb: str, *details: Arg) -> Gesture:
    """A pool card dropped before any action is chosen makes a half-action. A prepared card joins what is there."""
    opening: tuple[Move, ...] = (board.move("act"),) * (board.view.step == Step.TURN)
    if source.pile == "prepared":
        return (*opening, board.move("join", source.slot, verb))
    return (*opening, board.move(verb, source.slot, *details)) if source.pile == "pool" else ()


def draw_panel(board: OrdealBoard, zone: FRect, title: str, aside: str = "") -> tuple[FRect, FRect]:
    """Returns the room under its title, and the room for buttons at its side."""
    canvas, divide = board.canvas, zone.right - _SIDE
    canvas.panel(zone)
    heading = canvas.text(title, GOLD_HEADING, (zone.left + 20, zone.top + 8), width=divide - zone.left - 40)
    beside = heading.move(20, 0).midright
    canvas.text(aside, theme.ASIDE.sized(21), beside, "midleft", divide - heading.right - 40)
    canvas.rule(FRect(divide, zone.top + 14, 1, zone.height - 28))
    room = FRect(zone.left + 20, zone.top + 44, zone.width - _SIDE - 34, zone.height - 56)
    return room, FRect(divide + 14, zone.top + 12, _SIDE - 28, zone.height - 24)


def goal_of(view: OrdealView) -> str:
    return f"Heroes’ goal: {view.objective}"


def stack_buttons(board: OrdealBoard, side: FRect, *choices: Choice) -> None:
    """Buttons from the foot of the panel upwards, the first lowest."""
    y = side.bottom
    for choice in filter(board.allows, choices):
        height = 56 if choice.look == "main" else min(44, (side.height - 56) / max(1, len(choices) - 1) - 5)
        y -= height
        board.offer(choice, FRect(side.left, y, side.width, height), interrupting=choice in (OPEN_PANEL, CLOSE_PANEL))
        y -= 5


def draw_news(board: OrdealBoard, room: FRect) -> None:
    """As many of the latest lines as fit."""
    news = [event for event in board.news if event.kind != "draw" and "ending" not in event.facts]

    def lines(style: Style) -> list[text.Line]:
        runs = ((event.text, style.inked(_COLOURS.get(event.kind, theme.PARCHMENT))) for event in news)
        return [line for run in runs for line in text.wrapped((run,), room.width)]

    style = text.largest(_NEWS, lambda each: len(lines(each)) * each.leading <= room.height, smallest=_NEWS.size)
    board.canvas.lines(lines(style)[-int(room.height // style.leading) :], (room.left, room.top - 4), style.leading)
