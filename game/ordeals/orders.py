"""Standing orders in a player's words, from a view alone."""

from game.core.words import listed
from game.ordeals.attacks import NEVER
from game.ordeals.draft_check import words
from game.ordeals.formulas import best_parry
from game.ordeals.tables import Hurt, wound
from game.ordeals.view import CharacterView, OrdealView


def gives_orders(view: OrdealView) -> bool:
    return view.fight != "none" and not view.house.ask_defenders


def order_in_words(level: int) -> str:
    return words("order.never") if level == NEVER else words("order", level=Hurt(level).word)


def left_by_parry(view: OrdealView, blow: int, pips: int) -> str:
    hurt = wound(max(0, blow - pips), view.stakes)
    return hurt.word if hurt else words("order.unhurt")


def by_the_order(view: OrdealView, who: CharacterView, level: int) -> str:
    """What that order would do about the incoming blows."""
    pool, spent, let_by = [held.pips for held in who.pool], list[str](), list[str]()
    for blow in view.incoming:
        if len(spent) < who.parries and (card := best_parry(pool, blow.pips, view.stakes, level)) is not None:
            pips = pool.pop(card)
            spent.append(words("order.parry", pips=pips, blow=blow.pips, left=left_by_parry(view, blow.pips, pips)))
        else:
            let_by.append(words("order.blow", blow=blow.pips, wound=blow.hurt.word))
    if not spent:
        return words("order.spends.nothing")
    return words("order.spends.some" if let_by else "order.spends", parries="; and ".join(spent), blows=listed(let_by))
