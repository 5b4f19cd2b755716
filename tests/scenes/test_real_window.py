"""A real process in a real window, driven from outside by xdotool. CI runs this under Xvfb."""

import os
import subprocess
import sys
import time

import pytest

from game import load_match
from scenes.maps import layout
from scenes.storage import user_folder
from tests.game.colossus.rig import Rig

pytestmark = pytest.mark.window
SIZE = (1280, 720)


def xdotool(*words):
    return subprocess.run(["xdotool", *map(str, words)], capture_output=True, text=True, timeout=30).stdout.strip()


def eventually(attempt):
    """Try again until it works, however slow the machine is."""
    for _ in range(60):
        if result := attempt():
            return result
        time.sleep(0.5)
    pytest.fail(f"{attempt.__name__} never worked.")


@pytest.fixture
def launch():
    env = {key: value for key, value in os.environ.items() if key != "SDL_VIDEODRIVER"}
    running = [subprocess.Popen(["openbox"], stderr=subprocess.DEVNULL)]

    def start(*arguments):
        command = [sys.executable, "-m", "scenes", *arguments]
        running.append(subprocess.Popen(command, env=env))
        return eventually(lambda: xdotool("search", "--onlyvisible", "--pid", running[-1].pid))

    yield start
    for process in running:
        process.terminate()
        process.wait()


def test_a_card_is_dragged_in_a_resized_window_and_autosaved(pilot, launch):
    match = pilot.sit(Rig().to_test("7").match)
    card, answer = pilot.card("p2", 3), layout.shipped("colossus-road")["answer"].move(80, 80).topleft
    path = user_folder.new_save("colossus")
    path.parent.mkdir(parents=True)
    match.save(path)
    window = launch("open", path)

    def move_to(point):
        return "mousemove", "--window", window, round(point[0] * SIZE[0] / 1600), round(point[1] * SIZE[1] / 900)

    def play_on_and_drag():
        xdotool("windowsize", window, *SIZE, "windowactivate", window, "sleep", 0.5)
        xdotool("key", "Return", "sleep", 0.5)  # past the story so far
        xdotool(*move_to(card), "mousedown", 1, *move_to((700, 650)), "sleep", 0.2, *move_to(answer), "mouseup", 1)
        time.sleep(0.5)
        return load_match(path).view().test.answer

    assert [seat for seat, _ in eventually(play_on_and_drag)] == ["p2"]
    assert xdotool("getwindowname", window) == "Taletop"
