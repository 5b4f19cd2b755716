"""Setting an Ordeal up: the scenario and a hero for each player, besides the people and the house rules."""

from functools import partial
from typing import Any

from msgspec.structs import replace
from pygame import FRect

from game import BadFile, View
from game.core.rules import Rules
from game.core.words import counted, listed
from game.ordeals.content import FILE, find
from game.ordeals.scenarios import Scenario
from game.ordeals.setup import usual_heroes, usual_scenario
from game.ordeals.sheets import Sheet
from game.ordeals.view import OrdealView
from scenes.menus.new_game import CHOICES, NewGame
from scenes.menus.ways import Ways
from scenes.ordeals import ordeal_editor, sheet_editor, shelf
from scenes.ordeals.common import stakes_in_words
from scenes.ui import text, theme
from scenes.ui.canvas import Canvas
from scenes.ui.controls import Button
from scenes.ui.overlays import columns
from scenes.ui.portraits import draw_portrait

_LISTED = 9
_SCARRED = " (scarred)"


class OrdealSetUp(NewGame):
    def __init__(self, ways: Ways, rules: Rules[Any], cover: str, last: View | None = None) -> None:
        super().__init__(ways, rules, cover, last)
        self._scenario_name = ""
        self._hero_names: dict[int, str] = {}
        self._page = 0
        self._trouble = ""
        if isinstance(last, OrdealView):
            self._carry_over(last)
        self._reload()

    def _carry_over(self, last: OrdealView) -> None:
        """A hero who was changed by the last Ordeal is saved as they now are, beside their original sheet."""
        for hero in (each for each in last.characters if each.afterwards):
            sheet = hero.afterwards
            assert sheet
            if sheet != hero.sheet:
                sheet = replace(sheet, name=sheet.name.removesuffix(_SCARRED)[: 24 - len(_SCARRED)] + _SCARRED)
                try:
                    shelf.keep(sheet)
                except BadFile as trouble:
                    self._trouble = f"The wounds could not be carried over. {trouble}"
            self._hero_names[[seat.seat for seat in last.seats].index(hero.seat)] = sheet.name

    def _reload(self) -> None:
        try:
            self._content = shelf.load()
        except BadFile as trouble:
            self._content, self._trouble = FILE.shipped, str(trouble)
        self.refresh()

    @property
    def scenario(self) -> Scenario:
        known = self._content.scenarios
        return find(known, self._scenario_name) or find(known, usual_scenario(len(self.people.players))) or known[0]

    @property
    def heroes(self) -> list[Sheet]:
        usual = usual_heroes(self._content, self.scenario, len(self.people.players))
        return [
            find(self._content.heroes, self._hero_names.get(index, "")) or sheet for index, sheet in enumerate(usual)
        ]

    def setup(self) -> dict[str, object]:
        return super().setup() | {"scenario": self.scenario.name, "heroes": [sheet.name for sheet in self.heroes]}

    def add_choices(self, canvas: Canvas, zone: FRect) -> None:
        canvas.panel(CHOICES)
        self._list_scenarios(canvas, FRect(zone.topleft, (270, zone.height)))
        right = FRect(zone.left + 300, zone.top, zone.width - 300, zone.height)
        self._describe(canvas, right)
        self._list_heroes(canvas, FRect(right.left, right.top + 322, right.width, 316))
        if self._trouble:
            canvas.fit(self._trouble, theme.SMALL.inked(theme.CORAL), FRect(604, 790, 620, 100))

    def _list_scenarios(self, canvas: Canvas, zone: FRect) -> None:
        canvas.text("Ordeals", theme.TITLE, zone.topleft)
        known = self._content.scenarios
        pages = -(-len(known) // _LISTED)
        for index, scenario in enumerate(known[self._page % pages * _LISTED :][:_LISTED]):
            rect, choose = (
                FRect(zone.left, zone.top + 48 + 52 * index, zone.width, 46),
                partial(self._choose_scenario, scenario.name),
            )
            self.buttons.append(Button(rect, scenario.name, choose, "chosen" if scenario == self.scenario else "plain"))
        if pages > 1:
            self.buttons.append(
                Button(FRect(zone.right - 100, zone.top, 100, 38), "More", self._next_page, icon="right")
            )
        build = partial(self._edit_ordeal, ordeal_editor.BLANK)
        self.buttons.append(
            Button(FRect(zone.left, zone.bottom - 104, zone.width, 46), "Build an Ordeal", build, icon="plus")
        )
        make = partial(self._edit_sheet, sheet_editor.BLANK, None)
        self.buttons.append(
            Button(FRect(zone.left, zone.bottom - 52, zone.width, 46), "Make a character", make, icon="plus")
        )

    def _describe(self, canvas: Canvas, zone: FRect) -> None:
        scenario = self.scenario
        canvas.text(scenario.name, theme.TITLE.inked(theme.GOLD), zone.topleft, width=zone.width - 130)
        self.buttons.append(
            Button(
                FRect(zone.right - 110, zone.top, 110, 38), "Edit", partial(self._edit_ordeal, scenario), icon="quill"
            )
        )
        y = canvas.paragraph(
            scenario.text,
            text.shrunk(scenario.text, theme.BODY, zone.width, 96),
            (zone.left, zone.top + 48),
            zone.width,
        )
        facts = [f"{name}: {level}" for name, level in stakes_in_words(scenario.fight, scenario.track)]
        facts += [counted(scenario.length, "Location" if scenario.track == "locations" else "Stage")] * bool(
            scenario.length
        )
        canvas.text(" · ".join(facts), theme.LABEL.sized(21), (zone.left, y + 8), width=zone.width)
        if scenario.heroes:
            canvas.text(
                f"Written for {listed(scenario.heroes)}, but any heroes will do.",
                theme.ASIDE.sized(20),
                (zone.left, y + 38),
                width=zone.width,
            )
        foes = list(dict.fromkeys(sheet for foe in scenario.foes if (sheet := find(self._content.cast, foe.name))))
        if foes:
            canvas.text("Foes", theme.HEADING, (zone.left, zone.top + 232))
            row = FRect(zone.left, zone.top + 264, min(zone.width, 170 * len(foes)), 42)
            for sheet, rect in zip(foes, columns(row, len(foes), gap=4), strict=True):
                self.buttons.append(
                    Button(rect, sheet.name, partial(self._edit_sheet, sheet, None), tip="See or edit this sheet.")
                )

    def _list_heroes(self, canvas: Canvas, zone: FRect) -> None:
        canvas.text("Heroes", theme.HEADING, zone.topleft)
        for index, sheet in enumerate(self.heroes):
            y = zone.top + 34 + 56 * index
            draw_portrait(canvas, f"p{index + 1}", (zone.left + 23, y + 23), 46)
            swap = partial(self._next_hero, index)
            self.buttons.append(
                Button(
                    FRect(zone.left + 56, y, 200, 46),
                    sheet.name,
                    swap,
                    icon="right",
                    tip="Choose another hero.",
                    means=f"hero {index + 1}",
                )
            )
            useful = [annex.name for annex in sheet.annexes if set(annex.tags) & set(self.scenario.tags)]
            words = (listed(useful) or "No Annex helps here") + f" · {counted(len(sheet.wounds), 'wound')}" * bool(
                sheet.wounds
            )
            canvas.text(words, theme.ASIDE.sized(21), (zone.left + 270, y + 22), "midleft", zone.width - 330)
            edit = partial(self._edit_sheet, sheet, index)
            self.buttons.append(
                Button(
                    FRect(zone.right - 46, y, 46, 46),
                    "",
                    edit,
                    icon="quill",
                    tip="See or edit this sheet.",
                    means=f"edit hero {index + 1}",
                )
            )

    def _next_page(self) -> None:
        self._page += 1
        self.refresh()

    def _choose_scenario(self, name: str) -> None:
        self._scenario_name = name
        self._reload()
        self._page = self._content.scenarios.index(self.scenario) // _LISTED

    def _next_hero(self, index: int) -> None:
        known = self._content.heroes
        self._hero_names[index] = known[(known.index(self.heroes[index]) + 1) % len(known)].name
        self.refresh()

    def _edit_ordeal(self, scenario: Scenario) -> None:
        self.ways.manager.push(
            ordeal_editor.OrdealEditor(self.ways.manager, self._content, scenario, self._choose_scenario)
        )

    def _edit_sheet(self, sheet: Sheet, player: int | None) -> None:
        def saved(name: str) -> None:
            self._hero_names = {index: hero.name for index, hero in enumerate(self.heroes)}
            self._reload()
            if find(self._content.heroes, name):
                self._hero_names[player or 0] = name

        self.ways.manager.push(sheet_editor.SheetEditor(self.ways.manager, self._content, sheet, saved))
