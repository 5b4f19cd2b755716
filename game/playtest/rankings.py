"""The charts of a run's cards and moves, as data."""

from collections.abc import Iterator, Sequence
from math import ceil

from game.core.words import capitalised, counted, listed
from game.playtest import wording
from game.playtest.card_effects import CardFigure, CardVerdict
from game.playtest.charts import Bar, Chart, Rank, Ranking, sections
from game.playtest.intervals import Estimate
from game.playtest.move_use import OFTEN, MoveUse
from game.playtest.plan import SET_NAMES
from game.playtest.results import Results

ABOUT_CARDS = (
    "Percentage points that getting a card adds to the chance of winning, against getting another one instead. "
    "The intervals allow for how many cards there are."
)
NONE_UNUSED = f"Every move was made, and so was each choice that was possible on {OFTEN} turns."
CARD_VERDICTS: dict[CardVerdict, str] = {
    "helps": "Clearly helps",
    "hurts": "Clearly hurts",
    "unclear": "Not clear",
    "too_few": "Too few to tell",
}
_MOST_RANKS = 18
_MOST_NAMED = 5
_LEAST_CHOSEN = 10
_NOTHING = Estimate(0, 0, 0, 0)
_CARD_COLUMNS = (("Effect, in points", 184), ("Drawn", 62), ("Played", 62))
_MOVE_COLUMNS = (("Chosen", 140), ("Of turns", 84))


def every_section(results: Results) -> dict[str, list[Chart]]:
    more: dict[str, list[Chart]] = {"Cards": [*_card_charts(results)], "Moves": [*_move_charts(results)]}
    return sections(results) | {name: charts for name, charts in more.items() if charts}


def card_findings(results: Results, side: int) -> str:
    """Which cards are clear, in a sentence or two."""
    cards, said = results.cards[side], []
    for verdict, ordered in (("helps", cards), ("hurts", cards[::-1])):
        if names := [card.name for card in ordered if card.verdict == verdict]:
            rest = [f"{len(names) - _MOST_NAMED} more"] * (len(names) > _MOST_NAMED)
            said.append(
                f"{capitalised(listed([*names[:_MOST_NAMED], *rest]))} clearly {verdict[: 4 + (len(names) == 1)]}."
            )
    judged = sum(card.effect is not None for card in cards)
    nothing = f"None of {counted(judged, 'card')} clearly helps or hurts." if judged else "No card can be judged yet."
    return f"Set {SET_NAMES[side]}: " * results.plan.compares + (" ".join(said) or nothing)


def card_cells(card: CardFigure) -> list[str]:
    return [
        wording.change(card.effect) if card.effect else "too few to tell",
        f"{card.drawn:.2f}",
        f"{card.played:.2f}",
    ]


def use_in_words(use: MoveUse) -> str:
    if not use.verb:
        return "no move plays it"
    return "never possible" if not use.share else wording.mean(use.share, True) if use.chosen else "never chosen"


def _card_charts(results: Results) -> Iterator[Ranking]:
    by_name = [{card.name: card for card in cards} for cards in results.cards]
    ranks = []
    for name in dict.fromkeys(name for cards in by_name for name in cards):
        for side, cards in enumerate(by_name):
            if card := cards.get(name):
                label = "" if side and name in by_name[0] else name
                bar = Bar(side, card.effect or _NOTHING, _card_tip(results, side, card), card.seeds)
                ranks.append(Rank(label, bar, card_cells(card), bool(card.effect), card.verdict in ("helps", "hurts")))
    # The wide interval of a rare card may run off the chart, so that it does not squeeze the rest.
    measured = [rank.bar.estimate for rank in ranks if rank.measured] or [Estimate(0, -0.1, 0.1, 0)]
    usual = sorted(each.high - each.low for each in measured)[len(measured) // 2]
    reach = min(max(it.low, it.mean - usual) for it in measured), max(min(it.high, it.mean + usual) for it in measured)
    for place, part in enumerate(_parts(ranks)):
        title = "What each card does" + ", continued" * bool(place)
        help = "Drawn and played are times in a match, by all the seats." if place else ABOUT_CARDS
        yield Ranking(title, help, _CARD_COLUMNS, part, reach, True, results.plan.compares)


def _card_tip(results: Results, side: int, card: CardFigure) -> str:
    said = [
        card.name + f" in set {SET_NAMES[side]}" * results.plan.compares + f": {CARD_VERDICTS[card.verdict].lower()}."
    ]
    if card.effect:
        how = "Drawing it, and not another starting card," if card.starter else "Getting it, and not another card,"
        said.append(f"{how} changes the chance of winning by {wording.change(card.effect)} points.")
    return " ".join([*said, f"In a match it is drawn {card.drawn:.2f} times and played {card.played:.2f}."])


def _move_charts(results: Results) -> Iterator[Ranking]:
    for side, uses in enumerate(results.uses):
        if not uses:
            continue
        where, unused = f" in set {SET_NAMES[side]}" * results.plan.compares, results.unused(side)
        help = "Moves that these bots never make, and cards that no move plays."
        if not unused:
            help = NONE_UNUSED
        verbs = [use for use in uses[::-1] if use.chosen and not use.choice]
        choices = [use for use in uses if use.chosen and use.choice][:_LEAST_CHOSEN]
        lists = [(f"Moves that nobody makes{where}", help, unused)]
        lists += [(f"Each kind of move{where}", "How often it is chosen, of the turns on which it is possible.", verbs)]
        if choices:
            lists += [(f"The least chosen{where}", "By card or choice, of the turns on which it is possible.", choices)]
        for title, help, shown in lists:
            ranks = [_move_rank(side, use) for use in shown]
            reach = (0, max((use.share.high for use in shown if use.share), default=1))
            for place, part in enumerate(_parts(ranks) or [[]]):
                yield Ranking(title + ", continued" * bool(place), help, _MOVE_COLUMNS, part, reach, False)


def _move_rank(side: int, use: MoveUse) -> Rank:
    tip = f"{use.label} was never possible." if use.verb else f"{use.label} was in sight, but no move could take it."
    if use.share:
        tip = f"{use.label} was chosen on {use.chosen:,} of {use.possible:,} turns: {wording.in_full(use.share, True)}."
    bar = Bar(side, use.share or _NOTHING, tip, use.seeds)
    return Rank(use.label, bar, [use_in_words(use), f"{use.possible:,}"], bool(use.share))


def _parts(ranks: Sequence[Rank]) -> list[Sequence[Rank]]:
    """Of an even length, so that a card's two sets stay together."""
    size = 2 * ceil(len(ranks) / ceil(len(ranks) / _MOST_RANKS) / 2) if ranks else 1
    return [ranks[start : start + size] for start in range(0, len(ranks), size)]
