"""Saves of each version open with their words and facts, tell their whole story, and play on."""

import gzip
import json
from random import Random

import msgspec
import pytest

from game import Move, load_match
from game.arbiter.replay import Replay
from game.core.messages import sentence
from game.files.migration.colossus import facts_of
from game.files.migration.sentences import Old
from game.stories import story_of
from tests.game.colossus.rig import Rig
from tests.game.playing import play_to_the_end
from tests.game.samples import SAMPLE_SAVE

FINISHED, SECOND = (SAMPLE_SAVE.with_name(f"colossus-{name}.taletop") for name in ("v1-finished", "v2"))


def facts(match):
    return [(event.kind, event.facts) for entry in match._journal.entries for event in entry.events]


def test_a_finished_first_save_keeps_its_chronicle_word_for_word():
    header, *moves = map(json.loads, gzip.decompress(FINISHED.read_bytes()).splitlines())
    written = [event["text"] for record in (header["opening"], *moves) for event in record["events"]]
    assert [event.text for event in load_match(FINISHED).chronicle("all")] == written


def test_a_first_save_has_the_facts_and_the_story_of_the_same_game_saved_in_the_second_format():
    match, again = load_match(FINISHED), load_match(FINISHED.with_name("colossus-v2-finished.taletop"))
    assert len(facts(match)) > 150
    assert facts(match) == facts(again)
    assert story_of(Replay(match)) == story_of(Replay(again))


@pytest.mark.parametrize("save", [SAMPLE_SAVE, SECOND], ids=lambda path: path.stem)
def test_an_unfinished_save_plays_on_and_its_story_runs_from_the_temple_to_the_reveal(save):
    match = load_match(save)
    play_to_the_end(match, Random(0))
    titles = [chapter.title for chapter in story_of(Replay(match)).chapters]
    assert (titles[:2], titles[-2:]) == (["The Bargain", "The Road"], [match.outcome.title, "Who Was the Dormin?"])


@pytest.mark.parametrize("save", [SAMPLE_SAVE, SECOND], ids=lambda path: path.stem)
def test_an_old_save_keeps_the_rules_that_it_was_dealt_with(save):
    view = load_match(save).view()
    assert (view.retreats_left, view.house.wear_down) == (None, True)
    assert (view.house.shadow_retreat, view.house.lone_dormin_wins, view.house.accusation) == (False, True, False)


ANA = {"seat": "p1", "name": "Ana"}
RARE = [
    ("encounter.dry", "The Encounter opens with no card: the Guide Deck is dry.", {"cards": []}),
    ("outcomes.none", "Too few cards are left to deal four Outcomes, so this is a D, with no weight.", {"cards": []}),
    ("stack.empty", "The Colossus Stack holds nothing.", {"pile": "stack", "cards": []}),
    ("stack.trust", "From Trust you take a Joker.", {"pile": "trust", "cards": ["joker"]}),
    ("play.trust.face_down", "Ana plays a card from Trust.", ANA | {"source": "trust", "card": None}),
    ("climb", "Ana and Ben begins to climb.", {"seat": "p2", "name": "Ana and Ben"}),
    (
        "omen.double.capped",
        "Ana doubles it, making 20, which counts as 19.",
        ANA | {"omen": "double", "strength": 20, "bar": 19},
    ),
    (
        "fall.by_rank",
        "Ana falls from Stage 2, with 10 against 10, by rank.",
        ANA | {"stage": 2, "worth": 10, "bar": 10, "by_rank": True},
    ),
    (
        "kill",
        "Al (Ana) strikes the weak spot. It strikes the weak spot. It falls.",
        {"seat": "p1", "character": "Al (Ana)", "text": "It strikes the weak spot. It falls."},
    ),
    (
        "character",
        "Ana plays Al (Ana), who has a magic sword, a horse and a cat, and wishes, and wishes to sleep.",
        ANA | {"character": "Al (Ana)", "item": "a cat, and wishes", "wish": "to sleep"},
    ),
]


@pytest.mark.parametrize(("key", "words", "expected"), RARE, ids=[key for key, *_ in RARE])
def test_a_rare_or_awkward_old_sentence_gives_the_facts_that_its_entry_needs(key, words, expected):
    state = msgspec.to_builtins(Rig(2).play('p1 name "Al (Ana)"', 'p1 item "a cat, and wishes"').quest)
    state["names"]["p2"] = "Ana and Ben"
    assert facts_of(Old(key.partition(".")[0], words, (), None, Move("p1", "done"), state, state, ())) == expected
    assert sentence(f"colossus.events.{key}", expected)
