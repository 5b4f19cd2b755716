"""A visit to the Market: selling a treasure, then healing or restocking."""

from msgspec.structs import replace

from game.core.actions import Actions
from game.core.decktet import DecktetCard
from game.core.errors import Refused
from game.core.words import capitalised, listed
from game.epic import chapter
from game.epic.state import Epic, named
from game.epic.steps import Condition, Step

_ONLY_HERE = ("market.closed", "That can be done only on a visit to the Market.")

actions = Actions[Epic]()


def each_saga_card(epic: Epic, seat: str) -> list[tuple[str]]:
    return [(card.key,) for card in epic.parties[seat].saga]


def check_sell(epic: Epic, seat: str, treasure: str) -> None:
    card = named(epic.parties[seat].saga, treasure, "market.sell", "in your saga")
    if card.kind != "Event":
        raise Refused("market.sell", f"The Market buys only treasures, which are the Events, and not {card.name}.")
    if epic.sold:
        raise Refused("market.sell", "One treasure may be sold on each visit. Now heal or restock.")
    if not epic.supply:
        raise Refused(
            "market.supply", f"The supply has no Time to pay with. {capitalised(card.name)} stays in your saga."
        )


@actions.add("sell", Step.MARKET, check=check_sell, options=each_saga_card, when=_ONLY_HERE)
def sell(epic: Epic, seat: str, treasure: str) -> None:
    party, card = epic.parties[seat], DecktetCard(treasure)
    paid = epic.house.price_of(card, epic.supply)
    party.saga.remove(card)
    won = max(index for index, verse in enumerate(party.tale) if verse.card == card)
    party.tale[won] = replace(party.tale[won], sold=True)
    epic.discards.append(card)
    party.time, epic.supply, epic.sold = party.time + paid, epic.supply - paid, True
    epic.tell("sell", f"{epic.names[seat]} sells {card.name} for {paid} Time.")


@actions.add("heal", Step.MARKET, when=_ONLY_HERE)
def heal(epic: Epic, seat: str) -> None:
    healed = listed(epic.parties[seat].recover(Condition.WOUNDED))
    epic.tell("heal", f"{epic.names[seat]} heals {healed or 'nobody, having no wounded'}.")
    _next_customer(epic)


@actions.add("restock", Step.MARKET, when=_ONLY_HERE)
def restock(epic: Epic, seat: str) -> None:
    taken = min(1, epic.supply)
    epic.parties[seat].time += taken
    epic.supply -= taken
    epic.tell("restock", f"{epic.names[seat]} {'restocks 1 Time' if taken else 'finds the supply empty'}.")
    _next_customer(epic)


def _next_customer(epic: Epic) -> None:
    epic.sold = False
    if epic.call_next(Step.MARKET):
        return
    if epic.chapter:
        chapter.begin_acting(epic)
    else:
        chapter.open_chapter(epic)
