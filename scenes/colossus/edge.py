"""The table's edge: the piles, and either everybody's seats or one seat's own cards and the Guide's notes."""

from pygame import FRect

from game import Move
from game.colossus.content import Foe
from game.colossus.steps import AT_THE_END, GUIDE, HAND_SIZE, IN_A_FIGHT, Step
from game.colossus.temple import LONGEST_TWIST
from game.colossus.values import matches
from game.colossus.view import QuestView, Seat
from game.core.seats import EVERYTHING
from game.core.words import counted
from scenes.cards.pieces import card_in
from scenes.colossus import common
from scenes.colossus.common import QuestBoard, back_of, deck_of, discards_of
from scenes.render import text, theme
from scenes.render.boxes import box, columns
from scenes.render.portraits import draw_portrait
from scenes.render.theme import PAD, Style, faded
from scenes.table.buttons import Choice, Command, TextInput, Toggle
from scenes.table.seats import Badge, Cards, draw_seat, filled_slots, lay_slots, seat_places
from scenes.widgets.fields import field_height

TOGGLE = Toggle("notes")
_NOTE = theme.BODY.sized(20)
_LEADING = 1.17
_LEAD = theme.LABEL.sized(20).inked(theme.GOLD)
FATE = Badge("Fate", "#7a2236", "skull")
_ENDS_WITH_DONE = (Step.OPENING, Step.TRIM, Step.DRAWN, Step.FATE, Step.REST, Step.REVIEW)


def always_open(view: QuestView) -> bool:
    return view.viewer == view.sitting == GUIDE and view.step in (Step.OPENING, Step.REST)


def asked_for(board: QuestBoard) -> bool:
    return bool(board.dials.get(TOGGLE.name))


def set_notes(board: QuestBoard) -> None:
    notes, zone = board.view.notes, board.zones["notes"]
    if notes is None:
        return
    board.canvas.panel(zone, 0.97)
    left, right = columns(zone.inflate(-2 * PAD, -28), 2, gap=2 * PAD)
    board.canvas.rule(FRect(zone.centerx, left.top + 8, 1, left.height - 16))
    if notes.foe:
        _draw_foe(board, notes.foe, left)
    _set_twists(board, notes.twists, right)


def _draw_foe(board: QuestBoard, foe: Foe, zone: FRect) -> None:
    may_swap = board.view.step == Step.OPENING
    board.canvas.text(foe.name, theme.TITLE, zone.topleft, width=zone.width - 130 * may_swap)
    if may_swap:
        swap = Choice("Another", Move(GUIDE, "swap"), icon="redo", tip="Hunt a different Colossus.")
        board.offer(swap, box((124, 38), "topright", zone.topright))
    entries = [("Clue", foe.clue), ("Gimmick", foe.gimmick), ("Weak spot", foe.weak_spot)]
    entries += [(f"{number}. {stage.title}", stage.text) for number, stage in enumerate(foe.stages, 1)]

    def passages(style: Style) -> list[tuple[text.Line, ...]]:
        lead_style = _LEAD.sized(style.size)
        return [text.wrapped(((f"{lead}: ", lead_style), (words, style)), zone.width) for lead, words in entries]

    def fits(style: Style) -> bool:
        return sum(len(lines) * style.size * _LEADING + 6 for lines in passages(style)) <= zone.height - 44

    style, y = text.largest(_NOTE, fits, smallest=11), zone.top + 44
    for lines in passages(style):
        y = board.canvas.lines(lines, (zone.left, y), style.size * _LEADING) + 6


def _set_twists(board: QuestBoard, twists: tuple[tuple[str, str], ...], zone: FRect) -> None:
    canvas, view = board.canvas, board.view
    canvas.text("If the spirit is corrupt", theme.TITLE, zone.topleft, width=zone.width)
    note = "Every Guide gets this page, honest or not."
    canvas.text(note, theme.ASIDE.sized(19), (zone.left, zone.top + 32), width=zone.width)
    y = zone.top + 62
    for seat, twist in twists:
        who = view.seat(seat).character
        assert who
        canvas.text(f"{who.name} wishes {who.wish}", _LEAD.sized(19), (zone.left, y), width=zone.width)
        rect = FRect(zone.left, y + 26, zone.width, field_height(2 if len(twists) > 3 else 3))
        if always_open(view):
            blank = TextInput(Move(GUIDE, "twist", (seat,)), twist, "How it goes wrong", LONGEST_TWIST)
            board.blanks.append((blank, rect))
        else:
            canvas.fit(twist, _NOTE, rect)
        y = rect.bottom + (6 if len(twists) > 3 else 18)


def set_edge(board: QuestBoard) -> None:
    view = board.view
    board.canvas.drawing("scenes/table", board.zones["table"])
    _set_piles(board)
    if view.viewer not in (None, EVERYTHING):
        _set_own_cards(board, view.seat(view.viewer))
        return
    for seat, rect in zip(view.seats, seat_places(board.zones["seats"], len(view.seats)), strict=True):
        dead = seat.character is not None and not seat.character.alive
        draw_seat(board, rect, seat, _hand(view, seat), _badges(seat), absent=dead)
        common.draw_hint(board, rect, seat)


def _set_piles(board: QuestBoard) -> None:
    view, piles = board.view, board.view.piles
    trust = card_in(board.zones["trust"])
    board.pile("trust", trust, piles.trust, "players", movable=not view.outcome)
    board.canvas.text("Trust", theme.HEADING, (trust.centerx + 3, trust.bottom + 12), "midtop", 100)
    if view.step in (Step.OPENING, *AT_THE_END) or asked_for(board):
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


def _badges(seat: Seat) -> list[Badge]:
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
    canvas.plate(zones["seats"].inflate(0, 8), faded(theme.WINE, 0.92), theme.GOLD, width=2)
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
        board.offer(Choice("Done", Move(seat.seat, "done"), "main", "check"), zones["done"])
    else:
        board.offer(Choice("Hide my cards", Command("hide"), icon="eye"), zones["done"])


def _draw_owner(board: QuestBoard, seat: Seat, zone: FRect) -> None:
    canvas = board.canvas
    draw_portrait(canvas, seat.seat, (zone.left + 42, zone.top + 42), 76)
    x, width = zone.left + 92, zone.width - 76
    canvas.name(seat.name, theme.TITLE, (x, zone.top + 6), "topleft", width)
    role = "You are the Dormin" if seat.role == "dormin" else "You are a loyal soul"
    canvas.text(role, theme.ASIDE, (x, zone.top + 42), width=width)
    under = box((zone.width - 8, 40), "bottomleft", (zone.left + 4, zone.bottom))
    if seat.seat == GUIDE and not always_open(board.view):
        board.offer(Choice("Your notes", TOGGLE, icon="book"), under)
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
