"""Each party's saga in words, made on demand from a view: what the cards record, and what we would suggest.

A suggestion builds on an earlier one only if that was taken, so it never leans on what a player has replaced.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import count, takewhile
from typing import NamedTuple, TypeVar
from zlib import crc32

from game.core.decktet import DecktetCard
from game.core.errors import Messages
from game.core.messages import catalogue
from game.core.words import capitalised, listed
from game.epic.content import BLANK, Purpose
from game.epic.steps import END, LEGS, Condition
from game.epic.tale import Mark, Telling, Verse, Voice
from game.epic.view import EpicView, PartyView

T = TypeVar("T")

_SAGA = Messages("epic-saga")
_words = _SAGA.words
_MARKS = ("lost", "parted", "sold", "healed")
_CHAPTERS, _CHAPTERS_IN_A_LEG = 10, 5
_MOST_NAMED, _NEWCOMERS = 3, 3
_FULL_LINE, _FULL_CLOSE = 270, 420
"""Past so many characters, a suggestion takes on nothing that it can do without."""


class Line(NamedTuple):
    number: int
    """As a move names it."""
    telling: Telling
    facts: str
    suggestion: str
    prompt: str
    """The heart of the suggestion, for somebody who is about to tell it their own way."""
    card: DecktetCard | None = None
    when: tuple[int, int] = (1, 0)
    """Its leg and chapter."""

    @property
    def words(self) -> str:
        """As the saga keeps it."""
        return {Voice.WRITTEN: self.telling.text, Voice.OURS: self.suggestion}.get(self.telling.voice, self.facts)


def sagas(view: EpicView) -> dict[str, list[Line]]:
    """The lines of every seat. They are worded in the order of play, so that a later one never changes an earlier."""
    stock = _Stock(view.tale_seed)
    tellers = {party.seat: _Teller(view, party, stock) for party in view.seats}
    lines = {seat: [teller.opening()] for seat, teller in tellers.items()}
    wins = [(verse, party.seat) for party in view.seats for verse in party.tale]
    for verse, seat in sorted(wins, key=lambda win: win[0].when):
        lines[seat].append(tellers[seat].win(len(lines[seat]), verse))
    if view.outcome and view.outcome.winners:
        for seat, teller in tellers.items():
            lines[seat].append(teller.closing(len(lines[seat])))
    return lines


class _Stock:
    """Hands out wordings, so that no match has one twice."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        self._used: set[str] = set()

    def turned(self, items: Sequence[T], topic: str) -> list[T]:
        at = crc32(f"{self._seed} {topic}".encode()) % len(items)
        return [*items[at:], *items[:at]]

    def once(self, wording: str) -> str:
        fresh = wording not in self._used
        self._used.add(wording)
        return wording * fresh

    def pick(self, wordings: Sequence[str], redraws: int = 0) -> str:
        """Empty once they have all been used."""
        unused = [each for each in self.turned(wordings, wordings[0]) if each not in self._used]
        return self.once(unused[redraws % len(unused)]) if unused else ""

    def vary(self, key: str, redraws: int = 0, **facts: object) -> str:
        keys = takewhile(catalogue(_SAGA.name)["phrases"].__contains__, (f"{key}.{number}" for number in count()))
        return _words(chosen, **facts) if (chosen := self.pick([*keys], redraws)) else ""


class _Teller:
    """Tells one party's lines in order, and remembers what they have set going."""

    def __init__(self, view: EpicView, party: PartyView, stock: _Stock) -> None:
        self._view, self._party, self._stock, self._content = view, party, stock, view.content
        self._heroes = party.heroes
        self._threads = {thread.key: thread for thread in view.content.threads}
        self._purpose: Purpose | None = None
        self._signs: list[str] = []
        self._won: list[DecktetCard] = []
        self._begun: list[DecktetCard] = []
        """The people and things whose first sentence is part of the saga."""
        self._waiting: list[DecktetCard] = []
        """The places and Events that have yet to come up again."""
        self._hurt: list[DecktetCard] = []
        self._grudges: dict[str | None, DecktetCard] = {}

    def opening(self) -> Line:
        party, heroes = self._party, [*map(self._view.introduced, self._heroes)]
        facts = _prose([_words("fact.opening", heroes=heroes)])
        if party.beginning:
            return Line(0, party.opening, facts, party.beginning, party.beginning)
        purpose = self._dealt(self._content.purposes or [None], "purposes")
        sentences = [f"{listed(heroes)} {self._dealt(self._content.beginnings, 'beginnings')}."]
        why = purpose.why if purpose else ""
        sentences += [*(self._thread(hero, "first") for hero in self._heroes), why]
        if party.opening.voice is Voice.OURS:
            self._purpose, self._signs, self._begun = purpose, [*purpose.signs] if purpose else [], [*self._heroes]
        return Line(0, party.opening, facts, _prose(sentences), why or _prose(sentences))

    def _dealt(self, items: Sequence[T], topic: str) -> T:
        """Round the table, so that asking for another does not take a neighbour's."""
        seats = self._view.seats
        place = seats.index(self._party) + len(seats) * self._party.opening.redraws
        return self._stock.turned(items, topic)[place % len(items)]

    def win(self, number: int, verse: Verse) -> Line:
        grudge = self._grudges.pop(verse.outdid, None)
        facts, sentences = self._marks(verse.since)
        facts.append(self._plain_deed(verse))
        sentences += (heart := [self._deed(verse), self._meaning(verse)])
        if verse.outdid and grudge:
            sentences.append(self._stock.vary("revenge", card=grudge, rival=self._view.name_of(verse.outdid)))
        if verse.hurt:
            facts.append(_words("fact.hurt", who=self._called(verse.hurt)))
            sentences.append(self._stock.vary("hurt", who=self._called(verse.hurt)) or facts[-1])
        if verse.card != END:
            room = len(_prose(sentences)) < _FULL_LINE
            sentences.append(self._sign(verse) or (next(filter(None, self._echoes(verse)), "") if room else ""))
        self._hurt += verse.hurt
        self._won.append(verse.card)
        if verse.card.kind != "Personality" and verse.card not in self._waiting:
            self._waiting.append(verse.card)
        when = verse.leg, verse.chapter
        return Line(number, verse, _prose(facts), _prose(sentences), _prose(heart), verse.card, when)

    def _team(self, verse: Verse) -> str:
        team = self._called(verse.team) or [_words("party", name=self._party.name)]
        return listed(team if len(team) <= _MOST_NAMED else [*team[: _MOST_NAMED - 1], _words("the_rest")])

    def _plain_deed(self, verse: Verse) -> str:
        deed = _words(f"fact.{verse.card.kind}", team=self._team(verse), card=verse.card)
        if verse.place and not verse.at_place:
            deed = _words("fact.at", place=verse.place, deed=deed)
        if verse.outdid:
            deed = _words("fact.outdid", deed=deed, rival=self._view.name_of(verse.outdid))
        return f"{deed}."

    def _deed(self, verse: Verse) -> str:
        """Only the place's line has an omen, so a chapter never has two that disagree."""
        content, pick, lead_in, rivalry = self._content, self._stock.pick, "", ""
        if verse.place and verse.card != END:
            lead_in = pick(
                content.omens[verse.oracle] if verse.at_place else content.settings[verse.place.key], verse.redraws
            )
        if verse.outdid:
            rivalry = _filled(pick(content.rivalries), rival=self._view.name_of(verse.outdid))
        deeds = content.deeds[verse.card.key]
        deed = f"{self._team(verse)} {pick(deeds, verse.redraws) or deeds[verse.leg % len(deeds)]}"
        return ", ".join(filter(None, (lead_in, deed, rivalry))) + "."

    def _meaning(self, verse: Verse) -> str:
        card = verse.card
        if card in self._won:
            return self._stock.vary("rejoined" if card.kind == "Personality" else "returned", card=card)
        newcomer = _words(f"newcomer.{sum(it.kind == card.kind for it in self._won) % _NEWCOMERS}")
        if (first := self._thread(card, "first", newcomer)) and verse.voice is Voice.OURS:
            self._begun.append(card)
        return first or (self._stock.vary("joined") if card.kind == "Personality" else "")

    def _sign(self, verse: Verse) -> str:
        """The purpose's signs are spread along the road."""
        signs = len(self._purpose.signs) if self._purpose else 0
        due = self._signs and self._progress(verse) > (signs - len(self._signs) + 1) / (signs + 1)
        return self._signs.pop(0) if due else ""

    def _echoes(self, verse: Verse) -> Iterator[str]:
        """What could tie this line to earlier ones, best first. Each is used up only as it is asked for."""
        helpers = [card for card in verse.team if card not in verse.hurt]
        yield from (self._thread(card, "again") for card in helpers if card not in self._heroes)
        while earlier := [card for card in self._waiting if card != verse.card]:
            self._waiting.remove(card := min(earlier, key=lambda card: card not in self._begun))
            yield self._thread(card, "again") if card in self._begun else self._stock.vary("recalled", card=card)
        if self._hurt:
            yield self._stock.vary("nursed", who=self._called(self._hurt[:1]))
        yield from (self._thread(card, "again") for card in helpers)

    def _progress(self, verse: Verse) -> float:
        if self._view.house.length == "long":
            return (verse.leg - 1 + verse.chapter / _CHAPTERS_IN_A_LEG) / LEGS
        return verse.chapter / _CHAPTERS

    def _marks(self, marks: Sequence[Mark]) -> tuple[list[str], list[str]]:
        """What has happened since the last line: as plain facts, and as we would tell it."""
        facts, sentences = [], []
        self._grudges |= {mark.rival: mark.cards[0] for mark in marks if mark.rival}
        for kind in _MARKS:
            if not (cards := [*dict.fromkeys(card for mark in marks if mark.kind == kind for card in mark.cards)]):
                continue
            rivals = dict.fromkeys(_words("party", name=self._view.name_of(it.rival)) for it in marks if it.rival)
            prizes = [_words("tale_of", card=card) if card.kind == "Event" else card.name for card in cards]
            known = {"cards": cards, "prizes": prizes, "who": self._called(cards), "rivals": [*rivals]}
            facts.append(_words(f"fact.{kind}", **known))
            sentences.append(self._stock.vary(kind, 0, **known) or facts[-1])
            if kind != "lost":
                self._hurt = [card for card in self._hurt if card not in cards]
            if kind in ("sold", "parted"):
                self._begun = [card for card in self._begun if card not in cards]
                self._waiting = [card for card in self._waiting if card not in cards]
        return facts, sentences

    def closing(self, number: int) -> Line:
        party, view, redraws = self._party, self._view, self._party.closing.redraws
        facts, sentences = self._marks([mark for mark in party.marks if END not in mark.cards])
        result, victor = "won" if END in self._won else "lost", view.line[-1].won_by
        facts.append(_words(f"fact.end.{result}"))
        if victor and victor != party.seat:
            sentences.append(self._stock.vary("end.beaten", rival=view.name_of(victor)))
        answer = getattr(self._purpose, result) if self._purpose else self._stock.vary(f"end.{result}", redraws)
        sentences.append(answer)
        if hurt := party.who_is(Condition.WOUNDED):
            facts.append(_words("fact.end.hurt", who=self._called(hurt)))
            sentences.append(self._stock.vary("scarred", who=self._called(hurt)))
        friends = [member.card for member in party.members[2:] if member.card not in hurt]
        things = [card for card in self._begun if card.kind != "Personality"]
        things.sort(key=lambda card: card not in self._waiting)
        told = [card for card in (*friends[:1], *things, *friends[1:], *self._heroes) if card in self._begun]
        told = [card for card in told if card not in hurt]
        for index in range(len(told)):
            if index < 2 or len(_prose(sentences)) < _FULL_CLOSE:
                card = told[(index + redraws) % len(told)]
                sentences.append(self._thread(card, "last"))
                friends = [friend for friend in friends if friend != card]
        if friends:
            sentences.append(self._stock.vary("stayed", who=self._called(friends)))
        when = view.leg, view.chapter_number
        return Line(number, party.closing, _prose(facts), _prose(sentences), _prose(sentences), None, when)

    def _thread(self, card: DecktetCard, part: str, who: str = "") -> str:
        wording = self._stock.once(getattr(self._threads[card.key], part)) if card.key in self._threads else ""
        return _filled(
            wording, who=who or self._view.called(card), goal=self._purpose.goal if self._purpose else _words("goal")
        )

    def _called(self, cards: Iterable[DecktetCard]) -> list[str]:
        return [*map(self._view.called, cards)]


def _filled(wording: str, **names: str) -> str:
    """In one pass, so that braces in somebody's name stay as they are."""
    return BLANK.sub(lambda blank: names.get(blank[1], blank[0]), wording)


def _prose(sentences: Iterable[str]) -> str:
    return " ".join(map(capitalised, filter(None, sentences)))
