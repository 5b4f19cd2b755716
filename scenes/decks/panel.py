"""A deck's panel: its cards, their spread over any column, and the exact odds of drawing the chosen ones."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.core.words import counted
from game.free.decks import Deck
from game.free.odds import at_least, percentage, spreads_of
from scenes.decks.gallery import Exhibit, Gallery
from scenes.render import theme
from scenes.render.boxes import box, columns
from scenes.render.canvas import Canvas
from scenes.widgets.controls import Button, look_of
from scenes.widgets.manager import Manager
from scenes.widgets.overlays import Overlay
from scenes.widgets.pager import Pager

_FRAME = FRect(24, 20, 1552, 860)
_DECKS = FRect(640, 40, 860, 44)
_CARDS = FRect(52, 122, 820, 640)
_FOOT = FRect(52, 810, 820, 50)
_ARROWS = box((210, 40), "midtop", (_CARDS.centerx, _CARDS.bottom + 2))
_HEADINGS = FRect(904, 162, 644, 44)
_BARS = FRect(904, 216, 644, 390)
_ODDS = FRect(904, 660, 644, 200)
_TABS, _MOST_BARS, _LABEL, _USUAL_HAND = 4, 13, 190, 5
_HEADING = theme.LABEL.sized(20).inked(theme.GOLD)


class Errand(NamedTuple):
    """Something to do with the deck on show."""

    label: str
    icon: str
    tip: str
    run: Callable[[], object]


class DeckPanel(Overlay):
    def __init__(
        self,
        manager: Manager,
        decks: Callable[[], Mapping[int, Deck]],
        in_order: Callable[[Deck], Deck],
        errands: Callable[[Deck], Sequence[Errand]],
        number: int | None = None,
    ) -> None:
        """It asks for the `decks` afresh, since they follow their files while it is open."""
        super().__init__(manager)
        self._find_decks, self._find_errands, self._decks = decks, errands, decks()
        self._in_order = in_order
        self._gallery, self._tabs = Gallery(self), Pager(self, _TABS)
        self._heading_pages, self._bar_pages = Pager(self, 5), Pager(self, _MOST_BARS, goes_round=False)
        self.wanted, self.drawn = 1, _USUAL_HAND
        self._show(min(self._decks) if number is None else number)

    @property
    def such(self) -> set[int]:
        """The cards that have one of the chosen values in every column that has any chosen."""
        found = [
            set[int]().union(*(self._spreads[heading][value] for value in values))
            for heading, values in self._chosen.items()
        ]
        return set.intersection(*found) if found else set()

    def compose(self, canvas: Canvas) -> None:
        self.draw_frame(canvas, _FRAME)
        deck, such = self._deck, self.such
        width = (_DECKS.left if len(self._decks) > 1 else _DECKS.right) - _CARDS.left - 16
        canvas.text(deck.name, theme.TITLE.inked(theme.GOLD), (_CARDS.left, 36), width=width)
        total = counted(len(deck.faces), "card") + f", of which these {len(such):,} are chosen" * bool(self._chosen)
        canvas.text(total, theme.BODY, (_CARDS.left, 72), width=width)
        canvas.rule(FRect(_CARDS.left, 110, _ODDS.right - _CARDS.left, 1))
        self._add_decks(canvas)
        copies = Counter(face for place, face in enumerate(deck.faces) if place in such or not self._chosen)
        exhibits = [Exhibit(*each) for each in copies.items()]
        self._gallery.compose(canvas, _CARDS, exhibits, _ARROWS, rows=3 if len(exhibits) > 8 else 2)
        for errand, rect in zip(self._errands, columns(_FOOT, max(3, len(self._errands))), strict=False):
            self.buttons.append(Button(rect, errand.label, errand.run, icon=errand.icon, tip=errand.tip))
        self._add_headings(canvas)
        self._add_bars(canvas, such)
        self._add_odds(canvas, len(such))
        self.add_close_button()

    def draw_moving(self, canvas: Canvas) -> None:
        self._gallery.draw_close_up(canvas)

    def update(self, seconds: float) -> bool:
        if (decks := self._find_decks()) is not self._decks and self._number in decks:
            self._decks = decks
            self._take_stock()
        return self._gallery.update() | super().update(seconds)

    def on_wheel(self, notches: float) -> None:
        (self._bar_pages if _BARS.collidepoint(self.pointer) else self._gallery.pager).on_wheel(notches)

    def _show(self, number: int) -> None:
        self._number, self._heading = number, ""
        self._chosen: dict[str, list[str]] = {}
        self._take_stock()
        self._tabs.turn_to([*self._decks].index(number))
        self._gallery.pager.turn_to(0)

    def _take_stock(self) -> None:
        self._deck = self._in_order(self._decks[self._number])
        self._errands = self._find_errands(self._deck)
        spreads = spreads_of(self._deck.faces)
        # The columns that sort cards into a few kinds come first.
        self._spreads = {it: spreads[it] for it in sorted(spreads, key=lambda it: self._dullness(it, len(spreads[it])))}
        self._heading = self._heading if self._heading in spreads else next(iter(self._spreads), "")
        kept = {it: [value for value in values if value in spreads.get(it, ())] for it, values in self._chosen.items()}
        self._chosen = {heading: values for heading, values in kept.items() if values}
        self._step(0, 0)

    def _dullness(self, heading: str, values: int) -> tuple[bool, bool]:
        roles = {cell.role for card in self._deck.own[:1] for cell in card.cells if cell.heading == heading}
        return bool(roles & {"text", "flavour", "image", "back", "count"}), "name" in roles or values == 1

    def _add_decks(self, canvas: Canvas) -> None:
        if len(self._decks) < 2:
            return
        room = FRect(_DECKS.topleft, (_DECKS.width - 170 * (len(self._decks) > _TABS), _DECKS.height))
        for number, rect in zip(self._tabs.shown([*self._decks]), columns(room, _TABS), strict=False):
            show, look = partial(self._show, number), look_of(number == self._number)
            self.buttons.append(Button(rect, self._decks[number].name, show, look, means=("deck", number)))
        last = box((40, 44), "topright", _DECKS.topright)
        self._tabs.add_arrows(canvas, last.move(-116, 0), last, theme.SMALL, "decks")

    def _add_headings(self, canvas: Canvas) -> None:
        canvas.text("Spread over", _HEADING, (_HEADINGS.left, _HEADINGS.top - 24), "midleft")
        shown = self._heading_pages.shown([*self._spreads])
        for heading, rect in zip(shown, columns(_HEADINGS, self._heading_pages.per_page, 4), strict=False):
            look, icon = look_of(heading == self._heading), "check" if heading in self._chosen else None
            chart = partial(self._chart, heading)
            self.buttons.append(Button(rect, heading, chart, look, icon, means=("column", heading)))
        last = box((40, 36), "bottomright", (_HEADINGS.right, _HEADINGS.top - 6))
        self._heading_pages.add_arrows(canvas, last.move(-124, 0), last, theme.SMALL, "columns")

    def _add_bars(self, canvas: Canvas, such: set[int]) -> None:
        spread = self._spreads.get(self._heading, {})
        tallest, size = max(map(len, spread.values()), default=1), len(self._deck.faces)
        pitch = min(52, _BARS.height / max(1, min(len(spread), _MOST_BARS)))
        for index, value in enumerate(self._bar_pages.shown([*spread])):
            row, places = FRect(_BARS.left, _BARS.top + pitch * index, _BARS.width, pitch), spread[value]
            ink = theme.GOLD if value in self._chosen.get(self._heading, ()) else theme.PARCHMENT
            label = theme.BODY.sized(21).inked(ink)
            canvas.text(_worded(value), label, (row.left + _LABEL - 12, row.centery), "midright", _LABEL - 20)
            each = (row.width - _LABEL - 120) / tallest
            bar = box((max(3, each * len(places)), pitch * 0.66), "midleft", (row.left + _LABEL, row.centery))
            canvas.plate(bar, "#7d70d6", radius=4)
            if lit := len(places & such):
                canvas.plate(FRect(bar.topleft, (max(3, each * lit), bar.height)), theme.GOLD, radius=4)
            figure = canvas.text(f"{len(places):,}", theme.LABEL.inked(ink), (bar.right + 8, row.centery), "midleft")
            canvas.text(f"{len(places) / size:.0%}", theme.SMALL, (figure.right + 10, row.centery), "midleft")
            self.buttons.append(Button(row, "", partial(self._toggle, value), "bare", means=("bar", value)))
        last = box((40, 36), "topright", (_BARS.right, _BARS.bottom + 8))
        self._bar_pages.add_arrows(canvas, last.move(-124, 0), last, theme.SMALL, "bars")

    def _add_odds(self, canvas: Canvas, such: int) -> None:
        canvas.plate(_ODDS, theme.faded(theme.INK, 0.7), theme.faded(theme.BRASS, 0.5))
        inner, size = _ODDS.inflate(-40, -28), len(self._deck.faces)
        if not self._chosen:
            words = "Click a bar, or several, for the odds of drawing such cards."
            canvas.fit(words, theme.ASIDE.sized(24), inner, "middle", centred=True)
            return
        self.buttons.append(Button(FRect(_ODDS.left, _BARS.bottom + 8, 170, 36), "Choose none", self._clear))
        parts = [f"{heading} is {' or '.join(map(_worded, values))}" for heading, values in self._chosen.items()]
        canvas.text(", and ".join(parts), theme.BODY.sized(22), inner.topleft, width=inner.width)
        for row, (label, number, by) in enumerate(
            (("At least", self.wanted, (1, 0)), ("in a draw of", self.drawn, (0, 1)))
        ):
            y = inner.top + 62 + 52 * row
            canvas.text(label, theme.BODY, (inner.left + 120, y), "midright", 120)
            canvas.text(f"{number:,}", theme.LABEL.sized(28), (inner.left + 214, y), "center", 64)
            for sign, icon in ((-1, "minus"), (1, "plus")):
                rect = box((48, 44), "center", (inner.left + 214 + 58 * sign, y))
                step = partial(self._step, sign * by[0], sign * by[1])
                self.buttons.append(Button(rect, "", step, icon=icon, means=(label, icon)))
        chance = percentage(at_least(self.wanted, self.drawn, such, size))
        style = theme.FIGURE.sized(76 if chance[0].isdigit() else 46)
        canvas.text(chance, style, (inner.right - 140, inner.top + 86), "center", 280)
        note = f"{such:,} of {size:,} cards, from the whole deck, freshly shuffled"
        canvas.text(note, theme.SMALL, (inner.left, inner.bottom + 2), "bottomleft", inner.width)

    def _chart(self, heading: str) -> None:
        self._heading = heading
        self._bar_pages.turn_to(0)

    def _toggle(self, value: str) -> None:
        values = set(self._chosen.pop(self._heading, ())) ^ {value}
        if values:
            self._chosen[self._heading] = [each for each in self._spreads[self._heading] if each in values]
        self._gallery.pager.turn_to(0)

    def _clear(self) -> None:
        self._chosen = {}
        self.refresh()

    def _step(self, wanted: int, drawn: int) -> None:
        self.drawn = max(1, min(self.drawn + drawn, len(self._deck.faces)))
        self.wanted = max(1, min(self.wanted + wanted, self.drawn))
        self.refresh()


def _worded(value: str) -> str:
    return value[:80] or "(empty)"
