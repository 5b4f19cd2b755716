"""Story builder, which takes a catalogue's wordings in turn, and numbers in words."""

from collections import Counter
from collections.abc import Iterable
from itertools import count
from typing import Any
from zlib import crc32

from game.core.errors import Messages
from game.core.messages import catalogue
from game.core.words import capitalised
from game.story.beats import Beat
from game.story.parts import Chapter, Illustration, Part, Picture, Prose, Slanted

_NUMBERS = (
    *("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"),
    *("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen", "twenty"),
)
_ORDINALS = (
    *("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth", "eleventh"),
    *("twelfth", "thirteenth", "fourteenth", "fifteenth", "sixteenth", "seventeenth", "eighteenth", "nineteenth"),
)


class Pen:
    def __init__(self, messages: Messages, seed: str) -> None:
        """The same `seed` always gives the same wordings. It must be public."""
        self.chapters: list[Chapter] = []
        self.sentences: list[str] = []
        self._messages = messages
        self._seed = seed
        self._uses = Counter[str]()

    def chapter(self, title: str, picture: Picture | None = None) -> None:
        self.end_paragraph()
        self.chapters.append(Chapter(title, picture, []))

    def write(self, *sentences: str) -> None:
        self.sentences += [each if isinstance(each, Slanted) else capitalised(each) for each in sentences if each]

    def say(self, key: str, /, **facts: object) -> None:
        self.write(self._messages.words(key, **facts))

    def vary(self, key: str, /, **facts: object) -> None:
        """Write one of the wordings numbered under `key`, and the next when its topic, up to any dot, comes again."""
        entries, topic = catalogue(self._messages.name)["phrases"], key.partition(".")[0]
        wordings = next(number for number in count() if f"{key}.{number}" not in entries)
        first = crc32(f"{self._seed} {topic.replace('_', ' ')}".encode())
        self.say(f"{key}.{(first + self.tally(topic)) % wordings}", **facts)

    def tally(self, topic: str) -> int:
        """Count one more of `topic`, and say how many that makes."""
        self._uses[topic] += 1
        return self._uses[topic]

    def first_time(self, topic: str) -> bool:
        return self.tally(topic) == 1

    def times(self, topic: str) -> int:
        return self._uses[topic]

    def end_paragraph(self, beside: Illustration | None = None) -> None:
        if self.sentences:
            self.chapters[-1].parts.append(Prose(tuple(self.sentences), beside))
            self.sentences = []
        elif beside:
            self.chapters[-1].parts.append(beside)

    def put(self, part: Part) -> None:
        self.end_paragraph()
        self.chapters[-1].parts.append(part)

    def overhear(self, beats: Iterable[Beat[Any]]) -> None:
        """Keep every line that was typed during these beats."""
        for beat in beats:
            if quote := beat.quote:
                self.put(quote)

    def finished(self) -> list[Chapter]:
        self.end_paragraph()
        return [chapter for chapter in self.chapters if chapter.parts]


def spelled(number: int) -> str:
    return _NUMBERS[number] if 0 <= number < len(_NUMBERS) else str(number)


def nth(number: int) -> str:
    if 1 <= number <= len(_ORDINALS):
        return _ORDINALS[number - 1]
    return f"{number}{'th' if number % 100 // 10 == 1 else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"
