"""Card Ordeals' set-up screen, which adds the scenario and a hero for each player."""

from collections import Counter
from functools import partial
from typing import Any

from msgspec.structs import asdict, replace
from pygame import FRect

from game import BadFile, Match
from game.core.rules import Rules
from game.core.seats import player_seats
from game.core.words import counted, listed
from game.ordeals.campaign import Campaign, Member
from game.ordeals.characters import Membership
from game.ordeals.content import FILE, Content, Scenario, Sheet, find
from game.ordeals.setup import usual_heroes, usual_scenario
from game.ordeals.view import OrdealView
from game.session import Session
from scenes.menus.navigation import Navigation
from scenes.menus.new_game import CHOICES, NewGame, SeatRow, deal
from scenes.ordeals import campaigns, editors, own_content
from scenes.ordeals.builder.scene import BLANK_ORDEAL, OrdealBuilder
from scenes.ordeals.campaign_screen import CampaignScreen
from scenes.ordeals.common import stakes_in_words
from scenes.ordeals.line_up import LineUp
from scenes.ordeals.odds import Odds, stock_odds
from scenes.ordeals.sheet_looks import sheet_look
from scenes.render import theme
from scenes.render.boxes import columns
from scenes.render.canvas import Canvas
from scenes.render.portraits import HOST, draw_portrait
from scenes.widgets.controls import Button, look_of
from scenes.widgets.pager import Pager

_LISTED = 9
_CAMPAIGN = FRect(520, 812, 340, 50)
_NAMED_FOES = 4
_EDIT_SHEET = "See or edit this sheet."
_INKS = {"Certain": theme.MINT, "Easy": theme.MINT, "Fair": theme.MINT, "Even": theme.GOLD}


class OrdealSetUp(NewGame):
    def __init__(self, navigator: Navigation, rules: Rules[Any], cover: str) -> None:
        super().__init__(navigator, rules, cover)
        self._scenario_name = self._trouble = ""
        self._content = FILE.shipped
        self._line_up = LineUp(self.people)
        self._campaign_key: str | None = None
        self._pager = Pager(self, _LISTED)

    def arrive(self, last: Session | None) -> None:
        super().arrive(last)
        try:
            self._content, self._trouble = own_content.load(), ""
        except BadFile as trouble:
            self._content, self._trouble = FILE.shipped, str(trouble)
        if last and isinstance(view := last.view(None), OrdealView):
            self._follow(view)
        self._take_up(self._campaign_key)

    def _follow(self, last: OrdealView) -> None:
        """Choose as that match was set up, which may have been on another day."""
        self._line_up, self._campaign_key = LineUp(self.people), last.campaign.key if last.campaign else None
        for seat, row in self._rows.items():
            self._line_up.choose(row, last.character(seat).sheet)
        usual, played = self.rules.usual_house_rules(len(self._rows)), asdict(last.house)
        self._chosen = {key: played[key] for key in usual if played[key] not in (usual[key], None)}
        self._choose_scenario(last.title)

    def carry_on(self, last: Session) -> None:
        try:
            self._take_up(campaigns.found(last))
        except BadFile as trouble:
            self.complain("The campaign cannot start", trouble)
        else:
            self._open_campaigns()

    def _take_up(self, key: str | None) -> None:
        try:
            campaign = campaigns.load(key) if key else None
        except BadFile as trouble:
            campaign, key, self._trouble = None, None, str(trouble)
        self._line_up.take_up(campaign, afresh=key != self._campaign_key)
        self._campaign_key = key
        self.refresh()

    def _open_campaigns(self) -> CampaignScreen:
        def new_party(name: str) -> Campaign:
            fresh = {row: find(self._content.heroes, hero.name) or hero for row, hero in self._by_row().items()}
            return self._line_up.enlisted(Campaign(name), fresh)[0]

        screen = CampaignScreen(self.navigator, self._content, self._campaign_key, new_party, self._take_up)
        self.navigator.manager.push(screen)
        return screen

    @property
    def _rows(self) -> dict[str, SeatRow]:
        return dict(zip(player_seats(len(self.people.players)), self.people.players, strict=True))

    def _by_row(self) -> dict[SeatRow, Sheet]:
        return self._line_up.heroes(self._content, self.scenario)

    @property
    def scenario(self) -> Scenario:
        known = self._content.scenarios
        return find(known, self._scenario_name) or find(known, usual_scenario(len(self.people.players))) or known[0]

    @property
    def heroes(self) -> dict[str, Sheet]:
        """By seat."""
        return self._heroes_in(self.scenario)

    def _heroes_in(self, scenario: Scenario) -> dict[str, Sheet]:
        return dict(zip(self._rows, self._line_up.heroes(self._content, scenario).values(), strict=True))

    def setup(self) -> dict[str, object]:
        heroes = [sheet.name for sheet in self.heroes.values()]
        return super().setup() | {"scenario": self.scenario.name, "heroes": heroes}

    def deal(self) -> Match:
        """Newcomers join the party only once the match is sure to begin."""
        if not (key := self._campaign_key):
            return super().deal()
        campaign, seated = self._line_up.enlisted(campaigns.load(key), self._by_row())
        members = {seat: each.number for seat, each in zip(self._rows, seated, strict=True)}
        party = {"heroes": [each.sheet for each in seated], "campaign": Membership(key, members)}
        match = deal(self.rules.key, [each.player for each in seated], None, self.house_rules, self.setup() | party)
        campaigns.change(key, lambda _: campaign)
        return match

    def compose(self, canvas: Canvas) -> None:
        super().compose(canvas)
        campaign, tip = self._line_up.campaign, "Play a one-off, or choose, start or tend a campaign."
        label, look = f"Campaign: {campaign.name}" if campaign else "Campaigns", look_of(campaign is not None)
        self.buttons.append(Button(_CAMPAIGN, label, self._open_campaigns, look, "flag", tip=tip, means="Campaigns"))

    def add_choices(self, canvas: Canvas, zone: FRect) -> None:
        canvas.panel(CHOICES)
        self._list_scenarios(canvas, FRect(zone.topleft, (340, zone.height)))
        right = FRect(zone.left + 364, zone.top, zone.width - 364, zone.height)
        self._describe(canvas, right)
        self._tell_odds(canvas, FRect(right.left, right.top + 186, right.width, 60))
        self._list_foes(canvas, right.move(0, 252))
        self._list_heroes(canvas, right.move(0, 334))
        if self._trouble:
            canvas.fit(self._trouble, theme.SMALL.inked(theme.CORAL), FRect(_CAMPAIGN.right + 16, 790, 380, 100))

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
        build = partial(self._edit_ordeal, BLANK_ORDEAL)
        make = partial(self._edit_sheet, editors.BLANK_SHEET, "p1")
        self.buttons += [
            Button(FRect(zone.left, zone.bottom - 104, zone.width, 46), "Build an Ordeal", build, icon="plus"),
            Button(FRect(zone.left, zone.bottom - 52, zone.width, 46), "Make a character", make, icon="plus"),
        ]

    def _odds(self, scenario: Scenario) -> tuple[Odds | None, str]:
        return stock_odds(self._content, scenario, [*self._heroes_in(scenario).values()], self.house_rules)

    def _holds_for_fresh_heroes(self, scenario: Scenario) -> bool:
        """Whether a campaign's party is all that differs from what was measured."""
        fresh = usual_heroes(FILE.shipped, find(FILE.shipped.scenarios, scenario.name) or scenario, len(self._rows))
        return bool(self._campaign_key) and not stock_odds(self._content, scenario, fresh, self.house_rules)[1]

    def _rate(self, canvas: Canvas, rect: FRect, scenario: Scenario) -> None:
        odds, measured_with = self._odds(scenario)
        if odds and not measured_with:
            words, style, tip = f"{odds.word} {odds.in_ten} in 10", _inked(odds, 19), f"{odds.sentence} {odds.method}"
        elif odds and self._holds_for_fresh_heroes(scenario):
            words, style, tip = f"{odds.word} {odds.in_ten} in 10", _inked(odds, 19), _if_fresh(odds, measured_with)
        else:
            words, style, tip = "Not measured", theme.ASIDE.sized(19), _unmeasured(odds, measured_with)
        x, y = rect.left + 8, rect.centery
        if odds and measured_with and self._holds_for_fresh_heroes(scenario):
            canvas.text("fresh heroes", theme.ASIDE.sized(17), (x, y + 11), "midleft", rect.width - 10)
            y -= 9
        canvas.text(words, style, (x, y), "midleft", rect.width - 10)
        self.buttons.append(Button(rect, "", self.refresh, "bare", tip=tip, means=f"odds {scenario.name}", inert=True))

    def _tell_odds(self, canvas: Canvas, rect: FRect) -> None:
        odds, measured_with = self._odds(self.scenario)
        if odds and not measured_with:
            canvas.fit(odds.sentence, _inked(odds, 23), rect, "middle")
        elif odds and self._holds_for_fresh_heroes(self.scenario):
            canvas.fit(_if_fresh(odds, measured_with), _inked(odds, 20), rect, "middle")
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
        row = FRect(zone.left, zone.top + 32, min(zone.width, 210 * len(foes)), 42)
        for sheet, rect in zip(foes, columns(row, len(foes), gap=4), strict=True):
            label = sheet.name + f" ×{foes[sheet]}" * (foes[sheet] > 1)
            draw_portrait(canvas, HOST, (rect.left + 19, rect.centery), 38, look=sheet_look(sheet, foes))
            beside, edit = FRect(rect.left + 40, rect.top, rect.width - 40, 42), partial(self._edit_sheet, sheet, None)
            if len(foes) <= _NAMED_FOES:
                self.buttons.append(Button(beside, label, edit, tip=_EDIT_SHEET))
            else:
                canvas.text(f"×{foes[sheet]}", theme.LABEL, beside.move(4, 0).midleft, "midleft")
                self.buttons.append(Button(rect, "", edit, "bare", tip=f"{label}. {_EDIT_SHEET}", means=label))

    def _list_heroes(self, canvas: Canvas, zone: FRect) -> None:
        canvas.text("Heroes", theme.HEADING, zone.topleft)
        for number, (seat, sheet) in enumerate(self.heroes.items(), 1):
            y = zone.top + 32 + 54 * (number - 1)
            draw_portrait(canvas, seat, (zone.left + 23, y + 23), 46, look=sheet_look(sheet))
            member = self._line_up.member(self._rows[seat])
            about = _standing(member) * bool(self._campaign_key) + _about(sheet, self.scenario)
            canvas.text(about, theme.ASIDE.sized(21), (zone.left + 270, y + 22), "midleft", zone.width - 330)
            name, quill = FRect(zone.left + 56, y, 200, 46), FRect(zone.right - 46, y, 46, 46)
            swap, edit = partial(self._next_hero, seat), partial(self._edit_hero, seat)
            self.buttons += [
                Button(name, sheet.name, swap, icon="right", tip="Choose another hero.", means=f"hero {number}"),
                Button(quill, "", edit, icon="quill", tip=_EDIT_SHEET, means=f"edit hero {number}"),
            ]

    def _choose_scenario(self, name: str) -> None:
        self._scenario_name = name
        self._pager.turn_to(self._content.scenarios.index(self.scenario))

    def _next_hero(self, seat: str) -> None:
        known = self._line_up.choices(row := self._rows[seat], self._content)
        now = self._line_up.fit_member(row) or self.heroes[seat]
        self._line_up.choose(row, known[(known.index(now) + 1) % len(known)])
        self.refresh()

    def _edit_ordeal(self, scenario: Scenario) -> None:
        """The editor shows what this many heroes meet. A copy under a new name is that for any number."""
        size = len(self.people.players)
        shown = scenario.for_party(size)

        def keep(edited: Scenario) -> None:
            if scenario.parties and find([scenario], edited.name):
                try:
                    edited = scenario.revised(size, edited, builder.moved)
                except ValueError as fault:
                    raise BadFile(f"This Ordeal changes with the party, and {fault}. Give it a new name.") from None
            self._keep(edited, scenario)
            self._choose_scenario(edited.name)

        known = tuple(shown if each is scenario else each for each in self._content.scenarios)
        content = replace(self._content, scenarios=known)
        manager, heroes = self.navigator.manager, [*self._heroes_in(scenario).values()]
        builder = OrdealBuilder(
            manager, content, shown, keep, heroes=heroes, house_rules=self.house_rules, keep_sheet=self._keep
        )
        if scenario.parties:
            builder.note = f"This is what a party of {size} meets; others may differ. {builder.note}"
        manager.push(builder)

    def _edit_hero(self, seat: str) -> None:
        if member := self._line_up.fit_member(self._rows[seat]):
            self._open_campaigns().edit(member)
        else:
            self._edit_sheet(self.heroes[seat], seat)

    def _edit_sheet(self, sheet: Sheet, seat: str | None) -> None:
        """If what is saved is a hero, it goes to the `seat`. The other players keep theirs."""

        def keep(edited: Sheet) -> None:
            for row, hero in self._by_row().items():
                self._line_up.choose(row, self._line_up.fit_member(row) or hero)
            self._keep(edited, sheet)
            if seat and edited.role == "hero" and not self._line_up.fit_member(self._rows[seat]):
                self._line_up.choose(self._rows[seat], edited)

        self.navigator.manager.push(editors.SheetEditor(self.navigator.manager, self._content, sheet, keep))

    def _keep(self, entry: Sheet | Scenario, opened: Sheet | Scenario) -> Content:
        self._content, self._trouble = own_content.keep(entry, opened), ""
        self.refresh()
        return self._content


def _inked(odds: Odds, size: int) -> theme.Style:
    return theme.LABEL.sized(size).inked(_INKS.get(odds.word, theme.CORAL))


def _if_fresh(odds: Odds, measured_with: str) -> str:
    return f"For fresh heroes, with {measured_with}, it is {odds.sentence}"


def _unmeasured(odds: Odds | None, measured_with: str) -> str:
    if not odds:
        return "Not measured. To see how hard it is, press Edit, then Try with bots."
    return f"Not measured as you have it. With {measured_with}, it is {odds.sentence}"


def _standing(member: Member | None) -> str:
    return "New · " if not member else f"Replaces {member.sheet.name} · " * bool(member.fallen)


def _about(hero: Sheet, scenario: Scenario) -> str:
    useful = [annex.name for annex in hero.annexes if set(annex.tags) & set(scenario.tags)]
    wounds = f" · {counted(len(hero.wounds), 'wound')}" if hero.wounds else ""
    return (listed(useful) or "No Annex helps here") + wounds
