"""The road: a Revelation, a Test, and what is left of the day after them."""

from typing import get_args

from pygame import FRect

from game import Move
from game.colossus.content import Landscape
from game.colossus.steps import GUIDE, HAND_SIZE, IN_A_TEST, Step
from game.colossus.values import value
from game.colossus.view import QuestView, TestView
from game.core.cards import FACE_DOWN, Card
from game.core.moves import Gesture
from game.core.seats import TABLE
from game.core.table_talk import LONGEST_LINE
from scenes.cards.pieces import CARD_SHAPE, Laid, Place, card_in, row
from scenes.colossus import morning, passages
from scenes.colossus.common import (
    HINT,
    QuestBoard,
    at_this_screen,
    begin_story,
    from_hand,
    offer_calls,
    once_called,
    repeat_news,
)
from scenes.maps.layout import Layout
from scenes.render import theme
from scenes.render.boxes import box, columns
from scenes.render.portraits import colour_of
from scenes.table.board import side_of
from scenes.table.buttons import Choice, Dial, TextInput, Toggle
from scenes.table.seats import Cards, filled_slots, lay_slots
from scenes.table.side_panel import SidePanel
from scenes.widgets.controls import look_of

SECRETS = Toggle("secrets")
SCENERY = Toggle("scenery")
_SCENERY_ACROSS = 7
_TOTAL_WIDTH = 170
_WHICH = "which Colossus"
_CONCEDE = "The Test fails: no more travel today, and no Colossus tomorrow."


def _set_test(board: QuestBoard, zones: Layout) -> None:
    view, test = board.view, board.view.test
    assert test
    story = SidePanel(board, zones["story"], view.tale.title)
    hazard, complication = view.passage("hazard"), view.passage("complication")
    if not passages.is_own_hazard(board, hazard):
        passages.read_out(story, hazard, lines=3 if complication and complication.text else 6)
    passages.read_out(story, complication, passages.LATER, lines=3)
    repeat_news(story, 1)
    if test.out_of_reach:
        story.say("Even if every card were a ten, it would not be enough.", theme.BODY.sized(21).inked(theme.CORAL))
    if board.dials.get(SECRETS.name):
        story.say("Drag a Secret onto the answer to help it, or onto the Encounter to make things harder.", HINT)
    elif view.step == Step.HAZARD:
        plans = TextInput(Move(TABLE, "say"), "", "Players: say what you do, or type it", LONGEST_LINE)
        reply = plans if at_this_screen(board, TABLE) and not view.viewer else None
        passages.offer_telling(story, hazard, "Say the danger, or type it", reply)
    elif view.step == Step.ANSWER and not test.answer:
        passages.offer_telling(story, complication, "Say what goes wrong, or type it")
    else:
        story.line_to_type("Say what you do, or type it")
    _offer_choices(board, story, test)
    story.show()
    most = max(len(test.encounter + test.encounter_secrets), len(test.answer) + len(test.answer_secrets), 2) + 1
    _set_encounter(board, _narrowed(zones["encounter"], most), test)
    if view.step != Step.HAZARD and (view.step != Step.COMPLICATION or test.carried or not test.answered):
        _set_answer(board, _narrowed(zones["answer"], most), test)
    if board.dials.get(SECRETS.name):
        _set_secrets(board, zones["secrets"])
    if board.dials.get(SCENERY.name):
        _offer_scenery(board, zones["answer"])
    board.target(board.zones["seats"], lambda place: (Move(place.seat, "withdraw"),) * (place.pile == "answer"))


def _offer_choices(board: QuestBoard, story: SidePanel, test: TestView) -> None:
    view = board.view
    anybody_has_one = any(filled_slots(seat.secrets) for seat in view.party)
    secret = [Choice("Add a Secret", SECRETS, icon="keyhole")] * (view.viewer is None and anybody_has_one)
    match view.step:
        case Step.HAZARD:
            if (hazard := view.passage("hazard")) and hazard.source != "ours" and at_this_screen(board, GUIDE):
                story.choices(Choice("Choose the landscape", SCENERY, icon="sun"))
            story.choices(board.choice("Turn a card", "turn", look="main"))
        case Step.COMPLICATION if test.answered:
            story.choices(*secret, board.choice("Let them pass", "pass"))
            story.choices(_pass_and_camp())
        case Step.COMPLICATION:
            story.choices(*secret)
            story.choices(board.choice("Let them answer", "pass", look="main"))
        case Step.ANSWER:
            offer_calls(board, story)
            story.choices(*secret, board.choice("Concede", "concede", icon="flag", asks=_CONCEDE))
            story.choices(board.choice("Turn the cards", "turn", look="plain" if _bound_to_fail(test) else "main"))
        case Step.COMMIT:
            story.choices(board.choice("Keep my cards", "withdraw"))
        case Step.VERDICT if test.beaten and at_this_screen(board, GUIDE) and at_this_screen(board, TABLE):
            story.choices(*secret, board.choice("Resolve", "resolve", tip="The Guide may then add more to the day."))
            story.choices(_pass_and_camp(board.move("resolve")))
        case Step.VERDICT:
            story.choices(*secret)
            story.choices(board.choice("Resolve", "resolve", look="main"))


def _pass_and_camp(*first: Move) -> Choice:
    tip = "Or the Guide drags in another Complication."
    return Choice("Pass, and make camp", (*first, Move(GUIDE, "pass"), Move(GUIDE, "camp")), "main", "flame", tip)


def _offer_scenery(board: QuestBoard, zone: FRect) -> None:
    board.canvas.panel(zone)
    landscapes, inner = sorted(get_args(Landscape)), zone.inflate(-24, -20)
    rows = -(-len(landscapes) // _SCENERY_ACROSS)
    for index, landscape in enumerate(landscapes):
        line, place = divmod(index, _SCENERY_ACROSS)
        strip = FRect(inner.left, inner.top + line * (inner.height + 4) / rows, inner.width, inner.height / rows - 4)
        look = look_of(bool(board.view.today and board.view.today.landscape == landscape))
        choice = Choice(landscape.title(), Move(GUIDE, "scenery", (landscape,)), look)
        board.offer(choice, columns(strip, _SCENERY_ACROSS, gap=4)[place])


def _bound_to_fail(test: TestView) -> bool:
    """Even if every card that cannot be seen is a ten."""
    cards = [card for _, card in test.answer]
    return test.carried + sum(10 if card == FACE_DOWN or card.is_joker else value(card) for card in cards) < test.bar


def _narrowed(zone: FRect, cards: int) -> FRect:
    """A mat hides no more of the landscape than its cards need."""
    wanted = _TOTAL_WIDTH + 32 + cards * ((zone.height - 80) / CARD_SHAPE + 12)
    return FRect(zone.topleft, (min(zone.width, wanted + 1), zone.height))


def _draw_mat(board: QuestBoard, zone: FRect, title: str, over: str, total: str, colour: str) -> FRect:
    """Returns the room that is left for cards."""
    canvas = board.canvas
    canvas.panel(zone, 0.88)
    canvas.text(title, theme.HEADING, (zone.left + 22, zone.top + 10), width=zone.width - _TOTAL_WIDTH - 30)
    x = zone.right - _TOTAL_WIDTH / 2
    canvas.rule(FRect(zone.right - _TOTAL_WIDTH, zone.top + 20, 1, zone.height - 40))
    canvas.text(over, theme.HEADING.inked(theme.MUTED), (x, zone.centery - 52), "center", _TOTAL_WIDTH - 16)
    canvas.text(total, theme.FIGURE.inked(colour), (x, zone.centery + 14), "center")
    return FRect(zone.left + 22, zone.top + 44, zone.width - _TOTAL_WIDTH - 44, zone.height - 80)


def _set_encounter(board: QuestBoard, zone: FRect, test: TestView) -> None:
    view = board.view
    room = _draw_mat(board, zone, "The Encounter", "Beat", str(test.bar) if test.encounter else "?", theme.GOLD)
    adding = view.step == Step.HAZARD or (view.step == Step.COMPLICATION and any(view.seat(GUIDE).hand))
    places = row(room, len(test.encounter) + len(test.encounter_secrets) + adding, gap=12, align=0)
    for index, card in enumerate(test.encounter):
        source = ("hand",) if index else ("guide-deck",)
        board.cards.append(Laid(Place("encounter", index, GUIDE), card, places[index], False, source, "guide-discards"))
    _lay_added_secrets(board, "encounter-secret", test.encounter_secrets, places[len(test.encounter) :])
    if adding:
        board.spot(places[-1], "Top of the\nGuide\nDeck" if view.step == Step.HAZARD else "Guide's\ncard")

    def gesture(place: Place) -> Gesture:
        if place.pile == "guide-deck":
            return (Move(GUIDE, "turn"),)
        if place.pile == "secret":
            return (Move(place.seat, "secret", (place.slot, "encounter")),)
        resolving = (board.move("resolve"),) * bool(test.beaten and place.seat == GUIDE)
        return (*resolving, Move(place.seat, "complicate", (place.slot,))) * (place.pile == "hand")

    board.target(zone, gesture)


def _set_answer(board: QuestBoard, zone: FRect, test: TestView) -> None:
    view = board.view
    title = "Teamwork" if len(test.answer) > 1 else "The answer"
    over, colour = ("Total", theme.MUTED)
    if test.beaten is not None:
        over, colour = ("Enough", theme.MINT) if test.beaten else ("Not enough", theme.CORAL)
    carried = f" · {test.carried} so far" * bool(test.carried)
    room = _draw_mat(board, zone, title + carried, over, "?" if test.worth is None else str(test.worth), colour)
    asked = view.step in (Step.ANSWER, Step.COMMIT) or (view.step == Step.COMPLICATION and not test.answered)
    adding = asked and len(test.answer) < len(view.party)
    places = row(room, len(test.answer) + len(test.answer_secrets) + adding, gap=12, align=0)
    for (seat, card), rect in zip(test.answer, places, strict=False):
        goes_to = "trust" if seat == _banker(test) else "player-discards"
        sealed = view.step == Step.ANSWER
        board.cards.append(Laid(Place("answer", 0, seat), side_of(card, "players"), rect, sealed, ("hand",), goes_to))
        _label(board, rect, view.name_of(seat), colour_of(seat))
    _lay_added_secrets(board, "answer-secret", test.answer_secrets, places[len(test.answer) :])
    if adding:
        board.spot(places[-1], "Another\nplayer's" if test.answer else "A player's\ncard")
    board.target(zone, lambda place: _answering(view, place))


def _answering(view: QuestView, place: Place) -> Gesture:
    if place.pile == "secret":
        return (Move(place.seat, "secret", (place.slot, "answer")),)
    unhindered = view.step == Step.COMPLICATION and not (view.test and view.test.answered) and place.seat != GUIDE
    return (*[Move(GUIDE, "pass")] * unhindered, *once_called(view, place, "commit")) if place.pile == "hand" else ()


def _banker(test: TestView) -> str | None:
    """Whose card is seen to go to Trust."""
    teamwork = test.worth is not None and len(test.answer) > 1
    return max(test.answer, key=lambda play: play[1].rank)[0] if teamwork else None


def _lay_added_secrets(board: QuestBoard, pile: str, cards: tuple[Card, ...], places: list[FRect]) -> None:
    for index, (card, rect) in enumerate(zip(cards, places, strict=False)):
        laid = Laid(Place(pile, index), card, rect, False, ("secret",), "player-discards", glow=theme.VIOLET)
        board.cards.append(laid)
        _label(board, rect, "Secret", theme.MUTED)


def _label(board: QuestBoard, card: FRect, words: str, colour: str) -> None:
    board.canvas.text(words, theme.LABEL.inked(colour), (card.centerx, card.bottom + 4), "midtop", card.width)


def _set_secrets(board: QuestBoard, zone: FRect) -> None:
    keepers = [seat for seat in board.view.party if filled_slots(seat.secrets)]
    wanted = sum(max(130, 70 * len(filled_slots(seat.secrets))) for seat in keepers) + 24 if keepers else 500
    zone = FRect(zone.topleft, (min(zone.width, wanted), zone.height))
    board.canvas.panel(zone)
    if not keepers:
        words = "Nobody has a Secret. One can be kept at the Campfire."
        board.canvas.fit(words, theme.ASIDE, zone.inflate(-24, -14), "middle", centred=True)
    for seat, place in zip(keepers, columns(zone.inflate(-24, -14), len(keepers), gap=16), strict=True):
        name = theme.LABEL.inked(colour_of(seat.seat))
        board.canvas.text(seat.name, name, place.midtop, "midtop", place.width)
        cards = box((place.width, place.height - 28), "midbottom", place.midbottom)
        lay_slots(board, cards, Cards("secret", seat.seat, seat.secrets, "secret"), filled_slots(seat.secrets))


def set_road(board: QuestBoard, zones: Layout) -> None:
    view = board.view
    if view.step in (Step.HAZARD, *IN_A_TEST):
        _set_test(board, zones)
        return
    story = _tell_so_far(board, zones)
    offering = card_in(zones["offering"])
    match view.step:
        case Step.ROAD if today := view.today:
            left = ("hazard",) * (not today.tested) + ("revelation",) * (not today.revealed)
            morning.offer_the_day(story, () if today.failed else left)
            story.choices(board.choice("Make camp", "camp", look="main", icon="flame"))
        case Step.TRIM if len(view.seat(GUIDE).hand) > HAND_SIZE:
            board.spot(offering, "Discard\nhere")
            board.target(offering, from_hand("discard"))
        case Step.REVELATION | Step.DECIPHER:
            board.spot(offering, "Spend any\ncard to\ndecipher")
            board.target(offering, lambda place: once_called(view, place, "spend") if place.pile == "hand" else ())
            if view.step == Step.REVELATION:
                offer_calls(board, story)
                story.choices(_leave_unread(board))
            else:
                story.choices(board.choice("Keep my cards", "withdraw"))
        case Step.REWARD:
            _offer_rewards(board, story)
    story.show()


def _leave_unread(board: QuestBoard) -> Choice:
    if board.view.today and board.view.today.tested and at_this_screen(board, GUIDE):
        return Choice("Leave it, and make camp", (board.move("leave"), Move(GUIDE, "camp")), "main", "flame")
    return board.choice("Leave it unread", "leave", look="main")


def _tell_so_far(board: QuestBoard, zones: Layout) -> SidePanel:
    view = board.view
    if not view.passages:
        story = begin_story(board, zones)
        story.what_was_said()
        return story
    story, (first, *later) = SidePanel(board, zones["story"], view.tale.title), view.passages
    passages.read_out(story, first, lines=4 if later else 8)
    story.say(view.tale.cue, theme.ASIDE)
    passages.read_out(story, later[0] if later else None, passages.LATER)
    repeat_news(story, 0 if later else 2)
    hint = "Say how it goes wrong, or type it" if later else "Say what they find, or type it"
    passages.offer_telling(story, view.passages[-1], hint)
    return story


def _offer_rewards(board: QuestBoard, story: SidePanel) -> None:
    view = board.view
    left = view.house.colossi - view.slain
    number = view.slain + 1 + board.dials.get(_WHICH, 0) % left
    if left > 1:
        label = "About the next Colossus" if number == view.slain + 1 else f"About Colossus {number}"
        story.choices(Choice(label, Dial(_WHICH, 1), icon="right", tip="Choose another Colossus to tell of."))
    story.choices(
        board.choice("Its gimmick", "reward", number, "gimmick"),
        board.choice("Its weak spot", "reward", number, "weak_spot"),
        board.choice("Nothing", "pass"),
    )
