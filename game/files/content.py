"""Content files: a game's shipped story content, a designer's own, and what is wrong with one in their words."""

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Annotated, Any, Generic, TypeVar, get_args

import msgspec
import msgspec.inspect
from msgspec import Meta, Struct

from game.core.assets import SHIPPED_GAMES
from game.core.errors import BadFile
from game.core.words import listed
from game.files import pictures
from game.files.text import read_toml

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
VERSION = 1
Name = Annotated[str, Meta(min_length=1, max_length=40)]
Words = Annotated[str, Meta(min_length=1, max_length=280)]
Picture = Annotated[str, Meta(max_length=280)]
"""For a field called `picture`: a path from its file's folder, which `ContentFile.load` turns into a key."""
SOME = Meta(min_length=1, max_length=1000)


class Part(Struct, frozen=True, forbid_unknown_fields=True):
    pass


C = TypeVar("C", bound=Part)


@dataclass(frozen=True)
class ContentFile(Generic[C]):
    game: str
    shape: type[C]
    describe: Callable[[C], str]
    keywords: Mapping[str, object] = field(default_factory=dict)
    """The Literal type of each field that takes one of a few words, in any letter case."""
    adds_by_name: bool = False
    """Whether a designer's entries join the shipped ones, replacing only those of the same name."""

    @cached_property
    def shipped(self) -> C:
        path = SHIPPED_GAMES / self.game / "content.toml"
        return self._converted(read_toml(path), path)

    def load(self, path: Path | None) -> C:
        """A designer's file, if there is one. Each part that it leaves out is taken from the shipped content."""
        if path is None:
            return self.shipped
        content, keys = self.completed(own := read_toml(path), path), []
        for entry in with_pictures(own):
            entry["picture"] = pictures.read_beside(path, entry["picture"])
            keys.append(entry["picture"])
            pictures.check_total(keys, path)
        return self.completed(own, path) if keys else content

    def completed(self, own: dict[str, Any], path: Path) -> C:
        """The content of a file that has been read already."""
        if not own.keys() - {"version"}:
            parts = ", ".join(part for part in self.shape.__struct_fields__ if part != "version")
            raise BadFile(f"{path.name} holds no content. Add at least one of these parts: {parts}.")
        shipped = msgspec.to_builtins(self.shipped)
        if self.adds_by_name:
            # The designer's come first, so that a fault is numbered as it is in their file.
            own = {part: _joined(entries, shipped.get(part)) for part, entries in own.items()}
        return self._converted(shipped | own, path)

    def _converted(self, data: dict[str, Any], path: Path) -> C:
        if isinstance(data.get("version"), int) and data["version"] > VERSION:
            raise BadFile(f"{path.name} was written for a newer Taletop. Update Taletop to use it.")
        try:
            return msgspec.convert(self._keywords_lowered(data), self.shape)
        except msgspec.ValidationError as error:
            fault = first_few(unknown_keys(data, self.shape)) or explained(error, self.keywords)
            raise BadFile(f"{path.name}: {fault}") from None

    def _keywords_lowered(self, value: Any, key: str = "") -> Any:
        if isinstance(value, dict):
            return {name: self._keywords_lowered(item, name) for name, item in value.items()}
        if isinstance(value, list):
            return [self._keywords_lowered(item, key) for item in value]
        return value.lower() if key in self.keywords and isinstance(value, str) else value


def with_pictures(data: Any) -> Iterator[dict[str, Any]]:
    """Each table, at any depth, that names a picture."""
    if isinstance(data, dict):
        if isinstance(data.get("picture"), str) and data["picture"]:
            yield data
        data = list(data.values())
    if isinstance(data, list | tuple):
        for item in data:
            yield from with_pictures(item)


def _joined(own: Any, shipped: Any) -> Any:
    if not (isinstance(own, list) and isinstance(shipped, list | tuple)):
        return own
    names = {str(entry.get("name")).casefold() for entry in own if isinstance(entry, dict)}
    return [*own, *(entry for entry in shipped if entry["name"].casefold() not in names)]


def explained(error: Exception, keywords: Mapping[str, object]) -> str:
    """The place and the cause. `keywords` gives the Literal type of each field that has one."""
    cause, _, place = str(error).partition(" - at `$.")
    place = re.sub(r"\[(\d+)]", lambda found: f" number {int(found[1]) + 1}", place.rstrip("`")).replace(".", ", ")
    for pattern, wording in _REWORDINGS.items():
        cause = re.sub(pattern, wording, cause)
    if wanted := re.match(r"Expected `([\w |]+)`, got", cause):
        kinds = [kind for kind in wanted[1].split(" | ") if kind != "null"]
        quoted = kinds[0] in ("int", "bool") and cause.endswith("got `str`")
        cause = f"it must be {listed((_KINDS.get(kind, kind) for kind in kinds), 'or')}" + ", with no quotes" * quoted
    if choices := get_args(keywords.get(re.sub(r" number \d+$", "", place).rpartition(" ")[2])):
        cause += f"; choose {listed(choices, 'or')}"
    return f"in {place}, {cause}." if place else f"{cause}."


def unknown_keys(data: Any, shape: type) -> Iterator[str]:
    """A complaint for each key, at any depth, for which the `shape` has no place."""
    return _unknown_keys(data, msgspec.inspect.type_info(shape), ())


def unknown_names(keys: Iterable[str], known: Collection[str], place: str = "") -> Iterator[str]:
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
        yield from unknown_names(data, fields, ", ".join(place))
        for key, value in data.items():
            if key in fields:
                yield from _unknown_keys(value, fields[key], (*place, key))
    elif isinstance(shape, msgspec.inspect.UnionType):
        for each in shape.types:
            yield from _unknown_keys(data, each, place)
    elif isinstance(shape, msgspec.inspect.CollectionType) and isinstance(data, list):
        for number, item in enumerate(data, 1):
            yield from _unknown_keys(item, shape.item_type, (*place[:-1], f"{place[-1]} number {number}"))
