"""The road: the Guide's choice of the day, and its Revelation."""

from game.colossus.steps import GUIDE, HAND_SIZE, IN_A_TEST, Step
from scenes.colossus import encounter
from scenes.colossus.common import QuestBoard, begin_story, from_hand, offer_calls, once_called
from scenes.table.choices import Choice, Dial
from scenes.table.layout import Layout
from scenes.table.pieces import card_in
from scenes.table.story import Story

_WHICH = "which Colossus"


def set_scene(board: QuestBoard, zones: Layout) -> None:
    view = board.view
    if view.step in (Step.HAZARD, *IN_A_TEST):
        encounter.set_scene(board, zones)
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


def _offer_the_day(board: QuestBoard, story: Story) -> None:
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


def _offer_rewards(board: QuestBoard, story: Story) -> None:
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
