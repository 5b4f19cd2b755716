"""An imagined game, played with no chronicle and no arbiter."""

from collections.abc import Callable
from typing import Any, NamedTuple

from game.authoring.engine import Engine
from game.authoring.table import Game
from game.authoring.verbs import Gist, Way
from game.core.moves import Move

_A_MOVE = 4
"""The work of making a move, where that of weighing one option is 1."""


class Result(NamedTuple):
    """How a rehearsal stands when it stops."""

    standings: list[float]
    wins: list[float] | None
    """Each seat's share of the win, or None if the game is not over."""


class Rehearsal:
    """A fault in the author's code comes out as it is."""

    def __init__(self, engine: Engine, game: Game[Any]) -> None:
        self._engine, self._game = engine, game
        self.dealer, self.table = game._dealer, game._dealer.table
        self.dealer.telling = False
        self.places = {seat: place for place, seat in enumerate(self.table.names)}

    def choices(self) -> dict[Gist, Way]:
        """Moves that look alike to whoever makes them, such as playing either of two copies, are one choice."""
        game = self._game
        player = game._seated[self.table.to_act]
        return {way[0].gist(game, player, way[1], way[2]): way for way in self._engine.ways(game, player)}

    def choice_of(self, move: Move) -> tuple[Gist, Way]:
        game, verb = self._game, self._engine.verbs[move.verb]
        player = game._seated[move.seat]
        values = verb.values(game, player, move.args)
        return verb.gist(game, player, move.args, values), (verb, move.args, values)

    def make(self, way: Way) -> None:
        game, (verb, args, values) = self._game, way
        self.dealer.work += _A_MOVE
        verb.make(game, game._seated[self.table.to_act], args, values)

    def result(self) -> Result:
        game, outcome = self._game, self.table.outcome
        standings = [float(game.standing(player)) for player in game.players]
        if outcome is None:
            return Result(standings, None)
        winners = outcome.winners
        share = 1 / len(winners) if 0 < len(winners) < len(self.places) else 1.0
        if len(winners) == len(self.places) > 1:
            share = 0.5  # a draw, or a win for a team: better than a loss either way
        return Result(standings, [share * (seat in winners) for seat in self.places])

    def bookmark(self) -> Callable[[dict[str, list[int]], int], None]:
        """Gives a way back to this moment, with other cards and other luck. It is quicker than a new table."""
        table, dealer = self.table, self.dealer
        moment = table.step, table.to_act, table.turn, table.outcome
        fronts = [vars(each) for each in self._game._fronts]
        counters = [{name: front[name] for name in front["_counters"]} for front in fronts]

        def go_back(zones: dict[str, list[int]], luck: int) -> None:
            table.step, table.to_act, table.turn, table.outcome = moment
            table.chance.position, dealer.gathered = luck, False
            for key, cards in zones.items():
                table.zones[key][:] = cards
            for front, held in zip(fronts, counters, strict=True):
                front.update(held)
            dealer.work += _A_MOVE + len(zones) // 2

        return go_back
