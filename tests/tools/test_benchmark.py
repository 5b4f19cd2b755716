import re
import shutil

import pytest

from tools.benchmark.__main__ import main
from tools.benchmark.figures import Figure, nearly_worst


def test_a_figure_is_judged_against_its_target():
    assert str(Figure("Frame", 8, "ms", most=8)).split() == ["Frame", "8.00", "ms", "at", "most", "8", "met"]
    assert str(Figure("Frame", 8.1, "ms", most=8)).endswith("missed")
    assert str(Figure("Lab", 1.6, "times", least=1.7)).endswith("missed")
    assert nearly_worst("Frame", [number / 1000 for number in range(200, 0, -1)]).value == pytest.approx(198)


def test_random_play_is_measured_for_every_game(capsys):
    assert main(["--quick", "random"]) == 0
    games = re.findall(r"Random play: (.+?) +[\d,]+ moves/s", capsys.readouterr().out)
    assert games[-4:] == ["Colossus", "Epic", "Card Ordeals", "Crazy Eights"]


@pytest.mark.skipif(not shutil.which("Xvfb"), reason="needs Xvfb")
def test_a_drag_is_measured_in_a_real_window(capsys):
    assert main(["--quick", "free"]) == 0
    assert re.search(r"every frame of a drag.* [\d.]+ ms +at most 8 +(met|missed)", capsys.readouterr().out)
