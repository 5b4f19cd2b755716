"""What a card takes to win, and whether a party could win it."""

from game.epic import strength
from game.epic.state import Epic, Party
from game.epic.strength import Team


def difficulty(epic: Epic, prize: str) -> int:
    return epic.house.rank_of(epic.prize(prize)) + epic.house.complication_strength * epic.complicated


def needed(epic: Epic, prize: str) -> int:
    rival = epic.ventures.get(prize)
    return rival.strength + 1 if rival else difficulty(epic, prize)


def within_reach(epic: Epic, seat: str, prize: str) -> bool:
    party = epic.parties[seat]
    return could_make(epic, party, party.able, (), prize, needed(epic, prize))


def could_make(epic: Epic, party: Party, able: Team, including: Team, prize: str, need: int) -> bool:
    """Whether some team of the `able`, with all of `including` in it and all the party's Time, would make `need`."""
    if not able:
        return False
    house = epic.house
    unaided = strength.greatest(able, including, epic.prize(prize), epic.oracle_suit, house)
    return unaided + house.time_strength * party.time >= need
