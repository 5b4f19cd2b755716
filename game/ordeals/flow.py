"""The bookkeeping: work through the agenda until somebody must be asked something."""

from game.ordeals import defence, phases, result, rounds, tasks, track, turn, wounds
from game.ordeals.state import Ordeal
from game.ordeals.steps import Step

_PAUSES = (tasks.NextTurn, tasks.StartPhase, tasks.StartRound, tasks.EndRound)
_OF_AN_ACTION = (tasks.Attempt, tasks.Attack, tasks.Heal, tasks.Trim, tasks.Cool)


def run(ordeal: Ordeal) -> None:
    while ordeal.step == Step.BUSY:
        task = ordeal.agenda.pop(0)
        # The last card ends the Round at once, but an attack that has been played still finishes.
        if ordeal.in_round and not ordeal.deck and not isinstance(task, tasks.Strike | tasks.Land):
            task = tasks.EndRound()
        if isinstance(task, _PAUSES) and result.decide(ordeal):
            return
        if not (isinstance(task, _OF_AN_ACTION) and ordeal.cast[task.who].out):
            _do(ordeal, task)


def _do(ordeal: Ordeal, task: tasks.Task) -> None:
    match task:
        case tasks.StartRound():
            rounds.start(ordeal)
        case tasks.StartPhase():
            if not phases.offer_a_way_out(ordeal):
                phases.start(ordeal)
        case tasks.NextTurn():
            phases.next_turn(ordeal)
        case tasks.Attempt():
            track.attempt(ordeal, task)
        case tasks.Attack():
            defence.attack(ordeal, task)
        case tasks.Strike():
            defence.strike(ordeal, task)
        case tasks.Land():
            defence.land(ordeal, task)
        case tasks.Heal():
            wounds.heal(ordeal, task)
        case tasks.Trim():
            turn.trim(ordeal, task)
        case tasks.Cool():
            turn.cool(ordeal, task)
        case tasks.EndPhase():
            phases.end(ordeal)
        case tasks.Clocks():
            phases.advance_clocks(ordeal)
        case tasks.EndRound():
            rounds.end(ordeal)
        case tasks.Keep() | tasks.Soothe() | tasks.Suffer():
            rounds.settle(ordeal, task, asking=ordeal.house.owners_choose)
