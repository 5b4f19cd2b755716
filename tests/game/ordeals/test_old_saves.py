"""Saves of each format open whole, and those of format 1 gain the facts that their moves give today."""

from random import Random

import msgspec
import pytest

from game import load_match
from game.arbiter.replay import Replay
from game.files.migration.ordeals import facts_of
from game.files.migration.sentences import Old
from game.ordeals.rules import ORDEALS
from game.stories import story_of
from tests.game.ordeals.rig import Rig, annex, fight, hero
from tests.game.playing import play_to_the_end
from tests.game.samples import ORDEALS_SAVE


def sample(name):
    return load_match(ORDEALS_SAVE.with_name(f"ordeals-{name}.taletop"))


@pytest.mark.parametrize("name", ["v1", "v1-finished", "v1-referee", "v1-brawl"])
def test_each_old_sentence_gains_the_facts_of_its_move(name):
    """The last two have heroes called "Ash", "Ash and Oak" and "King, Ash's son", and two Gangs."""
    journal = sample(name)._journal
    state = journal.state_after(0)
    assert all(event.facts for event in journal.opening.events)
    for entry in journal.entries:
        ORDEALS.apply(state, entry.move)
        fresh = [(event.kind, event.facts) for event in state.take_news() if event.kind not in ("peek", "look")]
        assert [(event.kind, event.facts) for event in entry.events] == fresh


@pytest.mark.parametrize(
    ("name", "events", "sentences", "last"),
    [
        ("v1-finished", 31, 11, "Maimed, Rival will draw one card fewer each Round."),
        ("v1-referee", 259, 49, "Maimed, Rival will draw one card fewer each Round."),
        ("v1-brawl", 302, 46, "Gang 1 gives up the Ace of Clubs to clear 1 Distract."),
    ],
)
def test_a_finished_save_keeps_its_chronicle_and_its_story(name, events, sentences, last):
    chronicle, story = (match := sample(name)).chronicle(), story_of(Replay(match))
    assert (len(chronicle), chronicle[-1].text) == (events, last)
    assert sum(len(getattr(part, "sentences", ())) for chapter in story.chapters for part in chapter.parts) >= sentences


def test_the_second_format_opens_whole_and_plays_on():
    match = sample("v2")
    assert len(match.chronicle()) == 54 and all(event.text for event in match.chronicle("p1"))
    (adjusted,) = (event.facts for event in match.chronicle() if event.kind == "referee")
    assert (adjusted["who"], adjusted["amount"], adjusted["reason"]) == ("p1", "distract", "Rain")
    play_to_the_end(match, Random(0))
    assert len(story_of(Replay(match)).chapters) == 3


@pytest.mark.parametrize(
    ("kind", "text", "facts"),
    [
        ("attack", "Zed never got near enough to attack, and loses a Joker.", {"targets": [], "cards": ["joker"]}),
        (
            "attack",
            "Zed never got near enough to attack, and loses the 2 of Clubs, aiming with a Joker.",
            {"cards": ["2-of-clubs"], "aim": ["joker"]},
        ),
        ("attack", "Zed attacks Gang 2 and Gang 1 with a Joker.", {"who": "p1", "targets": ["n2", "n1"]}),
        ("heal", "Zed cannot reach Gang 2, and loses a Joker.", {"what": "missed", "target": "n2"}),
        ("referee", "The Referee explains: Rain. Reason: none", {"what": "because", "reason": "Rain. Reason: none"}),
        ("referee", "The Referee restores Zed's Knack. Reason: Luck", {"what": "restore", "annex": "Knack"}),
        ("round", "The deck has run out. Round 2 ends.", {"round": 2, "deck_out": True}),
        ("trap", "The Trap springs on Gang 1.", {"who": "n1"}),
        ("way", "Zed takes the second way.", {"way": 2}),
    ],
)
def test_a_rare_sentence_is_read(kind, text, facts):
    state = msgspec.to_builtins(Rig(fight(foes=("Gang", "Gang")), hero(annex())).ordeal)
    assert facts.items() <= facts_of(Old(kind, text, (), None, None, state, state, ())).items()
