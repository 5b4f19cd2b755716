"""The Temple on a phone: characters, roles, the accusation, the sealed vote and the end."""

from collections.abc import Iterator

from game.colossus import turns
from game.colossus.characters import LONGEST_ITEM, LONGEST_WISH, MAKING
from game.colossus.phone.holder import Holder, button, for_all, lit, said, words
from game.colossus.steps import Step
from game.colossus.view import CharacterView, QuestView, Seat
from game.core.panels import Blank, Form, Panel
from game.core.seats import LONGEST_NAME

_LONGEST = {"name": LONGEST_NAME, "item": LONGEST_ITEM, "wish": LONGEST_WISH}


def role(holder: Holder) -> Panel:
    """It has the same title, place and count of lines whatever it holds."""
    view, me = holder.view, holder.me
    key, side = f"role.{me.role}", "guide" if holder.is_guide else "player"
    aim = turns.words(f"{key}.{side}" if view.house.dormin else "role.none")
    looking = view.step == Step.OPENING and holder.seat in view.undecided
    return Panel(words("role"), (f"{turns.words(key)}.", aim), where="now" if looking else "you", secret=True)


def described(seat: Seat, who: CharacterView) -> str:
    item = words("carries", item=who.item) if who.item else ""
    wish = words("wishes", wish=who.wish) if who.wish else words("wishes.spoken")
    return " ".join(said(words("plays", name=seat.name, character=who.name), item, wish))


def at_the_temple(holder: Holder) -> Iterator[Panel]:
    view, move = holder.view, holder.move
    if view.step == Step.OPENING and holder.seat in view.undecided:
        yield Panel("", forms=(lit(button("ready", move("done"), awaited=True)),))
    if view.step in MAKING and holder.me.in_party and holder.me.character:
        yield _sheet(holder, holder.me.character)
    if view.step == Step.BARGAIN:
        seal = button("bargain", for_all("onward"), note=words("bargain.note"))
        yield Panel("", forms=(seal if holder.me.in_party else lit(seal),))
    if view.step in (Step.BARGAIN, Step.TEMPLE):
        who = "players" if view.taletop_tells else "taletop"
        change = button(f"storyteller.{who}", move("storyteller", who))
        yield Panel(words("storyteller"), (words(f"storyteller.{who}.note"),), (change,), folded=True)
    if view.may_accuse:
        yield from _accusing(holder)
    if view.step in (Step.OFFER, Step.VOTE, Step.RECKONING):
        yield from _voting(holder)


def _sheet(holder: Holder, who: CharacterView) -> Panel:
    """A blank starts empty where the words are ours, so that there is nothing to rub out."""
    blanks = tuple(
        Blank(words(f"sheet.{part}"), "" if part in who.ours else getattr(who, part), longest, optional=True)
        for part, longest in _LONGEST.items()
    )
    forms = (
        Form(words("sheet.keep"), tuple(map(holder.move, _LONGEST)), blanks, apart=True, main=True),
        *[button("sheet.another", holder.move("another")), button("sheet.aloud", holder.move("aloud"))]
        * bool(who.ours),
    )
    lines = said(described(holder.me, who), words("sheet.ours") * bool(who.ours))
    return Panel(words("sheet"), lines, forms, folded=holder.view.step != Step.BARGAIN)


def _accusing(holder: Holder) -> Iterator[Panel]:
    if not holder.decides:
        return
    yield Panel("", forms=(button("trust_all", for_all("turn"), asks=words("trust_all.asks")),))
    forms = []
    for seat in holder.view.party:
        if seat.character and seat.seat != holder.seat:
            facts = {"name": seat.name, "character": seat.character.name}
            label, asks = words("accuse", **facts), words("accuse.asks", **facts)
            forms.append(Form(label, (for_all("accuse", seat.seat),), asks=asks))
    yield Panel(words("accuse.title"), forms=tuple(forms), folded=True, covers=("accuse",))


def _voting(holder: Holder) -> Iterator[Panel]:
    view, me = holder.view, holder.me
    if holder.is_guide and view.step == Step.OFFER:
        offers = (words("named", name=it.character.name, text=it.offer) for it in view.party if it.character)
        yield Panel(words("offers"), tuple(offers))
    elif me.vote:
        yield Panel(words("choice"), (words(f"choice.{me.vote}"),), secret=True)
    elif me.offer and view.step == Step.VOTE:
        forms = tuple(button(verb, holder.move(verb), awaited=True) for verb in ("accept", "refuse"))
        yield Panel(words("offer"), (me.offer,), forms)


def how_it_ended(view: QuestView) -> Iterator[str]:
    assert view.outcome
    winners = [view.name_of(seat) for seat in view.outcome.winners]
    yield words("victory", names=winners) if winners else words("victory.nobody")
    for seat in view.seats:
        if seat.character and seat.epilogue:
            told = view.passage(f"after-{seat.seat}")
            yield words("named", name=seat.character.name, text=seat.epilogue) if told else seat.epilogue
    if closing := view.passage("closing"):
        yield closing.text
