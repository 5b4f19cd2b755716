"""Controller of the free table: the view, what is selected or carried, and the moves."""

from collections.abc import Callable, Iterable

from pygame import FRect

from game import Move, Refused
from game.core.moves import Arg, Gesture
from game.core.seats import TABLE
from game.free.mat import CARD_WIDTH
from game.free.pieces import Piece
from game.free.view import FreeView
from game.session import Session
from scenes.cards.faces import Back
from scenes.free.carrying import Load, Motion, Slot
from scenes.free.felt import Felt
from scenes.free.shapes import WINDOW, Camera, Shape, body_of, reach_of, shapes_of
from scenes.free.sounds import sound_of
from scenes.render import sound
from scenes.render.boxes import Point, box
from scenes.table.curtain import Curtains
from scenes.widgets.scene import Scene

_SHAKING = ("shuffle", "roll")
_SELECTING = ("move", "draw", "play", "stack", "split", "add", "die", "deck")
"""After these, the piece that was laid last is the one to work on."""


def _shaken_by(move: Move) -> list[int]:
    return [id for id in move.args if isinstance(id, int)] if move.verb in _SHAKING else []


class Controller:
    def __init__(self, scene: Scene, session: Session, privacy: Curtains, on_move: Callable[[], None]) -> None:
        self.session, self.privacy = session, privacy
        self.camera = Camera()
        self.felt, self.motion = Felt(self.camera), Motion(self.camera)
        self.chosen: set[int] = set()
        self.place = 0
        """The card picked out of the one selected fan."""
        self.slot: Slot | None = None
        self.load: Load | None = None
        self.source: Shape | None = None
        """Where the cards of the last move came from."""
        self._scene, self._on_move = scene, on_move
        self._seats = [each.seat for each in session.view(None).seats]
        self.view = self._view()
        self.repaint()

    @property
    def viewer(self) -> str | None:
        """Somebody who sits alone has nobody to hide from, unless they have taken their hand to a phone."""
        return self.privacy.viewer if self._seats[1:] or self.session.phones else self._seats[0]

    @property
    def in_private(self) -> bool:
        """A private screen is silent, or the others would hear what is done there."""
        return self.privacy.viewer is not None and len(self._seats) > 1

    @property
    def selection(self) -> list[Piece]:
        """Lowest first."""
        return sorted((self.view.pieces[id] for id in self.chosen), key=lambda piece: piece.level)

    @property
    def middle(self) -> tuple[int, int]:
        return round(self.camera.middle[0]), round(self.camera.middle[1])

    def select(self, ids: Iterable[int] = (), place: int = 0, slot: Slot | None = None) -> None:
        self.chosen, self.place, self.slot = set(ids), place, slot
        self.repaint()
        self._scene.refresh()

    def attempt(self, verb: str, *details: Arg, seat: str | None = None) -> str | None:
        """Make a move, or give the sentence that refuses it."""
        load, selection = self.load, self.selection
        before = load.as_carried(self.view.pieces) if load else self.view.pieces
        earlier, private = self.view, self.in_private
        move = Move(seat or self.viewer or TABLE, verb, details)
        try:
            self.session.play((move,))
        except Refused as refused:
            return str(refused)
        if load:
            self.source = load.shape
        else:
            self.source = (
                shapes_of(selection[-1])[-1] if selection and verb not in ("add", "die", "deck", "set-up") else None
            )
        self.load = self.slot = None
        self._catch_up(before, _shaken_by(move))
        if not private:
            self._sound(earlier)
        if verb in _SELECTING:
            group = {piece.id for piece in load.pieces} if load and load.pieces[1:] else None
            self.chosen = group or {max(self.view.pieces.values(), key=lambda piece: piece.level).id}
        self.repaint()
        return None

    def make(self, verb: str, *details: Arg) -> None:
        if refusal := self.attempt(verb, *details):
            self.refuse(refusal)

    def refuse(self, sentence: str) -> None:
        about = self.camera.on_screen(body_of(self.selection[-1])) if self.chosen else FRect()
        self._scene.refuse(sentence, about.clip(WINDOW) or box((1, 1), "midbottom", WINDOW.midbottom))

    def look_again(self) -> None:
        """After an undo, or a change of viewer."""
        self.load = self.slot = self.source = None
        self._catch_up(self.view.pieces, [])
        self.repaint()
        self._scene.refresh()

    def follow(self, gesture: Gesture, seat_at: Point | None, may_pan: bool) -> None:
        """Show what was done elsewhere, by somebody who sits at that point. What is carried here stays in hand."""
        earlier, self.view = self.view, self._view()
        before, after = dict(earlier.pieces), self.view.pieces
        self.chosen &= after.keys()
        if any(before[id] != after[id] for id in self.chosen):
            self.place = 0
        if self.slot and earlier.hand(self.slot.seat) != self.view.hand(self.slot.seat):
            self.slot = None
        if self.load and not self.load.keep_hold(earlier, self.view):
            self.load = None
        shaken = {id for move in gesture for id in _shaken_by(move)}
        if load := self.load:
            load.aim(self.view, self.camera, None)
            held = {it.id for it in (*load.pieces, *load.riders)} | {load.place[0] if load.place else 0}
            before |= {id: after[id] for id in held & after.keys()}  # so that none of it flies
            shaken -= held
        elif may_pan and (laid := [it for it in after.values() if before.get(it.id) != it or it.id in shaken]):
            self.camera.bring_into_sight(reach_of(max(laid, key=lambda piece: piece.level)))
        lost = (it for it in before.values() if it.count > (after[it.id].count if it.id in after else 0))
        if pile := next(lost, None):
            self.source = shapes_of(pile)[-1]
        else:
            self.source = seat_at and Shape(Back("players"), *self.camera.to_table(seat_at), CARD_WIDTH)
        self.motion.start(before, after, self.source, shaken)
        if gesture:
            self._sound(earlier)
        self.repaint()
        self._scene.refresh_soon()

    def pick_up(self, load: Load) -> None:
        self.motion.finish()
        self.load = load
        load.take_riders(self.view)
        self.repaint()
        if load.slot or not load.dragged:
            self._scene.refresh()

    def aim(self, load: Load) -> None:
        """After a key has moved it, or changed where it is bound."""
        load.aim(self.view, self.camera, None)
        self._scene.refresh()

    def put_down(self) -> None:
        if self.load is None:
            return
        if self.load.for_bottom and not (self.load.under or self.load.seat):
            self.put_back()
            self.refuse("There is no pile there to go under.")
            return
        verb, details = self.load.move()
        if refusal := self.attempt(verb, *details):
            self.put_back()
            self.refuse(refusal)

    def put_back(self) -> None:
        if load := self.load:
            self.load, self.source = None, load.shape
            self.motion.start(load.as_carried(self.view.pieces), self.view.pieces, load.shape, ())
            self.repaint()
            self._scene.refresh()

    def pan(self, across: float, down: float) -> None:
        self.camera.pan(across, down)
        self.land()

    def zoom(self, steps: float, about: tuple[float, float] = WINDOW.center) -> None:
        self.camera.zoom_by(steps, about)
        self.land()

    def show_all(self) -> None:
        mat = FRect(0, 0, self.view.mat.width, self.view.mat.height)
        self.camera.fit(mat.unionall([reach_of(piece) for piece in self.view.pieces.values()]))
        self.land()

    def bring_into_sight(self, rect: FRect) -> None:
        self.camera.bring_into_sight(rect)
        self.land()

    def repaint(self) -> None:
        resting = self.motion.resting(self.view.pieces)
        self.felt.show(self.load.left_behind(resting) if self.load else resting, self.chosen, self.place)

    def land(self) -> None:
        """End every flight. A sprite's goal is a place on the screen, which a moved camera would make wrong."""
        if self.motion.finish():
            self.repaint()

    def _catch_up(self, before: dict[int, Piece], shaken: list[int]) -> None:
        self.view = self._view()
        self.chosen &= self.view.pieces.keys()
        self.place = 0
        self.motion.start(before, self.view.pieces, self.source, shaken)
        self._scene.refresh_soon()
        self._on_move()

    def _sound(self, earlier: FreeView) -> None:
        events = [event for moment in self.session.moments for event in moment.events]
        if not self.in_private and (name := sound_of(earlier, self.view, events)):
            sound.play(name)

    def _view(self) -> FreeView:
        view = self.session.view(self.viewer)
        assert isinstance(view, FreeView)
        return view
