"""The deal."""

from collections.abc import Mapping
from typing import Any

from msgspec import convert

from game.colossus import characters, content, supply, temple
from game.colossus.house_rules import HouseRules
from game.colossus.state import Quest
from game.colossus.steps import GUIDE, Step
from game.core.cards import STANDARD_DECK
from game.core.chance import Chance
from game.core.house_rules import Choice
from game.core.piles import Deck, Hand


def deal(names: dict[str, str], chance: Chance, choices: dict[str, Choice], setup: Mapping[str, Any]) -> Quest:
    quest = Quest(
        names=names,
        chance=chance,
        step=Step.OPENING,
        to_act=GUIDE,
        house=convert(choices, HouseRules),
        content=content.FILE.load(setup["content"]),
        player_deck=Deck(chance.shuffle(list(STANDARD_DECK))),
        guide_deck=Deck(chance.shuffle(list(STANDARD_DECK))),
        hands={seat: Hand() for seat in names},
        secrets={seat: Hand() for seat in names if seat != GUIDE},
    )
    quest.foes = [_fresh_foe(quest) for _ in range(quest.house.colossi)]
    quest.tell("chapter", "The Temple")
    for seat in quest.players:
        characters.bring_character(quest, seat)
    supply.refill(quest, GUIDE)
    temple.deal_roles(quest)
    temple.open_temple(quest, list(names))
    return quest


def _fresh_foe(quest: Quest) -> int:
    return quest.fresh("colossi", range(len(quest.content.every_colossus)), len(quest.content.own_colossi))
