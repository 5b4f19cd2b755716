"""The uses to which a card can be put, as a row of tiles to drop it on."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.core.moves import Arg
from game.ordeals.view import CharacterView, Opening, OrdealView
from scenes.ordeals.common import OrdealBoard, playing
from scenes.table.choices import Choice, Dial
from scenes.ui import theme
from scenes.ui.boxes import box, columns
from scenes.ui.theme import faded

_WAITING = " At High Stakes nobody starts on a Stage until the one before has ended for everybody."


class Tile(NamedTuple):
    """One use. Where it could be turned on several things, a click goes on to the next."""

    verb: str
    icon: str
    about: str
    options: Sequence[tuple[str, tuple[Arg, ...]]]


def _name_of(view: OrdealView, opening: Opening) -> str:
    if view.track != "locations":
        return opening.what
    place = view.places[opening.place - 1].name
    return place if opening.what == "Stage" else f"{place} {opening.what}"


def _tiles(board: OrdealBoard, who: CharacterView) -> list[Tile]:
    view, action = board.view, board.view.action
    annex = who.annexes[action.annex - 1].annex if action and action.annex else None
    going = view.track == "locations"
    attempts = [
        (
            f"{_name_of(view, each)}: beat {each.pips or '?'}",
            (each.place,),
        )
        for each in view.openings
    ]
    if view.track == "high" and not attempts and who.at < len(view.places) and not (action and action.results):
        attempts = [("not yet", (who.at + 1,))]
    in_reach = sorted(view.ranges, key=lambda each: (not (action and each[0] in action.targets), each[1]))
    attacks = [(view.character(key).name + f", −{cost}" * bool(cost), (key,)) for key, cost in in_reach]
    hurt = [each for each in view.characters if each.wounds and not each.out and each.at == who.at]
    patients = [(each.name, (each.key,)) for each in hurt if each.hero == who.hero]
    nearby = [index for index in range(len(view.places)) if going or abs(index - who.at) <= 2]
    snares = [
        (view.places[index].name, (index + 1,)) for index in sorted(nearby, key=lambda index: abs(index - who.at))
    ]
    tiles = [
        Tile(
            "attempt",
            "flag",
            "Beat what is in your way, with a higher card." + _WAITING * (view.track == "high"),
            attempts,
        ),
        Tile("attack", "sword", "Each card is a separate wound, after the cost of range.", attacks),
        Tile(
            "aim",
            "target",
            "Pays for range and extra targets, so the attack need not.",
            [("the attack", ())] * bool(action and action.targets),
        ),
        Tile("heal", "heart", "A Heart or a Joker lowers each fresh wound below its level.", patients),
        Tile(
            "snare",
            "trap",
            "Lays the card as a hidden Trap for your opponents.",
            snares * bool(annex and "snare" in annex.nimbeds),
        ),
        Tile(
            "pay",
            "hourglass",
            "Each pip pays off a red chip, so the Annex is ready sooner.",
            [("off chips", ())] * bool(annex),
        ),
        Tile("prepare", "shield", "Keep it face up, to add to a later attempt or attack.", [("for later", ())]),
    ]
    return [tile for tile in tiles if tile.options]


def set_uses(board: OrdealBoard, who: CharacterView) -> None:
    tiles, zone = _tiles(board, who), board.zones["uses"]
    zone = box((min(zone.width, 270 * len(tiles)), zone.height), "center", zone.center)
    for tile, rect in zip(tiles, columns(zone, len(tiles), gap=6), strict=True):
        _set_tile(board, rect, tile)


def _set_tile(board: OrdealBoard, rect: FRect, tile: Tile) -> None:
    canvas, several = board.canvas, len(tile.options) > 1
    words, details = tile.options[board.dials.get(tile.verb, 0) % len(tile.options)]
    action = board.view.action
    full = action is not None and action.placed >= action.most
    shut = full or (tile.verb == "attempt" and not board.view.openings)
    colour = theme.MUTED if shut else theme.MINT
    canvas.plate(rect, faded(theme.PANEL if shut else "#173a40", 0.85), None if shut else colour, radius=10, width=2)
    canvas.icon(tile.icon, (rect.left + 24, rect.centery), 26, colour)
    width = rect.width - 52 - 20 * several
    canvas.text(
        tile.verb.title(), theme.HEADING.sized(20).inked(colour), (rect.left + 46, rect.top + 2), width=width, most=23
    )
    canvas.text(words, theme.BODY.sized(20), (rect.left + 46, rect.top + 25), width=width, most=25)
    if several:
        canvas.icon("right", (rect.right - 16, rect.centery), 18, theme.MINT)
    tip = f"Drag a card here. {tile.about}" + " Click for another choice." * several
    board.offer(Choice("", Dial(tile.verb, 1), "bare", tip=tip), rect)
    board.target(rect, lambda source: playing(board, source, tile.verb, *details))
