"""The story of a Referee's own Ordeal keeps to their words, and to what the cards show."""

from random import Random

import pytest
from msgspec.structs import replace

from game import Move, new_match
from game.arbiter.replay import Replay
from game.core.messages import catalogue
from game.ordeals.content import FILE, find
from game.stories import story_of
from game.story.parts import Person, Prose, Quote
from tests.game.playing import play_to_the_end

TRAP = {"difficulty": 40, "name": "A loose slate", "trap": True}
ROOFS = {
    "name": "Over the roofs",
    "tags": ["move"],
    "track": "low",
    "stages": [
        {"name": "The eaves", "difficulty": 2, "text": "Wet lead."},
        {"name": "The bridge", "difficulty": 9, "text": "Two ropes and a plank."},
        {"name": "The spire", "difficulty": 9, "text": "A long way up.", "obstacles": [TRAP]},
    ],
}


def begun(*moves, hero="Ash"):
    match = new_match("ordeals", ["Ana"], seed=1, setup={"scenario": ROOFS, "heroes": [hero], "referee": "Sam"})
    for move in ("table begin", *moves):
        match.play(move)
    return match


def told(match):
    def words(part):
        if isinstance(part, Quote):
            return [f"{part.speaker.name}: {part.words}"]
        return part.sentences if isinstance(part, Prose) else [part.about] if isinstance(part, Person) else []

    return [each for chapter in story_of(Replay(match)).chapters for part in chapter.parts for each in words(part)]


def test_each_change_is_told_in_its_place_with_the_words_that_went_with_it():
    match = begun(
        *("referee tray", "referee move p1 2", "referee enter Gang 1", "referee ally Eli 1", "referee done"),
        'p1 say "I cut the ropes."',
        *("referee tray", "referee remove 2", 'referee because "It swings away."', "referee exit n1", "referee done"),
        "referee declare success",
    )
    story = told(match)
    expected = [
        "Sam, on the eaves: Wet lead.",
        "Ash goes from the eaves to the bridge.",
        "Sam, on the bridge: Two ropes and a plank.",
        "Eli joins them at the eaves.",
        "Ana: I cut the ropes.",
        "Now the bridge is gone, from under Ash.",
        "Sam: It swings away.",
        "The Gang leaves.",
        "Sam calls it there: the heroes have won.",
    ]
    assert [each for each in story if each in expected] == expected
    assert [(each.name, each.role) for each in story_of(Replay(match)).cast[1:3]] == [
        ("Eli", "on their side"),
        ("The Gang", "against them"),
    ]


def test_wounds_that_are_given_together_are_told_together():
    match = begun("referee tray", "referee adjust p1 maiming 1", "referee adjust p1 flesh 1", "referee done")
    assert not any("Reason" in event.text for event in match.chronicle())
    match.play("referee declare success")
    assert "Ash takes a Maiming wound and a Flesh wound." in told(match)


def test_what_stayed_hidden_is_not_told():
    match = begun("referee panel", "referee hide trap 1 9 Tripwire", "referee hide stage 2 9 Crypt", "referee done")
    story = " ".join(told(match))
    assert "Wet lead." in story
    assert [each for each in ("Tripwire", "Crypt", "slate", "plank") if each in story] == []


def test_a_trap_that_springs_is_told_by_its_name():
    match = begun("referee move p1 3")
    play_to_the_end(match, Random(1))
    assert "Ash is caught by a trap: a loose slate." in told(match)


def test_wounds_from_before_are_told_at_the_start():
    hero = replace(find(FILE.shipped.cast, "Ash"), wounds=("maiming",))
    assert "Ash still carries a Maiming wound from before." in told(begun(hero=hero))


@pytest.mark.parametrize("scenario", ["Chase", "Debate"])
def test_no_flourish_of_ours_is_told_once_somebody_has_typed_a_line(scenario, monkeypatch):
    silent, typed = (new_match("ordeals", seed=2, setup={"scenario": scenario}) for _ in range(2))
    typed.play('p1 say "Leave this one to me."')
    for match in (silent, typed):
        play_to_the_end(match, Random(2))
    phrases = catalogue("ordeals-story")["phrases"]
    with_plain = {key.partition(".plain")[0] for key in phrases if ".plain" in key}
    for key in phrases:
        if ".plain" not in key and key.rstrip(".0123456789") in with_plain:
            monkeypatch.setitem(phrases, key, "A flourish.")
    assert "A flourish." in told(silent)
    assert "A flourish." not in told(typed)


@pytest.mark.parametrize("after", [10**400, -(10**400)], ids=["late", "early"])
def test_a_line_placed_far_outside_the_chronicle_is_still_told(after):
    match = new_match("ordeals", 2, seed=1)
    match.play(Move("p1", "narrate", (after, "The rope held.")))
    assert "The rope held." in repr(story_of(Replay(match)))
