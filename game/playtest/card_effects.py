"""What getting a card does to the chance of winning, against getting another card in the same situation.

Comparing those who hold a card with those who do not would flatter every card, since whoever draws more, buys more or
is already ahead holds more of everything. So the unit is one gain of one card, and gains are compared only within a
situation: the same seat, way of getting it, stage and place in the standings. The estimate is the slope of winning on
"it was this card", with a fixed effect for each situation. Its error takes the match as the unit.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from math import sqrt
from operator import mul
from statistics import NormalDist
from typing import Literal, NamedTuple

from game.playtest.intervals import RISK, Estimate
from game.playtest.match_result import WINS, MatchResult

FEWEST_MATCHES = 10
MOST_EXAMPLES = 20
CardVerdict = Literal["helps", "hurts", "unclear", "too_few"]
Gains = Mapping[str, Sequence[str]]
"""The cards that came in each situation, whose first word is the seat."""


class CardFigure(NamedTuple):
    name: str
    drawn: float
    played: float
    """Times in a match, by all the seats."""
    effect: Estimate | None
    """Its interval allows for how many cards there are."""
    starter: bool
    """Whether nobody ever gained it, so that it is judged by how often it came off its owner's own deck."""
    seeds: Sequence[int]
    """Some matches in which it came to a seat, whose fate was as the effect suggests."""

    @property
    def verdict(self) -> CardVerdict:
        if self.effect is None:
            return "too_few"
        return "helps" if self.effect.low > 0 else "hurts" if self.effect.high < 0 else "unclear"


class _Slope(NamedTuple):
    mean: float
    error: float
    matches: int


def card_figures(names: Sequence[str], matches: Sequence[MatchResult]) -> list[CardFigure]:
    """The best first. A clear effect outranks an unclear one, which for a rare card can be large by luck alone."""
    logs = [(match, match.cards) for match in matches if match.cards]
    if not logs:
        return []
    drawn = Counter(card for _, log in logs for cards in log.drawn.values() for card in cards)
    played = Counter(card for _, log in logs for card in log.played)
    gains: list[tuple[MatchResult, Gains]] = [(match, log.gained) for match, log in logs]
    starters = drawn.keys() - {card for _, log in logs for cards in log.gained.values() for card in cards}
    draws = [(match, _only(starters, log.drawn)) for match, log in logs] if starters else []
    slopes = dict((*_slopes(gains), *_slopes(draws)))
    reach = NormalDist().inv_cdf(1 - RISK / 2 / max(1, len(slopes)))
    examples = _examples(gains) | _examples(draws)
    figures = []
    for name in names:
        effect = None
        if slope := slopes.get(name):
            low, high = slope.mean - reach * slope.error, slope.mean + reach * slope.error
            effect = Estimate(max(-1, min(1, slope.mean)), max(-1, low), min(1, high), slope.matches)
        helps = not effect or effect.mean >= 0
        seeds = examples.get((name, helps)) or examples.get((name, not helps), [])
        figures.append(
            CardFigure(name, drawn[name] / len(logs), played[name] / len(logs), effect, name in starters, seeds)
        )
    order = ("helps", "unclear", "hurts", "too_few")
    return sorted(figures, key=lambda each: (order.index(each.verdict), -each.effect.mean if each.effect else 0))


def _only(wanted: Collection[str], gains: Gains) -> Gains:
    return {situation: kept for situation, cards in gains.items() if (kept := [it for it in cards if it in wanted])}


def _won(match: MatchResult, situation: str) -> float:
    return match.tallies[f"{WINS}.{situation.partition(' ')[0]}"][0]


def _examples(gains: Sequence[tuple[MatchResult, Gains]]) -> dict[tuple[str, bool], list[int]]:
    """By card, and by whether the seat that got it won."""
    found: dict[tuple[str, bool], list[int]] = defaultdict(list)
    for match, gained in gains:
        for key in {(card, bool(_won(match, situation))) for situation, cards in gained.items() for card in cards}:
            if len(found[key]) < MOST_EXAMPLES:
                found[key].append(match.seed)
    return found


def _slopes(gains: Sequence[tuple[MatchResult, Gains]]) -> Iterator[tuple[str, _Slope]]:
    came: dict[str, Counter[str]] = defaultdict(Counter)
    wins: dict[str, float] = defaultdict(float)
    for match, gained in gains:
        for situation, cards in gained.items():
            came[situation].update(cards)
            wins[situation] += _won(match, situation) * len(cards)
    sizes = {situation: cards.total() for situation, cards in came.items()}
    chance = {situation: wins[situation] / size for situation, size in sizes.items()}

    # For each match, how far its seats beat their chances: over all gains in each situation, and by card.
    surprises: list[tuple[list[float], dict[str, float]]] = []
    for match, gained in gains:
        overall, by_card = [], defaultdict[str, float](float)
        for situation, cards in gained.items():
            surprise = _won(match, situation) - chance[situation]
            overall.append(surprise * len(cards))
            for card in cards:
                by_card[card] += surprise
        surprises.append((overall, by_card))

    for card, matches in Counter(card for _, by_card in surprises for card in by_card).items():
        share = {situation: cards[card] / sizes[situation] for situation, cards in came.items()}
        weights = {situation: sizes[situation] * each * (1 - each) for situation, each in share.items() if 0 < each < 1}
        # A few gains that all ended alike would look certain, so the variance is at least that of shuffled labels.
        shuffled = sum(w * chance[it] * (1 - chance[it]) * sizes[it] / (sizes[it] - 1) for it, w in weights.items())
        if matches < FEWEST_MATCHES or not shuffled:
            continue
        scores = [
            by_card.get(card, 0) - sum(map(mul, map(share.__getitem__, gained), overall))
            for (_, gained), (overall, by_card) in zip(gains, surprises, strict=True)
        ]
        weight, variance = sum(weights.values()), max(shuffled, sum(map(mul, scores, scores)))
        yield card, _Slope(sum(scores) / weight, sqrt(variance) / weight, matches)
