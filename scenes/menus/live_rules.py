"""A folder's game, followed while its author works on it: each save is loaded, and each mistake is shown."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game import BadFile, Match, new_match
from game.core.rules import Rules, Source
from game.registry import rules_from
from game.session import Session
from scenes.menus.mistake import MistakePanel, files_in
from scenes.menus.new_game import NewGame
from scenes.storage.watching import Watch
from scenes.table.shared_table import SharedTable
from scenes.widgets.manager import Manager
from scenes.widgets.overlays import Answer, Dialog, Overlay

Deal = Callable[[Rules[Any], bool], object]
"""It takes the rules, and whether the seed is to be the same."""


class RulesFollower:
    """It follows the folder of the game that was last set up or sat down to, while that screen is showing."""

    def __init__(self, manager: Manager, set_up_again: Callable[[Rules[Any]], object]) -> None:
        self._manager, self._set_up_again = manager, set_up_again
        self._live: _LiveRules | None = None

    def follow_set_up(self, rules: Rules[Any]) -> None:
        self._live = _LiveRules(self._manager, rules.source, rules) if rules.source else None

    def follow_table(self, session: Session, deal: Deal) -> None:
        already = isinstance(self._live, _AtTable) and self._live.session is session
        if (source := session.rules.source) and not already:
            self._live = _AtTable(self._manager, source, session, deal)

    def show_mistake(self, mistake: BadFile) -> None:
        if self._live:
            self._live.show_mistake(mistake)

    def attend(self, seconds: float) -> None:
        live, scene = self._live, next(iter(self._manager.scenes), None)
        if isinstance(live, _AtTable):
            if isinstance(scene, SharedTable) and scene.session is live.session:
                live.attend(scene, seconds)
        elif live and isinstance(scene, NewGame) and (rules := live.update(seconds)):
            self._set_up_again(rules)


class _LiveRules:
    """It has one thing to say at a time, which stays in front until it is closed, even if the curtain falls."""

    def __init__(self, manager: Manager, source: Source, rules: Rules[Any]) -> None:
        self._manager, self._source, self._rules = manager, source, rules
        self._watch = Watch(*rules.files)
        self._broken: BadFile | None = None
        self._panel: Overlay | None = None

    def update(self, seconds: float) -> Rules[Any] | None:
        """Gives the game afresh, when it has just been saved and loads."""
        if self._panel and not self._panel.closed and self._panel not in self._manager.scenes:
            self._manager.push(self._panel)
        if not self._watch.changed(seconds):
            return None
        try:
            rules = rules_from(self._source)
        except BadFile as mistake:
            self._watch = Watch(*self._rules.files, *files_in(self._source.folder), since=self._watch)
            self._broken = mistake
            self.show_mistake(mistake)
            return None
        self._rules, self._broken, self._watch = rules, None, Watch(*rules.files, since=self._watch)
        self.say(None)
        return rules

    def show_mistake(self, mistake: BadFile) -> None:
        self.say(MistakePanel(self._manager, self._source.folder, mistake))

    def say(self, panel: Overlay | None) -> None:
        if self._panel and self._panel in self._manager.scenes:
            self._manager.remove(self._panel)
        self._panel = panel
        if panel:
            self._manager.push(panel)


class _AtTable(_LiveRules):
    """At a table, where a save offers a fresh deal. Until that is taken, the match goes on by the rules that it had."""

    def __init__(self, manager: Manager, source: Source, session: Session, deal: Deal) -> None:
        super().__init__(manager, source, session.rules)
        self.session, self._deal = session, deal
        self._shown: BadFile | None = None

    def attend(self, table: SharedTable, seconds: float) -> None:
        mistake, before = self.session.mistake, self._shown
        self._shown = mistake
        if self.update(seconds) or (mistake and mistake is not before):
            self.speak()
        label = "See the mistake" if self._mistake else "Deal afresh" * (self._rules is not self.session.rules)
        if table.notice != (notice := (label, self.speak) if label else None):
            table.notice = notice
            table.refresh()

    @property
    def _mistake(self) -> BadFile | None:
        """One in rules that have been saved since has no line to show, and may well be mended."""
        return self._broken or (self.session.mistake if self._rules is self.session.rules else None)

    def speak(self) -> None:
        if self._mistake:
            self.show_mistake(self._mistake)
            return
        words = (
            f"{self._rules.title} has been saved, and it loads. Deal afresh to play it as it is now, with the same "
            "seats. If anybody has moved in this match, it stays among the saved games."
        )
        same, fresh = (partial(self._deal, self._rules, same_seed) for same_seed in (True, False))
        answers = [Answer("Play on"), Answer("Same seed", same), Answer("Fresh deal", fresh, "main")]
        self.say(Dialog(self._manager, "The game has changed", words, answers))


def dealt_again(last: Session, rules: Rules[Any], same_seed: bool) -> Match:
    """A house rule that was left at its usual value follows the file. Raises Refused or BadFile."""
    (seed, house), names = last.dealt_with, [seat.name for seat in last.view(None).seats]
    usual, offered = last.rules.usual_house_rules(len(names)), rules.house_rules
    chosen = {
        key: it for key, it in house.items() if it != usual[key] and key in offered and it in offered[key].choices
    }
    return new_match(rules, names, seed if same_seed else None, chosen)
