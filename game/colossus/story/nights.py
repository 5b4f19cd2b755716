"""The story of a night at the Campfire: every memory that was typed, one of ours, and how the rest went."""

import re
from itertools import groupby
from typing import NamedTuple

from game.colossus.steps import LETTERS
from game.colossus.story.names import QuestBeat, hero, heroes, words
from game.colossus.story.voices import all_ours, has_lines, overhear, recite, vary
from game.colossus.view import Passage, TurnView
from game.story.beats import of_kind
from game.story.parts import Group, Illustration, Picture, Slanted
from game.story.pen import Pen

_LAST_QUESTIONS = re.compile(r"(?<=[.!”]) [^.!”]*\?$")
_LONGEST_PARAGRAPH = 5


class _Tale(NamedTuple):
    """One narrator's turn, as it ended."""

    name: str
    turn: TurnView
    beats: list[QuestBeat]

    @property
    def outcome(self) -> Passage | None:
        return self.turn.outcomes[LETTERS.index(self.turn.letter)] if self.turn.letter else None

    @property
    def typed(self) -> bool:
        return has_lines(self.beats) or any(each.source == "typed" for each in (self.turn.memory, self.outcome) if each)

    @property
    def voice(self) -> str:
        return f"memory of {self.name}"


def tell_night(pen: Pen, night: list[QuestBeat], in_brief: bool) -> None:
    turns = [list(beats) for _, beats in groupby(night, _narrator)]
    tales = {index: tale for index, beats in enumerate(turns) if (tale := _tale(beats, night))}
    ours = [tale for tale in tales.values() if tale.turn.memory.source == "ours" and not in_brief]
    # Of ours, the night has room for whoever has been heard least, and among those for one whom Fate marks.
    chosen = min(ours, key=lambda tale: (not tale.typed, pen.times(tale.voice), not tale.turn.missed), default=None)
    if not in_brief:
        pen.end_paragraph()
        if pen.first_time("picture of the fire"):
            pen.put(Picture("scenes/campfire", 130, 660))
    begun, rest = False, []
    for index, beats in enumerate(turns):
        tale = tales.get(index)
        if tale and (tale.typed or tale is chosen):
            _tell_memory(pen, tale, first=not begun)
            begun = True
        elif tale:
            rest.append(tale)
        elif _narrator(beats[0]):
            overhear(pen, beats)
    if rest and not in_brief:
        _tell_the_rest(pen, rest, begun)
    _tell_fates(pen, night)
    if not in_brief or len(pen.sentences) > _LONGEST_PARAGRAPH:
        pen.end_paragraph(None if in_brief else _outcome_cards(rest))
    overhear(pen, (beat for beat in night if not _narrator(beat)))


def _narrator(beat: QuestBeat) -> str | None:
    turn = beat.before.turn or beat.after.turn
    return turn.narrator if turn else None


def _tale(beats: list[QuestBeat], night: list[QuestBeat]) -> _Tale | None:
    if not (told := of_kind(beats, "memory")):
        return None
    seat = told[0].facts["seat"]
    held = (turn for beat in reversed(night) for turn in (beat.after.turn, beat.after.last_turn))
    return _Tale(hero(told[0].after, seat), next(turn for turn in held if turn and turn.narrator == seat), beats)


def _tell_memory(pen: Pen, tale: _Tale, first: bool) -> None:
    memory, outcome, view = tale.turn.memory, tale.outcome, tale.beats[0].after
    settled = next((index for index, beat in enumerate(tale.beats) if beat.kind in ("outcome", "weighted")), None)
    pen.tally(tale.voice)
    if first:
        pen.end_paragraph()
        vary(pen, "memory", all_ours(tale.beats, memory, outcome), name=tale.name)
    else:
        pen.vary("memory_next", name=tale.name)
    if memory.source == "ours":
        pen.write(Slanted(_LAST_QUESTIONS.sub("", memory.text)))
    else:
        recite(pen, view, memory)
    overhear(pen, tale.beats[:settled])
    if outcome and outcome.text:
        recite(pen, view, outcome, slanted=True)
    elif outcome:
        pen.say("ends", letter=outcome.topic)
    overhear(pen, tale.beats[settled:] if settled is not None else ())
    pen.end_paragraph()


def _tell_the_rest(pen: Pen, tales: list[_Tale], begun: bool) -> None:
    pen.vary("others" if begun else "fire")
    for letter, key in zip(LETTERS, ("went_best", "went_well", "went_so_so", "went_badly"), strict=True):
        if who := [tale.name for tale in tales if tale.turn.letter == letter]:
            pen.vary(key, who=who)


def _outcome_cards(tales: list[_Tale]) -> Illustration | None:
    groups = tuple(
        Group(words("figure.outcome", name=name, letter=turn.letter), (turn.dealt[LETTERS.index(turn.letter)],))
        for name, turn, _ in tales
        if turn.letter and turn.dealt
    )
    return Illustration(groups) if groups else None


def _tell_fates(pen: Pen, night: list[QuestBeat]) -> None:
    view = night[0].before
    at_dusk = {each.seat for each in view.seats if each.weighted}
    doomed, freed, silent = (
        heroes(view, (beat.facts["seat"] for beat in of_kind(night, kind) if beat.facts["seat"] not in but))
        for kind, but in (("weighted", at_dusk), ("freed", ()), ("secret", ()))
    )
    if doomed and pen.first_time("weight"):
        pen.say("first_weighted", who=doomed)
    elif doomed:
        pen.vary("weighted", who=doomed)
    if freed:
        pen.vary("freed", who=freed)
    if silent:
        pen.vary("silent", who=silent)
