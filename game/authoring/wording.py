"""The sentences that an author has not written: for a move, a zone and a prompt."""

import re
from collections.abc import Sequence
from typing import Any, Literal

from game.authoring.faults import Mistake
from game.core.words import listed

Part = Literal["card", "from", "to", "on", "with", "choice"]
"""What a detail is to its move. One that is neither the card nor a plain choice follows that preposition."""

_PARTICLE = re.compile("aside|at|away|back|down|for|from|in|into|off|on|onto|out|over|to|under|up|with")
_NOT_A_NOUN = re.compile(
    "(at|for|in|off|on|out|to|under|up) .*|.* (aside|away|out)|drawn|held|kept|lost|sold|spent|taken|told|won|"
    "banished|captured|discarded|played|scored|used"
)


def sentence(verb: str, parts: Sequence[Part], words: Sequence[str]) -> str:
    """Such as "steals a card from Ana", "picks up Mint" and "names a suit: Hearts"."""

    def those(wanted: str) -> list[str]:
        return [word for part, word in zip(parts, words, strict=False) if part == wanted]

    ending = verb.rpartition(" ")[2]
    has_object = " " in verb and not _PARTICLE.fullmatch(ending)
    first = next((part for part in ("card", "on", "choice") if those(part)), None)
    if first is None:
        return verb
    text = f"{verb}{':' * has_object} {listed(those(first))}"
    for part in ("from", "with", "to", "on"):
        if part != first and those(part):
            text += f" {part} {listed(those(part))}"
    return f"{text}: {', '.join(those('choice'))}" if first != "choice" and those("choice") else text


def third_person(words: str) -> str:
    verb, space, rest = words.partition(" ")
    if verb.endswith(("s", "sh", "ch", "x", "z", "o")):
        verb += "e"
    elif verb.endswith("y") and verb[-2:-1] not in "aeiou":
        verb = verb[:-1] + "ie"
    return f"{verb}s{space}{rest}"


def place(label: str, whose: str = "") -> str:
    """Such as "the stock", "column 2", "Ana's hand" and "the cards in play". `whose` is a possessive."""
    label = label.lower().removeprefix("the ")
    if _NOT_A_NOUN.fullmatch(label):
        label = f"cards {label}"
    return f"{whose} {label}" if whose else label if label.rpartition(" ")[2].isdigit() else f"the {label}"


def as_their_own(words: str, name: str) -> str:
    """A zone, in a sentence whose subject is that player."""
    label = words.removeprefix(f"{name}'s ")
    return label if label == words or label[-1:].isdigit() else f"their {label}"


def usual_prompt(verbs: Sequence[str]) -> str:
    """It is the same whatever the player holds, since everybody reads it."""
    return f"it is your turn to {listed(verbs, 'or')}." if len(verbs) <= 2 else "it is your turn."


def after_a_name(prompt: str) -> str:
    first, space, rest = prompt.strip().partition(" ")
    text = f"{first.lower() if first.istitle() and first != 'I' else first}{space}{rest}"
    return f"{text}." if text[-1:].isalnum() else text


def filled(template: str, named: dict[str, Any], line: int) -> str:
    try:
        return template.format(**named)
    except KeyError as error:
        raise Mistake(f"These words can name {listed(named)} in braces, but not {error}.", line) from None
    except (AttributeError, IndexError, TypeError, ValueError, Mistake) as error:
        raise Mistake(f"The braces in these words cannot be filled in: {error}", line) from None
