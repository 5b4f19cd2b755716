"""What the shared tests must know of each game. A game in the registry with no kit here gets a plain one."""

import re
from collections.abc import Callable
from typing import NamedTuple

from game import new_match
from game.colossus import steps as colossus_steps
from game.core.decktet import BASIC_DECK
from game.epic import steps as epic_steps
from game.ordeals import content as ordeals_content
from game.ordeals import steps as ordeals_steps
from game.registry import GAMES
from tests.game import plain_kit
from tests.game.colossus import disguise as colossus_disguise
from tests.game.colossus.places import decks_are_whole
from tests.game.colossus.rig import Rig as ColossusRig
from tests.game.epic import disguise as epic_disguise
from tests.game.epic.places import box_is_whole
from tests.game.epic.rig import Rig as EpicRig
from tests.game.ordeals import disguise as ordeals_disguise
from tests.game.ordeals.places import deck_is_whole
from tests.game.ordeals.rig import Briefing, fight
from tests.game.ordeals.rig import Rig as OrdealsRig


class Kit(NamedTuple):
    nothing_lost: Callable
    """Whether a state holds each of the game's cards and markers exactly once."""
    disguised: Callable
    same_story: Callable
    """Gives a disguised match the chance and the story still to come of the real one."""
    steps: frozenset
    tours: Callable
    """Gives matches that, played on, take every step between them."""
    words: tuple
    """Five of the words that its moves take as details."""
    card_face: re.Pattern
    """What a card would look like if a repr gave it away."""
    lengthy: tuple = ()
    """The house rules whose later choices only make a game long."""
    setups: tuple = ({},)
    open_hands: Callable = lambda match: ()
    """The seats whose cards a house rule has put on show."""


def _colossus_tours():
    guide = colossus_steps.GUIDE
    rigs = [
        ColossusRig(2, traitor="p1"),
        ColossusRig(3, traitor=guide, commit_both=True, private_play=True),
        ColossusRig(3, traitor="p3", colossi=2).weigh("p1").to_fight(boosts="4 4 5 5 6 6 7").climb_to_top(),
        ColossusRig(2).to_fight("joker A A 2 2").top(guide, "3").play("table climb p1"),
        ColossusRig(2).to_fight("joker A A 2 2").top(guide, "3").play("table climb p1", "guide shift").clear_stages(5),
        ColossusRig(4, traitor="p2", shadow_retreat=True).to_shadow("2 3", boosts="4 5 6 7"),
        ColossusRig(3, traitor="p2").to_last_temple(),
        ColossusRig(5, traitor=guide).to_last_temple(),
    ]
    return [rig.match for rig in rigs]


def _epic_tours():
    return [rig.match for rig in (EpicRig(2, length="long"), EpicRig(3, length="route"), EpicRig(4))]


_SCENARIOS = [scenario.name for scenario in ordeals_content.FILE.shipped.scenarios]
_FORKS = fight("medium", ["Courier"], name="Forks", track="low", drawn=6)


def _ordeals_tours():
    rigs = [
        *map(Briefing, _SCENARIOS),
        Briefing(_FORKS, "Dara", seed=16).play("referee show p1", "referee panel", "referee because Spies"),
        Briefing("Chase").play(
            "referee tray", "referee ally Rival", "referee hide stage 3 9 Cellar", "referee hide trap 1 7 Tripwire"
        ),
        Briefing("Chase", open_pools=True, clockwise=True, chi=True, tiring=False, short_rounds=False),
        OrdealsRig("Gang war", "Eli", "Cato", ask_defenders=True).do("p1", "Ward", "snare 9♠ 1"),
        Briefing("Debate", rolled_scores=True),
        Briefing("Warehouse brawl"),
        OrdealsRig(owners_choose=True).set(phases=60).pools(p1="2♣ 3♣ 4♣").wounded("p1", "distract").end_round(),
    ]
    return [rig.match for rig in rigs]


def _plain_kit(game):
    return Kit(
        nothing_lost=plain_kit.same_cards_as_dealt(game),
        disguised=plain_kit.disguised,
        same_story=lambda disguise, match: disguise,
        steps=frozenset(step for action in GAMES[game].actions.all for step in action.steps),
        tours=lambda: [new_match(game, players, seed=players) for players in GAMES[game].players],
        words=("p1", "p2", "a", "b", "c"),
        card_face=re.compile(r"spades|hearts|clubs|diamonds|\brank=", re.IGNORECASE),
    )


KITS = {
    "colossus": Kit(
        nothing_lost=decks_are_whole,
        disguised=colossus_disguise.disguised,
        same_story=colossus_disguise.same_story,
        steps=frozenset(colossus_steps.Step),
        tours=_colossus_tours,
        words=("A", "answer", "encounter", "p1", "p2"),
        card_face=re.compile(r"spades|hearts|clubs|diamonds|\brank=", re.IGNORECASE),
        lengthy=("colossi",),
    ),
    "epic": Kit(
        nothing_lost=box_is_whole,
        disguised=epic_disguise.disguised,
        same_story=epic_disguise.same_story,
        steps=frozenset(epic_steps.Step),
        tours=_epic_tours,
        words=("place", "encounter", "turn", "sailor", "pact"),
        card_face=re.compile("|".join(f"'{card.key}'" for card in BASIC_DECK if card.kind != "Special")),
    ),
    "ordeals": Kit(
        nothing_lost=deck_is_whole,
        disguised=ordeals_disguise.disguised,
        same_story=ordeals_disguise.same_story,
        steps=frozenset(ordeals_steps.Step) - {ordeals_steps.Step.BUSY},
        tours=_ordeals_tours,
        words=("p1", "n1", "cards", "attack", "grt"),
        card_face=re.compile(r"of (Spades|Hearts|Clubs|Diamonds)|\brank=|\bface_up="),
        setups=tuple({"scenario": scenario} for scenario in (*_SCENARIOS, _FORKS)),
        open_hands=ordeals_disguise.open_hands,
    ),
}
KITS |= {game: _plain_kit(game) for game in GAMES if game not in KITS}
