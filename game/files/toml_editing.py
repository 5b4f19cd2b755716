"""TOML editor, which changes a file's values and leaves its comments and layout as somebody typed them."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import pairwise, zip_longest
from typing import Any

import msgspec
import tomlkit
from msgspec import Struct, structs

from game.files.text import tidy_key, unpasted

_TEXT_OR_COMMENT = re.compile(
    r"""  "{3} (?:[^"\\]++|\\.|"(?!""))*+ "{0,5}
        | '{3} (?:[^']++|'(?!''))*+ '{0,5}
        | " (?:[^"\\\n]++|\\.)*+ "?
        | ' [^'\n]*+ '?
        | \# [^\n]*+""",
    re.VERBOSE | re.DOTALL,
)
_HEADER = re.compile(r"(?m)^[ \t]*(\[\[?)([^\].\n]+)\]")


@dataclass
class _Section:
    """A section of a file: the keys at its top, or one table with the tables inside it.

    tomlkit counts the comments above a table as part of the table before, and gathers the entries of a list into one
    place. So it is given one section at a time, which also spares it all those that do not change.
    """

    key: str | None
    """None for the top of the file."""
    listed: bool
    above: str
    body: str


def edited(text: str, before: Mapping[str, Any], after: Mapping[str, Any]) -> str:
    """The `text` gives the values `before`, and is to give those `after`. No comment is dropped."""
    sections = list(_sections(unpasted(text)))
    for key, new in after.items():
        if (old := before.get(key)) == new:
            continue
        own = [section for section in sections if section.key == key]
        if own and own[0].listed:
            _edit_entries(sections, own, key, old or (), new)
            if not new:
                _edit_value(sections, sections[0], key, None, new)
        else:
            _edit_value(sections, own[0] if own else sections[0], key, old, new)
    return "".join(section.above + section.body for section in sections).lstrip("\n")


def _sections(text: str) -> Iterator[_Section]:
    """The last has no body, and holds whatever comments end the file."""
    text += "\n" * (text[-1:] not in "\n")
    frame = _TEXT_OR_COMMENT.sub(lambda found: (" " if found[0][0] == "#" else "_") * len(found[0]), text)
    headers = list(_headers(frame))
    starts = [0, *(header.start() for header in headers), len(text)]
    above = ""
    for header, (start, stop) in zip([None, *headers], pairwise(starts), strict=True):
        end = _end_of_keys(text, frame, start, stop)
        key = header and tidy_key(text[header.start(2) : header.end(2)].strip().strip("\"'"))
        yield _Section(key, bool(header and header[1] == "[["), above, text[start:end])
        above = text[end:stop]
    yield _Section(None, False, above, "")


def _headers(frame: str) -> Iterator[re.Match[str]]:
    """A line in a list of lists can look like one."""
    depth = counted = 0
    for header in _HEADER.finditer(frame):
        depth += frame.count("[", counted, header.start()) - frame.count("]", counted, header.start())
        counted = header.start()
        if not depth:
            yield header


def _end_of_keys(text: str, frame: str, start: int, stop: int) -> int:
    if keys := frame[start:stop].rstrip():
        return text.index("\n", start + len(keys)) + 1
    # The first paragraph of comments is about the whole file, so it stays at the top.
    return text.find("\n\n", 0, stop) + 1 or stop


def _edit_entries(
    sections: list[_Section], own: list[_Section], key: str, before: Sequence[Any], after: Sequence[Any]
) -> None:
    places = [place for place, section in enumerate(sections) if section.key == key]
    for place, old, new in _differences(before, after):
        if old is None:
            sections.insert(places[place - 1] + 1 if place else places[0], _new_section(key, [_plain(new)]))
        elif new is None:
            own[place].body = "".join(f"{comment}\n" for comment in _comments(own[place].body))
        else:
            document = tomlkit.parse(own[place].body)
            _merge(document[next(iter(document))], 0, old, new)
            _rewrite(own[place], document)


def _edit_value(sections: list[_Section], section: _Section, key: str, old: Any, new: Any) -> None:
    document = tomlkit.parse(section.body)
    spelling = _spelling(document, key)
    if spelling in document and document[spelling] != []:
        _merge(document, spelling, old, new)
    elif isinstance(new, dict | list | tuple) and new:
        document.pop(spelling, None)
        sections.insert(-1, _new_section(key, _plain(new)))
    else:
        document[spelling] = _plain(new)
    _rewrite(section, document)


def _merge(holder: Any, key: str | int, old: Any, new: Any) -> None:
    """Touch only what differs."""
    item = holder[key]
    if isinstance(old, Struct):
        old, new = structs.asdict(old), structs.asdict(new)
    if isinstance(old, dict):
        for name in {**old, **new}:
            spelling = _spelling(item, name)
            if new.get(name) is None:  # TOML has no null
                item.pop(spelling, None)
            elif old.get(name) != new[name] and spelling in item:
                _merge(item, spelling, old.get(name), new[name])
            elif old.get(name) != new[name]:
                item[spelling] = _plain(new[name])
    elif isinstance(old, list | tuple) and new:
        for place, was, now in _differences(old, new):
            if was is None:
                item.insert(place, _plain(now))
            elif now is None:
                del item[place]
            else:
                _merge(item, place, was, now)
    else:
        holder[key] = _plain(new)


def _differences(before: Sequence[Any], after: Sequence[Any]) -> Iterator[tuple[int, Any, Any]]:
    """Each place, with what was there and what will be, or None. The last comes first, so that the others stay put."""
    for change, start, end, first, last in reversed(SequenceMatcher(None, before, after, False).get_opcodes()):
        if change != "equal":
            pairs = enumerate(zip_longest(before[start:end], after[first:last]), start)
            yield from reversed([(min(place, end), old, new) for place, (old, new) in pairs])


def _rewrite(section: _Section, document: tomlkit.TOMLDocument) -> None:
    """A comment on something that has gone moves to the end of its section."""
    body = document.as_string()
    body += "\n" * (body[-1:] not in "\n")
    lost = Counter(_comments(section.body)) - Counter(_comments(body))
    section.body = body + "".join(f"{comment}\n" for comment in lost.elements())


def _comments(text: str) -> list[str]:
    return [found.rstrip() for found in _TEXT_OR_COMMENT.findall(text) if found.startswith("#")]


def _spelling(table: Mapping[str, Any], key: str) -> str:
    return next((spelling for spelling in table if tidy_key(spelling) == key), key)


def _new_section(key: str, value: Any) -> _Section:
    return _Section(key, isinstance(value, list), "\n", tomlkit.dumps({key: value}))


def _plain(value: Any) -> Any:
    return msgspec.json.decode(msgspec.json.encode(value))
