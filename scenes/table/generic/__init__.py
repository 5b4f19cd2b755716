"""The generic table: any game, drawn from its view's zones and counters and played through its offers."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from game import View
from game.core.rules import Rules
from scenes.maps.layout import Layout
from scenes.render import art
from scenes.table.animations import Animation, ceremony
from scenes.table.board import Board
from scenes.table.generic import backdrops, beats
from scenes.table.generic.builder import Builder
from scenes.table.generic.kit import Kit, backdrop_of
from scenes.table.skin import TableSkin, sounding


def generic_skin(rules: Rules[Any], own: TableSkin | None = None) -> TableSkin:
    """In place of a game's `own` skin, it keeps what that knows of the game, but none of its maps or animations."""
    kit = Kit(rules, mapped=own is None)
    plain = TableSkin(
        set_table=lambda board: Builder(board, kit).lay_out(),
        layouts={},
        cover=backdrops.drawing_of(backdrops.in_force(rules.key, kit.backdrop)),
        back_of=lambda seat: kit.usual_back.design,
        back_in=lambda view, zone, slot: kit.back_in(view, zone),
        scenery=partial(_scenery, kit),
        rules_section=lambda view: "",
        cues={"end": _ending, "shuffle": sounding("deal"), "roll": sounding("chip")},
        beats=partial(beats.of_a_move, kit),
        interlude=partial(beats.interlude, kit),
        unspoiled=beats.unless_an_interlude_is_owed,
        deals_after=lambda chronicle: bool(rules.engine) and not any(each.kind == "move" for each in chronicle()),
        backdrop_chooser=partial(backdrops.BackdropChooser, rules.key),
    )
    if own is None:
        return plain
    chooser = plain.backdrop_chooser
    return replace(own, set_table=plain.set_table, layouts={}, back_of=plain.back_of, cues={}, backdrop_chooser=chooser)


def _scenery(kit: Kit, view: View) -> str:
    mapped = isinstance(kit.map, Layout) and not backdrops.is_chosen(kit.game) and art.name_of(backdrop_of(kit.map))
    return mapped or backdrops.drawing_of(backdrops.in_force(kit.game, getattr(view, "backdrop", "")))


def _ending(before: Board[View], now: Board[View]) -> Iterable[Animation]:
    if outcome := now.view.outcome:
        people = {each.seat for each in now.view.seats} - now.seating.bots.keys()
        yield ceremony(
            outcome.text.removesuffix("."), triumph=bool(people & {*outcome.winners} if people else outcome.winners)
        )
