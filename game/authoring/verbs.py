"""One of an author's moves: listing it, judging it, making it, and wording it."""

import inspect
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any

from game.authoring.blueprint import Blueprint, in_words
from game.authoring.calling import taking
from game.authoring.declaring import MoveMarks
from game.authoring.details import CardDetail, Cards, Detail, SeveralDetail, detail_named, place_named
from game.authoring.faults import Mistake
from game.authoring.piles import Zone
from game.authoring.state import Table
from game.authoring.table import WORDS, Game, Player
from game.authoring.view import AuthoredView
from game.authoring.wording import Part, as_their_own, filled, place, sentence, third_person
from game.core.errors import Refused
from game.core.events import Told
from game.core.messages import Disclosed
from game.core.moves import Arg, Move
from game.core.offers import Offer, Position
from game.core.views import Zone as ViewZone
from game.core.views import hand_zone
from game.core.words import capitalised, listed

Args = tuple[Arg, ...]
Values = tuple[Any, ...]
Gist = tuple[Any, ...]
"""A move as its maker sees it: by the kinds of its cards, and not by their places. One unseen is None."""
Way = tuple["Verb", Args, Values]
"""One way to make a move: as it is written, and as the author's method takes it."""

_RETURNS = "A move returns nothing. To refuse one, use @require."
_MOST_ATTEMPTS = 500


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
        only = frozenset(filter(marks.only, blueprint.kinds)) if marks.only else None
        self.details: list[Detail] = []
        for each in self.names:
            self.details.append(detail_named(each, marks.details[each], self.details, blueprint, only))
        self._cards = [index for index, detail in enumerate(self.details) if isinstance(detail, CardDetail)]
        self._to = place_named(marks.to, self.names, blueprint) if marks.to else None
        if self._to and not self._cards:
            raise Mistake('`to` says where the chosen card goes, and this move has none. Add one: card="hand"')
        if marks.only and not self._cards:
            raise Mistake('`only` says which cards a move is for, and this move has none. Add one: card="hand"')
        takes = ["game", "player", *self.names]
        self._tests = [taking(it.test, takes, it.line) for it in marks.requirements]
        self._refusals = [
            taking(it.refusal, takes, it.line) if callable(it.refusal) else it.refusal for it in marks.requirements
        ]
        self._parts = [self._part_of(index) for index in range(len(self.details))]
        self._plain = all(detail.plain for detail in self.details)
        self._does = third_person(self.words)
        cards = [self.names[index] for index in self._cards]
        self._names_it = not marks.secret and (not marks.says or any(f"{{{it}}}" in marks.says for it in cards[:1]))
        """Whether its own line of the chronicle names a card that it turns up."""
        self._announcement = lru_cache(maxsize=4096)(self._announce)

    def allowed(self, game: Game[Any], player: Player) -> list[Way]:
        """Each way to make the move now."""
        ways: list[Way] = [(self, (), ())]
        for detail in self.details:
            ways = [
                (self, (*args, arg), (*values, value))
                for _, args, values in ways
                for arg, value in detail.options(game, player, args)
            ]
        game._dealer.work += len(ways) + 1
        for test in self._tests:
            ways = [way for way in ways if test(game, player, *way[2])]
        return ways

    def list_into(self, moves: list[Move], game: Game[Any], player: Player, seat: str) -> None:
        moves += [Move(seat, self.name, args) for _, args, _ in self.allowed(game, player)]

    def attempts(self, game: Game[Any], player: Player) -> list[Args]:
        """One way to take each card to each place that the move could name, whatever its requirements say.

        Where a card leads to a detail with no options, the rest is left blank, and refused for that.
        """
        ways: list[Args] = [()] if self._cards else []
        blanks = [0 if type(detail) is CardDetail else "" for detail in self.details]
        stuck: list[Args] = []
        for index, detail in enumerate(self.details):
            longer: list[Args] = []
            for args in ways:
                options = [*detail.options(game, player, args)]
                if not options and index > self._cards[0]:
                    stuck.append((*args, *blanks[index:]))
                longer += [
                    (*args, arg)
                    for nth, (arg, it) in enumerate(options)
                    if not nth or index in self._cards[:2] or isinstance(it, Player | Zone)
                ]
            ways = longer[:_MOST_ATTEMPTS]
        return ways + stuck

    def values(self, game: Game[Any], player: Player, args: Args) -> Values:
        """Raises Refused for a detail that is not among its options."""
        return tuple([detail.value(game, player, args, arg) for detail, arg in zip(self.details, args, strict=True)])

    def gist(self, game: Game[Any], player: Player, args: Args, values: Values) -> Gist:
        if self._plain:
            return self.name, values
        seen: list[object] = [*args]
        for index in self._cards:
            value, shown = values[index], self._zone_of(index, game, player, args)._shows(player.seat)
            if type(value) is Cards:
                seen[index] = tuple(value) if shown else len(value)
            else:
                seen[index] = value if shown else None
        return self.name, *seen

    def check(self, game: Game[Any], player: Player, args: Args) -> None:
        values = self.values(game, player, args)
        for test in self._tests:
            if not test(game, player, *values):
                raise self._refusal(self._tests.index(test), game, player, args, values)

    def make(self, game: Game[Any], player: Player, args: Args, values: Values) -> None:
        dealer = game._dealer
        dealer.mover, dealer.mixed = player.seat, None
        target = self._to.zone(game, player, args) if self._to else None
        if dealer.telling:
            sources = [self._zone_of(index, game, player, args) for index in self._cards]
            route = (sources[0]._key, target._key) if target is not None and target._open else ()
            openly = tuple(source._open for source in sources), route
            given = tuple(tuple(map(str, it)) if type(it) is Cards else str(it) for it in values)
            are_places = tuple(isinstance(it, Player | Zone) for it in values)
            dealer.table.news.append(self._announcement(player.seat, player.name, given, *openly, are_places))
        if target is not None:
            source = self._zone_of(self._cards[0], game, player, args)
            slots = sorted(self._card_detail(self._cards[0]).slots(args[self._cards[0]]), reverse=True)
            numbers = sorted([source._numbers.pop(slot - 1) for slot in slots])
            source._send(numbers, target, target._open and self._names_it)
        if self.method(game, player, *values) is not None:
            raise Mistake(_RETURNS)

    def offer(self, view: AuthoredView, move: Move) -> Offer:
        """Its target is the card, zone or player that is chosen, and failing that where the card goes."""
        zones, seats = {zone.key: zone for zone in view.zones}, {each.seat: each.name for each in view.seats}
        words: list[str] = []
        picked: list[list[Position]] = []
        targets: list[Position] = []
        for index, (detail, arg) in enumerate(zip(self.details, move.args, strict=True)):
            if arg == (0 if type(detail) is CardDetail else "") and not self._may_be_empty(index):
                return _taking_up(move, self.words, picked, [])
            if isinstance(detail, CardDetail):
                zone = zones[self._key_of(index, move)]
                picked.append([Position(zone.key, slot) for slot in detail.slots(arg)])
                words.append(listed(_card_words(view, zone, it) for it in detail.slots(arg)) or str(Cards()))
            elif callable(detail.given) and (arg in seats or arg in zones):
                words.append(seats.get(str(arg)) or _zone_words(zones[str(arg)], move.seat, seats))
                own = [zone.key for zone in zones.values() if zone.owner == arg]
                if self._parts[index] == "on":
                    targets += [Position(it) for it in (str(arg), hand_zone(str(arg)), *own) if it in zones][:1]
            else:
                words.append(str(arg))
        to = [Position(self._to.key(move.seat, move.args))] if self._to else []
        others = [each[0] for each in picked[1:] if each]
        beside = [it for it in others if picked[0] and it.zone == picked[0][0].zone]
        chosen_to = to if self._to and self._to.detail is not None else []
        targets = [*(it for it in others if it not in beside), *chosen_to, *targets, *beside, *to]
        named = {"player": seats[move.seat], **dict(zip(self.names, words, strict=True))}
        parts = self._parts_for([arg in seats or arg in zones for arg in move.args])
        label = filled(self.marks.label, named, self.marks.line) or sentence(self.words, parts, words)
        return _taking_up(move, label, picked, targets)

    def _may_be_empty(self, index: int) -> bool:
        detail = self.details[index]
        return isinstance(detail, SeveralDetail) and 0 in detail.counts

    def _part_of(self, index: int) -> Part:
        detail = self.details[index]
        if isinstance(detail, CardDetail):
            first = self._card_detail(self._cards[0])
            alike = detail.place == first.place and type(detail) is type(first) is CardDetail
            return "card" if detail is first or alike else "with"
        if self._cards and self._card_detail(self._cards[0]).place.detail == index:
            return "from"
        if self._to and self._to.detail == index:
            return "to"
        return "on" if callable(detail.given) else "choice"

    def _parts_for(self, are_places: Sequence[bool]) -> list[Part]:
        """A function may turn out to give numbers or words, and not players or zones."""
        return ["choice" if part == "on" and not it else part for part, it in zip(self._parts, are_places, strict=True)]

    def _refusal(self, number: int, game: Game[Any], player: Player, args: Args, values: Values) -> Refused:
        """It names no card that the player cannot see."""
        refusal, line = self._refusals[number], self.marks.requirements[number].line
        seen = [*values]
        for index in self._cards:
            if not self._zone_of(index, game, player, args)._shows(player.seat):
                hidden: Any = _FaceDown()
                seen[index] = Cards([hidden] * len(seen[index])) if type(seen[index]) is Cards else hidden
        if not callable(refusal):
            words = filled(refusal, {"game": game, "player": player, **dict(zip(self.names, seen, strict=True))}, line)
        else:
            words = refusal(game, player, *seen)
        return Refused(f"{self.name}.{number + 1}", capitalised(str(words)))

    def _announce(
        self,
        seat: str,
        name: str,
        given: Sequence[str | tuple[str, ...]],
        lie_open: Sequence[bool],
        route: Sequence[str],
        are_places: Sequence[bool] = (False,),
    ) -> Told:
        """A card is named only if everybody sees it, where it lies or where it goes.

        One that goes face up has a `route`, from zone to zone, by which a table acts the move out.
        """
        words = [it if isinstance(it, str) else listed(it) or str(Cards()) for it in given]
        facts = dict[str, Any](zip(("source", "target"), route, strict=False))
        for index, lies_open in zip(self._cards, lie_open, strict=True):
            cards = [it] if isinstance(it := given[index], str) else [*it]
            if not cards:
                continue
            if lies_open:
                facts.setdefault("card", cards[0])
            elif index == self._cards[0] and route:
                facts |= {"card": Disclosed(cards[0])} | ({"also": Disclosed(cards[1:])} if cards[1:] else {})
                source = self._card_detail(index).place
                facts["own"] = source.detail is None and source.part is not None and source.part.seen_by == "owner"
            else:
                words[index] = WORDS.words("cards", count=len(cards))
        if self.marks.secret:
            words, facts = [], {}
        if self.marks.says:
            named = {"player": name, **dict(zip(self.names, words, strict=False))}
            line = capitalised(filled(self.marks.says, named, self.marks.line))
        else:
            words = [
                as_their_own(it, name) if is_place else it for it, is_place in zip(words, are_places, strict=False)
            ]
            line = f"{name} {sentence(self._does, self._parts_for(are_places), words)}."
        return Told(Table.catalogue, "move", (), None, {"seat": seat, "verb": self.name, "line": line, **facts})

    def _key_of(self, index: int, move: Move) -> str:
        return self._card_detail(index).place.key(move.seat, move.args)

    def _zone_of(self, index: int, game: Game[Any], player: Player, args: Args) -> Zone:
        return self._card_detail(index).place.zone(game, player, args)

    def _card_detail(self, index: int) -> CardDetail:
        detail = self.details[index]
        assert isinstance(detail, CardDetail)
        return detail


class CardVerb(Verb):
    """The commonest sort, whose one detail is a card and whose zones are the table's or the player's own.

    It does what any verb does, with less looking up.
    """

    def __init__(self, name: str, method: Callable[..., None], marks: MoveMarks, blueprint: Blueprint) -> None:
        super().__init__(name, method, marks, blueprint)
        source = self._card_detail(0).place.part
        assert source
        self._source, self._own, self._pile = source.name, source.per_player, source.layout == "pile"
        self._target = self._to.part if self._to else None
        self._lie_open = (source.seen_by == "everyone",)
        self._goes_open = self._target is not None and self._target.seen_by == "everyone"
        self._test = self._passes_all if self._tests[1:] else next(iter(self._tests), None)
        self._kinds = blueprint.kinds
        self._moves: defaultdict[str, list[Move]] = defaultdict(list)
        """For each seat, the move for each slot, made once."""
        self._told = lru_cache(maxsize=4096)(self._tell)

    @staticmethod
    def suits(verb: Verb) -> bool:
        if verb._cards != [0] or len(verb.details) > 1 or type(verb.details[0]) is not CardDetail or verb.marks.only:
            return False
        places = [verb._card_detail(0).place, *filter(None, [verb._to])]
        return all(it.detail is None and it.part and it.part.name.isidentifier() for it in places)

    def allowed(self, game: Game[Any], player: Player) -> list[Way]:
        numbers, kinds = getattr(player if self._own else game, self._source)._numbers, self._kinds
        first = len(numbers) - 1 if self._pile and numbers else 0
        ways: list[Way] = []
        game._dealer.work += len(numbers) - first + 1
        test = self._test
        for index in range(first, len(numbers)):
            card = kinds[numbers[index]]
            if test is None or test(game, player, card):
                ways.append((self, (index + 1,), (card,)))
        return ways

    def list_into(self, moves: list[Move], game: Game[Any], player: Player, seat: str) -> None:
        numbers = getattr(player if self._own else game, self._source)._numbers
        kinds, test, by_slot, slot = self._kinds, self._test, self._moves[seat], 0
        while len(by_slot) < len(numbers):
            by_slot.append(Move(seat, self.name, (len(by_slot) + 1,)))
        if self._pile:
            if numbers and (test is None or test(game, player, kinds[numbers[-1]])):
                moves.append(by_slot[len(numbers) - 1])
            return
        for number in numbers:
            if test is None or test(game, player, kinds[number]):
                moves.append(by_slot[slot])
            slot += 1  # noqa: SIM113 (enumerate is slower)

    def values(self, game: Game[Any], player: Player, args: Args) -> Values:
        numbers, slot = getattr(player if self._own else game, self._source)._numbers, args[0]
        if type(slot) is int and 0 < slot <= (count := len(numbers)) and (slot == count or not self._pile):
            return (self._kinds[numbers[slot - 1]],)
        return super().values(game, player, args)

    def check(self, game: Game[Any], player: Player, args: Args) -> None:
        card, test = self.values(game, player, args)[0], self._test
        if test and not test(game, player, card):
            super().check(game, player, args)

    def gist(self, game: Game[Any], player: Player, args: Args, values: Values) -> Gist:
        return self.name, values if self._plain else None

    def make(self, game: Game[Any], player: Player, args: Args, values: Values) -> None:
        dealer, seat, card = game._dealer, player.seat, values[0]
        dealer.mover, dealer.mixed = seat, None
        if dealer.telling:
            dealer.table.news.append(self._told(seat, player.name, card.name))
        if to := self._target:
            source = getattr(player if self._own else game, self._source)
            target = getattr(player if to.per_player else game, to.name)
            source._send([source._numbers.pop(int(args[0]) - 1)], target, self._goes_open and self._names_it)
        if self.method(game, player, card) is not None:
            raise Mistake(_RETURNS)

    def _tell(self, seat: str, name: str, card: str) -> Told:
        route = (self._card_detail(0).place.key(seat, ()), self._to.key(seat, ())) if self._to else ()
        return self._announce(seat, name, (card,), self._lie_open, route if self._goes_open else ())

    def _passes_all(self, game: Game[Any], player: Player, card: object) -> bool:
        return all(test(game, player, card) for test in self._tests)


def verb_of(name: str, method: Callable[..., None], marks: MoveMarks, blueprint: Blueprint) -> Verb:
    """Raises Mistake."""
    verb = Verb(name, method, marks, blueprint)
    return CardVerb(name, method, marks, blueprint) if CardVerb.suits(verb) else verb


class _FaceDown:
    """Stands for a card in the words of a refusal."""

    def __str__(self) -> str:
        return WORDS.words("that_card")

    def __getattr__(self, name: str) -> str:
        return str(self) if name == "name" else "?"


def _card_words(view: AuthoredView, zone: ViewZone, slot: int) -> str:
    return view.card_name(zone.key, slot) or WORDS.words("a_card" if zone.pile else "numbered_card", slot=slot)


def _zone_words(zone: ViewZone, seat: str, names: dict[str, str]) -> str:
    owner = zone.owner or zone.player
    label = zone.group.replace("_", " ") if zone.player else zone.label
    if owner == seat:
        return place(label, "" if label[-1:].isdigit() else "your")
    return place(label, f"{names[owner]}'s" if owner else "")


def _taking_up(move: Move, label: str, picked: list[list[Position]], targets: list[Position]) -> Offer:
    source, *also = (picked and picked[0]) or [None]
    slots = tuple(each.slot for each in also if each and each.slot)
    return Offer(move, capitalised(label), source, next(iter(targets), None), slots)
