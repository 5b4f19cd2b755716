"""The climber's cards at a Stage, and what comes of them: the next Stage, a fall or the strike."""

from game.colossus import fate, stages, supply, values
from game.colossus.choices import check_slot, each_slot
from game.colossus.path import discard_path
from game.colossus.state import Climb, Quest, Stage, climb_of, fight_of, stage_of
from game.colossus.steps import STAGES, Step
from game.core.actions import Actions
from game.core.cards import Card
from game.core.errors import Refused
from game.core.seats import TABLE
from game.core.state import in_words

actions = Actions[Quest]()


def _check_open(quest: Quest) -> None:
    if climb_of(quest).turned:
        raise Refused("colossus.commit", "The cards are turned, and by your house rule none can be added now.")


def check_play(quest: Quest, seat: str, slot: int) -> None:
    _check_open(quest)
    if climb_of(quest).from_hand:
        raise Refused("colossus.one_each", "A Stage takes one card from your hand. Add one from Trust, or go on.")
    check_slot(quest, seat, slot)


@actions.add("play", Step.CLIMB, check=check_play, options=each_slot)
def play(quest: Quest, seat: str, slot: int) -> None:
    climb_of(quest).from_hand = card = quest.hands[seat].take(slot)
    _tell_card(quest, seat, card, "hand")


def check_trust(quest: Quest, seat: str) -> None:
    _check_open(quest)
    if climb_of(quest).from_trust:
        raise Refused("colossus.one_each", "A Stage takes one card from Trust. Add one from your hand, or go on.")
    if not quest.trust:
        raise Refused("colossus.trust", "Trust is empty. Play from your hand, or take the fall.")


@actions.add("trust", Step.CLIMB, check=check_trust, when=("colossus.trust", "Trust is spent only by a climber."))
def draw_on_trust(quest: Quest, seat: str) -> None:
    climb_of(quest).from_trust = card = quest.trust.pop()
    _tell_card(quest, seat, card, "Trust")


def _tell_card(quest: Quest, seat: str, card: Card, source: str) -> None:
    quest.tell("play", f"{quest.names[seat]} plays ", "a card" if quest.house.commit_both else card, f" from {source}.")


def face_down(quest: Quest) -> bool:
    return quest.house.commit_both and not climb_of(quest).turned


def short_by(quest: Quest) -> int:
    """How much the climber still needs, beyond the cards that everybody can see."""
    showing = 0 if face_down(quest) else values.total(climb_of(quest).cards)
    return max(0, values.enough(stage_of(quest).bar(quest.house), quest.house) - showing)


def check_turn(quest: Quest, seat: str) -> None:
    if not (face_down(quest) and climb_of(quest).cards):
        raise Refused("colossus.commit", "You have no face-down card to turn. Play a card, or go on.")


@actions.add("turn", Step.CLIMB, check=check_turn)
def turn_cards(quest: Quest, seat: str) -> None:
    climb_of(quest).turned = True
    quest.tell("play", f"{quest.names[seat]} turns over ", *in_words(climb_of(quest).cards), ".")


def check_resolve(quest: Quest, seat: str) -> None:
    if face_down(quest) and climb_of(quest).cards:
        raise Refused("colossus.commit", "Turn your cards over first.")


@actions.add("resolve", Step.CLIMB, check=check_resolve)
def resolve(quest: Quest, seat: str) -> None:
    fight, climb, stage = fight_of(quest), climb_of(quest), stage_of(quest)
    worth, bar = values.total(climb.cards), stage.bar(quest.house)
    score = f"{worth} against {bar}" + ", by rank" * values.by_rank(worth, climb.cards, bar, stage.cards)
    quest.player_deck.discards += climb.cards
    fight.climb = None
    if not climb.beats(stage, quest.house):
        quest.tell("fall", f"{quest.names[seat]} falls from Stage {climb.stage + 1}, with {score}.")
        quest.go(Step.MUSTER, TABLE)
        return
    quest.tell("cleared", f"{quest.names[seat]} clears Stage {climb.stage + 1}, with {score}.")
    if climb.stage + 1 < STAGES:
        fight.climb = Climb(seat, climb.stage + 1)
        stages.arrive(quest)
    elif fight.will_shift:
        _deal_new_path(quest)
    else:
        fate.slay(quest, seat)


def _deal_new_path(quest: Quest) -> None:
    fight = fight_of(quest)
    cards = supply.draw_for_path(quest, fight.keeper, STAGES)
    discard_path(quest)
    cards += supply.draw_for_path(quest, fight.keeper, STAGES - len(cards))
    fight.path = [Stage(card) for card in cards]
    fight.will_shift, fight.shifted = False, True
    quest.tell("omen", "The sword strikes home, but the weak spot moves. A new Path is dealt, unseen.")
    quest.go(Step.MUSTER, TABLE)
