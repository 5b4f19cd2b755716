"""The end of a leg: scoring the sagas, and then the End or, in the long version, the next leg."""

from itertools import pairwise

from game.core.actions import Actions
from game.core.decktet import DecktetCard
from game.core.errors import Refused
from game.core.seats import TABLE
from game.core.views import Outcome
from game.core.words import counted, listed
from game.epic import chapter, setup
from game.epic.chapter import each_saga_card
from game.epic.house_rules import HouseRules
from game.epic.pieces import Term, total
from game.epic.state import Epic, Party, named
from game.epic.steps import LEGS, Condition, Step

_KEEPABLE = ("Event", "Personality")

actions = Actions[Epic]()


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


@actions.add("onward", Step.TELL)
def move_on(epic: Epic, seat: str) -> None:
    epic.encounter, epic.acted, epic.ventures = None, {}, {}
    if epic.chapter + 1 < len(epic.line):
        chapter.open_chapter(epic)
    elif epic.long and epic.leg < LEGS:
        epic.tell("chapter", f"The end of leg {epic.leg}")
        epic.queue = list(epic.order)
        epic.call_next(Step.KEEP)
    else:
        finish(epic)


def check_keep(epic: Epic, seat: str, card: str) -> None:
    kept = named(epic.parties[seat].saga, card, "legs.keep", "in your saga")
    if kept.kind not in _KEEPABLE:
        raise Refused("legs.keep", f"Only an Event or an NPC can be carried into the next leg, not {kept.name}.")


@actions.add("keep", Step.KEEP, check=check_keep, options=each_saga_card)
def keep(epic: Epic, seat: str, card: str) -> None:
    _close_saga(epic, seat, [DecktetCard(card)])


@actions.add("pass", Step.KEEP)
def keep_nothing(epic: Epic, seat: str) -> None:
    _close_saga(epic, seat, [])


def _close_saga(epic: Epic, seat: str, kept: list[DecktetCard]) -> None:
    party = epic.parties[seat]
    scored = [card for card in party.saga if card not in kept]
    party.scores.append(score(party, scored, epic.house, wounds_count=False))
    keeping = "".join(f"keeps {card.name} and " for card in kept)
    epic.tell("score", f"{epic.names[seat]} {keeping}scores {total(party.scores[-1])} for this leg.")
    epic.discards += [card for card in scored if card.kind in _KEEPABLE]
    epic.supply, epic.lost_complications = epic.supply + party.time, epic.lost_complications + party.complications
    party.members = [member for member in party.members if member.card not in scored]
    party.saga, party.time, party.complications = kept, 0, 0
    if not epic.call_next(Step.KEEP):
        epic.leg += 1
        epic.order = epic.clockwise_from(epic.order[1])
        epic.encounters, epic.discards = epic.chance.shuffle(epic.encounters + epic.discards), []
        setup.lay_out_leg(epic)
