"""The turn order: every character, their cards in hand and their wounds."""

from pygame import FRect

from game.core.words import capitalised, counted, listed
from game.ordeals.steps import Step
from game.ordeals.tables import Hurt
from game.ordeals.view import CharacterView
from scenes.ordeals.common import LOOKING_AT, OrdealBoard, draw_face, hurts_in_words, looked_at, own_turn, playing
from scenes.table import faces
from scenes.table.choices import Choice, Dial
from scenes.table.faces import Back
from scenes.ui import fonts, text, theme
from scenes.ui.boxes import Point, box, square

_PILLS = {Hurt.DISTRACT: theme.VIOLET, Hurt.FLESH: "#9a4e26"}
_TALLEST, _TWO_LINES_FROM = 80, 42


def set_order(board: OrdealBoard) -> None:
    view, zone = board.view, board.zones["order"]
    if not view.outcome and (view.viewer is None or board.seating.alone or not board.seating.playing):
        board.canvas.text("Turn order", theme.HEADING.inked(theme.GOLD), (zone.left + 8, zone.top - 31))
        rule = "clockwise" if view.house.clockwise else "most cards first"
        board.canvas.text(rule, theme.ASIDE.sized(20), (zone.right - 4, zone.top - 30), "topright", 140)
    gap = 6 if len(view.characters) < 6 else 3
    height = min(_TALLEST, (zone.height + gap) / len(view.characters) - gap)
    for index, character in enumerate(view.characters):
        rect = FRect(zone.left, zone.top + index * (height + gap), zone.width, height)
        _draw_row(board, rect, character)
        look = Dial(LOOKING_AT, index + 1 - board.dials.get(LOOKING_AT, 0))
        board.offer(Choice("", look, "bare", tip=_about(board, character)), rect)
        aim_at(board, rect, character)
        if view.action and view.action.targets and character.key in dict(view.ranges).keys() - set(view.action.targets):
            extra = board.choice("", "target", character.key, icon="target", tip="Add as an extra target, for 3 pips.")
            board.offer(extra, box((38, min(38, height)), "midleft", (rect.right + 4, rect.centery)))


def aim_at(board: OrdealBoard, rect: FRect, character: CharacterView) -> None:
    """A card dropped on an opponent attacks them, and on a friend heals them."""
    actor = own_turn(board)
    if actor and board.view.step in (Step.TURN, Step.COMPOSE):
        verb = "heal" if character.hero == actor.hero else "attack"
        board.target(rect, lambda source: playing(board, source, verb, character.key))


def show_face(board: OrdealBoard, character: CharacterView, centre: Point, size: float) -> None:
    draw_face(board.canvas, character, centre, size)
    board.faces.append((character.key, square(centre, size)))


def _draw_row(board: OrdealBoard, rect: FRect, character: CharacterView) -> None:
    canvas, view = board.canvas, board.view
    chosen = looked_at(board) is character if view.step == Step.PANEL else character.key == view.asked
    board.seat_plate(rect, acting=chosen)
    size = min(62, rect.height - 6)
    show_face(board, character, (rect.left + 8 + size / 2, rect.centery), size)
    if character.turn == "acted" and size > 30:
        canvas.drawing("markers/tick", square((rect.left + size + 2, rect.centery + size * 0.3), 34))
    x, two_lines = rect.left + size + 18, rect.height >= _TWO_LINES_FROM
    spread = min(15, rect.height / 4 - 1) * two_lines
    upper, lower, right = rect.centery - spread, rect.centery + spread, rect.right - 12
    if not character.out:
        right = canvas.text(str(len(character.pool)), theme.LABEL.sized(22), (right, upper), "midright").left - 12
        faces.draw(canvas, Back("players"), (right, upper), 15)
        right -= 12
    for icon, count in (("shield", character.armour), ("hourglass", character.grt)):
        if count and not character.out:
            right = canvas.text(str(count), theme.LABEL, (right, upper), "midright").left - 10
            if icon == "shield":
                canvas.icon(icon, (right, upper), 17, theme.MUTED)
            else:
                canvas.drawing("markers/grt", square((right - 1, upper), 30))
            right -= 15
    heading = theme.HEADING.sized(22 if rect.height > 60 else 19).inked(
        theme.MUTED if character.out else theme.PARCHMENT
    )
    most = 27 if two_lines else heading.size
    name = canvas.text(
        character.name, heading, (x, upper), "midleft", (right - x) * (1 if two_lines else 0.55), most=most
    )
    words, colour = _condition(character)
    if rect.height >= 62:
        status = canvas.text(character.turn, theme.ASIDE.sized(19), (rect.right - 12, lower), "midright", 70)
        if character.wounds and not character.out:
            fill = _PILLS.get(character.wounds[0], theme.CRIMSON)
            room = status.left - x - 46
            canvas.pill(_brief(words, room), (x - 4, lower), fill, anchor="midleft", icon="drop", widest=room)
            return
    at, room = (
        ((x, lower), rect.right - 12 - x - 64 * (rect.height >= 62 and not character.out))
        if two_lines
        else ((name.right + 8, upper), right - name.right - 8)
    )
    canvas.text(_brief(words, room), theme.LABEL.inked(colour), at, "midleft", room, most=22)


def _brief(condition: str, room: float) -> str:
    """The worst of a character's condition, and a count of what has no room. Their tip lists it all."""
    parts = condition.split(" · ")
    briefer = [" · ".join(parts[:kept]) + f" +{len(parts) - kept}" for kept in range(len(parts) - 1, 0, -1)]
    wordings = [condition, *briefer]
    least = theme.LABEL.sized(text.LEGIBLE + 1)
    return next((words for words in wordings if fonts.width_of(words, least) <= room), wordings[-1])


def _condition(character: CharacterView) -> tuple[str, str]:
    if character.out:
        return f"Out: {character.out}", theme.MUTED
    hurts = hurts_in_words(character)
    bodies = [counted(character.bodies, "body", "bodies")] * bool(character.bodies)
    return " · ".join([*bodies, *(words for words, _ in hurts)]) or "Unhurt", hurts[0][1] if hurts else theme.MUTED


def _about(board: OrdealBoard, character: CharacterView) -> str:
    facts = [
        f"{counted(len(character.pool), 'card')}, limit {character.sheet.pool_limit}",
        f"parries up to {counted(character.parries, 'card')} of an attack",
        *[counted(character.armour, "layer") + " of armour"] * bool(character.armour),
        *[counted(character.grt, "turn") + " to miss"] * bool(character.grt),
        *[f"{character.chi} Chi"] * (board.view.house.chi and bool(character.chi)),
        *[f"prepared: {listed(str(held.pips) for held in character.prepared)}"] * bool(character.prepared),
        *[f"wounds: {listed(words for words, _ in hurts_in_words(character))}"] * bool(character.wounds),
    ]
    played_by = board.view.name_of(character.seat)
    return f"{character.name}, played by {played_by}. {capitalised('; '.join(facts))}. Click to see their Annexes."
