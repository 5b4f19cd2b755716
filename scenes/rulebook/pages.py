"""Rules pages: a game's Markdown in assets/rules, and searching its passages."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from game.registry import rules_for
from scenes.render.art import ASSETS

_MARK = re.compile(r"\s*<!-- rules: (.+?) -->")
_STRONG = re.compile(r"\*\*(.+?)\*\*")
_PLAIN = str.maketrans("‘’“”", "''\"\"")
_IN_OUR_WORDS = {"value": "values?|worth", "values": "values?|worth"}
"""What people look for, where the rulebooks put it another way."""


class Paragraph(NamedTuple):
    words: str
    section: str
    heading: bool = False
    bullet: bool = False
    rules: tuple[str, ...] = ()


class Term(NamedTuple):
    forms: tuple[str, ...]
    meaning: str


class RulesPage(NamedTuple):
    title: str
    paragraphs: tuple[Paragraph, ...]

    def stating(self, rule: str, section: str = "") -> int | None:
        """Which paragraph states a rule. Of several, one in `section` comes first."""
        found = [index for index, each in enumerate(self.paragraphs) if rule in each.rules]
        return min(found, key=lambda index: self.paragraphs[index].section != section, default=None)

    @property
    def terms(self) -> list[Term]:
        lines = [each.words.partition(": ") for each in self.paragraphs if each.section == "Glossary" and each.bullet]
        return [
            Term(tuple(forms), meaning[:1].upper() + _STRONG.sub(r"\1", meaning[1:]))
            for names, _, meaning in lines
            if (forms := _STRONG.findall(names))
        ]


@cache
def page_of(game: str) -> RulesPage:
    file, rules = ASSETS / "rules" / f"{game}.md", rules_for(game)
    written = file.read_text(encoding="utf-8") if file.is_file() else f"{rules.title}\n## In short\n{rules.pitch}"
    title, *lines = filter(None, written.splitlines())
    paragraphs, section = [], ""
    for line in lines:
        if line.startswith("## "):
            section = line.removeprefix("## ")
            paragraphs.append(Paragraph(section, section, heading=True))
        else:
            stated = tuple(" ".join(_MARK.findall(line)).split())
            words = _MARK.sub("", line).removeprefix("- ")
            paragraphs.append(Paragraph(words, section, bullet=line.startswith("- "), rules=stated))
    return RulesPage(title.removeprefix("# "), tuple(paragraphs))


class Hit(NamedTuple):
    passage: int
    start: int
    end: int


@cache
def _folded(letter: str) -> str:
    parts = unicodedata.normalize("NFKD", letter.translate(_PLAIN)).casefold()
    return "".join(part for part in parts if not unicodedata.combining(part))


def find(wanted: str, passages: Sequence[str]) -> list[Hit]:
    """Each place that holds the phrase. Failing any, each of its words in the passages that hold them all."""
    if not (words := "".join(map(_folded, wanted)).split()):
        return []
    folded = ["".join(map(_folded, passage)) for passage in passages]
    each_word = [_IN_OUR_WORDS.get(word, re.escape(word)) for word in sorted(words, key=len, reverse=True)]
    holding = [index for index, passage in enumerate(folded) if all(re.search(word, passage) for word in each_word)]
    phrase = r"\s+".join(map(re.escape, words))
    pattern = phrase if any(re.search(phrase, folded[index]) for index in holding) else "|".join(each_word)
    hits = []
    for index in holding:
        # Folding can make one letter into several, or into none.
        origins = [place for place, letter in enumerate(passages[index]) for _ in _folded(letter)]
        for found in re.finditer(pattern, folded[index]):
            hits.append(Hit(index, origins[found.start()], origins[found.end() - 1] + 1))
    return hits
