"""One party's turn in a chapter: camping, or building a team and announcing it."""

from msgspec.structs import replace

from game.core.actions import Actions, unlisted
from game.core.decktet import DecktetCard
from game.core.errors import Refused
from game.core.words import capitalised, listed
from game.epic import chapter, strength
from game.epic.pieces import Venture
from game.epic.state import Epic, named
from game.epic.steps import PRIZES, Condition, Step

_ONLY_IN_TURN = ("journey.act", "Parties camp or venture once the chapter is open.")

actions = Actions[Epic]()


def difficulty(epic: Epic, prize: str) -> int:
    return epic.house.rank_of(epic.prize(prize)) + epic.house.complication_strength * epic.complicated


def needed(epic: Epic, prize: str) -> int:
    rival = epic.ventures.get(prize)
    return rival.strength + 1 if rival else difficulty(epic, prize)


def within_reach(epic: Epic, seat: str, prize: str, including: strength.Team = ()) -> bool:
    party, house = epic.parties[seat], epic.house
    able, short = party.able, needed(epic, prize) - house.time_strength * party.time
    return bool(able) and strength.greatest(able, including, epic.prize(prize), epic.oracle_suit, house) >= short


def _draft(epic: Epic) -> Venture:
    if epic.draft is None:
        raise Refused("journey.venture", "First put your pawn on the place or on the encounter.")
    return epic.draft


def _redraft(epic: Epic, draft: Venture) -> None:
    sums = strength.terms(draft.team, epic.prize(draft.prize), draft.oracle, draft.pledged, epic.house)
    epic.draft = replace(draft, terms=sums)


def unless_committed(epic: Epic, seat: str) -> list[tuple[str]]:
    """Camping is always allowed, but a draft that can still succeed is not offered the way out."""
    hopeful = epic.draft and within_reach(epic, seat, epic.draft.prize, epic.draft.team)
    return [] if hopeful else [("stay",), ("turn",)]


def check_camp(epic: Epic, seat: str, oracle: str) -> None:
    if oracle not in ("stay", "turn"):
        raise Refused("journey.camp", "Say what the Oracle does when you camp: stay, or turn.")


@actions.add("camp", Step.ACT, check=check_camp, options=unless_committed, sifted=True, when=_ONLY_IN_TURN)
def camp(epic: Epic, seat: str, oracle: str) -> None:
    rested = epic.parties[seat].recover(Condition.WEARY)
    sentence = f"{epic.names[seat]} camps" + (f", resting {listed(rested)}" if rested else "")
    if oracle == "turn":
        epic.turn_oracle()
        sentence += f", and turns the Oracle to {epic.oracle_suit.title()}"
    epic.tell("camp", f"{sentence}.")
    epic.acted[seat] = "camp"
    chapter.next_party(epic)


def each_prize_in_reach(epic: Epic, seat: str) -> list[tuple[str]]:
    return [] if epic.draft else [(prize,) for prize in PRIZES if within_reach(epic, seat, prize)]


def check_aim(epic: Epic, seat: str, prize: str) -> None:
    if prize not in PRIZES:
        raise Refused("journey.venture", "A party ventures for the place or for the encounter.")


@actions.add("aim", Step.ACT, check=check_aim, options=each_prize_in_reach, sifted=True, when=_ONLY_IN_TURN)
def aim(epic: Epic, seat: str, prize: str) -> None:
    _redraft(epic, replace(epic.draft, prize=prize) if epic.draft else Venture(seat, prize, epic.oracle_suit))


def each_spare_member(epic: Epic, seat: str) -> list[tuple[str]]:
    draft = epic.draft
    return [(card.key,) for card in epic.parties[seat].able if card not in draft.team] if draft else []


def check_add(epic: Epic, seat: str, member: str) -> None:
    party, card = epic.parties[seat], DecktetCard(member)
    if card not in party.able:
        named([each.card for each in party.members], member, "journey.team", "a member of your party")
        raise Refused(
            "journey.wounded", f"{capitalised(card.name)} is wounded, and cannot venture until healed at the Market."
        )
    if card in _draft(epic).team:
        raise Refused(
            "journey.team", f"{capitalised(card.name)} is in the team already. Add somebody else, or venture."
        )


@actions.add("add", Step.ACT, check=check_add, options=each_spare_member, sifted=True, when=_ONLY_IN_TURN)
def add(epic: Epic, seat: str, member: str) -> None:
    draft = _draft(epic)
    _redraft(epic, replace(draft, team=(*draft.team, DecktetCard(member))))


def check_drop(epic: Epic, seat: str, member: str) -> None:
    named(list(_draft(epic).team), member, "journey.team", "in your team")


@actions.add("drop", Step.ACT, check=check_drop, options=unlisted)
def drop(epic: Epic, seat: str, member: str) -> None:
    _redraft(epic, replace(_draft(epic), team=tuple(card for card in _draft(epic).team if card.key != member)))


def _has_time_to_spare(epic: Epic, seat: str) -> bool:
    return _draft(epic).pledged < epic.parties[seat].time


def with_time_to_spare(epic: Epic, seat: str) -> list[tuple[()]]:
    return [()] if epic.draft and _has_time_to_spare(epic, seat) else []


def check_pledge(epic: Epic, seat: str) -> None:
    if not _has_time_to_spare(epic, seat):
        raise Refused("journey.time", "You have no more Time to pledge. Add a member instead, or camp.")


@actions.add("pledge", Step.ACT, check=check_pledge, options=with_time_to_spare, sifted=True, when=_ONLY_IN_TURN)
def pledge(epic: Epic, seat: str) -> None:
    _redraft(epic, replace(_draft(epic), pledged=_draft(epic).pledged + 1))


def check_unpledge(epic: Epic, seat: str) -> None:
    if not _draft(epic).pledged:
        raise Refused("journey.time", "You have pledged no Time, so there is none to take back.")


@actions.add("unpledge", Step.ACT, check=check_unpledge, options=unlisted)
def unpledge(epic: Epic, seat: str) -> None:
    _redraft(epic, replace(_draft(epic), pledged=_draft(epic).pledged - 1))


def check_drafting(epic: Epic, seat: str) -> None:
    _draft(epic)


@actions.add("withdraw", Step.ACT, check=check_drafting, options=unlisted)
def withdraw(epic: Epic, seat: str) -> None:
    epic.draft = None


def once_strong_enough(epic: Epic, seat: str) -> list[tuple[()]]:
    draft = epic.draft
    return [()] if draft and draft.team and draft.strength >= needed(epic, draft.prize) else []


def check_venture(epic: Epic, seat: str) -> None:
    draft = _draft(epic)
    if not draft.team:
        raise Refused("journey.team", "A team needs at least one member. Click one of yours to add them.")
    if draft.strength >= (need := needed(epic, draft.prize)):
        return
    card, rival = epic.prize(draft.prize), epic.ventures.get(draft.prize)
    hopeful = within_reach(epic, seat, draft.prize)
    remedy = (
        "Add a member, or pledge Time." if hopeful else "No team of yours can reach that: try the other card, or camp."
    )
    if rival:
        why = f"{epic.names[rival.seat]} announced {rival.strength}, so you need {need}"
        raise Refused("journey.outdo", f"{why}, and you have {draft.strength}. {remedy}")
    beyond = ", beyond a Complication," * epic.complicated
    raise Refused(
        "journey.strength", f"{capitalised(card.name)}{beyond} needs {need}, and you have {draft.strength}. {remedy}"
    )


@actions.add("venture", Step.ACT, check=check_venture, options=once_strong_enough, sifted=True, when=_ONLY_IN_TURN)
def venture(epic: Epic, seat: str) -> None:
    draft = _draft(epic)
    rival = epic.ventures.get(draft.prize)
    epic.ventures[draft.prize] = replace(draft, outdid=rival.seat if rival else None)
    epic.acted[seat] = draft.prize
    sent = listed(strength.sent(draft.team, draft.pledged))
    sentence = f"{epic.names[seat]} ventures for {epic.prize(draft.prize).name} with {sent}: strength {draft.strength}"
    if rival:
        epic.acted[rival.seat] = "outdone"
        sentence += f", outdoing {epic.names[rival.seat]}"
    epic.tell("venture", f"{sentence}.")
    chapter.next_party(epic)
