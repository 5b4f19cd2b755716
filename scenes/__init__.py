"""Everything on screen. It holds no rule, and sees a match only through its views."""

import gc
import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
gc.set_threshold(10_000)  # at Python's own 700, collecting takes a good part of the launch
