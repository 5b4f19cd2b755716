"""Designing a Colossus or a hazard."""

from collections.abc import Callable, Iterable
from typing import get_args

from pygame import FRect

from game.colossus.content import Foe, Hazard, Silhouette, StageText
from game.colossus.steps import STAGES
from scenes.menus.editor import EntryEditor
from scenes.ui import art, theme
from scenes.ui.canvas import Canvas
from scenes.ui.manager import Manager

_NAME, _WORDS = 40, 280
_COMPLICATIONS = 5
_SHAPES = [shape for shape in get_args(Silhouette) if shape != "shadow"]
_HOLDS = {
    "giant": ("hand", "forearm", "elbow", "shoulder", "brow"),
    "stag": ("hoof", "foreleg", "back", "neck", "antlers"),
    "serpent": ("tail", "lower coil", "upper coil", "neck", "crest"),
    "bird": ("talon", "wing tip", "wing", "shoulder", "crown"),
    "tortoise": ("foot", "shell's rim", "ruined walls", "roofs", "tower"),
    "crab": ("claw", "arm", "joint", "shell", "lighthouse"),
    "shadow": ("hem", "hand", "arm", "shoulder", "heart"),
}
"""Where each silhouette's picture puts the five Stages."""
_FACTS = {
    "clue": ("The clue", "What follows “Thy next foe is…”"),
    "gimmick": ("Its gimmick", "The trick that makes it climbable"),
    "weak_spot": ("Its weak spot", "Where the sword must go"),
    "death": ("Its fall", "What they see when it dies (optional)"),
}


class FoeEditor(EntryEditor[Foe]):
    cover = "scenes/temple"
    note = "Only the Guide should be looking."

    def __init__(self, manager: Manager, foe: Foe | None, taken: Iterable[str], keep: Callable[[Foe], None]) -> None:
        values = {key: getattr(foe, key, "") for key in ("name", *_FACTS)}
        for index in range(STAGES):
            stage = foe.stages[index] if foe else None
            values |= {f"{index} {key}": getattr(stage, key, "") for key in ("title", "text")}
        super().__init__(manager, "A Colossus", values | {"silhouette": foe.silhouette if foe else "giant"}, taken)
        self._keep = keep

    def keep(self, entry: Foe) -> None:
        self._keep(entry)

    def entry(self) -> Foe | None:
        """A Stage that is left blank is named for its place on the body."""
        name, shape = self.needed("name"), self.values["silhouette"]
        stages = tuple(
            StageText(
                self.typed(f"{index} title") or f"The {hold}", self.typed(f"{index} text") or f"On to the {hold}."
            )
            for index, hold in enumerate(_HOLDS[shape])
        )
        facts = [self.needed(key) for key in ("clue", "gimmick", "weak_spot")]
        death = self.typed("death") or f"{name} sways, and comes down like a cliff into the sea."
        return None if self.complaints else Foe(name, shape, facts[0], facts[1], facts[2], death, stages)

    def compose(self, canvas: Canvas) -> None:
        super().compose(canvas)
        shape = self.values["silhouette"]
        self.box(canvas, FRect(68, 116, 400, 0), "name", "Name", _NAME, "The Last Reaper")
        self.cycle(
            canvas, self.labelled(canvas, FRect(68, 208, 400, 0), "silhouette", "Silhouette"), "silhouette", _SHAPES
        )
        picture = FRect(68, 296, 400, 476)
        canvas.put(art.detail(f"colossi/{shape}", canvas.pixels(picture).size, 10 * canvas.scale), picture.center)
        for index, (key, (label, hint)) in enumerate(_FACTS.items()):
            self.box(canvas, FRect(496, 116 + 168 * index, 420, 0), key, label, _WORDS, hint, lines=4)
        canvas.rule(FRect(936, 124, 1, 648))
        for index, hold in enumerate(_HOLDS[shape]):
            y = 116 + 134 * index
            self.box(canvas, FRect(956, y, 190, 0), f"{index} title", f"Stage {index + 1}", _NAME, "Its name")
            self.box(
                canvas, FRect(1156, y, 376, 0), f"{index} text", f"At the {hold}", _WORDS, "The danger here", lines=3
            )


class HazardEditor(EntryEditor[Hazard]):
    cover = "scenes/road"
    note = "Only the Guide should be looking."

    def __init__(
        self, manager: Manager, hazard: Hazard | None, taken: Iterable[str], keep: Callable[[Hazard], None]
    ) -> None:
        self._turns = [*(hazard.complications if hazard else ()), *[""] * _COMPLICATIONS]
        values = {str(index): words for index, words in enumerate(self._turns[:_COMPLICATIONS])}
        values |= {"name": hazard.title if hazard else "", "text": hazard.text if hazard else ""}
        super().__init__(manager, "A hazard", values, taken)
        self._keep = keep

    def keep(self, entry: Hazard) -> None:
        self._keep(entry)

    def entry(self) -> Hazard | None:
        turns = [self.needed("0"), *map(self.typed, map(str, range(1, _COMPLICATIONS))), *self._turns[_COMPLICATIONS:]]
        hazard = Hazard(self.needed("name"), self.needed("text"), tuple(filter(None, turns)))
        return None if self.complaints else hazard

    def compose(self, canvas: Canvas) -> None:
        super().compose(canvas)
        self.box(canvas, FRect(68, 116, 620, 0), "name", "Title", _NAME, "The Rope Bridge")
        self.box(
            canvas, FRect(68, 216, 620, 0), "text", "What stands in the way", _WORDS, "Read aloud at a Test", lines=6
        )
        advice = "Each card that you add to a Test brings the next Complication, so let each be worse than the last."
        canvas.fit(advice, theme.ASIDE, FRect(68, 460, 620, 140))
        for index in range(_COMPLICATIONS):
            hint = "Optional" if index else "The wind gets up."
            self.box(
                canvas, FRect(730, 116 + 132 * index, 800, 0), str(index), f"Complication {index + 1}", _WORDS, hint, 2
            )
