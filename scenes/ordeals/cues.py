"""Cues: the flights, blows and leaps that play as an exchange is acted out."""

from collections.abc import Iterator, Mapping

from pygame import FRect, Vector2

from game.core.cards import Card
from game.ordeals.view import CharacterView
from scenes.cards import faces
from scenes.ordeals import common, spotlight
from scenes.ordeals.common import OrdealBoard
from scenes.ordeals.exchange import Exchange, cards_of, exchanges
from scenes.render import theme
from scenes.render.canvas import Canvas
from scenes.render.portraits import draw_portrait
from scenes.table import animations
from scenes.table.animations import Animation, arc, between, burst, ceremony, eased
from scenes.table.skin import Cue

_FLIGHT_SECONDS, _LEAP_SECONDS = 0.8, 0.7
_BLOWS = ("taken", "body", "last_body", "aggravated")


def _flight(card: Card, start: FRect, end: FRect, after: float) -> Animation:
    """A card is thrown high across the landscape, trailing sparks."""

    def at(progress: float) -> Vector2:
        return arc(start.center, end.center, progress) - (0, 360 * progress * (1 - progress))

    def draw(canvas: Canvas, progress: float) -> None:
        for lag in range(1, 7):
            animations.spark(canvas, at(max(0, progress - lag * 0.05)), 1 - lag / 7, theme.GOLD, 1 - lag / 7)
        faces.draw(canvas, card, (at(progress).x, at(progress).y), 72)

    return Animation(_FLIGHT_SECONDS, draw, after, sound="slide")


def _leap(who: CharacterView, start: FRect, end: FRect) -> Animation:
    """The token's new place stays empty until it lands there."""
    seconds = _FLIGHT_SECONDS + _LEAP_SECONDS

    def draw(canvas: Canvas, progress: float) -> None:
        canvas.dot(end.center, end.width / 2 + 1, theme.INK)
        at = arc(start.center, end.center, eased(between(progress * seconds, _FLIGHT_SECONDS, seconds)))
        draw_portrait(canvas, who.seat, (at.x, at.y), end.width, look=who.look)

    return Animation(seconds, draw)


def _attempt(before: OrdealBoard, now: OrdealBoard, exchange: Exchange) -> Iterator[Animation]:
    key, failed = str(exchange.actor), exchange.deed.facts["result"] == "failed"
    start, end = common.tokens(before).get(key), common.tokens(now).get(key)
    yield Animation(sound="failed" if failed else "passed")
    if start and end and exchange.deed.facts["result"] == "through":
        # The track has moved along to follow them, so they set out from the Stage as it now lies.
        left = now.piles.get(spotlight.TRIED) if now.view.track != "locations" else None
        yield _leap(now.view.character(key), end.move_to(centerx=left.centerx) if left else start, end)
    for rect in filter(None, (now.piles.get(pile) for pile in (spotlight.BARRIER, spotlight.TRIED) if not failed)):
        yield burst(rect.center, rect.height * 0.8, theme.MINT, _FLIGHT_SECONDS)


def _exchange(before: OrdealBoard, now: OrdealBoard) -> Iterator[Animation]:
    if not (now.seating.acting or not now.seating.playing) or not (found := exchanges(now.news)):
        return
    exchange, tokens = found[-1], common.tokens(now)
    event, actor = exchange.latest, tokens.get(exchange.actor or "")
    large = now.piles.get(spotlight.TARGET) or now.piles.get(spotlight.ACTOR)
    struck = [*filter(None, [large]), *(face for key, face in now.faces if key == exchange.target)]
    if event.kind == "attempt":
        yield from _attempt(before, now, exchange)
    elif event.kind == "threat" and exchange.splashed:
        yield from (burst(rect.center, max(60, rect.width * 0.8), theme.CORAL) for rect in struck)
    elif event.kind == "threat" and actor and (target := tokens.get(exchange.target or "")):
        yield from (_flight(card, actor, target, 0.18 * at) for at, card in enumerate(cards_of(exchange.deed)))
    elif event.kind in ("parry", "armour", "unhurt", "heal"):
        colour = theme.MINT if event.facts.get("stopped", True) else theme.GOLD
        yield from (burst(rect.center, max(60, rect.width * 0.8), colour, 0.3) for rect in struck)
    elif event.kind == "wound" and event.facts["what"] in _BLOWS:
        yield from map(animations.hit, struck)
    elif event.kind == "out" and large:
        yield Animation(sound="fall")
        yield animations.dust(large.midbottom, 0)
    if verdict := now.actors.get(spotlight.VERDICT):
        yield animations.entrance(spotlight.VERDICT, verdict, _FLIGHT_SECONDS * (event.kind == "attempt"), 0.3)


def _ending(before: OrdealBoard, now: OrdealBoard) -> Iterator[Animation]:
    if outcome := now.view.outcome:
        yield ceremony(outcome.title, triumph=bool(outcome.winners))


def _of(kind: str) -> Cue:
    """Where several kinds come together, as in a replay, only the last plays."""

    def cue(before: OrdealBoard, now: OrdealBoard) -> Iterator[Animation]:
        if any(each.latest.kind == kind for each in exchanges(now.news)[-1:]):
            yield from _exchange(before, now)

    return cue


_KINDS = ("wound", "out", "attempt", "threat", "parry", "armour", "unhurt", "heal")
CUES: Mapping[str, Cue] = {"ending": _ending} | {kind: _of(kind) for kind in _KINDS}
