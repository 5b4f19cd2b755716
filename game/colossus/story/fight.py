"""The story of a fight. Each Stage is described once, when somebody first tries it."""

from game.colossus.steps import STAGES
from game.colossus.story.names import QuestBeat, boast, hero, heroes
from game.colossus.view import ClimbView, FightView, QuestView
from game.story.beats import of_kind, split_at
from game.story.parts import Group, Heading, Illustration, Picture, Slanted
from game.story.pen import Pen, agreeing, mid_sentence

_NARROW = 1
_MOST_IN_VAIN = 2


def tell_fight(pen: Pen, scene: list[QuestBeat]) -> None:
    view = scene[0].after
    assert view.fight
    foe = f"{view.slain} {view.fight.name}"
    if pen.first_time(foe):
        pen.chapter(view.fight.name, Picture(f"colossi/{view.fight.silhouette}", 20, 720))
        if view.fight.silhouette != "shadow":
            pen.vary(
                "sighted",
                "The ground shakes, and what you took for a hill stands up.",
                "You hear it long before you see it.",
                "Then one morning the swords stop pointing, for there is no need.",
            )
        pen.write(view.tale.text)
    else:
        pen.put(Heading("Another try"))
        pen.vary("again", "It is where you left it, and it remembers you.", "You come back knowing the way up.")
    climbs = split_at(scene, "climb")
    for before, climb in zip([[], *climbs], climbs, strict=False):
        if climb[0].kind == "climb":
            _tell_climb(pen, climb, before, foe)
        if of_kind(climb, "retreat"):
            pen.vary(
                "retreat",
                "There is nothing left to climb with. You gather up the bruised, and ride out of its reach.",
                "You have had enough for one day, and fall back to find your strength.",
            )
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
    if words := boast(before, seat):
        pen.write(f"“{words},” says {name}, and starts up.")
    elif _climb(tries[0]).stage == 0 and tries[0] in untold:
        pen.vary("first up", f"{name} goes first.", f"It is {name} who runs at it.")
    else:
        pen.vary("next up", f"Now {name} goes up.", f"{name} takes a breath, and climbs.")
    told = untold or [last]
    if _climb(told[0]).stage:
        pen.vary(
            "known way",
            f"The way is known as far as {_where(told[0])}.",
            f"Nothing goes wrong below {_where(told[0])}.",
        )
    for beat in told:
        pen.write(Slanted(beat.before.tale.text) if untold else "")
        _tell_try(pen, beat, name)
    pen.end_paragraph(_last_cards(last, name))
    _tell_strike(pen, climb, name)


def _tell_in_vain(pen: Pen, fall: QuestBeat, name: str, foe: str) -> None:
    count, where = pen.tally(f"in vain on day {fall.before.days} at {foe}"), _where(fall)
    if count <= _MOST_IN_VAIN:
        pen.vary(
            "no higher",
            f"{name} tries, and comes off at {where}.",
            f"{name} gets as far as {where}.",
            f"{where} throws {name} down.",
        )
    elif count == _MOST_IN_VAIN + 1:
        pen.vary("weary", "And so it goes on.", "After that you lose count of the falls.")


def _tell_try(pen: Pen, beat: QuestBeat, name: str) -> None:
    climb = _climb(beat)
    stage = _fight(beat).path[climb.stage]
    if stage.doubled:
        pen.write("It is twice as bad as it looked from below.")
    if beat.kind == "fall":
        pen.vary(
            "fall",
            f"{name} reaches, finds nothing there, and falls.",
            f"That is where {name}'s strength gives out, and the ground is a long time coming.",
            f"{name} hangs for a moment by one hand, and then by none.",
        )
    elif (climb.worth or 0) - (stage.bar or 0) <= _NARROW:
        pen.vary(
            "barely",
            f"{name} makes it by a fingertip.",
            f"{name} slips, swears, and holds.",
            f"Somehow, {name} is still there afterwards.",
        )
    elif climb.from_trust:
        pen.vary(
            "trusted",
            f"The others shout from below, and {name} goes where they say.",
            f"{name} thinks of the faces round the fire, and keeps going.",
            f"{name} leaps, on nothing but trust.",
            f"With the whole party willing it, {name} gets by.",
        )
    else:
        pen.vary("unaided", f"{name} hardly slows.", f"{name} needs no telling.", f"{name} makes it look easy.")


def _tell_strike(pen: Pen, climb: list[QuestBeat], name: str) -> None:
    if kills := of_kind(climb, "kill"):
        view = kills[0].after
        pen.vary("kill", f"{name}'s sword goes in to the hilt.", f"One blow is all that {name} needs.")
        pen.write(kills[0].facts["text"])
        if dead := view.just_fallen:
            _tell_deaths(pen, view, dead)
    elif len(of_kind(climb, "cleared")) == STAGES:
        pen.write(f"{name} strikes, and it does not die. The weak spot has moved, and it is all to do again.")
    pen.end_paragraph()


def _tell_deaths(pen: Pen, view: QuestView, dead: tuple[str, ...]) -> None:
    pen.end_paragraph()
    pen.write("Then Fate takes its Due.")
    pen.write(f"When the dust settles, {heroes(view, dead)} {agreeing(dead, 'does', 'do')} not get up.")
    if not view.party:
        pen.write("The horses wait until dark, and then wander off.")
    elif lost := view.seat(dead[0]).character:
        pen.vary("relic", f"In the grass you find {lost.item}.", f"You mark the place with {lost.item}.")


def _last_cards(beat: QuestBeat, name: str) -> Illustration | None:
    climb = _climb(beat)
    cards = tuple(card for card in (climb.from_hand, climb.from_trust) if card)
    if not cards:
        return None
    verb = "falls" if beat.kind == "fall" else "gets there"
    bar = _fight(beat).path[climb.stage].bar
    return Illustration((Group("", cards),), f"{name} {verb}, with {climb.worth} against {bar}")


def _path(tries: list[QuestBeat]) -> Illustration:
    fight = _fight(tries[-1])
    titles = {_climb(beat).stage: _climb(beat).title for beat in tries}
    groups = tuple(
        Group(f"{titles.get(index, 'Next')}, {stage.bar}", (stage.card, *stage.boosts))
        for index, stage in enumerate(fight.path)
        if stage.turned and stage.card
    )
    return Illustration(
        groups, f"The Path up {mid_sentence(fight.name)}" + ", as far as anybody saw it" * (len(groups) < STAGES)
    )


def _where(beat: QuestBeat) -> str:
    return mid_sentence(_climb(beat).title)


def _fight(beat: QuestBeat) -> FightView:
    assert beat.before.fight
    return beat.before.fight


def _climb(beat: QuestBeat) -> ClimbView:
    climb = _fight(beat).climb
    assert climb
    return climb
