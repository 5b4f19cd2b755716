"""The sensible bot and the strong one, put together."""

from game.core.bots import Bot
from game.epic.bots import sensible, strong

SENSIBLE = Bot(sensible.choose)
STRONG = Bot(strong.choose, slow=True)
