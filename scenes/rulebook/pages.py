"""Rules pages: a game's Markdown in assets/rules, and searching its passages."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import TYPE_CHECKING, NamedTuple

from game.core.words import capitalised
from game.registry import rules_for
from scenes.render.art import ASSETS

if TYPE_CHECKING:
    from markdown_it.token import Token

_MARK = re.compile(r"<!--\s+rules:(.+?)-->", re.DOTALL)
_PLAIN = str.maketrans("‘’“”", "''\"\"")
_IN_OUR_WORDS = {"value": "values?|worth", "values": "values?|worth"}
"""What people look for, where the rulebooks put it another way."""


class Span(NamedTuple):
    words: str
    bold: bool = False


class Paragraph(NamedTuple):
    spans: tuple[Span, ...]
    section: str
    heading: bool = False
    bullet: bool = False
    rules: tuple[str, ...] = ()

    @property
    def words(self) -> str:
        return "".join(span.words for span in self.spans)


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


@cache
def page_of(game: str) -> RulesPage:
    file, rules = ASSETS / "games" / game / "rules.md", rules_for(game)
    written = file.read_text(encoding="utf-8") if file.is_file() else f"# {rules.title}\n## In short\n{rules.pitch}"
    title, *paragraphs = _paragraphs(written)
    return RulesPage(title.words, tuple(paragraphs))


def _paragraphs(markdown: str) -> Iterator[Paragraph]:
    from markdown_it import MarkdownIt  # a launch should not pay for it

    # Without HTML blocks, a mark that is wrapped onto a line of its own stays in its paragraph.
    tokens, section = MarkdownIt().disable("html_block").parse(markdown), ""
    for opening, token in pairwise(tokens):
        if token.children:
            heading = opening.type == "heading_open"
            section = token.content if opening.tag == "h2" else section
            stated = tuple(" ".join(_MARK.findall(token.content)).split())
            yield Paragraph(_spans(token.children), section, heading, opening.level > 0, stated)


def _spans(tokens: Iterable["Token"]) -> tuple[Span, ...]:
    spans = [Span("")]
    for token in tokens:
        words, bold = spans[-1]
        if token.tag == "strong":
            spans.append(Span("", token.type == "strong_open"))
        elif token.type == "html_inline":
            spans[-1] = Span(words.rstrip(), bold)
        else:
            spans[-1] = Span(words + (" " if token.tag == "br" else token.content), bold)
    return tuple(span for span in spans if span.words)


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
