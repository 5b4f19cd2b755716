"""Who may come in: the joining code, with its slowing of wrong guesses, and each seat's token."""

import hashlib
import secrets
import time
from collections.abc import Callable, Mapping

from cachetools import LRUCache

from game.remote.allowance import Allowance

_LETTERS = "ACDEFHJKMNPRTWXY"
"""None is easily taken for another, or for a digit."""
_CODE_LENGTH = 6
_FREE_GUESSES, _LONGEST_WAIT = 3, 30.0
_MOST_PEERS = 1024


class JoiningCode:
    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self.text = "".join(secrets.choice(_LETTERS) for _ in range(_CODE_LENGTH))
        self._clock = clock
        self._guesses: LRUCache[str, tuple[int, float]] = LRUCache(_MOST_PEERS)
        """For each address, how many were wrong, and when it may try again."""
        self._in_all = Allowance(burst=20, a_second=0.5, clock=clock)

    def wait_for(self, peer: str) -> float:
        return max(self._in_all.wait, self._guesses.get(peer, (0, 0))[1] - self._clock())

    def opens(self, typed: str, peer: str) -> bool:
        """Ask `wait_for` first. Letter case, spaces and dashes make no difference."""
        if secrets.compare_digest("".join(filter(str.isalnum, typed)).upper().encode(), self.text.encode()):
            return True
        self._in_all.spend()
        self.slow(peer)
        return False

    def slow(self, peer: str) -> None:
        wrong = self._guesses.get(peer, (0, 0))[0] + 1
        wait = 0 if wrong < _FREE_GUESSES else min(_LONGEST_WAIT, 2.0 ** min(wrong - _FREE_GUESSES, 10))
        self._guesses[peer] = wrong, self._clock() + wait


class Tokens:
    """Only their hashes are held, so what is kept for a restart lets nobody in."""

    def __init__(self, hashes: Mapping[str, str]) -> None:
        self.hashes = dict(hashes)

    def issue(self, seat: str) -> str:
        token = secrets.token_urlsafe(24)
        self.hashes[seat] = _hashed(token)
        return token

    def revoke(self, seat: str) -> None:
        self.hashes.pop(seat, None)

    def seat_of(self, token: str) -> str | None:
        hashed = _hashed(token)
        return next((seat for seat, each in self.hashes.items() if secrets.compare_digest(each, hashed)), None)


def _hashed(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
