"""Rigged games of Epic. Cards and markers are only ever moved, so the box stays whole.

    rig = Rig().to_chapter("!cave", "battle", oracle="waves")
    rig.venture("place", "sailor soldier").camp()

Ana is seat 1, and leads the first chapter. Piles are written from the top down. In a timeline, "." is a Time marker
and "!" a Complication on that edge of a card.
"""

from msgspec import structs

from game.core.decktet import DecktetCard, of_kind
from game.core.seats import TABLE
from game.epic.pieces import Member, Stop
from game.epic.steps import MARKET, Condition, Step
from game.epic.tale import Verse
from tests.game.epic.places import box_is_whole, complications_in_play, time_in_play
from tests.game.rigging import BaseRig

HEROES = ("sailor soldier", "lunatic penitent", "author painter", "savage diplomat")


def cards(text):
    return [DecktetCard(key) for key in text.split()]


def keys(row):
    return " ".join(card.key for card in row)


class Rig(BaseRig):
    def __init__(self, players=2, seed=1, content=None, **house_rules):
        super().__init__("epic", players, seed, house_rules, {"content": content})
        epic = self.epic
        epic.order, epic.to_act = list(epic.names), "p1"
        for party, heroes in zip(epic.parties.values(), HEROES, strict=False):
            epic.encounters += [member.card for member in party.members]
            party.members = [Member(card) for card in cards(heroes)]
        for party in epic.parties.values():
            self._take(epic.encounters, [member.card for member in party.members])
        self._rigged()

    # Reading the table

    @property
    def epic(self):
        return self.match._state

    @property
    def timeline(self):
        line = self.view().line
        return " ".join(f"{'!' * stop.left}{stop.card.key}{'!' * stop.right}" if stop.card else "." for stop in line)

    @property
    def omens(self):
        return " ".join(ace.suits[0] for ace in self.view().oracle)

    @property
    def needed(self):
        """For the place, and for the encounter."""
        return tuple(prize.needed for prize in self.view().prizes)

    def party(self, seat):
        return self.view().seat(seat)

    def markers(self, seat):
        return self.party(seat).time, self.party(seat).complications

    def conditions(self, seat):
        return " ".join(member.condition for member in self.party(seat).members)

    def strength(self, prize, team, time=0):
        """What the seat to act would announce."""
        strength = self.draft(prize, team, time).view().draft.strength
        self.act("withdraw")
        return strength

    # Placing cards and markers

    def line(self, text):
        """The Locations that it leaves out are in the pile."""
        words = text.split()
        self.epic.line = [
            Stop(None, number)
            if word == "."
            else Stop(DecktetCard(word.strip("!")), 0, word[0] == "!", word[-1] == "!")
            for number, word in enumerate(words, 1)
        ]
        laid = [stop.card for stop in self.epic.line]
        self.epic.locations = [card for card in of_kind("Location") if card not in laid]
        for party in self.epic.parties.values():
            party.time = party.complications = 0
        return self._rigged()

    def holding(self, seat, time=0, complications=0):
        self.epic.parties[seat].time, self.epic.parties[seat].complications = time, complications
        return self._rigged()

    def oracle(self, suits):
        self.epic.oracle[:0] = self._take(self.epic.oracle, [DecktetCard(f"ace-{suit}") for suit in suits.split()])
        return self._rigged()

    def encounters(self, text):
        self.epic.encounters += self._take(self.epic.encounters, cards(text))[::-1]
        return self._rigged()

    def saga(self, seat, text):
        """As if won before the first chapter."""
        epic, party = self.epic, self.epic.parties[seat]
        for card in cards(text):
            if card.kind in ("Event", "Personality"):
                self._take(epic.encounters, [card])
            epic.line = [structs.replace(stop, won_by=seat) if stop.card == card else stop for stop in epic.line]
            party.members += [Member(card)] * (card.kind == "Personality")
            party.saga.append(card)
            party.tale.append(Verse(card, epic.leg, 0, False, text="It was long ago."))
        return self._rigged()

    def tire(self, seat, conditions):
        party = self.epic.parties[seat]
        pairs = zip(party.members, conditions.split(), strict=True)
        party.members = [Member(member.card, Condition(condition)) for member, condition in pairs]
        return self._rigged()

    def lead(self, seat):
        self.epic.lead = seat
        return self._rigged()

    # Jumping ahead

    def route(self, first=""):
        """To the start of a Journey that begins with these places. All of the Time is in the supply."""
        named = cards(first.replace("!", ""))
        middle = of_kind("Location") if self.epic.long else [*of_kind("Location"), MARKET]
        places = [*first.split(), *(card.key for card in middle if card not in named)]
        start, goal = self.epic.line[0].card.key, self.epic.line[-1].card.key
        self.line(" ".join([start, *places[: 4 if self.epic.long else 9], goal]))
        self.epic.go(Step.SET_OUT, TABLE)
        return self.lead("p1")

    def to_chapter(self, places, encounters, oracle="waves"):
        return self.route(places).encounters(encounters).oracle(oracle).onward()

    def to_last_chapter(self, encounter="journey", oracle="waves"):
        """From a route, or between chapters, skipping all but the last."""
        self.encounters(encounter).oracle(oracle)
        self.epic.oracle.insert(0, self.epic.oracle.pop())
        self.epic.chapter = len(self.epic.line) - 2
        self.epic.go(Step.TELL, TABLE)
        return self._rigged().onward()

    def lay_the_rest(self):
        while self.epic.step in (Step.DRAW, Step.LAY):
            self.play(self.listed()[0])
        return self

    # Gestures, by whoever is to act

    def play(self, *moves):
        super().play(*moves)
        assert box_is_whole(self.epic)
        return self

    def act(self, *gestures):
        for gesture in gestures:
            self.play(f"{self.match.to_act} {gesture}")
        return self

    def onward(self):
        return self.play("table onward")

    def draw(self, location):
        self.epic.locations += self._take(self.epic.locations, cards(location))
        return self._rigged().act("draw")

    def draft(self, prize, team, time=0):
        return self.act(f"aim {prize}", *(f"add {member}" for member in team.split()), *["pledge"] * time)

    def venture(self, prize, team, time=0):
        return self.draft(prize, team, time).act("venture")

    def camp(self):
        """Every party that has yet to act."""
        while self.epic.step == Step.ACT:
            self.act("camp stay")
        return self

    def _take(self, pile, wanted):
        for card in wanted:
            pile.remove(card)
        return wanted

    def _rigged(self):
        epic = self.epic
        epic.supply = 8 - time_in_play(epic)
        epic.lost_complications = 2 * len(epic.parties) - complications_in_play(epic)
        assert box_is_whole(epic)
        return super()._rigged()
