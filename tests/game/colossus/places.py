"""Every place where a card of Colossus can lie, and who may know its face."""

from collections import Counter
from typing import Any, NamedTuple

from game.colossus.steps import GUIDE, Step
from game.core.cards import STANDARD_DECK

PLAYERS = "players"
EVERYBODY, NOBODY = "everybody", "nobody"


class Place(NamedTuple):
    """One card's place: an index into a list, or a field of a struct. `side` is the deck that it belongs to."""

    side: str
    known_to: str
    holder: Any
    key: int | str

    @property
    def card(self):
        return self.holder[self.key] if isinstance(self.key, int) else getattr(self.holder, self.key)

    def put(self, card):
        if isinstance(self.key, int):
            self.holder[self.key] = card
        else:
            setattr(self.holder, self.key, card)


def side_of(seat):
    return GUIDE if seat == GUIDE else PLAYERS


def places(quest):
    return [place for part in (_piles, _in_a_scene, _in_a_fight) for place in part(quest) if place.card is not None]


def decks_are_whole(quest):
    found = Counter((place.side, place.card) for place in places(quest))
    return found == Counter((side, card) for side in (PLAYERS, GUIDE) for card in STANDARD_DECK)


def _row(side, known_to, cards):
    return [Place(side, known_to, cards, index) for index in range(len(cards))]


def _piles(quest):
    for side, aside in ((PLAYERS, quest.trust), (GUIDE, quest.stack)):
        for pile in (quest.deck_of(side).discards, quest.deck_of(side).pile, aside):
            yield from _row(side, NOBODY, pile)
    for seat, hand in [*quest.hands.items(), *quest.secrets.items()]:
        yield from _row(side_of(seat), seat, hand.slots)


def _in_a_scene(quest):
    if test := quest.test:
        yield from _row(GUIDE, EVERYBODY, test.encounter)
        yield from _row(PLAYERS, EVERYBODY, test.encounter_secrets)
        yield from _row(PLAYERS, EVERYBODY, test.answer_secrets)
        for play in test.answer:
            yield Place(PLAYERS, EVERYBODY if quest.step == Step.VERDICT else play.seat, play, "card")
    if quest.step == Step.MATCH:
        yield from _row(PLAYERS, EVERYBODY, quest.turn.dealt)


def _in_a_fight(quest):
    if not (fight := quest.fight):
        return
    side, builder = side_of(fight.keeper), NOBODY if fight.shifted else fight.keeper
    yield from _row(side, builder, fight.draft.slots)
    for stage in fight.path:
        yield Place(side, EVERYBODY if stage.turned else builder, stage, "card")
        yield from _row(side, EVERYBODY, stage.boosts)
    if climb := fight.climb:
        sealed = quest.house.commit_both and not climb.turned
        yield Place(PLAYERS, climb.climber if sealed else EVERYBODY, climb, "from_hand")
        yield Place(PLAYERS, NOBODY if sealed else EVERYBODY, climb, "from_trust")
