"""Plays the same Colossus deals with each Dormin against each party, to show what sabotage and suspicion are worth."""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import count, islice, product
from random import Random

from msgspec import structs

from game.arbiter.bot_turn import Asked, BotTurn, bot_turn
from game.arbiter.match import Match
from game.colossus.bots import suspicion
from game.colossus.deeds import Did
from game.colossus.rules import COLOSSUS
from game.colossus.steps import GUIDE
from game.colossus.view import QuestView
from game.matches import new_match
from game.playtest.intervals import difference, estimate
from game.playtest.plan import MOST_GAMES

DORMINS = ("sensible", "strong")
PARTIES: dict[str, Callable[[QuestView], QuestView]] = {
    "wary": lambda view: view,
    "trusting": lambda view: structs.replace(view, house=structs.replace(view.house, dormin=False)),
}
"""Both are the same strong bots, but the trusting ones are told that the game has no Dormin."""
Figures = dict[str, float]


def _falls(view: QuestView) -> Mapping[str, float]:
    return Counter(deed.seat for deed in view.conduct if deed.did == Did.FALL)


DETECTORS: dict[str, tuple[Callable[[QuestView], Mapping[str, float]], float]] = {
    "suspicion": (suspicion.chances, 1 / 2),
    "falls": (_falls, 1),
}
"""Each scores the players from the public view, and names whoever alone is highest, from this score up."""


def chief_suspect(scores: Mapping[str, float], least: float) -> str | None:
    highest = [seat for seat, score in scores.items() if score == max(scores.values()) >= least]
    return highest[0] if len(highest) == 1 else None


def _view(match: Match, seat: str | None = None) -> QuestView:
    view = match.view(seat)
    assert isinstance(view, QuestView)
    return view


def deals(players: int, first_seed: int) -> Iterator[tuple[int, str]]:
    """Each seed that makes a player the Dormin, with that player."""
    for seed in count(first_seed):
        match = new_match(COLOSSUS.key, players, seed)
        for seat in match.seats:
            if seat != GUIDE and _view(match, seat).seat(seat).role == "dormin":
                yield seed, seat


def play(players: int, seed: int, traitor: str, dormin: str, party: str) -> Figures:
    match = new_match(COLOSSUS.key, players, seed)
    levels = dict.fromkeys(match.seats, "strong") | {GUIDE: "sensible", traitor: dormin}
    hidden: list[QuestView] = []

    def shown(asked: Asked) -> Asked:
        assert isinstance(asked.view, QuestView)
        return asked if asked.view.viewer in (GUIDE, traitor) else asked._replace(view=PARTIES[party](asked.view))

    for number in count():
        if match.outcome:
            break
        turn = BotTurn(*([*map(shown, group)] for group in bot_turn(match, levels)))
        # A stream for each move keeps two versions of a deal together for as long as they agree.
        move = turn.decide(Random(f"{seed} {number}"))
        assert move
        match.play(move)
        if move.verb == "resolve" and not (view := _view(match)).slain:
            hidden.append(view)
    assert match.outcome
    return {"Dormin wins": traitor in match.outcome.winners, **_detected(hidden, traitor)}


def _detected(views: Sequence[QuestView], traitor: str) -> Figures:
    """`views` are the table after each answer and each Stage, up to the kill."""
    figures: Figures = {}
    for name, (scores, least) in DETECTORS.items():
        named = [chief_suspect(scores(view), least) for view in views]
        figures[f"By {name}: ever the chief suspect"] = traitor in named
        figures[f"By {name}: chief suspect at the end"] = named[-1:] == [traitor]
        figures[f"By {name}: play before it is named"] = named.index(traitor) / len(named) if traitor in named else 1
        figures[f"By {name}: another named at the end"] = bool(named) and named[-1] not in (None, traitor)
    return figures


def compared(figure: str, first: Sequence[Figures], second: Sequence[Figures]) -> str:
    sides = [[(float(game[figure]), 1) for game in games] for games in (first, second)]
    cells = [
        f"{each.mean:4.0%} ({each.low:.0%} to {each.high:.0%})" for side in sides if (each := estimate(side, True))
    ]
    gap, _ = difference(sides[0], sides[1], share=True)
    change = f"{100 * gap.mean:+.1f} ({100 * gap.low:+.1f} to {100 * gap.high:+.1f})"
    return f"  {figure:<42}{cells[0]:<22}{cells[1]:<22}{change}"


def report(games: Mapping[tuple[str, str], Sequence[Figures]]) -> Iterator[str]:
    for party in PARTIES:
        yield f"\nAgainst a {party} party: a sensible Dormin, a strong one, and the change in points"
        for figure in games["strong", party][0]:
            yield compared(figure, games["sensible", party], games["strong", party])
    for dormin in DORMINS:
        yield f"\nAgainst a {dormin} Dormin: a trusting party, a wary one, and the change in points"
        yield compared("Dormin wins", games[dormin, "trusting"], games[dormin, "wary"])


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.dormin", description=__doc__)
    parser.add_argument("--players", type=int, choices=COLOSSUS.players, default=COLOSSUS.usual_players)
    parser.add_argument("--games", type=int, default=200, help="how many deals each pairing plays (default: 200)")
    parser.add_argument("--seed", type=int, default=0, help="the first seed to try (default: 0)")
    asked = parser.parse_args(arguments)
    if not 2 <= asked.games <= MOST_GAMES:
        parser.error(f"--games must be from 2 to {MOST_GAMES}")
    dealt = list(islice(deals(asked.players, asked.seed), asked.games))
    games = {pair: [play(asked.players, *deal, *pair) for deal in dealt] for pair in product(DORMINS, PARTIES)}
    print(f"{len(dealt)} deals from seeds {dealt[0][0]} to {dealt[-1][0]}. Brackets hold 95% intervals.")
    print(*report(games), sep="\n")


if __name__ == "__main__":
    main()
