"""The builder of Epic's view and prompt."""

from msgspec.structs import replace

from game.core.seats import EVERYTHING
from game.core.views import Prompt
from game.epic import pieces, route, scoring, telling, venture
from game.epic.chapter import for_sale, if_it_heals
from game.epic.pieces import Venture
from game.epic.state import Epic
from game.epic.steps import LEGS, PRIZES, Step, words
from game.epic.tale import Voice
from game.epic.view import EpicView, PartyView, PrizeView


def view_for(epic: Epic, viewer: str | None) -> EpicView:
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
        hero_names=tuple(epic.hero_names.items()),
        taletop_tells=epic.taletop_tells,
        content=epic.content,
        tale_seed=epic.tale_seed,
    )


def _party(epic: Epic, seat: str) -> PartyView:
    party, ours = epic.parties[seat], epic.uses_our_words(seat)
    latest = party.closing if epic.outcome else party.tale[-1] if party.tale else party.opening
    return PartyView(
        seat=seat,
        name=epic.names[seat],
        hand=(),
        members=tuple(party.members),
        time=party.time,
        complications=party.complications,
        saga=tuple(party.saga),
        beginning=party.beginning,
        opening=telling.opening_of(epic, seat),
        tale=(*party.tale[:-1], telling.decided(party.tale[-1], ours)) if party.tale else (),
        closing=telling.decided(party.closing, ours),
        marks=party.marks,
        scores=tuple(party.scores),
        points=scoring.points(epic, seat),
        acted=epic.acted.get(seat),
        untold=latest.voice is Voice.OPEN and not ours,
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
    terms = pieces.terms(draft.team, epic.prize(draft.prize), draft.oracle, draft.pledged, epic.house, epic.hero_names)
    return replace(draft, terms=terms)


def _chapter(epic: Epic) -> str:
    if epic.outcome:
        return words("chapter.end")
    if epic.step in (Step.DRAW, Step.LAY):
        where = words("where.route", number=route.laid(epic) + 1, count=pieces.to_lay(epic.house))
    else:
        key = "scoring" if epic.step == Step.KEEP else "chapter" if epic.chapter else "setting_out"
        where = words(f"where.{key}", number=epic.chapter, count=len(epic.line) - 1)
    return words("chapter.leg" if epic.long else "chapter", leg=epic.leg, legs=LEGS, where=where)


def prompt(epic: Epic) -> Prompt:
    match epic.step:
        case Step.LAY if epic.drawn:
            short = ".short" * bool(pieces.least_short(epic.spots))
            return epic.prompt(f"lay{short}", words(f"figure.gap{short}"), card=epic.drawn.name)
        case Step.MARKET:
            ways = ".heal" * bool(if_it_heals(epic, epic.to_act)) + ".restock" * bool(epic.supply)
            return epic.prompt("market" + ".sell" * bool(for_sale(epic)) + ways)
        case Step.ACT if epic.draft:
            return _drafting(epic, epic.draft)
        case Step.ACT if not any(venture.within_reach(epic, epic.to_act, prize) for prize in PRIZES):
            return epic.prompt("act.hopeless")
        case Step.TELL if not epic.ventures:
            return epic.prompt("tell.camped")
        case Step.TELL:
            winners = [epic.ventures[prize].seat for prize in PRIZES if prize in epic.ventures]
            tellers = tuple(epic.names[seat] for seat in winners if not epic.uses_our_words(seat))
            return Prompt(words("prompt.tell.invited", names=tellers), tellers) if tellers else epic.prompt("tell")
        case Step.SET_OUT if epic.leg == 1 and not all(map(epic.uses_our_words, epic.names)):
            return epic.prompt("set_out.invited")
        case Step.END if epic.outcome:
            invited = not all(map(epic.uses_our_words, epic.names))
            key = "end" + ".invited" * invited
            return epic.prompt(key, epic.outcome.text) if epic.outcome.winners else epic.prompt("end.route")
    return epic.prompt(epic.step)


def _drafting(epic: Epic, draft: Venture) -> Prompt:
    short = epic.needed[draft.prize] - draft.strength
    if short <= 0 and draft.team:
        enough = words("figure.enough", strength=draft.strength)
        return epic.prompt("draft.enough.so_far" if epic.queue else "draft.enough", enough)
    if not venture.within_reach(epic, epic.to_act, draft.prize):
        return epic.prompt("draft.hopeless", words("figure.again"))
    need = words("figure.more" if short > 0 else "figure.member", short=short)
    all_sent = len(draft.team) == len(epic.parties[epic.to_act].able())
    return epic.prompt("draft.time" if all_sent else "draft.members", need)
