"""Starting up as a good neighbour."""

import signal
import subprocess
import sys
from functools import partial
from types import SimpleNamespace

import pygame
import pytest

from scenes import app
from scenes.render.preferences import chosen
from scenes.storage import settings
from scenes.table.bot_process import Thought

CTRL_C_AT_AN_IMPORT = """
import runpy, signal, sys

class Named:
    def __set_name__(self, owner, name):
        signal.raise_signal(signal.SIGINT)

class Interrupter:
    def find_spec(self, name, *rest):
        if name == {module!r}:
            {interrupt}

signal.signal(signal.SIGINT, signal.default_int_handler)
sys.meta_path.insert(0, Interrupter())
{launch}
"""
AS_MODULE, AS_SCRIPT = "runpy.run_module('scenes', run_name='__main__')", "from scenes.cli import main; exit(main())"
PLAINLY, IN_A_CLASS = "signal.raise_signal(signal.SIGINT)", "type('Any', (), {'field': Named()})"


@pytest.mark.parametrize(
    ("launch", "module", "interrupt"),
    [(AS_MODULE, "multiprocessing", PLAINLY), (AS_SCRIPT, "game", IN_A_CLASS), (AS_SCRIPT, "pygame", IN_A_CLASS)],
    ids=["first import", "in a class", "after the arguments"],
)
def test_ctrl_c_during_the_launch_ends_it_in_silence(launch, module, interrupt):
    script = CTRL_C_AT_AN_IMPORT.format(launch=launch, module=module, interrupt=interrupt)
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=60)
    assert run.returncode
    assert run.stderr == ""


def test_the_screensaver_is_allowed(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    app.open_unseen()
    pygame.display.set_allow_screensaver(False)
    app.App().window.destroy()
    assert pygame.display.get_allow_screensaver()


@pytest.mark.skipif(sys.platform == "win32", reason="It reads a signal mask.")
def test_the_bots_process_is_deaf_to_ctrl_c_from_its_first_moment():
    tell_mask = SimpleNamespace(slow=True, decide=partial(signal.pthread_sigmask, signal.SIG_BLOCK))
    assert signal.SIGINT in Thought(tell_mask, []).move()
    assert signal.SIGINT not in signal.pthread_sigmask(signal.SIG_BLOCK, [])


def test_a_launch_with_only_taletops_own_files_loads_neither_chardet_nor_tomlkit():
    chosen.names = {"p1": "Иван"}
    settings.save()
    script = """
import sys
from scenes import app, navigation
from scenes.cli import commands
from scenes.menus.new_game import deal
from scenes.storage import settings
from scenes.autoplay.pilot import Pilot
from scenes.learn.course import script_of
app.open_unseen()
assert settings.load() is None and settings.chosen.names == {"p1": "\\u0418\\u0432\\u0430\\u043d"}
pilot = Pilot((640, 360))
navigator = navigation.Navigator(pilot.manager)
navigator.title()
navigator.begin(deal("epic", 2, 1))
script_of("epic")
print(*sys.modules)
"""
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert {"pytmx", "chardet", "tomlkit", "python_calamine"} & {*loaded} == {"pytmx"}
