"""What the free table lends to the phones. Its own scene needs no skin."""

from dataclasses import replace
from typing import Any

from game import View, Zone
from game.core.rules import Rules
from scenes.cards.faces import Back
from scenes.free.toolbar import COVER
from scenes.table.generic import generic_skin
from scenes.table.skin import TableSkin


def free_skin(rules: Rules[Any]) -> TableSkin:
    return replace(generic_skin(rules), cover=COVER, scenery=lambda view: COVER, back_in=_back_in)


def _back_in(view: View, zone: Zone, slot: int) -> Back | None:
    from_the_end = len(zone.cards) - slot
    hidden = zone.backs[-1 - from_the_end] if from_the_end < len(zone.backs) else None
    return Back(hidden.back, size=hidden.size) if hidden else None
