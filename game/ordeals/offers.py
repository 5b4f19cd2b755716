"""Where a card is worth trying while an action is composed. Whether it may go there is for the trial to say."""

from collections.abc import Sequence

from game.core.moves import Arg
from game.ordeals import wounds
from game.ordeals.characters import Character
from game.ordeals.drafts import Draft, free_slots
from game.ordeals.state import Ordeal
from game.ordeals.steps import Use

Details = Sequence[tuple[Arg, ...]]

JOINABLE = {Use.ATTEMPT: Use.ATTEMPT, Use.ATTACK: Use.ATTACK, Use.AIM: Use.ATTACK}
"""Each use of a prepared card, and what must have been begun for it."""


def destinations(ordeal: Ordeal, who: Character, draft: Draft) -> Details:
    if ordeal.track == "locations":
        return [(index + 1,) for index in range(len(ordeal.places)) if index != who.at]
    return [(who.at + 1,)] if who.at < len(ordeal.places) else []


def enemies(ordeal: Ordeal, who: Character, draft: Draft) -> Details:
    """Those who may be in reach: a ranged Annex reaches them all, and an attempt may have led anywhere."""
    if not ordeal.fighting:
        return []
    anywhere, hero = "ranged" in who.nimbeds(draft.annex) or draft.has(Use.ATTEMPT), who.hero
    return [
        (key,)
        for key, each in ordeal.cast.items()
        if (anywhere or each.at == who.at) and not each.out and each.hero != hero
    ]


def extra_targets(ordeal: Ordeal, who: Character, draft: Draft) -> Details:
    return [each for each in enemies(ordeal, who, draft) if each[0] not in draft.targets] if draft.targets else []


def at_any_time(ordeal: Ordeal, who: Character, draft: Draft) -> Details:
    return [()]


def in_an_attack(ordeal: Ordeal, who: Character, draft: Draft) -> Details:
    return [()] if draft.targets else []


def with_an_annex(ordeal: Ordeal, who: Character, draft: Draft) -> Details:
    return [] if draft.annex is None else [()]


def snareable(ordeal: Ordeal, who: Character, draft: Draft) -> Details:
    return [(index + 1,) for index in range(len(ordeal.places))] if "snare" in who.nimbeds(draft.annex) else []


def cures(ordeal: Ordeal, who: Character, draft: Draft) -> Details:
    """An opponent can be healed too, but that is not offered."""
    slots = free_slots(who, draft)
    return [
        (slot, key)
        for key, each in (ordeal.cast.items() if slots else ())
        if each.wounds and not each.out and each.hero == who.hero and (each.at == who.at or draft.has(Use.ATTEMPT))
        for slot in slots
        if who.pool[slot - 1].heals and wounds.curable(each, who.pool[slot - 1].pips)
    ]


def joinings(ordeal: Ordeal, who: Character, draft: Draft) -> Details:
    if not (who.prepared and draft.plays):
        return []
    taken = [play.slot for play in draft.plays if play.prepared]
    uses = [str(use) for use, begun in JOINABLE.items() if draft.has(begun)]
    return [(slot, use) for slot in range(1, len(who.prepared) + 1) if slot not in taken for use in uses]
