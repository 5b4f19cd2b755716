"""Anybody's Markdown as paragraphs of plain and bold words. Pictures are left out, and links are only their words."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from markdown_it.token import Token

_MARK = re.compile(r"<!--\s+rules:(.+?)-->", re.DOTALL)
_COMMENT = re.compile(r"^<!--(?!\s+rules:).*?-->", re.DOTALL | re.MULTILINE)
_FRONT_MATTER = re.compile(r"\A---\n\w+:.*?\n---\n", re.DOTALL)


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


def paragraphs_of(markdown: str, untitled: str) -> Iterator[Paragraph]:
    """The highest rank of heading below the title names the sections. Words before the first are `untitled`."""
    from markdown_it import MarkdownIt  # a launch should not pay for it

    # Without HTML blocks, a mark that is wrapped onto a line of its own stays in its paragraph.
    parser = MarkdownIt().disable("html_block").enable(["table", "strikethrough"])
    tokens = _without_title(parser.parse(_COMMENT.sub("", _FRONT_MATTER.sub("", markdown))))
    rank, section = min((each.tag for each in tokens if each.type == "heading_open"), default=""), ""
    for tag, bullet, spans, source in _blocks(tokens):
        paragraph = Paragraph(spans, section or untitled, False, bullet, tuple(" ".join(_MARK.findall(source)).split()))
        if not paragraph.words.strip():
            continue
        if tag == rank:
            section = paragraph.words
            yield paragraph._replace(section=section, heading=True)
            continue
        if not section:
            section = untitled
            yield Paragraph((Span(section),), section, heading=True)
        yield paragraph._replace(spans=(Span(paragraph.words, True),)) if tag.startswith("h") else paragraph


def _without_title(tokens: list["Token"]) -> list["Token"]:
    firsts = [at for at, each in enumerate(tokens) if each.type == "heading_open" and each.tag == "h1"]
    return tokens[: firsts[0]] + tokens[firsts[0] + 3 :] if len(firsts) == 1 else tokens


def _blocks(tokens: Sequence["Token"]) -> Iterator[tuple[str, bool, tuple[Span, ...], str]]:
    """Each one's tag, whether it has a bullet, its words and its source. A table's row or a line of code is one."""
    numbers: list[int | None] = []
    heads: list[str] = []
    cells: list[str] = []
    for at, token in enumerate(tokens):
        spans = _spans(token.children or ())
        match token.type:
            case "bullet_list_open" | "ordered_list_open":
                numbers.append(int(token.attrs.get("start", 1)) if token.tag == "ol" else None)
            case "bullet_list_close" | "ordered_list_close":
                numbers.pop()
            case "fence" | "code_block":
                yield from (("code", False, (Span(line),), "") for line in token.content.splitlines())
            case "inline" if tokens[at - 1].tag in ("th", "td"):
                cells.append("".join(span.words for span in spans))
            case "tr_close" if tokens[at - 1].tag == "th":
                heads, cells = cells, []
            case "tr_close":
                yield "tr", True, _row(heads, cells), ""
                cells = []
            case "inline":
                item = bool(numbers) and tokens[at - 2].type == "list_item_open"
                if item and (number := numbers[-1]) is not None:
                    item, spans, numbers[-1] = False, (Span(f"{number}. ", True), *spans), number + 1
                yield tokens[at - 1].tag, item, spans, token.content


def _row(heads: Sequence[str], cells: Sequence[str]) -> tuple[Span, ...]:
    named = [f"{head}: {cell}" if head else cell for head, cell in zip(heads[1:], cells[1:], strict=False) if cell]
    return tuple(span for span in (Span(cells[0], True), Span(" · ".join(["", *named]))) if span.words)


def _spans(tokens: Iterable["Token"]) -> tuple[Span, ...]:
    spans, struck = [Span("")], False
    for token in tokens:
        words, bold = spans[-1]
        if token.tag == "strong":
            spans.append(Span("", token.type == "strong_open"))
        elif token.tag == "s":
            struck = token.type == "s_open"
        elif token.content.startswith("<!--"):
            spans[-1] = Span(words.rstrip(), bold)
        elif token.tag == "br" or (token.type == "html_inline" and token.content.startswith("<br")):
            spans[-1] = Span(f"{words} ", bold)
        elif not struck and token.type not in ("image", "html_inline"):
            spans[-1] = Span(words + token.content, bold)
    return tuple(span for span in spans if span.words)
