"""Each win's line of story. Telling never affects the score."""

from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from game.core.actions import Actions, unlisted
from game.core.chance import Chance
from game.core.decktet import DecktetCard
from game.core.errors import Refused
from game.core.table_talk import LONGEST_LINE
from game.core.words import capitalised, listed, typed
from game.epic.content import RIVAL, Content
from game.epic.pieces import Venture
from game.epic.state import Epic
from game.epic.steps import ENCOUNTER

actions = Actions[Epic]()


def beginnings(content: Content, muse: Chance, heroes: Mapping[str, Sequence[DecktetCard]]) -> list[str]:
    phrases = muse.shuffle(list(content.beginnings))
    return [
        f"{capitalised(listed(card.name for card in pair))} {phrases[index % len(phrases)]}."
        for index, pair in enumerate(heroes.values())
    ]


def line(epic: Epic, venture: Venture) -> str:
    """Made from the Oracle, the team, the card, the place and any rival, and never too long to be retyped."""
    content = epic.content
    omen = _pick(epic, content.omens[venture.oracle])
    opening = [omen]
    if venture.prize == ENCOUNTER:
        opening.insert(epic.muse.below(2), _pick(epic, content.settings[epic.place.key]))
    deed = _pick(epic, content.deeds[epic.prize(venture.prize).key])
    rivalry = f", {_pick(epic, content.rivalries).replace(RIVAL, epic.names[venture.outdid])}" if venture.outdid else ""
    team = [each.name for each in venture.team]
    in_brief = listed(team if len(team) < 3 else [team[0], "the others"])
    wordings = (
        f"{', '.join(opening)}, {listed(team)} {deed}{rivalry}.",
        f"{', '.join(opening)}, {in_brief} {deed}{rivalry}.",
        f"{omen}, {in_brief} {deed}.",
    )
    return next(wording for wording in map(capitalised, wordings) if len(wording) <= LONGEST_LINE)


def _pick(epic: Epic, phrases: Sequence[str]) -> str:
    """One that no tale has used yet, if there is any."""
    told = " ".join(verse.text for party in epic.parties.values() for verse in party.tale).lower()
    unused = [each for each in phrases if not _occurs(each, told)] or phrases
    return unused[epic.muse.below(len(unused))]


def _occurs(phrase: str, told: str) -> bool:
    words = phrase.lower()
    return all(part in told for part in words.split(RIVAL)) if RIVAL in words else words in told


def check_rewrite(epic: Epic, seat: str, number: int, text: str) -> str:
    count = len(epic.parties[seat].tale) if seat in epic.parties else 0
    if not 1 <= number <= count:
        raise Refused("story.rewrite", f"A player may rewrite the lines of their own tale, and this one has {count}.")
    return typed(text, "A line", LONGEST_LINE)


@actions.add("rewrite", check=check_rewrite, options=unlisted, out_of_turn=True)
def rewrite(epic: Epic, seat: str, number: int, text: str) -> None:
    tale = epic.parties[seat].tale
    tale[number - 1] = replace(tale[number - 1], text=check_rewrite(epic, seat, number, text))
    epic.tell("line", f"{epic.names[seat]} tells it this way: “{tale[number - 1].text}”")
