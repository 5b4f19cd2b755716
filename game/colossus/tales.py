"""The words of a view: its chapter, the tale that each step offers to speak from, and what the party has learned."""

from game.colossus import encounter, endings, exploration
from game.colossus.state import Quest, day_of, fight_of, turn_of
from game.colossus.steps import AT_THE_CAMPFIRE, DAYS_TO_FIND, IN_A_FIGHT, LETTERS, ON_THE_ROAD, Step
from game.colossus.view import Tale
from game.core.errors import table_words
from game.core.messages import worded

_RIDES = 6
"""How many the catalogue has."""
words = table_words("colossus")


def chapter(quest: Quest) -> str:
    if quest.step in (Step.TRIM, Step.END):
        return words(f"chapter.{quest.step}")
    if quest.step in (*ON_THE_ROAD, *AT_THE_CAMPFIRE):
        return words("chapter.road" if quest.step in ON_THE_ROAD else "chapter.campfire", day=quest.days)
    if quest.step == Step.MORNING:
        return words("chapter.morning", day=quest.days + 1)
    if quest.step in IN_A_FIGHT:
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
    fate = endings.wish_fates(quest).get(seat)
    return worded(fate) if fate else ""


def tale(quest: Quest) -> Tale:
    if quest.outcome:
        return Tale(quest.outcome.title, quest.outcome.text, worded(endings.who_it_was(quest)))
    match quest.step:
        case Step.TRIM | Step.FATE | Step.REST:
            pass
        case Step.TEMPLE:
            key = "temple.again" if quest.slain else "temple"
            return _tale(key, count=quest.house.colossi - quest.slain, clue=quest.foe.clue)
        case Step.NEWCOMER | Step.RISING:
            return _tale(quest.step, name=quest.characters[quest.to_act].name)
        case Step.MORNING:
            return _in_the_morning(quest)
        case step if step in ON_THE_ROAD:
            return _on_the_road(quest)
        case step if step in AT_THE_CAMPFIRE:
            return _at_the_campfire(quest)
        case step if step in IN_A_FIGHT:
            return _in_a_fight(quest)
    return _tale(quest.step)


def _on_the_road(quest: Quest) -> Tale:
    day = day_of(quest)
    if quest.test:
        hazard, complication = encounter.hazard(quest), encounter.latest_complication(quest)
        cue = words("cue.complication", text=complication) if complication else _cue(quest, Step.HAZARD)
        return Tale(hazard.title, hazard.text, cue)
    if quest.step != Step.ROAD and day.revelation is not None:
        found = quest.content.revelations[day.revelation]
        return Tale(found.title, found.text, "" if quest.step == Step.REWARD else words("cue.revelation"))
    if day.hazard is None and day.revelation is None:
        return _tale("road", ride=quest.nights % _RIDES)
    return _tale("road.failed" if day.failed else "road.later")


def _at_the_campfire(quest: Quest) -> Tale:
    turn = turn_of(quest)
    memory, who = quest.content.memories[turn.memory], quest.characters[turn.narrator]
    if quest.step != Step.TELL:
        return Tale(memory.title, memory.text, _cue(quest, Step.NARRATE))
    if not turn.letter:
        return _tale("secret", name=who.name)
    cue = words("cue.weighted", name=who.name) if who.weighted else ""
    return Tale(words("heading.outcome", letter=turn.letter), memory.outcomes[LETTERS.index(turn.letter)], cue)


def _in_the_morning(quest: Quest) -> Tale:
    if (left := DAYS_TO_FIND - quest.explored) > 0:
        return _tale("morning.far", days=left)
    if day_of(quest).failed:
        return _tale("morning.failed")
    return _tale("morning.last" if quest.house.dormin and quest.slain + 1 == quest.house.colossi else "morning")


def _in_a_fight(quest: Quest) -> Tale:
    climb, foe = fight_of(quest).climb, quest.foe
    if quest.step == Step.SLAIN:
        dead = tuple(quest.characters[seat].name for seat in quest.dead)
        return _tale("kill.deaths" if dead else "kill", text=foe.death, dead=dead)
    if climb:
        stage = foe.stages[climb.stage]
        return Tale(
            words("heading.stage", stage=climb.stage + 1, title=stage.title), stage.text, _cue(quest, Step.OMEN)
        )
    return Tale(foe.name, foe.gimmick, _cue(quest, Step.MUSTER))


def _tale(key: str, **facts: object) -> Tale:
    return Tale(*(words(f"tale.{key}.{part}", **facts) for part in Tale.__struct_fields__))


def _cue(quest: Quest, only_at: Step) -> str:
    return words(f"cue.{only_at}") if quest.step == only_at else ""
