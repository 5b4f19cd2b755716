"""A quick copy of an Ordeal, with no words and no checks, for trying moves out. Here is where things stand in it."""

from typing import Self

from msgspec import Struct

from game.ordeals import tables
from game.ordeals.bots.pieces import Action, Echo, Figure, Hurdle, Pips
from game.ordeals.house_rules import HouseRules
from game.ordeals.scenarios import Track
from game.ordeals.steps import EXTRA_TARGET_COST
from game.ordeals.tables import Hurt, Stakes
from game.ordeals.view import Terms

LUCK = 1024
"""How many cards a sketch's stream of luck holds."""
_LUCK_PER_FIGURE, _LUCK_PER_PHASE = 131, 5


class Sketch(Struct, kw_only=True):
    terms: Terms
    house: HouseRules
    track: Track
    stakes: Stakes
    fighting: bool
    range_costs: tuple[int, ...]
    """By the number of places between two characters."""
    figures: list[Figure]
    places: tuple[tuple[Hurdle, ...], ...]
    """Each place's Obstacles that still stand, and then its own card."""
    actor: int
    action: Action | None = None
    waiting: list[int]
    echoes: tuple[Echo, ...]
    deck: int
    round: int
    phase: int
    round_phases: int
    stage_phases: int
    clock_stage: int
    somebody_passed: bool = False
    won: bool | None = None
    """By the heroes."""
    luck: tuple[Pips, ...]
    luck_from: int = 0

    def copy(self) -> Self:
        twin: Self = self.__copy__()  # type: ignore[attr-defined]
        twin.figures, twin.waiting = [each.copy() for each in self.figures], self.waiting[:]
        twin.action = self.action and self.action.__copy__()  # type: ignore[attr-defined]
        return twin

    def cards_for(self, figure: Figure, count: int, purpose: int = 0) -> tuple[Pips, ...]:
        """What comes depends on who draws and when, so that two moves are compared under the same luck."""
        start = (self.luck_from + figure.index * _LUCK_PER_FIGURE + self.phase * _LUCK_PER_PHASE + purpose) % LUCK
        self.deck -= count
        return self.luck[start : start + count]

    def enemies(self, me: Figure) -> list[Figure]:
        return [each for each in self.figures if each.hero != me.hero and not each.out] if self.fighting else []

    def cost(self, origin: int, targets: list[Figure]) -> int:
        reach = max([self.range_costs[abs(origin - each.at)] for each in targets])
        return reach + EXTRA_TARGET_COST * (len(targets) - 1)

    def boost(self, target: Figure) -> int:
        """The levels that tiring and their Distracts add to the highest card."""
        return target.wounds.count(Hurt.DISTRACT) + self.tiring

    @property
    def tiring(self) -> int:
        return self.round - 1 if self.house.tiring and self.stakes != "high" else 0

    def hurdle(self, me: Figure, place: int) -> Hurdle:
        for hurdle in self.places[place]:
            if hurdle.key not in me.beaten and hurdle.spares != me.hero:
                break
        return hurdle

    def hurdles_left(self, me: Figure, place: int) -> int:
        return len([each for each in self.places[place] if each.key not in me.beaten and each.spares != me.hero])

    def with_carry(self, me: Figure, pips: int) -> int:
        return tables.raised(pips, me.carry) if self.track == "medium" else pips + me.carry

    def may_advance(self, me: Figure) -> bool:
        return me.at < len(self.places) and (self.track != "high" or me.at <= self.clock_stage)

    def finished(self, me: Figure) -> bool:
        return me.at == len(self.places) - (self.track == "locations")

    def judge(self) -> None:
        heroes = [each for each in self.figures if each.hero]
        foes = [each for each in self.figures if not each.hero]
        quarry = [each for each in foes if each.quarry]
        if all(each.out for each in heroes):
            self.won = False
        elif (quarry or not self.terms.race) and all(each.out for each in quarry or foes):
            self.won = True
        elif self.terms.race:
            everybody = self.terms.all_must_finish
            if (all if everybody else any)(map(self.finished, heroes)):
                self.won = True
            elif any(map(self.finished, quarry)) or (everybody and any(each.out for each in heroes)):
                self.won = False
