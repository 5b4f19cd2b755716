"""`taletop check`: whether a game, a save, a layout, a deck, a content file, a campaign or the settings are sound."""

from collections.abc import Sequence
from pathlib import Path

import msgspec

from game import BadFile
from game.core.rules import RULES_FILE
from game.core.words import counted, listed
from game.files import pictures
from game.files.content import with_pictures
from game.files.decks import SUFFIXES
from game.files.text import read_toml
from game.matches import open_save
from game.ordeals import campaign_file
from game.registry import GAMES, examples, installed
from scenes.cli.check_deck import deck_as_json, deck_in_words
from scenes.cli.check_game import Wanted, game_in_words
from scenes.cli.naming import game_named
from scenes.free import layouts
from scenes.free.file_kinds import LAYOUTS
from scenes.games import SKINS
from scenes.maps import layout
from scenes.render import own_pictures
from scenes.render.preferences import Preferences
from scenes.storage import bundles, own_games, settings
from scenes.storage.decks import open_deck


def check(path: Path, sheet: str | None = None, as_json: bool = False, wanted: Wanted | None = None) -> str:
    """A summary of the file. Raises BadFile, which says what is wrong and where."""
    if _is_a_game(path):
        if as_json or sheet is not None:
            raise BadFile(
                f"--json and --sheet are for a deck, and {path.resolve().name} is a game. Name its deck file."
            )
        return game_in_words(path if path.exists() else game_named(str(path)), str(path), wanted or Wanted())
    if wanted not in (None, Wanted()):
        raise BadFile(
            f"--players, --seed, --rule and --seconds are for a game, and {path.name} is not a game's folder."
        )
    if path.suffix.lower() == ".py":
        raise BadFile(f"A game's code is in a file called {RULES_FILE}. Rename {path.name}, or name the game's folder.")
    if path.suffix.lower() in SUFFIXES or path.is_dir():
        deck = open_deck(path, sheet)
        return deck_as_json(deck) if as_json else deck_in_words(deck)
    if as_json or sheet is not None:
        raise BadFile(f"--json and --sheet are for a deck, and {path.name} is not a spreadsheet or a folder.")
    checks = {".tmx": _layout, ".toml": _toml, ".zip": _bundle, campaign_file.SUFFIX: _campaign}
    return checks.get(path.suffix.lower(), _save)(path)


def _is_a_game(path: Path) -> bool:
    if not path.exists():
        return str(path) in (*examples(), *installed(), *own_games.agreed_by_key())
    return path.name == RULES_FILE or (path / RULES_FILE).is_file()


def _save(path: Path) -> str:
    opened = open_save(path)
    if opened.damage:
        raise BadFile(f"{opened.note} Taletop opens the game from there.")
    match = opened.match
    view = match.view()
    preposition = "at" if match.game in GAMES else "with"
    where = f"finished: {view.outcome.title}" if view.outcome else f"{preposition} {view.chapter}"
    what = f"save of {match._rules.title} for {listed(seat.name for seat in view.seats)}, {where}."
    return f"A {what} {opened.note}" if opened.torn else f"A sound {what} {opened.note}".strip()


def _campaign(path: Path) -> str:
    campaign = campaign_file.read(path)
    party = listed(each.sheet.name for each in campaign.party) or "nobody"
    return f"A sound campaign, {campaign.name}: {party}, after {counted(len(campaign.finished), 'Ordeal')}."


def _layout(path: Path) -> str:
    found = layout.load(path)
    needed = None if _is_for_the_free_table(found, path) else _zones_needed(found, path)
    if needed is None:
        return _free_layout(path)
    found.require(needed)
    places = (f"{name} ({x:.0f},{y:.0f} {w:.0f}x{h:.0f})" for name, (x, y, w, h) in sorted(found.zones.items()))
    return f"A sound layout with {counted(len(found.zones), 'zone')}: {', '.join(places)}."


def _is_for_the_free_table(found: layout.Layout, path: Path) -> bool:
    classed = any(zone.kind in layouts.KINDS for zone in found.shown.shapes)
    return classed or path.resolve().parent.name == LAYOUTS.folder


def _zones_needed(found: layout.Layout, path: Path) -> Sequence[str] | None:
    """Those of the game's map that has this name, or of which this seems to be a renamed copy."""
    known = {name: zones for skin in SKINS.values() for name, zones in skin.layouts.items()}
    for name in (path.stem, f"{path.resolve().parent.name}-{path.stem}"):
        if name.lower() in known:
            return known[name.lower()]
    likest = max(known.values(), key=lambda zones: len(found.zones.keys() & zones))
    shared = len(found.zones.keys() & likest)
    return likest if shared > 1 and 2 * shared > max(len(likest), len(found.zones)) else None


def _free_layout(path: Path) -> str:
    opened = layouts.open_layout(path)
    layouts.backdrop_of(opened.shown)
    if opened.shown.unpainted:
        raise BadFile(f"{opened.shown.unpainted} Until then it opens without those tiles.")
    zones = [f"{each.name} ({each.kind}, {each.x},{each.y} {each.width}x{each.height})" for each in opened.mat.zones]
    return f"A sound layout for the free table, with {counted(len(zones), 'zone')}: {', '.join(zones) or 'a backdrop'}."


def _bundle(path: Path) -> str:
    with bundles.opened(path) as file:
        return _toml(file)


def _toml(path: Path) -> str:
    parts = read_toml(path).keys()
    if path.stem.lower() == "settings" or parts & set(Preferences.__struct_fields__) - {"version", "names"}:
        values = msgspec.structs.asdict(settings.read(path))
        return f"Sound settings: {', '.join(f'{key} {value}' for key, value in values.items())}."
    if not parts:
        raise BadFile(f"{path.name} holds no content.")
    formats = {game: rules.content for game, rules in GAMES.items() if rules.content}
    game = max(formats, key=lambda it: (it == path.stem.lower(), len(parts & formats[it].shape.__struct_fields__)))
    content = formats[game].load(path)
    for named in {entry["picture"] for entry in with_pictures(read_toml(path))}:
        own_pictures.decoded(pictures.read_beside(path, named), name=f"{path.name}: the picture {named}")
    return f"Sound content for {GAMES[game].title}: {formats[game].describe(content)}."
