"""Offers: each listed move in a player's words, with the card that it takes up and where that goes."""

from collections.abc import Sequence
from typing import Any

from game.core.cards import FACE_DOWN
from game.core.events import Event
from game.core.moves import Move
from game.core.offers import Offer, Position
from game.core.seats import TABLE
from game.ordeals import tables
from game.ordeals.steps import REFEREE, label
from game.ordeals.tables import Held, Hurt
from game.ordeals.view import CharacterView, OrdealView

_DEEDS = ("attack", "attempt", "heal", "snare")


def offer(view: OrdealView, move: Move) -> Offer:
    if view.asked is None:
        return Offer(move, label(f"move.{move.verb}"))
    who, details = view.character(view.asked), list[Any](move.args)
    if move.verb in ("attempt", "snare", "attack", "heal", "aim", "pay", "prepare", "join", "parry", "discard"):
        return _card_offer(view, who, move, *details)
    return Offer(move, _words(view, who, move.verb, *details))


def _words(view: OrdealView, who: CharacterView, verb: str, first: Any = 0, second: Any = 0, *rest: Any) -> str:
    annexes = [each.annex.name for each in who.annexes]
    if verb == "use":
        used = who.annexes[first - 1]
        return label("move.use", annex=_unique(annexes, first), draws=used.draws, plays=used.annex.cards)
    if verb == "chi" and first == "wound":
        return label("move.chi.wound", cost=tables.chi_cost(first, second), level=Hurt(second).key)
    if verb == "chi":
        key = f"move.chi.{first}.annex" if second else f"move.chi.{first}"
        return label(key, cost=tables.chi_cost(first, second), annex=second and _unique(annexes, second))
    if verb == "commit" and view.action and view.action.draft.plays:
        return label("move.commit.cards", count=len(view.action.draft.plays))
    if verb == "target":
        return label("move.target", name=_name(view, first))
    return label(f"move.{verb}", number=first)


def _card_offer(view: OrdealView, who: CharacterView, move: Move, slot: int, to: Any = None) -> Offer:
    key, cards, source, target = move.verb, who.pool, view.pool_zone(who), "action"
    match move.verb:
        case "attempt" | "snare":
            target, to = f"place.{to}", _unique([place.name for place in view.places], to)
        case "attack" | "heal":
            target, to = view.pool_zone(view.character(to)), _name(view, to)
        case "prepare":
            target = f"prepared.{who.key}"
        case "join":
            key, cards, source = f"join.{to}", who.prepared, f"prepared.{who.key}"
        case "parry":
            target, to = "incoming", _unique([str(blow.pips) for blow in view.incoming], to)
        case "discard":
            key, target = f"discard.{view.step}", "discards"
    words = label(f"move.{key}", card=_card(cards, slot), to=to)
    return Offer(move, words, Position(source, slot), Position(target))


def _card(row: Sequence[Held], slot: int) -> str:
    if row[slot - 1].card == FACE_DOWN:
        return label("slot", slot=slot)
    return _unique([held.card.name for held in row], slot)


def _name(view: OrdealView, key: str) -> str:
    return _unique([each.name for each in view.characters], view.characters.index(view.character(key)) + 1)


def _unique(names: Sequence[str], number: int) -> str:
    """The name with that number, from 1. The deck is two packs, so even a card may need telling from its twin."""
    name = names[number - 1]
    return name if names.count(name) == 1 else label("twin", name=name, number=names[:number].count(name))


def giving_up(view: OrdealView) -> Move:
    return Move(TABLE, "abandon", tuple(each.seat for each in view.seats if each.seat != REFEREE))


def is_own_deed(view: OrdealView, event: Event) -> bool:
    played = event.kind in _DEEDS and (event.kind != "heal" or "card" in event.facts)
    return played and any(it.key == event.facts.get("who") and it.seat == view.viewer for it in view.characters)
