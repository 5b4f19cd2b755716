"""A game's rules as they are written in assets/rules, in Markdown that also reads well as it is.

Each line is a passage. One that ends in a comment such as `<!-- rules: campfire.match cards.limit -->` states those
rules, and a refusal that names one opens the rulebook there. Each line of the section called Glossary reads
`- **Term** or **other form**: meaning`.
"""

import re
from functools import cache
from typing import NamedTuple

from game.registry import rules_for
from scenes.ui.art import ASSETS

_MARK = re.compile(r"\s*<!-- rules: (.+?) -->")
_STRONG = re.compile(r"\*\*(.+?)\*\*")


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
