"""The campaigns screen: choosing one, tending its party between Ordeals, and reading its history."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace
from pygame import FRect

from game import BadFile
from game.core.seats import player_seats
from game.core.words import capitalised
from game.ordeals.campaign import LONGEST_NAME, Campaign, Episode, Member
from game.ordeals.content import MOST_HEROES, Content, Sheet
from game.ordeals.looks import hero_look
from game.ordeals.story.campaign import story_of_campaign
from scenes.menus.navigation import Navigation, draw_cover
from scenes.menus.new_game import BEGIN
from scenes.ordeals import campaigns, editors, own_content
from scenes.render import theme
from scenes.render.boxes import box, columns
from scenes.render.canvas import Canvas
from scenes.render.portraits import draw_portrait
from scenes.story_export import keep_long_story, keep_story
from scenes.widgets.controls import Button, look_of
from scenes.widgets.fields import Field
from scenes.widgets.manager import Manager
from scenes.widgets.overlays import Dialog, Overlay, ask_to_delete
from scenes.widgets.pager import Pager
from scenes.widgets.scene import Scene

_LIST = FRect(20, 110, 330, 670)
_PARTY = FRect(362, 110, 700, 670)
_HISTORY = FRect(1074, 110, 506, 670)
_REST = "Clears Distract and Flesh wounds."
_HEAL = "Brings them round, or closes their worst wound and gives back what it cost."
_ABOUT = (
    "A one-off leaves its heroes as it found them.\n\nA campaign is a party that carries its wounds and changes from "
    "one Ordeal to the next, and keeps its history. Its heroes are its own copies, so nothing else is changed."
)


class CampaignScreen(Scene):
    def __init__(
        self,
        navigator: Navigation,
        content: Content,
        key: str | None,
        new_party: Callable[[str], Campaign],
        choose: Callable[[str | None], None],
    ) -> None:
        """`new_party` makes a campaign of the heroes at set-up. `choose` is told what is open on the way out."""
        super().__init__()
        self._navigator, self._manager, self._content = navigator, navigator.manager, content
        self._new_party, self._choose = new_party, choose
        self._lists, self._members, self._episodes = Pager(self, 8), Pager(self, 5), Pager(self, 4)
        self._open(key)

    def _open(self, key: str | None) -> None:
        self.key, self._known = key, campaigns.every()
        if key in self._known:
            try:
                self._known[key] = campaigns.load(key)
            except BadFile as trouble:
                self._known[key] = trouble
        self._name = Field(self.campaign.name if self.campaign else "", "Name it", LONGEST_NAME, self._rename)
        self._members.turn_to(0)
        self._episodes.turn_to(0)

    @property
    def campaign(self) -> Campaign | None:
        found = self._known.get(self.key or "")
        return found if isinstance(found, Campaign) else None

    def compose(self, canvas: Canvas) -> None:
        draw_cover(canvas, editors.COVER, dimming=0.5)
        canvas.text("Campaigns", theme.TITLE.sized(42), (24, 32), width=480)
        canvas.panel(_LIST)
        self._list(canvas, _LIST.inflate(-36, -36))
        if campaign := self.campaign:
            canvas.panel(_PARTY)
            canvas.panel(_HISTORY)
            self._show_party(canvas, _PARTY.inflate(-44, -36), campaign)
            self._show_history(canvas, _HISTORY.inflate(-44, -36), campaign)
        else:
            canvas.panel(whole := _PARTY.union(_HISTORY))
            self._explain(canvas, whole.inflate(-80, -60))
        self.buttons.append(Button(FRect(20, 812, 150, 50), "Back", self.on_escape, icon="left"))
        if self.key in self._known:
            self.buttons.append(Button(FRect(362, 812, 150, 50), "Delete", self._ask_to_delete, icon="bin"))
        onward = "Choose an Ordeal" if self.campaign else "Play a one-off"
        self.buttons.append(Button(BEGIN, onward, self.on_escape, "main"))

    def on_escape(self) -> None:
        if self.leave_field():
            self._manager.pop()
            self._choose(self.key if self.campaign else None)

    def _list(self, canvas: Canvas, zone: FRect) -> None:
        first, last = box((zone.width, 46), "topleft", zone.topleft), box((zone.width, 46), "midbottom", zone.midbottom)
        self.buttons.append(Button(first, "A one-off", partial(self._open, None), look_of(self.key is None)))
        for row, (key, each) in enumerate(self._lists.shown([*self._known.items()])):
            label, icon = (each.name, None) if isinstance(each, Campaign) else ("Cannot be read", "warning")
            rect, look = first.move(0, 66 + 52 * row), look_of(key == self.key)
            self.buttons.append(Button(rect, label, partial(self._open, key), look, icon))
        self._add_arrows(canvas, self._lists, last.move(0, -56), "campaigns")
        tip = "With the heroes who are seated now."
        self.buttons.append(Button(last, "Start a campaign", self._start, icon="plus", tip=tip))

    def _add_arrows(self, canvas: Canvas, pager: Pager, row: FRect, name: str) -> None:
        back, on = box((46, 46), "topleft", row.topleft), box((46, 46), "topright", row.topright)
        pager.add_arrows(canvas, back, on, theme.SMALL, name)

    def _explain(self, canvas: Canvas, zone: FRect) -> None:
        trouble = self._known.get(key := self.key or "")
        title = "This campaign cannot be read" if trouble else "A one-off, or a campaign"
        canvas.text(title, theme.TITLE.inked(theme.GOLD), zone.topleft, width=zone.width)
        words = f"{trouble} It has been left as it is." if trouble else _ABOUT
        y = zone.top + 40
        for paragraph in words.split("\n\n"):
            y = canvas.fit(paragraph, theme.BODY.sized(26), FRect(zone.left, y + 20, 900, 200))
        if trouble and (earlier := campaigns.previous(key)):
            tip = f"{earlier.name}, as it was before its last change. The damaged file is kept."
            restore = partial(self._try, partial(campaigns.restore, key), key)
            self.buttons.append(Button(FRect(zone.left, y + 24, 340, 50), "Use its previous copy", restore, tip=tip))

    def _show_party(self, canvas: Canvas, zone: FRect, campaign: Campaign) -> None:
        self.add_field(self._name, FRect(zone.topleft, (zone.width, 46)))
        for row, member in enumerate(self._members.shown(sorted(campaign.party, key=lambda each: each.sits_out))):
            self._show_member(canvas, FRect(zone.left, zone.top + 60 + 104 * row, zone.width, 98), member)
        add, rest, pages = columns(box((zone.width, 46), "midbottom", zone.midbottom), 3)
        everybody = partial(self._tend, Member.rested, *campaign.party)
        tired = any(each.can_rest for each in campaign.party)
        self.buttons += [
            Button(add, "Add a hero", partial(self._recruit, None), icon="plus"),
            Button(rest, "Everybody rests", everybody, dim=not tired, tip=_REST),
        ]
        self._add_arrows(canvas, self._members, pages, "party")

    def _show_member(self, canvas: Canvas, rect: FRect, member: Member) -> None:
        canvas.rule(FRect(rect.topleft, (rect.width, 1)), theme.faded(theme.BRASS, 0.25))
        name, number = member.sheet.name, member.number
        playing = self.campaign.playing if self.campaign else []
        seat = player_seats(MOST_HEROES)[playing.index(member) if member in playing else (number - 1) % MOST_HEROES]
        absent = member.sits_out or bool(member.fallen)
        draw_portrait(canvas, seat, (rect.left + 36, rect.centery + 2), 72, absent, hero_look(member.sheet))
        rect = FRect(rect.left + 86, rect.top, rect.width - 86, rect.height)
        canvas.text(name, theme.LABEL.sized(26), (rect.left, rect.top + 6), width=210)
        who = "Sits out" if member.sits_out else f"Played by {member.player}" if member.player else "Ready"
        canvas.text(who, theme.ASIDE.sized(19), (rect.left, rect.top + 38), width=210)
        ink = theme.CORAL if member.fallen else theme.GOLD if member.can_heal else theme.MINT
        condition = capitalised(member.condition)
        canvas.text(condition, theme.BODY.sized(21).inked(ink), (rect.left, rect.top + 64), width=rect.width)
        rest, heal, bench = columns(FRect(rect.right - 352, rect.top + 10, 300, 44), 3, gap=6)
        quill = FRect(rect.right - 46, rect.top + 10, 46, 44)

        def add(place: FRect, label: str, press: Callable[[], object], tip: str, dim: bool = False) -> None:
            self.buttons.append(Button(place, label, press, dim=dim, tip=tip, means=(label, name)))

        add(rest, "Rest", partial(self._tend, Member.rested, member), _REST, not member.can_rest)
        add(heal, "Heal", partial(self._tend, Member.healed, member), _HEAL, not member.can_heal)
        if member.sits_out:
            add(bench, "Rejoin", partial(self._rejoin, member, bench), "They play again.", bool(member.fallen))
        elif member.fallen:
            add(bench, "Replace", partial(self._recruit, number), "Give their player another hero.")
        else:
            sit_out = partial(self._tend, partial(replace, sits_out=True), member)
            add(bench, "Sit out", sit_out, "They keep their place in the party, and miss Ordeals until they rejoin.")
        edit, tip = partial(self.edit, member), "Edit this sheet, for this campaign alone."
        self.buttons.append(Button(quill, "", edit, icon="quill", tip=tip, means=("edit", name)))

    def _show_history(self, canvas: Canvas, zone: FRect, campaign: Campaign) -> None:
        canvas.text("History", theme.TITLE, zone.topleft)
        if not campaign.history:
            canvas.text("No Ordeal has been played yet.", theme.ASIDE, (zone.left, zone.top + 60), width=zone.width)
        for row, (number, episode) in enumerate(self._episodes.shown([*enumerate(campaign.history, 1)][::-1])):
            self._show_episode(canvas, FRect(zone.left, zone.top + 60 + 130 * row, zone.width, 124), number, episode)
        self._add_arrows(canvas, self._episodes, FRect(zone.right - 190, zone.top, 190, 46), "history")
        if campaign.finished:
            rect, tip = box((zone.width, 46), "midbottom", zone.midbottom), "One page, with a chapter for each Ordeal."
            keep = partial(self._keep_story, campaign)
            self.buttons.append(Button(rect, "Keep the whole story", keep, icon="scroll", tip=tip))

    def _show_episode(self, canvas: Canvas, rect: FRect, number: int, episode: Episode) -> None:
        canvas.rule(FRect(rect.topleft, (rect.width, 1)), theme.faded(theme.BRASS, 0.25))
        width = rect.width - 104
        canvas.text(f"{number}. {episode.title}", theme.LABEL.sized(24), (rect.left, rect.top + 6), width=width)
        ending = f"{episode.ending}. {episode.how}" if episode.ending else "Unfinished"
        canvas.text(ending, theme.ASIDE.sized(19).inked(theme.GOLD), (rect.left, rect.top + 36), width=width)
        costs = " ".join(f"{cost.words}." for cost in episode.costs)
        canvas.fit(costs, theme.BODY.sized(19), FRect(rect.left, rect.top + 62, rect.width, 62))
        ways = [("scroll", "Keep its story", self._tell), ("play", "Watch its replay", self._watch)]
        for at, (icon, tip, go) in enumerate((ways if episode.ending else [("play", "Play on", self._resume)])[::-1]):
            place = FRect(rect.right - 46 - 50 * at, rect.top + 10, 46, 44)
            self.buttons.append(Button(place, "", partial(go, episode), icon=icon, tip=tip, means=(tip, number)))

    def _try(self, work: Callable[[], object], then_open: str | None) -> None:
        try:
            work()
        except BadFile as trouble:
            self._manager.push(Dialog(self._manager, "Nothing was changed", str(trouble)))
        else:
            self._open(then_open)

    def _start(self) -> None:
        def start() -> None:
            campaigns.start(self._new_party(campaigns.unused_name("A new campaign")))

        before = set(self._known)
        self._try(start, self.key)
        if started := self._known.keys() - before:
            self._open(started.pop())
            self._lists.turn_to(0)
            self._enter(self._name)

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            campaigns.delete(self.key or "")
            self._open(None)

        name = self.campaign.name if self.campaign else "It"
        words = f"{name} goes for good, with its heroes and its history. Its saved games are kept."
        ask_to_delete(self._manager, "campaign", words, delete)

    def _change(self, how: Callable[[Campaign], Campaign]) -> None:
        """Raises BadFile."""
        assert self.key
        self._known[self.key] = campaigns.change(self.key, how)
        self.refresh()

    def _change_or_say(self, how: Callable[[Campaign], Campaign]) -> None:
        try:
            self._change(how)
        except BadFile as trouble:
            self._manager.push(Dialog(self._manager, "Nothing was changed", str(trouble)))

    def _rename(self, typed: str) -> str | None:
        if not (name := " ".join(typed.split())):
            return "A campaign needs a name."
        try:
            self._change(partial(replace, name=name))
        except BadFile as trouble:
            return str(trouble)
        return None

    def _tend(self, how: Callable[[Member], Member], *members: Member) -> None:
        self._change_or_say(partial(_tended, how, {each.number for each in members}))

    def _rejoin(self, member: Member, beside: FRect) -> None:
        if member.fallen:
            self.refuse(f"{member.sheet.name} is {member.fallen}.", beside)
        elif self.campaign and len(self.campaign.playing) >= MOST_HEROES:
            self.refuse(f"Up to {MOST_HEROES} play at once. Let somebody else sit out first.", beside)
        else:
            self._tend(partial(replace, sits_out=False), member)

    def _recruit(self, in_place_of: int | None) -> None:
        def join(sheet: Sheet) -> None:
            self._change_or_say(lambda it: it.joined_by(own_content.pictured(sheet), in_place_of=in_place_of))

        self._manager.push(_Recruiting(self._manager, self._content.heroes, join))

    def edit(self, member: Member) -> None:
        def keep(edited: Sheet) -> None:
            if edited.role != "hero":
                raise BadFile("Everybody in a party is a hero. Choose that role.")
            self._change(partial(_tended, partial(replace, sheet=edited), {member.number}))

        assert self.campaign
        party = replace(self._content, cast=tuple(each.sheet for each in self.campaign.party), scenarios=())
        editor = editors.SheetEditor(self._manager, party, member.sheet, keep)
        editor.note = f"This sheet belongs to {self.campaign.name}, and changes nowhere else."
        self._manager.push(editor)

    def _tell(self, episode: Episode) -> None:
        if replay := campaigns.replay_of(episode):
            keep_story(self._manager, replay)
        else:
            self._miss(episode)

    def _watch(self, episode: Episode) -> None:
        def back() -> None:
            self._navigator.new_game("ordeals")
            self._manager.push(self)

        if match := campaigns.match_of(episode):
            self._navigator.watch(match, back)
        else:
            self._miss(episode)

    def _resume(self, episode: Episode) -> None:
        if path := campaigns.save_of(episode):
            self._navigator.resume(path)
        else:
            self._miss(episode)

    def _miss(self, episode: Episode) -> None:
        words = f"The saved game of {episode.title} has been deleted, or cannot be read. The party is not affected."
        self._manager.push(Dialog(self._manager, "Its save is gone", words))

    def _keep_story(self, campaign: Campaign) -> None:
        keep_long_story(self._manager, "ordeals", partial(story_of_campaign, campaign, campaigns.replay_of))


def _tended(how: Callable[[Member], Member], numbers: set[int], campaign: Campaign) -> Campaign:
    return campaign.with_members(*(how(each) for each in campaign.party if each.number in numbers))


class _Recruiting(Overlay):
    def __init__(self, manager: Manager, heroes: tuple[Sheet, ...], join: Callable[[Sheet], None]) -> None:
        super().__init__(manager)
        self._heroes, self._join, self._pager = heroes, join, Pager(self, 7)

    def compose(self, canvas: Canvas) -> None:
        shown = self._pager.shown(self._heroes)
        rows = min(len(self._heroes), 8)
        self.draw_frame(canvas, box((760, 120 + 56 * rows), "center", theme.SCREEN.center))
        zone = self.frame.inflate(-60, -44)
        canvas.text("Who joins the party?", theme.TITLE.inked(theme.GOLD), zone.topleft)
        self.add_close_button()
        for row, sheet in enumerate(shown):
            rect = FRect(zone.left, zone.top + 66 + 56 * row, 240, 48)
            self.buttons.append(Button(rect, sheet.name, partial(self._take, sheet)))
            annexes = ", ".join(each.name for each in sheet.annexes)
            canvas.text(annexes, theme.ASIDE.sized(21), (rect.right + 16, rect.centery), "midleft", zone.width - 256)
        back = box((46, 46), "bottomleft", zone.bottomleft)
        self._pager.add_arrows(canvas, back, back.move(194, 0))

    def _take(self, sheet: Sheet) -> None:
        self.close()
        self._join(sheet)
