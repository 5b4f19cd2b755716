"""A story as one HTML page that needs no other file, no script and no network."""

import re
from collections.abc import Callable
from html import escape
from typing import Any

from game.core.rules import Rules
from game.files.outputs import Output
from game.story.drawings import Drawings
from game.story.parts import Chapter, Heading, Illustration, Look, Part, Person, Picture, Prose, Quote, Slanted, Story
from game.story.pen import spelled
from game.story.style import style_sheet

_POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:"
STORY = Output("a story", rb'<!doctype html>\s+<html lang="en-GB"><head>.*' + re.escape(f'"{_POLICY}"').encode())
_APOSTROPHE = re.compile(r"(?<=\w)'(?=\w)")
_BACKWARDS = "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]"
_BACKWARDS_WORDS = re.compile(f"{_BACKWARDS}+(?:[ \u200c\u200d]{_BACKWARDS}+)*")
_MOST_CARDS_BESIDE = 7


def page_of(story: Story, rules: Rules[Any], over: bool, look_of: Callable[[str], Look]) -> str:
    """`look_of` gives each seat's portrait."""
    setter = _Setter(look_of)
    close = "The End" if over else "Here the story rests, for now"
    body = (
        f"{setter.front(story, rules.title)}"
        f"{''.join(setter.chapter(number, each) for number, each in enumerate(story.chapters, 1))}"
        f'<footer><p class="close">{close}</p>'
        f"<p>Played at Taletop. {escape(rules.title)}: {escape(rules.credit)}</p></footer>"
    )
    return (
        '<!doctype html>\n<html lang="en-GB"><head><meta charset="utf-8">'
        f'<meta http-equiv="Content-Security-Policy" content="{_POLICY}">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{escape(story.title)}</title><style>{style_sheet()}</style></head>\n"
        f"<body>{setter.drawings.embedded()}\n<main>{body}</main></body></html>\n"
    )


class _Setter:
    def __init__(self, look_of: Callable[[str], Look]) -> None:
        self.drawings = Drawings()
        self._look_of = look_of

    def front(self, story: Story, game: str) -> str:
        return (
            f'<header>{self.drawings.landscape(story.cover)}<p class="kicker">A tale of {escape(game)}</p>'
            f'<h1>{escape(story.title)}</h1><p class="subtitle">{_isolated(story.subtitle)}</p></header>\n'
            f'<section class="cast" aria-label="The cast">{"".join(map(self._person, story.cast))}</section>\n'
        )

    def chapter(self, number: int, chapter: Chapter) -> str:
        picture = self.drawings.landscape(chapter.picture) if chapter.picture else ""
        parts = "\n".join(map(self._part, chapter.parts))
        return (
            f'<section class="chapter"><div class="opening">{picture}<p class="kicker">Chapter {spelled(number)}</p>'
            f"<h2>{escape(chapter.title)}</h2></div>\n{parts}</section>\n"
        )

    def _part(self, part: Part) -> str:
        match part:
            case Prose(sentences, beside):
                words = f"<p>{' '.join(map(_sentence, sentences))}</p>"
                if not beside:
                    return words
                if sum(len(group.cards) for group in beside.groups) > _MOST_CARDS_BESIDE:
                    return words + self._figure(beside)
                return f'<div class="beside">{self._figure(beside)}{words}</div>'
            case Heading(words):
                return f"<h3>{escape(words)}</h3>"
            case Quote(words, speaker):
                face, name = (self._portrait(speaker), speaker.name) if speaker else ("", "The table")
                return f"<blockquote>{face}<p>“<bdi>{escape(words)}</bdi>”<cite>{escape(name)}</cite></p></blockquote>"
            case Illustration():
                return self._figure(part)
            case Picture():
                return self.drawings.landscape(part)
            case Person():
                return self._person(part)

    def _figure(self, figure: Illustration) -> str:
        groups = "".join(
            f'<div><div class="cards">{"".join(map(self.drawings.card, cards))}</div>{escape(label)}</div>'
            for label, cards in figure.groups
        )
        caption = f"<figcaption>{_isolated(figure.caption)}</figcaption>" if figure.caption else ""
        return f'<figure><div class="groups">{groups}</div>{caption}</figure>'

    def _person(self, person: Person) -> str:
        return (
            f'<div class="person">{self._portrait(person)}<p><b>{_isolated(person.name)}</b> '
            f"<i>{escape(person.role)}</i><span>{_sentence(person.about)}</span></p></div>"
        )

    def _portrait(self, person: Person) -> str:
        return self.drawings.portrait(person.look or self._look_of(person.seat))


def _isolated(sentence: str) -> str:
    """A name that runs right to left must not draw the next name, or a number, into its direction."""
    return _BACKWARDS_WORDS.sub(r"<bdi>\g<0></bdi>", escape(sentence))


def _sentence(words: str) -> str:
    text = _isolated(_APOSTROPHE.sub("’", words))
    return f"<em>{text}</em>" if isinstance(words, Slanted) else text
