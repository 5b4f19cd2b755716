"""Which hero each player brings to the next Ordeal: a member of the campaign's party, or somebody from the cast."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from msgspec.structs import replace

from game.ordeals.campaign import Campaign, Member
from game.ordeals.content import Content, Scenario, Sheet, find
from game.ordeals.setup import usual_heroes
from scenes.menus.new_game import People, SeatRow
from scenes.ordeals import own_content


@dataclass
class LineUp:
    """Choices are kept by row, so that they stay with a player when somebody above them leaves."""

    people: People
    campaign: Campaign | None = None
    _from_cast: dict[SeatRow, str] = field(default_factory=dict)
    _from_party: dict[SeatRow, int] = field(default_factory=dict)

    def take_up(self, campaign: Campaign | None, afresh: bool) -> None:
        """Seat its party, each with the player who had them last. The seats stay as they are if the same ones play."""
        before, self.campaign = self.campaign, campaign
        if not afresh and _seating(before) == _seating(campaign):
            return
        self._from_party = {}
        if campaign and (playing := campaign.playing):
            self._from_cast = {}
            self.people.become([each.player for each in playing])
            self._from_party = {row: each.number for row, each in zip(self.people.players, playing, strict=True)}

    def member(self, row: SeatRow) -> Member | None:
        """Theirs in the party, even if fallen."""
        return self.campaign.member(self._from_party.get(row)) if self.campaign else None

    def fit_member(self, row: SeatRow) -> Member | None:
        return member if (member := self.member(row)) and not member.fallen else None

    def heroes(self, content: Content, scenario: Scenario) -> dict[SeatRow, Sheet]:
        rows, party = self.people.players, [each.sheet for each in self.campaign.party] if self.campaign else []
        usual = usual_heroes(content, scenario, max(len(rows), len(content.heroes)))
        strangers = iter(sorted(usual, key=lambda sheet: find(party, sheet.name) is not None))
        heroes = {}
        for row in rows:
            if member := self.fit_member(row):
                heroes[row] = member.sheet
            else:
                stranger = next(strangers)
                heroes[row] = find(content.heroes, self._from_cast.get(row, "")) or stranger
        return heroes

    def choose(self, row: SeatRow, hero: Sheet | Member) -> None:
        if isinstance(hero, Member):
            self._from_party[row] = hero.number
            return
        self._from_cast[row] = hero.name
        if self.fit_member(row):
            del self._from_party[row]

    def choices(self, row: SeatRow, content: Content) -> list[Sheet | Member]:
        """The party's fit heroes whom no other player has, and then the cast."""
        taken = {self._from_party.get(other) for other in self.people.players if other is not row}
        party = self.campaign.party if self.campaign else ()
        return [*(each for each in party if not each.fallen and each.number not in taken), *content.heroes]

    def enlisted(self, campaign: Campaign, heroes: Mapping[SeatRow, Sheet]) -> tuple[Campaign, list[Member]]:
        """With the newcomers in its party and anybody unseated sitting out; and each row's member. Raises BadFile."""
        campaign, seated = campaign.with_members(*(replace(each, sits_out=True) for each in campaign.party)), []
        for row, sheet in heroes.items():
            member = campaign.member(self._from_party.get(row))
            if not member or member.fallen:
                campaign = campaign.joined_by(own_content.pictured(sheet))
                member = campaign.party[-1]
            seated.append(replace(member, player=" ".join(row.name.value.split()), sits_out=False))
        return campaign.with_members(*seated), seated


def _seating(campaign: Campaign | None) -> list[tuple[int, str]]:
    return [(each.number, each.player) for each in campaign.playing] if campaign else []
