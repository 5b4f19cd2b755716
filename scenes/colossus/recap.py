"""The story so far of a quest."""

from collections.abc import Sequence

from game import Event
from game.colossus.characters import quoted
from game.colossus.steps import DAYS_TO_FIND, IN_A_FIGHT, Step
from game.colossus.view import QuestView, Seat
from game.core.words import counted
from scenes.table.recap import Recap, latest

_STORY = frozenset(
    {"clue", "revelation", "fact", "hazard", "passed", "failed", "outcome", "weighted", "freed", "secret"}
    | {"told", "memory", "path", "fall", "retreat", "kill", "death", "newcomer", "accused", "exposed", "judged"}
)


def recap(view: QuestView, events: Sequence[Event]) -> Recap:
    return Recap(
        {seat.seat: _about(seat) for seat in view.seats}, latest(_as_last_told(events), _STORY), _standing(view)
    )


def _as_last_told(events: Sequence[Event]) -> list[Event]:
    """Without any passage that was then told another way."""
    kept: list[Event] = []
    retold: set[str] = set()
    for event in reversed(events):
        topic = event.facts["topic"] if event.kind == "told" else event.kind
        if topic not in retold and not (event.kind == "told" and event.facts["source"] == "spoken"):
            kept.append(event)
        retold = retold | {topic} if event.kind == "told" else set() if topic == "chapter" else retold - {topic}
    return kept[::-1]


def _about(seat: Seat) -> str:
    if not (who := seat.character):
        return "Speaks for the land, and for the Sky Spirit."
    if not who.alive:
        return f"Played {who.name}, who has fallen."
    carrying, wishing = f" Item: {who.item}." * bool(who.item), f" Wish: {quoted(who.wish)}" * bool(who.wish)
    return f"Plays {who.name}{', weighted by Fate' * who.weighted}.{carrying}{wishing}"


def _standing(view: QuestView) -> str:
    if view.step == Step.SLAIN:
        hunt = "The fight is won."
    elif view.step in IN_A_FIGHT:
        hunt = "The fight is on."
    elif view.slain == view.house.colossi:
        hunt = "The hunt is over."
    elif view.explored < DAYS_TO_FIND:
        hunt = f"The Colossus is {counted(DAYS_TO_FIND - view.explored, 'Exploration')} away."
    else:
        hunt = "The Colossus is near."
    slain = f" Colossi slain: {view.slain} of {view.house.colossi}." * (view.house.colossi > 1)
    return f"{hunt} Trust holds {counted(view.piles.trust, 'card')}.{slain}"
