"""The reveal and the keeping of a story, for `taletop shots`."""

from collections.abc import Iterator

from game import new_match
from game.arbiter.replay import Replay
from game.colossus.story.reveal import reveal_of
from game.registry import GAMES
from scenes.autoplay.pilot import Pilot, Stuck
from scenes.autoplay.scripts import play_out
from scenes.hall import Hall
from scenes.keepsake import keep_story
from scenes.ui.scene import NOWHERE

_SEEDS = range(40)
_TELLS = 3


def pictures(pilot: Pilot, hall: Hall) -> Iterator[str]:
    """From the first seeded game, at the fullest table, whose Dormin left cards to show."""
    for seed in _SEEDS:
        match = new_match("colossus", GAMES["colossus"].players[-1], seed)
        play_out(match, seed)
        reveal = reveal_of(replay := Replay(match))
        if sum(bool(tell.groups) for tell in reveal.tells) >= _TELLS:
            break
    else:
        raise Stuck("No seeded game has a Dormin who left enough to show.")
    hall.title()
    keep_story(pilot.manager, replay)
    pilot.let_work_finish()
    pilot.click(NOWHERE)
    yield "colossus-reveal"
    pilot.choose("Keep the story")
    pilot.let_work_finish()
    pilot.point(NOWHERE)
    yield "colossus-story-kept"
