"""Hands and decks: drawing, a deck that runs dry, and the checks on a slot that several scenes share."""

from game.colossus.state import Quest
from game.colossus.steps import GUIDE, HAND_SIZE, STAGES, refusal
from game.core.cards import Card


def draw(quest: Quest, seat: str, count: int) -> list[Card]:
    """Up to `count` cards from the deck of that seat's side."""
    if seat != GUIDE:
        return quest.player_deck.draw(count, quest.chance)
    # A laid Path needs no more cards, so then the whole Stack is surplus.
    needed = 0 if quest.fight else STAGES
    while len(quest.stack) > needed and len(quest.guide_deck) < count:
        quest.guide_deck.discards.append(quest.stack.pop(0))
    return quest.guide_deck.draw(count, quest.chance)


def refill(quest: Quest, seat: str, size: int = HAND_SIZE) -> bool:
    """Top a hand up. Gives whether any card was drawn, which everybody can count."""
    hand = quest.hands[seat]
    hand.add(drawn := draw(quest, seat, size - len(hand)))
    if drawn:
        quest.tell("draw", only=seat, cards=drawn)
    return bool(drawn)


def draw_for_path(quest: Quest, keeper: str, count: int) -> list[Card]:
    """Cards that a Path cannot do without. A dry deck is fed from what would otherwise lie idle."""
    deck = quest.deck_of(keeper)
    if keeper == GUIDE:
        hand = quest.hands[GUIDE]
        while len(deck) < count and len(hand) > HAND_SIZE:
            deck.discards.append(hand.take(hand.numbers[-1]))
    elif len(deck) < count:
        for secrets in quest.secrets.values():
            deck.discards += secrets.take_all()
        while len(deck) < count and quest.trust:
            deck.discards.append(quest.trust.pop(0))
    return draw(quest, keeper, count)


def check_slot(quest: Quest, seat: str, slot: int) -> None:
    """Any card will do: a refusal that depended on its face would give it away."""
    quest.hands[seat].at(slot)


def each_slot(quest: Quest, seat: str) -> list[tuple[int]]:
    return [(slot,) for slot, card in enumerate(quest.hands[seat].slots, 1) if card]


def each_with_a_card(quest: Quest, seat: str) -> list[tuple[str]]:
    return [(player,) for player in quest.party if quest.hands[player]]


def check_has_card(quest: Quest, seat: str, player: str) -> None:
    quest.check_in_party(player, "exploration.party")
    if not quest.hands[player]:
        raise refusal("cards.empty", seat=player, name=quest.names[player])
