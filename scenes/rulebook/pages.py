"""Rules pages: the rules.md in a game's folder, and searching its passages."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from inspect import getdoc
from typing import Any, NamedTuple

from game import BadFile
from game.core.actions import unlisted
from game.core.house_rules import spoken
from game.core.rules import Rules
from game.core.words import capitalised
from game.files.text import read_text
from game.registry import rules_for
from scenes.rulebook.markdown import Paragraph, Span, paragraphs_of

_IN_SHORT = "In short"
_PLAIN = str.maketrans("‘’“”", "''\"\"")
_IN_OUR_WORDS = {"value": "values?|worth", "values": "values?|worth"}
"""What people look for, where the rulebooks put it another way."""


class Term(NamedTuple):
    forms: tuple[str, ...]
    meaning: str


class Hit(NamedTuple):
    passage: int
    start: int
    end: int


class RulesPage(NamedTuple):
    title: str
    paragraphs: tuple[Paragraph, ...]

    def stating(self, rule: str, section: str = "") -> int | None:
        """Which paragraph states a rule. Of several, one in `section` comes first."""
        found = [index for index, each in enumerate(self.paragraphs) if rule in each.rules]
        return min(found, key=lambda index: self.paragraphs[index].section != section, default=None)

    @property
    def terms(self) -> list[Term]:
        """Each line of the glossary gives a term's forms in bold, a colon, and its meaning."""
        terms = []
        for line in self.paragraphs:
            names, _, meaning = line.words.partition(": ")
            forms = tuple(span.words for span in line.spans if span.bold and span.words in names)
            if line.section == "Glossary" and line.bullet and forms:
                terms.append(Term(forms, capitalised(meaning)))
        return terms


def page_of(game: Rules[Any] | str) -> RulesPage:
    """Of a game or, if it ships with Taletop, its key. The file is read afresh, since its author may be at work."""
    rules, trouble = rules_for(game) if isinstance(game, str) else game, []
    try:
        if (file := rules.file("rules.md")) and (written := _written(markdown := read_text(file))):
            with_article = re.match(rf"# (the {re.escape(rules.title)})\n", markdown, re.IGNORECASE)
            return RulesPage(with_article[1] if with_article else rules.title, written)
    except BadFile as error:
        trouble = [(Span(str(error), bold=True),)]
    return RulesPage(rules.title, tuple(_in_outline(rules, trouble)))


@lru_cache(16)
def _written(markdown: str) -> tuple[Paragraph, ...]:
    return tuple(paragraphs_of(markdown, _IN_SHORT))


def _in_outline(rules: Rules[Any], trouble: list[tuple[Span]]) -> Iterator[Paragraph]:
    """For a game with no page of its own."""
    least, most = rules.players[0], rules.players[-1]
    players = f"For {least}{f' to {most}' * (most > least)} player{'s' * (most > 1)}."
    house = [
        (rule.label or capitalised(key.replace("_", " ")), f"{rule.help} Usually {spoken(rule.default)}.".lstrip())
        for key, rule in rules.house_rules.items()
    ]
    sections: dict[str, list[tuple[Span, ...]]] = {
        _IN_SHORT: [*trouble, *((Span(words),) for words in (rules.pitch, players, rules.credit) if words)],
        "Moves": [_entry(*move) for move in _moves(rules)],
        "House rules": [_entry(*rule) for rule in house],
    }
    for section, lines in sections.items():
        if lines:
            yield Paragraph((Span(section),), section, heading=True)
        yield from (Paragraph(spans, section, bullet=section != _IN_SHORT) for spans in lines)


def _moves(rules: Rules[Any]) -> list[tuple[str, str]]:
    """Each one's name, and the docstring of an author's method."""
    if rules.engine:
        about = {name: getdoc(verb.method) for name, verb in rules.engine.verbs.items()}
    else:
        about = dict.fromkeys(action.verb for action in rules.actions.all if action.options is not unlisted)
    return [(capitalised(verb.replace("_", " ")), " ".join((doc or "").split())) for verb, doc in about.items()]


def _entry(name: str, about: str) -> tuple[Span, ...]:
    return (Span(name, bold=True), Span(f": {about}")) if about else (Span(name, bold=True),)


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
