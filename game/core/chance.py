"""A match's own random stream."""

import os
from typing import Self, TypeVar

from msgspec import Struct

T = TypeVar("T")
_MASK = 2**64 - 1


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
        self.position = bits = (self.position + 0x9E3779B97F4A7C15) & _MASK
        bits = ((bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        bits = ((bits ^ (bits >> 27)) * 0x94D049BB133111EB) & _MASK
        return (bits ^ (bits >> 31)) * limit >> 64

    def shuffle(self, items: list[T]) -> list[T]:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
        return items
