"""Moves that compose an action card by card and commit it, and the menu that lists them."""

from collections.abc import Callable
from functools import lru_cache, wraps
from itertools import count
from operator import attrgetter

from msgspec.structs import replace

from game.core.actions import Actions, unlisted
from game.core.errors import Refused
from game.core.moves import Arg, Move
from game.ordeals import result, track, wounds
from game.ordeals.characters import (
    JOINABLE,
    Character,
    Draft,
    Play,
    cards_of,
    free_slots,
    grouped,
    most_cards,
    numbered,
)
from game.ordeals.draft_check import DraftCheck
from game.ordeals.state import Attack, Attempt, Barrier, Cool, Heal, NextTurn, Ordeal, Task, Trim, discarding
from game.ordeals.steps import MOST_PREPARED, Step, Use, refusal
from game.ordeals.tables import Held, total

Redraft = Callable[..., Draft]
WHILE_COMPOSING = refusal("action.compose")
_SLOT = attrgetter("slot")
Slots = tuple[int, ...]

actions = Actions[Ordeal]()


def draft_of(ordeal: Ordeal) -> Draft:
    assert ordeal.draft
    return ordeal.draft


def drafts(verb: str) -> Callable[[Redraft], Redraft]:
    """Declare a verb that only changes the draft. It is allowed whenever the new draft would be."""

    def declare(redraft: Redraft) -> Redraft:
        def check(ordeal: Ordeal, seat: str, *details: Arg) -> None:
            DraftCheck(ordeal, redraft(ordeal, seat, *details))

        @actions.add(verb, Step.COMPOSE, check=check, options=unlisted, when=WHILE_COMPOSING)
        @wraps(redraft)
        def effect(ordeal: Ordeal, seat: str, *details: Arg) -> None:
            ordeal.draft = redraft(ordeal, seat, *details)

        return redraft

    return declare


def _with(ordeal: Ordeal, play: Play) -> Draft:
    draft, who = draft_of(ordeal), ordeal.who
    if play.prepared:
        numbered(who.prepared, play.slot, "prepared")
    else:
        who.held(play.slot)
    for each in draft.plays:
        if each.slot == play.slot and each.prepared == play.prepared:
            raise refusal("action.one_use")
    if draft.plays and not play.prepared and not free_slots(who, draft):
        annex = None if draft.annex is None else who.gear[draft.annex].annex.name
        raise refusal("action.cards.annex" if annex else "action.cards.half", annex=annex, most=most_cards(who, draft))
    return draft.plus(play)


@drafts("attempt")
def attempt(ordeal: Ordeal, seat: str, slot: int, place: int) -> Draft:
    return _with(ordeal, Play(Use.ATTEMPT, slot, place=place - 1))


def _aimed_at(ordeal: Ordeal, draft: Draft, key: str) -> Draft:
    target = ordeal.character(key)
    if not ordeal.fighting:
        raise refusal("attack.fight")
    if target.out or target.hero == ordeal.who.hero:
        raise refusal("attack.target.out" if target.out else "attack.target.friend", name=target.name)
    return draft if key in draft.targets else replace(draft, targets=(*draft.targets, key))


@drafts("attack")
def attack(ordeal: Ordeal, seat: str, slot: int, target: str) -> Draft:
    return _aimed_at(ordeal, _with(ordeal, Play(Use.ATTACK, slot)), target)


@drafts("target")
def add_target(ordeal: Ordeal, seat: str, target: str) -> Draft:
    draft = draft_of(ordeal)
    if not draft.targets or target in draft.targets:
        raise refusal("attack.target.extra")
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
        raise refusal("action.join")
    return _with(ordeal, Play(Use(use), prepared, prepared=True))


def check_withdraw(ordeal: Ordeal, seat: str) -> None:
    if draft_of(ordeal).annex is not None and not draft_of(ordeal).plays:
        raise refusal("action.drawn")


@actions.add("withdraw", Step.COMPOSE, check=check_withdraw, options=unlisted)
def withdraw(ordeal: Ordeal, seat: str) -> None:
    ordeal.draft = replace(draft_of(ordeal), plays=(), targets=())
    if ordeal.draft.annex is None:
        ordeal.draft = None
        ordeal.ask(Step.TURN, ordeal.who)


def needs_a_card(who: Character, draft: Draft) -> bool:
    return not draft.plays and bool(who.pool)


def check_commit(ordeal: Ordeal, seat: str) -> None:
    if needs_a_card(ordeal.who, draft_of(ordeal)):
        raise refusal("action.cards")


@actions.add("commit", Step.COMPOSE, check=check_commit, options=unlisted, when=WHILE_COMPOSING)
def commit(ordeal: Ordeal, seat: str) -> None:
    draft, who = draft_of(ordeal), ordeal.who
    tasks: list[Task] = []
    paid = 0
    for group in grouped(draft.plays):
        first, cards = group[0], cards_of(who, group)
        match first.use:
            case Use.ATTEMPT:
                tasks.append(Attempt(who.key, cards, first.place))
            case Use.PREPARE:
                who.prepared += cards
                ordeal.tell_of(who, "prepare", card=cards[0].card)
            case Use.ATTACK:
                striking, aimed = cards_of(who, group, Use.ATTACK), cards_of(who, group, Use.AIM)
                tasks.append(Attack(who.key, draft.annex, striking, aimed, draft.targets))
            case Use.PAY:
                paid = total(cards)
                ordeal.tell_of(who, "pay", cards=[held.card for held in cards])
            case Use.HEAL:
                tasks.append(Heal(who.key, cards[0], first.patient))
            case Use.SNARE:
                _lay_snare(ordeal, cards[0], first.place)
    _give_up_cards(ordeal, who, draft)
    tasks.append(Trim(who.key))
    if draft.annex is not None:
        tasks.append(Cool(who.key, draft.annex, paid))
    ordeal.draft = None
    ordeal.proceed(*tasks, NextTurn())


def _give_up_cards(ordeal: Ordeal, who: Character, draft: Draft) -> None:
    """The last slot goes first, so that the others keep their numbers."""
    for play in sorted(draft.plays, key=_SLOT, reverse=True):
        held = (who.prepared if play.prepared else who.pool).pop(play.slot - 1)
        if play.use != Use.PREPARE:
            ordeal.discards.append(held.card)


def _lay_snare(ordeal: Ordeal, held: Held, index: int) -> None:
    taken = {each.key for place in ordeal.places for each in (*place.ways, *place.obstacles)}
    key = next(number for number in count() if number not in taken)
    ordeal.places[index].obstacles.append(Barrier(key, held.pips, "spades", trap=True, laid_by=ordeal.who.key))
    ordeal.tell_of(ordeal.who, "snare", where=track.where(ordeal, index))


def trim(ordeal: Ordeal, task: Trim) -> None:
    """Nobody is asked after the play that decides the Ordeal: the lowest cards go."""
    character = ordeal.cast[task.who]
    limit = character.sheet.pool_limit
    if len(character.pool) > limit and result.verdict(ordeal) is None:
        ordeal.wanted = limit
        ordeal.ask(Step.DISCARD, character)
        return
    while len(character.pool) > limit:
        ordeal.discard(character, 1)


@discarding(actions, Step.DISCARD)
def discard(ordeal: Ordeal, seat: str, slot: int) -> None:
    ordeal.discard(ordeal.who, slot)
    ordeal.proceed(Trim(ordeal.who.key))


@actions.menu(Step.COMPOSE)
def while_composing(ordeal: Ordeal, seat: str) -> list[Move]:
    assert ordeal.draft
    check = DraftCheck(ordeal, ordeal.draft)
    who, draft = check.who, check.draft
    slots = free_slots(who, draft)
    moves = [Move(seat, "way", (1,)), Move(seat, "way", (2,))] if track.at_a_fork(ordeal, who) else []
    if slots:
        for place in check.open_places():
            moves += _each_card(seat, "attempt", slots, place + 1)
    if slots or draft.targets:
        moves += _attacks(check, seat, slots)
    if slots:
        moves += _other_uses(check, seat, slots)
    if who.prepared and draft.plays:
        moves += _joinings(check, seat)
    if not needs_a_card(who, draft):
        moves.append(Move(seat, "commit"))
    elif draft.annex is None and len(who.prepared) >= MOST_PREPARED:
        # Such a half-action may have no use for a card, and needs a way back.
        moves.append(Move(seat, "withdraw"))
    return moves


@lru_cache(maxsize=2**10)
def _each_card(seat: str, verb: str, slots: Slots, *where: Arg) -> tuple[Move, ...]:
    return tuple([Move(seat, verb, (slot, *where)) for slot in slots])


def _attacks(check: DraftCheck, seat: str, slots: Slots) -> list[Move]:
    """Cards for the attack, and then extra targets for it."""
    named, attacks, extras = check.draft.targets, list[Move](), []
    for enemy in check.enemies_in_reach():
        key, fitting = enemy.key, slots
        if named:
            targets = named if key in named else (*named, key)
            if check.is_spread(targets):
                fitting = tuple([slot for slot in slots if check.may_spread(targets, Play(Use.ATTACK, slot))])
            if key not in named and check.may_spread(targets):
                extras.append(Move(seat, "target", (key,)))
        attacks += _each_card(seat, "attack", fitting, key)
    return attacks + extras


def _other_uses(check: DraftCheck, seat: str, slots: Slots) -> list[Move]:
    moves: list[Move] = []
    if check.draft.targets:
        moves += _each_card(seat, "aim", slots)
    if check.annex:
        moves += _each_card(seat, "pay", slots)
    moves += _cures(check, seat, slots)
    if check.may_prepare(more=1):
        moves += _each_card(seat, "prepare", slots)
    if "snare" in check.nimbeds:
        for place in filter(check.may_snare, range(len(check.ordeal.places))):
            moves += _each_card(seat, "snare", slots, place + 1)
    return moves


def _cures(check: DraftCheck, seat: str, slots: Slots) -> list[Move]:
    """An opponent can be healed too, but that is not offered."""
    who, moves = check.who, []
    for patient in check.ordeal.cast.values():
        if patient.wounds and patient.hero == who.hero and check.may_tend(patient):
            for slot in slots:
                if (held := who.pool[slot - 1]).heals and wounds.curable(patient, held.pips):
                    moves.append(Move(seat, "heal", (slot, patient.key)))
    return moves


def _joinings(check: DraftCheck, seat: str) -> list[Move]:
    begun = [group[0].use for group in grouped(check.draft.plays)]
    if not (uses := [use for use, leader in JOINABLE.items() if leader in begun]):
        return []
    taken = [play.slot for play in check.draft.plays if play.prepared]
    return [
        Move(seat, "join", (slot, str(use)))
        for slot in range(1, len(check.who.prepared) + 1)
        if slot not in taken
        for use in uses
        if _may_join(check, Play(use, slot, prepared=True), last=use == begun[-1])
    ]


def _may_join(check: DraftCheck, play: Play, last: bool) -> bool:
    """A better attempt can move its player, and so spoil what follows it, unless it comes `last`."""
    if play.use != Use.ATTEMPT:
        return check.may_spread(check.draft.targets, play)
    if not last:
        try:
            DraftCheck(check.ordeal, check.draft.plus(play))
        except Refused:
            return False
    return True
