"""The sensible bot: a rule of thumb for each step, and for each role."""

from collections.abc import Sequence
from random import Random

from game.colossus.bots import climbing, fireside, guiding, road, sabotage
from game.colossus.bots.moment import Habit, Moment
from game.colossus.steps import Step
from game.colossus.view import QuestView
from game.core.bots import Advice
from game.core.moves import Move
from game.core.seats import TABLE

_TEMPTED = 1 / 3

_FORMALITIES = {
    Step.OPENING: ("done", "Note your role and the slots of your cards, then pass the screen on."),
    Step.TEMPLE: ("ride", "Read out the Sky Spirit's clue, and send the party on its way."),
    Step.HAZARD: ("turn", "Once you have heard their plans, turn a card to see how bad it is."),
    Step.TELL: ("onward", "Your turn at the fire is over, so pass the word on."),
    Step.REST: ("done", "Note the slots of your cards, and let the morning come."),
    Step.REVIEW: ("done", "Note the slots of your boosts, and let them climb."),
    Step.SLAIN: ("onward", "Tell how it falls, and move the story on."),
    Step.NEWCOMER: ("join", "A newcomer costs nothing, and draws five fresh cards."),
    Step.EXPOSURE: ("turn", "Turn the roles to learn whether a traitor rode with you."),
    Step.RISING: ("onward", "You are found out, so rise and lay your Path."),
    Step.OFFER: ("onward", "Read each offer as sweetly as you can, then let them choose."),
    Step.RECKONING: ("turn", "Everybody has chosen, so turn the choices together."),
    Step.UNMASKING: ("turn", "The choices are made, so show what the spirit was."),
}


def vote(now: Moment) -> Advice:
    if not now.view.house.dormin:
        return now.advise("accept", why="This game has no Dormin, so the spirit is honest: take your wish.")
    if now.rng.random() < _TEMPTED:
        return now.advise("accept", why="The spirit may well be honest, and you came a long way for this wish.")
    return now.advise("refuse", why="The spirit may well be corrupt, and one acceptance would set it free.")


_LOYAL: dict[Step, Habit] = {
    Step.TRIM: guiding.trim,
    Step.ROAD: guiding.road,
    Step.REVELATION: road.revelation,
    Step.DECIPHER: road.decipher,
    Step.REWARD: guiding.reward,
    Step.COMPLICATION: guiding.complicate,
    Step.ANSWER: road.gather,
    Step.COMMIT: road.commit,
    Step.VERDICT: road.verdict,
    Step.NARRATE: fireside.narrate,
    Step.SECRET: fireside.keep,
    Step.MATCH: fireside.match,
    Step.DRAWN: fireside.drawn,
    Step.FATE: fireside.alone_with_fate,
    Step.MORNING: road.morning,
    Step.FILL: guiding.fill,
    Step.BUILD: guiding.build,
    Step.MUSTER: climbing.muster,
    Step.OMEN: guiding.omen,
    Step.BOOST: guiding.boost,
    Step.CLIMB: climbing.climb,
    Step.REDRAW: guiding.redraw,
    Step.VOTE: vote,
}
_DORMIN = _LOYAL | {
    Step.COMMIT: sabotage.commit,
    Step.MATCH: sabotage.match,
    Step.DRAWN: sabotage.drawn,
    Step.MUSTER: sabotage.muster,
    Step.CLIMB: sabotage.climb,
}


def by_habit(now: Moment) -> Advice:
    if now.view.step in _FORMALITIES:
        verb, why = _FORMALITIES[now.view.step]
        return now.advise(verb, why=why)
    if now.moves[0].seat not in (TABLE, now.view.viewer):
        why = (
            "It is the only move." if len(now.moves) == 1 else "Without seeing those cards, one move is as good as any."
        )
        return Advice(now.moves[0], why)
    return (_DORMIN if now.is_dormin else _LOYAL)[now.view.step](now)


def choose(view: QuestView, moves: Sequence[Move], rng: Random) -> Advice:
    return by_habit(Moment(view, moves, rng))


def cut_in(view: QuestView, moves: Sequence[Move], rng: Random) -> Advice | None:
    """A Dormin lets a Test fail, since nobody knows what its Secret is worth."""
    now = Moment(view, moves, rng)
    return fireside.ask_for_sitting(now) or (None if now.is_dormin else road.add_secret(now))
