"""Determinization: dealing what a viewer cannot see, at random but in keeping with the view. Cards are their values."""

from collections.abc import Iterable
from typing import NamedTuple

from game.colossus.bots import suspicion
from game.colossus.bots.decision import Decision
from game.colossus.bots.hinting import strength_of
from game.colossus.steps import GUIDE, STAGES
from game.colossus.values import capped, enough, value
from game.colossus.view import QuestView
from game.core.cards import FACE_DOWN, STANDARD_DECK, Card

_TRIES_TO_FIT_A_HINT = 6
_BOOSTED_BY_A_GUIDE = 0.5


class World(NamedTuple):
    """A sampled deal. A hand runs from low to high, and includes any card put forward in a Test."""

    hands: dict[str, list[int]]
    trust: list[int]
    deck: list[int]
    dormin: str | None


class Sampler:
    def __init__(self, now: Decision) -> None:
        self._now = now
        self._players_cards, self._guides_cards = (_unseen(cards) for cards in _in_sight(now.view))
        self._doubt = suspicion.chances(now.view)

    def world(self) -> World:
        now, view = self._now, self._now.view
        deck = now.rng.sample(self._players_cards, len(self._players_cards))
        doubt = self._doubt
        (dormin,), hands = now.rng.choices([*doubt, None], [*doubt.values(), 1 - sum(doubt.values())]), {}
        forward = dict(view.test.answer) if view.test else {}
        for seat in view.party:
            if seat is now.me:
                hands[seat.seat] = sorted(
                    [*now.values(), *(value(card) for who, card in forward.items() if who == seat.seat)]
                )
            else:
                hint = None if seat.seat == dormin else seat.hint
                hands[seat.seat] = self._hand(deck, seat.held + (seat.seat in forward), hint)
        return World(hands, self._trust(deck), deck, dormin)

    def _trust(self, deck: list[int]) -> list[int]:
        """Teamwork banks the better of two cards, so about half of Trust is better than chance."""
        trust = [deck.pop() for _ in range(self._now.view.piles.trust)]
        for index in range(min(len(trust) // 2, len(deck))):
            deck[index], trust[index] = sorted((deck[index], trust[index]))
        self._now.rng.shuffle(trust)
        self._now.rng.shuffle(deck)
        return trust

    def _hand(self, deck: list[int], count: int, hint: str | None) -> list[int]:
        starts = range(0, len(deck) - count + 1, count or 1)[: _TRIES_TO_FIT_A_HINT if hint else 0]
        climbing = self._now.view.test is None
        start = next((at for at in starts if strength_of(deck[at : at + count], climbing) == hint), 0)
        hand = sorted(deck[start : start + count])
        del deck[start : start + count]
        # What was passed over is not like the rest, so it must not lie together.
        if start:
            self._now.rng.shuffle(deck)
        return hand

    def paths(self) -> list[list[int]]:
        """What each Stage will need, boosts and all, on each Path still to climb."""
        fight = self._now.fight
        pool = self._guides_cards if fight.keeper == GUIDE else self._players_cards
        unseen = self._now.rng.choices(pool or self._guides_cards, k=STAGES)
        if not fight.shifted:
            unseen.sort(key=lambda card: card or 11)
        needs = [
            enough(stage.bar, self._now.view.house)
            if stage.bar is not None
            else self._fresh_need(value(stage.card) if stage.card and stage.card != FACE_DOWN else guess, pool)
            for stage, guess in zip(fight.path, unseen, strict=True)
        ]
        second = [self._fresh_need(card, pool) for card in self._now.rng.choices(self._guides_cards, k=STAGES)]
        return [needs, second] if fight.will_shift else [needs]

    def _fresh_need(self, card: int, pool: list[int]) -> int:
        rng, view = self._now.rng, self._now.view
        pool = pool or self._guides_cards
        strength = card or 2 * rng.choice(pool)
        keeper = view.seat(self._now.fight.keeper)
        if rng.random() < (_BOOSTED_BY_A_GUIDE * bool(keeper.held) if keeper.seat == GUIDE else keeper.held / STAGES):
            strength += rng.choice((keeper is self._now.me and self._now.values()) or pool)
        return enough(capped(strength, view.house), view.house)


def _in_sight(view: QuestView) -> tuple[list[Card | None], list[Card | None]]:
    """The cards of the players' deck and of the Guide's that the view places, among backs and gaps."""
    players = [card for seat in view.seats if seat.seat != GUIDE for card in (*seat.hand, *seat.secrets)]
    guides = list(view.seat(GUIDE).hand)
    if test := view.test:
        players += [*dict(test.answer).values(), *test.answer_secrets, *test.encounter_secrets]
        guides += test.encounter
    if fight := view.fight:
        side = guides if fight.keeper == GUIDE else players
        side += [card for stage in fight.path for card in (stage.card, *stage.boosts)]
        players += [fight.climb.from_hand, fight.climb.from_trust] if fight.climb else []
    return players, guides


def _unseen(in_sight: Iterable[Card | None]) -> list[int]:
    seen = set(in_sight)
    return [value(card) for card in STANDARD_DECK if card not in seen]
