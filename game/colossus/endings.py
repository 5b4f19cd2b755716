"""The eight ways in which the quest can end, and who wins each."""

from game.colossus.state import Quest
from game.colossus.steps import GUIDE, Step
from game.core.seats import TABLE
from game.core.state import Disclosed
from game.core.views import Outcome

ENDINGS = {
    "honest": ("The Bargain Is Kept", "The Sky Spirit was honest. Each wish that was accepted comes true."),
    "shadow_slain": ("The Shadow Falls", "The traitor is undone, and the Sky Spirit grants the survivors' wishes."),
    "corrupt_refused": ("A Bitter Victory", "The Sky Spirit was corrupt. Nobody took its gifts, and it stays bound."),
    "corrupt_freed": ("The Dormin Goes Free", "The Sky Spirit was corrupt, and one accepted wish was all it needed."),
    "shadow_wins": ("The Shadow Stands", "The party's strength is spent, and the traitor towers over the Temple."),
    "defeated": ("The Colossus Stands", "The party's strength is spent, and the quest ends at the foot of the Path."),
    "abandoned": ("The Quest Is Abandoned", "The party turns its horses for home, with every wish unmet."),
    "none_left": ("Nobody Is Left", "No loyal character remains to claim a wish."),
}
_PARTY_WINS = ("honest", "shadow_slain", "corrupt_refused")


def finish(quest: Quest, ending: str) -> None:
    title, text = ENDINGS[ending]
    quest.outcome = Outcome(ending, title, text, _winners(quest, ending))
    quest.tell("chapter", title)
    quest.tell("ending", f"{text} ", Disclosed(who_it_was(quest)))
    for _, line in wishes_told(quest):
        quest.tell("wish", line)
    quest.go(Step.END, TABLE)


def _winners(quest: Quest, ending: str) -> tuple[str, ...]:
    if ending in _PARTY_WINS:
        return tuple(seat for seat in quest.names if seat != quest.dormin)
    if quest.dormin is None or (quest.dormin == GUIDE and ending != "corrupt_freed"):
        return ()
    return (quest.dormin,)


def who_it_was(quest: Quest) -> str:
    return f"{quest.names[quest.dormin]} was the Dormin." if quest.dormin else "There was no Dormin."


def wishes_told(quest: Quest) -> list[tuple[str, str]]:
    """What becomes of each living character's wish, by seat."""
    assert quest.outcome
    if quest.outcome.ending not in (*_PARTY_WINS, "corrupt_freed"):
        return []
    told = []
    for seat in quest.party:
        character = quest.characters[seat]
        if not quest.votes.get(seat, True):
            told.append((seat, f"{character.name} refuses, and goes home with empty hands."))
        else:
            came = character.wish.twisted if quest.dormin == GUIDE else character.wish.granted
            told.append((seat, f"{character.name} accepts. {came}"))
    return told
