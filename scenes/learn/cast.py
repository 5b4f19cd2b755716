"""The other seats in a lesson. They keep a bot's pace, but every move is the script's."""

from collections.abc import Callable, Iterable

from scenes.learn.course import Course
from scenes.table.company import Company

_WORDS_READ = 3
"""The coach says what matters, so a move waits only for a glance at each of the table's own lines."""


class Cast(Company):
    def __init__(self, course: Course, moved: Callable[[], None]) -> None:
        super().__init__(course, moved)
        self._course = course

    @property
    def busy(self) -> bool:
        return self._course.cue is not None

    def take_in(self, words: Iterable[str], leading: bool, seen: bool) -> None:
        super().take_in([" ".join(each.split()[:_WORDS_READ]) for each in words], self.busy, seen)

    def update(self, seconds: float) -> bool:
        if not self.busy or self._thought_at != self._course.changes:
            return False
        self._waited += seconds
        if self._waited >= self._wait:
            self._course.play_cue()
            self._moved()
        return True
