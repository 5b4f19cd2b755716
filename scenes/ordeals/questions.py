"""The panel for every step but composing: what has just happened, and what is asked now."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game import Move
from game.core.table_talk import LONGEST_LINE
from game.core.words import listed
from game.ordeals.annexes import HIGHEST_SCORE
from game.ordeals.steps import REFEREE, Step
from game.ordeals.view import CharacterView, OrdealView
from scenes.ordeals.action import split
from scenes.ordeals.common import OrdealBoard, giving_up, hurts_in_words, looked_at, whole_side
from scenes.ordeals.pool import lay_held
from scenes.table.banner import proclaim
from scenes.table.board import Blank, Choice, Dial, Errand, Toggle
from scenes.table.pieces import Gesture, Laid, Place, row
from scenes.ui import text, theme
from scenes.ui.canvas import box
from scenes.ui.overlays import columns
from scenes.ui.theme import Style

_CHI, _SCORE = Toggle("chi"), "score"
_NEWS = theme.BODY.sized(22)
_PANEL = Choice(
    "Referee’s panel", Move(REFEREE, "panel"), icon="scales", tip="Adjust cards, chips, wounds, difficulties or Stakes."
)
_CLOSE = Choice("Close the panel", Move(REFEREE, "done"))
_COLOURS = {
    "wound": theme.CORAL,
    "out": theme.CORAL,
    "trap": theme.CORAL,
    "phase": theme.GOLD,
    "chapter": theme.GOLD,
    "heal": theme.MINT,
    "unhurt": theme.MINT,
}


def _goal(view: OrdealView) -> str:
    return f"Heroes’ goal: {view.goal.partition('. ')[0].rstrip('.')}."


def _stack(board: OrdealBoard, side: FRect, choices: Sequence[Choice]) -> None:
    """Buttons from the foot of the panel upwards, the first lowest."""
    y = side.bottom
    for choice in filter(board.allows, choices):
        height = 56 if choice.look == "main" else min(44, (side.height - 56) / max(1, len(choices) - 1) - 5)
        board.offer(choice, FRect(side.left, y - height, side.width, height), interrupting=choice in (_PANEL, _CLOSE))
        y -= height + 5


def _draw_news(board: OrdealBoard, room: FRect) -> None:
    """As many of the latest lines as fit."""
    title = board.view.outcome and board.view.outcome.title
    news = [event for event in board.news if event.kind not in ("draw", "ending") and event.text != title]

    def lines(style: Style) -> list[text.Line]:
        runs = ((event.text, style.inked(_COLOURS.get(event.kind, theme.PARCHMENT))) for event in news)
        return [line for run in runs for line in text.wrapped((run,), room.width)]

    style = text.largest(_NEWS, lambda each: len(lines(each)) * each.leading <= room.height, smallest=_NEWS.size)
    board.canvas.lines(lines(style)[-int(room.height // style.leading) :], (room.left, room.top - 4), style.leading)


def set_public(board: OrdealBoard) -> None:
    """With no pool on show, the panel takes the whole of that side of the table."""
    view = board.view
    zone = whole_side(board)
    if view.step == Step.BRIEFING:
        _set_briefing(board, zone)
    elif view.outcome:
        _set_ending(board, zone)
    elif view.step == Step.SCORE:
        _set_score(board, zone)
    else:
        room, side = split(board, zone, "Just now", _goal(view))
        _draw_news(board, room)
        if view.sitting:
            between_turns = [*[_PANEL] * (view.step == Step.TURN), *[_CLOSE] * (view.step == Step.PANEL)]
            _stack(board, side, [board.hand_over(), *between_turns])
            _show_prepared(board, side)
        else:
            stop = board.choice("Call a draw", "draw") if view.fight != "none" else Choice("Give up", giving_up(view))
            _stack(board, side, [board.choice("Play on", "continue", look="main"), stop])


def _show_prepared(board: OrdealBoard, side: FRect) -> None:
    who = looked_at(board)
    if who.prepared:
        board.canvas.text(f"{who.name} has prepared", theme.LABEL.inked(theme.GOLD), side.midtop, "midtop", side.width)
        places = row(FRect(side.left, side.top + 32, side.width, 100), len(who.prepared))
        for slot, (held, rect) in enumerate(zip(who.prepared, places, strict=True), 1):
            lay_held(board, held, Laid(Place("prepared", slot, who.key), held.card, rect), places)


def _set_briefing(board: OrdealBoard, zone: FRect) -> None:
    view, canvas = board.view, board.canvas
    room, side = split(board, zone, view.title, view.kind)
    y = canvas.fit(view.text, theme.BODY, FRect(room.topleft, (room.width, 92)))
    goal = theme.LABEL.sized(23).inked(theme.MINT)
    y = canvas.fit(f"Goal: {view.goal}", goal, FRect(room.left, y + 6, room.width, 58))
    how = (
        "On your turn, use an Annex to draw cards and play some, or just play one, or Wait and draw one. A used Annex "
        "takes red chips (RT) and sheds one each Phase. Jack is 11, Queen 12, King 13, Ace 14, Joker 15. "
        "Hover over any number to see its working."
    )
    canvas.fit(how, theme.ASIDE, FRect(room.left, y + 8, room.width, room.bottom - y - 60))
    board.words += [view.text, view.goal, how]
    if speaker := board.speaker():
        blank = Blank(Move(speaker, "say"), "", "Add a line to the chronicle, if you like", LONGEST_LINE)
        board.blanks.append((blank, box((room.width, 44), "bottomleft", room.bottomleft)))
    _stack(board, side, [board.choice("Begin", "begin", look="main"), _PANEL])


def _set_ending(board: OrdealBoard, zone: FRect) -> None:
    view, canvas = board.view, board.canvas
    assert view.outcome
    course = board.zones["course"]
    board.tokens.append(
        lambda canvas: proclaim(
            canvas, view.outcome.title if view.outcome else "", (course.centerx, course.top + 24), course.width
        )
    )
    room, side = split(board, zone, "How it ended")
    y = canvas.fit(view.outcome.text, theme.BODY.sized(28), FRect(room.topleft, (room.width, 72))) + 12
    for hero in (each for each in view.characters if each.hero):
        canvas.text(_aftermath(hero), theme.BODY.sized(23), (room.left, y), width=room.width)
        y += 30
    canvas.rule(FRect(room.left, y + 6, room.width, 1))
    _draw_news(board, FRect(room.left, y + 18, room.width, max(27, room.bottom - y - 18)))
    again = Choice(
        "Another Ordeal", Errand("again"), "main", tip="The heroes who can go on take their wounds with them."
    )
    _stack(
        board,
        side,
        [again, Choice("Finish", Errand("leave")), Choice("Keep the story", Errand("story"), icon="scroll")],
    )


def _aftermath(hero: CharacterView) -> str:
    if hero.afterwards is None:
        return f"{hero.name} is {hero.out}, and cannot go on."
    lost = [each.annex.name for each in hero.annexes if each.readiness == "lost"]
    hurts = listed(words for words, _ in hurts_in_words(hero))
    return (
        f"{hero.name} {f'carries: {hurts}' if hurts else 'is unhurt'}"
        + f", and has lost {listed(lost)}" * bool(lost)
        + "."
    )


def _set_score(board: OrdealBoard, zone: FRect) -> None:
    view = board.view
    score = max(0, min(view.average_score + board.dials.get(_SCORE, 0), HIGHEST_SCORE))
    room, side = split(
        board, zone, "The score", f"The average is {view.average_score}. It is Reduced to give the draw."
    )
    places = columns(box((620, 70), "center", room.center), 5)
    board.canvas.text(str(score), theme.FIGURE, places[2].center, "center")
    for by, rect in zip((-5, -1, 1, 5), (*places[:2], *places[3:]), strict=True):
        board.offer(Choice(f"{by:+}".replace("-", "−"), Dial(_SCORE, max(-score, by))), rect)
    _stack(board, side, [board.choice(f"Enter {score}", "score", score, look="main")])


def set_turn(board: OrdealBoard, who: CharacterView) -> None:
    view = board.view
    room, side = split(board, board.zones["action"], f"{who.name}’s turn", _goal(view))
    if board.dials.get(_CHI.name):
        for index, (what, which, cost, words) in enumerate(view.purchases[:12]):
            rect = columns(FRect(room.left, room.top + 45 * (index // 4), room.width, 41), 4, gap=4)[index % 4]
            board.offer(board.choice(f"{cost}: {words}", "chi", what, which, tip=f"{cost} Chi for {words}."), rect)
    else:
        _draw_news(board, room)
    stuck = not any(each.readiness == "ready" for each in who.annexes)
    wait = board.choice("Wait", "wait", look="main" if stuck else "plain", tip="A half-action: draw one card.")
    act = board.choice("Act", "act", tip="A half-action: play one card. You can also just drag it onto a use.")
    first = [board.choice("Miss the turn", "miss", look="main")] if who.grt else [wait, act]
    _stack(
        board,
        side,
        [*first, *[Choice(f"Spend Chi ({who.chi})", _CHI, icon="sun")] * bool(view.house.chi and who.chi), _PANEL],
    )


def set_discarding(board: OrdealBoard, who: CharacterView) -> None:
    titles = {
        Step.UMBRAL: "The Umbral cost",
        Step.DISCARD: "Over the limit",
        Step.KEEP: "The Round ends",
        Step.SOOTHE: "Distracts",
    }
    room, side = split(board, board.zones["action"], titles[board.view.step])
    _draw_news(board, room)
    board.spot(side, "Drag a card here\nto discard it")
    board.target(side, lambda source: (board.move("discard", source.slot),) * (source.pile == "pool"))


def set_parry(board: OrdealBoard, who: CharacterView) -> None:
    view = board.view
    room, side = split(board, board.zones["action"], f"{who.name} is attacked", "A parry takes its pips off one blow.")
    for number, (blow, rect) in enumerate(zip(view.incoming, row(room, len(view.incoming), align=0), strict=True), 1):
        board.spot(rect, blow.hurt.word if blow.hurt else "Harmless", str(blow.pips), live=not blow.parried)
        board.target(rect, partial(_parrying, board, number))
    _stack(board, side, [board.choice("Take it", "take", look="main")])


def _parrying(board: OrdealBoard, number: int, source: Place) -> Gesture:
    return (board.move("parry", source.slot, number),) * (source.pile == "pool")
