"""The details of a move: what each may be, and how it is written as an argument."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, NamedTuple

from game.authoring.blueprint import Blueprint, in_words
from game.authoring.calling import taking
from game.authoring.cards import Card
from game.authoring.declaring import Options, Several
from game.authoring.faults import Mistake, unknown
from game.authoring.piles import Zone
from game.authoring.state import ZonePart
from game.authoring.table import WORDS, Game, Player
from game.core.moves import Arg
from game.core.words import listed

_MOST_OPTIONS = 10_000


class Place(NamedTuple):
    """A zone as a move names it: "stock", "hand", or by an earlier detail, as in "victim.hand" and "column"."""

    part: ZonePart | None
    """None if the detail is itself the zone."""
    detail: int | None = None

    def key(self, seat: str, args: Sequence[Arg]) -> str:
        whose = seat if self.detail is None else str(args[self.detail])
        return self.part.key(whose) if self.part else whose

    def zone(self, game: Game[Any], player: Player, args: Sequence[Arg]) -> Zone:
        if (zone := game._zones.get(self.key(player.seat, args))) is None:
            raise Mistake("This move looks for a zone in a detail that is neither a player nor a zone.")
        return zone


def place_named(name: str, details: Sequence[str], blueprint: Blueprint) -> Place:
    if name in details:
        return Place(None, details.index(name))
    whose, _, zone = name.rpartition(".")
    if zone not in blueprint.zones:
        raise Mistake(unknown("zone", zone, [*(it for it in blueprint.zones if "-" not in it), *blueprint.groups]))
    if whose and whose not in details:
        raise Mistake(unknown("earlier detail", whose, details))
    return Place(blueprint.zones[zone], details.index(whose) if whose else None)


class Cards(list[Card]):
    """Those of a `several`, which read well in a sentence."""

    def __str__(self) -> str:
        return listed(map(str, self)) or WORDS.words("no_cards")


@dataclass(frozen=True, slots=True)
class CardDetail:
    """A card of a zone, written as its place there from 1. Of a pile, only the top can be had."""

    name: str
    place: Place
    earlier: Sequence[tuple[int, "CardDetail"]]
    """The move's other card details, by their places in it. What they took cannot be taken again."""
    only: frozenset[Card] | None
    """The kinds that the move is for, if not all."""

    @property
    def plain(self) -> bool:
        """Whether the mover always sees the value, and it is the same object at every table."""
        return self.place.detail is None and self.place.part is not None and self.place.part.seen_by != "nobody"

    def is_for(self, card: Card) -> bool:
        return self.only is None or card in self.only

    def slots(self, arg: Arg) -> tuple[int, ...]:
        return (int(arg),)

    def options(self, game: Game[Any], player: Player, args: Sequence[Arg]) -> Iterable[tuple[Arg, Any]]:
        return self._within_reach(self.place.zone(game, player, args), player, args)

    def value(self, game: Game[Any], player: Player, args: Sequence[Arg], arg: Arg) -> Any:
        return self._card_at(self.place.zone(game, player, args), player, args, arg)

    def _within_reach(self, zone: Zone, player: Player, args: Sequence[Arg]) -> Iterable[tuple[int, Card]]:
        cards = ((len(zone), zone.top),) if zone._part.layout == "pile" and zone else enumerate(zone, 1)
        if self.only is None and not self.earlier:
            return cards
        taken = self._taken(zone, player, args)
        return [(slot, card) for slot, card in cards if slot not in taken and self.is_for(card)]

    def _card_at(self, zone: Zone, player: Player, args: Sequence[Arg], slot: Arg) -> Card:
        count = len(zone)
        if not (type(slot) is int and (count if zone._part.layout == "pile" else 1) <= slot <= count and count):
            key = "card.none" if not count else "card.top" if zone._part.layout == "pile" else "card.slot"
            raise WORDS.refusal(f"move.{key}", place=str(zone), count=count)
        if self.earlier and slot in self._taken(zone, player, args):
            raise WORDS.refusal("move.card.twice")
        if not self.is_for(card := zone[slot - 1]):
            raise WORDS.refusal(
                "move.card.only", card=card.name if zone._shows(player.seat) else WORDS.words("that_card")
            )
        return card

    def _taken(self, zone: Zone, player: Player, args: Sequence[Arg]) -> list[int]:
        beside = [(at, it) for at, it in self.earlier if it.place.key(player.seat, args) == zone._key]
        return [slot for at, it in beside for slot in it.slots(args[at])]


@dataclass(frozen=True, slots=True)
class SeveralDetail(CardDetail):
    """Cards of one zone, written as their places with spaces between: "2 5 7". They come in the deck's own order."""

    counts: tuple[int, ...]

    @property
    def plain(self) -> bool:
        return False

    def slots(self, arg: Arg) -> tuple[int, ...]:
        return tuple(map(int, str(arg).split()))

    def options(self, game: Game[Any], player: Player, args: Sequence[Arg]) -> Iterable[tuple[Arg, Any]]:
        zone = self.place.zone(game, player, args)
        if zone._part.layout == "pile":
            raise Mistake(f'Of a pile, only the top can be had. For several, give {zone._part.name} layout="row".')
        alike: dict[object, list[int]] = {}
        for slot, card in self._within_reach(zone, player, args):
            alike.setdefault(card if zone._shows(player.seat) else slot, []).append(slot)
        every = (each for count in self.counts for each in _selections([*alike.values()], count))
        if len(sets := [*islice(every, _MOST_OPTIONS + 1)]) > _MOST_OPTIONS:
            among = f"the {len(zone)} in {zone._part.name}"
            cause = f"There are over {_MOST_OPTIONS:,} ways to choose these cards from {among}."
            raise Mistake(f"{cause} Ask for fewer, narrow them with only=, or take them one move at a time.")
        cards = [*zone]
        return [(" ".join(map(str, sorted(it))), _in_order(cards[slot - 1] for slot in it)) for it in sets]

    def value(self, game: Game[Any], player: Player, args: Sequence[Arg], arg: Arg) -> Any:
        zone = self.place.zone(game, player, args)
        slots = [int(it) if it.isdecimal() and len(it) < 9 else 0 for it in str(arg).split()]
        cards = _in_order(self._card_at(zone, player, args, slot) for slot in slots)
        if len({*slots}) < len(slots):
            raise WORDS.refusal("move.card.twice")
        if len(slots) not in self.counts:
            least, most = self.counts[0], self.counts[-1]
            in_a_run = 2 < len(self.counts) == most - least + 1
            wanted = f"{least} to {most}" if in_a_run else listed(map(str, self.counts), "or")
            raise WORDS.refusal("move.card.count", wanted=wanted, most=most)
        return cards


def _selections(groups: list[list[int]], count: int) -> Iterator[tuple[int, ...]]:
    """Each way to take so many slots, where those of one group are as good as each other."""
    if not count:
        yield ()
        return
    left = sum(map(len, groups))
    for index, group in enumerate(groups):
        left -= len(group)
        for taken in range(min(count, len(group)), max(1, count - left) - 1, -1):
            for rest in _selections(groups[index + 1 :], count - taken):
                yield (*group[:taken], *rest)


def _in_order(cards: Iterable[Card]) -> Cards:
    return Cards(sorted(cards, key=lambda card: card._number))


class ChoiceDetail(NamedTuple):
    """A number, a word, a player or a zone."""

    name: str
    given: Any
    """The options, or the author's function that gives them."""
    card: bool = False
    """Whether a card is chosen before it."""

    @property
    def plain(self) -> bool:
        return not callable(self.given)

    def options(self, game: Game[Any], player: Player, args: Sequence[Arg]) -> Iterable[tuple[Arg, Any]]:
        return self._by_arg(game, player).items()

    def value(self, game: Game[Any], player: Player, args: Sequence[Arg], arg: Arg) -> Any:
        if arg in (options := self._by_arg(game, player)):
            return options[arg]
        choices = [str(each) for each in options.values()]
        if not choices and self.card:
            raise WORDS.refusal("move.choice.none.card", what=in_words(self.name))
        raise WORDS.refusal("move.choice" if choices else "move.choice.none", what=in_words(self.name), choices=choices)

    def _by_arg(self, game: Game[Any], player: Player) -> Mapping[Arg, Any]:
        return _as_args(self.given(game, player)) if callable(self.given) else self.given


Detail = CardDetail | ChoiceDetail


def detail_named(
    name: str, options: Options, earlier: Sequence[Detail], blueprint: Blueprint, only: frozenset[Card] | None
) -> Detail:
    """`only` is for the move's first card."""
    if isinstance(options, str) and (parts := blueprint.groups.get(options)):
        return ChoiceDetail(name, lambda game, player: getattr(player if parts[0].per_player else game, options))
    if isinstance(options, str | Several):
        zone = options if isinstance(options, str) else options.zone
        if zone in blueprint.groups:
            raise Mistake(f'Choose one of the {zone} first: @move(place="{zone}", {name}=several("place", 2))')
        place = place_named(zone, [each.name for each in earlier], blueprint)
        cards = [(index, each) for index, each in enumerate(earlier) if isinstance(each, CardDetail)]
        common = name, place, cards, None if cards else only
        return CardDetail(*common) if isinstance(options, str) else SeveralDetail(*common, options.counts)
    if callable(options):
        return ChoiceDetail(
            name, taking(options, ("game", "player")), any(isinstance(it, CardDetail) for it in earlier)
        )
    if not isinstance(options, Iterable):
        raise Mistake(f"For {name}, give a zone's name, a list of choices, or a function of the game and the player.")
    ordered = sorted(options, key=str) if isinstance(options, set | frozenset) else options
    return ChoiceDetail(name, _as_args(ordered))


def _as_args(options: Iterable[Any]) -> dict[Arg, Any]:
    if len(first := [*islice(options, _MOST_OPTIONS + 1)]) > _MOST_OPTIONS:
        raise Mistake(f"A detail can have up to {_MOST_OPTIONS:,} choices, and this move has one with more.")
    return {_as_arg(each): each for each in first}


def _as_arg(option: object) -> Arg:
    if isinstance(option, bool):
        return "yes" if option else "no"
    if isinstance(option, int | str):
        return option
    if isinstance(option, Player | Zone):
        return option.seat if isinstance(option, Player) else option._key
    advice = "To choose a card, give its zone's name, and narrow the choice with @require."
    raise Mistake(f"A choice is a whole number, a word, a player or a zone, not a {type(option).__name__}. {advice}")
