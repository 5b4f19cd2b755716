from dataclasses import replace
from random import Random

from game.core.metrics import CardLog
from game.playtest import report, wording
from game.playtest.card_effects import card_figures
from game.playtest.match_result import WINS, MatchResult, play
from game.playtest.plan import planned
from game.playtest.plotting import drawn, least_height
from game.playtest.rankings import every_section
from game.playtest.results import Results
from tests.game.playtest.own_game import EQUAL, RULES, write_game
from tests.game.playtest.runs import played


def run_of(folder, games):
    return played(planned(folder, games=games, bots=["random"]))


def clear(cards):
    return [card.name for card in cards if card.verdict in ("helps", "hurts")]


def test_a_planted_card_ranks_first_and_its_matches_show_it(tmp_path):
    results = run_of(write_game(tmp_path / "shore", EQUAL | {"Whelk": 6}), 150)
    best = results.cards[0][0]
    assert (best.name, best.verdict) == ("Whelk", "helps")
    match = results.matches[0][best.seeds[0]]
    holders = {situation.split()[0] for situation, cards in match.cards.gained.items() if "Whelk" in cards}
    assert any(match.tallies[f"{WINS}.{seat}"][0] for seat in holders)


def test_no_card_of_an_equal_deck_is_clear_and_each_draw_and_play_is_counted(tmp_path):
    (cards,) = run_of(write_game(tmp_path / "shore"), 150).cards
    assert [card.verdict for card in cards] == ["unclear"] * 5
    assert round(sum(card.drawn for card in cards), 6) == 8
    assert round(sum(card.played for card in cards), 6) == 4


def test_a_card_that_comes_back_from_the_table_is_no_gain():
    log = play(planned("night-market", bots=["random"]), 0, 1).cards
    assert {situation.split()[1][:3] for situation in log.gained} == {"buy"}
    assert log.played.count("Copper Bit") > 0.8 * sum(cards.count("Copper Bit") for cards in log.drawn.values())


def lopsided(seed, rng, names):
    """The winner gets more of everything, and only those ahead can get the first card."""
    winner, gained = rng.choice(["p1", "p1", "p2"]), {}
    for seat in ("p1", "p2"):
        ahead = rng.random() < (0.8 if seat == winner else 0.2)
        gained[f"{seat} {ahead}"] = rng.choices(names[not ahead :], k=8 if seat == winner else 3)
    return MatchResult(
        seed, "", 1, {f"{WINS}.{it}": (it == winner, 1) for it in ("p1", "p2")}, {}, {}, CardLog(gained, {}, [])
    )


def test_getting_more_or_being_ahead_flatters_no_card_beyond_the_stated_rate():
    rng, names = Random(1), [*"abcdefgh"]
    alarms = sum(bool(clear(card_figures(names, [lopsided(it, rng, names) for it in range(80)]))) for _ in range(100))
    assert alarms <= 7


def test_three_hundred_cards_each_have_one_line_of_the_chart(tmp_path):
    plan = planned(write_game(tmp_path / "shore", {f"Find {n}": 1 for n in range(300)}), games=3, bots=["random"])
    charts = every_section(played(plan))["Cards"]
    assert len({rank.label for chart in charts for rank in chart.ranks}) == 300
    assert all(len(drawn(it, 700, least_height(it)).spots) == len(it.ranks) <= 18 for it in charts)


def test_moves_that_are_never_possible_or_never_chosen_are_named(tmp_path):
    results = run_of(write_game(tmp_path / "shore", EQUAL | {"Anchor": -1}), 20)
    assert [(use.label, use.possible) for use in results.unused(0)] == [("Boast", 0), ("Anchor", 0)]
    shy = [it._replace(uses={**it.uses, "keep Kelp": (0, 1)}) for it in results.matches[0]]
    never = Results.of(results.plan, [shy]).unused(0)[-1]
    assert (never.label, never.possible, never.seeds[0]) == ("Keep: Kelp", 20, 0)


def test_a_card_that_is_only_meant_for_another_move_is_left_out(tmp_path):
    heave = """
    @move(card="hand", to="net")
    @require(lambda game, player, card: card.worth < 0, "It is too light.")
    def heave(self, player, card):
        self.sea.deal(player.hand)
"""
    results = run_of(write_game(tmp_path / "shore", EQUAL | {"Anchor": -1}, RULES + heave), 20)
    assert [use.label for use in results.unused(0)] == ["Boast"]


def test_a_chosen_zone_or_player_is_named_in_words(tmp_path):
    point = """
    @move(at=lambda game, player: [game.net, player.bucket, player.left.bucket, game.players[0]])
    def point(self, player, at):
        pass
"""
    uses = run_of(write_game(tmp_path / "shore", rules=RULES + point), 2).uses[0]
    assert {use.choice for use in uses if use.verb == "point"} == {
        "",
        "net",
        "own bucket",
        "another’s bucket",
        "Seat 1",
    }


def test_only_a_clear_seat_advantage_gets_a_headline(tmp_path):
    fair = run_of(write_game(tmp_path / "fair"), 20)
    assert wording.headlines(fair) == []
    unfair = run_of(write_game(tmp_path / "unfair", rules=RULES.replace("self.end()", "self.end(player)")), 20)
    for page in (report.as_text(unfair), report.as_html(unfair)):
        assert "Seat 2 has a clear advantage: it wins 100.0%, and Seat 1 wins 0.0%." in page
    mixed = replace(unfair.plan, bots={"p1": "random", "p2": "sensible"})
    assert wording.headlines(Results.of(mixed, unfair.matches)) == []


def test_comebacks_need_a_standing(tmp_path):
    figures = run_of(write_game(tmp_path / "shore"), 40).figures
    assert 0 < figures["comebacks"].estimates[0].mean < 0.5
    bare = run_of(write_game(tmp_path / "bare", rules=RULES.replace("score", "haul")), 2)
    assert "comebacks" not in bare.figures
    assert "no standing" in bare.plan.rules.meter.remark
