"""Users' pictures, decoded the right way up and at a size worth keeping. None of it needs a window."""

import io
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import nullcontext
from functools import lru_cache
from threading import Lock

import pygame
from cachetools import LRUCache
from pygame import Surface

from game import BadFile
from game.files import pictures

_LONGEST = 1920
_TURNS = {2: (0, True), 3: (180, False), 4: (180, True), 5: (-90, True), 6: (-90, False), 7: (90, True), 8: (90, False)}
"""For each Exif orientation, the angle that rights it, and whether it is then mirrored."""
_NOTES = (b"Exif", b"EXIF", b"eXIf", b"xmpmeta")
_STEPS = (96, 200, 480)
"""The widths of card for which copies are kept."""
_WORTH_SHRINKING = 0.75
"""A copy is scaled again as it is painted, so one that is nearly the right size is let be."""
_MOST_JOBS, _HUGE = 24, 6_000_000


def _bytes_in(picture: Surface) -> int:
    return 4 * picture.width * picture.height


_copies = LRUCache[tuple[str, int], Surface](32 * 2**20, _bytes_in)
_jobs: dict[tuple[str, int], Future[Surface | None]] = {}
_damaged: set[str] = set()
_workers = ThreadPoolExecutor(2, "pictures")
_one_huge_picture = Lock()


def decoded(key: str, longest: int = _LONGEST, name: str = "The picture") -> Surface:
    """With alpha, and no side longer than `longest`. Raises BadFile, which calls it by `name`."""
    if not pictures.has(key):
        raise BadFile(f"{name} is missing.")
    try:
        picture = pygame.image.load(io.BytesIO(pictures.bytes_of(key)))
        if picture.get_bitsize() < 24 or picture.get_colorkey():
            picture = _with_alpha(picture)
        if (zoom := longest / max(picture.size)) < 1:
            picture = pygame.transform.smoothscale(picture, [max(1, round(side * zoom)) for side in picture.size])
    except (pygame.error, MemoryError):
        raise BadFile(f"{name} is damaged, and cannot be shown. Save it again as PNG or JPEG.") from None
    angle, mirrored = _TURNS.get(pictures.header(key).orientation, (0, False))
    if angle or mirrored:
        picture = pygame.transform.flip(pygame.transform.rotate(picture, angle), mirrored, False)
    return _with_alpha(picture)


def at_least(key: str, width: int) -> Surface | None:
    """For a card this wide. Small copies are kept, since a table shows hundreds. None if it cannot be shown."""
    wanted = key, _step_for(width)
    if wanted not in _copies:
        job = _jobs.pop(wanted, None)
        picture = job.result() if job and not job.cancel() else _copy(*wanted)
        if picture is None or _bytes_in(picture) > _copies.maxsize / 8 or width > _STEPS[-1]:
            return picture
        _copies[wanted] = picture
    return _copies[wanted]


def prepared(key: str, width: int) -> bool:
    """Whether `at_least` would answer at once. If not, the decoding is begun in the background."""
    wanted = key, _step_for(width)
    if wanted in _copies or trouble_with(key):
        return True
    if wanted not in _jobs:
        if len(_jobs) >= _MOST_JOBS:
            if finished := next((each for each, job in _jobs.items() if job.done()), None):
                at_least(*finished)
            return False
        _jobs[wanted] = _workers.submit(_copy, *wanted)
    return _jobs[wanted].done()


def trouble_with(key: str) -> str | None:
    """In a word. Damage is known only once the picture has been decoded."""
    return "missing" if not pictures.has(key) else "damaged" if key in _damaged else None


def _step_for(width: int) -> int:
    return next((step for step in _STEPS if step >= width), width)


def _copy(key: str, shortest: int) -> Surface | None:
    if trouble_with(key):
        return None
    header = pictures.header(key)
    longer, shorter = max(header.width, header.height), min(header.width, header.height)
    # A card is taller than it is wide, so a picture that is not needs more than the card's width.
    shortest = round(shortest * (1 if header.height >= 1.35 * header.width else 1.25))
    longest = min(shortest * longer // shorter, 3 * shortest)
    try:
        with _one_huge_picture if longer * shorter > _HUGE else nullcontext():
            return decoded(key, longest if longest < _WORTH_SHRINKING * longer else longer)
    except BadFile:
        _damaged.add(key)
        return None


def filling(picture: Surface, size: tuple[int, int], above: float = 0.5) -> Surface:
    """Scaled to fill this size. Of the height that is cut off, the share `above` comes from the top."""
    zoom = min(picture.width / size[0], picture.height / size[1])
    width, height = (max(1, int(side * zoom)) for side in size)
    cut = (picture.width - width) // 2, int((picture.height - height) * above), width, height
    return pygame.transform.smoothscale(picture.subsurface(cut), size)


def within(picture: Surface, size: tuple[int, int]) -> Surface:
    """Scaled to be whole within this size."""
    zoom = min(size[0] / picture.width, size[1] / picture.height)
    return pygame.transform.smoothscale(picture, [max(1, round(side * zoom)) for side in picture.size])


def is_cut_out(picture: Surface) -> bool:
    return pygame.mask.from_surface(pygame.transform.scale(picture, (32, 32))).count() < 0.95 * 32 * 32


def _with_alpha(picture: Surface) -> Surface:
    result = Surface(picture.size, pygame.SRCALPHA)
    result.blit(picture)
    return result


def solid_share(picture: Surface) -> float:
    """How much of it is opaque, from 0 to 1."""
    return pygame.mask.from_surface(picture, 250).count() / (picture.width * picture.height)


@lru_cache(maxsize=1024)
def portable(key: str, name: str = "The picture") -> str:
    """The key of a copy to pass on: upright, no larger than a screen, and with no camera's notes. Raises BadFile."""
    picture = decoded(key, name=name)
    header, data = pictures.header(key), pictures.bytes_of(key)
    if (
        max(header.width, header.height) <= _LONGEST
        and header.format != "bmp"
        and not any(map(data.__contains__, _NOTES))
    ):
        return key
    return pictures.keep(encoded(picture, "jpg" if solid_share(picture) == 1 else "png"), name)


def encoded(picture: Surface, kind: str) -> bytes:
    with io.BytesIO() as file:  # pygame never lets go of it, so only closing it frees its bytes
        pygame.image.save(picture, file, kind)
        return file.getvalue()
