"""Card Ordeals' set-up screen, which adds the scenario and a hero for each player."""

from collections import Counter
from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from game import BadFile, View
from game.core.rules import Rules
from game.core.seats import player_seats
from game.core.words import counted, listed
from game.ordeals.content import FILE, Scenario, Sheet, find
from game.ordeals.setup import usual_heroes, usual_scenario
from game.ordeals.view import OrdealView
from scenes.menus.navigation import Navigation
from scenes.menus.new_game import CHOICES, NewGame
from scenes.ordeals import editors, own_content
from scenes.ordeals.common import stakes_in_words
from scenes.ordeals.odds import Odds, stock_odds
from scenes.render import theme
from scenes.render.boxes import columns
from scenes.render.canvas import Canvas
from scenes.render.portraits import draw_portrait
from scenes.widgets.controls import Button, look_of
from scenes.widgets.pager import Pager

_LISTED = 9
_EDIT_SHEET = "See or edit this sheet."
_INKS = {"Certain": theme.MINT, "Easy": theme.MINT, "Fair": theme.MINT, "Even": theme.GOLD}


class OrdealSetUp(NewGame):
    def __init__(self, navigator: Navigation, rules: Rules[Any], cover: str, last: View | None = None) -> None:
        super().__init__(navigator, rules, cover, last)
        self._scenario_name = ""
        self._hero_names: dict[str, str] = {}
        """By seat, where a hero has been chosen."""
        self._pager = Pager(self, _LISTED)
        self._trouble = ""
        try:
            if isinstance(last, OrdealView):
                self._hero_names = own_content.carry_over(last)
        except BadFile as trouble:
            self._trouble = f"The wounds could not be carried over. {trouble}"
        try:
            self._content = own_content.load()
        except BadFile as trouble:
            self._content, self._trouble = FILE.shipped, self._trouble or str(trouble)

    @property
    def scenario(self) -> Scenario:
        known = self._content.scenarios
        return find(known, self._scenario_name) or find(known, usual_scenario(len(self.people.players))) or known[0]

    @property
    def heroes(self) -> dict[str, Sheet]:
        """By seat."""
        return self._heroes_in(self.scenario)

    def _heroes_in(self, scenario: Scenario) -> dict[str, Sheet]:
        seats = player_seats(len(self.people.players))
        usual = zip(seats, usual_heroes(self._content, scenario, len(seats)), strict=True)
        return {seat: find(self._content.heroes, self._hero_names.get(seat, "")) or sheet for seat, sheet in usual}

    def setup(self) -> dict[str, object]:
        heroes = [sheet.name for sheet in self.heroes.values()]
        return super().setup() | {"scenario": self.scenario.name, "heroes": heroes}

    def add_choices(self, canvas: Canvas, zone: FRect) -> None:
        canvas.panel(CHOICES)
        self._list_scenarios(canvas, FRect(zone.topleft, (340, zone.height)))
        right = FRect(zone.left + 364, zone.top, zone.width - 364, zone.height)
        self._describe(canvas, right)
        self._tell_odds(canvas, FRect(right.left, right.top + 186, right.width, 60))
        self._list_foes(canvas, right.move(0, 252))
        self._list_heroes(canvas, right.move(0, 334))
        if self._trouble:
            canvas.fit(self._trouble, theme.SMALL.inked(theme.CORAL), FRect(604, 790, 620, 100))

    def _list_scenarios(self, canvas: Canvas, zone: FRect) -> None:
        canvas.text("Ordeals", theme.TITLE, zone.topleft)
        shown = self._pager.page_of(self._content.scenarios, FRect(zone.right - 100, zone.top, 100, 38))
        if len(self._content.scenarios) <= _LISTED:
            canvas.text("Bots win", theme.SMALL, (zone.right - 118, zone.top + 24), "midleft", 116)
        for index, scenario in enumerate(shown):
            rect = FRect(zone.left, zone.top + 48 + 52 * index, zone.width - 130, 46)
            choose = partial(self._choose_scenario, scenario.name)
            self.buttons.append(Button(rect, scenario.name, choose, look_of(scenario == self.scenario)))
            self._rate(canvas, FRect(rect.right + 4, rect.top, 126, rect.height), scenario)
        build = partial(self._edit_ordeal, editors.BLANK_ORDEAL)
        make = partial(self._edit_sheet, editors.BLANK_SHEET, "p1")
        self.buttons += [
            Button(FRect(zone.left, zone.bottom - 104, zone.width, 46), "Build an Ordeal", build, icon="plus"),
            Button(FRect(zone.left, zone.bottom - 52, zone.width, 46), "Make a character", make, icon="plus"),
        ]

    def _odds(self, scenario: Scenario) -> tuple[Odds | None, str]:
        return stock_odds(self._content, scenario, [*self._heroes_in(scenario).values()], self.house_rules)

    def _rate(self, canvas: Canvas, rect: FRect, scenario: Scenario) -> None:
        odds, measured_with = self._odds(scenario)
        if odds and not measured_with:
            words, style, tip = f"{odds.word} {odds.in_ten} in 10", _inked(odds, 19), f"{odds.sentence} {odds.method}"
        else:
            words, style, tip = "Not measured", theme.ASIDE.sized(19), _unmeasured(odds, measured_with)
        canvas.text(words, style, (rect.left + 8, rect.centery), "midleft", rect.width - 10)
        self.buttons.append(Button(rect, "", self.refresh, "bare", tip=tip, means=f"odds {scenario.name}", inert=True))

    def _tell_odds(self, canvas: Canvas, rect: FRect) -> None:
        odds, measured_with = self._odds(self.scenario)
        if odds and not measured_with:
            canvas.fit(odds.sentence, _inked(odds, 23), rect, "middle")
        else:
            canvas.fit(_unmeasured(odds, measured_with), theme.ASIDE.sized(20), rect, "middle")
        if odds:
            self.buttons.append(Button(rect, "", self.refresh, "bare", tip=odds.method, means="odds", inert=True))

    def _describe(self, canvas: Canvas, zone: FRect) -> None:
        scenario = self.scenario.for_party(len(self.people.players))
        canvas.text(scenario.name, theme.TITLE.inked(theme.GOLD), zone.topleft, width=zone.width - 130)
        edit = partial(self._edit_ordeal, self.scenario)
        self.buttons.append(Button(FRect(zone.right - 110, zone.top, 110, 38), "Edit", edit, icon="quill"))
        y = canvas.fit(scenario.text, theme.BODY, FRect(zone.left, zone.top + 44, zone.width, 80))
        facts = [f"{name}: {level}" for name, level in stakes_in_words(scenario.fight, scenario.track)]
        if scenario.length:
            facts.append(counted(scenario.length, "Location" if scenario.track == "locations" else "Stage"))
        if scenario.par:
            facts.append(f"Par {scenario.par}")
        canvas.text(" · ".join(facts), theme.LABEL.sized(21), (zone.left, y + 8), width=zone.width)
        if scenario.heroes:
            words = f"Written for {listed(scenario.heroes)}, but any heroes will do."
            canvas.text(words, theme.ASIDE.sized(20), (zone.left, y + 38), width=zone.width)

    def _list_foes(self, canvas: Canvas, zone: FRect) -> None:
        sheets = (find(self._content.cast, foe.name) for foe in self.scenario.foes_against(len(self.people.players)))
        if not (foes := Counter(filter(None, sheets))):
            return
        canvas.text("Foes", theme.HEADING, zone.topleft)
        row = FRect(zone.left, zone.top + 32, min(zone.width, 170 * len(foes)), 42)
        for sheet, rect in zip(foes, columns(row, len(foes), gap=4), strict=True):
            label = sheet.name + f" ×{foes[sheet]}" * (foes[sheet] > 1)
            self.buttons.append(Button(rect, label, partial(self._edit_sheet, sheet, None), tip=_EDIT_SHEET))

    def _list_heroes(self, canvas: Canvas, zone: FRect) -> None:
        canvas.text("Heroes", theme.HEADING, zone.topleft)
        for number, (seat, sheet) in enumerate(self.heroes.items(), 1):
            y = zone.top + 32 + 54 * (number - 1)
            draw_portrait(canvas, seat, (zone.left + 23, y + 23), 46)
            about = _about(sheet, self.scenario)
            canvas.text(about, theme.ASIDE.sized(21), (zone.left + 270, y + 22), "midleft", zone.width - 330)
            name, quill = FRect(zone.left + 56, y, 200, 46), FRect(zone.right - 46, y, 46, 46)
            swap, edit = partial(self._next_hero, seat), partial(self._edit_sheet, sheet, seat)
            self.buttons += [
                Button(name, sheet.name, swap, icon="right", tip="Choose another hero.", means=f"hero {number}"),
                Button(quill, "", edit, icon="quill", tip=_EDIT_SHEET, means=f"edit hero {number}"),
            ]

    def _choose_scenario(self, name: str) -> None:
        self._scenario_name = name
        self._pager.turn_to(self._content.scenarios.index(self.scenario))

    def _next_hero(self, seat: str) -> None:
        known = self._content.heroes
        self._hero_names[seat] = known[(known.index(self.heroes[seat]) + 1) % len(known)].name
        self.refresh()

    def _edit_ordeal(self, scenario: Scenario) -> None:
        """The editor shows what this many heroes meet. A copy under a new name is that for any number."""
        size = len(self.people.players)
        shown = scenario.for_party(size)

        def keep(edited: Scenario) -> None:
            if scenario.parties and find([scenario], edited.name):
                try:
                    edited = scenario.revised(size, edited)
                except ValueError as fault:
                    raise BadFile(f"This Ordeal changes with the party, and {fault}. Give it a new name.") from None
            self._keep(edited, scenario)
            self._choose_scenario(edited.name)

        known = tuple(shown if each is scenario else each for each in self._content.scenarios)
        content = replace(self._content, scenarios=known)
        self.navigator.manager.push(editors.OrdealEditor(self.navigator.manager, content, shown, keep))

    def _edit_sheet(self, sheet: Sheet, seat: str | None) -> None:
        """If what is saved is a hero, it goes to the `seat`. The other players keep theirs."""

        def keep(edited: Sheet) -> None:
            self._hero_names = {each: hero.name for each, hero in self.heroes.items()}
            self._keep(edited, sheet)
            if seat and edited.role == "hero":
                self._hero_names[seat] = edited.name

        self.navigator.manager.push(editors.SheetEditor(self.navigator.manager, self._content, sheet, keep))

    def _keep(self, entry: Sheet | Scenario, opened: Sheet | Scenario) -> None:
        self._content, self._trouble = own_content.keep(entry, opened), ""
        self.refresh()


def _inked(odds: Odds, size: int) -> theme.Style:
    return theme.LABEL.sized(size).inked(_INKS.get(odds.word, theme.CORAL))


def _unmeasured(odds: Odds | None, measured_with: str) -> str:
    if not odds:
        return "Not measured: only the stock Ordeals come with figures."
    return f"Not measured as you have it. With {measured_with}, it is {odds.sentence}"


def _about(hero: Sheet, scenario: Scenario) -> str:
    useful = [annex.name for annex in hero.annexes if set(annex.tags) & set(scenario.tags)]
    wounds = f" · {counted(len(hero.wounds), 'wound')}" if hero.wounds else ""
    return (listed(useful) or "No Annex helps here") + wounds
