"""The story so far of an Ordeal."""

from collections.abc import Sequence

from game import Event
from game.core.words import counted, listed
from game.ordeals.view import CharacterView, OrdealView
from scenes.table.recap import Recap, latest

_STORY = ("attempt", "attack", "parry", "wound", "heal", "out", "stage", "trap", "snare", "referee")
_BOOKKEEPING = (
    *("adjust", "admit", "break", "cool", "difficulty", "jam", "multiply", "no_break", "no_description", "no_label"),
    *("no_stunt", "restore", "show", "stakes", "stunt"),
)


def recap(view: OrdealView, events: Sequence[Event]) -> Recap:
    played = {seat.seat: [_about(who) for who in view.characters if who.seat == seat.seat] for seat in view.seats}
    who = {seat: f"Plays {listed(names)}." if names else "Runs the Ordeal." for seat, names in played.items()}
    story = [each for each in events if each.facts.get("what") not in _BOOKKEEPING or each.facts.get("reason")]
    return Recap(who, latest(story, _STORY), f"{view.title}. Goal: {view.goal}")


def _about(who: CharacterView) -> str:
    state = "out" if who.out else counted(len(who.wounds), "wound") if who.wounds else ""
    return f"{who.name} ({state})" if state else who.name
