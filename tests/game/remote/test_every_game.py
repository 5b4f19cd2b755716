"""What phones can count on at any table."""

from random import Random

import pytest

from game import new_match
from game.registry import GAMES
from game.remote import protocol
from game.remote.protocol import Ask, Done, Play
from tests.game.copies import copied
from tests.game.playing import play_to_the_end
from tests.game.remote.phones import all_on_phones, hosted, seated, sensible_values
from tests.game.remote.test_secrecy import EVERY_TABLE, unfinished


def forms_offered(game, most):
    """One of each kind that a few moments offer, with its match and seat."""
    found, matches = {}, unfinished(game)
    for match in Random(0).sample(matches, min(most, len(matches))):
        for seat, phone in all_on_phones(copied(match)).items():
            for panel in phone.screen.panels:
                for choice in panel.choices:
                    found.setdefault((choice.key.rpartition("-")[0], len(choice.blanks)), (match, seat, choice.key))
    return found.values()


def ways_to_fill(choice):
    """A form may open on what is so already, and then one blank must be changed."""
    yield (usual := sensible_values(choice))
    for at, blank in enumerate(choice.blanks):
        others = [value for value, _ in blank.choices] or blank.numbers or ()
        yield from ((*usual[:at], other, *usual[at + 1 :]) for other in others)


@pytest.mark.parametrize("game", EVERY_TABLE)
def test_each_form_can_be_played_and_takes_no_control_character(game, request):
    unplayable = []
    for match, seat, key in forms_offered(game, request.config.getoption("--phone-cases")):
        phone = all_on_phones(copied(match))[seat] if game in GAMES else seated(hosted(copied(match)), seat)
        choice = next(each for each in phone.choices if each.key == key)
        for at in [at for at, blank in enumerate(choice.blanks) if not (blank.choices or blank.numbers)]:
            values = [*sensible_values(choice)]
            values[at] = "Bell\a"
            assert isinstance(phone.says(Play(choice.ticket, tuple(values))), protocol.Denied), choice.label
        if not any(phone.says(Play(choice.ticket, values)) == Done() for values in ways_to_fill(choice)):
            unplayable.append((choice.label, phone.received[-1].why))
    assert not unplayable


def is_plain(choice):
    return not (choice.blanks or choice.asks)


@pytest.mark.parametrize("game", [*GAMES, "crazy-eights"])
def test_phones_alone_finish_a_match(game, request):
    """From late in it, unless more is asked for. Each game's own tests play one from the deal."""
    whole, rng = request.config.getoption("--phone-cases") > 1, Random(0)
    match = new_match(game, 2, seed=2) if whole else copied(unfinished(game)[-1])
    if game in GAMES and not whole:
        for move in play_to_the_end(copied(match), rng)[:-12]:
            match.play(move)
    phones = all_on_phones(match).values()
    for _ in range(2000):
        if match.outcome:
            break
        phone = next(each for each in phones if each.screen.can_hint)
        advised = phone.says(Ask("hint")).key if game in GAMES else None
        if not (choice := next((each for each in phone.choices if each.key == advised), None)):
            phone, choice = rng.choice([(it, each) for it in phones for each in it.choices if is_plain(each)])
        assert phone.says(Play(choice.ticket, sensible_values(choice))) == Done(), choice.label
        assert phone.host.session.sitting is None
    assert {phone.screen.turn for phone in phones} == {"over"}
