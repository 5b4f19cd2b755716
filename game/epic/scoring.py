"""What a party scores."""

from game.core.decktet import DecktetCard
from game.epic.house_rules import HouseRules
from game.epic.pieces import Term, links
from game.epic.state import Epic, Party
from game.epic.steps import words


def score(party: Party, saga: list[DecktetCard], house: HouseRules, wounds_count: bool) -> tuple[Term, ...]:
    terms = [Term(card.title, house.rank_of(card)) for card in saga]
    for count, what, points in _counted(party, saga, house, wounds_count):
        if count:
            terms.append(Term(words(f"term.{what}", count=count), count * points))
    return tuple(terms)


def _counted(
    party: Party, saga: list[DecktetCard], house: HouseRules, wounds_count: bool
) -> tuple[tuple[int, str, int], ...]:
    """Besides the saga's ranks: how many there are, of what, and the points for each."""
    wounded = (len(party.members) - len(party.able())) * wounds_count
    return (
        (links(saga), "links", house.link_points),
        (party.time, "time", house.marker_points),
        (party.complications, "complications", house.marker_points),
        (wounded, "wounds", -house.wound_points),
    )


def points(epic: Epic, seat: str) -> int:
    """Its score if the game ended now."""
    party = epic.parties[seat]
    if epic.outcome:
        return party.banked
    counted = _counted(party, party.saga, epic.house, wounds_count=True)
    return party.banked + sum(map(epic.house.rank_of, party.saga)) + sum([count * each for count, _, each in counted])
