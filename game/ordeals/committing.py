"""Committing a composed action: its cards leave the pool, and what they do goes on the agenda."""

from itertools import count

from game.core.actions import Actions
from game.core.errors import Refused
from game.core.state import in_words
from game.ordeals import track
from game.ordeals.composing import WHILE_COMPOSING, draft_of
from game.ordeals.drafts import cards_of, grouped
from game.ordeals.state import Barrier, Ordeal
from game.ordeals.steps import Step, Use
from game.ordeals.tables import Held
from game.ordeals.tasks import Attack, Attempt, Cool, Heal, NextTurn, Task, Trim

actions = Actions[Ordeal]()


def _needs_a_card(ordeal: Ordeal) -> bool:
    return not draft_of(ordeal).plays and bool(ordeal.who.pool)


def once_a_card_is_placed(ordeal: Ordeal, seat: str) -> list[tuple[()]]:
    return [] if _needs_a_card(ordeal) else [()]


def check_commit(ordeal: Ordeal, seat: str) -> None:
    if _needs_a_card(ordeal):
        raise Refused("action.cards", "An action plays at least one card. Drag one onto a use.")


@actions.add(
    "commit", Step.COMPOSE, check=check_commit, options=once_a_card_is_placed, sifted=True, when=WHILE_COMPOSING
)
def commit(ordeal: Ordeal, seat: str) -> None:
    draft, who = draft_of(ordeal), ordeal.who
    groups = [(group, cards_of(who, group)) for group in grouped(draft)]
    for play in sorted(draft.plays, key=lambda play: -play.slot):
        held = (who.prepared if play.prepared else who.pool).pop(play.slot - 1)
        if play.use != Use.PREPARE:
            ordeal.discards.append(held.card)
    tasks: list[Task] = []
    paid = 0
    for group, cards in groups:
        match group[0].use:
            case Use.ATTEMPT:
                tasks.append(Attempt(who.key, cards, group[0].place))
            case Use.ATTACK:
                striking = tuple(card for card, play in zip(cards, group, strict=True) if play.use == Use.ATTACK)
                aimed = tuple(card for card, play in zip(cards, group, strict=True) if play.use == Use.AIM)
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
