"""View builder, which adds only what one viewer may know."""

from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache

from msgspec.structs import replace

from game.core.cards import FACE_DOWN, KING
from game.core.errors import Refused
from game.core.messages import worded
from game.core.seats import EVERYTHING
from game.core.views import SeatView
from game.core.words import capitalised
from game.ordeals import annexes, attacks, characters, entrances, rounds, tables, track, turns, view
from game.ordeals.characters import Character, Draft, Gear
from game.ordeals.content import MOST_OLD_WOUNDS, Annex, Sheet
from game.ordeals.draft_check import Preview, words
from game.ordeals.looks import hero_look, look_of
from game.ordeals.state import Barrier, Ordeal
from game.ordeals.steps import REFEREE, REFEREEING, Step
from game.ordeals.tables import Held, Hurt, card_for
from game.ordeals.turns import ABOUT_CARDS, may_see, sitting
from game.story.parts import Look

_ALLIES_COLOUR = "#7fe6c8"


def character_view(ordeal: Ordeal, character: Character, viewer: str | None) -> view.CharacterView:
    key, own = character.key, may_see(ordeal, character, viewer)
    foes = (each.sheet for each in ordeal.cast.values() if not each.hero)
    return view.CharacterView(
        key=key,
        name=character.name,
        seat=character.seat,
        hero=character.hero,
        sheet=character.sheet,
        look=_look(character, foes),
        pool=tuple(character.pool) if own else (Held(FACE_DOWN),) * len(character.pool),
        prepared=tuple(character.prepared),
        annexes=tuple(_annex(ordeal, character, number, gear) for number, gear in enumerate(character.gear, 1)),
        grt=character.grt,
        armour=character.armour,
        bodies=character.bodies,
        chi=character.chi,
        proficiencies=character.proficiencies,
        wounds=tuple(sorted(character.levels, reverse=True)),
        fresh=tuple(wound.level for wound in character.wounds if not wound.applied),
        taken=tuple(character.taken),
        personality=character.personality,
        draw_lost=character.draw_lost,
        parries=attacks.most_parries(ordeal, character),
        parries_from=character.parries_from if own else None,
        owes_a_look=own and attacks.owes_a_look(ordeal, character),
        at=character.at,
        way=character.way,
        beaten=tuple(character.beaten),
        carry=character.carry,
        quarry=character.quarry,
        ally=character.ally,
        out=character.out,
        turn=_turn(ordeal, character),
        afterwards=_afterwards(character) if ordeal.outcome and character.hero else None,
    )


def _look(character: Character, foes: Iterable[Sheet]) -> Look | None:
    if character.hero:
        return hero_look(character.sheet)
    look = look_of(character.sheet, foes)
    return look._replace(colour=_ALLIES_COLOUR) if character.ally else look


def _turn(ordeal: Ordeal, character: Character) -> view.Turn:
    if character.out or not ordeal.in_round or character.key not in ordeal.order:
        return ""
    if character.key == ordeal.actor:
        return "acting"
    return "to come" if character.key in ordeal.waiting else "acted"


def _afterwards(character: Character) -> Sheet | None:
    if character.handicap or not character.personality:
        return None
    return replace(
        character.sheet,
        annexes=tuple(gear.annex for gear in character.gear if not gear.lost),
        proficiencies=character.proficiencies,
        alternates=character.alternates,
        wounds=tuple(hurt.key for hurt in character.levels if hurt < Hurt.MORTAL)[:MOST_OLD_WOUNDS],
    )


def _annex(ordeal: Ordeal, character: Character, number: int, gear: Gear) -> view.AnnexView:
    annex, proficient = gear.annex, gear.suits(ordeal.scenario.tags)
    in_use = character.key == ordeal.actor and ordeal.draft is not None and ordeal.draft.annex == number - 1
    return view.AnnexView(
        number=number,
        annex=annex,
        readiness="in use" if in_use else annexes.readiness(ordeal, character, gear),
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
    draw = words("draw.half") if score == 1 else tables.reduce(score)
    sums = {"boon": annex.boon, "reduced": tables.reduce(annex.boon), "score": score, "rt": annex.rt}
    working = words("working.annex", proficient=proficient, draw=draw, **sums)
    if not annex.grt:
        return working
    key = "working.annex.descendant" if annex.descendant else "working.annex.character"
    return words(key, working=working, kind=annex.kind, grt=annex.grt, descendant=annex.descendant)


def place_view(ordeal: Ordeal, index: int, viewer: str | None) -> view.PlaceView:
    place = ordeal.places[index]
    foresight = any(each.foresight and each.seat == viewer for each in ordeal.cast.values())
    entered = any(way.face_up for way in place.ways) or any(each.at == index for each in ordeal.cast.values())

    def seen(barrier: Barrier) -> view.BarrierView:
        owner = ordeal.cast[barrier.laid_by].seat if barrier.laid_by else REFEREE
        known = barrier.face_up or viewer in (owner, EVERYTHING) or (foresight and not barrier.trap)
        return view.BarrierView(
            key=barrier.key,
            card=card_for(barrier.pips, barrier.suit) if known else FACE_DOWN,
            pips=barrier.pips if known else None,
            public=barrier.face_up,
            trap=barrier.trap
            and (known or entered or foresight or ordeal.track == "locations" or bool(barrier.laid_by)),
            disabled=barrier.disabled,
            laid_by=barrier.laid_by,
            name=barrier.name if known else "",
            gap=barrier.gap,
        )

    # A fork shows only once the King before it does.
    king_seen = any(way.face_up and way.pips >= KING for way in ordeal.places[index - 1].ways)
    ways = place.ways if king_seen or entered or foresight or viewer in (REFEREE, EVERYTHING) else place.ways[:1]
    privy = foresight or viewer in (REFEREE, EVERYTHING)
    given = place.name if privy or not place.secret else ""
    name = capitalised(given or track.place_name(ordeal, index))
    return view.PlaceView(
        name=name,
        ways=tuple(map(seen, ways)),
        obstacles=tuple(map(seen, place.obstacles)),
        stunt=place.stunt,
        text=place.text if privy or track.in_sight(ordeal, index) else "",
        named=bool(given),
        secret=place.secret,
    )


def action_view(preview: Preview) -> view.ActionView:
    draft, (rt, grt) = preview.draft, preview.chips()
    return view.ActionView(
        draft=draft,
        annex=None if draft.annex is None else draft.annex + 1,
        drew=draft.drew,
        placed=characters.placed(draft),
        most=characters.most_cards(preview.who, draft),
        pool_slots=tuple(play.slot for play in draft.plays if not play.prepared),
        prepared_slots=tuple(play.slot for play in draft.plays if play.prepared),
        targets=draft.targets,
        results=preview.results,
        rt=rt,
        grt=grt,
    )


def openings(preview: Preview) -> tuple[view.Opening, ...]:
    ordeal, found = preview.ordeal, []
    for index in preview.open_places():
        if barrier := track.next_barrier(ordeal, ordeal.who, index, preview.beaten):
            what = track.kind_of(ordeal, index, barrier)
            found.append(view.Opening(index + 1, what, barrier.pips if barrier.face_up else None))
    return tuple(found)


def ranges(preview: Preview) -> tuple[tuple[str, int], ...]:
    ordeal, origin = preview.ordeal, preview.origin
    return tuple((each.key, attacks.cost(ordeal, origin, [each])) for each in preview.enemies_in_reach())


def purchases(ordeal: Ordeal) -> tuple[tuple[str, int, int, str], ...]:
    found = []
    for what, which in annexes.each_purchase(ordeal, ordeal.to_act):
        with suppress(Refused):
            bought = worded(annexes.purchase(ordeal.who, what, which))
            found.append((what, which, tables.chi_cost(what, which), bought))
    return tuple(found)


def view_for(ordeal: Ordeal, viewer: str | None) -> view.OrdealView:
    order = [*ordeal.order, *(key for key in ordeal.cast if key not in ordeal.order)]
    characters = tuple(character_view(ordeal, ordeal.cast[key], viewer) for key in order)
    choosing = ordeal.step in (Step.TURN, Step.COMPOSE) and may_see(ordeal, ordeal.who, viewer)
    preview = Preview(ordeal, ordeal.draft or Draft(None)) if choosing else None
    scenario = ordeal.scenario
    (objective, goal), (clock, clock_working) = rounds.goal_in_words(ordeal), turns.clock(ordeal)
    at_the_tray = viewer in (REFEREE, EVERYTHING) or ordeal.step == Step.TRAY
    roster = entrances.roster if viewer in (REFEREE, EVERYTHING) else entrances.known_roster
    return view.OrdealView(
        viewer=viewer,
        step=ordeal.step,
        to_act=ordeal.awaited,
        sitting=sitting(ordeal),
        chapter=turns.chapter(ordeal),
        prompt=turns.prompt(ordeal, private=choosing),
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
        campaign=ordeal.campaign,
        title=scenario.name,
        text=scenario.text,
        kind=words("kind", suit=scenario.suit),
        objective=objective,
        goal=goal,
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
        action=action_view(preview) if preview and ordeal.draft else None,
        openings=openings(preview) if preview else (),
        carry=preview.carry if preview else 0,
        ranges=ranges(preview) if preview else (),
        purchases=purchases(ordeal) if choosing and ordeal.step == Step.TURN else (),
        incoming=_incoming(ordeal),
        wanted=ordeal.wanted,
        average_score=annexes.average_score(ordeal) if ordeal.step == Step.SCORE else 0,
        multiplier=ordeal.multiplier,
        scene_break=ordeal.scene_break,
        relenting=tuple(ordeal.relenting),
        pausing=ordeal.pausing,
        reason=ordeal.reason if at_the_tray else "",
        phases_left=rounds.phases_left(ordeal),
        roster=roster(ordeal) if ordeal.step in REFEREEING and at_the_tray else (),
        hidden=(("deck", tuple(ordeal.deck)), ("discards", tuple(ordeal.discards))) if viewer == EVERYTHING else (),
    )


def _incoming(ordeal: Ordeal) -> tuple[view.Incoming, ...]:
    if (blow := ordeal.blow) is None:
        return ()
    return tuple(
        view.Incoming(pips, tables.wound(pips, ordeal.stakes), at in blow.parried) for at, pips in enumerate(blow.pips)
    )


def _terms(ordeal: Ordeal) -> view.Terms:
    scenario = ordeal.scenario
    return view.Terms(
        race=ordeal.racing,
        all_must_finish=scenario.goal == "all",
        par=scenario.par,
        allowances=tuple(rounds.allowance(ordeal, index) for index in range(len(ordeal.places)) if ordeal.timed),
        clock_stage=ordeal.clock_stage,
        stage_phases=ordeal.stage_phases,
        round_phases=ordeal.round_phases,
        metres=scenario.metres,
        terrain=scenario.terrain,
        braced=scenario.braced,
    )
