"""The fight on a phone: laying and rearranging the Path, the party's choice of climber, and the Path in words."""

from collections.abc import Iterator

from game.colossus.offers import offer
from game.colossus.phone.holder import Holder, button, for_all, lit, words
from game.colossus.phone.road import hinting
from game.colossus.steps import MESSAGES, STAGES, Step
from game.colossus.view import FightView, QuestView, StageView, stage_zone
from game.core.cards import FACE_DOWN
from game.core.offers import Position
from game.core.panels import Form, Panel

_NUMBERS = range(1, STAGES + 1)


def in_a_fight(holder: Holder, fight: FightView) -> Iterator[Panel]:
    view, move = holder.view, holder.move
    if view.step == Step.MUSTER and holder.decides:
        yield from _mustering(holder, fight)
    if not holder.to_act:
        return
    if view.step == Step.BUILD:
        yield Panel("", forms=(lit(button("seal", move("seal"), move("done"))), *_building(holder, fight)))
    elif view.step == Step.OMEN:
        notes = {verb: words(f"{verb}.note") for verb in ("double", "shift")}
        yield Panel("", forms=tuple(Form(MESSAGES.label(verb), (move(verb),), note=notes[verb]) for verb in notes))
    elif view.step == Step.CLIMB and (climb := fight.climb):
        drawing = button("trust", move("trust"), count=view.piles.trust)
        if climb.beaten:
            onward = button("strike" if climb.stage + 1 == STAGES else "climb_on", move("resolve"))
            yield Panel("", forms=(lit(onward),), covers=("trust", "play"))
        else:
            fall = button("fall", move("resolve"))
            yield Panel("", forms=(lit(drawing),))
            yield Panel(words("fall.title"), forms=(fall if holder.could_add_to(climb) else lit(fall),), folded=True)


def _building(holder: Holder, fight: FightView) -> Iterator[Form]:
    for slot, card in enumerate(fight.draft, 1):
        if card:
            for number in _NUMBERS:
                here, there = Position("draft", slot), Position(stage_zone(number))
                yield Form(words("lay", stage=number), (holder.move("lay", slot, number),), source=here, target=there)
    for number, stage in enumerate(fight.path, 1):
        if not stage.card:
            continue
        here = Position(stage_zone(number), 1)
        for other in _NUMBERS:
            if other != number:
                label, moves = words("exchange", stage=other), (holder.move("exchange", number, other),)
                yield Form(label, moves, source=here, target=Position(stage_zone(other)))
        yield Form(words("lift"), (holder.move("lift", number),), source=here, target=Position("draft"))


def _mustering(holder: Holder, fight: FightView) -> Iterator[Panel]:
    view, forms = holder.view, []
    for seat in sorted(view.party, key=lambda each: each.seat != holder.seat):
        move = for_all("climb", seat.seat)
        note = words("climber.hinted" if seat.hint else "climber", count=seat.held, hint=seat.hint)
        forms.append(Form(words("climb") if seat is holder.me else offer(view, move).label, (move,), note=note))
    yield Panel("", forms=tuple(forms), covers=("yield",))
    if holder.me.in_party and not fight.spent:
        yield hinting(holder)
    if fight.may_retreat:
        asks = words("retreat.asks.last" if view.retreats_left == 1 else "retreat.asks")
        way_out = button("retreat", for_all("retreat"), asks=asks)
    else:
        # While a climb is still possible, yielding takes every player's own consent.
        move = for_all("yield") if fight.spent else holder.move("relent")
        way_out = button("yield", move, asks=words("yield.asks", name=fight.name))
    yield Panel(words("way_out"), forms=(way_out,), folded=not fight.spent)


def path_in_words(view: QuestView, fight: FightView) -> Iterator[str]:
    for number, stage in enumerate(fight.path, 1):
        line = words("stage", stage=number, text=_stage(stage))
        here = fight.climb and fight.climb.stage + 1 == number and view.name_of(fight.climb.climber)
        yield words("stage.here", text=line, name=here) if here else line
    if fight.will_shift:
        yield words("will_shift")


def _stage(stage: StageView) -> str:
    if not stage.card or stage.card == FACE_DOWN:
        return words("stage.hidden" if stage.card else "stage.empty")
    key = "stage.card" + ".doubled" * stage.doubled + ".boosted" * bool(stage.boosts)
    cards = words(key, card=stage.card.name, boosts=[each.name for each in stage.boosts])
    return words("stage.laid" if stage.bar is None else "stage.turned", text=cards, bar=stage.bar)
