"""Steps that everybody takes at once. They are listed one seat at a time, and may be taken in any order."""

from game.colossus.state import Quest
from game.colossus.steps import Step, refusal
from game.core import table_talk
from game.core.actions import Actions, unlisted

actions = Actions[Quest]()


def in_turn(quest: Quest, seat: str) -> list[tuple[()]]:
    return [()] if seat == quest.to_act else []


def check_undecided(quest: Quest, seat: str) -> None:
    if seat not in quest.undecided:
        raise refusal("turn.together", waiting=[quest.names[each] for each in quest.undecided])


@actions.add(
    "first", Step.OPENING, Step.VOTE, check=check_undecided, options=unlisted, out_of_turn=True, interrupts=True
)
def go_first(quest: Quest, seat: str) -> None:
    """So that somebody at the curtain need not wait for a phone."""
    if quest.goes_early(seat):
        quest.queue.insert(0, quest.to_act)
        quest.to_act = seat


@actions.add("say", Step.VOTE, check=table_talk.check_line, options=unlisted, out_of_turn=True)
def say(quest: Quest, seat: str, line: str) -> None:
    """Unlike any other line, it may not interrupt: nobody confers over the vote."""
    table_talk.say(quest, seat, line)
