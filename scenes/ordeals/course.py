"""The landscape: the turn order, and the Stages, Locations or two sides on their pillars of rock."""

from itertools import pairwise

from pygame import FRect

from game.core.messages import catalogue
from game.core.words import capitalised, counted, listed
from game.ordeals.steps import GONE, REFEREEING, Step
from game.ordeals.tables import Hurt
from game.ordeals.view import BarrierView, CharacterView, PlaceView
from scenes.cards import faces
from scenes.cards.faces import Back
from scenes.cards.pieces import Laid, Place, card_at, row
from scenes.ordeals import common, tokens
from scenes.ordeals.common import OrdealBoard
from scenes.render import fonts, text, theme
from scenes.render.boxes import box, columns, square
from scenes.render.canvas import Canvas
from scenes.render.theme import faded
from scenes.table.board import side_of
from scenes.table.buttons import Choice, Dial

_PILLS = {Hurt.DISTRACT: theme.VIOLET, Hurt.FLESH: "#9a4e26"}
_TALLEST, _TWO_LINES_FROM = 80, 42
PILLAR = 132
SCROLL = "along the track"
_IN_SIGHT = 5
_A_CROWD, _MOST_ROWS = 9, 12
_ROWS = "down the turn order"
_MAP_WIDTH = 400
_BESIDE_THE_SIGN = 570
"""Where the sign on a private screen ends, with the longest name."""
_TIPS = catalogue("tips")


def _on_the_table(board: OrdealBoard) -> list[CharacterView]:
    """In a crowd, the Referee's fallen make room for the rest."""
    present = [each for each in board.view.characters if each.out != GONE]
    return present if len(present) <= _A_CROWD else [each for each in present if each.hero or not each.out]


def set_order(board: OrdealBoard) -> None:
    view, zone = board.view, board.zones["order"]
    if not view.outcome and (view.viewer is None or board.seating.alone or not board.seating.playing):
        board.canvas.text("Turn order", common.GOLD_HEADING, (zone.left + 8, zone.top - 31))
        rule = "clockwise" if view.house.clockwise else "most cards first"
        board.canvas.text(rule, theme.ASIDE.sized(20), (zone.right - 4, zone.top - 30), "topright", 140)
    shown = _on_the_table(board)
    if len(shown) > _MOST_ROWS:
        first, zone = board.dials.get(_ROWS, 0) % -(-len(shown) // _MOST_ROWS) * _MOST_ROWS, zone.copy()
        first, zone.height = min(first, len(shown) - _MOST_ROWS), zone.height - 30
        more = Choice(f"{len(shown) - _MOST_ROWS} more", Dial(_ROWS, 1), tip="Show the rest of the turn order.")
        board.offer(more, FRect(zone.left, zone.bottom + 3, zone.width, 27))
        shown = shown[first : first + _MOST_ROWS]
    gap = 6 if len(shown) < 6 else 3
    height = min(_TALLEST, (zone.height + gap) / len(shown) - gap)
    for line, character in enumerate(shown):
        rect, index = (
            FRect(zone.left, zone.top + line * (height + gap), zone.width, height),
            view.characters.index(character),
        )
        _draw_row(board, rect, character)
        look = Dial(common.LOOKING_AT, index + 1 - board.dials.get(common.LOOKING_AT, 0))
        board.offer(Choice("", look, "bare", tip=_about(board, character)), rect)
        _aim_at(board, rect, character)
        if view.action and view.action.targets and character.key in dict(view.ranges).keys() - set(view.action.targets):
            extra = board.choice("", "target", character.key, icon="plus", tip="Add as an extra target, for 3 pips.")
            board.offer(extra, box((38, min(38, height)), "midleft", (rect.right + 4, rect.centery)))


def _aim_at(board: OrdealBoard, rect: FRect, character: CharacterView) -> None:
    """A card dropped on an opponent attacks them, and on a friend heals them."""
    actor = common.own_turn(board)
    if actor and board.view.step in (Step.TURN, Step.COMPOSE):
        verb = "heal" if character.for_heroes == actor.for_heroes else "attack"
        board.target(rect, lambda source: common.playing(board, source, verb, character.key))


def _draw_row(board: OrdealBoard, rect: FRect, character: CharacterView) -> None:
    canvas, view = board.canvas, board.view
    chosen = common.looked_at(board) is character if view.step in REFEREEING else character.key == view.asked
    board.seat_plate(rect, acting=chosen)
    size = min(62, rect.height - 6)
    tokens.show(board, character, (rect.left + 8 + size / 2, rect.centery), size)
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
    ink = theme.MUTED if character.out else theme.PARCHMENT
    heading = theme.HEADING.sized(22 if rect.height > 60 else 19).inked(ink)
    share, most = (1, 27) if two_lines else (0.55, heading.size)
    name = canvas.text(character.name, heading, (x, upper), "midleft", (right - x) * share, most=most)
    words, colour = _condition(character)
    if rect.height >= 62:
        status = canvas.text(character.turn, theme.ASIDE.sized(19), (rect.right - 12, lower), "midright", 70)
        if character.wounds and not character.out:
            fill = _PILLS.get(character.wounds[0], theme.CRIMSON)
            room = status.left - x - 46
            canvas.pill(_brief(words, room), (x - 4, lower), fill, anchor="midleft", icon="drop", widest=room)
            return
    if two_lines:
        at, room = (x, lower), rect.right - 12 - x - 64 * (rect.height >= 62 and not character.out)
    else:
        at, room = (name.right + 8, upper), right - name.right - 8
    canvas.text(_brief(words, room), theme.LABEL.inked(colour), at, "midleft", room, most=22)


def _brief(parts: list[str], room: float) -> str:
    """The worst of a character's condition, and a count of what has no room. Their tip lists it all."""
    briefer = [" · ".join(parts[:kept]) + f" +{len(parts) - kept}" for kept in range(len(parts) - 1, 0, -1)]
    wordings = [" · ".join(parts), *briefer]
    least = theme.LABEL.sized(text.LEGIBLE + 1)
    return next((words for words in wordings if fonts.width_of(words, least) <= room), wordings[-1])


def _condition(character: CharacterView) -> tuple[list[str], str]:
    if character.out:
        return [f"Out: {character.out}"], theme.MUTED
    hurts = common.hurts_in_words(character)
    bodies = ["Ally"] * character.ally + [counted(character.bodies, "body", "bodies")] * bool(character.bodies)
    return [*bodies, *(words for words, _ in hurts)] or ["Unhurt"], hurts[0][1] if hurts else theme.MUTED


def _about(board: OrdealBoard, character: CharacterView) -> str:
    facts = [
        f"{counted(len(character.pool), 'card')}, limit {character.sheet.pool_limit}",
        f"parries up to {counted(character.parries, 'card')} of an attack",
        *[counted(character.armour, "layer") + " of armour"] * bool(character.armour),
        *[counted(character.grt, "turn") + " to miss"] * bool(character.grt),
        *[f"{character.chi} Chi"] * (board.view.house.chi and bool(character.chi)),
        *[f"prepared: {listed(str(held.pips) for held in character.prepared)}"] * bool(character.prepared),
        *[f"wounds: {listed(words for words, _ in common.hurts_in_words(character))}"] * bool(character.wounds),
    ]
    played_by = board.view.name_of(character.seat)
    return f"{character.name}, played by {played_by}. {capitalised('; '.join(facts))}. Click to see their Annexes."


def _set_arena(board: OrdealBoard, zone: FRect) -> None:
    canvas, ground = board.canvas, zone.bottom - PILLAR
    sides = sorted({each.for_heroes for each in _on_the_table(board)}, reverse=True)
    for heroes, side in zip(sides, columns(zone.inflate(-120, 0), len(sides), gap=130), strict=True):
        fighters = [each for each in _on_the_table(board) if each.for_heroes == heroes]
        fighters.sort(key=lambda each: (not each.hero, each.cast_order))
        size = min(120 if board.view.outcome else 150, side.width / len(fighters) - 12)
        pillar = box(((size + 24) * len(fighters) + 70, PILLAR), "midtop", (side.centerx, ground))
        canvas.drawing("scenes/pillar", pillar.clip(side.inflate(60, 0)))
        for index, fighter in enumerate(fighters):
            x = side.centerx + (index - (len(fighters) - 1) / 2) * min(size + 24, side.width / len(fighters))
            rect = box((size, size), "midbottom", (x, ground - 6))
            if fighter.key == board.view.asked and not (board.view.action or board.seating.acting):
                canvas.glow(rect.inflate(-size / 4, -size / 4), theme.GOLD, 34)
            tokens.show(board, fighter, rect.center, size, movable=True)
            canvas.text(fighter.name, theme.LABEL.sized(24), (x, ground + 10), "midtop", size + 4)
            _aim_at(board, rect, fighter)
    if len(sides) > 1:
        canvas.icon("sword", (zone.centerx, ground - 60), 64, faded(theme.GOLD, 0.85))
    if board.view.clock and not board.view.outcome:
        clock = canvas.pill(board.view.clock, (board.zones["prompt"].centerx, zone.top + 16), icon="hourglass")
        board.tip(clock, board.view.clock_working)
    tokens.take_drops(board, zone.inflate(-120, -60).move(0, 30), None)
    tokens.take_a_stage(board, zone.inflate(-120, -60).move(0, 30), 1)


def _anchor(board: OrdealBoard) -> tuple[int, str]:
    """The place that is selected until another is clicked, and the dial that counts from it.

    It is where the character in hand is, or else where the Referee has just changed something.
    """
    events = board.seating.chronicle() if tokens.refereeing(board) else ()
    for number, event in reversed([*enumerate(events)]):
        if event.kind not in ("referee", "stage", "line", "peek"):
            break
        if event.kind == "referee" and "place" in event.facts:
            return event.facts["place"] - 1, f"{SCROLL} from {event.facts['place']} after {number}"
    return common.looked_at(board).at, SCROLL


def focus(board: OrdealBoard) -> int:
    """The selected place, which is shown large."""
    count, (index, dial) = len(board.view.places), _anchor(board)
    return (min(index, count - 1) + board.dials.get(dial, 0)) % count


def _selecting(board: OrdealBoard, index: int) -> Choice:
    place = board.view.places[index]
    return Choice("", Dial(_anchor(board)[1], index - focus(board)), "bare", tip=place.text or f"Look at {place.name}.")


def set_course(board: OrdealBoard) -> None:
    view, zone = board.view, board.zones["course"]
    if not view.outcome:
        _draw_stakes(board, zone)
    if view.places and not view.outcome:
        _set_places(board, zone)
    else:
        _set_arena(board, zone)


def _draw_stakes(board: OrdealBoard, zone: FRect) -> None:
    view = board.view
    runs: list[text.Run] = []
    for name, level in common.stakes_in_words(view.fight, view.track):
        runs += [
            ("   ·   " * bool(runs) + f"{name}: ", text.grown(theme.BODY.sized(23), 28)),
            (level, text.grown(theme.LABEL.sized(23), 28).inked(theme.GOLD)),
        ]
    rect = box((text.line_width(runs), 30), "midtop", (board.zones["prompt"].centerx, zone.top - 38))
    rect.left = max(rect.left, _BESIDE_THE_SIGN)
    board.canvas.line(tuple(runs), rect.topleft)
    tips = [_TIPS["ordeals-fights"].get(view.fight), _TIPS["ordeals-tracks"].get(view.track)]
    board.tip(rect.inflate(16, 0), " ".join(filter(None, tips)))


def _set_places(board: OrdealBoard, zone: FRect) -> None:
    view, canvas, middle = board.view, board.canvas, focus(board)
    count = len(view.places) + (view.track != "locations")
    first = max(0, min(middle - _IN_SIGHT // 2, count - _IN_SIGHT))
    shown = range(first, min(count, first + _IN_SIGHT))
    wide = min(470, 70 + 160 * (len(view.places[middle].obstacles) + len(view.places[middle].ways)))
    wide, narrow = max(250, wide), 132 if len(shown) == _IN_SIGHT else 170
    gap = min(130, (zone.width - wide - narrow * (len(shown) - 1)) / max(1, len(shown) - 1))
    x = zone.centerx - (wide + (narrow + gap) * (len(shown) - 1)) / 2
    middles = []
    for index in shown:
        pillar = FRect(x, zone.bottom - PILLAR, wide if index == middle else narrow, PILLAR)
        canvas.drawing("scenes/pillar", pillar)
        if index != shown[-1]:
            bridge = "bridge-cut" if any(each.gap for each in view.places[index].obstacles) else "bridge"
            canvas.drawing(f"scenes/{bridge}", FRect(pillar.right - 2, pillar.top - 38, gap + 4, 60))
        _set_place(board, pillar, index, large=index == middle)
        middles.append(pillar.centerx)
        x = pillar.right + gap
    edges = [max(zone.left - 30, middles[0] - 200), *middles, min(zone.right + 10, middles[-1] + 200)]
    for index, (left, right) in enumerate(pairwise(edges), first):
        if index <= len(view.places):
            tokens.take_a_stage(board, FRect(left + 14, zone.bottom - PILLAR - 130, right - left - 28, 220), index)
    _draw_map(board, zone, count, middle)
    _draw_description(board, zone, view.places[middle])


def _draw_description(board: OrdealBoard, zone: FRect, place: PlaceView) -> None:
    if place.text:
        left = board.zones["prompt"].centerx + min(_MAP_WIDTH, 30 * len(board.view.places)) / 2 + 64
        rect = FRect(left, zone.top - 8, zone.right - left, 54)
        board.canvas.plate(rect, faded(theme.INK, 0.82), faded(theme.BRASS, 0.5), radius=10, width=1)
        style = theme.ASIDE.sized(21).inked(theme.PARCHMENT)
        board.canvas.fit(place.text, style, rect.inflate(-24, -4), "middle", centred=True)
        board.tip(rect, place.text)
        board.words.append(place.text)


def _draw_map(board: OrdealBoard, zone: FRect, count: int, middle: int) -> None:
    """The whole track as a row of dots, square where only foes are, with the way to look along it."""
    view, canvas, y = board.view, board.canvas, zone.top + 16
    if len(view.places) < 2:
        return
    step, x = min(30, _MAP_WIDTH / count), board.zones["prompt"].centerx
    left = x - step * (count - 1) / 2
    for index in range(count):
        here = [each for each in view.characters if each.at == index and not each.out]
        fill = theme.MINT if any(each.for_heroes for each in here) else theme.CORAL if here else faded(theme.INK, 0.7)
        size, rim = (18, theme.GOLD) if index == middle else (12, theme.BRASS)
        mark = square((left + step * index, y), size)
        canvas.plate(mark, fill, rim, radius=0 if fill == theme.CORAL else size / 2, width=2)
        tokens.take_drops(board, box((step, 30), "center", mark.center), index)
        if index < len(view.places) and index != middle:
            board.offer(_selecting(board, index), box((step, 30), "center", mark.center))
    for by, icon, at in ((-1, "left", left - 36), (1, "right", left + step * (count - 1) + 36)):
        scroll = Choice("", Dial(_anchor(board)[1], by), icon=icon, tip="Look at another place.")
        board.offer(scroll, box((34, 30), "center", (at, y)))


def _set_place(board: OrdealBoard, pillar: FRect, index: int, large: bool) -> None:
    view, canvas = board.view, board.canvas
    _stand_tokens(board, pillar, index, one_row=large and bool(view.clock))
    tokens.take_drops(board, FRect(pillar.left, pillar.top - 150, pillar.width, pillar.height + 146), index)
    if index == len(view.places):
        canvas.icon("flag", (pillar.centerx + 10, pillar.top - 40), 80, theme.GOLD)
        canvas.text("The finish", theme.LABEL.sized(22), (pillar.centerx, pillar.top + 8), "midtop", pillar.width)
        return
    place = view.places[index]
    if not large:
        board.offer(_selecting(board, index), FRect(pillar.left, pillar.top - 122, pillar.width, 160))
    numbered = place.name if not place.named or view.track == "locations" else f"{index + 1} · {place.name}"
    style = theme.LABEL.sized(25).inked(theme.GOLD) if large else theme.LABEL.sized(21)
    stunt = " · Stunt" if place.stunt and large else ""
    canvas.text(numbered + stunt, style, (pillar.centerx, pillar.top + 8), "midtop", pillar.width + 4)
    if large and view.clock:
        foot = (pillar.centerx, pillar.bottom - 20)
        board.tip(canvas.text(view.clock, theme.ASIDE.inked(theme.PARCHMENT), foot, "center", 300), view.clock_working)
    area = _set_large(board, pillar, index, place) if large else _set_small(board, pillar, index, place)
    if common.own_turn(board) and view.step in (Step.TURN, Step.COMPOSE):
        board.target(area.inflate(14, 14), lambda source: common.playing(board, source, "attempt", index + 1))


def _stand_tokens(board: OrdealBoard, pillar: FRect, index: int, one_row: bool) -> None:
    here = [each for each in board.view.characters if each.at == index and not each.out]
    across = len(here) if one_row or len(here) * 46 <= pillar.width + 20 else -(-len(here) // 2)
    size = min(56 if across == len(here) else 44, (pillar.width + 20) / max(1, across))
    for number, character in enumerate(here):
        line, column = divmod(number, across)
        x = pillar.centerx + (column - (min(across, len(here) - line * across) - 1) / 2) * (size + 2)
        tokens.show(board, character, (x, pillar.top + 41 + (line + 0.5) * size), size, movable=True)


def _draw_name(board: OrdealBoard, name: str, card: FRect, width: float) -> None:
    """An Obstacle's name, across the middle of its card."""
    plate = box((width, 46), "center", (card.centerx, card.centery + 14))

    def draw(canvas: Canvas) -> None:
        canvas.plate(plate, faded(theme.WINE, 0.96), theme.BRASS, radius=8, width=1)
        canvas.fit(name, theme.LABEL, plate.inflate(-8, -2), "middle", centred=True)

    board.tokens.append(draw)
    board.tip(plate, name)


def _set_large(board: OrdealBoard, pillar: FRect, index: int, place: PlaceView) -> FRect:
    who, barriers = common.looked_at(board), [*place.obstacles, *place.ways]
    top = FRect(pillar.left + 16, pillar.top - 150, pillar.width - 32, 147)
    places = row(top, len(barriers), gap=64 if len(barriers) < 3 else 8)
    ahead = next((each for each in barriers if not _behind(board, who, index, each)), None)
    for barrier, rect in zip(barriers, places, strict=True):
        kind = "Stage" if barrier in place.ways else "Trap" if barrier.trap else "Obstacle"
        _lay(board, barrier, rect, who, index, glow=theme.GOLD if barrier is ahead and who.at == index else None)
        if barrier.name and len(barriers) <= 4:
            _draw_name(board, barrier.name, rect, rect.width + (44 if len(barriers) < 3 else 2))
        label = "disabled" if barrier.disabled else "?" if barrier.pips is None else f"beat {barrier.pips}"
        if len(barriers) <= 2:
            label = f"{'To enter' if kind == 'Stage' and board.view.track == 'locations' else kind}: {label}"
        elif kind == "Trap" and len(barriers) < 5:
            label = f"Trap {barrier.pips or '?'}"
        elif len(barriers) > 4:
            label = str(barrier.pips or "?") + "!" * barrier.trap
        colours = (theme.GOLD, theme.INK) if kind == "Stage" else (theme.CRIMSON, theme.PARCHMENT)
        tip = f"{barrier.name}. " * bool(barrier.name) + _TIPS["ordeals-barriers"][kind]
        board.tip(board.canvas.pill(label, (rect.centerx, rect.top - 20), *colours), tip)
    if len(place.ways) > 1 and who.at == index and who.way is None and common.own_turn(board):
        for way, rect in enumerate(places[-2:], 1):
            board.offer(board.choice("This way", "way", way), box((104, 36), "midtop", (rect.centerx, pillar.top + 44)))
    return places[0].union(places[-1])


def _set_small(board: OrdealBoard, pillar: FRect, index: int, place: PlaceView) -> FRect:
    width = 80 if len(place.ways) == 1 else 64
    places = [
        card_at((pillar.centerx + 66 * (way - (len(place.ways) - 1) / 2), pillar.top - width * 0.7 - 3), width)
        for way in range(len(place.ways))
    ]
    for barrier, rect in zip(place.ways, places, strict=True):
        _lay(board, barrier, rect, common.looked_at(board), index)
    if live := [obstacle for obstacle in place.obstacles if not obstacle.disabled]:
        words = live[0].name if len(live) == 1 and live[0].name else counted(len(live), "Obstacle")
        board.canvas.pill(words, (pillar.centerx, places[0].top - 20), theme.CRIMSON, widest=pillar.width)
    return places[0].union(places[-1])


def _behind(board: OrdealBoard, who: CharacterView, index: int, barrier: BarrierView) -> bool:
    return barrier.disabled or barrier.key in who.beaten or (board.view.track != "locations" and who.at > index)


def _lay(
    board: OrdealBoard, barrier: BarrierView, rect: FRect, who: CharacterView, index: int, glow: str | None = None
) -> None:
    board.cards.append(Laid(Place("barrier", barrier.key), side_of(barrier.card, "guide"), rect, glow=glow))
    standing = [each for each in board.view.characters if not each.out]
    left_behind = any(each.at == index != who.at and each.hero for each in standing)
    if barrier.gap and board.view.track != "locations":
        left_behind |= not all(_behind(board, each, index, barrier) for each in standing)
    if _behind(board, who, index, barrier) and not left_behind:
        board.tick((rect.right - 6, rect.top + 8))
    elif barrier.pips is not None and not barrier.public and not board.view.outcome:
        board.tokens.append(lambda canvas: canvas.pill("Hidden", (rect.centerx, rect.bottom - 18), theme.VIOLET))
