"""The story of a game that has no teller of its own: what was told and typed, the turns of fortune, and the end."""

from collections import Counter
from collections.abc import Sequence

from game.arbiter.replay import Replay
from game.core.assets import ASSETS
from game.core.cards import FACE_DOWN
from game.core.errors import Messages
from game.core.seats import EVERYTHING
from game.core.views import View
from game.files import pictures
from game.story.beats import Beat, public_record
from game.story.parts import Face, Group, Illustration, Person, Picture, Story
from game.story.pen import Pen, spelled

_STORY = Messages("core-story")
_PASSED_OVER = ("peek", "sitter", "written", "storyteller", "get", "draw", "shuffle", "turn_up", "show", "roll", "end")
_PARAGRAPH = 6
_FIRST_MOVES, _LAST_MOVES, _LEADS = 2, 3, 4
_MOST_SHOWN = 7
_OFTEN = 3


def tell(replay: Replay) -> Story:
    record, title = public_record(replay), replay.rules.title
    view, pen = record.last, Pen(_STORY, title)
    beats = [beat for beat in record.beats if beat.quote or beat.kind not in _PASSED_OVER]
    in_rounds = any(beat.kind == "chapter" for beat in beats)
    pen.chapter(record.first.chapter if in_rounds else _STORY.words("chapter"))
    pen.say("opening", names=[seat.name for seat in view.seats])
    _tell_play(pen, beats, over=bool(view.outcome))
    if view.outcome:
        pen.chapter(view.outcome.title)
        pen.write(*(beat.text for beat in _last_moves(beats)), view.outcome.text)
    pen.end_paragraph(_on_the_table(view))
    whole = replay.view(replay.length, EVERYTHING) if view.outcome and replay.open else view
    for seat in view.seats:
        if counts := _counts(whole, seat.seat):
            pen.put(Person(seat.seat, seat.name, about=counts))
    winners = view.outcome.winners if view.outcome else ()
    cast = [
        Person(each.seat, each.name, _STORY.words("winner") * (each.seat in winners), _habit(beats, each.seat))
        for each in view.seats
    ]
    subtitle = replay.rules.pitch or _STORY.words("subtitle")
    return Story(title, subtitle, _cover(getattr(view, "backdrop", "")), cast, pen.finished(), _STORY.words("kicker"))


def _tell_play(pen: Pen, beats: Sequence[Beat[View]], over: bool) -> None:
    """Of the moves, only the first few are told, and any that somebody remarked on."""
    moves = [at for at, beat in enumerate(beats) if beat.kind == "move"]
    remarked = [max((at for at in moves if at < said), default=0) for said, beat in enumerate(beats) if beat.quote]
    last = moves[-_LAST_MOVES:]
    told = {*moves[:_FIRST_MOVES], *remarked} if over else {*moves[:_FIRST_MOVES], *remarked, *last}
    leads, passed = _leads(beats), 0
    for at, beat in enumerate(beats):
        if beat.kind == "chapter":
            pen.chapter(beat.text)
        elif beat.quote:
            pen.put(beat.quote)
        elif beat.kind == "move" and at not in told:
            passed += 1
        else:
            if beat.kind == "move" and passed > _LAST_MOVES:
                pen.end_paragraph()
                pen.say("later", count=spelled(passed))
            pen.write(beat.text)
            passed = 0
        if at in leads:
            pen.write(leads[at])
        if len(pen.sentences) >= _PARAGRAPH:
            pen.end_paragraph()


def _last_moves(beats: Sequence[Beat[View]]) -> list[Beat[View]]:
    return [beat for beat in beats if beat.kind == "move"][-_LAST_MOVES:]


def _leads(beats: Sequence[Beat[View]]) -> dict[int, str]:
    """The last few times that a turn ended with somebody new ahead on a public `score`, by the beat."""
    leads, leader = {}, None
    for at, beat in enumerate(beats):
        view = beat.after
        if view.outcome or view.to_act == beat.before.to_act or any(it.after is view for it in beats[at + 1 : at + 2]):
            continue
        scores = [each for each in view.counters if each.key == f"score.{each.owner}" and isinstance(each.value, int)]
        best = [each for each in scores if each.value == max(int(it.value) for it in scores)]
        if len(scores) > 1 and len(best) == 1 and (owner := best[0].owner) and owner != leader:
            facts = {"name": view.name_of(owner), "label": best[0].label, "value": best[0].value}
            leads[at], leader = _STORY.words("lead", **facts), owner
    return dict([*leads.items()][-_LEADS:])


def _counts(view: View, seat: str) -> str:
    return " · ".join(f"{each.label}: {each.value}" for each in view.counters if each.owner == seat)


def _habit(beats: Sequence[Beat[View]], seat: str) -> str:
    named = Counter(
        it.facts["card"] for it in beats if it.kind == "move" and it.facts.get("seat") == seat and "card" in it.facts
    )
    often = [(card, times) for card, times in named.most_common(1) if times >= _OFTEN]
    return _STORY.words("habit", card=often[0][0], count=spelled(often[0][1])) if often else ""


def _on_the_table(view: View) -> Illustration | None:
    """The cards that lie face up in the middle. Of a pile, that is the top one."""
    groups = []
    for zone in view.zones:
        faces = [card for card in zone.cards[-1 if zone.pile else -_MOST_SHOWN :] if isinstance(card, Face)]
        if faces and FACE_DOWN not in faces and not zone.owner:
            groups.append(Group(zone.label, tuple(faces)))
    return Illustration(tuple(groups)) if groups else None


def _cover(backdrop: str) -> Picture:
    """`backdrop` is one of our drawings by its name, or the key of a user's picture."""
    for name in (f"scenes/{backdrop}", f"landscapes/{backdrop}"):
        if backdrop.replace("-", "").isalpha() and (ASSETS / "art" / f"{name}.svg").is_file():
            return Picture(name)
    return Picture("scenes/campfire", own=backdrop if pictures.has(backdrop) else "")
