"""Panels for a private turn: the tiles that take a card, the action being composed, and any discard or parry."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.core.moves import Arg, Gesture
from game.core.words import counted, listed
from game.ordeals.attacks import NEVER
from game.ordeals.orders import by_the_order, order_in_words
from game.ordeals.steps import Step, Use
from game.ordeals.tables import Hurt
from game.ordeals.view import ActionView, CharacterView, Forecast, Opening, OrdealView
from scenes.cards.pieces import Laid, Place, row
from scenes.ordeals import common
from scenes.ordeals.common import OrdealBoard
from scenes.ordeals.pool import lay_held
from scenes.render import theme
from scenes.render.boxes import box, columns
from scenes.render.theme import faded
from scenes.table.buttons import Choice, Dial, Toggle

_WAITING = " At High Stakes nobody starts on a Stage until the one before has ended for everybody."
_CHI = Toggle("chi")
_USES = {
    "attempt": ("flag", "Beat what is in your way, with a higher card."),
    "attack": ("sword", "Each card is a separate wound, after the cost of range."),
    "aim": ("target", "Pays for range and extra targets, so the attack need not."),
    "heal": ("heart", "A Heart or a Joker lowers each fresh wound below its level."),
    "snare": ("trap", "Lays the card as a hidden Trap for your opponents."),
    "pay": ("hourglass", "Each pip pays off a red chip, so the Annex is ready sooner."),
    "prepare": ("shield", "Keep it face up, to add to a later attempt or attack."),
}


class Tile(NamedTuple):
    """Drop target for one use. Where it could be turned on several things, a click goes on to the next."""

    verb: str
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
    attempts = [(f"{_name_of(view, each)}: beat {each.pips or '?'}", (each.place,)) for each in view.openings]
    if view.track == "high" and not attempts and who.at < len(view.places) and not (action and action.results):
        attempts = [("not yet", (who.at + 1,))]
    in_reach = sorted(view.ranges, key=lambda each: (not (action and each[0] in action.targets), each[1]))
    attacks = [(view.character(key).name + f", −{cost}" * bool(cost), (key,)) for key, cost in in_reach]
    hurt = [each for each in view.characters if each.wounds and not each.out and each.at == who.at]
    patients = [(each.name, (each.key,)) for each in hurt if each.for_heroes == who.for_heroes]
    nearby = [index for index in range(len(view.places)) if going or abs(index - who.at) <= 2]
    nearby.sort(key=lambda index: abs(index - who.at))
    snares = [(view.places[index].name, (index + 1,)) for index in nearby if annex and "snare" in annex.nimbeds]
    tiles = [
        Tile("attempt", attempts),
        Tile("attack", attacks),
        Tile("aim", [("the attack", ())] * bool(action and action.targets)),
        Tile("heal", patients),
        Tile("snare", snares),
        Tile("pay", [("off chips", ())] * bool(annex)),
        Tile("prepare", [("for later", ())]),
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
    action, (icon, about) = board.view.action, _USES[tile.verb]
    about += _WAITING * (tile.verb == "attempt" and board.view.track == "high")
    full = action is not None and action.placed >= action.most
    shut = full or (tile.verb == "attempt" and not board.view.openings)
    colour = theme.MUTED if shut else theme.MINT
    canvas.plate(rect, faded(theme.PANEL if shut else "#173a40", 0.85), None if shut else colour, radius=10, width=2)
    canvas.icon(icon, (rect.left + 24, rect.centery), 26, colour)
    x, width = rect.left + 46, rect.width - 52 - 20 * several
    canvas.text(tile.verb.title(), theme.HEADING.sized(20).inked(colour), (x, rect.top + 2), width=width, most=23)
    canvas.text(words, theme.BODY.sized(20), (x, rect.top + 25), width=width, most=25)
    if several:
        canvas.icon("right", (rect.right - 16, rect.centery), 18, theme.MINT)
    tip = f"Drag a card here. {about}" + " Click for another choice." * several
    board.offer(Choice("", Dial(tile.verb, 1), "bare", tip=tip), rect)
    board.target(rect, lambda source: common.playing(board, source, tile.verb, *details))


def set_action(board: OrdealBoard, who: CharacterView, action: ActionView) -> None:
    drew = f"Drew {counted(action.drew, 'card')} · " * bool(action.annex)
    placed = f"{action.placed} of {counted(action.most, 'card')} placed"
    room, side = common.draw_panel(board, board.zones["action"], "This action", drew + placed)
    if not action.results:
        words = "Drag a card from the pool onto one of the uses below. You will see what it does before you commit."
        board.canvas.fit(words, theme.ASIDE.sized(24), room, "middle")
    weights = [1 + 0.22 * (len(each.cards) - 1) + 0.25 * (each.use == Use.ATTACK) for each in action.results]
    x, unit, laid = room.left, min(380, room.width / (sum(weights) or 1)), 0
    for result, weight in zip(action.results, weights, strict=True):
        _set_result(board, FRect(x, room.top, unit * weight - 8, room.height), who, result, laid)
        x, laid = x + unit * weight, laid + len(result.cards)
    _draw_cost(board, side, who, action)
    play = board.choice(f"Play {counted(laid, 'card')}" if laid else "Play", "commit", look="main")
    board.offer(play, FRect(side.left, side.bottom - 100, side.width, 56))
    if laid or not action.annex:
        withdraw = board.choice("Take cards back" if laid else "Think again", "withdraw")
        board.offer(withdraw, box((side.width, 38), "bottomleft", side.bottomleft))


def _set_result(board: OrdealBoard, rect: FRect, who: CharacterView, result: Forecast, first: int) -> None:
    canvas, count = board.canvas, len(result.cards)
    height = 142 if rect.width > 250 else 104
    fan = FRect(rect.left, rect.top, min(rect.width * 0.55, height / 1.4 + 44 * (count - 1)), height)
    places = row(fan, count, align=0)
    for index, (held, spot) in enumerate(zip(result.cards, places, strict=True)):
        place = Place("played", first + index, who.key, f"{held.card.rank} {held.card.suit}")
        lay_held(board, held, Laid(place, held.card, spot, False, ("played", "pool", "prepared")), places)
    words = FRect(fan.right + 12, rect.top, rect.right - fan.right - 12, rect.height)
    canvas.text(result.title, theme.HEADING.sized(23), words.topleft, width=words.width)
    canvas.text(result.line, theme.BODY.sized(24), (words.left, words.top + 30), width=words.width)
    colour = {True: theme.MINT, False: theme.CORAL, None: theme.GOLD}[result.good]
    under = FRect(words.left, words.top + 64, words.width, words.height - 60)
    canvas.fit(result.verdict, theme.LABEL.sized(24).inked(colour), under)
    board.tip(words.inflate(14, 4), " ".join(result.working))


def _draw_cost(board: OrdealBoard, side: FRect, who: CharacterView, action: ActionView) -> None:
    canvas, middle, y = board.canvas, side.centerx, side.top + 44
    if not action.annex:
        canvas.text("A half-action: no chips", theme.ASIDE.sized(21), (middle, side.top + 32), "center", side.width)
        return
    annex, after = who.annexes[action.annex - 1], "You will take"
    if action.grt:
        holder = annex.annex.descendant
        after = f"The {holder} must rest" if holder else f"You will miss {counted(action.grt, 'turn')}"
    canvas.text(after, theme.ASIDE.sized(20), (middle, side.top + 10), "center", side.width)
    indent = (16 if action.grt else 70) if action.rt else 60
    x = common.draw_chips(canvas, "rt", action.rt, (side.left + indent, y), room=28)
    common.draw_chips(canvas, "grt", action.grt, (x, y), room=28)
    if not (action.rt or action.grt):
        canvas.text("no chips", theme.LABEL.sized(22).inked(theme.MINT), (middle, y), "center", side.width)
    board.tip(FRect(side.topleft, (side.width, 64)), annex.working)


def set_turn(board: OrdealBoard, who: CharacterView) -> None:
    view = board.view
    room, side = common.draw_panel(board, board.zones["action"], f"{who.name}’s turn", common.goal_of(view))
    if board.dials.get(_CHI.name):
        for index, (what, which, cost, words) in enumerate(view.purchases[:12]):
            rect = columns(FRect(room.left, room.top + 45 * (index // 4), room.width, 41), 4, gap=4)[index % 4]
            board.offer(board.choice(f"{cost}: {words}", "chi", what, which, tip=f"{cost} Chi for {words}."), rect)
    else:
        common.draw_news(board, room)
    stuck = not any(each.readiness == "ready" for each in who.annexes)
    wait = board.choice("Wait", "wait", look="main" if stuck else "plain", tip="A half-action: draw one card.")
    act = board.choice("Act", "act", tip="A half-action: play one card. You can also just drag it onto a use.")
    first = [board.choice("Miss the turn", "miss", look="main")] if who.grt else [wait, act]
    spend = [Choice(f"Spend Chi ({who.chi})", _CHI, icon="sun")] if view.house.chi and who.chi else []
    common.stack_buttons(board, side, *first, *spend, *[common.OPEN_PANEL] * (not view.viewer))


def set_discarding(board: OrdealBoard, who: CharacterView) -> None:
    titles = {
        Step.UMBRAL: "The Umbral cost",
        Step.DISCARD: "Over the limit",
        Step.KEEP: "The Round ends",
        Step.SOOTHE: "Distracts",
    }
    view = board.view
    aside = "Everybody sees what came of the action when you are done." * (view.step == Step.DISCARD)
    room, side = common.draw_panel(board, board.zones["action"], titles[view.step], aside)
    board.spot(room, "Drag a card here to discard it")
    board.target(room, lambda source: (board.move("discard", source.slot),) * (source.pile == "pool"))
    count = len(who.pool) - view.wanted if view.step in (Step.DISCARD, Step.KEEP) else 1
    lowest = listed(str(held.pips) for held in who.pool[:count])
    words = FRect(side.topleft, (side.width, side.height - 64))
    board.canvas.fit(f"Or let the lowest go: {lowest}.", theme.ASIDE.sized(23), words, "middle", centred=True)
    common.stack_buttons(board, side, Choice("Discard lowest", (board.move("discard", 1),) * count, "main"))


def set_guard(board: OrdealBoard, who: CharacterView) -> None:
    view, level = board.view, who.parries_from or Hurt.FLESH
    aside = "The order stands until you change it."
    room, side = common.draw_panel(board, board.zones["action"], f"{who.name} is attacked", aside)
    blows = row(FRect(room.topleft, (room.width / 2, room.height)), len(view.incoming), align=0)
    for blow, rect in zip(view.incoming, blows, strict=True):
        board.spot(rect, blow.hurt.word, str(blow.pips), live=False)
    words = FRect(blows[-1].right + 24, room.top, room.right - blows[-1].right - 24, room.height)
    board.canvas.fit(by_the_order(view, who, level), theme.BODY.sized(26), words, "middle")
    for each, rect in enumerate(columns(board.zones["uses"].inflate(0, -8), NEVER, gap=6), 1):
        board.offer(
            board.choice(order_in_words(each), "order", each, look="chosen" if each == level else "plain"), rect
        )
    common.stack_buttons(board, side, board.choice("Defend", "guard", look="main"))
    common.mark_targets(board, [who.key])


def set_parry(board: OrdealBoard, who: CharacterView) -> None:
    view, aside = board.view, "A parry takes its pips off one blow."
    room, side = common.draw_panel(board, board.zones["action"], f"{who.name} is attacked", aside)
    for number, (blow, rect) in enumerate(zip(view.incoming, row(room, len(view.incoming), align=0), strict=True), 1):
        board.spot(rect, blow.hurt.word if blow.hurt else "Harmless", str(blow.pips), live=not blow.parried)
        board.target(rect, partial(_parrying, board, number))
    common.stack_buttons(board, side, board.choice("Take it", "take", look="main"))


def _parrying(board: OrdealBoard, number: int, source: Place) -> Gesture:
    return (board.move("parry", source.slot, number),) * (source.pile == "pool")
