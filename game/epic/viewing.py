"""The builder of Epic's view and prompt."""

from msgspec.structs import replace

from game.core.seats import EVERYTHING
from game.core.views import Prompt
from game.core.words import capitalised
from game.epic import legs, pieces, route, venture
from game.epic.chapter import for_sale
from game.epic.pieces import Venture, total
from game.epic.state import Epic
from game.epic.steps import LEGS, PRIZES, Step
from game.epic.view import EpicView, PartyView, PrizeView


def view(epic: Epic, viewer: str | None) -> EpicView:
    piles = (("locations", tuple(epic.locations)), ("encounters", tuple(epic.encounters)))
    return EpicView(
        viewer=viewer,
        step=epic.step,
        to_act=epic.awaited,
        sitting=None,
        chapter=_chapter(epic),
        prompt=prompt(epic),
        outcome=epic.outcome,
        seats=tuple(_party(epic, seat) for seat in epic.names),
        house=epic.house,
        order=tuple(epic.order),
        leg=epic.leg,
        chapter_number=epic.chapter,
        lead=epic.lead,
        line=tuple(epic.line),
        drawn=epic.drawn,
        spots=epic.spots,
        oracle=tuple(epic.oracle),
        locations=len(epic.locations),
        encounters=len(epic.encounters),
        discards=tuple(epic.discards),
        supply=epic.supply,
        prizes=tuple(_prize(epic, prize) for prize in PRIZES) if epic.encounter else (),
        draft=_draft(epic, epic.draft) if epic.draft else None,
        prices=tuple((card, epic.house.price_of(card, epic.supply)) for card in for_sale(epic)),
        hidden=piles if viewer == EVERYTHING else (),
    )


def _party(epic: Epic, seat: str) -> PartyView:
    party = epic.parties[seat]
    unscored = () if epic.outcome else legs.score(party, party.saga, epic.house, wounds_count=True)
    return PartyView(
        seat=seat,
        name=epic.names[seat],
        hand=(),
        members=tuple(party.members),
        time=party.time,
        complications=party.complications,
        saga=tuple(party.saga),
        beginning=party.beginning,
        tale=tuple(party.tale),
        scores=tuple(party.scores),
        points=party.banked + total(unscored),
        acted=epic.acted.get(seat),
    )


def _prize(epic: Epic, prize: str) -> PrizeView:
    return PrizeView(
        prize=prize,
        card=epic.prize(prize),
        difficulty=epic.difficulty(prize),
        needed=epic.needed[prize],
        venture=epic.ventures.get(prize),
        within_reach=epic.step == Step.ACT and venture.within_reach(epic, epic.to_act, prize),
    )


def _draft(epic: Epic, draft: Venture) -> Venture:
    terms = pieces.terms(draft.team, epic.prize(draft.prize), draft.oracle, draft.pledged, epic.house)
    return replace(draft, terms=terms)


def _chapter(epic: Epic) -> str:
    if epic.outcome:
        return "The end"
    if epic.step in (Step.DRAW, Step.LAY):
        where = f"laying the route · {route.laid(epic) + 1} of {pieces.to_lay(epic.house)}"
    elif epic.step == Step.KEEP:
        where = "scoring"
    else:
        where = f"chapter {epic.chapter} of {len(epic.line) - 1}" if epic.chapter else "setting out"
    return f"Leg {epic.leg} of {LEGS} · {where}" if epic.long else capitalised(where)


def prompt(epic: Epic) -> Prompt:
    return Prompt.to(epic.names.get(epic.to_act), *_words(epic))


def _words(epic: Epic) -> tuple[str, str]:
    match epic.step:
        case Step.DRAW:
            return "draw the next Location.", ""
        case Step.LAY if epic.drawn:
            if pieces.least_short(epic.spots):
                return "you can afford no gap. Take a lit one, and pay what you have.", "lit one"
            return f"drop {epic.drawn.name} into any lit gap.", "lit gap"
        case Step.SET_OUT:
            return "The route is set. Set out when you are ready.", ""
        case Step.MARKET:
            return "sell a treasure if you wish, then heal or restock." if for_sale(epic) else "heal or restock.", ""
        case Step.ACT:
            return _acting(epic)
        case Step.TELL:
            if not epic.ventures:
                return "Every party camped, and the road goes on.", ""
            return "Read each line aloud, or click it to rewrite it.", ""
        case Step.KEEP:
            return "keep one Event or NPC for the next leg, or score it all.", ""
    if epic.outcome and epic.outcome.winners:
        return f"{epic.outcome.text} Read each saga aloud.", epic.outcome.text
    return "The route is set.", ""


def _acting(epic: Epic) -> tuple[str, str]:
    draft = epic.draft
    if draft is None:
        hopeful = any(venture.within_reach(epic, epic.to_act, prize) for prize in PRIZES)
        return "venture for one of the two cards, or camp." if hopeful else "neither card is in reach. Make camp.", ""
    short = epic.needed[draft.prize] - draft.strength
    if short <= 0 and draft.team:
        enough = f"{draft.strength} is enough"
        return f"{enough}. Venture{', though a later party may outdo you' * bool(epic.queue)}.", enough
    if not venture.within_reach(epic, epic.to_act, draft.prize):
        return "no team of yours can win that card. Think again, or camp.", "Think again"
    need = f"{short} more" if short > 0 else "a member"
    if len(draft.team) == len(epic.parties[epic.to_act].able()):
        return f"spend Time to make up the rest. You need {need}.", need
    return f"click members to build your team. You need {need}.", need
