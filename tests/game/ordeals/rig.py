"""Rigged Ordeals. Cards are only ever moved, so the deck stays whole.

    rig = Rig("First blood").pools(n1="2♥ 4♦ 9♣")
    rig.do("p1", "Sabre", "attack Q♦ n1", "pay 6♠")

A rig starts on the first hero's turn, with every pool empty. Heroes are p1, p2 and so on, and foes n1, n2.
The deck is written from the top down, and ½9♠ is a half card.
"""

import re

from msgspec.structs import replace

from game import Move
from game.core.cards import JOKER, Card
from game.core.seats import TABLE
from game.files.journal import Entry
from game.ordeals import rules
from game.ordeals.characters import Wound
from game.ordeals.content import FILE, find
from game.ordeals.state import EndRound, NextTurn
from game.ordeals.steps import Step
from game.ordeals.tables import Held, Hurt
from tests.game.ordeals.places import deck_is_whole
from tests.game.rigging import BaseRig

_SUITS = {"♠": "spades", "♥": "hearts", "♣": "clubs", "♦": "diamonds"}
_RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
_CARDS = {rank + sign: Card(number, suit) for sign, suit in _SUITS.items() for number, rank in enumerate(_RANKS, 1)}
_CARDS |= {"joker": Card(JOKER, "red"), "black-joker": Card(JOKER, "black")}
_WORDS = {card: word for word, card in _CARDS.items()}
_A_CARD = re.compile(r"\S+[♠♥♣♦]|joker")


def cards(text):
    return [Held(_CARDS[word.removeprefix("½")], half=word.startswith("½")) for word in text.split()]


def written(row):
    return " ".join("½" * held.half + _WORDS[held.card] for held in row)


def annex(kind="skill", boon=19, name="Knack", **fields):
    return {"name": name, "kind": kind, "boon": boon, "tags": ["fight", "move"], **fields}


def hero(*annexes, **fields):
    return {"name": "Zed", "role": "hero", "pool_limit": 5, "annexes": annexes, **fields}


def fight(stakes="high", foes=("Rival",), **fields):
    foes = [{"name": foe} if isinstance(foe, str) else foe for foe in foes]
    return {"name": "Fight", "tags": ["fight", "move"], "heroes": ["Ash"], "fight": stakes, "foes": foes, **fields}


def track(stakes, *stages, **fields):
    return {"name": "Track", "tags": ["move"], "heroes": ["Ash"], "track": stakes, "stages": stages, **fields}


def as_written(name):
    """A stock scenario that stays the same for any number of heroes."""
    return replace(find(FILE.shipped.scenarios, name), parties=())


class Briefing(BaseRig):
    """An Ordeal as it was dealt, before its first Round."""

    def __init__(self, scenario="First blood", *heroes, seed=1, content=None, **house_rules):
        super().__init__(
            "ordeals", None, seed, house_rules, {"scenario": scenario, "heroes": heroes, "content": content}
        )

    @property
    def ordeal(self):
        return self.match._state

    @property
    def order(self):
        return " ".join(each.key for each in self.view().characters if each.turn)

    @property
    def ending(self):
        return self.match.outcome and self.match.outcome.ending

    def who(self, key):
        """As their own seat sees them."""
        return self.view(self.ordeal.cast[key].seat).character(key)

    def pool(self, key):
        return written(self.who(key).pool)

    def wounds(self, key):
        return " ".join(hurt.name.lower() for hurt in self.who(key).wounds)

    def readiness(self, key):
        return [each.readiness for each in self.who(key).annexes]

    def annex(self, key, name):
        return next(each for each in self.who(key).annexes if each.annex.name == name)

    def stages(self, seat=None):
        """Each place's Obstacles and then its ways, in pips, with None for a card face down."""
        return [[each.pips for each in (*place.obstacles, *place.ways)] for place in self.view(seat).places]


class Rig(Briefing):
    def __init__(self, *setup, **options):
        super().__init__(*setup, **{"look_first": False, **options})
        self.play("table begin").pools(**dict.fromkeys(self.ordeal.cast, "")).turn_of("p1")

    def kept(self, key):
        """The pool without the cards that this Round's initiative added."""
        who = self.who(key)
        draws = [event for event in self.match.chronicle(who.seat) if event.kind == "draw"]
        pool = list(who.pool)
        for name in next(event.shows for event in reversed(draws) if event.text.startswith(who.name)):
            pool.remove(next(held for held in pool if held.card.name == name))
        return written(pool)

    # Laying the table

    def pools(self, **pools):
        for key in pools:
            self._put_back(self.ordeal.cast[key].pool)
        for key, text in pools.items():
            self.ordeal.cast[key].take_up(self._take(text))
        return self._rigged()

    def prepared(self, key, text):
        self.ordeal.cast[key].prepared += self._take(text)
        return self._rigged()

    def top(self, text):
        taken = self._take(text)
        self.ordeal.deck += [held.card for held in reversed(taken)]
        return self._rigged()

    def leave_in_deck(self, count):
        self.ordeal.discards += self.ordeal.deck[:-count]
        del self.ordeal.deck[:-count]
        return self._rigged()

    def wounded(self, key, text, applied=False):
        self.ordeal.cast[key].wounds += [Wound(Hurt[word.upper()], applied) for word in text.split()]
        return self._rigged()

    def set(self, key=None, **fields):
        """Change a character, or with no key the Ordeal."""
        for field, value in fields.items():
            setattr(self.ordeal.cast[key] if key else self.ordeal, field, value)
        return self._rigged()

    def turn_of(self, key):
        """Start the Phase again with this character, and everybody else still to come."""
        ordeal = self.ordeal
        ordeal.order, ordeal.agenda = [key, *(each for each in ordeal.cast if each != key)], []
        ordeal.waiting = list(ordeal.order)
        return self._run(NextTurn())

    # Playing

    def draft(self, key, name, *plays, holding=""):
        """Use an Annex, or with None Act. Whatever is drawn, the pool becomes the cards named and those `holding`."""
        seat = self.ordeal.cast[key].seat
        self.pools(**{key: "3♣"}).turn_of(key)
        self.play(f"{seat} use {self.annex(key, name).number}" if name else f"{seat} act")
        if self.ordeal.step == Step.UMBRAL:
            self.play(f"{seat} discard 1")
        self.pools(**{key: " ".join([*_A_CARD.findall(" ".join(plays)), holding])})
        for play in plays:
            self.play(self.move(play))
        return self

    def move(self, text):
        """The move of whoever is asked, with a card's name in place of its slot."""
        draft = self.ordeal.draft
        placed = [play.slot for play in draft.plays if not play.prepared] if draft else []
        slots = {written([held]): slot for slot, held in enumerate(self.ordeal.who.pool, 1) if slot not in placed}
        return f"{self.match.to_act} {_A_CARD.sub(lambda word: str(slots[word[0]]), text)}"

    def commit(self):
        return self.play(self.move("commit"))

    def do(self, key, name, *plays, holding=""):
        return self.draft(key, name, *plays, holding=holding).commit()

    def end_phases(self, count=1):
        """Everybody still to come does nothing."""
        for _ in range(count):
            self.set(waiting=[], agenda=[])._run(NextTurn())
        return self

    def end_round(self):
        return self._run(EndRound())

    def _run(self, task):
        self.ordeal.proceed(task)
        rules.run(self.ordeal)
        self.match._journal.entries.append(Entry(Move(TABLE, "rigged"), self.ordeal.take_news(), final=True))
        return self._rigged()

    def _put_back(self, row):
        self.ordeal.deck[:0] = [held.card for held in row]
        row.clear()

    def _take(self, text):
        for held in cards(text):
            (self.ordeal.discards if held.card in self.ordeal.discards else self.ordeal.deck).remove(held.card)
        return cards(text)

    def _rigged(self):
        assert deck_is_whole(self.ordeal)
        self.ordeal.forget()
        return super()._rigged()
