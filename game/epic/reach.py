"""What a card takes to win, and whether a party could win it."""

from game.core.decktet import DecktetCard
from game.epic import strength
from game.epic.pieces import total
from game.epic.state import Epic, Party
from game.epic.strength import Team


def difficulty(epic: Epic, card: DecktetCard) -> int:
    house = epic.house
    return house.rank_of(card) + house.complication_strength * epic.complicated


def needed(epic: Epic, prize: str) -> int:
    rival = epic.ventures.get(prize)
    return total(rival.terms) + 1 if rival else difficulty(epic, epic.prize(prize))


def within_reach(epic: Epic, seat: str, prize: str) -> bool:
    party = epic.parties[seat]
    return could_make(epic, party, party.able, (), prize, needed(epic, prize))


def could_make(epic: Epic, party: Party, able: Team, including: Team, prize: str, need: int) -> bool:
    """Whether some team of the `able`, with all of `including` in it and all the party's Time, would make `need`."""
    if not able:
        return False
    house = epic.house
    need -= house.time_strength * party.time
    at_worst = house.member_strength - house.oracle_hindrance
    if at_worst * len(able) >= need:
        return True
    # Unless the Oracle can outweigh a member, no team is stronger than all of them.
    card, oracle = epic.prize(prize), epic.oracle_suit
    if at_worst >= 0:
        return strength.unaided(able, card, oracle, house) >= need
    return any(strength.unaided(team, card, oracle, house) >= need for team in strength.teams(able, including))
