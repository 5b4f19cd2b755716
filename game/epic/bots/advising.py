"""Turns what a bot has decided into the next small move, and the sentence that explains it."""

from game.core.bots import Advice
from game.core.decktet import DecktetCard
from game.core.moves import Arg, Move
from game.core.words import capitalised, counted, listed
from game.epic import strength
from game.epic.bots.sketch import Bid, Camp, Errand
from game.epic.pieces import Spot
from game.epic.steps import Condition, Step
from game.epic.view import EpicView, PartyView


def only_move(view: EpicView, move: Move) -> Advice:
    """For the steps that hold no choice."""
    if view.step == Step.DRAW:
        return Advice(move, "Draw the next Location, and see where it fits.")
    if view.step == Step.SET_OUT:
        return Advice(move, "The route is set, so the parties can set out.")
    return Advice(move, f"Chapter {view.chapter_number} is settled, so go on once its lines are told.")


def laying(view: EpicView, spot: Spot) -> Advice:
    assert view.drawn
    between = listed(card.name for index in spot.neighbours if (card := view.line[index].card))
    effects = ["gains a Time marker"] * spot.on_time
    effects += [f"picks up {counted(spot.picked_up, 'Complication')}"] * bool(spot.picked_up)
    effects.append(f"costs {counted(spot.paid, 'Complication') if spot.paid else 'nothing'}")
    reason = f"Between {between}, {view.drawn.name} {listed(effects)}."
    return _advice(view, reason, "lay", view.spots.index(spot) + 1)


def acting(view: EpicView, plan: Bid | Camp) -> Advice:
    return _camping(view, plan) if isinstance(plan, Camp) else _venturing(view, plan)


def shopping(view: EpicView, errand: Errand) -> Advice:
    if errand.sale:
        price = dict(view.prices)[errand.sale]
        worth = counted(price * view.house.marker_points, "point")
        reason = f"sells for {price} Time, which you can pledge or keep for {worth}"
        return _advice(view, f"{errand.sale.name} {reason}.", "sell", errand.sale.key)
    wounded = _members(view, Condition.WOUNDED)
    if errand.heal:
        return _advice(view, f"Healing lets {wounded} venture again.", "heal")
    if not view.supply:
        return _advice(view, "Nobody is wounded and the supply is empty, so restock just to move on.", "restock")
    why = f"The Time should do more for you than healing {wounded}" if wounded else "Nobody is wounded"
    return _advice(view, f"{why}, so take a Time marker from the supply.", "restock")


def keeping(view: EpicView, card: DecktetCard | None) -> Advice:
    if card is None:
        return _advice(view, "No card would do better in the next leg, so score your whole saga now.", "pass")
    use = "stays in your party" if card.kind == "Personality" else "can be sold at the Market"
    return _advice(view, f"{card.name} {use} if you keep it, and can still score in the next leg.", "keep", card.key)


def _venturing(view: EpicView, bid: Bid) -> Advice:
    prize, draft = next(each for each in view.prizes if each.prize == bid.prize), view.draft
    sent = strength.sent(bid.team, bid.pledged)
    make, take, win = (verb + "s" * (len(sent) == 1) for verb in ("make", "take", "win"))
    reason = f"{listed(sent)} {make} {bid.strength} against the {prize.needed} needed, and "
    if prize.venture:
        reason += f"{take} {prize.card.name} from {view.name_of(prize.venture.seat)}"
    else:
        reason += f"{win} {prize.card.name}"
    reason += " unless a later party makes more." if sum(not party.acted for party in view.seats) > 1 else "."
    if draft is None:
        return _advice(view, reason, "aim", bid.prize)
    if missing := [card for card in bid.team if card not in draft.team]:
        return _advice(view, f"Add {missing[0].name}: {reason}", "add", missing[0].key)
    if draft.pledged < bid.pledged:
        return _advice(view, f"Pledge Time: {reason}", "pledge")
    return _advice(view, reason, "venture")


def _camping(view: EpicView, camp: Camp) -> Advice:
    if view.draft:
        why = "This team cannot be made strong enough"
    elif any(prize.within_reach for prize in view.prizes):
        why = "Neither card looks worth the cost"
    else:
        why = "Neither card is in reach"
    weary = _members(view, Condition.WEARY)
    reason = f"{why}, so camp" + f" to rest {weary}" * bool(weary)
    if not camp.turn:
        return _advice(view, f"{reason}.", "camp", "stay")
    return _advice(view, f"{reason}, and turn the Oracle {_omen(view)}.", "camp", "turn")


def _omen(view: EpicView) -> str:
    """Each chapter opens with another turn, so the Ace that matters most is the one after next."""
    able = tuple(member.card for member in _party(view).members if member.condition != Condition.WOUNDED)
    coming, after = (ace.suits[0] for ace in view.oracle[1:3])
    last_chapter = view.chapter_number + 1 == len(view.line)
    if last_chapter or strength.favour(able, after, view.house) <= strength.favour(able, coming, view.house):
        return f"to {coming.title()}"
    return f"to bring on {after.title()}, which suits your party better than {coming.title()}"


def _party(view: EpicView) -> PartyView:
    assert view.to_act
    return view.seat(view.to_act)


def _members(view: EpicView, condition: Condition) -> str:
    return listed(member.card.name for member in _party(view).members if member.condition == condition)


def _advice(view: EpicView, reason: str, verb: str, *details: Arg) -> Advice:
    return Advice(Move(_party(view).seat, verb, details), capitalised(reason))
