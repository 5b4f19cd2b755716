"""Set-up: choosing the scenario and its cast, and laying out its Stages."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import count, cycle, islice
from typing import Any

import msgspec

from game.core.cards import KING, STANDARD_DECK, Card
from game.core.chance import Chance
from game.core.house_rules import Choice
from game.core.seats import TABLE
from game.files.content import explained
from game.ordeals import content, track
from game.ordeals.characters import Character, Membership
from game.ordeals.content import Content, Named, Obstacle, Scenario, Sheet, find
from game.ordeals.house_rules import HouseRules
from game.ordeals.state import Barrier, Ordeal, Place
from game.ordeals.steps import REFEREE, Step, refusal
from game.ordeals.tables import pips_of


def _separate_pack(chance: Chance) -> Iterator[Card]:
    while True:
        yield from chance.shuffle(list(STANDARD_DECK))


def _barrier(key: int, obstacle: Obstacle) -> Barrier:
    suit = "spades" if obstacle.trap else "clubs"
    open_trap, secret = obstacle.trap and not obstacle.face_down, obstacle.face_down and not obstacle.trap
    return Barrier(key, obstacle.difficulty, suit, obstacle.trap, open_trap, name=obstacle.name, secret=secret)


def places_for(scenario: Scenario, chance: Chance) -> list[Place]:
    keys, pack, places = count(), _separate_pack(chance), []
    if scenario.track == "none":
        return []
    for stage in scenario.written_stages():
        obstacles = [_barrier(next(keys), each) for each in stage.obstacles]
        way = Barrier(next(keys), max(stage.difficulty, scenario.minimum), scenario.suit)
        places.append(Place(stage.name, [way], obstacles, stage.stunt, stage.text))
    forks = False
    while len(places) < scenario.length:
        cards = [next(pack) for _ in range(1 + forks)]
        places.append(
            Place("", [Barrier(next(keys), max(pips_of(each), scenario.minimum), each.suit) for each in cards])
        )
        forks = bool(scenario.drawn) and scenario.track != "locations" and any(each.rank == KING for each in cards)
    total = sum(place.ways[0].pips for place in places)
    for place in cycle(places):
        if total >= scenario.difficulty:
            break
        card = next(pack)
        place.obstacles.append(Barrier(next(keys), pips_of(card), card.suit, trap=card.suit == "spades"))
        total += pips_of(card)
    return places


def usual_scenario(players: int) -> str:
    return {1: "First blood", 2: "Chase"}.get(players, "Warehouse brawl")


def players_for(setup: Mapping[str, Any]) -> int | None:
    """How many the set-up implies, if the players are not given."""
    if isinstance(heroes := setup.get("heroes"), list | tuple) and heroes:
        return len(heroes)
    if "scenario" in setup:
        known = content.FILE.load(setup["content"]).scenarios
        return len(_chosen(setup["scenario"], known, Scenario, "scenario").heroes) or None
    return None


def _chosen(wanted: object, known: Sequence[Named], kind: type[Named], what: str) -> Named:
    """One of `known` by its name, or a new one from its fields."""
    if isinstance(wanted, str):
        if found := find(known, wanted.replace("_", " ").replace("-", " ")) or find(known, wanted):
            return found
        raise refusal(f"setup.{what}.unknown", given=wanted, choices=[each.name for each in known])
    try:
        return msgspec.convert(msgspec.to_builtins(wanted), kind)
    except (msgspec.ValidationError, TypeError) as error:
        raise refusal(f"setup.{what}.fields", fault=explained(error, content.FILE.keywords)) from None


def usual_heroes(story: Content, scenario: Scenario, players: int) -> list[Sheet]:
    """The scenario's own, and then others from the cast."""
    own = [sheet for name in scenario.heroes if (sheet := find(story.heroes, name))]
    return list(islice(cycle([*own, *(sheet for sheet in story.heroes if sheet not in own)]), players))


def deal(names: dict[str, str], chance: Chance, choices: dict[str, Choice], setup: Mapping[str, Any]) -> Ordeal:
    story, players = content.FILE.load(setup["content"]), [seat for seat in names if seat != REFEREE]
    scenario = _chosen(setup.get("scenario") or usual_scenario(len(players)), story.scenarios, Scenario, "scenario")
    scenario, wanted = scenario.for_party(len(players)), setup.get("heroes")
    if wanted and (not isinstance(wanted, list | tuple) or len(wanted) != len(players)):
        raise refusal("setup.hero.count", players=len(players))
    heroes = [_chosen(each, story.heroes, Sheet, "hero") for each in wanted or ()]
    ordeal = Ordeal(
        names=names,
        chance=chance,
        step=Step.BRIEFING,
        to_act=TABLE,
        house=msgspec.convert(choices, HouseRules),
        scenario=scenario,
        fight=scenario.fight,
        track=scenario.track,
        cast=_cast(
            story, scenario, dict(zip(players, heroes or usual_heroes(story, scenario, len(players)), strict=True))
        ),
        places=places_for(scenario, chance),
        campaign=_membership(setup.get("campaign")),
        roster=story.cast,
        discards=[*STANDARD_DECK, *STANDARD_DECK],
    )
    ordeal.tell("chapter.scenario", title=scenario.name)
    for hero in (each for each in ordeal.cast.values() if each.hero):
        ordeal.tell_of(hero, "cast", seat=hero.seat, player=names[hero.seat])
    track.reveal(ordeal)
    return ordeal


def _membership(given: object) -> Membership | None:
    if given is None or isinstance(given, Membership):
        return given
    raise refusal("setup.hero.campaign")


def _cast(story: Content, scenario: Scenario, heroes: dict[str, Sheet]) -> dict[str, Character]:
    foes = {f"n{number}": foe for number, foe in enumerate(scenario.foes_against(len(heroes)), 1)}
    sheets = heroes | {key: _chosen(foe.name, story.cast, Sheet, "foe") for key, foe in foes.items()}
    alike, seen, cast = Counter(sheet.name for sheet in sheets.values()), Counter[str](), {}
    for key, sheet in sheets.items():
        seen[sheet.name] += 1
        name = f"{sheet.name} {seen[sheet.name]}" if alike[sheet.name] > 1 else sheet.name
        cast[key] = Character.from_sheet(key, name, REFEREE if key in foes else key, sheet)
        if key in foes:
            cast[key].at, cast[key].quarry = foes[key].start - 1, foes[key].quarry
    for index, key in enumerate(heroes):
        cast[key].at = scenario.start_of(index) - 1
    return cast
