"""Sittings and prompts: who must look in private, and who does what now. Both rest on public facts alone."""

from game.colossus import climb, encounter, morning, values
from game.colossus.state import Quest, climb_of, day_of, stage_of, test_of, turn_of
from game.colossus.steps import GUIDE, HAND_SIZE, STAGES, Step
from game.colossus.tales import words
from game.core.cards import Card
from game.core.views import Prompt

_AT_THE_FIRE = (Step.MATCH, Step.DRAWN, Step.FATE, Step.REST)
_OVER_THE_PATH = (Step.FILL, Step.BUILD, Step.REVIEW)
_ALWAYS = frozenset({Step.OPENING, Step.TRIM, *_AT_THE_FIRE, *_OVER_THE_PATH, Step.VOTE})
_CHOOSING_A_CARD = frozenset({Step.DECIPHER, Step.COMPLICATION, Step.COMMIT, Step.SECRET, Step.BOOST, Step.CLIMB})


def sitting(quest: Quest) -> str | None:
    if quest.step in _ALWAYS:
        return quest.to_act
    if quest.house.private_play and quest.step in _CHOOSING_A_CARD and quest.hands[quest.to_act]:
        chosen = quest.step == Step.CLIMB and (climb_of(quest).from_hand or climb_of(quest).turned)
        return None if chosen else quest.to_act
    return None


def prompt(quest: Quest) -> Prompt:
    match quest.step:
        case Step.TRIM if (over := len(quest.hands[GUIDE]) - HAND_SIZE) > 0:
            return quest.prompt("trim.over", words("figure.to_go", count=over))
        case Step.VERDICT:
            return _verdict(quest)
        case Step.ANSWER:
            return _answering(quest)
        case Step.CLIMB:
            return _climbing(quest)
    return quest.prompt(quest.step + _variant(quest))


def _variant(quest: Quest) -> str:
    match quest.step:
        case Step.ROAD:
            day = day_of(quest)
            return (
                ".failed"
                if day.failed
                else ".revealed" * (day.revelation is not None) + ".tested" * (day.hazard is not None)
            )
        case Step.COMPLICATION if test_of(quest).answered:
            return ".answered"
        case Step.TELL if not turn_of(quest).letter:
            return ".secret"
        case Step.MORNING if morning.within_reach(quest):
            return ".found"
        case Step.MUSTER if climb.spent(quest):
            return ".retreat" if climb.may_retreat(quest) else ".yield"
    return ""


def _verdict(quest: Quest) -> Prompt:
    test = test_of(quest)
    worth = test.worth(quest.house)
    variant = ".enough" if test.beaten(quest.house) else ".short"
    variant += ".by_rank" * values.by_rank(worth, test.cards, test.bar, test.against)
    then = "secrets" if any(quest.secrets[seat] for seat in quest.party) else "resolve"
    return quest.prompt(f"verdict{variant}", words("figure.score", worth=worth, bar=test.bar), then=then)


def _answering(quest: Quest) -> Prompt:
    test = test_of(quest)
    short = values.enough(test.bar, quest.house) - test.carried
    figure = words("figure.least" if short > 0 else "figure.any", least=short)
    if encounter.out_of_reach(quest):
        return quest.prompt("answer.out_of_reach", figure)
    if test.answer:
        return quest.prompt("answer.more" if encounter.free_to_answer(quest) else "answer.turn", figure)
    least = None if test.carried else values.least_court_card(test.bar, test.against, quest.house)
    return quest.prompt("answer.private" if quest.house.private_play else "answer", figure, need=_need(figure, least))


def _climbing(quest: Quest) -> Prompt:
    attempt, stage, house = climb_of(quest), stage_of(quest), quest.house
    if climb.must_turn(quest):
        return quest.prompt("climb.turn")
    if attempt.beats(stage, house):
        return quest.prompt("climb.strike" if attempt.stage + 1 == STAGES else "climb.on", words("figure.enough"))
    if not (sources := ".hand" * climb.may_play(quest) + ".trust" * climb.may_trust(quest)):
        return quest.prompt("climb.fall", words("figure.short"))
    figure = words("figure.least", least=climb.short_by(quest))
    least = None if attempt.cards else values.least_court_card(stage.bar(house), stage.cards, house)
    return quest.prompt(f"climb{sources}", figure, need=_need(figure, least))


def _need(figure: str, least_alone: Card | None) -> str:
    if least_alone:
        return words("prompt.need.alone", figure=figure, rank=least_alone.rank_name)
    return words("prompt.need", figure=figure)
