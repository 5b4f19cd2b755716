"""The ways between the menus and a table."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from game import BadFile, Match, View, load_match, new_match
from game.core.files import previous_of
from game.core.replay import Replay
from game.registry import rules_for
from scenes import library, settings_file
from scenes.free.set_up import FreeSetUp
from scenes.free.table import FreeTable
from scenes.games import SET_UPS, SETTINGS
from scenes.keepsake import keep_story
from scenes.learn.lesson import begin_lesson
from scenes.menus.new_game import NewGame
from scenes.menus.saved_games import SavedGames
from scenes.menus.settings import Settings
from scenes.menus.title import Title
from scenes.replay.player import Player
from scenes.table.menu import Doors
from scenes.table.rulebook import Rulebook
from scenes.table.session import Session
from scenes.table.sitters import WhoPlays
from scenes.table.table import Table
from scenes.ui.key_list import KeyList
from scenes.ui.manager import Manager
from scenes.ui.overlays import Answer, Dialog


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
        manager.list_keys = lambda: manager.push(KeyList(manager, manager.top.key_list or ()))
        manager.keep_preferences = settings_file.save

    def title(self) -> None:
        self.manager.show(Title(self))

    def new_game(self, game: str, last: View | None = None) -> None:
        """After a `last` game, its people and its bots stay in their seats."""
        set_up = SET_UPS.get(game, NewGame)(self, rules_for(game), SETTINGS[game].cover, last)
        if last and self.session:
            set_up.people.seat(self.session.bots)
        self.manager.show(set_up)

    def saved_games(self) -> None:
        self.manager.show(SavedGames(self))

    def settings(self) -> None:
        self.manager.push(Settings(self.manager))

    def learn(self, game: str) -> None:
        begin_lesson(self.manager, game, self._doors(game, replay=self.title, story=self.title))

    def lab(self) -> None:
        from scenes.lab.lab import Lab  # here, so that the title screen need not wait for it

        self.manager.show(Lab(self))

    def free_table(self) -> None:
        self.manager.show(FreeSetUp(self))

    def rules(self, game: str) -> None:
        self.manager.push(Rulebook(self.manager, game))

    def start(
        self,
        game: str,
        players: Sequence[str],
        house_rules: Mapping[str, object],
        setup: Mapping[str, object],
        sitters: Mapping[str, str],
    ) -> None:
        """Raises Refused for a set-up that needs mending."""
        try:
            self.begin(deal(game, players, None, house_rules, setup), sitters)
        except BadFile as trouble:
            self.manager.push(Dialog(self.manager, "The game cannot start", str(trouble)))

    def begin(self, match: Match, sitters: Mapping[str, str] | None = None) -> Table | FreeTable:
        session = Session(match, library.new_save(match.game))
        session.seat(sitters or {})
        session.saver.save()
        table = self.sit_down(session)
        table.privacy.after_move()
        return table

    def resume(self, path: Path) -> None:
        if match := self._opened(path):
            self.carry_on(match, path)

    def replay(self, path: Path) -> None:
        if match := self._opened(path):
            self._play_back(Replay(match), self.saved_games)

    def watch(self, match: Match, back: Callable[[], object]) -> None:
        """Replay a match that only bots have played."""
        self._play_back(Replay(match, nobody_playing=True), back)

    def open(self, match: Match, path: Path) -> None:
        """Watch a finished game, and play any other on."""
        if match.outcome:
            self._play_back(Replay(match), partial(self.carry_on, match, path))
        else:
            self.carry_on(match, path)

    def take_dropped(self, path: Path) -> None:
        if self.manager.top.on_drop(path):
            return
        if any(scene.unsaved for scene in self.manager.scenes):
            words = "Save or cancel what you are editing, and then drop the file again."
            self.manager.push(Dialog(self.manager, "Not yet", words))
            return
        for scene in self.manager.scenes[::-1]:
            scene.leave_field()
            scene.on_blur()
        self.resume(path)

    def carry_on(self, match: Match, path: Path) -> None:
        session = Session(match, library.autosave_for(path, match.game))
        if not match.outcome:
            session.saver.save()
        table = self.sit_down(session)
        secrets = table.setting.has_secrets if isinstance(table, Table) else session.sitting
        if secrets and not match.outcome:
            table.privacy.draw_curtain(session.sitting)

    @property
    def session(self) -> Session | None:
        return next((scene.session for scene in self.manager.scenes if isinstance(scene, Table | FreeTable)), None)

    def attend(self) -> None:
        """Pass on any news of the save."""
        if (session := self.session) and session.saver.notice:
            self.manager.push(Dialog(self.manager, "About this game’s save", session.saver.notice))
            session.saver.notice = None

    def sit_down(self, session: Session) -> Table | FreeTable:
        def replay() -> None:
            self._play_back(session.replay(), lambda: self.sit_down(session).privacy.after_move())

        def story() -> None:
            keep_story(self.manager, session.replay())

        doors = self._doors(session.game, replay, story)
        setting = SETTINGS.get(session.game)
        table = (
            Table(self.manager, session, setting, doors)
            if setting
            else FreeTable(self.manager, session, self.title, self.settings)
        )
        self.manager.show(table)
        return table

    def _doors(self, game: str, replay: Callable[[], None], story: Callable[[], None]) -> Doors:
        return Doors(self.title, partial(self.new_game, game), replay, story, self.settings)

    def _opened(self, path: Path) -> Match | None:
        try:
            return load_match(path)
        except BadFile as trouble:
            words, answers = str(trouble), [Answer("Close", look="main")]
            with suppress(BadFile):
                earlier = load_match(previous := previous_of(path))
                words += f" There is a sound earlier copy, at {earlier.view().chapter}."
                answers = [
                    Answer("Open the earlier copy", partial(self.carry_on, earlier, previous), "main"),
                    Answer("Close"),
                ]
            self.manager.push(Dialog(self.manager, "This game cannot be opened", words, answers))
            return None

    def _play_back(self, replay: Replay, back: Callable[[], object]) -> None:
        def play_on(match: Match) -> None:
            self.manager.push(WhoPlays(self.manager, match.view(), match.bots, partial(self.begin, match)))

        self.manager.show(Player(replay, SETTINGS[replay.game], back, play_on))
