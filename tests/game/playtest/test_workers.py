import multiprocessing
import subprocess
import sys
from pathlib import Path

import pytest

from game.playtest.workers import Breakdown, parallel_map
from tests.game.playtest.tasks import chore


@pytest.fixture
def new_processes():
    before = set(multiprocessing.active_children())
    return lambda: set(multiprocessing.active_children()) - before


def test_every_task_is_done_once_and_comes_back_with_its_place(new_processes):
    assert sorted(parallel_map(chore, range(100, 600), 2, lambda: True)) == list(enumerate(range(100, 600)))
    assert not new_processes()


def test_a_busy_worker_is_stopped_once_its_work_is_not_wanted(new_processes):
    answers, patience = [], iter([True, False])
    answers.extend(parallel_map(chore, ["quick", "forever"], 1, lambda: not answers or next(patience)))
    assert answers == [(0, "quick")]
    assert not new_processes()


def test_cancelling_does_not_wait_for_the_rest_of_an_answer(new_processes):
    answers = []
    answers.extend(parallel_map(chore, ["large"] * 200, 2, lambda: len(answers) < 5))
    assert 5 <= len(answers) < 200
    assert not new_processes()


@pytest.mark.parametrize(("task", "said"), [("die", "A worker process was stopped"), ("break", "It broke.")])
def test_trouble_in_a_worker_is_one_sentence(task, said, capfd):
    with pytest.raises(Breakdown, match=said):
        list(parallel_map(chore, [task], 1, lambda: True))
    assert not capfd.readouterr().err


def test_a_busy_worker_leaves_when_its_parent_is_killed():
    parent = """
import os
from game.playtest.workers import parallel_map
from tests.game.playtest.tasks import chore
answers, patience = [], iter([True, False])
answers.extend(parallel_map(chore, ["quick", "forever"], 1, lambda: not answers or next(patience) or os._exit(7)))
"""
    # The output ends only when the worker, which shares it, has gone too.
    done = subprocess.run(
        [sys.executable, "-c", parent], cwd=Path(__file__).parents[3], capture_output=True, timeout=60
    )
    assert (done.returncode, done.stderr) == (7, b"")
