"""Reaching a Stage: turning its card, a Joker's omen, and the keeper's boost."""

from game.colossus import supply
from game.colossus.choices import check_slot, each_slot
from game.colossus.state import Quest, Stage, climb_of, fight_of, stage_of
from game.colossus.steps import Step
from game.core.actions import Actions
from game.core.cards import Card
from game.core.errors import Refused

actions = Actions[Quest]()


def arrive(quest: Quest) -> None:
    stage, index = stage_of(quest), climb_of(quest).stage
    assert stage.card
    stage.visits += 1
    if not stage.turned:
        stage.turned = True
        quest.tell("stage", f"Stage {index + 1}, {quest.foe.stages[index].title}, is ", stage.card, ".")
        if stage.card.is_joker:
            _replace_joker(quest, stage)
            quest.go(Step.OMEN, fight_of(quest).keeper)
            return
    _offer_boost(quest)


def _replace_joker(quest: Quest, stage: Stage) -> None:
    keeper = fight_of(quest).keeper
    # The Jokers wait aside, or a reshuffle could bring the same one back for ever.
    jokers: list[Card] = []
    while stage.card and stage.card.is_joker and (drawn := supply.draw_for_path(quest, keeper, 1)):
        jokers.append(stage.card)
        stage.card = drawn[0]
        quest.tell("stage", "It is replaced by ", stage.card, ".")
    quest.deck_of(keeper).discards += jokers


@actions.add("double", Step.OMEN)
def double(quest: Quest, seat: str) -> None:
    stage_of(quest).doubled = True
    quest.tell("omen", f"{quest.names[seat]} doubles it, making {_strength_in_words(quest)}.")
    _offer_boost(quest)


def _strength_in_words(quest: Quest) -> str:
    strength, bar = stage_of(quest).strength, stage_of(quest).bar(quest.house)
    return f"{strength}, which counts as {bar}" if bar < strength else str(strength)


def check_shift(quest: Quest, seat: str) -> None:
    if fight_of(quest).will_shift or fight_of(quest).shifted:
        raise Refused("colossus.joker", "A Colossus changes its Path only once. This Joker can only double.")


@actions.add("shift", Step.OMEN, check=check_shift)
def shift(quest: Quest, seat: str) -> None:
    fight_of(quest).will_shift = True
    quest.tell("omen", f"{quest.names[seat]} chooses a new Path: the first strike will not kill.")
    _offer_boost(quest)


def _offer_boost(quest: Quest) -> None:
    stage, keeper = stage_of(quest), fight_of(quest).keeper
    if quest.hands[keeper] and not stage.worn and (quest.house.boost_per_visit or not stage.boosts):
        quest.go(Step.BOOST, keeper)
    else:
        quest.go(Step.CLIMB, climb_of(quest).climber)


@actions.add(
    "boost",
    Step.BOOST,
    check=check_slot,
    options=each_slot,
    sifted=True,
    when=("colossus.boost", "A Stage takes its boost as the climber reaches it, unless it has one or is worn."),
)
def boost(quest: Quest, seat: str, slot: int) -> None:
    card = quest.hands[seat].take(slot)
    stage_of(quest).boosts.append(card)
    quest.tell("boost", f"{quest.names[seat]} boosts it with ", card, f", making {_strength_in_words(quest)}.")
    quest.go(Step.CLIMB, climb_of(quest).climber)


@actions.add("pass", Step.BOOST)
def leave_unboosted(quest: Quest, seat: str) -> None:
    quest.go(Step.CLIMB, climb_of(quest).climber)
