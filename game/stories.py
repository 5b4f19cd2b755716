"""Stories of matches: which teller tells which game."""

from collections.abc import Callable

from game.arbiter.replay import Replay
from game.colossus.story import quest
from game.colossus.story.reveal import has_reveal, reveal_of
from game.epic import story as saga
from game.ordeals.story import ordeal
from game.registry import rules_for
from game.story import page, plain
from game.story.beats import public_record
from game.story.parts import Look, Story


def story_of(replay: Replay) -> Story:
    record = public_record(replay)
    match replay.game:
        case "colossus":
            return quest.tell(record, reveal_of(replay) if has_reveal(replay) else None)
        case "epic":
            return saga.tell(record)
        case "ordeals":
            return ordeal.tell(record)
    return plain.tell(record, rules_for(replay.game).title)


def page_of(replay: Replay, look_of: Callable[[str], Look]) -> str:
    """`look_of` gives each seat's portrait."""
    over = replay.view(replay.length, None).outcome is not None
    return page.page_of(story_of(replay), rules_for(replay.game), over, look_of)
