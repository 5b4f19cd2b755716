"""The sum at a Stage: a card from Trust and one from hand, against the total to beat."""

from pygame import FRect

from game import Move
from game.colossus.steps import STAGES, Step
from game.colossus.view import ClimbView, StageView
from game.core.cards import Card
from scenes.colossus.common import QuestBoard, from_hand
from scenes.table.board import side_of
from scenes.table.choices import Choice
from scenes.table.pieces import Laid, Place, card_at
from scenes.ui import theme
from scenes.ui.boxes import box

HEIGHT = 162


def next_step(board: QuestBoard, climb: ClimbView) -> Choice | None:
    """The climber's main button. There is none while another card could still save them."""
    view = board.view
    if climb.worth is None and (climb.from_hand or climb.from_trust):
        return board.choice("Turn the cards", "turn", look="main")
    if climb.beaten:
        label = "Strike!" if climb.stage + 1 == STAGES else "Climb on"
        return board.choice(label, "resolve", look="main", icon="sword")
    more = (not climb.from_hand and any(view.seat(climb.climber).hand)) or (not climb.from_trust and view.piles.trust)
    turned = view.house.commit_both and climb.worth is not None
    return None if more and not turned else board.choice("Take the fall", "resolve", look="main")


def set_sum(board: QuestBoard, rect: FRect, stage: StageView, climb: ClimbView) -> None:
    trust, hand = (card_at((rect.left + x, rect.top + 66), 86) for x in (48, 180))
    wanted = board.view.step == Step.CLIMB and not climb.beaten
    _set_summand(board, trust, "trust", climb.from_trust, "From Trust")
    _set_summand(board, hand, "hand", climb.from_hand, "From hand")
    if not climb.from_trust:
        board.spot(trust, "Draw\nblind", live=wanted and board.view.piles.trust > 0)
        board.offer(Choice("", Move(climb.climber, "trust"), "bare"), trust)
    if not climb.from_hand:
        alone_enough = wanted and 0 < climb.short <= 10
        board.spot(hand, "to climb" if alone_enough else "Your\ncard", f"{climb.short}+" * alone_enough, live=wanted)
    board.canvas.text("+", theme.BODY.sized(40), ((trust.right + hand.left) / 2, trust.centery), "center")
    board.target(trust, lambda place: (Move(climb.climber, "trust"),) * (place.pile == "trust"))
    board.target(hand, from_hand("play"))
    _set_bar(board, FRect(hand.right + 26, rect.top, rect.right - hand.right - 26, rect.height), stage, climb)


def _set_summand(board: QuestBoard, rect: FRect, source: str, card: Card | None, label: str) -> None:
    board.canvas.text(label, theme.SMALL, (rect.centerx, rect.bottom + 5), "midtop", 124)
    if card:
        place = Place(f"from-{source}")
        board.cards.append(Laid(place, side_of(card, "players"), rect, False, (source,), "player-discards"))


def _set_bar(board: QuestBoard, rect: FRect, stage: StageView, climb: ClimbView) -> None:
    canvas, x, climbing = board.canvas, rect.centerx + 8, board.view.step == Step.CLIMB
    canvas.rule(FRect(rect.left, rect.top + 2, 1, rect.height - 6))
    heading = "Beat" if stage.bar == stage.strength else f"{stage.strength} is capped: beat"
    canvas.text(heading, theme.HEADING.inked(theme.MUTED), (x, rect.top + 14), "center", rect.width - 20)
    canvas.text(str(stage.bar), theme.FIGURE, (x, rect.top + 68), "center")
    foot = box((170, 42), "midbottom", (x, rect.bottom - 2))
    if climbing and next_step(board, climb) is None:
        # Well away from the gold button, where a second click on "Let it stand" would land.
        board.offer(board.choice("Take the fall", "resolve"), foot)
    elif climbing and climb.worth is not None:
        verdict = theme.LABEL.sized(23).inked(theme.MINT if climb.beaten else theme.CORAL)
        by_rank = " by rank" * (climb.worth == stage.bar and climb.beaten != board.view.house.ties_win)
        canvas.text(
            f"{climb.worth} {'wins' if climb.beaten else 'is short'}{by_rank}",
            verdict,
            foot.center,
            "center",
            rect.width - 16,
        )
