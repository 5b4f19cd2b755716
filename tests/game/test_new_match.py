import msgspec
import pytest

from game import Refused, new_match
from game.registry import GAMES


def names(match):
    return [seat.name for seat in match.view().seats]


def test_the_guides_seat_is_added_to_the_players():
    match = new_match("colossus", ["  Ana  Lu ", "Ben"], setup={"guide": "Gus"})
    assert (match.seats, names(match)) == (("p1", "p2", "guide"), ["Ana Lu", "Ben", "Gus"])


def test_everything_has_a_default():
    assert len(set(names(new_match("colossus")))) == 4


def test_a_player_may_be_called_guide():
    assert names(new_match("colossus", ["guide", "Ben"])) == ["guide", "Ben", "The Guide"]


@pytest.mark.parametrize("players", GAMES["colossus"].players)
def test_a_new_match_has_the_house_rules_that_set_up_suggests(players):
    house = new_match("colossus", players).view().house
    assert msgspec.structs.asdict(house) == GAMES["colossus"].usual_house_rules(players)


def test_matches_with_no_seed_differ():
    assert new_match("colossus")._state.player_deck != new_match("colossus")._state.player_deck


@pytest.mark.parametrize(
    ("wanted", "rule", "words"),
    [
        ({"game": "chess"}, "setup.game", "plays colossus"),
        ({"players": []}, "setup.players", "not 0"),
        ({"players": "Ana"}, "setup.players", "list of names"),
        ({"players": ["Ana", "ANA"]}, "setup.names", "Two seats are called ANA"),
        ({"players": ["Ana", "Ben"], "setup": {"guide": "ben"}}, "setup.names", "Two seats"),
        ({"players": ["Ana", " "]}, "text.empty", "A name cannot be empty"),
        ({"players": ["Ana", "B" * 25]}, "text.long", "up to 24"),
        ({"players": ["Ana", 2]}, "text.kind", "must be text"),
        ({"setup": {"heroes": 2}}, "setup.option", "It has content and guide"),
        ({"house_rules": {"tie_wins": True}}, "setup.house_rule", "ties_win"),
        ({"house_rules": {"ceiling": 17}}, "setup.house_rule", "13, 15, 16, 19 or none"),
        ({"house_rules": {"ties_win": 1}}, "setup.house_rule", "off or on"),
        ({"house_rules": {"colossi": True}}, "setup.house_rule", "1 to 16"),
    ],
)
def test_a_set_up_that_cannot_work_is_refused_with_a_remedy(wanted, rule, words):
    with pytest.raises(Refused, match=words) as raised:
        new_match(**{"game": "colossus"} | wanted)
    assert raised.value.rule == rule


@pytest.mark.parametrize(
    ("key", "words", "choice"),
    [("ties_win", " ON ", True), ("dormin", "false", False), ("ceiling", "none", None), ("colossi", "12", 12)],
)
def test_a_house_rule_can_be_given_in_words(key, words, choice):
    assert getattr(new_match("colossus", house_rules={key: words}).view().house, key) == choice


@pytest.mark.parametrize("game", GAMES)
def test_each_house_rule_has_a_label_a_line_of_help_and_a_default_among_its_choices(game):
    for key, rule in GAMES[game].house_rules.items():
        assert (rule.key, rule.read(rule.default)) == (key, rule.default)
        assert rule.label
        assert rule.help.endswith(".")


def test_the_house_rules_of_colossus_start_at_the_rulings_and_our_inventions_are_marked():
    rules = GAMES["colossus"].house_rules
    assert {key: rule.default for key, rule in rules.items() if rule.default} == {
        "colossi": 1,
        "dormin": True,
        "ceiling": 19,
        "retreat": True,
        "retreat_limit": 1,
        "shadow_retreat": True,
        "accusation": True,
    }
    assert all(rules[key].ours for key in ("colossi", "ceiling", "retreat", "shadow_retreat"))
