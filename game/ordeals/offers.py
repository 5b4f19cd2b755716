"""The moves on offer while an action is composed. One trial of the draft as it stands answers for every verb."""

from functools import lru_cache

from game.core.actions import Actions
from game.core.errors import Refused
from game.core.moves import Arg, Move
from game.ordeals import committing, track, wounds
from game.ordeals.drafts import JOINABLE, Play, free_slots, grouped
from game.ordeals.state import Ordeal
from game.ordeals.steps import MOST_PREPARED, Step, Use
from game.ordeals.trial import Trial

Slots = tuple[int, ...]
actions = Actions[Ordeal]()


@actions.menu(Step.COMPOSE)
def while_composing(ordeal: Ordeal, seat: str) -> list[Move]:
    assert ordeal.draft
    trial = Trial(ordeal, ordeal.draft)
    who, draft = trial.who, trial.draft
    slots = free_slots(who, draft)
    moves = [Move(seat, "way", (1,)), Move(seat, "way", (2,))] if track.at_a_fork(ordeal, who) else []
    if slots:
        for place in trial.open_places():
            moves += _each_card(seat, "attempt", slots, place + 1)
    if slots or draft.targets:
        moves += _attacks(trial, seat, slots)
    if slots:
        moves += _other_uses(trial, seat, slots)
    if who.prepared and draft.plays:
        moves += _joinings(trial, seat)
    if not committing.needs_a_card(who, draft):
        moves.append(Move(seat, "commit"))
    elif draft.annex is None and len(who.prepared) >= MOST_PREPARED:
        # Such a half-action may have no use for a card, and needs a way back.
        moves.append(Move(seat, "withdraw"))
    return moves


@lru_cache(maxsize=2**10)
def _each_card(seat: str, verb: str, slots: Slots, *where: Arg) -> tuple[Move, ...]:
    return tuple([Move(seat, verb, (slot, *where)) for slot in slots])


def _attacks(trial: Trial, seat: str, slots: Slots) -> list[Move]:
    """Cards for the attack, and then extra targets for it."""
    named, attacks, extras = trial.draft.targets, list[Move](), []
    for enemy in trial.enemies_in_reach():
        key, fitting = enemy.key, slots
        if named:
            targets = named if key in named else (*named, key)
            if trial.is_spread(targets):
                fitting = tuple([slot for slot in slots if trial.may_spread(targets, Play(Use.ATTACK, slot))])
            if key not in named and trial.may_spread(targets):
                extras.append(Move(seat, "target", (key,)))
        attacks += _each_card(seat, "attack", fitting, key)
    return attacks + extras


def _other_uses(trial: Trial, seat: str, slots: Slots) -> list[Move]:
    moves: list[Move] = []
    if trial.draft.targets:
        moves += _each_card(seat, "aim", slots)
    if trial.annex:
        moves += _each_card(seat, "pay", slots)
    moves += _cures(trial, seat, slots)
    if trial.may_prepare(more=1):
        moves += _each_card(seat, "prepare", slots)
    if "snare" in trial.nimbeds:
        for place in filter(trial.may_snare, range(len(trial.ordeal.places))):
            moves += _each_card(seat, "snare", slots, place + 1)
    return moves


def _cures(trial: Trial, seat: str, slots: Slots) -> list[Move]:
    """An opponent can be healed too, but that is not offered."""
    who, moves = trial.who, []
    for patient in trial.ordeal.cast.values():
        if patient.wounds and patient.hero == who.hero and trial.may_tend(patient):
            for slot in slots:
                if (held := who.pool[slot - 1]).heals and wounds.curable(patient, held.pips):
                    moves.append(Move(seat, "heal", (slot, patient.key)))
    return moves


def _joinings(trial: Trial, seat: str) -> list[Move]:
    begun = [group[0].use for group in grouped(trial.draft.plays)]
    if not (uses := [use for use, leader in JOINABLE.items() if leader in begun]):
        return []
    taken = [play.slot for play in trial.draft.plays if play.prepared]
    return [
        Move(seat, "join", (slot, str(use)))
        for slot in range(1, len(trial.who.prepared) + 1)
        if slot not in taken
        for use in uses
        if _may_join(trial, Play(use, slot, prepared=True), last=use == begun[-1])
    ]


def _may_join(trial: Trial, play: Play, last: bool) -> bool:
    """A better attempt can move its player, and so spoil what follows it, unless it comes `last`."""
    if play.use != Use.ATTEMPT:
        return trial.may_spread(trial.draft.targets, play)
    if not last:
        try:
            Trial(trial.ordeal, trial.draft.plus(play))
        except Refused:
            return False
    return True
