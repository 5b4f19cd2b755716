"""Composing an action card by card."""

from collections.abc import Callable
from functools import wraps

from msgspec.structs import replace

from game.core.actions import Actions, Options
from game.core.errors import Refused
from game.core.moves import Arg
from game.core.words import counted
from game.ordeals import offers
from game.ordeals.characters import Character, numbered
from game.ordeals.drafts import Draft, Play, free_slots, most_cards
from game.ordeals.state import Ordeal
from game.ordeals.steps import MOST_PREPARED, Step, Use
from game.ordeals.trial import Trial, pips_could_matter

Redraft = Callable[..., Draft]
Offer = Callable[[Ordeal, Character, Draft], offers.Details]
WHILE_COMPOSING = ("action.compose", "Cards are played as part of an action: Act, or use an Annex.")

actions = Actions[Ordeal]()


def draft_of(ordeal: Ordeal) -> Draft:
    assert ordeal.draft
    return ordeal.draft


def _declare(verb: str, redraft: Redraft, options: Options[Ordeal]) -> Redraft:
    def check(ordeal: Ordeal, seat: str, *details: Arg) -> None:
        Trial(ordeal, redraft(ordeal, seat, *details))

    @wraps(redraft)
    def effect(ordeal: Ordeal, seat: str, *details: Arg) -> None:
        ordeal.draft = redraft(ordeal, seat, *details)

    actions.add(verb, Step.COMPOSE, check=check, options=options, sifted=True, when=WHILE_COMPOSING)(effect)
    return redraft


def _allowed(ordeal: Ordeal, seat: str, redraft: Redraft, details: tuple[Arg, ...]) -> bool:
    try:
        Trial(ordeal, redraft(ordeal, seat, *details))
    except Refused:
        return False
    return True


def drafts(verb: str, offer: Offer) -> Callable[[Redraft], Redraft]:
    """Declare a verb that only changes the draft. It is allowed whenever the new draft would be."""

    def declare(redraft: Redraft) -> Redraft:
        def options(ordeal: Ordeal, seat: str) -> offers.Details:
            offered = offer(ordeal, ordeal.who, draft_of(ordeal))
            return offered and [details for details in offered if _allowed(ordeal, seat, redraft, details)]

        return _declare(verb, redraft, options)

    return declare


def places_a_card(verb: str, offer: Offer, striking: bool = False) -> Callable[[Redraft], Redraft]:
    """Declare a verb that drafts a card of the pool.

    Where one card may go they all may, so only one is tried, unless it is `striking` and its pips could matter.
    """

    def declare(redraft: Redraft) -> Redraft:
        def options(ordeal: Ordeal, seat: str) -> offers.Details:
            who, draft, found = ordeal.who, draft_of(ordeal), []
            slots = free_slots(who, draft)
            for where in offer(ordeal, who, draft) if slots else ():
                if striking and pips_could_matter(who, draft):
                    found += [(slot, *where) for slot in slots if _allowed(ordeal, seat, redraft, (slot, *where))]
                elif _allowed(ordeal, seat, redraft, (slots[0], *where)):
                    found += [(slot, *where) for slot in slots]
            return found

        return _declare(verb, redraft, options)

    return declare


def _with(ordeal: Ordeal, play: Play) -> Draft:
    draft, who = draft_of(ordeal), ordeal.who
    numbered(who.prepared, play.slot, "the prepared cards", "card") if play.prepared else who.held(play.slot)
    if draft.plays:
        _check_room(who, draft, play)
    return Draft(draft.annex, (*draft.plays, play), draft.targets, draft.drew)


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


@places_a_card("attempt", offers.destinations)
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


@places_a_card("attack", offers.enemies, striking=True)
def attack(ordeal: Ordeal, seat: str, slot: int, target: str) -> Draft:
    return _aimed_at(ordeal, _with(ordeal, Play(Use.ATTACK, slot)), target)


@drafts("target", offers.extra_targets)
def add_target(ordeal: Ordeal, seat: str, target: str) -> Draft:
    draft = draft_of(ordeal)
    if not draft.targets or target in draft.targets:
        raise Refused("attack.target", "An extra target is another opponent, for an attack that already has a card.")
    return _aimed_at(ordeal, draft, target)


@places_a_card("aim", offers.in_an_attack, striking=True)
def aim(ordeal: Ordeal, seat: str, slot: int) -> Draft:
    return _with(ordeal, Play(Use.AIM, slot))


@places_a_card("pay", offers.with_an_annex)
def pay(ordeal: Ordeal, seat: str, slot: int) -> Draft:
    return _with(ordeal, Play(Use.PAY, slot))


@drafts("heal", offers.cures)
def heal(ordeal: Ordeal, seat: str, slot: int, patient: str) -> Draft:
    return _with(ordeal, Play(Use.HEAL, slot, patient=ordeal.character(patient).key))


@places_a_card("prepare", offers.at_any_time)
def prepare(ordeal: Ordeal, seat: str, slot: int) -> Draft:
    return _with(ordeal, Play(Use.PREPARE, slot))


@places_a_card("snare", offers.snareable)
def snare(ordeal: Ordeal, seat: str, slot: int, place: int) -> Draft:
    return _with(ordeal, Play(Use.SNARE, slot, place=place - 1))


@drafts("join", offers.joinings)
def join(ordeal: Ordeal, seat: str, prepared: int, use: str) -> Draft:
    if use not in offers.JOINABLE:
        raise Refused("action.join", "A prepared card can join an attempt, an attack or an aim, and nothing else.")
    return _with(ordeal, Play(Use(use), prepared, prepared=True))


def if_nothing_fits(ordeal: Ordeal, seat: str) -> list[tuple[()]]:
    """A half-action with five cards prepared may have no use for a card, and needs a way back."""
    draft = draft_of(ordeal)
    return [()] * (draft.annex is None and not draft.plays and len(ordeal.who.prepared) >= MOST_PREPARED)


def check_withdraw(ordeal: Ordeal, seat: str) -> None:
    if draft_of(ordeal).annex is not None and not draft_of(ordeal).plays:
        raise Refused("action.drawn", "The Annex has drawn its cards, so it must play at least one.")


@actions.add("withdraw", Step.COMPOSE, check=check_withdraw, options=if_nothing_fits)
def withdraw(ordeal: Ordeal, seat: str) -> None:
    ordeal.draft = replace(draft_of(ordeal), plays=(), targets=())
    if ordeal.draft.annex is None:
        ordeal.draft = None
        ordeal.ask(Step.TURN, ordeal.who)
