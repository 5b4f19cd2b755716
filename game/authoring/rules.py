"""The `Rules` of an author's game, assembled for the arbiter: with its code, or from a save alone."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, NoReturn

import msgspec
from msgspec import Struct

from game.authoring import panels, view
from game.authoring.engine import Engine
from game.authoring.state import Design, Table
from game.authoring.table import WORDS
from game.core.actions import Actions
from game.core.bots import Bot
from game.core.metrics import Meter
from game.core.panels import OnPhones
from game.core.rules import Rules, Source


def rules_of(engine: Engine, key: str, source: Source, files: tuple[Path, ...], notes: tuple[str, ...]) -> Rules[Table]:
    blueprint, design = engine.blueprint, engine.design

    def bots() -> Sequence[Bot[Any]]:
        from game.authoring.bots.levels import bots_for

        return bots_for(engine)

    def meter() -> type[Meter[Any]]:
        from game.authoring.meter import meter_of  # only the lab needs it

        return meter_of(engine)

    return Rules(
        key=key,
        title=design.title,
        pitch=blueprint.pitch,
        credit=str(blueprint.game.credit),
        length=str(blueprint.game.length),
        players=blueprint.players,
        usual_players=min(blueprint.players, key=lambda count: abs(count - 3)),
        house_rules=blueprint.house_rules,
        state_type=Table,
        deal=engine.deal,
        actions=engine.actions(),
        sitting=view.sitting if design.has_secrets else None,
        stops_undo=engine.stops_undo,
        prompt=view.prompt,
        view=view.view_for,
        offer=engine.offer,
        attempts=engine.attempts,
        phones=OnPhones(panels=panels.panels, view=panels.on_a_phone),
        load_bots=bots,
        load_meter=meter,
        folder=source.folder,
        source=source,
        files=files,
        warnings=notes,
        engine=engine,
    )


class _Opening(Struct):
    design: Design
    names: dict[str, str]


def design_in(state: msgspec.Raw) -> tuple[Design | None, int]:
    """Of a saved state, with how many seats it has. None if it is not an author's game."""
    try:
        opening = msgspec.json.decode(state, type=_Opening)
    except (msgspec.MsgspecError, UnicodeError, RecursionError):
        return None, 0
    return opening.design, len(opening.names)


def to_watch(key: str, design: Design, seats: int) -> Rules[Table]:
    """For a save whose game is not to be had. It can be replayed and told as a story, but has no moves."""

    def deal(*_: object) -> NoReturn:
        raise WORDS.refusal("setup.absent", title=design.title)

    return Rules(
        key=key,
        title=design.title,
        pitch="",
        credit="",
        players=range(seats, seats + 1),
        usual_players=seats,
        house_rules={},
        state_type=Table,
        deal=deal,
        actions=Actions[Table](),
        sitting=view.sitting if design.has_secrets else None,
        prompt=view.prompt,
        view=view.view_for,
    )
