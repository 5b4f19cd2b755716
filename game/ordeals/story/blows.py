"""Story of one attack, from the swing to the wound."""

from game.core.cards import BY_KEY
from game.ordeals.content import Annex
from game.ordeals.story.names import OrdealBeat, all_called, annex_used, called, cards_in, subject
from game.ordeals.tables import Hurt
from game.ordeals.view import CharacterView, OrdealView
from game.story.beats import of_kind
from game.story.parts import Group, Illustration
from game.story.pen import Pen, spelled

_WOUNDS = {
    Hurt.FLESH: ("{} is bleeding now.", "It draws blood from {}.", "{} will have a scar to show for that."),
    Hurt.MAIMING: ("{} staggers, properly hurt.", "Something gives, and {} cries out."),
    Hurt.CRIPPLING: ("{} goes down on one knee, and is slow to rise.", "{} will never be quite the same."),
    Hurt.MORTAL: ("{} takes a wound that nobody walks away from.", "{} looks down, and knows how bad it is."),
    Hurt.CARNAGE: ("What it does to {} is best not described.", "{} takes the whole terrible force of it."),
}
_STINGS = ("{} has no answer to that.", "That goes home, and {} shows it.", "For once, {} can think of nothing to say.")


def tell_attack(pen: Pen, beats: list[OrdealBeat]) -> Illustration | None:
    """Returns the cards, if they did real harm. A blow that comes to nothing is told only once for each pair."""
    attacker, facts = subject(beats[0]), beats[0].facts
    aimed_at = [facts["target"]] if beats[0].kind == "echo" else facts["targets"]
    targets = [who for who in map(subject, of_kind(beats, "parry", "armour", "unhurt", "wound")) if who.key in aimed_at]
    if not targets:
        return None
    doomed = all(_mortally_hurt(beats[0].before.character(who.key)) for who in targets)
    if doomed and pen.times("dead on feet") >= 2:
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
    groups = (Group(attacker.name, cards_in(beats[0])), Group("The parry", parried))
    worst = max(harmed.values())
    wound = "A Flesh wound" if worst == Hurt.FLESH else worst.word
    caption = f"{wound} for {all_called(beats[0].after.character(key) for key in harmed)}"
    return Illustration(tuple(group for group in groups if group.cards), caption) if groups[0].cards else None


def _worst_hurts(beats: list[OrdealBeat]) -> dict[str, Hurt]:
    worst: dict[str, Hurt] = {}
    for beat in of_kind(beats, "wound"):
        if beat.facts["what"] in ("taken", "body", "last_body"):
            key = beat.facts["who"]
            worst[key] = max(Hurt[beat.facts["level"].upper()], worst.get(key, Hurt.NONE))
    return worst


def tell_wounds(pen: Pen, beats: list[OrdealBeat]) -> None:
    before, after = beats[0].before, beats[-1].after
    for key, hurt in _worst_hurts(beats).items():
        who = after.character(key)
        if hurt < Hurt.FLESH:
            continue
        if who.sheet.bodies:
            _tell_losses(pen, who, before.character(key).bodies - who.bodies)
        elif _mortally_hurt(before.character(key)):
            name = called(who)
            pen.vary(
                "dead on feet",
                f"Somehow {name} is still standing.",
                f"Even that does not stop {name}.",
                f"{name} hardly seems to feel it any more.",
            )
        else:
            topic, wordings = ("stung", _STINGS) if _with_words(after) else (hurt.word, _WOUNDS[hurt])
            pen.vary(topic, *(wording.format(called(who)) for wording in wordings))


def _mortally_hurt(who: CharacterView) -> bool:
    return any(hurt >= Hurt.MORTAL for hurt in who.wounds)


def _tell_losses(pen: Pen, who: CharacterView, lost: int) -> None:
    if who.bodies and lost:
        pen.vary(
            "bodies",
            f"That is {spelled(lost)} fewer of {called(who)}.",
            f"{called(who)} is down to {spelled(who.bodies)}.",
        )


def _with_words(view: OrdealView) -> bool:
    weapons = [each for who in view.characters if not who.hero for each in who.sheet.annexes]
    return bool(weapons) and all("talk" in each.tags for each in weapons)


def _tell_swing(pen: Pen, beat: OrdealBeat, name: str, target: str) -> None:
    annex = annex_used(beat)
    if beat.kind == "echo":
        pen.vary(
            "echo",
            f"What {name} began comes back round at {target}.",
            f"{name}'s last blow is not finished with {target}.",
        )
    elif _with_words(beat.after):
        means = f" with a burst of {annex.name}" if annex else ""
        pen.vary(
            "argue",
            f"{name} rounds on {target}{means}.",
            f"“And another thing,” says {name} to {target}.",
            f"{name} interrupts {target}{means}.",
            f"{name} lets {target} finish, and then asks one small question.",
        )
    elif not annex or "fight" not in annex.tags:
        pen.vary(
            "lunge",
            f"{name} goes for {target}.",
            f"{name} catches {target} looking the other way.",
            f"{name} lashes out at {target}.",
            f"{name} sees a chance at {target}, and takes it.",
        )
    elif "ranged" in annex.nimbeds:
        weapon = _weapon(annex)
        pen.vary(
            "shoot",
            f"{name} lets fly at {target} with {weapon}.",
            f"{name} turns {weapon} on {target}.",
            f"{name} takes aim at {target}.",
        )
    else:
        weapon = _weapon(annex)
        pen.vary(
            "swing",
            f"{name} comes at {target} with {weapon}.",
            f"{name} closes with {target}, trusting to {weapon}.",
            f"{name} is on {target} in two strides.",
        )


def _weapon(annex: Annex) -> str:
    return f"the {annex.descendant}" if annex.descendant else annex.name


def _tell_escape(pen: Pen, beats: list[OrdealBeat], name: str, rattled: bool) -> None:
    parries = of_kind(beats, "parry")
    threatened = {hurt["level"] for beat in of_kind(beats, "threat") for hurt in beat.facts["hurts"]}
    if parries and threatened & {"mortal", "carnage"}:
        pen.vary(
            "saved",
            f"It ought to be the end of {name}, who has {BY_KEY[parries[0].facts['card']].name} to say otherwise.",
            f"It is a killing blow, and {name} gets out of its way by inches.",
            f"Nobody is more surprised than {name} to be alive afterwards.",
        )
    elif rattled:
        pen.vary(
            "rattled",
            f"{name} is rattled, but no worse.",
            f"It is near enough to make {name} flinch.",
            f"{name} loses the thread for a moment.",
        )
    elif of_kind(beats, "armour"):
        pen.vary(
            "armour", "It rings off armour.", f"{name} has armour to thank for the next breath.", "The armour holds."
        )
    else:
        pen.vary("parried", f"{name} turns it aside.", f"{name} saw that coming.", "It comes to nothing.")
