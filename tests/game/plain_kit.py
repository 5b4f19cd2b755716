"""What the shared tests can work out for themselves about a game played with standard cards."""

import msgspec

from game import new_match
from game.core.cards import FACE_DOWN, Card
from tests.game.copies import copied


def cards_in(value):
    if isinstance(value, Card):
        return [value] * (value != FACE_DOWN)
    if isinstance(value, msgspec.Struct):
        value = msgspec.structs.astuple(value)
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list | tuple) else ()
    return [card for part in parts for card in cards_in(part)]


def swapped(value, swaps):
    if isinstance(value, Card):
        return swaps.get(value, value)
    if isinstance(value, msgspec.Struct):
        fields = msgspec.structs.asdict(value)
        return msgspec.structs.replace(value, **swapped(fields, swaps))
    if isinstance(value, dict):
        return {key: swapped(part, swaps) for key, part in value.items()}
    return type(value)(swapped(part, swaps) for part in value) if isinstance(value, list | tuple) else value


def same_cards_as_dealt(game):
    def tally(state):
        return sorted(map(msgspec.structs.astuple, cards_in(state)))

    dealt = tally(new_match(game, seed=0)._state)
    return lambda state: tally(state) == dealt


def disguised(match, viewer, rng):
    """Every card that is not in the viewer's view changes places with another."""
    twin, seen = copied(match), cards_in(match.view(viewer))
    hidden = [card for card in cards_in(twin._state) if card not in seen]
    rng.shuffle(hidden)
    twin._state = swapped(twin._state, dict(zip(hidden, hidden[1:] + hidden[:1], strict=True)))
    return twin
