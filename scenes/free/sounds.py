"""Which sound a move makes, going only by what everybody was told and can see."""

from collections.abc import Sequence

from game import Event
from game.free.view import FreeView
from scenes.render import sound

_BY_KIND: dict[str, sound.Name] = {
    "finish": "passed",
    "chapter": "deal",
    "roll": "chip",
    "shuffle": "deal",
    "deal": "deal",
    "deck": "deal",
    "shown": "flip",
    **dict.fromkeys(("take", "pass", "play", "bottom", "discard"), "slide"),
}
"""The first that applies."""


def sound_of(before: FreeView, after: FreeView, events: Sequence[Event]) -> sound.Name | None:
    kinds = {event.kind for event in events}
    if told := next((name for kind, name in _BY_KIND.items() if kind in kinds), None):
        return told
    changed = [piece for id, piece in after.pieces.items() if before.pieces.get(id) != piece]
    if changed and all(piece.kind not in ("", "note") for piece in changed):
        return "chip"
    return "slide" if changed or len(before.pieces) != len(after.pieces) else None
