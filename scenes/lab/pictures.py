"""Each of the lab's screens in turn, for `taletop shots`."""

from collections.abc import Iterator
from dataclasses import replace

from game.playtest.running import Run
from game.playtest.workers import cores
from scenes.autoplay.pilot import Pilot, Stuck
from scenes.hall import Hall
from scenes.lab.findings import Findings, FindingsScene
from scenes.lab.lab import Lab
from scenes.ui.scene import NOWHERE

_GAMES = 16


def pictures(pilot: Pilot, hall: Hall) -> Iterator[str]:
    """A short real run of the first game, with its first switch that is on turned off in the second set."""
    lab = Lab(hall)
    pilot.manager.show(lab)
    pilot.choose("Compare two sets")
    pilot.choose((next(key for key, choice in lab.draft.house_rules(0).items() if choice is True), False))
    pilot.point(NOWHERE)
    yield "lab-set-up"
    lab.field("games").value = str(_GAMES)
    if not (plan := lab.plan()):
        raise Stuck("The lab refused its own set-up.")
    run = Run(plan)
    run.play(cores())
    if not (results := run.results()):
        raise Stuck("The lab played no match.")
    run.plan = replace(plan, seeds=range(2 * _GAMES))  # a run twice as long looks like this when it is half done
    pilot.manager.push(lab.waiting_for(run))
    yield "lab-running"
    lab.show(Findings.of(results))
    scene = pilot.scene
    assert isinstance(scene, FindingsScene)
    for tab in dict.fromkeys(tab for tab, _ in scene.pages):
        pilot.choose(tab)
        pilot.point(NOWHERE)
        yield f"lab-{'metrics' if tab == plan.rules.title else tab.lower()}"
