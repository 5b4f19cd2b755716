"""Tags under the pieces, so that the names on the phones can be matched with the table."""

from game.free.mat import KINDS
from game.free.names import piles_named, tokens_named
from game.free.view import FreeView
from scenes.free.controller import Controller
from scenes.free.shapes import WINDOW, body_of
from scenes.render.canvas import Canvas, Memo
from scenes.render.preferences import chosen

_NARROWEST = 110


class NameTags:
    def __init__(self, controller: Controller) -> None:
        self._controller = controller
        self._view: FreeView | None = None
        self._names: dict[int, str] = {}
        self._memo = Memo()

    def draw(self, canvas: Canvas) -> None:
        controller, view = self._controller, self._controller.view
        if view is not self._view:
            self._view, self._names = view, _not_obvious(view)
        carried = {piece.id for piece in (*controller.load.pieces, *controller.load.riders)} if controller.load else ()
        places = ((id, controller.camera.on_screen(body_of(view.pieces[id]))) for id in self._names)
        tags = [(self._names[id], rect) for id, rect in places if id not in carried and rect.colliderect(WINDOW)]

        def draw_tags() -> None:
            for name, rect in tags:
                canvas.pill(name, (rect.centerx, rect.bottom + 12), widest=max(_NARROWEST, rect.width))

        self._memo.draw(canvas, (tags, chosen.text_size, chosen.high_contrast), draw_tags)


def _not_obvious(view: FreeView) -> dict[int, str]:
    """A zone shows its own name, and the only red chip needs none."""
    plain = {each.name.casefold() for each in KINDS.values()}
    zones = {(zone.name, zone.cell_at(zone.x, zone.y)) for zone in view.mat.zones}
    names = piles_named(view) | tokens_named(view, "die") | tokens_named(view, "chip")
    spots = {id: (view.pieces[id].x, view.pieces[id].y) for id in names}
    return {id: name for id, name in names.items() if name.casefold() not in plain and (name, spots[id]) not in zones}
