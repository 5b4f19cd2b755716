"""The bookkeeping: work through the agenda until somebody must be asked something."""

from collections.abc import Callable
from typing import Any

from game.ordeals import annexes, clocks, committing, defence, phases, result, rounds, tasks, track, wounds
from game.ordeals.state import Ordeal
from game.ordeals.steps import Step

_DOERS: dict[type, Callable[[Ordeal, Any], None]] = {
    tasks.StartRound: rounds.start,
    tasks.StartPhase: phases.start,
    tasks.NextTurn: phases.next_turn,
    tasks.Attempt: track.attempt,
    tasks.Attack: defence.attack,
    tasks.Strike: defence.strike,
    tasks.Land: defence.land,
    tasks.Heal: wounds.heal,
    tasks.Trim: committing.trim,
    tasks.Cool: annexes.cool,
    tasks.EndPhase: phases.end,
    tasks.Clocks: clocks.advance,
    tasks.EndRound: rounds.end,
    tasks.Keep: rounds.settle,
    tasks.Soothe: rounds.settle,
    tasks.Suffer: rounds.settle,
}
_PAUSES = {tasks.NextTurn, tasks.StartPhase, tasks.StartRound, tasks.EndRound}
"""Where an Ordeal that has a result comes to its end."""


def run(ordeal: Ordeal) -> None:
    busy = Step.BUSY
    while ordeal.step == busy:
        task = ordeal.agenda.pop(0)
        # The last card ends the Round at once, but an attack that has been played still finishes.
        if not ordeal.deck and ordeal.in_round and not isinstance(task, tasks.Strike | tasks.Land):
            task = tasks.EndRound()
        if type(task) in _PAUSES:
            if result.decide(ordeal):
                return
        elif isinstance(task, tasks.OfAnAction) and ordeal.cast[task.who].out:
            continue
        _DOERS[type(task)](ordeal, task)
