"""Golden transcripts: one whole game, move by move."""

from collections.abc import Callable
from itertools import takewhile
from pathlib import Path
from random import Random
from typing import NamedTuple

from tests.game.playing import sensible_move


class Golden(NamedTuple):
    path: Path
    deal: Callable
    """Gives a new match from a seed."""
    seed: int

    def recorded(self):
        return self.path.read_text("utf-8")

    def replayed(self):
        match = self.deal(self.seed)
        for move in self._moves():
            match.play(move)
        return transcript(match)

    def rewrite(self):
        """Play the recorded moves for as long as the rules take them, and then the bot's."""
        match, rng = self.deal(self.seed), Random(self.seed)
        for move in takewhile(lambda move: not match.refusal(move), self._moves()):
            match.play(move)
        while not match.outcome:
            match.play(sensible_move(match, rng))
        self.path.write_text(transcript(match), "utf-8", newline="\n")

    def _moves(self):
        return [line for line in self.recorded().splitlines() if line[:1].isalpha()]


def transcript(match):
    """Each move at the margin, and under it what it made known, with a seat in brackets if to that seat alone."""
    journal = match._journal
    lines = [*map(_line, journal.opening.events)]
    for entry in journal.entries:
        lines += [str(entry.move), *map(_line, entry.events)]
    return "\n".join([*lines, f"    Winners: {', '.join(match.outcome.winners)}", ""])


def _line(event):
    if event.kind == "chapter":
        return f"\n    == {event.text} =="
    return f"    [{event.audience}] {event.text}" if event.audience else f"    {event.text}"
