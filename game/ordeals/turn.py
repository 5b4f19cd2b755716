"""The start of a turn that uses no Annex: waiting, acting, or missing it."""

from game.core.actions import Actions
from game.core.errors import Refused
from game.ordeals import phases
from game.ordeals.drafts import Draft
from game.ordeals.state import Ordeal
from game.ordeals.steps import Step
from game.ordeals.tasks import NextTurn, Trim

ONE_ACTION = ("turn.action", "A turn holds one action, chosen at its start.")

actions = Actions[Ordeal]()


def check_free(ordeal: Ordeal, seat: str) -> None:
    if ordeal.who.grt:
        raise Refused(
            "turn.grt", f"{ordeal.who.name} holds a white chip, so cannot act. Pay it off with Chi, or miss the turn."
        )


def under_a_white_chip(ordeal: Ordeal, seat: str) -> list[tuple[()]]:
    return [()] if ordeal.who.grt else []


def check_miss(ordeal: Ordeal, seat: str) -> None:
    if not ordeal.who.grt:
        raise Refused("turn.grt", "Only a white chip makes you miss a turn. To do little, Wait and draw a card.")


@actions.add("miss", Step.TURN, check=check_miss, options=under_a_white_chip, sifted=True)
def miss(ordeal: Ordeal, seat: str) -> None:
    phases.miss_turn(ordeal, ordeal.who)


@actions.add("wait", Step.TURN, check=check_free, when=ONE_ACTION)
def wait(ordeal: Ordeal, seat: str) -> None:
    who = ordeal.who
    ordeal.tell("wait", f"{who.name} waits, and draws a card.")
    ordeal.draw(who, 1)
    ordeal.proceed(Trim(who.key), NextTurn())


def with_a_card(ordeal: Ordeal, seat: str) -> list[tuple[()]]:
    who = ordeal.who
    return [()] if who.pool and not who.grt else []


def check_act(ordeal: Ordeal, seat: str) -> None:
    check_free(ordeal, seat)
    if not ordeal.who.pool:
        raise Refused("turn.act", "To Act is to play a card, and the pool is empty. Wait, or use an Annex, to draw.")


@actions.add("act", Step.TURN, check=check_act, options=with_a_card, sifted=True, when=ONE_ACTION)
def act(ordeal: Ordeal, seat: str) -> None:
    ordeal.draft = Draft(None)
    ordeal.ask(Step.COMPOSE, ordeal.who)
