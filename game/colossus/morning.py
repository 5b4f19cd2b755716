"""The party's choices between scenes: another day, the Colossus, or giving up."""

from game.colossus import endings, exploration, path
from game.colossus.state import Quest, day_of
from game.colossus.steps import DAYS_TO_FIND, Step, refusal
from game.core.actions import Actions
from game.core.table_talk import check_all_agree

WEARY_AFTER_DAYS = 30
"""Waiting can go on for ever, so from here on giving up is among the listed moves."""

actions = Actions[Quest]()


@actions.add("ride", Step.MORNING)
def ride_on(quest: Quest, seat: str) -> None:
    exploration.begin_day(quest)


def within_reach(quest: Quest) -> bool:
    return quest.explored >= DAYS_TO_FIND and not day_of(quest).failed


def once_found(quest: Quest, seat: str) -> list[tuple[()]]:
    return [()] * within_reach(quest)


def check_fight(quest: Quest, seat: str) -> None:
    if (left := DAYS_TO_FIND - quest.explored) > 0:
        raise refusal("morning.too_soon", days=left)
    if day_of(quest).failed:
        raise refusal("morning.failed")


@actions.add("fight", Step.MORNING, check=check_fight, options=once_found, sifted=True)
def face_colossus(quest: Quest, seat: str) -> None:
    path.open_fight(quest)


def once_weary(quest: Quest, seat: str) -> list[tuple[str, ...]]:
    return [tuple(quest.players)] if quest.days >= WEARY_AFTER_DAYS and quest.step == Step.MORNING else []


def check_abandon(quest: Quest, seat: str, *agreed: str) -> None:
    check_all_agree(quest, seat, agreed, quest.players, "morning.abandon")


@actions.add("abandon", check=check_abandon, options=once_weary, out_of_turn=True)
def abandon(quest: Quest, seat: str, *agreed: str) -> None:
    endings.finish(quest, "abandoned")
