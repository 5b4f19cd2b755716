"""A day on the road: what the Guide puts in it, and making camp."""

from game.colossus import campfire, supply
from game.colossus.choices import check_slot, each_slot
from game.colossus.state import Day, Quest, Test
from game.colossus.steps import GUIDE, HAND_SIZE, Step
from game.core.actions import Actions
from game.core.errors import Refused
from game.core.seats import TABLE
from game.core.words import counted

actions = Actions[Quest]()


def today(quest: Quest) -> Day:
    assert quest.today
    return quest.today


def begin_day(quest: Quest) -> None:
    if _over_the_limit(quest, GUIDE):
        quest.go(Step.TRIM, GUIDE)
        return
    quest.days += 1
    quest.today = Day()
    quest.stack += supply.draw(quest, GUIDE, 1)
    quest.tell("chapter", f"Day {quest.days}")
    quest.tell("stack", f"The Colossus Stack holds {counted(len(quest.stack), 'card')}.")
    quest.go(Step.ROAD, GUIDE)


def _over_the_limit(quest: Quest, seat: str) -> bool:
    return len(quest.hands[seat]) > HAND_SIZE


def each_discard(quest: Quest, seat: str) -> list[tuple[int]]:
    return each_slot(quest, seat) if _over_the_limit(quest, seat) else []


def check_discard(quest: Quest, seat: str, slot: int) -> None:
    check_slot(quest, seat, slot)
    if not _over_the_limit(quest, seat):
        raise Refused("cards.limit", "You are down to five, and no card is thrown away by choice. Press Done.")


@actions.add("discard", Step.TRIM, check=check_discard, options=each_discard, sifted=True)
def discard(quest: Quest, seat: str, slot: int) -> None:
    quest.guide_deck.discards.append(quest.hands[seat].take(slot))
    if len(quest.hands[seat]) == HAND_SIZE:
        quest.hands[seat].mix_in([], quest.chance)


def check_trimmed(quest: Quest, seat: str) -> None:
    if (over := len(quest.hands[seat]) - HAND_SIZE) > 0:
        raise Refused("cards.limit", f"A hand holds five cards on the road. Discard {over} more.")


@actions.add("done", Step.TRIM, check=check_trimmed)
def finish_trimming(quest: Quest, seat: str) -> None:
    begin_day(quest)


def _check_travelling(quest: Quest) -> None:
    if today(quest).failed:
        raise Refused("exploration.failed", "A failed Test ends the day's travel. Make camp.")


def check_revelation(quest: Quest, seat: str) -> None:
    _check_travelling(quest)
    if today(quest).revelation is not None:
        raise Refused("exploration.once", "A day holds one Revelation at most. Make camp, or set today's Test.")


@actions.add("revelation", Step.ROAD, check=check_revelation)
def reveal(quest: Quest, seat: str) -> None:
    today(quest).revelation = index = quest.fresh("revelations", range(len(quest.content.revelations)))
    found = quest.content.revelations[index]
    quest.tell("revelation", f"{found.title}. {found.text}")
    quest.go(Step.REVELATION, TABLE)


def check_test(quest: Quest, seat: str) -> None:
    _check_travelling(quest)
    if today(quest).hazard is not None:
        raise Refused("exploration.once", "A day holds one Test at most. Make camp, or give today's Revelation.")


@actions.add("test", Step.ROAD, check=check_test)
def set_test(quest: Quest, seat: str) -> None:
    hazards = quest.content.every_hazard
    today(quest).hazard = index = quest.fresh("hazards", range(len(hazards)), len(quest.content.own_hazards))
    hazard = hazards[index]
    quest.test = Test()
    quest.tell("hazard", f"{hazard.title}. {hazard.text}")
    quest.go(Step.HAZARD, GUIDE)


def check_camp(quest: Quest, seat: str) -> None:
    if today(quest).revelation is None and today(quest).hazard is None:
        raise Refused("exploration.empty", "Every day holds a Revelation, a Test or both. Choose one before camp.")


@actions.add("camp", Step.ROAD, check=check_camp)
def make_camp(quest: Quest, seat: str) -> None:
    if not (today(quest).failed and quest.house.failed_days_lost):
        quest.explored += 1
    campfire.light(quest)
