"""The backdrops that an author or a player can choose by name, as drawings in assets/art."""

BACKDROPS = {
    "night": "scenes/epic-end",
    "forest": "scenes/epic",
    "campfire": "scenes/campfire",
    "temple": "scenes/temple",
    "morning": "scenes/morning",
    "road": "scenes/road",
    "town": "landscapes/city",
    "hall": "landscapes/hall",
    "lake": "landscapes/ice",
    "river": "landscapes/ferry",
    "gorge": "landscapes/gorge",
    "shore": "landscapes/sands",
}
"""The first is the usual one."""


def drawing_named(backdrop: str) -> str:
    """The usual one, for a name that is not known."""
    ours = [*BACKDROPS.values()]
    return BACKDROPS.get(backdrop) or next((each for each in ours if each == f"scenes/{backdrop}"), ours[0])
