"""The spotlight: one exchange set out large, with whoever acts on the left and what they face on the right."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game import Event
from game.core.cards import Card
from game.core.messages import worded
from game.core.words import capitalised
from game.ordeals.view import BarrierView, CharacterView
from scenes.cards.pieces import Laid, Place, card_in, row
from scenes.ordeals import common
from scenes.ordeals.common import OrdealBoard
from scenes.ordeals.exchange import Exchange, cards_of, is_deed
from scenes.render import theme
from scenes.render.boxes import box, square
from scenes.render.canvas import Canvas
from scenes.render.portraits import draw_portrait
from scenes.render.theme import faded
from scenes.table.animations import Actor

VERDICT = "verdict"
ACTOR, TARGET, BARRIER, DECK = "spotlight actor", "spotlight target", "spotlight barrier", "spotlight deck"
"""Piles: where those are in the spotlight."""
TRIED = "tried"
"""A pile: the card of the track that an attempt is made on."""
_VERDICT_HEIGHT = 54
_SIDES = ("midleft", "midright")


class Verdict(NamedTuple):
    words: str
    colour: str = theme.GOLD


_ATTEMPTS = {"through": "Through!", "cleared": "Cleared!", "disabled": "Disabled for all!", "failed": "It fails"}
_PLAIN = {
    "attack": Verdict("Attack!"),
    "echo": Verdict("An echo!"),
    "prepare": Verdict("Prepared"),
    "snare": Verdict("A Snare is laid"),
    "wait": Verdict("Waits"),
    "miss": Verdict("Misses a turn", theme.MUTED),
    "trap": Verdict("The Trap springs!", theme.CORAL),
    "unhurt": Verdict("Unhurt", theme.MINT),
}


def verdict_of(event: Event) -> Verdict:
    facts = event.facts
    match event.kind, facts.get("what"):
        case "attempt", _:
            colour = theme.CORAL if facts["result"] == "failed" else theme.MINT
            return Verdict(f"{facts['pips']} against {facts['bar']}: {_ATTEMPTS[facts['result']]}", colour)
        case "attack", _ if not facts["targets"]:
            return Verdict("Out of reach", theme.MUTED)
        case "threat", _ if facts["hurts"]:
            return Verdict(f"{', '.join(map(worded, facts['hurts']))}?")
        case "threat", _:
            return Verdict("Harmless", theme.MINT)
        case "parry", _:
            return Verdict(f"Parried: {facts['pips']} to {facts['left']}", theme.MINT)
        case "armour", _:
            return Verdict("The armour holds", theme.MINT) if facts["stopped"] else Verdict("The armour breaks")
        case "wound", "taken" | "body" | "last_body" | "aggravated":
            return Verdict(f"{(facts.get('to') or facts['level']).title()}!", theme.CORAL)
        case "wound", "annex":
            return Verdict(f"{facts['annex']} is lost", theme.CORAL)
        case "wound", "paid" | "soothed" | "alternate":
            return Verdict("Recovers", theme.MINT)
        case "wound", _:
            return Verdict("The wound tells", theme.CORAL)
        case "out", _:
            return Verdict(f"{facts['name']} is out", theme.CORAL)
        case "heal", what:
            return Verdict("Out of reach", theme.MUTED) if what == "missed" else Verdict("Tended", theme.MINT)
        case "round", _:
            return Verdict(f"Round {facts['round']} ends")
    return _PLAIN[event.kind]


def _verdict_so_far(exchange: Exchange) -> Verdict:
    """A wound is named with those that landed before it, so that a lesser one does not hide them."""
    wounds = [each for each in exchange.answers if each.kind == "wound" and "level" in each.facts]
    if exchange.splashed and exchange.latest.kind == "threat":
        return Verdict(f"Caught in the blast: {verdict_of(exchange.latest).words}")
    if exchange.latest not in wounds:
        return verdict_of(exchange.latest)
    return Verdict(" ".join(verdict_of(each).words for each in wounds), theme.CORAL)


def token_pile(key: str | None) -> str:
    return f"token {key}"


def set_spotlight(board: OrdealBoard, room: FRect, exchange: Exchange) -> None:
    cast, deed = {each.key: each for each in board.view.characters}, exchange.deed
    board.piles |= {token_pile(key): box((36, 50), "center", rect.center) for key, rect in common.tokens(board).items()}
    floor = FRect(room.topleft, (room.width, room.height - _VERDICT_HEIGHT))
    size = min(floor.height - 34, room.width * 0.15)
    left, right = (square((x, floor.centery - 17), size) for x in (room.left + size * 0.6, room.right - size * 0.6))
    middle = FRect(left.right + 20, floor.top, right.left - left.right - 40, floor.height - 4)
    actor = cast.get(exchange.actor or "") if is_deed(deed) else None
    target = cast.get(exchange.target or "") if deed.kind != "attempt" else None
    played = cards_of(deed) if is_deed(deed) else []
    defence = [each for each in exchange.answers if each.kind in ("parry", "armour")]
    if not (played or defence or (actor and target)):
        left = right = square((room.centerx, left.centery), size)
    if actor:
        _show(board, ACTOR, actor, left, marked=actor.key in exchange.marked)
    if target:
        _show(board, TARGET, target, right, marked=target.key in exchange.marked)
    near, far = (box((middle.width / 2 - 30, middle.height), side, getattr(middle, side)) for side in _SIDES)
    if deed.kind == "attempt":
        _lay_barrier(board, right.union(far) if not defence else right, deed)
    closing = bool(target and exchange.answers and not defence and not exchange.splashed)
    if exchange.contested and not closing:
        board.canvas.icon("sword" if target else "right", middle.center, 44, faded(theme.GOLD, 0.85))
    towards = token_pile(exchange.target or exchange.actor)
    for slot, (card, rect) in enumerate(_fan(played, middle if closing else near, align=1)):
        place, source = Place("spotlight", slot, name=deed.text), (token_pile(exchange.actor), ACTOR)
        board.cards.append(Laid(place, card, rect, comes_from=source, goes_to=towards, tilt=-7 * closing))
    _lay_defence(board, far, defence)
    under = box((room.width, _VERDICT_HEIGHT), "midbottom", room.midbottom) if actor or target else room
    board.actors[VERDICT] = Actor(under, partial(_draw_verdict, under, _verdict_so_far(exchange)))


def _fan(cards: Sequence[Card], zone: FRect, align: float) -> list[tuple[Card, FRect]]:
    zone = box((zone.width, min(zone.height, zone.width * 1.3)), "center", zone.center)
    return [*zip(cards, row(zone, len(cards), align=align), strict=True)]


def _show(board: OrdealBoard, pile: str, who: CharacterView, rect: FRect, marked: bool) -> None:
    canvas, board.piles[pile] = board.canvas, rect
    canvas.glow(rect.inflate(-rect.width / 4, -rect.width / 4), faded(theme.CORAL if marked else theme.BRASS, 0.7), 34)
    draw_portrait(canvas, who.seat, rect.center, rect.width, bool(who.out), who.look)
    canvas.text(who.name, theme.HEADING.sized(24), (rect.centerx, rect.bottom + 4), "midtop", rect.width * 1.3)
    if marked:
        common.mark_target(board, rect)


def _lay_defence(board: OrdealBoard, zone: FRect, defence: Sequence[Event]) -> None:
    board.piles[DECK] = box((60, 84), "midleft", (theme.WIDTH + 10, zone.centery))
    fan = _fan([cards_of(event)[0] for event in defence], zone, align=0)
    for slot, (event, (card, rect)) in enumerate(zip(defence, fan, strict=True)):
        source = (token_pile(event.facts["who"]), TARGET) if event.kind == "parry" else (DECK,)
        board.cards.append(Laid(Place("defence", slot, name=event.text), card, rect, False, source))
        board.caption(event.kind.title(), rect.move(0, -40))


def _barrier_of(board: OrdealBoard, attempt: Event) -> BarrierView | None:
    """The nearest public card of that kind and difficulty. Whoever is through a Stage has left it behind."""
    view, facts = board.view, attempt.facts
    at = next((each.at for each in view.characters if each.key == facts["who"]), 0)
    at -= facts["result"] == "through" and view.track != "locations"
    places = [place for _, place in sorted(enumerate(view.places), key=lambda each: abs(each[0] - at))]
    alike = (each for place in places for each in (place.ways if facts["barrier"] == "stage" else place.obstacles))
    return next((each for each in alike if each.public and each.pips == facts["bar"]), None)


def _lay_barrier(board: OrdealBoard, zone: FRect, attempt: Event) -> None:
    facts, rect = attempt.facts, card_in(zone)
    rect.left = zone.left
    board.piles[BARRIER] = rect
    name = capitalised(worded(facts["where"])) if facts["where"] else facts["barrier"].title()
    if barrier := _barrier_of(board, attempt):
        name = barrier.name or name
        if lying := next((each for each in board.cards if each.place == Place("barrier", barrier.key)), None):
            board.piles[TRIED] = lying.rect
        board.cards.append(Laid(Place("against", name=attempt.text), barrier.card, rect, False, (TRIED,), TRIED))
    if (width := zone.right - rect.right - 16) > 80:
        words = FRect(rect.right + 16, rect.top, width, rect.height)
        board.canvas.fit(name, theme.HEADING.sized(30), words, "middle")


def _draw_verdict(rect: FRect, verdict: Verdict, canvas: Canvas) -> None:
    canvas.text(verdict.words, theme.LABEL.sized(42).inked(verdict.colour), rect.center, "center", rect.width, most=42)
