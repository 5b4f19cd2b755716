"""The deal, and laying out each leg."""

from collections.abc import Mapping
from typing import Any

from msgspec import convert

from game.core.chance import Chance
from game.core.decktet import of_kind
from game.core.house_rules import Choice
from game.epic import content
from game.epic.house_rules import HouseRules
from game.epic.pieces import Member, Stop
from game.epic.state import Epic, Party
from game.epic.steps import COMPLICATIONS_EACH, END, LEGS, MARKET, NEVER_HEROES, ORIGIN, TIME_MARKERS, Step

_WAYS_TO_TELL = 2**12
"""Few enough that the seed of the tale, which is public, says nothing useful about a shuffle."""
_HALF = TIME_MARKERS // 2
_TIME = [Stop(None, marker) for marker in range(1, TIME_MARKERS + 1)]
_MAY_BE_HEROES = [card for card in of_kind("Personality") if card not in NEVER_HEROES]


def deal(names: dict[str, str], chance: Chance, choices: dict[str, Choice], setup: Mapping[str, Any]) -> Epic:
    story, tale_seed = content.FILE.load(setup["content"]), chance.below(_WAYS_TO_TELL)
    people = chance.shuffle(_MAY_BE_HEROES.copy())
    heroes = {seat: [people.pop(), people.pop()] for seat in names}
    seats, first = list(names), chance.below(len(names))
    epic = Epic(
        names=names,
        chance=chance,
        step=Step.DRAW,
        to_act=seats[first],
        house=convert(choices, HouseRules),
        content=story,
        tale_seed=tale_seed,
        parties={seat: Party([*map(Member, pair)]) for seat, pair in heroes.items()},
        order=seats[first:] + seats[:first],
        oracle=chance.shuffle(of_kind("Ace")),
        encounters=chance.shuffle([*people, *NEVER_HEROES, *of_kind("Event")]),
    )
    epic.tell("chapter.parties", part="parties")
    for seat, pair in heroes.items():
        epic.tell("party", seat=seat, name=names[seat], heroes=[card.key for card in pair])
    lay_out_leg(epic)
    return epic


def lay_out_leg(epic: Epic) -> None:
    if epic.long:
        start, goal = ORIGIN if epic.leg == 1 else MARKET, END if epic.leg == LEGS else MARKET
        epic.line, epic.supply = [Stop(start), *_TIME[:_HALF], Stop(goal)], _HALF
    else:
        epic.line = [Stop(ORIGIN), *_TIME[:_HALF], Stop(MARKET), *_TIME[_HALF:], Stop(END)]
    for party in epic.parties.values():
        party.time, party.complications = 0, COMPLICATIONS_EACH
    epic.locations = epic.chance.shuffle(of_kind("Location"))
    epic.chapter, epic.lost_complications, epic.lead = 0, 0, None
    epic.tell("chapter.leg" if epic.long else "chapter.route", part="leg" if epic.long else "route", leg=epic.leg)
    epic.go(Step.DRAW, epic.order[0])
