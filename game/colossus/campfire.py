"""The round of the Campfire: who narrates next, what the others are told of it, and sleep."""

from collections.abc import Iterator

from game.colossus import supply
from game.colossus.state import Quest, Turn, turn_of
from game.colossus.steps import GUIDE, LETTERS, Step
from game.colossus.weight import tell_freed
from game.core.actions import Actions
from game.core.seats import TABLE
from game.core.words import counted

_AGE_BY_TALES_TOLD = ("youth", "youth", "prime", "prime", "departure")

actions = Actions[Quest]()


def light(quest: Quest) -> None:
    party = quest.party
    first = quest.nights % len(party)
    quest.nights += 1
    quest.queue = party[first:] + party[:first]
    quest.tell("chapter", f"Night {quest.days}")
    _next_narrator(quest)


def _next_narrator(quest: Quest) -> None:
    if quest.call_next(Step.NARRATE):
        quest.turn = Turn(quest.to_act, _fresh_memory(quest, quest.to_act))
    else:
        quest.turn = None
        supply.refill(quest, GUIDE)
        quest.go(Step.REST, GUIDE)


def _fresh_memory(quest: Quest, seat: str) -> int:
    age = _AGE_BY_TALES_TOLD[quest.characters[seat].memories % len(_AGE_BY_TALES_TOLD)]
    return quest.fresh(age, _memories_of(quest, age))


def _memories_of(quest: Quest, age: str) -> Iterator[int]:
    """A generator, so that they are looked for only when the untold ones have run out."""
    memories = quest.content.memories
    yield from [index for index, each in enumerate(memories) if each.age == age] or range(len(memories))


@actions.add("done", Step.DRAWN)
def publish(quest: Quest, seat: str) -> None:
    turn, name = turn_of(quest), quest.names[seat]
    assert turn.letter
    story = quest.content.memories[turn.memory].outcomes[LETTERS.index(turn.letter)]
    if turn.freed_before:
        tell_freed(quest, seat)
    if turn.matched:
        quest.tell("outcome", f"{name} matches {turn.letter} with ", turn.matched, f". {story}")
    elif turn.missed:
        quest.tell("weighted", f"{name} makes no match, and Fate is weighted against them. {story}")
    if turn.banked:
        quest.tell("trust", f"Trust gains {counted(turn.banked, 'card')}.")
    if turn.freed_by_outcome:
        quest.tell("freed", f"Outcome A frees {name} of Fate's weight.")
    if turn.freed_after:
        tell_freed(quest, seat)
    quest.go(Step.TELL, seat)


@actions.add("onward", Step.TELL)
def pass_the_word(quest: Quest, seat: str) -> None:
    _next_narrator(quest)


@actions.add("done", Step.REST)
def sleep(quest: Quest, seat: str) -> None:
    quest.go(Step.MORNING, TABLE)
