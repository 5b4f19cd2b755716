"""python -m tests.browser.picture: make the picture of three phones in docs/phones.md afresh, from real play."""

import io
import os
import tempfile
from pathlib import Path
from random import Random

from PIL import Image

from game import new_match
from tests.browser.evening import Evening, chromium

PICTURE = Path(__file__).parents[2] / "docs" / "pictures" / "phones.png"
MOMENTS = {
    "colossus": lambda view: view.step == "match",
    "ordeals": lambda view: view.sitting == "referee",
    "crazy-eights": lambda view: view.chapter == "Turn 4",
}


def played_until(game, is_due):
    match, rng = new_match(game, seed=3), Random(3)
    if game == "colossus":
        match.play("table storyteller taletop")
    while not is_due(match.view()):
        match.play(match._rules.sensible.choose(match.view(match.to_act), match.legal_moves(), rng).move)
    return match


def main():
    strip = Image.new("RGB", (3 * 720 + 2 * 24, 1480), "#0d0a17")
    with tempfile.TemporaryDirectory() as home, chromium() as browser:
        os.environ["TALETOP_HOME"] = home
        for place, (game, is_due) in enumerate(MOMENTS.items()):
            match = played_until(game, is_due)
            evening = Evening(browser, match)
            page = evening.phone(match.view().name_of(match.to_act))
            page.wait_for_timeout(3000)
            strip.paste(Image.open(io.BytesIO(page.screenshot())), (place * 744, 0))
            evening.close()
    strip.reduce(2).save(PICTURE, optimize=True)


if __name__ == "__main__":
    main()
