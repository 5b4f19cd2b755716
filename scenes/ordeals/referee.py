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
from scenes.ordeals.common import GOLD_HEADING, OrdealBoard, looked_at, whole_side
from scenes.render import theme
from scenes.render.boxes import box, columns
from scenes.table.buttons import Choice, TextInput
from scenes.widgets.controls import look_of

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
    board.canvas.text(str(value), _LABEL.sized(24).inked(theme.GOLD), fewer.union(more).center, "center")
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
    name = board.canvas.text(who.name, GOLD_HEADING, zone.topleft, width=240)
    note, room = "Click another in the turn order.", zone.right - name.right - 12
    board.canvas.text(note, theme.ASIDE.sized(19), (zone.right, name.centery), "midright", room)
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
    if any(not each.hero for each in view.characters):
        _offer_row(board, rows.pop(0), "Fight", _stakes(board, "fight", view.fight))
    if view.track in get_args(Stakes):
        _offer_row(board, rows.pop(0), "Track", _stakes(board, "track", view.track))
    if view.fight != "none":
        multiples = [board.choice(f"×{by}", "multiply", by, look=look_of(by == view.multiplier)) for by in (1, 2, 3)]
        _offer_row(board, rows.pop(0), "Next attack", multiples)
    scene, draw = columns(rows.pop(0), 2, gap=4)
    tip = "The Round ends when this Stage does, so that play can stop there."
    board.offer(board.choice("Scene break", "break", look=look_of(view.scene_break), tip=tip), scene)
    if view.fight != "none":
        board.offer(board.choice("End it as a draw", "draw"), draw)
    if view.places:
        _adjust_place(board, rows)


def _stakes(board: OrdealBoard, which: str, now: str) -> list[Choice]:
    return [board.choice(each.title(), "stakes", which, each, look=look_of(each == now)) for each in get_args(Stakes)]


def _offer_row(board: OrdealBoard, rect: FRect, label: str, choices: list[Choice]) -> None:
    board.canvas.text(label, _LABEL, rect.midleft, "midleft", 124)
    for choice, place in zip(choices, columns(rect.inflate(-130, 0).move(65, 0), len(choices), gap=4), strict=True):
        board.offer(choice, place)


def _adjust_place(board: OrdealBoard, rows: list[FRect]) -> None:
    index = course.focus(board)
    place = board.view.places[index]
    barriers = [("Trap" if each.trap else "Obstacle", each) for each in place.obstacles]
    barriers += [("Stage", each) for each in place.ways]
    board.canvas.text(place.name, GOLD_HEADING, rows[0].midleft, "midleft", rows[0].width - 130)
    stunt = board.choice("Stunt", "stunt", index + 1, look=look_of(place.stunt))
    board.offer(stunt, box((116, 36), "midright", rows[0].midright))
    across = max(2, -(-len(barriers) // (len(rows) - 1)))
    for number, (label, barrier) in enumerate(barriers):
        rect = columns(rows[1 + number // across], across, gap=16)[number % across]
        _stepper(board, rect, label * (across < 4), barrier.pips or "?", "difficulty", index + 1, number + 1)
