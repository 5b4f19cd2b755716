"""The Guide's own Colossi and hazards: keeping them, sharing them and taking a friend's. All of it raises BadFile."""

from pathlib import Path
from typing import Literal, NamedTuple, get_args

from game.colossus.content import FILE, Content, Foe, Hazard
from scenes import library, shelf
from scenes.shelf import Shelf

Design = Foe | Hazard
Kind = Literal["colossi", "hazards"]
KINDS: tuple[Kind, ...] = get_args(Kind)


class Gift(NamedTuple):
    content: Content
    added: int
    left_out: list[str]
    """The names that the Guide has already given to different designs."""


def name_of(design: Design) -> str:
    return design.name if isinstance(design, Foe) else design.title


def own(content: Content, kind: Kind) -> list[Design]:
    return list(content.own_colossi if kind == "colossi" else content.own_hazards)


def load() -> Content:
    return Shelf(FILE).content


def swap(kind: Kind, old: Design | None, new: Design | None) -> Content:
    """With no `old` this adds a design, and with no `new` it deletes one."""
    ours = Shelf(FILE)
    entries = own(ours.content, kind)
    place = entries.index(old) if old and old in entries else 0
    entries[place : place + (old in entries)] = [new] if new else []
    return ours.keep({f"own_{kind}": entries})


def take(path: Path) -> Gift:
    """Nothing of the Guide's own is replaced."""
    ours, theirs = Shelf(FILE), Shelf(FILE, path)
    parts, added, left_out = {}, 0, []
    for kind in KINDS:
        parts[f"own_{kind}"] = kept = own(ours.content, kind)
        for design in [*own(theirs.content, kind), *theirs.own(kind)]:
            if name_of(design).casefold() not in [name_of(each).casefold() for each in kept]:
                kept.append(design)
                added += 1
            elif design not in kept:
                left_out.append(name_of(design))
    return Gift(ours.keep(parts) if added else ours.content, added, left_out)


def share(content: Content) -> Path | None:
    """The file that they were written to, if there are any."""
    if not (parts := {f"own_{kind}": designs for kind in KINDS if (designs := own(content, kind))}):
        return None
    path = library.unused(library.home() / "to-share" / "colossus-designs.toml")
    shelf.share(path, parts)
    return path
