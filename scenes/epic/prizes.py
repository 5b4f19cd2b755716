"""The two cards that a chapter offers, with what each needs and who stands on it."""

from pygame import FRect

from game.epic.steps import ENCOUNTER, PLACE, Step
from game.epic.view import PrizeView
from scenes.epic.common import EpicBoard
from scenes.table.layout import Layout
from scenes.table.pieces import Gesture, Laid, Place
from scenes.ui import theme
from scenes.ui.boxes import box, square
from scenes.ui.portraits import colour_of

_WORTH = {"Event": "A treasure", "Personality": "Will join you"}


def set_prizes(board: EpicBoard, zones: Layout, on_timeline: FRect) -> dict[str, FRect]:
    """Returns where each card lies."""
    cards = {prize.prize: _set_prize(board, zones[prize.prize], prize) for prize in board.view.prizes}
    if board.view.step == Step.ACT:
        board.target(on_timeline, lambda place: _sending(board, place, PLACE))
    elif board.view.step == Step.TELL:
        both = zones[PLACE].union(zones[ENCOUNTER])
        _draw_consequences(board, box((both.width, 66), "midbottom", (both.centerx, both.bottom + 10)))
    return cards


def _draw_consequences(board: EpicBoard, rect: FRect) -> None:
    if words := " ".join(event.text for event in board.news if event.kind in ("wound", "recruit", "marker", "lead")):
        board.canvas.panel(rect)
        style = theme.BODY.sized(21).inked(theme.GOLD)
        board.canvas.fit(words, style, rect.inflate(-28, -6).move(0, -2), "middle", centred=True)


def _set_prize(board: EpicBoard, zone: FRect, prize: PrizeView) -> FRect:
    view, canvas = board.view, board.canvas
    aimed = view.draft is not None and view.draft.prize == prize.prize
    canvas.panel(zone if view.step == Step.ACT else FRect(zone.topleft, (zone.width, zone.height - 62)), 0.9)
    if aimed:
        canvas.plate(zone, None, theme.GOLD, width=3)
    card = FRect(zone.left + 16, zone.top + 62, 144, 202)
    x, width = (card.right + zone.right) / 2, zone.right - card.right - 22
    canvas.text(prize.prize.title(), theme.HEADING, (x, zone.top + 16), "midtop", width)
    canvas.text(_WORTH.get(prize.card.kind, ""), theme.ASIDE.sized(19), (x, zone.top + 42), "midtop", width)
    if view.step == Step.TELL:
        # A new place, so that the card which lay here is seen to leave for its winner's saga.
        board.cards.append(Laid(Place("told", name=prize.card.key), prize.card, card))
        if not prize.venture:
            canvas.text("Not won", theme.ASIDE, (x, card.centery), "center", width)
    else:
        source = ("encounters",) * (prize.prize != PLACE)
        board.cards.append(Laid(Place("prize", name=prize.card.key), prize.card, card, comes_from=source))
        _draw_need(board, prize, FRect(card.right, zone.top + 84, zone.right - card.right, 130))
    if venture := prize.venture:
        name = theme.LABEL.sized(21).inked(colour_of(venture.seat))
        canvas.text(view.name_of(venture.seat), name, (x, card.bottom - 42), "center", width)
        canvas.text(
            f"{'won with' if view.step == Step.TELL else 'has'} {venture.strength}",
            theme.BODY.sized(21),
            (x, card.bottom - 16),
            "center",
            width,
        )
    if view.step == Step.ACT:
        _offer_aim(board, prize, box((zone.width - 32, 50), "midbottom", (zone.centerx, zone.bottom - 16)), aimed)
        board.target(zone, lambda place: _sending(board, place, prize.prize))
    return card


def _draw_need(board: EpicBoard, prize: PrizeView, zone: FRect) -> None:
    canvas, rank = board.canvas, board.view.house.rank_of(prize.card)
    canvas.text("Needs", theme.HEADING.sized(20).inked(theme.MUTED), zone.midtop, "midtop", zone.width)
    canvas.text(str(prize.needed), theme.FIGURE.sized(68), (zone.centerx, zone.top + 58), "center")
    if prize.difficulty > rank and not prize.venture:
        working = canvas.text(
            f"{rank} + {prize.difficulty - rank}", theme.BODY.sized(21), (zone.centerx - 14, zone.top + 108), "center"
        )
        canvas.drawing("markers/complication", square((working.right + 17, working.centery), 26))


def _offer_aim(board: EpicBoard, prize: PrizeView, rect: FRect, aimed: bool) -> None:
    view = board.view
    if aimed:
        board.offer(board.choice("Think again", "withdraw", icon="undo"), rect)
        return
    if not prize.within_reach:
        board.canvas.text("Out of reach", theme.ASIDE, rect.center, "center", rect.width)
        board.tip(rect, f"Even with every member and all your Time, you would not have {prize.needed}.")
        return
    best = max((each for each in view.prizes if each.within_reach), key=lambda each: each.card.rank, default=None)
    label = "Outdo them" if prize.venture else "Try for it"
    board.offer(
        board.choice(label, "aim", prize.prize, look="main" if prize == best and not view.draft else "plain"), rect
    )


def _sending(board: EpicBoard, place: Place, prize: str) -> Gesture:
    """A pawn dropped on a card aims for it. A member does too, and joins the team."""
    draft = board.view.draft
    aim = () if draft and draft.prize == prize else (board.move("aim", prize),)
    if place.pile == "pawn":
        return aim
    if place.pile not in ("hero", "member"):
        return ()
    in_team = draft and any(card.key == place.name for card in draft.team)
    return aim if in_team and aim else (*aim, board.move("add", place.name))
