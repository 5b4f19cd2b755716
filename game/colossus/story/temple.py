"""The story of each Temple: who comes to it and for what, the clue, and at the last the roles and the answers."""

from game.colossus.characters import quoted
from game.colossus.story.names import QuestBeat, hero, heroes, words
from game.colossus.story.voices import has_lines, overhear, vary
from game.colossus.view import QuestView
from game.story.beats import of_kind
from game.story.parts import Person, Picture, Slanted
from game.story.pen import Pen


def tell_temple(pen: Pen, scene: list[QuestBeat], left_to_us: bool) -> None:
    view, ours = scene[-1].after, left_to_us and not has_lines(scene)
    again = bool(view.slain) and scene[0].kind == "chapter"
    if again:
        final = view.slain == view.house.colossi
        title = words("chapter.temple.last" if final else "chapter.temple.again")
        pen.chapter(title, Picture("scenes/temple") if final else None)
        pen.vary("wake" if scene[0].before.party else "nobody_wakes")
    known = {each.seat for each in scene[0].before.party} if view.slain else set()
    for beat in scene:
        if beat.kind == "character" and beat.facts["seat"] not in known:
            known |= set(new := [each.seat for each in beat.after.party if each.seat not in known])
            _introduce(pen, view, new, again)
        elif beat.kind == "redraw" and beat.facts["redrawn"]:
            pen.say("redrawn")
        elif beat.kind == "clue":
            pen.end_paragraph()
            vary(pen, "voice", ours)
            pen.write(beat.before.tale.text if ours else Slanted(words("clue", text=beat.facts["text"])))
        elif beat.kind == "accused":
            vary(pen, "accused", ours, name=beat.facts["character"])
        elif beat.kind == "judged":
            vary(pen, "judged.right" if beat.facts["right"] else "judged.wrong", ours, name=beat.facts["character"])
        elif beat.kind == "exposed":
            traitor = beat.facts["seat"]
            key = "cleared" if not traitor else "exposed" if beat.after.party else "exposed.alone"
            vary(pen, key, ours, name=hero(view, traitor))
        elif beat.kind == "offer":
            _tell_offers(pen, beat.before, ours)
        elif beat.kind == "vote" and beat is of_kind(scene, "vote")[0]:
            _tell_votes(pen, beat.after)
        overhear(pen, [beat])
    pen.end_paragraph()


def _introduce(pen: Pen, view: QuestView, seats: list[str], newcomers: bool) -> None:
    seekers = {seat: who for seat in seats if (who := view.seat(seat).character)}
    if newcomers:
        named = [who.name for seat, who in seekers.items() if who.name != view.name_of(seat)]
        if unnamed := [view.name_of(seat) for seat, who in seekers.items() if who.name == view.name_of(seat)]:
            pen.say("stranger_unnamed", names=unnamed)
        if named:
            pen.vary("stranger", who=named)
    if aloud := [who.name for who in seekers.values() if not who.wish]:
        pen.vary("wish_spoken", who=aloud)
    for seat, who in seekers.items():
        if who.wish:
            pen.put(Person(seat, who.name, words("wishes"), quoted(who.wish)))


def _tell_offers(pen: Pen, view: QuestView, ours: bool) -> None:
    pen.vary("offers.ours" if ours else "offers.wronged" if view.outcast else "offers")
    for seat in view.party if ours else ():
        pen.end_paragraph()
        pen.say("offer.to", name=hero(view, seat.seat))
        pen.write(Slanted(words("offer", text=seat.offer)))
    if ours:
        pen.end_paragraph()


def _tell_votes(pen: Pen, view: QuestView) -> None:
    yes, no = ([each.seat for each in view.party if each.vote == vote] for vote in ("accept", "refuse"))
    pen.say("votes")
    if (yes and no) or len(view.party) == 1:
        for key, seats in (("votes.yes", yes), ("votes.no", no)):
            if seats:
                pen.say(key, who=heroes(view, seats))
    else:
        pen.say("votes.all_yes" if yes else "votes.all_no")
