"""The Lead: who takes it when the route is set, and to whom it passes after each chapter."""

from game.epic import scoring
from game.epic.pieces import claim_to_first_lead
from game.epic.state import Epic


def give_the_lead(epic: Epic) -> None:
    if epic.house.lead == "saga":
        epic.lead = epic.order[1]
        epic.tell("lead.second", seat=epic.lead, name=epic.names[epic.lead])
    elif epic.leg == 1:
        _give_by_time(epic)
    else:
        _hand_over(epic, epic.order, "lead.first")


def pass_the_lead(epic: Epic) -> None:
    """Of several with an equal claim, it goes to the first clockwise after the present holder."""
    assert epic.lead
    present, *others = epic.clockwise_from(epic.lead)
    _hand_over(epic, [*others, present], f"lead.{epic.house.lead}")


def _give_by_time(epic: Epic) -> None:
    parties = [epic.parties[seat] for seat in epic.order]
    claims = [claim_to_first_lead(party.time, (member.card for member in party.members)) for party in parties]
    best = max(claims)
    epic.lead = epic.order[claims.index(best)]
    most_time = [claim for claim in claims if claim[0] == best[0]]
    why = ".tied" if claims.count(best) > 1 else ".hero" if len(most_time) > 1 else ""
    epic.tell("lead.time" + why, seat=epic.lead, name=epic.names[epic.lead])


def _hand_over(epic: Epic, seats: list[str], event: str) -> None:
    """To the first of `seats` with the best claim."""
    claims = [_claim(epic, seat) for seat in seats]
    most = max(claims)
    before, epic.lead = epic.lead, seats[claims.index(most)]
    if epic.lead != before and epic.chapter + 1 < len(epic.line):
        key = event + ".tied" * (claims.count(most) > 1)
        epic.tell(key, seat=epic.lead, name=epic.names[epic.lead])


def _claim(epic: Epic, seat: str) -> int:
    return scoring.points(epic, seat) if epic.house.lead == "points" else len(epic.parties[seat].saga)
