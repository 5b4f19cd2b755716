"""The story of a fight. Each Stage is described once, when somebody first tries it."""

from game.colossus.steps import STAGES
from game.colossus.story.names import QuestBeat, boast, hero, heroes, words
from game.colossus.view import ClimbView, FightView, QuestView
from game.story.beats import of_kind, split_at
from game.story.parts import Group, Heading, Illustration, Picture, Slanted
from game.story.pen import Pen, mid_sentence

_NARROW = 1
_MOST_IN_VAIN = 2


def tell_fight(pen: Pen, scene: list[QuestBeat]) -> None:
    view = scene[0].after
    assert view.fight
    foe = f"{view.slain} {view.fight.name}"
    if pen.first_time(foe):
        pen.chapter(view.fight.name, Picture(f"colossi/{view.fight.silhouette}", 20, 720, view.fight.picture))
        if view.fight.silhouette != "shadow":
            pen.vary("sighted")
        pen.write(view.tale.text)
    else:
        pen.put(Heading(words("heading.again")))
        pen.vary("again")
    climbs = split_at(scene, "climb")
    for before, climb in zip([[], *climbs], climbs, strict=False):
        if climb[0].kind == "climb":
            _tell_climb(pen, climb, before, foe)
        if of_kind(climb, "retreat"):
            pen.vary("retreat")
        pen.overhear(climb)
    pen.end_paragraph()
    tries = of_kind(scene, "cleared", "fall")
    if tries and not of_kind(scene, "retreat"):
        pen.put(_path(tries))


def _tell_climb(pen: Pen, climb: list[QuestBeat], before: list[QuestBeat], foe: str) -> None:
    tries = of_kind(climb, "cleared", "fall")
    if not tries:
        return
    seat = _climb(tries[0]).climber
    name, foe = hero(tries[0].before, seat), f"{foe} {_fight(tries[0]).shifted}"
    untold = [beat for beat in tries if pen.first_time(f"{foe} {_climb(beat).stage}")]
    last = tries[-1]
    if not untold and last.kind == "fall":
        _tell_in_vain(pen, last, name, foe)
        return
    pen.end_paragraph()
    if line := boast(before, seat):
        pen.say("boast.climb", line=line, name=name)
    elif _climb(tries[0]).stage == 0 and tries[0] in untold:
        pen.vary("first_up", name=name)
    else:
        pen.vary("next_up", name=name)
    told = untold or [last]
    if _climb(told[0]).stage:
        pen.vary("known_way", where=_where(told[0]))
    for beat in told:
        pen.write(Slanted(beat.before.tale.text) if untold else "")
        _tell_try(pen, beat, name)
    pen.end_paragraph(_last_cards(last, name))
    _tell_strike(pen, climb, name)


def _tell_in_vain(pen: Pen, fall: QuestBeat, name: str, foe: str) -> None:
    count, where = pen.tally(f"in vain on day {fall.before.days} at {foe}"), _where(fall)
    if count <= _MOST_IN_VAIN:
        pen.vary("no_higher", name=name, where=where)
    elif count == _MOST_IN_VAIN + 1:
        pen.vary("weary")


def _tell_try(pen: Pen, beat: QuestBeat, name: str) -> None:
    climb = _climb(beat)
    stage = _fight(beat).path[climb.stage]
    if stage.doubled:
        pen.say("doubled")
    if beat.kind == "fall":
        pen.vary("fall", name=name)
    elif (climb.worth or 0) - (stage.bar or 0) <= _NARROW:
        pen.vary("barely", name=name)
    else:
        pen.vary("trusted" if climb.from_trust else "unaided", name=name)


def _tell_strike(pen: Pen, climb: list[QuestBeat], name: str) -> None:
    if kills := of_kind(climb, "kill"):
        view = kills[0].after
        pen.vary("kill", name=name)
        pen.write(kills[0].facts["text"])
        if dead := view.just_fallen:
            _tell_deaths(pen, view, dead)
    elif len(of_kind(climb, "cleared")) == STAGES:
        pen.say("shifted", name=name)
    pen.end_paragraph()


def _tell_deaths(pen: Pen, view: QuestView, dead: tuple[str, ...]) -> None:
    pen.end_paragraph()
    pen.say("due")
    pen.say("deaths", who=heroes(view, dead))
    if not view.party:
        pen.say("all_dead")
    elif lost := view.seat(dead[0]).character:
        pen.vary("relic", item=lost.item)


def _last_cards(beat: QuestBeat, name: str) -> Illustration | None:
    climb = _climb(beat)
    cards = tuple(card for card in (climb.from_hand, climb.from_trust) if card)
    if not cards:
        return None
    key, bar = "figure.fall" if beat.kind == "fall" else "figure.cleared", _fight(beat).path[climb.stage].bar
    return Illustration((Group("", cards),), words(key, name=name, worth=climb.worth, bar=bar))


def _path(tries: list[QuestBeat]) -> Illustration:
    fight = _fight(tries[-1])
    titles = dict.fromkeys(range(len(fight.path)), words("figure.untried"))
    titles |= {_climb(beat).stage: _climb(beat).title for beat in tries}
    groups = tuple(
        Group(words("figure.stage", title=titles[index], bar=stage.bar), (stage.card, *stage.boosts))
        for index, stage in enumerate(fight.path)
        if stage.turned and stage.card
    )
    key = "figure.path.partly" if len(groups) < STAGES else "figure.path"
    return Illustration(groups, words(key, foe=mid_sentence(fight.name)))


def _where(beat: QuestBeat) -> str:
    return mid_sentence(_climb(beat).title)


def _fight(beat: QuestBeat) -> FightView:
    assert beat.before.fight
    return beat.before.fight


def _climb(beat: QuestBeat) -> ClimbView:
    climb = _fight(beat).climb
    assert climb
    return climb
