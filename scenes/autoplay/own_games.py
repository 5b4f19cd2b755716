"""The part of the screenshot tour that follows an author: making a game, breaking it, and coming back to it."""

from collections.abc import Iterator

import pygame

from scenes.autoplay.pilot import Pilot
from scenes.navigation import Navigator
from scenes.storage import own_games, starter


def own_game_screens(pilot: Pilot, navigator: Navigator) -> Iterator[str]:
    def edit(old: str, new: str) -> None:
        file.write_text(file.read_text("utf-8").replace(old, new), "utf-8")
        for _ in range(3):
            navigator.attend(1)

    navigator.title()
    pilot.go_through("Make a game")
    pilot.post(pygame.TEXTINPUT, text="Goose Fair")
    yield "taletop-make-a-game"
    pilot.go_through("Make it")
    yield "taletop-game-made"
    pilot.go_through("Play")
    file = own_games.games_folder() / "goose-fair" / "rules.py"
    edit("counter(2)", "countr(2)")
    yield "taletop-mistake"
    edit("countr(2)", "counter(10)")
    yield "taletop-game-changed"
    navigator.title()
    pilot.go_through("Continue")
    yield "taletop-save-of-a-changed-game"
    theirs = starter.write(own_games.games_folder() / "a-friends-game", "A Friend’s Game")
    pilot.go_through("Close", "More games")
    yield "taletop-more-games"
    pilot.go_through(theirs)
    yield "taletop-consent"
    pilot.choose("Not now")
