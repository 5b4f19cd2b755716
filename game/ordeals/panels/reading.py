"""The table as text: the Ordeal, its track, and everybody's sheet."""

from collections.abc import Iterator
from functools import lru_cache

from game.core.cards import FACE_DOWN
from game.core.errors import Messages
from game.ordeals.orders import gives_orders, order_in_words
from game.ordeals.view import AnnexView, BarrierView, CharacterView, OrdealView

words = Messages("ordeals-phone").words
_TURNS = {"acted": "turn.acted", "acting": "turn.acting", "to come": "turn.later"}
_ONE_WORD = {"in use": "busy", "too dear": "dear"}


def sentences(*parts: str) -> str:
    return " ".join(filter(None, parts))


def standing(view: OrdealView) -> list[CharacterView]:
    return [each for each in view.characters if not each.out]


def own(view: OrdealView) -> list[CharacterView]:
    """Those whom the viewer plays, from whoever is being asked, or else is next to act."""
    mine = [each for each in view.characters if each.seat == view.viewer]
    return sorted(mine, key=lambda each: (bool(each.out), each.key != view.asked, each.turn == "acted"))


def place_name(view: OrdealView, index: int) -> str:
    """With its number, if another has the same name."""
    if index >= len(view.places):
        return words("finish")
    place = view.places[index]
    alike = sum(each.name == place.name for each in view.places)
    return words("place", number=index + 1, name=place.name) if alike > 1 else place.name


def overview(view: OrdealView) -> Iterator[str]:
    yield words("goal", goal=view.goal)
    if view.clock:
        yield words("clock", clock=view.clock, working=view.clock_working)
    if view.fight != "none":
        yield words("stakes.fight", stakes=view.fight)
    if view.track not in ("none", "locations"):
        yield words("stakes.track", stakes=view.track)
    if order := [words(_TURNS[each.turn], name=each.name) for each in view.characters if each.turn]:
        yield words("turns", order=order)


def barrier_name(barrier: BarrierView, way: bool = False) -> str:
    kind = words("barrier.way" if way else "barrier.trap" if barrier.trap else "barrier.obstacle")
    name = words("barrier.named", kind=kind, name=barrier.name) if barrier.name else kind
    key = "unknown" if barrier.pips is None else "disabled" if barrier.disabled else "known"
    return words(
        f"barrier.{key}" if barrier.public or barrier.pips is None else "barrier.hidden", name=name, pips=barrier.pips
    )


def about_place(view: OrdealView, index: int) -> str:
    here = [each.name for each in standing(view) if each.at == index]
    company = words("here", names=here) if here else ""
    if index >= len(view.places):
        return company
    place = view.places[index]
    cards = [*map(barrier_name, place.obstacles), *(barrier_name(way, way=True) for way in place.ways)]
    fork, stunt = words("fork") * (len(place.ways) > 1), words("stunt") * place.stunt
    return sentences(words("barriers", cards=cards), fork, stunt, company, place.text)


def track(view: OrdealView) -> Iterator[str]:
    for index in range(len(view.places) + 1 if view.places else 0):
        if about := about_place(view, index):
            yield words("headed", name=place_name(view, index), about=about)


def condition(view: OrdealView, who: CharacterView) -> str:
    """Where they are and what ails them."""
    if who.out:
        return words("out", why=who.out)
    return sentences(
        words("at", place=place_name(view, who.at)) if view.places else "",
        words("wounds", wounds=[hurt.word for hurt in who.wounds]) if who.wounds else words("unhurt"),
        words("bodies", count=who.bodies) * bool(who.bodies),
        words("stunned", count=who.grt) * bool(who.grt),
    )


def holding(who: CharacterView) -> str:
    if who.pool and who.pool[0].card != FACE_DOWN:
        return words("holds.known", cards=[held.card.name for held in who.pool])
    return words("holds", count=len(who.pool))


def role(who: CharacterView) -> str:
    return words("role.quarry" if who.quarry else "role.hero" if who.hero else "role.ally" if who.ally else "role.foe")


def annex_terms(each: AnnexView) -> str:
    annex = each.annex
    traits = [*annex.nimbeds, *[annex.attack] * (annex.attack != "plain")]
    costs = [words(f"cost.{annex.umbral}", chi=annex.umbral_chi)] if annex.umbral != "none" else []
    costs.append(words("cost.rt", count=annex.rt))
    if annex.grt:
        costs.append(words("cost.prop" if annex.descendant else "cost.grt", count=annex.grt, prop=annex.descendant))
    return sentences(words("traits", traits=traits) * bool(traits), words("costs", costs=costs))


def readiness(each: AnnexView) -> str:
    key = "jammed" if each.readiness == "cooling" and not each.rt else _ONE_WORD.get(each.readiness, each.readiness)
    return words(f"annex.{key}", name=each.annex.name, rt=each.rt, jam=each.jam, prop=each.annex.descendant)


def sheet(view: OrdealView, who: CharacterView) -> Iterator[str]:
    yield sentences(role(who), condition(view, who))
    if not who.out:
        prepared = [held.card.name for held in who.prepared]
        limit = words("limit", count=who.sheet.pool_limit)
        yield sentences(holding(who), limit, words("prepared", cards=prepared) * bool(prepared))
    amounts = {"armour": who.armour, "chi": who.chi * view.house.chi, "carry": who.carry}
    amounts["proficiencies"] = who.proficiencies * who.hero
    if figures := [words(f"amount.{what}", count=count) for what, count in amounts.items() if count]:
        yield sentences(*figures)
    if who.parries_from and gives_orders(view):
        yield words("order.title", order=order_in_words(who.parries_from))
    yield from map(_annex_line, who.annexes)


@lru_cache(maxsize=256)
def _annex_line(each: AnnexView) -> str:
    gives = words("annex.gives", kind=each.annex.kind, draws=each.draws, plays=each.annex.cards)
    return sentences(readiness(each), gives, annex_terms(each))
