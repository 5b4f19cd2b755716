"""msgspec's complaints about a file, in a designer's words."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from difflib import get_close_matches
from itertools import islice
from typing import Any, get_args

import msgspec.inspect

from game.core.words import listed

_MOST_NAMED, _MOST_OFFERED = 5, 12
_KINDS = {
    "str": "text in quotes",
    "int": "a whole number",
    "array": "a list",
    "object": "a table",
    "bool": "true or false",
}
_REWORDINGS = {
    r"Object missing required field `(.*)`": r"\1 is missing",
    r"Object contains unknown field `(.*)`": r"\1 is not something that goes here; check its spelling",
    r"Expected `str` of length >= 1": "it cannot be empty",
    r"Expected `str` of length <= (\d+)": r"it can have up to \1 characters",
    r"Expected `array` of length >= (\d+)": r"it needs at least \1 in its list",
    r"Expected `array` of length <= (\d+)": r"it can have up to \1 in its list",
    r"Expected `int` >= (\d+)": r"it must be at least \1",
    r"Expected `int` <= (\d+)": r"it can be up to \1",
    r"Invalid enum value (.*)": r"\1 is not known",
}


def explained(error: Exception, keywords: Mapping[str, object]) -> str:
    """The place and the cause. `keywords` gives the Literal type of each field that has one."""
    cause, _, place = str(error).partition(" - at `$.")
    place = re.sub(r"\[(\d+)]", lambda found: f" number {int(found[1]) + 1}", place.rstrip("`")).replace(".", ", ")
    for pattern, wording in _REWORDINGS.items():
        cause = re.sub(pattern, wording, cause)
    if wanted := re.match(r"Expected `(\w+)`, got", cause):
        quoted = wanted[1] in ("int", "bool") and cause.endswith("got `str`")
        cause = f"it must be {_KINDS.get(wanted[1], wanted[1])}" + ", with no quotes" * quoted
    if choices := get_args(keywords.get(re.sub(r" number \d+$", "", place).rpartition(" ")[2])):
        cause += f"; choose {listed(choices, 'or')}"
    return f"in {place}, {cause}." if place else f"{cause}."


def unknown_keys(data: Any, shape: type) -> Iterator[str]:
    """A complaint for each key, at any depth, for which the `shape` has no place."""
    return _unknown_keys(data, msgspec.inspect.type_info(shape), ())


def strangers(keys: Iterable[str], known: Collection[str], place: str = "") -> Iterator[str]:
    for key in keys:
        if key not in known:
            near = get_close_matches(key, known, 1)
            choice = f"choose {listed(known, 'or')}." if len(known) <= _MOST_OFFERED else "check its spelling."
            advice = f"did you mean {near[0]}?" if near else choice
            yield f"in {place}, " * bool(place) + f"{key[:60]} is not something that goes here; {advice}"


def first_few(complaints: Iterable[str]) -> str:
    return " Also, ".join(islice(complaints, _MOST_NAMED))


def _unknown_keys(data: Any, shape: msgspec.inspect.Type, place: tuple[str, ...]) -> Iterator[str]:
    if isinstance(shape, msgspec.inspect.StructType) and isinstance(data, dict):
        fields = {field.name: field.type for field in shape.fields}
        yield from strangers(data, fields, ", ".join(place))
        for key, value in data.items():
            if key in fields:
                yield from _unknown_keys(value, fields[key], (*place, key))
    elif isinstance(shape, msgspec.inspect.CollectionType) and isinstance(data, list):
        for number, item in enumerate(data, 1):
            yield from _unknown_keys(item, shape.item_type, (*place[:-1], f"{place[-1]} number {number}"))
