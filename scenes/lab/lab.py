"""The lab's set-up: the game, its bots, and one or two sets of house rules."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from pygame import FRect

from game import BadFile, Refused
from game.core.bots import LEVELS
from game.core.messages import catalogue
from game.core.rules import Rules
from game.files import decks
from game.playtest.charts import Chart
from game.playtest.plan import MOST_GAMES, USUAL_GAMES, USUAL_MINUTES, Plan, scenarios, seat_name, with_deck
from game.playtest.running import Run
from game.playtest.sweep import Sweep
from game.playtest.workers import cores
from game.registry import GAMES, rules_from
from scenes.lab.chooser import Chooser
from scenes.lab.draft import Draft
from scenes.lab.findings import Findings, FindingsScene, RunProgress
from scenes.lab.sweep_scene import SweepScene
from scenes.menus import consent
from scenes.menus.navigation import Navigation, draw_cover
from scenes.menus.switches import switches
from scenes.render import theme
from scenes.render.boxes import Point, columns
from scenes.render.canvas import Canvas
from scenes.storage import own_games, user_folder
from scenes.widgets.controls import Button, look_of
from scenes.widgets.file_picker import FileBrowser, label_of
from scenes.widgets.forms import Form
from scenes.widgets.overlays import Answer, Dialog
from scenes.widgets.scene import Scene
from scenes.widgets.waiting import Wanted

_TABLE = FRect(40, 110, 440, 670)
_RULES = FRect(500, 110, 1060, 670)
_RUN = FRect(1240, 804, 320, 66)
_LAST_SEED = 999_999_999


class Lab(Form):
    help = catalogue("tips")["lab"]

    def __init__(self, navigator: Navigation, rules: Rules[Any] | None = None) -> None:
        super().__init__({"games": USUAL_GAMES, "seed": 0})
        self.navigator = navigator
        self._last: FindingsScene | None = None
        self._last_shown: Scene | None = None
        self._drafts: dict[object, Draft] = {}
        self._choose_game(rules or next(iter(GAMES.values())))

    def compose(self, canvas: Canvas) -> None:
        draw_cover(canvas, self.navigator.skin_for(self.rules).cover, dimming=0.55)
        title = canvas.text("The Lab", theme.TITLE.sized(42), (44, 32))
        pitch = "Change a rule, let bots play, and see what it does."
        canvas.text(pitch, theme.ASIDE.inked(theme.PARCHMENT), (title.right + 24, 64), "midleft", 460)
        shown = [*GAMES.values(), *[self.rules] * (self.rules.key not in GAMES)]
        *places, last = columns(FRect(1560 - 168 * (len(shown) + 1), 38, 168 * (len(shown) + 1), 52), len(shown) + 1)
        self.buttons.append(Button(last, "Other games…", self._list_games))
        for rules, rect in zip(shown, places, strict=True):
            choose = partial(self._choose_game, rules)
            self.buttons.append(Button(rect, rules.title, choose, look_of(rules is self.rules), means=rules.key))
        self._add_table(canvas)
        self._add_house_rules(canvas)
        self.buttons.append(Button(FRect(40, 812, 160, 50), "Back", self.on_escape, icon="left"))
        if self._last_shown:
            show = partial(self.navigator.manager.show, self._last_shown)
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
            self._read_again()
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
        self._show(self._last)

    def _show(self, scene: Scene) -> None:
        self._last_shown = scene
        self.refresh()
        self.navigator.manager.show(scene)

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
        self.rules, self.draft = rules, self._drafts.setdefault(rules.source or rules.key, Draft(rules))
        self.draft.follow(rules)
        self.refresh()
        try:
            self._scenarios = scenarios(rules, user_folder.own_content(rules.key))
        except BadFile as trouble:
            self._scenarios = []
            self.refuse(str(trouble), _RUN)
        self.values |= {"players": self.draft.players, "scenario": self.draft.scenario}
        if self._scenarios and self.draft.scenario not in self._scenarios:
            self.set("scenario", self._scenarios[0])

    def _read_again(self) -> None:
        """A run plays the files as they are now. Their folders were agreed to when they were chosen. Raises BadFile."""
        if self.rules.source and self.rules.key not in GAMES:
            self._choose_game(rules_from(self.rules.source))
        if (other := self.draft.against) and other.source:
            self.draft.against = rules_from(other.source)

    def _list_games(self) -> None:
        manager = self.navigator.manager
        answers = [
            Answer(
                rules.title if own_games.is_example(folder) else f"{rules.title} ({label_of(folder)})",
                partial(self._choose_game, rules),
            )
            for rules in own_games.playable()
            if rules.source and rules.key not in GAMES and (folder := rules.source.folder)
        ]
        answers.append(Answer("A folder…", partial(consent.browse, manager, self._choose_game), "main"))
        manager.push(Chooser(manager, "Which game?", answers))

    def _list_rules(self) -> None:
        def sweep(key: str) -> None:
            self.draft.swept = key
            self.refresh()

        answers = [Answer(rule.label, partial(sweep, key)) for key, rule in self.rules.house_rules.items()]
        self.navigator.manager.push(Chooser(self.navigator.manager, "Play every value of which rule?", answers))

    def _ask_for_version(self) -> None:
        manager, home = self.navigator.manager, self.rules.source and self.rules.source.folder

        def deck() -> None:
            manager.push(FileBrowser(manager, "Choose the other deck", decks.SUFFIXES, self._compare_deck, home))

        words = "Set B plays the same seeds with another version: a copy of the game's folder, or of its deck file."
        folder = Answer("A folder…", partial(consent.browse, manager, self._compare_with))
        manager.push(Dialog(manager, "Compare two versions", words, [folder, Answer("A deck file…", deck)]))

    def _compare_deck(self, path: Path) -> None:
        try:
            self._compare_with(rules_from(with_deck(self.rules, path)))
        except (Refused, BadFile) as trouble:
            self.navigator.manager.push(Dialog(self.navigator.manager, "This deck cannot be used", str(trouble)))

    def _compare_with(self, version: Rules[Any]) -> None:
        self.draft.compare_with(version)
        self.refresh()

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
        last = FRect(zone.right - 200, zone.top - 4, 200, 44)
        corner = FRect(last.right - 44, last.top, 44, 44)
        if draft.swept:
            self.buttons.append(Button(corner, "", draft.drop_second_set, icon="close", tip="No sweep", means="drop"))
            note, left = f"Every value of {self.rules.house_rules[draft.swept].label} is played.", corner.left
        elif draft.compares:
            for side, name in enumerate(("Set A", "Set B")):
                rect, show = FRect(last.left - 30 + 93 * side, last.top, 90, 44), partial(setattr, draft, "side", side)
                self.buttons.append(Button(rect, name, show, look_of(side == draft.side)))
            self.buttons.append(Button(corner, "", draft.drop_second_set, icon="close", tip="Drop set B", means="drop"))
            note, left = draft.second_set_in_words(), last.left - 30
        else:
            left = self._add_experiments(last)
            starred = any(rule.ours for rule in self.rules.house_rules.values())
            note = "A star marks a rule of ours, where the rulebook has none." * starred
        canvas.text(note, theme.ASIDE.sized(20), (left - 16, last.centery), "midright", left - title.right - 36)
        rules, shown = draft.rules_on(draft.side).house_rules, draft.house_rules(draft.side)
        if rules := {key: rule for key, rule in rules.items() if key != draft.swept}:
            self.buttons += switches(canvas, zone.move(0, 50), rules, shown, draft.choose_rule)
        else:
            canvas.text(
                f"This game has {'no others' if draft.swept else 'none'}.", theme.ASIDE, (zone.left, title.bottom + 8)
            )

    def _add_experiments(self, rect: FRect) -> float:
        """From the right. Returns how far left they reach."""
        ways: list[tuple[str, Callable[[], None], str]] = []
        if self.rules.house_rules:
            tip = "Play the same seeds under a second set of house rules, and see which differences are real."
            ways.append(("Compare two sets", self.draft.add_second_set, tip))
            tip = "Play the same seeds under every value of one house rule, and see each figure as a curve."
            ways.append(("Sweep a rule…", self._list_rules, tip))
        if self.rules.key not in GAMES:
            tip = "Play the same seeds with another copy of the game's folder, or of its deck file."
            ways.append(("Compare versions…", self._ask_for_version, tip))
        for place, (label, press, tip) in enumerate(ways):
            self.buttons.append(Button(rect.move(-206 * place, 0), label, press, tip=tip))
        return rect.left - 206 * (len(ways) - 1)

    def _run(self) -> None:
        if plan := self.plan():
            self._play(Run(plan))

    def _play(self, run: Run) -> None:
        (self._waiting_for_sweep(run) if run.plan.swept else self.waiting_for(run)).begin()

    def _waiting_for_sweep(self, run: Run) -> RunProgress[tuple[Sweep, dict[str, list[Chart]]]]:
        manager = self.navigator.manager

        def work(wanted: Wanted) -> tuple[Sweep, dict[str, list[Chart]]] | None:
            run.play(cores(), wanted)
            sweep = run.sweep() if manager.running else None
            return (sweep, sweep.sections()) if sweep else None

        back = partial(manager.show, self)
        return RunProgress(manager, run, work, lambda found: self._show(SweepScene(self.navigator, *found, back)))
