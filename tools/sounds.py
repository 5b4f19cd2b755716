"""Synthesises the sound effects in assets/sounds: python -m tools.sounds"""

import math
import struct
import wave
from collections.abc import Callable
from itertools import zip_longest
from pathlib import Path
from random import Random

RATE = 22050
FOLDER = Path(__file__).resolve().parents[1] / "assets" / "sounds"
Samples = list[float]

_D3, _F3, _A3, _D4, _F4, _F_SHARP4, _A4, _D5, _F_SHARP5, _A5 = (
    440 * 2 ** (semitones / 12) for semitones in (-19, -16, -12, -7, -4, -3, 0, 5, 9, 12)
)


def _times(seconds: float) -> list[float]:
    return [index / RATE for index in range(round(seconds * RATE))]


def _swell(time: float, attack: float, decay: float) -> float:
    """It rises smoothly for `attack` seconds, and falls by e in every `decay` after that."""
    return math.sin(math.pi / 2 * time / attack) ** 2 if time < attack else math.exp((attack - time) / decay)


def _struck(pitch: float, decay: float, partials: dict[float, float], attack: float) -> Samples:
    """Higher partials die sooner, as they do in anything real."""
    return [
        sum(
            level * _swell(time, attack, decay / ratio**0.7) * math.sin(math.tau * pitch * ratio * time)
            for ratio, level in partials.items()
        )
        for time in _times(attack + 8 * decay)
    ]


def harp(pitch: float, decay: float) -> Samples:
    return _struck(pitch, decay, {1: 1, 2: 0.4, 3: 0.16, 4: 0.06}, 0.008)


def bell(pitch: float, decay: float) -> Samples:
    return _struck(pitch, decay, {1: 1, 2: 0.45, 2.76: 0.16, 4.07: 0.06}, 0.008)


def wood(pitch: float, decay: float) -> Samples:
    return _struck(pitch, decay, {1: 1, 2.3: 0.4, 3.9: 0.15}, 0.003)


def thud(pitch: float, decay: float) -> Samples:
    """A drum's pitch sags as it dies. The overtone is for small speakers."""
    phases = ((time, math.tau * pitch * (time + 0.03 * (1 - math.exp(-time / 0.04)))) for time in _times(8 * decay))
    return [_swell(time, 0.006, decay) * (math.sin(phase) + 0.4 * math.sin(2.1 * phase)) for time, phase in phases]


def rustle(start: float, end: float, attack: float, decay: float, seed: int = 0) -> Samples:
    """Noise in a broad band, whose middle glides from `start` to `end` hertz."""
    rng, times, low, band, soft = Random(seed), _times(attack + 8 * decay), 0.0, 0.0, 0.0
    samples = []
    for time in times:
        pitch = start * (end / start) ** min(1, time / (attack + 2 * decay))
        tuning = 2 * math.sin(math.pi * pitch / RATE)
        low += tuning * band
        band += tuning * (2 * rng.random() - 1 - low - 1.1 * band)
        soft += tuning * (band - soft)
        samples.append(soft * _swell(time, attack, decay))
    return _scaled(samples, 1)


def mix(*parts: tuple[float, float, Samples]) -> Samples:
    """Each part is when it starts, how loud it is, and its samples."""
    tracks = ([0.0] * round(start * RATE) + [level * each for each in samples] for start, level, samples in parts)
    return [sum(column) for column in zip_longest(*tracks, fillvalue=0.0)]


def run(voice: Callable[[float, float], Samples], pitches: list[float], gap: float, decay: float) -> Samples:
    return mix(*((index * gap, 1, voice(pitch, decay)) for index, pitch in enumerate(pitches)))


def effects() -> dict[str, tuple[float, float, Samples]]:
    """Each one's length in seconds, its peak in dBFS, and its samples. What is heard most often is quietest."""
    flicks = ((0.07 * n, 1 - 0.15 * n, rustle(2300 - 150 * n, 1400, 0.012, 0.016, seed=n)) for n in range(4))
    stones = ((0.5 + 0.11 * n, 0.3 - 0.04 * n, thud(105 + 23 * (n * 3 % 5), 0.05)) for n in range(6))
    return {
        "slide": (0.2, -24, rustle(1900, 1100, 0.045, 0.03)),
        "flip": (0.17, -22, mix((0, 0.6, rustle(1300, 2600, 0.03, 0.012)), (0.07, 1, rustle(1500, 800, 0.005, 0.014)))),
        "deal": (0.34, -22, mix(*flicks)),
        "chip": (0.14, -22, mix((0, 1, wood(1150, 0.012)), (0.045, 0.45, wood(1320, 0.012)))),
        "refusal": (0.26, -20, run(wood, [_A3, _F3], 0.09, 0.028)),
        "passed": (0.55, -18, run(harp, [_A4, _D5], 0.1, 0.1)),
        "failed": (0.55, -18, run(harp, [_F4, _D4], 0.13, 0.095)),
        "wound": (0.3, -16, mix((0, 0.5, rustle(2000, 600, 0.02, 0.025)), (0.02, 1, thud(120, 0.05)))),
        "win": (0.7, -17, run(harp, [_D5, _F_SHARP5, _A5], 0.08, 0.12)),
        "fall": (
            1.05,
            -15,
            mix(
                (0, 0.35, rustle(1300, 350, 0.35, 0.12)),
                (0.65, 1, thud(85, 0.07)),
                (0.66, 0.35, rustle(700, 300, 0.02, 0.08, seed=1)),
            ),
        ),
        "kill": (
            1.7,
            -13,
            mix(
                (0, 0.3, rustle(600, 2400, 0.28, 0.025)),
                (0.3, 1, thud(70, 0.16)),
                (0.3, 0.45, bell(_D5, 0.32)),
                (0.3, 0.3, bell(_A4, 0.32)),
                (0.35, 0.5, rustle(320, 130, 0.3, 0.26, seed=2)),
                *stones,
            ),
        ),
        "triumph": (1.5, -14, mix((0, 1, run(harp, [_D4, _F_SHARP4, _A4], 0.12, 0.28)), (0.38, 1, bell(_D5, 0.27)))),
        "defeat": (1.5, -15, mix((0, 0.8, run(harp, [_A3, _F3], 0.24, 0.26)), (0.48, 1, bell(_D3, 0.25)))),
    }


def _scaled(samples: Samples, peak: float) -> Samples:
    gain = peak / max(map(abs, samples))
    return [each * gain for each in samples]


def finished(seconds: float, decibels: float, samples: Samples) -> bytes:
    """Cut to length and faded to nothing, so that the end cannot click."""
    kept = samples[: round(seconds * RATE)]
    faded = [each * _swell(min(0.2, 1 - (index + 1) / len(kept)), 0.2, 1) for index, each in enumerate(kept)]
    return struct.pack(f"<{len(faded)}h", *map(round, _scaled(faded, 32767 * 10 ** (decibels / 20))))


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, effect in effects().items():
        with wave.open(str(FOLDER / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(finished(*effect))


if __name__ == "__main__":
    main()
