"""The Lead: who takes it when the route is set, and to whom it passes after each chapter."""

from game.epic import scoring
from game.epic.state import Epic


def give_the_lead(epic: Epic) -> None:
    if epic.house.lead == "points":
        _hand_over(epic, epic.order, "lead.first")
    else:
        epic.lead = epic.order[1]
        epic.tell("lead.second", seat=epic.lead, name=epic.names[epic.lead])


def pass_the_lead(epic: Epic) -> None:
    """Of several with an equal claim, it goes to the first clockwise after the present holder."""
    assert epic.lead
    present, *others = epic.clockwise_from(epic.lead)
    _hand_over(epic, [*others, present], f"lead.{epic.house.lead}")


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
