"""The action being composed: what each card would do, and the chips that it would cost."""

from pygame import FRect

from game.core.words import counted
from game.ordeals.steps import Use
from game.ordeals.view import ActionView, CharacterView, Foreseen
from scenes.ordeals.common import OrdealBoard, draw_chips
from scenes.ordeals.panel import draw_panel
from scenes.ordeals.pool import lay_held
from scenes.table.pieces import Laid, Place, row
from scenes.ui import theme
from scenes.ui.boxes import box


def set_action(board: OrdealBoard, who: CharacterView, action: ActionView) -> None:
    drew = f"Drew {counted(action.drew, 'card')} · " * bool(action.annex)
    room, side = draw_panel(
        board, board.zones["action"], "This action", f"{drew}{action.placed} of {counted(action.most, 'card')} placed"
    )
    if not action.results:
        words = "Drag a card from the pool onto one of the uses below. You will see what it does before you commit."
        board.canvas.fit(words, theme.ASIDE.sized(24), room, "middle")
    weights = [1 + 0.22 * (len(each.cards) - 1) + 0.25 * (each.use == Use.ATTACK) for each in action.results]
    x, unit, laid = room.left, min(330, room.width / (sum(weights) or 1)), 0
    for result, weight in zip(action.results, weights, strict=True):
        _set_result(board, FRect(x, room.top, unit * weight - 8, room.height), who, result, laid)
        x, laid = x + unit * weight, laid + len(result.cards)
    _draw_cost(board, side, who, action)
    cards = sum(len(each.cards) for each in action.results)
    play = board.choice(f"Play {counted(cards, 'card')}" if cards else "Play", "commit", look="main")
    board.offer(play, FRect(side.left, side.bottom - 100, side.width, 56))
    if cards or not action.annex:
        board.offer(
            board.choice("Take cards back" if cards else "Think again", "withdraw"),
            box((side.width, 38), "bottomleft", side.bottomleft),
        )


def _set_result(board: OrdealBoard, rect: FRect, who: CharacterView, result: Foreseen, first: int) -> None:
    canvas, count = board.canvas, len(result.cards)
    height = 126 if rect.width > 230 else 98
    fan = FRect(rect.left, rect.top + 4, min(rect.width * 0.55, height / 1.4 + 44 * (count - 1)), height)
    places = row(fan, count, align=0)
    for index, (held, spot) in enumerate(zip(result.cards, places, strict=True)):
        place = Place("played", first + index, who.key, f"{held.card.rank} {held.card.suit}")
        lay_held(board, held, Laid(place, held.card, spot, False, ("played", "pool", "prepared")), places)
    words = FRect(fan.right + 12, rect.top, rect.right - fan.right - 12, rect.height)
    canvas.text(result.title, theme.HEADING.sized(21), words.topleft, width=words.width)
    canvas.text(result.line, theme.BODY.sized(21), (words.left, words.top + 28), width=words.width)
    colour = {True: theme.MINT, False: theme.CORAL, None: theme.GOLD}[result.good]
    under = FRect(words.left, words.top + 58, words.width, words.height - 56)
    canvas.fit(result.verdict, theme.LABEL.sized(21).inked(colour), under)
    board.tip(words.inflate(14, 4), " ".join(result.working))


def _draw_cost(board: OrdealBoard, side: FRect, who: CharacterView, action: ActionView) -> None:
    canvas = board.canvas
    if not action.annex:
        canvas.text(
            "A half-action: no chips", theme.ASIDE.sized(21), (side.centerx, side.top + 32), "center", side.width
        )
        return
    annex = who.annexes[action.annex - 1]
    holder = annex.annex.descendant
    after = (
        "You will take"
        if not action.grt
        else f"The {holder} must rest"
        if holder
        else f"You will miss {counted(action.grt, 'turn')}"
    )
    canvas.text(after, theme.ASIDE.sized(20), (side.centerx, side.top + 10), "center", side.width)
    x = (
        draw_chips(canvas, "rt", action.rt, (side.left + (16 if action.grt else 70), side.top + 44), room=28)
        if action.rt
        else side.left + 60
    )
    if action.grt:
        draw_chips(canvas, "grt", action.grt, (x, side.top + 44), room=28)
    elif not action.rt:
        canvas.text(
            "no chips", theme.LABEL.sized(22).inked(theme.MINT), (side.centerx, side.top + 44), "center", side.width
        )
    board.tip(FRect(side.topleft, (side.width, 64)), annex.working)
