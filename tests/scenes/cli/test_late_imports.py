import subprocess
import sys

from game import new_match
from scenes.storage import user_folder

TO_THE_TITLE_SCREEN = """
import sys
from scenes import app, navigation
from scenes.autoplay.pilot import Pilot
from scenes.cli import commands, playtest
app.open_unseen()
pilot = Pilot((640, 360))
navigation.Navigator(pilot.manager).title()
pilot.picture()
print(*sys.modules)
"""


def test_a_launch_loads_no_library_that_can_wait():
    user_folder.saves_folder().mkdir(parents=True)
    new_match("crazy-eights").save(user_folder.new_save("crazy-eights"))
    run = subprocess.run([sys.executable, "-c", TO_THE_TITLE_SCREEN], capture_output=True, text=True, check=True)
    late = {
        "jinja2",
        "markdown_it",
        "pydyf",
        "game.authoring",
        "game.remote",
        "asyncio",
        "websockets",
        "segno",
        "ifaddr",
    }
    assert {"pygame", *late} & {*run.stdout.split()} == {"pygame"}
