"""The Referee's tray as short forms, while play is stopped."""

from collections.abc import Iterable, Iterator
from typing import get_args

from game.core.moves import Arg, Move
from game.core.panels import Blank, Form, Panel
from game.core.seats import LONGEST_NAME
from game.ordeals.content import LONGEST_TEXT, MOST_PIPS
from game.ordeals.entrances import TOUGHNESS
from game.ordeals.panels.reading import about_place, barrier_name, place_name, standing, words
from game.ordeals.referee import LONGEST_REASON, WOUNDS
from game.ordeals.staging import DRAWN, GAP, MOST_PHASES
from game.ordeals.steps import REFEREE
from game.ordeals.tables import Stakes
from game.ordeals.view import CharacterView, OrdealView

_USUAL_CLOCK = 3
_CHANGES = (5, 4, 3, 2, 1, -1, -2, -3, -4, -5)


def _form(
    key: str, verb: str, *details: Arg, blanks: Iterable[Blank] = (), note: str = "", asks: str = "", **facts: object
) -> Form:
    return Form(words(key, **facts), (Move(REFEREE, verb, details),), tuple(blanks), note=note, asks=asks)


def _folded(key: str, *forms: Form, lines: tuple[str, ...] = ()) -> Panel:
    """Less any form with nothing to choose from."""
    usable = (form for form in forms if all(it.choices or it.longest or it.numbers for it in form.blanks))
    return Panel(words(key), lines, tuple(usable), folded=True)


def _one_of(key: str, choices: Iterable[tuple[Arg, str]], value: Arg | None = None) -> Blank:
    choices = tuple(choices)
    return Blank(words(key), choices[0][0] if value is None and choices else value or 0, choices=choices)


def _worded(key: str, choices: Iterable[str]) -> Blank:
    return _one_of(key, ((each, words(f"{key}.{each}")) for each in choices))


def _by() -> Blank:
    return _one_of("by", ((by, f"{by:+}".replace("-", "−")) for by in _CHANGES), 1)


def _who(characters: Iterable[CharacterView]) -> Blank:
    """In an order that no Phase changes."""
    return _one_of("who", ((it.key, it.name) for it in sorted(characters, key=lambda it: (not it.hero, it.cast_order))))


def _places(view: OrdealView, finish: bool = False) -> list[tuple[Arg, str]]:
    return [(index + 1, place_name(view, index)) for index in range(len(view.places) + finish)]


def _rearmost(view: OrdealView) -> int:
    """The number of the last hero's Stage."""
    return min(min((each.at for each in standing(view) if each.hero), default=0) + 1, max(1, len(view.places)))


def panels(view: OrdealView) -> Iterator[Panel]:
    done = Form(words("tray.done"), (Move(REFEREE, "done"),), main=True)
    yield Panel(words("tray"), (words("tray.about"),), (done,))
    yield _newcomers(view)
    yield _moving(view)
    yield from (_laying(view, verb) for verb in ("add", "hide"))
    yield from (_stage(view, number) for number in range(1, len(view.places) + 1))
    yield _numbers(view)
    yield _clock_and_stakes(view)
    reason = Blank(words("because.blank"), view.reason, LONGEST_REASON)
    yield _folded("because", _form("because.give", "because", blanks=[reason]))
    yield _folded(
        "ending",
        *(_form(f"declare.{it}", "declare", it, asks=words(f"declare.{it}.asks")) for it in ("success", "failure")),
        draw(),
    )


def draw() -> Form:
    return _form("declare.draw", "draw", asks=words("declare.draw.asks"))


def _newcomers(view: OrdealView) -> Panel:
    sheets = sorted(view.roster, key=lambda sheet: sheet.role == "hero")
    blanks = [_one_of("who", ((sheet.name, sheet.name) for sheet in sheets))]
    blanks += [_one_of("where", _places(view), _rearmost(view))] if view.places else []
    new = [_worded("toughness", TOUGHNESS), Blank(words("invent.name"), longest=LONGEST_NAME)]
    return _folded(
        "newcomers",
        _form("invent", "invent", blanks=new, note=words("invent.note")),
        _form("enter", "enter", blanks=blanks),
        _form("ally", "ally", blanks=blanks),
    )


def _moving(view: OrdealView) -> Panel:
    where = _one_of("where", _places(view, finish=view.track not in ("none", "locations")))
    leavers = _who(each for each in standing(view) if not each.hero)
    return _folded(
        "moving", _form("move", "move", blanks=[_who(standing(view)), where]), _form("exit", "exit", blanks=[leavers])
    )


def _laying(view: OrdealView, verb: str) -> Panel:
    kind = _worded("piece", ("obstacle", "trap", "stage") if view.places else ("stage",))
    end = max(1, len(view.places)) + 1
    where = _one_of("piece.where", [*_places(view), (end, words("piece.end"))], _rearmost(view) if view.places else end)
    pips = _one_of("piece.pips", [(DRAWN, words("piece.drawn")), *((it, str(it)) for it in range(1, MOST_PIPS + 1))])
    name = Blank(words("piece.name"), longest=LONGEST_NAME, optional=True)
    return _folded(verb, _form(f"{verb}.lay", verb, blanks=[kind, where, pips, name]))


def _stage(view: OrdealView, number: int) -> Panel:
    place = view.places[number - 1]
    row = [*enumerate((*place.obstacles, *place.ways), 1)]
    cards = {card: barrier_name(it, way=it in place.ways) for card, it in row if it.pips is not None}
    obstacles = [(card, name) for card, name in cards.items() if card <= len(place.obstacles)]
    name = Blank(words("stage.name"), place.name * place.named, LONGEST_NAME)
    label = [_one_of("which", obstacles), Blank(words("stage.name"), longest=LONGEST_NAME)]
    forms = (
        _form("name", "name", number, blanks=[name]),
        _form("describe", "describe", number, blanks=[Blank(words("stage.text"), place.text, LONGEST_TEXT)]),
        _form("difficulty", "difficulty", number, blanks=[_one_of("which", cards.items()), _by()]),
        *[_form("label", "label", number, blanks=label)] * bool(obstacles),
        *(_form("reveal", "reveal", number, card, name=name) for card, name in cards.items()),
        *(_form("remove.card", "remove", number, card, name=name) for card, name in obstacles),
        _form("stunt.off" if place.stunt else "stunt.on", "stunt", number),
        _form("cut", "cut", number, asks=words("cut.asks", name=place.name, pips=GAP)),
        _form("remove", "remove", number, asks=words("remove.asks", name=place.name)),
    )
    return Panel(place_name(view, number - 1), (about_place(view, number - 1),), forms, folded=True)


def _numbers(view: OrdealView) -> Panel:
    amounts = [(what, words(f"what.{what}")) for what in ("cards", "grt", "armour", "chi")]
    what = _one_of("what", [*amounts, *((key, words("what.wound", wound=hurt.word)) for key, hurt in WOUNDS.items())])
    heroes = _who(each for each in standing(view) if each.hero and view.places)
    return _folded(
        "numbers",
        _form("adjust", "adjust", blanks=[_who(view.characters), what, _by()]),
        _form("show", "show", blanks=[heroes]),
        lines=(words("numbers.annexes"),),
    )


def for_annexes(who: CharacterView) -> Iterator[Form]:
    """They go with that character's sheet."""
    shut = [each for each in who.annexes if each.readiness in ("unavailable", "lost")]
    usable = [each for each in who.annexes if each not in shut]
    props = {each.annex.descendant: each.number for each in usable if each.annex.descendant}
    if usable:
        yield _form(
            "cool", "cool", who.key, blanks=[_one_of("which", ((it.number, it.annex.name) for it in usable)), _by()]
        )
    if props:
        yield _form("jam", "jam", who.key, blanks=[_one_of("which", ((it, name) for name, it in props.items())), _by()])
    for each in shut:
        yield _form(f"admit.{each.readiness}", "admit", who.key, each.number, name=each.annex.name)


def _clock_and_stakes(view: OrdealView) -> Panel:
    left = Blank(words("clock.left"), view.phases_left or _USUAL_CLOCK, numbers=(1, MOST_PHASES))
    forms = [_form("clock.set", "clock", blanks=[left]), _form("clock.none", "clock", 0)]
    levels = [(each, each.title()) for each in get_args(Stakes)]
    if any(not each.for_heroes for each in view.characters):
        now = None if view.fight == "none" else view.fight
        forms.append(_form("stakes.set.fight", "stakes", "fight", blanks=[_one_of("stakes.of.fight", levels, now)]))
    if view.track in get_args(Stakes):
        forms.append(
            _form("stakes.set.track", "stakes", "track", blanks=[_one_of("stakes.of.track", levels, view.track)])
        )
    if view.fight != "none":
        times = _one_of("multiply.times", ((each, f"×{each}") for each in (1, 2, 3)), view.multiplier)
        forms.append(_form("multiply", "multiply", blanks=[times]))
    forms.append(_form("break.off" if view.scene_break else "break", "break", note=words("break.note")))
    return _folded("terms", *forms)
