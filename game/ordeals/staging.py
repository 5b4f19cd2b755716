"""The Referee's changes to the track in mid-Ordeal: its Stages, Obstacles and Traps, its clock, and its end."""

from itertools import count

from msgspec.structs import replace

from game.core.actions import Actions
from game.core.messages import Disclosed, Facts
from game.core.moves import Move
from game.core.seats import LONGEST_NAME, typed
from game.ordeals import rounds, track
from game.ordeals.characters import numbered
from game.ordeals.content import LONGEST_TEXT, MOST_OBSTACLES, MOST_PIPS, MOST_STAGES
from game.ordeals.referee import adjustment, barrier_at, log, within_reach
from game.ordeals.state import Barrier, Ordeal, Place
from game.ordeals.steps import BETWEEN_TURNS, Step, refusal, words

MOST_PHASES = 999
DRAWN = 0
"""In place of a difficulty, to leave it to chance."""
GAP = 13
"""What a cut Stage leaves. It takes an Ace, a Joker, carry or prepared cards."""
_WORDING = ("name", "describe", "label")
_KINDS = ("stage", "obstacle", "trap")
_LOWEST_CARD, _HIGHEST_CARD = 2, 14
_LEVEL_GROUND = 5
"""The difficulty of going back to where a fight began, once it has somewhere else to go."""

actions = Actions[Ordeal]()


def _check_name(*name: str) -> str:
    return typed(" ".join(name), "name", LONGEST_NAME) if "".join(name).strip() else ""


def _places(ordeal: Ordeal) -> int:
    """A fight with no track has the one place where everybody stands."""
    return max(1, len(ordeal.places))


def check_add(ordeal: Ordeal, kind: str, place: int, pips: int, *name: str) -> None:
    if kind not in _KINDS:
        raise refusal("referee.track.kind", choices=_KINDS)
    if kind == "stage" and len(ordeal.places) >= MOST_STAGES:
        raise refusal("referee.track.long", most=MOST_STAGES)
    if kind == "stage":
        numbered(range(_places(ordeal) + 1), place, "stage")
    elif not ordeal.places:
        raise refusal("referee.track.none")
    elif len(numbered(ordeal.places, place, "stage").obstacles) >= MOST_OBSTACLES:
        raise refusal("referee.track.crowded", where=track.where(ordeal, place - 1), most=MOST_OBSTACLES)
    if not DRAWN <= pips <= MOST_PIPS:
        raise refusal("referee.track.pips", most=MOST_PIPS)
    _check_name(*name)


@adjustment(actions, "add", check_add)
def add_in_the_open(ordeal: Ordeal, seat: str, kind: str, place: int, pips: int, *name: str) -> None:
    card = _lay(ordeal, kind, place - 1, pips, _check_name(*name), face_up=True)
    log(ordeal, f"add.{kind}", pips=card.pips, **_called(card), **track.located(ordeal, place - 1))


@adjustment(actions, "hide", check_add)
def add_face_down(ordeal: Ordeal, seat: str, kind: str, place: int, pips: int, *name: str) -> None:
    """Everybody sees a card go down, and no more than that."""
    _lay(ordeal, kind, place - 1, pips, _check_name(*name), face_up=False)
    ordeal.reason_hidden = True
    log(ordeal, "hide.stage" if kind == "stage" else "hide.card", **track.located(ordeal, place - 1))


def _lay(ordeal: Ordeal, kind: str, index: int, pips: int, name: str, face_up: bool) -> Barrier:
    if not ordeal.places:
        _open_the_ground(ordeal)
    pips = pips or max(ordeal.scenario.minimum, _LOWEST_CARD + ordeal.chance.below(_HIGHEST_CARD - _LOWEST_CARD + 1))
    taken = {each.key for place in ordeal.places for each in (*place.ways, *place.obstacles)}
    suit = {"trap": "spades", "obstacle": "clubs"}.get(kind, ordeal.scenario.suit)
    card = Barrier(next(key for key in count() if key not in taken), pips, suit, kind == "trap", face_up)
    card.secret = not face_up
    if kind == "stage":
        _insert(ordeal, index, Place(name, [card]))
    else:
        card.name = name
        ordeal.places[index].obstacles.append(card)
    return card


def _called(card: Barrier) -> Facts:
    return {"label": card.name, "labelled": bool(card.name)}


def _open_the_ground(ordeal: Ordeal) -> None:
    """A plain fight gains Locations, and so keeps its goal."""
    ordeal.track, ordeal.places = "locations", [Place("", [Barrier(0, _LEVEL_GROUND, "clubs", face_up=True)])]
    if "move" not in ordeal.scenario.tags:
        ordeal.scenario = replace(ordeal.scenario, tags=(*ordeal.scenario.tags, "move"))
    ordeal.forget()


def _insert(ordeal: Ordeal, index: int, place: Place) -> None:
    """Everybody stays on the ground that they stood on. A Stage that is still to be crossed brings its own time."""
    left, ahead = rounds.phases_left(ordeal), _lies_ahead(ordeal, index - 1)
    ordeal.places.insert(index, place)
    for character in ordeal.cast.values():
        character.at += character.at >= index
    if ordeal.track == "medium" and left is not None:
        _set_time(ordeal, left + rounds.allowance(ordeal, index) * ahead)
    else:
        ordeal.clock_stage += ordeal.timed and ordeal.clock_stage >= index


def _lies_ahead(ordeal: Ordeal, index: int) -> bool:
    return any(each.hero and each.at <= index for each in ordeal.standing)


def check_cut(ordeal: Ordeal, place: int) -> None:
    check_add(ordeal, "obstacle", place, GAP)


@adjustment(actions, "cut", check_cut)
def cut(ordeal: Ordeal, seat: str, place: int) -> None:
    """Nobody moves, and whoever has still to cross has a gap in their way."""
    _lay(ordeal, "obstacle", place - 1, GAP, words("gap"), face_up=True).gap = True
    stranded = [each.name for each in ordeal.standing if each.at < place and ordeal.track != "locations"]
    log(ordeal, "cut", pips=GAP, names=stranded, **track.located(ordeal, place - 1))


def check_remove(ordeal: Ordeal, place: int, *card: int) -> None:
    stage = numbered(ordeal.places, place, "stage")
    if card[1:] or (card and within_reach(ordeal, place, *card) in stage.ways):
        raise refusal("referee.track.remove")
    if not card and ordeal.racing and len(ordeal.places) <= 1 + (ordeal.track == "locations"):
        raise refusal("referee.track.last")


@adjustment(actions, "remove", check_remove)
def remove(ordeal: Ordeal, seat: str, place: int, *card: int) -> None:
    stage, at = ordeal.places[place - 1], track.located(ordeal, place - 1)
    gone = [stage.obstacles.pop(card[0] - 1)] if card else stage.obstacles
    for character in ordeal.cast.values():
        character.beaten = [key for key in character.beaten if all(key != each.key for each in gone)]
    if card and rounds.clock_runs(ordeal):
        ordeal.stage_phases = min(ordeal.stage_phases, rounds.allowance(ordeal, ordeal.clock_stage) - 1)
    if not card:
        displaced = [each.name for each in ordeal.standing if each.at == place - 1]
        _take_out(ordeal, place - 1)
        log(ordeal, "remove.stage", names=displaced, **at)
        track.reveal(ordeal)
    elif gone[0].face_up:
        log(ordeal, "remove.trap" if gone[0].trap else "remove.obstacle", **_called(gone[0]), **at)
    else:
        ordeal.reason_hidden = True
        log(ordeal, "remove.card", **at)


def _take_out(ordeal: Ordeal, index: int) -> None:
    """Whoever stood there falls back a Stage, and so has as far to go as before, in as much time."""
    left = rounds.phases_left(ordeal)
    del ordeal.places[index]
    last = max(0, len(ordeal.places) - 1 - (ordeal.track == "locations" and ordeal.racing))
    for character in ordeal.cast.values():
        if character.at == index:
            character.put_at(min(max(0, index - 1), last))
        elif character.at > index:
            character.at -= 1
    if not ordeal.places:
        ordeal.track = "none"
    ordeal.forget()
    if ordeal.track == "medium" and left is not None:
        _set_time(ordeal, left)
    elif ordeal.clock_stage == index and ordeal.timed:
        ordeal.stage_phases = 0
    elif ordeal.clock_stage > index:
        ordeal.clock_stage -= 1
    keep_time_with_the_rearmost(ordeal)


def keep_time_with_the_rearmost(ordeal: Ordeal) -> None:
    """On a High track, whoever is put behind the clock would be out with no chance to cross."""
    rearmost = min((each.at for each in ordeal.standing), default=ordeal.clock_stage)
    if ordeal.track == "high" and rearmost < ordeal.clock_stage:
        ordeal.clock_stage, ordeal.stage_phases = rearmost, 0


def renumbers(undone: Move, worded: Move) -> bool:
    """Stages and their cards go by number, so words for one must not land on its neighbour.

    Nor may words that were typed in the private panel land in the open tray that it was reached from.
    """
    if undone.verb in ("panel", "pause") and worded.verb in ("invent", "because"):
        return True
    if worded.verb not in _WORDING or undone.verb not in ("add", "hide", "remove"):
        return False
    if undone.verb == "remove" and undone.args[1:]:
        return worded.verb == "label" and undone.args[0] == worded.args[0]
    kind, place = ("stage", undone.args[0]) if undone.verb == "remove" else undone.args[:2]
    return kind == "stage" and int(place) <= int(worded.args[0])


def check_name(ordeal: Ordeal, place: int, name: str) -> None:
    numbered(ordeal.places, place, "stage")
    _check_name(name)


@adjustment(actions, "name", check_name, typed=True, steps=())
def name_stage(ordeal: Ordeal, seat: str, place: int, name: str) -> None:
    stage, was = ordeal.places[place - 1], track.where(ordeal, place - 1)
    stage.name = _check_name(name)
    log(ordeal, "name", hidden=stage.secret, was=was, where=stage.name or track.where(ordeal, place - 1), place=place)


def check_describe(ordeal: Ordeal, place: int, text: str) -> str:
    numbered(ordeal.places, place, "stage")
    return typed(text, "line", LONGEST_TEXT) if text.strip() else ""


@adjustment(actions, "describe", check_describe, typed=True, steps=())
def describe(ordeal: Ordeal, seat: str, place: int, text: str) -> None:
    ordeal.places[place - 1].text = text = check_describe(ordeal, place, text)
    log(
        ordeal,
        "describe" if text else "no_description",
        hidden=not track.in_sight(ordeal, place - 1),
        text=text,
        **track.located(ordeal, place - 1),
    )


def check_label(ordeal: Ordeal, place: int, card: int, name: str) -> None:
    if within_reach(ordeal, place, card) in ordeal.places[place - 1].ways:
        raise refusal("referee.track.label")
    _check_name(name)


@adjustment(actions, "label", check_label, typed=True, steps=())
def label_obstacle(ordeal: Ordeal, seat: str, place: int, card: int, name: str) -> None:
    barrier = barrier_at(ordeal, place, card)
    barrier.name, kind = _check_name(name), "trap" if barrier.trap else "obstacle"
    log(
        ordeal,
        "label" if barrier.name else "no_label",
        hidden=not barrier.face_up,
        barrier=kind,
        **_called(barrier),
        **track.located(ordeal, place - 1),
    )


def check_reveal(ordeal: Ordeal, place: int, card: int) -> None:
    if within_reach(ordeal, place, card).face_up:
        raise refusal("referee.track.face_up")


@adjustment(actions, "reveal", check_reveal)
def turn_up(ordeal: Ordeal, seat: str, place: int, card: int) -> None:
    barrier, stage = barrier_at(ordeal, place, card), ordeal.places[place - 1]
    if barrier in stage.ways:
        track.turn_up(ordeal, place - 1, [barrier])
    barrier.face_up, kind = True, track.kind_of(ordeal, place - 1, barrier).lower()
    facts = _called(barrier) | track.located(ordeal, place - 1)
    log(ordeal, f"reveal.{kind}", pips=Disclosed(barrier.pips), **facts)


def check_clock(ordeal: Ordeal, phases: int) -> None:
    if not (0 if ordeal.deadline and not rounds.clock_runs(ordeal) else 1) <= phases <= MOST_PHASES:
        raise refusal("referee.clock", most=MOST_PHASES)


@adjustment(actions, "clock", check_clock)
def set_clock(ordeal: Ordeal, seat: str, phases: int) -> None:
    """The Phases left, counting this one. Where the track keeps no time they are the whole Ordeal's, and 0 is none."""
    if rounds.clock_runs(ordeal):
        _set_time(ordeal, phases)
    else:
        ordeal.deadline = phases and ordeal.phases + phases
    log(ordeal, "clock" if phases else "no_clock", phases=phases)


def _set_time(ordeal: Ordeal, phases: int) -> None:
    """A Medium track's time is that of its last Stages, so its clock goes to the first one that is needed."""
    if ordeal.track == "medium":
        ordeal.clock_stage = len(ordeal.places) - 1
        while ordeal.clock_stage and phases > (allowed := rounds.allowance(ordeal, ordeal.clock_stage)):
            ordeal.clock_stage, phases = ordeal.clock_stage - 1, phases - allowed
    ordeal.stage_phases = rounds.allowance(ordeal, ordeal.clock_stage) - phases


def check_declare(ordeal: Ordeal, result: str) -> None:
    if result not in ("success", "failure"):
        raise refusal("referee.declare")


@adjustment(actions, "declare", check_declare, steps=(*BETWEEN_TURNS, Step.WEARY))
def declare(ordeal: Ordeal, seat: str, result: str) -> None:
    rounds.finish(ordeal, result, "declared_success" if result == "success" else "declared_failure")
