"""Determining the route."""

from collections import Counter

from game.core.actions import Actions
from game.core.decktet import DecktetCard
from game.core.errors import Refused
from game.core.seats import TABLE
from game.core.views import Outcome
from game.core.words import capitalised, counted, in_letters, listed
from game.epic import pieces
from game.epic.pieces import Spot
from game.epic.state import Epic
from game.epic.steps import Step

actions = Actions[Epic]()


def laid(epic: Epic) -> int:
    return len(pieces.LOCATIONS) - len(epic.locations) - bool(epic.drawn)


def _card(epic: Epic, index: int) -> DecktetCard:
    card = epic.line[index].card
    assert card
    return card


def spots(epic: Epic) -> tuple[Spot, ...]:
    return pieces.spots(tuple(epic.line), epic.drawn, epic.parties[epic.to_act].complications) if epic.drawn else ()


@actions.add("draw", Step.DRAW, when=("route.draw", "One Location is drawn in each turn of laying the route."))
def draw(epic: Epic, seat: str) -> None:
    epic.drawn = epic.locations.pop()
    epic.tell("draw", f"{epic.names[seat]} draws ", epic.drawn, ".")
    epic.go(Step.LAY, seat)


def each_affordable_spot(epic: Epic, seat: str) -> list[tuple[int]]:
    choices = spots(epic)
    least_short = pieces.least_short(choices)
    return [(number,) for number, spot in enumerate(choices, 1) if spot.short == least_short]


def check_lay(epic: Epic, seat: str, spot: int) -> None:
    choices = spots(epic)
    if not 1 <= spot <= len(choices):
        raise Refused(
            "route.spot",
            "A Location replaces a Time marker or goes between two touching cards. "
            f"Counting those from the left, choose 1 to {len(choices)}.",
        )
    chosen = choices[spot - 1]
    if chosen.short and chosen.short > (least_short := pieces.least_short(choices)):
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
            f"{in_letters(chosen.paid)}.{remedy}",
        )


@actions.add(
    "lay",
    Step.LAY,
    check=check_lay,
    options=each_affordable_spot,
    sifted=True,
    when=("route.draw", "There is no drawn Location to lay."),
)
def lay(epic: Epic, seat: str, spot: int) -> None:
    assert epic.drawn
    chosen, party = spots(epic)[spot - 1], epic.parties[seat]
    epic.tell("lay", _laying_in_words(epic, seat, chosen))
    party.complications += chosen.picked_up - chosen.paid
    party.time += chosen.on_time
    pieces.lay(epic.line, epic.drawn, chosen)
    epic.drawn = None
    if laid(epic) < pieces.to_lay(epic.house):
        epic.go(Step.DRAW, epic.clockwise_from(seat)[1])
    else:
        _set_route(epic)


def _laying_in_words(epic: Epic, seat: str, spot: Spot) -> str:
    assert epic.drawn
    left, right = spot.neighbours
    words = f"{epic.names[seat]} lays {epic.drawn.name} between {_card(epic, left).name} and {_card(epic, right).name}"
    words += ", gains a Time marker" * spot.on_time + ", picks up a Complication" * spot.picked_up
    if paid := spot.paid:
        words += f", pays {counted(paid, 'Complication')}"
    return f"{words}. No gap was within their means." if spot.short else f"{words}."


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
    held = [epic.parties[seat].time + epic.parties[seat].complications for seat in epic.order]
    given = Counter(epic.order[taker] for taker in pieces.provisions(held, markers))
    for seat, count in given.items():
        epic.parties[seat].time += count
    if given:
        shares = listed(f"{count} Time to {epic.names[seat]}" for seat, count in given.items())
        epic.tell("provisions", f"The Time left on the line becomes Provisions: {shares}.")
