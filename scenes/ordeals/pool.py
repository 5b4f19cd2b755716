"""Panels for one character: their Annexes and chips, pool, prepared cards and standing order."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import FRect

from game.core.words import counted
from game.ordeals.attacks import NEVER
from game.ordeals.content import Annex
from game.ordeals.orders import gives_orders, order_in_words
from game.ordeals.steps import Step
from game.ordeals.tables import Held
from game.ordeals.view import AnnexView, CharacterView
from scenes.cards.pieces import Laid, Place, row
from scenes.ordeals.common import (
    GOLD_HEADING,
    LOOKING_AT,
    OrdealBoard,
    draw_chips,
    draw_panel,
    looked_at,
    own_turn,
    stack_buttons,
    whole_side,
)
from scenes.render import fonts, text, theme
from scenes.render.boxes import box, columns
from scenes.render.canvas import Canvas
from scenes.render.theme import faded
from scenes.table.buttons import Choice, Command, Dial

_TALLEST = 110
_OWNED = "’s Annexes"
_NIMBED_ICONS = {"dominion": "bolt", "ranged": "bow", "snare": "trap"}
_ICONS = {"fight": "sword", "move": "feather", "craft": "gear", "talk": "speech"}


def places(board: OrdealBoard, count: int) -> list[FRect]:
    zone = board.zones["annexes"]
    height = min(_TALLEST, (zone.height - 30) / max(1, count) - 6)
    return [FRect(zone.left, zone.top + 36 + index * (height + 6), zone.width, height) for index in range(count)]


def draw_heading(board: OrdealBoard, who: CharacterView) -> None:
    zone, style = board.zones["annexes"], GOLD_HEADING
    width = zone.width - 206 - fonts.width_of(_OWNED, text.grown(style, 24))
    name = board.canvas.text(who.name, style, (zone.left + 8, zone.top), width=width, most=24)
    board.canvas.text(_OWNED, text.grown(style, 24), name.midright, "midleft")


def set_annexes(board: OrdealBoard) -> None:
    who = looked_at(board)
    draw_heading(board, who)
    if (actor := own_turn(board)) and actor is not who:
        back = Choice(f"Back to {actor.name}", Dial(LOOKING_AT, -board.dials[LOOKING_AT]), "chosen", "left")
        board.offer(back, box((190, 32), "topright", board.zones["annexes"].topright))
    useful = [each for each in who.annexes if each.readiness != "unavailable"]
    choosing = own_turn(board) is who and board.view.step == Step.TURN
    if not useful:
        words = "None helps in this Ordeal. Wait to draw, and play one card at a time."
        board.canvas.fit(words, theme.ASIDE, board.zones["annexes"].inflate(-16, -80))
    ready = [each for each in useful if each.readiness == "ready"]
    best = max(ready, key=lambda each: (each.draws, each.annex.cards), default=None)
    for each, rect in zip(useful, places(board, len(useful)), strict=True):
        _draw(board, rect, each, choosing)
        board.tip(rect, each.working)
        if choosing and each.readiness == "ready":
            use = board.choice("Use", "use", each.number, look="main" if each is best else "plain", tip=each.working)
            board.offer(use, box((92, min(50, rect.height - 8)), "midright", (rect.right - 10, rect.centery)))
        elif choosing:
            board.offer(board.choice("", "use", each.number, look="bare", tip=each.working), rect)


def _traits(annex: Annex) -> str:
    return ", ".join(each.title() for each in (*annex.nimbeds, *[annex.attack] * (annex.attack != "plain")))


def _cost(annex: Annex) -> str:
    """Each white chip is a missed turn, unless a prop takes it."""
    umbral = {"card": "a card", "distract": "a Distract", "chi": f"{annex.umbral_chi} Chi"}.get(annex.umbral)
    white = f"{annex.grt} GRT" if annex.descendant else counted(annex.grt, "turn")
    return f"costs {', '.join(filter(None, [umbral, f'{annex.rt} RT', white * bool(annex.grt)]))}"


def _draw(board: OrdealBoard, rect: FRect, each: AnnexView, choosing: bool) -> None:
    canvas, annex, live = board.canvas, each.annex, each.readiness in ("ready", "in use")
    board.seat_plate(rect, acting=each.readiness == "in use")
    radius = min(36, rect.height / 2 - 5)
    centre = (rect.left + radius + 10, rect.centery)
    canvas.dot(centre, radius, theme.INK, faded(theme.BRASS, 0.8))
    icon = next((icon for nimbed, icon in _NIMBED_ICONS.items() if nimbed in annex.nimbeds), _ICONS[annex.tags[-1]])
    canvas.icon(icon, centre, radius * 1.2, theme.GOLD if live else theme.MUTED)
    three_lines = rect.height > 74
    step = min(31, rect.height / (3.2 if three_lines else 2.2))
    x, y = centre[0] + radius + 12, rect.centery - step * (1 if three_lines else 0.5)
    width = rect.right - x - (108 if choosing and each.readiness == "ready" else 12)
    heading = theme.HEADING.inked(theme.PARCHMENT if live else theme.MUTED)
    canvas.text(annex.name, heading, (x, y), "midleft", width - 84 * (not choosing or not live))
    if each.readiness == "in use":
        canvas.pill("In use", (rect.right - 10, y), theme.GOLD, theme.INK, "midright")
    elif not (choosing and live):
        canvas.text(each.readiness, theme.ASIDE.sized(20), (rect.right - 14, y), "midright", 78)
    cooling = each.rt or each.jam
    if three_lines or not cooling:
        y += step
        plays = "play 1" if annex.cards == 1 else f"play up to {annex.cards}"
        gives = f"{annex.kind.title()} · draw {each.draws}, {plays}"
        canvas.text(gives, theme.SMALL.sized(20), (x, y), "midleft", width)
    y += step
    if cooling:
        after = draw_chips(canvas, "rt", each.rt, (x, y), size=24)
        after = draw_chips(canvas, "grt", each.jam, (after, y), room=50, size=24)
        if each.echo and after < rect.right - 80:
            canvas.text("echoing", theme.ASIDE.sized(19), (rect.right - 14, y), "midright")
    elif three_lines:
        details = " · ".join(filter(None, [_traits(annex), _cost(annex)]))
        canvas.text(details, theme.BODY.sized(20), (x, y), "midleft", width)


def _pips_tag(held: Held) -> str:
    """For a card that does not print what it is worth."""
    return str(held.pips) if held.half or not 2 <= held.card.rank <= 10 else ""


def lay_held(board: OrdealBoard, held: Held, laid: Laid, places: Sequence[FRect]) -> None:
    """One of a row of `places`. Where they overlap, its worth goes on the edge that shows."""
    tag, at = _pips_tag(held), (laid.rect.left + 16, laid.rect.bottom - 14)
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
    canvas.text(f"{who.name}’s pool", GOLD_HEADING, label.topleft, width=label.width)
    holding = f"{counted(len(who.pool), 'card')}, limit {who.sheet.pool_limit}"
    count = canvas.text(holding, theme.ASIDE.sized(21), (label.left, label.top + 30), width=label.width)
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
                place = Place("prepared", slot, who.key)
                lay_held(board, held, Laid(place, held.card, rect, True, ("played",)), places)


def set_peek(board: OrdealBoard) -> None:
    """Every pool that the viewer plays with, side by side."""
    own = [each for each in board.view.characters if each.seat == board.view.viewer and not each.out]
    room, side = draw_panel(board, whole_side(board), "Your cards", "Nothing is played from here.")
    rows = 1 if len(own) < 3 else 2
    across = max(1, -(-len(own) // rows))
    for index, who in enumerate(own):
        strip = FRect(room.left, room.top + room.height / rows * (index // across), room.width, room.height / rows - 6)
        zone = columns(strip, across, gap=20)[index % across]
        order = f": {order_in_words(who.parries_from)}" if who.parries_from and gives_orders(board.view) else ""
        board.canvas.text(who.name + order, theme.LABEL.sized(23), zone.topleft, width=zone.width)
        cards = FRect(zone.left, zone.top + 34, zone.width, min(200, zone.height - 34, zone.width))
        places = row(cards, len(who.pool), align=0)
        for slot, (held, rect) in enumerate(zip(who.pool, places, strict=True), 1):
            lay_held(board, held, Laid(Place("peeked", slot, who.key), held.card, rect), places)
    stack_buttons(board, side, Choice("Hide", Command("hide"), "main"))


def offer_standing_order(board: OrdealBoard, who: CharacterView) -> None:
    view, level = board.view, who.parries_from
    if not gives_orders(view) or level is None:
        return
    words = order_in_words(level)
    tip = "Standing order: spend the cheapest card that keeps a wound below this. Click to change it."
    label, change = board.zones["pool-label"], board.choice(words, "order", level % NEVER + 1, icon="shield", tip=tip)
    board.offer(change, box((label.width, 42), "bottomleft", label.bottomleft))
