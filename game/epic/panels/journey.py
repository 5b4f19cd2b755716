"""Panels for the party whose turn it is: laying a Location, venturing or camping, and the Market."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.core.decktet import DecktetCard
from game.core.moves import Arg, Move
from game.core.panels import Form, Panel
from game.epic.offers import offer
from game.epic.panels.reading import described, on_offer, oracle, purse, signed, summed, words
from game.epic.pieces import Spot, Team, Venture, allowed, teams, unaided
from game.epic.steps import KEEPABLE, Condition, Step
from game.epic.view import EpicView, PrizeView


class Turn:
    def __init__(self, view: EpicView) -> None:
        self._view, self._party = view, view.acting

    def panels(self) -> Iterator[Panel]:
        view = self._view
        if view.step == Step.LAY and view.drawn:
            yield from self._laying(view.drawn)
        elif view.step == Step.ACT:
            yield from self._drafting(view.draft) if view.draft else self._choosing()
        elif view.step == Step.MARKET:
            yield self._market()
        elif view.step == Step.KEEP:
            keepable = [card for card in self._party.saga if card.kind in KEEPABLE]
            forms = tuple(self._noted(card.meaning, "keep", card.key) for card in keepable)
            yield Panel(words("keep"), (words("keep.about" if forms else "keep.nothing"),), forms)

    def _button(self, label: str, verb: str, *details: Arg, note: str = "") -> Form:
        return Form(label, (Move(self._party.seat, verb, details),), note=note)

    def _noted(self, note: str, verb: str, *details: Arg) -> Form:
        """The move as it is listed, and what it would do."""
        return self._button(offer(self._view, Move(self._party.seat, verb, details)).label, verb, *details, note=note)

    def _by_card(self, form: Form) -> Form:
        """The same, reached by taking up its card."""
        listed = offer(self._view, form.moves[0])
        return replace(form, source=listed.source, target=listed.target)

    def _neighbours(self, spot: Spot) -> list[DecktetCard]:
        return [card for index in spot.neighbours if (card := self._view.line[index].card)]

    def _laying(self, drawn: DecktetCard) -> Iterator[Panel]:
        spots, line, forms, dear = self._view.spots, self._view.line, [], []
        for number, spot in enumerate(spots, 1):
            between = self._neighbours(spot)
            if spot not in allowed(spots):
                clashing = [card for card, clashes in zip(between, spot.clashes, strict=True) if clashes]
                dear.append(words("gap.dear", between=between, clashing=clashing, cost=spot.cost, means=spot.paid))
                continue
            terms = {"gain": int(spot.on_time), "take": spot.picked_up, "pay": spot.paid}
            notes = [words(f"gap.{what}", count=count) for what, count in terms.items() if count]
            label = words("gap.time" if spot.on_time else "gap", between=between, marker=line[spot.index].marker)
            forms.append(self._by_card(self._button(label, "lay", number, note=" ".join(notes) or words("gap.free"))))
        about = words("lay.about", card=described(drawn), count=self._party.complications)
        yield Panel(words("lay", card=drawn), (about,), tuple(forms))
        yield Panel(words("gaps.dear"), tuple(dict.fromkeys(dear)), folded=True)

    @property
    def _able(self) -> Team:
        return tuple(it.card for it in self._party.members if it.condition != Condition.WOUNDED)

    def _strength(self, team: Team, prize: PrizeView) -> int:
        return unaided(team, prize.card, self._view.oracle[0].suits[0], self._view.house)

    def _reach(self, prize: PrizeView) -> str:
        if not self._able:
            return words("reach.nobody")
        best = max(self._strength(team, prize) for team in teams(self._able) if team)
        most = best + self._view.house.time_strength * self._party.time
        key = "reach.out" if not prize.within_reach else "reach" if best >= prize.needed else "reach.time"
        return words(key, best=best, most=most)

    def _choosing(self) -> Iterator[Panel]:
        view = self._view
        for prize in view.prizes:
            lines = (on_offer(view, prize), *[self._reach(prize)] * (not prize.within_reach))
            forms = (self._noted(self._reach(prize), "aim", prize.prize),) * prize.within_reach
            yield Panel(words(f"prize.{prize.prize}"), lines, forms)
        yield Panel(words("camp"), (oracle(view),), self._camps())

    def _camps(self) -> tuple[Form, ...]:
        weary = [*map(self._view.called, self._party.who_is(Condition.WEARY))]
        rests = words("camp.rests", names=weary) if weary else ""
        return self._noted(rests, "camp", "stay"), self._noted(rests, "camp", "turn")

    def _drafting(self, draft: Venture) -> Iterator[Panel]:
        view, party, prize = self._view, self._party, self._view.prize(draft.prize)
        tally = words("team.strength", strength=draft.strength, needed=prize.needed)
        lines = (words("team.sum", tally=tally, terms=summed(draft.terms)) if draft.terms else tally,)
        weary = [view.called(card) for card in party.who_is(Condition.WEARY) if card in draft.team]
        members = [self._member(draft, prize, card) for card in self._able]
        venture = self._noted(words("team.wounds", names=weary) if weary else words("team.tires"), "venture")
        forms = (
            replace(venture, main=True),
            *members,
            *(self._by_card(each) for each in members if each.moves[0].verb == "add"),
            self._noted(words("team.time", time=party.time - draft.pledged), "pledge"),
            self._button(words("unpledge"), "unpledge"),
            self._button(words("withdraw"), "withdraw"),
        )
        yield Panel(words("team", card=prize.card), lines, forms)

    def _member(self, draft: Venture, prize: PrizeView, card: DecktetCard) -> Form:
        if card in draft.team:
            return self._button(words("drop", who=self._view.called(card)), "drop", card.key)
        gain = self._strength((*draft.team, card), prize) - self._strength(draft.team, prize)
        weary = card in self._party.who_is(Condition.WEARY)
        return self._noted(words("add.weary" if weary else "add", gain=signed(gain)), "add", card.key)

    def _market(self) -> Panel:
        view = self._view
        sales = tuple(self._noted(words("sell"), "sell", card.key) for card, _ in view.prices)
        return Panel(words("market"), (words("market.about", supply=view.supply), purse(self._party)), sales)
