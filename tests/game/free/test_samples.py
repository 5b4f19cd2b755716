"""One table in both save formats, with every kind of event, and players and cards whose names are hard to parse."""

import gzip
import json

import pytest

from game import load_match
from tests.game.free.rig import SAMPLES, counts, played

OLD, NEW = SAMPLES / "free-v1-busy.taletop", SAMPLES / "free-v2.taletop"


def events(save):
    return [event for seat in ("p1", "p2") for event in load_match(save).chronicle(seat)]


def test_an_old_save_keeps_its_chronicle_word_for_word():
    header, *lines = map(json.loads, gzip.decompress(OLD.read_bytes()).splitlines())
    written = {event["text"] for part in (header["opening"], *lines) for event in part["events"]}
    assert {event.text for event in events(OLD)} == written


def test_an_old_save_gains_the_facts_that_a_new_one_has():
    old, new = ([(it.kind, it.facts, it.shows, it.audience) for it in events(save)] for save in (OLD, NEW))
    assert old == new and all(event.text for event in events(NEW))


@pytest.mark.parametrize("save", [OLD, NEW], ids=lambda path: path.stem)
def test_a_save_plays_on(save):
    assert counts(played(load_match(save), "deal 19 2 p1")) == [11, 36, 50]
