"""What must hold of every game, under every house rule and in every scenario."""

from inspect import signature
from itertools import count
from random import Random

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import seed as with_seed
from hypothesis import strategies as st

from game import Move, Refused, load_match, new_match
from game.arbiter.autosave import Autosave
from game.core.seats import TABLE
from game.registry import GAMES
from tests.game.copies import copied, snapshot
from tests.game.kits import KITS
from tests.game.playing import every_listed_move, mixed_move, moves_to_the_end, play_to_the_end

WILDNESS = (0.1, 0.3, 0.0, 1.0)
TURNS = count()
every_game = pytest.mark.parametrize("game", GAMES)


def seeded(examples):
    return settings(
        max_examples=examples,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )


def small(game, key):
    """The choices of a house rule, leaving out the large counts that only make a game long."""
    choices = GAMES[game].house_rules[key].choices
    return choices[:3] if key in KITS[game].lengthy else choices


@st.composite
def tables(draw, game, setup):
    """A new match, and the stream and wildness to play it with."""
    rules, seed = GAMES[game], draw(st.integers(0, 2**32))
    house = {key: draw(st.sampled_from(small(game, key))) for key in rules.house_rules}
    match = new_match(game, draw(st.sampled_from(rules.players)), seed, house, setup)
    return match, Random(seed), draw(st.sampled_from(WILDNESS))


def setups(turn):
    """Checks take turns at a game's set-ups, and leave two in three to a thorough run."""
    for game in GAMES:
        for number, setup in enumerate(KITS[game].setups, 1):
            spare = len(KITS[game].setups) >= 3 and (number + turn) % 3
            yield pytest.param(game, setup, id=f"{game}-{number}", marks=[pytest.mark.thorough] if spare else [])


def at_many_tables(examples):
    """Run a test on that many new matches of each game, or half unless thorough. Each set-up has two at least."""

    def declare(check):
        @pytest.mark.parametrize(("game", "setup"), list(setups(next(TURNS))))
        def test(game, setup, request, thorough):
            fixtures = [request.getfixturevalue(name) for name in list(signature(check).parameters)[3:]]

            @with_seed(f"{check.__name__} {setup}")
            @seeded(max(2, examples // len(KITS[game].setups) // (1 if thorough else 2)))
            @given(tables(game, setup))
            def at_one(table):
                check(*table, *fixtures)

            at_one()

        return test

    return declare


def now_and_then(match, rng, wildness, share):
    """Play to the end, stopping before a random `share` of the moves."""
    return (move for move in moves_to_the_end(match, rng, wildness) if rng.random() < share)


def everything(match):
    return snapshot(match), [match.chronicle(seat) for seat in match.seats]


def choices():
    for game, rules in GAMES.items():
        for key, rule in rules.house_rules.items():
            yield from ((game, key, choice) for choice in rule.choices if choice != rule.default)


@pytest.mark.parametrize(("game", "key", "choice"), list(choices()))
def test_each_choice_of_each_house_rule_plays_to_an_end_with_nothing_lost(game, key, choice):
    rng = Random(f"{key} {choice}")
    match = new_match(game, rng.choice(GAMES[game].players), rng.getrandbits(32), {key: choice})
    play_to_the_end(match, rng, wildness=0.1 if choice in small(game, key) else 1.0)
    assert KITS[game].nothing_lost(match._state)
    assert set(match.outcome.winners) <= set(match.seats)


@at_many_tables(10)
def test_play_ends_and_until_then_there_is_a_move_and_nothing_is_lost(match, rng, wildness):
    for _ in moves_to_the_end(match, rng, wildness):
        assert match.legal_moves()
        assert KITS[match.game].nothing_lost(match._state)
    assert (match.to_act, every_listed_move(match)) == (None, [])


@at_many_tables(8)
def test_every_listed_move_is_accepted_and_can_be_written_and_read(match, rng, wildness):
    for _ in now_and_then(match, rng, wildness, share=0.1):
        moves = every_listed_move(match)
        assert len(set(moves)) == len(moves)
        for move in moves:
            assert Move.parse(str(move)) == move
            (trial := copied(match)).play(str(move))
            assert trial.outcome or trial.legal_moves()


def guesses(match, rng):
    """Moves of every verb, mostly by the seat to act and with details of the right kinds, but seldom right."""
    seats, words = [*match.seats, TABLE], KITS[match.game].words
    pool = {int: [-1, 0, 1, 2, 5, 6, 10**30], str: [*seats, *words, "", " ", "\0", "\ud800", "x" * 300]}
    anything = [*pool[int], *pool[str], None, True, 1.5]
    for action in GAMES[match.game].actions.all:
        seat = match.to_act if rng.random() < 0.7 else rng.choice([*seats, "all", "p9"])
        yield Move(seat, action.verb, tuple(rng.choice(pool[detail.annotation]) for detail in action.details))
        yield Move(seat, action.verb, tuple(rng.choices(anything, k=rng.randrange(3))))


def check_refusal(match, move):
    """Whether `move` is refused. If it is, `play` must raise the very same."""
    if foreseen := match.refusal(move):
        with pytest.raises(Refused) as raised:
            match.play(move)
        assert raised.value.args == foreseen.args
        assert "." in foreseen.rule
        assert len(str(foreseen).split()) > 2
    return bool(foreseen)


@at_many_tables(5)
def test_a_guess_is_either_refused_with_nothing_changed_or_played_soundly(match, rng, wildness):
    for _ in now_and_then(match, rng, wildness, share=0.04):
        before = everything(match)
        for move in guesses(match, rng):
            if not check_refusal(match, move):
                (trial := copied(match)).play(move)
                assert KITS[match.game].nothing_lost(copied(trial)._state)
        assert everything(match) == before


@every_game
@seeded(150)
@given(st.text() | st.text('p1 "\\-9x').map("p1 done {}".format) | st.binary() | st.none() | st.integers())
def test_junk_is_refused_and_changes_nothing(game, junk):
    match = new_match(game, seed=1)
    before = everything(match)
    assert check_refusal(match, f"{junk} ?" if isinstance(junk, str) else junk)
    assert everything(match) == before


@at_many_tables(4)
def test_undo_restores_and_redo_repeats(match, rng, wildness):
    while not match.outcome and len(match._journal.entries) < 400:
        history = [everything(match)]
        for _ in range(rng.randrange(1, 12)):
            if not match.outcome:
                match.play(mixed_move(match, rng, wildness))
                history.append(everything(match))
        undone = 0
        while match.can_undo and undone < len(history) - 1:
            match.undo()
            undone += 1
            assert everything(match) == history[-1 - undone]
        for later in history[len(history) - undone :]:
            match.redo()
            assert everything(match) == later


@at_many_tables(4)
def test_a_save_made_at_any_move_plays_on_identically(match, rng, wildness, tmp_path):
    autosave, twin = Autosave(match, tmp_path / "auto.taletop"), copied(match)
    for move in moves_to_the_end(match, rng, wildness):
        assert snapshot(twin) == snapshot(match)
        if rng.random() < 0.02:
            autosave.update()
            twin = load_match(autosave.path)
        twin.play(move)
    assert everything(twin) == everything(match)
    match.save(tmp_path / "end.taletop")
    assert load_match(tmp_path / "end.taletop").view("all") == match.view("all")


@every_game
def test_a_seed_decides_the_whole_game(game):
    first, again, other = (new_match(game, seed=seed) for seed in (7, 7, 8))
    assert snapshot(first) != snapshot(other)
    for move in moves_to_the_end(first, Random(0)):
        again.play(move)
    assert everything(again) == everything(first)
