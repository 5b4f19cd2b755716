"""Telling on a phone: a passage typed, spoken or picked from our ideas, and a narrator's memory."""

from collections.abc import Iterator

from game.colossus.memories import LONGEST_OUTCOME
from game.colossus.passages import LONGEST_PASSAGE
from game.colossus.phone.holder import Holder, button, said, words
from game.colossus.steps import LETTERS
from game.colossus.view import Idea, Passage, TurnView
from game.core.moves import Gesture
from game.core.panels import Blank, Form, Panel, Where
from game.core.table_talk import LONGEST_LINE


def typed_text(passage: Passage) -> str:
    return passage.text if passage.source == "typed" else ""


def idea_form(idea: Idea, number: int, moves: Gesture, instead_of: Passage | None = None) -> Form:
    asks = words("idea.asks") if instead_of and typed_text(instead_of) else ""
    return Form(idea.title or words("idea", number=number), moves, note=idea.text, asks=asks)


def to_tell(holder: Holder) -> Iterator[Panel]:
    """The holder's passages. Until the end, only the newest lies beside the hand."""
    view = holder.view
    for passage in view.passages:
        if passage.teller == holder.seat:
            yield _passage(holder, passage, "now" if view.outcome or passage is view.passages[-1] else "story")


def _passage(holder: Holder, passage: Passage, where: Where) -> Panel:
    topic, (kind, _, whose) = passage.topic, passage.topic.partition("-")
    who = holder.view.seat(whose).character if kind in ("wish", "after") else None
    blank = Blank(words("own_words"), typed_text(passage), LONGEST_PASSAGE)
    forms = [Form(words("publish"), (holder.move("describe", topic),), (blank,))]
    if passage.source != "spoken":
        asks = words("aloud.asks") if typed_text(passage) else ""
        forms.append(button("aloud", holder.move("speak", topic), asks=asks))
    for number, idea in enumerate(passage.ideas, 1):
        if number != passage.picked:
            forms.append(idea_form(idea, number, (holder.move("pick", topic, number),), passage))
    return Panel(words(f"tell.{kind}", name=who and who.name), forms=tuple(forms), where=where, folded=True)


def remembering(holder: Holder, turn: TurnView) -> Iterator[Panel]:
    move, ours = holder.move, turn.suggestion
    blanks = (
        Blank(words("memory"), typed_text(turn.memory), LONGEST_LINE, optional=True),
        *(
            Blank(words(f"outcome.{letter.lower()}"), typed_text(outcome), LONGEST_OUTCOME, optional=True)
            for letter, outcome in zip(LETTERS, turn.outcomes, strict=True)
        ),
    )
    moves = (move("memory"), *(move("outcome", letter) for letter in LETTERS))
    yield Panel(words("memory.type"), forms=(Form(words("publish"), moves, blanks, apart=True),), folded=True)
    if turn.memory.source == "typed":
        return
    another = button("memory.another", move("another"))
    if turn.memory.source == "ours":
        yield Panel(words("memory.other"), forms=(another, button("aloud", move("aloud"))), folded=True)
        return
    endings = (words("lettered", letter=letter, text=text) for letter, text in zip(LETTERS, ours.outcomes, strict=True))
    forms = (button("memory.borrow", move("borrow")), another)
    yield Panel(words("memory.stuck"), said(ours.text, *endings), forms, folded=True)
