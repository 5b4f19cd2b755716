"""Naming heroes, and whose words a line keeps."""

from random import Random

import pytest

from game import Move, load_match, new_match
from game.core.table_talk import LONGEST_LINE
from game.epic.saga import sagas
from tests.game.epic.rig import Rig
from tests.game.playing import moves_to_the_end, play_to_the_end


def outdoing(rig=None):
    rig = (rig or Rig()).to_chapter("cave mill", "battle pact")
    return rig.venture("place", "sailor").venture("place", "lunatic penitent")


def line(rig, seat="p2", number=1):
    return sagas(rig.view())[seat][number]


def test_doing_nothing_keeps_only_the_facts():
    rig = outdoing().onward()
    assert line(rig, number=0).words == "The Lunatic and the Penitent set out from the Origin."
    assert line(rig).words == "The Lunatic and the Penitent won the Cave, outdoing Ana's party."


@pytest.mark.parametrize("move", ["p2 take 1", "p2 fill", "p2 sit random", "table storyteller taletop"])
def test_our_words_are_kept_when_asked_for(move):
    told = line(outdoing().play(move).onward().play("table storyteller players"))
    assert told.words == told.suggestion != told.facts


def test_a_later_change_of_storyteller_leaves_what_was_spoken():
    told = sagas(outdoing().onward().play("table storyteller taletop").view())["p2"]
    assert [each.words for each in told] == [each.facts for each in told]


@pytest.mark.parametrize("number", [0, 1])
def test_another_suggestion_is_different_and_is_not_taken_unasked(number):
    before = line(rig := outdoing(), number=number)
    after = line(rig.play(f"p2 another {number}"), number=number)
    assert after.prompt != before.prompt and after.words == before.facts


def test_a_player_may_rewrite_a_line_out_of_turn_and_give_it_back():
    rig = outdoing().onward().act("camp stay")
    ours = line(rig).suggestion
    assert line(rig.play('p2 rewrite 1 "  We {won},  just. "', "p2 fill")).words == "We {won}, just."
    assert rig.told("line")[-1] == "Ben tells it this way: “We {won}, just.”"
    assert line(rig.play("p2 take 1")).words == ours


def test_every_line_can_be_rewritten_after_the_end_and_is_saved(tmp_path):
    play_to_the_end(match := new_match("epic", seed=1), Random(1))
    mine = [f"Line {each.number}." for each in sagas(match.view())["p1"]]
    for number, words in enumerate(mine):
        match.play(Move("p1", "rewrite", (number, words)))
    match.save(tmp_path / "saga.taletop")
    assert [each.words for each in sagas(load_match(tmp_path / "saga.taletop").view())["p1"]] == mine


def test_a_name_is_used_in_the_tale_the_chronicle_and_the_offers():
    rig = outdoing(Rig().play('p2 name lunatic "{who} Wren"'))
    assert line(rig, number=0).words.startswith("{who} Wren the Lunatic and the Penitent")
    assert "{who} Wren and the Penitent" in line(rig).suggestion
    assert "with {who} Wren and the Penitent" in rig.told("venture")[-1]
    assert "Add {who} Wren to the team" in [offer.label for offer in rig.onward().act("aim place").match.offers()]
    assert rig.play("p2 name lunatic Lunatic").view().hero_names == ()


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        ('p1 rewrite 1 "Ours."', "story.rewrite"),
        ('table rewrite 1 "Ours."', "story.rewrite"),
        ("p2 take -1", "story.rewrite"),
        ("p2 another 2", "story.rewrite"),
        ("table speak -1", "story.rewrite"),
        ("table fill", "story.rewrite"),
        ('p2 rewrite 1 " "', "text.empty"),
        (f"p2 rewrite 1 {'o' * (LONGEST_LINE + 1)}", "text.long"),
        ("p2 name sailor Osk", "story.name"),
        ("p2 name lunatic wren", "story.name"),
    ],
    ids=lambda value: value[:20],
)
def test_only_your_own_lines_and_heroes_take_fit_words(move, rule):
    assert outdoing().play("p1 name sailor Wren").refused(move) == rule


def test_no_telling_changes_a_score_or_a_later_shuffle(own_content):
    content = own_content('beginnings = ["left"]\nrivalries = ["despite {rival}"]')
    plain, retold = (new_match("epic", 2, 3, {"length": "long"}, setup) for setup in ({}, {"content": content}))
    for move in moves_to_the_end(plain, Random(0)):
        retold.play(move)
        if move.verb == "onward":
            for telling in ("p1 another 0", "p1 fill", "p2 rewrite 0 No"):
                retold.play(telling)
    assert retold.view("all").hidden == plain.view("all").hidden
    assert [party.scores for party in retold.view().seats] == [party.scores for party in plain.view().seats]
