"""The route: drawing and laying each Location, and handing out Provisions."""

from itertools import compress

from game.core.actions import Actions
from game.core.moves import Move
from game.core.seats import TABLE
from game.core.views import Outcome
from game.epic import pieces
from game.epic.lead import give_the_lead
from game.epic.pieces import Spot
from game.epic.state import Epic
from game.epic.steps import MESSAGES, Step, refusal

actions = Actions[Epic]()


def laid(epic: Epic) -> int:
    return len(pieces.LOCATIONS) - len(epic.locations) - bool(epic.drawn)


@actions.add("draw", Step.DRAW, when=refusal("route.draw"))
def draw(epic: Epic, seat: str) -> None:
    epic.drawn = epic.locations.pop()
    epic.spots = pieces.spots(epic.line, epic.drawn, epic.parties[seat].complications)
    epic.tell("draw", seat=seat, name=epic.names[seat], card=epic.drawn)
    epic.go(Step.LAY, seat)


@actions.menu(Step.LAY)
def affordable_spots(epic: Epic, seat: str) -> list[Move]:
    least = pieces.least_short(epic.spots)
    return [Move(seat, "lay", (number,)) for number, spot in enumerate(epic.spots, 1) if spot.short == least]


def check_lay(epic: Epic, seat: str, spot: int) -> None:
    choices = epic.spots
    if not 1 <= spot <= len(choices):
        raise refusal("route.spot", count=len(choices))
    chosen = choices[spot - 1]
    if chosen.short and chosen.short > (least_short := pieces.least_short(choices)):
        assert epic.drawn
        clashing = compress(_neighbours(epic, chosen), chosen.clashes)
        raise refusal(
            "route.complications.picked_up" if chosen.picked_up else "route.complications",
            card=epic.drawn.key,
            clashing=[*dict.fromkeys(clashing)],
            cost=chosen.cost,
            means=chosen.paid,
            stuck=least_short > 0,
        )


@actions.add("lay", Step.LAY, check=check_lay, when=refusal("route.draw.none"))
def lay(epic: Epic, seat: str, spot: int) -> None:
    assert epic.drawn
    chosen, party = epic.spots[spot - 1], epic.parties[seat]
    time, picked_up, paid = chosen.on_time, chosen.picked_up, chosen.paid
    left, right = _neighbours(epic, chosen)
    epic.tell(
        "lay" + ".time" * time + ".take" * (picked_up > 0) + ".pay" * (paid > 0),
        seat=seat,
        name=epic.names[seat],
        card=epic.drawn.key,
        left=left,
        right=right,
        time=time,
        picked_up=picked_up,
        paid=paid,
        short=chosen.short > 0,
    )
    party.complications += picked_up - paid
    party.time += time
    pieces.lay(epic.line, epic.drawn, chosen)
    epic.drawn, epic.spots = None, ()
    if laid(epic) < pieces.to_lay(epic.house):
        epic.go(Step.DRAW, epic.clockwise_from(seat)[1])
    else:
        _set_route(epic)


def _neighbours(epic: Epic, spot: Spot) -> list[str]:
    return [card.key for index in spot.neighbours if (card := epic.line[index].card)]


def _set_route(epic: Epic) -> None:
    start, *middle, goal = keys = [stop.card.key for stop in epic.line if stop.card]
    leftover, epic.line = len(epic.line) - len(keys), [stop for stop in epic.line if stop.card]
    epic.tell("route", start=start, middle=middle, goal=goal)
    if epic.house.length == "route":
        epic.supply += leftover
        epic.outcome = Outcome("route", MESSAGES.words("title.route"), epic.news[-1].text, ())
        epic.go(Step.END, TABLE)
        return
    give_the_lead(epic)
    _give_provisions(epic, leftover)
    epic.go(Step.SET_OUT, TABLE)


def _give_provisions(epic: Epic, markers: int) -> None:
    held = [(epic.parties[seat].time, epic.parties[seat].complications) for seat in epic.order]
    shares = []
    for taker, time in pieces.provisions(held, markers, epic.house).items():
        seat = epic.order[taker]
        epic.parties[seat].time += time
        shares.append(MESSAGES.phrase("share", seat=seat, name=epic.names[seat], time=time))
    if shares:
        epic.tell("provisions", shares=shares)
