"""The Guide's private notes on a phone. An honest Guide's are just like a corrupt one's."""

from collections.abc import Iterator

from game.colossus.characters import LONGEST_TWIST
from game.colossus.content import Foe
from game.colossus.phone.holder import Holder, button, words
from game.colossus.phone.telling import idea_form
from game.colossus.steps import Step
from game.colossus.view import FightView, FoeView, Notes
from game.core.panels import Blank, Form, Panel, Where


def picture_of(foe: Foe | FoeView | FightView) -> str:
    return foe.picture or f"colossi/{foe.silhouette}"


def guides_notes(holder: Holder, notes: Notes) -> Iterator[Panel]:
    view = holder.view
    if foe := notes.foe:
        lines = [words(f"foe.{part}", text=getattr(foe, part)) for part in ("clue", "gimmick", "weak_spot")]
        lines += [words("foe.stage", stage=at, title=it.title, text=it.text) for at, it in enumerate(foe.stages, 1)]
        swap = button("swap", holder.move("swap"))
        where: Where = "now" if view.step in (Step.BARGAIN, Step.OPENING, Step.REWARD) else "you"
        yield Panel(words("foe", name=foe.name), tuple(lines), (swap,), where, picture_of(foe), folded=True)
    for twist in notes.twists if view.house.dormin else ():
        who = view.seat(twist.topic).character
        assert who
        blank = Blank(words("twist.blank"), twist.text, LONGEST_TWIST)
        ideas = (
            idea_form(idea, number, (holder.move("twist", twist.topic, idea.text),), twist)
            for number, idea in enumerate(twist.ideas, 1)
            if number != twist.picked
        )
        forms = (Form(words("twist.keep"), (holder.move("twist", twist.topic),), (blank,), aside=True), *ideas)
        wish = words("wishes", wish=who.wish) if who.wish else words("wishes.spoken")
        yield Panel(words("twist", name=who.name), (wish, words("twist.note")), forms, "you", folded=True)
