"""The great moments of an Ordeal. Each is given the table as it was before, and as it is now."""

from collections.abc import Iterator, Mapping

from game.ordeals.view import CharacterView
from scenes.ordeals.common import OrdealBoard
from scenes.table import effects
from scenes.table.ceremony import ceremony
from scenes.table.flourishes import Flourish
from scenes.table.setting import Cue


def _changes(before: OrdealBoard, now: OrdealBoard) -> list[tuple[CharacterView, CharacterView]]:
    earlier = {each.key: each for each in before.view.characters}
    return [(earlier[each.key], each) for each in now.view.characters if each.key in earlier]


def _wound(before: OrdealBoard, now: OrdealBoard) -> Iterator[Flourish]:
    """Paying for an old wound is told in the same kind of event, and is no blow."""
    for was, character in _changes(before, now):
        if len(character.taken) > len(was.taken):
            yield from (effects.hit(rect) for key, rect in now.faces if key == character.key)


def _attempt(before: OrdealBoard, now: OrdealBoard) -> Iterator[Flourish]:
    through = any(was.at != each.at or len(was.beaten) < len(each.beaten) for was, each in _changes(before, now))
    yield Flourish(sound="passed" if through else "failed")


def _ending(before: OrdealBoard, now: OrdealBoard) -> Iterator[Flourish]:
    if outcome := now.view.outcome:
        yield ceremony(outcome.title, triumph=bool(outcome.winners))


CUES: Mapping[str, Cue] = {"ending": _ending, "wound": _wound, "attempt": _attempt}
