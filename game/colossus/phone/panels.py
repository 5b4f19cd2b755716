"""All of a seat's panels: what to read now, what to do, and the public table in words."""

from collections.abc import Iterator

from game.colossus import steps, turns, values
from game.colossus.content import drawing_of
from game.colossus.phone import fight, notes, road, telling, temple
from game.colossus.phone.holder import Holder, button, said, words
from game.colossus.steps import LETTERS, Step
from game.colossus.view import QuestView, TestView, TurnView
from game.core.panels import Panel

_THE_PARTYS = ("accuse", "call", "climb", "concede", "fight", "retreat", "yield")
_NOTHING_TO_READ = (Step.OPENING, Step.TRIM, Step.REST)
_CARDS_SAY_IT = (Step.MATCH, Step.BUILD, Step.FILL)
_CROWDED = (Step.ROAD, Step.COMPLICATION, Step.OMEN, Step.BOOST, Step.CLIMB, Step.OFFER)


def panels(view: QuestView) -> list[Panel]:
    holder = Holder(view)
    return [*_now(holder), *_the_table(view), *_own(holder)]


def _now(holder: Holder) -> Iterator[Panel]:
    view = holder.view
    yield Panel("", covers=("abandon", *_not_theirs(holder)))
    tale = [] if view.step in _NOTHING_TO_READ or (holder.to_act and view.step in _CARDS_SAY_IT) else [_tale(holder)]
    yield from [*_doing(holder), *tale] if _acts_first(holder) else [*tale, *_doing(holder)]


def _acts_first(holder: Holder) -> bool:
    return holder.view.step in (Step.BARGAIN, Step.MUSTER) and holder.me.in_party


def _has_room_for_a_drawing(holder: Holder) -> bool:
    """A small screen shows little at once, and whatever the holder must choose from comes first."""
    view = holder.view
    if view.step in (Step.ANSWER, Step.COMMIT, Step.EXPOSURE):
        return not holder.decides
    if view.step == Step.MORNING:
        return bool(view.sighted) or not holder.is_guide
    return not (view.step in (Step.VERDICT, Step.VOTE, Step.END) or (holder.to_act and view.step in _CROWDED))


def _doing(holder: Holder) -> Iterator[Panel]:
    view = holder.view
    if not view.outcome:
        yield temple.role(holder)
        yield from temple.at_the_temple(holder)
    yield from road.on_the_road(holder)
    if view.turn and view.step in steps.AT_THE_CAMPFIRE:
        yield from road.at_the_campfire(holder, view.turn)
    if view.fight and view.step in steps.IN_A_FIGHT:
        yield from fight.in_a_fight(holder, view.fight)
    yield from telling.to_tell(holder)
    yield from road.scenery(holder)


def _not_theirs(holder: Holder) -> tuple[str, ...]:
    """The party's decisions are not for the Guide, nor for the Shadow."""
    if holder.decides:
        return ()
    step = holder.view.step
    by_step = {Step.ANSWER: "turn", Step.EXPOSURE: "turn", Step.VERDICT: "resolve", Step.MORNING: "ride"}
    return (*_THE_PARTYS, *said(by_step.get(step, "")))


def _tale(holder: Holder) -> Panel:
    view, tale = holder.view, holder.view.tale
    lines = [tale.text, *(each.text for each in view.passages[1:] if not view.outcome)]
    cue = tale.cue
    if view.step == Step.BARGAIN or (view.step == Step.NARRATE and not holder.to_act):
        cue = ""
    if view.turn and view.step in (Step.NARRATE, Step.MATCH, Step.DRAWN):
        lines += _outcomes(view.turn)
    if view.test and view.test.encounter:
        lines[:0] = _the_test(view, view.test)
    if view.fight and (climb := view.fight.climb) and view.step == Step.CLIMB and not climb.beaten:
        lines.insert(0, words("need.climb", bar=view.fight.path[climb.stage].bar, count=max(1, climb.short)))
    if view.fight and view.fight.climb and view.step in (Step.OMEN, Step.BOOST):
        lines.insert(0, words("stands_at", bar=view.fight.path[view.fight.climb.stage].bar))
    if view.sighted or view.step == Step.MUSTER:
        lines.insert(0, words("in_trust", count=view.piles.trust))
    ending = temple.how_it_ended(view) if view.outcome else ()
    return Panel(tale.title, said(*lines, cue, *ending), drawing=_drawing(view) * _has_room_for_a_drawing(holder))


def _outcomes(turn: TurnView) -> list[str]:
    told = zip(LETTERS, turn.outcomes, strict=True)
    return [words("lettered", letter=letter, text=outcome.text) for letter, outcome in told if outcome.text]


def _the_test(view: QuestView, test: TestView) -> Iterator[str]:
    if view.step == Step.VERDICT or (view.step == Step.COMPLICATION and test.answered):
        return
    short = values.enough(test.bar, view.house) - test.carried
    figure = turns.words("figure.least" if short > 0 else "figure.any", least=short)
    against = test.encounter + test.encounter_secrets
    alone = None if test.carried else values.least_court_card(test.bar, against, view.house)
    yield words("need.alone" if alone else "need", figure=figure, rank=alone and alone.rank_name)


def _drawing(view: QuestView) -> str:
    if view.fight and view.step in steps.IN_A_FIGHT:
        return notes.picture_of(view.fight)
    if view.step == Step.RISING:
        return "colossi/shadow"
    if view.step == Step.MORNING:
        return notes.picture_of(view.sighted) if view.sighted else "scenes/morning"
    if view.today and view.step in steps.ON_THE_ROAD:
        return drawing_of(view.today.landscape)
    return "scenes/campfire" if view.step in steps.AT_THE_CAMPFIRE else "scenes/temple"


def _the_table(view: QuestView) -> Iterator[Panel]:
    if view.fight:
        yield Panel(words("path", name=view.fight.name), tuple(fight.path_in_words(view, view.fight)), where="table")
    yield Panel(words("known"), view.known, where="table")
    cast = (
        " ".join(said(temple.described(seat, who), words("dead") * (not who.alive), words("weighted") * who.weighted))
        for seat in view.seats
        if (who := seat.character)
    )
    yield Panel(words("party"), tuple(cast), where="table", folded=True)


def _own(holder: Holder) -> Iterator[Panel]:
    view = holder.view
    if view.outcome:
        return
    if view.notes:
        yield from notes.guides_notes(holder, view.notes)
        return
    relent = button("relent", holder.move("relent"), asks=words("relent.asks"))
    forms = (relent, button("persist", holder.move("persist")))
    if names := [view.name_of(seat) for seat in view.relenting]:
        yield Panel(words("giving_up"), (words("giving_up.asked", names=names),), forms)
    else:
        yield Panel(words("giving_up"), (words("giving_up.note"),), forms, "you", folded=True)
