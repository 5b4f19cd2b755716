"""A Test on the road: the Encounter Stack above, and the party's answer below."""

from pygame import FRect

from game import Move
from game.colossus.steps import GUIDE, Step
from game.colossus.values import value
from game.colossus.view import QuestView, TestView
from game.core.cards import FACE_DOWN, Card
from scenes.colossus import hints
from scenes.colossus.common import HINT, QuestBoard, begin_story, offer_calls, once_called
from scenes.table.board import side_of
from scenes.table.choices import Choice, Toggle
from scenes.table.layout import Layout
from scenes.table.pieces import CARD_SHAPE, Gesture, Laid, Place, row
from scenes.table.seats import Cards, filled_slots, lay_slots
from scenes.table.story import Story
from scenes.ui import theme
from scenes.ui.boxes import box, columns
from scenes.ui.portraits import colour_of

SECRETS = Toggle("secrets")
_TOTAL_WIDTH = 170


def set_scene(board: QuestBoard, zones: Layout) -> None:
    view, test = board.view, board.view.test
    assert test
    story = begin_story(board, zones)
    if test.out_of_reach:
        story.say("Even if every card were a ten, it would not be enough.", theme.BODY.sized(21).inked(theme.CORAL))
    if board.dials.get(SECRETS.name):
        story.say("Drag a Secret onto the answer to help it, or onto the Encounter to make things harder.", HINT)
    else:
        story.line_to_type()
    hints.offer_hints(board, story)
    _offer_choices(board, story, test)
    story.show()
    most = max(len(test.encounter + test.encounter_secrets), len(test.answer) + len(test.answer_secrets), 2) + 1
    _set_encounter(board, _narrowed(zones["encounter"], most), test)
    if view.step != Step.HAZARD and (view.step != Step.COMPLICATION or test.carried):
        _set_answer(board, _narrowed(zones["answer"], most), test)
    if board.dials.get(SECRETS.name):
        _set_secrets(board, zones["secrets"])
    board.target(board.zones["seats"], lambda place: (Move(place.seat, "withdraw"),) * (place.pile == "answer"))


def _offer_choices(board: QuestBoard, story: Story, test: TestView) -> None:
    view = board.view
    anybody_has_one = any(filled_slots(seat.secrets) for seat in view.party)
    secret = [Choice("Add a Secret", SECRETS, icon="keyhole")] * (view.viewer is None and anybody_has_one)
    match view.step:
        case Step.HAZARD:
            story.choices(board.choice("Turn a card", "turn", look="main"))
        case Step.COMPLICATION:
            label = "Let them pass" if test.answered else "Let them answer"
            story.choices(*secret)
            story.choices(board.choice(label, "pass", look="main"))
        case Step.ANSWER:
            offer_calls(board, story)
            story.choices(*secret, board.choice("Concede", "concede", icon="flag"))
            story.choices(board.choice("Turn the cards", "turn", look="plain" if _bound_to_fail(test) else "main"))
        case Step.COMMIT:
            story.choices(board.choice("Keep my cards", "withdraw"))
        case Step.VERDICT:
            story.choices(*secret, board.choice("Resolve", "resolve", look="main"))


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
        return (Move(place.seat, "complicate", (place.slot,)),) * (place.pile == "hand")

    board.target(zone, gesture)


def _set_answer(board: QuestBoard, zone: FRect, test: TestView) -> None:
    view = board.view
    title = "Teamwork" if len(test.answer) > 1 else "The answer"
    over, colour = ("Total", theme.MUTED)
    if test.beaten is not None:
        over, colour = ("Enough", theme.MINT) if test.beaten else ("Not enough", theme.CORAL)
    carried = f" · {test.carried} so far" * bool(test.carried)
    room = _draw_mat(board, zone, title + carried, over, "?" if test.worth is None else str(test.worth), colour)
    adding = view.step in (Step.ANSWER, Step.COMMIT) and len(test.answer) < len(view.party)
    places = row(room, len(test.answer) + len(test.answer_secrets) + adding, gap=12, align=0)
    for (seat, card), rect in zip(test.answer, places, strict=False):
        goes_to = "trust" if seat == _banker(test) else "player-discards"
        sealed = view.step == Step.ANSWER
        board.cards.append(Laid(Place("answer", 0, seat), side_of(card, "players"), rect, sealed, ("hand",), goes_to))
        name = theme.LABEL.inked(colour_of(seat))
        board.canvas.text(view.name_of(seat), name, (rect.centerx, rect.bottom + 4), "midtop", rect.width)
    _lay_added_secrets(board, "answer-secret", test.answer_secrets, places[len(test.answer) :])
    if adding:
        board.spot(places[-1], "Another\nplayer's" if test.answer else "A player's\ncard")
    board.target(zone, lambda place: _answering(view, place))


def _answering(view: QuestView, place: Place) -> Gesture:
    if place.pile == "secret":
        return (Move(place.seat, "secret", (place.slot, "answer")),)
    return once_called(view, place, "commit") if place.pile == "hand" else ()


def _banker(test: TestView) -> str | None:
    """Whose card is seen to go to Trust."""
    teamwork = test.worth is not None and len(test.answer) > 1
    return max(test.answer, key=lambda play: play[1].rank)[0] if teamwork else None


def _lay_added_secrets(board: QuestBoard, pile: str, cards: tuple[Card, ...], places: list[FRect]) -> None:
    for index, (card, rect) in enumerate(zip(cards, places, strict=False)):
        board.cards.append(
            Laid(Place(pile, index), card, rect, False, ("secret",), "player-discards", glow=theme.VIOLET)
        )
        board.canvas.text(
            "Secret", theme.LABEL.inked(theme.MUTED), (rect.centerx, rect.bottom + 4), "midtop", rect.width
        )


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
