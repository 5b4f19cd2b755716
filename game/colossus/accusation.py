"""The accusation: before the roles are turned, the party may name one character as the Dormin."""

from typing import Any

from game.colossus.state import Quest
from game.colossus.steps import Step, refusal
from game.core.actions import Actions

FEWEST_TO_ACCUSE = 3
"""It takes two to outvote the accused."""

actions = Actions[Quest]()


def may_accuse(quest: Quest) -> bool:
    return quest.house.dormin and quest.house.accusation and not quest.accused and len(quest.party) >= FEWEST_TO_ACCUSE


def check_accuse(quest: Quest, seat: str, player: str) -> None:
    if not (quest.house.dormin and quest.house.accusation):
        raise refusal("ending.accuse.off")
    if quest.accused:
        raise refusal("ending.accuse.once", name=quest.characters[quest.accused].name)
    if not may_accuse(quest):
        raise refusal("ending.accuse.few")
    quest.check_in_party(player, "ending.accuse")


def each_character(quest: Quest, seat: str) -> list[tuple[str]]:
    return [(player,) for player in quest.party]


@actions.add("accuse", Step.EXPOSURE, check=check_accuse, options=each_character, when=refusal("ending.accuse.when"))
def accuse(quest: Quest, seat: str, player: str) -> None:
    """Nothing comes of it until the roles are turned, so the accused has time to answer."""
    quest.accused = player
    _tell(quest, "accused", player)


def judge(quest: Quest) -> None:
    """As the roles are turned."""
    if not (seat := quest.accused):
        return
    cards = quest.hands[seat].take_all()
    quest.player_deck.discards += cards
    if seat == quest.dormin:
        _tell(quest, "judged.right", seat, right=True)
    else:
        quest.outcast = seat
        quest.player_deck.discards += quest.secrets[seat].take_all()
        _tell(quest, "judged.wrong", seat, right=False)


def _tell(quest: Quest, key: str, seat: str, **facts: Any) -> None:
    quest.tell(key, seat=seat, name=quest.names[seat], character=quest.characters[seat].name, **facts)
