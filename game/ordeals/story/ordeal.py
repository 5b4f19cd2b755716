"""Story of the whole Ordeal, Round by Round."""

from game.core.views import Outcome
from game.core.words import capitalised, listed
from game.ordeals.steps import REFEREE, worded
from game.ordeals.story import blows, course
from game.ordeals.story.names import OrdealBeat, all_called, called, foe_look, place_called, subject
from game.ordeals.tables import Hurt
from game.ordeals.view import CharacterView, OrdealView
from game.story.beats import Record, of_kind, split_at
from game.story.parts import Heading, Illustration, Person, Picture, Slanted, Story
from game.story.pen import Pen, agreeing, mid_sentence, nth, spelled

_PARAGRAPH = 4
_DEEDS = ("attack", "echo", "attempt", "heal", "snare", "referee", "round", "use", "chips", "out")
_COLLAPSES = {"dead": "falls, and does not move again", "dying": "sinks down, dying", "unconscious": "faints"}
_ENDINGS = {
    "success": "It is done.",
    "slow_success": "It has taken far too long, but it is done.",
    "failure": "There is no way to tell this part kindly.",
    "draw": "Neither side can finish it.",
    "abandoned": "Some things are not worth it.",
}


def tell(record: Record[OrdealView]) -> Story:
    first, last = record.first, record.last
    pen = Pen(" ".join([first.title, *(seat.name for seat in first.seats)]))
    heroes, foes = ([who for who in first.characters if who.hero == side] for side in (True, False))
    pen.chapter("The Trouble")
    pen.write(first.text)
    pen.end_paragraph()
    pen.write(f"It falls to {all_called(heroes)}" + f", with {all_called(foes)} in the way" * bool(foes) + ".")
    if places := [place_called(first, place.name) for place in first.places]:
        pen.write(f"Ahead {agreeing(places, 'lies', 'lie')} {listed(places)}.")
    pen.write("The task is easier said than done.", Slanted(first.goal))
    beats = [beat for beat in record.beats if beat.facts]  # an old save may hold a sentence that gave none
    for scene in split_at(beats, "chapter"):
        if of_kind(scene, "ending"):
            _tell_ending(pen, last, of_kind(beats, "out"))
            pen.overhear(scene)
        else:
            _tell_round(pen, scene)
    cast = [
        *(_introduced(who, last) for who in (*heroes, *foes)),
        Person(REFEREE, last.name_of(REFEREE), "kept order"),
    ]
    subtitle = f"An Ordeal for {all_called(heroes)}"
    return Story(first.title, subtitle, Picture("scenes/ordeals-cover", 0, 900), cast, pen.finished())


def _introduced(who: CharacterView, view: OrdealView) -> Person:
    role = f"played by {view.name_of(who.seat)}" if who.hero else "against them"
    gifts = listed(each.name for each in who.sheet.annexes)
    return Person(who.seat, capitalised(called(who)), role, f"Relies on {gifts}." if gifts else "", foe_look(who))


def _tell_round(pen: Pen, scene: list[OrdealBeat]) -> None:
    if scene[0].kind == "chapter":
        if pen.first_time("action"):
            pen.chapter("The Ordeal", Picture("scenes/ordeals", 40, 440))
        else:
            pen.put(Heading(f"The {nth(scene[0].after.round)} Round"))
            pen.vary("round", "Everybody draws breath, and it begins again.", "There is a lull, and it does not last.")
    figure: Illustration | None = None
    for phase in split_at(scene, "phase"):
        written = len(pen.sentences)
        figure = _tell_phase(pen, phase) or figure
        idle = len(pen.sentences) == written and of_kind(phase, "attack")
        if idle and pen.first_time(f"lull {phase[0].after.round}"):
            pen.vary(
                "lull",
                "For a while it goes back and forth, and nothing tells.",
                "Each side tries the other, and finds no way in.",
            )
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
                name = called(subject(beat))
                pen.vary("snare", f"{name} leaves something nasty for whoever comes next.", f"{name} sets a snare.")
            case "heal" if "card" in beat.facts and pen.first_time(f"{beat.facts['who']} heals"):
                pen.write(f"{called(subject(beat))} finds a moment to see to the wounds.")
            case "referee":
                pen.write(Slanted(beat.text.rstrip(".") + "."))
    course.tell_followers(pen, followers)
    return figure


def _tell_out(pen: Pen, beat: OrdealBeat) -> None:
    who = subject(beat)
    name = called(who)
    if who.out == "beaten":
        pen.vary(
            "beaten",
            f"That is the end of {name}.",
            f"{name} will be no more trouble.",
            f"{name} goes down, and stays down.",
        )
    elif who.out == "yielded":
        pen.vary("yielded", f"{name} has had enough, and yields.", f"{name} holds up a hand: enough.")
    elif who.out in _COLLAPSES:
        pen.write(f"Then the wounds catch up with {name}, who {_COLLAPSES[who.out]}.")
    else:
        pen.write(f"{name} is out of it, {_why_out(who, [beat])}.")


def _why_out(who: CharacterView, outs: list[OrdealBeat]) -> str:
    late = [beat.facts["where"] for beat in outs if beat.facts["who"] == who.key and beat.facts["why"] == "late"]
    return f"too slow at {mid_sentence(worded(late[0]))}" if late and who.out not in _COLLAPSES else who.out or ""


def _tell_ending(pen: Pen, view: OrdealView, outs: list[OrdealBeat]) -> None:
    assert view.outcome
    pen.chapter(view.outcome.title)
    pen.write(_ENDINGS.get(view.outcome.ending, ""), _how(view, view.outcome))
    for who in view.characters:
        if who.hero:
            pen.put(Person(who.seat, who.name, "afterwards", _aftermath(who, _why_out(who, outs))))


def _how(view: OrdealView, outcome: Outcome) -> str:
    heroes = [who for who in view.characters if who.hero and not who.out]
    foes = [who for who in view.characters if not who.hero]
    if outcome.winners and heroes and foes and all(who.out for who in foes):
        return f"There is nobody left to stand against {all_called(heroes)}, and it is suddenly very quiet."
    if not heroes:
        return "Not one of the heroes is left to go on."
    if not outcome.winners and (away := [who for who in foes if who.quarry and who.at == len(view.places) > 0]):
        return f"{called(away[0])} gets clean away, and {all_called(heroes)} can only watch."
    return outcome.text


def _aftermath(who: CharacterView, why_out: str) -> str:
    if who.afterwards is None:
        return f"Is {why_out}, and will face no more Ordeals."
    lasting = [hurt for hurt in who.wounds if hurt >= Hurt.FLESH]
    lost = listed(each.annex.name for each in who.annexes if each.readiness == "lost")
    if lasting:
        hurts = listed(spelled(lasting.count(hurt), f"{hurt.word} wound") for hurt in dict.fromkeys(lasting))
        return f"Limps away with {hurts}" + f", and without {lost}" * bool(lost) + "."
    if who.out:
        return f"Went out ({why_out}), and will want another try."
    return "Comes away shaken, and in one piece." if who.taken else "Comes away without a scratch."
