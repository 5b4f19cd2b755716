"""What the lab measures, on rigged matches."""

from random import Random

import pytest

from game.arbiter.bot_turn import bot_turn
from game.colossus.metrics import QuestMeter
from game.colossus.steps import GUIDE
from game.core.moves import Move
from tests.game.colossus.rig import Rig


class MeteredRig(Rig):
    def __init__(self, players=3, traitor=None, **house_rules):
        super().__init__(players, traitor, **house_rules)
        self.meter = QuestMeter(self.match)
        self.notes = self.meter.notes

    def play(self, *moves):
        for move in moves:
            self.match.play(move)
            self.meter.after(Move.parse(str(move)))
        return self

    def through_the_night(self):
        while self.quest.step != "morning":
            self.play(self.match.legal_moves()[0] if self.quest.step != "drawn" else f"{self.match.to_act} done")
        return self


@pytest.mark.parametrize(("traitor", "expected"), [("p2", [1, 0, 0]), (GUIDE, [0, 1, 0]), (None, [0, 0, 1])])
def test_the_first_deal_is_noted_before_any_move(traitor, expected):
    notes = MeteredRig(traitor=traitor).notes
    assert [*notes["dormin_player"], *notes["dormin_guide"], *notes["dormin_none"]] == expected


def test_each_test_is_noted_once_however_many_answers_it_takes():
    rig = MeteredRig().to_test("2").answer(p1="K").play("table resolve")
    rig.complicate("3").answer(p2="Q").play("table resolve")
    assert "tests_passed" not in rig.notes
    rig.play("guide pass").to_campfire().through_the_night().to_test("9").answer(p1="A").play("table resolve")
    rig.to_campfire().through_the_night().to_test("9").play("table concede")
    assert rig.notes["tests_passed"] == [1, 0, 0]


@pytest.mark.parametrize(("players", "guides_hand", "sittings"), [(2, "2", 3), (5, "2", 6), (5, "2 3 4 5 6", 5)])
def test_a_day_notes_its_sittings_and_its_trust(players, guides_hand, sittings):
    rig = MeteredRig(players).hand("guide", guides_hand).to_campfire().through_the_night()
    assert (rig.notes["sittings_per_day"], rig.notes["days"]) == ([sittings], [1])
    assert rig.meter.lines == {"Trust": [len(rig.quest.trust)]}


def test_a_kill_wins_the_first_fight_and_counts_its_deaths_before_the_match_ends():
    notes = MeteredRig().weigh("p1", "p3").to_kill().notes
    assert [notes[key] for key in ("first_fight_won", "deaths", "colossi_slain", "falls")] == [[1], [2], [1], [0]]


def test_a_retreat_loses_the_first_fight_for_good():
    rig = MeteredRig().to_fight().play("table climb p1", "p1 resolve", "table retreat")
    rig.to_campfire().through_the_night().trust("2 3 4 5 6").hand(GUIDE, "").play("table fight", "guide done")
    notes = rig.climb_to_top().notes
    assert [notes[key] for key in ("first_fight_won", "retreats", "falls", "colossi_slain")] == [[0], [1], [1], [1]]


def test_a_strike_that_only_moves_the_weak_spot_is_no_fall():
    rig = MeteredRig().to_fight("joker A A 2 2").top(GUIDE, "3").play("table climb p1", "guide shift").clear_stages(5)
    assert rig.notes["falls"] == [0]
    assert "first_fight_won" not in rig.notes


@pytest.mark.parametrize(
    ("traitor", "slays", "noted"),
    [
        (None, True, {"quest_won": [1]}),
        (GUIDE, True, {"quest_won": [1]}),
        (GUIDE, False, {"quest_won": [0]}),
        ("p2", False, {"dormin_wins": [1]}),
    ],
)
def test_a_match_counts_for_the_quest_or_for_the_dormin_and_never_for_both(traitor, slays, noted):
    rig = MeteredRig(traitor=traitor, retreat=False).to_fight()
    if slays:
        rig.climb_to_top().play("guide onward", "table turn", "guide onward", "p1 accept", "p2 accept", "p3 accept")
    rig.play(*["table turn", "guide turn"] if slays else ["table yield"]).meter.finish()
    assert {key: rig.notes[key] for key in ("quest_won", "dormin_wins") if key in rig.notes} == noted


def test_a_whole_match_notes_every_metric_and_no_other():
    rig, rng = MeteredRig(traitor="p1", ceiling=15, retreat_limit=None, wear_down=True), Random(0)
    while not rig.match.outcome:
        rig.play(bot_turn(rig.match, dict.fromkeys(rig.match.seats, "sensible")).decide(rng))
    rig.meter.finish()
    assert set(rig.notes) == set(QuestMeter.metrics) - {"quest_won"}
    assert rig.notes["shadow_slain"] == [rig.match.outcome.ending == "shadow_slain"]
    assert rig.notes["dormin_wins"] == [rig.match.outcome.ending != "shadow_slain"]
    assert rig.notes["colossi_slain"] == [1]
