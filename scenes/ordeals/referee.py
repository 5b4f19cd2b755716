"""The Referee's panel."""

from typing import get_args

from pygame import FRect

from game import Move
from game.core.moves import Arg
from game.ordeals.referee import LONGEST_REASON, WOUNDS
from game.ordeals.steps import REFEREE
from game.ordeals.tables import Stakes
from game.ordeals.view import CharacterView
from scenes.ordeals import course, pool
from scenes.ordeals.common import OrdealBoard, looked_at, whole_side
from scenes.render import theme
from scenes.render.boxes import box, columns
from scenes.table.buttons import TextInput

_LABEL = theme.LABEL.sized(20)
_ROW = 46


def set_panel(board: OrdealBoard) -> None:
    zone = whole_side(board)
    who, inner = looked_at(board), zone.inflate(-40, -20)
    board.canvas.panel(zone)
    _adjust_annexes(board, who)
    left, right = columns(FRect(inner.topleft, (inner.width, inner.height - 60)), 2, gap=36)
    _adjust_character(board, left, who)
    _adjust_ordeal(board, right)
    foot = box((inner.width, 50), "bottomleft", inner.bottomleft)
    blank = TextInput(Move(REFEREE, "because"), board.view.reason, "Your reason, for the chronicle", LONGEST_REASON)
    board.blanks.append((blank, FRect(foot.left, foot.top + 3, foot.width - 240, 44)))
    board.offer(board.choice("Done", "done", look="main", icon="check"), box((228, 54), "midright", foot.midright))


def _stepper(board: OrdealBoard, rect: FRect, label: str, value: object, verb: str, *details: Arg) -> None:
    more = box((38, min(38, rect.height)), "midright", rect.midright)
    fewer = more.move(-72, 0)
    board.canvas.text(label, _LABEL, rect.midleft, "midleft", fewer.left - rect.left - 4)
    board.canvas.text(
        str(value), _LABEL.sized(24).inked(theme.GOLD), ((fewer.right + more.left) / 2, rect.centery), "center"
    )
    board.offer(board.choice("", verb, *details, -1, icon="minus"), fewer)
    board.offer(board.choice("", verb, *details, 1, icon="plus"), more)


def _adjust_annexes(board: OrdealBoard, who: CharacterView) -> None:
    pool.draw_heading(board, who)
    for each, plate in zip(who.annexes, pool.places(board, max(4, len(who.annexes))), strict=False):
        board.seat_plate(plate, acting=False)
        board.canvas.text(each.annex.name, theme.LABEL, (plate.left + 12, plate.centery), "midleft", 92)
        rt = FRect(plate.left + 114, plate.top, 146, plate.height)
        grt = FRect(rt.right + 12, plate.top, plate.right - rt.right - 20, plate.height)
        if each.readiness in ("unavailable", "lost"):
            label = "Restore it" if each.readiness == "lost" else "Admit as unproficient"
            board.offer(board.choice(label, "admit", who.key, each.number), box((280, 38), "midright", grt.midright))
            continue
        _stepper(board, rt, "RT", each.rt, "cool", who.key, each.number)
        if each.annex.descendant:
            _stepper(board, grt, "GRT", each.jam, "jam", who.key, each.number)


def _adjust_character(board: OrdealBoard, zone: FRect, who: CharacterView) -> None:
    name = board.canvas.text(who.name, theme.HEADING.inked(theme.GOLD), zone.topleft, width=240)
    board.canvas.text(
        "Click another in the turn order.",
        theme.ASIDE.sized(19),
        (zone.right, name.centery),
        "midright",
        zone.right - name.right - 12,
    )
    amounts = [
        ("Cards", "cards", len(who.pool)),
        ("GRT", "grt", who.grt),
        ("Armour", "armour", who.armour),
        ("Chi", "chi", who.chi),
    ]
    amounts += [(hurt.word, what, who.wounds.count(hurt)) for what, hurt in WOUNDS.items()]
    for index, (label, what, value) in enumerate(amounts):
        rect = columns(FRect(zone.left, zone.top + 34 + _ROW * (index // 2), zone.width, _ROW), 2, gap=28)[index % 2]
        _stepper(board, rect, label, value, "adjust", who.key, what)
    if board.view.places:
        show = board.choice(f"Let {who.name} see the Stages ahead", "show", who.key, icon="eye")
        board.offer(show, FRect(zone.left, zone.top + 38 + _ROW * 5, zone.width, 38))


def _adjust_ordeal(board: OrdealBoard, zone: FRect) -> None:
    view = board.view
    rows = [FRect(zone.left, zone.top + 44 * index, zone.width, 38) for index in range(7)]
    settings: list[tuple[str, list[tuple[str, bool, tuple[Arg, ...]]]]] = [
        (which.title(), [(level.title(), level == now, ("stakes", which, level)) for level in get_args(Stakes)])
        for which, now, applies in (
            ("fight", view.fight, any(not each.hero for each in view.characters)),
            ("track", view.track, view.track in get_args(Stakes)),
        )
        if applies
    ]
    if view.fight != "none":
        settings.append(
            ("Next attack", [(f"×{times}", times == view.multiplier, ("multiply", times)) for times in (1, 2, 3)])
        )
    for label, options in settings:
        rect = rows.pop(0)
        board.canvas.text(label, _LABEL, rect.midleft, "midleft", 124)
        for (words, chosen, (verb, *details)), place in zip(
            options, columns(rect.inflate(-130, 0).move(65, 0), 3, gap=4), strict=True
        ):
            board.offer(board.choice(words, str(verb), *details, look="chosen" if chosen else "plain"), place)
    scene, draw = columns(rows.pop(0), 2, gap=4)
    tip = "The Round ends when this Stage does, so that play can stop there."
    board.offer(board.choice("Scene break", "break", look="chosen" if view.scene_break else "plain", tip=tip), scene)
    if view.fight != "none":
        board.offer(board.choice("End it as a draw", "draw"), draw)
    if view.places:
        _adjust_place(board, rows)


def _adjust_place(board: OrdealBoard, rows: list[FRect]) -> None:
    index = course.focus(board)
    place = board.view.places[index]
    barriers = [
        *(("Trap" if each.trap else "Obstacle", each) for each in place.obstacles),
        *(("Stage", each) for each in place.ways),
    ]
    board.canvas.text(place.name, theme.HEADING.inked(theme.GOLD), rows[0].midleft, "midleft", rows[0].width - 130)
    board.offer(
        board.choice("Stunt", "stunt", index + 1, look="chosen" if place.stunt else "plain"),
        box((116, 36), "midright", rows[0].midright),
    )
    across = max(2, -(-len(barriers) // (len(rows) - 1)))
    for number, (label, barrier) in enumerate(barriers):
        rect = columns(rows[1 + number // across], across, gap=16)[number % across]
        _stepper(board, rect, label * (across < 4), barrier.pips or "?", "difficulty", index + 1, number + 1)
