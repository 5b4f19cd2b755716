"""Panels for a party's tale: naming its heroes, telling each line, and reading the sagas."""

from collections.abc import Iterator

from msgspec.structs import replace

from game.core.moves import Arg, Move
from game.core.panels import Blank, Form, Panel, Where
from game.core.seats import LONGEST_NAME, TABLE
from game.core.table_talk import LONGEST_LINE
from game.epic.offers import offer
from game.epic.panels.reading import described, words
from game.epic.saga import Line, sagas
from game.epic.steps import Step
from game.epic.tale import Voice
from game.epic.view import EpicView, PartyView


class Tales:
    def __init__(self, view: EpicView, party: PartyView) -> None:
        self._view, self._party, self._lines = view, party, sagas(view)
        self._setting_out = view.step == Step.SET_OUT and view.leg == 1

    def panels(self) -> Iterator[Panel]:
        view, party = self._view, self._party
        due = self._due(party)
        if due:
            yield self._telling(due, self._question(due), "now")
        yield self._naming("now" if self._setting_out else "you")
        if view.step in (Step.SET_OUT, Step.TELL):
            yield self._going_on()
        if not view.lead:
            return
        for each in sorted(view.seats, key=lambda it: it is not party):
            told = tuple(line.words for line in self._lines[each.seat])
            where: Where = "now" if view.outcome else "story"
            yield Panel(words("saga", name=each.name), told, where=where, folded=not (view.outcome and each is party))
        for line in reversed(self._lines[party.seat]):
            if line is not due:
                yield self._telling(line, self._heading(line), "story")
        yield self._storyteller()

    def _due(self, party: PartyView) -> Line | None:
        """The line for which the table has stopped."""
        view, line = self._view, self._lines[party.seat][-1]
        just_won = view.step == Step.TELL and line.card and line.when == (view.leg, view.chapter_number)
        return line if self._setting_out or just_won or (view.outcome and view.outcome.winners) else None

    def _question(self, line: Line) -> str:
        return words("ask.win", card=line.card) if line.card else words("ask.end" if line.number else "ask.opening")

    def _heading(self, line: Line) -> str:
        return words("retell", number=line.number, card=line.card) if line.card else words("retell.opening")

    def _form(self, key: str, verb: str, *details: Arg, blank: Blank | None = None, asks: str = "") -> Form:
        move = Move(self._party.seat, verb, details)
        return Form(words(key), (move,), (blank,) if blank else (), asks=asks, aside=True)

    def _telling(self, line: Line, title: str, where: Where) -> Panel:
        voice, number = line.telling.voice, line.number
        written = voice is Voice.WRITTEN
        lines = [described(line.card)] if line.card and where == "now" else []
        lines.append(words("perhaps", prompt=line.prompt) if voice is Voice.SPOKEN else words("kept", line=line.words))
        asks = words("line.asks") * written
        blank = Blank(words("line"), line.words * written, LONGEST_LINE)
        awaited = where == "now" and self._party.untold
        forms = [replace(self._form("rewrite", "rewrite", number, blank=blank), main=awaited, awaited=awaited)]
        if voice is not Voice.SPOKEN or awaited:
            forms.append(self._form("speak", "speak", number, asks=asks))
        elif where == "now":
            lines.append(words("spoken"))
        if voice is not Voice.OURS:
            forms.append(self._form("take", "take", number, asks=asks))
        if not (written or (self._party.beginning and not number)):
            forms.append(self._form("another", "another", number))
        return Panel(title, tuple(lines), tuple(forms), where, folded=where != "now")

    def _naming(self, where: Where) -> Panel:
        view, heroes = self._view, self._party.heroes
        moves = tuple(Move(self._party.seat, "name", (hero.key,)) for hero in heroes)
        blanks = tuple(Blank(described(hero), view.name_given(hero), LONGEST_NAME, optional=True) for hero in heroes)
        form = Form(words("name"), moves, blanks, aside=True, apart=True)
        return Panel(words("names"), forms=(form,), where=where, folded=True)

    def _going_on(self) -> Panel:
        """On phones nobody can see that a neighbour is still typing."""
        view, onward = self._view, Move(TABLE, "onward")
        others = [(each, line) for each in view.seats if each is not self._party and (line := self._due(each))]
        lines = tuple(
            words("telling", name=each.name) if each.untold else words("told", name=each.name, line=line.words)
            for each, line in others
        )
        untold = [each.name for each, _ in others if each.untold]
        own = self._party.untold and self._due(self._party) is not None
        asks = words("onward.asks", names=untold) if untold else words("onward.asks.own") * own
        return Panel("", lines, (Form(offer(view, onward).label, (onward,), asks=asks, main=not own),))

    def _storyteller(self) -> Panel:
        who = "players" if self._view.taletop_tells else "taletop"
        change = Form(
            words(f"teller.{who}"), (Move(TABLE, "storyteller", (who,)),), note=words(f"teller.{who}.note"), aside=True
        )
        return Panel(words("teller"), forms=(change, self._form("fill", "fill")), where="story", folded=True)
