"""The fight: building the Path, choosing a climber, and the sum at each Stage."""

from pygame import FRect, Vector2

from game import Move
from game.colossus.steps import STAGES, Step
from game.colossus.view import ClimbView, FightView
from game.core.cards import Card
from scenes.colossus import path
from scenes.colossus.common import QuestBoard, begin_story, from_hand
from scenes.table import faces
from scenes.table.board import Choice, side_of
from scenes.table.layout import Layout
from scenes.table.pieces import Gesture, Laid, Place, card_at, row
from scenes.table.seats import filled_slots
from scenes.table.story import Story
from scenes.ui import theme

_SUM_HEIGHT = 156


def set_scene(board: QuestBoard, zones: Layout) -> None:
    view, fight = board.view, board.view.fight
    assert fight
    here = path.set_path(board, zones, fight)
    story = begin_story(board, zones, news=5 if view.step == Step.SLAIN else 2)
    if climb := fight.climb:
        story.block(_SUM_HEIGHT, lambda rect: _set_sum(board, rect, fight, climb))
    if view.step in (Step.FILL, Step.BUILD) and view.viewer:
        _set_building(board, story, fight)
    if fight.will_shift and not fight.climb:
        story.say("The first strike will not kill: a second Path is coming.", theme.ASIDE)
    story.line_to_type("Add an epitaph, if you like" if view.step == Step.SLAIN else "Tell the climb, if you like")
    _offer_choices(board, story, fight)
    frame = story.show()
    if here:
        _draw_leader(board, frame, here)


def _offer_choices(board: QuestBoard, story: Story, fight: FightView) -> None:
    view = board.view
    match view.step:
        case Step.BUILD:
            laid = all(stage.card for stage in fight.path)
            label, verb = ("Seal the Path", "seal") if laid else ("Lay it for me", "arrange")
            story.choices(board.choice(label, verb, look="main"))
        case Step.MUSTER:
            fullest = max(view.party, key=lambda each: len(filled_slots(each.hand)))
            others = [each for each in view.party if each is not fullest]
            if not fight.spent:
                story.choices(board.choice(f"{fullest.name} climbs", "climb", fullest.seat, look="main", icon="sword"))
                story.choices(
                    *(board.choice(each.name + " climbs" * (len(others) < 3), "climb", each.seat) for each in others)
                )
            label, verb = ("Retreat", "retreat") if fight.may_retreat else ("Yield", "yield")
            tip = "Ride one more day, then come back to this Path." if fight.may_retreat else "This loses the game."
            story.choices(board.choice(label, verb, look="main" if fight.spent else "plain", icon="flag", tip=tip))
        case Step.OMEN:
            story.choices(
                board.choice("Double this card", "double", tip="It counts twice for the rest of the fight."),
                board.choice("A second Path", "shift", tip="The first strike will not kill, and a new Path is dealt."),
            )
        case Step.BOOST:
            story.choices(board.choice("Let it stand", "pass", look="main"))
        case Step.CLIMB if fight.climb:
            story.choices(_climbers_choice(board, fight.climb))
        case Step.SLAIN:
            story.choices(board.choice("Wake at the Temple", "onward", look="main"))


def _climbers_choice(board: QuestBoard, climb: ClimbView) -> Choice:
    if climb.worth is None and (climb.from_hand or climb.from_trust):
        return board.choice("Turn the cards", "turn", look="main")
    if climb.beaten:
        return board.choice(
            "Strike!" if climb.stage + 1 == STAGES else "Climb on", "resolve", look="main", icon="sword"
        )
    view = board.view
    more = (not climb.from_hand and any(view.seat(climb.climber).hand)) or (not climb.from_trust and view.piles.trust)
    turned = view.house.commit_both and climb.worth is not None
    return board.choice("Take the fall", "resolve", look="plain" if more and not turned else "main")


def _set_sum(board: QuestBoard, rect: FRect, fight: FightView, climb: ClimbView) -> None:
    canvas, stage = board.canvas, fight.path[climb.stage]
    climbing = board.view.step == Step.CLIMB
    trust, hand = (card_at((rect.left + x, rect.top + 63), 86) for x in (48, 180))
    wanted = climbing and not climb.beaten
    _set_summand(board, trust, "trust", climb.from_trust, "From Trust")
    _set_summand(board, hand, "hand", climb.from_hand, "From hand")
    if not climb.from_trust:
        board.spot(trust, "Draw\nblind", live=wanted and board.view.piles.trust > 0)
        board.offer(Choice("", Move(climb.climber, "trust"), "bare"), trust)
    if not climb.from_hand:
        alone_enough = wanted and 0 < climb.short <= 10
        board.spot(hand, "to climb" if alone_enough else "Your\ncard", f"{climb.short}+" * alone_enough, live=wanted)
    canvas.text("+", theme.BODY.sized(40), ((trust.right + hand.left) / 2, trust.centery), "center")
    board.target(trust, lambda place: (Move(climb.climber, "trust"),) * (place.pile == "trust"))
    board.target(hand, from_hand("play"))

    left = hand.right + 26
    canvas.rule(FRect(left, rect.top + 2, 1, rect.height - 8))
    x = (left + rect.right) / 2 + 6
    canvas.text("Beat", theme.HEADING.inked(theme.MUTED), (x, rect.top + 14), "center")
    canvas.text(str(stage.bar), theme.FIGURE, (x, rect.top + 72), "center")
    if climb.worth is not None and (climb.from_hand or climb.from_trust):
        verdict = theme.LABEL.sized(21).inked(theme.MINT if climb.beaten else theme.PARCHMENT)
        by_rank = " by rank" * (climb.worth == stage.bar and climb.beaten != board.view.house.ties_win)
        words = f"{climb.worth} {'wins' if climb.beaten else 'is short'}{by_rank}"
        canvas.text(words, verdict, (x, rect.bottom - 16), "center", rect.right - left - 8)
    elif stage.bar != stage.strength:
        canvas.text(f"{stage.strength}, capped", theme.SMALL, (x, rect.bottom - 16), "center")


def _set_summand(board: QuestBoard, rect: FRect, source: str, card: Card | None, label: str) -> None:
    board.canvas.text(label, theme.SMALL, (rect.centerx, rect.bottom + 5), "midtop")
    if card:
        board.cards.append(
            Laid(Place(f"from-{source}"), side_of(card, "players"), rect, False, (source,), "player-discards")
        )


def _set_building(board: QuestBoard, story: Story, fight: FightView) -> None:
    view, keeper = board.view, fight.keeper
    filling = view.step == Step.FILL
    shown = [card for card in (fight.draft if filling else view.seat(keeper).hand) if card]
    if filling:
        story.say("These are your Path so far. Drag a card from your hand to join them.", theme.ASIDE)
    else:
        story.say("Drag the cards below onto the Stages. What is left joins your hand, which holds:", theme.ASIDE)
        board.target(board.zones["seats"], lambda place: _lifting(keeper, place))

    def draw(rect: FRect) -> None:
        places = row(rect, len(shown) + filling, align=0)
        for card, place in zip(shown, places, strict=False):
            board.canvas.put(faces.picture_of(card, board.canvas.pixels(place).width, False), place.center)
        if filling:
            board.spot(places[-1], big="+")
            board.target(places[-1], from_hand("fill"))

    story.block(98, draw)


def _lifting(keeper: str, place: Place) -> Gesture:
    return (Move(keeper, "lift", (place.slot,)),) * (place.pile == "stage")


def _draw_leader(board: QuestBoard, panel: FRect, stage: FRect) -> None:
    """A fine line of dots from the panel to the Stage that it speaks of."""
    start, end = Vector2(panel.right, min(panel.bottom - 30, stage.centery)), Vector2(stage.midleft)
    steps = max(1, round(start.distance_to(end) / 7))
    for step in range(steps):
        dot = start.lerp(end, step / steps)
        board.canvas.dot((dot.x, dot.y), 1.2 if step else 4.5, theme.GOLD)
