"""The sound effects. The mixer starts with the first of them, and where it cannot, the game goes on in silence."""

import os
from functools import cache
from typing import Literal, get_args

import pygame

from scenes.render.art import ASSETS
from scenes.render.preferences import chosen

Name = Literal[
    "slide", "flip", "deal", "chip", "refusal", "passed", "failed", "fall", "kill", "wound", "win", "triumph", "defeat"
]
_FADE_MILLISECONDS = 60
_started: "dict[Name, pygame.mixer.Sound]" = {}


def play(name: Name) -> None:
    """A sound that is still playing starts again, so that a flurry is no louder than one."""
    if _loudness() and (effect := _effects().get(name)):
        effect.stop()
        effect.set_volume(_loudness())
        effect.play()
        _started[name] = effect


def follow_settings() -> None:
    """Bring whatever is still ringing to the volume now chosen."""
    for effect in _started.values():
        effect.set_volume(_loudness())


def hush() -> None:
    while _started:
        _started.popitem()[1].fadeout(_FADE_MILLISECONDS)


def _loudness() -> float:
    return 0 if chosen.mute else chosen.volume / 100


@cache
def _effects() -> "dict[Name, pygame.mixer.Sound]":
    unseen = not pygame.display.get_init() or pygame.display.get_driver() == "dummy"
    if unseen and "SDL_AUDIODRIVER" not in os.environ:
        return {}
    try:
        pygame.mixer.init(buffer=1024)  # twice the usual, so that it wakes half as often
        return {name: pygame.mixer.Sound(ASSETS / "sounds" / f"{name}.wav") for name in get_args(Name)}
    except (pygame.error, OSError, NotImplementedError):  # the last is pygame's word for a mixer that would not load
        return {}
