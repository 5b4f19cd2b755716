"""The voice of an Ordeal's story, and what it calls people and places."""

from collections import Counter
from collections.abc import Iterable

from game.core.cards import BY_KEY, Card
from game.core.errors import Messages
from game.core.messages import catalogue
from game.core.words import mid_sentence
from game.ordeals.content import Annex
from game.ordeals.looks import STOCK_FOES
from game.ordeals.steps import REFEREE
from game.ordeals.tables import Hurt
from game.ordeals.view import CharacterView, OrdealView
from game.story.beats import Beat
from game.story.parts import Person, Quote
from game.story.pen import Pen, spelled

STORY = Messages("ordeals-story")
words = STORY.words
OrdealBeat = Beat[OrdealView]


class Voice(Pen):
    """A `plain` one says only what the cards show, for the scenery and the deeds are the table's own to tell."""

    def __init__(self, view: OrdealView, plain: bool) -> None:
        super().__init__(STORY, " ".join([view.title, *(seat.name for seat in view.seats)]))
        self._plain, self._referee = plain, view.name_of(REFEREE)
        self.reason = ""
        """The last one that the Referee gave, which may stand for several changes."""

    def key_for(self, key: str) -> str:
        phrases = catalogue(STORY.name)["phrases"]
        return f"{key}.plain" if self._plain and (f"{key}.plain" in phrases or f"{key}.plain.0" in phrases) else key

    def say(self, key: str, /, **facts: object) -> None:
        super().say(self.key_for(key), **facts)

    def vary(self, key: str, /, **facts: object) -> None:
        if self.key_for(key) in catalogue(STORY.name)["phrases"]:
            self.tally(key.partition(".")[0])
            self.say(key, **facts)
        else:
            super().vary(self.key_for(key), **facts)

    def quote_referee(self, typed: str, about: str = "") -> None:
        name = words("described", referee=self._referee, place=about) if about else self._referee
        self.put(Quote(typed, Person(REFEREE, name)))


def wounds_in_words(wounds: Iterable[Hurt]) -> list[str]:
    """Those that last."""
    lasting = Counter(hurt for hurt in wounds if hurt >= Hurt.FLESH)
    return [
        words("wounds" if count > 1 else "wounds.one", count=count, number=spelled(count), level=hurt.word)
        for hurt, count in lasting.items()
    ]


def called(who: CharacterView) -> str:
    return words("the", name=who.name) if not who.hero and who.name.lower() in STOCK_FOES else who.name


def all_called(people: Iterable[CharacterView]) -> list[str]:
    return list(dict.fromkeys(map(called, people)))


def place_called(view: OrdealView, name: str) -> str:
    """A bare "Road" is "the road", if the scenario's own words call it that."""
    usual = words("the", name=name.lower())
    return usual if usual in view.text else mid_sentence(name)


def annex_used(beat: OrdealBeat) -> Annex | None:
    """By whoever's turn it was."""
    annexes = (each for who in beat.before.characters if who.turn == "acting" for each in who.annexes)
    return next((each.annex for each in annexes if each.used), None)


def subject(beat: OrdealBeat) -> CharacterView:
    return beat.after.character(beat.facts["who"])


def cards_in(beat: OrdealBeat) -> tuple[Card, ...]:
    """Those played for an attempt or an attack, with any aim."""
    return tuple(BY_KEY[key] for key in (*beat.facts.get("cards", ()), *beat.facts.get("aim", ())))
