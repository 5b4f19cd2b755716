"""Verses: composing and rewriting each win's line of story, which never affects the score."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

from msgspec.structs import replace

from game.core.actions import Actions, unlisted
from game.core.chance import Chance
from game.core.decktet import DecktetCard
from game.core.seats import typed
from game.core.table_talk import LONGEST_LINE
from game.core.words import capitalised, listed
from game.epic.content import RIVAL, Content, Phrases
from game.epic.pieces import Venture
from game.epic.state import Epic
from game.epic.steps import ENCOUNTER, PLACE, refusal

actions = Actions[Epic]()


def beginnings(content: Content, muse: Chance, heroes: Mapping[str, Sequence[DecktetCard]]) -> list[str]:
    phrases = muse.shuffle(list(content.beginnings))
    return [
        f"{capitalised(listed(card.name for card in pair))} {phrases[index % len(phrases)]}."
        for index, pair in enumerate(heroes.values())
    ]


def line(epic: Epic, venture: Venture, card: DecktetCard) -> str:
    """Made from the Oracle, the team, the card, the place and any rival, and never too long to be retyped."""
    content, muse = epic.content, epic.muse
    told = " ".join([verse.text for party in epic.parties.values() for verse in party.tale]).lower()
    opening = [omen := _pick(content.omens[venture.oracle], told, muse)]
    if venture.prize == ENCOUNTER:
        opening.insert(muse.below(2), _pick(content.settings[epic.prize(PLACE).key], told, muse))
    deed = _pick(content.deeds[card.key], told, muse)
    rivalry = ""
    if venture.outdid:
        rivalry = ", " + _pick(content.rivalries, told, muse).replace(RIVAL, epic.names[venture.outdid])
    team = [each.name for each in venture.team]
    if len(in_full := capitalised(f"{', '.join(opening)}, {listed(team)} {deed}{rivalry}.")) <= LONGEST_LINE:
        return in_full
    in_brief = listed(team if len(team) < 3 else [team[0], "the others"])
    shorter = capitalised(f"{', '.join(opening)}, {in_brief} {deed}{rivalry}.")
    return shorter if len(shorter) <= LONGEST_LINE else capitalised(f"{omen}, {in_brief} {deed}.")


def _pick(phrases: Phrases, told: str, muse: Chance) -> str:
    """One that has not been `told` yet, if there is any."""
    unused = []
    for phrase, pieces in _traces(phrases):
        for piece in pieces:
            if piece not in told:
                unused.append(phrase)
                break
    choices = unused or phrases
    return choices[muse.below(len(choices))]


@lru_cache(maxsize=2**8)
def _traces(phrases: Phrases) -> list[tuple[str, list[str]]]:
    """Each phrase, with what it leaves in a tale whoever the rival was."""
    return [(phrase, phrase.lower().split(RIVAL)) for phrase in phrases]


def check_rewrite(epic: Epic, seat: str, number: int, text: str) -> str:
    count = len(epic.parties[seat].tale) if seat in epic.parties else 0
    if not 1 <= number <= count:
        raise refusal("story.rewrite", count=count)
    return typed(text, "line", LONGEST_LINE)


@actions.add("rewrite", check=check_rewrite, options=unlisted, out_of_turn=True, typed=True)
def rewrite(epic: Epic, seat: str, number: int, text: str) -> None:
    tale = epic.parties[seat].tale
    tale[number - 1] = replace(tale[number - 1], text=check_rewrite(epic, seat, number, text))
    epic.tell("line.retold", seat=seat, name=epic.names[seat], line=tale[number - 1].text, retold=True)
