"""What a playtest of Epic notes."""

from statistics import mean

import pytest

from game import Move, new_match
from game.epic.rules import EPIC
from tests.game.epic.bots.botting import bot_moves
from tests.game.epic.rig import Rig


def metered(match, moves):
    meter = EPIC.meter(match)
    for move in moves:
        match.play(move)
        meter.after(move)
    if match.outcome:
        meter.finish()
    return meter


def whole_game(players=2, **house):
    moves = list(bot_moves(new_match("epic", players, 4, house), ["sensible"]))
    return metered(new_match("epic", players, 4, house), moves)


def watch(rig, text):
    return metered(rig.match, map(Move.parse, text.split(", ")))


def test_complications_are_counted_once_the_route_is_laid():
    rig = Rig().line("origin desert mountain forest castle cave! market mill darkness . end")
    meter = watch(rig.holding("p1", complications=2).draw("sea"), "p1 lay 9")
    assert meter.notes == {"complications_on_route": [2], "complications_left": [1, 0]}


def test_a_chapter_notes_what_each_party_did():
    rig = Rig(3).to_chapter("cave", "journey").venture("place", "sailor").venture("place", "lunatic penitent")
    meter = watch(rig, "p3 camp stay")
    assert meter.notes == {"cards_won": [1, 0], "camps": [0, 0, 1], "ventures_won": [0, 1]}
    assert meter.lines == {"Seat 1": [0], "Seat 2": [7], "Seat 3": [0]}


def test_the_end_notes_scores_and_each_hero_but_no_npc():
    rig = Rig().route().saga("p1", "cave").saga("p2", "bard").tire("p1", "wounded fresh").to_last_chapter().camp()
    assert watch(rig, "table onward").notes == {
        "score": [4, 10],
        "margin": [6],
        "tie_breaks": [0],
        "wounds": [1, 0],
        "turn_order_wins.First": [0],
        "turn_order_wins.Second": [1],
        "hero_wins.Sailor": [0],
        "hero_wins.Soldier": [0],
        "hero_wins.Lunatic": [1],
        "hero_wins.Penitent": [1],
    }


def test_a_shared_win_is_split():
    notes = watch(Rig().route().to_last_chapter().camp(), "table onward").notes
    assert (notes["tie_breaks"], notes["hero_wins.Sailor"]) == ([1], [0.5])


@pytest.mark.parametrize(("length", "routes", "chapters"), [("usual", 1, 10), ("long", 3, 15)])
def test_a_whole_game_notes_every_metric_and_each_chapters_scores(length, routes, chapters):
    meter = whole_game(3, length=length)
    assert {name.split(".")[0] for name in meter.notes} == set(meter.metrics)
    assert len(meter.notes["complications_left"]) == 3 * routes
    assert [len(line) for line in meter.lines.values()] == [chapters] * 3
    assert mean(line[-1] for line in meter.lines.values()) == mean(meter.notes["score"])


def test_the_route_alone_has_no_score():
    assert set(whole_game(length="route").notes) == {"complications_left", "complications_on_route"}
