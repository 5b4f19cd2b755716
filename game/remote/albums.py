"""Addresses of pictures. Each seat has an album of its own, numbered in the order that it saw them."""

import secrets

from game.remote.looks import Subject

PREFIX = "/picture/"


class Album:
    def __init__(self) -> None:
        self._secret = secrets.token_urlsafe(12)
        self._addresses: dict[Subject, str] = {}
        self.subjects: dict[str, Subject] = {}

    def address_of(self, subject: Subject) -> str:
        if subject not in self._addresses:
            address = self._addresses[subject] = f"{PREFIX}{self._secret}/{len(self._addresses)}"
            self.subjects[address] = subject
        return self._addresses[subject]
