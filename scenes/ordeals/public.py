"""Public panels: the briefing, the news between turns, a score, and the ending."""

from pygame import FRect

from game import Event, Move
from game.core.events import this_chapter
from game.core.table_talk import LONGEST_LINE
from game.core.words import listed
from game.ordeals.annexes import HIGHEST_SCORE
from game.ordeals.offers import giving_up
from game.ordeals.steps import REFEREE, Step
from game.ordeals.view import CharacterView
from scenes.cards.pieces import Laid, Place, row
from scenes.ordeals import common
from scenes.ordeals.common import CLOSE_PANEL, OPEN_PANEL, OrdealBoard
from scenes.ordeals.exchange import Exchange, exchanges, since_last_contest
from scenes.ordeals.pool import lay_held
from scenes.ordeals.spotlight import set_spotlight
from scenes.render import theme
from scenes.render.boxes import box, columns
from scenes.table import talk
from scenes.table.banner import proclaim
from scenes.table.buttons import HOLD, NEXT, SKIP, Choice, Command, Dial, TextInput

_SCORE = "score"
_RECENT = 80
_SHORT_NAME = 8
_PLAYING = "Click the table to hurry on. To tell it in your own words, hold it or click the box."
_HELD = "Held for the telling. Step on with Next."


def set_public(board: OrdealBoard) -> None:
    """With no pool on show, the panel takes the whole of that side of the table."""
    view = board.view
    zone = common.whole_side(board)
    if view.step == Step.BRIEFING:
        _set_briefing(board, zone)
    elif view.outcome:
        _set_ending(board, zone)
    elif view.step == Step.SCORE:
        _set_score(board, zone)
    else:
        room, side = common.draw_panel(board, zone, "Just now", common.goal_of(view))
        _set_just_now(board, room)
        if view.sitting:
            between_turns = [*[OPEN_PANEL] * (view.step == Step.TURN), *[CLOSE_PANEL] * (view.step == Step.PANEL)]
            common.stack_buttons(board, side, _hand_over(board), *between_turns)
            _show_prepared(board, side, _offer_peeks(board, side))
        elif view.step == Step.WEARY:
            stop = board.choice("Call a draw", "draw") if view.fight != "none" else Choice("Give up", giving_up(view))
            common.stack_buttons(board, side, board.choice("Play on", "continue", look="main"), stop)


def _hand_over(board: OrdealBoard) -> Choice:
    """A long name is left to the prompt."""
    choice, name = board.hand_over(), board.view.name_of(str(board.view.sitting))
    fits = len(name) <= _SHORT_NAME or choice.means != Command("curtain")
    return choice if fits else choice._replace(label="Hold to look")


def set_acting(board: OrdealBoard) -> None:
    """While an exchange is acted out it has the whole table."""
    zone, held = common.whole_side(board).union(board.zones["annexes"]), board.seating.held
    room, side = common.draw_panel(board, zone, "")
    room = FRect(room.left, zone.top + 14, room.width, room.bottom - zone.top - 14)
    latest = next(reversed(exchanges(board.news)), None)
    room = _set_narration(board, room, latest, 34)
    if latest:
        set_spotlight(board, room, latest)
        common.mark_targets(board, latest.marked)
    board.canvas.fit(_HELD if held else _PLAYING, theme.ASIDE.sized(22), FRect(side.topleft, (side.width, 170)))
    hold = Choice("Play on" if held else "Hold", HOLD, "main", tip="Space")
    common.stack_buttons(board, side, hold, Choice("Next", NEXT, icon="right"), Choice("Skip it all", SKIP))


def _set_just_now(board: OrdealBoard, room: FRect) -> None:
    """The last contest stays in the spotlight, over what has been said of it or else the latest news."""
    public = [event for event in board.seating.chronicle()[-_RECENT:] if event.audience is None] or board.news
    found = exchanges(this_chapter(public))
    latest = next((each for each in reversed(found) if each.contested), None)
    room = _set_narration(board, room, latest, 56)
    if latest is None:
        common.draw_news(board, room)
        return
    if not _said_of_it(board):
        room.height -= 60
        common.draw_news(board, FRect(room.left, room.bottom + 4, room.width, 64))
    set_spotlight(board, room, latest)
    if board.view.incoming:
        common.mark_targets(board, latest.marked)


def _said_of_it(board: OrdealBoard) -> list[Event]:
    """An older line would read as the caption of a contest that it is not about."""
    seating = board.seating
    if seating.acting or not seating.said:
        return []
    fresh = since_last_contest([event for event in seating.chronicle() if event.audience is None])
    return [line for line in fresh if line in seating.said]


def _set_narration(board: OrdealBoard, room: FRect, exchange: Exchange | None, said_height: float) -> FRect:
    """A box along the foot of the room, under what was last said. Returns the room that is left."""
    view, seating, room = board.view, board.seating, room.copy()
    actors = [each.seat for each in view.characters if exchange and each.key == exchange.actor]
    seats = (*actors, REFEREE, *(each.seat for each in view.seats))
    if seating.playing and (speaker := next((seat for seat in seats if seat not in seating.hands_off), None)):
        move = Move(speaker, "narrate", (seating.told,)) if seating.acting else Move(speaker, "say")
        blank = TextInput(move, "", f"{view.name_of(speaker)}, tell how it looked", LONGEST_LINE, clears=True)
        board.blanks.append((blank, box((room.width, 42), "bottomleft", room.bottomleft)))
        room.height -= 46
    if said := _said_of_it(board):
        room.height -= said_height + theme.GAP
        talk.draw(board, said, FRect(room.left, room.bottom + 4, room.width, said_height + theme.GAP))
    return room


def _offer_peeks(board: OrdealBoard, side: FRect) -> float:
    """Returns the y below them."""
    view, y = board.view, side.top
    holding = {each.seat for each in view.characters if not each.out}
    seats = [each for each in view.seats if each.seat in holding and each.seat not in board.seating.hands_off]
    across = 1 if len(seats) < 3 else 2
    for first in range(0, len(seats), across):
        places = columns(FRect(side.left, y, side.width, 36), across, gap=4)
        for seat, rect in zip(seats[first : first + across], places, strict=False):
            if seat.seat in board.seating.phones:
                board.canvas.text(
                    seat.name, theme.LABEL.sized(20), rect.move(42, 0).midleft, "midleft", rect.width - 44
                )
                board.phone_of(seat.seat, box((40, rect.height), "midleft", rect.midleft))
                continue
            label = "My cards" if board.seating.alone else f"Peek: {seat.name}" if across == 1 else seat.name
            tip = f"Peek: {seat.name} looks at their cards. Press and hold."
            board.offer(Choice(label, Command("peek", seat.seat), icon="eye", tip=tip), rect)
        y += 40
    return y


def _show_prepared(board: OrdealBoard, side: FRect, top: float) -> None:
    who = common.looked_at(board)
    if who.prepared:
        at = (side.centerx, top)
        board.canvas.text(f"{who.name} has prepared", theme.LABEL.inked(theme.GOLD), at, "midtop", side.width)
        places = row(FRect(side.left, top + 28, side.width, 90), len(who.prepared))
        for slot, (held, rect) in enumerate(zip(who.prepared, places, strict=True), 1):
            lay_held(board, held, Laid(Place("prepared", slot, who.key), held.card, rect), places)


def _set_briefing(board: OrdealBoard, zone: FRect) -> None:
    view, canvas = board.view, board.canvas
    room, side = common.draw_panel(board, zone, view.title, view.kind)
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
    if blank := board.line_to_say():
        board.blanks.append((blank, box((room.width, 44), "bottomleft", room.bottomleft)))
    common.stack_buttons(board, side, board.choice("Begin", "begin", look="main"), OPEN_PANEL)


def _set_ending(board: OrdealBoard, zone: FRect) -> None:
    view, canvas = board.view, board.canvas
    assert view.outcome
    course, title = board.zones["course"], view.outcome.title
    board.tokens.append(lambda canvas: proclaim(canvas, title, (course.centerx, course.top + 24), course.width))
    room, side = common.draw_panel(board, zone, "How it ended")
    y = canvas.fit(view.outcome.text, theme.BODY.sized(28), FRect(room.topleft, (room.width, 72))) + 12
    for hero in (each for each in view.characters if each.hero):
        canvas.text(_aftermath(hero), theme.BODY.sized(23), (room.left, y), width=room.width)
        y += 30
    canvas.rule(FRect(room.left, y + 6, room.width, 1))
    common.draw_news(board, FRect(room.left, y + 18, room.width, max(27, room.bottom - y - 18)))
    tip = "The party keeps its wounds and its history, and goes on to the next Ordeal."
    onward = Choice("Carry on" if view.campaign else "Make it a campaign", Command("campaign"), "main", tip=tip)
    afresh = [Choice("Another Ordeal", Command("again"), tip="A one-off, with fresh heroes.")] * (not view.campaign)
    story = Choice("Keep the story", Command("story"), icon="scroll")
    common.stack_buttons(board, side, onward, *afresh, Choice("Finish", Command("leave")), story)


def _aftermath(hero: CharacterView) -> str:
    if hero.afterwards is None:
        return f"{hero.name} is {hero.out}, and cannot go on."
    lost = [each.annex.name for each in hero.annexes if each.readiness == "lost"]
    hurts = listed(words for words, _ in common.hurts_in_words(hero))
    state = f"carries: {hurts}" if hurts else "is unhurt"
    return f"{hero.name} {state}, and has lost {listed(lost)}." if lost else f"{hero.name} {state}."


def _set_score(board: OrdealBoard, zone: FRect) -> None:
    view = board.view
    score = max(0, min(view.average_score + board.dials.get(_SCORE, 0), HIGHEST_SCORE))
    aside = f"The average is {view.average_score}. It is Reduced to give the draw."
    room, side = common.draw_panel(board, zone, "The score", aside)
    places = columns(box((620, 70), "center", room.center), 5)
    board.canvas.text(str(score), theme.FIGURE, places[2].center, "center")
    for by, rect in zip((-5, -1, 1, 5), (*places[:2], *places[3:]), strict=True):
        board.offer(Choice(f"{by:+}".replace("-", "−"), Dial(_SCORE, max(-score, by))), rect)
    common.stack_buttons(board, side, board.choice(f"Enter {score}", "score", score, look="main"))
