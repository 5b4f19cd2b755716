"""A game's story content: the file that ships with it, and a designer's own."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from importlib import resources
from pathlib import Path
from typing import Annotated, Any, Generic, TypeVar

import msgspec
from msgspec import Meta, Struct

from game.core.errors import BadFile
from game.core.toml import read_toml
from game.core.validation import explained, first_few, unknown_keys

VERSION = 1
Name = Annotated[str, Meta(min_length=1, max_length=40)]
Words = Annotated[str, Meta(min_length=1, max_length=280)]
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
        with resources.as_file(resources.files("assets") / "content" / f"{self.game}.toml") as path:
            return self._converted(read_toml(path), path)

    def load(self, path: Path | None) -> C:
        """A designer's file, if there is one. Each part that it leaves out is taken from the shipped content."""
        return self.shipped if path is None else self.completed(read_toml(path), path)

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


NO_CONTENT = ContentFile("", Part, lambda content: "nothing")


def _joined(own: Any, shipped: Any) -> Any:
    if not (isinstance(own, list) and isinstance(shipped, list | tuple)):
        return own
    names = {str(entry.get("name")).casefold() for entry in own if isinstance(entry, dict)}
    return [*own, *(entry for entry in shipped if entry["name"].casefold() not in names)]
