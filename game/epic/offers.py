"""Offers: each listed move of Epic in a player's words, with the card that it takes up and where that goes."""

from game.core.decktet import DecktetCard
from game.core.moves import Move
from game.core.offers import Offer, Position
from game.epic.steps import MESSAGES
from game.epic.view import EpicView

_label = MESSAGES.label


def offer(view: EpicView, move: Move) -> Offer:
    match move.verb, *move.args:
        case ("draw",):
            return Offer(move, _label("draw"), Position("locations", view.locations), Position("drawn"))
        case "lay", int(number):
            spot = view.spots[number - 1]
            key = "lay" + ".time" * spot.on_time + ".take" * bool(spot.picked_up) + ".pay" * bool(spot.paid)
            after, marker = view.line[spot.neighbours[0]].card, view.line[spot.index].marker
            label = _label(key, card=view.drawn, after=after, marker=marker, paid=spot.paid)
            return Offer(move, label, Position("drawn", 1), Position("route", spot.index + 1))
        case ("onward",):
            return Offer(move, _label(f"onward.{view.coming}"))
        case "camp", oracle:
            return Offer(move, _label(f"camp.{oracle}", suit=view.oracle[1].suits[0]))
        case "aim", str(which):
            prize = view.prize(which)
            return Offer(move, _label("aim", card=prize.card, needed=prize.needed), target=Position(which))
        case "add", str(key):
            slot = [member.card.key for member in view.seat(move.seat).members].index(key) + 1
            return Offer(
                move,
                _label("add", who=view.called(DecktetCard(key))),
                Position(f"party.{move.seat}", slot),
                Position("team"),
            )
        case "sell" | "keep", str(key):
            card = DecktetCard(key)
            source = Position(f"saga.{move.seat}", view.seat(move.seat).saga.index(card) + 1)
            label = _label(move.verb, card=card, price=dict(view.prices).get(card))
            return Offer(move, label, source, Position(view.step.value))
        case ("venture",) if view.draft:
            return Offer(move, _label("venture", card=view.prize(view.draft.prize).card, strength=view.draft.strength))
    key = "restock.empty" if move.verb == "restock" and not view.supply else move.verb
    return Offer(move, _label(key, strength=view.house.time_strength))
