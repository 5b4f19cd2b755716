"""Pacing of bots: they move slowly enough to be followed, and think without holding up the window."""

from collections.abc import Callable, Iterable

from game.session import Session
from scenes.render.preferences import Pace, chosen
from scenes.table.bot_process import Thought

_UNSEEN_SECONDS, _SEEN_SECONDS, _LONGEST_SECONDS = 0.1, 0.6, 8.0
_WORDS_A_SECOND = 6.5
_PACES: dict[Pace, float] = {"slow": 1.7, "steady": 1, "brisk": 0.4}


def reading_time(words: int, seen: bool = True) -> float:
    return min(_LONGEST_SECONDS, (_SEEN_SECONDS if seen else _UNSEEN_SECONDS) + words / _WORDS_A_SECOND)


def paced(seconds: float) -> float:
    return seconds * _PACES[chosen.bot_pace]


class BotTurns:
    def __init__(self, session: Session, moved: Callable[[], None]) -> None:
        self.paused = False
        self.leading = False
        """Whether the game is waiting for the bots, and for no person."""
        self._session, self._moved = session, moved
        self._thought: Thought | None = None
        self._thought_at = -1
        self._read: set[str] = set()
        self._wait = self._waited = 0.0

    @property
    def progress(self) -> float:
        return min(1, self._waited / self._wait) if self._wait else 1

    @property
    def busy(self) -> bool:
        """Whether something will happen if the people do nothing."""
        return self._thought is not None and not (self.paused and self.leading)

    def take_in(self, words: Iterable[str], leading: bool, seen: bool) -> None:
        """Start on the table as it now is. Only the `words` that were not there before take time to read."""
        self.leading = leading
        if self._thought_at == self._session.changes:
            return
        self._thought_at, showing = self._session.changes, set(words)
        fresh, self._read = sum(len(each.split()) for each in showing - self._read), showing
        self._waited = 0
        self._wait = (
            paced(reading_time(fresh if seen or self._session.just_shown else 0, seen)) if leading else _UNSEEN_SECONDS
        )
        if self._thought:
            self._thought.drop()
        self._thought = None
        if self._session.bots:
            with self._session.minding_mistakes():
                self._thought = Thought(self._session.bot_turn(), self._session.bot_rng())

    def hurry(self) -> None:
        self.paused, self._waited = False, self._wait

    def toggle_pause(self) -> None:
        self.paused = not self.paused

    def update(self, seconds: float) -> bool:
        """Returns whether the picture has changed."""
        if self._thought is None or self._thought_at != self._session.changes or not self.busy:
            return False
        self._waited += seconds
        if self._waited >= self._wait and self._thought.ready:
            thought, self._thought = self._thought, None  # after a mistake the bots rest until the table changes
            with self._session.minding_mistakes():
                if move := thought.move():
                    self._session.play_for_bot(move)
                    self._moved()
        return self.leading
