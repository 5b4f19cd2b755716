"""One whole game, move by move. To rewrite it on purpose: python -m tests.game.colossus.test_golden"""

from itertools import takewhile
from pathlib import Path
from random import Random

from game import new_match
from tests.game.playing import sensible_move
from tests.game.samples import SAMPLE_CONTENT

GOLDEN = Path(__file__).with_name("golden.txt")
SEED = 18


def transcript(moves):
    """Each move at the margin, and under it what it made known, with a seat in brackets if to that seat alone."""
    match = new_match("colossus", ["Ana", "Ben"], SEED, setup={"content": SAMPLE_CONTENT})
    for move in moves(match):
        match.play(move)
    journal = match._journal
    lines = [*map(_line, journal.opening.events)]
    for entry in journal.entries:
        lines += [str(entry.move), *map(_line, entry.events)]
    return "\n".join([*lines, f"    Winners: {', '.join(match.outcome.winners)}", ""])


def _line(event):
    if event.kind == "chapter":
        return f"\n    == {event.text} =="
    return f"    [{event.audience}] {event.text}" if event.audience else f"    {event.text}"


def _recorded():
    return [line for line in GOLDEN.read_text("utf-8").splitlines() if line[:1].isalpha()]


def _mended(match):
    """The recorded moves for as long as the rules take them, and then the bot's."""
    yield from takewhile(lambda move: not match.refusal(move), _recorded())
    rng = Random(SEED)
    while not match.outcome:
        yield sensible_move(match, rng)


def test_the_recorded_moves_tell_the_recorded_story():
    assert transcript(lambda match: _recorded()) == GOLDEN.read_text("utf-8")


if __name__ == "__main__":
    GOLDEN.write_text(transcript(_mended), "utf-8", newline="\n")
