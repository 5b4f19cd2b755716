"""Playing matches and reading their pages, for the tests of stories."""

from functools import cache
from html.parser import HTMLParser
from random import Random

from game import new_match
from game.arbiter.replay import Replay
from game.stories import page_of
from game.story.parts import Look
from tests.game.playing import play_to_the_end


def page(match):
    return page_of(Replay(match), lambda seat: Look("hood", "#c7a2f2"))


@cache
def finished(game, seed, wildness=0.1):
    match = new_match(game, seed=seed)
    play_to_the_end(match, Random(seed), wildness)
    return match


class Read(HTMLParser):
    """A page as a browser would take it."""

    def __init__(self, match):
        super().__init__()
        self.source, self.tags, self.attributes, self.words = page(match), set(), [], ""
        self.feed(self.source)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self.attributes += attrs

    def handle_data(self, data):
        self.words += data * (self.lasttag != "style")
