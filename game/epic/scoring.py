"""What a saga is worth, term by term, and who wins."""

from itertools import pairwise

from game.core.decktet import DecktetCard
from game.core.seats import TABLE
from game.core.views import Outcome
from game.core.words import counted, listed
from game.epic.house_rules import HouseRules
from game.epic.pieces import Term, total
from game.epic.state import Epic, Party
from game.epic.steps import Condition, Step


def score(party: Party, saga: list[DecktetCard], house: HouseRules, wounds_count: bool) -> tuple[Term, ...]:
    terms = [Term(card.title, house.rank_of(card)) for card in saga]
    links = sum(one.shares_a_suit(other) for one, other in pairwise(saga))
    wounded = sum(member.condition == Condition.WOUNDED for member in party.members) * wounds_count
    for count, noun, points in (
        (links, "link", house.link_points),
        (party.time, "Time marker", house.marker_points),
        (party.complications, "Complication", house.marker_points),
        (wounded, "wound", -house.wound_points),
    ):
        if count:
            terms.append(Term(counted(count, noun), count * points))
    return tuple(terms)


def points(party: Party) -> int:
    return sum(map(total, party.scores))


def _latest_win(party: Party) -> tuple[int, int, bool]:
    return max(((verse.leg, verse.chapter, verse.at_place) for verse in party.tale), default=(0, 0, False))


def finish(epic: Epic) -> None:
    epic.tell("chapter", "The sagas")
    totals = {}
    for seat, party in epic.parties.items():
        party.scores.append(score(party, party.saga, epic.house, wounds_count=True))
        totals[seat] = points(party)
        epic.tell("score", f"{epic.names[seat]} scores {totals[seat]}.")
    best = max(totals.values())
    tied = {seat: _latest_win(epic.parties[seat]) for seat in totals if totals[seat] == best}
    winners = tuple(seat for seat in tied if tied[seat] == max(tied.values()))
    names = listed(epic.names[seat] for seat in winners)
    if len(winners) > 1:
        epic.outcome = Outcome("shared", "A Shared Victory", f"{names} share the win, with {best} each.", winners)
    elif len(tied) > 1:
        text = f"{names} wins a tie at {best}, by the most recent win of a card."
        epic.outcome = Outcome("tie_break", f"The Saga of {names}", text, winners)
    else:
        epic.outcome = Outcome("won", f"The Saga of {names}", f"{names} wins, with {counted(best, 'point')}.", winners)
    epic.tell("ending", epic.outcome.text)
    epic.go(Step.END, TABLE)
