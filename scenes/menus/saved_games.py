"""The list of saved games, each summed up from what everybody knows of it."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from functools import cache, lru_cache, partial
from pathlib import Path

import msgspec
from pygame import FRect

from game import BadFile
from game.core.words import listed
from game.files.disk import Fingerprint, fingerprint, previous_of
from game.matches import Sources, open_save
from game.registry import OURS
from scenes.menus.navigation import Navigation, draw_cover
from scenes.menus.stranded import IN_SHORT
from scenes.render import theme
from scenes.render.art import COVER
from scenes.render.boxes import box, square
from scenes.render.canvas import Canvas
from scenes.render.portraits import draw_portrait
from scenes.render.theme import faded
from scenes.storage import own_games, user_folder
from scenes.widgets.controls import Button
from scenes.widgets.overlays import ask_to_delete
from scenes.widgets.pager import Pager
from scenes.widgets.scene import Scene

_PER_PAGE = 6
_FRAME = FRect(100, 50, 1400, 800)


@dataclass(frozen=True)
class Summary:
    path: Path
    heading: str
    detail: str
    seats: tuple[str, ...] = ()
    finished: bool = False
    when: str = ""
    stranded: str = ""
    """Why it can only be watched, as far as the games that were looked at can tell."""

    @property
    def damaged(self) -> bool:
        return not self.seats


def summarise(path: Path, among: Sources | None = None) -> Summary:
    """No game's code is run, unless there are some to look `among`."""
    try:
        if among and user_folder.game_named_in(path) not in OURS:
            return _read(path, user_folder.last_saved(path), among)
        return _summary(path, user_folder.last_saved(path), fingerprint(previous_of(path)))
    except BadFile as trouble:
        return Summary(path, "Cannot be opened", str(trouble))


def latest_unfinished(launching: bool = False) -> Summary | None:
    """The game to continue. If the very latest save cannot be opened it is that, so that its loss is not hidden.

    While `launching` it gives up at a save of somebody's own game, which takes longer to read.
    """
    saves = {path: user_folder.last_saved(path) for path in user_folder.saved_games()}
    known = _known_finished()
    finished = {path.name: saved for path, saved in saves.items() if known.get(path.name) == saved}
    latest = None
    for index, (path, saved) in enumerate(saves.items()):
        if path.name in finished:
            continue
        if launching and user_folder.game_named_in(path) not in (*OURS, None):
            return None
        summary = summarise(path)
        if summary.finished:
            finished[path.name] = saved
        elif index == 0 or not summary.damaged:
            latest = summary
            break
    if finished != known:
        with suppress(OSError, UnicodeError):
            user_folder.finished_list().parent.mkdir(exist_ok=True)
            user_folder.finished_list().write_bytes(msgspec.json.encode(finished))
    return latest


def _known_finished() -> dict[str, Fingerprint]:
    """A finished game is read once, and not at every launch."""
    try:
        return msgspec.json.decode(user_folder.finished_list().read_bytes(), type=dict[str, Fingerprint])
    except (OSError, ValueError, msgspec.MsgspecError):
        return {}


@lru_cache(maxsize=32)
def _summary(path: Path, own: Fingerprint, previous: Fingerprint | None) -> Summary:
    """A save is read again only when one of its copies has changed."""
    return _read(path, own, tuple)


def _read(path: Path, own: Fingerprint, among: Sources) -> Summary:
    opened, saved = open_save(path, glance=True, among=among), datetime.fromtimestamp(own.written / 1e9)
    match = opened.match
    view = match.view()
    return Summary(
        path,
        heading=f"{match._rules.title} · {view.outcome.title if view.outcome else view.chapter}",
        detail=listed(seat.name for seat in view.seats) + ". Damaged, but it can be opened." * bool(opened.damage),
        seats=match.seats,
        finished=view.outcome is not None,
        when=f"{saved.day} {saved:%B %Y, %H:%M}",
        stranded=IN_SHORT[opened.stranded.why] if opened.stranded else "",
    )


class SavedGames(Scene):
    def __init__(self, navigator: Navigation) -> None:
        super().__init__()
        self._navigator = navigator
        self._paths = user_folder.saved_games()
        self._summary = cache(partial(summarise, among=cache(own_games.agreed)))
        self._pager = Pager(self, _PER_PAGE, goes_round=False)

    def compose(self, canvas: Canvas) -> None:
        draw_cover(canvas, COVER, dimming=0.45)
        canvas.panel(_FRAME)
        inner = _FRAME.inflate(-64, -48)
        canvas.text("Saved games", theme.TITLE.sized(36), inner.topleft)
        if not self._paths:
            words = "Nothing here yet. Every game saves itself after each move."
            canvas.text(words, theme.ASIDE.sized(26), _FRAME.center, "center")
        for index, path in enumerate(self._pager.shown(self._paths)):
            self._add_row(canvas, FRect(inner.left, inner.top + 66 + index * 102, inner.width, 92), self._summary(path))
        back, later = box((160, 48), "bottomleft", inner.bottomleft), box((48, 48), "bottomright", inner.bottomright)
        self.buttons.append(Button(back, "Back", self._navigator.title, icon="left"))
        self._pager.add_arrows(canvas, later.move(-190, 0), later)

    def _add_row(self, canvas: Canvas, rect: FRect, summary: Summary) -> None:
        canvas.plate(rect, faded(theme.INK, 0.55), faded(theme.BRASS, 0.35))
        x, width = rect.left + 200, rect.width - 580
        if summary.damaged:
            canvas.drawing("markers/cross", square((rect.left + 100, rect.centery), 72))
        for index, seat in enumerate(summary.seats):
            centre = rect.left + 100 + (index - (len(summary.seats) - 1) / 2) * 24
            draw_portrait(canvas, seat, (centre, rect.centery), 50)
        canvas.text(summary.heading, theme.LABEL.sized(23).inked(theme.GOLD), (x, rect.top + 5), width=width)
        canvas.fit(summary.detail, theme.BODY.sized(21), FRect(x, rect.top + 36, width, 26 if summary.stranded else 52))
        if summary.stranded:
            words = f"{summary.stranded}. The save is whole, and can be watched."
            canvas.text(words, theme.ASIDE.sized(20).inked(theme.CORAL), (x, rect.top + 61), width=width)
        remove = box((110, 46), "bottomright", (rect.right - 16, rect.bottom - 9))
        canvas.text(summary.when, theme.SMALL, (remove.right, rect.top + 18), "midright", 350)
        usual = "Look" if summary.finished else "Resume"
        label = "Why?" if summary.damaged else "Open…" if summary.stranded else usual
        resume = partial(self._navigator.resume, summary.path)
        self.buttons.append(Button(remove.move(-240, 0), label, resume, "chosen"))
        if not summary.damaged:
            self.buttons.append(Button(remove.move(-120, 0), "Replay", partial(self._navigator.replay, summary.path)))
        self.buttons.append(Button(remove, "Delete…", partial(self._ask_delete, summary)))

    def _ask_delete(self, summary: Summary) -> None:
        words = f"{summary.heading}. {summary.detail.rstrip('.')}. Deleting it cannot be undone."
        ask_to_delete(self._navigator.manager, "game", words, partial(self._delete, summary.path))

    def _delete(self, path: Path) -> None:
        try:
            user_folder.delete_save(path)
        except OSError as error:
            raise BadFile(f"{path.name}: {error.strerror}.") from None
        finally:
            self._paths = user_folder.saved_games()
            self.refresh()

    def on_wheel(self, notches: float) -> None:
        self._pager.on_wheel(notches)

    def on_escape(self) -> None:
        self._navigator.title()
