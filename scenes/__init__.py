"""Everything on screen. It holds no rule, and sees a match only through its views."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
