"""Markup in a card's cells: line breaks, bold, italics and {symbols}. Anything else is only text."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from markdown_it import MarkdownIt

_BREAK = re.compile(r"\r\n?|\\n|\\13\\|[\v\f\x85\u2028\u2029]|(?:<br\s*/?>|</p>)\n?", re.IGNORECASE)
_MARKED = re.compile(r"[*_<&\\]")
_NOT_EMPHASIS = re.compile(r"_{3,}|\*{4,}|(?<=\d)\*(?=[\w(])|(?<=[\w)])\*(?=\d)|\*/\*")
"""Blanks to fill in, products, and a creature's stars."""
_SYMBOL = re.compile(r"\{\{?([^{}\n]{0,15}[^{}\s])\}\}?")
_TAG = re.compile(r"<(/?)(b|strong|i|em|u|p)\s*>", re.IGNORECASE)
_STRESSES = {"b": "bold", "strong": "bold", "i": "italic", "em": "italic", "u": "italic", "p": ""}


class Span(NamedTuple):
    words: str
    bold: bool = False
    italic: bool = False
    symbol: bool = False
    """Whether the words are what stood between braces."""


Paragraph = tuple[Span, ...]


@lru_cache(maxsize=1024)
def parsed(text: str) -> tuple[Paragraph, ...]:
    """An empty paragraph is a blank line."""
    paragraphs: list[list[Span]] = [[]]
    for span in _stressed(_BREAK.sub("\n", text).replace("\t", " ").strip()):
        for number, line in enumerate(span.words.split("\n")):
            paragraphs += [[]] * bool(number)
            parts = enumerate(_SYMBOL.split(line))
            paragraphs[-1] += [span._replace(words=part, symbol=bool(index % 2)) for index, part in parts if part]
    return tuple(map(tuple, paragraphs))


def plain(text: str) -> str:
    """On one line, with each symbol as its name."""
    lines = ("".join(f" {it.words} " if it.symbol else it.words for it in spans) for spans in parsed(text))
    return " ".join(" ".join(lines).split())


@cache
def _parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt  # a launch should not pay for it

    return MarkdownIt("zero", {"html": True}).enable(["emphasis", "escape", "entity", "html_inline"])


def _stressed(text: str) -> Iterator[Span]:
    if not _MARKED.search(text):
        yield Span(text)
        return
    depth = dict.fromkeys(_STRESSES.values(), 0)
    text = _NOT_EMPHASIS.sub(lambda found: "".join(f"\\{each}" for each in found[0]), text)
    for token in _parser().parseInline(text)[0].children or ():
        if token.nesting:
            depth[_STRESSES[token.tag]] += token.nesting
        elif token.type == "html_inline" and (tag := _TAG.fullmatch(token.content)):
            stress = _STRESSES[tag[2].lower()]
            depth[stress] = max(0, depth[stress] + (-1 if tag[1] else 1))
        else:
            yield Span(token.content, depth["bold"] > 0, depth["italic"] > 0)
