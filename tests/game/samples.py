"""Files written by the first Taletop, which every later one must open."""

from pathlib import Path

SAMPLE_CONTENT = Path(__file__).parents[1] / "samples" / "content-v1.toml"
SAMPLE_SAVE = SAMPLE_CONTENT.with_name("colossus-v1.taletop")
EPIC_CONTENT = SAMPLE_CONTENT.with_name("epic-content-v1.toml")
EPIC_SAVE = SAMPLE_CONTENT.with_name("epic-v1.taletop")
ORDEALS_CONTENT = SAMPLE_CONTENT.with_name("ordeals-content-v1.toml")
ORDEALS_SAVE = SAMPLE_CONTENT.with_name("ordeals-v1.taletop")
