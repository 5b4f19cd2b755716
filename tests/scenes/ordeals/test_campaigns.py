"""A campaign records each Ordeal once, keeps to its own heroes, and loses nothing."""

import json
from pathlib import Path
from random import Random

import pygame
import pytest
from msgspec.structs import replace

from game import BadFile, Move, load_match, new_match
from game.files import pictures
from game.ordeals import campaign_file
from game.ordeals.campaign import Campaign
from game.ordeals.characters import Membership
from game.ordeals.content import FILE, find
from game.ordeals.story.campaign import story_of_campaign
from game.ordeals.tables import Hurt
from game.session import Session
from scenes.cli.check import check
from scenes.ordeals import campaigns
from scenes.storage import user_folder
from scenes.table.buttons import Command

SAMPLE = Path(__file__).parents[2] / "samples" / "campaign-v1.campaign"
ASH = find(FILE.shipped.cast, "Ash")
GIVE_UP = "table abandon p1"


def start(name="Thursdays"):
    return campaigns.start(Campaign(name).joined_by(ASH, "Ana"))


def begin(key):
    hero = campaigns.load(key).party[0].sheet
    setup = {"scenario": "Vault lock", "heroes": [hero], "campaign": Membership(key, {"p1": 1})}
    return sit(new_match("ordeals", ["Ana"], setup=setup))


def sit(match):
    session = Session(match, user_folder.new_save("ordeals"))
    session.saver.save()
    campaigns.follow(session)
    return session


def play(session, *moves):
    for move in moves:
        session.concede(Move.parse(move))
    return session


def finish(session, wound="maiming", leave=True):
    play(session, f"referee adjust p1 {wound} 1", GIVE_UP)
    if leave:
        campaigns.follow(session)
    return session


def ash(key):
    sheet = campaigns.load(key).party[0].sheet
    return sheet.wounds, sheet.proficiencies


MAIMED = (("maiming",), 4)


def test_a_result_is_recorded_once_however_often_its_match_is_left_or_resumed():
    session = finish(begin(key := start()))
    campaigns.follow(session)
    campaigns.follow(Session(load_match(session.saver.path), session.saver.path))
    sit(load_match(session.saver.path))
    assert ash(key) == MAIMED
    assert [each.costs[0].words for each in campaigns.load(key).history] == ["Ash: 1 Maiming wound, lost a Proficiency"]


@pytest.mark.parametrize("leave", [True, False])
def test_a_branch_changes_nothing_even_after_a_crash(leave):
    session = finish(begin(key := start()), leave=leave)
    branch = finish(sit(session.replay().branch(0)), "crippling")
    assert "will not change the party" in campaigns.follow(branch) and not campaigns.follow(session)
    assert ash(key) == MAIMED
    assert [each.save for each in campaigns.load(key).history] == [session.saver.path.name]


def test_a_match_that_ended_in_a_crash_is_recorded_when_the_campaign_is_next_opened():
    finish(begin(key := start()), leave=False)
    assert ash(key) == MAIMED


def test_rewinding_an_ending_takes_its_cost_back_and_the_new_ending_counts():
    session = finish(play(begin(key := start()), "table begin"))
    while session.view(None).character("p1").wounds:
        session.undo() if session.can_undo else session.rewind()
    campaigns.follow(session)
    assert (ash(key), campaigns.load(key).finished) == (((), 5), [])
    finish(session, "crippling")
    assert ash(key) == (("crippling",), 5)


def test_an_ending_stands_once_another_has_followed_it():
    first = finish(play(begin(key := start()), "table begin"))
    finish(begin(key))
    before = campaigns.load(key)
    first.undo() if first.can_undo else first.rewind()
    campaigns.follow(first)
    assert campaigns.load(key) == before


def test_two_matches_begun_from_the_same_state_each_cost_what_they_did():
    first, second = begin(key := start()), begin(key)
    finish(second, "crippling")
    finish(first)
    assert ash(key) == (("crippling", "maiming"), 4)
    assert campaigns.load(key).party[0].healed().healed().sheet == ASH


@pytest.mark.parametrize("names", [("Us", "Us"), ("us", "US"), ("a/b", "a:b"), ("..", "CON")])
def test_campaigns_never_touch_each_other_or_the_cast(names):
    one, other = map(start, names)
    finish(begin(one))
    assert (ash(one), ash(other)) == (MAIMED, ((), 5))
    assert (campaigns.load(one).name, campaigns.load(other).name) == names
    assert user_folder.own_content("ordeals") is None


def test_rest_clears_only_light_wounds_and_nothing_heals_the_dead():
    member = Campaign("Us").joined_by(replace(ASH, wounds=("maiming", "flesh", "distract"))).party[0]
    assert member.rested().sheet.wounds == ("maiming",)
    assert replace(member, fallen="dead").healed().fallen == "dead"
    assert replace(member, fallen="dying").healed() == member


def test_the_story_has_a_chapter_for_each_ordeal_even_if_a_save_is_gone():
    first = finish(begin(key := start()))
    finish(begin(key), "flesh")
    user_folder.delete_save(first.saver.path)
    story = story_of_campaign(campaigns.load(key), campaigns.replay_of)
    assert (story.title, [each.title for each in story.chapters]) == ("Thursdays", ["Vault lock"] * 2)
    assert "Ash: 1 Maiming wound, lost a Proficiency." in story.chapters[0].parts[-1].sentences


def test_a_damaged_campaign_is_left_alone_and_its_previous_copy_catches_up(pilot):
    session = finish(begin(key := start()))
    path = user_folder.home() / "campaigns" / f"{key}.campaign"
    path.write_bytes(torn := path.read_bytes()[:200])
    with pytest.raises(BadFile, match="cut short"):
        campaigns.follow(session)
    pilot.navigator.new_game("ordeals")
    pilot.choose("Campaigns", "Cannot be read", "Use its previous copy")
    assert ash(key) == MAIMED
    assert path.with_name(f"{path.name}.damaged-1").read_bytes() == torn


def test_the_first_format_opens_and_a_newer_one_is_refused(tmp_path):
    assert check(SAMPLE) == "A sound campaign, The Slate Runners: Ash and Wren, after 1 Ordeal."
    (newer := tmp_path / "new.campaign").write_text(json.dumps(json.loads(SAMPLE.read_bytes()) | {"version": 2}))
    with pytest.raises(BadFile, match="newer Taletop"):
        campaign_file.read(newer)


def test_a_campaign_carries_its_pictures(tmp_path, monkeypatch):
    pygame.image.save(pygame.Surface((8, 8)), face := tmp_path / "face.png")
    key = campaigns.start(Campaign("Us").joined_by(replace(ASH, picture=pictures.read(face))))
    monkeypatch.setattr(pictures, "_places", {})
    assert pictures.bytes_of(campaigns.load(key).party[0].sheet.picture) == face.read_bytes()


def test_a_spoiled_file_opens_or_is_refused_in_plain_words(tmp_path):
    rng, whole, path, refused = Random(1), SAMPLE.read_bytes(), tmp_path / "spoiled.campaign", 0
    for _ in range(200):
        at = rng.randrange(len(whole))
        path.write_bytes(whole[:at] + rng.randbytes(1) + whole[at + rng.choice((1, 9)) :])
        try:
            assert all(each.healed().rested().condition for each in campaign_file.read(path).party)
        except BadFile as trouble:
            refused += str(trouble).startswith("spoiled.campaign ")
    assert refused > 100


def test_the_stock_odds_are_marked_as_for_fresh_heroes_once_one_is_wounded(pilot):
    pilot.navigator.new_game("ordeals")
    pilot.choose("remove p3", "remove p2", "Campaigns", "Start a campaign", "Choose an Ordeal")
    assert "fresh heroes" not in pilot.button("odds First blood").tip
    finish(begin(*campaigns.every()))
    pilot.navigator.new_game("ordeals")
    assert pilot.button("odds First blood").tip.startswith("For fresh heroes")


def test_one_click_makes_a_campaign_of_a_one_off_and_the_fallen_are_replaced(pilot):
    match = new_match("ordeals", ["Ana", "Bo"], seed=1, setup={"scenario": "Vault lock", "heroes": ["Ash", "Ash"]})
    for move in ("referee adjust p1 maiming 1", "referee adjust p2 carnage 1", "table abandon p1 p2"):
        match.play(move)
    for _ in range(2):
        pilot.sit(match)
        pilot.choose(Command("campaign"))
    assert len(campaigns.every()) == 1
    pilot.choose("Choose an Ordeal", "Begin")
    view = pilot.table.view
    seated = [(view.name_of(seat), view.character(seat).name) for seat in ("p1", "p2")]
    assert seated == [
        ("Ana", "Ash"),
        ("Bo", "Dara"),
    ]
    assert (view.character("p1").wounds, view.character("p1").proficiencies) == ((Hurt.MAIMING,), 4)
    party = campaigns.load(view.campaign.key).party
    assert [(each.sheet.name, each.fallen) for each in party] == [("Ash", ""), ("Ash 2", "dead"), ("Dara", "")]


def test_a_campaign_is_started_named_tended_and_deleted_at_set_up(pilot):
    pilot.navigator.new_game("ordeals")
    set_up = pilot.scene
    pilot.choose("Campaigns", "Start a campaign")
    pilot.post(pygame.TEXTINPUT, text="Roofs")
    pilot.choose(("Sit out", "Bryn"), "Add a hero", "Eli", ("edit", "Ash"), "Add an Annex", "Remove this one", "Save")
    pilot.choose("Choose an Ordeal")
    assert [each.name for each in set_up.heroes.values()] == ["Ash", "Cato", "Eli"]
    assert pilot.button("Campaign: Roofs")
    assert user_folder.own_content("ordeals") is None
    pilot.choose("Campaigns", "Delete", "Delete it", "Play a one-off")
    assert campaigns.every() == {}


def test_set_up_keeps_what_was_chosen_through_the_title_and_a_match(pilot):
    def choices():
        return pilot.scene.setup(), pilot.scene.house_rules, pilot.scene.people.sitters

    pilot.navigator.new_game("ordeals")
    pilot.choose("Gang war", "hero 1", "sitter p2", "remove p3", "More", ("chi", True))
    chosen = choices()
    pilot.choose("Back")
    pilot.navigator.new_game("ordeals")
    assert choices() == chosen
    pilot.choose("Begin")
    pilot.table.exits.again(False)
    assert choices() == chosen
