"""A narrator's memory and its four Outcomes: spoken, typed, or taken from ours. None of it changes a rule."""

from game.colossus.passages import Told
from game.colossus.state import Quest, Turn, turn_of
from game.colossus.steps import LETTERS, Step, refusal
from game.core.actions import Actions, unlisted
from game.core.seats import typed
from game.core.table_talk import LONGEST_LINE

LONGEST_OUTCOME = 200
_PARTS = ("memory", *LETTERS)
_AGE_BY_TALES_TOLD = ("youth", "youth", "prime", "prime", "departure")
_TOO_LATE = refusal("campfire.outcomes.when")

actions = Actions[Quest]()


def begin_turn(quest: Quest, seat: str) -> Turn:
    spoken = {} if quest.uses_our_words(seat) else dict.fromkeys(_PARTS, "")
    return Turn(seat, _suggestion(quest, seat), own_words=spoken)


def _suggestion(quest: Quest, seat: str) -> int:
    age = _AGE_BY_TALES_TOLD[quest.characters[seat].memories % len(_AGE_BY_TALES_TOLD)]
    memories = quest.content.memories
    if not quest.untold.get(age):
        quest.restock(age, [index for index, each in enumerate(memories) if each.age == age] or range(len(memories)))
    return quest.untold[age].pop()


def told(quest: Quest, turn: Turn, part: str) -> Told:
    """`part` is "memory", or an Outcome's letter."""
    if (own := turn.own_words.get(part)) is not None:
        return Told("typed" if own else "spoken", "", own)
    memory = quest.content.memories[turn.memory]
    if part == "memory":
        return Told("ours", memory.title, memory.text)
    return Told("ours", "", memory.outcomes[LETTERS.index(part)])


def _take_over(turn: Turn) -> None:
    turn.own_words, turn.borrowed = dict.fromkeys(_PARTS, "") | turn.own_words, False


def check_memory(quest: Quest, seat: str, text: str) -> str:
    return typed(text, "memory", LONGEST_LINE)


@actions.add("memory", Step.NARRATE, check=check_memory, options=unlisted, typed=True, when=_TOO_LATE)
def write_memory(quest: Quest, seat: str, text: str) -> None:
    """Our Outcomes were for another memory, so they go with it."""
    _take_over(turn := turn_of(quest))
    turn.own_words["memory"] = check_memory(quest, seat, text)


def check_outcome(quest: Quest, seat: str, letter: str, text: str) -> str:
    if letter not in LETTERS:
        raise refusal("campfire.match.letter")
    return typed(text, "outcome", LONGEST_OUTCOME)


@actions.add("outcome", Step.NARRATE, check=check_outcome, options=unlisted, typed=True, when=_TOO_LATE)
def write_outcome(quest: Quest, seat: str, letter: str, text: str) -> None:
    if not (turn := turn_of(quest)).borrowed:
        _take_over(turn)
    turn.own_words[letter] = check_outcome(quest, seat, letter, text)


@actions.add("borrow", Step.NARRATE, options=unlisted, when=_TOO_LATE)
def take_ours(quest: Quest, seat: str) -> None:
    """Wherever the narrator has typed nothing."""
    turn = turn_of(quest)
    turn.own_words, turn.borrowed = {part: text for part, text in turn.own_words.items() if text}, True


@actions.add("aloud", Step.NARRATE, options=unlisted)
def tell_aloud(quest: Quest, seat: str) -> None:
    _take_over(turn_of(quest))


@actions.add("another", Step.NARRATE, options=unlisted)
def suggest_another(quest: Quest, seat: str) -> None:
    turn_of(quest).memory = _suggestion(quest, seat)
