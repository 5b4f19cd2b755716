"""Hints at the strength of a hand, which a player may give so long as no card is named."""

from game.colossus.state import Hint, Quest
from game.colossus.steps import IN_A_FIGHT, IN_A_TEST, STRENGTHS, Step, refusal
from game.core.actions import Actions, unlisted

_SAYINGS = 4
"""How many the catalogue has for each scene and strength."""
_NOT_NOW = refusal("cards.hint.when")

actions = Actions[Quest]()


def _cards_held(quest: Quest, seat: str) -> int:
    """A card put forward still counts, since the hint is all that the others know of it."""
    return len(quest.hands[seat]) + bool(quest.test and seat in quest.test.players)


def check_hint(quest: Quest, seat: str, strength: str) -> None:
    quest.check_in_party(seat, "cards.hint")
    if strength not in STRENGTHS:
        raise refusal("cards.hint.strength", strengths=STRENGTHS)
    if seat in quest.hints and quest.hints[seat].strength == strength:
        raise refusal("cards.hint.same", seat=seat, name=quest.names[seat])


@actions.add("hint", Step.ANSWER, Step.MUSTER, check=check_hint, options=unlisted, out_of_turn=True, when=_NOT_NOW)
def hint(quest: Quest, seat: str, strength: str) -> None:
    quest.hints[seat] = Hint(strength, held := _cards_held(quest, seat))
    # Chance is left alone, so that talk never changes the deal.
    number = (quest.nights + held + quest.players.index(seat)) % _SAYINGS
    saying = f"{'test' if quest.test else 'fight'}.{strength}.{number}"
    quest.tell("hint", seat=seat, name=quest.names[seat], strength=strength, saying=saying)


def forget_stale(quest: Quest) -> None:
    """A hint lasts until its scene ends, or the hand loses a card."""
    if quest.hints:
        lasting = quest.step in (*IN_A_TEST, *IN_A_FIGHT) and quest.step != Step.SLAIN
        quest.hints = {
            seat: said for seat, said in quest.hints.items() if lasting and said.held == _cards_held(quest, seat)
        }
