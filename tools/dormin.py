"""Plays the same Colossus deals with each Dormin against each party, to show what sabotage and suspicion are worth."""

import argparse
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import combinations, count
from random import Random

from game.arbiter.bot_turn import bot_turn
from game.arbiter.match import Match
from game.colossus.bots import suspicion
from game.colossus.deeds import Did
from game.colossus.rules import COLOSSUS
from game.colossus.steps import GUIDE, Step
from game.colossus.view import QuestView
from game.core.moves import Move
from game.core.seats import TABLE
from game.matches import new_match
from game.playtest.intervals import difference, estimate
from game.playtest.plan import MOST_GAMES

DORMINS = ("sensible", "strong")
PARTIES = ("trusting", "random", "wary")
"""All are the same strong bots until the last Temple. There they accuse nobody, anybody, or whoever they suspect."""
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


def traitor_in(match: Match) -> str | None:
    """The player who is the Dormin, if one is."""
    return next(
        (seat for seat in match.seats if seat != GUIDE and _view(match, seat).seat(seat).role == "dormin"), None
    )


def _bots_moves(match: Match, levels: Mapping[str, str], stream: str) -> Iterator[Move]:
    for number in count():
        # A stream for each move keeps two versions of a deal together for as long as they agree.
        if not (move := bot_turn(match, levels).decide(Random(f"{stream} {number}"))):
            return
        yield move


def play(players: int, seed: int, dormin: str) -> dict[str, Figures]:
    """One hunt, and the ending that each party makes of it."""
    match = new_match(COLOSSUS.key, players, seed)
    traitor = traitor_in(match)
    levels = {seat: "sensible" if seat == GUIDE else dormin if seat == traitor else "strong" for seat in match.seats}
    hunt: list[Move] = []
    hidden: list[QuestView] = []
    charges: dict[str, Move | None] = dict.fromkeys(PARTIES)
    for move in _bots_moves(match, levels, str(seed)):
        if move.seat == TABLE and move.verb in ("turn", "accuse") and _view(match).step == Step.EXPOSURE:
            open_to_it = [each for each in match.legal_moves() if each.verb == "accuse"]
            charges["random"] = Random(seed).choice(open_to_it) if open_to_it else None
            charges["wary"] = move if move in open_to_it else None
            break
        match.play(move)
        hunt.append(move)
        if traitor and move.verb == "resolve" and not (view := _view(match)).slain:
            hidden.append(view)
    endings = {charge: _ending(players, seed, levels, hunt, charge) for charge in set(charges.values())}
    detected = _detected(hidden, traitor) if traitor else {}
    return {party: endings[charge] | detected for party, charge in charges.items()}


def _ending(players: int, seed: int, levels: Mapping[str, str], hunt: Sequence[Move], charge: Move | None) -> Figures:
    match = new_match(COLOSSUS.key, players, seed)
    traitor = traitor_in(match)
    for move in (*hunt, *filter(None, [charge])):
        match.play(move)
    if not match.outcome:
        match.play(Move(TABLE, "turn"))
    for move in _bots_moves(match, levels, f"{seed} ending"):
        match.play(move)
    view = _view(match)
    assert view.outcome
    loyal = [seat in view.outcome.winners for seat in match.seats if seat not in (GUIDE, traitor)]
    figures: Figures = {"A loyal player wins": sum(loyal) / len(loyal), "An innocent is cast out": bool(view.outcast)}
    if traitor:
        figures |= {"Dormin wins": traitor in view.outcome.winners, "Dormin is accused": view.accused == traitor}
    return figures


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
    """Over the deals that have the figure: one about the Dormin needs a player to be it."""
    sides = [[(float(game[figure]), 1) for game in games if figure in game] for games in (first, second)]
    if len(sides[0]) < 2:
        return f"  {figure:<42}too few deals"
    cells = [
        f"{each.mean:4.0%} ({each.low:.0%} to {each.high:.0%})" for side in sides if (each := estimate(side, True))
    ]
    gap, _ = difference(sides[0], sides[1], share=True)
    change = f"{100 * gap.mean:+.1f} ({100 * gap.low:+.1f} to {100 * gap.high:+.1f})"
    return f"  {figure:<42}{cells[0]:<22}{cells[1]:<22}{change}"


def report(deals: Mapping[str, Sequence[Mapping[str, Figures]]]) -> Iterator[str]:
    games = {(dormin, party): [deal[party] for deal in deals[dormin]] for dormin in DORMINS for party in PARTIES}
    for dormin in DORMINS:
        for first, second in combinations(PARTIES, 2):
            yield f"\nAgainst a {dormin} Dormin: a {first} party, a {second} one, and the change in points"
            for figure in ("Dormin wins", "Dormin is accused", "An innocent is cast out", "A loyal player wins"):
                yield compared(figure, games[dormin, first], games[dormin, second])
    yield "\nAgainst a wary party: a sensible Dormin, a strong one, and the change in points"
    for figure in max(games["strong", "wary"], key=len):
        yield compared(figure, games["sensible", "wary"], games["strong", "wary"])


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.dormin", description=__doc__)
    parser.add_argument("--players", type=int, choices=COLOSSUS.players, default=COLOSSUS.usual_players)
    parser.add_argument("--games", type=int, default=200, help="how many deals to play (default: 200)")
    parser.add_argument("--seed", type=int, default=0, help="the first seed (default: 0)")
    asked = parser.parse_args(arguments)
    if not 2 <= asked.games <= MOST_GAMES:
        parser.error(f"--games must be from 2 to {MOST_GAMES}")
    seeds = range(asked.seed, asked.seed + asked.games)
    sensible = [play(asked.players, seed, "sensible") for seed in seeds]
    betrayed = [seed for seed, deal in zip(seeds, sensible, strict=True) if "Dormin wins" in deal["wary"]]
    strong = [
        play(asked.players, seed, "strong") if seed in betrayed else deal
        for seed, deal in zip(seeds, sensible, strict=True)
    ]
    print(f"{len(seeds)} deals, {len(betrayed)} with a player Dormin. Brackets hold 95% intervals.")
    print(*report({"sensible": sensible, "strong": strong}), sep="\n")


if __name__ == "__main__":
    main()
