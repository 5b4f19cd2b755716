from itertools import count
from random import Random

import pytest

from game import Move, new_match
from game.arbiter.replay import Replay
from game.core.messages import catalogue
from game.stories import story_of
from game.story.parts import Person, Prose, Quote
from tests.game.playing import moves_to_the_end, play_to_the_end


def parts_of(match, kind):
    return [part for chapter in story_of(Replay(match)).chapters for part in chapter.parts if isinstance(part, kind)]


def prose_of(match):
    return " ".join(sentence for part in parts_of(match, Prose) for sentence in part.sentences)


def type_everything(match, rng):
    """Returns each text that came true, in the order in which it did."""
    kept, numbers = [], count()

    def write(seat, verb, *args):
        match.play(Move(seat, verb, (*args, text := f"it's {verb} no. {next(numbers)}")))
        return text

    def tell_passages():
        for each in match.view().passages:
            if each.source != "typed":
                write(each.teller, "describe", each.topic)
                kept.append(write(each.teller, "describe", each.topic))

    for move in moves_to_the_end(match, rng, 0.03):
        tell_passages()
        if move.verb == "narrate":
            kept.append(write(move.seat, "memory"))
            for letter in "ABCD":
                write(move.seat, "outcome", letter)
        elif move.verb == "onward" and (turn := match.view().turn) and turn.letter:
            kept.append(turn.outcomes["ABCD".index(turn.letter)].text)
        elif move.verb in ("camp", "resolve", "onward", "ride") and rng.random() < 0.2:
            kept.append(write("p1", "say"))
    tell_passages()
    return kept


@pytest.mark.parametrize("seed", range(4))
def test_everything_typed_is_quoted_once_in_its_place_however_long_the_quest(seed):
    match = new_match("colossus", 3, seed, {"colossi": 1 + seed % 2})
    kept = type_everything(match, Random(seed))
    assert [line for quote in parts_of(match, Quote) for line in quote.words.split("\n")] == kept


@pytest.mark.parametrize("seed", range(4))
def test_a_spoken_quest_has_none_of_our_inventions(seed):
    match = new_match("colossus", 3, seed)
    play_to_the_end(match, Random(seed), 0.05)
    phrases, content = catalogue("colossus-story")["phrases"], match._state.content
    plain = " ".join(text for key, text in phrases.items() if ".ours." not in key)
    colour = [text.rpartition("}")[2] for key, text in phrases.items() if ".ours." in key]
    ours = [text for text in colour if len(text) > 12 and text not in plain]
    ours += [each.title for each in (*content.hazards, *content.revelations)]
    ours += [text for each in content.memories for text in each.outcomes]
    ours += [text for each in content.colossi for text in (each.death, *(stage.text for stage in each.stages))]
    ours += [each.offer for each in content.wishes]
    prose = prose_of(match)
    assert [text for text in ours if text.removeprefix("The ") in prose.replace(match._state.foe.name, "")] == []


def test_a_hazard_that_was_picked_later_is_told_as_it_was_left():
    match = new_match("colossus", 2, 1)
    for move in moves_to_the_end(match, Random(1)):
        if move.verb == "turn":
            break
    match.play('guide describe hazard "Eels."')
    match.play("guide pick hazard 2")
    assert match.view().passage("hazard").text in prose_of(match) and not parts_of(match, Quote)


def test_a_wish_stands_alone_and_a_lost_quest_says_what_became_of_it():
    match = new_match("colossus", ["Ana", "Ben"], 1)
    for move in ('p1 wish "I want to hear her laugh"', "p2 aloud", "table onward"):
        match.play(move)
    while match.sitting:
        match.play(Move(match.sitting, "done"))
    match.play("table abandon p1 p2")
    wishes = [(each.role, each.about) for each in parts_of(match, Person) if each.seat == "p1"][:2]
    assert [about for _, about in wishes] == ["“I want to hear her laugh”"] * 2
    assert "Ben" in prose_of(match) and "laugh" not in prose_of(match)
