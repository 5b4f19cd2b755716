"""The ways between the menus and a table."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from game import BadFile, Match, View, load_match, new_match
from game.registry import rules_for
from scenes import library
from scenes.games import SET_UPS, SETTINGS
from scenes.menus.new_game import NewGame
from scenes.menus.saved_games import SavedGames
from scenes.menus.title import Title
from scenes.table.rulebook import Rulebook
from scenes.table.session import Session
from scenes.table.table import Table
from scenes.ui.manager import Manager
from scenes.ui.overlays import Dialog


def deal(
    game: str,
    players: Sequence[str] | int | None,
    seed: int | None = None,
    house_rules: Mapping[str, object] | None = None,
    setup: Mapping[str, object] | None = None,
) -> Match:
    """A new match as the window starts one: with the user's own content, and the suggested house rules."""
    rules = rules_for(game)
    if house_rules is None:
        house_rules = rules.suggest(len(players) if isinstance(players, Sequence) else players or rules.usual_players)
    return new_match(game, players, seed, house_rules, {"content": library.own_content(game), **(setup or {})})


class Hall:
    def __init__(self, manager: Manager) -> None:
        self.manager = manager

    def title(self) -> None:
        self.manager.show(Title(self))

    def new_game(self, game: str, last: View | None = None) -> None:
        self.manager.show(SET_UPS.get(game, NewGame)(self, rules_for(game), SETTINGS[game].cover, last))

    def saved_games(self) -> None:
        self.manager.show(SavedGames(self))

    def rules(self, game: str) -> None:
        self.manager.push(Rulebook(self.manager, game))

    def start(
        self, game: str, players: Sequence[str], house_rules: Mapping[str, object], setup: Mapping[str, object]
    ) -> None:
        """Raises Refused for a set-up that needs mending."""
        try:
            self.begin(deal(game, players, None, house_rules, setup))
        except BadFile as trouble:
            self.manager.push(Dialog(self.manager, "The game cannot start", str(trouble)))

    def begin(self, match: Match) -> Table:
        table = self.sit_down(Session(match, library.new_save(match.game)))
        table.session.save()
        table.privacy.after_move()
        return table

    def resume(self, path: Path) -> None:
        try:
            self.carry_on(load_match(path), path)
        except BadFile as trouble:
            self.manager.push(Dialog(self.manager, "This game cannot be opened", str(trouble)))

    def take_dropped(self, path: Path) -> None:
        if any(scene.unsaved for scene in self.manager.scenes):
            words = "Save or cancel what you are editing, and then drop the file again."
            self.manager.push(Dialog(self.manager, "Not yet", words))
            return
        for scene in self.manager.scenes[::-1]:
            scene.leave_field()
            scene.on_blur()
        self.resume(path)

    def carry_on(self, match: Match, path: Path) -> None:
        table = self.sit_down(Session(match, library.autosave_for(path, match.game)))
        if table.setting.has_secrets and not match.outcome:
            table.privacy.draw_curtain(match.sitting)

    def sit_down(self, session: Session) -> Table:
        table = Table(self.manager, session, SETTINGS[session.game], self.title, partial(self.new_game, session.game))
        self.manager.show(table)
        return table
