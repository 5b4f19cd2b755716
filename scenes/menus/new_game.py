"""The set-up screen: who is playing, and the house rules behind More. A game with more to set up extends it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from pygame import FRect

from game import BadFile, BadRules, Match, Refused, new_match
from game.core.bots import PERSON
from game.core.house_rules import Choice, spoken
from game.core.messages import catalogue
from game.core.rules import Rules
from game.core.seats import LONGEST_NAME, USUAL_NAMES, player_seats
from game.core.words import counted, listed
from game.registry import Named, find_game
from game.session import Session
from scenes.menus.navigation import Navigation, draw_cover
from scenes.menus.switches import MOST_SWITCHES, switches
from scenes.render import portraits, theme
from scenes.render.boxes import box
from scenes.render.canvas import Canvas
from scenes.render.preferences import chosen
from scenes.storage import settings, user_folder
from scenes.table.who_plays import seating_note
from scenes.widgets.controls import Button, look_of
from scenes.widgets.fields import Field
from scenes.widgets.overlays import Dialog
from scenes.widgets.pager import Pager
from scenes.widgets.scene import Scene

_IN_TURN = (PERSON, "sensible", "strong", "random")
_ROW = 64
_PEOPLE = FRect(20, 110, 488, 670)
CHOICES = FRect(520, 110, 1060, 670)
_MORE = FRect(340, 812, 168, 50)
BEGIN = FRect(1260, 804, 320, 66)
_PHONES = FRect(1048, 812, 200, 50)


@dataclass(eq=False)
class SeatRow:
    name: Field
    sitter: str = PERSON


class People:
    """List of who is playing, with a row for each seat."""

    first_row = 48

    def __init__(self, scene: Scene, rules: Rules[Any], names: Mapping[str, str]) -> None:
        """`names` are those of the last game, if this one follows it."""
        self._scene, self._rules = scene, rules
        known = [name for seat, name in (names or chosen.names).items() if seat not in (rules.host, portraits.HOST)]
        self.host = _seat_row(names.get(rules.host or "") or chosen.names.get(portraits.HOST, "Sam"))
        self.players = [_seat_row(name) for name in known[: rules.players[-1]]]
        while len(self.players) < (rules.players[0] if known else rules.usual_players):
            self._add()

    @property
    def sitters(self) -> dict[str, str]:
        return {seat: row.sitter for seat, row in self._rows().items()}

    def seat(self, bots: Mapping[str, str]) -> None:
        for seat, row in self._rows().items():
            row.sitter = bots.get(seat, PERSON)

    def become(self, names: Sequence[str]) -> None:
        """Have these players, in this order. Each keeps their row, and a blank name is whoever is left over."""
        spare = [*self.players]
        known = [next((row for row in spare if name and row.name.value == name), None) for name in names]
        spare, self.players = [row for row in spare if row not in known], []
        for name, row in zip(names, known, strict=True):
            if row in self.players:
                row, name = None, ""
            taken = {self.host.name.value, *names, *(each.name.value for each in self.players)}
            unused = next((each for each in USUAL_NAMES if each not in taken), "")
            self.players.append(row or (spare.pop(0) if spare and not name else _seat_row(name or unused)))

    def remember(self) -> None:
        names = {portraits.key_of(seat): " ".join(row.name.value.split()) for seat, row in self._rows().items()}
        if not self._rules.host and portraits.HOST in chosen.names:
            names[portraits.HOST] = chosen.names[portraits.HOST]
        chosen.names = names
        settings.save()

    def compose(self, canvas: Canvas, zone: FRect) -> None:
        x, y = zone.topleft
        if host := self._rules.host:
            canvas.text(f"The {host.title()}", theme.TITLE, (x, y), width=zone.width)
            about = "Runs the story. No preparation is needed."
            canvas.text(about, theme.ASIDE.sized(20), (x, y + 34), width=zone.width)
            self._add_row(canvas, FRect(x, y + 72, zone.width, 44), host, self.host, removable=False)
            y += 140
        canvas.text("The players", theme.TITLE, (x, y), width=zone.width)
        y += self.first_row
        for seat, row in zip(player_seats(len(self.players)), self.players, strict=True):
            self._add_row(canvas, FRect(x, y, zone.width, 44), seat, row, len(self.players) > self._rules.players[0])
            y += _ROW
        if len(self.players) < self._rules.players[-1]:
            place = FRect(x + 62, y, zone.width - 62, 44)
            self._scene.buttons.append(Button(place, "Add a player", self._add, icon="plus"))
        canvas.fit(self._note(), theme.ASIDE.sized(21), FRect(x, zone.bottom - 84, zone.width, 84), "bottom")

    def _note(self) -> str:
        people = list(self.sitters.values()).count(PERSON)
        return seating_note(people) if people < len(self.sitters) else "Short of people? Press Person to seat a bot."

    def _add_row(self, canvas: Canvas, rect: FRect, seat: str, row: SeatRow, removable: bool) -> None:
        face, buttons = FRect(rect.left - 2, rect.top - 6, 56, 56), self._scene.buttons
        portraits.draw_portrait(canvas, seat, face.center, 54)
        change_face = partial(self._change_face, seat)
        buttons.append(Button(face, "", change_face, "bare", tip="Another portrait", means=f"portrait {seat}"))
        sitter = FRect(rect.right - 130 - 44 * removable, rect.top, 130, 44)
        self._scene.add_field(row.name, FRect(rect.left + 62, rect.top, sitter.left - rect.left - 66, 44))
        icon, change = "person" if row.sitter == PERSON else "bot", partial(self._change_sitter, row)
        tip = f"{catalogue('tips')['sitters'][row.sitter]} Click to change."
        buttons.append(Button(sitter, row.sitter.title(), change, icon=icon, tip=tip, means=f"sitter {seat}"))
        if removable:
            self._offer_to_remove(FRect(rect.right - 40, rect.top, 40, 44), seat, row)

    def _offer_to_remove(self, rect: FRect, seat: str, row: SeatRow) -> None:
        remove, tip = partial(self._remove, row), "Remove this player"
        self._scene.buttons.append(Button(rect, "", remove, icon="minus", tip=tip, means=f"remove {seat}", once=True))

    def _rows(self) -> dict[str, SeatRow]:
        host = {self._rules.host: self.host} if self._rules.host else {}
        return dict(zip(player_seats(len(self.players)), self.players, strict=True)) | host

    def _add(self) -> None:
        taken = {row.name.value for row in (self.host, *self.players)}
        self.players.append(_seat_row(next((name for name in USUAL_NAMES if name not in taken), "")))
        self._scene.refresh()

    def _remove(self, row: SeatRow) -> None:
        self.players.remove(row)
        self._scene.refresh()

    def _change_sitter(self, row: SeatRow) -> None:
        row.sitter = _IN_TURN[(_IN_TURN.index(row.sitter) + 1) % len(_IN_TURN)]
        self._scene.refresh()

    def _change_face(self, seat: str) -> None:
        portraits.change(seat)
        self._scene.refresh()


def _seat_row(name: str) -> SeatRow:
    return SeatRow(Field(name, "Type a name", LONGEST_NAME))


def deal(
    game: Named,
    players: Sequence[str] | int | None,
    seed: int | None = None,
    house_rules: Mapping[str, object] | None = None,
    setup: Mapping[str, object] | None = None,
) -> Match:
    """A new match as the window starts one: with the user's own content."""
    rules = find_game(game)
    content = user_folder.own_content(rules.key)
    return new_match(rules, players, seed, house_rules, {"content": content, **(setup or {})})


class SetUp(Scene):
    """Base of the set-up screens: the heading, and the buttons along the foot."""

    def __init__(self, navigator: Navigation, rules: Rules[Any], cover: str) -> None:
        super().__init__()
        self.navigator, self.rules, self.cover = navigator, rules, cover

    def draw_heading(self, canvas: Canvas, note: str) -> None:
        draw_cover(canvas, self.cover, dimming=0.3)
        canvas.text(self.rules.title, theme.TITLE.sized(42), (24, 32), width=480)
        canvas.text(note, theme.ASIDE.inked(theme.PARCHMENT), (1576, 64), "midright", 1040)

    def add_back_and_rules(self, label: str) -> None:
        read = partial(self.navigator.rules, self.rules)
        self.buttons.append(Button(FRect(20, 812, 150, 50), "Back", self.navigator.title, icon="left"))
        self.buttons.append(Button(FRect(180, 812, 150, 50), label, read, icon="book"))

    def add_use_phones(self, begin: Callable[[], object], rect: FRect = _PHONES) -> None:
        """The phones of the last game stay for the next, unless they are stopped here."""
        phones = self.navigator.phones

        def use() -> None:
            begin()
            if self not in self.navigator.manager.scenes:
                phones.use()

        def stop() -> None:
            phones.stop()
            self.refresh()

        if phones.in_use:
            tip = "Whoever keeps their name keeps their phone, with no new scan."
            self.buttons.append(Button(rect, "Stop phones", stop, icon="phone", tip=tip))
        else:
            tip = "Begin, and show a code to scan. Each player holds their hand on their own phone."
            self.buttons.append(Button(rect, "Use phones", use, icon="phone", tip=tip))

    def complain(self, title: str, trouble: BadFile) -> None:
        self.navigator.manager.push(Dialog(self.navigator.manager, title, str(trouble)))

    def on_escape(self) -> None:
        self.navigator.title()


class NewGame(SetUp):
    """There is one for each game, which keeps what was chosen from one visit to the next."""

    def __init__(self, navigator: Navigation, rules: Rules[Any], cover: str) -> None:
        super().__init__(navigator, rules, cover)
        self.people = People(self, rules, {})
        self._chosen: dict[str, Choice] = {}
        self._more = False
        self._pager = Pager(self, MOST_SWITCHES)

    def arrive(self, last: Session | None) -> None:
        """It is about to show. The people and bots of the `last` game, if it follows one, stay in their seats."""
        self._more = False
        if last:
            self.people = People(self, self.rules, {seat.seat: seat.name for seat in last.view(None).seats})
            self.people.seat(last.bots)
        self.refresh()

    def take_over(self, earlier: "NewGame") -> None:
        """From the screen of this game as it was before an edit: whoever and whatever still fits."""
        rows, rules = earlier.people.players, self.rules.house_rules
        self.people = People(
            self, self.rules, dict(zip(earlier.people.sitters, (row.name.value for row in rows), strict=False))
        )
        self.people.seat(earlier.people.sitters)
        self._chosen = {key: it for key, it in earlier._chosen.items() if key in rules and it in rules[key].choices}

    def carry_on(self, last: Session) -> None:
        """The people have asked to make a campaign of the game that they have just left, in a game that has them."""

    @property
    def house_rules(self) -> dict[str, Choice]:
        return {**self.rules.usual_house_rules(len(self.people.players)), **self._chosen}

    def setup(self) -> dict[str, object]:
        return {self.rules.host: self.people.host.name.value} if self.rules.host else {}

    def compose(self, canvas: Canvas) -> None:
        self.draw_heading(canvas, self.rules.credit)
        canvas.panel(_PEOPLE)
        self.people.compose(canvas, _PEOPLE.inflate(-44, -32))
        add = self._add_house_rules if self._more else self.add_choices
        add(canvas, CHOICES.inflate(-56, -32))
        self.add_back_and_rules("Rules")
        if self.rules.house_rules:
            look = look_of(self._more)
            self.buttons.append(Button(_MORE, "More", self._toggle_more, look, "gear", tip="House rules"))
        self.add_use_phones(self._begin)
        self.buttons.append(Button(BEGIN, "Begin", self._begin, "main"))

    def add_choices(self, canvas: Canvas, zone: FRect) -> None:
        """What shows while the house rules do not."""
        panel = box((CHOICES.width, 136), "bottomleft", CHOICES.bottomleft)
        canvas.panel(panel, 0.88)
        canvas.text(self.rules.pitch, theme.BODY.sized(28), (zone.left, panel.top + 16), width=zone.width, most=42)
        rules, values = self.rules.house_rules, self.house_rules
        changed = [f"{rule.label} {spoken(values[key])}" for key, rule in rules.items() if values[key] != rule.default]
        note = "The usual rules apply, and the table knows them all."
        if changed and values == self.rules.usual_house_rules(players := len(self.people.players)):
            note = f"Suggested for {counted(players, 'player')}, as More explains: {listed(changed)}."
        elif changed:
            note = f"House rules for this table, which More explains: {listed(changed)}."
        canvas.fit(note, theme.ASIDE, FRect(zone.left, panel.top + 64, zone.width, 60))

    def _add_house_rules(self, canvas: Canvas, zone: FRect) -> None:
        canvas.panel(CHOICES)
        canvas.text("House rules", theme.TITLE, zone.topleft, width=260)
        rules = self.rules.house_rules
        shown = dict(self._pager.shown([*rules.items()]))
        if len(shown) < len(rules):
            later = box((44, 40), "topright", zone.topright)
            self._pager.add_arrows(canvas, later.move(-130, 0), later)
        else:
            starred = " A star marks a rule of ours, where the rulebook has none." * any(
                it.ours for it in rules.values()
            )
            note = f"These are fine as they are.{starred}"
            canvas.text(note, theme.ASIDE.sized(20), (zone.right, zone.top + 19), "midright", zone.width - 280)
        self.buttons += switches(canvas, zone.move(0, 50), shown, self.house_rules, self._choose)

    def on_escape(self) -> None:
        if self._more:
            self._toggle_more()
        else:
            super().on_escape()

    def _toggle_more(self) -> None:
        self._more = not self._more
        self.refresh()

    def _choose(self, key: str, choice: Choice) -> None:
        self._chosen[key] = choice
        self.refresh()

    def deal(self) -> Match:
        """Raises Refused or BadFile."""
        names = [row.name.value for row in self.people.players]
        return deal(self.rules, names, None, self.house_rules, self.setup())

    def _begin(self) -> None:
        try:
            self.navigator.begin(self.deal(), self.people.sitters)
        except Refused as refused:
            self.refuse(str(refused), BEGIN)
            return
        except BadRules as mistake:
            self.navigator.show_mistake(mistake)
        except BadFile as trouble:
            self.complain("The game cannot start", trouble)
        self.people.remember()
