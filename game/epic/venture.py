"""One party's turn in a chapter: what a card takes to win, and camping or announcing a team."""

from msgspec.structs import replace

from game.core.actions import Actions, unlisted
from game.core.decktet import DecktetCard
from game.core.moves import Move
from game.epic import chapter, pieces
from game.epic.pieces import Team, Venture
from game.epic.state import Epic, Party, named
from game.epic.steps import END, PLACE, PRIZES, Condition, Step, refusal
from game.epic.tale import Mark

_ONLY_IN_TURN = refusal("journey.act")

actions = Actions[Epic]()


def within_reach(epic: Epic, seat: str, prize: str) -> bool:
    party = epic.parties[seat]
    return could_make(epic, party, party.able(), (), prize)


def could_make(epic: Epic, party: Party, able: Team, including: Team, prize: str) -> bool:
    """Whether some team of the `able`, with all of `including` in it and all the party's Time, would take `prize`."""
    if not able:
        return False
    house = epic.house
    need = epic.needed[prize] - house.time_strength * party.time
    at_worst = house.member_strength - house.oracle_hindrance
    if at_worst * len(able) >= need:
        return True
    # Unless the Oracle can outweigh a member, no team is stronger than all of them.
    card, oracle = epic.prize(prize), epic.oracle_suit
    if at_worst >= 0:
        return pieces.unaided(able, card, oracle, house) >= need
    return any(pieces.unaided(team, card, oracle, house) >= need for team in pieces.teams(able, including))


@actions.menu(Step.ACT)
def ways_forward(epic: Epic, seat: str) -> list[Move]:
    """Any card may be aimed at, and camping is always allowed, but only what makes headway is offered."""
    party, draft = epic.parties[seat], epic.draft
    able = party.able()
    if draft is None:
        moves = _camps(seat)
        for prize in PRIZES:
            if could_make(epic, party, able, (), prize):
                moves.append(Move(seat, "aim", (prize,)))
        return moves
    team, short = draft.team, epic.needed[draft.prize] - draft.strength
    hopeful = team and short <= epic.house.time_strength * (party.time - draft.pledged)
    moves = [] if hopeful or could_make(epic, party, able, team, draft.prize) else _camps(seat)
    for card in able:
        if card not in team:
            moves.append(Move(seat, "add", (card.key,)))
    if draft.pledged < party.time:
        moves.append(Move(seat, "pledge"))
    if team and short <= 0:
        moves.append(Move(seat, "venture"))
    return moves


def _camps(seat: str) -> list[Move]:
    return [Move(seat, "camp", ("stay",)), Move(seat, "camp", ("turn",))]


def _draft(epic: Epic) -> Venture:
    if epic.draft is None:
        raise refusal("journey.venture.unaimed")
    return epic.draft


def _pledge(epic: Epic, time: int) -> None:
    draft = _draft(epic)
    strength = draft.strength + epic.house.time_strength * time
    epic.draft = Venture(draft.seat, draft.prize, draft.oracle, draft.team, draft.pledged + time, strength)


def _next_party(epic: Epic) -> None:
    """The very last party to act is not asked how to camp, since by then neither way changes anything."""
    chapter.next_party(epic)
    last_of_all = not epic.queue and epic.step == Step.ACT and epic.prize(PLACE) == END
    if last_of_all and not any(within_reach(epic, epic.to_act, prize) for prize in PRIZES):
        camp(epic, epic.to_act, "stay")


def check_camp(epic: Epic, seat: str, oracle: str) -> None:
    if oracle not in ("stay", "turn"):
        raise refusal("journey.camp")


@actions.add("camp", Step.ACT, check=check_camp, when=_ONLY_IN_TURN)
def camp(epic: Epic, seat: str, oracle: str) -> None:
    rested = epic.parties[seat].recover(Condition.WEARY)
    if turned := oracle == "turn":
        epic.turn_oracle()
    key = "camp" + ".rest" * bool(rested) + ".turn" * turned
    suit = epic.oracle_suit if turned else None
    epic.tell_by_name(key, rested, seat=seat, name=epic.names[seat], rested=rested, oracle=suit)
    epic.acted[seat] = "camp"
    _next_party(epic)


def check_aim(epic: Epic, seat: str, prize: str) -> None:
    if prize not in PRIZES:
        raise refusal("journey.venture.prize")


@actions.add("aim", Step.ACT, check=check_aim, when=_ONLY_IN_TURN)
def aim(epic: Epic, seat: str, prize: str) -> None:
    if draft := epic.draft:
        epic.draft = epic.weighed(replace(draft, prize=prize), draft.team)
    else:
        epic.draft = Venture(seat, prize, epic.oracle_suit)


def check_add(epic: Epic, seat: str, member: str) -> None:
    party, card = epic.parties[seat], DecktetCard(member)
    if card not in party.able():
        named([each.card for each in party.members], member, "journey.team.stranger")
        raise refusal("journey.wounded", card=member, who=epic.called(member))
    if card in _draft(epic).team:
        raise refusal("journey.team.twice", card=member, who=epic.called(member))


@actions.add("add", Step.ACT, check=check_add, when=_ONLY_IN_TURN)
def add(epic: Epic, seat: str, member: str) -> None:
    draft = _draft(epic)
    epic.draft = epic.weighed(draft, (*draft.team, DecktetCard(member)))


def check_drop(epic: Epic, seat: str, member: str) -> None:
    named(_draft(epic).team, member, "journey.team.absent")


@actions.add("drop", Step.ACT, check=check_drop, options=unlisted)
def drop(epic: Epic, seat: str, member: str) -> None:
    draft = _draft(epic)
    epic.draft = epic.weighed(draft, tuple(card for card in draft.team if card.key != member))


def check_pledge(epic: Epic, seat: str) -> None:
    if _draft(epic).pledged >= epic.parties[seat].time:
        raise refusal("journey.time.spent")


@actions.add("pledge", Step.ACT, check=check_pledge, when=_ONLY_IN_TURN)
def pledge(epic: Epic, seat: str) -> None:
    _pledge(epic, 1)


def check_unpledge(epic: Epic, seat: str) -> None:
    if not _draft(epic).pledged:
        raise refusal("journey.time.unpledged")


@actions.add("unpledge", Step.ACT, check=check_unpledge, options=unlisted)
def unpledge(epic: Epic, seat: str) -> None:
    _pledge(epic, -1)


@actions.add("withdraw", Step.ACT, check=lambda epic, seat: _draft(epic), options=unlisted)
def withdraw(epic: Epic, seat: str) -> None:
    epic.draft = None


def check_venture(epic: Epic, seat: str) -> None:
    draft = _draft(epic)
    if not draft.team:
        raise refusal("journey.team.empty")
    if draft.strength >= (need := epic.needed[draft.prize]):
        return
    facts = {"needed": need, "strength": draft.strength, "within_reach": within_reach(epic, seat, draft.prize)}
    if rival := epic.ventures.get(draft.prize):
        raise refusal("journey.outdo", rival=rival.seat, rival_name=epic.names[rival.seat], announced=need - 1, **facts)
    raise refusal("journey.strength" + ".complicated" * epic.complicated(), card=epic.prize(draft.prize).key, **facts)


@actions.add("venture", Step.ACT, check=check_venture, when=_ONLY_IN_TURN)
def venture(epic: Epic, seat: str) -> None:
    draft = _draft(epic)
    rival = epic.ventures[draft.prize].seat if draft.prize in epic.ventures else None
    epic.ventures[draft.prize] = replace(draft, outdid=rival) if rival else draft
    epic.acted[seat], epic.needed[draft.prize] = draft.prize, draft.strength + 1
    if rival:
        epic.acted[rival] = "outdone"
        epic.parties[rival].marks += (Mark("lost", (epic.prize(draft.prize),), seat),)
    team = [member.key for member in draft.team]
    epic.tell_by_name(
        "venture" + ".time" * bool(draft.pledged) + ".outdo" * bool(rival),
        team,
        seat=seat,
        name=epic.names[seat],
        card=epic.prize(draft.prize).key,
        team=team,
        pledged=draft.pledged,
        strength=draft.strength,
        rival=rival,
        rival_name=rival and epic.names[rival],
    )
    _next_party(epic)
