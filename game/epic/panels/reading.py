"""The table as text: the route, the cards on offer, and every party."""

from collections.abc import Iterable, Iterator

from game.core.decktet import OPPOSITE, DecktetCard
from game.core.errors import Messages
from game.epic.pieces import Term, road
from game.epic.steps import Step
from game.epic.view import EpicView, PartyView, PrizeView

words = Messages("epic-phone").words


def signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def summed(terms: Iterable[Term]) -> list[str]:
    return [words("term", reason=term.reason, amount=signed(term.amount)) for term in terms]


def described(card: DecktetCard) -> str:
    return words("card", card=card, suits=card.suits, meaning=card.meaning)


def oracle(view: EpicView) -> str:
    suit, house = view.oracle[0].suits[0], view.house
    return words("oracle", helps=suit, help=house.oracle_help, hinders=OPPOSITE[suit], harm=house.oracle_hindrance)


def need(view: EpicView, prize: PrizeView) -> str:
    if best := prize.venture:
        return words("need.rival", needed=prize.needed, name=view.name_of(best.seat), strength=best.strength)
    rank = view.house.rank_of(prize.card)
    return words("need.complicated" if prize.difficulty > rank else "need", needed=prize.needed, rank=rank)


def on_offer(view: EpicView, prize: PrizeView) -> str:
    worth = {"Event": "worth.event", "Personality": "worth.member"}.get(prize.card.kind)
    return " ".join([described(prize.card), need(view, prize), *([words(worth)] if worth else [])])


def route(view: EpicView) -> Iterator[str]:
    complicated = {card for card, hard in road(view.line) if hard}
    time = 0
    for index, stop in enumerate(view.line):
        if stop.card is None:
            time += 1
            continue
        if time:
            yield words("stop.time", count=time)
        time = 0
        notes = [words("stop.complicated")] * (index > 0 and stop.card in complicated)
        notes += [words("stop.here")] * (bool(view.prizes) and index == view.chapter_number)
        notes += [words("stop.won", name=view.name_of(stop.won_by))] if stop.won_by else []
        yield " ".join([described(stop.card), *notes])


def purse(party: PartyView) -> str:
    return words("purse", time=party.time, complications=party.complications, points=party.points)


def about_party(view: EpicView, party: PartyView) -> Iterator[str]:
    yield purse(party) + f" {words('lead')}" * (party.seat == view.lead)
    if party.acted and view.step == Step.ACT:
        yield words(f"acted.{party.acted}")
    for member in party.members:
        yield words("member", who=view.introduced(member.card), suits=member.card.suits, condition=member.condition)
    if party.saga:
        yield words("won", cards=party.saga)
    for leg, terms in enumerate(party.scores, 1):
        if terms:
            yield words("scored.leg" if view.house.length == "long" else "scored", leg=leg, terms=summed(terms))
