"""The rules of Card Ordeals, put together for the arbiter, and the agenda that runs after each move."""

from collections.abc import Callable, Sequence
from typing import Any

from game.arbiter.replay import Replay
from game.core import table_talk
from game.core.actions import Actions, unlisted
from game.core.bots import Bot
from game.core.house_rules import declared
from game.core.metrics import Meter
from game.core.panels import OnPhones, Panel
from game.core.rules import Rules
from game.ordeals import (
    annexes,
    attacks,
    composing,
    content,
    entrances,
    offers,
    referee,
    rounds,
    setup,
    staging,
    state,
    track,
    turns,
    viewing,
    wounds,
)
from game.ordeals.house_rules import HouseRules
from game.ordeals.state import Ordeal
from game.ordeals.steps import BUSY, REFEREE
from game.ordeals.view import OrdealView
from game.story.parts import Story

_HANDLERS: dict[type, Callable[[Ordeal, Any], None]] = {
    state.StartRound: rounds.start_round,
    state.StartPhase: rounds.start_phase,
    state.NextTurn: rounds.next_turn,
    state.Attempt: track.attempt,
    state.Attack: attacks.attack,
    state.Strike: attacks.strike,
    state.Land: attacks.land,
    state.Heal: wounds.heal,
    state.Trim: composing.trim,
    state.Cool: annexes.cool,
    state.EndPhase: rounds.end_phase,
    state.Clocks: rounds.advance,
    state.EndRound: rounds.end_round,
    state.Keep: rounds.settle,
    state.Soothe: rounds.settle,
    state.Suffer: rounds.settle,
}
_PAUSES = {state.NextTurn, state.StartPhase, state.StartRound, state.EndRound}
"""Where an Ordeal that has a result comes to its end."""
_TALK = Actions[Ordeal](table_talk.actions, table_talk.narrating)
# A sitting is due between any two turns, so these could never be made if they had to wait for one.
_TALK.add("say", check=table_talk.check_line, options=unlisted, out_of_turn=True, interrupts=True)(table_talk.say)
_TALK.add("peek", check=table_talk.check_peek, options=unlisted, out_of_turn=True, interrupts=True)(table_talk.peek)
_PARTS = (annexes, track, composing, attacks, rounds, referee, entrances, staging)
"""In the order in which their moves are listed."""


def run(ordeal: Ordeal) -> None:
    while ordeal.step == BUSY:
        task = ordeal.agenda.pop(0)
        # The last card ends the Round at once, but an attack that has been played still finishes.
        if not ordeal.deck and ordeal.in_round and not isinstance(task, state.Strike | state.Land):
            task = state.EndRound()
        if (kind := type(task)) in _PAUSES:
            if not ordeal.undecided and rounds.decide(ordeal):
                return
        elif isinstance(task, state.OfAnAction) and ordeal.cast[task.who].out:
            continue
        if ordeal.arriving and kind is not state.NextTurn:
            rounds.deal_to_arrivals(ordeal)
        _HANDLERS[kind](ordeal, task)


def _bots() -> tuple[Bot[Any], Bot[Any]]:
    from game.ordeals.bots.levels import SENSIBLE, STRONG

    return SENSIBLE, STRONG


def _meter() -> type[Meter[Any]]:
    from game.ordeals.metrics import OrdealMeter

    return OrdealMeter


def _panels(view: OrdealView) -> Sequence[Panel]:
    from game.ordeals.panels.seat import panels

    return panels(view)


def _story(replay: Replay) -> Story:
    from game.ordeals.story.ordeal import tell
    from game.story.beats import public_record

    return tell(public_record(replay))


ORDEALS = Rules(
    key="ordeals",
    title="Card Ordeals",
    pitch="Chases, fights, debates and locks, with the table counting every chip.",
    credit="From T13, by C.J. Moseley. Our rulings, cast and scenarios are unofficial.",
    length="about 20 minutes",
    players=range(1, 6),
    usual_players=3,
    host=REFEREE,
    house_rules=declared(HouseRules, "ordeals-table"),
    among_bots={"look_first": False},
    state_type=Ordeal,
    deal=setup.deal,
    actions=Actions[Ordeal](*(part.actions for part in _PARTS), _TALK),
    sitting=turns.sitting,
    prompt=turns.prompt,
    view=viewing.view_for,
    offer=offers.offer,
    phones=OnPhones(panels=_panels, is_own_deed=offers.is_own_deed),
    giving_up=offers.giving_up,
    content=content.FILE,
    load_bots=_bots,
    load_meter=_meter,
    tell_story=_story,
    options=("scenario", "heroes", "campaign"),
    players_for=setup.players_for,
    after_move=run,
    renumbers=staging.renumbers,
)
