"""The sentences of Epic in save 1."""

from game.core.messages import Facts
from game.files.migration.sentences import Forms, Old

_FORMS = Forms({})


def facts_of(old: Old) -> Facts | None:
    return _FORMS.read(old)
