"""The kinds of file that a designer brings to the free table."""

from game.core.assets import SHIPPED_GAMES
from game.files import decks
from game.free.decks import STOCK
from scenes.free import layouts
from scenes.widgets.file_picker import FileKind

_STOCK_DECKS = {key: f"{stock.name} · {len(stock.faces)}" for key, stock in STOCK.items()}
_BARE_TABLE = {"bare": "A bare table"}
DECKS = FileKind(
    "decks", decks.SUFFIXES, SHIPPED_GAMES / "free" / "free-example.csv", "a spreadsheet", _STOCK_DECKS, folders=True
)
LAYOUTS = FileKind(
    "layouts", (layouts.SUFFIX,), SHIPPED_GAMES / "free" / "free-example.tmx", "a Tiled map", _BARE_TABLE
)
