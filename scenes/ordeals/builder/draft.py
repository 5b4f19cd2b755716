"""The Ordeal that is being built, as a form's values: its Stages, who starts where, and what is wrong with it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any, get_args

import msgspec
from msgspec import structs

from game.core.seats import player_seats
from game.core.words import capitalised
from game.ordeals import content
from game.ordeals.content import Content, Foe, Obstacle, Scenario, Sheet, Stage, find, stages_for
from game.ordeals.steps import REFEREE
from scenes.ordeals.editors import Editor
from scenes.widgets.manager import Manager

SOURCES = {"my own cards": "stages", "a difficulty": "difficulty", "the pack": "drawn"}
TRACK_NUMBERS = ("phases", "par", "minimum", "metres")
_AS_CHOSEN = ("suit", "heroes", "reinforcement", "fight", "track", "fewer_stages", "goal", "terrain", "surprise")
NEW_STAGE = Stage(difficulty=8)


@dataclass(eq=False)
class Token:
    name: str
    """Of its sheet."""
    at: int
    seat: str = REFEREE
    quarry: bool = False


class Draft(Editor[Scenario]):
    part_noun = "stage"

    def __init__(
        self,
        manager: Manager,
        known: Content,
        scenario: Scenario,
        heroes: Sequence[Sheet],
        keep: Callable[[Scenario], None],
    ) -> None:
        values = structs.asdict(scenario) | {
            "difficulty": scenario.difficulty or 60,
            "drawn": scenario.drawn or 4,
            "source": next((name for name, key in SOURCES.items() if getattr(scenario, key)), next(iter(SOURCES))),
            "stance": "braced" if scenario.braced else "from the hip",
        }
        super().__init__(manager, values, (), [each.name for each in known.scenarios if each is not scenario], keep)
        self.known, self.party, self._opened = known, heroes, scenario
        self.obstacles: dict[str, list[str]] = {}
        """The prefixes of each Stage's."""
        self.parts = [self._unpacked_stage(stage) for stage in scenario.written_stages() or [NEW_STAGE]]
        self._numbers = {prefix: number for number, prefix in enumerate(self.parts, 1)}
        """Those that the Stages had when it was opened."""
        seated = enumerate(zip(player_seats(len(heroes)), heroes, strict=True))
        self.heroes = [Token(sheet.name, scenario.start_of(index) - 1, seat) for index, (seat, sheet) in seated]
        self.foes = [Token(foe.name, foe.start - 1, quarry=foe.quarry) for foe in scenario.foes]

    @property
    def source(self) -> str:
        """The key of the field that gives the Stages, or nothing if there is no track."""
        return "" if self.values["track"] == "none" else SOURCES[self.values["source"]]

    @property
    def length(self) -> int:
        if self.source in ("", "stages"):
            return len(self.parts) * bool(self.source)
        number = int(typed) if (typed := self.typed(self.source)).isdecimal() else 0
        if self.source == "drawn":
            return min(number, content.MOST_STAGES)
        return stages_for(min(number, content.MOST_DIFFICULTY), self.values["fewer_stages"])

    @property
    def moved(self) -> dict[int, int]:
        """The new number of each Stage that has one. A Stage that is gone stands for the one in its place."""
        now = {prefix: number for number, prefix in enumerate(self.parts, 1)}
        pairs = ((was, now.get(prefix, min(was, len(now)))) for prefix, was in self._numbers.items())
        return {was: number for was, number in pairs if was != number and self.source == "stages"}

    def place_of(self, token: Token) -> int:
        """A token past the end of a shortened track stands on its last Stage, and goes back if it grows again."""
        return max(0, min(token.at, self.length - 1))

    def sheet_of(self, token: Token) -> Sheet:
        sheet = self.party[self.heroes.index(token)] if token in self.heroes else find(self.known.cast, token.name)
        assert sheet
        return sheet

    def kinds(self) -> list[list[Token]]:
        """The foes, with those that are alike together."""
        alike: dict[object, list[Token]] = {}
        for foe in self.foes:
            alike.setdefault((foe.name.casefold(), foe.quarry), []).append(foe)
        return list(alike.values())

    def add_stage(self, at: int) -> str:
        self._reorder([*self.parts[:at], prefix := self._unpacked_stage(NEW_STAGE), *self.parts[at:]])
        return prefix

    def move_stage(self, prefix: str, to: int) -> None:
        others, to = [each for each in self.parts if each != prefix], max(0, to)
        self._reorder([*others[:to], prefix, *others[to:]])

    def remove_stage(self, prefix: str) -> None:
        self._reorder([each for each in self.parts if each != prefix])

    def _reorder(self, stages: list[str]) -> None:
        """Foes go with their Stage. So do heroes, except that those at the beginning stay at the beginning."""
        if stages == self.parts:
            return
        for token in (*(hero for hero in self.heroes if hero.at), *self.foes):
            stage = self.parts[min(token.at, len(self.parts) - 1)]
            token.at = stages.index(stage) if stage in stages else min(token.at, len(stages) - 1)
        self.parts = stages
        self.changed()

    def add_obstacle(self, stage: str, trap: bool) -> str:
        self.obstacles[stage].append(prefix := self._unpacked_obstacle(stage, Obstacle(6, trap=trap)))
        self.changed()
        return prefix

    def remove_obstacle(self, stage: str, prefix: str) -> None:
        self.obstacles[stage].remove(prefix)
        self.changed()

    def start_at(self, tokens: Sequence[Token], place: int) -> None:
        for token in tokens:
            token.at = place
        self.changed()

    def add_foe(self, name: str) -> None:
        """The first foe brings a fight, and one like another starts beside it."""
        if not self.foes and self.values["fight"] == "none":
            tags = [tag for tag in get_args(content.Tag) if tag == "fight" or tag in self.values["tags"]]
            self.values |= {"fight": "high", "tags": tags}
        like = [foe for foe in self.foes if foe.name.casefold() == name.casefold()]
        self.add_another(like[-1] if like else Token(name, 0))

    def add_another(self, foe: Token) -> None:
        self.foes.append(replace(foe))
        self.changed()

    def remove_foe(self, foe: Token) -> None:
        self.foes.remove(foe)
        self.changed()

    def toggle_quarry(self, foes: Sequence[Token]) -> None:
        for foe in foes:
            foe.quarry = not foe.quarry
        self.changed()

    def entry(self) -> Scenario | None:
        values = self.values
        fields = {key: values[key] for key in _AS_CHOSEN} | {"name": self.needed("name"), "text": self.typed("text")}
        fields |= {"tags": self.some("tags"), "braced": values["stance"] == "braced", "starts": self._starts()}
        fields["foes"] = [Foe(foe.name, self.place_of(foe) + 1, foe.quarry) for foe in self.foes]
        if self.source:
            fields[self.source] = self._checked_track()
            fields |= {key: self.limited(key, Scenario) for key in TRACK_NUMBERS}
        elif values["fight"] == "none":
            self.complaints["track"] = "An Ordeal needs a fight, a track or both."
        if values["fight"] != "none" and not self.foes:
            self.complaints["foes"] = "A fight needs a foe."
        try:
            return None if self.complaints else msgspec.convert(msgspec.to_builtins(fields), Scenario)
        except msgspec.ValidationError as fault:
            self.complaints["track"] = f"{capitalised(str(fault))}."
            return None

    def _starts(self) -> Sequence[int]:
        """Those of heroes who are not at this table are kept."""
        starts = [self.place_of(hero) + 1 for hero in self.heroes]
        if starts == [self._opened.start_of(index) for index in range(len(starts))]:
            starts = [*self._opened.starts[: len(starts)]]
        others = (self.moved.get(start, start) if start > 1 else 1 for start in self._opened.starts[len(self.heroes) :])
        starts += [min(start, max(1, self.length)) for start in others]
        return starts if max(starts, default=1) > 1 else ()

    def _checked_track(self) -> Any:
        least = 2 if self.values["track"] == "locations" else 1
        if self.source == "stages":
            stages = [self._stage(prefix) for prefix in self.parts]
            track: Any = self._opened.stages if stages == self._opened.written_stages() else stages
        else:
            track = self.number(
                self.source, 1, content.MOST_STAGES if self.source == "drawn" else content.MOST_DIFFICULTY
            )
        if self.length < least:
            key = "track" if self.source == "stages" else self.source
            self.complaints.setdefault(key, "There must be two Locations or more.")
        return track

    def _stage(self, prefix: str) -> Stage:
        return Stage(
            name=self.typed(prefix + "name"),
            difficulty=self.number(prefix + "difficulty", 1, content.MOST_PIPS),
            text=self.typed(prefix + "text"),
            stunt=self.values[prefix + "stunt"],
            obstacles=tuple(map(self._obstacle, self.obstacles[prefix])),
        )

    def _obstacle(self, prefix: str) -> Obstacle:
        difficulty = self.number(prefix + "difficulty", 1, content.MOST_PIPS)
        trap, hidden = self.values[prefix + "trap"], self.values[prefix + "hidden"]
        return Obstacle(difficulty, self.typed(prefix + "name"), trap, None if hidden == trap else hidden)

    def _unpacked_stage(self, stage: Stage) -> str:
        prefix = self._unpacked(stage)
        self.obstacles[prefix] = [self._unpacked_obstacle(prefix, each) for each in stage.obstacles]
        return prefix

    def _unpacked_obstacle(self, stage: str, obstacle: Obstacle) -> str:
        return self._unpacked(structs.replace(obstacle, hidden=obstacle.face_down), f"{stage}obstacle")
