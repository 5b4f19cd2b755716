"""The builder's screen: the track above, one panel and the foes below, and a trial by bots at the foot."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

import pygame
from msgspec.structs import replace
from pygame import FRect

from game.core.house_rules import Choice
from game.core.words import unused_name
from game.ordeals.content import LONGEST_NAME, LONGEST_TEXT, MOST_STAGES, Annex, Content, Scenario, Sheet
from scenes.menus.navigation import draw_cover
from scenes.ordeals.builder import panels
from scenes.ordeals.builder.draft import NEW_STAGE, Draft
from scenes.ordeals.builder.foe_picker import FoePicker
from scenes.ordeals.builder.panels import MORE, PANEL, STAKES
from scenes.ordeals.builder.stage_panel import StagePanel
from scenes.ordeals.builder.track import Track
from scenes.ordeals.builder.trial import SECONDS, Trial, Verdict
from scenes.ordeals.common import GOLD_HEADING, stakes_in_words
from scenes.ordeals.editors import SheetEditor
from scenes.render import theme
from scenes.render.boxes import Point
from scenes.render.canvas import Canvas
from scenes.widgets.controls import Button, look_of
from scenes.widgets.manager import Manager
from scenes.widgets.overlays import Answer, Dialog
from scenes.widgets.pager import Pager
from scenes.widgets.scene import COMMAND, ENTER
from scenes.widgets.waiting import Waiting

BLANK_ORDEAL = Scenario("New Ordeal", ("move",), suit="diamonds", track="medium", stages=(NEW_STAGE,))
_BLANK_FOE = Sheet("New foe", "npc", 4, (Annex("Grit", "skill", 19, ("fight", "move")),), least_draw=2, most_draw=4)
_TRY, _VERDICT = FRect(212, 818, 220, 50), FRect(448, 812, 780, 62)
_SHIFTS = {pygame.K_LEFT: -1, pygame.K_RIGHT: 1}


class OrdealBuilder(Draft):
    key_list = "builder"
    note = "Saving under a new name makes a copy, and leaves the original."

    def __init__(
        self,
        manager: Manager,
        known: Content,
        scenario: Scenario,
        keep: Callable[[Scenario], None],
        *,
        heroes: Sequence[Sheet],
        house_rules: Mapping[str, Choice],
        keep_sheet: Callable[[Sheet, Sheet], Content],
    ) -> None:
        """`keep_sheet` is given an edited sheet and the one that it was made from. It may raise BadFile."""
        super().__init__(manager, known, scenario, heroes, keep)
        self._house_rules, self._keep_sheet = house_rules, keep_sheet
        self._track, self._foe_pager = Track(self, self._open, self._add_stage), Pager(self, 5)
        self._panel = STAKES
        """One of the two panels of settings, or the prefix of a Stage."""
        self._stage_panel: StagePanel | None = None
        self._tried: tuple[Trial, Verdict | str] | None = None
        if scenario == BLANK_ORDEAL:
            self._open(self.parts[0])
            self.type_in("name")

    def compose(self, canvas: Canvas) -> None:
        trial = self._trial()
        draw_cover(canvas, "scenes/ordeals", dimming=0.15)
        canvas.panel(FRect(24, 10, 1552, 108))
        self.box(canvas, FRect(44, 22, 380, 0), "name", "This Ordeal", LONGEST_NAME)
        self.box(canvas, FRect(440, 22, 1116, 0), "text", "The scene", LONGEST_TEXT, "What the Referee reads out")
        canvas.panel(PANEL)
        if self._stage_panel:
            self._stage_panel.compose(canvas)
        else:
            (panels.set_more if self._panel == MORE else panels.set_stakes)(self, canvas)
        self._add_tabs(canvas)
        self._track.compose(canvas, self._panel)
        panels.set_foes(self, canvas, self._track, self._foe_pager, self._pick_foe, self._edit_sheet)
        self.buttons.append(Button(_TRY, "Try with bots", self._try, icon="bot"))
        self._tell_verdict(canvas, trial)
        self.add_cancel_and_save()

    def _add_tabs(self, canvas: Canvas) -> None:
        title = f"Stage {self.parts.index(self._panel) + 1}" if self._stage_panel else self._panel
        canvas.text(title, GOLD_HEADING, (PANEL.left + 20, PANEL.top + 12))
        stakes = stakes_in_words(self.values["fight"], self.values["track"])
        summary = " · ".join(f"{name}: {level}" for name, level in stakes) or STAKES
        for panel, label, left, width in ((STAKES, summary, 440, 410), (MORE, MORE, 858, 182)):
            icon = "close" if self.complaints.keys() & panels.KEYS[panel] else None
            rect, look = FRect(PANEL.left + left, PANEL.top + 8, width, 38), look_of(panel == self._panel)
            self.buttons.append(Button(rect, label, partial(self._open, panel), look, icon, means=panel))

    def _open(self, panel: str) -> None:
        self._panel, self._stage_panel = panel, None
        if panel in self.parts:
            self._stage_panel = StagePanel(self, panel, self._add_stage, self._ask_to_remove)
            self._track.show(self.parts.index(panel))
            self.type_in(panel + "name")
        self.refresh()

    def show_fault(self) -> None:
        stages = [each for each in self.parts if self.at_fault(each)]
        for panel in [*stages, *(each for each, keys in panels.KEYS.items() if self.complaints.keys() & keys)][:1]:
            self._open(panel)

    def _add_stage(self, at: int) -> None:
        self._open(self.add_stage(at))

    def _written_on(self, stage: str) -> bool:
        return bool(self.typed(stage + "name") or self.typed(stage + "text") or self.obstacles[stage])

    def _save(self) -> None:
        if self.source == "stages" or not any(map(self._written_on, self.parts)) or not self.checked():
            super()._save()
            return
        words = "The track no longer uses the Stage cards that you wrote, so they will not be saved."
        answers = [Answer("Keep editing", look="main"), Answer("Save without them", super()._save)]
        self._manager.push(Dialog(self._manager, "Leave out your Stages?", words, answers))

    def _ask_to_remove(self) -> None:
        stage = self._panel

        def remove() -> None:
            self._open(STAKES)
            self.remove_stage(stage)

        if not self._written_on(stage):
            remove()
            return
        words = f"{self.typed(stage + 'name') or 'It'} goes, with its description and Obstacles."
        answers = [Answer("Keep it", look="main"), Answer("Remove it", remove)]
        self._manager.push(Dialog(self._manager, "Remove this Stage?", words, answers))

    def _pick_foe(self) -> None:
        self._manager.push(FoePicker(self._manager, self.known.cast, self.add_foe, self._make_foe))

    def _make_foe(self, model: Sheet | None) -> None:
        """Once it is saved it joins the Ordeal, and the list that it was made from closes."""
        picker, base = self._manager.top, model or _BLANK_FOE
        sheet = replace(base, name=unused_name(base.name, (each.name for each in self.known.cast), LONGEST_NAME))

        def keep(edited: Sheet) -> None:
            self.known = self._keep_sheet(edited, sheet)
            self.add_foe(edited.name)
            self._manager.scenes.remove(picker)

        self._manager.push(editor := SheetEditor(self._manager, self.known, sheet, keep))
        editor.type_in("name")

    def _edit_sheet(self, sheet: Sheet) -> None:
        """A copy under a new name takes the place of the original in this Ordeal."""

        def keep(edited: Sheet) -> None:
            alike = [foe for foe in self.foes if self.sheet_of(foe) == sheet]
            self.known = self._keep_sheet(edited, sheet)
            for foe in alike:
                foe.name = edited.name
            self.unsaved |= edited.name != sheet.name
            self.refresh()

        self._manager.push(SheetEditor(self._manager, self.known, sheet, keep))

    def _trial(self) -> Trial | None:
        scenario = self.checked()
        return Trial(scenario, self.party, self.known.cast, self._house_rules) if scenario else None

    def _try(self) -> None:
        if not (trial := self._trial()):
            self.refuse_faults(_TRY)
            return

        def tell(verdict: Verdict | str) -> None:
            self._tried = trial, verdict
            self.refresh()

        tried, verdict = self._tried or (None, "")
        play = partial(trial.play, verdict.matches if tried == trial and isinstance(verdict, Verdict) else ())
        detail = f"Bots play it for up to {SECONDS:.0f} seconds, with the heroes and house rules that you chose."
        Waiting(self._manager, (f"Trying {trial.scenario.name}", detail), play, tell).begin()

    def _tell_verdict(self, canvas: Canvas, trial: Trial | None) -> None:
        if not self._tried:
            canvas.fit(self.note, theme.ASIDE.sized(20), _VERDICT, "middle")
            return
        tried, verdict = self._tried
        if isinstance(verdict, str):
            canvas.fit(verdict, theme.BODY.sized(21).inked(theme.CORAL), _VERDICT, "middle")
            return
        style = theme.LABEL.sized(23).inked(theme.GOLD if tried == trial else theme.MUTED)
        canvas.text(verdict.sentence, style, _VERDICT.topleft, width=_VERDICT.width)
        below = verdict.how_sure if tried == trial else "That was before your last change. Try it again."
        canvas.text(below, theme.ASIDE.sized(20), (_VERDICT.left, _VERDICT.top + 32), width=_VERDICT.width)

    def on_press(self, point: Point) -> bool:
        self._track.take_hold(self.hovered(), point)
        return super().on_press(point)

    def on_point(self, point: Point) -> None:
        super().on_point(point)
        self._track.carry(point)

    def on_release(self, point: Point) -> None:
        if self._track.dragging:
            self._pressed = None
        self._track.let_go(point)
        super().on_release(point)

    def let_go(self) -> None:
        super().let_go()
        self._track.let_go()

    def draw_moving(self, canvas: Canvas) -> None:
        self._track.draw_moving(canvas, self.pointer)

    def on_wheel(self, notches: float) -> None:
        self._track.scroll((notches < 0) - (notches > 0))

    def on_key(self, key: int, mod: int) -> None:
        button = self.button_at(self.reached.rect.center) if self.reached and not self.focus else None
        grip = self._track.grips.get(button.means) if button else None
        if grip and key in _SHIFTS and mod & pygame.KMOD_SHIFT:
            self._track.nudge(grip, _SHIFTS[key])
        elif key in ENTER and mod & COMMAND and self._stage_panel and len(self.parts) < MOST_STAGES:
            self._add_stage(self.parts.index(self._panel) + 1)
        else:
            super().on_key(key, mod)

    def on_escape(self) -> None:
        if self._track.dragging:
            self.let_go()
        elif self._panel != STAKES:
            self._open(STAKES)
        else:
            super().on_escape()
