"""One match in both save formats. The second stops a move before the end."""

import gzip
import json
from random import Random

import pytest

from game import load_match
from game.arbiter.replay import Replay
from game.core.messages import sentence
from game.files.migration.epic import facts_of
from game.files.migration.sentences import Old
from game.stories import story_of
from game.story.parts import Prose
from tests.game.playing import play_to_the_end
from tests.game.samples import EPIC_SAVE

FINISHED, SECOND = EPIC_SAVE.with_name("epic-v1-finished.taletop"), EPIC_SAVE.with_name("epic-v2.taletop")
ANN, MARIE = {"seat": "p1", "name": "Ann"}, {"seat": "p2", "name": "Ann and Marie"}
LAID = {"card": "sea", "left": "origin", "right": "end"}


@pytest.mark.parametrize("save", [EPIC_SAVE, FINISHED], ids=lambda path: path.stem)
def test_an_old_save_keeps_its_chronicle_word_for_word(save):
    header, *lines = map(json.loads, gzip.decompress(save.read_bytes()).splitlines())
    written = {event["text"] for part in (header["opening"], *lines) for event in part.get("events", ())}
    chronicle = load_match(save).chronicle()
    assert len(chronicle) > 90 and {event.text for event in chronicle} <= written
    assert all(event.facts for event in chronicle if event.kind != "market")


def test_an_old_save_gains_the_facts_that_a_new_one_has_and_tells_as_full_a_story():
    old, new = load_match(FINISHED), load_match(SECOND)
    play_to_the_end(new, Random(0))
    assert [(it.kind, it.facts, it.shows) for it in old.chronicle()] == [
        (it.kind, it.facts, it.shows) for it in new.chronicle()
    ]
    for match in (old, new):
        parts = [part for chapter in story_of(Replay(match)).chapters for part in chapter.parts]
        told = {sentence for part in parts if isinstance(part, Prose) for sentence in part.sentences}
        kept = [party.beginning for party in match.view().seats]
        kept += [event.facts["line"] for event in match.chronicle() if event.message.endswith("line.verse")]
        kept += [verse.text for party in match.view().seats for verse in party.tale if verse.text]
        assert len(kept) > 10 and set(kept) <= told


def test_an_old_save_shows_the_strengths_that_it_announced():
    replay = Replay(load_match(FINISHED))
    announced, shown = [], []
    for moment, view in enumerate(replay.views(None)):
        for event in (it for it in replay.events(moment, None) if it.kind == "venture"):
            announced.append((event.facts["strength"],) * 3)
            (prize,) = (it for it in view.prizes if it.card.key == event.facts["card"])
            shown.append((replay.view(moment - 1, None).draft.strength, prize.venture.strength, prize.needed - 1))
    assert shown == announced != []


def test_a_line_said_on_opening_an_old_save_does_not_spoil_a_rewind():
    silent, talking = load_match(EPIC_SAVE), load_match(EPIC_SAVE)
    talking.play('p1 say "Where were we?"')
    for match in (silent, talking):
        match.rewind()
    assert talking.view() == silent.view()


@pytest.mark.parametrize(
    ("key", "text", "facts"),
    [
        ("chapter.leg", "Leg 2: the route", {"part": "leg", "leg": 2}),
        ("chapter.leg_end", "The end of leg 1", {"part": "leg_end", "leg": 1}),
        ("chapter.market", "The Market", {"part": "market"}),
        ("restock.empty", "Ann and Marie finds the supply empty.", MARIE | {"taken": 0}),
        ("score.leg", "Ann scores -3 for this leg.", ANN | {"points": -3, "final": False, "kept": []}),
        (
            "score.kept",
            "Ann keeps the Bard and scores 9 for this leg.",
            ANN | {"points": 9, "final": False, "kept": ["bard"]},
        ),
        (
            "ending.shared",
            "Ann and Ann and Marie share the win, with 4 each.",
            {"ending": "shared", "winners": ["p1", "p2"], "names": ["Ann", "Ann and Marie"], "points": 4},
        ),
        (
            "lay.take.pay",
            "Ann lays the Sea between the Origin and the End, picks up a Complication, pays 1 Complication."
            " No gap was within their means.",
            ANN | LAID | {"time": False, "picked_up": 1, "paid": 1, "short": True},
        ),
    ],
)
def test_a_rare_old_sentence_gives_facts_that_the_catalogue_can_word(key, text, facts):
    state = {"names": {"p1": "Ann", "p2": "Ann and Marie"}, "outcome": {"ending": "shared", "winners": ["p1", "p2"]}}
    assert facts_of(Old(key.partition(".")[0], text, (), None, None, state, state, ())) == facts
    assert sentence(f"epic.events.{key}", facts)
