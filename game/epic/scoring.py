"""What a party scores."""

from game.core.decktet import DecktetCard
from game.epic.house_rules import HouseRules
from game.epic.pieces import Term, links, total
from game.epic.state import Epic, Party
from game.epic.steps import Condition, words


def score(party: Party, saga: list[DecktetCard], house: HouseRules, wounds_count: bool) -> tuple[Term, ...]:
    terms = [Term(card.title, house.rank_of(card)) for card in saga]
    wounded = sum(member.condition == Condition.WOUNDED for member in party.members) * wounds_count
    for count, what, points in (
        (links(saga), "links", house.link_points),
        (party.time, "time", house.marker_points),
        (party.complications, "complications", house.marker_points),
        (wounded, "wounds", -house.wound_points),
    ):
        if count:
            terms.append(Term(words(f"term.{what}", count=count), count * points))
    return tuple(terms)


def points(epic: Epic, seat: str) -> int:
    """Its score if the game ended now."""
    party = epic.parties[seat]
    return party.banked + (0 if epic.outcome else total(score(party, party.saga, epic.house, wounds_count=True)))
