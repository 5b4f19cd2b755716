"""The endings: the last Temple with its exposure and sealed vote, and who wins each way that a quest can end."""

from game.colossus import accusation, passages, path
from game.colossus.state import Quest
from game.colossus.steps import DAYS_TO_FIND, GUIDE, MESSAGES, Step
from game.colossus.together import check_undecided, in_turn
from game.core.actions import Actions
from game.core.messages import Disclosed, Facts
from game.core.seats import TABLE
from game.core.views import Outcome

ENDINGS = {
    "honest": True,
    "shadow_slain": True,
    "shadow_wins": False,
    "corrupt_refused": True,
    "corrupt_freed": False,
    "corrupt_wronged": False,
    "defeated": False,
    "abandoned": False,
    "none_left": False,
}
"""Whether the party wins by each."""
FOE_STANDS = ("defeated", "shadow_wins")
_SPIRIT_FREED = ("corrupt_freed", "corrupt_wronged")

actions = Actions[Quest]()


def finish(quest: Quest, ending: str) -> None:
    title, text = MESSAGES.words(f"ending.title.{ending}"), MESSAGES.words(f"ending.text.{ending}")
    quest.outcome = Outcome(ending, title, text, _winners(quest, ending))
    quest.tell("chapter.ending", scene="ending", ending=ending)
    quest.tell("ending", ending=ending, dormin=Disclosed(who_it_was(quest)))
    if ENDINGS[ending] or ending in _SPIRIT_FREED:
        _grant_wishes(quest)
    else:
        _leave_last_words(quest)
    for seat, fate in wish_fates(quest).items():
        quest.tell("wish", seat=seat, fate=fate)
    quest.go(Step.END, TABLE)


def _winners(quest: Quest, ending: str) -> tuple[str, ...]:
    if ENDINGS[ending]:
        return tuple(seat for seat in quest.names if seat not in (quest.dormin, quest.outcast))
    if quest.dormin is None or (quest.dormin == GUIDE and ending not in _SPIRIT_FREED):
        return ()
    return (quest.dormin,)


def who_it_was(quest: Quest) -> Facts:
    if quest.dormin is None:
        return MESSAGES.phrase("dormin.nobody", seat=None)
    return MESSAGES.phrase("dormin", seat=quest.dormin, name=quest.names[quest.dormin])


def _grant_wishes(quest: Quest) -> None:
    quest.granted = [seat for seat in quest.party if quest.votes.get(seat, True)]
    for seat in quest.granted:
        passages.begin(quest, f"wish-{seat}")
        if quest.dormin == GUIDE and (twist := quest.characters[seat].twist):
            quest.own_words[f"wish-{seat}"] = twist


def _leave_last_words(quest: Quest) -> None:
    """Each player tells what became of their character, and the Guide closes the story."""
    quest.last_words = [*(f"after-{seat}" for seat, who in quest.characters.items() if who.alive), "closing"]
    for topic in quest.last_words:
        passages.begin(quest, topic)


def wish_fates(quest: Quest) -> dict[str, Facts]:
    """What becomes of each living character's wish, as a phrase for each seat."""
    granted = quest.outcome and (ENDINGS[quest.outcome.ending] or quest.outcome.ending in _SPIRIT_FREED)
    return {seat: _wish_fate(quest, seat) for seat in quest.party if granted}


def _wish_fate(quest: Quest, seat: str) -> Facts:
    who = quest.characters[seat]
    if not quest.votes.get(seat, True):
        return MESSAGES.phrase("wish.refused", character=who.name, accepted=False)
    came = passages.told(quest, f"wish-{seat}").text
    return MESSAGES.phrase(
        "wish.accepted" if came else "wish.accepted.spoken", character=who.name, accepted=True, text=came
    )


@actions.add("turn", Step.EXPOSURE)
def expose(quest: Quest, seat: str) -> None:
    if quest.dormin and quest.dormin in quest.party:
        quest.exposed = True
        finding = MESSAGES.phrase("exposed.dormin", name=quest.names[quest.dormin])
        quest.tell("exposed.dormin" if quest.party else "exposed.alone", seat=quest.dormin, finding=Disclosed(finding))
        accusation.judge(quest)
        if quest.party:
            quest.go(Step.RISING, quest.dormin)
        else:
            finish(quest, "none_left")
    else:
        quest.tell("exposed.nobody", seat=None, finding=Disclosed(MESSAGES.phrase("exposed.nobody")))
        accusation.judge(quest)
        quest.go(Step.OFFER, GUIDE)


@actions.add("onward", Step.RISING)
def rise(quest: Quest, seat: str) -> None:
    # The Shadow needs no finding: after a retreat, one day is enough.
    quest.explored = DAYS_TO_FIND
    path.open_fight(quest)


@actions.add("onward", Step.OFFER)
def call_the_vote(quest: Quest, seat: str) -> None:
    quest.tell("offer")
    quest.queue = quest.party
    quest.call_next(Step.VOTE)


@actions.add("accept", Step.VOTE, check=check_undecided, options=in_turn, out_of_turn=True, interrupts=True)
def accept(quest: Quest, seat: str) -> None:
    _vote(quest, seat, accepts=True)


@actions.add("refuse", Step.VOTE, check=check_undecided, options=in_turn, out_of_turn=True, interrupts=True)
def refuse(quest: Quest, seat: str) -> None:
    _vote(quest, seat, accepts=False)


def _vote(quest: Quest, seat: str, accepts: bool) -> None:
    quest.votes[seat] = accepts
    quest.tell("vote.accepted" if accepts else "vote.refused", only=seat, accepts=accepts)
    if not (quest.goes_early(seat) or quest.call_next(Step.VOTE)):
        quest.go(Step.RECKONING, TABLE)


@actions.add("turn", Step.RECKONING)
def turn_votes(quest: Quest, seat: str) -> None:
    for voter in quest.party:
        accepts = quest.votes[voter]
        choice = MESSAGES.phrase("vote.accepts" if accepts else "vote.refuses")
        quest.tell("vote", seat=voter, name=quest.names[voter], accepts=accepts, choice=Disclosed(choice))
    quest.go(Step.UNMASKING, GUIDE)


@actions.add("turn", Step.UNMASKING)
def unmask(quest: Quest, seat: str) -> None:
    if quest.dormin != GUIDE:
        finish(quest, "honest")
    elif any(quest.votes.values()):
        finish(quest, "corrupt_freed")
    else:
        finish(quest, "corrupt_wronged" if quest.outcast else "corrupt_refused")
