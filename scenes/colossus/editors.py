"""Designing a Colossus or a hazard."""

from collections.abc import Callable, Iterable
from itertools import zip_longest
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
_GUIDE_ONLY = "Only the Guide should be looking."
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
    title, note, cover = "A Colossus", _GUIDE_ONLY, "scenes/temple"

    def __init__(self, manager: Manager, foe: Foe | None, taken: Iterable[str], keep: Callable[[Foe], None]) -> None:
        values = {key: getattr(foe, key, "") for key in ("name", *_FACTS)}
        for index in range(STAGES):
            stage = foe.stages[index] if foe else None
            values |= {f"{index} {key}": getattr(stage, key, "") for key in ("title", "text")}
        super().__init__(manager, values | {"silhouette": foe.silhouette if foe else "giant"}, taken, keep)

    def entry(self) -> Foe | None:
        name, shape = self.needed("name"), self.values["silhouette"]
        clue, gimmick, weak_spot = map(self.needed, ("clue", "gimmick", "weak_spot"))
        death = self.typed("death") or f"{name} sways, and comes down like a cliff into the sea."
        stages = tuple(self._stage(index, hold) for index, hold in enumerate(_HOLDS[shape]))
        return None if self.complaints else Foe(name, shape, clue, gimmick, weak_spot, death, stages)

    def _stage(self, index: int, hold: str) -> StageText:
        """One that is left blank is named for its place on the body."""
        title, text = self.typed(f"{index} title"), self.typed(f"{index} text")
        return StageText(title or f"The {hold}", text or f"On to the {hold}.")

    def compose(self, canvas: Canvas) -> None:
        super().compose(canvas)
        shape = self.values["silhouette"]
        self.box(canvas, FRect(68, 116, 400, 0), "name", "Name", _NAME, "The Last Reaper")
        choice = self.labelled(canvas, FRect(68, 208, 400, 0), "silhouette", "Silhouette")
        self.cycle(canvas, choice, "silhouette", _SHAPES)
        picture = FRect(68, 296, 400, 476)
        canvas.put(art.detail(f"colossi/{shape}", canvas.pixels(picture).size, 10 * canvas.scale), picture.center)
        for index, (key, (label, hint)) in enumerate(_FACTS.items()):
            self.box(canvas, FRect(496, 116 + 168 * index, 420, 0), key, label, _WORDS, hint, lines=4)
        canvas.rule(FRect(936, 124, 1, 648))
        for index, hold in enumerate(_HOLDS[shape]):
            title, text = FRect(956, 116 + 134 * index, 190, 0), FRect(1156, 116 + 134 * index, 376, 0)
            self.box(canvas, title, f"{index} title", f"Stage {index + 1}", _NAME, "Its name")
            self.box(canvas, text, f"{index} text", f"At the {hold}", _WORDS, "The danger here", lines=3)


class HazardEditor(EntryEditor[Hazard]):
    title, note, cover = "A hazard", _GUIDE_ONLY, "scenes/road"

    def __init__(
        self, manager: Manager, hazard: Hazard | None, taken: Iterable[str], keep: Callable[[Hazard], None]
    ) -> None:
        hazard = hazard or Hazard("", "", ())
        shown, self._unshown = hazard.complications[:_COMPLICATIONS], hazard.complications[_COMPLICATIONS:]
        """A file may give more Complications than the form has room for, and those are kept."""
        values = {str(index): words for index, words in zip_longest(range(_COMPLICATIONS), shown, fillvalue="")}
        super().__init__(manager, values | {"name": hazard.title, "text": hazard.text}, taken, keep)

    def entry(self) -> Hazard | None:
        complications = [self.needed("0"), *(self.typed(str(index)) for index in range(1, _COMPLICATIONS))]
        hazard = Hazard(self.needed("name"), self.needed("text"), (*filter(None, complications), *self._unshown))
        return None if self.complaints else hazard

    def compose(self, canvas: Canvas) -> None:
        super().compose(canvas)
        name, text = FRect(68, 116, 620, 0), FRect(68, 216, 620, 0)
        self.box(canvas, name, "name", "Title", _NAME, "The Rope Bridge")
        self.box(canvas, text, "text", "What stands in the way", _WORDS, "Read aloud at a Test", lines=6)
        advice = "Each card that you add to a Test brings the next Complication, so let each be worse than the last."
        canvas.fit(advice, theme.ASIDE, FRect(68, 460, 620, 140))
        for index in range(_COMPLICATIONS):
            rect, hint = FRect(730, 116 + 132 * index, 800, 0), "Optional" if index else "The wind gets up."
            self.box(canvas, rect, str(index), f"Complication {index + 1}", _WORDS, hint, lines=2)
