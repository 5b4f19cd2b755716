"""A match's own random stream."""

import os
import struct
from functools import lru_cache
from typing import Self, TypeVar

from msgspec import Struct

T = TypeVar("T")
_MASK, _STRIDE = 2**64 - 1, 0x9E3779B97F4A7C15


class Chance(Struct):
    """SplitMix64: one integer to save, and the same shuffles on every Python, which `random` does not promise."""

    position: int

    def __repr__(self) -> str:
        return "<chance>"

    @classmethod
    def from_seed(cls, seed: int | None) -> Self:
        if seed is None:
            return cls(int.from_bytes(os.urandom(8)))
        import hashlib  # only now, because loading OpenSSL would slow the launch

        return cls(int.from_bytes(hashlib.sha256(str(seed).encode()).digest()[:8]))

    def below(self, limit: int) -> int:
        self.position = (self.position + _STRIDE) & _MASK
        return _mixed(self.position, _MASK) * limit >> 64

    def shuffle(self, items: list[T]) -> list[T]:
        """Fisher-Yates, with the numbers that `below` would give. They are mixed all at once, which is quicker."""
        if (last := len(items) - 1) > 0:
            ones, strides, mask, lanes = _lanes(last)
            mixed = _mixed((self.position * ones + strides) & mask, mask)
            self.position = (self.position + last * _STRIDE) & _MASK
            for number in lanes.unpack(mixed.to_bytes(lanes.size, "little")):
                other = number * (last + 1) >> 64
                items[last], items[other] = items[other], items[last]
                last -= 1
        return items


def _mixed(bits: int, mask: int) -> int:
    bits = ((bits ^ bits >> 30) & mask) * 0xBF58476D1CE4E5B9 & mask
    bits = ((bits ^ bits >> 27) & mask) * 0x94D049BB133111EB & mask
    return bits ^ bits >> 31


@lru_cache(maxsize=64)
def _lanes(count: int) -> tuple[int, int, int, struct.Struct]:
    """Constants for `count` numbers that lie side by side in one integer, each with 128 bits to multiply in."""
    lanes = struct.Struct("<" + "Q8x" * count)
    ones, ramp = (int.from_bytes(lanes.pack(*each), "little") for each in ([1] * count, range(1, count + 1)))
    return ones, ramp * _STRIDE, ones * _MASK, lanes
