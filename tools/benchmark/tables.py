"""Seeded matches, and the busiest moments in them."""

from collections.abc import Sequence
from typing import NamedTuple

import pygame

from game import Match, Move, new_match
from game.privacy import DWELL_SECONDS
from game.registry import GAMES
from game.session import Session
from scenes.autoplay.scripts import play_out
from scenes.autoplay.shot_lists import shot_list
from scenes.cards.pieces import Laid, Target
from scenes.table.curtain import HOLD_SECONDS
from scenes.table.hints import handle_for
from scenes.table.table import Table
from scenes.widgets.manager import Manager
from tools.benchmark.driver import Drag, Driver

_THUMBNAIL, _MOVES_SEARCHED = (320, 180), 200


class Script(NamedTuple):
    """A whole match at a full table."""

    game: str
    seed: int
    moves: Sequence[Move]

    def after(self, count: int) -> Match:
        match = _dealt(self.game, self.seed)
        for move in self.moves[:count]:
            match.play(move)
        return match


def _dealt(game: str, seed: int) -> Match:
    return new_match(game, GAMES[game].players[-1], seed)


def script_of(game: str, seed: int) -> Script:
    return Script(game, seed, play_out(_dealt(game, seed), seed))


def screen_of(table: Table) -> str:
    view = table.session.view(table.session.sitting)
    return shot_list(table.session.game).screen_name(view) or view.step


def lift_curtain(manager: Manager, table: Table) -> None:
    """As if whoever must look now had held the button."""
    manager.pop_to(table)
    if table.session.sitting != table.privacy.viewer:
        table.hand_over()
        manager.top.on_key(pygame.K_SPACE, 0)
        manager.top.update(HOLD_SECONDS)
        table.privacy.update(DWELL_SECONDS)


def drop_for(table: Table, moves: Sequence[Move]) -> tuple[Laid, Target] | None:
    cards = [sprite.laid for sprite in table.sprites.lying.values() if table.sprites.grip(sprite.laid)]
    handle = handle_for(tuple(moves), (), cards, table.dragging.targets)
    return handle if isinstance(handle, tuple) else None


def busiest(driver: Driver, script: Script, count: int) -> list[int]:
    """Of the moments whose move is made by dragging, those with the most cards and buttons in sight."""
    manager, size = driver.manager, driver.manager.area.size
    manager.resize(_THUMBNAIL)
    table = driver.navigator.sit_down(Session(script.after(0)))
    assert isinstance(table, Table)
    things = {}
    for moment, move in enumerate(script.moves[:_MOVES_SEARCHED]):
        lift_curtain(manager, table)
        table.prepare(manager.area.size)
        if drop_for(table, script.moves[moment:]):
            things[moment] = len(table.sprites.lying) + len(table.buttons)
        table.session.play((move,))
        table.after_move()
    manager.resize(size)
    return sorted(sorted(things, key=things.__getitem__)[-count:])


def drags(driver: Driver, script: Script, moments: Sequence[int]) -> list[Drag]:
    """Play up to each moment on the table, and drag there. Gives the frames of each drag."""
    table = driver.navigator.begin(script.after(moments[0] - 1))
    assert isinstance(table, Table)
    made, frames = moments[0] - 1, []
    for moment in moments:
        if moment < made:
            continue
        for move in script.moves[made:moment]:
            table.session.play((move,))
            table.after_move()
        lift_curtain(driver.manager, table)
        driver.rest()
        drop, before = drop_for(table, script.moves[moment:]), table.session.changes
        grip = table.sprites.grip(drop[0]) if drop else None
        assert drop and grip
        frames.append(driver.drag(grip, drop[1].rect.center))
        assert table.session.changes > before and not table.session.trouble, "The drop made no move, or was not saved."
        made = moment + len(drop[1].gesture(drop[0].place))
    return frames
