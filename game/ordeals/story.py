"""Story of an Ordeal, told in the present as a commentator would: what changed things, and no bookkeeping."""

from collections import Counter
from collections.abc import Iterable

from game.core.cards import BY_KEY, Card
from game.core.errors import Messages
from game.core.messages import worded
from game.core.views import Outcome
from game.core.words import capitalised
from game.ordeals.content import Annex
from game.ordeals.looks import STOCK_FOES
from game.ordeals.steps import REFEREE
from game.ordeals.tables import Hurt
from game.ordeals.view import CharacterView, OrdealView
from game.story.beats import Beat, Record, of_kind, split_at
from game.story.parts import Group, Heading, Illustration, Look, Person, Picture, Slanted, Story
from game.story.pen import Pen, mid_sentence, nth, spelled

_PARAGRAPH = 4
_DEEDS = ("attack", "echo", "attempt", "heal", "snare", "referee", "round", "use", "chips", "out")
_COLLAPSES = ("dead", "dying", "unconscious")
_BARRIERS = ("obstacle", "trap")
_EASY = 5
Followers = dict[str, list[CharacterView]]
STORY = Messages("ordeals-story")
words = STORY.words
OrdealBeat = Beat[OrdealView]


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
    followers: Followers = {}
    for deed in split_at(phase, *_DEEDS):
        beat = deed[0]
        match beat.kind:
            case "attack" | "echo":
                _tell_followers(pen, followers)
                figure = _tell_attack(pen, deed) or figure
            case "attempt":
                figure = _tell_attempt(pen, deed, followers) or figure
                _tell_wounds(pen, deed)
            case "out":
                _tell_out(pen, beat)
            case "snare":
                pen.vary("snare", name=called(subject(beat)))
            case "heal" if "card" in beat.facts and pen.first_time(f"{beat.facts['who']} heals"):
                pen.say("heal", name=called(subject(beat)))
            case "referee":
                pen.write(Slanted(beat.text.rstrip(".") + "."))
    _tell_followers(pen, followers)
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


def _tell_attack(pen: Pen, beats: list[OrdealBeat]) -> Illustration | None:
    """Returns the cards, if they did real harm. A blow that comes to nothing is told only once for each pair."""
    attacker, facts = subject(beats[0]), beats[0].facts
    aimed_at = [facts["target"]] if beats[0].kind == "echo" else facts["targets"]
    targets = [who for who in map(subject, of_kind(beats, "parry", "armour", "unhurt", "wound")) if who.key in aimed_at]
    if not targets:
        return None
    doomed = all(_mortally_hurt(beats[0].before.character(who.key)) for who in targets)
    if doomed and pen.times("dead_on_feet") >= 2:
        return None
    hurts = _worst_hurts(beats)
    harmed = {key: hurt for key, hurt in hurts.items() if hurt >= Hurt.FLESH}
    fresh = pen.first_time(f"{attacker.key} at {targets[0].key}")
    if not (harmed or fresh or (hurts and pen.first_time(f"rattled {targets[0].key} {beats[0].before.round}"))):
        return None
    _tell_swing(pen, beats[0], called(attacker), all_called(targets))
    if not harmed:
        _tell_escape(pen, beats, called(targets[0]), rattled=bool(hurts))
        return None
    _tell_wounds(pen, beats)
    parried = tuple(BY_KEY[beat.facts["card"]] for beat in of_kind(beats, "parry"))
    groups = (Group(attacker.name, cards_in(beats[0])), Group(words("figure.parry"), parried))
    worst, hurt_ones = max(harmed.values()), all_called(map(beats[0].after.character, harmed))
    caption = words("figure.flesh" if worst == Hurt.FLESH else "figure.wound", level=worst.word, who=hurt_ones)
    return Illustration(tuple(group for group in groups if group.cards), caption) if groups[0].cards else None


def _worst_hurts(beats: list[OrdealBeat]) -> dict[str, Hurt]:
    worst: dict[str, Hurt] = {}
    for beat in of_kind(beats, "wound"):
        if beat.facts["what"] in ("taken", "body", "last_body"):
            key = beat.facts["who"]
            worst[key] = max(Hurt[beat.facts["level"].upper()], worst.get(key, Hurt.NONE))
    return worst


def _tell_wounds(pen: Pen, beats: list[OrdealBeat]) -> None:
    before, after = beats[0].before, beats[-1].after
    for key, hurt in _worst_hurts(beats).items():
        who = after.character(key)
        if hurt < Hurt.FLESH:
            continue
        if who.sheet.bodies:
            _tell_losses(pen, who, before.character(key).bodies - who.bodies)
        elif _mortally_hurt(before.character(key)):
            pen.vary("dead_on_feet", name=called(who))
        else:
            pen.vary("stung" if _with_words(after) else hurt.word, name=called(who))


def _mortally_hurt(who: CharacterView) -> bool:
    return any(hurt >= Hurt.MORTAL for hurt in who.wounds)


def _tell_losses(pen: Pen, who: CharacterView, lost: int) -> None:
    if who.bodies and lost:
        pen.vary("bodies", lost=spelled(lost), name=called(who), left=spelled(who.bodies))


def _with_words(view: OrdealView) -> bool:
    weapons = [each for who in view.characters if not who.hero for each in who.sheet.annexes]
    return bool(weapons) and all("talk" in each.tags for each in weapons)


def _tell_swing(pen: Pen, beat: OrdealBeat, name: str, target: list[str]) -> None:
    annex = annex_used(beat)
    weapon = annex.name if annex else ""
    if beat.kind == "echo":
        key = "echo"
    elif _with_words(beat.after):
        key = "argue.annex" if annex else "argue"
    elif annex and "fight" in annex.tags:
        key = "shoot" if "ranged" in annex.nimbeds else "swing"
        weapon = words("the", name=annex.descendant) if annex.descendant else weapon
    else:
        key = "lunge"
    pen.vary(key, name=name, target=target, weapon=weapon)


def _tell_escape(pen: Pen, beats: list[OrdealBeat], name: str, rattled: bool) -> None:
    parries = of_kind(beats, "parry")
    threatened = {hurt["level"] for beat in of_kind(beats, "threat") for hurt in beat.facts["hurts"]}
    if parries and threatened & {"mortal", "carnage"}:
        pen.vary("saved", name=name, card=parries[0].facts["card"])
    elif rattled:
        pen.vary("rattled", name=name)
    else:
        pen.vary("armour" if of_kind(beats, "armour") else "parried", name=name)


def _tell_attempt(pen: Pen, beats: list[OrdealBeat], followers: Followers) -> Illustration | None:
    """Anybody who only does what another has done is added to `followers`, to be told together."""
    who, facts, annex = subject(beats[0]), beats[0].facts, annex_used(beats[0])
    barrier, pips, bar = facts["barrier"], facts["pips"], facts["bar"]
    place = words(barrier) if barrier in _BARRIERS else place_called(beats[0].after, worded(facts["where"]))
    name, what, margin = called(who), (barrier, facts["where"]), pips - bar
    caption = words("figure.attempt", name=who.name, place=place, pips=pips, bar=bar)
    figure = Illustration((Group("", cards_in(beats[0])),), caption)
    if of_kind(beats, "trap"):
        pen.vary("sprung", name=name)
        return figure
    if facts["result"] == "failed":
        if pen.first_time(f"{who.key} fails {what}"):
            pen.vary("balked", name=name, place=place)
    elif barrier in _BARRIERS:
        if facts["result"] == "disabled":
            pen.vary("disabled", name=name, place=place)
        elif barrier == "trap" and pen.first_time(f"trap at {who.at}"):
            pen.vary("spotted", name=name)
    elif pen.first_time(f"past {what}"):
        _tell_followers(pen, followers)
        if beats[0].after.track == "locations":
            pen.vary("reaches", name=name, place=place)
        elif annex and not annex.descendant and pen.first_time(f"{who.key} shows off"):
            pen.say("shows_off" if margin >= _EASY else "gets_by", name=name, place=place, annex=annex.name)
        else:
            easy = margin >= _EASY or len(beats[0].after.characters) == 1
            pen.vary("scrapes" if margin == 1 else "sails" if easy else "leads", name=name, place=place)
        return figure if margin == 1 or margin >= _EASY else None
    else:
        followers.setdefault(place, []).append(who)
    return None


def _tell_followers(pen: Pen, followers: Followers) -> None:
    for place, people in followers.items():
        just_named = pen.sentences and place.casefold() in pen.sentences[-1].casefold()
        pen.vary("follows" if just_named else "catches_up", who=all_called(people), count=len(people), place=place)
    followers.clear()


def foe_look(who: CharacterView) -> Look | None:
    return who.look


def called(who: CharacterView) -> str:
    return words("the", name=who.name) if not who.hero and who.name.lower() in STOCK_FOES else who.name


def all_called(people: Iterable[CharacterView]) -> list[str]:
    return list(dict.fromkeys(map(called, people)))


def place_called(view: OrdealView, name: str) -> str:
    """A bare "Road" is "the road", if the scenario's own words call it that."""
    usual = words("the", name=name.lower())
    return usual if usual in view.text else mid_sentence(name)


def annex_used(beat: OrdealBeat) -> Annex | None:
    """By whoever's turn it was."""
    annexes = (each for who in beat.before.characters if who.turn == "acting" for each in who.annexes)
    return next((each.annex for each in annexes if each.used), None)


def subject(beat: OrdealBeat) -> CharacterView:
    return beat.after.character(beat.facts["who"])


def cards_in(beat: OrdealBeat) -> tuple[Card, ...]:
    """Those played for an attempt or an attack, with any aim."""
    return tuple(BY_KEY[key] for key in (*beat.facts.get("cards", ()), *beat.facts.get("aim", ())))
