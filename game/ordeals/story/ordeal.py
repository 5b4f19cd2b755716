"""Story of the whole Ordeal, Round by Round."""

from collections import Counter

from game.core.messages import worded
from game.core.views import Outcome
from game.core.words import capitalised
from game.ordeals.steps import REFEREE
from game.ordeals.story import blows, course
from game.ordeals.story.names import STORY, OrdealBeat, all_called, called, foe_look, place_called, subject, words
from game.ordeals.tables import Hurt
from game.ordeals.view import CharacterView, OrdealView
from game.story.beats import Record, of_kind, split_at
from game.story.parts import Heading, Illustration, Person, Picture, Slanted, Story
from game.story.pen import Pen, mid_sentence, nth, spelled

_PARAGRAPH = 4
_DEEDS = ("attack", "echo", "attempt", "heal", "snare", "referee", "round", "use", "chips", "out")
_COLLAPSES = ("dead", "dying", "unconscious")


def tell(record: Record[OrdealView]) -> Story:
    first, last = record.first, record.last
    pen = Pen(STORY, " ".join([first.title, *(seat.name for seat in first.seats)]))
    heroes, foes = ([who for who in first.characters if who.hero == side] for side in (True, False))
    pen.chapter(words("chapter.opening"))
    pen.write(first.text)
    pen.end_paragraph()
    pen.say("opening.foes" if foes else "opening", heroes=all_called(heroes), foes=all_called(foes))
    if places := [place_called(first, place.name) for place in first.places]:
        pen.say("ahead", places=places)
    pen.say("task")
    pen.write(Slanted(first.goal))
    beats = [beat for beat in record.beats if beat.facts]  # an old save may hold a sentence that gave none
    for scene in split_at(beats, "chapter"):
        if of_kind(scene, "ending"):
            _tell_ending(pen, last, of_kind(beats, "out"))
            pen.overhear(scene)
        else:
            _tell_round(pen, scene)
    cast = [
        *(_introduced(who, last) for who in (*heroes, *foes)),
        Person(REFEREE, last.name_of(REFEREE), words("cast.referee")),
    ]
    subtitle = words("subtitle", heroes=all_called(heroes))
    return Story(first.title, subtitle, Picture("scenes/ordeals-cover", 0, 900), cast, pen.finished())


def _introduced(who: CharacterView, view: OrdealView) -> Person:
    role = words("cast.hero", name=view.name_of(who.seat)) if who.hero else words("cast.foe")
    about = words("cast.about", annexes=[each.name for each in who.sheet.annexes]) if who.sheet.annexes else ""
    return Person(who.seat, capitalised(called(who)), role, about, foe_look(who))


def _tell_round(pen: Pen, scene: list[OrdealBeat]) -> None:
    if scene[0].kind == "chapter":
        if pen.first_time("action"):
            pen.chapter(words("chapter.action"), Picture("scenes/ordeals", 40, 440))
        else:
            pen.put(Heading(words("heading.round", nth=nth(scene[0].after.round))))
            pen.vary("round")
    figure: Illustration | None = None
    for phase in split_at(scene, "phase"):
        written = len(pen.sentences)
        figure = _tell_phase(pen, phase) or figure
        idle = len(pen.sentences) == written and of_kind(phase, "attack")
        if idle and pen.first_time(f"lull {phase[0].after.round}"):
            pen.vary("lull")
        if len(pen.sentences) >= _PARAGRAPH or of_kind(phase, "line"):
            pen.end_paragraph(figure)
            figure = None
        pen.overhear(phase)
    pen.end_paragraph(figure)


def _tell_phase(pen: Pen, phase: list[OrdealBeat]) -> Illustration | None:
    """Returns the last cards that mattered in it."""
    figure = None
    followers: course.Followers = {}
    for deed in split_at(phase, *_DEEDS):
        beat = deed[0]
        match beat.kind:
            case "attack" | "echo":
                course.tell_followers(pen, followers)
                figure = blows.tell_attack(pen, deed) or figure
            case "attempt":
                figure = course.tell_attempt(pen, deed, followers) or figure
                blows.tell_wounds(pen, deed)
            case "out":
                _tell_out(pen, beat)
            case "snare":
                pen.vary("snare", name=called(subject(beat)))
            case "heal" if "card" in beat.facts and pen.first_time(f"{beat.facts['who']} heals"):
                pen.say("heal", name=called(subject(beat)))
            case "referee":
                pen.write(Slanted(beat.text.rstrip(".") + "."))
    course.tell_followers(pen, followers)
    return figure


def _tell_out(pen: Pen, beat: OrdealBeat) -> None:
    who = subject(beat)
    if who.out in ("beaten", "yielded"):
        pen.vary(who.out, name=called(who))
    else:
        pen.say(f"out.{who.out}" if who.out in _COLLAPSES else "out", name=called(who), why=_why_out(who, [beat]))


def _why_out(who: CharacterView, outs: list[OrdealBeat]) -> str:
    late = [beat.facts["where"] for beat in outs if beat.facts["who"] == who.key and beat.facts["why"] == "late"]
    if late and who.out not in _COLLAPSES:
        return words("too_slow", where=mid_sentence(worded(late[0])))
    return who.out or ""


def _tell_ending(pen: Pen, view: OrdealView, outs: list[OrdealBeat]) -> None:
    assert view.outcome
    pen.chapter(view.outcome.title)
    pen.say(f"ending.{view.outcome.ending}")
    pen.write(_how(view, view.outcome))
    for who in view.characters:
        if who.hero:
            pen.put(Person(who.seat, who.name, words("afterwards"), _aftermath(who, _why_out(who, outs))))


def _how(view: OrdealView, outcome: Outcome) -> str:
    heroes = [who for who in view.characters if who.hero and not who.out]
    foes = [who for who in view.characters if not who.hero]
    if outcome.winners and heroes and foes and all(who.out for who in foes):
        return words("how.unopposed", heroes=all_called(heroes))
    if not heroes:
        return words("how.all_out")
    if not outcome.winners and (away := [who for who in foes if who.quarry and who.at == len(view.places) > 0]):
        return words("how.escaped", quarry=called(away[0]), heroes=all_called(heroes))
    return outcome.text


def _aftermath(who: CharacterView, why_out: str) -> str:
    if who.afterwards is None:
        return words("afterwards.gone", why=why_out)
    if lasting := Counter(hurt for hurt in who.wounds if hurt >= Hurt.FLESH):
        hurts = [
            words("wounds", count=count, number=spelled(count), level=hurt.word) for hurt, count in lasting.items()
        ]
        lost = [each.annex.name for each in who.annexes if each.readiness == "lost"]
        return words("afterwards.maimed" if lost else "afterwards.hurt", hurts=hurts, lost=lost)
    return words(
        "afterwards.out" if who.out else "afterwards.shaken" if who.taken else "afterwards.unhurt", why=why_out
    )
