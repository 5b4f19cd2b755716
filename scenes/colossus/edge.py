"""The table's edge: the piles, and either everybody's seats or one seat's own cards."""

from pygame import FRect

from game import Move
from game.colossus.steps import AT_THE_END, GUIDE, HAND_SIZE, IN_A_FIGHT, Step
from game.colossus.values import matches
from game.colossus.view import QuestView, Seat, TurnView
from game.core.seats import EVERYTHING
from game.core.words import counted
from scenes.cards.pieces import card_in
from scenes.colossus import common, notes
from scenes.colossus.common import QuestBoard, back_of, deck_of, discards_of
from scenes.render import theme
from scenes.render.boxes import box
from scenes.render.portraits import draw_portrait
from scenes.render.theme import faded
from scenes.table.buttons import Choice, Command
from scenes.table.seats import Badge, Cards, draw_seat, filled_slots, lay_slots, seat_places

FATE = Badge("Fate", "#7a2236", "skull")
_DONE = "#2f6a52"
_ENDS_WITH_DONE = (Step.OPENING, Step.TRIM, Step.DRAWN, Step.FATE, Step.REST, Step.REVIEW)


def set_edge(board: QuestBoard) -> None:
    view = board.view
    board.canvas.drawing("scenes/table", board.zones["table"])
    _set_piles(board)
    if view.viewer not in (None, EVERYTHING):
        _set_own_cards(board, view.seat(view.viewer))
        return
    for seat, rect in zip(view.seats, seat_places(board.zones["seats"], len(view.seats)), strict=True):
        gone = seat.seat == view.outcast or (seat.character is not None and not seat.character.alive)
        about = () if common.offer_hints(board, rect, seat) else _about(seat)
        draw_seat(
            board, rect, seat, _hand(view, seat), [*_progress(board, seat), *_badges(view, seat)], about, absent=gone
        )
        common.draw_hint(board, rect, seat)


def _set_piles(board: QuestBoard) -> None:
    view, piles = board.view, board.view.piles
    trust = card_in(board.zones["trust"])
    board.pile("trust", trust, piles.trust, "players", movable=not view.outcome)
    board.canvas.text("Trust", theme.HEADING, (trust.centerx + 3, trust.bottom + 12), "midtop", 100)
    if view.step in (Step.BARGAIN, Step.OPENING, *AT_THE_END) or notes.asked_for(board):
        return
    for name, label, count, design in (
        ("player-deck", "Players", piles.player_deck, "players"),
        ("player-discards", "Discards", piles.player_discards, "players"),
        ("guide-deck", "Guide", piles.guide_deck, "guide"),
        ("guide-discards", "Discards", piles.guide_discards, "guide"),
        ("stack", "Stack", piles.stack, "guide"),
    ):
        rect = card_in(board.zones[name])
        board.pile(name, rect, count, design, movable=name == "guide-deck" and view.step == Step.HAZARD)
        board.caption(label, rect)


def _hand(view: QuestView, seat: Seat) -> Cards:
    donating = view.step == Step.DRAWN and view.turn and view.turn.letter == "C"
    goes_to = "trust" if donating else discards_of(seat.seat)
    sources = ("answer", "draft", deck_of(seat.seat))
    return Cards("hand", seat.seat, seat.hand, back_of(seat.seat), sources, goes_to, may_spill=view.step in IN_A_FIGHT)


def _about(seat: Seat) -> list[tuple[str, str]]:
    """Two lines, each with an icon."""
    if not (who := seat.character):
        return [("sun", "The Sky Spirit"), ("book", "Tells the land and its Colossi")]
    return [("person", " · ".join(filter(None, (who.name, who.item)))), ("star", who.wish or "A wish, told aloud")]


def _progress(board: QuestBoard, seat: Seat) -> list[Badge]:
    """Who has done what all do at once. At one screen alone, the turn shows it."""
    view = board.view
    if not board.seating.phones:
        return []
    if seat.seat in view.undecided:
        return [Badge("Looking" if view.step == Step.OPENING else "Choosing", "#6a5424", "eye")]
    if view.step in (Step.ANSWER, Step.COMMIT) and view.test and seat.seat in dict(view.test.answer):
        return [Badge("In", _DONE, "check")]
    done = view.step == Step.OPENING or (view.step == Step.VOTE and seat.vote)
    return [Badge("Ready", _DONE, "check")] if done else []


def _badges(view: QuestView, seat: Seat) -> list[Badge]:
    if seat.seat == view.outcast:
        return [Badge("Cast out", "#3a3448", "sword")]
    if seat.role == "dormin":
        return [Badge("Dormin", FATE.fill, "flame")]
    if seat.character is None:
        return [] if seat.name == "Guide" else [Badge("Guide", "#4a4030")]
    if not seat.character.alive:
        return [Badge("Fallen", "#3a3448", "skull")]
    secrets = len(filled_slots(seat.secrets))
    return [FATE] * seat.character.weighted + [Badge(counted(secrets, "Secret"), "#443884", "keyhole")] * bool(secrets)


def _set_own_cards(board: QuestBoard, seat: Seat) -> None:
    """Every seat gets the same colours and the same places, whatever its role."""
    view, canvas, zones = board.view, board.canvas, board.zones
    canvas.plate(zones["seats"].inflate(0, -8), faded(theme.WINE, 0.92), theme.GOLD, width=2)
    _draw_owner(board, seat, zones["owner"])
    wide = zones["hand"].union(zones["secrets"])
    if view.step == Step.BUILD and view.fight:
        draft = Cards("draft", "", view.fight.draft, back_of(seat.seat), ("stage",))
        lay_slots(board, wide, draft, range(1, len(draft.slots) + 1))
    elif len(seat.hand) > HAND_SIZE:
        lay_slots(board, wide, _hand(view, seat), filled_slots(seat.hand))
    else:
        lay_slots(board, zones["hand"], _hand(view, seat), range(1, HAND_SIZE + 1), 14, hinted=playable(view, seat))
        _lay_secrets(board, seat, zones["secrets"])
    if view.sitting == seat.seat and view.step in _ENDS_WITH_DONE:
        passing_on = view.step == Step.DRAWN and view.turn and _fire_burns_on(board, view.turn)
        done = (Move(seat.seat, "done"), Move(seat.seat, "onward")) if passing_on else Move(seat.seat, "done")
        board.offer(Choice("Done", done, "main", "check"), zones["done"])
    else:
        board.offer(Choice("Hide my cards", Command("hide"), icon="eye"), zones["done"])


def _fire_burns_on(board: QuestBoard, turn: TurnView) -> bool:
    """Whether the table will still be at the Campfire after this turn, with its Outcomes in sight."""
    guide_will_look = board.view.seat(GUIDE).held < HAND_SIZE and common.at_this_screen(board, GUIDE)
    return not turn.last_tonight or guide_will_look


def _draw_owner(board: QuestBoard, seat: Seat, zone: FRect) -> None:
    canvas = board.canvas
    draw_portrait(canvas, seat.seat, (zone.left + 42, zone.top + 42), 76)
    x, width = zone.left + 92, zone.width - 76
    canvas.name(seat.name, theme.TITLE, (x, zone.top + 6), "topleft", width)
    role = "You are the Dormin" if seat.role == "dormin" else "You are a loyal soul"
    canvas.text(role, theme.ASIDE, (x, zone.top + 42), width=width)
    under = box((zone.width - 8, 40), "bottomleft", (zone.left + 4, zone.bottom))
    if seat.seat == GUIDE and not notes.always_open(board.view):
        board.offer(Choice("Your notes", notes.TOGGLE, icon="book"), under)
    elif seat.weighted:
        canvas.pill("Fate is against you", under.midleft, FATE.fill, anchor="midleft", icon=FATE.icon)
    elif seat.character:
        canvas.text(f"Playing {seat.character.name}", theme.SMALL.sized(21), under.midleft, "midleft", under.width)


def _lay_secrets(board: QuestBoard, seat: Seat, zone: FRect) -> None:
    if numbers := filled_slots(seat.secrets):
        board.canvas.text("Secrets", theme.LABEL, zone.midtop, "midtop", zone.width)
        secrets = Cards("secret", seat.seat, seat.secrets, "secret", ("hand",))
        lay_slots(board, FRect(zone.left, zone.top + 30, zone.width, zone.height - 30), secrets, numbers)


def playable(view: QuestView, seat: Seat) -> list[int]:
    """The slots that match an Outcome. This is shown in private alone."""
    if view.step != Step.MATCH or not view.turn:
        return []
    dealt = view.turn.dealt
    return [
        slot for slot, card in enumerate(seat.hand, 1) if card and any(matches(card, it, view.house) for it in dealt)
    ]
