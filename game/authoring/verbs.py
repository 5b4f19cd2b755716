"""One of an author's moves: listing it, judging it, making it, and wording it."""

import inspect
from collections.abc import Callable, Sequence
from typing import Any

from game.authoring.blueprint import Blueprint, in_words
from game.authoring.declaring import MoveMarks, Requirement
from game.authoring.details import CardDetail, Detail, detail_named, place_named
from game.authoring.faults import Mistake
from game.authoring.piles import Zone
from game.authoring.table import WORDS, Game, Player
from game.authoring.view import AuthoredView
from game.core.errors import Refused
from game.core.messages import Disclosed
from game.core.moves import Arg, Move
from game.core.offers import Offer, Position
from game.core.views import Zone as ViewZone
from game.core.views import hand_zone
from game.core.words import capitalised, listed

Args = tuple[Arg, ...]
Values = tuple[Any, ...]
Gist = tuple[Any, ...]
"""A move as its maker sees it: by the kinds of its cards, and not by their places."""


class Verb:
    def __init__(self, name: str, method: Callable[..., None], marks: MoveMarks, blueprint: Blueprint) -> None:
        """Raises Mistake."""
        self.name, self.method, self.marks = name.rstrip("_"), method, marks
        self.words = in_words(name)
        self.names = [*inspect.signature(method).parameters][2:]
        """Of the details, in the method's order."""
        if len(inspect.signature(method).parameters) < 2 or {*self.names} != {*marks.details}:
            wanted = ", ".join(["self", "player", *dict.fromkeys([*marks.details])])
            extra = listed(each for each in self.names if each not in marks.details)
            raise Mistake(f"Give @move the options for {extra}." if extra else f"This move must take ({wanted}).")
        self.details: list[Detail] = [
            detail_named(each, marks.details[each], self.names[:index], blueprint)
            for index, each in enumerate(self.names)
        ]
        self._cards = [index for index, detail in enumerate(self.details) if isinstance(detail, CardDetail)]
        self._to = place_named(marks.to, self.names, blueprint) if marks.to else None
        if self._to and not self._cards:
            raise Mistake('`to` says where the chosen card goes, and this move has none. Add one: card="hand"')
        for requirement in marks.requirements:
            self._check_takes(requirement)
        self._tests = [requirement.test for requirement in marks.requirements]
        self._plain = all(detail.plain for detail in self.details)
        self._does = _third_person(self.words)

    def allowed(self, game: Game[Any], player: Player) -> list[tuple[Args, Values]]:
        """Each way to make the move now: as it is written, and as the author's method takes it."""
        ways: list[tuple[Args, Values]] = [((), ())]
        for detail in self.details:
            ways = [
                ((*args, arg), (*values, it)) for args, values in ways for arg, it in detail.options(game, player, args)
            ]
        game._dealer.work += len(ways) + 1
        for test in self._tests:
            ways = [way for way in ways if test(game, player, *way[1])]
        return ways

    def attempts(self, game: Game[Any], player: Player) -> list[Args]:
        """One way to take each card to each place that the move could name, whatever its requirements say."""
        ways: list[Args] = [()] if self._cards else []
        for index, detail in enumerate(self.details):
            ways = [
                (*args, arg)
                for args in ways
                for nth, (arg, it) in enumerate(detail.options(game, player, args))
                if not nth or index in self._cards[: 1 if self._to else 2] or isinstance(it, Player | Zone)
            ]
        return ways

    def values(self, game: Game[Any], player: Player, args: Args) -> Values:
        """Raises Refused for a detail that is not among its options."""
        return tuple([detail.value(game, player, args, arg) for detail, arg in zip(self.details, args, strict=True)])

    def gist(self, game: Game[Any], player: Player, args: Args, values: Values) -> Gist:
        if self._plain:
            return self.name, values
        seen: list[object] = [*args]
        for index in self._cards:
            seen[index] = values[index] if self._zone_of(index, game, player, args)._shows(player.seat) else None
        return self.name, *seen

    def check(self, game: Game[Any], player: Player, args: Args) -> None:
        values = self.values(game, player, args)
        for number, (test, refusal, line) in enumerate(self.marks.requirements, 1):
            if not test(game, player, *values):
                named = {"game": game, "player": player, **dict(zip(self.names, values, strict=True))}
                words = refusal(game, player, *values) if callable(refusal) else _filled(refusal, named, line)
                raise Refused(f"{self.name}.{number}", capitalised(str(words)))

    def make(self, game: Game[Any], player: Player, args: Args, values: Values) -> None:
        game._dealer.mover = player.seat
        target = self._to.zone(game, player, args) if self._to else None
        if game._dealer.telling:
            self._announce(game, player, args, values, target)
        if target is not None:
            source = self._zone_of(self._cards[0], game, player, args)
            taken = source._numbers.pop(int(args[self._cards[0]]) - 1)
            source._send([taken], target, announced=target._open and not self.marks.says)
        if self.method(game, player, *values) is not None:
            raise Mistake("A move returns nothing. To refuse one, use @require.")

    def offer(self, view: AuthoredView, move: Move) -> Offer:
        zones = {zone.key: zone for zone in view.zones}
        places = {at: Position(self._key_of(at, move), int(move.args[at])) for at in self._cards}
        seats = {each.seat: each.name for each in view.seats}
        words, targets = [], [*places.values()][1:]
        for index, arg in enumerate(move.args):
            if index in places:
                words.append(_card_words(view, zones[places[index].zone], int(arg)))
            elif arg in seats or arg in zones:
                words.append(seats.get(str(arg)) or zones[str(arg)].label.lower())
                own = [zone.key for zone in zones.values() if zone.owner == arg]
                targets += [Position(it) for it in (str(arg), hand_zone(str(arg)), *own) if it in zones][:1]
            else:
                words.append(str(arg))
        if self._to:
            targets.insert(0, Position(self._to.key(move.seat, move.args)))
        named = {"player": seats[move.seat], **dict(zip(self.names, words, strict=True))}
        label = _filled(self.marks.label, named, self.marks.line) or self._sentence(self.words, words)
        return Offer(move, capitalised(label), next(iter(places.values()), None), next(iter(targets), None))

    def _announce(self, game: Game[Any], player: Player, args: Args, values: Values, target: Zone | None) -> None:
        """A card is named only if everybody sees it, where it lies or where it goes."""
        words, facts = [str(value) for value in values], dict[str, Any]()
        for index in self._cards:
            if self._zone_of(index, game, player, args)._open:
                facts.setdefault("card", words[index])
            elif index == self._cards[0] and target is not None and target._open:
                facts["card"] = Disclosed(words[index])
            else:
                words[index] = WORDS.words("a_card")
        if target is not None and "card" in facts:
            facts |= {"source": self._zone_of(self._cards[0], game, player, args)._key, "target": target._key}
        if self.marks.secret:
            words, facts = [], {}
        if self.marks.says:
            named = {"player": player.name, **dict(zip(self.names, words, strict=False))}
            line = capitalised(_filled(self.marks.says, named, self.marks.line))
        else:
            line = f"{player.name} {self._sentence(self._does, words)}."
        game._dealer.tell("move", None, seat=player.seat, verb=self.name, line=line, **facts)

    def _sentence(self, verb: str, words: Sequence[str]) -> str:
        if not words:
            return verb
        if self._cards[:1] == [0] and " " not in verb:
            return f"{verb} {words[0]}{': ' * (len(words) > 1)}{', '.join(words[1:])}"
        return f"{verb}{':' * (' ' in verb)} {', '.join(words)}"

    def _key_of(self, index: int, move: Move) -> str:
        return self._card_detail(index).place.key(move.seat, move.args)

    def _zone_of(self, index: int, game: Game[Any], player: Player, args: Args) -> Zone:
        return self._card_detail(index).place.zone(game, player, args)

    def _card_detail(self, index: int) -> CardDetail:
        detail = self.details[index]
        assert isinstance(detail, CardDetail)
        return detail

    def _check_takes(self, requirement: Requirement) -> None:
        takes = ["game", "player", *self.names]
        for function in (requirement.test, *[requirement.refusal] * callable(requirement.refusal)):
            try:
                inspect.signature(function).bind(*takes)  # type: ignore[arg-type]
            except TypeError:
                advice = f"A requirement takes what its move does. Write: lambda {', '.join(takes)}: ..."
                raise Mistake(advice, requirement.line) from None


def _card_words(view: AuthoredView, zone: ViewZone, slot: int) -> str:
    return view.card_name(zone.key, slot) or WORDS.words("a_card" if zone.pile else "numbered_card", slot=slot)


def _filled(template: str, named: dict[str, Any], line: int) -> str:
    try:
        return template.format(**named)
    except KeyError as error:
        raise Mistake(f"These words can name {listed(named)} in braces, but not {error}.", line) from None
    except (AttributeError, IndexError, ValueError, Mistake) as error:
        raise Mistake(f"The braces in these words cannot be filled in: {error}", line) from None


def _third_person(words: str) -> str:
    verb, space, rest = words.partition(" ")
    if verb.endswith(("s", "sh", "ch", "x", "z", "o")):
        verb += "e"
    elif verb.endswith("y") and verb[-2:-1] not in "aeiou":
        verb = verb[:-1] + "ie"
    return f"{verb}s{space}{rest}"
