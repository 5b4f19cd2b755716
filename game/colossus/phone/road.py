"""A day on a phone: the Guide's choice of it, a Revelation, a Test and the Campfire."""

from collections.abc import Iterator
from typing import get_args

from game.colossus.content import Landscape
from game.colossus.offers import card_name, offer
from game.colossus.phone import telling
from game.colossus.phone.holder import Holder, button, for_all, lit, words
from game.colossus.steps import LETTERS, MESSAGES, STRENGTHS, Step
from game.colossus.values import matches
from game.colossus.view import TestView, TurnView
from game.core.moves import Gesture, Move
from game.core.panels import Blank, Form, Panel

_VERBS = {"hazard": "test", "revelation": "revelation"}


def carrying(
    holder: Holder, move: Move, before: Gesture = (), after: Gesture = (), awaited: bool = False, note: str = ""
) -> Form:
    """A card's usual offer, with the steps round it that only a shared screen has use for."""
    usual = offer(holder.view, move)
    return Form(
        usual.label, (*before, move, *after), source=usual.source, target=usual.target, note=note, awaited=awaited
    )


def hinting(holder: Holder) -> Panel:
    forms = tuple(button(f"hint.{strength}", holder.move("hint", strength)) for strength in STRENGTHS)
    return Panel(words("hint"), (words("hint.note"),), forms, folded=True)


def _asking_bots(holder: Holder) -> tuple[Form, ...]:
    view = holder.view
    asked = [seat.seat for seat in view.party if seat.seat in view.bots and holder.decides]
    return tuple(Form(offer(view, move).label, (move,)) for move in (for_all("call", seat) for seat in asked))


def on_the_road(holder: Holder) -> Iterator[Panel]:
    view, move = holder.view, holder.move
    if holder.is_guide:
        yield from _guiding(holder)
    if view.step == Step.REVELATION:
        reading = (carrying(holder, move("spend", slot), (for_all("call", holder.seat),)) for slot in holder.slots)
        yield Panel("", forms=(*(reading if holder.me.in_party else ()), *_asking_bots(holder)), covers=("call",))
    if view.step in (Step.ANSWER, Step.COMMIT) and view.test and not holder.is_guide:
        yield from _answering(holder, view.test)
    if view.step in (Step.COMMIT, Step.DECIPHER) and holder.to_act:
        yield Panel("", forms=(button("keep_cards", move("withdraw")),))


def _answering(holder: Holder, test: TestView) -> Iterator[Panel]:
    if (mine := dict(test.answer).get(holder.seat)) is not None:
        forms: tuple[Form, ...] = (button("withdraw", holder.move("withdraw"), card=card_name((mine,), 1)),)
    else:
        forms = tuple(carrying(holder, holder.move("commit", slot), awaited=True) for slot in holder.slots)
    if holder.decides and holder.view.step == Step.ANSWER:
        names = [holder.view.name_of(seat) for seat, _ in test.answer]
        turn = button("turn", for_all("turn"), note=words("turn.note", names=names))
        forms += (lit(turn), *_asking_bots(holder))
    yield Panel("", forms=forms, covers=("call",))
    if holder.me.in_party and holder.view.step == Step.ANSWER:
        yield hinting(holder)
    if holder.decides and holder.view.step == Step.ANSWER:
        concede = button("concede", for_all("concede"), asks=words("concede.asks"))
        yield Panel(words("concede.title"), forms=(concede,), folded=not test.out_of_reach)


def _guiding(holder: Holder) -> Iterator[Panel]:
    view, move, today = holder.view, holder.move, holder.view.today
    if view.step == Step.MORNING and not view.sighted and any(it.seat not in view.bots for it in view.party):
        yield from _the_day(holder, tuple(_VERBS), (for_all("ride"),))
    if view.step == Step.ROAD and today and not today.failed:
        yield from _the_day(holder, ("hazard",) * (not today.tested) + ("revelation",) * (not today.revealed))
    if view.step == Step.COMPLICATION and view.test and view.test.answered:
        forms = (lit(button("pass.camp", move("pass"), move("camp"))), button("pass", move("pass")))
        yield Panel("", forms=forms)


def scenery(holder: Holder) -> Iterator[Panel]:
    view, move, today = holder.view, holder.move, holder.view.today
    if (
        view.step == Step.HAZARD
        and holder.is_guide
        and today
        and (hazard := view.passage("hazard"))
        and hazard.source != "ours"
    ):
        choices = tuple((each, each.title()) for each in sorted(get_args(Landscape)))
        blank = Blank(words("scenery.blank"), today.landscape, choices=choices)
        yield Panel(words("scenery"), forms=(Form(words("scenery.set"), (move("scenery"),), (blank,)),), folded=True)


def _the_day(holder: Holder, topics: tuple[str, ...], before: Gesture = ()) -> Iterator[Panel]:
    view, move, ours = holder.view, holder.move, holder.view.taletop_tells
    begin = {topic: (*before, move(_VERBS[topic])) for topic in topics}
    own = (button(f"own.{topic}", *begin[topic], *[move("speak", topic)] * ours, awaited=True) for topic in topics)
    yield Panel("", forms=tuple(own))
    for topic in topics:
        ideas = enumerate(view.hazards if topic == "hazard" else view.revelations, 1)
        forms = (
            telling.idea_form(idea, number, (*begin[topic], *[move("pick", topic, number)] * (number > 1 or not ours)))
            for number, idea in ideas
        )
        more = button("more", move("more", topic))
        yield Panel(words(f"ideas.{topic}"), forms=(*forms, more), folded=not (ours and topic == topics[0]))


def at_the_campfire(holder: Holder, turn: TurnView) -> Iterator[Panel]:
    view, move, hand = holder.view, holder.move, holder.me.hand
    if view.step in (Step.NARRATE, Step.TELL) and holder.me.weighted:
        jokers = [slot for slot, card in enumerate(hand, 1) if card and card.is_joker]
        freeing = tuple(carrying(holder, move("free", slot), (move("ask"),), (move("done"),)) for slot in jokers)
        yield Panel("", (words("free"),) * bool(jokers), freeing, covers=("ask",))
    if not holder.to_act:
        return
    if view.step == Step.NARRATE:
        keeping = (carrying(holder, move("keep", slot), (move("decline"),)) for slot in holder.slots)
        yield Panel("", forms=(lit(button("deal", move("narrate"), note=words("deal.note"))), *keeping))
        yield from telling.remembering(holder, turn)
    elif view.step == Step.SECRET:
        yield Panel("", forms=(button("narrate", move("withdraw")),))
    elif view.step == Step.MATCH:
        # Only Outcome C leaves anything to decide, and a phone always shows what was drawn.
        forms = [
            carrying(holder, move("match", slot, letter), after=(move("done"),) * (letter != "C"), note=outcome.text)
            for slot, card in enumerate(hand, 1)
            for letter, dealt, outcome in zip(LETTERS, turn.dealt, turn.outcomes, strict=True)
            if card and matches(card, dealt, view.house)
        ]
        miss = Form(MESSAGES.label("miss"), (move("miss"), move("done")), note=words("miss.note"))
        yield Panel("", forms=(*forms, lit(miss)))
