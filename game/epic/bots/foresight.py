"""Playing a sketch out by instinct, and racing some options against each other over many guessed futures."""

from collections.abc import Callable, Sequence
from math import ceil, log2, tanh
from random import Random
from typing import NamedTuple, TypeVar

from game.core.decktet import DecktetCard
from game.epic import timeline
from game.epic.bots import imagining, instinct
from game.epic.bots.sketch import Sketch
from game.epic.pieces import Spot, Stop

Option = TypeVar("Option")

_TURNS = 1000
"""About how many turns are imagined for one decision."""
_MOST_FUTURES = 60
"""In one round of a race. Near the End there are few cards left to guess at."""
_CLEAR_LEAD = 15
"""Points beyond about this many add little to the chance of winning."""


class Future(NamedTuple):
    """One guess at the order of the face-down piles."""

    encounters: list[DecktetCard]
    locations: list[DecktetCard]


def race(
    options: Sequence[Option], outcome: Callable[[Option, Future], float], unseen: Future, turns: int, rng: Random
) -> Option:
    """Try every option on the same futures, drop the worse half, and repeat. A tie goes to the earlier option."""
    totals = dict.fromkeys(options, 0.0)
    rounds = ceil(log2(len(totals)))
    while len(totals) > 1:
        for _ in range(min(_MOST_FUTURES, ceil(_TURNS / (turns * rounds * len(totals))))):
            future = Future(*(rng.sample(pile, len(pile)) for pile in unseen))
            for option in totals:
                totals[option] += outcome(option, future)
        better = sorted(totals, key=totals.__getitem__, reverse=True)[: ceil(len(totals) / 2)]
        totals = {option: totals[option] for option in better}
    return next(iter(totals))


def play_out(sketch: Sketch) -> None:
    while True:
        while sketch.shoppers:
            sketch.shop(instinct.best_errand(sketch))
        while sketch.actors:
            sketch.act(instinct.best_plan(sketch))
        if sketch.prizes:
            sketch.resolve()
        if not sketch.road:
            return
        sketch.open_chapter()


def lay_out(sketch: Sketch, line: list[Stop], seat: int, first: Spot, cards: Sequence[DecktetCard]) -> None:
    """Lay `cards` from `seat` on, the first at `first` and the rest by instinct, and make ready to set out."""
    for turn, card in enumerate(cards):
        band = sketch.bands[(seat + turn) % len(sketch.bands)]
        spot = first
        if turn:
            spots = timeline.spots(tuple(line), card, band.complications)
            spot = max(timeline.allowed(spots), key=instinct.markers_gained)
        band.time += spot.on_time
        band.complications += spot.picked_up - spot.paid
        timeline.lay(line, card, spot)
    held = [band.time + band.complications for band in sketch.bands]
    for taker in timeline.provisions(held, sum(stop.card is None for stop in line)):
        sketch.bands[taker].time += 1
    sketch.road = imagining.road(line)
    if sketch.leg > 1:
        sketch.visit_market()


def prospects(sketch: Sketch, seat: int, future: Future) -> float:
    """Play the sketch out: from -1 for a heavy defeat to 1 for a clear win."""
    sketch.pile = future.encounters[:]
    play_out(sketch)
    scores = [sketch.score(band) for band in sketch.bands]
    return tanh((scores.pop(seat) - max(scores)) / _CLEAR_LEAD)
