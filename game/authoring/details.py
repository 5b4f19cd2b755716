"""The details of a move: what each may be, and how it is written as an argument."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from game.authoring.blueprint import Blueprint, in_words
from game.authoring.declaring import Options
from game.authoring.faults import Mistake, unknown
from game.authoring.piles import Zone
from game.authoring.state import ZonePart
from game.authoring.table import WORDS, Game, Player
from game.core.moves import Arg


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


class CardDetail(NamedTuple):
    """A card of a zone, written as its place there from 1. Of a pile, only the top can be had."""

    name: str
    place: Place

    @property
    def plain(self) -> bool:
        """Whether the mover always sees the value, and it is the same object at every table."""
        return self.place.detail is None and self.place.part is not None and self.place.part.seen_by != "nobody"

    def options(self, game: Game[Any], player: Player, args: Sequence[Arg]) -> Iterable[tuple[Arg, Any]]:
        zone = self.place.zone(game, player, args)
        if zone._part.layout == "pile" and (count := len(zone)):
            return ((count, zone.top),)
        return enumerate(zone, 1)

    def value(self, game: Game[Any], player: Player, args: Sequence[Arg], arg: Arg) -> Any:
        zone = self.place.zone(game, player, args)
        count = len(zone)
        if type(arg) is int and (count if zone._part.layout == "pile" else 1) <= arg <= count and count:
            return zone[arg - 1]
        key = "card.none" if not count else "card.top" if zone._part.layout == "pile" else "card.slot"
        raise WORDS.refusal(f"move.{key}", place=str(zone), count=count)


class ChoiceDetail(NamedTuple):
    """A number, a word, a player or a zone."""

    name: str
    given: Any
    """The options, or the author's function that gives them."""

    @property
    def plain(self) -> bool:
        return not callable(self.given)

    def options(self, game: Game[Any], player: Player, args: Sequence[Arg]) -> Iterable[tuple[Arg, Any]]:
        return self._by_arg(game, player).items()

    def value(self, game: Game[Any], player: Player, args: Sequence[Arg], arg: Arg) -> Any:
        if arg in (options := self._by_arg(game, player)):
            return options[arg]
        choices = [str(each) for each in options.values()]
        raise WORDS.refusal("move.choice" if choices else "move.choice.none", what=in_words(self.name), choices=choices)

    def _by_arg(self, game: Game[Any], player: Player) -> Mapping[Arg, Any]:
        return {_as_arg(it): it for it in self.given(game, player)} if callable(self.given) else self.given


Detail = CardDetail | ChoiceDetail


def detail_named(name: str, options: Options, earlier: Sequence[str], blueprint: Blueprint) -> Detail:
    if isinstance(options, str):
        if parts := blueprint.groups.get(options):
            return ChoiceDetail(name, lambda game, player: getattr(player if parts[0].per_player else game, options))
        return CardDetail(name, place_named(options, earlier, blueprint))
    if callable(options):
        return ChoiceDetail(name, options)
    if not isinstance(options, Iterable):
        raise Mistake(f"For {name}, give a zone's name, a list of choices, or a function of the game and the player.")
    ordered = sorted(options, key=str) if isinstance(options, set | frozenset) else options
    return ChoiceDetail(name, {_as_arg(each): each for each in ordered})


def _as_arg(option: object) -> Arg:
    if isinstance(option, bool):
        return "yes" if option else "no"
    if isinstance(option, int | str):
        return option
    if isinstance(option, Player | Zone):
        return option.seat if isinstance(option, Player) else option._key
    advice = "To choose a card, give its zone's name, and narrow the choice with @require."
    raise Mistake(f"A choice is a whole number, a word, a player or a zone, not a {type(option).__name__}. {advice}")
