"""A character and their Annexes, as one viewer sees them."""

from functools import lru_cache

from msgspec.structs import replace

from game.core.cards import FACE_DOWN
from game.ordeals import annexes, defence, tables
from game.ordeals.characters import Character, Gear
from game.ordeals.sheets import MOST_OLD_WOUNDS, Annex, Sheet
from game.ordeals.sittings import may_see
from game.ordeals.state import Ordeal
from game.ordeals.tables import Held, Hurt
from game.ordeals.view import AnnexView, CharacterView, Turn


def character_view(ordeal: Ordeal, character: Character, viewer: str | None) -> CharacterView:
    key, own = character.key, may_see(ordeal, character, viewer)
    return CharacterView(
        key=key,
        name=character.name,
        seat=character.seat,
        hero=character.hero,
        sheet=character.sheet,
        pool=tuple(character.pool) if own else (Held(FACE_DOWN),) * len(character.pool),
        prepared=tuple(character.prepared),
        annexes=tuple(_annex(ordeal, character, number, gear) for number, gear in enumerate(character.gear, 1)),
        grt=character.grt,
        armour=character.armour,
        bodies=character.bodies,
        chi=character.chi,
        proficiencies=character.proficiencies,
        wounds=tuple(sorted((wound.level for wound in character.wounds), reverse=True)),
        fresh=tuple(wound.level for wound in character.wounds if not wound.applied),
        taken=tuple(character.taken),
        personality=character.personality,
        draw_lost=character.draw_lost,
        parries=defence.most_parries(ordeal, character),
        parries_from=character.parries_from if own else None,
        at=character.at,
        way=character.way,
        beaten=tuple(character.beaten),
        carry=character.carry,
        quarry=character.quarry,
        out=character.out,
        turn=_turn(ordeal, character),
        afterwards=_afterwards(character) if ordeal.outcome and character.hero else None,
    )


def _turn(ordeal: Ordeal, character: Character) -> Turn:
    if character.out or not ordeal.in_round or character.key not in ordeal.order:
        return ""
    if character.key == ordeal.actor:
        return "acting"
    return "to come" if character.key in ordeal.waiting else "acted"


def _afterwards(character: Character) -> Sheet | None:
    if character.handicap or not character.personality:
        return None
    return replace(
        character.sheet,
        annexes=tuple(gear.annex for gear in character.gear if not gear.lost),
        proficiencies=character.proficiencies,
        alternates=character.alternates,
        wounds=tuple(wound.level.name.lower() for wound in character.wounds if wound.level < Hurt.MORTAL)[
            :MOST_OLD_WOUNDS
        ],
    )


def _annex(ordeal: Ordeal, character: Character, number: int, gear: Gear) -> AnnexView:
    annex, proficient = gear.annex, gear.suits(ordeal.scenario.tags)
    in_use = character.key == ordeal.actor and ordeal.draft is not None and ordeal.draft.annex == number - 1
    return AnnexView(
        number=number,
        annex=annex,
        readiness="in use" if in_use else annexes.readiness(ordeal, character, gear),
        draws=tables.reduce(annex.score(proficient)),
        rt=gear.rt,
        jam=character.jams.get(annex.descendant, 0),
        echo=gear.echo[0] if gear.echo else 0,
        echo_at=gear.echo[1] if gear.echo else None,
        used=gear.used,
        working=_annex_working(annex, proficient),
    )


@lru_cache(maxsize=256)
def _annex_working(annex: Annex, proficient: bool) -> str:
    score = annex.score(proficient)
    halved = f", halved to {score} without Proficiency" * (not proficient)
    holder = f"the {annex.descendant}" if annex.descendant else "you, and each costs a turn"
    white = f" As a {annex.kind.title()} it also gives {annex.grt} white (GRT) to {holder}." * bool(annex.grt)
    return (
        f"Boon {annex.boon} Reduces to {tables.reduce(annex.boon)}{halved}, and {score} to a draw of "
        f"{'half a card' if score == 1 else tables.reduce(score)}. It then takes {annex.rt} red chips (RT), "
        f"and sheds one each Phase.{white}"
    )
