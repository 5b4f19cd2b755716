"""The bots that every author's game has."""

import pickle
from random import Random

import pytest

from game import new_match
from game.arbiter.bot_turn import bot_turn
from game.authoring.bots import habits, levels
from game.authoring.bots.search import Search
from game.core.errors import BadFile
from game.session import Session
from scenes.table.bot_process import Thought
from tests.game.authoring.imagining import EXAMPLES, disguised, moments, small_game
from tests.game.copies import snapshot
from tools.duels import duel


@pytest.fixture(autouse=True)
def quick(monkeypatch):
    """The same searches, with less work."""
    monkeypatch.setattr(habits, "_LESSON_WORK", 6_000)
    monkeypatch.setattr(levels, "SENSIBLE", levels.SENSIBLE._replace(work=1_500))
    monkeypatch.setattr(levels, "STRONG", levels.STRONG._replace(work=8_000))
    monkeypatch.setattr(levels, "HINT", levels.STRONG)
    yield
    habits.habits_for.cache_clear()


def advice(match, level="strong", seed=0):
    return match._rules.bot(level).choose(match.view(match.to_act), match.legal_moves(), Random(seed))


@pytest.mark.parametrize("level", ["sensible", "strong"])
@pytest.mark.parametrize("game", EXAMPLES)
def test_a_bot_makes_the_same_move_whatever_the_secrets_are(game, level):
    rng, differed = Random(0), 0
    for match in moments(game)[:5]:
        twin, before = disguised(match, match.to_act, rng), snapshot(match)
        differed += twin._state.zones != match._state.zones
        assert (given := advice(match, level)) == advice(twin, level)
        assert given.move in match.legal_moves()
        assert snapshot(match) == before
    assert differed


def test_habits_are_the_same_whenever_they_are_learned():
    match = moments("tall-order")[0]
    first = advice(match)
    habits.habits_for.cache_clear()
    assert advice(match) == first


def test_a_bot_does_not_act_on_a_card_that_it_has_only_imagined(tmp_path):
    """Naming the top card wins 5 to a bot that peeks, and loses on average. The safe move wins 1."""
    body = """
    player_count = 1

    def set_up(self):
        self.stock.fill(self.cards)

    @move()
    def dare(self, player):
        self.phase = "naming"

    @move(rank=range(1, 9), phase="naming")
    def name(self, player, rank):
        player.score = 5 * (rank == self.stock.top.rank) - 1
        self.end()

    @move()
    def settle(self, player):
        player.score = 1
        self.end()
    """
    rules = small_game(tmp_path, body)
    assert {advice(new_match(rules, seed=seed), seed=seed).move.verb for seed in range(4)} == {"settle"}


def test_the_strong_bot_sees_a_win_that_takes_several_moves_and_says_so(tmp_path):
    body = """
    left = counter(6)

    @move(count=[1, 2, 3])
    def take(self, player, count):
        self.left -= count
        if self.left <= 0:
            self.end(player)
        self.next_turn()
    """
    given = advice(new_match(small_game(tmp_path, body)))
    assert given.move.args == (2,)
    assert "this won" in given.reason


def test_a_bot_learns_that_the_low_score_wins(tmp_path):
    body = """
    @move(points=range(4))
    def take(self, player, points):
        player.score += points
        if self.turn == 20:
            self.end(min(self.players, key=self.standing))
        self.next_turn()
    """
    assert advice(new_match(small_game(tmp_path, body)), "sensible").move.args == (0,)


def test_copies_of_a_card_are_one_move():
    match = new_match("night-market", 2, seed=0)
    view, plays = match.view("p1"), [move for move in match.legal_moves() if move.verb == "play"]
    ranked = Search(match._rules.engine, view, levels.SENSIBLE, Random(0)).ranked(plays)
    assert len(ranked) == len(set(view.knowledge.zones["hand.p1"])) < len(plays)


def test_the_sensible_bot_beats_random_play():
    rules = new_match("night-market")._rules
    assert sum(duel(rules, "sensible", "random", 2, seed).won for seed in range(6)) >= 5


def test_the_work_is_bounded_in_an_endless_game_of_very_many_moves(tmp_path):
    body = """
    @move(first=range(50), second=range(50))
    def dither(self, player, first, second): ...
    """
    match = new_match(small_game(tmp_path, body))
    search = Search(match._rules.engine, match.view("p1"), levels.STRONG, Random(0))
    assert search.ranked(match.legal_moves())[0].move in match.legal_moves()
    assert search._game.dealer.work < 2 * levels.STRONG.work


@pytest.mark.parametrize("fault", ["1 / 0", "exit()", "self.phase = 'stuck'"])
def test_a_fault_in_an_imagined_game_does_not_stop_the_real_one(tmp_path, fault):
    body = f"""
    @move()
    def stumble(self, player):
        {fault}

    @move()
    def win(self, player):
        self.end(player)

    @move(phase="stuck")
    @require(lambda game, player: False, "No.")
    def wriggle(self, player): ...
    """
    assert advice(new_match(small_game(tmp_path, body))).move.verb == "win"


RACE = """
@move(pace=[1, 2])
def run(self, player, pace):
    self.end(player if pace == {} else player.left)
"""


def test_the_strong_bot_pickles_as_its_source_and_never_plays_by_other_rules(tmp_path):
    same, changed = (new_match(small_game(tmp_path / name, RACE.format(2))) for name in ("same", "changed"))
    small_game(tmp_path / "changed", RACE.format("1 + 0"))
    bot = pickle.loads(pickle.dumps(same._rules.bot("strong")))
    assert bot.slow
    assert bot.choose(same.view("p1"), same.legal_moves(), Random(0)) == advice(same)
    with pytest.raises(BadFile, match="has changed"):
        pickle.loads(pickle.dumps(changed._rules.bot("strong")))
    for match in (same, changed):
        assert Thought(bot_turn(match, {"p1": "strong"}), Random(0)).move().args == (2,)


def test_a_hint_comes_from_the_strong_bots_search():
    match = moments("crazy-eights")[1]
    assert Session(match).hint(match.to_act) == advice(match)
