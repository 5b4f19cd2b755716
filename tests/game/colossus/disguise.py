"""Two games that differ only in what one viewer may not know must look the same to that viewer."""

from msgspec import structs

from game.colossus.passages import IDEAS
from game.colossus.steps import GUIDE, LETTERS, Step
from game.core.cards import STANDARD_DECK
from game.core.chance import Chance
from tests.game.colossus.places import EVERYBODY, PLAYERS, places
from tests.game.copies import copied, start_record_here

_AFTER_EXPOSURE = (Step.OFFER, Step.VOTE, Step.RECKONING, Step.UNMASKING)
_BEFORE_THE_CLUE = (Step.OPENING, Step.NEWCOMER, Step.REDRAW)
_TITLES_SHOWN = {"hazards": IDEAS, "revelations": IDEAS}
"""The Guide picks by title in front of everybody."""


def disguised(match, viewer, rng):
    """A copy of `match` with everything changed that `viewer`, a seat or None for the public, may not know."""
    copy = copied(match)
    for change in (_cards, _dormin, _votes, _outcome, _foes, _twists, _future):
        change(copy._state, viewer, rng)
    start_record_here(copy)
    return copy


def same_story(disguise, match):
    """Undo the disguise of what chance will bring next, so that the two can be played on side by side."""
    real, quest = copied(match)._state, disguise._state
    quest.chance, quest.untold, quest.foes = real.chance, real.untold, real.foes
    return disguise


def _cards(quest, viewer, rng):
    """Each unseen card moves on to the next place in a random ring, so none stays where it was."""
    unseen = [place for place in places(quest) if place.known_to not in (EVERYBODY, viewer)]
    for side in (PLAYERS, GUIDE):
        ring = [place for place in unseen if place.side == side]
        rng.shuffle(ring)
        faces = [place.card for place in ring]
        for place, card in zip(ring, faces[1:] + faces[:1], strict=True):
            place.put(card)


def _dormin(quest, viewer, rng):
    if not quest.house.dormin or quest.exposed or quest.outcome or (viewer and viewer == quest.dormin):
        return
    cleared = [*quest.party, quest.outcast or ""] if quest.step in _AFTER_EXPOSURE else []
    suspects = [None, *(seat for seat in quest.names if seat != viewer and seat not in cleared)]
    quest.dormin = _another(quest.dormin, suspects, rng)


def _votes(quest, viewer, rng):
    if quest.step in (Step.VOTE, Step.RECKONING):
        quest.votes = {seat: vote if seat == viewer else not vote for seat, vote in quest.votes.items()}


def _outcome(quest, viewer, rng):
    turn = quest.turn
    if quest.step == Step.DRAWN and turn.matched and viewer != turn.narrator:
        turn.letter = _another(turn.letter, LETTERS, rng)
        turn.matched = _another(turn.matched, STANDARD_DECK, rng)


def _foes(quest, viewer, rng):
    next_is_known = viewer == GUIDE or quest.step not in _BEFORE_THE_CLUE
    deciphered = {number - 1 for number, _ in quest.facts}
    for index in set(range(quest.slain + next_is_known, len(quest.foes))) - deciphered:
        quest.foes[index] = _another(quest.foes[index], range(len(quest.content.colossi)), rng)


def _twists(quest, viewer, rng):
    if viewer != GUIDE and not quest.outcome:
        for character in quest.characters.values():
            character.wish = structs.replace(character.wish, twisted=f"It goes wrong in {rng.randrange(2, 999)} ways.")


def _future(quest, viewer, rng):
    quest.chance = Chance(rng.getrandbits(64))
    for pile, untold in quest.untold.items():
        unseen = max(0, len(untold) - _TITLES_SHOWN.get(pile, 0))
        untold[:unseen] = rng.sample(untold[:unseen], unseen)


def _another(present, choices, rng):
    return rng.choice([choice for choice in choices if choice != present] or [present])
