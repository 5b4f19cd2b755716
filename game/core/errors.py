"""The two ways in which Taletop says no, and a game's way to word its refusals and labels from its catalogue."""

from collections.abc import Callable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from game.core.messages import CORE, Facts, as_fact, remembered, sentence


class Refused(ValueError):
    """A move or a set-up that the rules do not allow. Nothing has changed.

    Its text is made on demand from a catalogue's `message` and the `facts`, unless it comes with its own `wording`.
    """

    def __init__(self, rule: str, wording: str = "", message: str = "", facts: Facts | None = None) -> None:
        self.rule, self.wording, self.message = rule, wording, message
        self.facts: Facts = facts or {}
        self.args = (rule, wording, message, self.facts)

    def __str__(self) -> str:
        return sentence(self.message, self.facts) if self.message else self.wording


class BadFile(ValueError):
    """A save, layout or content file that cannot be used. Its text is for a player, and the file is untouched."""


class BadRules(BadFile):
    """A mistake in the code of somebody's own game. The match is as it was before the move that met it."""

    def __init__(self, cause: str, file: Path, line: int = 0, seed: int | None = None) -> None:
        self.cause, self.file, self.line, self.seed = cause, file, line, seed
        self.args = (cause, file, line, seed)

    def __str__(self) -> str:
        place = f"{self.file.parent.name}/{self.file.name}" + f", line {self.line}" * bool(self.line)
        return f"{place}: {self.cause}" + f" It happened with seed {self.seed}." * (self.seed is not None)


class Messages(NamedTuple):
    """One message catalogue. Its events are told through `State.tell`."""

    name: str

    def refusal(self, key: str, /, **facts: Any) -> Refused:
        """The first two parts of `key` are the rule, and any more tell its sentences apart."""
        rule = ".".join(key.split(".", 2)[:2])
        return Refused(rule, "", f"{self.name}.refusals.{key}", as_fact(facts, []))

    def phrase(self, key: str, /, **facts: Any) -> Facts:
        """A fact that reads as words of its own, such as the name of a place."""
        facts["message"] = f"{self.name}.phrases.{key}"
        return facts

    def words(self, key: str, /, **facts: Any) -> str:
        """A phrase, written out now."""
        return remembered(f"{self.name}.phrases.{key}", facts)

    def label(self, key: str, /, **facts: Any) -> str:
        """The words on an offer, a zone or a counter."""
        return remembered(f"{self.name}.labels.{key}", facts)


@cache
def table_words(game: str) -> Callable[..., str]:
    """`Messages.words` for what a game's table says. It is cached, since one view says much the same as the last."""
    return lru_cache(maxsize=512, typed=True)(Messages(f"{game}-table").words)


CORE_MESSAGES = Messages(CORE)
refusal = CORE_MESSAGES.refusal
