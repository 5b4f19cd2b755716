"""What the lab measures."""

from random import Random

import pytest

from game import Move, new_match
from game.ordeals.rules import ORDEALS
from tests.game.ordeals.rig import Rig, track
from tests.game.playing import sensible_move


def watched(rig, *moves):
    meter = ORDEALS.meter(rig.match)
    for move in map(Move.parse, moves):
        rig.match.play(move)
        meter.after(move)
    meter.finish()
    return meter


def test_a_won_fight_counts_its_wounds_by_side_and_by_severity():
    meter = watched(Rig().draft("p1", "Sabre", "attack Q♣ n1", "attack 8♦ n1").wounded("p1", "flesh"), "p1 commit")
    assert {name: values for name, values in meter.notes.items() if any(values)} == {
        "success": [1],
        "phases": [1],
        "rounds": [1],
        "wounds": [1],
        "wounds.foes": [1],
        "severity.Maiming": [1],
    }
    assert meter.lines == {"Wounds to heroes": [0], "Wounds to foes": [1]}


def test_a_lost_body_counts_as_a_wound():
    rig = Rig("Warehouse brawl").do("p1", None, "attack 9♣ n2")
    notes = watched(rig, "table abandon p1 p2 p3").notes
    assert [notes[name] for name in ("wounds.foes", "success", "called_off")] == [[1], [0], [1]]


@pytest.mark.parametrize(("phases", "success"), [(2, 1), (3, 0)])
def test_a_finish_is_a_success_only_within_par(phases, success):
    rig = Rig(track("low", "5", par=3)).set(phases=phases).draft("p1", None, "attempt 9♣ 1")
    assert watched(rig, "p1 commit").notes["success"] == [success]


@pytest.mark.parametrize(("scenario", "lines"), [("Chase", 4), ("Vault lock", 1), ("Debate", 2)])
def test_each_line_has_a_point_for_every_phase_and_every_metric_is_noted(scenario, lines):
    match, rng = new_match("ordeals", None, 1, setup={"scenario": scenario}), Random(0)
    meter = ORDEALS.meter(match)
    while not match.outcome:
        match.play(move := sensible_move(match, rng))
        meter.after(move)
    meter.finish()
    assert [len(points) for points in meter.lines.values()] == [match.view().phases] * lines
    assert all(points == sorted(points) for points in meter.lines.values())
    assert {name.split(".")[0] for name in meter.notes} == set(meter.metrics)
