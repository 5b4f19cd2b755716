"""The lab's set-up: the game, its bots, and one or two sets of house rules."""

from functools import partial
from typing import Any

from pygame import FRect

from game import BadFile, Refused
from game.core.bots import LEVELS
from game.core.house_rules import Choice, spoken
from game.core.messages import catalogue
from game.core.rules import Rules
from game.core.seats import player_seats
from game.playtest.plan import MOST_GAMES, USUAL_BOT, USUAL_GAMES, USUAL_MINUTES, Plan, planned, scenarios, seat_name
from game.playtest.running import Run
from game.playtest.workers import cores
from game.registry import GAMES
from scenes.lab.findings import Findings, FindingsScene, RunProgress
from scenes.menus.navigation import Navigation, draw_cover
from scenes.menus.switches import switches
from scenes.render import theme
from scenes.render.boxes import Point, columns
from scenes.render.canvas import Canvas
from scenes.storage import user_folder
from scenes.widgets.controls import Button, look_of
from scenes.widgets.forms import Form
from scenes.widgets.waiting import Wanted

_TABLE = FRect(40, 110, 440, 670)
_RULES = FRect(500, 110, 1060, 670)
_RUN = FRect(1240, 804, 320, 66)
_LAST_SEED = 999_999_999


class Draft:
    def __init__(self, rules: Rules[Any]) -> None:
        self.rules = rules
        self.players = rules.usual_players
        self.scenario: str | None = None
        self.bots: dict[str, str] = {}
        self.side = 0
        """The set of house rules that is on show."""
        self._changes: list[dict[str, Choice]] = [{}]
        """What the first set changes in the usual house rules, and any second in the first."""

    @property
    def seats(self) -> list[str]:
        return [*player_seats(self.players), *filter(None, [self.rules.host])]

    @property
    def compares(self) -> bool:
        return len(self._changes) > 1

    def bot(self, seat: str) -> str:
        return self.bots.get(seat, USUAL_BOT)

    def house_rules(self, side: int) -> dict[str, Choice]:
        before = self.house_rules(0) if side else self.rules.usual_house_rules(self.players)
        return before | self._changes[side]

    def choose_rule(self, key: str, choice: Choice) -> None:
        self._changes[self.side][key] = choice
        if self.side and choice == self.house_rules(0)[key]:
            del self._changes[1][key]  # so that it follows the first set again

    def choose_scenario(self, name: str) -> None:
        """It brings its own number of players. Raises Refused or BadFile."""
        self.scenario = name
        setup = {"scenario": name, "content": user_folder.own_content(self.rules.key)}
        self.players = self.rules.players_for(setup) or self.players

    def add_second_set(self) -> None:
        self._changes, self.side = [self._changes[0], {}], 1

    def drop_second_set(self) -> None:
        self._changes, self.side = self._changes[:1], 0

    def second_set_in_words(self) -> str:
        first, second, rules = self.house_rules(0), self.house_rules(1), self.rules.house_rules
        changed = [f"{rule.label}: {spoken(second[key])}" for key, rule in rules.items() if first[key] != second[key]]
        return f"B changes {', '.join(changed)}" if changed else "B is the same as A. Change a rule in it."

    def plan(self, games: int, seed: int) -> Plan:
        """Raises Refused or BadFile."""
        return planned(
            self.rules.key,
            self.players,
            games=games,
            seed=seed,
            bots=[self.bot(seat) for seat in self.seats],
            house_rules=self.house_rules(0),
            versus=self._changes[1] if self.compares else None,
            scenario=self.scenario,
            content=user_folder.own_content(self.rules.key),
        )


class Lab(Form):
    help = catalogue("tips")["lab"]

    def __init__(self, navigator: Navigation) -> None:
        super().__init__({"games": USUAL_GAMES, "seed": 0})
        self.navigator = navigator
        self._last: FindingsScene | None = None
        self._drafts = {key: Draft(rules) for key, rules in GAMES.items()}
        self._choose_game(next(iter(GAMES.values())))

    def compose(self, canvas: Canvas) -> None:
        draw_cover(canvas, self.navigator.skin_for(self.rules).cover, dimming=0.55)
        title = canvas.text("The Lab", theme.TITLE.sized(42), (44, 32))
        pitch = "Change a rule, let bots play, and see what it does."
        canvas.text(pitch, theme.ASIDE.inked(theme.PARCHMENT), (title.right + 24, 64), "midleft", 560)
        for rules, rect in zip(GAMES.values(), columns(FRect(900, 38, 660, 52), len(GAMES)), strict=True):
            choose = partial(self._choose_game, rules)
            self.buttons.append(Button(rect, rules.title, choose, look_of(rules is self.rules), means=rules.key))
        self._add_table(canvas)
        self._add_house_rules(canvas)
        self.buttons.append(Button(FRect(40, 812, 160, 50), "Back", self.on_escape, icon="left"))
        if self._last:
            show = partial(self.navigator.manager.show, self._last)
            self.buttons.append(Button(FRect(212, 812, 180, 50), "Last results", show))
        self.box(canvas, FRect(760, 792, 220, 70), "games", "Games to play", longest=6)
        self.box(canvas, FRect(996, 792, 220, 70), "seed", "First seed", longest=9)
        self.buttons.append(Button(_RUN, "Run", self._run, "main"))

    def on_release(self, point: Point) -> None:
        """The draft knows no screen, so whatever a button has done to it is shown from here, as after a key."""
        super().on_release(point)
        self.refresh()

    def on_escape(self) -> None:
        self.navigator.title()

    def plan(self) -> Plan | None:
        """None if something needs mending, which the screen then says."""
        self.complaints = {}
        games, seed = self.number("games", 1, MOST_GAMES), self.number("seed", 0, _LAST_SEED)
        self.refresh()
        if self.complaints:
            return None
        try:
            return self.draft.plan(games, seed)
        except (Refused, BadFile) as trouble:
            self.refuse(str(trouble), _RUN)
            return None

    def waiting_for(self, run: Run) -> RunProgress[Findings]:
        def work(wanted: Wanted) -> Findings | None:
            run.play(cores(), wanted)
            results = run.results() if self.navigator.manager.running else None
            return Findings.of(results) if results else None

        return RunProgress(self.navigator.manager, run, work, self.show)

    def show(self, findings: Findings) -> None:
        manager = self.navigator.manager
        before = self._last
        minutes = before.minutes if before else USUAL_MINUTES
        self._last = FindingsScene(self.navigator, findings, partial(manager.show, self), self._play, minutes)
        if before and findings.results.plan.extended:
            self._last.go_on_from(before)
        self.refresh()
        manager.show(self._last)

    def set(self, key: str, value: object) -> None:
        super().set(key, value)
        if key == "players":
            self.draft.players = self.values[key]
        elif key == "scenario":
            try:
                self.draft.choose_scenario(self.values[key])
                self.values["players"] = self.draft.players
            except (Refused, BadFile) as trouble:
                self.refuse(str(trouble), _RUN)

    def _choose_game(self, rules: Rules[Any]) -> None:
        self.rules, self.draft = rules, self._drafts[rules.key]
        try:
            self._scenarios = scenarios(rules, user_folder.own_content(rules.key))
        except BadFile as trouble:
            self._scenarios = []
            self.refuse(str(trouble), _RUN)
        self.values |= {"players": self.draft.players, "scenario": self.draft.scenario}
        if self._scenarios and self.draft.scenario not in self._scenarios:
            self.set("scenario", self._scenarios[0])

    def _add_table(self, canvas: Canvas) -> None:
        canvas.panel(_TABLE)
        row = FRect(_TABLE.left + 24, _TABLE.top + 16, _TABLE.width - 48, 44)
        canvas.text("The table", theme.TITLE, row.topleft)
        row.top += 48
        if self._scenarios:
            self.cycle(canvas, self.labelled(canvas, row, "scenario", "Scenario"), "scenario", self._scenarios)
            row.top += 86
        self.one_of(canvas, row, "players", "Players", self.rules.players)
        row = self.labelled(canvas, row.move(0, 86), "bots", "Bots")
        every = self.draft.seats
        for name, seats in {"All": every, **{seat_name(seat): [seat] for seat in every}}.items():
            row.top += 6
            canvas.text(name, theme.LABEL.sized(21), row.midleft, "midleft", width=84)
            levels = FRect(row.left + 90, row.top, row.width - 90, row.height)
            for level, rect in zip(LEVELS, columns(levels, len(LEVELS), gap=3), strict=True):
                look = look_of(all(self.draft.bot(seat) == level for seat in seats))
                seat_them = partial(self.draft.bots.update, dict.fromkeys(seats, level))
                tip = catalogue("tips")["lab-bots"].get(level, "") * (name == "All")
                self.buttons.append(Button(rect, level.title(), seat_them, look, tip=tip, means=(name, level)))
            row.top += row.height
            if name == "All":
                canvas.rule(FRect(row.left, row.top + 8, row.width, 1))
                row.top += 11

    def _add_house_rules(self, canvas: Canvas) -> None:
        canvas.panel(_RULES)
        zone, draft = _RULES.inflate(-56, -32), self.draft
        title = canvas.text("House rules", theme.TITLE, zone.topleft)
        if not self.rules.house_rules:
            canvas.text("This game has none.", theme.ASIDE, (zone.left, title.bottom + 8))
            return
        last = FRect(zone.right - 230, zone.top - 4, 230, 44)
        if not draft.compares:
            tip = "Play the same seeds under a second set of house rules, and see which differences are real."
            self.buttons.append(Button(last, "Compare two sets", draft.add_second_set, icon="scales", tip=tip))
            note = "A star marks a rule of ours, where the rulebook has none."
        else:
            for side, name in enumerate(("Set A", "Set B")):
                rect, show = FRect(last.left + 93 * side, last.top, 90, 44), partial(setattr, draft, "side", side)
                self.buttons.append(Button(rect, name, show, look_of(side == draft.side)))
            corner = FRect(last.right - 44, last.top, 44, 44)
            self.buttons.append(Button(corner, "", draft.drop_second_set, icon="close", tip="Drop set B", means="drop"))
            note = draft.second_set_in_words()
        room = last.left - title.right - 36
        canvas.text(note, theme.ASIDE.sized(20), (last.left - 16, last.centery), "midright", room)
        shown = draft.house_rules(draft.side)
        self.buttons += switches(canvas, zone.move(0, 50), self.rules.house_rules, shown, draft.choose_rule)

    def _run(self) -> None:
        if plan := self.plan():
            self._play(Run(plan))

    def _play(self, run: Run) -> None:
        self.waiting_for(run).begin()
