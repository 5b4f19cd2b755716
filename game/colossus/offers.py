"""Offers: each listed move in a player's words, with the card that it takes up and the place where that goes."""

from game.colossus.steps import LETTERS, MESSAGES
from game.colossus.view import QuestView, secrets_zone, stage_zone
from game.core.cards import FACE_DOWN
from game.core.moves import Move
from game.core.offers import Offer, Position
from game.core.piles import Slots
from game.core.seats import TABLE
from game.core.views import hand_zone

_WORDED_BY_STEP = frozenset({"call", "done", "onward", "pass", "resolve", "ride", "turn"})
_FROM_HAND_TO = {
    "commit": "answer",
    "complicate": "encounter",
    "discard": "guide_discards",
    "donate": "trust",
    "fill": "draft",
    "free": "player_discards",
    "play": "climb",
    "spend": "player_discards",
}


def offer(view: QuestView, move: Move) -> Offer:
    seat, verb, fight, label = move.seat, move.verb, view.fight, MESSAGES.label
    key = f"{verb}.{view.step}" if verb in _WORDED_BY_STEP else verb

    def carrying(zone: str, cards: Slots, target: Position, key: str = key, **facts: object) -> Offer:
        slot = int(move.args[0])
        return Offer(move, label(key, card=card_name(cards, slot), **facts), Position(zone, slot), target)

    def from_hand(target: Position, **facts: object) -> Offer:
        return carrying(hand_zone(seat), view.seat(seat).hand, target, key, **facts)

    match verb, *move.args:
        case _ if verb in _FROM_HAND_TO:
            return from_hand(Position(_FROM_HAND_TO[verb]))
        case "keep", _:
            return from_hand(Position(secrets_zone(seat)))
        case "match", _, str(letter):
            return from_hand(Position("outcomes", LETTERS.index(letter) + 1), letter=letter)
        case "boost", _ if fight and fight.climb:
            return from_hand(Position(stage_zone(fight.climb.stage + 1)), stage=fight.climb.stage + 1)
        case "secret", _, str(side):
            return carrying(secrets_zone(seat), view.seat(seat).secrets, Position(side), f"secret.{side}")
        case "lay", _, int(stage) if fight:
            return carrying("draft", fight.draft, Position(stage_zone(stage)), stage=stage)
        case ("trust",):
            return Offer(move, label(key), Position("trust", view.piles.trust), Position("climb"))
        case "accuse" | "call" | "climb", str(player):
            return Offer(move, label(key, name=view.name_of(player)))
        case "reward", number, about:
            return Offer(move, label(f"reward.{about}", number=number))
    return Offer(move, label(key + _variant(view, verb)))


def _variant(view: QuestView, verb: str) -> str:
    if verb == "pass" and view.test and view.test.answered:
        return ".answered"
    if verb == "resolve" and view.fight and (climb := view.fight.climb) and not climb.beaten:
        return ".fall"
    return ""


def card_name(cards: Slots, slot: int) -> str:
    """Its number if it is face down. A Joker goes by its colour, since a hand can hold both."""
    card = cards[slot - 1] if slot <= len(cards) else None
    if card is None or card == FACE_DOWN:
        return MESSAGES.label("slot", slot=slot)
    return MESSAGES.label(f"joker.{card.suit}") if card.is_joker else card.name


def giving_up(view: QuestView) -> Move:
    return Move(TABLE, "abandon", tuple(each.seat for each in view.seats if each.character))
