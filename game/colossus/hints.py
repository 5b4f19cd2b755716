"""Hinting at the strength of a hand, which a player may do so long as no card is named."""

from game.colossus.state import Hint, Quest
from game.colossus.steps import IN_A_FIGHT, IN_A_TEST, STRENGTHS, Step
from game.core.actions import Actions, unlisted
from game.core.errors import Refused
from game.core.words import listed

_IN_A_TEST = {
    "strong": ("Leave this to me.", "I have seen worse, and walked away.", "Stand behind me.", "I was made for this."),
    "fair": ("I might be of some use.", "I can take a share of it.", "With a friend, perhaps.", "I can lend a hand."),
    "weak": ("Do not lean on me today.", "I have little left to give.", "Better you than me.", "My arms are lead."),
}
_AT_THE_FOOT = {
    "strong": ("I can see the way up.", "Hold my horse.", "Let me at it.", "I have climbed worse."),
    "fair": ("I could get some way up.", "I will go, if nobody else will.", "With luck, I might.", "I can try."),
    "weak": ("I would not get far.", "My grip is gone.", "Send somebody fresher.", "I can barely lift my sword."),
}

actions = Actions[Quest]()


def _cards_held(quest: Quest, seat: str) -> int:
    """A card put forward still counts, since the hint is all that the others know of it."""
    return len(quest.hands[seat]) + bool(quest.test and seat in quest.test.players)


def check_hint(quest: Quest, seat: str, strength: str) -> None:
    quest.check_in_party(seat, "cards.hint")
    if strength not in STRENGTHS:
        raise Refused("cards.hint", f"No card may be named. Hint that you are {listed(STRENGTHS, 'or')}.")
    if seat in quest.hints and quest.hints[seat].strength == strength:
        raise Refused("cards.hint", f"{quest.names[seat]} has hinted that already.")


@actions.add(
    "hint",
    Step.ANSWER,
    Step.MUSTER,
    check=check_hint,
    options=unlisted,
    out_of_turn=True,
    when=("cards.hint", "Hints are given while the party decides who answers or who climbs."),
)
def hint(quest: Quest, seat: str, strength: str) -> None:
    quest.hints[seat] = Hint(strength, held := _cards_held(quest, seat))
    # Chance is left alone, so that talk never changes the deal.
    sayings = (_IN_A_TEST if quest.test else _AT_THE_FOOT)[strength]
    saying = sayings[(quest.nights + held + quest.players.index(seat)) % len(sayings)]
    quest.tell("hint", f"{quest.names[seat]} hints at a {strength} hand: “{saying}”")


def forget_stale(quest: Quest) -> None:
    """A hint lasts until its scene ends, or the hand loses a card."""
    if quest.hints:
        lasting = quest.step in (*IN_A_TEST, *IN_A_FIGHT) and quest.step != Step.SLAIN
        quest.hints = {
            seat: said for seat, said in quest.hints.items() if lasting and said.held == _cards_held(quest, seat)
        }
