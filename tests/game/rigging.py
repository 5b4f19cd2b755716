"""What every game's rig can do: play moves, and read the table."""

from game import new_match
from tests.game.copies import start_record_here

NAMES = ("Ana", "Ben", "Cai", "Dee", "Eli")


class BaseRig:
    """A match with its secrets in reach. Each method that changes it returns it, so that they chain."""

    def __init__(self, game, players, seed, house_rules, setup=None):
        names = NAMES[:players] if isinstance(players, int) else players
        self.match = new_match(game, names, seed, house_rules, setup)

    @property
    def turn(self):
        """The step, and the seat that it waits for."""
        return self.match._state.step, self.match.to_act

    def view(self, seat=None):
        return self.match.view(seat)

    def told(self, kind, seat=None):
        return [event.text for event in self.match.chronicle(seat) if event.kind == kind]

    def listed(self, seat=None):
        return [str(move) for move in self.match.legal_moves(seat)]

    def refused(self, move):
        """The rule that refuses `move`, or None."""
        refusal = self.match.refusal(move)
        return refusal and refusal.rule

    def play(self, *moves):
        for move in moves:
            self.match.play(move)
        return self

    def _rigged(self):
        start_record_here(self.match)
        return self
