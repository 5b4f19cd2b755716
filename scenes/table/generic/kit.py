"""What the generic table knows of a game besides its views: its cards, its backdrop and its map."""

from collections import Counter
from functools import cached_property
from pathlib import Path
from typing import Any

from game import BadFile, View, Zone
from game.core.assets import ASSETS
from game.core.cards import FACE_DOWN
from game.core.rules import Rules
from scenes.cards import faces
from scenes.cards.faces import Back
from scenes.maps import layout
from scenes.maps.layout import Layout

MAP_FILE = "table.tmx"
_PLAIN_BACK = Back("players")


def read_map(path: Path) -> Layout:
    """Raises BadFile."""
    found = layout.load(path)
    found.require(())
    if found.backdrop and not backdrop_of(found):
        raise BadFile(f"{found.file} has the backdrop {found.backdrop.name}, which cannot be found.")
    return found


def backdrop_of(found: Layout) -> Path | None:
    """A map that names a picture of Taletop's own finds it wherever the map has been moved to."""
    if not (named := found.backdrop):
        return None
    return next((it for it in (named, ASSETS.joinpath(*named.parts[-3:])) if it.is_file()), None)


class Kit:
    def __init__(self, rules: Rules[Any], mapped: bool) -> None:
        self.game = rules.key
        self.verbs = {action.verb for action in rules.actions.all}
        self._design = rules.engine.design if rules.engine else None
        self.backdrop: str = self._design.backdrop if self._design else ""
        self.has_counters = bool(self._design) and any(not each.per_player for each in rules.engine.design.counters)
        """Whether the table has any of its own, which keep their room even while they are empty."""
        file = rules.source.folder / MAP_FILE if rules.source else ASSETS / "tables" / f"{rules.key}-{MAP_FILE}"
        self._map_file = file if mapped else None

    @cached_property
    def map(self) -> Layout | str | None:
        """Its author's map, or why that cannot be used."""
        if not self._map_file or not self._map_file.is_file():
            return None
        try:
            return read_map(self._map_file)
        except BadFile as trouble:
            return str(trouble)

    @cached_property
    def usual_back(self) -> Back:
        return _commonest(Counter(self._backs))

    def back_in(self, view: View, zone: Zone) -> Back:
        """That of most of the cards which the viewer knows could lie there."""
        tally = Counter(faces.back_of(card) for card in zone.cards if card and card != FACE_DOWN)
        if not tally and len(set(self._backs)) > 1 and (knowledge := getattr(view, "knowledge", None)):
            for pool in (each for each in knowledge.pools if zone.key in each.zones):
                for back, count in zip(self._backs, pool.counts, strict=False):
                    tally[back] += count
        return _commonest(+tally) if +tally else self.usual_back

    def face_named(self, name: str) -> object:
        kinds = zip(self._design.kinds, self._design.faces, strict=True) if self._design else ()
        return next((face for kind, face in kinds if kind.name == name), None)

    @cached_property
    def _backs(self) -> list[faces.Side]:
        return [faces.back_of(face) for face in self._design.faces] if self._design else []


def _commonest(tally: Counter[faces.Side]) -> Back:
    return next((back for back, _ in tally.most_common() if isinstance(back, Back)), _PLAIN_BACK)
