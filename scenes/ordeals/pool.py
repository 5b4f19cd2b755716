"""The pool of the character in hand, their prepared cards, and their standing order."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import FRect

from game.core.words import counted
from game.ordeals.attacks import NEVER
from game.ordeals.tables import Held, Hurt
from game.ordeals.view import CharacterView
from scenes.ordeals.common import OrdealBoard
from scenes.table.pieces import Laid, Place, row
from scenes.ui import theme
from scenes.ui.boxes import box
from scenes.ui.canvas import Canvas


def pips_tag(held: Held) -> str:
    """For a card that does not print what it is worth."""
    return str(held.pips) if held.half or not 2 <= held.card.rank <= 10 else ""


def lay_held(board: OrdealBoard, held: Held, laid: Laid, places: Sequence[FRect]) -> None:
    """One of a row of `places`. Where they overlap, its worth goes on the edge that shows."""
    tag, at = pips_tag(held), (laid.rect.left + 16, laid.rect.bottom - 14)
    covered = len(places) > 1 and places[1].left < places[0].right
    board.cards.append(replace(laid, tag="" if covered else tag))

    def draw(canvas: Canvas) -> None:
        canvas.dot(at, 14, theme.INK, theme.GOLD)
        canvas.text(tag, theme.LABEL, at, "center")

    if covered and tag:
        board.tokens.append(draw)


def set_pool(board: OrdealBoard, who: CharacterView) -> None:
    canvas, action, zone = board.canvas, board.view.action, board.zones["pool"]
    label = board.zones["pool-label"]
    canvas.text(f"{who.name}’s pool", theme.HEADING.inked(theme.GOLD), label.topleft, width=label.width)
    count = canvas.text(
        f"{counted(len(who.pool), 'card')}, limit {who.sheet.pool_limit}",
        theme.ASIDE.sized(21),
        (label.left, label.top + 30),
        width=label.width,
    )
    board.tip(count, "The limit is Handicaps plus Scale. It applies only after this character's own action.")
    board.piles["deck"] = box((60, 84), "midleft", (theme.WIDTH + 10, zone.centery))
    places = row(zone, len(who.pool))
    for slot, (held, rect) in enumerate(zip(who.pool, places, strict=True), 1):
        if not (action and slot in action.pool_slots):
            place = Place("pool", slot, who.key, f"{held.card.rank} {held.card.suit}")
            lay_held(board, held, Laid(place, held.card, rect, True, ("pool", "played", "deck")), places)
    if who.prepared:
        zone = board.zones["prepared"]
        canvas.text("Prepared", theme.LABEL.inked(theme.GOLD), zone.midtop, "midtop", zone.width)
        places = row(FRect(zone.left, zone.top + 28, zone.width, zone.height - 28), len(who.prepared))
        for slot, (held, rect) in enumerate(zip(who.prepared, places, strict=True), 1):
            if not (action and slot in action.prepared_slots):
                lay_held(
                    board, held, Laid(Place("prepared", slot, who.key), held.card, rect, True, ("played",)), places
                )


def offer_standing_order(board: OrdealBoard, who: CharacterView) -> None:
    view, level = board.view, who.parries_from
    if view.fight == "none" or view.house.ask_defenders or level is None:
        return
    words = "Never parry" if level == NEVER else f"Parry {Hurt(level).word}+"
    tip = "Standing order: spend the cheapest card that keeps a wound below this. Click to change it."
    label = board.zones["pool-label"]
    board.offer(
        board.choice(words, "order", level % NEVER + 1, icon="shield", tip=tip),
        box((label.width, 42), "bottomleft", label.bottomleft),
    )
