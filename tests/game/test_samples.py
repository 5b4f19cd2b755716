"""Files of each released format must open for ever. If one of these fails, mend the code and never the sample."""

import gzip
from random import Random

import pytest

from game import load_match, new_match
from game.epic.saga import sagas
from game.files import pictures
from game.registry import GAMES
from tests.game.colossus.places import decks_are_whole
from tests.game.colossus.rig import ranks
from tests.game.epic.places import box_is_whole
from tests.game.epic.rig import keys
from tests.game.ordeals.places import deck_is_whole
from tests.game.ordeals.rig import written
from tests.game.playing import play_to_the_end
from tests.game.samples import EPIC_CONTENT, EPIC_SAVE, ORDEALS_CONTENT, ORDEALS_SAVE, SAMPLE_CONTENT, SAMPLE_SAVE


def test_the_first_save_opens_in_the_middle_of_its_fight():
    match = load_match(SAMPLE_SAVE)
    view = match.view("p1")
    assert [seat.name for seat in view.seats] == ["Ana", "Ben", "Zoë", "Guide"]
    assert (view.step, view.to_act, view.house.ceiling, view.piles.trust) == ("climb", "p1", 15, 18)
    assert ranks(view.seat("p1").hand) == "- A - A 3"
    assert [stage.bar for stage in view.fight.path] == [3, 15, 7, None, None]
    assert len(match.chronicle()) == 190
    assert decks_are_whole(match._state)


def test_the_first_save_keeps_its_undo_and_can_undo_again():
    assert "Here it comes." in gzip.decompress(SAMPLE_SAVE.read_bytes()).decode()
    match = load_match(SAMPLE_SAVE)
    match.undo()
    assert [event.text for event in match.chronicle() if event.kind == "line"] == ["“There it is.”"]


@pytest.mark.parametrize("save", [SAMPLE_SAVE, EPIC_SAVE, ORDEALS_SAVE], ids=lambda path: path.stem)
def test_the_first_save_plays_on_and_saves_again(save, tmp_path):
    match = load_match(save)
    play_to_the_end(match, Random(0))
    match.save(tmp_path / "end.taletop")
    assert load_match(tmp_path / "end.taletop").view("all") == match.view("all")


def test_the_first_content_file_opens_whole_and_plays():
    summary = (file := GAMES["colossus"].content).describe(file.load(SAMPLE_CONTENT))
    assert summary == "1 Colossus, 2 hazards, 1 Revelation, 3 Campfire prompts, 2 wishes"
    match = new_match("colossus", 5, seed=1, house_rules={"colossi": 2}, setup={"content": SAMPLE_CONTENT})
    play_to_the_end(match, Random(0))
    assert "The Miller" in [event.text for event in match.chronicle()]


def test_epics_first_save_opens_in_the_middle_of_a_draft():
    match = load_match(EPIC_SAVE)
    view = match.view()
    assert (view.chapter_number, view.to_act, view.lead, view.supply, view.house.link_points) == (7, "p1", "p3", 5, 3)
    assert keys(stop.card for stop in view.line[6:]) == "mill cave darkness desert end"
    assert [(party.name, keys(party.saga), party.points) for party in view.seats] == [
        ("Ana", "castle lunatic mill", 27),
        ("Ben", "bard mountain", 19),
        ("Zoë", "sea chance-meeting merchant", 32),
    ]
    assert [(prize.card.key, prize.needed) for prize in view.prizes] == [("cave", 10), ("windfall", 10)]
    assert (keys(view.draft.team), view.draft.strength) == ("lunatic", 4)
    assert len(match.chronicle()) == 94
    assert box_is_whole(match._state)


def test_epics_first_save_keeps_its_rewrite_and_its_undo_and_can_undo_again():
    assert "It rained." in gzip.decompress(EPIC_SAVE.read_bytes()).decode()
    match = load_match(EPIC_SAVE)
    assert match.view().seat("p3").tale[0].text == "Zoë’s party got there first, and {never} said how."
    match.undo()
    assert "the Sea" in match.view().seat("p3").tale[0].text


def test_epics_first_content_file_opens_whole_and_plays():
    summary = (file := GAMES["epic"].content).describe(file.load(EPIC_CONTENT))
    assert summary == "29 deeds, 6 omens, 10 settings, 1 rivalry"
    match = new_match("epic", 4, seed=1, house_rules={"length": "long"}, setup={"content": EPIC_CONTENT})
    play_to_the_end(match, Random(0))
    assert any(" befriended the " in line.suggestion for lines in sagas(match.view()).values() for line in lines)


def test_the_first_ordeal_opens_at_a_parry_and_finishes_the_action_that_it_broke():
    match = load_match(ORDEALS_SAVE)
    view = match.view("p1")
    assert (view.title, view.step, view.asked, view.deck, view.house.chi) == ("The causeway", "parry", "n1", 89, True)
    assert [(each.name, each.at) for each in view.characters] == [
        ("Zoë", 1),
        ("Ash", 1),
        ("Courier", 0),
        ("Wreckers", 1),
    ]
    assert (written(view.character("p1").pool), [blow.pips for blow in view.incoming]) == ("5♦ 6♣ 6♣ 7♥ A♦", [14])
    assert len(match.chronicle()) == 25
    assert deck_is_whole(match._state)
    match.play("referee take")
    assert match.view().character("p2").annexes[0].rt == 7


def test_the_first_ordeal_keeps_its_undo_and_the_referees_reason():
    told = [event.text for event in load_match(ORDEALS_SAVE).chronicle() if event.kind in ("line", "referee")]
    assert told == ["“Mind the weed.”", "The Referee changes Ash's Distract by +1. Reason: Spray"]


@pytest.mark.parametrize("scenario", ["The causeway", "The lamp", "The cliff path"])
def test_the_first_cast_and_scenarios_open_whole_and_play(scenario):
    content = GAMES["ordeals"].content.load(ORDEALS_CONTENT)
    assert [each.name for each in content.cast[:2]] == ["Zoë", "Wreckers"]
    match = new_match("ordeals", seed=1, setup={"content": ORDEALS_CONTENT, "scenario": scenario, "heroes": ["Zoë"]})
    play_to_the_end(match, Random(0))
    assert (match.view().title, len(match.view().places)) == (scenario, 3)


@pytest.mark.parametrize(
    ("game", "words"),
    [
        ("colossus", ("I want to hear her laugh", "The fen is breathing.", "I met my wife at an eel fair.")),
        ("epic", ("We took the long way.",)),
        ("ordeals", ("Lookout 2", "a washing line")),
    ],
)
def test_a_third_save_keeps_its_peoples_words_and_plays_on(game, words):
    match = load_match(SAMPLE_SAVE.with_name(f"{game}-v3.taletop"))
    play_to_the_end(match, Random(0))
    chronicle = " ".join(event.text for event in match.chronicle())
    assert [each for each in words if each not in chronicle] == []


def test_a_third_free_table_has_its_edited_card_and_its_pictures():
    (card,) = load_match(SAMPLE_SAVE.with_name("free-v3.taletop")).view("p1").hand("p1")
    assert (card.text, pictures.has(card.image), pictures.has(card.back)) == ("Edited in play.", True, True)
