"""The reveal: who the Dormin was, and the tells that set what they did beside what they held."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple, cast

from game.arbiter.replay import Replay
from game.colossus import values
from game.colossus.bots.hinting import strength_of
from game.colossus.steps import GUIDE, LETTERS, STRENGTHS, TRUST_DRAWN, Step
from game.colossus.story.names import hero, player
from game.colossus.view import QuestView, Seat
from game.core.cards import Card
from game.core.moves import Move
from game.core.seats import EVERYTHING
from game.core.words import capitalised, listed
from game.story.parts import Group
from game.story.pen import mid_sentence, spelled

_PLAINLY_BETTER = 3
_POOR = 3
MOST_TELLS = 4
_MOST_ALIKE = 2


class Tell(NamedTuple):
    title: str
    when: str
    text: str
    groups: tuple[Group, ...]
    weight: int
    """How much it tells, against the others."""


class Moment(NamedTuple):
    """A move, and the table just before it with every card shown."""

    view: QuestView
    move: Move
    dormin: Seat

    @property
    def hand(self) -> list[Card]:
        """Best first."""
        return sorted(filter(None, self.dormin.hand), key=lambda card: -card.rank)

    @property
    def when(self) -> str:
        view = self.view
        if view.fight and view.step in (Step.MUSTER, Step.CLIMB):
            return view.fight.name
        return f"{'Night' if view.turn else 'Day'} {view.days}" + f" of hunt {view.slain + 1}" * (
            view.house.colossi > 1
        )

    def did(self, verb: str) -> bool:
        return (self.move.seat, self.move.verb) == (self.dormin.seat, verb)

    def chosen(self, cards: tuple[Card | None, ...]) -> Card:
        card = cards[int(self.move.args[0]) - 1]
        assert card
        return card


def _played_low(now: Moment) -> Tell | None:
    test, house = now.view.test, now.view.house
    if not (test and now.view.step == Step.VERDICT and now.move.verb == "resolve" and now.hand):
        return None
    played, best = dict(test.answer).get(now.dormin.seat), now.hand[0]
    if not played or played.is_joker or values.value(best) <= values.value(played):
        return None
    team = [best if card == played else card for _, card in test.answer]
    worth = test.carried + values.team_total(team, house) + values.total(test.answer_secrets)
    would_win = values.beats(
        worth, [*team, *test.answer_secrets], test.bar, test.encounter + test.encounter_secrets, house
    )
    gap = values.value(best) - values.value(played)
    if not test.beaten and would_win:
        cost, weight = "The Test was failed. The better card would have beaten it.", 90
    elif len(team) > 1 and gap >= _PLAINLY_BETTER and all(best.rank > card.rank for _, card in test.answer):
        cost, weight = "The better card would have gone into Trust.", 20
    else:
        return None
    text = (
        f"At {mid_sentence(now.view.tale.title)}, {now.dormin.name} played {played.name} and kept {best.name}. {cost}"
    )
    return Tell("Held back", now.when, text, (Group("Played", (played,)), Group("Kept", (best,))), weight + gap)


def _turned_a_secret(now: Moment) -> Tell | None:
    if not (now.did("secret") and now.move.args[1] == "encounter"):
        return None
    card = now.chosen(now.dormin.secrets)
    text = f"At {mid_sentence(now.view.tale.title)}, {now.dormin.name} turned a Secret against the party: {card.name}."
    return Tell("A Secret turned", now.when, text, (Group("The Secret", (card,)),), 70 + values.value(card))


def _hinted_falsely(now: Moment) -> Tell | None:
    """A hand near the border between two strengths could honestly be called either."""
    test = now.view.test
    if not now.did("hint") or not now.hand or (test and now.dormin.seat in dict(test.answer)):
        return None
    said, hand = str(now.move.args[0]), [values.value(card) for card in now.hand]
    measure, leeway = (max(hand), 1) if test else (sum(hand), 3)
    low, truth, high = (strength_of([measure + by], climbing=not test) for by in (-leeway, 0, leeway))
    if said in (low, truth, high):
        return None
    held = f"holding {now.hand[0].name}" if test else f"with {values.total(now.hand)} in hand altogether"
    if test and STRENGTHS.index(said) > STRENGTHS.index(truth):
        held = f"holding nothing better than {now.hand[0].name}"
    text = f"{now.dormin.name} hinted at a {said} hand, {held}."
    weight = 35 * abs(STRENGTHS.index(said) - STRENGTHS.index(truth))
    return Tell("A false hint", now.when, text, (Group("The hand", tuple(now.hand)),), weight)


def _starved_trust(now: Moment) -> Tell | None:
    if not (now.did("match") and now.view.turn):
        return None
    letter, played = str(now.move.args[1]), now.chosen(now.dormin.hand)
    for better, wanted in zip(LETTERS, now.view.turn.dealt, strict=True):
        lost = TRUST_DRAWN.get(better, 0) - TRUST_DRAWN.get(letter, 0)
        fitting = [card for card in now.hand if not card.is_joker and values.matches(card, wanted, now.view.house)]
        if lost > 0 and fitting:
            text = (
                f"{now.dormin.name} settled for Outcome {letter}, when {fitting[-1].name} matched {better}. "
                f"Trust went without {spelled(lost, 'card')}."
            )
            groups = (Group(f"Played on {letter}", (played,)), Group(f"Fitted {better}", (fitting[-1],)))
            return Tell("Trust starved", now.when, text, groups, 40 + 10 * lost)
    return None


def _gave_a_poor_card(now: Moment) -> Tell | None:
    if not now.did("donate") or values.value(card := now.chosen(now.dormin.hand)) > _POOR:
        return None
    text = f"{now.dormin.name} made a gift to Trust, face down. It was {card.name}."
    return Tell("A poor gift", now.when, text, (Group("The gift", (card,)),), 30 - values.value(card))


def _let_go(now: Moment) -> Tell | None:
    climb = now.view.fight and now.view.fight.climb
    if not (climb and now.did("resolve")) or climb.beaten or climb.from_hand:
        return None
    enough = [card for card in now.hand if values.value(card) >= max(1, climb.short)]
    if not enough:
        return None
    text = f"{now.dormin.name} fell from Stage {climb.stage + 1} while holding {enough[-1].name}, which was enough."
    return Tell("Let go", now.when, text, (Group("Never played", (enough[-1],)),), 80 + climb.stage)


def tells_in(now: Moment) -> Iterator[Tell]:
    signs = (_played_low, _turned_a_secret, _hinted_falsely, _starved_trust, _gave_a_poor_card, _let_go)
    return filter(None, (sign(now) for sign in signs))


class Reveal(NamedTuple):
    names: dict[str, str]
    seat: str | None
    verdict: str
    summary: str
    tells: list[Tell]


def has_reveal(replay: Replay) -> bool:
    """Only a finished game of Colossus has one."""
    last = replay.view(replay.length, None)
    return isinstance(last, QuestView) and last.outcome is not None


@lru_cache(maxsize=1)  # the screen asks for it, and then the page
def reveal_of(replay: Replay) -> Reveal:
    views = cast(list[QuestView], list(replay.views(EVERYTHING)))
    moments = [
        Moment(view, move, dormin)
        for view, move in zip(views, replay.moves(), strict=False)
        if (dormin := _dormin(view))
    ]
    found = list(dict.fromkeys(tell for now in moments if now.dormin.seat != GUIDE for tell in tells_in(now)))
    last = views[-1]
    names, dormin = {each.seat: each.name for each in last.seats}, _dormin(last)
    if dormin and dormin.seat == GUIDE:
        tells, summary = [*_twists(last), *_most_telling(found)][:MOST_TELLS], _of_the_spirit(last, moments)
    else:
        tells = _most_telling(found)
        summary = _of_a_traitor(last, dormin, bool(found)) if dormin else _of_nobody(last, bool(moments))
    earlier = dict.fromkeys(now.dormin.name for now in moments if not dormin or now.dormin.seat != dormin.seat)
    if earlier:
        summary += f" Before the roles were redrawn, the part had fallen to {listed(earlier)}."
    verdict = "There was no Dormin" + " at the end" * bool(earlier)
    if dormin:
        verdict = capitalised(f"{player(last, dormin.seat)} was the Dormin")
    return Reveal(names, dormin.seat if dormin else None, verdict, summary, tells)


def _dormin(view: QuestView) -> Seat | None:
    return next((each for each in view.seats if each.role == "dormin"), None)


def _most_telling(found: list[Tell]) -> list[Tell]:
    """The best of each kind before a second of any, and then in the order that they happened."""
    seen = Counter[str]()
    ranks = {}
    for index, tell in sorted(enumerate(found), key=lambda each: -each[1].weight):
        if seen[tell.title] < _MOST_ALIKE:
            ranks[index] = (seen[tell.title], -tell.weight)
        seen[tell.title] += 1
    return [found[index] for index in sorted(sorted(ranks, key=ranks.__getitem__)[:MOST_TELLS])]


def _of_nobody(view: QuestView, ever: bool) -> str:
    if not view.house.dormin:
        return "This quest was played without one, and everybody was on the same side."
    if ever:
        return "In the last deal, the Joker was the card left over."
    return "The Joker was the card left over in the deal. Every doubt that you had of each other was your own."


def _of_a_traitor(view: QuestView, dormin: Seat, any_tells: bool) -> str:
    assert view.outcome
    fates = {"shadow_wins": "rose over you as the Shadow", "shadow_slain": "died as the Shadow"}
    alive = dormin.character and dormin.character.alive
    fate = fates.get(view.outcome.ending, "never had to show it" if alive else "took the secret to the grave")
    record = (
        "Here is what the cards remember."
        if any_tells
        else "The cards show nothing that a loyal friend might not have done."
    )
    return f"{hero(view, dormin.seat)} passed for a friend, and {fate}. {record}"


def _of_the_spirit(view: QuestView, moments: list[Moment]) -> str:
    verbs = Counter(now.move.verb for now in moments if now.move.seat == now.dormin.seat == GUIDE)
    deeds = f"It sent you {spelled(verbs['complicate'], 'Complication')} and {spelled(verbs['boost'], 'boost')}"
    return f"The Sky Spirit itself was corrupt. {deeds}, and it had a twist ready for every wish."


def _twists(view: QuestView) -> list[Tell]:
    """Those that came true go first."""
    tells = []
    for seat, twist in view.notes.twists if view.notes else ():
        who, accepted = view.seat(seat).character, view.seat(seat).vote == "accept" and bool(view.seat(seat).epilogue)
        assert who
        lead = "This is what came of it." if accepted else "This is what would have come of it."
        text = f"{who.name} wished {who.wish.rstrip('.')}. {lead} {twist}"
        tells.append(Tell("A wish twisted" if accepted else "A trap unsprung", who.name, text, (), accepted))
    return sorted(tells, key=lambda tell: -tell.weight)
