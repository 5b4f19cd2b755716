"""Story of an Ordeal, told in the present as a commentator would: what changed things, and no bookkeeping."""

from itertools import chain, groupby

from game.core.messages import worded
from game.core.views import Outcome
from game.core.words import capitalised, mid_sentence
from game.ordeals.content import FILE
from game.ordeals.steps import REFEREE
from game.ordeals.story.blows import tell_attack, tell_wounds
from game.ordeals.story.improvising import in_telling_order, sentence_of, tell_change
from game.ordeals.story.track import Followers, describe, is_stock, places_at, tell_attempt, tell_followers
from game.ordeals.story.voice import (
    OrdealBeat,
    Voice,
    all_called,
    called,
    place_called,
    subject,
    words,
    wounds_in_words,
)
from game.ordeals.view import CharacterView, OrdealView
from game.story.beats import Record, of_kind, split_at
from game.story.parts import Heading, Illustration, Person, Picture, Slanted, Story
from game.story.pen import nth

_PARAGRAPH = 4
_DEEDS = ("attack", "echo", "attempt", "heal", "snare", "referee", "round", "use", "chips", "out")
_COLLAPSES = ("dead", "dying", "unconscious")


def tell(record: Record[OrdealView]) -> Story:
    first, last = record.first, record.last
    beats = in_telling_order(beat for beat in record.beats if beat.facts)  # an old save's sentence may give none
    pen = Voice(first, plain=_is_their_own(first, beats))
    _tell_opening(pen, first)
    for scene in split_at(beats, "chapter"):
        if of_kind(scene, "ending"):
            _tell_ending(pen, last, scene, of_kind(beats, "out"))
        else:
            _tell_round(pen, scene)
    subtitle = words("subtitle", heroes=all_called(who for who in first.characters if who.hero))
    return Story(first.title, subtitle, Picture("scenes/ordeals-cover", 0, 900), _cast(last), pen.finished())


def _is_their_own(first: OrdealView, beats: list[OrdealBeat]) -> bool:
    """Our flourishes are for a stock Ordeal to which nobody added anything."""
    stock = any((each.name, each.text) == (first.title, first.text) for each in FILE.shipped.scenarios)
    views = (first, *(beat.after for beat in of_kind(beats, "stage")))
    described = any(place.text and not is_stock(place.text) for view in views for place in view.places)
    return not stock or described or any(beat.quote or beat.kind == "referee" for beat in beats)


def _tell_opening(pen: Voice, first: OrdealView) -> None:
    heroes, foes = ([who for who in first.characters if who.hero == side] for side in (True, False))
    pen.chapter(words("chapter.opening"))
    pen.write(first.text)
    pen.end_paragraph()
    pen.say("opening.foes" if foes else "opening", heroes=all_called(heroes), foes=all_called(foes))
    for who in heroes:
        if hurts := wounds_in_words(who.wounds):
            pen.say("carried", name=who.name, hurts=hurts)
    if places := [place_called(first, place.name) for place in first.places]:
        pen.say("ahead", places=places)
    pen.say("task")
    pen.write(Slanted(first.goal))
    describe(pen, first, first.places)


def _cast(last: OrdealView) -> list[Person]:
    """Like foes are introduced once."""
    kinds: dict[object, list[CharacterView]] = {}
    for who in sorted(last.characters, key=lambda who: (not who.hero, not who.ally, who.cast_order)):
        kinds.setdefault(who.key if who.hero else (who.sheet.name, who.ally), []).append(who)
    people = (_introduced(alike, last) for alike in kinds.values())
    return [*people, Person(REFEREE, last.name_of(REFEREE), words("cast.referee"))]


def _introduced(alike: list[CharacterView], view: OrdealView) -> Person:
    who, *others = alike
    role = (
        words("cast.hero", name=view.name_of(who.seat)) if who.hero else words("cast.ally" if who.ally else "cast.foe")
    )
    about = words("cast.about", annexes=[each.name for each in who.sheet.annexes]) if who.sheet.annexes else ""
    name = words("cast.several", name=who.sheet.name, count=len(alike)) if others else capitalised(called(who))
    return Person(who.seat, name, role, about, who.look)


def _tell_round(pen: Voice, scene: list[OrdealBeat]) -> None:
    if scene[0].kind == "chapter":
        if pen.first_time("action"):
            pen.chapter(words("chapter.action"), Picture("scenes/ordeals", 40, 440))
        else:
            pen.put(Heading(words("heading.round", nth=nth(scene[0].after.round))))
            pen.vary("round")
    figure: Illustration | None = None
    for phase in split_at(scene, "phase"):
        written = len(pen.chapters[-1].parts), len(pen.sentences)
        figure = _tell_phase(pen, phase, figure)
        idle = (len(pen.chapters[-1].parts), len(pen.sentences)) == written and of_kind(phase, "attack")
        if idle and pen.first_time(f"lull {phase[0].after.round}"):
            pen.vary("lull")
        if len(pen.sentences) >= _PARAGRAPH:
            pen.end_paragraph(figure)
            figure = None
    pen.end_paragraph(figure)


def _tell_phase(pen: Voice, phase: list[OrdealBeat], figure: Illustration | None) -> Illustration | None:
    """Returns the last cards that mattered, if they have still to be shown. `figure` is those of earlier Phases."""
    followers: Followers = {}
    for _, alike in groupby(split_at(phase, *_DEEDS), lambda deed: sentence_of(deed[0])):
        deed = [*chain.from_iterable(alike)]
        beat = deed[0]
        match beat.kind:
            case "attack" | "echo":
                tell_followers(pen, followers)
                figure = tell_attack(pen, deed) or figure
            case "attempt":
                figure = tell_attempt(pen, deed, followers) or figure
                tell_wounds(pen, deed)
            case "out":
                tell_followers(pen, followers)
                _tell_out(pen, beat)
            case "snare":
                pen.vary("snare", name=called(subject(beat)))
            case "heal" if "card" in beat.facts and pen.first_time(f"{beat.facts['who']} heals"):
                pen.say("heal", name=called(subject(beat)))
        if asides := [each for each in deed if _is_aside(each)]:
            tell_followers(pen, followers)
            if figure:
                pen.end_paragraph(figure)
            figure = None
            _tell_asides(pen, asides)
    tell_followers(pen, followers)
    return figure


def _is_aside(beat: OrdealBeat) -> bool:
    """Whether it brings a person's words or doing, which are told just where they came."""
    described = beat.kind == "stage" and any(place.text for place in places_at(beat))
    return described or beat.kind == "referee" or beat.quote is not None


def _tell_asides(pen: Voice, beats: list[OrdealBeat]) -> None:
    for _, (beat, *alike) in groupby(beats, sentence_of):
        if beat.quote:
            pen.put(beat.quote)
        elif beat.kind == "referee":
            tell_change(pen, beat, *alike)
        else:
            describe(pen, beat.after, places_at(beat))


def _tell_out(pen: Voice, beat: OrdealBeat) -> None:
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


def _tell_ending(pen: Voice, view: OrdealView, scene: list[OrdealBeat], outs: list[OrdealBeat]) -> None:
    assert view.outcome
    pen.chapter(view.outcome.title)
    pen.say(f"ending.{view.outcome.ending}")
    why = of_kind(scene, "ending")[0].facts.get("why", "")
    if why.startswith("declared"):
        pen.say(why, referee=view.name_of(REFEREE))
    else:
        _tell_how(pen, view, view.outcome)
    _tell_asides(pen, [beat for beat in scene if _is_aside(beat)])
    for who in view.characters:
        if who.hero:
            pen.put(
                Person(who.seat, who.name, words("afterwards"), _aftermath(pen, who, _why_out(who, outs)), who.look)
            )


def _tell_how(pen: Voice, view: OrdealView, outcome: Outcome) -> None:
    heroes = [who for who in view.characters if who.hero and not who.out]
    foes = [who for who in view.characters if not who.for_heroes]
    away = [who for who in foes if who.quarry and who.at == len(view.places) > 0]
    if outcome.winners and heroes and foes and all(who.out for who in foes):
        pen.say("how.unopposed", heroes=all_called(heroes))
    elif not heroes:
        pen.say("how.all_out")
    elif away and not outcome.winners:
        pen.say("how.escaped", quarry=called(away[0]), heroes=all_called(heroes))
    else:
        pen.write(outcome.text)


def _aftermath(pen: Voice, who: CharacterView, why_out: str) -> str:
    hurts, lost = wounds_in_words(who.wounds), [each.annex.name for each in who.annexes if each.readiness == "lost"]
    if who.afterwards is None:
        key = "afterwards.gone"
    elif hurts:
        key = "afterwards.maimed" if lost else "afterwards.hurt"
    else:
        key = "afterwards.out" if who.out else "afterwards.shaken" if who.taken else "afterwards.unhurt"
    return words(pen.key_for(key), why=why_out, hurts=hurts, lost=lost)
