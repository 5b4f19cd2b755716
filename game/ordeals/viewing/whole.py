"""Builds one viewer's view, by adding only what they may know."""

from game.core.seats import EVERYTHING
from game.core.views import SeatView
from game.ordeals import annexes, clocks, prompts, result, tables
from game.ordeals.drafts import Draft
from game.ordeals.preview import Preview
from game.ordeals.sittings import ABOUT_CARDS, may_see, sitting
from game.ordeals.state import Ordeal
from game.ordeals.steps import REFEREE, Step
from game.ordeals.view import (
    Incoming,
    OrdealView,
    Terms,
)
from game.ordeals.viewing import choices
from game.ordeals.viewing.cast import character_view
from game.ordeals.viewing.places import place_view


def view(ordeal: Ordeal, viewer: str | None) -> OrdealView:
    order = [*ordeal.order, *(key for key in ordeal.cast if key not in ordeal.order)]
    characters = tuple(character_view(ordeal, ordeal.cast[key], viewer) for key in order)
    choosing = ordeal.step in (Step.TURN, Step.COMPOSE) and may_see(ordeal, ordeal.who, viewer)
    preview = Preview(ordeal, ordeal.draft or Draft(None)) if choosing else None
    scenario = ordeal.scenario
    clock, clock_working = prompts.clock(ordeal)
    return OrdealView(
        viewer=viewer,
        step=ordeal.step,
        to_act=ordeal.awaited,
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
        asked=ordeal.asked if ordeal.step in (*ABOUT_CARDS, Step.SCORE) else None,
        places=tuple(place_view(ordeal, index, viewer) for index in range(len(ordeal.places))),
        round=ordeal.round,
        phases=ordeal.phases,
        clock=clock,
        clock_working=clock_working,
        deck=len(ordeal.deck),
        discards=len(ordeal.discards),
        action=choices.action_view(preview) if preview and ordeal.draft else None,
        openings=choices.openings(preview) if preview else (),
        carry=preview.carry if preview else 0,
        ranges=choices.ranges(preview) if preview else (),
        purchases=choices.purchases(ordeal) if choosing and ordeal.step == Step.TURN else (),
        incoming=_incoming(ordeal),
        wanted=ordeal.wanted,
        average_score=annexes.average_score(ordeal) if ordeal.step == Step.SCORE else 0,
        multiplier=ordeal.multiplier,
        scene_break=ordeal.scene_break,
        reason=ordeal.reason if viewer in (REFEREE, EVERYTHING) else "",
        hidden=(("deck", tuple(ordeal.deck)), ("discards", tuple(ordeal.discards))) if viewer == EVERYTHING else (),
    )


def _incoming(ordeal: Ordeal) -> tuple[Incoming, ...]:
    if (blow := ordeal.blow) is None:
        return ()
    return tuple(
        Incoming(pips, tables.wound(pips, ordeal.stakes), at in blow.parried) for at, pips in enumerate(blow.pips)
    )


def _terms(ordeal: Ordeal) -> Terms:
    scenario = ordeal.scenario
    return Terms(
        race=result.is_a_race(ordeal),
        all_must_finish=scenario.goal == "all",
        par=scenario.par,
        allowances=tuple(clocks.allowance(ordeal, index) for index in range(len(ordeal.places)) if ordeal.timed),
        clock_stage=ordeal.clock_stage,
        stage_phases=ordeal.stage_phases,
        round_phases=ordeal.round_phases,
        metres=scenario.metres,
        terrain=scenario.terrain,
        braced=scenario.braced,
    )
