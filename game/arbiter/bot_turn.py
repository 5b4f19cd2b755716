"""A bots' turn: which of them are asked now, and the views and moves that each is shown."""

from collections import Counter
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from game.arbiter.match import Match
from game.core.bots import Bot
from game.core.moves import Move
from game.core.seats import TABLE
from game.core.views import View


class Asked(NamedTuple):
    bot: Bot[Any]
    view: View | None
    moves: Sequence[Move]


class BotTurn(NamedTuple):
    """All that the bots are asked at one moment. It holds views alone, so it can be decided in another process."""

    speakers: Sequence[Asked]
    interrupters: Sequence[Asked]
    deciders: Sequence[Asked]
    """The bot whose turn it is, the party's bots if the table must vote, or nobody if it is for people."""

    @property
    def slow(self) -> bool:
        return any(asked.bot.slow for asked in (*self.interrupters, *self.deciders))

    def decide(self, rng: Random) -> Move | None:
        """The next move, or None if the bots are waiting for a person."""
        for bot, view, _ in self.speakers:
            if bot.remark and (remark := bot.remark(view, rng)):
                return remark
        for bot, view, moves in self.interrupters:
            if bot.cut_in and (advice := bot.cut_in(view, moves, rng)):
                return advice.move
        votes = Counter(bot.choose(view, moves, rng).move for bot, view, moves in self.deciders)
        most = max(votes.values(), default=0)
        return rng.choice([move for move in votes if votes[move] == most]) if votes else None


def bot_turn(match: Match, levels: Mapping[str, str]) -> BotTurn:
    """`levels` names the bot in each seat that has one."""
    rules, to_act = match._rules, match.to_act
    if to_act is None:
        return BotTurn([], [], [])
    bots = {seat: rules.bot(levels[seat]) for seat in match.seats if seat in levels}
    views: dict[str, View] = {}

    def asked(seat: str, moves: Sequence[Move]) -> Asked:
        if not (bots[seat].blind or seat in views):
            views[seat] = match.view(seat)
        return Asked(bots[seat], views.get(seat), moves)

    voters = [seat for seat in match.seats if seat != rules.host] if to_act == TABLE else [to_act]
    moves = match.legal_moves() if all(seat in bots for seat in voters) else []
    return BotTurn(
        [asked(seat, ()) for seat, bot in bots.items() if bot.remark and to_act == TABLE],
        [
            asked(seat, own)
            for seat, bot in bots.items()
            if bot.cut_in and seat != to_act and (own := match.legal_moves(seat))
        ],
        [asked(seat, moves) for seat in voters if moves],
    )
