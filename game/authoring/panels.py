"""What a phone needs of an author's game besides its zones and offers: whose each zone is, and how it ended."""

from msgspec.structs import replace

from game.authoring.table import WORDS
from game.authoring.view import AuthoredView
from game.authoring.wording import place
from game.core.panels import Panel
from game.core.views import Zone
from game.core.words import capitalised


def on_a_phone(view: AuthoredView) -> AuthoredView:
    """A phone shows another player's zone away from their seat, so its label says whose it is."""

    def labelled(zone: Zone) -> Zone:
        if zone.owner in (None, view.viewer) or zone.group:
            return zone
        return replace(zone, label=capitalised(place(zone.label, f"{view.name_of(str(zone.owner))}'s")))

    return replace(view, laid=tuple(map(labelled, view.laid)))


def panels(view: AuthoredView) -> list[Panel]:
    if not (outcome := view.outcome):
        return []
    scores = {it.owner: it.value for it in view.counters if it.key == f"score.{it.owner}" and isinstance(it.value, int)}
    lines = []
    for each in sorted(view.seats, key=lambda it: (it.seat not in outcome.winners, -scores.get(it.seat, 0))):
        own = [f"{it.label} {it.value}" for it in view.counters if it.owner == each.seat and not it.zone]
        own += [WORDS.words("in_hand", count=len(each.hand))] * bool(each.hand and not own)
        lines.append(f"{each.name}: {' · '.join(own)}" if own else each.name)
    return [Panel(outcome.title, tuple(lines))]
