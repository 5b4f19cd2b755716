"""Telling a line of a saga: aloud, typed, or in our words. The table stops for it on setting out and after each win."""

from collections.abc import Sequence

from pygame import FRect

from game import Move
from game.core.decktet import DecktetCard
from game.core.seats import LONGEST_NAME, TABLE
from game.core.table_talk import LONGEST_LINE
from game.core.words import listed
from game.epic.saga import Line, sagas
from game.epic.steps import MESSAGES, PLACE, Step
from game.epic.tale import Voice
from game.epic.view import PartyView, PrizeView
from scenes.cards.pieces import Laid, Place, card_at
from scenes.epic.common import EpicBoard, foot_of, news_of_the_chapter
from scenes.maps.layout import Layout
from scenes.render import text, theme
from scenes.render.boxes import box, columns
from scenes.render.portraits import colour_of
from scenes.table.buttons import Choice, Dial, TextInput, Toggle
from scenes.widgets.controls import Look
from scenes.widgets.fields import field_height

_PAGE = "which parties"
_CARD_COLUMN = 146
_PROMPT = theme.ASIDE.sized(22)
_NEWS = theme.BODY.sized(20).inked(theme.GOLD)
_NEWS_KINDS = ("provisions", "wound", "recruit", "marker", "lead")


def set_scene(board: EpicBoard, zones: Layout) -> dict[str, FRect]:
    """Returns where each prize lies."""
    view, foot = board.view, foot_of(zones["story"])
    whole = zones[PLACE].union(zones["story"])
    halves = columns(FRect(whole.topleft, (whole.width, foot.top - whole.top - 8)), 2, gap=10)
    lines, cards = sagas(view), {}
    if view.step == Step.TELL:
        for prize, half in zip(view.prizes, halves, strict=True):
            cards[prize.prize] = _set_prize(board, half, prize, lines)
    else:
        page = board.dials.get(_PAGE, 0) % 2
        for party, half in zip(view.seats[2 * page :], halves, strict=False):
            _set_opening(board, half, party, lines[party.seat][0])
        if view.seats[2:]:
            turn, foot = columns(foot, 2)
            others = listed(party.name for party in (view.seats[:2] if page else view.seats[2:]))
            board.offer(Choice(f"Turn to {others}", Dial(_PAGE, 1)), turn)
    board.offer(board.choice(MESSAGES.label(f"onward.{view.coming}"), "onward", look="main"), foot)
    teller = FRect(whole.left, foot.top, 236, foot.height)
    _offer_storyteller(board, teller)
    if words := " ".join(event.text for event in news_of_the_chapter(board) if event.kind in _NEWS_KINDS):
        bar = FRect(teller.right + 10, foot.top, zones["story"].left - teller.right, foot.height + 14)
        smallest = text.height_of(words, _NEWS.sized(text.LEGIBLE), bar.width - 20)
        bar.height = max(bar.height, smallest + 10)
        board.canvas.panel(bar)
        board.canvas.fit(words, _NEWS, bar.inflate(-20, -6), "middle", centred=True)
    return cards


def _offer_storyteller(board: EpicBoard, rect: FRect) -> None:
    if board.view.taletop_tells:
        label, who, tip = "We will tell it", "players", "From here, a line that nobody types was told aloud."
    else:
        label, who, tip = "Let Taletop tell it", "taletop", "From here, our words fill every line that nobody types."
    board.offer(Choice(label, Move(TABLE, "storyteller", (who,)), tip=tip), rect)


def _beside_the_card(zone: FRect) -> FRect:
    return FRect(zone.left + _CARD_COLUMN, zone.top + 10, zone.width - _CARD_COLUMN - 14, zone.height - 22)


def _set_prize(board: EpicBoard, zone: FRect, prize: PrizeView, lines: dict[str, list[Line]]) -> FRect:
    board.canvas.panel(zone)
    card = card_at((zone.left + _CARD_COLUMN / 2, zone.top + 124), 104)
    # A new place, so that the card which was on offer is seen to leave for its winner's saga.
    board.cards.append(Laid(Place("told", name=prize.card.key), prize.card, card))
    under = FRect(zone.left + 8, card.bottom + 2, _CARD_COLUMN - 16, zone.bottom - card.bottom - 6)
    board.canvas.fit(prize.card.meaning, theme.ASIDE.sized(17), under, "middle", centred=True)
    if venture := prize.venture:
        party = board.view.seat(venture.seat)
        set_line(board, _beside_the_card(zone), party, lines[party.seat][len(party.tale)])
    else:
        board.canvas.fit(f"Nobody won {prize.card.name}.", _PROMPT, _beside_the_card(zone), "middle", centred=True)
    return card


def _set_opening(board: EpicBoard, zone: FRect, party: PartyView, line: Line) -> None:
    board.canvas.panel(zone)
    for index, hero in enumerate(party.heroes):
        card = card_at((zone.left + _CARD_COLUMN / 2, zone.top + 73 + 130 * index), 88)
        board.cards.append(Laid(Place("told", name=hero.key), hero, card))
    set_line(board, _beside_the_card(zone), party, line)


def set_line(board: EpicBoard, zone: FRect, party: PartyView, line: Line) -> None:
    """Who is asked what, the words, and under them the other ways to tell it."""
    voice, theirs = line.telling.voice, party.seat not in board.seating.hands_off
    heading = theme.LABEL.sized(23).inked(colour_of(party.seat))
    title = _question(party, line) if theirs and voice is Voice.SPOKEN else f"{party.name}'s saga"
    board.canvas.text(title, heading, zone.topleft, width=zone.width - 44, most=25)
    buttons = box((zone.width, 40), "bottomleft", zone.bottomleft)
    room = FRect(zone.left, zone.top + 32, zone.width, zone.height - 32 - (buttons.height + 6) * theirs)
    board.words.append(line.words)
    if not theirs:
        board.canvas.fit(line.words, theme.BODY.sized(23), room)
        return
    rewrite = Move(party.seat, "rewrite", (line.number,))
    editing = Toggle(f"editing {party.seat}")
    fits_a_box = text.height_of(line.words, theme.BODY.sized(21), room.width - 50) <= room.height - 24
    if voice is Voice.SPOKEN:
        blank = box((room.width, field_height(1)), "bottomleft", room.bottomleft)
        above = FRect(room.topleft, (room.width, room.height - blank.height - 2))
        board.canvas.fit(f"Perhaps: {line.prompt}", _PROMPT, above)
        board.blanks.append((TextInput(rewrite, "", "Tell it aloud, or type it here", LONGEST_LINE, room), blank))
    elif fits_a_box or board.dials.get(editing.name):
        board.blanks.append((TextInput(rewrite, line.words, "Tell it your way", LONGEST_LINE), room))
    else:
        board.canvas.fit(line.words, theme.BODY, room)
        board.offer(
            Choice("", editing, icon="quill", tip="Change these words"), box((40, 32), "topright", zone.topright)
        )
    _offer_voices(board, buttons, party, line)


def _question(party: PartyView, line: Line) -> str:
    if line.card:
        return f"{party.name}, what happened?"
    return f"{party.name}, how does it end?" if line.number else f"{party.name}, what do they set out for?"


def _offer_voices(board: EpicBoard, zone: FRect, party: PartyView, line: Line) -> None:
    voice = line.telling.voice
    asks = "Give up the words that are written here?" * (voice is Voice.WRITTEN)
    ways = (
        ("Told aloud", "speak", Voice.SPOKEN, "The saga keeps only who won what, and where."),
        ("Use ours", "take", Voice.OURS, "The saga keeps our words."),
        ("Another idea", "another", None, ""),
    )
    for (label, verb, gives, tip), rect in zip(ways, columns(zone, len(ways), gap=6), strict=True):
        if gives or not (voice is Voice.WRITTEN or (party.beginning and not line.number)):
            look: Look = "chosen" if gives is voice else "plain"
            board.offer(Choice(label, Move(party.seat, verb, (line.number,)), look, tip=tip, asks=asks), rect)


def set_name_boxes(board: EpicBoard, party: PartyView, places: Sequence[FRect]) -> None:
    for hero, rect in zip(party.heroes, places, strict=True):
        board.blanks.append((_name_box(board, party, hero), rect))


def _name_box(board: EpicBoard, party: PartyView, hero: DecktetCard) -> TextInput:
    name = board.view.name_given(hero)
    return TextInput(Move(party.seat, "name", (hero.key,)), name, f"Name {hero.name}", LONGEST_NAME)
