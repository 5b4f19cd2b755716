"""The morning: the party's choice of another day, the Colossus, or giving up."""

from game.colossus import climb, endings, exploration, path
from game.colossus.state import Quest, day_of
from game.colossus.steps import DAYS_TO_FIND, Step, refusal
from game.core.actions import Actions, unlisted
from game.core.moves import Move
from game.core.seats import TABLE
from game.core.table_talk import check_all_agree, consent

WEARY_AFTER_DAYS = 30
"""Waiting can go on for ever, so from here on giving up is among the listed moves."""

actions = Actions[Quest]()


def within_reach(quest: Quest) -> bool:
    return quest.explored >= DAYS_TO_FIND and not day_of(quest).failed


@actions.menu(Step.MORNING)
def ways_to_spend_the_day(quest: Quest, seat: str) -> list[Move]:
    moves = [Move(seat, "ride"), Move(seat, "fight")] if within_reach(quest) else [Move(seat, "ride")]
    return [*moves, Move(seat, "abandon", tuple(quest.players))] if quest.days >= WEARY_AFTER_DAYS else moves


@actions.add("ride", Step.MORNING)
def ride_on(quest: Quest, seat: str) -> None:
    exploration.begin_day(quest)


def check_fight(quest: Quest, seat: str) -> None:
    if (left := DAYS_TO_FIND - quest.explored) > 0:
        raise refusal("morning.too_soon", days=left)
    if day_of(quest).failed:
        raise refusal("morning.failed")


@actions.add("fight", Step.MORNING, check=check_fight)
def face_colossus(quest: Quest, seat: str) -> None:
    path.open_fight(quest)


def check_abandon(quest: Quest, seat: str, *agreed: str) -> None:
    check_all_agree(quest, seat, agreed, quest.players, "morning.abandon")


@actions.add("abandon", check=check_abandon, options=unlisted, out_of_turn=True)
def abandon(quest: Quest, seat: str, *agreed: str) -> None:
    endings.finish(quest, "abandoned")


def check_relent(quest: Quest, seat: str) -> None:
    if seat not in quest.players or seat in quest.relenting:
        raise refusal("morning.abandon.relent")


@actions.add("relent", check=check_relent, options=unlisted, out_of_turn=True)
def relent(quest: Quest, seat: str) -> None:
    """The Shadow has no say in yielding."""
    yielding = quest.step == Step.MUSTER and not climb.may_retreat(quest)
    shadow = quest.dormin if yielding and quest.exposed else None
    if not consent(quest, seat, quest.relenting, (player for player in quest.players if player != shadow)):
        return
    if yielding:
        climb.give_in(quest, TABLE)
    else:
        abandon(quest, TABLE)


def check_persist(quest: Quest, seat: str) -> None:
    if seat not in quest.relenting:
        raise refusal("morning.abandon.persist")


@actions.add("persist", check=check_persist, options=unlisted, out_of_turn=True)
def persist(quest: Quest, seat: str) -> None:
    quest.relenting.remove(seat)
    quest.tell("persist", seat=seat, name=quest.names[seat])
