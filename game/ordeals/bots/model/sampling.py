"""Conversions from a view to a forward model, and from a choice in that model back to a move."""

from collections import Counter

from game.core.cards import Card
from game.core.moves import Arg, Move
from game.ordeals import formulas, tables
from game.ordeals.bots.model.play import JOININGS, do
from game.ordeals.bots.model.state import LUCK, NEVER, Action, Barrier, Choice, Echo, Fighter, Model, Pips, Tool
from game.ordeals.characters import grouped
from game.ordeals.steps import REFEREE, Use
from game.ordeals.tables import Held
from game.ordeals.view import AnnexView, BarrierView, CharacterView, OrdealView, PlaceView

A_FAIR_GUESS = 10
"""What a face-down Stage, Obstacle or Trap is taken to be."""
_MIDDLING_LUCK = (Pips.of(Held(Card(8, "clubs"))),) * 2 * LUCK


def cast_of(view: OrdealView) -> list[CharacterView]:
    """In the order that breaks ties between pools, which is the order of a model's fighters."""
    return sorted(view.characters, key=lambda each: (each.seat == REFEREE, each.cast_order))


def model_of(view: OrdealView) -> Model:
    """The turn of the character asked, before any card of it was placed. A card that is not seen has no pips."""
    cast, terms = cast_of(view), view.terms
    keys = [each.key for each in cast]
    actor = keys.index(str(view.asked))
    distances = [min(gap, 1) if view.track == "locations" else gap for gap in range(len(view.places) + 1)]
    model = Model(
        terms=terms,
        house=view.house,
        track=view.track,
        stakes=view.stakes,
        fighting=view.fight != "none",
        range_costs=tuple(tables.range_cost(terms.metres * gap, terms.terrain, terms.braced) for gap in distances),
        fighters=[_fighter(view, index, each) for index, each in enumerate(cast)],
        places=tuple(_barriers(view, place, cast[actor], index) for index, place in enumerate(view.places)),
        actor=actor,
        waiting=[keys.index(each.key) for each in view.characters if each.turn == "to come"],
        echoes=tuple(
            Echo(each.echo, keys.index(each.echo_at), view.phases + each.used, view.phases + each.used + each.rt - 1)
            for character in cast
            for each in character.annexes
            if each.echo_at
        ),
        deck=view.deck,
        round=view.round,
        phase=view.phases,
        round_phases=terms.round_phases,
        stage_phases=terms.stage_phases,
        clock_stage=terms.clock_stage,
        luck=_MIDDLING_LUCK,
    )
    if view.action:
        me = model.fighters[actor]
        tool = next((each for each in me.tools if each.index == view.action.draft.annex), None)
        model.action = Action(tool, view.action.most, me.at)
    return model


def catch_up(model: Model, view: OrdealView) -> None:
    """Place the cards that the player has placed already."""
    if not (view.action and (action := model.action)):
        return
    me, draft, keys = model.fighters[model.actor], view.action.draft, [each.key for each in cast_of(view)]
    targets = tuple(map(keys.index, draft.targets))
    for group in grouped(draft.plays):
        if group[0].use == Use.ATTEMPT:
            # An attempt takes effect at once, so it must come with all of its prepared cards.
            group, joining = group[:1], [play.slot for play in group[1:]]
            action.joined = sum(card for card in me.prepared if card.slot in joining)
            me.prepared = [card for card in me.prepared if card.slot not in joining]
        for play in group:
            slots = [card.slot for card in (me.prepared if play.prepared else me.pool)]
            where = targets[0] if play.use == Use.ATTACK else keys.index(play.patient) if play.patient else play.place
            if play.slot in slots:
                do(model, me, ("join " * play.prepared + play.use, slots.index(play.slot), where))
        if action.blows:
            action.targets = targets


def as_move(model: Model, view: OrdealView, choice: Choice) -> Move:
    (verb, index, where), me, cast = choice, model.fighters[model.actor], cast_of(view)
    details: tuple[Arg, ...] = ()
    if verb == "use":
        details = (me.tools[index].index + 1,)
    elif verb == "target":
        details = (cast[where].key,)
    elif verb in JOININGS:
        verb, details = "join", (me.prepared[index].slot, verb.removeprefix("join "))
    elif verb in ("attempt", "snare"):
        details = (me.pool[index].slot, where + 1)
    elif verb in ("attack", "heal"):
        details = (me.pool[index].slot, cast[where].key)
    elif verb in ("pay", "prepare", "aim"):
        details = (me.pool[index].slot,)
    return Move(cast[model.actor].seat, verb, details)


def _fighter(view: OrdealView, index: int, who: CharacterView) -> Fighter:
    usable = [each for each in who.annexes if each.readiness not in ("lost", "unavailable")]
    own = [each.number - 1 for each in who.annexes if each.readiness != "lost" and not each.annex.descendant]
    return Fighter(
        index=index,
        hero=who.for_heroes,
        ally=who.ally,
        quarry=who.quarry,
        limit=who.sheet.pool_limit,
        parries=who.parries,
        sheet=who.sheet,
        quiet=formulas.quiet_bonus(each.annex for each in who.annexes if each.readiness != "lost"),
        proficiencies=who.proficiencies,
        draw_lost=who.draw_lost,
        tools=tuple(sorted(map(_tool, usable), key=lambda tool: (-tool.draws, -tool.cards))),
        losable=tuple(reversed(own)),
        ready_at=[_ready_at(view, who, each) for each in who.annexes],
        pool=[Pips.of(held, slot) for slot, held in enumerate(who.pool, 1)],
        prepared=[Pips.of(held, slot) for slot, held in enumerate(who.prepared, 1)],
        wounds=list(who.fresh),
        applied=tuple((Counter(who.wounds) - Counter(who.fresh)).elements()),
        grt=who.grt,
        armour=who.armour,
        bodies=who.bodies,
        senseless=not who.personality,
        at=who.at,
        beaten=who.beaten,
        carry=who.carry,
        out=bool(who.out),
    )


def _tool(seen: AnnexView) -> Tool:
    annex = seen.annex
    stuns, ranged = 0 if annex.descendant else annex.grt, "ranged" in annex.nimbeds
    return Tool(annex, seen.number - 1, seen.draws, annex.cards, annex.rt, stuns, ranged, tables.COPIES[annex.attack])


def _ready_at(view: OrdealView, who: CharacterView, seen: AnnexView) -> int:
    if seen.annex.umbral == "chi" and who.chi < seen.annex.umbral_chi:
        return NEVER
    prop_used = any(each.used and each.annex.descendant == seen.annex.descendant for each in who.annexes)
    return view.phases + max(seen.rt and seen.rt + seen.used, seen.jam and seen.jam + prop_used)


def _barriers(view: OrdealView, place: PlaceView, who: CharacterView, index: int) -> tuple[Barrier, ...]:
    def modelled(seen: BarrierView, stage: bool = False) -> Barrier:
        spares = view.character(seen.laid_by).for_heroes if seen.laid_by else None
        return Barrier(seen.key, seen.pips or A_FAIR_GUESS, stage, seen.trap, spares, seen.pips is None)

    way = place.ways[(who.way or 0) if index == who.at else 0]
    return (*(modelled(each) for each in place.obstacles if not each.disabled), modelled(way, stage=True))
