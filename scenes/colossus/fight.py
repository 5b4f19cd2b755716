"""The fight: building the Path, choosing a climber, and the kill."""

from functools import partial

from pygame import FRect, Vector2

from game import Move
from game.colossus.steps import Step
from game.colossus.view import FightView, Seat
from scenes.cards import faces
from scenes.cards.pieces import row
from scenes.colossus import passages, path
from scenes.colossus.common import HINT, QuestBoard, begin_story, from_hand, repeat_news
from scenes.maps.layout import Layout
from scenes.render import theme
from scenes.render.boxes import Point, box, square
from scenes.render.canvas import Canvas
from scenes.render.portraits import draw_portrait
from scenes.table import animations
from scenes.table.animations import Actor
from scenes.table.banner import proclaim
from scenes.table.buttons import Choice
from scenes.table.side_panel import SidePanel

PROCLAMATION = "proclamation"


def set_scene(board: QuestBoard, zones: Layout) -> None:
    view, fight = board.view, board.view.fight
    assert fight
    if view.step == Step.SLAIN:
        animations.light(board.canvas, zones["weak-spot"].center, 150, animations.WHITE_HOT, 1)
        _proclaim_kill(board, zones["story"], fight)
    here = None if view.step == Step.SLAIN else path.set_path(board, zones, fight)
    passage = view.passages[-1] if view.passages else None
    if passage:
        story = SidePanel(board, zones["story"], view.tale.title)
        passages.read_out(story, passage, lines=3 if fight.climb else 6)
        story.say(view.tale.cue, theme.ASIDE)
        repeat_news(story, 1 if fight.climb else 0)
    elif view.step == Step.MUSTER and not fight.spent and any(stage.visits for stage in fight.path):
        story = SidePanel(board, zones["story"], view.tale.title)  # the foe has been described: the fall needs the room
        story.say(view.tale.cue, theme.ASIDE)
        repeat_news(story)
    else:
        story = begin_story(board, zones)
    if climb := fight.climb:
        story.block(path.HEIGHT, lambda rect: path.set_sum(board, rect, fight.stage, climb))
    if view.step in (Step.FILL, Step.BUILD) and view.viewer:
        _set_building(board, story, fight)
    if fight.will_shift and not fight.climb:
        story.say("The first strike will not kill: a second Path is coming.", theme.ASIDE)
    if view.step == Step.SLAIN:
        passages.offer_telling(story, passage, "Say how it falls, or type it")
        if view.just_fallen:
            story.line_to_type("Add an epitaph, if you like")
    elif fight.climb and not (fight.climb.from_hand or fight.climb.from_trust):
        passages.offer_telling(story, passage, "Say the danger here, or type it")
    else:
        story.line_to_type("Tell the climb, if you like")
    _offer_choices(board, story, fight)
    frame = story.show()
    if here:
        _draw_leader(board, frame, here)


def _offer_choices(board: QuestBoard, story: SidePanel, fight: FightView) -> None:
    view = board.view
    match view.step:
        case Step.BUILD:
            laid = all(stage.card for stage in fight.path)
            label, verb = ("Seal the Path", "seal") if laid else ("Lay it for me", "arrange")
            story.choices(board.choice(label, verb, look="main"))
        case Step.MUSTER:
            likeliest = max(view.party, key=lambda seat: seat.promise)
            others = [each for each in view.party if each is not likeliest]
            if not fight.spent:
                main = board.choice(f"{likeliest.name} climbs", "climb", likeliest.seat, look="main", icon="sword")
                climbs = " climbs" if len(others) < 3 else ""
                story.choices(main)
                story.choices(*(board.choice(each.name + climbs, "climb", each.seat) for each in others))
            story.choices(_way_out(board, fight)._replace(look="main" if fight.spent else "plain", icon="flag"))
        case Step.OMEN:
            story.choices(
                board.choice("Double this card", "double", tip="It counts twice for the rest of the fight."),
                board.choice("A second Path", "shift", tip="The first strike will not kill, and a new Path is dealt."),
            )
        case Step.BOOST:
            story.choices(board.choice("Let it stand", "pass", look="main"))
        case Step.CLIMB if fight.climb and (next_step := path.next_step(board, fight.climb)):
            story.choices(next_step)
        case Step.SLAIN:
            story.choices(board.choice("Wake at the Temple", "onward", look="main"))


def _way_out(board: QuestBoard, fight: FightView) -> Choice:
    if not fight.may_retreat:
        asks = f"{fight.name} will be left standing, and the quest will be lost for good."
        return board.choice("Yield", "yield", tip="This loses the game.", asks=asks)
    left = board.view.retreats_left
    tip = "Ride at least one more day, then come back to this Path." + " That fight will be the last." * (left == 1)
    return board.choice(f"Retreat ({left} left)" if left else "Retreat", "retreat", tip=tip, asks=tip * (left == 1))


def _set_building(board: QuestBoard, story: SidePanel, fight: FightView) -> None:
    view, keeper = board.view, fight.keeper
    filling = view.step == Step.FILL
    shown = [card for card in (fight.draft if filling else view.seat(keeper).hand) if card]
    if filling:
        story.say("These are your Path so far. Drag a card from your hand to join them.", HINT)
    else:
        story.say("Drag five cards from the tray at the bottom onto the Stages. The rest will join your hand.", HINT)
        story.say("You already hold, for boosts:" * bool(shown), theme.SMALL)
        tray = board.zones["seats"]
        board.canvas.pill("Cards for the Path", tray.move(0, -22).midtop, theme.GOLD, theme.INK)
        board.target(tray, lambda place: (Move(keeper, "lift", (place.slot,)),) * (place.pile == "stage"))

    def draw(rect: FRect) -> None:
        places = row(rect, len(shown) + filling, align=0)
        for card, place in zip(shown, places, strict=False):
            faces.draw(board.canvas, card, place.center, place.width)
        if filling:
            board.spot(places[-1], big="+")
            board.target(places[-1], from_hand("fill"))

    story.block(98 if filling else 70 * bool(shown), draw)


def _proclaim_kill(board: QuestBoard, story: FRect, fight: FightView) -> None:
    x, width = (story.right + theme.WIDTH) / 2, theme.WIDTH - story.right
    fallen = [seat for seat in board.view.seats if seat.seat in board.view.just_fallen]
    title = box((width, 190), "center", (x, 470 if fallen else 600))
    words = f"{fight.name} falls"
    board.actors[PROCLAMATION] = Actor(title, lambda canvas: proclaim(canvas, words, title.center, width - 140))
    for index, seat in enumerate(fallen):
        at = (x + 170 * (index - (len(fallen) - 1) / 2), 596)
        board.actors[seat.seat] = Actor(square(at, 180), partial(_draw_fallen, seat, at))


def _draw_fallen(seat: Seat, at: Point, canvas: Canvas) -> None:
    assert seat.character
    draw_portrait(canvas, seat.seat, at, 120, absent=True)
    canvas.pill(seat.character.name, (at[0], at[1] + 72), theme.CRIMSON, icon="skull", widest=120)


def _draw_leader(board: QuestBoard, panel: FRect, stage: FRect) -> None:
    """A fine line of dots from the panel to the Stage that it speaks of."""
    start, end = Vector2(panel.right, min(panel.bottom - 30, stage.centery)), Vector2(stage.midleft)
    steps = max(1, round(start.distance_to(end) / 7))
    for step in range(steps):
        dot = start.lerp(end, step / steps)
        board.canvas.dot((dot.x, dot.y), 1.2 if step else 4.5, theme.GOLD)
