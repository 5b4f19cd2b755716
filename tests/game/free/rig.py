"""Tables to test on, and seeded random gestures."""

from collections import Counter
from pathlib import Path

from game import Move, new_match
from game.free.mat import KINDS

SAMPLES = Path(__file__).parents[2] / "samples"
DECK, SAVE = SAMPLES / "deck-v1.csv", SAMPLES / "free-v1.taletop"


def table(*moves, players=2, seed=1, **setup):
    """Moves are the table's, unless they begin with a seat."""
    return played(new_match("free", players, seed, setup=setup), *moves)


def played(match, *moves):
    for move in moves:
        match.play(move if move[0] == "p" and move[1].isdigit() else f"table {move}")
    return match


def names(match, pile):
    """Secrets included, from the bottom."""
    return [match._state.face(card).name for card in match._state.pile(pile).cards]


def counts(match):
    return sorted(piece.count for piece in match.view().pieces.values() if piece.count)


def every_card(match):
    return Counter((card.deck, card.face) for card in match._state.cards())


def disguised(match, viewer, rng):
    """Swap about, within each deck, every card that `viewer` has no way to know."""
    state = match._state
    lists = [pile.cards for pile in state.piles() if not (viewer == match.sitting and pile.id == state.searched)]
    lists += [hand for seat, hand in state.hands.items() if seat != viewer]
    for deck in range(len(state.decks)):
        spots = [(cards, i) for cards in lists for i, c in enumerate(cards) if c.deck == deck and c.lies != "seen"]
        for (cards, i), face in zip(spots, rng.sample([cards[i].face for cards, i in spots], len(spots)), strict=True):
            cards[i] = type(cards[i])(deck, face, cards[i].lies)
    state.chance.position += 1
    return match


def random_move(match, rng):
    """Often refused. It never adds or removes a card."""
    view = match.view()
    if view.sitting:
        return rng.choice([Move(view.sitting, "keep", (rng.randint(0, 4),)), Move(view.sitting, rng.choice(ENDS))])
    ids = [*view.pieces, 999]
    one, some = rng.choice(ids), rng.sample(ids, min(len(ids), rng.randint(1, 3)))
    hand, other, n = rng.choice(match.seats), rng.choice(match.seats), rng.randint(0, 4)
    x, y = rng.randrange(0, 500, 50), rng.randrange(0, 300, 50)
    details = {
        "move": (x - 250, y - 150, *some),
        "draw": (one, n, x, y),
        "turn-up": (one,),
        "flip": some,
        "rotate": (n * 45, *some),
        "stack": some,
        "split": (one, n),
        "shuffle": (one,),
        "fan": (one,),
        "spread": (one, n),
        "take": (one, n, hand),
        "pick-up": (hand, *some),
        "deal": (one, n, *match.seats),
        "play": (hand, n, rng.choice(["up", "down"]), x, y),
        "pass": (hand, n, other),
        "bottom": (one, n, rng.choice(ids)),
        "stack-under": (one, *some),
        "play-under": (hand, n, one),
        "lay": (hand, n, rng.choice(["up", "down"])),
        "put": (hand, n, rng.choice([str(one), f"zone-{n}"]), rng.choice(["up", "down", "under"])),
        "discard": (hand, n),
        "sweep": some,
        "serve": (one, n, rng.choice(["everybody", "table", hand])),
        "search": (one,),
        "add": (rng.choice([*KINDS] + ["nothing"] * 60), x, y),
        "roll": (one,),
        "gather": () if rng.random() < 0.2 else (1,),
    }
    verb = rng.choice(list(details))
    return Move(rng.choice(["table", hand]), verb, tuple(details[verb]))


ENDS = ("done", "reshuffle")
