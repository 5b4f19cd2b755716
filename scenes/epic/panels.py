"""The panel beside a chapter's cards: building a team, telling the wins, the Market, and the end of a leg."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game import Move
from game.core.decktet import DecktetCard
from game.core.table_talk import LONGEST_LINE
from game.core.words import listed
from game.epic.pieces import Venture
from game.epic.steps import LEGS, Condition, Step
from game.epic.view import PartyView
from scenes.epic.common import EpicBoard, lay_member
from scenes.table.choices import Blank, Choice
from scenes.table.pieces import Laid, Place, row
from scenes.table.story import Story
from scenes.ui import text, theme
from scenes.ui.fields import field_height
from scenes.ui.portraits import draw_portrait
from scenes.ui.theme import Style

_CARDS = 134
_NOTE = theme.ASIDE.sized(21)
_NEWS = theme.BODY.sized(21).inked(theme.GOLD)


def set_panel(board: EpicBoard, zone: FRect) -> None:
    view = board.view
    if view.step == Step.TELL:
        _telling(board, zone).show(fill=True)
        return
    party = view.seat(view.to_act or "")
    if view.step == Step.MARKET:
        _market(board, zone, party).show(fill=True)
    elif view.step == Step.KEEP:
        _keeping(board, zone, party).show(fill=True)
    elif view.draft:
        _team(board, zone, party, view.draft).show(fill=True)
    else:
        _choosing(board, zone, party).show(fill=True)


def _choosing(board: EpicBoard, zone: FRect, party: PartyView) -> Story:
    view = board.view
    story = Story(board, zone, f"{party.name}'s party")
    story.block(_CARDS, lambda rect: _lay_members(board, rect, party))
    how = "Drag a member or your pawn onto a card to venture. " * (party.seat not in board.seating.hands_off)
    story.say(f"{how}Venturing makes the fresh weary, and wounds the weary. Camping rests the weary.", _NOTE)
    story.choices(*_ways_to_camp(board, lit=not any(prize.within_reach for prize in view.prizes)))
    return story


def _ways_to_camp(board: EpicBoard, lit: bool) -> list[Choice]:
    next_suit = board.view.oracle[1].suits[0].title()
    return [
        board.choice("Camp", "camp", "stay", look="main" if lit else "plain", icon="flame"),
        board.choice(f"Camp, turn to {next_suit}", "camp", "turn", icon="redo", tip="Camp, and turn the Oracle once."),
    ]


def _lay_members(board: EpicBoard, zone: FRect, party: PartyView) -> None:
    draft = board.view.draft
    for member, rect in zip(party.members, row(zone, len(party.members), gap=14, align=0), strict=True):
        key, chosen = member.card.key, draft is not None and member.card in draft.team
        click = (board.move("drop" if chosen else "add", key),) if draft else ()
        place = Place("member", 0, party.seat, key)
        lay_member(
            board, member, Laid(place, member.card, rect, True, glow=theme.MINT if chosen else None, click=click)
        )
        if chosen:
            board.tick((rect.right - 6, rect.top + 6))


def _team(board: EpicBoard, zone: FRect, party: PartyView, draft: Venture) -> Story:
    prize = next(each for each in board.view.prizes if each.prize == draft.prize)
    story = Story(board, zone, f"For {prize.card.name}")
    story.block(_CARDS, lambda rect: _lay_members(board, rect, party))
    story.block(58, lambda rect: _draw_sum(board, rect, party, draft))
    enough = draft.strength >= prize.needed and bool(draft.team)
    tally = theme.LABEL.sized(28).inked(theme.MINT if enough else theme.CORAL)
    board.tokens.append(
        lambda canvas: canvas.text(
            f"Strength {draft.strength} of {prize.needed}", tally, (zone.right - 24, zone.top + 12), "topright"
        )
    )
    if prize.within_reach:
        story.choices(
            board.choice("Time", "unpledge", icon="minus"),
            board.choice(f"Time, for +{board.view.house.time_strength}", "pledge", icon="plus"),
            board.choice("Venture", "venture", look="main"),
        )
    else:
        story.choices(*_ways_to_camp(board, lit=False), board.choice("Think again", "withdraw", look="main"))
    return story


def _draw_sum(board: EpicBoard, rect: FRect, party: PartyView, draft: Venture) -> None:
    if not draft.terms:
        how = "Click a member to add them. Each member counts, and so does each suit that they share with the card."
        board.canvas.fit(how, _NOTE, rect)
        return
    weary = [each.card.name for each in party.members if each.card in draft.team and each.condition == Condition.WEARY]

    def lines(plain: Style) -> list[text.Line]:
        figure = theme.LABEL.sized(plain.size + 1)
        phrases = [((f"{term.reason} ", plain), _signed(term.amount, figure), ("     ", plain)) for term in draft.terms]
        warning = ((f"Winning wounds {listed(weary)}.", theme.ASIDE.sized(plain.size).inked(theme.CORAL)),)
        return text.wrapped_whole([*phrases, *[warning] * bool(weary)], rect.width + 20)

    style = text.largest(
        theme.BODY.sized(21), lambda each: len(lines(each)) * each.leading <= rect.height + 6, smallest=12
    )
    board.canvas.lines(lines(style), (rect.left, rect.top - 2), style.leading)


def _signed(amount: int, style: Style) -> text.Run:
    return f"{amount:+}".replace("-", "−"), style.inked(theme.CORAL if amount < 0 else theme.MINT)


def _telling(board: EpicBoard, zone: FRect) -> Story:
    view = board.view
    story = Story(board, zone, "What happened")
    winners = [view.seat(prize.venture.seat) for prize in view.prizes if prize.venture]
    for party in winners:
        story.block(field_height(3), partial(_set_verse, board, party))
    if len(winners) < 2:
        story.say(
            "Read it aloud, or click it and tell it your own way."
            if winners
            else "Nothing was ventured, and nothing won.",
            _NOTE,
        )
    more = view.chapter_number + 1 < len(view.line)
    last_leg = view.house.length != "long" or view.leg == LEGS
    story.choices(
        board.choice("Next chapter" if more else "Read the sagas" if last_leg else "End the leg", "onward", look="main")
    )
    return story


def _set_verse(board: EpicBoard, party: PartyView, rect: FRect) -> None:
    draw_portrait(board.canvas, party.seat, (rect.left + 24, rect.top + 28), 48)
    board.canvas.icon("quill", (rect.left + 24, rect.top + 72), 22, theme.MUTED)
    blank = Blank(
        Move(party.seat, "rewrite", (len(party.tale),)), party.tale[-1].text, "Tell it your way", LONGEST_LINE
    )
    board.blanks.append((blank, FRect(rect.left + 58, rect.top, rect.width - 58, rect.height)))


def _market(board: EpicBoard, zone: FRect, party: PartyView) -> Story:
    view = board.view
    story = Story(board, zone, f"{party.name} at the Market")
    if view.prices:
        story.say("The weary are fresh again. Click one treasure to sell it, and lose its points.", _NOTE)
        _offer_cards(story, "sell", [(card, f"+{price} Time") for card, price in view.prices])
    else:
        story.say("Every weary member is fresh again.")
        sales = [event.text for event in board.news if event.kind == "sell"]
        nothing = "You have no treasure to sell." if view.supply else "The supply has no Time to pay or restock with."
        story.say(sales[0] if sales else nothing, _NEWS if sales else _NOTE)
    hurt = sum(member.condition == Condition.WOUNDED for member in party.members)
    story.choices(
        board.choice(f"Heal {hurt} wounded" if hurt else "Heal nobody", "heal", look="main" if hurt else "plain"),
        board.choice("Restock one Time" if view.supply else "Move on", "restock", look="plain" if hurt else "main"),
    )
    return story


def _keeping(board: EpicBoard, zone: FRect, party: PartyView) -> Story:
    story = Story(board, zone, "The end of the leg")
    if keepable := [card for card in party.saga if card.kind in ("Event", "Personality")]:
        story.say("Click one card to start your next saga with it. The rest is scored now.", _NOTE)
        _offer_cards(story, "keep", [(card, "Keep") for card in keepable])
    else:
        story.say("You have no Event or NPC to carry forward. Your saga and markers are scored now.", _NOTE)
    story.choices(board.choice("Score it all", "pass", look="main"))
    return story


def _offer_cards(story: Story, verb: str, cards: Sequence[tuple[DecktetCard, str]]) -> None:
    board = story.board

    def lay(zone: FRect) -> None:
        places = row(FRect(zone.topleft, (zone.width, _CARDS)), len(cards), gap=16, align=0)
        for (card, caption), rect in zip(cards, places, strict=True):
            board.cards.append(Laid(Place(verb, name=card.key), card, rect, True, click=(board.move(verb, card.key),)))
            board.caption(caption, rect)

    story.block(_CARDS + 34, lay)
