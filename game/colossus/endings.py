"""The endings: the last Temple with its exposure and sealed vote, and who wins each way that a quest can end."""

from game.colossus import path
from game.colossus.state import Quest
from game.colossus.steps import DAYS_TO_FIND, GUIDE, Step
from game.core.actions import Actions
from game.core.messages import Disclosed
from game.core.seats import TABLE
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

actions = Actions[Quest]()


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


@actions.add("turn", Step.EXPOSURE)
def expose(quest: Quest, seat: str) -> None:
    if quest.dormin and quest.dormin in quest.party:
        quest.exposed = True
        name = quest.names[quest.dormin]
        quest.tell("exposed", Disclosed(f"{name} is the Dormin"), ", and rises as a Colossus of shadow.")
        quest.go(Step.RISING, quest.dormin)
    else:
        quest.tell("exposed", Disclosed("No Dormin stands among the living characters"), ".")
        quest.go(Step.OFFER, GUIDE)


@actions.add("onward", Step.RISING)
def rise(quest: Quest, seat: str) -> None:
    # The Shadow needs no finding: after a retreat, one day is enough.
    quest.explored = DAYS_TO_FIND
    path.open_fight(quest)


@actions.add("onward", Step.OFFER)
def call_the_vote(quest: Quest, seat: str) -> None:
    quest.tell("offer", "The Sky Spirit offers each character their wish. Each must choose alone.")
    quest.queue = quest.party
    quest.call_next(Step.VOTE)


@actions.add("accept", Step.VOTE)
def accept(quest: Quest, seat: str) -> None:
    _vote(quest, seat, accepts=True)


@actions.add("refuse", Step.VOTE)
def refuse(quest: Quest, seat: str) -> None:
    _vote(quest, seat, accepts=False)


def _vote(quest: Quest, seat: str, accepts: bool) -> None:
    quest.votes[seat] = accepts
    quest.tell("vote", "You accept your wish." if accepts else "You refuse your wish.", only=seat)
    if not quest.call_next(Step.VOTE):
        quest.go(Step.RECKONING, TABLE)


@actions.add("turn", Step.RECKONING)
def turn_votes(quest: Quest, seat: str) -> None:
    for voter, accepts in quest.votes.items():
        quest.tell("vote", f"{quest.names[voter]} ", Disclosed("accepts" if accepts else "refuses"), ".")
    quest.go(Step.UNMASKING, GUIDE)


@actions.add("turn", Step.UNMASKING)
def unmask(quest: Quest, seat: str) -> None:
    if quest.dormin != GUIDE:
        finish(quest, "honest")
    else:
        finish(quest, "corrupt_freed" if any(quest.votes.values()) else "corrupt_refused")
