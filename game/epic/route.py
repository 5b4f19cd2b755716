"""Determining the route."""

from collections import Counter
from itertools import pairwise

from msgspec.structs import replace

from game.core.actions import Actions
from game.core.decktet import DecktetCard, of_kind
from game.core.errors import Refused
from game.core.seats import TABLE
from game.core.views import Outcome
from game.core.words import capitalised, counted, in_letters, listed
from game.epic.pieces import Spot, Stop
from game.epic.state import Epic
from game.epic.steps import Step

_LOCATIONS = len(of_kind("Location"))

actions = Actions[Epic]()


def to_lay(epic: Epic) -> int:
    return _LOCATIONS // 2 if epic.long else _LOCATIONS


def laid(epic: Epic) -> int:
    return _LOCATIONS - len(epic.locations) - bool(epic.drawn)


def _card(epic: Epic, index: int) -> DecktetCard:
    card = epic.line[index].card
    assert card
    return card


def spots(epic: Epic) -> list[Spot]:
    """From left to right: each Time marker, and each join between two touching cards."""
    if epic.drawn is None:
        return []
    line, held = epic.line, epic.parties[epic.to_act].complications
    cards = [index for index, stop in enumerate(line) if stop.card]
    found = []
    for left, right in pairwise(cards):
        picked_up = line[left].right + line[right].left
        clashes = (not epic.drawn.shares_a_suit(_card(epic, left)), not epic.drawn.shares_a_suit(_card(epic, right)))
        short = max(0, sum(clashes) - held - picked_up)
        for index in range(left + 1, right) or [right]:
            found.append(Spot(index, index != right, (left, right), picked_up, clashes, short))
    return found


@actions.add("draw", Step.DRAW, when=("route.draw", "One Location is drawn in each turn of laying the route."))
def draw(epic: Epic, seat: str) -> None:
    epic.drawn = epic.locations.pop()
    epic.tell("draw", f"{epic.names[seat]} draws ", epic.drawn, ".")
    epic.go(Step.LAY, seat)


def each_spot(epic: Epic, seat: str) -> list[tuple[int]]:
    return [(number,) for number in range(1, len(spots(epic)) + 1)]


def check_lay(epic: Epic, seat: str, spot: int) -> None:
    choices = spots(epic)
    if not 1 <= spot <= len(choices):
        raise Refused(
            "route.spot",
            "A Location replaces a Time marker or goes between two touching cards. "
            f"Counting those from the left, choose 1 to {len(choices)}.",
        )
    chosen, least_short = choices[spot - 1], min(each.short for each in choices)
    if chosen.short > least_short:
        assert epic.drawn
        clashing = [
            _card(epic, index).name for index, clash in zip(chosen.neighbours, chosen.clashes, strict=True) if clash
        ]
        cost = f"{in_letters(chosen.cost)} Complication{'s' * (chosen.cost > 1)}"
        remedy = " No gap is within your means, so choose one where you are fewest short." * bool(least_short)
        raise Refused(
            "route.complications",
            f"{capitalised(epic.drawn.name)} shares no suit with {listed(dict.fromkeys(clashing), 'or')}. "
            f"That costs {cost}, and you {'would have' if chosen.picked_up else 'have'} "
            f"{in_letters(chosen.cost - chosen.short)}.{remedy}",
        )


@actions.add(
    "lay", Step.LAY, check=check_lay, options=each_spot, when=("route.draw", "There is no drawn Location to lay.")
)
def lay(epic: Epic, seat: str, spot: int) -> None:
    chosen, party, line = spots(epic)[spot - 1], epic.parties[seat], epic.line
    left, right = chosen.neighbours
    paid = chosen.cost - chosen.short
    epic.tell("lay", _laying_in_words(epic, seat, chosen, paid))
    line[left], line[right] = replace(line[left], right=False), replace(line[right], left=False)
    party.complications += chosen.picked_up - paid
    party.time += chosen.on_time
    on_left = chosen.clashes[0] and paid > 0
    line[chosen.index : chosen.index + chosen.on_time] = [Stop(epic.drawn, left=on_left, right=paid > on_left)]
    epic.drawn = None
    if laid(epic) < to_lay(epic):
        epic.go(Step.DRAW, epic.clockwise_from(seat)[1])
    else:
        _set_route(epic)


def _laying_in_words(epic: Epic, seat: str, spot: Spot, paid: int) -> str:
    assert epic.drawn
    between = listed(_card(epic, index).name for index in spot.neighbours)
    deeds = [f"lays {epic.drawn.name} between {between}"]
    deeds += ["gains a Time marker"] * spot.on_time + ["picks up a Complication"] * spot.picked_up
    deeds += [f"pays {counted(paid, 'Complication')}"] * bool(paid)
    return f"{epic.names[seat]} {', '.join(deeds)}." + " No gap was within their means." * bool(spot.short)


def _set_route(epic: Epic) -> None:
    leftover = sum(stop.card is None for stop in epic.line)
    epic.line = [stop for stop in epic.line if stop.card]
    start, *middle, goal = (stop.card.name for stop in epic.line if stop.card)
    way = f"The story runs from {start}, through {listed(middle)}, to {goal}."
    epic.tell("route", way)
    if epic.house.length == "route":
        epic.supply += leftover
        epic.outcome = Outcome("route", "The Route Is Set", way, ())
        epic.go(Step.END, TABLE)
        return
    _give_provisions(epic, leftover)
    epic.lead = epic.order[1]
    epic.go(Step.SET_OUT, TABLE)


def _give_provisions(epic: Epic, markers: int) -> None:
    given = Counter[str]()
    for _ in range(markers):
        poorest = min(reversed(epic.order), key=lambda seat: epic.parties[seat].time + epic.parties[seat].complications)
        epic.parties[poorest].time += 1
        given[poorest] += 1
    if given:
        shares = listed(f"{count} Time to {epic.names[seat]}" for seat, count in given.items())
        epic.tell("provisions", f"The Time left on the line becomes Provisions: {shares}.")
