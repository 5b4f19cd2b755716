"""Exploration: what the Guide puts in a day, deciphering a Revelation, and making camp."""

from itertools import product

from game.colossus import campfire, passages, supply
from game.colossus.state import Day, Quest, Test, day_of
from game.colossus.steps import GUIDE, HAND_SIZE, MESSAGES, Step, refusal
from game.colossus.supply import check_has_card, check_slot, each_slot, each_with_a_card
from game.core.actions import Actions, unlisted
from game.core.messages import Disclosed, Facts
from game.core.moves import Move
from game.core.seats import TABLE

FACTS = ("gimmick", "weak_spot")

actions = Actions[Quest]()


def begin_day(quest: Quest) -> None:
    if _over_the_limit(quest, GUIDE):
        quest.go(Step.TRIM, GUIDE)
        return
    quest.days += 1
    quest.today, quest.relenting = Day(), []
    quest.stack += supply.draw(quest, GUIDE, 1)
    quest.tell("chapter.day", scene="day", day=quest.days)
    quest.tell("stack", count=len(quest.stack))
    quest.go(Step.ROAD, GUIDE)


def _over_the_limit(quest: Quest, seat: str) -> bool:
    return len(quest.hands[seat]) > HAND_SIZE


@actions.menu(Step.TRIM)
def ways_to_trim(quest: Quest, seat: str) -> list[Move]:
    slots = quest.hands[seat].numbers
    return [Move(seat, "discard", (slot,)) for slot in slots] if len(slots) > HAND_SIZE else [Move(seat, "done")]


def check_discard(quest: Quest, seat: str, slot: int) -> None:
    check_slot(quest, seat, slot)
    if not _over_the_limit(quest, seat):
        raise refusal("cards.limit.five")


@actions.add("discard", Step.TRIM, check=check_discard, options=unlisted)
def discard(quest: Quest, seat: str, slot: int) -> None:
    quest.guide_deck.discards.append(quest.hands[seat].take(slot))


def check_trimmed(quest: Quest, seat: str) -> None:
    if (over := len(quest.hands[seat]) - HAND_SIZE) > 0:
        raise refusal("cards.limit.over", count=over)


@actions.add("done", Step.TRIM, check=check_trimmed)
def finish_trimming(quest: Quest, seat: str) -> None:
    begin_day(quest)


@actions.menu(Step.ROAD)
def ways_on(quest: Quest, seat: str) -> list[Move]:
    day = day_of(quest)
    left = [Move(seat, "revelation")] * (day.revelation is None) + [Move(seat, "test")] * (day.hazard is None)
    return ([] if day.failed else left) + [Move(seat, "camp")] * (len(left) < 2)


def _check_travelling(quest: Quest) -> None:
    if day_of(quest).failed:
        raise refusal("exploration.failed")


def check_revelation(quest: Quest, seat: str) -> None:
    _check_travelling(quest)
    if day_of(quest).revelation is not None:
        raise refusal("exploration.once.revelation")


@actions.add("revelation", Step.ROAD, check=check_revelation)
def reveal(quest: Quest, seat: str) -> None:
    day_of(quest).revelation = passages.upcoming(quest, "revelation")[0]
    _present(quest, "revelation")
    quest.go(Step.REVELATION, TABLE)


def _present(quest: Quest, topic: str) -> None:
    _, title, text = passages.begin(quest, topic)
    quest.tell(topic if text else f"{topic}.spoken", title=title, text=text)


def check_test(quest: Quest, seat: str) -> None:
    _check_travelling(quest)
    if day_of(quest).hazard is not None:
        raise refusal("exploration.once.test")


@actions.add("test", Step.ROAD, check=check_test)
def set_test(quest: Quest, seat: str) -> None:
    day_of(quest).hazard = passages.upcoming(quest, "hazard")[0]
    quest.test = Test()
    _present(quest, "hazard")
    quest.go(Step.HAZARD, GUIDE)


def check_camp(quest: Quest, seat: str) -> None:
    if day_of(quest).revelation is None and day_of(quest).hazard is None:
        raise refusal("exploration.empty")


@actions.add("camp", Step.ROAD, check=check_camp)
def make_camp(quest: Quest, seat: str) -> None:
    if not (day_of(quest).failed and quest.house.failed_days_lost):
        quest.explored += 1
    passages.put_away(quest)
    campfire.light(quest)


@actions.add("call", Step.REVELATION, check=check_has_card, options=each_with_a_card, sifted=True)
def call_reader(quest: Quest, seat: str, player: str) -> None:
    quest.go(Step.DECIPHER, player)


@actions.add("leave", Step.REVELATION)
def leave(quest: Quest, seat: str) -> None:
    quest.go(Step.ROAD, GUIDE)


@actions.add("spend", Step.DECIPHER, check=check_slot, options=each_slot, sifted=True)
def spend(quest: Quest, seat: str, slot: int) -> None:
    quest.player_deck.discards.append(quest.hands[seat].take(slot))
    quest.tell("decipher", seat=seat, name=quest.names[seat], worn_away=False)
    quest.go(Step.REWARD, GUIDE)


def each_fact(quest: Quest, seat: str) -> list[tuple[int, str]]:
    return [fact for fact in product(range(quest.slain + 1, len(quest.foes) + 1), FACTS) if fact not in quest.facts]


def check_reward(quest: Quest, seat: str, number: int, fact: str) -> None:
    if not (quest.slain < number <= len(quest.foes) and fact in FACTS):
        raise refusal("exploration.reward")
    if (number, fact) in quest.facts:
        raise refusal("exploration.reward.known")


@actions.add("reward", Step.REWARD, check=check_reward, options=each_fact, sifted=True)
def reward(quest: Quest, seat: str, number: int, fact: str) -> None:
    quest.facts.append((number, fact))
    quest.tell("fact", learned=Disclosed(learned(quest, number, fact)))
    quest.go(Step.ROAD, GUIDE)


def learned(quest: Quest, number: int, fact: str) -> Facts:
    """A deciphered fact, as a phrase."""
    key = f"fact.{fact}.next" if number == quest.slain + 1 else f"fact.{fact}"
    return MESSAGES.phrase(key, number=number, about=fact, text=getattr(quest.foe_number(number), fact))


@actions.add("pass", Step.REWARD)
def give_nothing(quest: Quest, seat: str) -> None:
    quest.tell("decipher.worn_away", worn_away=True)
    quest.go(Step.ROAD, GUIDE)
