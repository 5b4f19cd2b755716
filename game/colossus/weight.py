"""Lifting Fate's weight with a Joker, and the sitting that is asked for to do it."""

from game.colossus.state import Quest, turn_of
from game.colossus.steps import Step
from game.core.actions import Actions
from game.core.errors import Refused

actions = Actions[Quest]()


def check_weighted(quest: Quest, seat: str) -> None:
    quest.check_in_party(seat, "campfire.free")
    if not quest.characters[seat].weighted:
        raise Refused("campfire.free", f"Fate is not weighted against {quest.names[seat]}, so no Joker is needed.")


def each_joker(quest: Quest, seat: str) -> list[tuple[int]]:
    if not quest.characters[seat].weighted:
        return []
    return [(slot,) for slot, card in enumerate(quest.hands[seat].slots, 1) if card and card.is_joker]


def check_free(quest: Quest, seat: str, slot: int) -> None:
    check_weighted(quest, seat)
    if not quest.hands[seat].at(slot).is_joker:
        raise Refused("campfire.free", "Only a Joker frees you from Fate's weight.")


@actions.add(
    "free",
    Step.MATCH,
    Step.DRAWN,
    Step.FATE,
    check=check_free,
    options=each_joker,
    when=("campfire.free", "A Joker frees you only at the Campfire, in private: ask for a sitting there."),
)
def free(quest: Quest, seat: str, slot: int) -> None:
    quest.player_deck.discards.append(quest.hands[seat].take(slot))
    quest.characters[seat].weighted = False
    if quest.step == Step.MATCH:
        turn_of(quest).freed_before = True
    elif quest.step == Step.DRAWN:
        turn_of(quest).freed_after = True
    else:
        tell_freed(quest, seat)


def tell_freed(quest: Quest, seat: str) -> None:
    quest.tell("freed", f"{quest.names[seat]} spends a Joker, and is free of Fate's weight.")


def unless_narrating(quest: Quest, seat: str) -> list[tuple[()]]:
    """A narrator gets a sitting anyway."""
    turn = turn_of(quest)
    return [] if seat == turn.narrator and (quest.step == Step.NARRATE or turn.letter) else [()]


@actions.add(
    "ask",
    Step.NARRATE,
    Step.TELL,
    check=check_weighted,
    options=unless_narrating,
    out_of_turn=True,
    when=("campfire.free", "A Joker frees you only at the Campfire."),
)
def ask_for_sitting(quest: Quest, seat: str) -> None:
    turn_of(quest).interrupted = quest.step
    quest.tell("fate", f"{quest.names[seat]} takes a moment alone with Fate.")
    quest.go(Step.FATE, seat)


@actions.add("done", Step.FATE)
def return_to_fire(quest: Quest, seat: str) -> None:
    turn = turn_of(quest)
    assert turn.interrupted
    quest.go(turn.interrupted, turn.narrator)
    turn.interrupted = None
