"""The checks and options that verbs of several scenes share."""

from game.colossus.state import Quest
from game.core.errors import Refused


def check_slot(quest: Quest, seat: str, slot: int) -> None:
    """Any card will do: a refusal that depended on its face would give it away."""
    quest.hands[seat].at(slot)


def each_slot(quest: Quest, seat: str) -> list[tuple[int]]:
    return [(slot,) for slot, card in enumerate(quest.hands[seat].slots, 1) if card]


def each_of_party(quest: Quest, seat: str) -> list[tuple[str]]:
    return [(player,) for player in quest.party]


def check_has_card(quest: Quest, seat: str, player: str) -> None:
    quest.check_in_party(player, "exploration.party")
    if not quest.hands[player]:
        raise Refused("cards.empty", f"{quest.names[player]} has no cards until the Campfire. Ask somebody else.")
