"""The same Ordeal to one viewer, with everything that they may not know changed."""

from msgspec.structs import replace

from game.core.cards import SUITS
from game.core.chance import Chance
from game.ordeals.characters import Play
from game.ordeals.steps import MOST_PREPARED, REFEREE, Step, Use
from game.ordeals.tables import Held
from game.ordeals.track import in_sight
from tests.game.copies import copied, start_record_here


def open_hands(match):
    return [seat for seat in match.seats if seat != REFEREE and match._state.house.open_pools]


def disguised(match, viewer, rng):
    copy = copied(match)
    ordeal = copy._state
    strangers = {key: each for key, each in ordeal.cast.items() if each.seat not in (viewer, *open_hands(match))}
    _redeal(ordeal, strangers.values(), rng)
    for character in strangers.values():
        character.parries_from = character.parries_from % 7 + 1
    if ordeal.step == Step.COMPOSE and ordeal.asked in strangers:
        _redraft(ordeal)
    _relay_the_track(ordeal, viewer, rng)
    if viewer != REFEREE and ordeal.step != Step.TRAY:
        ordeal.reason += " or so"
    ordeal.chance = Chance(rng.getrandbits(64))
    start_record_here(
        copy,
        lambda event: event if event.audience in (None, viewer) else replace(event, wording="?", message="", facts={}),
    )
    return copy


def same_story(disguise, match):
    disguise._state.chance = copied(match)._state.chance
    return disguise


def _redeal(ordeal, strangers, rng):
    """No pool keeps a card that it had."""
    unseen = [*ordeal.deck, *ordeal.discards, *(held.card for each in strangers for held in each.pool)]
    rng.shuffle(unseen)
    for character in strangers:
        old, character.pool = [held.card for held in character.pool], []
        for card in [card for card in unseen if card not in old][: len(old)]:
            unseen.remove(card)
            character.take_up([Held(card)])
    ordeal.deck, ordeal.discards = unseen[: len(ordeal.deck)], unseen[len(ordeal.deck) :]


def _redraft(ordeal):
    who, draft = ordeal.who, ordeal.draft
    starts = not draft.plays and who.pool and len(who.prepared) < MOST_PREPARED
    ordeal.draft = replace(draft, plays=(Play(Use.PREPARE, 1),) if starts else (), targets=())


def _relay_the_track(ordeal, viewer, rng):
    foresight = any(each.foresight for each in ordeal.cast.values() if each.seat == viewer)
    for index, place in enumerate(ordeal.places):
        entered = any(way.face_up for way in place.ways) or any(each.at == index for each in ordeal.cast.values())
        if viewer != REFEREE and not foresight:
            place.name += "?" * place.secret
            place.text += "?" * (not in_sight(ordeal, index))
        for barrier in (*place.ways, *place.obstacles):
            owner = ordeal.cast[barrier.laid_by].seat if barrier.laid_by else REFEREE
            if barrier.face_up or viewer == owner or (foresight and not barrier.trap):
                continue
            barrier.pips = rng.choice([pips for pips in range(2, 15) if pips != barrier.pips])
            barrier.name += "?"
            barrier.suit = rng.choice(SUITS)
            if barrier in place.obstacles and not (
                entered or foresight or barrier.laid_by or ordeal.track == "locations"
            ):
                barrier.trap = not barrier.trap
