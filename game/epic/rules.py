"""Epic's `Rules`, assembled for the arbiter."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from game.arbiter.replay import Replay
from game.core import table_talk
from game.core.actions import Actions
from game.core.bots import Bot
from game.core.house_rules import declared
from game.core.metrics import Meter
from game.core.panels import OnPhones, Panel
from game.core.rules import Rules
from game.epic import chapter, content, legs, offers, route, setup, telling, venture, viewing
from game.epic.house_rules import HouseRules
from game.epic.state import Epic
from game.epic.view import EpicView
from game.story.parts import Story

_PARTS = (route, chapter, venture, legs, telling, table_talk)


def _bots() -> tuple[Bot[Any], Bot[Any]]:
    from game.epic.bots.levels import SENSIBLE, STRONG

    return SENSIBLE, STRONG


def _meter() -> type[Meter[Any]]:
    from game.epic.metrics import EpicMeter

    return EpicMeter


def _panels(view: EpicView) -> Sequence[Panel]:
    from game.epic.panels.seat import panels

    return panels(view)


def _story(replay: Replay) -> Story:
    from game.epic.story import tell
    from game.story.beats import public_record

    return tell(public_record(replay))


EPIC = Rules(
    key="epic",
    title="Epic",
    pitch="Lay a road of Decktet cards, race along it, and end with a saga to read aloud.",
    credit="By Jens Alfke, for P.D. Magnus's Decktet. The Journey is our own unofficial completion.",
    length="about 30 minutes",
    players=range(2, 5),
    usual_players=2,
    house_rules=declared(HouseRules, "epic-table"),
    state_type=Epic,
    deal=setup.deal,
    actions=Actions[Epic](*(part.actions for part in _PARTS), table_talk.storytelling),
    prompt=viewing.prompt,
    view=viewing.view_for,
    offer=offers.offer,
    phones=OnPhones(panels=_panels, view=lambda view: replace(view, on_a_phone=True)),
    content=content.FILE,
    load_bots=_bots,
    load_meter=_meter,
    tell_story=_story,
)
