"""A chapter of the Journey: opening it, any visit to the Market, and resolving it."""

from msgspec.structs import replace

from game.core.actions import Actions
from game.core.decktet import DecktetCard
from game.core.seats import TABLE
from game.epic import telling
from game.epic.lead import pass_the_lead
from game.epic.pieces import Member, Team, Venture, clear_complication
from game.epic.state import Epic, Party, named
from game.epic.steps import ENCOUNTER, MARKET, PLACE, PRIZES, Condition, Step, refusal
from game.epic.tale import Mark, Verse, Voice

_AFTER_A_VENTURE = {Condition.FRESH: Condition.WEARY, Condition.WEARY: Condition.WOUNDED}
_ONLY_HERE = refusal("market.closed")

actions = Actions[Epic]()


@actions.add("onward", Step.SET_OUT)
def set_out(epic: Epic, seat: str) -> None:
    telling.settle(epic)
    if epic.leg > 1:
        epic.tell("chapter.market", part="market")
        visit_market(epic)
    else:
        open_chapter(epic)


def open_chapter(epic: Epic) -> None:
    epic.chapter += 1
    if (epic.leg, epic.chapter) != (1, 1):
        epic.turn_oracle()
    place, epic.encounter = epic.prize(PLACE), epic.encounters.pop()
    epic.update_needed()
    epic.tell("chapter.place", part="place", number=epic.chapter, place=place.key)
    key = "open.complicated" if (complicated := epic.complicated()) else "open"
    epic.tell(key, oracle=epic.oracle_suit, encounter=epic.encounter, complicated=complicated)
    if place == MARKET and not epic.long:
        visit_market(epic)
    else:
        _first_party(epic)


def visit_market(epic: Epic) -> None:
    for party in epic.parties.values():
        party.recover(Condition.WEARY)
    epic.tell("market")
    _queue_from_the_lead(epic)
    _next_customer(epic)


def _queue_from_the_lead(epic: Epic) -> None:
    assert epic.lead
    epic.queue = epic.clockwise_from(epic.lead)


def _first_party(epic: Epic) -> None:
    _queue_from_the_lead(epic)
    epic.call_next(Step.ACT)


def next_party(epic: Epic) -> None:
    epic.draft = None
    if not epic.call_next(Step.ACT):
        _resolve(epic)


def _resolve(epic: Epic) -> None:
    for prize in PRIZES:
        card = epic.prize(prize)
        if prize in epic.ventures:
            _win(epic, epic.ventures[prize], card)
        else:
            epic.tell("unwon", card=card.key)
            if prize == ENCOUNTER:
                epic.discards.append(card)
    winner = epic.ventures[PLACE].seat if PLACE in epic.ventures else None
    if epic.complicated():
        _claim_complication(epic, winner)
    if winner:
        epic.line[epic.chapter] = replace(epic.line[epic.chapter], won_by=winner)
    pass_the_lead(epic)
    epic.go(Step.TELL, TABLE)


def _claim_complication(epic: Epic, winner: str | None) -> None:
    clear_complication(epic.line, epic.chapter - 1, epic.chapter)
    epic.update_needed()
    if winner:
        epic.parties[winner].complications += 1
        epic.tell("marker", seat=winner, name=epic.names[winner])
    else:
        epic.lost_complications += 1


def _win(epic: Epic, venture: Venture, card: DecktetCard) -> None:
    seat, party, name = venture.seat, epic.parties[venture.seat], epic.names[venture.seat]
    party.time -= venture.pledged
    epic.supply += venture.pledged
    hurt = _tire(party, venture.team)
    party.saga.append(card)
    verse = Verse(
        card,
        epic.leg,
        epic.chapter,
        at_place=venture.prize == PLACE,
        place=epic.prize(PLACE),
        oracle=venture.oracle,
        team=venture.team,
        hurt=hurt,
        outdid=venture.outdid,
        since=party.marks,
        voice=Voice.OPEN,
    )
    party.tale.append(verse)
    party.marks = ()
    epic.tell("win", seat=seat, name=name, card=card.key)
    if hurt:
        keys = [member.key for member in hurt]
        epic.tell_by_name("wound", keys, seat=seat, members=keys)
    if card.kind == "Personality":
        party.members.append(Member(card))
        epic.tell("recruit", seat=seat, name=name, card=card.key)


def _tire(party: Party, team: Team) -> Team:
    """Gives those who are wounded by it."""
    hurt: Team = ()
    for index, member in enumerate(party.members):
        if member.card in team:
            party.members[index] = member = Member(member.card, _AFTER_A_VENTURE[member.condition])
            if member.condition == Condition.WOUNDED:
                hurt += (member.card,)
    return hurt


def for_sale(epic: Epic) -> list[DecktetCard]:
    selling = epic.step == Step.MARKET and not epic.sold and epic.supply
    return [card for card in epic.parties[epic.to_act].saga if card.kind == "Event"] if selling else []


def each_sale(epic: Epic, seat: str) -> list[tuple[str]]:
    return [(card.key,) for card in for_sale(epic)]


def check_sell(epic: Epic, seat: str, event: str) -> None:
    card = named(epic.parties[seat].saga, event, "market.sell.absent")
    if card.kind != "Event":
        raise refusal("market.sell.kind", card=card.key)
    if epic.sold:
        raise refusal("market.sell.again")
    if not epic.supply:
        raise refusal("market.supply", card=card.key)


@actions.add("sell", Step.MARKET, check=check_sell, options=each_sale, sifted=True, when=_ONLY_HERE)
def sell(epic: Epic, seat: str, event: str) -> None:
    party, card = epic.parties[seat], DecktetCard(event)
    paid = epic.house.price_of(card, epic.supply)
    party.saga.remove(card)
    won = max(index for index, verse in enumerate(party.tale) if verse.card == card)
    party.tale[won] = replace(party.tale[won], sold=True)
    epic.discards.append(card)
    party.time, epic.supply, epic.sold = party.time + paid, epic.supply - paid, True
    epic.tell("sell", seat=seat, name=epic.names[seat], card=event, paid=paid)
    party.marks += (Mark("sold", (card,)),)
    if not _has_business(epic, seat):
        _next_customer(epic)


def _any_wounded(epic: Epic, seat: str) -> bool:
    party = epic.parties[seat]
    return len(party.able()) < len(party.members)


def _has_business(epic: Epic, seat: str) -> bool:
    """With an empty supply there is no selling or restocking."""
    return bool(epic.supply) or _any_wounded(epic, seat)


def if_it_heals(epic: Epic, seat: str) -> list[tuple[()]]:
    return [()] * _any_wounded(epic, seat)


def unless_only_healing_helps(epic: Epic, seat: str) -> list[tuple[()]]:
    return [()] * (bool(epic.supply) or not _any_wounded(epic, seat))


@actions.add("heal", Step.MARKET, options=if_it_heals, when=_ONLY_HERE)
def heal(epic: Epic, seat: str) -> None:
    healed = epic.parties[seat].recover(Condition.WOUNDED)
    if healed:
        epic.parties[seat].marks += (Mark("healed", tuple(map(DecktetCard, healed))),)
    epic.tell_by_name("heal" if healed else "heal.nobody", healed, seat=seat, name=epic.names[seat], members=healed)
    _next_customer(epic)


@actions.add("restock", Step.MARKET, options=unless_only_healing_helps, when=_ONLY_HERE)
def restock(epic: Epic, seat: str) -> None:
    taken = min(1, epic.supply)
    epic.parties[seat].time += taken
    epic.supply -= taken
    epic.tell("restock" if taken else "restock.empty", seat=seat, name=epic.names[seat], taken=taken)
    _next_customer(epic)


def _next_customer(epic: Epic) -> None:
    epic.sold = False
    while epic.call_next(Step.MARKET):
        if _has_business(epic, epic.to_act):
            return
        epic.tell("restock.empty", seat=epic.to_act, name=epic.names[epic.to_act], taken=0)
    if epic.chapter:
        _first_party(epic)
    else:
        open_chapter(epic)
