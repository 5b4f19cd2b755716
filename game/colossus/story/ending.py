"""The story of the end, won or lost: what became of each wish, what the quest came to, and the Dormin."""

from game.colossus.characters import quoted
from game.colossus.endings import FOE_STANDS
from game.colossus.steps import GUIDE, STAGES
from game.colossus.story.names import QuestBeat, hero, player, words
from game.colossus.story.reveal import Reveal
from game.colossus.story.voices import all_ours, overhear, recite, vary
from game.colossus.view import QuestView, Seat
from game.core.words import mid_sentence
from game.story.beats import Record, of_kind
from game.story.parts import Heading, Illustration, Person, Picture, Slanted
from game.story.pen import Pen, nth, spelled


def tell_ending(pen: Pen, record: Record[QuestView], scene: list[QuestBeat], left_to_us: bool) -> None:
    view = record.last
    assert view.outcome
    ending = view.outcome.ending
    pen.chapter(view.outcome.title, _picture(view, ending))
    foe = mid_sentence(view.fight.name) if view.fight else ""
    vary(pen, f"ending.{ending}", left_to_us and all_ours(scene, *view.passages), foe=foe)
    _look_back(pen, record)
    for kill in of_kind(record.beats, "kill"):
        for seat in map(kill.after.seat, kill.after.just_fallen):
            if seat.character != view.seat(seat.seat).character and seat.character and seat.character.wish:
                pen.put(Person(seat.seat, seat.character.name, words("wish.dead"), quoted(seat.character.wish)))
    for seat in view.seats:
        _tell_wish(pen, view, seat)
    pen.end_paragraph()
    recite(pen, view, view.passage("closing"), slanted=True)
    overhear(pen, scene)
    pen.end_paragraph()
    winners = [player(view, seat) for seat in view.outcome.winners]
    pen.write(Slanted(words("winners" if winners else "winners.none", names=winners)))


def _picture(view: QuestView, ending: str) -> Picture | None:
    if view.fight and ending in FOE_STANDS:
        return Picture(f"colossi/{view.fight.silhouette}", 60, 520, view.fight.picture)
    return Picture("scenes/campfire", 130, 660) if ending == "abandoned" else None


def _look_back(pen: Pen, record: Record[QuestView]) -> None:
    days = sum(beat.facts.get("scene") == "day" for beat in of_kind(record.beats, "chapter"))
    counts = {"day": days} | {kind: len(of_kind(record.beats, kind)) for kind in ("passed", "failed", "memory", "kill")}
    sums = [words(f"sum.{key}", count=count, number=spelled(count)) for key, count in counts.items() if count]
    if len(sums) > 1:
        pen.say("sum", sums=sums)
    since = max((index for index, beat in enumerate(record.beats) if beat.kind == "kill"), default=0)
    if falls := of_kind(record.beats[since:], "fall"):
        best = max(falls, key=lambda beat: beat.facts["stage"])
        key = "highest.top" if best.facts["stage"] == STAGES else "highest"
        pen.say(key, name=hero(best.before, best.facts["seat"]), nth=nth(best.facts["stage"]))


def _tell_wish(pen: Pen, view: QuestView, seat: Seat) -> None:
    if not (who := seat.character):
        return
    passage = view.passage(f"wish-{seat.seat}")
    if passage:
        fate = "twisted" if view.seat(GUIDE).role == "dormin" else "granted"
    elif seat.seat == view.outcast:
        fate = "outcast"
    elif seat.role == "dormin":
        fate = "shadow" if view.outcome and view.outcome.ending == "shadow_wins" else "traitor"
    else:
        fate = "dead" if not who.alive else "refused" if seat.vote == "refuse" and seat.epilogue else "unmet"
    pen.put(Person(seat.seat, who.name, words(f"wish.{fate}"), quoted(who.wish) if who.wish else ""))
    recite(pen, view, passage or view.passage(f"after-{seat.seat}"))


def tell_reveal(pen: Pen, reveal: Reveal, view: QuestView) -> None:
    pen.chapter(words("chapter.reveal"))
    if reveal.seat:
        pen.put(Person(reveal.seat, reveal.verdict, "", reveal.summary))
    else:
        pen.write(f"{reveal.verdict}.", reveal.summary)
    told = tuple(each.text for each in view.passages if each.text)
    for each in reveal.tells:
        if not each.text.endswith(told):
            pen.put(Heading(words("heading.tell", title=each.title, when=mid_sentence(each.when))))
            pen.write(each.text)
            pen.end_paragraph(Illustration(each.groups) if each.groups else None)
