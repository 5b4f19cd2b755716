"""Nothing is dropped on the way out: what is typed is kept, a failed save is tried again, or else somebody is asked."""

from collections.abc import Callable
from functools import partial

from scenes.table.saver import Saver
from scenes.ui.manager import Manager
from scenes.ui.overlays import Answer, Dialog

Then = Callable[[], object]


class _Question(Dialog):
    pass


def once_typing_is_kept(manager: Manager, verb: str, then: Then) -> None:
    _withdraw_question(manager)
    if keep_typing(manager):
        then()
        return
    answers = [Answer("Keep editing", look="main"), Answer(f"{verb} anyway", then)]
    manager.push(_Question(manager, f"{verb} without saving?", "You have made changes, which would be lost.", answers))


def once_saved(manager: Manager, saver: Saver | None, verb: str, then: Then) -> None:
    _withdraw_question(manager)
    if not saver or saver.finish():
        then()
        return
    saver.notice = None
    words = (
        f"It cannot be saved: {saver.cause}. If you {verb.lower()} now, the moves since it was last saved are lost. "
        "Make room on the disk, or let Taletop write to its folder, and try again."
    )
    answers = [
        Answer("Try again", partial(once_saved, manager, saver, verb, then), "main"),
        Answer("Stay"),
        Answer(f"{verb} anyway", then),
    ]
    manager.push(_Question(manager, "This game is not saved", words, answers))


def keep_typing(manager: Manager) -> bool:
    """Commit the field in use in every scene. Returns whether that leaves nothing unsaved."""
    kept = [scene.leave_field() and not scene.unsaved for scene in manager.scenes[::-1]]
    return all(kept)


def _withdraw_question(manager: Manager) -> None:
    """One click on the window's cross arrives as two events, which must neither ask twice nor answer."""
    if manager.scenes and isinstance(manager.top, _Question):
        manager.pop()
