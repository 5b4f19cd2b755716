"""An author's game as the arbiter plays it. Every call into their code passes through here, where a fault is named."""

import inspect
import math
from collections.abc import Mapping
from typing import Any, SupportsFloat

from game.authoring.blueprint import Blueprint
from game.authoring.details import CardDetail
from game.authoring.faults import ANY_FAULT, Mistake, reported, unknown
from game.authoring.state import USUAL_PHASE, Design, Kind, Table
from game.authoring.table import WORDS, Game, Player
from game.authoring.verbs import Verb, Way, verb_of
from game.authoring.view import AuthoredView, each_of
from game.authoring.wording import after_a_name, usual_prompt
from game.core import table_talk
from game.core.actions import Actions, unlisted
from game.core.chance import Chance
from game.core.errors import BadRules, Refused
from game.core.house_rules import Choice
from game.core.moves import Arg, Move
from game.core.offers import Offer
from game.core.rules import Source

_TAKEN = {"peek", "rewind", "branch", "storyteller", *(action.verb for action in table_talk.actions.all)}
_SEEDS = 10**12


class Engine:
    def __init__(self, blueprint: Blueprint, source: Source, digest: str, backdrop: str, line: int) -> None:
        """`line` is that of the game's class. Raises Mistake."""
        self.blueprint, self.source, self.folder, self.line = blueprint, source, source.folder, line
        self.verbs = {verb.name: verb for verb in (self._verb(*each) for each in blueprint.moves())}
        if not self.verbs:
            raise Mistake("This game has no moves. Put @move() above a method that takes (self, player).")
        self._in_phase: dict[str, tuple[list[Verb], list[Verb]]] = {}
        """The usual moves, and the last resorts."""
        for verb in self.verbs.values():
            for phase in verb.marks.phases:
                self._in_phase.setdefault(phase, ([], []))[bool(verb.marks.last_resort)].append(verb)
        self._hides_counters = any(part.seen_by != "everyone" for part in blueprint.counters.values())
        self.design = Design(
            title=blueprint.title,
            digest=digest,
            backdrop=backdrop,
            kinds=tuple(Kind.of(card.name, card._face) for card in blueprint.kinds),
            zones=tuple(blueprint.zones.values()),
            counters=tuple(blueprint.counters.values()),
            prompts=self._prompts(),
        )

    def bare_table(self, names: dict[str, str], chance: Chance, house: dict[str, Choice], seed: int) -> Table:
        """With no cards, and each counter at its start."""
        phase = USUAL_PHASE if USUAL_PHASE in self._in_phase else next(iter(self._in_phase))
        design, first = self.design, next(iter(names))
        table = Table(
            names=names,
            chance=chance,
            step=phase,
            to_act=first,
            design=design,
            seed=seed,
            house=house,
            zones={},
            values={},
        )
        for part, _, key in each_of(design.zones, table):
            table.zones[key] = []
            if part.seen_by != "everyone":
                table.pools[key] = len(table.pools)
        table.values = {key: part.start for part, _, key in each_of(design.counters, table)}
        return table

    def deal(self, names: dict[str, str], chance: Chance, house: dict[str, Choice], setup: Mapping[str, Any]) -> Table:
        if (seed := setup.get("seed")) is None:  # a fault must have a seed to name
            chance = Chance.from_seed(seed := chance.below(_SEEDS))
        table = self.bare_table(names, chance, house, seed)
        game = self.blueprint.front_of(table)
        game._dealer.setting_up, game._dealer.mixed = True, []
        try:
            game.set_up()
        except ANY_FAULT as error:
            raise self.fault(error, table) from error
        game._dealer.setting_up = False
        return table

    def ways(self, game: Game[Any], player: Player) -> list[Way]:
        """Every move that the player may make now. Faults come out as they are."""
        ways: list[Way] = []
        for verbs in self._in_phase[game._dealer.table.step]:
            for verb in verbs:
                ways += verb.allowed(game, player)
            if ways:
                break
        return ways

    def listed(self, table: Table, seat: str) -> list[Move]:
        game = table.front or self.blueprint.front_of(table)
        moves: list[Move] = []
        player = game._seated[seat]
        try:
            for verbs in self._in_phase[table.step]:
                for verb in verbs:
                    verb.list_into(moves, game, player, seat)
                if moves:
                    return moves
            advice = "End the game before that, or add one with @move(last_resort=True)."
            raise Mistake(f"In the phase {table.step}, the player on turn {table.turn} has no move. {advice}")
        except ANY_FAULT as error:
            raise self.fault(error, table) from error

    def attempts(self, table: Table, seat: str) -> list[Move]:
        game, (usual, last_resorts) = self.blueprint.front_of(table), self._in_phase[table.step]
        try:
            ways = [(verb, verb.attempts(game, game._seated[seat])) for verb in (*usual, *last_resorts)]
        except ANY_FAULT as error:
            raise self.fault(error, table) from error
        return [Move(seat, verb.name, args) for verb, each in ways for args in each]

    def offer(self, view: AuthoredView, move: Move) -> Offer:
        try:
            return self.verbs[move.verb].offer(view, move)
        except Mistake as error:
            raise reported(error, self.folder) from error

    def actions(self) -> Actions[Table]:
        actions = Actions[Table](table_talk.actions)
        for verb in self.verbs.values():
            self._declare(actions, verb)
        for phase in self._in_phase:
            actions.menu(phase)(self.listed)
        return actions

    def stops_undo(self, table: Table, sitter: str | None) -> bool:
        """A turn's moves can be taken back until it passes, or until one may have given a secret away."""
        if sitter and (sitter != table.to_act or table.outcome):
            return True
        return table.front is not None and table.front._dealer.pried

    def standings(self, table: Table) -> dict[str, float]:
        game = self.blueprint.front_of(table)
        try:
            return {player.seat: _as_standing(game.standing(player)) for player in game.players}
        except ANY_FAULT as error:
            own = type(game).standing is not Game.standing and inspect.ismethod(game.standing)
            raise self.fault(error, table, game.standing.__code__.co_firstlineno if own else 0) from error

    def fault(self, error: BaseException, table: Table, line: int = 0) -> BadRules:
        return reported(error, self.folder, line or self.line, table.seed)

    def _prompts(self) -> dict[str, str]:
        asks, line = self.blueprint.game.asks, self.blueprint.asks_line
        own = dict.fromkeys(self._in_phase, asks) if isinstance(asks, str) else asks
        if not isinstance(own, Mapping) or not all(isinstance(it, str) and "{" not in it for it in own.values()):
            raise Mistake('asks is plain text, or some for each phase: asks = {"bidding": "make your bid."}', line)
        for phase in (it for it in own if it not in self._in_phase):
            raise Mistake(unknown("phase", str(phase), self._in_phase), line)
        return {
            phase: after_a_name(own.get(phase, "")) or usual_prompt([verb.words for verb in usual or last])
            for phase, (usual, last) in self._in_phase.items()
        }

    def _verb(self, name: str, method: Any, marks: Any) -> Verb:
        try:
            if name.rstrip("_") in _TAKEN:
                raise Mistake(f"Every table already has a move called {name}. Give this one another name.")
            return verb_of(name, method, marks, self.blueprint)
        except Mistake as mistake:
            raise Mistake(str(mistake), mistake.line or marks.line) from None

    def _declare(self, actions: Actions[Table], verb: Verb) -> None:
        front_of, last_resort = self.blueprint.front_of, verb.marks.last_resort

        def check(table: Table, seat: str, *args: Arg) -> None:
            game = table.front or front_of(table)
            player = game._seated[seat]
            try:
                verb.check(game, player, args)
                if last_resort and not (first := self.ways(game, player)[0][0]).marks.last_resort:
                    raise WORDS.refusal("move.last_resort", verb=verb.words, other=first.words)
            except Refused:
                raise
            except ANY_FAULT as error:
                raise self.fault(error, table, verb.marks.line) from error

        def effect(table: Table, seat: str, *args: Arg) -> None:
            game = table.front or front_of(table)
            player = game._seated[seat]
            dealer = game._dealer
            dealer.mover, dealer.pried = seat, self._hides_counters
            try:
                verb.make(game, player, args, verb.values(game, player, args))
            except ANY_FAULT as error:
                raise self.fault(error, table, verb.marks.line) from error
            if outcome := table.outcome:
                game._dealer.tell("end", None, why=outcome.title, line=outcome.text, winners=outcome.winners)

        kinds = {it.name: int if type(it) is CardDetail else Arg for it in verb.details}
        details = [
            inspect.Parameter(name, inspect.Parameter.POSITIONAL_ONLY, annotation=kinds.get(name))
            for name in ("_table", "_seat", *kinds)
        ]
        vars(effect)["__signature__"] = inspect.Signature(details)
        actions.add(verb.name, *verb.marks.phases, check=check, options=unlisted)(effect)


def _as_standing(given: object) -> float:
    if not isinstance(given, SupportsFloat):
        raise Mistake(f"standing must return a number, and not a {type(given).__name__}.")
    if not math.isfinite(given):
        raise Mistake(f"standing must return an ordinary number, and not {given}. For a player who is out, try -1000.")
    return float(given)
