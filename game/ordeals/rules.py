"""Card Ordeals, put together for the arbiter."""

from game.core import table_talk
from game.core.actions import Actions
from game.core.house_rules import declared
from game.core.moves import Move
from game.core.rules import Rules
from game.ordeals import (
    chi,
    committing,
    composing,
    content,
    defence,
    flow,
    offers,
    prompts,
    referee,
    result,
    rounds,
    setup,
    turn,
    viewing,
)
from game.ordeals.bots.levels import SENSIBLE, STRONG
from game.ordeals.house_rules import HouseRules
from game.ordeals.metrics import OrdealMeter
from game.ordeals.state import Ordeal
from game.ordeals.steps import REFEREE, Step

_PARTS = (turn, composing, committing, defence, chi, rounds, result, referee, table_talk)


class _Rules(Rules[Ordeal]):
    def legal_moves(self, state: Ordeal, seat: str) -> list[Move]:
        if state.step == Step.COMPOSE and seat == state.to_act:
            return offers.while_composing(state)
        return super().legal_moves(state, seat)


ORDEALS = _Rules(
    key="ordeals",
    title="Card Ordeals",
    pitch="Chases, fights, debates and locks, with the table counting every chip.",
    credit="From T13, by C.J. Moseley. Our rulings, cast and scenarios are unofficial.",
    length="about 20 minutes",
    players=range(1, 6),
    usual_players=3,
    host=REFEREE,
    house_rules=declared(HouseRules),
    state_type=Ordeal,
    deal=setup.deal,
    actions=Actions[Ordeal](*(part.actions for part in _PARTS)),
    sitting=viewing.sitting,
    prompt=prompts.prompt,
    view=viewing.view,
    content=content.FILE,
    sensible=SENSIBLE,
    strong=STRONG,
    meter=OrdealMeter,
    options=("scenario", "heroes"),
    players_for=setup.players_for,
    after_move=flow.run,
)
