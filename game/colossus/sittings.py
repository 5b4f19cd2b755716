"""Who must look in private. It depends on nothing that is hidden, so being asked gives nothing away."""

from game.colossus.state import Quest
from game.colossus.steps import Step

_ALWAYS = frozenset(
    {
        Step.OPENING,
        Step.TRIM,
        Step.MATCH,
        Step.DRAWN,
        Step.FATE,
        Step.REST,
        Step.FILL,
        Step.BUILD,
        Step.REVIEW,
        Step.VOTE,
    }
)
_CHOOSING_A_CARD = frozenset({Step.DECIPHER, Step.COMPLICATION, Step.COMMIT, Step.SECRET, Step.BOOST, Step.CLIMB})


def sitting(quest: Quest) -> str | None:
    if quest.step in _ALWAYS:
        return quest.to_act
    if quest.house.private_play and quest.step in _CHOOSING_A_CARD and quest.hands[quest.to_act]:
        climb = quest.fight.climb if quest.fight else None
        chosen = quest.step == Step.CLIMB and climb and (climb.from_hand or climb.turned)
        return None if chosen else quest.to_act
    return None
