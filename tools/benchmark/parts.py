"""The parts of the benchmark."""

import os
from collections.abc import Callable, Iterator
from typing import NamedTuple

from tools.benchmark import (
    changing,
    clicking,
    dragging,
    free_table,
    launching,
    own_decks,
    phones,
    playing,
    printing,
    resting,
)
from tools.benchmark.figures import Figure, Options


class Part(NamedTuple):
    about: str
    measure: Callable[[Options], Iterator[Figure]]
    needs_screen: bool = True


PARTS = {
    "launch": Part("a window of 1920x1080, with saved games present", launching.measure),
    "scenes": Part("changes of scene at 1920x1080", changing.measure),
    "drag": Part("the busiest tables at 1920x1080", dragging.at_full_hd),
    "drag-4k": Part("the busiest tables at 3840x2160", dragging.at_ultra_hd),
    "idle": Part("a window of 1920x1080 that nobody touches", resting.idling),
    "memory": Part("whole matches at 1920x1080, with four resizings after each", resting.memory),
    "random": Part("moves a second through legal_moves and play", playing.at_random, needs_screen=False),
    "bots": Part("the examples at every size of table, by CPU time", playing.thinking, needs_screen=False),
    "lab": Part("sensible bots in worker processes", playing.in_the_lab, needs_screen=False),
    "clicks": Part("Colossus by mouse", clicking.measure, needs_screen=False),
    "long": Part("a match ten times the usual length, at 1920x1080", dragging.in_a_long_match),
    "free": Part("the free table at 1920x1080", free_table.measure),
    "decks": Part("a designer's deck with a picture for each card, at 1920x1080", own_decks.measure),
    "phones": Part("a phone in every seat, on real sockets, at 1920x1080", phones.measure),
    "print": Part("cards that each have a picture 1,000 pixels square", printing.measure, needs_screen=False),
}


def run(name: str, options: Options, home: str) -> list[Figure]:
    os.environ["TALETOP_HOME"] = home
    return list(PARTS[name].measure(options))
