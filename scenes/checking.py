"""`taletop check`: whether a save, a layout or a content file is sound."""

from pathlib import Path

from game import BadFile, load_match
from game.core.files import read_toml
from game.core.words import counted, listed
from game.registry import GAMES
from scenes.games import SETTINGS
from scenes.table import layout


def check(path: Path) -> str:
    """A summary of the file. Raises BadFile, which says what is wrong and where."""
    return {".tmx": _layout, ".toml": _content}.get(path.suffix.lower(), _save)(path)


def _save(path: Path) -> str:
    match = load_match(path)
    view = match.view()
    where = f"finished: {view.outcome.title}" if view.outcome else f"at {view.chapter}"
    return f"A sound save of {GAMES[match.game].title} for {listed(seat.name for seat in view.seats)}, {where}."


def _layout(path: Path) -> str:
    found = layout.load(path)
    known = {name: zones for setting in SETTINGS.values() for name, zones in setting.layouts.items()}
    if not found.zones:
        raise BadFile(f"{path.name} has no zones. Add named rectangles on an object layer.")
    # A renamed copy is judged as the layout that it is most like.
    likest = max(known, key=lambda name: (name == path.stem.lower(), len(found.zones.keys() & set(known[name]))))
    if likest == path.stem.lower() or len(found.zones.keys() & set(known[likest])) > 1:
        found.require(known[likest])
    places = (
        f"{name} ({rect.x:.0f},{rect.y:.0f} {rect.w:.0f}x{rect.h:.0f})" for name, rect in sorted(found.zones.items())
    )
    return f"A sound layout with {counted(len(found.zones), 'zone')}: {', '.join(places)}."


def _content(path: Path) -> str:
    parts = read_toml(path).keys()
    if not parts:
        raise BadFile(f"{path.name} holds no content.")
    rules = max(
        GAMES.values(),
        key=lambda each: (each.key == path.stem.lower(), len(parts & each.content.shape.__struct_fields__)),
    )
    return f"Sound content for {rules.title}: {rules.content.describe(rules.content.load(path))}."
