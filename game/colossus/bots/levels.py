"""The sensible bot and the strong one, put together."""

from game.colossus.bots import hinting, sensible, strong
from game.core.bots import Bot

SENSIBLE = Bot(sensible.choose, sensible.cut_in, hinting.remark)
STRONG = Bot(strong.choose, sensible.cut_in, strong.remark, slow=True)
