"""The record of a playtest: lines typed into it, calling it finished, and taking it up again."""

from game.core import table_talk
from game.core.actions import unlisted
from game.core.messages import Disclosed, worded
from game.core.views import Outcome
from game.free.state import MESSAGES, PLAY, Free, Gestures, refusal

actions = Gestures()
actions.add("say", PLAY, check=table_talk.check_line, options=unlisted, out_of_turn=True, after_the_end=True)(
    table_talk.say
)


@actions.gesture("finish", lambda free, seat: None)
def finish(free: Free, seat: str) -> None:
    """From here the replay shows every hand, so no undo takes it back."""
    title, text = (worded(MESSAGES.phrase(f"finished.{part}")) for part in ("title", "text"))
    free.outcome = Outcome("finished", title, text, ())
    free.tell("finish", **free.who(seat), ending=Disclosed(title))


def check_finished(free: Free, seat: str) -> None:
    if not free.outcome:
        raise refusal("free.unfinished")


@actions.gesture("play-on", check_finished, after_the_end=True)
def play_on(free: Free, seat: str) -> None:
    free.outcome = None
    free.tell("resume")
