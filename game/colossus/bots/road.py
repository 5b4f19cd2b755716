"""Road heuristics for a loyal player: Revelations, Tests, Secrets and the morning."""

from game.colossus.bots.decision import Decision, by_slot
from game.colossus.bots.hinting import best_card_of, evidence
from game.colossus.steps import HAND_SIZE, Step
from game.colossus.values import enough, value
from game.core.bots import Advice
from game.core.words import capitalised, counted

_AMPLE_TRUST = 12
_PATIENCE = 3
"""A party short of Trust still fights on every third day, since a retreat wears the Path down."""
_LAST_DAY = 60
_FACTS_WORTH_A_CARD = 2


def revelation(now: Decision) -> Advice:
    view = now.view
    spare = [seat for seat in view.party if seat.held >= HAND_SIZE]
    if spare and view.today and view.today.tested and len(view.known) <= _FACTS_WORTH_A_CARD:
        why = f"{evidence(now, spare[0])}, and today's Test is over, so one can be spared to learn more."
        return now.advise("call", spare[0].seat, why=why)
    return now.advise("leave", why="Reading on costs a card and makes no Stage easier, so keep your cards.")


def decipher(now: Decision) -> Advice:
    slot = next((slot for slot, card in now.hand.items() if not card.is_joker), next(iter(now.hand)))
    return now.advise("spend", slot, why=f"Any card will do, and {now.hand[slot].name} is the one you will miss least.")


def gather(now: Decision) -> Advice:
    test, need = now.test, now.needed
    if test.out_of_reach:
        return now.advise("concede", why=f"Even tens all round would not make {need}, so save your cards.")
    free = sorted(now.free_to_answer, key=lambda seat: -best_card_of(now, seat) - 1.5 * seat.held)
    hoped = sum(
        value(card) if seat == now.view.viewer else best_card_of(now, now.view.seat(seat)) - 1.5
        for seat, card in test.answer
    )
    if free and len(test.answer) < 2:
        aim = "Teamwork puts a card into Trust" if len(free) + len(test.answer) > 1 else "nobody else can answer"
        return now.advise("call", free[0].seat, why=f"{evidence(now, free[0])}, and {aim}.")
    if free and hoped < need:
        why = f"{evidence(now, free[0])}, and the cards put forward may not make {need}."
        return now.advise("call", free[0].seat, why=why)
    if not test.answer:
        return now.advise("concede", why="Nobody has a card to answer with.")
    why = f"The {len(test.answer)} cards put forward should do." if free else "Nobody else can join in, so turn over."
    return now.advise("turn", why=why)


def team_size(now: Decision) -> int:
    """How many will probably answer, counting the seat that is choosing its card."""
    wanted = max(2, len(now.test.answer) + 1, -(-now.needed // 8))
    return min(wanted, len(now.test.answer) + len(now.free_to_answer))


def commit(now: Decision) -> Advice:
    size, need = team_size(now), now.needed
    share = need if size == 1 else need / size + 1
    for slot, card in now.hand.items():
        if value(card) >= max(1, share):
            part = "is enough alone" if size == 1 else f"does more than its share of {max(need, 1)}"
            return now.advise("commit", slot, why=f"{capitalised(card.name)} is your lowest card that {part}.")
    slot = list(now.hand)[-1]
    return now.advise("commit", slot, why=f"The party needs {need}, and {now.hand[slot].name} is the best you have.")


def add_secret(now: Decision) -> Advice | None:
    """Only if this seat's Secrets can save the Test by themselves."""
    if now.view.step != Step.VERDICT or now.test.beaten or not now.me:
        return None
    secrets = by_slot(now.me.secrets)
    short = enough(now.test.bar, now.view.house) - (now.test.worth or 0)
    if sum(map(value, secrets.values())) < max(1, short):
        return None
    slot = next((slot for slot, card in secrets.items() if value(card) >= max(1, short)), list(secrets)[-1])
    why = f"The answer falls short, and your Secrets can save it: add {secrets[slot].name}."
    return now.advise("secret", slot, "answer", why=why)


def verdict(now: Decision) -> Advice:
    if now.test.beaten:
        return now.advise("resolve", why=f"{now.test.worth} is enough against {now.test.bar}, so resolve it.")
    return now.advise("resolve", why="It is not enough, so unless somebody adds a Secret the Test is lost.")


def morning(now: Decision) -> Advice:
    view, trust = now.view, counted(now.view.piles.trust, "card")
    if view.days >= _LAST_DAY:
        return now.advise("abandon", why=f"After {view.days} days on this hunt, it is time to go home.")
    if not now.may("fight"):
        return now.advise("ride", why="The Colossus cannot be found today, so ride on and build up Trust.")
    if view.piles.trust >= _AMPLE_TRUST:
        return now.advise("fight", why=f"Trust holds {trust}, which is enough for two whole climbs.")
    if view.days % _PATIENCE == _PATIENCE - 1 and view.days > 2 * _PATIENCE:
        return now.advise("fight", why=f"Trust holds only {trust} after {view.days} days, so try with what you have.")
    return now.advise("ride", why=f"Trust holds only {trust}, and one climb can take five, so gather more.")
