"""Composing an action card by card, and committing it."""

from collections.abc import Callable, Iterable
from functools import wraps
from itertools import count

from msgspec.structs import replace

from game.core.actions import Actions, Options
from game.core.errors import Refused
from game.core.moves import Arg
from game.core.state import in_words
from game.core.words import counted
from game.ordeals import track
from game.ordeals.characters import numbered
from game.ordeals.drafts import Draft, Play, grouped
from game.ordeals.state import Barrier, Ordeal
from game.ordeals.steps import MOST_PREPARED, Step, Use
from game.ordeals.tables import Held
from game.ordeals.tasks import Attack, Attempt, Cool, Heal, NextTurn, Task, Trim
from game.ordeals.trial import Trial

Redraft = Callable[..., Draft]
_WHILE_COMPOSING = ("action.compose", "Cards are played as part of an action: Act, or use an Annex.")

actions = Actions[Ordeal]()


def _draft(ordeal: Ordeal) -> Draft:
    assert ordeal.draft
    return ordeal.draft


def most_cards(ordeal: Ordeal) -> int:
    annex = _draft(ordeal).annex
    return 1 if annex is None else ordeal.who.gear[annex].annex.cards


def placed(draft: Draft) -> int:
    return [play.prepared for play in draft.plays].count(False)


def drafts(verb: str, options: Options[Ordeal]) -> Callable[[Redraft], Redraft]:
    """Declare a verb that only changes the draft. It is allowed whenever the new draft would be."""

    def declare(redraft: Redraft) -> Redraft:
        def check(ordeal: Ordeal, seat: str, *details: Arg) -> None:
            Trial(ordeal, redraft(ordeal, seat, *details))

        @wraps(redraft)
        def effect(ordeal: Ordeal, seat: str, *details: Arg) -> None:
            ordeal.draft = redraft(ordeal, seat, *details)

        actions.add(verb, Step.COMPOSE, check=check, options=options, when=_WHILE_COMPOSING)(effect)
        return redraft

    return declare


def _with(ordeal: Ordeal, play: Play) -> Draft:
    draft, who = _draft(ordeal), ordeal.who
    numbered(who.prepared, play.slot, "the prepared cards", "card") if play.prepared else who.held(play.slot)
    if draft.plays:
        _check_room(ordeal, draft, play)
    return Draft(draft.annex, (*draft.plays, play), draft.targets, draft.drew)


def _check_room(ordeal: Ordeal, draft: Draft, play: Play) -> None:
    if (play.slot, play.prepared) in [(each.slot, each.prepared) for each in draft.plays]:
        raise Refused(
            "action.one_use", "Each card has one use, and that one is placed already. Take the cards back to change it."
        )
    if not play.prepared and placed(draft) >= most_cards(ordeal):
        what = "A half-action" if draft.annex is None else ordeal.who.gear[draft.annex].annex.name
        raise Refused(
            "action.cards", f"{what} plays {counted(most_cards(ordeal), 'card')} at most. Play, or take the cards back."
        )


def _free_cards(details: Callable[[Ordeal], Iterable[tuple[Arg, ...]]], healing: bool = False) -> Options[Ordeal]:
    def options(ordeal: Ordeal, seat: str) -> list[tuple[Arg, ...]]:
        taken = [play.slot for play in _draft(ordeal).plays if not play.prepared]
        if taken and len(taken) >= most_cards(ordeal):
            return []
        return [
            (slot, *rest)
            for rest in details(ordeal)
            for slot, held in enumerate(ordeal.who.pool, 1)
            if slot not in taken and (not healing or held.heals)
        ]

    return options


def _destinations(ordeal: Ordeal) -> list[tuple[int]]:
    here, anywhere = ordeal.who.at + 1, ordeal.track == "locations"
    return [(number,) for number in range(1, len(ordeal.places) + 1) if (number == here) != anywhere]


def _enemies(ordeal: Ordeal) -> list[tuple[str]]:
    """Those who may be in reach: a ranged Annex reaches them all, and an attempt may have led anywhere."""
    who, draft = ordeal.who, _draft(ordeal)
    ranged = draft.annex is not None and "ranged" in who.gear[draft.annex].annex.nimbeds
    anywhere = ranged or Use.ATTEMPT in [play.use for play in draft.plays]
    near = [each for each in ordeal.standing if anywhere or each.at == who.at] if ordeal.fighting else []
    return [(each.key,) for each in near if each.hero != who.hero]


def _snareable(ordeal: Ordeal) -> list[tuple[int]]:
    annex = _draft(ordeal).annex
    can_snare = annex is not None and "snare" in ordeal.who.gear[annex].annex.nimbeds
    return [(number,) for number in range(1, len(ordeal.places) + 1) if can_snare]


@drafts("attempt", _free_cards(_destinations))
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


@drafts("attack", _free_cards(_enemies))
def attack(ordeal: Ordeal, seat: str, slot: int, target: str) -> Draft:
    return _aimed_at(ordeal, _with(ordeal, Play(Use.ATTACK, slot)), target)


@drafts("target", lambda ordeal, seat: _enemies(ordeal) if _draft(ordeal).targets else [])
def add_target(ordeal: Ordeal, seat: str, target: str) -> Draft:
    draft = _draft(ordeal)
    if not draft.targets or target in draft.targets:
        raise Refused("attack.target", "An extra target is another opponent, for an attack that already has a card.")
    return _aimed_at(ordeal, draft, target)


@drafts("aim", _free_cards(lambda ordeal: [()] * bool(_draft(ordeal).targets)))
def aim(ordeal: Ordeal, seat: str, slot: int) -> Draft:
    return _with(ordeal, Play(Use.AIM, slot))


@drafts("pay", _free_cards(lambda ordeal: [()] * (_draft(ordeal).annex is not None)))
def pay(ordeal: Ordeal, seat: str, slot: int) -> Draft:
    return _with(ordeal, Play(Use.PAY, slot))


def _hurt_friends(ordeal: Ordeal) -> list[tuple[str]]:
    """An opponent can be healed too, but that is not offered."""
    return [(each.key,) for each in ordeal.standing if each.wounds and each.hero == ordeal.who.hero]


@drafts("heal", _free_cards(_hurt_friends, healing=True))
def heal(ordeal: Ordeal, seat: str, slot: int, patient: str) -> Draft:
    return _with(ordeal, Play(Use.HEAL, slot, patient=ordeal.character(patient).key))


@drafts("prepare", _free_cards(lambda ordeal: [()]))
def prepare(ordeal: Ordeal, seat: str, slot: int) -> Draft:
    return _with(ordeal, Play(Use.PREPARE, slot))


@drafts("snare", _free_cards(_snareable))
def snare(ordeal: Ordeal, seat: str, slot: int, place: int) -> Draft:
    return _with(ordeal, Play(Use.SNARE, slot, place=place - 1))


_JOINABLE = (Use.ATTEMPT, Use.ATTACK, Use.AIM)


def each_joining(ordeal: Ordeal, seat: str) -> list[tuple[int, str]]:
    plays = _draft(ordeal).plays
    begun, taken = [play.use for play in plays], [play.slot for play in plays if play.prepared]
    uses = [use.value for use in _JOINABLE if (Use.ATTACK if use == Use.AIM else use) in begun]
    return [(slot, use) for slot in range(1, len(ordeal.who.prepared) + 1) if slot not in taken for use in uses]


@drafts("join", each_joining)
def join(ordeal: Ordeal, seat: str, prepared: int, use: str) -> Draft:
    if use not in _JOINABLE:
        raise Refused("action.join", "A prepared card can join an attempt, an attack or an aim, and nothing else.")
    return _with(ordeal, Play(Use(use), prepared, prepared=True))


def if_nothing_fits(ordeal: Ordeal, seat: str) -> list[tuple[()]]:
    """A half-action with five cards prepared may have no use for a card, and needs a way back."""
    draft = _draft(ordeal)
    return [()] * (draft.annex is None and not draft.plays and len(ordeal.who.prepared) >= MOST_PREPARED)


def check_withdraw(ordeal: Ordeal, seat: str) -> None:
    if _draft(ordeal).annex is not None and not _draft(ordeal).plays:
        raise Refused("action.drawn", "The Annex has drawn its cards, so it must play at least one.")


@actions.add("withdraw", Step.COMPOSE, check=check_withdraw, options=if_nothing_fits)
def withdraw(ordeal: Ordeal, seat: str) -> None:
    ordeal.draft = replace(_draft(ordeal), plays=(), targets=())
    if ordeal.draft.annex is None:
        ordeal.draft = None
        ordeal.ask(Step.TURN, ordeal.who)


def check_commit(ordeal: Ordeal, seat: str) -> None:
    if not _draft(ordeal).plays and ordeal.who.pool:
        raise Refused("action.cards", "An action plays at least one card. Drag one onto a use.")


@actions.add("commit", Step.COMPOSE, check=check_commit, when=_WHILE_COMPOSING)
def commit(ordeal: Ordeal, seat: str) -> None:
    draft, who = _draft(ordeal), ordeal.who
    trial = Trial(ordeal, draft)
    groups = [(group, trial.cards(group), trial.cards(group, Use.AIM)) for group in grouped(draft)]
    for play in sorted(draft.plays, key=lambda play: -play.slot):
        held = (who.prepared if play.prepared else who.pool).pop(play.slot - 1)
        if play.use != Use.PREPARE:
            ordeal.discards.append(held.card)
    tasks: list[Task] = []
    paid = 0
    for group, cards, aimed in groups:
        match group[0].use:
            case Use.ATTEMPT:
                tasks.append(Attempt(who.key, cards, group[0].place))
            case Use.ATTACK:
                striking = tuple(card for card, play in zip(cards, group, strict=True) if play.use == Use.ATTACK)
                tasks.append(Attack(who.key, draft.annex, striking, aimed, draft.targets))
            case Use.HEAL:
                tasks.append(Heal(who.key, cards[0], group[0].patient))
            case Use.PAY:
                paid = sum(held.pips for held in cards)
                ordeal.tell("pay", f"{who.name} pays off chips with ", *in_words([held.card for held in cards]), ".")
            case Use.PREPARE:
                who.prepared += cards
                ordeal.tell("prepare", f"{who.name} prepares ", cards[0].card, ".")
            case Use.SNARE:
                _lay_snare(ordeal, cards[0], group[0].place)
    ordeal.draft = None
    ordeal.proceed(
        *tasks, Trim(who.key), *([] if draft.annex is None else [Cool(who.key, draft.annex, paid)]), NextTurn()
    )


def _lay_snare(ordeal: Ordeal, held: Held, index: int) -> None:
    taken = {each.key for place in ordeal.places for each in (*place.ways, *place.obstacles)}
    key = next(number for number in count() if number not in taken)
    ordeal.places[index].obstacles.append(Barrier(key, held.pips, "spades", trap=True, laid_by=ordeal.who.key))
    ordeal.tell("snare", f"{ordeal.who.name} lays a Snare at {track.place_name(ordeal, index)}, face down.")
