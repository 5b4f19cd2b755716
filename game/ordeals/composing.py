"""Moves that compose an action card by card and commit it, and the menu that lists them."""

from collections.abc import Callable
from functools import wraps
from itertools import count, product

from msgspec.structs import replace

from game.core.actions import Actions, Effect, unlisted
from game.core.errors import Refused
from game.core.moves import Arg, Move
from game.ordeals import rounds, state, track, wounds
from game.ordeals.characters import JOINABLE, Draft, Play, cards_of, grouped, numbered
from game.ordeals.draft_check import DraftCheck
from game.ordeals.state import NEXT_TURN, Barrier, Ordeal, Task, Trim, discarding, each_card, trimming
from game.ordeals.steps import AIM, ATTACK, ATTEMPT, HEAL, MOST_PREPARED, PAY, PREPARE, SNARE, Step, Use, refusal
from game.ordeals.tables import CARD, Held, total

actions = Actions[Ordeal]()


def draft_of(ordeal: Ordeal) -> Draft:
    assert ordeal.draft
    return ordeal.draft


def check_of(ordeal: Ordeal) -> DraftCheck:
    check = ordeal.check
    if not isinstance(check, DraftCheck) or check.draft is not ordeal.draft:
        check = ordeal.check = DraftCheck(ordeal, draft_of(ordeal))
    return check


def drafts(verb: str, check: Callable[..., None]) -> Callable[[Effect], Effect]:
    return actions.add(verb, Step.COMPOSE, check=check, options=unlisted, when=refusal("action.compose"))


def checks(use: Use) -> Callable[[Callable[..., None]], None]:
    """Declare the verb that puts a card of the pool to this `use`, from its check."""

    def declare(check: Callable[..., None]) -> None:
        @drafts(str(use), check)
        @wraps(check)
        def effect(ordeal: Ordeal, seat: str, slot: int, where: Arg = 1) -> None:
            check_of(ordeal).add(use, slot, where)

    return declare


@checks(ATTEMPT)
def attempt(ordeal: Ordeal, seat: str, slot: int, place: int) -> None:
    (check := check_of(ordeal)).check_card(slot)
    if bar := check.bar_to_attempt(place - 1):
        raise bar


def _check_target(check: DraftCheck, key: str, *more: Held) -> None:
    target, targets = check.ordeal.character(key), check.draft.targets
    if not check.ordeal.fighting:
        raise refusal("attack.fight")
    if target.out or target.for_heroes == check.who.for_heroes:
        raise refusal("attack.target.out" if target.out else "attack.target.friend", name=target.name)
    check.check_attack(targets if key in targets else (*targets, key), *more)


@checks(ATTACK)
def attack(ordeal: Ordeal, seat: str, slot: int, target: str) -> None:
    _check_target(check := check_of(ordeal), target, check.check_card(slot))


def check_extra_target(ordeal: Ordeal, seat: str, target: str) -> None:
    if not (targets := draft_of(ordeal).targets) or target in targets:
        raise refusal("attack.target.extra")
    _check_target(check_of(ordeal), target)


@drafts("target", check_extra_target)
def add_target(ordeal: Ordeal, seat: str, target: str) -> None:
    check = check_of(ordeal)
    ordeal.draft = check.draft = replace(check.draft, targets=(*check.draft.targets, target))


@checks(AIM)
def aim(ordeal: Ordeal, seat: str, slot: int) -> None:
    (check := check_of(ordeal)).check_card(slot)
    if not check.draft.targets:
        raise refusal("action.join.attack")


@checks(PAY)
def pay(ordeal: Ordeal, seat: str, slot: int) -> None:
    (check := check_of(ordeal)).check_card(slot)
    if check.annex is None:
        raise refusal("action.pay")


@checks(HEAL)
def heal(ordeal: Ordeal, seat: str, slot: int, patient: str) -> None:
    check, character = check_of(ordeal), ordeal.character(patient)
    check.check_heal(check.check_card(slot), character)


@checks(PREPARE)
def prepare(ordeal: Ordeal, seat: str, slot: int) -> None:
    (check := check_of(ordeal)).check_card(slot)
    if check.prepared >= MOST_PREPARED:
        raise refusal("action.prepare")


@checks(SNARE)
def snare(ordeal: Ordeal, seat: str, slot: int, place: int) -> None:
    (check := check_of(ordeal)).check_card(slot)
    check.check_snare(place - 1)


def check_join(ordeal: Ordeal, seat: str, prepared: int, use: str) -> None:
    if use not in JOINABLE:
        raise refusal("action.join")
    numbered(ordeal.who.prepared, prepared, "prepared")
    if prepared not in check_of(ordeal).joinable:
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
            tasks.append(state.Attack(who.key, draft.annex, striking, aimed, draft.targets))
        elif use == ATTEMPT:
            tasks.append(state.Attempt(who.key, cards_of(who, group), first.place))
        elif use == PAY:
            paid = total(cards := cards_of(who, group))
            ordeal.tell_of(who, "pay", cards=[*map(CARD, cards)])
        elif use == HEAL:
            tasks.append(state.Heal(who.key, held, first.patient))
        else:
            _lay_snare(ordeal, held, first.place)
    # The last slot goes first, so that the others keep their numbers.
    for play in sorted(draft.plays, key=lambda play: -play.slot) if len(draft.plays) > 1 else draft.plays:
        held = (who.prepared if play.prepared else who.pool).pop(play.slot - 1)
        if play.use != PREPARE:
            ordeal.discards.append(held.card)
    tasks += trimming(who)
    if draft.annex is not None:
        tasks.append(state.Cool(who.key, draft.annex, paid))
    ordeal.draft = ordeal.check = None
    ordeal.proceed(*tasks, NEXT_TURN)


def _lay_snare(ordeal: Ordeal, held: Held, index: int) -> None:
    taken = {each.key for place in ordeal.places for each in (*place.ways, *place.obstacles)}
    key = next(number for number in count() if number not in taken)
    ordeal.places[index].obstacles.append(Barrier(key, held.pips, "spades", trap=True, laid_by=ordeal.who.key))
    ordeal.tell_of(ordeal.who, "snare", where=track.where(ordeal, index))


def trim(ordeal: Ordeal, task: Trim) -> None:
    """Nobody is asked after the play that decides the Ordeal: the lowest cards go."""
    character = ordeal.cast[task.who]
    if trimming(character) and rounds.verdict(ordeal) is None:
        ordeal.wanted = character.sheet.pool_limit
        ordeal.ask(Step.DISCARD, character)
        return
    while trimming(character):
        ordeal.discard(character, 1)


@discarding(actions, Step.DISCARD)
def discard(ordeal: Ordeal, seat: str, slot: int) -> None:
    ordeal.discard(ordeal.who, slot)
    ordeal.proceed(*trimming(ordeal.who))


@actions.menu(Step.COMPOSE)
def while_composing(ordeal: Ordeal, seat: str) -> list[Move]:
    check = check_of(ordeal)
    who, draft, slots = check.who, check.draft, check.free
    moves = track.each_way(seat) if ordeal.forks and track.at_a_fork(ordeal, who) else []
    if slots:
        for place in check.open_places():
            moves += each_card(seat, "attempt", slots, place + 1)
    if slots or draft.targets:
        moves += _attacks(check, seat)
    if slots:
        if draft.targets:
            moves += each_card(seat, "aim", slots)
        if check.annex:
            moves += each_card(seat, "pay", slots)
        moves += _cures(check, seat)
        if check.prepared < MOST_PREPARED:
            moves += each_card(seat, "prepare", slots)
        if "snare" in check.nimbeds:
            for place in filter(check.may_snare, range(len(ordeal.places))):
                moves += each_card(seat, "snare", slots, place + 1)
    if check.joinable and (check.attempted or draft.targets):
        moves += _joinings(check, seat)
    if draft.plays or not who.pool:
        moves.append(Move(seat, "commit"))
    elif draft.annex is None and len(who.prepared) >= MOST_PREPARED:
        # Such a half-action may have no use for a card, and needs a way back.
        moves.append(Move(seat, "withdraw"))
    return moves


def _attacks(check: DraftCheck, seat: str) -> list[Move]:
    """Cards for the attack, and then extra targets for it."""
    named, pool = check.draft.targets, check.who.pool
    attacks: list[Move] = []
    extras = []
    for enemy in check.enemies_in_reach():
        key, slots = enemy.key, check.free
        extra = bool(named) and key not in named
        if named and "dominion" in check.nimbeds and len(named) + extra > 1 and (slots or extra):
            spreads = check.spreads((*named, key) if extra else named)
            slots, extra = tuple([slot for slot in slots if spreads(pool[slot - 1])]), extra and spreads()
        if slots:
            attacks += each_card(seat, "attack", slots, key)
        if extra:
            extras.append(Move(seat, "target", (key,)))
    return attacks + extras


def _cures(check: DraftCheck, seat: str) -> list[Move]:
    """An opponent can be healed too, but that is not offered."""
    who, moves = check.who, []
    for patient in check.ordeal.sides[who.for_heroes]:
        if patient.wounds and check.may_tend(patient):
            for slot in check.free:
                if (held := who.pool[slot - 1]).heals and wounds.curable(patient, held.pips):
                    moves.append(Move(seat, "heal", (slot, patient.key)))
    return moves


def _joinings(check: DraftCheck, seat: str) -> list[Move]:
    """A better attempt can move its player, and so spoil what follows it. Any card can break an area attack's flush."""
    draft, doubts, moves = check.draft, {}, []
    if check.attempted:
        doubts[ATTEMPT] = grouped(draft.plays)[-1][0].use != ATTEMPT
    if draft.targets:
        doubts[ATTACK] = doubts[AIM] = len(draft.targets) > 1 and "dominion" in check.nimbeds
    for slot, use in product(check.joinable, doubts):
        if doubts[use]:
            try:
                check_join(check.ordeal, seat, slot, use)
            except Refused:
                continue
        moves.append(Move(seat, "join", (slot, str(use))))
    return moves
