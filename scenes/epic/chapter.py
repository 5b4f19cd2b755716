"""A chapter: the Oracle, the two cards on offer, and the panel for teams and the Market."""

from collections.abc import Sequence
from dataclasses import replace

from pygame import FRect

from game import Move
from game.core.decktet import OPPOSITE, DecktetCard
from game.core.moves import Gesture
from game.core.words import listed
from game.epic.pieces import Venture
from game.epic.steps import KEEPABLE, PLACE, Condition, Step
from game.epic.view import PartyView, PrizeView
from scenes.cards.pieces import Laid, Place, card_in, row
from scenes.epic.common import TIME, EpicBoard, foot_of, lay_member, news_of_the_chapter
from scenes.maps.layout import Layout
from scenes.render import text, theme
from scenes.render.boxes import box, columns, square
from scenes.render.portraits import colour_of
from scenes.render.theme import Style
from scenes.table.buttons import Choice
from scenes.table.side_panel import SidePanel

_WORTH = {"Event": "Can be sold", "Personality": "Will join you"}
_CARDS = 134
_NOTE = theme.ASIDE.sized(21)
_NEWS = theme.BODY.sized(21).inked(theme.GOLD)


def set_oracle_and_piles(board: EpicBoard, zones: Layout) -> None:
    view, canvas, zone = board.view, board.canvas, zones["oracle"]
    suit = view.oracle[0].suits[0]
    canvas.glow(zone.inflate(0, 50), theme.faded(theme.INK, 0.45), 24)
    canvas.text("Oracle", theme.HEADING.inked(theme.GOLD), (zone.left, zone.top - 32))
    aside = theme.ASIDE.sized(20).inked(theme.PARCHMENT)
    canvas.text(f"{suit.title()} on top", aside, (zone.right, zone.top - 31), "topright", zone.width - 96)
    for ace, rect in zip(reversed(view.oracle), row(zone, len(view.oracle)), strict=True):
        board.cards.append(Laid(Place("oracle", name=ace.key), ace, rect))
    house = view.house
    board.caption(f"{suit.title()} +{house.oracle_help}   {OPPOSITE[suit].title()} −{house.oracle_hindrance}", zone)

    _set_pile(board, zones, "encounters", view.encounters)
    if "locations" in zones.zones:
        _set_pile(board, zones, "locations", view.locations, to_draw=view.step == Step.DRAW)
    board.piles["supply"] = supply = zones["supply"]
    if view.supply or view.chapter_number:
        canvas.drawing("markers/time", supply, tint=theme.faded(theme.INK, 0.5))
        board.cards += [Laid(Place("supply", at), TIME, supply, comes_from=("time",)) for at in range(view.supply)]
        board.caption(f"Supply · {view.supply}", supply.inflate(0, 28))


def _set_pile(board: EpicBoard, zones: Layout, name: str, count: int, to_draw: bool = False) -> None:
    rect = card_in(zones[name])
    board.pile(name, rect, count, "decktet", movable=to_draw)
    board.caption(name.title(), rect)
    if to_draw and board.view.to_act:
        board.cards[-1] = replace(board.cards[-1], click=(Move(board.view.to_act, "draw"),), glow=theme.GOLD)


def set_prizes(board: EpicBoard, zones: Layout, on_timeline: FRect) -> dict[str, FRect]:
    """Returns where each card lies."""
    cards = {prize.prize: _set_prize(board, zones[prize.prize], prize) for prize in board.view.prizes}
    if board.view.step == Step.ACT:
        board.target(on_timeline, lambda place: _sending(board, place, PLACE))
    return cards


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
    source = ("encounters",) * (prize.prize != PLACE)
    board.cards.append(Laid(Place("prize", name=prize.card.key), prize.card, card, comes_from=source))
    _draw_need(board, prize, FRect(card.right, zone.top + 84, zone.right - card.right, 130))
    if venture := prize.venture:
        name = theme.LABEL.sized(21).inked(colour_of(venture.seat))
        canvas.text(view.name_of(venture.seat), name, (x, card.bottom - 42), "center", width)
        canvas.text(f"has {venture.strength}", theme.BODY.sized(21), (x, card.bottom - 16), "center", width)
    if view.step == Step.ACT:
        _offer_aim(board, prize, box((zone.width - 32, 50), "midbottom", (zone.centerx, zone.bottom - 16)), aimed)
        board.target(zone, lambda place: _sending(board, place, prize.prize))
    return card


def _draw_need(board: EpicBoard, prize: PrizeView, zone: FRect) -> None:
    canvas, rank = board.canvas, board.view.house.rank_of(prize.card)
    canvas.text("Needs", theme.HEADING.sized(20).inked(theme.MUTED), zone.midtop, "midtop", zone.width)
    canvas.text(str(prize.needed), theme.FIGURE.sized(68), (zone.centerx, zone.top + 58), "center")
    if prize.difficulty > rank and not prize.venture:
        addition = f"{rank} + {prize.difficulty - rank}"
        working = canvas.text(addition, theme.BODY.sized(21), (zone.centerx - 14, zone.top + 108), "center")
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
    label, main = "Outdo them" if prize.venture else "Try for it", prize == best and not view.draft
    board.offer(board.choice(label, "aim", prize.prize, look="main" if main else "plain"), rect)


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


def set_panel(board: EpicBoard, zone: FRect) -> None:
    view = board.view
    if view.step == Step.SET_OUT:
        _next_leg(board, zone).show(fill=True)
        return
    by_step = {Step.MARKET: _market, Step.KEEP: _keeping, Step.ACT: _team if view.draft else _choosing}
    by_step[view.step](board, zone, view.acting).show(fill=True)


def _offer_at_foot(panel: SidePanel, zone: FRect, *choices: Choice | None) -> None:
    """Each has a place of its own, which stays empty when it would do nothing."""
    panel.block(theme.MAIN_BUTTON_HEIGHT, lambda rect: None)
    for choice, rect in zip(choices, columns(foot_of(zone), len(choices)), strict=True):
        if choice:
            panel.board.offer(choice, rect)


def _next_leg(board: EpicBoard, zone: FRect) -> SidePanel:
    panel = SidePanel(board, zone, "The next leg")
    panel.say(" ".join(event.text for event in news_of_the_chapter(board) if event.kind in ("lead", "provisions")))
    panel.say("The road goes on from the Market.", _NOTE)
    panel.choices(board.choice("Set out", "onward", look="main"))
    return panel


def _choosing(board: EpicBoard, zone: FRect, party: PartyView) -> SidePanel:
    panel = SidePanel(board, zone, f"{party.name}'s party")
    panel.block(_CARDS, lambda rect: _lay_members(board, rect, party))
    how = "Drag a member or your pawn onto a card to venture. " * board.seating.by_mouse(party.seat)
    panel.say(f"{how}Venturing makes the fresh weary, and wounds the weary. Camping rests the weary.", _NOTE)
    _offer_at_foot(panel, zone, *_ways_to_camp(board, lit=not any(prize.within_reach for prize in board.view.prizes)))
    return panel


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
        place, glow = Place("member", 0, party.seat, key), theme.MINT if chosen else None
        lay_member(board, member, Laid(place, member.card, rect, True, glow=glow, click=click))
        if chosen:
            board.tick((rect.right - 6, rect.top + 6))


def _team(board: EpicBoard, zone: FRect, party: PartyView) -> SidePanel:
    draft = board.view.draft
    assert draft
    prize = board.view.prize(draft.prize)
    panel = SidePanel(board, zone, f"For {prize.card.name}")
    panel.block(_CARDS, lambda rect: _lay_members(board, rect, party))
    panel.block(58, lambda rect: _draw_sum(board, rect, party, draft))
    enough = draft.strength >= prize.needed and bool(draft.team)
    tally = theme.LABEL.sized(28).inked(theme.MINT if enough else theme.CORAL)
    words, corner = f"Strength {draft.strength} of {prize.needed}", (zone.right - 24, zone.top + 12)
    board.tokens.append(lambda canvas: canvas.text(words, tally, corner, "topright"))
    if prize.within_reach:
        panel.choices(
            board.choice("Time", "unpledge", icon="minus"),
            board.choice(f"Time, for +{board.view.house.time_strength}", "pledge", icon="plus"),
            board.choice("Venture", "venture", look="main"),
        )
    else:
        panel.choices(*_ways_to_camp(board, lit=False), board.choice("Think again", "withdraw", look="main"))
    return panel


def _draw_sum(board: EpicBoard, rect: FRect, party: PartyView, draft: Venture) -> None:
    if not draft.terms:
        how = "Click a member to add them. " * board.seating.by_mouse(party.seat)
        board.canvas.fit(f"{how}Each member counts, and so does each suit that they share with the card.", _NOTE, rect)
        return
    weary = [board.view.called(card) for card in party.who_is(Condition.WEARY) if card in draft.team]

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


def _market(board: EpicBoard, zone: FRect, party: PartyView) -> SidePanel:
    view = board.view
    panel = SidePanel(board, zone, f"{party.name} at the Market")
    if view.prices:
        panel.say("The weary are fresh. Choose one Event to sell its tale and its points.", _NOTE)
        _offer_cards(panel, "sell", [(card, f"+{price} Time") for card, price in view.prices])
    else:
        panel.say("Every weary member is fresh again.")
        sales = [event.text for event in board.news if event.kind == "sell"]
        nothing = "You have no Event to sell." if view.supply else "The supply has no Time to pay or restock with."
        panel.say(sales[0] if sales else nothing, _NEWS if sales else _NOTE)
    hurt = len(party.who_is(Condition.WOUNDED))
    heal = board.choice(f"Heal {hurt} wounded", "heal", look="main")
    restock = board.choice(
        "Restock one Time" if view.supply else "Move on", "restock", look="plain" if hurt else "main"
    )
    _offer_at_foot(panel, zone, heal if hurt else None, restock if view.supply or not hurt else None)
    return panel


def _keeping(board: EpicBoard, zone: FRect, party: PartyView) -> SidePanel:
    panel = SidePanel(board, zone, "The end of the leg")
    if keepable := [card for card in party.saga if card.kind in KEEPABLE]:
        panel.say("Choose one card to start your next saga with it. The rest is scored now.", _NOTE)
        _offer_cards(panel, "keep", [(card, "Keep") for card in keepable])
    else:
        panel.say("You have no Event or NPC to carry forward. Your saga and markers are scored now.", _NOTE)
    panel.choices(board.choice("Score it all", "pass", look="main"))
    return panel


def _offer_cards(panel: SidePanel, verb: str, cards: Sequence[tuple[DecktetCard, str]]) -> None:
    board = panel.board

    def lay(zone: FRect) -> None:
        places = row(FRect(zone.topleft, (zone.width, _CARDS)), len(cards), gap=16, align=0)
        for (card, caption), rect in zip(cards, places, strict=True):
            board.cards.append(Laid(Place(verb, name=card.key), card, rect, True, click=(board.move(verb, card.key),)))
            board.caption(caption, rect)

    panel.block(_CARDS + 34, lay)
