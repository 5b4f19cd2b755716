"""Metrics that the lab measures in an Ordeal."""

from statistics import fmean

from game.core.messages import catalogue
from game.core.metrics import Meter, metrics_in
from game.core.moves import Move
from game.ordeals.tables import Hurt
from game.ordeals.view import CharacterView, OrdealView

_WITHIN_A_TURN = frozenset(
    {"act", "attempt", "attack", "target", "aim", "pay", "heal", "prepare", "snare", "join", "withdraw", "way", "order"}
)
"""No Phase can end with one of these, so they are not worth building a view for."""
_SHARES = ("success", "called_off")


class OrdealMeter(Meter[OrdealView]):
    metrics = metrics_in("ordeals-lab", shares=_SHARES)
    endings = catalogue("ordeals-lab")["endings"]
    trend = ("Wounds taken and Stages passed", "Phase")
    _phases_seen = 0

    def after(self, move: Move) -> None:
        if move.verb in _WITHIN_A_TURN:
            return
        view = self.view()
        for _ in range(self._phases_seen, view.phases):
            self._plot(view)
        if view.phases > self._phases_seen and not view.outcome:
            for each in view.characters:
                if not each.out:
                    self.note("chips", _chips(each))
                    self.note("pool", len(each.pool))
        self._phases_seen = view.phases

    def finish(self) -> None:
        view = self.view()
        assert view.outcome
        taken = [hurt for each in view.characters for hurt in each.taken]
        self.note("success", view.outcome.ending == "success")
        self.note("called_off", view.outcome.ending in ("draw", "abandoned"))
        self.note("phases", view.phases)
        self.note("rounds", view.round)
        self.note("heroes_down", sum(each.hero and bool(each.out) for each in view.characters))
        self.note("wounds", len(taken))
        for side, characters in _sides(view).items():
            self.note("wounds", sum(len(each.taken) for each in characters), side)
        for hurt in list(Hurt)[1:]:
            self.note("severity", taken.count(hurt), hurt.word)

    def _plot(self, view: OrdealView) -> None:
        for side, characters in _sides(view).items():
            if view.fight != "none":
                self.plot(f"Wounds to {side}", sum(len(each.taken) for each in characters))
            if view.terms.race:
                self.plot(f"Stages passed by {side}", fmean(each.at for each in characters))


def _sides(view: OrdealView) -> dict[str, list[CharacterView]]:
    sides: dict[str, list[CharacterView]] = {}
    for each in sorted(view.characters, key=lambda each: not each.for_heroes):
        sides.setdefault("heroes" if each.for_heroes else "foes", []).append(each)
    return sides


def _chips(character: CharacterView) -> int:
    jams = {each.annex.descendant: each.jam for each in character.annexes}
    return character.grt + sum(jams.values()) + sum(each.rt for each in character.annexes)
