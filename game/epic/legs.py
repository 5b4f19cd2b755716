"""The end of a leg: scoring the sagas, and then the End or, in the long version, the next leg."""

from game.core.actions import Actions
from game.core.decktet import DecktetCard
from game.core.seats import TABLE
from game.core.views import Outcome
from game.epic import chapter, setup, telling
from game.epic.pieces import total
from game.epic.scoring import score
from game.epic.state import Epic, named
from game.epic.steps import KEEPABLE, LEGS, MESSAGES, Step, refusal
from game.epic.tale import Mark

actions = Actions[Epic]()


def finish(epic: Epic) -> None:
    epic.tell("chapter.sagas", part="sagas")
    totals = {}
    for seat, party in epic.parties.items():
        party.scores.append(score(party, party.saga, epic.house, wounds_count=True))
        totals[seat] = party.banked
        epic.tell("score", seat=seat, name=epic.names[seat], points=totals[seat], final=True)
    best = max(totals.values())
    tied = [seat for seat in totals if totals[seat] == best]
    latest = {seat: max((verse.when for verse in epic.parties[seat].tale), default=()) for seat in tied}
    winners = tuple(seat for seat in tied if latest[seat] == max(latest.values()))
    ending = "shared" if len(winners) > 1 else "tie_break" if len(tied) > 1 else "won"
    names = [epic.names[seat] for seat in winners]
    epic.tell(f"ending.{ending}", ending=ending, winners=winners, names=names, points=best)
    epic.outcome = Outcome(ending, MESSAGES.words(f"title.{ending}", names=names), epic.news[-1].text, winners)
    epic.go(Step.END, TABLE)


@actions.add("onward", Step.TELL)
def move_on(epic: Epic, seat: str) -> None:
    telling.settle(epic)
    epic.encounter, epic.acted, epic.ventures, epic.needed = None, {}, {}, {}
    if epic.chapter + 1 < len(epic.line):
        chapter.open_chapter(epic)
    elif epic.long and epic.leg < LEGS:
        epic.tell("chapter.leg_end", part="leg_end", leg=epic.leg)
        epic.queue = list(epic.order)
        epic.call_next(Step.KEEP)
    else:
        finish(epic)


def each_keepable(epic: Epic, seat: str) -> list[tuple[str]]:
    return [(card.key,) for card in epic.parties[seat].saga if card.kind in KEEPABLE]


def check_keep(epic: Epic, seat: str, card: str) -> None:
    kept = named(epic.parties[seat].saga, card, "legs.keep.absent")
    if kept.kind not in KEEPABLE:
        raise refusal("legs.keep.kind", card=card)


@actions.add("keep", Step.KEEP, check=check_keep, options=each_keepable, sifted=True)
def keep(epic: Epic, seat: str, card: str) -> None:
    _close_saga(epic, seat, [DecktetCard(card)])


@actions.add("pass", Step.KEEP)
def keep_nothing(epic: Epic, seat: str) -> None:
    _close_saga(epic, seat, [])


def _close_saga(epic: Epic, seat: str, kept: list[DecktetCard]) -> None:
    party = epic.parties[seat]
    scored = [card for card in party.saga if card not in kept]
    party.scores.append(score(party, scored, epic.house, wounds_count=False))
    key, keys = "score.kept" if kept else "score.leg", [card.key for card in kept]
    epic.tell(key, seat=seat, name=epic.names[seat], points=total(party.scores[-1]), final=False, kept=keys)
    epic.discards += [card for card in scored if card.kind in KEEPABLE]
    epic.supply, epic.lost_complications = epic.supply + party.time, epic.lost_complications + party.complications
    if parting := tuple(card for card in scored if card.kind == "Personality"):
        party.marks += (Mark("parted", parting),)
    party.members = [member for member in party.members if member.card not in scored]
    party.saga, party.time, party.complications = kept, 0, 0
    if not epic.call_next(Step.KEEP):
        epic.leg += 1
        epic.order = epic.clockwise_from(epic.order[1])
        epic.encounters, epic.discards = epic.chance.shuffle(epic.encounters + epic.discards), []
        setup.lay_out_leg(epic)
