"""Moves that compose an action card by card and commit it, and the menu that lists them."""

from collections.abc import Callable
from functools import lru_cache
from itertools import count
from operator import attrgetter

from msgspec.structs import replace

from game.core.actions import Actions, Effect, unlisted
from game.core.errors import Refused
from game.core.moves import Move
from game.ordeals import result, track, wounds
from game.ordeals.characters import JOINABLE, Draft, Play, Plays, cards_of, grouped, numbered
from game.ordeals.draft_check import Composer, DraftCheck
from game.ordeals.state import (
    NEXT_TURN,
    Attack,
    Attempt,
    Barrier,
    Cool,
    Heal,
    Ordeal,
    Task,
    Trim,
    discarding,
    each_card,
    trimming,
)
from game.ordeals.steps import AIM, ATTACK, ATTEMPT, HEAL, MOST_PREPARED, PAY, PREPARE, SNARE, Step, Use, refusal
from game.ordeals.tables import CARD, Held, total

_SLOT = attrgetter("slot")

actions = Actions[Ordeal]()


def draft_of(ordeal: Ordeal) -> Draft:
    assert ordeal.draft
    return ordeal.draft


def composer_of(ordeal: Ordeal) -> Composer:
    composer = ordeal.composer
    if not isinstance(composer, Composer) or composer.draft is not ordeal.draft:
        composer = ordeal.composer = Composer(ordeal, draft_of(ordeal))
    return composer


def drafts(verb: str, check: Callable[..., None]) -> Callable[[Effect], Effect]:
    return actions.add(verb, Step.COMPOSE, check=check, options=unlisted, when=refusal("action.compose"))


def check_attempt(ordeal: Ordeal, seat: str, slot: int, place: int) -> None:
    (composer := composer_of(ordeal)).check_card(slot)
    if bar := composer.bar_to_attempt(place - 1):
        raise bar


@drafts("attempt", check_attempt)
def attempt(ordeal: Ordeal, seat: str, slot: int, place: int) -> None:
    composer_of(ordeal).add(Play(ATTEMPT, slot, False, place - 1))


def _check_target(composer: Composer, key: str, *more: Held) -> None:
    target, targets = composer.ordeal.character(key), composer.draft.targets
    if not composer.ordeal.fighting:
        raise refusal("attack.fight")
    if target.out or target.hero == composer.who.hero:
        raise refusal("attack.target.out" if target.out else "attack.target.friend", name=target.name)
    composer.check_attack(targets if key in targets else (*targets, key), *more)


def check_attack(ordeal: Ordeal, seat: str, slot: int, target: str) -> None:
    _check_target(composer := composer_of(ordeal), target, composer.check_card(slot))


@drafts("attack", check_attack)
def attack(ordeal: Ordeal, seat: str, slot: int, target: str) -> None:
    (composer := composer_of(ordeal)).add(Play(ATTACK, slot))
    composer.name(target)


def check_extra_target(ordeal: Ordeal, seat: str, target: str) -> None:
    composer = composer_of(ordeal)
    if not composer.draft.targets or target in composer.draft.targets:
        raise refusal("attack.target.extra")
    _check_target(composer, target)


@drafts("target", check_extra_target)
def add_target(ordeal: Ordeal, seat: str, target: str) -> None:
    composer_of(ordeal).name(target)


def check_aim(ordeal: Ordeal, seat: str, slot: int) -> None:
    (composer := composer_of(ordeal)).check_card(slot)
    if not composer.draft.targets:
        raise refusal("action.join.attack")


@drafts("aim", check_aim)
def aim(ordeal: Ordeal, seat: str, slot: int) -> None:
    composer_of(ordeal).add(Play(AIM, slot))


def check_pay(ordeal: Ordeal, seat: str, slot: int) -> None:
    (composer := composer_of(ordeal)).check_card(slot)
    if composer.annex is None:
        raise refusal("action.pay")


@drafts("pay", check_pay)
def pay(ordeal: Ordeal, seat: str, slot: int) -> None:
    composer_of(ordeal).add(Play(PAY, slot))


def check_heal(ordeal: Ordeal, seat: str, slot: int, patient: str) -> None:
    composer, character = composer_of(ordeal), ordeal.character(patient)
    composer.check_heal(composer.check_card(slot), character)


@drafts("heal", check_heal)
def heal(ordeal: Ordeal, seat: str, slot: int, patient: str) -> None:
    composer_of(ordeal).add(Play(HEAL, slot, patient=patient))


def check_prepare(ordeal: Ordeal, seat: str, slot: int) -> None:
    (composer := composer_of(ordeal)).check_card(slot)
    if composer.prepared >= MOST_PREPARED:
        raise refusal("action.prepare")


@drafts("prepare", check_prepare)
def prepare(ordeal: Ordeal, seat: str, slot: int) -> None:
    composer_of(ordeal).add(Play(PREPARE, slot))


def check_snare(ordeal: Ordeal, seat: str, slot: int, place: int) -> None:
    (composer := composer_of(ordeal)).check_card(slot)
    composer.check_snare(place - 1)


@drafts("snare", check_snare)
def snare(ordeal: Ordeal, seat: str, slot: int, place: int) -> None:
    composer_of(ordeal).add(Play(SNARE, slot, place=place - 1))


def check_join(ordeal: Ordeal, seat: str, prepared: int, use: str) -> None:
    if use not in JOINABLE:
        raise refusal("action.join")
    numbered(ordeal.who.prepared, prepared, "prepared")
    if any(play.prepared and play.slot == prepared for play in draft_of(ordeal).plays):
        raise refusal("action.one_use")
    DraftCheck(ordeal, draft_of(ordeal).plus(Play(Use(use), prepared, prepared=True)))


@drafts("join", check_join)
def join(ordeal: Ordeal, seat: str, prepared: int, use: str) -> None:
    """It changes a play that others may have followed, so the draft is worked out afresh."""
    ordeal.draft = draft_of(ordeal).plus(Play(Use(use), prepared, prepared=True))


def check_withdraw(ordeal: Ordeal, seat: str) -> None:
    if draft_of(ordeal).annex is not None and not draft_of(ordeal).plays:
        raise refusal("action.drawn")


@actions.add("withdraw", Step.COMPOSE, check=check_withdraw, options=unlisted)
def withdraw(ordeal: Ordeal, seat: str) -> None:
    ordeal.draft = replace(draft_of(ordeal), plays=(), targets=())
    if ordeal.draft.annex is None:
        ordeal.draft = None
        ordeal.ask(Step.TURN, ordeal.who)


def check_commit(ordeal: Ordeal, seat: str) -> None:
    if not draft_of(ordeal).plays and ordeal.who.pool:
        raise refusal("action.cards")


@drafts("commit", check_commit)
def commit(ordeal: Ordeal, seat: str) -> None:
    draft, who = draft_of(ordeal), ordeal.who
    tasks: list[Task] = []
    paid = 0
    for group in grouped(draft.plays):
        first = group[0]
        use, held = first.use, who.pool[first.slot - 1]
        if use == PREPARE:
            who.prepared.append(held)
            ordeal.tell_of(who, "prepare", card=held.card)
        elif use == ATTACK:
            striking, aimed = cards_of(who, group, ATTACK), cards_of(who, group, AIM)
            tasks.append(Attack(who.key, draft.annex, striking, aimed, draft.targets))
        elif use == ATTEMPT:
            tasks.append(Attempt(who.key, cards_of(who, group), first.place))
        elif use == PAY:
            paid = total(cards := cards_of(who, group))
            ordeal.tell_of(who, "pay", cards=[*map(CARD, cards)])
        elif use == HEAL:
            tasks.append(Heal(who.key, held, first.patient))
        else:
            _lay_snare(ordeal, held, first.place)
    # The last slot goes first, so that the others keep their numbers.
    for play in sorted(draft.plays, key=_SLOT, reverse=True) if len(draft.plays) > 1 else draft.plays:
        held = (who.prepared if play.prepared else who.pool).pop(play.slot - 1)
        if play.use != PREPARE:
            ordeal.discards.append(held.card)
    tasks += trimming(who)
    if draft.annex is not None:
        tasks.append(Cool(who.key, draft.annex, paid))
    ordeal.draft = ordeal.composer = None
    ordeal.proceed(*tasks, NEXT_TURN)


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
    ordeal.proceed(*trimming(ordeal.who))


@actions.menu(Step.COMPOSE)
def while_composing(ordeal: Ordeal, seat: str) -> list[Move]:
    composer = composer_of(ordeal)
    who, draft, slots = composer.who, composer.draft, composer.free
    moves = track.each_way(seat) if track.at_a_fork(ordeal, who) else []
    if slots:
        for place in composer.open_places():
            moves += each_card(seat, "attempt", slots, place + 1)
    if slots or draft.targets:
        moves += _attacks(composer, seat)
    if slots:
        if draft.targets:
            moves += each_card(seat, "aim", slots)
        if composer.annex:
            moves += each_card(seat, "pay", slots)
        moves += _cures(composer, seat)
        if composer.prepared < MOST_PREPARED:
            moves += each_card(seat, "prepare", slots)
        if "snare" in composer.nimbeds:
            for place in filter(composer.may_snare, range(len(ordeal.places))):
                moves += each_card(seat, "snare", slots, place + 1)
    if who.prepared and draft.plays:
        moves += _joinings(composer, seat)
    if draft.plays or not who.pool:
        moves.append(Move(seat, "commit"))
    elif draft.annex is None and len(who.prepared) >= MOST_PREPARED:
        # Such a half-action may have no use for a card, and needs a way back.
        moves.append(Move(seat, "withdraw"))
    return moves


def _attacks(composer: Composer, seat: str) -> list[Move]:
    """Cards for the attack, and then extra targets for it."""
    named, pool = composer.draft.targets, composer.who.pool
    attacks: list[Move] = []
    extras = []
    for enemy in composer.enemies_in_reach():
        key, slots = enemy.key, composer.free
        extra = bool(named) and key not in named
        if composer.area and len(named) + extra > 1 and (slots or extra):
            spreads = composer.spreads((*named, key) if extra else named, composer.draft.plays)
            slots, extra = tuple([slot for slot in slots if spreads(pool[slot - 1])]), extra and spreads()
        if slots:
            attacks += each_card(seat, "attack", slots, key)
        if extra:
            extras.append(Move(seat, "target", (key,)))
    return attacks + extras


def _cures(composer: Composer, seat: str) -> list[Move]:
    """An opponent can be healed too, but that is not offered."""
    who, moves = composer.who, []
    for patient in composer.ordeal.standing:
        if patient.wounds and patient.hero == who.hero and composer.may_tend(patient):
            for slot in composer.free:
                if (held := who.pool[slot - 1]).heals and wounds.curable(patient, held.pips):
                    moves.append(Move(seat, "heal", (slot, patient.key)))
    return moves


def _joinings(composer: Composer, seat: str) -> list[Move]:
    uses, moves = _joinable(composer.draft.plays, len(composer.who.prepared)), []
    for play, could_spoil in uses:
        if could_spoil or (composer.area and len(composer.draft.targets) > 1):
            try:
                DraftCheck(composer.ordeal, composer.draft.plus(play))
            except Refused:
                continue
        moves.append(Move(seat, "join", (play.slot, str(play.use))))
    return moves


@lru_cache(maxsize=2**12)
def _joinable(plays: Plays, prepared: int) -> list[tuple[Play, bool]]:
    """A better attempt can move its player, and so spoil what follows it."""
    begun = [group[0].use for group in grouped(plays)]
    taken = [play.slot for play in plays if play.prepared]
    uses = [use for use, leader in JOINABLE.items() if leader in begun]
    return [
        (Play(use, slot, True), use == ATTEMPT != begun[-1])
        for slot in range(1, prepared + 1)
        if slot not in taken
        for use in uses
    ]
