"""Events and refusals are data in every game, and nothing but a person reads their sentences."""

import json
from copy import deepcopy

import pytest

from game.arbiter.replay import Replay
from game.core import messages
from game.registry import GAMES
from game.stories import story_of
from game.story.parts import Prose
from tests.game.moments import attempts, finished, moments

pytestmark = pytest.mark.parametrize("game", ["colossus", "epic", "ordeals"])


def is_plain(facts):
    return json.loads(json.dumps(facts)) == facts


def test_every_event_is_plain_facts_that_its_catalogue_words(game):
    for event in (event for match in finished(game) for event in match.chronicle("all")):
        assert event.message and not event.wording, event.kind
        assert is_plain(event.facts) and event.text, event.message


def test_every_refusal_is_plain_facts_that_its_catalogue_words(game):
    refusals = [match.refusal(move) for match in moments(game)[::3] for move in attempts(match, match.to_act or "p1")]
    for refused in filter(None, refusals):
        assert refused.message and not refused.wording, refused.rule
        assert is_plain(refused.facts) and str(refused), refused.message


def test_every_verb_tried_at_the_wrong_time_is_refused_from_the_catalogue(game):
    reasons = [action.when for action in GAMES[game].actions.all if action.when]
    assert reasons and all(each.message and str(each) for each in reasons)


def test_rewording_every_event_leaves_a_story_as_full(game, monkeypatch, thorough):
    def shape(match):
        chapters = story_of(Replay(match)).chapters
        return [
            [len(part.sentences) if isinstance(part, Prose) else type(part) for part in it.parts] for it in chapters
        ]

    matches = finished(game)[:: 1 if thorough else 3]
    before, reworded = list(map(shape, matches)), deepcopy(messages.catalogue(game))
    reworded["events"] = dict.fromkeys(reworded["events"], "Something happened.")
    monkeypatch.setitem(messages.catalogue(game), "events", reworded["events"])
    assert "Something happened." in [event.text for event in finished(game)[0].chronicle()]
    assert list(map(shape, matches)) == before
