"""Heuristics for a loyal player, on the road, at the Campfire and in a fight."""

from collections.abc import Sequence

from game.colossus.bots.decision import Decision, by_slot, reason
from game.colossus.bots.hinting import best_card_of, evidence, total_of
from game.colossus.steps import HAND_SIZE, LETTERS, STAGES, Step
from game.colossus.values import beats, enough, total, value
from game.colossus.view import Seat
from game.core.bots import Advice
from game.core.cards import STANDARD_DECK, Card
from game.core.moves import Move

_AMPLE_TRUST = 12
_TRUST_FOR_A_LAST_ATTEMPT = 15
_PATIENCE = 3
"""A party short of Trust still fights on every third day, so long as it could retreat."""
_PATIENCE_FOR_A_LAST_ATTEMPT = 11
_LAST_DAY = 60
_FACTS_WORTH_A_CARD = 2
_TOO_RISKY = 0.25
CHEAP_CARD = 3
"""A card this low is better spent alone on an easy Stage than kept to top up a hard one."""
BEST_PLAY = 20
_LIKELY_TRUST_CARD = 6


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
    if view.retreats_left == 0:
        return _before_a_last_attempt(now)
    if trust >= _AMPLE_TRUST:
        return now.advise("fight", why="morning.ample", trust=trust)
    if view.days % _PATIENCE == _PATIENCE - 1 and view.days > 2 * _PATIENCE:
        return now.advise("fight", why="morning.impatient", trust=trust, days=view.days)
    return now.advise("ride", why="morning.gather", trust=trust)


def _before_a_last_attempt(now: Decision) -> Advice:
    trust, days = now.view.piles.trust, now.view.days
    if trust >= _TRUST_FOR_A_LAST_ATTEMPT:
        return now.advise("fight", why="morning.last.ready", trust=trust)
    if days >= _PATIENCE_FOR_A_LAST_ATTEMPT:
        return now.advise("fight", why="morning.impatient", trust=trust, days=days)
    return now.advise("ride", why="morning.last.gather", trust=trust)


def miss_chance(values: Sequence[int]) -> float:
    """Roughly how often a hand matches none of four Outcomes, by value."""
    if not values or 0 in values:
        return float(not values)
    fitting = 2 + sum(16 if each == 10 else 4 for each in set(values)) - len(values)
    return (1 - fitting / (len(STANDARD_DECK) - len(values))) ** len(LETTERS)


def narrate(now: Decision) -> Advice:
    risk = miss_chance(now.values())
    if now.me and not now.weighted and not any(now.me.secrets) and len(now.hand) >= 4 and risk > _TOO_RISKY:
        return now.advise("decline", why="decline.risky")
    return now.advise("narrate", why="narrate")


def keep(now: Decision) -> Advice:
    slot = min(reversed(now.hand), key=lambda slot: miss_chance(now.values(without=slot)))
    return now.advise("keep", slot, why="keep", card=now.hand[slot])


def free(now: Decision) -> Advice | None:
    move = now.may("free")
    return Advice(move, reason("fate.free")) if move else None


def matches(now: Decision) -> list[Move]:
    """Best Outcome first, and then lowest card."""
    return sorted(
        (move for move in now.moves if move.verb == "match"),
        key=lambda move: (move.args[1], now.hand[int(move.args[0])].rank),
    )


def match(now: Decision) -> Advice:
    """A Joker is kept for Fate while any other card fits."""
    options = matches(now)
    plain = [move for move in options if value(now.hand[int(move.args[0])])]
    if plain or (options and not now.weighted):
        move = (plain or options)[0]
        return Advice(move, reason(f"match.{move.args[1]}", card=now.hand[int(move.args[0])]))
    return now.advise("miss", why="miss.joker" if options else "miss")


def drawn(now: Decision) -> Advice:
    if freeing := free(now):
        return freeing
    twins = [slot for slot, card in now.hand.items() if value(card) >= 6 and value(card) in now.values(without=slot)]
    if twins and now.may("donate") and len(now.hand) == HAND_SIZE and now.days_to_go:
        return now.advise("donate", twins[0], why="donate.twin", card=now.hand[twins[0]])
    return now.advise("done", why="drawn.keep")


def alone_with_fate(now: Decision) -> Advice:
    return free(now) or now.advise("done", why="fate.done")


def ask_for_sitting(now: Decision) -> Advice | None:
    if 0 in now.values() and now.may("ask"):
        return now.advise("ask", why="fate.ask")
    return None


def climbers(now: Decision) -> list[Seat]:
    """Those with a card for every Stage, and a hand card for each that Trust alone cannot beat."""
    trust, house = now.view.piles.trust, now.view.house
    needs = [enough(stage.bar, house) for stage in now.fight.path if stage.bar is not None]
    hard = sum(need > 11 for need in needs)
    if any(need > BEST_PLAY for need in needs) or hard > trust:
        return []
    return [seat for seat in now.view.party if seat.held >= hard and seat.held + trust >= STAGES + hard]


def muster(now: Decision) -> Advice:
    if not (able := climbers(now)):
        if now.may("retreat"):
            return now.advise("retreat", why="muster.retreat")
        return now.advise("yield", why="muster.yield")
    best = max(able, key=lambda seat: total_of(now, seat))
    return now.advise("climb", best.seat, why="muster.best", evidence=evidence(now, best))


def sufficient(now: Decision) -> list[int]:
    """The slots that would clear this Stage with what is face up, lowest first."""
    stage, climb = now.fight.stage, now.fight.attempt
    against = [card for card in (stage.card, *stage.boosts) if card]
    showing: list[Card] = [climb.from_trust] if climb.from_trust and climb.worth is not None else []
    return [
        slot
        for slot, card in now.hand.items()
        if now.may("play") and beats(total([card, *showing]), [card, *showing], stage.bar or 0, against, now.view.house)
    ]


def play_sure_card(now: Decision, slot: int) -> Advice:
    return now.advise("play", slot, why="climb.sure", card=now.hand[slot])


def climb(now: Decision) -> Advice:
    attempt, sure = now.fight.attempt, sufficient(now)
    if attempt.beaten:
        return now.advise("resolve", why="climb.enough", worth=attempt.worth)
    if attempt.worth is None:
        return _commit_blind(now, sure)
    cheap = sure and value(now.hand[sure[0]]) <= CHEAP_CARD
    if sure and (not now.may("trust") or now.view.piles.trust < STAGES - attempt.stage or cheap):
        return play_sure_card(now, sure[0])
    if now.may("trust"):
        return now.advise("trust", why="climb.trust", short=attempt.short)
    if now.may("play") and not (attempt.stage or attempt.from_trust):
        # A climb that cost nothing could be repeated for ever.
        return now.advise("play", next(iter(now.hand)), why="climb.lowest")
    return now.advise("resolve", why="climb.fall")


def _commit_blind(now: Decision, sure: list[int]) -> Advice:
    """By house rule both cards are chosen before either is seen."""
    attempt = now.fight.attempt
    if sure and not attempt.from_trust:
        return play_sure_card(now, sure[0])
    if now.may("play"):
        wanted = attempt.short - _LIKELY_TRUST_CARD + 2
        slot = next((slot for slot, card in now.hand.items() if value(card) >= wanted), list(now.hand)[-1])
        return now.advise("play", slot, why="climb.blind.play", short=attempt.short, card=now.hand[slot])
    if now.may("trust") and (not attempt.from_hand or value(attempt.from_hand) < attempt.short):
        return now.advise("trust", why="climb.blind.trust", short=attempt.short)
    if now.may("turn"):
        return now.advise("turn", why="climb.blind.turn")
    return now.advise("resolve", why="climb.blind.fall")
