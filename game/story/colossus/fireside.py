"""A night at the Campfire. One memory is told whole, and the rest only if they change something."""

import re

from game.colossus.steps import LETTERS
from game.story.beats import of_kind
from game.story.colossus.names import QuestBeat, hero, heroes
from game.story.parts import Picture, Slanted
from game.story.pen import Pen, agreeing

_LAST_QUESTIONS = re.compile(r"(?<=[.!”]) [^.!”]*\?$")


def tell_night(pen: Pen, night: list[QuestBeat], in_brief: bool) -> None:
    view = night[0].after
    if not in_brief:
        if pen.first_time("fire"):
            pen.put(Picture("scenes/campfire", 130, 660))
        _tell_a_memory(pen, night)
    if doomed := _doers(night, "weighted", newly=True):
        who = heroes(view, doomed)
        if pen.first_time("weight"):
            pen.write(f"Fate has been listening, and marks {who} to die when the Colossus does.")
        else:
            pen.vary(
                "weighted",
                f"Before the fire is out, Fate has its eye on {who}.",
                f"{who} {agreeing(doomed, 'sleeps', 'sleep')} badly, under Fate's weight.",
                f"Fate puts a mark against {who}.",
            )
    if freed := _doers(night, "freed"):
        who = heroes(view, freed)
        pen.vary(
            "freed",
            f"By some trick, {who} {agreeing(freed, 'slips', 'slip')} out from under Fate's hand.",
            f"In the small hours Fate lets go of {who}.",
        )
    if silent := _doers(night, "secret"):
        who = heroes(view, silent)
        pen.vary(
            "silent",
            f"{who} {agreeing(silent, 'looks', 'look')} into the flames, and will not be drawn.",
            f"There is something that {who} {agreeing(silent, 'is', 'are')} not telling you.",
            f"From {who}, not a word.",
        )
    if not in_brief or len(pen.sentences) > 5:
        pen.end_paragraph()
    pen.overhear(night)


def _doers(night: list[QuestBeat], kind: str, newly: bool = False) -> list[str]:
    at_dusk = {each.seat for each in night[0].before.seats if each.character and each.character.weighted}
    seats = dict.fromkeys(beat.before.to_act for beat in of_kind(night, kind))
    return [seat for seat in seats if seat and not (newly and seat in at_dusk)]


def _tell_a_memory(pen: Pen, night: list[QuestBeat]) -> None:
    """It goes to whoever has been heard least, and among those to one whom it leaves under Fate's weight."""
    tales = {beat.before.to_act: beat.before.tale for beat in of_kind(night, "memory")}
    endings = [beat for beat in of_kind(night, "outcome", "weighted") if beat.before.to_act in tales]
    if not endings:
        return
    doomed = _doers(night, "weighted", newly=True)
    ending = min(endings, key=lambda beat: (pen.times(_voice(beat)), beat.before.to_act not in doomed))
    pen.tally(_voice(ending))
    turn = ending.after.turn
    assert turn and turn.letter
    name = hero(ending.after, turn.narrator)
    pen.vary(
        "memory",
        f"That night the fire takes {name} a long way back.",
        f"When the horses are fed, it is {name}'s turn to remember.",
        f"After supper {name} starts talking, to nobody in particular.",
        f"The wood is damp and the night is long, and an old story comes back to {name}.",
        f"In the dark, somebody asks {name} about home.",
        f"You make camp under a thin moon, and {name} lies awake with a memory.",
    )
    opening = _LAST_QUESTIONS.sub("", tales[turn.narrator].text)
    pen.write(Slanted(f"{opening} {turn.outcomes[LETTERS.index(turn.letter)]}"))


def _voice(beat: QuestBeat) -> str:
    return f"memory of {hero(beat.before, beat.before.to_act)}"
