"""A seat's view as its phone shows it: with nothing for a neighbour to glimpse, and a prompt for that one person."""

from msgspec import structs

from game.colossus.phone.holder import Holder, words
from game.colossus.steps import Step
from game.colossus.view import QuestView
from game.core.views import Prompt

_REWORDED = (Step.BOOST, Step.REVIEW, Step.TRIM, Step.DRAWN, Step.MATCH)
_WATCHED = (*_REWORDED, Step.HAZARD, Step.COMPLICATION, Step.ROAD, Step.NARRATE, Step.REST, Step.BUILD, Step.REWARD)


def on_a_phone(view: QuestView) -> QuestView:
    if view.outcome:
        return view
    if not view.viewer:
        return structs.replace(view, prompt=Prompt(text) if (text := _for_the_room(view)) else view.prompt)
    holder = Holder(view)
    vote = "sealed" if holder.me.vote and view.step != Step.UNMASKING else holder.me.vote
    me = structs.replace(holder.me, role=holder.me.role if view.exposed else None, vote=vote)
    seats = tuple(me if each is holder.me else each for each in view.seats)
    prompt = Prompt(text) if (text := _prompt(holder)) else view.prompt
    return structs.replace(view, seats=seats, prompt=prompt, on_a_phone=True)


def _for_the_room(view: QuestView) -> str:
    """What the big screen says in place of a prompt for its mouse, or for one sitter of several."""
    if view.undecided:
        return words("prompt.waiting", names=[view.name_of(seat) for seat in view.undecided])
    if view.step == Step.ANSWER and view.test and not view.test.out_of_reach:
        return words("prompt.answer.room")
    climbing = view.step == Step.CLIMB and view.fight and not view.fight.attempt.beaten
    return _watching(view) if climbing or view.step in (*_REWORDED, Step.COMPLICATION, Step.BUILD) else ""


def _watching(view: QuestView) -> str:
    failed = ".failed" * (view.step == Step.ROAD and view.failed_today)
    return words(f"prompt.watching.{view.step}{failed}", name=view.name_of(view.to_act)) if view.to_act else ""


def _prompt(holder: Holder) -> str:
    """Empty wherever the table's own will do."""
    view = holder.view
    if view.undecided:
        names = [view.name_of(seat) for seat in view.undecided]
        return words(f"prompt.{view.step}" if holder.seat in view.undecided else "prompt.waiting", names=names)
    if view.step in (Step.ANSWER, Step.COMMIT) and view.test and not view.test.out_of_reach:
        state = "in" if holder.seat in dict(view.test.answer) else "free" if holder.me.in_party and holder.slots else ""
        return words(f"prompt.answer.{state or 'watching'}")
    if view.step == Step.REVELATION and holder.me.in_party and holder.slots:
        return words("prompt.revelation")
    if not holder.decides and (view.step == Step.MUSTER or (view.step == Step.MORNING and view.sighted)):
        return words(f"prompt.party.{view.step}")
    if not holder.to_act:
        return _watching(view) if view.step in (*_WATCHED, Step.CLIMB) else ""
    if view.step == Step.CLIMB and view.fight and (climb := view.fight.climb):
        played = ".hand" * bool(climb.from_hand) + ".trust" * bool(climb.from_trust)
        settled = climb.beaten or not holder.could_add_to(climb) or (view.house.commit_both and played)
        return "" if settled else words(f"prompt.climb{played}")
    if view.step == Step.COMPLICATION and view.test:
        return words("prompt.complication.answered" if view.test.answered else "prompt.complication")
    return words(f"prompt.{view.step}") if view.step in _REWORDED else ""
