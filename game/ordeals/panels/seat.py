"""One seat's panels: what matters now, and then the table and its own sheets."""

from collections.abc import Iterator

from game.core.moves import Move
from game.core.panels import Blank, Form, Panel
from game.ordeals.annexes import HIGHEST_SCORE
from game.ordeals.orders import order_in_words
from game.ordeals.panels import reading, tray
from game.ordeals.panels.reading import sentences, words
from game.ordeals.panels.turn import ORDERS, Turn
from game.ordeals.steps import REFEREE, REFEREEING, Step
from game.ordeals.tables import Hurt
from game.ordeals.view import CharacterView, OrdealView


def panels(view: OrdealView) -> list[Panel]:
    return [*_now(view), *_table(view), *_giving_up(view)]


def _at_the_tray(view: OrdealView) -> bool:
    return view.viewer == REFEREE and view.step in REFEREEING


def _now(view: OrdealView) -> Iterator[Panel]:
    if view.outcome:
        heroes = (_summary(view, each) for each in view.characters if each.hero)
        yield Panel(view.outcome.title, (view.outcome.text, *heroes))
        return
    if _at_the_tray(view):
        yield from tray.panels(view)
        return
    asked = view.character(view.asked) if view.asked and view.to_act == view.viewer else None
    if view.step in REFEREEING:
        yield Panel(words("tray"), (words("tray.others"),))
    elif view.step == Step.BRIEFING:
        yield Panel(view.title, tuple(filter(None, (view.text, words("goal", goal=view.goal)))))
    elif asked and view.step == Step.SCORE:
        yield _score(view)
    elif asked:
        yield from Turn(view, asked).panels()
    if not asked:
        yield from _first_looks(view)
    if view.viewer == REFEREE:
        yield from _refereeing(view)
    elif view.step != Step.BRIEFING:
        yield from (_standing(view, each) for each in reading.own(view))


def _summary(view: OrdealView, who: CharacterView, *more: str) -> str:
    return words("headed", name=who.name, about=sentences(reading.condition(view, who), *more))


def _standing(view: OrdealView, who: CharacterView) -> Panel:
    lines = [sentences(reading.condition(view, who), words("time", clock=view.clock) * bool(view.clock))]
    ahead = [it.name for it in view.characters[: view.characters.index(who)] if it.turn in ("acting", "to come")]
    if who.turn == "to come" and ahead:
        lines.append(words("turn.after", names=ahead))
    elif who.turn == "acted":
        lines.append(words("turn.over"))
    if view.pausing:
        lines.append(words("pausing"))
    return Panel(who.name, (sentences(*lines),))


def _score(view: OrdealView) -> Panel:
    rolled = Blank(words("score.rolled"), view.average_score, numbers=(0, HIGHEST_SCORE))
    form = Form(words("score.enter"), (Move(REFEREE, "score"),), (rolled,), main=True)
    average = Form(words("score.average", average=view.average_score), (Move(REFEREE, "score", (view.average_score,)),))
    return Panel(words("score"), (words("score.about"),), (form, average))


def _first_looks(view: OrdealView) -> Iterator[Panel]:
    """Everybody takes theirs at once, so that no attack has to wait for one."""
    owing = [each for each in reading.own(view) if each.owes_a_look]
    if view.viewer == REFEREE and owing:
        moves = tuple(Move(REFEREE, "look", (each.key, int(each.parries_from or Hurt.FLESH))) for each in owing)
        yield Panel("", forms=(Form(words("look.all"), moves, note=words("look.about"), aside=True),))
    elif owing:
        yield Panel("", forms=(_look(owing[0]),))


def _look(who: CharacterView) -> Form:
    orders = tuple((level, order_in_words(level)) for level in ORDERS)
    order = Blank(words("look.order"), int(who.parries_from or Hurt.FLESH), choices=orders)
    return Form(words("look"), (Move(who.seat, "look", (who.key,)),), (order,), note=words("look.about"), aside=True)


def _refereeing(view: OrdealView) -> Iterator[Panel]:
    if view.step == Step.WEARY:
        yield Panel("", forms=(tray.draw(),))
    if view.pausing:
        yield Panel(words("tray.soon"), (words("pausing"),))
    else:
        yield Panel("", forms=(Form(words("pause"), (Move(REFEREE, "pause"),), note=words("pause.note")),))
    hands = tuple(_summary(view, each, reading.holding(each)) for each in reading.own(view) if not each.out)
    yield Panel(words("hands"), hands, folded=True)


def _giving_up(view: OrdealView) -> Iterator[Panel]:
    """The listed move gives up in everybody's name, and a phone speaks only for its own seat."""
    yield Panel("", covers=("abandon",))
    if view.outcome or view.viewer in (REFEREE, None):
        return
    relent = Form(words("relent"), (Move(str(view.viewer), "relent"),), asks=words("relent.asks"))
    forms = (relent, Form(words("persist"), (Move(str(view.viewer), "persist"),)))
    names = [*map(view.name_of, view.relenting)]
    about = words("giving_up.asked", names=names) if names else words("giving_up.note")
    now = bool(names) or (view.step == Step.WEARY and view.fight == "none")
    yield Panel(words("giving_up"), (about,), forms, "now" if now else "you", folded=not now)


def _table(view: OrdealView) -> Iterator[Panel]:
    yield Panel(view.title, tuple(reading.overview(view)), where="table")
    yield Panel(words("track"), tuple(reading.track(view)), where="table")
    mine = reading.own(view)
    for who in (*mine, *(each for each in view.characters if each not in mine)):
        forms = [*tray.for_annexes(who)] if _at_the_tray(view) else []
        if view.viewer == REFEREE and who.seat == REFEREE and who.owes_a_look:
            forms.append(_look(who))
        lines, first = tuple(reading.sheet(view, who)), who in mine[:1]
        yield Panel(
            words("sheet", name=who.name), lines, tuple(forms), "you" if who in mine else "table", folded=not first
        )
