"""Turn status: who must look in private, whose cards they may see, the clock and the prompt."""

from game.core.seats import EVERYTHING
from game.core.views import Prompt
from game.core.words import counted
from game.ordeals import annexes, characters, rounds, track
from game.ordeals.characters import Character, Draft
from game.ordeals.preview import Preview
from game.ordeals.state import Ordeal
from game.ordeals.steps import REFEREE, Step

ABOUT_CARDS = frozenset({Step.TURN, Step.UMBRAL, Step.COMPOSE, Step.PARRY, Step.DISCARD, Step.KEEP, Step.SOOTHE})


def sitting(ordeal: Ordeal) -> str | None:
    if ordeal.step in ABOUT_CARDS:
        return ordeal.audience(ordeal.to_act)
    return REFEREE if ordeal.step == Step.PANEL else None


def may_see(ordeal: Ordeal, character: Character, viewer: str | None) -> bool:
    return viewer == EVERYTHING or ordeal.audience(character.seat) in (None, viewer)


def chapter(ordeal: Ordeal) -> str:
    if ordeal.outcome or not ordeal.round:
        return ordeal.scenario.name
    return (
        f"Round {ordeal.round} · Phase {ordeal.phases + 1}" if ordeal.in_round else f"The end of Round {ordeal.round}"
    )


def clock(ordeal: Ordeal) -> tuple[str, str]:
    """The time that is left, and its working."""
    left, par = rounds.phases_left(ordeal), ordeal.scenario.par
    if left is None:
        return (
            (f"{ordeal.phases} of a par of {par} Phases", "There is no limit, but par makes a clean success.")
            if par
            else ("", "")
        )
    if ordeal.outcome:
        return "", ""
    if rounds.all_through(ordeal):
        passed = track.place_name(ordeal, ordeal.clock_stage)
        return "Time starts next Phase", f"Everybody is through {passed}, so its time ends with this Phase."
    if ordeal.track == "high":
        allowed = counted(rounds.allowance(ordeal, ordeal.clock_stage), "Phase")
        return (
            f"{counted(left, 'Phase')} left for {track.place_name(ordeal, ordeal.clock_stage)}",
            f"It allows {allowed}: {ordeal.scenario.phases} as a rule, or one more than its Obstacles, and never under "
            "2 for a Stunt. Anybody not through by then is out.",
        )
    each = counted(ordeal.scenario.phases, "Phase")
    return f"{counted(left, 'Phase')} left to finish", f"The track allows {each} for each Stage, to be spent anywhere."


def prompt(ordeal: Ordeal, private: bool = False) -> Prompt:
    """Only the `private` prompt follows a draft card by card."""
    return Prompt.to(ordeal.names.get(ordeal.to_act), *_words(ordeal, private))


def _words(ordeal: Ordeal, private: bool) -> tuple[str, str]:
    match ordeal.step:
        case Step.BRIEFING:
            return "Hear the Referee set the scene, then begin.", ""
        case Step.PANEL:
            return "adjust what you need to, then press Done.", "Done"
        case Step.WEARY:
            return "this has gone on long. Call a draw?" if ordeal.fighting else "This has gone on long. Give up?", ""
        case Step.END:
            return "The Ordeal is over.", ""
    who, over = ordeal.who, len(ordeal.who.pool) - ordeal.wanted
    match ordeal.step:
        case Step.TURN if who.grt:
            return f"{who.name} holds a white chip. Spend Chi, or miss the turn.", who.name
        case Step.TURN | Step.COMPOSE if track.at_a_fork(ordeal, who):
            return f"the track forks. Pick a way for {who.name}.", "Pick a way"
        case Step.TURN:
            if any(annexes.readiness(ordeal, who, gear) == "ready" for gear in who.gear):
                return f"use an Annex of {who.name}'s to draw, or play one card, or Wait.", "use an Annex"
            return f"{who.name} has no Annex ready. {'Play one card, or ' * bool(who.pool)}Wait to draw one.", "Wait"
        case Step.UMBRAL:
            return "discard a card to pay for this Annex.", "discard a card"
        case Step.SCORE:
            return f"roll for {who.name}'s Annex, and enter the score.", "enter the score"
        case Step.COMPOSE:
            return _composing(ordeal) if private else (f"compose {who.name}'s action.", "")
        case Step.PARRY:
            return f"drag a card onto a blow to parry it for {who.name}, or take it.", "parry"
        case Step.SOOTHE:
            return f"discard a card to clear {who.name}'s Distracts, one for each level.", "discard a card"
    return f"{who.name} can keep {counted(ordeal.wanted, 'card')}. Discard {over}.", f"Discard {over}"


def _composing(ordeal: Ordeal) -> tuple[str, str]:
    assert ordeal.draft
    placed, most = characters.placed(ordeal.draft), characters.most_cards(ordeal.who, ordeal.draft)
    if not placed and ordeal.who.pool:
        cards = "one card" if most == 1 else f"up to {most} cards"
        return f"drag {cards} from {ordeal.who.name}'s pool onto a use.", cards
    if _leaves_too_late(ordeal, ordeal.draft):
        return f"careful: as it stands, {ordeal.who.name} will not cross in time, and will be out.", "not cross in time"
    play = f"Play {counted(len(ordeal.draft.plays), 'card')}"
    return f"{'add another card, or press' if placed < most else 'happy with your action? Press'} {play}.", play


def _leaves_too_late(ordeal: Ordeal, draft: Draft) -> bool:
    """Whether this is the last turn that the character will get at a High Stakes Stage, and it does not cross."""
    who, left = ordeal.who, rounds.phases_left(ordeal)
    if ordeal.track != "high" or left is None or who.at != ordeal.clock_stage:
        return False
    preview = Preview(ordeal, draft)
    missed = 0 if preview.annex and preview.annex.descendant else preview.chips()[1]
    return not preview.passed and left <= 1 + missed
