"""The last Temple: the exposure, the offers and the sealed vote."""

from game.colossus import endings, path
from game.colossus.state import Quest
from game.colossus.steps import DAYS_TO_FIND, GUIDE, Step
from game.core.actions import Actions
from game.core.seats import TABLE
from game.core.state import Disclosed

actions = Actions[Quest]()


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
        endings.finish(quest, "honest")
    else:
        endings.finish(quest, "corrupt_freed" if any(quest.votes.values()) else "corrupt_refused")
