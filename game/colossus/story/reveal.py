"""The reveal: who the Dormin was, and the tells that set what they did beside what they held."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple, cast

from game.arbiter.replay import Replay
from game.colossus import values
from game.colossus.bots.hinting import strength_of
from game.colossus.characters import quoted
from game.colossus.steps import GUIDE, LETTERS, STRENGTHS, TRUST_DRAWN, Step
from game.colossus.story.names import hero, player, words
from game.colossus.view import QuestView, Seat
from game.core.cards import Card
from game.core.moves import Move
from game.core.seats import EVERYTHING
from game.core.words import mid_sentence
from game.story.parts import Group
from game.story.pen import spelled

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
        when = words("when.night" if view.turn else "when.day", day=view.days)
        return words("when.hunt", when=when, hunt=view.slain + 1) if view.house.colossi > 1 else when

    def did(self, verb: str) -> bool:
        return (self.move.seat, self.move.verb) == (self.dormin.seat, verb)

    def chosen(self, cards: tuple[Card | None, ...]) -> Card:
        card = cards[int(self.move.args[0]) - 1]
        assert card
        return card

    def tell(self, key: str, weight: int, cards: dict[str, list[Card]], /, **facts: object) -> Tell:
        """Its title is that of `key` up to any dot. Each group of `cards` is a fact too, and has a label."""
        hazard = self.view.passage("hazard")
        where = words("where", title=mid_sentence(hazard.title)) if hazard and hazard.title else words("where.untitled")
        facts |= {"name": self.dormin.name, "where": where, **cards}
        groups = tuple(Group(words(f"group.{label}", **facts), tuple(group)) for label, group in cards.items())
        return Tell(
            words(f"tell.{key.partition('.')[0]}.title"), self.when, words(f"tell.{key}", **facts), groups, weight
        )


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
    cards = {"played": [played], "kept": [best]}
    if not test.beaten and would_win:
        return now.tell("held_back", 90 + gap, cards, failed=True)
    if len(team) > 1 and gap >= _PLAINLY_BETTER and all(best.rank > card.rank for _, card in test.answer):
        return now.tell("held_back", 20 + gap, cards, failed=False)
    return None


def _turned_a_secret(now: Moment) -> Tell | None:
    if not (now.did("secret") and now.move.args[1] == "encounter"):
        return None
    card = now.chosen(now.dormin.secrets)
    return now.tell("secret", 70 + values.value(card), {"secret": [card]})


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
    overstated = STRENGTHS.index(said) - STRENGTHS.index(truth)
    key = "hint.climb" if not test else "hint.high" if overstated > 0 else "hint.low"
    return now.tell(
        key, 35 * abs(overstated), {"hand": now.hand}, said=said, best=now.hand[0], total=values.total(now.hand)
    )


def _starved_trust(now: Moment) -> Tell | None:
    if not (now.did("match") and now.view.turn):
        return None
    letter, played = str(now.move.args[1]), now.chosen(now.dormin.hand)
    for better, wanted in zip(LETTERS, now.view.turn.dealt, strict=True):
        lost = TRUST_DRAWN.get(better, 0) - TRUST_DRAWN.get(letter, 0)
        fitting = [card for card in now.hand if not card.is_joker and values.matches(card, wanted, now.view.house)]
        if lost > 0 and fitting:
            cards = {"settled": [played], "fitted": fitting[-1:]}
            return now.tell(
                "starved", 40 + 10 * lost, cards, letter=letter, better=better, lost=lost, number=spelled(lost)
            )
    return None


def _gave_a_poor_card(now: Moment) -> Tell | None:
    if not now.did("donate") or values.value(card := now.chosen(now.dormin.hand)) > _POOR:
        return None
    return now.tell("gift", 30 - values.value(card), {"gift": [card]})


def _let_go(now: Moment) -> Tell | None:
    climb = now.view.fight and now.view.fight.climb
    if not (climb and now.did("resolve")) or climb.beaten or climb.from_hand:
        return None
    enough = [card for card in now.hand if values.value(card) >= max(1, climb.short)]
    return now.tell("let_go", 80 + climb.stage, {"unplayed": enough[-1:]}, stage=climb.stage + 1) if enough else None


def tells_in(now: Moment) -> Iterator[Tell]:
    signs = (_played_low, _turned_a_secret, _hinted_falsely, _starved_trust, _gave_a_poor_card, _let_go)
    return filter(None, (sign(now) for sign in signs))


class Reveal(NamedTuple):
    names: dict[str, str]
    seat: str | None
    verdict: str
    summary: str
    tells: list[Tell]
    loyal: list[str]
    """Everybody who is cleared by it."""


def has_reveal(replay: Replay) -> bool:
    """Only a finished game of Colossus has one."""
    last = replay.view(replay.length, None)
    return isinstance(last, QuestView) and last.outcome is not None


def shows_a_role(before: QuestView, now: QuestView) -> bool:
    """Whether everybody has just learned something of the Dormin, or may at last see what they did."""
    turned = any(new.role and not old.role for old, new in zip(before.seats, now.seats, strict=True))
    return now.house.dormin and (turned or bool(now.outcome and not before.outcome))


def naming(view: QuestView) -> Reveal:
    """As much as the public table shows, with no tells, since the game may not be over."""
    names, dormin = {each.seat: each.name for each in view.seats}, _dormin(view)
    # Only a Dormin's exposure clears the Guide and the dead, so to clear them first would give it away.
    turned = [each for each in view.seats if view.outcome or each.in_party or each.seat == view.outcast]
    loyal = [each.seat for each in turned if each.role == "loyal"]
    key = ("verdict" if view.outcome else "exposure") + ("" if dormin else ".nobody")
    facts = {"name": player(view, dormin.seat), "hero": hero(view, dormin.seat)} if dormin else {}
    outcast = hero(view, view.outcast)
    summary = "" if view.outcome else words(f"summary.{_judgement(view) or key}", outcast=outcast, **facts)
    return Reveal(names, dormin.seat if dormin else None, words(key, **facts), summary, [], loyal)


def _judgement(view: QuestView) -> str:
    if view.outcast:
        return "wrong" if _dormin(view) else "wrong.nobody"
    return "right" if view.accused else ""


def reveal_of(replay: Replay) -> Reveal:
    views = cast(list[QuestView], list(replay.views(EVERYTHING)))
    moments = [
        Moment(view, move, dormin)
        for view, move in zip(views, replay.moves(), strict=False)
        if (dormin := _dormin(view))
    ]
    found = list(dict.fromkeys(tell for now in moments if now.dormin.seat != GUIDE for tell in tells_in(now)))
    last = views[-1]
    named, dormin = naming(last), _dormin(last)
    if dormin and dormin.seat == GUIDE:
        tells, summary = [*_twists(last), *_most_telling(found)][:MOST_TELLS], _of_the_spirit(last, moments)
    else:
        tells = _most_telling(found)
        summary = _of_a_traitor(last, dormin, bool(found)) if dormin else _of_nobody(last, bool(moments))
    earlier = dict.fromkeys(now.dormin.name for now in moments if not dormin or now.dormin.seat != dormin.seat)
    if earlier:
        summary = words("summary.redrawn", summary=summary, names=list(earlier))
    verdict = words("verdict.nobody.redrawn") if earlier and not dormin else named.verdict
    return named._replace(verdict=verdict, summary=summary, tells=tells)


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
        return words("summary.without")
    return words("summary.left_over.last" if ever else "summary.left_over")


def _of_a_traitor(view: QuestView, dormin: Seat, any_tells: bool) -> str:
    assert view.outcome
    fate = view.outcome.ending
    if fate not in ("shadow_wins", "shadow_slain"):
        fate = "hidden" if dormin.character and dormin.character.alive else "dead"
    return words(f"summary.traitor.{fate}", name=hero(view, dormin.seat), any_tells=any_tells)


def _of_the_spirit(view: QuestView, moments: list[Moment]) -> str:
    verbs = Counter(now.move.verb for now in moments if now.move.seat == now.dormin.seat == GUIDE)
    complications, boosts = (
        words(f"sent.{verb}", count=verbs[verb], number=spelled(verbs[verb])) for verb in ("complicate", "boost")
    )
    return words("summary.spirit", complications=complications, boosts=boosts)


def _twists(view: QuestView) -> list[Tell]:
    """Those that came true go first."""
    tells = []
    for noted in view.notes.twists if view.notes else ():
        who, came = view.seat(noted.topic).character, view.passage(f"wish-{noted.topic}")
        assert who
        if twist := (came or noted).text:
            key = "tell.twist.accepted" if came else "tell.twist.refused"
            wish = words("tell.twist.wish", wish=quoted(who.wish)) if who.wish else ""
            text = words(key, wish=wish, twist=twist).strip()
            tells.append(Tell(words(f"{key}.title"), who.name, text, (), bool(came)))
    return sorted(tells, key=lambda tell: -tell.weight)
