"""A campaign: a named party, what each Ordeal costs it, and its recovery in between. Each change gives a new one."""

from collections import Counter
from collections.abc import Iterable
from typing import Annotated, Self

from msgspec import Meta
from msgspec.structs import replace

from game.core.words import counted, listed, unused_name
from game.files.content import Name, Part
from game.ordeals import content
from game.ordeals.content import MOST_ANNEXES, MOST_HEROES, MOST_OLD_WOUNDS, Annex, OldWound, Sheet
from game.ordeals.tables import Hurt
from game.ordeals.view import CharacterView, OrdealView

LONGEST_NAME = 40
_MOST_PROFICIENCIES = 12
_WORST_FIRST: tuple[OldWound, ...] = ("crippling", "maiming", "flesh", "distract")
_LIGHT = ("flesh", "distract")


class Member(Part, frozen=True, omit_defaults=True):
    number: int
    """Theirs for good, whatever they are called."""
    sheet: Sheet
    player: str = ""
    sits_out: bool = False
    fallen: str = ""
    """Why they cannot go on: dead, dying or unconscious."""
    lost_annexes: tuple[Annex, ...] = ()
    lost_proficiencies: Annotated[int, Meta(ge=0)] = 0

    @property
    def can_rest(self) -> bool:
        return not self.fallen and any(wound in _LIGHT for wound in self.sheet.wounds)

    @property
    def can_heal(self) -> bool:
        harmed = self.fallen or self.sheet.wounds or self.lost_annexes or self.lost_proficiencies
        return bool(harmed) and self.fallen != "dead"

    @property
    def condition(self) -> str:
        if self.fallen == "dead":
            return "dead"
        return _in_words(self.fallen, self.sheet.wounds, self.lost_annexes, self.lost_proficiencies) or "unhurt"

    def rested(self) -> Self:
        """Rest clears Distract and Flesh wounds."""
        wounds = tuple(wound for wound in self.sheet.wounds if wound not in _LIGHT)
        return replace(self, sheet=replace(self.sheet, wounds=wounds)) if self.can_rest else self

    def healed(self) -> Self:
        """Bring them round, or else close their worst wound and give back what it cost. The last gives back all."""
        if not self.can_heal:
            return self
        if self.fallen:
            return replace(self, fallen="")
        worst, *wounds = _worst_first(self.sheet.wounds) or [None]
        annexes = self.lost_annexes[: int(worst == "crippling")] if wounds else self.lost_annexes
        regained = min(int(worst == "maiming"), self.lost_proficiencies) if wounds else self.lost_proficiencies
        held = {each.name for each in self.sheet.annexes}
        sheet = replace(
            self.sheet,
            wounds=tuple(filter(None, wounds)),
            annexes=(*self.sheet.annexes, *(each for each in annexes if each.name not in held))[:MOST_ANNEXES],
            proficiencies=min(self.sheet.proficiencies + regained, _MOST_PROFICIENCIES),
        )
        still_lost = self.lost_annexes[len(annexes) :]
        return replace(
            self, sheet=sheet, lost_annexes=still_lost, lost_proficiencies=self.lost_proficiencies - regained
        )


class Cost(Part, frozen=True, omit_defaults=True):
    """What one Ordeal did to one hero. It is a difference, so it holds whatever else has befallen them meanwhile."""

    member: int
    name: str
    wounds: tuple[OldWound, ...] = ()
    closed: tuple[OldWound, ...] = ()
    """Wounds that they came with and no longer have, being healed or made worse."""
    annexes: tuple[Annex, ...] = ()
    proficiencies: int = 0
    alternates: int = 0
    fallen: str = ""

    @classmethod
    def to(cls, hero: CharacterView, member: int) -> Self:
        before = Counter(hero.sheet.wounds)
        after = Counter(_WORST_FIRST[max(0, Hurt.CRIPPLING - hurt)] for hurt in hero.wounds)
        return cls(
            member,
            hero.name,
            wounds=_worst_first((after - before).elements()),
            closed=_worst_first((before - after).elements()),
            annexes=tuple(each.annex for each in hero.annexes if each.readiness == "lost"),
            proficiencies=hero.sheet.proficiencies - hero.proficiencies,
            alternates=hero.sheet.alternates - (hero.afterwards or hero.sheet).alternates,
            fallen="" if hero.afterwards else _why_fallen(hero),
        )

    @property
    def words(self) -> str:
        harm = self.fallen or _in_words("", self.wounds, self.annexes, self.proficiencies)
        return f"{self.name}: {harm or 'no harm'}"

    def paid_by(self, member: Member) -> Member:
        sheet, names = member.sheet, {each.name for each in self.annexes}
        wounds = Counter(sheet.wounds) - Counter(self.closed) + Counter(self.wounds)
        after = replace(
            sheet,
            wounds=_worst_first(wounds.elements())[:MOST_OLD_WOUNDS],
            annexes=tuple(each for each in sheet.annexes if each.name not in names),
            proficiencies=max(0, min(sheet.proficiencies - self.proficiencies, _MOST_PROFICIENCIES)),
            alternates=max(0, sheet.alternates - max(0, self.alternates)),
        )
        return replace(
            member,
            sheet=after,
            fallen="dead" if member.fallen == "dead" else self.fallen or member.fallen,
            lost_annexes=(*(each for each in sheet.annexes if each.name in names), *member.lost_annexes),
            lost_proficiencies=max(0, member.lost_proficiencies + sheet.proficiencies - after.proficiencies),
        )


class Episode(Part, frozen=True, omit_defaults=True):
    """One Ordeal in a campaign's history."""

    deal: str
    """Tells it from every other match, and is shared by its copies and branches."""
    save: str
    title: str
    ending: str = ""
    """Empty while it is under way."""
    how: str = ""
    costs: tuple[Cost, ...] = ()


class Campaign(Part, frozen=True, omit_defaults=True):
    name: Name
    party: tuple[Member, ...] = ()
    history: tuple[Episode, ...] = ()
    before_last: tuple[Member, ...] = ()
    """The heroes of the latest result as they were before it, so that it can be taken back."""

    def __post_init__(self) -> None:
        if len({each.number for each in self.party}) < len(self.party):
            raise ValueError("two of the party have the same number")

    @property
    def finished(self) -> list[Episode]:
        return [each for each in self.history if each.ending]

    @property
    def playing(self) -> list[Member]:
        """Those who have a seat at the next Ordeal. The seat of one who has fallen waits for their replacement."""
        return [each for each in self.party if not each.sits_out][:MOST_HEROES]

    def member(self, number: int | None) -> Member | None:
        return next((each for each in self.party if each.number == number), None)

    def with_members(self, *members: Member) -> Self:
        changed = {each.number: each for each in members}
        return replace(self, party=tuple(changed.get(each.number, each) for each in self.party))

    def joined_by(self, sheet: Sheet, player: str = "", in_place_of: int | None = None) -> Self:
        """The newcomer is last in the party, and is numbered if their name is taken."""
        taken = (each.sheet.name for each in self.party)
        sheet = replace(sheet, name=unused_name(sheet.name, taken, content.LONGEST_NAME))
        number, leaver = max((each.number for each in self.party), default=0) + 1, self.member(in_place_of)
        party = self.with_members(replace(leaver, sits_out=True)).party if leaver else self.party
        no_seat = sum(not each.sits_out for each in party) >= MOST_HEROES
        return replace(self, party=(*party, Member(number, sheet, leaver.player if leaver else player, no_seat)))

    def following(self, view: OrdealView, members: dict[str, int], deal: str, save: str) -> Self:
        """Brought up to date with a match, however often it is asked. `members` gives each seat's hero.

        The first ending of a deal counts. Only its own save can change that, by an undo or a rewind, and only while
        nothing has been built on it.
        """
        episode = _episode(view, members, deal, save)
        known = next((each for each in self.history if each.deal == deal), None)
        if known == episode or (known and known.ending and not (known.save == save and self._can_take_back(known))):
            return self
        earlier = self.with_members(*self.before_last) if known and known.ending else self
        history = (*(each for each in self.history if each is not known), episode)
        if not episode.ending:
            return replace(earlier, history=history, before_last=() if known and known.ending else self.before_last)
        payers = [(cost, member) for cost in episode.costs if (member := earlier.member(cost.member))]
        paid = earlier.with_members(*(cost.paid_by(member) for cost, member in payers))
        return replace(paid, history=history, before_last=tuple(member for _, member in payers))

    def forgetting(self, deal: str) -> Self:
        """Without an Ordeal that will never be finished."""
        return replace(self, history=tuple(each for each in self.history if each.ending or each.deal != deal))

    def _can_take_back(self, episode: Episode) -> bool:
        before = {each.number: each for each in self.before_last}
        return episode is self.finished[-1] and all(
            cost.member in before and cost.paid_by(before[cost.member]) == self.member(cost.member)
            for cost in episode.costs
        )


def founded_on(name: str, view: OrdealView, deal: str, save: str) -> Campaign:
    """A campaign whose first Ordeal is a one-off that has been played."""
    campaign, members = Campaign(name), {}
    for seat in view.seats:
        if hero := next((each for each in view.characters if each.key == seat.seat), None):
            campaign = campaign.joined_by(hero.sheet, seat.name)
            members[seat.seat] = campaign.party[-1].number
    return campaign.following(view, members, deal, save)


def _episode(view: OrdealView, members: dict[str, int], deal: str, save: str) -> Episode:
    if not view.outcome:
        return Episode(deal, save, view.title)
    heroes = {each.key: each for each in view.characters}
    costs = tuple(Cost.to(heroes[seat], number) for seat, number in members.items() if seat in heroes)
    return Episode(deal, save, view.title, view.outcome.title, view.outcome.text, costs)


def _why_fallen(hero: CharacterView) -> str:
    return "dead" if Hurt.CARNAGE in hero.wounds else "dying" if Hurt.MORTAL in hero.wounds else "unconscious"


def _worst_first(wounds: Iterable[OldWound]) -> tuple[OldWound, ...]:
    return tuple(sorted(wounds, key=_WORST_FIRST.index))


def _in_words(fallen: str, wounds: Iterable[OldWound], annexes: Iterable[Annex], proficiencies: int) -> str:
    hurts = [counted(number, f"{wound.title()} wound") for wound, number in Counter(wounds).items()]
    lost = [each.name for each in annexes]
    if proficiencies > 0:
        lost.append("a Proficiency" if proficiencies == 1 else f"{proficiencies} Proficiencies")
    return ", ".join(filter(None, (fallen, *hurts, f"lost {listed(lost)}" if lost else "")))
