"""The road: the morning's choice, the Guide's choice of the day, a Revelation and a Test."""

from pygame import FRect

from game import Move
from game.colossus.steps import DAYS_TO_FIND, GUIDE, HAND_SIZE, IN_A_TEST, Step
from game.colossus.values import value
from game.colossus.view import QuestView, TestView
from game.core.cards import FACE_DOWN, Card
from game.core.moves import Gesture
from scenes.cards.pieces import CARD_SHAPE, Laid, Place, card_in, row
from scenes.colossus import common
from scenes.colossus.common import HINT, QuestBoard, begin_story, from_hand, offer_calls, once_called
from scenes.maps.layout import Layout
from scenes.render import text, theme
from scenes.render.boxes import box, columns
from scenes.render.portraits import colour_of
from scenes.render.theme import PAD, Style, faded
from scenes.table.board import side_of
from scenes.table.buttons import Choice, Dial, Toggle
from scenes.table.seats import Cards, filled_slots, lay_slots
from scenes.table.side_panel import SidePanel

_KNOWN = theme.ASIDE.sized(21).inked(theme.PARCHMENT)
_MOST_KNOWN = 5
SECRETS = Toggle("secrets")
_TOTAL_WIDTH = 170
_WHICH = "which Colossus"


def set_morning(board: QuestBoard, zones: Layout) -> None:
    view = board.view
    story = begin_story(board, zones)
    story.line_to_type()
    fight = board.choice("Face the Colossus", "fight", icon="sword")
    ride = board.choice("Ride another day", "ride")
    found = view.explored >= DAYS_TO_FIND and not view.failed_today
    other, main = (ride, fight) if found else (fight, ride)
    story.choices(other)
    story.choices(main._replace(look="main"))
    story.show()
    _draw_journey(board, zones["journey"])


def _draw_journey(board: QuestBoard, zone: FRect) -> None:
    view, canvas = board.view, board.canvas
    width = zone.width - 2 * PAD
    known = view.known[:_MOST_KNOWN]

    def height(style: Style) -> float:
        return 204 + sum(text.height_of(line, style, width) + 6 for line in known)

    style = text.largest(_KNOWN, lambda each: zone.top + height(each) <= board.zones["seats"].top - 40)
    panel = box((zone.width, height(style)), "topleft", zone.topleft)
    canvas.panel(panel, 0.88)
    canvas.text("The hunt", theme.HEADING, (panel.left + PAD, panel.top + 14), width=width)
    left, y = panel.left + PAD + 18, panel.top + 76
    stride = (width - 36) / DAYS_TO_FIND
    canvas.rule(FRect(left, y - 1, stride * DAYS_TO_FIND, 2))
    for day in range(DAYS_TO_FIND):
        done, centre = day < view.explored, (left + stride * day, y)
        canvas.dot(centre, 17, theme.GOLD if done else theme.PANEL, theme.GOLD if done else theme.BRASS)
        canvas.text(str(day + 1), theme.LABEL.inked(theme.INK if done else theme.MUTED), centre, "center")
    found = view.explored >= DAYS_TO_FIND
    canvas.dot((left + stride * DAYS_TO_FIND, y), 21, theme.CRIMSON if found else theme.PANEL, theme.BRASS)
    canvas.icon("sword", (left + stride * DAYS_TO_FIND, y), 24, theme.PARCHMENT if found else theme.MUTED)
    for share, count, label, colour in (
        (0.27, view.piles.trust, "in Trust", theme.MINT),
        (0.73, view.piles.stack, "in the Colossus Stack", theme.CORAL),
    ):
        x = panel.left + panel.width * share
        canvas.text(str(count), theme.FIGURE.sized(46).inked(colour), (x, y + 54), "center")
        canvas.text(label, theme.SMALL, (x, y + 88), "center", width / 2)
    y += 116
    canvas.rule(FRect(panel.left + PAD, y - 8, width, 1), faded(theme.BRASS, 0.4 * bool(known)))
    for line in known:
        y = canvas.paragraph(line, style, (panel.left + PAD, y), width) + 6


def _set_test(board: QuestBoard, zones: Layout) -> None:
    view, test = board.view, board.view.test
    assert test
    story = begin_story(board, zones)
    if test.out_of_reach:
        story.say("Even if every card were a ten, it would not be enough.", theme.BODY.sized(21).inked(theme.CORAL))
    if board.dials.get(SECRETS.name):
        story.say("Drag a Secret onto the answer to help it, or onto the Encounter to make things harder.", HINT)
    else:
        story.line_to_type()
    common.offer_hints(board, story)
    _offer_choices(board, story, test)
    story.show()
    most = max(len(test.encounter + test.encounter_secrets), len(test.answer) + len(test.answer_secrets), 2) + 1
    _set_encounter(board, _narrowed(zones["encounter"], most), test)
    if view.step != Step.HAZARD and (view.step != Step.COMPLICATION or test.carried):
        _set_answer(board, _narrowed(zones["answer"], most), test)
    if board.dials.get(SECRETS.name):
        _set_secrets(board, zones["secrets"])
    board.target(board.zones["seats"], lambda place: (Move(place.seat, "withdraw"),) * (place.pile == "answer"))


def _offer_choices(board: QuestBoard, story: SidePanel, test: TestView) -> None:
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
        _label(board, rect, view.name_of(seat), colour_of(seat))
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
    story = begin_story(board, zones)
    story.line_to_type()
    offering = card_in(zones["offering"])
    match view.step:
        case Step.ROAD:
            _offer_the_day(board, story)
        case Step.TRIM if len(view.seat(GUIDE).hand) > HAND_SIZE:
            board.spot(offering, "Discard\nhere")
            board.target(offering, from_hand("discard"))
        case Step.REVELATION | Step.DECIPHER:
            board.spot(offering, "Spend any\ncard to\ndecipher")
            board.target(offering, lambda place: once_called(view, place, "spend") if place.pile == "hand" else ())
            if view.step == Step.REVELATION:
                offer_calls(board, story)
                story.choices(board.choice("Leave it unread", "leave", look="main"))
            else:
                story.choices(board.choice("Keep my cards", "withdraw"))
        case Step.REWARD:
            _offer_rewards(board, story)
    story.show()


def _offer_the_day(board: QuestBoard, story: SidePanel) -> None:
    today = board.view.today
    assert today
    test = board.choice("A Test", "test", icon="sword")
    revelation = board.choice("A Revelation", "revelation", icon="book")
    camp = board.choice("Make camp", "camp", icon="flame")
    if not (today.tested or today.revealed):
        story.choices(test._replace(look="main"), revelation)
        return
    if not today.failed:
        story.choices(*[test] * (not today.tested), *[revelation] * (not today.revealed))
    story.choices(camp._replace(look="main"))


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
