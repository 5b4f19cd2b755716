"""The moves that name heroes and choose how a line is told, which never affect chance or the score.

A tale's lines are numbered: 0 is its opening, then come its wins, and once the match is over one more closes it.
"""

from typing import TypeVar

from msgspec.structs import replace

from game.core.actions import Actions, unlisted
from game.core.decktet import DecktetCard
from game.core.seats import LONGEST_NAME, typed
from game.core.table_talk import LONGEST_LINE
from game.epic.state import Epic, Party, named
from game.epic.steps import refusal
from game.epic.tale import Telling, Voice

T = TypeVar("T", bound=Telling)

actions = Actions[Epic]()


def decided(line: T, ours: bool) -> T:
    """A line that nobody has chosen for is ours, or else was told aloud."""
    return replace(line, voice=Voice.OURS if ours else Voice.SPOKEN) if line.voice is Voice.OPEN else line


def opening_of(epic: Epic, seat: str) -> Telling:
    party = epic.parties[seat]
    return decided(party.opening, bool(party.beginning) or epic.uses_our_words(seat))


def settle(epic: Epic) -> None:
    """As the table moves on, so that a later change of storyteller leaves what was told as it was."""
    for seat, party in epic.parties.items():
        if party.tale:
            party.tale[-1] = decided(party.tale[-1], epic.uses_our_words(seat))
        elif party.opening.voice is Voice.OPEN:
            party.opening = opening_of(epic, seat)


def _party(epic: Epic, seat: str) -> Party:
    if seat not in epic.parties:
        raise refusal("story.rewrite.table")
    return epic.parties[seat]


def _lines(epic: Epic, seat: str) -> list[Telling]:
    party = _party(epic, seat)
    return [party.opening, *party.tale, *[party.closing] * bool(epic.outcome)]


def check_number(epic: Epic, seat: str, number: int) -> None:
    if number not in range(len(_lines(epic, seat))):
        raise refusal("story.rewrite", count=len(epic.parties[seat].tale))


def _retell(epic: Epic, seat: str, number: int, voice: Voice, text: str = "", redraw: bool = False) -> None:
    party = epic.parties[seat]

    def retold(line: T) -> T:
        return replace(line, voice=voice, text=text, redraws=line.redraws + redraw)

    if number == 0:
        party.opening = retold(party.opening)
    elif number > len(party.tale):
        party.closing = retold(party.closing)
    else:
        party.tale[number - 1] = retold(party.tale[number - 1])


def check_rewrite(epic: Epic, seat: str, number: int, text: str) -> str:
    check_number(epic, seat, number)
    return typed(text, "line", LONGEST_LINE)


@actions.add("rewrite", check=check_rewrite, options=unlisted, out_of_turn=True, typed=True, after_the_end=True)
def rewrite(epic: Epic, seat: str, number: int, text: str) -> None:
    _retell(epic, seat, number, Voice.WRITTEN, line := check_rewrite(epic, seat, number, text))
    epic.tell("line.retold", seat=seat, name=epic.names[seat], line=line, retold=True)


@actions.add("speak", check=check_number, options=unlisted, out_of_turn=True, after_the_end=True)
def speak(epic: Epic, seat: str, number: int) -> None:
    _retell(epic, seat, number, Voice.SPOKEN)


@actions.add("take", check=check_number, options=unlisted, out_of_turn=True, after_the_end=True)
def take(epic: Epic, seat: str, number: int) -> None:
    _retell(epic, seat, number, Voice.OURS)


@actions.add("another", check=check_number, options=unlisted, out_of_turn=True, after_the_end=True)
def another(epic: Epic, seat: str, number: int) -> None:
    """It changes the suggestion, and not whose words are used."""
    line = _lines(epic, seat)[number]
    _retell(epic, seat, number, line.voice, line.text, redraw=True)


@actions.add("fill", check=_party, options=unlisted, out_of_turn=True, after_the_end=True)
def fill(epic: Epic, seat: str) -> None:
    """Take our words for every line that is not written."""
    for number, line in enumerate(_lines(epic, seat)):
        if line.voice is not Voice.WRITTEN:
            take(epic, seat, number)


def check_name(epic: Epic, seat: str, hero: str, name: str) -> str:
    named([member.card for member in _party(epic, seat).members[:2]], hero, "story.name.stranger")
    name = typed(name, "name", LONGEST_NAME)
    if any(key != hero and other.casefold() == name.casefold() for key, other in epic.hero_names.items()):
        raise refusal("story.name.taken", name=name)
    return name


@actions.add("name", check=check_name, options=unlisted, out_of_turn=True, typed=True, after_the_end=True)
def name_hero(epic: Epic, seat: str, hero: str, text: str) -> None:
    """To give a hero the card's own name takes the other away."""
    card, name = DecktetCard(hero), check_name(epic, seat, hero, text)
    others = {key: other for key, other in epic.hero_names.items() if key != hero}
    epic.hero_names = (
        others if name.casefold() in (card.name.casefold(), card.title.casefold()) else others | {hero: name}
    )
    epic.tell("named", seat=seat, name=epic.names[seat], card=hero, called=name)
