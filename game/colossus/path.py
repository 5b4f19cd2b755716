"""The Path: opening a fight, and laying its five Stages."""

from game.colossus import supply, values
from game.colossus.state import Fight, Quest, Stage, fight_of
from game.colossus.steps import GUIDE, STAGES, Step, refusal
from game.colossus.supply import check_slot, each_slot
from game.core.actions import Actions, unlisted
from game.core.moves import Move
from game.core.piles import Hand
from game.core.seats import TABLE

actions = Actions[Quest]()


def open_fight(quest: Quest) -> None:
    # Teamwork cards were seen going in.
    quest.chance.shuffle(quest.trust)
    quest.tell("chapter.fight", scene="fight", title=quest.foe.name)
    if quest.fight and quest.exposed:
        quest.go(Step.MUSTER, TABLE)
        return
    if quest.exposed:
        _open_shadow_fight(quest)
        return
    cards, quest.stack = quest.stack, []
    quest.tell("stack.seen" if cards else "stack.empty", only=GUIDE, pile="stack", cards=cards)
    if quest.fight:
        quest.hands[GUIDE].add(cards)
        quest.go(Step.REVIEW, GUIDE)
    else:
        quest.fight = Fight(GUIDE, [Stage() for _ in range(STAGES)], Hand([*cards]))
        quest.go(Step.BUILD, GUIDE)


def _open_shadow_fight(quest: Quest) -> None:
    assert quest.dormin
    cards = [quest.trust.pop() for _ in range(min(STAGES, len(quest.trust)))]
    quest.fight = Fight(quest.dormin, [Stage() for _ in range(STAGES)], Hand([*cards]))
    quest.tell("trust.taken", source="shadow", count=len(cards))
    if 0 < len(cards) < STAGES:
        quest.tell("stack.trust", only=quest.dormin, pile="trust", cards=cards)
    _fill_or_build(quest)


def _fill_or_build(quest: Quest) -> None:
    fight = fight_of(quest)
    short = STAGES - len(fight.draft)
    if short and quest.hands[fight.keeper]:
        quest.go(Step.FILL, fight.keeper)
        return
    for card in supply.draw_for_path(quest, fight.keeper, short):
        fight.draft.put(card)
    quest.tell("stack.draft", only=fight.keeper, pile="draft", cards=fight.draft.cards)
    quest.go(Step.BUILD, fight.keeper)


@actions.add("fill", Step.FILL, check=check_slot, options=each_slot, sifted=True)
def fill(quest: Quest, seat: str, slot: int) -> None:
    fight_of(quest).draft.put(quest.hands[seat].take(slot))
    _fill_or_build(quest)


def _empty_stages(quest: Quest) -> list[int]:
    return [number for number, stage in enumerate(fight_of(quest).path, 1) if stage.card is None]


@actions.menu(Step.BUILD)
def ways_to_build(quest: Quest, seat: str) -> list[Move]:
    if not (empty := _empty_stages(quest)):
        return [Move(seat, "seal")]
    return [*[Move(seat, "lay", (slot, empty[0])) for slot in fight_of(quest).draft.numbers], Move(seat, "arrange")]


def _stage(quest: Quest, number: int) -> Stage:
    if not 1 <= number <= STAGES:
        raise refusal("colossus.path.stage")
    return fight_of(quest).path[number - 1]


def check_lay(quest: Quest, seat: str, slot: int, stage: int) -> None:
    _stage(quest, stage)
    fight_of(quest).draft.at(slot)


@actions.add("lay", Step.BUILD, check=check_lay, options=unlisted)
def lay(quest: Quest, seat: str, slot: int, stage: int) -> None:
    draft, place = fight_of(quest).draft, _stage(quest, stage)
    place.card, draft.slots[slot - 1] = draft.at(slot), place.card


def check_laid(quest: Quest, seat: str, stage: int) -> None:
    if _stage(quest, stage).card is None:
        raise refusal("colossus.path.unlaid", stage=stage)


@actions.add("lift", Step.BUILD, check=check_laid, options=unlisted)
def lift(quest: Quest, seat: str, stage: int) -> None:
    place = _stage(quest, stage)
    assert place.card
    fight_of(quest).draft.put(place.card)
    place.card = None


def check_exchange(quest: Quest, seat: str, stage: int, other: int) -> None:
    check_laid(quest, seat, stage)
    _stage(quest, other)


@actions.add("exchange", Step.BUILD, check=check_exchange, options=unlisted)
def exchange(quest: Quest, seat: str, stage: int, other: int) -> None:
    one, two = _stage(quest, stage), _stage(quest, other)
    one.card, two.card = two.card, one.card


def check_arrange(quest: Quest, seat: str) -> None:
    if not _empty_stages(quest):
        raise refusal("colossus.path.full")


@actions.add("arrange", Step.BUILD, check=check_arrange)
def arrange(quest: Quest, seat: str) -> None:
    """Fill the empty Stages with the strongest cards, rising. A Joker can double, so it counts as strongest."""
    draft, empty = fight_of(quest).draft, _empty_stages(quest)
    rising = sorted(draft.numbers, key=lambda slot: (draft.at(slot).is_joker, values.value(draft.at(slot))))
    for slot, stage in zip(rising[-len(empty) :], empty, strict=True):
        lay(quest, seat, slot, stage)


def check_seal(quest: Quest, seat: str) -> None:
    if empty := _empty_stages(quest):
        raise refusal("colossus.path.short", count=len(empty))


@actions.add("seal", Step.BUILD, check=check_seal)
def seal(quest: Quest, seat: str) -> None:
    quest.hands[seat].add(surplus := fight_of(quest).draft.take_all())
    quest.tell("path.surplus" if surplus else "path", seat=seat, name=quest.names[seat], kept=len(surplus))
    quest.go(Step.REVIEW, seat)


@actions.add("done", Step.REVIEW)
def finish_review(quest: Quest, seat: str) -> None:
    quest.go(Step.MUSTER, TABLE)


def discard_path(quest: Quest) -> None:
    fight = fight_of(quest)
    quest.deck_of(fight.keeper).discards += [card for stage in fight.path for card in stage.cards]
    fight.path = []
