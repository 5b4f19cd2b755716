"""Road heuristics for a loyal player: Revelations, Tests, Secrets and the morning."""

from game.colossus.bots.decision import Decision, by_slot
from game.colossus.bots.hinting import best_card_of, evidence
from game.colossus.steps import HAND_SIZE, Step
from game.colossus.values import enough, value
from game.core.bots import Advice

_AMPLE_TRUST = 12
_PATIENCE = 3
"""A party short of Trust still fights on every third day, since a retreat wears the Path down."""
_LAST_DAY = 60
_FACTS_WORTH_A_CARD = 2


def revelation(now: Decision) -> Advice:
    view = now.view
    spare = [seat for seat in view.party if seat.held >= HAND_SIZE]
    if spare and view.today and view.today.tested and len(view.known) <= _FACTS_WORTH_A_CARD:
        return now.advise("call", spare[0].seat, why="revelation.call", evidence=evidence(now, spare[0]))
    return now.advise("leave", why="revelation.leave")


def decipher(now: Decision) -> Advice:
    slot = next((slot for slot, card in now.hand.items() if not card.is_joker), next(iter(now.hand)))
    return now.advise("spend", slot, why="decipher", card=now.hand[slot])


def gather(now: Decision) -> Advice:
    test, need = now.test, now.needed
    if test.out_of_reach:
        return now.advise("concede", why="answer.out_of_reach", need=need)
    free = sorted(now.free_to_answer, key=lambda seat: -best_card_of(now, seat) - 1.5 * seat.held)
    hoped = sum(
        value(card) if seat == now.view.viewer else best_card_of(now, now.view.seat(seat)) - 1.5
        for seat, card in test.answer
    )
    if free and len(test.answer) < 2:
        why = "answer.teamwork" if len(free) + len(test.answer) > 1 else "answer.alone"
        return now.advise("call", free[0].seat, why=why, evidence=evidence(now, free[0]))
    if free and hoped < need:
        return now.advise("call", free[0].seat, why="answer.more", evidence=evidence(now, free[0]), need=need)
    if not test.answer:
        return now.advise("concede", why="answer.no_cards")
    return now.advise("turn", why="answer.turn" if free else "answer.turn.all", count=len(test.answer))


def team_size(now: Decision) -> int:
    """How many will probably answer, counting the seat that is choosing its card."""
    wanted = max(2, len(now.test.answer) + 1, -(-now.needed // 8))
    return min(wanted, len(now.test.answer) + len(now.free_to_answer))


def commit(now: Decision) -> Advice:
    size, need = team_size(now), now.needed
    share = need if size == 1 else need / size + 1
    for slot, card in now.hand.items():
        if value(card) >= max(1, share):
            why = "commit.alone" if size == 1 else "commit.share"
            return now.advise("commit", slot, why=why, card=card, need=max(need, 1))
    slot = list(now.hand)[-1]
    return now.advise("commit", slot, why="commit.best", need=need, card=now.hand[slot])


def add_secret(now: Decision) -> Advice | None:
    """Only if this seat's Secrets can save the Test by themselves."""
    if now.view.step != Step.VERDICT or now.test.beaten or not now.me:
        return None
    secrets = by_slot(now.me.secrets)
    short = enough(now.test.bar, now.view.house) - (now.test.worth or 0)
    if sum(map(value, secrets.values())) < max(1, short):
        return None
    slot = next((slot for slot, card in secrets.items() if value(card) >= max(1, short)), list(secrets)[-1])
    return now.advise("secret", slot, "answer", why="verdict.secret", card=secrets[slot])


def verdict(now: Decision) -> Advice:
    why = "verdict.enough" if now.test.beaten else "verdict.short"
    return now.advise("resolve", why=why, worth=now.test.worth, bar=now.test.bar)


def morning(now: Decision) -> Advice:
    view, trust = now.view, now.view.piles.trust
    if view.days >= _LAST_DAY:
        return now.advise("abandon", why="morning.abandon", days=view.days)
    if not now.may("fight"):
        return now.advise("ride", why="morning.far")
    if trust >= _AMPLE_TRUST:
        return now.advise("fight", why="morning.ample", trust=trust)
    if view.days % _PATIENCE == _PATIENCE - 1 and view.days > 2 * _PATIENCE:
        return now.advise("fight", why="morning.impatient", trust=trust, days=view.days)
    return now.advise("ride", why="morning.gather", trust=trust)
