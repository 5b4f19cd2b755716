"""Committing an action: its cards leave the pool, what they do goes on the agenda, and the pool is trimmed."""

from itertools import count
from operator import attrgetter

from game.core.actions import Actions, unlisted
from game.core.errors import Refused
from game.core.state import in_words
from game.ordeals import result, track
from game.ordeals.characters import Character
from game.ordeals.composing import WHILE_COMPOSING, draft_of
from game.ordeals.discards import discarding
from game.ordeals.drafts import Draft, cards_of, grouped
from game.ordeals.state import Barrier, Ordeal
from game.ordeals.steps import Step, Use
from game.ordeals.tables import Held, total
from game.ordeals.tasks import Attack, Attempt, Cool, Heal, NextTurn, Task, Trim

_SLOT = attrgetter("slot")

actions = Actions[Ordeal]()


def needs_a_card(who: Character, draft: Draft) -> bool:
    return not draft.plays and bool(who.pool)


def check_commit(ordeal: Ordeal, seat: str) -> None:
    if needs_a_card(ordeal.who, draft_of(ordeal)):
        raise Refused("action.cards", "An action plays at least one card. Drag one onto a use.")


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
                ordeal.tell("prepare", f"{who.name} prepares ", cards[0].card, ".")
            case Use.ATTACK:
                striking, aimed = cards_of(who, group, Use.ATTACK), cards_of(who, group, Use.AIM)
                tasks.append(Attack(who.key, draft.annex, striking, aimed, draft.targets))
            case Use.PAY:
                paid = total(cards)
                ordeal.tell("pay", f"{who.name} pays off chips with ", *in_words([held.card for held in cards]), ".")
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
    ordeal.tell("snare", f"{ordeal.who.name} lays a Snare at {track.place_name(ordeal, index)}, face down.")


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
