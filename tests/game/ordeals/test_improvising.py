"""The Referee's changes to the cast, the track and the clock in mid-Ordeal."""

from random import Random

import pytest
from msgspec import json

from game import load_match, new_match
from game.arbiter.replay import Replay
from game.core.bots import LEVELS
from game.ordeals.content import FILE
from game.ordeals.rules import ORDEALS
from game.ordeals.steps import BETWEEN_TURNS, Step
from game.stories import story_of
from tests.game.ordeals.disguise import disguised
from tests.game.ordeals.places import deck_is_whole
from tests.game.ordeals.rig import Briefing, Rig, fight, track

MISTAKES = {
    "enter Nobody": "referee.cast",
    "enter Gang 6": "move.number",
    "enter Gang 1 2": "referee.cast",
    "invent tough lookout": "referee.cast",
    "invent huge Ogre": "referee.cast",
    "exit p1": "referee.cast",
    "exit n9": "move.character",
    "move p1 1": "referee.cast",
    "move p1 7": "move.number",
    "add river 1 5": "referee.track",
    "add stage 7 5": "move.number",
    "add trap 1 41": "referee.track",
    "remove 1 1": "referee.track",
    "label 1 1 Door": "referee.track",
    "reveal 1 1": "referee.track",
    "clock 0": "referee.clock",
    "declare draw": "referee.declare",
}


def names(rig):
    return [each.name for each in rig.ordeal.cast.values()]


def positions(rig):
    return [each.at for each in rig.ordeal.cast.values()]


@pytest.mark.parametrize("move", MISTAKES)
def test_a_mistake_is_refused(move):
    assert Briefing("Chase").match.refusal(f"referee {move}").rule == MISTAKES[move]


@pytest.mark.parametrize(
    "move",
    [
        *('enter "lookout"', "ally GANG 2", "exit n2", "move p1 2", "add stage 2 9 Bridge", "add obstacle 1 4"),
        *("hide trap 1 0", "hide stage 3 0", "remove 4", "remove 2 1", "name 1 Eaves", "describe 1 Wet"),
        *("label 2 1 Cart", "cut 2", "clock 3", "declare success", "declare failure"),
    ],
)
def test_a_change_can_be_undone_while_a_sitting_waits(move):
    match = Briefing("Chase").play("table begin").match
    before = match.view("referee")
    match.play(f"referee {move}")
    assert match.view("referee") != before
    match.undo()
    assert match.view("referee") == before


def test_undo_stops_at_what_is_turned_up_or_looked_at():
    for move in ("move p1 3", "reveal 3 1", "panel"):
        assert not Briefing("Chase").play("table begin", f"referee {move}").match.can_undo


def test_like_foes_are_numbered_as_they_come_but_a_hero_keeps_their_name():
    rig = Rig().play("referee enter rival", "referee exit n1", "referee enter Rival", "referee ally Ash")
    assert names(rig) == ["Ash", "Rival 1", "Rival 2", "Rival 3", "Ash 2"]


def test_an_entrant_has_cards_before_a_blow_lands_and_acts_last_in_this_phase():
    rig = Rig().play("referee enter Boss")
    assert (rig.pool("n2"), rig.who("n2").turn) == ("", "to come")
    rig.do("p1", None, "attack 2♣ n2")
    kinds = [event.kind for event in rig.match.chronicle() if event.facts.get("who") == "n2"]
    assert kinds.index("initiative") < kinds.index("threat")
    rig = Rig().play("referee enter Boss", "p1 wait", "referee wait")
    assert (rig.view().asked, rig.view().phases, bool(rig.pool("n2"))) == ("n2", 0, True)


def test_a_save_brings_in_characters_whose_content_file_is_gone(tmp_path):
    content = tmp_path / "mine.toml"
    content.write_text(f'version = {FILE.shipped.version}\n[[cast]]\nname = "Sweep"\nrole = "npc"\npool_limit = 3\n')
    new_match("ordeals", seed=1, setup={"content": str(content)}).save(tmp_path / "a.taletop")
    content.unlink()
    match = load_match(tmp_path / "a.taletop")
    match.play('referee enter "SWEEP"')
    assert match.view().characters[-1].name == "Sweep"


def test_somebody_made_in_private_is_in_the_referees_view_alone():
    match = Rig().play("referee panel", "referee invent weak Stowaway").match
    seen = {viewer: [sheet.name for sheet in match.view(viewer).roster[:1]] for viewer in (None, "p1", "referee")}
    assert seen == {None: [], "p1": [], "referee": ["Stowaway"]}


def test_somebody_made_in_private_is_not_in_the_open_tray_until_they_enter():
    def seen(*moves):
        match = Rig().play("referee panel", *moves, "referee tray").match
        refusals = [str(match.refusal(f"referee {move}")) for move in ("enter Nobody", "invent weak Stowaway")]
        return match.view().roster, match.view("p1").roster, refusals

    assert seen("referee invent weak Stowaway") == seen()
    assert seen("referee invent weak Stowaway", "referee enter Stowaway")[0][0].name == "Stowaway"


def test_somebody_made_again_in_the_open_is_listed_once_and_for_all():
    rig = Rig().play("referee panel", "referee invent weak Stowaway", "referee tray", "referee invent tough stowaway")
    listed = rig.match.view().roster
    assert listed == rig.match.view("referee").roster and (listed[0].name, listed[0].role) == ("stowaway", "npc")
    assert "Stowaway" not in [sheet.name for sheet in listed]


def test_a_rewind_does_not_carry_private_words_into_the_open_tray():
    match = Rig().play("referee tray").match
    before = match.view()
    for move in ("panel", "invent weak Stowaway", "because Spies"):
        match.play(f"referee {move}")
    match.rewind()
    assert (match.view().step, match.view().roster, match.view().reason) == (Step.TRAY, before.roster, "")
    kept = [event.facts["line"] for event in match.chronicle("referee") if event.kind == "written"]
    assert kept == ["Stowaway", "Spies"]


def test_a_save_with_no_roster_has_the_stock_cast():
    assert names(Rig().set(roster=()).play("referee enter Gang"))[-1] == "Gang"


def test_an_ally_is_on_the_heroes_side_but_is_no_hero():
    rig = Rig().play('referee invent tough "Old Nan"', 'referee ally "old nan"')
    rig.draft("n2", None, holding="K♠")
    assert {move.args[1] for move in rig.match.legal_moves() if move.verb == "attack"} == {"n1"}
    rig = Rig(track("low", "5")).play("referee ally Rival", "referee move n1 2")
    assert not rig.ending
    assert Rig(track("low", "5")).play("referee ally Rival", "referee move p1 2").ending == "success"


@pytest.mark.parametrize("kind", ["medium", "locations"])
def test_the_first_foe_starts_a_fight_and_leaves_the_goal(kind):
    rig = Rig(track(kind, "5", "6"))
    goal = rig.view().goal
    rig.play("referee enter Lookout")
    assert (rig.view().fight != "none", rig.view().goal, rig.annex("p1", "Sabre").readiness) == (True, goal, "ready")
    assert not rig.play("referee exit n1").ending


def test_a_plain_fight_gains_locations_and_keeps_its_goal():
    rig = Rig(fight()).play("referee add stage 1 7 Balcony")
    assert (rig.view().track, positions(rig), rig.view().goal) == ("locations", [1, 1], "Put every foe out.")
    assert rig.play("referee remove 1", "referee remove 1").view().track == "none"


def test_everybody_keeps_their_ground_as_stages_come_and_go():
    rig = Rig("Chase").set("p1", at=3, beaten=[Rig("Chase").ordeal.places[3].obstacles[0].key])
    left, before = rig.view().phases_left, positions(rig)
    rig.play("referee add stage 2 9 Bridge")
    assert positions(rig) == [at + (at >= 1) for at in before]
    assert rig.view().phases_left == left + rig.ordeal.scenario.phases
    rig.play("referee remove 2")
    assert (positions(rig), rig.view().phases_left, len(rig.who("p1").beaten)) == (before, left + 2, 1)
    assert not rig.play("referee remove 4 1").who("p1").beaten


def test_removing_the_last_stage_hands_nobody_the_finish():
    rig = Rig(track("high", "5", "6")).set("p1", at=1).set(clock_stage=1).play("referee remove 2")
    assert (rig.ending, positions(rig), rig.view().phases_left) == (None, [0], 2)
    assert rig.match.refusal("referee remove 1").rule == "referee.track"


@pytest.mark.parametrize("phases", [1, 3, 9])
@pytest.mark.parametrize("scenario", [fight(), *(track(kind, "5", "6", "7") for kind in ("high", "medium", "low"))])
def test_the_clock_runs_out_after_the_phases_set(scenario, phases):
    rig = Rig(scenario).end_phases().play(f"referee clock {phases}")
    assert rig.view().phases_left == phases
    assert not rig.end_phases(phases - 1).ending
    assert rig.end_phases().ending == "failure"


def test_a_declared_result_has_its_winners():
    won, lost = (Rig().play(f"referee declare {result}").match.outcome for result in ("success", "failure"))
    assert (won.ending, won.winners, lost.ending, lost.winners) == ("success", ("p1",), "failure", ())


@pytest.mark.parametrize("kind", ["low", "locations"])
def test_what_is_hidden_is_named_to_nobody_until_it_is_turned_up(kind):
    rig = Rig(track(kind, "5", "6")).play("referee hide stage 2 9 Xcellar", "referee describe 2 Xdamp")
    rig.play(
        "referee hide trap 1 7 Xwire", "referee hide obstacle 1 7 Xdog", "referee name 2 Xvault", "referee stunt 2"
    )
    rig.play("referee label 1 1 Xcord", "referee enter Gang", "referee remove 1 2")

    def known():
        return json.encode([rig.view("p1"), rig.match.chronicle("p1"), rig.match.offers()]).decode()

    assert "X" not in known()
    rig.play("referee reveal 1 1", "referee move p1 2")
    assert all(word in known() for word in ("Xvault", "Xdamp", "Xcord"))


def an_idea(view, rng):
    who, place = rng.choice(view.characters).key, rng.randint(1, len(view.places) + 1)
    kind, card, pips = rng.choice(["stage", "obstacle", "trap"]), rng.randint(1, 2), rng.randint(0, 12)
    name = rng.choice(["lookout", "Gang", "Eli", "Cato", "Thug"])
    return "referee " + rng.choice(
        [
            *(f"enter {name}", f"enter {name} {place}", f"ally {name}", "invent tough Thug", f"exit {who}"),
            *(f"move {who} {place}", f"add {kind} {place} {pips} Open", f"hide {kind} {place} {pips} Shut"),
            *(f"remove {place}", f"remove {place} {card}", f"name {place} Eaves", f"describe {place} Wet"),
            *(f"label {place} {card} Cart", f"reveal {place} {card}", f"clock {rng.randint(0, 9)}", "tray", "panel"),
            f"cut {place}",
            f"stakes track {rng.choice(['high', 'medium', 'low'])}",
        ]
    )


def check_it_hangs_together(ordeal):
    keys = [each.key for place in ordeal.places for each in (*place.ways, *place.obstacles)]
    assert deck_is_whole(ordeal)
    assert len(set(keys)) == len(keys)
    assert len({each.name for each in ordeal.cast.values()}) == len(ordeal.cast)
    assert bool(ordeal.places) == (ordeal.track != "none")
    for each in ordeal.cast.values():
        assert 0 <= each.at <= len(ordeal.places) - (ordeal.track == "locations")
        assert set(each.beaten) <= set(keys)
        assert each.way is None or len(ordeal.places[each.at].ways) == 2


FORKS = {"name": "Forks", "tags": ["move"], "track": "medium", "phases": 3, "drawn": 9}
SCENARIOS = ["Chase", "Rooftop leap", "First blood", "Gang war", "Vault lock", FORKS, track("locations", "5", "6", "7")]


@pytest.mark.parametrize("seed", range(len(SCENARIOS)))
def test_ideas_at_random_break_nothing(seed, tmp_path):
    rng = Random(seed)
    match = Briefing(SCENARIOS[seed % len(SCENARIOS)], "Eli", "Cato", seed=seed).match
    for turn in range(80):
        if match.outcome:
            break
        view = match.view(match.to_act)
        if view.step in BETWEEN_TURNS and rng.random() < 0.7:
            if match.refusal(idea := an_idea(view, rng)):
                continue
            match.play(idea)
            if match.can_undo and rng.random() < 0.3:
                match.undo()
                assert match.view(match.to_act) == view
                match.redo()
            assert match.view().phases_left is None or match.view().phases_left > 0 or match.outcome
            assert match.outcome or disguised(match, "p1", rng).view("p1") == match.view("p1")
        else:
            level = rng.choices(LEVELS, [8, 20, 1])[0]
            match.play(ORDEALS.bot(level).choose(view, match.legal_moves(), rng).move)
        check_it_hangs_together(match._state)
        if turn % 40 == 39:
            match.save(tmp_path / "a.taletop")
            before, match = match, load_match(tmp_path / "a.taletop")
            assert match.view("referee") == before.view("referee")
    while not match.outcome and match.view().step not in (*BETWEEN_TURNS, Step.WEARY):
        match.play(ORDEALS.sensible.choose(match.view(match.to_act), match.legal_moves(), rng).move)
    if not match.outcome:
        match.play("referee declare failure")
    assert all(event.text for event in match.chronicle("all"))
    assert story_of(Replay(match))


def on_the_bridge():
    """The hero is across, and the foe is on it."""
    return Rig(track("medium", "5", "6", "7", "8", fight="high", foes=[{"name": "Rival", "start": 2}])).set("p1", at=2)


def test_a_cut_stage_leaves_a_gap_for_those_behind_and_moves_nobody():
    rig = on_the_bridge()
    left = rig.view().phases_left
    rig.play('referee name 2 "The bridge"', "referee cut 2")
    assert (positions(rig), rig.view().phases_left, rig.stages("referee")[1]) == ([2, 1], left, [13, 6])
    assert "with the Rival on the wrong side" in str(story_of(Replay(rig.play("referee declare success").match)))


def test_nobody_gains_by_standing_on_a_removed_stage():
    rig = on_the_bridge()
    left = rig.view().phases_left
    assert (positions(rig.play("referee remove 2")), rig.view().phases_left) == ([1, 0], left)


def worded(rig):
    place = rig.ordeal.places[1]
    return place.name, place.text, place.obstacles[0].name


WORDS = ("referee name 2 Eaves", "referee describe 2 Wet", "referee label 2 1 Cart")


def test_names_and_descriptions_can_be_emptied():
    rig = Rig("Chase").play('referee name 2 ""', 'referee describe 2 " "', 'referee label 2 1 ""')
    assert worded(rig) == ("", "", "") and all(event.text for event in rig.match.chronicle("referee"))


def test_names_and_descriptions_outlast_a_rewind_into_a_sitting():
    rig = Rig("Chase").pools(p1="2♠").play("p1 act", "p1 prepare 1", "p1 commit", *WORDS)
    rig.match.rewind()
    assert (rig.ordeal.step, worded(rig)) == (Step.COMPOSE, ("Eaves", "Wet", "Cart"))


def test_words_for_a_rewound_stage_stay_in_the_chronicle_and_off_its_neighbour():
    before = worded(rig := Rig("Chase"))
    rig.play("p1 wait", "referee add stage 2 9", *WORDS[:2]).match.rewind()
    assert worded(rig) == before and "Eaves: Wet" in [event.text for event in rig.match.chronicle()]


@pytest.mark.parametrize("verb", ["add", "hide"])
@pytest.mark.parametrize("kind", ["stage", "trap"])
def test_a_name_given_to_a_new_card_outlasts_the_rewind_that_takes_the_card(verb, kind):
    rig = Rig("Chase")
    before = rig.match.view("referee").places
    rig.play("p1 wait", f"referee {verb} {kind} 2 9 Loose slates", f"referee {verb} {kind} 2 9").match.rewind()
    told = [[event.text for event in rig.match.chronicle(seat) if "slates" in event.text] for seat in ("referee", "p1")]
    assert told == [["Written before the rewind: “Loose slates”"], []]
    assert rig.match.view("referee").places == before


def test_a_name_in_mid_sentence_has_a_small_article():
    rig = Rig(track("low", "5", "6")).play('referee name 1 "The dormer"').do("p1", None, "attempt K♠ 1", holding="K♠")
    assert any("tries the dormer" in event.text for event in rig.match.chronicle())
