"""The rules of Colossus, put together for the arbiter."""

from collections.abc import Sequence
from typing import Any

from game.arbiter.replay import Replay
from game.colossus import (
    accusation,
    campfire,
    characters,
    climb,
    content,
    encounter,
    endings,
    exploration,
    hints,
    memories,
    morning,
    offers,
    passages,
    path,
    temple,
    together,
    turns,
    viewing,
)
from game.colossus.house_rules import HouseRules, suggest
from game.colossus.state import Quest
from game.colossus.steps import GUIDE
from game.colossus.turns import sitting
from game.colossus.view import QuestView
from game.core import table_talk
from game.core.actions import Actions
from game.core.bots import Bot
from game.core.house_rules import declared
from game.core.metrics import Meter
from game.core.panels import OnPhones, Panel
from game.core.rules import Rules
from game.story.parts import Story

_PARTS = (temple, encounter, exploration, campfire, morning, path, climb, endings, accusation)
"""A step's moves are listed in this order."""
_TALK = (characters, passages, memories, hints, table_talk, together)


def _bots() -> tuple[Bot[Any], Bot[Any]]:
    from game.colossus.bots.levels import SENSIBLE, STRONG

    return SENSIBLE, STRONG


def _meter() -> type[Meter[Any]]:
    from game.colossus.metrics import QuestMeter

    return QuestMeter


def _panels(view: QuestView) -> Sequence[Panel]:
    from game.colossus.phone.panels import panels

    return panels(view)


def _on_a_phone(view: QuestView) -> QuestView:
    from game.colossus.phone.glance import on_a_phone

    return on_a_phone(view)


def _story(replay: Replay) -> Story:
    from game.colossus.story import quest, reveal
    from game.story.beats import public_record

    return quest.tell(public_record(replay), reveal.reveal_of(replay) if reveal.has_reveal(replay) else None)


COLOSSUS = Rules(
    key="colossus",
    title="Colossus",
    pitch="Cross a forbidden land and climb a giant, with friends who may be traitors.",
    credit="A fan game by an unidentified author.",
    length="about 90 minutes",
    players=range(2, 6),
    usual_players=3,
    host=GUIDE,
    house_rules=declared(HouseRules, "colossus-table"),
    suggest=suggest,
    state_type=Quest,
    deal=temple.deal,
    actions=Actions[Quest](*(part.actions for part in _PARTS + _TALK), table_talk.peeking, table_talk.storytelling),
    sitting=sitting,
    prompt=turns.prompt,
    view=viewing.view_for,
    offer=offers.offer,
    phones=OnPhones(panels=_panels, view=_on_a_phone, hushed=("role", "vote")),
    giving_up=offers.giving_up,
    content=content.FILE,
    load_bots=_bots,
    load_meter=_meter,
    tell_story=_story,
    after_move=hints.forget_stale,
)
