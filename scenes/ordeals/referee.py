"""The Referee's tray, in the open or in private: its frame, and its page of cards, chips, wounds and Stakes."""

from typing import get_args

from pygame import FRect

from game import Move
from game.core.moves import Arg
from game.core.words import counted
from game.ordeals.referee import LONGEST_REASON, WOUNDS
from game.ordeals.steps import REFEREE, Step
from game.ordeals.tables import Stakes
from game.ordeals.view import CharacterView
from scenes.ordeals import pool, tokens, tray
from scenes.ordeals.common import GOLD_HEADING, OrdealBoard, looked_at, whole_side
from scenes.render import theme
from scenes.render.boxes import box, columns
from scenes.table.buttons import Choice, Dial, TextInput, Toggle
from scenes.widgets.controls import look_of

_ROW = 46
_CLOCKS = (1, 3, 6, 10)
_NUMBERS = "numbers"
_ENDS = "This ends the Ordeal for everybody, {}. Wounds are applied as they stand."


def set_panel(board: OrdealBoard) -> None:
    zone = whole_side(board)
    inner = zone.inflate(-40, -20)
    board.canvas.panel(zone)
    tokens.take_leavers(board, zone.union(board.zones["annexes"]))
    if board.dials.get(_NUMBERS):
        _set_numbers(board, inner)
        return
    tray.set_newcomers(board)
    tray.set_pieces(board, FRect(inner.topleft, (232, inner.height)))
    side = box((214, inner.height), "topright", inner.topright)
    stage = FRect(inner.left + 260, inner.top, side.left - inner.left - 288, inner.height - 52)
    for x in (stage.left - 14, stage.right + 14):
        board.canvas.rule(FRect(x, inner.top + 4, 1, inner.height - 8))
    tray.set_stage(board, stage)
    if blank := board.line_to_say():
        board.blanks.append((blank, box((stage.width, 44), "bottomleft", (stage.left, inner.bottom))))
    _set_side(board, side)


def _set_side(board: OrdealBoard, side: FRect) -> None:
    view, left = board.view, board.view.phases_left
    rows = [FRect(side.left, side.top + 50 * index, side.width, 44) for index in range(6)]
    board.canvas.text("The clock", GOLD_HEADING, (side.left, side.top + 18), "midleft", side.width)
    down, up = (board.choice("", "clock", left + by if left else by * _CLOCKS[1]) for by in (-1, 1))
    tray.stepper(board, rows[1].move(0, -8), "Phases left", left or "–", down, up)
    for phases, rect in zip(_CLOCKS, columns(FRect(side.left, side.top + 92, side.width, 38), 4, gap=4), strict=True):
        board.offer(board.choice(str(phases), "clock", phases, tip=f"Leave {counted(phases, 'Phase')}."), rect)
    win, lose = columns(rows[3].move(0, -6), 2, gap=6)
    board.offer(board.choice("Win", "declare", "success", icon="flag", asks=_ENDS.format("as a success")), win)
    board.offer(board.choice("Lose", "declare", "failure", icon="skull", asks=_ENDS.format("as a failure")), lose)
    tip = "Adjust cards, chips, wounds and Stakes."
    board.offer(Choice("Cards and wounds", Toggle(_NUMBERS), icon="scales", tip=tip), rows[4])
    if view.step == Step.PANEL:
        board.offer(board.choice("In the open", "tray", icon="sun", tip="Let everybody look again."), rows[5])
    else:
        board.offer(board.choice("In private", "panel", icon="eye", tip="See and change what is hidden."), rows[5])
    board.offer(
        board.choice("Done", "done", look="main", icon="check"), box((214, 54), "bottomright", side.bottomright)
    )


def _set_numbers(board: OrdealBoard, inner: FRect) -> None:
    who = looked_at(board)
    _adjust_annexes(board, who)
    left, right = columns(FRect(inner.topleft, (inner.width, inner.height - 60)), 2, gap=36)
    _adjust_character(board, left, who)
    _adjust_ordeal(board, right)
    foot = box((inner.width, 54), "bottomleft", inner.bottomleft)
    blank = TextInput(Move(REFEREE, "because"), board.view.reason, "Your reason, for the chronicle", LONGEST_REASON)
    board.blanks.append((blank, FRect(foot.left, foot.top + 5, foot.width - 454, 44)))
    done = box((214, 54), "midright", foot.midright)
    board.offer(Choice("Back to the tray", Dial(_NUMBERS, -1), icon="left"), done.move(-226, 0).inflate(0, -10))
    board.offer(board.choice("Done", "done", look="main", icon="check"), done)


def _stepper(board: OrdealBoard, rect: FRect, label: str, value: object, verb: str, *details: Arg) -> None:
    tray.stepper(board, rect, label, value, *(board.choice("", verb, *details, by) for by in (-1, 1)))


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
    rows = [FRect(zone.left, zone.top + 44 * index, zone.width, 38) for index in range(4)]
    if any(not each.for_heroes for each in view.characters):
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


def _stakes(board: OrdealBoard, which: str, now: str) -> list[Choice]:
    return [board.choice(each.title(), "stakes", which, each, look=look_of(each == now)) for each in get_args(Stakes)]


def _offer_row(board: OrdealBoard, rect: FRect, label: str, choices: list[Choice]) -> None:
    board.canvas.text(label, tray.LABEL, rect.midleft, "midleft", 124)
    for choice, place in zip(choices, columns(rect.inflate(-130, 0).move(65, 0), len(choices), gap=4), strict=True):
        board.offer(choice, place)
