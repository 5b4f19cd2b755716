"""The Path, laid over the Colossus: its Stages and boosts, the climber, and the sum to beat."""

import math
from itertools import pairwise

from pygame import FRect, Vector2

from game import Move
from game.colossus.steps import STAGES, Step
from game.colossus.view import ClimbView, FightView, StageView
from game.core.cards import Card
from game.core.moves import Gesture
from scenes.cards.pieces import Laid, Place, card_at, card_in
from scenes.colossus.common import QuestBoard, back_of, deck_of, discards_of, from_hand
from scenes.maps.layout import Layout
from scenes.render import theme
from scenes.render.boxes import box
from scenes.render.canvas import Canvas, pill_width
from scenes.render.portraits import colour_of
from scenes.render.theme import faded
from scenes.table.animations import Actor
from scenes.table.board import side_of
from scenes.table.buttons import Choice

CLIMBER, CLIMBERS_NAME = "climber", "climber's name"
HEIGHT = 162
_CAPTION_AND_BADGES = 59
"""The room needed between a low Stage and the seats, which wear their badges on top when crowded."""


def set_path(board: QuestBoard, zones: Layout, fight: FightView) -> FRect | None:
    """Returns where the climber's Stage lies, if anybody is climbing."""
    reached = fight.climb.stage if fight.climb else -1
    places = [card_in(zones[f"stage-{number}"]) for number in range(1, len(fight.path) + 1)]
    for index, (start, end) in enumerate(pairwise([*places, zones["weak-spot"]])):
        _draw_trail(board.canvas, start, end, climbed=index < reached, arched=end is places[-1])
    here = None
    for index, (stage, rect) in enumerate(zip(fight.path, places, strict=True)):
        if index == reached:
            here = rect = card_at(rect.center, rect.width * 1.17)
        _set_stage(board, fight, stage, index + 1, rect, current=index == reached)
        if index < reached:
            board.tick(rect.topleft)
    if fight.climb and here:
        figure = _climber_on(here, board.zones["prompt"], places)
        name, colour = board.view.name_of(fight.climb.climber), colour_of(fight.climb.climber)
        board.actors[CLIMBER] = Actor(figure, lambda canvas: _draw_climber(canvas, figure, colour))
        at = (
            max(figure.left + 26, zones["story"].right + min(134, pill_width(name)) + 6),
            figure.bottom - 30 if figure.height < 100 else figure.top + 34,
        )
        if at[0] > figure.left + 26:
            at = (at[0], figure.top - 14)
        board.actors[CLIMBERS_NAME] = Actor(
            box((134, 30), "midright", at),
            lambda canvas: canvas.pill(name, at, colour, theme.INK, "midright", widest=110),
        )
    return here


def _draw_climber(canvas: Canvas, rect: FRect, colour: str) -> None:
    canvas.drawing("markers/cape", rect, colour)
    canvas.drawing("markers/climber", rect)


def _climber_on(stage: FRect, prompt: FRect, stages: list[FRect]) -> FRect:
    """Drawn smaller where the prompt, or a higher Stage's caption, is in the way."""
    overhead = [each for each in stages if each.bottom < stage.top and abs(each.centerx - stage.centerx) < 80]
    ceiling = max([prompt.bottom, *(each.bottom + 32 for each in overhead)])
    height = max(80, min(130, stage.top + 4 - ceiling))
    return box((height / 1.3, height), "midbottom", (stage.centerx, stage.top + 4))


def _draw_trail(canvas: Canvas, start: FRect, end: FRect, climbed: bool, arched: bool) -> None:
    """An arch keeps the last stretch off the creature's face."""
    here, there = Vector2(start.center), Vector2(end.center)
    length = here.distance_to(there)
    steps, rise = max(2, round(length / 15)), max(0, length - 190) * 0.62 * arched
    for step in range(1, steps - 1):
        dot = here.lerp(there, step / steps) - (0, math.sin(math.pi * step / steps) * rise)
        canvas.dot((dot.x, dot.y), 3.5 if climbed else 2.5, theme.GOLD if climbed else faded(theme.PARCHMENT, 0.85))


def _set_stage(board: QuestBoard, fight: FightView, stage: StageView, number: int, rect: FRect, current: bool) -> None:
    view, keeper = board.view, fight.keeper
    building = view.step == Step.BUILD
    if stage.card:
        side = side_of(stage.card, back_of(keeper))
        place = Place("new-stage" if fight.shifted else "stage", number)
        glow, sources = theme.GOLD if current else None, ("draft", deck_of(keeper))
        board.cards.append(Laid(place, side, rect, building, sources, discards_of(keeper), glow=glow))
    else:
        board.spot(rect, big=str(number), live=building)
    spread = (0.95 if current else 0.62) * rect.width
    for index, card in enumerate(stage.boosts):
        beside = card_at((rect.centerx + spread + index * 56 / len(stage.boosts), rect.centery + 14), rect.width * 0.88)
        place = Place(f"boost-{number}", index, keeper)
        board.cards.append(Laid(place, card, beside, False, ("hand",), discards_of(keeper), tilt=-5))
    raised = rect.move(0, min(0, board.zones["seats"].top - _CAPTION_AND_BADGES - rect.bottom))
    board.caption(_label(stage, number), raised, *((theme.GOLD, theme.INK) if current else ()))
    if building:
        board.target(rect.inflate(16, 16), lambda place: _laying(keeper, place, number))
    if current and view.step == Step.BOOST:
        across = rect.centerx + rect.width * (1.02 + 0.7 * bool(stage.boosts))
        spot = card_at((across, rect.centery + 14), rect.width * 0.88)
        board.spot(spot, "Boost")
        board.target(spot, from_hand("boost"))


def _label(stage: StageView, number: int) -> str:
    notes = [f"Stage {number}"]
    if stage.doubled:
        notes.append("doubled")
    if stage.worn:
        notes.append("worn")
    if stage.boosts or stage.doubled:
        notes.append(f"beat {stage.bar}" if stage.bar == stage.strength else f"capped at {stage.bar}")
    return " · ".join(notes)


def _laying(keeper: str, place: Place, number: int) -> Gesture:
    if place.pile == "draft":
        return (Move(keeper, "lay", (place.slot, number)),)
    return (Move(keeper, "exchange", (place.slot, number)),) * (place.pile == "stage" and place.slot != number)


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
        verdict, colour = ("wins", theme.MINT) if climb.beaten else ("is short", theme.CORAL)
        by_rank = " by rank" * (climb.worth == stage.bar and climb.beaten != board.view.house.ties_win)
        style = theme.LABEL.sized(23).inked(colour)
        canvas.text(f"{climb.worth} {verdict}{by_rank}", style, foot.center, "center", rect.width - 16)
