"""Composing an action card by card. These verbs are listed together, by `offers`."""

from collections.abc import Callable
from functools import wraps

from msgspec.structs import replace

from game.core.actions import Actions, unlisted
from game.core.errors import Refused
from game.core.moves import Arg
from game.core.words import counted
from game.ordeals.characters import Character, numbered
from game.ordeals.drafts import JOINABLE, Draft, Play, free_slots, most_cards
from game.ordeals.state import Ordeal
from game.ordeals.steps import Step, Use
from game.ordeals.trial import Trial

Redraft = Callable[..., Draft]
WHILE_COMPOSING = ("action.compose", "Cards are played as part of an action: Act, or use an Annex.")

actions = Actions[Ordeal]()


def draft_of(ordeal: Ordeal) -> Draft:
    assert ordeal.draft
    return ordeal.draft


def drafts(verb: str) -> Callable[[Redraft], Redraft]:
    """Declare a verb that only changes the draft. It is allowed whenever the new draft would be."""

    def declare(redraft: Redraft) -> Redraft:
        def check(ordeal: Ordeal, seat: str, *details: Arg) -> None:
            Trial(ordeal, redraft(ordeal, seat, *details))

        @actions.add(verb, Step.COMPOSE, check=check, options=unlisted, when=WHILE_COMPOSING)
        @wraps(redraft)
        def effect(ordeal: Ordeal, seat: str, *details: Arg) -> None:
            ordeal.draft = redraft(ordeal, seat, *details)

        return redraft

    return declare


def _with(ordeal: Ordeal, play: Play) -> Draft:
    draft, who = draft_of(ordeal), ordeal.who
    if play.prepared:
        numbered(who.prepared, play.slot, "the prepared cards", "card")
    else:
        who.held(play.slot)
    if draft.plays:
        _check_room(who, draft, play)
    return draft.plus(play)


def _check_room(who: Character, draft: Draft, play: Play) -> None:
    for each in draft.plays:
        if each.slot == play.slot and each.prepared == play.prepared:
            raise Refused(
                "action.one_use",
                "Each card has one use, and that one is placed already. Take the cards back to change it.",
            )
    if not play.prepared and not free_slots(who, draft):
        what = "A half-action" if draft.annex is None else who.gear[draft.annex].annex.name
        most = counted(most_cards(who, draft), "card")
        raise Refused("action.cards", f"{what} plays {most} at most. Play, or take the cards back.")


@drafts("attempt")
def attempt(ordeal: Ordeal, seat: str, slot: int, place: int) -> Draft:
    return _with(ordeal, Play(Use.ATTEMPT, slot, place=place - 1))


def _aimed_at(ordeal: Ordeal, draft: Draft, key: str) -> Draft:
    target = ordeal.character(key)
    if not ordeal.fighting:
        raise Refused("attack.fight", "There is no fight in this Ordeal, unless the Referee starts one.")
    if target.out or target.hero == ordeal.who.hero:
        raise Refused(
            "attack.target",
            f"{target.name} is {'out' if target.out else 'on your side'}. Choose an opponent who is still in.",
        )
    return draft if key in draft.targets else replace(draft, targets=(*draft.targets, key))


@drafts("attack")
def attack(ordeal: Ordeal, seat: str, slot: int, target: str) -> Draft:
    return _aimed_at(ordeal, _with(ordeal, Play(Use.ATTACK, slot)), target)


@drafts("target")
def add_target(ordeal: Ordeal, seat: str, target: str) -> Draft:
    draft = draft_of(ordeal)
    if not draft.targets or target in draft.targets:
        raise Refused("attack.target", "An extra target is another opponent, for an attack that already has a card.")
    return _aimed_at(ordeal, draft, target)


@drafts("aim")
def aim(ordeal: Ordeal, seat: str, slot: int) -> Draft:
    return _with(ordeal, Play(Use.AIM, slot))


@drafts("pay")
def pay(ordeal: Ordeal, seat: str, slot: int) -> Draft:
    return _with(ordeal, Play(Use.PAY, slot))


@drafts("heal")
def heal(ordeal: Ordeal, seat: str, slot: int, patient: str) -> Draft:
    return _with(ordeal, Play(Use.HEAL, slot, patient=ordeal.character(patient).key))


@drafts("prepare")
def prepare(ordeal: Ordeal, seat: str, slot: int) -> Draft:
    return _with(ordeal, Play(Use.PREPARE, slot))


@drafts("snare")
def snare(ordeal: Ordeal, seat: str, slot: int, place: int) -> Draft:
    return _with(ordeal, Play(Use.SNARE, slot, place=place - 1))


@drafts("join")
def join(ordeal: Ordeal, seat: str, prepared: int, use: str) -> Draft:
    if use not in JOINABLE:
        raise Refused("action.join", "A prepared card can join an attempt, an attack or an aim, and nothing else.")
    return _with(ordeal, Play(Use(use), prepared, prepared=True))


def check_withdraw(ordeal: Ordeal, seat: str) -> None:
    if draft_of(ordeal).annex is not None and not draft_of(ordeal).plays:
        raise Refused("action.drawn", "The Annex has drawn its cards, so it must play at least one.")


@actions.add("withdraw", Step.COMPOSE, check=check_withdraw, options=unlisted)
def withdraw(ordeal: Ordeal, seat: str) -> None:
    ordeal.draft = replace(draft_of(ordeal), plays=(), targets=())
    if ordeal.draft.annex is None:
        ordeal.draft = None
        ordeal.ask(Step.TURN, ordeal.who)
