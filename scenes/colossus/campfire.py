"""The Campfire: four Outcomes in the night sky, a place for a Secret, and the Fate card."""

from pygame import FRect

from game import Move
from game.colossus.steps import LETTERS, MESSAGES, Step
from game.colossus.view import QuestView, TurnView
from game.core.moves import Gesture
from scenes.cards.faces import Back
from scenes.cards.pieces import Laid, Place, card_at, card_in
from scenes.colossus import edge
from scenes.colossus.common import HINT, QuestBoard, begin_story, from_hand
from scenes.maps.layout import Layout
from scenes.render import theme
from scenes.render.theme import faded
from scenes.table.buttons import Choice
from scenes.table.side_panel import SidePanel


def set_scene(board: QuestBoard, zones: Layout) -> None:
    view, turn = board.view, board.view.turn
    story = begin_story(board, zones)
    if turn is None:
        story.show()
        edge.set_notes(board)
        return
    if view.viewer and view.viewer == view.sitting:
        story.say(_advice(view, turn), HINT)
    story.line_to_type(
        "Write down how it turned out, if you like" if turn.letter else "Write the memory down, if you like"
    )
    _offer_choices(board, story, turn)
    story.show()
    if view.step != Step.FATE and (turn.dealt or view.step != Step.TELL):
        for index, letter in enumerate(LETTERS):
            _set_outcome(board, zones[f"outcome-{letter.lower()}"], turn, index)
    _set_secret(board, card_in(zones["secret"]), turn)
    if view.viewer and view.step in (Step.MATCH, Step.DRAWN, Step.FATE):
        _set_fate(board, card_in(zones["fate"]))
        board.target(card_in(board.zones["trust"]).inflate(20, 20), from_hand("donate"))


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
        return f"Outcome {turn.letter}. Your cards have new numbers.{giving}{freeing}"
    return (freeing.strip() or "There is no Joker for you to spend. Press Done.") * (view.step == Step.FATE)


def _offer_choices(board: QuestBoard, story: SidePanel, turn: TurnView) -> None:
    view = board.view
    if view.step in (Step.NARRATE, Step.TELL):
        has_sitting = view.step == Step.NARRATE
        weighted = [seat for seat in view.party if seat.weighted and not (has_sitting and seat.seat == turn.narrator)]
        story.say("Weighted by Fate? Take a moment alone to spend a Joker:" * bool(weighted), theme.SMALL)
        story.choices(*(Choice(seat.name, Move(seat.seat, "ask"), icon="skull") for seat in weighted))
    match view.step:
        case Step.NARRATE:
            if view.house.private_play or board.seating.bots:
                story.choices(board.choice("Keep a Secret instead", "decline", icon="keyhole"))
            story.choices(board.choice("Deal the Outcomes", "narrate", look="main"))
        case Step.SECRET:
            story.choices(board.choice("Narrate after all", "withdraw"))
        case Step.TELL:
            story.choices(board.choice("Pass the word on", "onward", look="main"))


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
        board.cards.append(Laid(Place("outcome", index), card, place, False, ("player-deck",), "player-discards"))
    else:
        board.spot(place, live=False)
    if came_true and (turn.matched or turn.missed):
        side, source = (turn.matched, "hand") if turn.matched else (Back("fate"), "fate")
        beside = card_at((place.right + 14, place.centery + 30), 76)
        board.cards.append(Laid(Place("matched"), side, beside, False, (source,), "player-discards", tilt=-8))
    room = FRect(zone.left + 12, zone.top + 186, zone.width - 24, zone.height - 230)
    canvas.fit(turn.outcomes[index], theme.BODY.sized(21), room, centred=True)
    canvas.rule(FRect(zone.left + 16, zone.bottom - 42, zone.width - 32, 1))
    reward = MESSAGES.words(f"reward.{letter.lower()}")
    canvas.text(reward, theme.ASIDE.sized(19), (zone.centerx, zone.bottom - 22), "center", room.width)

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
    board.spot(rect, "Or keep\na card as\na Secret")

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
