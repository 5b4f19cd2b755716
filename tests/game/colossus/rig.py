"""Rigged games of Colossus. Cards are only ever moved, so both decks stay whole.

    rig = Rig(players=2, ties_win=True).hand("p1", "KS 7h joker").to_test("7")
    rig.answer(p1="7")

A card with no suit is any card of that rank. Piles are written from the top down.
"""

from msgspec import structs

from game.colossus.steps import DAYS_TO_FIND, GUIDE, STAGES, Step
from game.core.cards import FACE_DOWN, STANDARD_DECK
from game.core.seats import TABLE
from tests.game.colossus.places import PLAYERS, places, side_of
from tests.game.copies import start_record_here
from tests.game.rigging import BaseRig

EASY_PATH = "A A 2 2 3"
_RANKS = ("joker", "A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K")


def fits(card, word):
    rank = _RANKS[card.rank]
    return word.lower() in (rank.lower(), rank.lower() + card.suit[0])


def cards(text):
    return [next(card for card in STANDARD_DECK if fits(card, word)) for word in text.split()]


def ranks(row):
    """Cards as text to compare: "K 7 joker", with "?" for a back and "-" for a gap."""
    return " ".join("-" if card is None else "?" if card == FACE_DOWN else _RANKS[card.rank] for card in row)


class Rig(BaseRig):
    def __init__(self, players=3, traitor=None, seed=1, **house_rules):
        super().__init__("colossus", players, seed, {"ceiling": 19} | house_rules)
        self._placed = set()
        self.traitor(traitor)

    @property
    def quest(self):
        return self.match._state

    def slot(self, seat, word):
        hand = self.quest.hands[seat]
        return next(slot for slot in hand.numbers if fits(hand.at(slot), word))

    # Placing cards

    def hand(self, seat, text):
        return self._fill(self.quest.hands[seat].slots, side_of(seat), text.split())

    def secrets(self, seat, text):
        return self._fill(self.quest.secrets[seat].slots, PLAYERS, text.split())

    def trust(self, text):
        return self._fill(self.quest.trust, PLAYERS, text.split()[::-1])

    def stack(self, text):
        """Unlike the other piles, this is written oldest first."""
        return self._fill(self.quest.stack, GUIDE, text.split())

    def top(self, side, text):
        """Put cards on top of the PLAYERS' or the GUIDE's draw pile."""
        return self._add(self.quest.deck_of(side).pile, side, text.split()[::-1])

    def drain(self, side, leaving=""):
        """Leave only these cards to draw. The rest join the Stack, or the last player's Secrets."""
        deck = self.top(side, leaving).quest.deck_of(side)
        sink = self.quest.stack if side == GUIDE else self.quest.secrets[self.quest.players[-1]].slots
        cut = len(deck.pile) - len(leaving.split())
        sink += deck.discards + deck.pile[:cut]
        deck.pile, deck.discards = deck.pile[cut:], []
        return self._rigged()

    def weigh(self, *seats):
        for seat in seats:
            self.quest.characters[seat].weighted = True
        return self._rigged()

    def traitor(self, seat):
        def retell(event):
            role = "dormin" if event.audience == seat else "loyal"
            retold = structs.replace(event, message=f"colossus.events.role.{role}", facts={"role": role})
            return retold if event.kind == "role" else event

        self.quest.dormin = seat
        start_record_here(self.match, retell)
        return self

    # Jumping ahead, from the deal or from the scene before

    def to_roles(self):
        return self.play(*["table onward"] * (self.quest.step == Step.BARGAIN))

    def to_road(self):
        self.to_roles()
        while self.quest.step == Step.OPENING:
            self.play(f"{self.match.to_act} done")
        if self.quest.step in (Step.TEMPLE, Step.MORNING):
            self.play(f"{self.match.to_act} ride")
        return self

    def to_test(self, encounter, complication=None):
        """To where the party must answer `encounter`, and the `complication` if there is one."""
        self.to_road().top(GUIDE, encounter).play("guide test", "guide turn")
        return self.complicate(complication) if complication else self.play("guide pass")

    def to_campfire(self):
        today = self.to_road().quest.today
        if today.hazard is None and today.revelation is None:
            self.play("guide revelation", "table leave")
        return self.play("guide camp")

    def to_outcomes(self, outcomes, hand, draws=""):
        """To the narrator's sitting, with `draws` next in the deck."""
        if not self.quest.turn:
            self.to_campfire()
        narrator = self.match.to_act
        return self.hand(narrator, hand).top(PLAYERS, f"{outcomes} {draws}").play(f"{narrator} narrate")

    def to_dawn(self):
        """From the last narrator's turn."""
        return self.play(*["guide done"] * (self.quest.step == Step.REST))

    def to_morning(self, explored=DAYS_TO_FIND):
        """To the morning after that many Explorations, skipping all that is left of them."""
        quest = self.to_road().quest if self.quest.step != Step.MORNING else self.quest
        quest.stack += quest.guide_deck.draw(explored - quest.days, quest.chance)
        quest.days, quest.explored = max(explored, quest.days), explored
        quest.go(Step.MORNING, TABLE)
        return self._rigged()

    def to_fight(self, path=EASY_PATH, boosts=""):
        """To the foot of `path`, with the Guide holding `boosts`. Set Trust afterwards: a fight shuffles it."""
        return self.to_morning().hand(GUIDE, boosts).stack(path).play("table fight").lay_path()

    def to_kill(self):
        return self.to_fight().climb_to_top()

    def to_last_temple(self):
        """Past the only Colossus, with nobody dead."""
        return self.to_kill().play("guide onward")

    def to_shadow(self, trust, boosts=""):
        """To the traitor's first look at the Path, with the cards that it will be made from."""
        self.to_last_temple().trust(trust).hand(self.quest.dormin, boosts)
        return self.play("table turn", f"{self.quest.dormin} onward")

    # Gestures of several moves

    def complicate(self, card):
        return self.hand(GUIDE, card).play("guide complicate 1")

    def answer(self, **played):
        """Each seat puts forward that card, from its hand or else from the deck, and they are turned."""
        for seat, word in played.items():
            if not any(fits(card, word) for card in self.quest.hands[seat].cards):
                self.hand(seat, word)
            self.play(f"table call {seat}", f"{seat} commit {self.slot(seat, word)}")
        return self.play("table turn")

    def lay_path(self):
        keeper = self.match.to_act
        self.play(*(f"{keeper} lay {stage} {stage}" for stage in range(1, STAGES + 1)))
        return self.play(f"{keeper} seal", f"{keeper} done")

    def clear_stages(self, count, climber="p1"):
        """Beat easy Stages with a 9 slipped into Trust, so that every hand and pile is left as it was."""
        for _ in range(count):
            if self.quest.step == Step.BOOST:
                self.play(f"{self.match.to_act} pass")
            self._add(self.quest.trust, PLAYERS, ["9"]).play(f"{climber} trust")
            self.play(*[f"{climber} turn"] * self.quest.house.commit_both, f"{climber} resolve")
        return self

    def climb_to_top(self, climber="p1"):
        return self.play(f"table climb {climber}").clear_stages(STAGES, climber)

    def _fill(self, row, side, words):
        old = [card for card in row if card is not None]
        self._placed -= {(side, card) for card in old}
        self.quest.deck_of(side).pile[:0] = old
        row.clear()
        return self._add(row, side, words)

    def _add(self, row, side, words):
        row += [self._take(side, word) for word in words]
        return self._rigged()

    def _take(self, side, word):
        """Find a card that no rigging depends on. If it was not in the deck, one from the deck takes its place."""
        deck = self.quest.deck_of(side)
        for place in places(self.quest):
            card = place.card
            free = (side, card) not in self._placed or place.holder is deck.discards
            if place.side == side and free and fits(card, word):
                if place.holder is deck.pile or place.holder is deck.discards:
                    del place.holder[place.key]
                else:
                    place.put(deck.pile.pop(0))
                self._placed.add((side, card))
                return card
        raise LookupError(f"No {word} is left to place in the {side} deck.")
