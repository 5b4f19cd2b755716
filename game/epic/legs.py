"""What follows a chapter: the next one, the End, or in the long version the join between two legs."""

from game.core.actions import Actions
from game.core.decktet import DecktetCard
from game.core.errors import Refused
from game.epic import chapter, scoring, setup
from game.epic.market import each_saga_card
from game.epic.pieces import total
from game.epic.state import Epic, named
from game.epic.steps import LEGS, Step

_KEEPABLE = ("Event", "Personality")

actions = Actions[Epic]()


@actions.add("onward", Step.TELL)
def move_on(epic: Epic, seat: str) -> None:
    epic.encounter, epic.acted, epic.ventures = None, {}, {}
    if epic.chapter + 1 < len(epic.line):
        chapter.open_chapter(epic)
    elif epic.long and epic.leg < LEGS:
        epic.tell("chapter", f"The end of leg {epic.leg}")
        epic.queue = list(epic.order)
        epic.call_next(Step.KEEP)
    else:
        scoring.finish(epic)


def check_keep(epic: Epic, seat: str, card: str) -> None:
    kept = named(epic.parties[seat].saga, card, "legs.keep", "in your saga")
    if kept.kind not in _KEEPABLE:
        raise Refused("legs.keep", f"Only an Event or an NPC can be carried into the next leg, not {kept.name}.")


@actions.add("keep", Step.KEEP, check=check_keep, options=each_saga_card)
def keep(epic: Epic, seat: str, card: str) -> None:
    _close_saga(epic, seat, [DecktetCard(card)])


@actions.add("pass", Step.KEEP)
def keep_nothing(epic: Epic, seat: str) -> None:
    _close_saga(epic, seat, [])


def _close_saga(epic: Epic, seat: str, kept: list[DecktetCard]) -> None:
    party = epic.parties[seat]
    scored = [card for card in party.saga if card not in kept]
    party.scores.append(scoring.score(party, scored, epic.house, wounds_count=False))
    keeping = "".join(f"keeps {card.name} and " for card in kept)
    epic.tell("score", f"{epic.names[seat]} {keeping}scores {total(party.scores[-1])} for this leg.")
    epic.discards += [card for card in scored if card.kind in _KEEPABLE]
    epic.supply, epic.lost_complications = epic.supply + party.time, epic.lost_complications + party.complications
    party.members = [member for member in party.members if member.card not in scored]
    party.saga, party.time, party.complications = kept, 0, 0
    if not epic.call_next(Step.KEEP):
        epic.leg += 1
        epic.order = epic.clockwise_from(epic.order[1])
        epic.encounters, epic.discards = epic.chance.shuffle(epic.encounters + epic.discards), []
        setup.lay_out_leg(epic)
