"""Navigation between the menus and a table.

The lab, the free table and decks are imported where they are used, so that the title screen need not wait for them.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from game import BadFile, Match, Refused, new_match
from game.arbiter.replay import Replay
from game.core.rules import RULES_FILE, Rules
from game.files import saves
from game.matches import Opened, open_save
from game.registry import rules_for
from game.session import Session
from scenes.games import set_up_screen, skin_for
from scenes.learn.course import Course, file_of, script_of
from scenes.learn.lesson import Lesson
from scenes.leaving import ExitGuard, tell_of_save, update_campaign
from scenes.menus import consent, stranded
from scenes.menus.live_rules import RulesFollower, dealt_again
from scenes.menus.make_game import MakeGame, say_it_is_made
from scenes.menus.navigation import Game
from scenes.menus.new_game import NewGame
from scenes.menus.saved_games import SavedGames
from scenes.menus.settings import Settings
from scenes.menus.title import Title
from scenes.remote.switch import PhoneSwitch
from scenes.replay.player import Player
from scenes.replay.table import ReplayTable
from scenes.rulebook.reader import Rulebook
from scenes.storage import own_games, settings, user_folder
from scenes.story_export import keep_story
from scenes.table.menu import TableExits
from scenes.table.recap import StorySoFar
from scenes.table.skin import TableSkin
from scenes.table.table import Table
from scenes.table.who_plays import WhoPlays
from scenes.widgets.manager import Manager
from scenes.widgets.overlays import Dialog
from scenes.widgets.page import KeyList

if TYPE_CHECKING:
    from game.free.decks import Deck
    from scenes.free.table import FreeTable


class Navigator:
    def __init__(self, manager: Manager) -> None:
        self.manager = manager
        self.skin_for: Callable[[Rules[Any]], TableSkin] = skin_for
        manager.list_keys = lambda: manager.push(KeyList(manager, manager.top.key_list))
        manager.keep_preferences = settings.save
        self._set_ups: dict[object, NewGame] = {}
        self.phones = PhoneSwitch(manager, lambda: self.session, lambda rules: self.skin_for(rules))
        self._guard = ExitGuard(manager, self.phones.close)
        self._follower = RulesFollower(manager, self.new_game)
        manager.quit = self._guard.quit

    def title(self) -> None:
        self._guard.leave(self.show_title)

    def show_title(self) -> None:
        """With no question asked. A game that is not saved is still held, and still tried."""
        self.manager.show(Title(self, launching=not self.manager.scenes))

    def new_game(self, game: Game, last: Session | None = None, carry_on: bool = False) -> None:
        """After a `last` game, its people and its bots stay in their seats, and may `carry_on` as a campaign."""

        def show(rules: Rules[Any]) -> None:
            screen = earlier = self._set_ups.get(rules.source or rules.key)
            if not screen or screen.rules is not rules:
                screen = set_up_screen(rules.key)(self, rules, self.skin_for(rules).cover)
                self._set_ups[rules.source or rules.key] = screen
                if earlier:
                    screen.take_over(earlier)
            screen.arrive(last)
            self.manager.show(screen)
            self._follower.follow_set_up(rules)
            if last and carry_on:
                screen.carry_on(last)

        def leave_for(rules: Rules[Any]) -> None:
            self._guard.leave(partial(show, rules), with_phones=self._is_next(rules, last))

        self._with_rules(game, leave_for)

    def _is_next(self, rules: Rules[Any], last: Session | None) -> bool:
        """Whether this set-up follows a game, or is that same set-up after an edit to the game's files."""
        lowest = next(iter(self.manager.scenes), None)
        return bool(last) or (isinstance(lowest, NewGame) and lowest.rules.key == rules.key)

    def make_game(self) -> None:
        def deal(rules: Rules[Any]) -> None:
            self.begin(new_match(rules), {"p2": "sensible"})
            if rules.source:
                say_it_is_made(self.manager, rules.title, rules.source.folder)

        self.manager.push(MakeGame(self.manager, partial(self._with_rules, then=deal)))

    def open_game(self) -> None:
        consent.browse(self.manager, self.new_game)

    def show_mistake(self, mistake: BadFile) -> None:
        self._follower.show_mistake(mistake)

    def _with_rules(self, game: Game, then: Callable[[Rules[Any]], object]) -> None:
        """A folder's game is taken as it is now, even if it was loaded before."""
        if isinstance(game, Rules) and game.source:
            game = game.source.folder
        if isinstance(game, Path):
            consent.with_rules(self.manager, game, then)
        else:
            then(rules_for(game) if isinstance(game, str) else game)

    def _deal_again(self, last: Session, rules: Rules[Any], same_seed: bool) -> None:
        def replace() -> None:
            self.begin(match, last.bots)
            last.saver.discard_if_unplayed()

        try:
            match = dealt_again(last, rules, same_seed)
        except Refused:  # the game no longer has that many seats
            self.new_game(rules, last)
        except BadFile as mistake:
            self.show_mistake(mistake)
        else:
            self._guard.leave(replace, with_phones=True)

    def saved_games(self) -> None:
        self.manager.show(SavedGames(self))

    def settings(self) -> None:
        self.manager.push(Settings(self.manager))

    def has_lesson(self, game: str) -> bool:
        return file_of(game).is_file()

    def learn(self, game: str) -> None:
        course = Course(game, script_of(game))
        exits = self._exits(course, replay=partial(self.learn, game))
        self.manager.show(lesson := Lesson(self.manager, course, self.skin_for(course.rules), exits))
        lesson.after_move()

    def keep_story(self, replay: Replay) -> None:
        keep_story(self.manager, replay)

    def lab(self, game: Game | None = None) -> None:
        from scenes.lab.lab import Lab

        if game:
            self._with_rules(game, lambda rules: self.manager.show(Lab(self, rules)))
        else:
            self.manager.show(Lab(self))

    def free_table(self) -> None:
        from scenes.free.new_game import FreeSetUp

        self._guard.leave(lambda: self.manager.show(FreeSetUp(self)))

    def rules(self, game: Game) -> None:
        self._with_rules(game, lambda rules: self.manager.push(Rulebook(self.manager, rules)))

    def begin(self, match: Match, sitters: Mapping[str, str] | None = None) -> Table | FreeTable:
        session = Session(match, user_folder.new_save(match.game), user_folder.new_save)
        if not match.outcome:  # a game may be won on the deal
            session.seat(sitters or {})
        session.saver.save()
        table = self.sit_down(session)
        self.phones.move_to(session)
        table.privacy.after_move()
        tell_of_save(self.manager, update_campaign(session))
        return table

    def resume(self, path: Path) -> None:
        def go() -> None:
            if opened := self._opened(path):
                self.phones.close()
                self._carry_on(opened)

        self._guard.leave(go, with_phones=True)  # first, for the game being left may be saved in this very file

    def replay(self, path: Path) -> None:
        if opened := self._opened(path):
            self._play_back(Replay(opened.match), self.saved_games, opened.note if opened.stranded else "")
            tell_of_save(self.manager, opened.note_of_damage)

    def watch(self, match: Match, back: Callable[[], object]) -> None:
        """Replay a match that only bots have played."""
        self._play_back(Replay(match, nobody_playing=True), back)

    def open(self, opened: Opened) -> None:
        """Watch a finished game, and play any other on."""
        if opened.stranded:
            self.show_title()
            self._carry_on(opened)
        elif opened.match.outcome:
            self._play_back(Replay(opened.match), partial(self._carry_on, opened))
            tell_of_save(self.manager, opened.note)
        else:
            self._carry_on(opened)

    def take_dropped(self, path: Path) -> None:
        from scenes.decks.preview import Preview, Way
        from scenes.free.file_kinds import DECKS
        from scenes.free.new_game import FreeSetUp
        from scenes.free.table import FreeTable

        if self.manager.top.on_drop(path):
            return
        if not self._guard.keep_typing():
            words = "Save or cancel what you are editing, and then drop the file again."
            self.manager.push(Dialog(self.manager, "Not yet", words))
            return
        for scene in self.manager.scenes[::-1]:
            scene.on_blur()
        if own_games.is_game(path) or path.name == RULES_FILE:
            self.new_game(path)
            return
        host = next((scene for scene in self.manager.scenes if isinstance(scene, FreeTable | FreeSetUp)), None)
        if host and host.on_drop(path):
            return
        if DECKS.takes(path):
            self.manager.push(Preview(self.manager, path, [Way("Put it on the table", self._play_with)]))
        else:
            self.resume(path)

    def _play_with(self, decks: list[Deck]) -> str | None:
        from scenes.free.new_game import FreeSetUp

        try:
            match = FreeSetUp(self).dealt(decks)
        except Refused as refused:
            return str(refused)
        self._guard.leave(partial(self.begin, match))
        return None

    def come_back_to(self, session: Session) -> None:
        """A game with a story opens on the story so far, in public, before any curtain."""
        table, public = self.sit_down(session), session.view(None)

        def play_on() -> None:
            self.manager.pop_to(table)
            if session.sitting:
                table.privacy.draw_curtain(session.sitting)

        if isinstance(table, Table) and not public.outcome:
            recap = table.skin.recap(public, session.chronicle(None))
            self.manager.push(StorySoFar(session.title, table.skin.cover, public, recap, play_on))
        else:
            play_on()
        self.phones.offer_again(session)

    @property
    def session(self) -> Session | None:
        return self._guard.session

    def attend(self, seconds: float = 0) -> None:
        """Try a failed save again from time to time, pass on any news of it, and follow a game's own files."""
        self._follower.attend(seconds)
        self.phones.attend()
        if session := self.session:
            saver, trouble = session.saver, session.trouble
            saver.retry_if_due()
            if saver.trouble != trouble:
                self.manager.refresh_all()
            tell_of_save(self.manager, saver.notice)
            saver.notice = None

    def sit_down(self, session: Session) -> Table | FreeTable:
        def replay() -> None:
            self._play_back(session.replay(), lambda: self.sit_down(session).privacy.after_move())

        def story() -> None:
            self.keep_story(session.replay())

        if session.game != "free":
            skin = self.skin_for(session.rules)
            table: Table | FreeTable = Table(self.manager, session, skin, self._exits(session, replay))
        else:
            from scenes.free.finished import FreeExits
            from scenes.free.table import FreeTable

            table = FreeTable(self.manager, session, FreeExits(self.title, replay, story, self.settings))
        table.menu.phones = self.phones
        self.manager.show(table)
        self._guard.seated = session
        self._follower.follow_table(session, partial(self._deal_again, session))
        return table

    def _exits(self, session: Session, replay: Callable[[], None]) -> TableExits:
        again = partial(self.new_game, session.rules, session)
        return TableExits(self.title, again, replay, lambda: self.keep_story(session.replay()), self.settings)

    def _opened(self, path: Path) -> Opened | None:
        try:
            return open_save(path, among=own_games.agreed)
        except BadFile as trouble:
            self.manager.push(Dialog(self.manager, "This game cannot be opened", str(trouble)))
            return None

    def _carry_on(self, opened: Opened) -> None:
        if opened.stranded:
            stranded.offer(self, opened, opened.stranded, lambda match: self._guard.leave(partial(self.begin, match)))
            return
        match, note = opened.match, opened.note and f"{opened.note} The game goes on from there."
        save_to = user_folder.autosave_for(opened.path, match.game)
        if opened.damage and save_to == opened.path and save_to.exists():
            try:
                note += f" The damaged file is kept as {saves.set_aside(save_to).name}."
            except OSError:
                save_to = user_folder.new_save(match.game)
        session = Session(match, save_to, user_folder.new_save)
        if opened.damage or not match.outcome:
            session.saver.save()
        self.come_back_to(session)
        tell_of_save(self.manager, note)

    def _play_back(self, replay: Replay, back: Callable[[], object], no_playing_on: str = "") -> None:
        def play_on(match: Match) -> None:
            def begin(sitters: Mapping[str, str]) -> None:
                self._guard.leave(partial(self.begin, match, sitters))

            if no_playing_on:
                tell_of_save(self.manager, no_playing_on)
            elif replay.game != "free":
                self.manager.push(WhoPlays(self.manager, match.view(), match.bots, begin))
            else:
                begin({})

        if replay.game != "free":
            self.manager.show(Player(replay, ReplayTable(replay, self.skin_for(replay.rules)), back, play_on))
        else:
            from scenes.free.replay_table import FreeReplayTable

            self.manager.show(Player(replay, FreeReplayTable(replay), back, play_on))
