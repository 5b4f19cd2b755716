"""Base scene of a game's table as one viewer sees it, in play or in a replay."""

from collections.abc import Sequence
from typing import Any

from msgspec import structs
from pygame import FRect

from game import Event, View
from game.core.seats import TABLE
from game.core.views import Prompt
from scenes.cards.pieces import Place
from scenes.cards.sprites import Sprites
from scenes.maps import layout
from scenes.maps.tiled import Shown
from scenes.render import sound, theme
from scenes.render.boxes import Point, box
from scenes.render.canvas import Canvas, Memo
from scenes.table import banner
from scenes.table.animations import Animations
from scenes.table.board import Board, Seating
from scenes.table.buttons import Dial, Toggle
from scenes.table.skin import TableSkin
from scenes.widgets.scene import Scene

_NO_MAP = layout.Layout("", {"prompt": FRect(320, 16, 1000, 56)}, Shown((1600, 900), False, [], [], [], None))


def laid_for(view: View, viewer: str | None) -> View:
    """All that `view` knows, on the table that `viewer` would sit at: the public one, for None."""
    return structs.replace(view, viewer=viewer)


def _fresh(before: Board[Any], news: Sequence[Event]) -> list[Event]:
    """What everybody has just been told. Two events can read alike, so an old one is known by its identity."""
    old = set(map(id, before.news))
    return [event for event in news if id(event) not in old and event.audience is None]


class Tabletop(Scene):
    def __init__(self, title: str, skin: TableSkin) -> None:
        super().__init__()
        for name, zones in skin.layouts.items():
            layout.shipped(name).require(zones)
        self.title, self.skin = title, skin
        self.sprites, self.animations = Sprites(), Animations()
        self.zones = layout.shipped(next(iter(skin.layouts))) if skin.layouts else _NO_MAP
        self.tempo = 1.0
        """How fast the cards travel, against their usual speed."""
        self.dials: dict[str, int] = {}
        self.gathered: set[Place] = set()
        self._moment: tuple[str, str | None] | None = None
        self._board: Board[Any] | None = None
        """The table as it was last set."""
        self._tokens = Memo()

    def set_table(self, canvas: Canvas, view: View, news: Sequence[Event], seating: Seating) -> Board[Any]:
        first = self._moment is None
        if self._moment != (view.step, view.to_act):
            self._moment = (view.step, view.to_act)
            self.dials.clear()
        board = Board(canvas, view, self.zones, news, self.dials, seating, gathered=self.gathered)
        board.opening = first and self.skin.deals_after(seating.chronicle) and seating.playing
        if board.opening:
            self.sprites.deal()
        if self._board:
            board.earlier, board.fresh = self._board.view if self.sprites.lying else None, _fresh(self._board, news)
        self.skin.set_table(board)
        if not self.skin.layouts:
            self.zones = board.zones
        if board.journeys is not None:
            self.sprites.send(board.journeys)
        cards = board.cards if seating.playing else [card.fixed() for card in board.cards]
        noise = self.sprites.lay(cards, {**self._take_from_hands(board), **board.piles})
        before, self._board, self._tokens = self._board, board, Memo()
        if before:
            self._sound(self._cue(before, board) or noise)
        for blank, rect in board.blanks:
            if blank.move.seat in seating.hands_off:
                canvas.fit(blank.value, theme.BODY.sized(21), rect.inflate(-16, -8))
                board.words.append(blank.value)
        board.blanks = [(blank, rect) for blank, rect in board.blanks if blank.move.seat not in seating.hands_off]
        return board

    def _take_from_hands(self, now: Board[Any]) -> dict[str, FRect]:
        """A card that a seat has just shown leaves the slot that its event names, though that may be full again.

        If none is named, this returns the middle of the hand as a place for it to come from.
        """
        for event in now.fresh if now.view.viewer is None else ():
            seat, slot = event.facts.get("seat"), event.facts.get("slot")
            hand = [card.rect for card in now.cards if card.place.pile == "hand" and card.place.seat == seat]
            if event.shows and seat and slot:
                self.sprites.vacate(Place("hand", slot, seat))
            elif event.shows and hand:
                return {"hand": box(hand[0].size, "center", hand[0].unionall(hand).center)}
        return {}

    def cut(self) -> None:
        """Go straight to the next picture, with nothing seen or heard on the way."""
        self.sprites.cut()
        self.animations.finish()
        self._board = None
        self.refresh()

    def skip(self) -> None:
        self.animations.finish()
        self.sprites.finish()

    def _cue(self, before: Board[Any], now: Board[Any]) -> sound.Name | None:
        """Start the animations for what everybody has just been told, and return their sound."""
        kinds = {event.kind for event in now.fresh}
        cued = [each for kind, cue in self.skin.cues.items() if kind in kinds for each in cue(before, now)]
        if kinds or before.view.step != now.view.step or len(now.news) < len(before.news):
            self.animations.start(cued)
        return next((each.sound for each in cued if each.sound), None)

    def _sound(self, name: sound.Name | None) -> None:
        """A private screen is silent, or the others would hear what is done there."""
        board = self._board
        if name and board and (board.view.viewer is None or board.view.outcome or not self._among_others):
            sound.play(name)

    @property
    def _among_others(self) -> bool:
        return self._board is not None and self._board.seating.playing and not self._board.seating.alone

    def draw_banner(self, canvas: Canvas, view: View, prompt: Prompt) -> None:
        banner.draw_chapter(canvas, self.title, view.chapter, (24, 12))
        banner.draw_prompt(canvas, self.zones["prompt"], prompt, None if view.to_act == TABLE else view.to_act)

    def draw_lying(self, canvas: Canvas) -> None:
        assert self._board
        self.animations.draw(canvas, under_cards=True)
        self.sprites.draw_lying(canvas)
        actors = [actor.draw for name, actor in self._board.actors.items() if not self.animations.hide(name)]
        tokens = self._board.tokens + actors
        self._tokens.draw(canvas, tokens, lambda: [draw(canvas) for draw in tokens])

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        self.animations.draw(canvas, under_cards=False)

    def turn(self, dial: Toggle | Dial) -> None:
        now = self.dials.get(dial.name, 0)
        self.dials[dial.name] = now + dial.by if isinstance(dial, Dial) else not now
        self.refresh()

    def update(self, seconds: float) -> bool:
        sound.follow_settings()
        return any(
            [self.sprites.update(seconds * self.tempo), self.animations.update(seconds), super().update(seconds)]
        )

    def refuse(self, sentence: str, beside: FRect) -> None:
        super().refuse(sentence, beside)
        self._sound("refusal")

    def on_press(self, point: Point) -> bool:
        self.skip()
        return super().on_press(point)

    def on_key(self, key: int, mod: int) -> None:
        self.skip()
        super().on_key(key, mod)

    def let_go(self) -> None:
        """This comes before every curtain, so nothing plays on behind one."""
        super().let_go()
        if self._among_others:
            self.animations.finish()
            sound.hush()
