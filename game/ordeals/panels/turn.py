"""Panels for the seat that is being asked about one character's cards."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.core.moves import Arg, Gesture, Move
from game.core.panels import Form, Panel
from game.ordeals.attacks import NEVER
from game.ordeals.offers import offer
from game.ordeals.orders import by_the_order, gives_orders, left_by_parry, order_in_words
from game.ordeals.panels.reading import annex_terms, barrier_name, place_name, readiness, sentences, standing, words
from game.ordeals.steps import Step
from game.ordeals.tables import Held, Hurt
from game.ordeals.view import ActionView, CharacterView, OrdealView

ORDERS = range(Hurt.DISTRACT.value, NEVER + 1)


class Turn:
    def __init__(self, view: OrdealView, who: CharacterView) -> None:
        self._view, self._who = view, who

    def panels(self) -> Iterator[Panel]:
        view = self._view
        if view.action and view.step == Step.COMPOSE:
            yield from self._composing(view.action)
        elif view.step == Step.TURN:
            yield from self._opening()
        elif view.step in (Step.GUARD, Step.PARRY):
            yield self._defending()
        else:
            yield self._discarding()
        if view.step in (Step.TURN, Step.COMPOSE, Step.GUARD) and gives_orders(view):
            yield self._orders()

    def _move(self, verb: str, *details: Arg) -> Move:
        return Move(self._who.seat, verb, details)

    def _noted(self, note: str, verb: str, *details: Arg, first: Gesture = (), main: bool = False) -> Form:
        """The move as it is listed, and what it would do."""
        listed = offer(self._view, self._move(verb, *details))
        return Form(
            listed.label, (*first, listed.move), source=listed.source, target=listed.target, note=note, main=main
        )

    def _opening(self) -> Iterator[Panel]:
        who = self._who
        ready = [each for each in who.annexes if each.readiness == "ready"]
        forms = (
            *self._ways(),
            *(self._noted(annex_terms(each), "use", each.number) for each in ready),
            self._noted("", "act"),
            self._noted("", "wait"),
            *self._uses(first=(self._move("act"),)),
        )
        resting = [readiness(each) for each in who.annexes if each.readiness in ("cooling", "too dear")]
        yield Panel(words("turn", name=who.name), (sentences(*resting),) * bool(resting), forms)
        purchases = tuple(self._noted("", "chi", what, which) for what, which, *_ in self._view.purchases)
        yield Panel(words("chi", chi=who.chi), forms=purchases, folded=not who.grt)

    def _ways(self) -> Iterator[Form]:
        places, at = self._view.places, self._who.at
        for number, way in enumerate(places[at].ways if at < len(places) else (), 1):
            yield self._noted(barrier_name(way, way=True), "way", number)

    def _uses(self, first: Gesture = ()) -> Iterator[Form]:
        """Each is worded for a card that is already in the hand. Those that the rules refuse are never shown."""
        for slot, held in enumerate(self._who.pool, 1):
            for verb, name, note, details in self._meant_by(held):
                yield replace(
                    self._noted(note, verb, slot, *details, first=first), label=words(f"to.{verb}", name=name)
                )

    def _meant_by(self, held: Held) -> Iterator[tuple[str, str, str, tuple[Arg, ...]]]:
        """The verb, whom or what it is turned on, a note, and the move's further details."""
        view = self._view
        carry = words("use.carry", carry=view.carry) * bool(view.carry)
        for each in view.openings:
            bar = words(
                "use.attempt" if each.pips else "use.attempt.blind", what=each.what, bar=each.pips, pips=held.pips
            )
            yield "attempt", place_name(view, each.place - 1), sentences(bar, carry), (each.place,)
        for key, cost in view.ranges:
            yield "attack", view.character(key).name, words("use.attack", cost=cost) * bool(cost), (key,)
        for patient in standing(view):
            if held.heals and patient.fresh and patient.for_heroes == self._who.for_heroes:
                yield "heal", patient.name, words("use.heal"), (patient.key,)
        for verb in ("aim", "pay", "prepare") if view.action else ("prepare",):
            yield verb, "", words(f"use.{verb}"), ()

    def _composing(self, action: ActionView) -> Iterator[Panel]:
        who, results = self._who, action.results
        annex = who.annexes[action.annex - 1] if action.annex else None
        lines = [words("forecast", title=it.title, line=it.line, verdict=it.verdict) for it in results]
        lines.append(words("placed", placed=action.placed, most=action.most))
        back = Form(words("withdraw" if results else "withdraw.empty"), (self._move("withdraw"),))
        forms = (*self._ways(), self._noted(self._price(action), "commit", main=True), back, *self._uses())
        title = (
            words("action.annex", name=who.name, annex=annex.annex.name) if annex else words("action", name=who.name)
        )
        yield Panel(title, tuple(lines), forms)
        working = [words("headed", name=it.title, about=sentences(*it.working)) for it in results]
        yield Panel(words("working"), (*working, annex.working) if annex else tuple(working), folded=True)

    def _price(self, action: ActionView) -> str:
        if not (action.annex and (action.rt or action.grt)):
            return words("price.none")
        prop = self._who.annexes[action.annex - 1].annex.descendant
        costs = [words("cost.rt", count=action.rt)] * bool(action.rt)
        costs += [words("cost.prop" if prop else "cost.grt", count=action.grt, prop=prop)] * bool(action.grt)
        return words("costs", costs=costs)

    def _discarding(self) -> Panel:
        view, pool = self._view, self._who.pool
        count = len(pool) - view.wanted if view.step in (Step.DISCARD, Step.KEEP) else 1
        cards = words("cards", cards=[held.card.name for held in pool[:count]])
        lowest = Form(words("discard.lowest"), (self._move("discard", 1),) * count, note=cards, main=True)
        each_card = (self._noted("", "discard", slot) for slot in range(1, len(pool) + 1))
        return Panel(words(f"discard.{view.step}"), (words("discard.any"),), (lowest, *each_card))

    def _defending(self) -> Panel:
        view, who = self._view, self._who
        blows = [words("blow" + ".parried" * it.parried, pips=it.pips, wound=it.hurt.key) for it in view.incoming]
        if view.step == Step.GUARD:
            forms = [self._noted(by_the_order(view, who, who.parries_from or Hurt.FLESH), "guard", main=True)]
        else:
            forms = [
                replace(
                    self._noted(words("parry", left=left_by_parry(view, blow.pips, held.pips)), "parry", slot, number),
                    label=words("to.parry", pips=blow.pips),
                )
                for slot, held in enumerate(who.pool, 1)
                for number, blow in enumerate(view.incoming, 1)
            ]
        return Panel(words("attacked", name=who.name), (words("blows", blows=blows),), tuple(forms))

    def _orders(self) -> Panel:
        view, who = self._view, self._who
        now = who.parries_from or Hurt.FLESH
        forms = tuple(
            Form(
                order_in_words(level),
                (self._move("order", level),),
                note=by_the_order(view, who, level) if view.incoming else "",
            )
            for level in ORDERS
            if level != now
        )
        return Panel(words("order.title", order=order_in_words(now)), (words("order.about"),), forms, folded=True)
