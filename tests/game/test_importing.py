import subprocess
import sys


def test_playing_needs_no_bot_no_meter_and_no_free_table():
    script = "import sys, game; game.new_match('epic').view(); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    parts = [name.split(".") for name in loaded if name.startswith("game.") and not name.startswith("game.core")]
    assert ["game", "epic", "rules"] in parts
    assert [name for name in parts if {"bots", "metrics", "free"} & {*name}] == []
