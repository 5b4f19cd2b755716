"""Turn status: who must look in private, whose cards they may see, the clock and the prompt."""

from game.core.seats import EVERYTHING
from game.core.views import Prompt
from game.ordeals import annexes, characters, rounds, track
from game.ordeals.characters import Character, Draft
from game.ordeals.draft_check import Preview, words
from game.ordeals.state import Ordeal
from game.ordeals.steps import REFEREE, Step

ABOUT_CARDS = frozenset(
    {Step.TURN, Step.UMBRAL, Step.COMPOSE, Step.GUARD, Step.PARRY, Step.DISCARD, Step.KEEP, Step.SOOTHE}
)


def sitting(ordeal: Ordeal) -> str | None:
    if ordeal.step in ABOUT_CARDS:
        return ordeal.audience(ordeal.to_act)
    return REFEREE if ordeal.step == Step.PANEL else None


def may_see(ordeal: Ordeal, character: Character, viewer: str | None) -> bool:
    return viewer == EVERYTHING or ordeal.audience(character.seat) in (None, viewer)


def chapter(ordeal: Ordeal) -> str:
    if ordeal.outcome or not ordeal.round:
        return ordeal.scenario.name
    return words("chapter" if ordeal.in_round else "chapter.end", round=ordeal.round, phase=ordeal.phases + 1)


def clock(ordeal: Ordeal) -> tuple[str, str]:
    """The time that is left, and its working."""
    left, par = rounds.phases_left(ordeal), ordeal.scenario.par
    if left is None:
        return _clock("par", phases=ordeal.phases, par=par) if par else ("", "")
    if ordeal.outcome:
        return "", ""
    if not rounds.clock_runs(ordeal):
        return _clock("deadline", left=left)
    stage, usual = ordeal.clock_stage, ordeal.scenario.phases
    if rounds.all_through(ordeal):
        return _clock("through", where=track.place_name(ordeal, stage))
    if ordeal.track == "high":
        allowed = rounds.allowance(ordeal, stage)
        return _clock("stage", left=left, where=track.place_name(ordeal, stage), allowed=allowed, usual=usual)
    return _clock("track", left=left, usual=usual)


def _clock(key: str, **facts: object) -> tuple[str, str]:
    return words(f"clock.{key}", **facts), words(f"clock.{key}.working", **facts)


def prompt(ordeal: Ordeal, private: bool = False) -> Prompt:
    """Only the `private` prompt follows a draft card by card."""
    step = ordeal.step
    if step in (Step.BRIEFING, Step.END):
        return ordeal.prompt(step)
    if step in (Step.TRAY, Step.PANEL):
        return ordeal.prompt(step, words("figure.panel"))
    if step == Step.WEARY:
        return ordeal.prompt("weary.fight" if ordeal.fighting else "weary")
    who = ordeal.who
    match step:
        case Step.TURN if who.grt:
            return ordeal.prompt("turn.stunned", who.name)
        case Step.TURN | Step.COMPOSE if track.at_a_fork(ordeal, who):
            return ordeal.prompt("fork", words("figure.fork"), name=who.name)
        case Step.TURN if any(annexes.readiness(ordeal, who, gear) == "ready" for gear in who.gear):
            return ordeal.prompt("turn", words("figure.turn"), name=who.name)
        case Step.TURN:
            return ordeal.prompt("turn.unready" if who.pool else "turn.empty", words("figure.wait"), name=who.name)
        case Step.COMPOSE:
            return _composing(ordeal) if private else ordeal.prompt("compose", name=who.name)
        case Step.UMBRAL | Step.SCORE | Step.GUARD | Step.PARRY | Step.SOOTHE:
            return ordeal.prompt(step, words(f"figure.{step}"), name=who.name)
    figure = words("figure.discard", over=len(who.pool) - ordeal.wanted)
    return ordeal.prompt("discard", figure, name=who.name, kept=ordeal.wanted)


def _composing(ordeal: Ordeal) -> Prompt:
    assert ordeal.draft
    placed, most = characters.placed(ordeal.draft), characters.most_cards(ordeal.who, ordeal.draft)
    if not placed and ordeal.who.pool:
        return ordeal.prompt("compose.first", words("figure.cards", most=most), name=ordeal.who.name)
    if _leaves_too_late(ordeal, ordeal.draft):
        return ordeal.prompt("compose.late", words("figure.late"), name=ordeal.who.name)
    figure = words("figure.play", count=len(ordeal.draft.plays))
    return ordeal.prompt("compose.more" if placed < most else "compose.full", figure)


def _leaves_too_late(ordeal: Ordeal, draft: Draft) -> bool:
    """Whether this is the last turn that the character will get at a High Stakes Stage, and it does not cross."""
    who, left = ordeal.who, rounds.phases_left(ordeal)
    if ordeal.track != "high" or left is None or who.at != ordeal.clock_stage:
        return False
    preview = Preview(ordeal, draft)
    missed = 0 if preview.annex and preview.annex.descendant else preview.chips()[1]
    return not preview.passed and left <= 1 + missed
