"""Views: what one viewer may know of an Ordeal. Scenes and bots are given these, and nothing else."""

from typing import Literal

from msgspec import Struct

from game.core.cards import FACE_DOWN, Card
from game.core.views import Counter, View, Zone, hand_zone
from game.ordeals.characters import Draft, Membership
from game.ordeals.content import Annex, Fight, Sheet, Track
from game.ordeals.house_rules import HouseRules
from game.ordeals.steps import REFEREE, Step, Use, label
from game.ordeals.tables import Held, Hurt, Stakes, Terrain
from game.story.parts import Look

Readiness = Literal["ready", "in use", "cooling", "lost", "unavailable", "too dear"]
Turn = Literal["acted", "acting", "to come", ""]


class AnnexView(Struct, frozen=True, kw_only=True):
    number: int
    annex: Annex
    readiness: Readiness
    draws: int
    rt: int
    jam: int
    echo: int
    echo_at: str | None
    used: bool
    """Whether it was used in this Phase, and so sheds no chip at its end."""
    working: str


class CharacterView(Struct, frozen=True, kw_only=True):
    key: str
    name: str
    seat: str
    hero: bool
    sheet: Sheet
    look: Look | None
    """None for a hero who wears their player's portrait."""
    pool: tuple[Held, ...]
    """Face down, to those who may not see it."""
    prepared: tuple[Held, ...]
    annexes: tuple[AnnexView, ...]
    grt: int
    armour: int
    bodies: int
    chi: int
    proficiencies: int
    wounds: tuple[Hurt, ...]
    """Worst first."""
    fresh: tuple[Hurt, ...]
    """Those of the wounds that have not been applied."""
    taken: tuple[Hurt, ...]
    """Every wound that has landed in this Ordeal, whatever became of it."""
    personality: bool
    draw_lost: int
    parries: int
    parries_from: int | None
    owes_a_look: bool = False
    at: int
    way: int | None
    beaten: tuple[int, ...]
    carry: int
    quarry: bool
    out: str | None
    ally: bool = False
    turn: Turn
    afterwards: Sheet | None
    """Once it is over: the sheet of a hero who is fit for another Ordeal, wounds and all."""

    @property
    def for_heroes(self) -> bool:
        """Which side they are on."""
        return self.hero or self.ally

    @property
    def cast_order(self) -> tuple[int, str]:
        """Sorts the heroes by seat, and the Referee's characters as they came."""
        return len(self.key), self.key

    @property
    def number(self) -> str:
        """What tells them from others of their kind, if there are any."""
        return self.name.removeprefix(self.sheet.name).strip()


class BarrierView(Struct, frozen=True, kw_only=True):
    key: int
    card: Card
    pips: int | None
    public: bool
    trap: bool
    disabled: bool
    laid_by: str | None
    name: str = ""
    gap: bool = False


class PlaceView(Struct, frozen=True, kw_only=True):
    name: str
    ways: tuple[BarrierView, ...]
    obstacles: tuple[BarrierView, ...]
    stunt: bool
    text: str = ""
    named: bool = False
    """Whether its name is one that somebody gave it, and not only its number."""
    secret: bool = False
    """Whether its name is hidden from the players."""


class Forecast(Struct, frozen=True):
    """Forecast for some of a draft's cards. `good` is None if that turns on something face down."""

    use: Use
    title: str
    cards: tuple[Held, ...]
    line: str
    verdict: str
    good: bool | None
    working: tuple[str, ...]


class Opening(Struct, frozen=True):
    """A place that the next attempt could be made on, and what stands first in the way there."""

    place: int
    what: str
    pips: int | None


class ActionView(Struct, frozen=True, kw_only=True):
    draft: Draft
    annex: int | None
    drew: int
    placed: int
    most: int
    pool_slots: tuple[int, ...]
    prepared_slots: tuple[int, ...]
    targets: tuple[str, ...]
    results: tuple[Forecast, ...]
    rt: int
    grt: int


class Incoming(Struct, frozen=True):
    pips: int
    hurt: Hurt
    parried: bool


class Terms(Struct, frozen=True, kw_only=True):
    """The goal, the clocks and the distances in figures. The rest of a view has them in words."""

    race: bool
    all_must_finish: bool
    par: int
    allowances: tuple[int, ...]
    """The Phases that each Stage allows, on a track with a clock."""
    clock_stage: int
    stage_phases: int
    round_phases: int
    metres: int
    terrain: Terrain
    braced: bool


class OrdealView(View, frozen=True, kw_only=True):
    step: Step
    house: HouseRules
    campaign: Membership | None
    title: str
    text: str
    kind: str
    objective: str
    goal: str
    """The objective, and then its conditions."""
    terms: Terms
    fight: Fight
    track: Track
    stakes: Stakes
    characters: tuple[CharacterView, ...]
    """In this Phase's order."""
    asked: str | None
    places: tuple[PlaceView, ...]
    round: int
    phases: int
    clock: str
    clock_working: str
    deck: int
    discards: int
    action: ActionView | None
    openings: tuple[Opening, ...]
    carry: int
    """What the next attempt of the character asked would carry."""
    ranges: tuple[tuple[str, int], ...]
    """The cost of attacking each opponent that the action, as it stands, could reach."""
    purchases: tuple[tuple[str, int, int, str], ...]
    """What Chi could buy: the move's two details, the cost, and the purchase in words."""
    incoming: tuple[Incoming, ...]
    wanted: int
    average_score: int
    multiplier: int
    scene_break: bool
    relenting: tuple[str, ...] = ()
    pausing: bool = False
    reason: str
    phases_left: int | None
    roster: tuple[Sheet, ...]
    """Who can be brought in, for whoever may see the open tray or panel."""
    hidden: tuple[tuple[str, tuple[Card, ...]], ...]

    def character(self, key: str) -> CharacterView:
        return next(each for each in self.characters if each.key == key)

    def pool_zone(self, who: CharacterView) -> str:
        """The Referee's hand is the pool of whichever foe is being asked."""
        return hand_zone(who.seat) if who.hero or who.key == self.asked else f"pool.{who.key}"

    @property
    def hands(self) -> tuple[Zone, ...]:
        hands = {each.seat: self._pool(each) for each in self.characters if each.hero or each.key == self.asked}
        idle = Zone(hand_zone(REFEREE), label("zone.referee"), owner=REFEREE, note=label("note.referee"))
        return tuple(hands.get(each.seat, idle) for each in self.seats)

    @property
    def zones(self) -> tuple[Zone, ...]:
        """Of a track, only the Stages that somebody is at and those beside whoever is asked."""
        standing = [each for each in self.characters if not each.out]
        near = {each.at + gap for each in standing for gap in (-1, 0, 1) if not gap or each.key == self.asked}
        zones = [self._place(index) for index in range(len(self.places)) if index in near or self.track == "locations"]
        zones += [self._pool(each) for each in standing if not each.hero and each.key != self.asked]
        if self.step == Step.COMPOSE:
            played = [(held.card, it) for it in (self.action.results if self.action else ()) for held in it.cards]
            captions = tuple(label("caption.play", title=it.title, verdict=it.verdict) for _, it in played)
            zones.append(Zone("action", label("zone.action"), tuple(card for card, _ in played), captions=captions))
        if self.incoming:
            zones.append(Zone("incoming", label("zone.incoming")))
        for each in standing:
            if each.prepared or (each.key == self.asked and self.step == Step.COMPOSE):
                cards, owner = self._unplayed(each, prepared=True), each.seat if each.hero else None
                zones.append(Zone(f"prepared.{each.key}", label("zone.prepared", name=each.name), cards, owner))
        deck = Zone("deck", label("zone.deck"), (FACE_DOWN,) * self.deck, note=self.clock, pile=True)
        discards = Zone("discards", label("zone.discards"), (FACE_DOWN,) * self.discards, pile=True)
        scene = [Zone("goal", label("zone.goal"), note=self.goal)] if self.step == Step.BRIEFING else [deck, discards]
        return (*zones, *scene, *self.hands)

    @property
    def counters(self) -> tuple[Counter, ...]:
        found = []
        for who in (each for each in self.characters if not each.out):
            zone, chi = self.pool_zone(who), who.chi * self.house.chi
            amounts = {"armour": who.armour, "bodies": who.bodies, "grt": who.grt, "carry": who.carry, "chi": chi}
            rows = [(what, label(f"counter.{what}"), amount) for what, amount in amounts.items()]
            rows += [(f"rt.{it.number}", label("counter.rt", annex=it.annex.name), it.rt) for it in who.annexes]
            jams = {each.annex.descendant: each.jam for each in who.annexes}
            rows += [(f"jam.{name}", label("counter.jam", descendant=name), jam) for name, jam in jams.items()]
            found += [Counter(f"{who.key}.{key}", words, amount, zone=zone) for key, words, amount in rows if amount]
        for number, blow in enumerate(self.incoming, 1):
            found.append(Counter(f"blow.{number}", label(f"blow.{blow.hurt.key}"), blow.pips, zone="incoming"))
        return tuple(found)

    def _unplayed(self, who: CharacterView, prepared: bool) -> tuple[Card | None, ...]:
        """A card that is in the draft leaves a gap."""
        plays = self.action.draft.plays if self.action and who.key == self.asked else ()
        gaps, row = [play.slot for play in plays if play.prepared == prepared], who.prepared if prepared else who.pool
        return tuple(None if slot in gaps else held.card for slot, held in enumerate(row, 1))

    def _pool(self, who: CharacterView) -> Zone:
        key, cards = self.pool_zone(who), self._unplayed(who, prepared=False)
        role = "quarry" if who.quarry else "hero" if who.hero else "ally" if who.ally else "foe"
        notes = [label(f"note.{role}", limit=who.sheet.pool_limit)]
        notes += [label("note.wounds", levels=[hurt.key for hurt in who.wounds])] * bool(who.wounds)
        note = label("note.out", why=who.out) if who.out else " ".join(notes)
        captions = tuple(label("caption.half", pips=held.pips) if held.half else "" for held in who.pool)
        owner = who.seat if key == hand_zone(who.seat) else None
        return Zone(key, label("zone.pool", name=who.name), cards, owner, captions * any(captions), note)

    def _place(self, index: int) -> Zone:
        place, beaten = self.places[index], self.character(self.asked).beaten if self.asked else ()
        row = [(each, "trap" if each.trap else "obstacle") for each in place.obstacles if not each.disabled]
        row = [(each, "beaten" if each.key in beaten else kind) for each, kind in row]
        row += [(each, "way") for each in place.ways]
        captions = tuple(label(f"caption.{kind}", pips=each.pips or "?") for each, kind in row)
        here = [each.name for each in self.characters if each.at == index and not each.out]
        note = label("note.here", names=here) if here else ""
        return Zone(f"place.{index + 1}", place.name, tuple(each.card for each, _ in row), None, captions, note)
