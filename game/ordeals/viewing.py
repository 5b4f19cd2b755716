"""Builds one viewer's view, by adding only what they may know."""

from contextlib import suppress
from functools import lru_cache

from msgspec.structs import replace

from game.core.cards import ACE, FACE_DOWN, JOKER, KING, Card
from game.core.errors import Refused
from game.core.seats import EVERYTHING
from game.core.views import SeatView
from game.core.words import capitalised
from game.ordeals import attacks, chi, defence, drafts, phases, prompts, result, tables, track, turn
from game.ordeals.characters import Character, Gear
from game.ordeals.drafts import Draft
from game.ordeals.preview import Preview
from game.ordeals.sheets import Annex, Sheet
from game.ordeals.state import Barrier, Ordeal
from game.ordeals.steps import REFEREE, Step
from game.ordeals.tables import Held, Hurt
from game.ordeals.view import (
    ActionView,
    AnnexView,
    BarrierView,
    CharacterView,
    Incoming,
    Opening,
    OrdealView,
    PlaceView,
    Terms,
)

_ABOUT_CARDS = frozenset({Step.TURN, Step.UMBRAL, Step.COMPOSE, Step.PARRY, Step.DISCARD, Step.KEEP, Step.SOOTHE})


def sitting(ordeal: Ordeal) -> str | None:
    if ordeal.step in _ABOUT_CARDS:
        return ordeal.audience(ordeal.to_act)
    return REFEREE if ordeal.step == Step.PANEL else None


def _may_see(ordeal: Ordeal, character: Character, viewer: str | None) -> bool:
    return viewer == EVERYTHING or ordeal.audience(character.seat) in (None, viewer)


def view(ordeal: Ordeal, viewer: str | None) -> OrdealView:
    order = [*ordeal.order, *(key for key in ordeal.cast if key not in ordeal.order)]
    characters = tuple(_character(ordeal, ordeal.cast[key], viewer) for key in order)
    choosing = ordeal.step in (Step.TURN, Step.COMPOSE) and _may_see(ordeal, ordeal.who, viewer)
    preview = Preview(ordeal, ordeal.draft or Draft(None)) if choosing else None
    blow, scenario = ordeal.blow, ordeal.scenario
    clock, clock_working = prompts.clock(ordeal)
    return OrdealView(
        viewer=viewer,
        step=ordeal.step,
        to_act=None if ordeal.outcome else ordeal.to_act,
        sitting=sitting(ordeal),
        chapter=prompts.chapter(ordeal),
        prompt=prompts.prompt(ordeal, private=choosing),
        outcome=ordeal.outcome,
        seats=tuple(
            SeatView(
                seat=seat,
                name=name,
                hand=tuple(held.card for each in characters if each.seat == seat for held in each.pool),
            )
            for seat, name in ordeal.names.items()
        ),
        house=ordeal.house,
        title=scenario.name,
        text=scenario.text,
        kind=f"An Ordeal of {scenario.suit.title()}: {tables.ORDEAL_TYPES[scenario.suit]}.",
        goal=result.goal_in_words(ordeal),
        terms=_terms(ordeal),
        fight=ordeal.fight,
        track=ordeal.track,
        stakes=ordeal.stakes,
        characters=characters,
        asked=ordeal.asked if ordeal.step in (*_ABOUT_CARDS, Step.SCORE) else None,
        places=tuple(_place(ordeal, index, viewer) for index in range(len(ordeal.places))),
        round=ordeal.round,
        phases=ordeal.phases,
        clock=clock,
        clock_working=clock_working,
        deck=len(ordeal.deck),
        discards=len(ordeal.discards),
        action=_action(ordeal, ordeal.draft, preview) if preview and ordeal.draft else None,
        openings=_openings(ordeal, preview) if preview else (),
        carry=preview.carry if preview else 0,
        ranges=_ranges(ordeal, preview) if preview else (),
        purchases=_purchases(ordeal) if choosing and ordeal.step == Step.TURN else (),
        incoming=tuple(
            Incoming(pips, tables.wound(pips, ordeal.stakes), at in blow.parried) for at, pips in enumerate(blow.pips)
        )
        if blow
        else (),
        wanted=ordeal.wanted,
        average_score=turn.average_score(ordeal) if ordeal.step == Step.SCORE else 0,
        multiplier=ordeal.multiplier,
        scene_break=ordeal.scene_break,
        reason=ordeal.reason if viewer in (REFEREE, EVERYTHING) else "",
        hidden=(("deck", tuple(ordeal.deck)), ("discards", tuple(ordeal.discards))) if viewer == EVERYTHING else (),
    )


def _terms(ordeal: Ordeal) -> Terms:
    scenario, timed = ordeal.scenario, ordeal.track in ("high", "medium")
    return Terms(
        race=result.is_a_race(ordeal),
        all_must_finish=scenario.goal == "all",
        par=scenario.par,
        allowances=tuple(phases.allowance(ordeal, index) for index in range(len(ordeal.places)) if timed),
        clock_stage=ordeal.clock_stage,
        stage_phases=ordeal.stage_phases,
        round_phases=ordeal.round_phases,
        metres=scenario.metres,
        terrain=scenario.terrain,
        braced=scenario.braced,
    )


def _character(ordeal: Ordeal, character: Character, viewer: str | None) -> CharacterView:
    key, own = character.key, _may_see(ordeal, character, viewer)
    in_phase = ordeal.in_round and key in ordeal.order and not character.out
    return CharacterView(
        key=key,
        name=character.name,
        seat=character.seat,
        hero=character.hero,
        sheet=character.sheet,
        pool=tuple(character.pool) if own else (Held(FACE_DOWN),) * len(character.pool),
        prepared=tuple(character.prepared),
        annexes=tuple(_annex(ordeal, character, number, gear) for number, gear in enumerate(character.gear, 1)),
        grt=character.grt,
        armour=character.armour,
        bodies=character.bodies,
        chi=character.chi,
        proficiencies=character.proficiencies,
        wounds=tuple(sorted((wound.level for wound in character.wounds), reverse=True)),
        fresh=tuple(wound.level for wound in character.wounds if not wound.applied),
        taken=tuple(character.taken),
        personality=character.personality,
        draw_lost=character.draw_lost,
        parries=defence.most_parries(ordeal, character),
        parries_from=character.parries_from if own else None,
        at=character.at,
        way=character.way,
        beaten=tuple(character.beaten),
        carry=character.carry,
        quarry=character.quarry,
        out=character.out,
        turn=""
        if not in_phase
        else "acting"
        if key == ordeal.actor
        else "to come"
        if key in ordeal.waiting
        else "acted",
        afterwards=_afterwards(character) if ordeal.outcome and character.hero else None,
    )


def _afterwards(character: Character) -> Sheet | None:
    if character.handicap or not character.personality:
        return None
    return replace(
        character.sheet,
        annexes=tuple(gear.annex for gear in character.gear if not gear.lost),
        proficiencies=character.proficiencies,
        alternates=character.alternates,
        wounds=tuple(wound.level.name.lower() for wound in character.wounds if wound.level < Hurt.MORTAL)[:40],
    )


def _annex(ordeal: Ordeal, character: Character, number: int, gear: Gear) -> AnnexView:
    annex, proficient = gear.annex, gear.suits(ordeal.scenario.tags)
    in_use = character.key == ordeal.actor and ordeal.draft is not None and ordeal.draft.annex == number - 1
    return AnnexView(
        number=number,
        annex=annex,
        readiness="in use" if in_use else turn.readiness(ordeal, character, gear),
        draws=tables.reduce(annex.score(proficient)),
        rt=gear.rt,
        jam=character.jams.get(annex.descendant, 0),
        echo=gear.echo[0] if gear.echo else 0,
        echo_at=gear.echo[1] if gear.echo else None,
        used=gear.used,
        working=_annex_working(annex, proficient),
    )


@lru_cache(maxsize=256)
def _annex_working(annex: Annex, proficient: bool) -> str:
    score = annex.score(proficient)
    halved = f", halved to {score} without Proficiency" * (not proficient)
    holder = f"the {annex.descendant}" if annex.descendant else "you, and each costs a turn"
    white = f" As a {annex.kind.title()} it also gives {annex.grt} white (GRT) to {holder}." * bool(annex.grt)
    return (
        f"Boon {annex.boon} Reduces to {tables.reduce(annex.boon)}{halved}, and {score} to a draw of "
        f"{'half a card' if score == 1 else tables.reduce(score)}. It then takes {annex.rt} red chips (RT), "
        f"and sheds one each Phase.{white}"
    )


def _place(ordeal: Ordeal, index: int, viewer: str | None) -> PlaceView:
    place = ordeal.places[index]
    foresight = any(each.foresight and each.seat == viewer for each in ordeal.cast.values())
    entered = any(way.face_up for way in place.ways) or any(each.at == index for each in ordeal.cast.values())

    def seen(barrier: Barrier) -> BarrierView:
        owner = ordeal.cast[barrier.laid_by].seat if barrier.laid_by else REFEREE
        known = barrier.face_up or viewer in (owner, EVERYTHING) or (foresight and not barrier.trap)
        return BarrierView(
            key=barrier.key,
            card=_card_for(barrier) if known else FACE_DOWN,
            pips=barrier.pips if known else None,
            public=barrier.face_up,
            trap=barrier.trap and (known or entered or foresight or bool(barrier.laid_by)),
            disabled=barrier.disabled,
            laid_by=barrier.laid_by,
        )

    # A fork shows only once the King before it does.
    king_seen = any(way.face_up and way.pips >= KING for way in ordeal.places[index - 1].ways)
    ways = place.ways if king_seen or entered or foresight or viewer in (REFEREE, EVERYTHING) else place.ways[:1]
    name = capitalised(track.place_name(ordeal, index))
    return PlaceView(
        name=name, ways=tuple(map(seen, ways)), obstacles=tuple(map(seen, place.obstacles)), stunt=place.stunt
    )


def _card_for(barrier: Barrier) -> Card:
    """The nearest card to a difficulty, which the Referee may have taken past any real one."""
    if barrier.pips >= 15:
        return Card(JOKER, "red")
    suit = {"red": "hearts", "black": "clubs"}.get(barrier.suit, barrier.suit)
    return Card(ACE if barrier.pips == 14 else max(2, barrier.pips), suit)


def _action(ordeal: Ordeal, draft: Draft, preview: Preview) -> ActionView:
    rt, grt = preview.chips()
    return ActionView(
        draft=draft,
        annex=None if draft.annex is None else draft.annex + 1,
        drew=draft.drew,
        placed=drafts.placed(draft),
        most=drafts.most_cards(ordeal.who, draft),
        pool_slots=tuple(play.slot for play in draft.plays if not play.prepared),
        prepared_slots=tuple(play.slot for play in draft.plays if play.prepared),
        targets=draft.targets,
        results=preview.results,
        rt=rt,
        grt=grt,
    )


def _openings(ordeal: Ordeal, preview: Preview) -> tuple[Opening, ...]:
    found = []
    for index in preview.open_places():
        if barrier := track.next_barrier(ordeal, ordeal.who, index, preview.beaten):
            what = "Stage" if barrier in ordeal.places[index].ways else "Trap" if barrier.trap else "Obstacle"
            found.append(Opening(index + 1, what, barrier.pips if barrier.face_up else None))
    return tuple(found)


def _ranges(ordeal: Ordeal, preview: Preview) -> tuple[tuple[str, int], ...]:
    at, ranged = preview.at, preview.annex is not None and "ranged" in preview.annex.nimbeds
    enemies = [each for each in ordeal.standing if ordeal.fighting and each.hero != ordeal.who.hero]
    return tuple((each.key, attacks.cost(ordeal, at, [each])[0]) for each in enemies if ranged or each.at == at)


def _purchases(ordeal: Ordeal) -> tuple[tuple[str, int, int, str], ...]:
    found = []
    for what, which in chi.each_purchase(ordeal, ordeal.to_act):
        with suppress(Refused):
            found.append((what, which, *chi.price(ordeal.who, what, which)))
    return tuple(found)
