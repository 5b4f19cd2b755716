"""Spending a card on a Revelation, and the fact that the Guide may give for it."""

from game.colossus.choices import check_has_card, check_slot, each_of_party, each_slot
from game.colossus.state import Quest
from game.colossus.steps import GUIDE, Step
from game.core.actions import Actions
from game.core.errors import Refused
from game.core.state import Disclosed

FACTS = ("gimmick", "weak_spot")

actions = Actions[Quest]()


@actions.add("call", Step.REVELATION, check=check_has_card, options=each_of_party)
def call_reader(quest: Quest, seat: str, player: str) -> None:
    quest.go(Step.DECIPHER, player)


@actions.add("leave", Step.REVELATION)
def leave(quest: Quest, seat: str) -> None:
    quest.go(Step.ROAD, GUIDE)


@actions.add("spend", Step.DECIPHER, check=check_slot, options=each_slot, sifted=True)
def spend(quest: Quest, seat: str, slot: int) -> None:
    quest.player_deck.discards.append(quest.hands[seat].take(slot))
    quest.tell("decipher", f"{quest.names[seat]} spends a card, face down, to decipher more.")
    quest.go(Step.REWARD, GUIDE)


def each_fact(quest: Quest, seat: str) -> list[tuple[int, str]]:
    return [(number, fact) for number in range(quest.slain + 1, len(quest.foes) + 1) for fact in FACTS]


def check_reward(quest: Quest, seat: str, number: int, fact: str) -> None:
    if (number, fact) not in each_fact(quest, seat):
        raise Refused("exploration.reward", "Give the gimmick or weak_spot of a Colossus still to be fought, or pass.")
    if (number, fact) in quest.facts:
        raise Refused("exploration.reward", "The party knows that already. Give another fact, or pass.")


@actions.add("reward", Step.REWARD, check=check_reward, options=each_fact)
def reward(quest: Quest, seat: str, number: int, fact: str) -> None:
    quest.facts.append((number, fact))
    quest.tell("fact", Disclosed(fact_in_words(quest, number, fact)))
    quest.go(Step.ROAD, GUIDE)


def fact_in_words(quest: Quest, number: int, fact: str) -> str:
    foe = quest.foe_number(number)
    whose = "Its" if number == quest.slain + 1 else f"Colossus {number}'s"
    return f"{whose} way: {foe.gimmick}" if fact == "gimmick" else f"{whose} weak spot: {foe.weak_spot}"


@actions.add("pass", Step.REWARD)
def give_nothing(quest: Quest, seat: str) -> None:
    quest.tell("decipher", "The rest has worn away.")
    quest.go(Step.ROAD, GUIDE)
