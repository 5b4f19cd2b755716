"""Rewording an event of Card Ordeals must not quietly drop it from the story."""

import pytest

from game.arbiter.replay import Replay
from game.ordeals.story import names
from game.ordeals.tables import Hurt
from game.story.beats import of_kind, public_record
from tests.game.ordeals.rig import Rig, annex, hero
from tests.game.story.reading import finished


def beats_of(rig, *kinds):
    return of_kind(public_record(Replay(rig.match)).beats, *kinds)


@pytest.fixture(scope="module")
def record():
    return public_record(Replay(finished("ordeals", 1)))


def test_every_wound_that_landed_is_read(record):
    read = [*filter(None, map(names.wound_taken, of_kind(record.beats, "wound")))]
    assert read
    for character in record.last.characters:
        assert tuple(hurt for who, hurt in read if who.key == character.key) == character.taken


def test_every_beat_about_somebody_names_them(record):
    beats = of_kind(record.beats, "attack", "echo", "parry", "armour", "unhurt", "out", "heal", "snare")
    assert {"attack", "parry", "armour", "unhurt", "out"} <= {beat.kind for beat in beats}
    assert [beat.text for beat in beats if not names.subject(beat)] == []


def test_an_attempt_is_read_with_its_figures_and_its_annex():
    (beat,) = beats_of(Rig("Rooftop leap").do("p1", "Acrobat", "attempt Q♣ 1"), "attempt")
    who, *rest = names.tried(beat)
    assert (who.key, *rest, names.annex_used(beat).name) == ("p1", "The run-up", 12, 8, "Acrobat")


def test_a_threat_is_read_at_its_worst():
    (beat,) = beats_of(Rig("Gang war").set("n3", at=0).do("p1", "Sabre", "attack Q♣ n3", "attack 5♦ n3"), "threat")
    assert names.worst_threat(beat) == Hurt.MORTAL


def test_a_bystander_is_no_target_even_if_named_like_a_card():
    rig = Rig("Warehouse brawl", hero(annex()), hero(annex(), name="King"))
    (beat,) = beats_of(rig.set("n3", at=0).do("n3", "Cannon", "attack K♣ p1"), "attack")
    assert [who.name for who in beat.after.characters if names.is_aimed_at(beat, who)] == ["Zed"]
