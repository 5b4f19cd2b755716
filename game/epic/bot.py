"""A greedy way to play from the view alone: it weighs one turn, and never looks ahead."""

from collections.abc import Iterator, Sequence
from random import Random

from game.core.moves import Move
from game.epic import strength
from game.epic.pieces import total
from game.epic.steps import PLACE, Condition, Step
from game.epic.view import EpicView, PartyView, PrizeView

_TIREDNESS = 1.0
"""What it is worth, in points, to have a member fresh for the next chapter."""
_A_MEMBER = 0.8
"""What a member is worth for each chapter that is left."""

Plan = tuple[float, str, strength.Team, int]


def greedy(view: EpicView, moves: Sequence[Move], rng: Random) -> Move:
    if len(moves) == 1:
        return moves[0]
    party = view.seat(moves[0].seat)
    match view.step:
        case Step.LAY:
            return max(rng.sample(moves, len(moves)), key=lambda move: _markers_gained(view, move))
        case Step.ACT:
            wanted = _next_of_best_plan(view, party)
        case Step.MARKET:
            hurt = any(member.condition == Condition.WOUNDED for member in party.members)
            wanted = Move(party.seat, "heal" if hurt else "restock")
        case _:
            wanted = rng.choice(moves)
    return wanted if wanted in moves else rng.choice(moves)


def _markers_gained(view: EpicView, move: Move) -> int:
    spot = view.spots[int(move.args[0]) - 1]
    return spot.on_time + spot.picked_up - spot.cost


def _next_of_best_plan(view: EpicView, party: PartyView) -> Move:
    draft, seat = view.draft, party.seat
    best = max(
        (plan for prize in view.prizes for plan in _plans(view, party, prize)), key=lambda plan: plan[0], default=None
    )
    rest = (
        _TIREDNESS * sum(member.condition == Condition.WEARY for member in party.members) * bool(_chapters_left(view))
    )
    if best is None or (draft is None and best[0] <= rest):
        return Move(seat, "camp", ("stay",))
    _, prize, team, pledged = best
    if draft is None:
        return Move(seat, "aim", (prize,))
    if len(draft.team) < len(team):
        return Move(seat, "add", (team[len(draft.team)].key,))
    return Move(seat, "pledge" if draft.pledged < pledged else "venture")


def _chapters_left(view: EpicView) -> int:
    return len(view.line) - 1 - view.chapter_number


def _plans(view: EpicView, party: PartyView, prize: PrizeView) -> Iterator[Plan]:
    """Each team that could win the card with the least Time, starting from any draft, and what it would gain."""
    draft, house, card, left = view.draft, view.house, prize.card, _chapters_left(view)
    if draft and draft.prize != prize.prize:
        return
    gain: float = house.rank_of(card) + house.link_points * bool(party.saga and party.saga[-1].shares_a_suit(card))
    gain += house.marker_points * (prize.prize == PLACE and prize.difficulty > house.rank_of(card))
    gain += _A_MEMBER * left * (card.kind == "Personality")
    weary = {member.card for member in party.members if member.condition == Condition.WEARY}
    for team in strength.teams(party.members, draft.team if draft else ()):
        toll = sum(house.wound_points + _A_MEMBER * left if each in weary else _TIREDNESS * bool(left) for each in team)
        for pledged in range(draft.pledged if draft else 0, party.time + 1):
            if total(strength.terms(team, card, view.oracle[0].suits[0], pledged, house)) >= prize.needed:
                yield gain - toll - house.marker_points * pledged, prize.prize, team, pledged
                break
