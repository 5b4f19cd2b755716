"""The Temple: roles and characters, the bargain, newcomers, and the ending."""

from pygame import FRect

from game import Move
from game.colossus.characters import LONGEST_ITEM, LONGEST_WISH, quoted
from game.colossus.steps import GUIDE, Step
from game.colossus.turns import words
from game.colossus.view import CharacterView, QuestView, Seat
from game.core.seats import LONGEST_NAME
from game.core.words import capitalised, listed
from scenes.colossus import notes, passages
from scenes.colossus.common import QuestBoard, at_this_screen, begin_story
from scenes.maps.layout import Layout
from scenes.render import text, theme
from scenes.render.boxes import box, columns
from scenes.render.portraits import colour_of, draw_portrait
from scenes.render.theme import Style
from scenes.table.banner import proclaim
from scenes.table.buttons import Choice, Command, Dial, TextInput
from scenes.table.side_panel import SidePanel
from scenes.widgets.controls import look_of
from scenes.widgets.fields import field_height

_WIDEST = 300
_HEAD = 104
_BUTTON = 44
_SKY = 170
"""How far the cards may rise above their zone, until the ending is written there."""
_VERDICTS = {
    "sealed": ("Sealed", theme.VIOLET),
    "accept": ("Accepts", "#2f6a52"),
    "refuse": ("Refuses", "#3a3448"),
    "accused": ("Accused", theme.CRIMSON),
    "outcast": ("Cast out", "#3a3448"),
}
_BUTTONS = {
    Step.BARGAIN: {"onward": "Seal the bargain"},
    Step.TEMPLE: {"ride": "Ride out"},
    Step.NEWCOMER: {"join": "Bring one", "wait": "Sit this one out"},
    Step.REDRAW: {"pass": "Keep the roles", "redraw": "Redraw the Dormin"},
    Step.EXPOSURE: {"turn": "Turn the roles"},
    Step.RISING: {"onward": "Rise"},
    Step.OFFER: {"onward": "Let them choose"},
    Step.VOTE: {"accept": "Accept my wish", "refuse": "Refuse it"},
    Step.RECKONING: {"turn": "Turn the choices"},
    Step.UNMASKING: {"turn": "Unmask the spirit"},
}
_MAIN = ("ride", "join", "turn", "onward")
_WHOSE = "whose wish"
_LAST_WORDS = {"wish": "Say how {}’s wish turns out", "after": "What became of {}?", "closing": "Add a closing line"}
_NEXT = {"wish": "Next wish", "after": "Next character", "closing": "Closing line"}
_INNER_QUOTES = str.maketrans("“”", "‘’")


def draw_cast(board: QuestBoard, zone: FRect) -> None:
    view, canvas = board.view, board.canvas
    cast = [(seat, seat.character) for seat in view.seats if seat.character]
    row = box((min(zone.width, _WIDEST * len(cast)), zone.height), "midbottom", zone.midbottom)
    places = columns(row, len(cast), gap=10)
    width = places[0].width - 24
    captions = [_about(view, seat, who) for seat, who in cast]

    def height(style: Style) -> float:
        return _HEAD + max(text.height_of(each, style, width) for each in captions) + 26 + _BUTTON * view.may_accuse

    usual = theme.BODY.sized(21 if width > 200 else 19)
    rise = 30 if len(cast) > 3 else 14  # crowded seats wear their badges on top
    tallest = zone.height - 46 - rise if view.outcome else zone.height + _SKY
    style = text.largest(usual, lambda each: height(each) <= tallest, smallest=usual.size)
    for (seat, who), about, place in zip(cast, captions, places, strict=True):
        card = box((place.width, height(style)), "midbottom", (place.centerx, place.bottom - rise))
        canvas.panel(card, 0.92)
        draw_portrait(canvas, seat.seat, (card.centerx, card.top + 4), 76, absent=not who.alive)
        canvas.name(who.name, theme.HEADING, (card.centerx, card.top + 46), "midtop", width)
        played_by = theme.ASIDE.sized(19).inked(colour_of(seat.seat))
        canvas.name(seat.name, played_by, (card.centerx, card.top + 73), "midtop", width)
        canvas.paragraph(about, style, (card.left + 12, card.top + _HEAD), width, centred=True)
        if verdict := _verdict(view, seat):
            canvas.pill(verdict[0], card.midbottom, verdict[1])
        if view.may_accuse and seat.in_party:
            _offer_accusing(board, seat, who, card)


def _offer_accusing(board: QuestBoard, seat: Seat, who: CharacterView, card: FRect) -> None:
    asks = f"Do most of you accuse {who.name} ({seat.name})?"
    choice = board.choice("Accuse", "accuse", seat.seat, icon="sword", tip=f"Name {who.name} as the Dormin.", asks=asks)
    board.offer(choice, box((card.width - 24, _BUTTON), "midbottom", (card.centerx, card.bottom - 12)))


def _about(view: QuestView, seat: Seat, who: CharacterView) -> str:
    if not who.alive:
        return "Fate has taken its Due."
    if seat.seat == view.outcast and not seat.epilogue:
        return "Loyal, and wrongly accused."
    if view.step == Step.OFFER:
        return _offered(seat)
    wish, granted = quoted(capitalised(who.wish)) if who.wish else "", view.passage(f"wish-{seat.seat}")
    if granted:
        return granted.text or f"Granted: {wish or 'a wish, told aloud.'}"
    if view.outcome and not seat.epilogue and seat.role != "dormin":
        return f"Unmet: {wish or 'a wish, told aloud.'}"
    return seat.epilogue or wish or "A wish, told aloud."


def _offered(seat: Seat) -> str:
    return f"“{seat.offer.translate(_INNER_QUOTES)}”"


def _verdict(view: QuestView, seat: Seat) -> tuple[str, str] | None:
    if charge := view.charge_against(seat.seat):
        return _VERDICTS[charge]
    if view.outcome:
        return ("The Dormin", theme.CRIMSON) if seat.role == "dormin" else ("Loyal", "#2f6a52")
    return _VERDICTS[seat.vote] if seat.vote else None


def set_scene(board: QuestBoard, zones: Layout) -> None:
    view = board.view
    if view.step == Step.OPENING and view.viewer:
        _set_opening(board, zones, view.seat(view.viewer))
        return
    set_story(board, zones)
    if view.outcome:
        proclaim(board.canvas, view.outcome.title, (zones["cast"].centerx, zones["cast"].top - 20), zones["cast"].width)
    if (closing := view.passage("closing")) and closing.text:
        _draw_closing(board, closing.text, zones["story"])
    if view.step == Step.BARGAIN:
        _set_sheets(board, zones["cast"])
    elif view.step != Step.OPENING:
        draw_cast(board, zones["cast"])


def _draw_closing(board: QuestBoard, line: str, story: FRect) -> None:
    board.canvas.panel(panel := FRect(story.left, story.bottom + 12, story.width, 100), 0.92)
    board.canvas.fit(line, passages.LATER, panel.inflate(-40, -12), "middle", centred=True)
    board.words.append(line)


def set_story(board: QuestBoard, zones: Layout) -> None:
    view, story = board.view, begin_story(board, zones)
    if view.step == Step.VOTE and view.viewer:
        story.say(_offered(view.seat(view.viewer)))
    if view.outcome:
        winners = listed(view.name_of(seat) for seat in view.outcome.winners)
        story.say(f"Victory to {winners}." if winners else "Nobody wins.", theme.LABEL.sized(24).inked(theme.GOLD))
        _offer_last_words(story)
        again = [Choice("The reveal", Command("reveal"), tip="See again what the Dormin did.")] * view.house.dormin
        story.choices(Choice("Finish", Command("leave")), *again)
    else:
        story.line_to_type()
    if view.step in (Step.BARGAIN, Step.TEMPLE):
        story.choices(*_whose_words(board))
    if view.undecided and board.waiting_for in board.seating.phones:
        _offer_going_first(story)
    story.choices(*_choices(board))
    story.show(fill=view.step == Step.VOTE)


def _offer_going_first(story: SidePanel) -> None:
    """Nobody who uses the curtain need wait for a phone."""
    board, view = story.board, story.board.view
    story.say(f"Waiting for {listed(map(view.name_of, view.undecided))}.", passages.LATER)
    here = [seat for seat in view.undecided if at_this_screen(board, seat) and seat not in board.seating.phones]
    if here:
        choice = Choice(f"{view.name_of(here[0])}: go now", Move(here[0], "first"), "main", "eye")
        story.block(theme.BUTTON_HEIGHT, lambda rect: board.offer(choice, rect, interrupting=True))


def _whose_words(board: QuestBoard) -> list[Choice]:
    view, ours = board.view, board.view.taletop_tells
    people = [each for each in view.seats if at_this_screen(board, each.seat)]
    aloud = tuple(Move(each.seat, "aloud") for each in people if each.in_party and view.step == Step.BARGAIN)
    tip = "Strike out every name, item and wish of ours: we have said who we are."
    own = [Choice("We said our own", aloud, icon="speech", tip=tip)] * bool(aloud)
    tip = "No ideas tonight? Our words fill in whatever nobody types. Without this, the story is what you say aloud."
    moves = [Move(each.seat, "storyteller", ("players" if ours else "taletop",)) for each in people[:1]]
    return own + [Choice("Let Taletop tell it", move, look_of(ours), "bulb", tip) for move in moves]


def _offer_last_words(story: SidePanel) -> None:
    """How each granted wish turns out or, if the quest was lost, what became of everybody and a closing line."""
    board, view = story.board, story.board.view
    if not (ours := [each for each in view.passages if at_this_screen(board, each.teller)]):
        return
    passage = ours[board.dials.get(_WHOSE, 0) % len(ours)]
    kind, _, seat = passage.topic.partition("-")
    who = view.seat(seat).character if seat else None
    passages.offer_telling(story, passage, _LAST_WORDS[kind].format(who and who.name))
    untold = tuple(Move(each.teller, "pick", (each.topic, 1)) for each in ours if each.source == "spoken")
    following = ours[(ours.index(passage) + 1) % len(ours)].topic.partition("-")[0]
    others = [Choice(_NEXT[following], Dial(_WHOSE, 1), icon="right")] * (len(ours) > 1)
    story.choices(*others, *[Choice("Ours for the rest", untold, icon="bulb")] * bool(untold))


def _choices(board: QuestBoard) -> list[Choice]:
    if board.view.step == Step.END:
        return [Choice("Keep the story", Command("story"), "main")]
    if board.view.may_accuse:
        return [board.choice("Trust all, and turn the roles", "turn", look="main")]
    labels = _BUTTONS.get(board.view.step, {})
    return [board.choice(label, verb, look="main" if verb in _MAIN else "plain") for verb, label in labels.items()]


def _set_opening(board: QuestBoard, zones: Layout, seat: Seat) -> None:
    role, side = f"role.{seat.role or 'loyal'}", "guide" if seat.seat == GUIDE else "player"
    story = SidePanel(board, zones["story"], words(role))
    story.say(words(f"{role}.{side}" if board.view.house.dormin else "role.none"))
    among_others = " At the table they show as numbered backs, and you play them by number. Peek whenever you like."
    story.say("Your cards are below." + among_others * (not board.seating.alone), theme.ASIDE)
    story.show()
    if seat.seat == GUIDE:
        notes.set_notes(board)


def _set_sheets(board: QuestBoard, zone: FRect) -> None:
    """Everybody's character at once, in the open, to be kept or changed."""
    canvas, party = board.canvas, board.view.party
    row = box((min(zone.width, (_WIDEST + 20) * len(party)), zone.height), "midbottom", zone.midbottom)
    narrow = len(party) > 3
    for seat, place in zip(party, columns(row, len(party), gap=8), strict=True):
        who = seat.character
        assert who
        lines = (
            ("name", who.name, "A name", LONGEST_NAME, "", 1),
            ("item", who.item, "Said aloud, or type it", LONGEST_ITEM, "Carries", 2 + narrow),
            ("wish", who.wish, "Said aloud, or type it", LONGEST_WISH, "Wishes", 3 + narrow),
        )
        height = 130 + sum(field_height(line[-1]) + 26 * bool(line[-2]) + 4 for line in lines)
        card = box((place.width, height), "midbottom", (place.centerx, place.bottom - 8))
        canvas.panel(card, 0.94)
        draw_portrait(canvas, seat.seat, (card.centerx, card.top + 2), 76)
        inner, y = card.inflate(-20, -20), card.top + 70
        played_by = theme.ASIDE.sized(19).inked(colour_of(seat.seat))
        canvas.name(
            seat.name + " plays" * (not narrow), played_by, (card.centerx, card.top + 42), "midtop", inner.width
        )
        for verb, value, hint, longest, label, rows in lines:
            canvas.text(label, theme.LABEL.inked(theme.GOLD), (inner.left + 4, y), width=inner.width)
            rect = FRect(inner.left, y + 26 * bool(label), inner.width, field_height(rows))
            room = FRect(inner.left, card.top + 70, inner.width, rect.bottom - card.top - 70)
            board.blanks.append((TextInput(Move(seat.seat, verb), value, hint, longest, room), rect))
            y = rect.bottom + 4
        another = Choice("Another" * (not narrow), Move(seat.seat, "another"), icon="shuffle", tip="Suggest another.")
        tip = "Strike out our words: I have said who I am."
        aloud = Choice("Said aloud" * (not narrow), Move(seat.seat, "aloud"), icon="speech", tip=tip)
        for choice, rect in zip(
            (another, aloud), columns(box((inner.width, 44), "bottomleft", inner.bottomleft), 2), strict=True
        ):
            board.offer(choice, rect)
