"""An Ordeal's attacks and wounds, as its story tells them."""

from game.core.cards import BY_KEY
from game.ordeals.story.voice import OrdealBeat, Voice, all_called, annex_used, called, cards_in, subject, words
from game.ordeals.tables import Hurt
from game.ordeals.view import CharacterView, OrdealView
from game.story.beats import of_kind
from game.story.parts import Group, Illustration
from game.story.pen import spelled


def tell_attack(pen: Voice, beats: list[OrdealBeat]) -> Illustration | None:
    """Returns the cards, if they did real harm. A blow that comes to nothing is told only once for each pair."""
    attacker, facts = subject(beats[0]), beats[0].facts
    aimed_at = [facts["target"]] if beats[0].kind == "echo" else facts["targets"]
    targets = [who for who in map(subject, of_kind(beats, "parry", "armour", "unhurt", "wound")) if who.key in aimed_at]
    if not targets:
        return None
    doomed = all(_mortally_hurt(beats[0].before.character(who.key)) for who in targets)
    if doomed and pen.times("dead_on_feet") >= 2:
        return None
    hurts = _worst_hurts(beats)
    harmed = {key: hurt for key, hurt in hurts.items() if hurt >= Hurt.FLESH}
    fresh = pen.first_time(f"{attacker.key} at {targets[0].key}")
    if not (harmed or fresh or (hurts and pen.first_time(f"rattled {targets[0].key} {beats[0].before.round}"))):
        return None
    _tell_swing(pen, beats[0], called(attacker), all_called(targets))
    if not harmed:
        _tell_escape(pen, beats, called(targets[0]), rattled=bool(hurts))
        return None
    tell_wounds(pen, beats)
    parried = tuple(BY_KEY[beat.facts["card"]] for beat in of_kind(beats, "parry"))
    groups = (Group(attacker.name, cards_in(beats[0])), Group(words("figure.parry"), parried))
    worst, hurt_ones = max(harmed.values()), all_called(map(beats[0].after.character, harmed))
    caption = words("figure.flesh" if worst == Hurt.FLESH else "figure.wound", level=worst.word, who=hurt_ones)
    return Illustration(tuple(group for group in groups if group.cards), caption) if groups[0].cards else None


def _worst_hurts(beats: list[OrdealBeat]) -> dict[str, Hurt]:
    worst: dict[str, Hurt] = {}
    for beat in of_kind(beats, "wound"):
        if beat.facts["what"] in ("taken", "body", "last_body"):
            key = beat.facts["who"]
            worst[key] = max(Hurt[beat.facts["level"].upper()], worst.get(key, Hurt.NONE))
    return worst


def tell_wounds(pen: Voice, beats: list[OrdealBeat]) -> None:
    before, after = beats[0].before, beats[-1].after
    for key, hurt in _worst_hurts(beats).items():
        who = after.character(key)
        if hurt < Hurt.FLESH:
            continue
        if who.sheet.bodies:
            _tell_losses(pen, who, before.character(key).bodies - who.bodies)
        elif _mortally_hurt(before.character(key)):
            pen.vary("dead_on_feet", name=called(who), level=hurt.word)
        else:
            pen.vary("stung" if _with_words(after) else hurt.word, name=called(who), level=hurt.word)


def _mortally_hurt(who: CharacterView) -> bool:
    return any(hurt >= Hurt.MORTAL for hurt in who.wounds)


def _tell_losses(pen: Voice, who: CharacterView, lost: int) -> None:
    if who.bodies and lost:
        pen.vary("bodies", lost=spelled(lost), name=called(who), left=spelled(who.bodies))


def _with_words(view: OrdealView) -> bool:
    """An Annex that suits both words and blows shows nothing either way."""
    tags = [each.tags for who in view.characters if not who.for_heroes for each in who.sheet.annexes]
    telling = ["talk" in each for each in tags if not {"talk", "fight"} <= set(each)]
    return bool(telling) and all(telling)


def _tell_swing(pen: Voice, beat: OrdealBeat, name: str, target: list[str]) -> None:
    annex = annex_used(beat)
    weapon = annex.name if annex else ""
    if beat.kind == "echo":
        key = "echo"
    elif _with_words(beat.after):
        key = "argue.annex" if annex else "argue"
    elif annex and "fight" in annex.tags:
        key = "shoot" if "ranged" in annex.nimbeds else "swing"
        weapon = words("the", name=annex.descendant) if annex.descendant else weapon
    else:
        key = "lunge"
    pen.vary(key, name=name, target=target, weapon=weapon)


def _tell_escape(pen: Voice, beats: list[OrdealBeat], name: str, rattled: bool) -> None:
    parries = of_kind(beats, "parry")
    threatened = {hurt["level"] for beat in of_kind(beats, "threat") for hurt in beat.facts["hurts"]}
    if parries and threatened & {"mortal", "carnage"}:
        pen.vary("saved", name=name, card=parries[0].facts["card"])
    elif rattled:
        pen.vary("rattled", name=name)
    else:
        pen.vary("armour" if of_kind(beats, "armour") else "parried", name=name)
