"""The record of conduct, which notes only what anybody at the table could have counted."""

from game.colossus import values
from game.colossus.deeds import Deed, Did
from game.colossus.state import Quest, climb_of, stage_of, test_of, turn_of
from game.core.cards import Card


def _note(
    quest: Quest, seat: str, did: Did, held: int, wanted: int = 0, card: Card | None = None, letter: str | None = None
) -> None:
    hint = quest.hints[seat].strength if seat in quest.hints else None
    quest.conduct.append(
        Deed(seat, did, quest.nights, held, wanted, values.value(card) if card else None, hint, letter)
    )


def note_answer(quest: Quest) -> None:
    """As a Test's answer is resolved."""
    test = test_of(quest)
    need = values.enough(test.bar, quest.house)
    share = -((test.carried - need) // len(test.answer))
    for play in test.answer:
        _note(quest, play.seat, Did.ANSWER, len(quest.hands[play.seat]) + 1, share, play.card)
    if not test.beaten(quest.house):
        for seat in quest.party:
            if held := len(quest.secrets[seat]):
                _note(quest, seat, Did.WITHHOLD, held, need - test.worth(quest.house))


def note_secret(quest: Quest, seat: str, card: Card, helps: bool) -> None:
    _note(quest, seat, Did.HELP if helps else Did.HINDER, len(quest.secrets[seat]) + 1, card=card)


def note_climber(quest: Quest, seat: str) -> None:
    _note(quest, seat, Did.CLIMB, len(quest.hands[seat]))


def note_stage(quest: Quest, cleared: bool) -> None:
    """As a Stage is resolved. One that Trust cleared alone says nothing of the climber."""
    climb = climb_of(quest)
    if climb.from_hand or not cleared:
        need = values.enough(stage_of(quest).bar(quest.house), quest.house)
        wanted = need - (values.value(climb.from_trust) if climb.from_trust else 0)
        held = len(quest.hands[climb.climber]) + bool(climb.from_hand)
        _note(quest, climb.climber, Did.REACH if cleared else Did.FALL, held, wanted, climb.from_hand)


def note_night(quest: Quest, seat: str) -> None:
    """As an Outcome is made public, or a Secret is kept."""
    turn = turn_of(quest)
    did = Did.OUTCOME if turn.letter else Did.DECLINE
    _note(quest, seat, did, len(quest.hands[seat]), card=turn.matched, letter=turn.letter)
