"""Which teller tells which game."""

from game.core.replay import Replay
from game.registry import rules_for
from game.story import epic, plain
from game.story.beats import public_record
from game.story.colossus import quest
from game.story.colossus.reveal import has_reveal, reveal_of
from game.story.ordeals import ordeal
from game.story.parts import Story


def story_of(replay: Replay) -> Story:
    record = public_record(replay)
    match replay.game:
        case "colossus":
            return quest.tell(record, reveal_of(replay) if has_reveal(replay) else None)
        case "epic":
            return epic.tell(record)
        case "ordeals":
            return ordeal.tell(record)
    return plain.tell(record, rules_for(replay.game).title)
