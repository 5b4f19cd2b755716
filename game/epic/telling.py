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
    """Made from the Oracle, the team, the card, the place and any rival, with each phrase chosen at random."""
    content, card = epic.content, epic.prize(venture.prize)
    told = " ".join(verse.text for party in epic.parties.values() for verse in party.tale).lower()

    def pick(phrases: Sequence[str]) -> str:
        unused = [phrase for phrase in phrases if phrase.split(RIVAL)[0].lower() not in told] or phrases
        return unused[epic.muse.below(len(unused))]

    opening = [pick(content.omens[venture.oracle])]
    if venture.prize == ENCOUNTER:
        opening.insert(epic.muse.below(2), pick(content.settings[epic.place.key]))
    deed = pick(content.deeds[card.key.replace("-", "_")])
    text = f"{capitalised(', '.join(opening))}, {listed(each.name for each in venture.team)} {deed}"
    if venture.outdid:
        text += f", {pick(content.rivalries).replace(RIVAL, epic.names[venture.outdid])}"
    return f"{text}."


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
