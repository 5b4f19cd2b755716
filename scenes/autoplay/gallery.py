"""Colossus's pictures for the tour: one seeded quest, played again with each Colossus and a few landscapes."""

from collections.abc import Callable, Iterator
from itertools import zip_longest
from pathlib import Path
from random import Random
from typing import get_args

import msgspec
import pygame
import tomlkit
from msgspec import structs

from game import Match, Move, new_match
from game.colossus.content import FILE, Foe, Hazard, Landscape, Silhouette, StageText
from game.colossus.steps import LETTERS, Step
from game.colossus.view import QuestView
from game.registry import GAMES
from scenes.autoplay.pilot import Stuck
from scenes.render import art
from scenes.storage import user_folder

_SEEDS = range(10)
_LANDSCAPES = 4
_OWN = "own"
_MEMORY = "The night the mill flooded, I had time to carry out one thing. My sister was shouting for the ledgers."
_OUTCOMES = (
    "I took the ledgers, and the cat was asleep inside them.",
    "I took the cat. She forgave me by spring.",
    "I took a ham.",
    "I stood there until the stairs went.",
)
_MOMENTS: dict[str, Callable[[QuestView], object]] = {
    "landscape": lambda view: view.step == Step.ANSWER,
    "sighted": lambda view: view.sighted,
    "climb": lambda view: view.step == Step.CLIMB and view.fight and view.fight.climb and view.fight.climb.stage == 2,
    "slain": lambda view: view.step == Step.SLAIN,
}


def colossus_gallery() -> Iterator[tuple[str, Match]]:
    """Each match is good until the next is asked for. It writes in Taletop's folder, so use a scratch one."""
    folder = user_folder.home() / "gallery"
    folder.mkdir(parents=True, exist_ok=True)
    pygame.image.save(art.drawing("busts/helm", (500, 700)), folder / "own.png")
    first = FILE.shipped.colossi[0]
    foes = {shape: structs.replace(first, silhouette=shape) for shape in get_args(Silhouette) if shape != "shadow"}
    foes |= {foe.silhouette: foe for foe in reversed(FILE.shipped.colossi)}
    designs = [(_OWN, structs.replace(first, picture="own.png")), *foes.items()]
    seed, moves, reached = _quest(_content(folder, first, FILE.shipped.hazards[0]))
    for place, ((name, foe), landscape) in enumerate(zip_longest(designs, get_args(Landscape)[1:][:_LANDSCAPES])):
        hazard = next((each for each in FILE.shipped.hazards if each.landscape == landscape), FILE.shipped.hazards[0])
        hazard = structs.replace(hazard, landscape=landscape or hazard.landscape)
        wanted = {"climb": name, "landscape": landscape, "sighted": place < 3 and name, "slain": name == _OWN and name}
        match, played = _dealt(seed, _content(folder, foe, hazard)), 0
        for moment, count in reached.items():
            if subject := wanted[moment]:
                for move in moves[played:count]:
                    match.play(move)
                played = count
                yield f"{moment}-{subject}", match
    yield from _in_their_own_words()


def _in_their_own_words() -> Iterator[tuple[str, Match]]:
    """The first Campfire, as its narrator finds it, and then with a memory typed."""
    match, rng = new_match("colossus", seed=_SEEDS[0]), Random(0)
    while match.view().step != Step.NARRATE:
        match.play(GAMES["colossus"].sensible.choose(match.view(match.to_act), match.legal_moves(), rng).move)
    yield "campfire-spoken", match
    narrator = str(match.to_act)
    match.play(Move(narrator, "memory", (_MEMORY,)))
    for letter, outcome in zip(LETTERS, _OUTCOMES, strict=True):
        match.play(Move(narrator, "outcome", (letter, outcome)))
    yield "campfire-typed", match


def _dealt(seed: int, content: Path) -> Match:
    """Only a hazard that is told in our words brings its landscape."""
    match = new_match("colossus", None, seed, setup={"content": content})
    match.play("table storyteller taletop")
    return match


def _content(folder: Path, foe: Foe, hazard: Hazard) -> Path:
    """Its lists are always as long, so that one seed and one list of moves suit every design."""
    foe = structs.replace(foe, stages=tuple(StageText(stage.title, stage.text) for stage in foe.stages))
    hazard = structs.replace(hazard, complications=hazard.complications[:1], failures=())
    parts = msgspec.json.decode(msgspec.json.encode({"version": 1, "own_colossi": [foe], "hazards": [hazard] * 3}))
    (path := folder / "colossus.toml").write_text(tomlkit.dumps(parts), encoding="utf-8")
    return path


def _quest(content: Path) -> tuple[int, list[Move], dict[str, int]]:
    """A seed, its moves, and how many of them lead to each moment, in order."""
    for seed in _SEEDS:
        match, rng = _dealt(seed, content), Random(seed)
        moves: list[Move] = []
        reached: dict[str, int] = {}
        while not match.outcome:
            view = match.view(match.to_act)
            assert isinstance(view, QuestView)
            reached |= {name: len(moves) for name, is_now in _MOMENTS.items() if name not in reached and is_now(view)}
            if len(reached) == len(_MOMENTS):
                return seed, moves, reached
            moves.append(GAMES["colossus"].sensible.choose(view, match.legal_moves(), rng).move)
            match.play(moves[-1])
    raise Stuck("No seeded quest came to a kill.")
