"""One seat's panels: what matters now, and then its tale and the table."""

from collections.abc import Iterator

from game.core.panels import Panel
from game.epic.panels import reading
from game.epic.panels.journey import Turn
from game.epic.panels.reading import words
from game.epic.panels.tales import Tales
from game.epic.steps import Step
from game.epic.view import EpicView


def panels(view: EpicView) -> list[Panel]:
    own = (each for party in view.seats if party.seat == view.viewer for each in Tales(view, party).panels())
    return [*_now(view), *own, *_table(view)]


def _now(view: EpicView) -> Iterator[Panel]:
    if view.outcome:
        standings = [words("standing", name=it.name, points=it.points) for it in view.ranked if view.outcome.winners]
        yield Panel(view.outcome.title, (words("standings", parties=standings) if standings else view.outcome.text,))
    elif view.to_act == view.viewer:
        yield from Turn(view).panels()
    elif view.drawn:
        yield Panel(words("drawn", name=view.acting.name), (reading.described(view.drawn),))
    elif view.step == Step.ACT:
        yield Panel(words("prizes"), (*(reading.on_offer(view, it) for it in view.prizes), reading.oracle(view)))


def _table(view: EpicView) -> Iterator[Panel]:
    if not view.outcome:
        offered = [reading.on_offer(view, each) for each in view.prizes if view.step in (Step.ACT, Step.MARKET)]
        yield Panel(view.chapter, (*offered, reading.oracle(view)), where="table")
    yield Panel(words("route"), tuple(reading.route(view)), where="table", folded=True)
    for party in view.seats:
        mine, lines = party.seat == view.viewer, tuple(reading.about_party(view, party))
        yield Panel(words("party", name=party.name), lines, where="you" if mine else "table", folded=not mine)
