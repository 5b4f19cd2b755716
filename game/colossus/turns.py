"""Turns: who must look in private, the prompt, and the tale to speak from. All rest on public facts alone."""

from game.colossus import accusation, climb, encounter, endings, exploration, memories, morning, passages, steps, values
from game.colossus.state import Quest, climb_of, day_of, fight_of, stage_of, test_of, turn_of
from game.colossus.steps import GUIDE, Step
from game.colossus.view import Tale
from game.core.cards import Card
from game.core.errors import table_words
from game.core.messages import worded
from game.core.views import Prompt

words = table_words("colossus")
_AT_THE_FIRE = (Step.MATCH, Step.DRAWN, Step.FATE, Step.REST)
_OVER_THE_PATH = (Step.FILL, Step.BUILD, Step.REVIEW)
_ALWAYS = frozenset({Step.OPENING, Step.TRIM, *_AT_THE_FIRE, *_OVER_THE_PATH, Step.VOTE})
_CHOOSING_A_CARD = frozenset({Step.DECIPHER, Step.COMPLICATION, Step.COMMIT, Step.SECRET, Step.BOOST, Step.CLIMB})


def chapter(quest: Quest) -> str:
    if quest.step in (Step.TRIM, Step.END):
        return words(f"chapter.{quest.step}")
    if quest.step in (*steps.ON_THE_ROAD, *steps.AT_THE_CAMPFIRE):
        return words("chapter.road" if quest.step in steps.ON_THE_ROAD else "chapter.campfire", day=quest.days)
    if quest.step == Step.MORNING:
        return words("chapter.morning", day=quest.days + 1)
    if quest.step in steps.IN_A_FIGHT:
        return quest.foe.name if quest.exposed else words("chapter.fight", day=quest.days + 1, foe=quest.foe.name)
    if quest.slain == quest.house.colossi:
        return words("chapter.last_temple")
    return words(
        "chapter.temple.again" if quest.slain else "chapter.temple", slain=quest.slain, colossi=quest.house.colossi
    )


def known(quest: Quest) -> tuple[str, ...]:
    """The clue and the deciphered facts about foes still to be fought."""
    facts = (worded(exploration.learned(quest, *fact)) for fact in quest.facts if fact[0] > quest.slain)
    return (words("clue", text=quest.foe.clue), *facts) if quest.days and not quest.exposed else ()


def epilogue(quest: Quest, seat: str) -> str:
    if (topic := f"after-{seat}") in quest.last_words:
        return passages.told(quest, topic).text
    fate = endings.wish_fates(quest).get(seat)
    return worded(fate) if fate else ""


def tale(quest: Quest) -> Tale:
    if quest.outcome:
        return Tale(quest.outcome.title, quest.outcome.text, worded(endings.who_it_was(quest)))
    match quest.step:
        case Step.TRIM | Step.FATE | Step.REST:
            pass
        case Step.BARGAIN:
            return _tale("bargain.newcomer" if quest.slain else "bargain", count=quest.house.colossi)
        case Step.TEMPLE:
            key = "temple.again" if quest.slain else "temple"
            return _tale(key, count=quest.house.colossi - quest.slain, clue=quest.foe.clue)
        case Step.NEWCOMER | Step.RISING:
            return _tale(quest.step, name=quest.characters[quest.to_act].name, retreats=_retreats(quest))
        case Step.EXPOSURE if quest.accused:
            return _tale("exposure.accused", name=quest.characters[quest.accused].name)
        case Step.EXPOSURE if accusation.may_accuse(quest):
            return _tale("exposure.open")
        case Step.OFFER | Step.VOTE if quest.outcast:
            return _tale(f"{quest.step}.wronged")
        case Step.MORNING:
            return _in_the_morning(quest)
        case step if step in steps.ON_THE_ROAD:
            return _on_the_road(quest)
        case step if step in steps.AT_THE_CAMPFIRE:
            return _at_the_campfire(quest)
        case step if step in steps.IN_A_FIGHT:
            return _in_a_fight(quest)
    return _tale(quest.step)


def _on_the_road(quest: Quest) -> Tale:
    day = day_of(quest)
    if topics := passages.topics(quest):
        _, title, text = passages.told(quest, topics[0])
        title = title or words(f"heading.{topics[0]}")
        return Tale(
            title, text, words("cue.failed") if day.failed else _cue(quest, Step.HAZARD) or _cue(quest, Step.REVELATION)
        )
    return _tale("road" if day.hazard is None and day.revelation is None else "road.later")


def _at_the_campfire(quest: Quest) -> Tale:
    turn = turn_of(quest)
    who = quest.characters[turn.narrator]
    if quest.step != Step.TELL:
        _, title, text = memories.told(quest, turn, "memory")
        return Tale(title or words("heading.memory", name=who.name), text, _cue(quest, Step.NARRATE))
    if not turn.letter:
        return _tale("secret", name=who.name)
    text = memories.told(quest, turn, turn.letter).text or steps.MESSAGES.words(f"went.{turn.letter.lower()}")
    cue = words("cue.weighted", name=who.name) if who.weighted else ""
    return Tale(words("heading.outcome", letter=turn.letter), text, cue)


def _in_the_morning(quest: Quest) -> Tale:
    if (left := steps.DAYS_TO_FIND - quest.explored) > 0:
        return _tale("morning.far", days=left)
    if day_of(quest).failed:
        return _tale("morning.failed")
    last = quest.house.dormin and quest.slain + 1 == quest.house.colossi
    return _tale("morning.shadow" if quest.exposed else "morning" + ".last" * last, retreats=_retreats(quest))


def _retreats(quest: Quest) -> str:
    left = climb.retreats_left(quest)
    return words("retreats.endless" if left is None else "retreats" if left else "retreats.none", count=left)


def _in_a_fight(quest: Quest) -> Tale:
    climb, foe = fight_of(quest).climb, quest.foe
    if quest.step == Step.SLAIN:
        dead = tuple(quest.characters[seat].name for seat in quest.dead)
        return _tale("kill.deaths" if dead else "kill", text=passages.told(quest, "kill").text, dead=dead)
    if climb:
        title = words("heading.stage", stage=climb.stage + 1, title=foe.stages[climb.stage].title)
        return Tale(title, passages.told(quest, f"stage-{climb.stage + 1}").text, _cue(quest, Step.OMEN))
    return Tale(foe.name, foe.gimmick, words("cue.muster", retreats=_retreats(quest)) * (quest.step == Step.MUSTER))


def _tale(key: str, **facts: object) -> Tale:
    return Tale(*(words(f"tale.{key}.{part}", **facts) for part in Tale.__struct_fields__))


def _cue(quest: Quest, only_at: Step) -> str:
    return words(f"cue.{only_at}") if quest.step == only_at else ""


def sitting(quest: Quest) -> str | None:
    if quest.step in _ALWAYS:
        return quest.to_act
    if quest.house.private_play and quest.step in _CHOOSING_A_CARD and quest.hands[quest.to_act]:
        chosen = quest.step == Step.CLIMB and (climb_of(quest).from_hand or climb_of(quest).turned)
        return None if chosen else quest.to_act
    return None


def prompt(quest: Quest) -> Prompt:
    match quest.step:
        case Step.TRIM if (over := len(quest.hands[GUIDE]) - steps.HAND_SIZE) > 0:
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
        case Step.EXPOSURE:
            return ".accused" if quest.accused else ".open" * accusation.may_accuse(quest)
        case Step.BARGAIN if quest.slain:
            return ".newcomer"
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
        return quest.prompt("climb.strike" if attempt.stage + 1 == steps.STAGES else "climb.on", words("figure.enough"))
    if not (sources := ".hand" * climb.may_play(quest) + ".trust" * climb.may_trust(quest)):
        return quest.prompt("climb.fall", words("figure.short"))
    figure = words("figure.least", least=climb.short_by(quest))
    least = None if attempt.cards else values.least_court_card(stage.bar(house), stage.cards, house)
    return quest.prompt(f"climb{sources}", figure, need=_need(figure, least))


def _need(figure: str, least_alone: Card | None) -> str:
    if least_alone:
        return words("prompt.need.alone", figure=figure, rank=least_alone.rank_name)
    return words("prompt.need", figure=figure)
