"""The story of a fight. A Stage is described when somebody first tries it, and again only in new words."""

from typing import NamedTuple

from game.colossus.steps import GUIDE, STAGES
from game.colossus.story.names import QuestBeat, hero, heroes, words
from game.colossus.story.voices import all_ours, as_left, boast, has_lines, overhear, recite, vary
from game.colossus.view import FightView, Passage
from game.core.words import mid_sentence
from game.story.beats import of_kind, split_at
from game.story.parts import Group, Heading, Illustration, Picture
from game.story.pen import Pen, nth, spelled

_NARROW = 1
_MOST_IN_VAIN = 2


class _Try(NamedTuple):
    """One climber at one Stage. Its last beat is the verdict."""

    beats: list[QuestBeat]

    @property
    def fight(self) -> FightView:
        assert self.beats[-1].before.fight
        return self.beats[-1].before.fight

    @property
    def passage(self) -> Passage | None:
        return self.beats[-1].before.passage(f"stage-{self.fight.attempt.stage + 1}")

    @property
    def fell(self) -> bool:
        return self.beats[-1].kind == "fall"

    @property
    def margin(self) -> int:
        return abs((self.fight.attempt.worth or 0) - (self.fight.stage.bar or 0))

    @property
    def ours(self) -> bool:
        return all_ours(self.beats, self.passage)

    @property
    def where(self) -> str:
        return (
            mid_sentence(self.fight.attempt.title)
            if self.ours
            else words("stage", nth=nth(self.fight.attempt.stage + 1))
        )


def tell_fight(pen: Pen, scene: list[QuestBeat], lost: bool) -> None:
    """If the quest is `lost` here, its last climb is told in full."""
    view = scene[0].after
    assert view.fight
    foe = f"{view.slain} {view.fight.name}"
    if pen.first_time(foe):
        pen.chapter(view.fight.name, Picture(f"colossi/{view.fight.silhouette}", 20, 720, view.fight.picture))
        first = as_left(scene, "stage-1")
        ours, designed = bool(first) and all_ours(scene, first), view.fight.keeper == GUIDE
        if designed:
            vary(pen, "sighted", ours, foe=mid_sentence(view.fight.name))
        elif not ours:
            pen.say("shadow")
        if (designed or ours) and not pen.times(view.tale.text):
            pen.write(view.tale.text)
    else:
        pen.put(Heading(words("heading.again")))
        pen.vary("again")
        if view.retreats_left == 0:
            pen.vary("last_attempt")
    climbs, tries = split_at(scene, "climb"), []
    for before, climb in zip([[], *climbs], climbs, strict=False):
        ends = [index + 1 for index, beat in enumerate(climb) if beat.kind in ("cleared", "fall")]
        made = [_Try(climb[start:end]) for start, end in zip([0, *ends], ends, strict=False)]
        if made:
            _tell_climb(pen, made, before, f"{foe} {made[0].fight.shifted}", final=lost and climb is climbs[-1])
        tries += made
        _tell_aftermath(pen, climb[ends[-1] if ends else 0 :], foe)
    pen.end_paragraph()
    if tries and not of_kind(scene, "retreat"):
        pen.put(_path(tries))


def _is_new(pen: Pen, passage: Passage | None, path: str) -> bool:
    return bool(passage and passage.text and pen.first_time(f"{path} {passage.topic} {passage.text}"))


def _tell_climb(pen: Pen, tries: list[_Try], before: list[QuestBeat], path: str, final: bool) -> None:
    view, seat, last = tries[0].beats[-1].before, tries[0].fight.attempt.climber, tries[-1]
    name, new = hero(view, seat), [_is_new(pen, each.passage, path) for each in tries]
    highest = [pen.first_time(f"{path} {each.fight.attempt.stage} {view.retreats_left}") for each in tries][-1]
    if last.fell and not (final or highest or any(new) or any(has_lines(each.beats) for each in tries)):
        _tell_in_vain(pen, last, name, path)
        return
    pen.end_paragraph()
    if tries[0].ours and (line := boast(before, seat)):
        pen.say("boast.climb", line=line, name=name)
    else:
        pen.vary("first_up" if pen.first_time(f"{path} climbed") else "last_up" if final else "next_up", name=name)
    passed: list[_Try] = []
    for each, is_new in zip(tries, new, strict=True):
        if not (is_new or each.fell or has_lines(each.beats)):
            passed.append(each)
            continue
        _tell_passed(pen, passed, name)
        passed = []
        if is_new:
            recite(pen, view, each.passage, slanted=True)
        overhear(pen, each.beats)
        _tell_try(pen, each, name, described=is_new)
    _tell_passed(pen, passed, name)
    pen.end_paragraph(_last_cards(last, name))


def _tell_passed(pen: Pen, tries: list[_Try], name: str) -> None:
    """Stages with no new words to them go by in a sentence."""
    if not tries:
        return
    key = "passed.all" if len(tries) == STAGES else "passed.some" if tries[0].fight.attempt.stage else "passed.first"
    stages = [nth(each.fight.attempt.stage + 1) for each in tries]
    pen.vary("passed.some" if len(tries) == 1 else key, name=name, stages=stages, number=spelled(len(tries)))
    if len(tries) > 1 and not any(each.ours for each in tries):
        if (nearest := min(tries, key=lambda each: each.margin)).margin <= _NARROW:
            pen.vary("nearest", nth=nth(nearest.fight.attempt.stage + 1))
        if count := sum(bool(each.fight.attempt.from_trust) for each in tries):
            pen.vary("trust_spent", number=spelled(count), count=count)


def _tell_in_vain(pen: Pen, fall: _Try, name: str, path: str) -> None:
    count = pen.tally(f"in vain on day {fall.beats[-1].before.days} at {path}")
    if count <= _MOST_IN_VAIN:
        pen.vary("no_higher", name=name, where=fall.where)
    elif count == _MOST_IN_VAIN + 1:
        pen.vary("weary")


def _tell_try(pen: Pen, attempt: _Try, name: str, described: bool) -> None:
    if attempt.fight.stage.doubled and described:
        pen.say("doubled")
    if attempt.fell:
        key = "fall" if (attempt.ours and described) or attempt.margin > _NARROW else "near_fall"
    else:
        key = "barely" if attempt.margin <= _NARROW else "trusted" if attempt.fight.attempt.from_trust else "unaided"
    vary(pen, key, attempt.ours and described, name=name, where=attempt.where)


def _tell_aftermath(pen: Pen, beats: list[QuestBeat], foe: str) -> None:
    """What follows a climb's last verdict, which may be a Stage that was told and never tried."""
    view = beats[-1].before if beats and beats[-1].before.fight else None
    if view and view.fight and view.fight.climb and not of_kind(beats, "kill", "omen"):
        passage = as_left(beats, f"stage-{view.fight.climb.stage + 1}")
        if _is_new(pen, passage, f"{foe} {view.fight.shifted}"):
            recite(pen, view, passage, slanted=True)
    for beat in beats:
        if beat.kind == "kill":
            _tell_kill(pen, beat, beats)
        elif beat.kind == "omen" and beat.facts.get("omen") == "moved":
            pen.say("shifted")
        elif beat.kind == "retreat" and not beat.facts["worn"]:
            pen.vary("retreat")
        overhear(pen, [beat])


def _tell_kill(pen: Pen, kill: QuestBeat, beats: list[QuestBeat]) -> None:
    view, passage = kill.after, as_left(beats, "kill")
    assert view.fight
    ours = all_ours(beats, passage)
    vary(pen, "kill", ours, name=hero(view, kill.facts["seat"]), foe=mid_sentence(view.fight.name))
    recite(pen, view, passage)
    if view.just_fallen:
        pen.end_paragraph()
        vary(pen, "deaths", ours, who=heroes(view, view.just_fallen))
        if not view.party:
            vary(pen, "all_dead", ours)


def _last_cards(attempt: _Try, name: str) -> Illustration | None:
    climb = attempt.fight.attempt
    cards = tuple(card for card in (climb.from_hand, climb.from_trust) if card)
    key = "figure.fall" if attempt.fell else "figure.cleared"
    caption = words(key, name=name, worth=climb.worth, bar=attempt.fight.stage.bar)
    return Illustration((Group("", cards),), caption) if cards else None


def _path(tries: list[_Try]) -> Illustration:
    fight = tries[-1].fight
    titles = {index: words("figure.stage.number", number=index + 1) for index in range(len(fight.path))}
    if all(each.ours for each in tries):
        titles |= {each.fight.attempt.stage: each.fight.attempt.title for each in tries}
    groups = tuple(
        Group(words("figure.stage", title=titles[index], bar=stage.bar), (stage.card, *stage.boosts))
        for index, stage in enumerate(fight.path)
        if stage.turned and stage.card
    )
    key = "figure.path.partly" if len(groups) < STAGES else "figure.path"
    return Illustration(groups, words(key, foe=mid_sentence(fight.name)))
