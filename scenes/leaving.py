"""Leaving a screen, or the program. Nothing typed or unsaved is dropped on the way out."""

from collections.abc import Callable, Sequence
from functools import partial

from game import BadFile
from game.session import Session
from scenes.games import CAMPAIGNS
from scenes.widgets.manager import Manager
from scenes.widgets.overlays import Answer, Dialog


class _Question(Dialog):
    """Dialog about leaving, of which only one is ever open."""


class ExitGuard:
    def __init__(self, manager: Manager, close_phones: Callable[[], object]) -> None:
        self._manager, self._close_phones = manager, close_phones
        self.seated: Session | None = None
        """The game last sat down to, until it is left. It outlasts its table during a replay, or after an error."""

    @property
    def session(self) -> Session | None:
        return next(filter(None, (getattr(scene, "session", None) for scene in self._manager.scenes)), self.seated)

    def quit(self) -> None:
        leave = partial(self.leave, self._manager.stop, "Quit", with_phones=True)
        if self.keep_typing():
            leave()
        else:
            answers = [Answer("Keep editing", look="main"), Answer("Quit anyway", leave)]
            self._ask("Quit without saving?", "You have made changes, which would be lost.", answers)

    def leave(self, then: Callable[[], object], verb: str = "Leave", with_phones: bool = False) -> None:
        """Every way out of a game passes here. Whatever leaves `with_phones` must keep or close them itself."""

        def go() -> None:
            trouble = update_campaign(self.session, leaving=True)
            self.seated = None
            if not with_phones:
                self._close_phones()
            then()
            tell_of_save(self._manager, trouble)

        self._withdraw_question()
        self.keep_typing()
        if not self.session or (saver := self.session.saver).finish():
            go()
            return
        saver.notice = None
        words = (
            f"It cannot be saved: {saver.cause}. If you {verb.lower()} now, the moves since it was last saved are "
            "lost. Make room on the disk, or let Taletop write to its folder, and try again."
        )
        again = Answer("Try again", partial(self.leave, then, verb, with_phones), "main")
        self._ask("This game is not saved", words, [again, Answer("Stay"), Answer(f"{verb} anyway", go)])

    def keep_typing(self) -> bool:
        """Commit the field in use in every scene. Returns whether that leaves nothing unsaved."""
        kept = [scene.leave_field() and not scene.unsaved for scene in self._manager.scenes[::-1]]
        return all(kept)

    def _ask(self, title: str, words: str, answers: Sequence[Answer]) -> None:
        self._withdraw_question()
        self._manager.push(_Question(self._manager, title, words, answers))

    def _withdraw_question(self) -> None:
        """One click on the window's cross arrives as two events, which must neither ask twice nor answer."""
        if self._manager.scenes and isinstance(self._manager.top, _Question):
            self._manager.pop()


def update_campaign(session: Session | None, leaving: bool = False) -> str | None:
    """Returns what went wrong or, to those who are sitting down, why the match will not count."""
    try:
        if session and session.game in CAMPAIGNS:
            notice = CAMPAIGNS[session.game](session)
            return None if leaving else notice
    except BadFile as trouble:
        return f"Its campaign could not be brought up to date. {trouble} Open this game again once that is mended."
    return None


def tell_of_save(manager: Manager, news: str | None) -> None:
    if news:
        manager.push(Dialog(manager, "About this game’s save", news))
