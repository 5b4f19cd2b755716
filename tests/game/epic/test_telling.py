"""Each win's line of story."""

import json
import re
from random import Random

import pytest

from game import Move, new_match
from game.core.seats import LONGEST_NAME
from game.core.table_talk import LONGEST_LINE
from game.epic.content import FILE, RIVAL
from tests.game.epic.rig import Rig
from tests.game.playing import moves_to_the_end, play_to_the_end

SHIPPED = FILE.shipped
LONG_NAMES = ("A" * LONGEST_NAME, "B" * LONGEST_NAME)
EVERY_NPC = "author painter savage diplomat merchant huntress bard"


def last_line(rig, seat):
    return rig.party(seat).tale[-1].text


def uses(line, phrases):
    return any(phrase.lower() in line.lower() for phrase in phrases)


def outdoing(**setup):
    rig = Rig(**setup).to_chapter("cave", "battle")
    return rig.venture("place", "sailor").venture("place", "lunatic penitent")


def tales(match):
    return [verse.text for party in match.view().seats for verse in party.tale]


def test_each_tale_begins_with_its_own_heroes_and_its_own_words():
    parties = new_match("epic", 4, seed=1).view().seats
    assert all(uses(party.beginning, [member.card.name]) for party in parties for member in party.members)
    assert sum(uses(" ".join(party.beginning for party in parties), [each]) for each in SHIPPED.beginnings) == 4


def test_a_places_line_is_one_sentence_of_the_oracle_the_team_and_the_deed():
    rig = Rig().to_chapter("cave", "battle", "waves").venture("place", "sailor soldier").camp()
    assert last_line(rig, "p1") in [
        f"{omen[0].upper()}{omen[1:]}, the Sailor and the Soldier {deed}."
        for omen in SHIPPED.omens["waves"]
        for deed in SHIPPED.deeds["cave"]
    ]
    assert rig.told("line") == [last_line(rig, "p1")]


def test_an_encounters_line_also_says_where_it_happened():
    rig = Rig().to_chapter("mill", "chance-meeting", "leaves").venture("encounter", "sailor").camp()
    parts = [SHIPPED.settings["mill"], SHIPPED.omens["leaves"], ["the Sailor"], SHIPPED.deeds["chance-meeting"]]
    assert [uses(last_line(rig, "p1"), phrases) for phrases in parts] == [True] * 4


def test_the_omen_is_the_oracle_that_the_team_set_out_under():
    rig = Rig().to_chapter("cave", "battle", "waves knots").venture("place", "sailor").act("camp turn")
    assert uses(last_line(rig, "p1"), SHIPPED.omens["waves"])


@pytest.mark.parametrize("name", ["Ana", "{rival}", "{0} {team} %s \\1 }{"])
def test_the_party_outdone_is_named_just_as_it_was_typed(name):
    line = last_line(outdoing(players=[name, "Ben"]), "p2")
    assert any(line.endswith(f", {phrase.replace(RIVAL, name)}.") for phrase in SHIPPED.rivalries)


def test_a_rivalry_is_not_passed_over_for_starting_with_words_already_told(own_content):
    content = own_content('rivalries = ["{rival} wept", "and {rival} swore", "to spite {rival}"]')
    endings = set()
    for seed in range(12):
        rig = Rig(seed=seed, content=content).to_chapter("cave", "battle").saga("p1", "pact")
        rig.play('p1 rewrite 1 "Far and wide."').venture("place", "sailor").venture("place", "lunatic penitent")
        endings.add(last_line(rig, "p2").rpartition(", ")[2])
    assert endings == {"Ana wept.", "and Ana swore.", "to spite Ana."}


def test_the_same_win_is_told_in_many_ways():
    assert len({last_line(outdoing(seed=seed), "p2") for seed in range(10)}) >= 8


def test_two_games_do_not_read_alike():
    one, other = (new_match("epic", 3, seed) for seed in (1, 2))
    for match in (one, other):
        play_to_the_end(match, Random(0))
    assert len(tales(one)) >= 10
    assert not set(tales(one)) & set(tales(other))


def test_an_omen_is_not_repeated_while_others_are_unused():
    rig = Rig().route("desert cave sea mill darkness").encounters("journey pact battle discovery calamity")
    for _ in SHIPPED.omens["waves"]:
        rig.onward().oracle("waves").tire("p1", "fresh fresh").holding("p1", time=2)
        rig.venture("place", "sailor", time=2).camp()
    assert all(uses(" ".join(tales(rig.match)), [omen]) for omen in SHIPPED.omens["waves"])


def longest_win(**setup):
    rig = Rig(LONG_NAMES, **setup).to_chapter("darkness", "discovery").saga("p2", EVERY_NPC)
    return rig.venture("encounter", "sailor").venture("encounter", f"lunatic penitent {EVERY_NPC}")


@pytest.mark.parametrize("seed", range(8))
def test_the_longest_names_and_team_make_a_line_that_can_be_typed_back(seed):
    line = last_line(rig := longest_win(seed=seed), "p2")
    assert rig.refused(Move("p2", "rewrite", (1, line))) is None
    assert all(word in line for word in ("the Lunatic", "Darkness", "Discovery", LONG_NAMES[0]))


def test_so_do_the_longest_phrases_that_a_designer_may_write(own_content):
    phrase = json.dumps(["o" * 90])
    tables = {part: getattr(SHIPPED, part).__struct_fields__ for part in ("omens", "deeds", "settings")}
    text = "".join(f"[{part}]\n" + "".join(f"{key} = {phrase}\n" for key in keys) for part, keys in tables.items())
    line = last_line(longest_win(content=own_content(f'rivalries = ["{RIVAL * 12}"]\n{text}')), "p2")
    assert len(line) <= LONGEST_LINE
    assert re.fullmatch("Oo+, the Lunatic and the others o+[.]", line)


def test_a_player_may_rewrite_a_line_of_their_own_out_of_turn():
    rig = outdoing().onward().act("camp stay").play('p2 rewrite 1 "  We {won},  just. "')
    assert (last_line(rig, "p2"), rig.match.to_act) == ("We {won}, just.", "p1")
    assert rig.told("line")[-1] == "Ben tells it this way: “We {won}, just.”"


@pytest.mark.parametrize(
    ("seat", "number", "text", "rule"),
    [
        ("p1", 1, "Ours.", "story.rewrite"),
        ("table", 1, "Ours.", "story.rewrite"),
        ("p2", 0, "Ours.", "story.rewrite"),
        ("p2", 2, "Ours.", "story.rewrite"),
        ("p2", 1, " ", "text.empty"),
        ("p2", 1, "o" * (LONGEST_LINE + 1), "text.long"),
    ],
    ids=lambda value: str(value)[:13],
)
def test_a_rewrite_needs_a_line_of_your_own_and_fit_words(seat, number, text, rule):
    assert outdoing().refused(Move(seat, "rewrite", (number, text))) == rule


def test_neither_rewriting_nor_other_phrases_change_a_score_or_a_later_shuffle(own_content):
    content = own_content('beginnings = ["left"]\nrivalries = ["despite {rival}"]')
    plain, retold = (new_match("epic", 2, 3, {"length": "long"}, setup) for setup in ({}, {"content": content}))
    for move in moves_to_the_end(plain, Random(0)):
        retold.play(move)
        for seat, party in retold._state.parties.items():
            if party.tale and party.tale[-1].text != "No." and not retold.outcome:
                retold.play(Move(seat, "rewrite", (len(party.tale), "No.")))
    assert set(tales(retold)) == {"No."}
    assert retold.view("all").hidden == plain.view("all").hidden
    assert [party.scores for party in retold.view().seats] == [party.scores for party in plain.view().seats]
