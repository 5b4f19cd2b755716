"""The story is the players': what is spoken, typed or borrowed, and that none of it touches the cards."""

from random import Random

import pytest

from game import load_match
from game.colossus.rules import COLOSSUS
from game.colossus.steps import GUIDE, Step
from tests.game.colossus.rig import Rig, ranks
from tests.game.samples import SAMPLE_SAVE

EEL_FAIR = "I met my wife at an eel fair."


def chronicle(rig):
    return " ".join(event.text for event in rig.match.chronicle())


def matched_b(rig, *first):
    rig.to_campfire().play(*first)
    return rig.to_outcomes("2 3 4 5", hand="3").play("p1 match 1 B", "p1 done")


def test_the_game_opens_in_public_and_only_then_does_anybody_sit():
    rig = Rig(2)
    assert (rig.match.sitting, rig.listed()) == (None, ["table onward"])
    assert "heart's desire" in rig.view().tale.text
    assert rig.play('p2 name "Ura"', 'p1 item "an eel"').view().seat("p2").character.name == "Ura"
    assert rig.to_roles().match.sitting == "p1"


def test_a_character_who_is_changed_in_their_sitting_is_introduced_again():
    rig = Rig(2).to_roles().play('p1 name "Ura"', "p1 done", "p2 done")
    assert [" Ura." in line for line in rig.told("character")] == [False, False, True]


def test_a_character_who_was_said_aloud_keeps_only_what_was_typed():
    rig = Rig(2).play('p1 item "an eel"', "p1 aloud", "p2 aloud").to_roles()
    assert rig.told("character") == ["Ana plays Ana. Item: an eel.", "Ben plays Ben."]
    assert rig.view().seat("p1").character.wish == ""


def test_another_character_leaves_what_was_typed():
    rig = Rig(2).play('p1 name "Ura"', 'p1 wish "to sleep"')
    before, after = rig.view().seat("p1").character, rig.play("p1 another").view().seat("p1").character
    assert (after.name, after.wish, after.item == before.item) == ("Ura", "to sleep", False)


@pytest.mark.parametrize("wish", ["I want to hear her laugh", "“I want to hear her laugh”"])
def test_a_typed_wish_is_quoted_and_never_run_on_into(wish):
    rig = Rig(2).play(f'p1 wish "{wish}"').to_last_temple().play("table turn")
    assert ": “I want to hear her laugh” It" in rig.view().seat("p1").offer
    assert rig.told("character")[0].endswith("Wish: “I want to hear her laugh”")


def test_a_spoken_outcome_is_recorded_only_by_its_letter_and_how_it_went():
    rig = matched_b(Rig(), f'p1 say "{EEL_FAIR}"')
    ours, view = rig.view().turn.suggestion, rig.view()
    assert (view.tale.title, view.tale.text) == ("Outcome B", "It went well.")
    assert rig.told("outcome")[0].endswith(". It went well.")
    assert not any(words in chronicle(rig) for words in (ours.title, ours.text, *ours.outcomes))


def test_a_typed_outcome_is_what_happens_and_the_others_stay_spoken():
    rig = matched_b(Rig(), f'p1 memory "{EEL_FAIR}"', 'p1 outcome B "She bought the lot."')
    assert rig.told("memory") == [f"Ana tells a memory: “{EEL_FAIR}”"]
    assert rig.told("outcome")[0].endswith("She bought the lot.")
    assert [each.source for each in rig.view().turn.outcomes] == ["spoken", "typed", "spoken", "spoken"]


def test_outcomes_are_settled_before_the_deal_and_by_the_narrator_alone():
    rig = Rig().to_campfire()
    assert (rig.refused('p2 outcome B "No."'), rig.refused('p1 outcome E "No."')) == ("turn.order", "campfire.match")
    assert rig.play("p1 narrate").refused('p1 outcome B "No."') == "campfire.outcomes"


@pytest.mark.parametrize("asking", ["p1 borrow", "p1 sit sensible", "table storyteller taletop"])
def test_our_outcome_is_told_to_whoever_asks_for_it(asking):
    rig = matched_b(Rig(), asking) if "borrow" in asking else matched_b(Rig().play(asking))
    assert rig.told("outcome")[0].endswith(rig.view().turn.suggestion.outcomes[1])


@pytest.mark.parametrize("own", [f'p1 memory "{EEL_FAIR}"', 'p1 outcome A "We wed."', "p1 aloud"])
def test_a_narrator_who_takes_over_from_taletop_is_given_none_of_its_outcomes(own):
    rig = matched_b(Rig().play("table storyteller taletop"), own)
    assert rig.told("outcome")[0].endswith("It went well.")


def test_borrowing_fills_only_the_blanks():
    rig = Rig().to_campfire().play('p1 outcome A "We wed."', "p1 borrow", 'p1 outcome D "She left."')
    assert [each.source for each in rig.view().turn.outcomes] == ["typed", "ours", "ours", "typed"]


def test_the_party_sees_no_hazard_until_the_guide_has_chosen_one_of_three():
    rig = Rig().to_road()
    ideas = rig.view(GUIDE).hazards
    assert len({idea.text for idea in ideas}) == 3
    rig.play("guide test")
    assert (rig.view().tale.text, {idea.text for idea in rig.view("p1").passage("hazard").ideas}) == ("", {""})
    assert rig.play("guide pick hazard 3").view().tale.text == ideas[2].text
    assert [idea.text in chronicle(rig) for idea in ideas] == [False, False, True]


def test_a_hazard_of_the_guides_own_gets_no_complication_that_was_written_for_one_of_ours():
    rig = Rig().to_road().play("guide test", 'guide describe hazard "Bees."', "guide turn").complicate("2")
    ours = {text for hazard in rig.quest.content.hazards for text in hazard.complications}
    ideas = {idea.text for idea in rig.view(GUIDE).passage("complication").ideas}
    assert (len(ideas), ideas & ours) == (3, set())


def test_a_complication_that_was_told_is_not_suggested_again():
    rig = Rig().to_test("A", "A").play("guide pick hazard 1", "guide pick complication 2")
    told = rig.view().passage("complication").text
    rig.answer(p1="9").play("table resolve").complicate("2")
    assert told not in [idea.text for idea in rig.view(GUIDE).passage("complication").ideas]


def test_the_hazard_stays_in_sight_while_its_failure_is_told():
    rig = Rig().to_test("7").play('guide describe hazard "Bees."', "table concede", 'guide describe failure "Stung."')
    assert [(each.topic, each.text) for each in rig.view().passages] == [("hazard", "Bees."), ("failure", "Stung.")]


def test_no_hazard_is_met_twice_until_all_have_been():
    rig, met = Rig(2).to_road(), []
    for day in range(len(rig.quest.content.hazards)):
        rig.play("guide test", f"guide pick hazard {day % 3 + 1}" if day < 20 else "guide pick hazard 1")
        met.append(rig.view().tale.title)
        rig.play("guide turn", "guide pass", "table concede", "guide camp")
        rig.quest.turn, rig.quest.queue = None, []
        rig.quest.go(Step.MORNING, "table")
        rig.play("table ride")
    assert len(set(met)) == len(met)


def test_a_stage_keeps_its_words_for_the_next_climber():
    rig = Rig().to_fight().play("table climb p1")
    assert (rig.view().tale.text, len(rig.view(GUIDE).passage("stage-1").ideas)) == ("", 3)
    rig.play('guide describe stage-1 "It sneezes."', "p1 resolve", "table climb p2")
    assert rig.view().tale.text == "It sneezes."


def test_only_its_teller_tells_a_passage_and_only_while_it_is_on_the_table():
    rig = Rig().to_test("7")
    wrong = ("p1 pick hazard 1", "guide pick hazard 4", "guide speak kill", "guide scenery moon")
    assert [rig.refused(move) for move in wrong] == ["story.teller", "story.idea", "story.topic", "story.scenery"]


def test_a_wish_can_be_told_after_the_end_and_is_saved(tmp_path):
    rig = Rig(2).to_last_temple().play("table turn", "guide onward", "p1 accept", "p2 refuse", "table turn")
    assert rig.play("guide turn").view().seat("p1").epilogue.endswith("accepts.")
    assert rig.refused("guide pick wish-p2 1") == "story.topic"
    rig.play('guide describe wish-p1 "She laughs."').match.save(tmp_path / "told.taletop")
    assert load_match(tmp_path / "told.taletop").view().seat("p1").epilogue.endswith("She laughs.")


def test_no_choice_of_words_changes_a_card():
    quiet, chatty, rng = Rig(seed=5), Rig(seed=5), Random(0)
    talk = ("p1 another", "p2 borrow", "guide more hazard", "guide pick hazard 3", "guide pick revelation 2")
    while not quiet.match.outcome:
        chatty.play(*(move for move in talk * 4 if not chatty.refused(move)))
        move = rng.choice(quiet.match.legal_moves())
        quiet.play(move), chatty.play(move)
    assert quiet.quest.nights > 4
    assert [ranks(row) for _, row in quiet.view("all").hidden] == [ranks(row) for _, row in chatty.view("all").hidden]


@pytest.mark.parametrize(("hand", "step"), [("2 3 4 5 6", Step.MORNING), ("2 3 4 5", Step.REST)])
def test_the_guide_sits_at_night_only_after_drawing(hand, step):
    rig = Rig(2).hand(GUIDE, hand).to_campfire()
    for seat in ("p1", "p2"):
        rig.play(f"{seat} decline", f"{seat} keep 1", f"{seat} onward")
    assert rig.quest.step == step


def test_what_an_older_save_told_stays_told():
    match = load_match(SAMPLE_SAVE.with_name("colossus-v2-finished.taletop"))
    views = (COLOSSUS.view(match._journal.state_after(moves), None) for moves in range(len(match._journal.entries)))
    assert {each.source for view in views for each in (*view.passages, *(view.turn.outcomes if view.turn else ()))} == {
        "ours"
    }
