"""The Campfire: four Outcomes in the night sky, a place for a Secret, and the Fate card."""

from pygame import FRect

from game import Move
from game.colossus.memories import LONGEST_OUTCOME
from game.colossus.steps import LETTERS, MESSAGES, Step
from game.colossus.view import QuestView, TurnView
from game.core.moves import Gesture
from game.core.table_talk import LONGEST_LINE
from scenes.cards.faces import Back
from scenes.cards.pieces import Laid, Place, card_at, card_in
from scenes.colossus import edge, notes, passages
from scenes.colossus.common import HINT, QuestBoard, at_this_screen, begin_story, from_hand, repeat_news
from scenes.maps.layout import Layout
from scenes.render import theme
from scenes.render.theme import faded
from scenes.table.buttons import Choice, TextInput, Toggle
from scenes.table.side_panel import SidePanel

OUTCOMES = Toggle("outcomes")
_SUGGESTION = theme.ASIDE.sized(20)
_ENDINGS = ("The best that could happen", "A good way for it to end", "A so-so way for it to end", "The worst")


def set_scene(board: QuestBoard, zones: Layout) -> None:
    view, turn = board.view, board.view.turn
    if turn is None:
        begin_story(board, zones).show()
        if view.viewer:
            notes.set_notes(board)
        elif view.last_turn and view.last_turn.dealt:
            _show_again(board, zones, view.last_turn)
        return
    telling = view.step == Step.NARRATE and at_this_screen(board, turn.narrator) and not view.viewer
    story = _ask_for_memory(board, zones, turn) if telling else _read_out(board, zones, turn)
    _offer_choices(board, story, turn)
    story.show()
    if last := _still_shown(board, turn):
        _show_again(board, zones, last)
    elif view.step != Step.FATE and (turn.dealt or view.step != Step.TELL):
        _set_outcomes(board, zones, turn, writing=telling)
    _set_secret(board, card_in(zones["secret"]), turn)
    if view.viewer and view.step in (Step.MATCH, Step.DRAWN, Step.FATE):
        _set_fate(board, card_in(zones["fate"]))
        board.target(card_in(board.zones["trust"]).inflate(20, 20), from_hand("donate"))


def _show_again(board: QuestBoard, zones: Layout, last: TurnView) -> None:
    who = board.view.seat(last.narrator).character
    assert who
    _set_outcomes(board, zones, last)
    under = zones["outcome-b"].union(zones["outcome-c"]).move(0, 4)
    board.caption(f"How {who.name}’s memory ended", under, theme.GOLD, theme.INK)


def _still_shown(board: QuestBoard, turn: TurnView) -> TurnView | None:
    """The last narrator's Outcomes lie there until the next has use for the room."""
    last, written = board.view.last_turn, any(each.source == "typed" for each in (turn.memory, *turn.outcomes))
    idle = board.view.step in (Step.NARRATE, Step.SECRET) and not (written or board.dials.get(OUTCOMES.name))
    return last if last and last.dealt and idle else None


def _ask_for_memory(board: QuestBoard, zones: Layout, turn: TurnView) -> SidePanel:
    story, memory = SidePanel(board, zones["story"], board.view.tale.title), turn.memory
    ours, typed = memory.source == "ours", memory.source == "typed"
    passages.read_out(story, memory if ours else None)
    repeat_news(story, 1)
    story.what_was_said()
    hint = "Or type your own" if ours else "Say or type a memory, then four ways it could end."
    blank = TextInput(board.move("memory"), memory.text * typed, hint, LONGEST_LINE)
    story.box_to_type(blank, lines=7 if typed else 1 if ours else 2)
    if not (ours or typed):
        story.say(f"Stuck? {turn.suggestion.text}", _SUGGESTION)
    row = [board.choice("Another", "another", icon="shuffle", tip="Suggest a different memory.")] * (not typed)
    if _still_shown(board, turn):
        row += [Choice("Outcomes", OUTCOMES, icon="quill", tip="See our four Outcomes, or type your own.")]
    if ours:
        row += [board.choice("My own", "aloud", icon="speech", tip="Put our words away, and tell it aloud.")]
    elif not typed:
        tip = "Take this memory, and our Outcomes wherever you have typed none. Then deal."
        row += [Choice("Use ours", (board.move("borrow"), board.move("narrate")), icon="bulb", tip=tip)]
    story.choices(*row)
    return story


def _read_out(board: QuestBoard, zones: Layout, turn: TurnView) -> SidePanel:
    view = board.view
    if view.step in (Step.FATE, Step.TELL):
        story = begin_story(board, zones, news=1)
    else:
        story = SidePanel(board, zones["story"], view.tale.title)
        passages.read_out(story, turn.memory, lines=9)
        repeat_news(story)
    if view.viewer and view.viewer == view.sitting:
        story.say(_advice(view, turn), HINT)
    if view.step == Step.TELL:
        story.line_to_type("Add how it turned out, if you like" if turn.letter else "")
    elif not view.viewer:
        story.what_was_said()
    return story


def _advice(view: QuestView, turn: TurnView) -> str:
    seat = view.seat(view.viewer or "")
    can_free = seat.weighted and any(card and card.is_joker for card in seat.hand)
    freeing = " To lift Fate's weight, drag your Joker onto the Fate card." if can_free else ""
    if view.step == Step.MATCH:
        if edge.playable(view, seat):
            return f"Drag one of your raised cards onto the Outcome that it matches.{freeing}"
        return (
            "None of your cards matches, so drag the Fate card onto Outcome D. "
            "Your character will die with the Colossus, unless a Joker frees them first."
        )
    if view.step == Step.DRAWN:
        giving = " You may drag any of your cards onto Trust." if turn.letter == "C" else ""
        return f"Outcome {turn.letter}. New cards fill the gaps.{giving}{freeing}"
    return (freeing.strip() or "There is no Joker for you to spend. Press Done.") * (view.step == Step.FATE)


def _offer_choices(board: QuestBoard, story: SidePanel, turn: TurnView) -> None:
    view = board.view
    if view.step in (Step.NARRATE, Step.TELL):
        has_sitting = view.step == Step.NARRATE
        weighted = [seat for seat in view.party if seat.weighted and not (has_sitting and seat.seat == turn.narrator)]
        tip, ask = (
            "Weighted by Fate? Take a moment alone, to spend a Joker if you have one.",
            ": Joker?" * (len(weighted) < 3),
        )
        story.choices(*(Choice(seat.name + ask, Move(seat.seat, "ask"), icon="skull", tip=tip) for seat in weighted))
    match view.step:
        case Step.NARRATE:
            if view.house.private_play or board.seating.bots:
                story.choices(board.choice("Keep a Secret, and draw nothing", "decline", icon="keyhole"))
            story.choices(board.choice("Deal the Outcomes", "narrate", look="main"))
        case Step.SECRET:
            story.choices(board.choice("Narrate after all", "withdraw"))
        case Step.TELL:
            story.choices(board.choice("Sleep" if turn.last_tonight else "Pass the word on", "onward", look="main"))


def _set_outcomes(board: QuestBoard, zones: Layout, turn: TurnView, writing: bool = False) -> None:
    for index, letter in enumerate(LETTERS):
        zone = zones[f"outcome-{letter.lower()}"]
        _set_outcome(board, zone, turn, index)
        room, outcome = FRect(zone.left + 10, zone.top + 184, zone.width - 20, zone.height - 230), turn.outcomes[index]
        if writing:
            hint = _ENDINGS[index] if turn.memory.source == "typed" else f"Stuck? {turn.suggestion.outcomes[index]}"
            grown = FRect(room.left, zone.top + 8, room.width, room.bottom - zone.top - 8)
            blank = TextInput(board.move("outcome", letter), outcome.text, hint, LONGEST_OUTCOME, grown)
            board.blanks.append((blank, room))
        elif outcome.text:
            board.canvas.fit(outcome.text, theme.BODY.sized(21), room, centred=True)
            board.words.append(outcome.text * (turn.letter == letter))
        else:
            board.canvas.fit(MESSAGES.words(f"prospect.{letter.lower()}"), theme.ASIDE, room, "middle", centred=True)


def _set_outcome(board: QuestBoard, zone: FRect, turn: TurnView, index: int) -> None:
    canvas, letter = board.canvas, LETTERS[index]
    came_true = turn.letter == letter
    if came_true:
        canvas.glow(zone, faded(theme.GOLD, 0.5))
        canvas.plate(zone, faded(theme.PANEL, 0.95), theme.GOLD)
    else:
        canvas.plate(zone, faded(theme.PANEL, 0.8), faded(theme.BRASS, 0.6))
    canvas.text(letter, theme.TITLE.sized(38).inked(theme.GOLD), (zone.left + 28, zone.top + 30), "center")
    place = card_at((zone.centerx + (-10 if came_true else 8), zone.top + 100), 112)
    if turn.dealt:
        card = turn.dealt[index]
        at = Place("outcome", index, turn.narrator)
        board.cards.append(Laid(at, card, place, False, ("player-deck",), "player-discards"))
    else:
        board.spot(place, live=False)
    if came_true and (turn.matched or turn.missed):
        side, source = (turn.matched, "hand") if turn.matched else (Back("fate"), "fate")
        beside = card_at((place.right + 14, place.centery + 30), 76)
        board.cards.append(
            Laid(Place("matched", 0, turn.narrator), side, beside, False, (source,), "player-discards", tilt=-8)
        )
    canvas.rule(FRect(zone.left + 16, zone.bottom - 42, zone.width - 32, 1))
    reward = MESSAGES.words(f"reward.{letter.lower()}")
    canvas.text(reward, theme.ASIDE.sized(19), (zone.centerx, zone.bottom - 22), "center", zone.width - 24)

    def gesture(source: Place) -> Gesture:
        if source.pile == "fate":
            return (Move(turn.narrator, "miss"),) * (letter == "D")
        return from_hand("match", letter)(source)

    if board.view.step == Step.MATCH:
        board.target(zone, gesture)


def _set_secret(board: QuestBoard, rect: FRect, turn: TurnView) -> None:
    step = board.view.step
    if step == Step.TELL and not turn.letter:
        board.cards.append(Laid(Place("kept", 0, turn.narrator), Back("secret"), rect, comes_from=("hand",)))
        board.caption("A Secret", rect)
    if step not in (Step.NARRATE, Step.SECRET):
        return
    board.spot(rect, "Or keep\na Secret,\nand draw\nno cards")

    def gesture(place: Place) -> Gesture:
        declining = (Move(place.seat, "decline"),) * (step == Step.NARRATE)
        return (*declining, Move(place.seat, "keep", (place.slot,))) * (place.pile == "hand")

    board.target(rect, gesture)


def _can_match(view: QuestView) -> bool:
    """A Joker need never be spent on a match."""
    seat = view.seat(view.viewer or "")
    return any((card := seat.hand[slot - 1]) and not card.is_joker for slot in edge.playable(view, seat))


def _set_fate(board: QuestBoard, rect: FRect) -> None:
    """Making no match is a drag like any other, so that the clicks give nothing away."""
    matching = board.view.step == Step.MATCH
    if not (matching or board.view.seat(board.view.viewer or "").weighted):
        return
    board.cards.append(Laid(Place("fate", matching), Back("fate"), rect, movable=matching))
    board.caption("No match? Drag to D" if matching and not _can_match(board.view) else "Fate", rect)
    board.target(rect.inflate(16, 16), from_hand("free"))
