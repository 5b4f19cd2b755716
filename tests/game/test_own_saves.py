"""Saves of somebody's own game, whose folder may have moved, changed or gone."""

import gzip
import json
import shutil
from pathlib import Path

import pytest

from game import BadFile, load_match, new_match
from game.arbiter.replay import Replay
from game.core.rules import Source
from game.matches import carried_over, open_save
from game.stories import story_of

SAMPLE = Path(__file__).parents[1] / "samples" / "own-game-v3.taletop"
RULES = """
from game.authoring import Game, Player, counter, house_rule, move, spreadsheet, zone

class Seat(Player):
    hand = zone(seen_by="owner")

class Drop(Game):
    player_count = 3
    cards = spreadsheet("cards.csv")
    stock = zone(seen_by="nobody")
    pile = zone()
    last = counter(None)
    size = house_rule(2, range(4))

    def set_up(self):
        self.stock.fill(self.cards)
        for player in self.players:
            self.stock.deal(player.hand, self.size)

    @move(card="hand", to="pile")
    def play(self, player, card):
        self.last = card
        self.next_turn() if player.left.hand else self.end(player)
"""


def written(folder, rules=RULES, names="ABCDEFG"):
    folder.mkdir(parents=True)
    (folder / "rules.py").write_text(rules)
    (folder / "cards.csv").write_text("\n".join(["Name", *names]))
    return folder


@pytest.fixture
def match(tmp_path):
    match = new_match(written(tmp_path / "drop"), seed=1)
    for move in ("p3 sit random", "p1 play 1", "p2 sit random"):
        match.play(move)
    match.save(tmp_path / "a.taletop")
    return match


def opened_among(folder, tmp_path):
    return open_save(tmp_path / "a.taletop", among=lambda: [Source(folder)])


def test_the_first_save_of_an_own_game_can_always_be_watched_and_told():
    opened = open_save(SAMPLE, among=tuple)
    replay = Replay(opened.match)
    assert "a game of Goose Fair, whose folder is missing" in opened.note
    assert [view.chapter for view in replay.views(None)][-1] == "Turn 10"
    assert [person.name for person in story_of(replay).cast] == ["Ana", "Zoë"]


def test_a_folder_that_has_been_moved_and_renamed_is_the_same_game(match, tmp_path):
    moved = shutil.move(tmp_path / "drop", tmp_path / "elsewhere")
    with pytest.raises(BadFile, match="folder is missing"):
        load_match(tmp_path / "a.taletop")
    assert load_match(tmp_path / "a.taletop", game=moved).legal_moves() == match.legal_moves()


def test_a_match_goes_on_by_todays_rules_with_the_same_cards_and_people(match, tmp_path):
    today = written(tmp_path / "today" / "drop", RULES.replace('seen_by="nobody"', ""), "GFEDCBA")
    with pytest.raises(BadFile, match="have changed"):
        load_match(tmp_path / "a.taletop", game=today)
    opened = opened_among(today, tmp_path)
    new = carried_over(opened.match, opened.stranded.today)
    for seat in match.seats:
        assert new.view(seat).counters == match.view(seat).counters
        assert new.chronicle(seat) == match.chronicle(seat)
        assert [offer.label for offer in new.offers(seat)] == [offer.label for offer in match.offers(seat)]
    assert (new.bots, new.people_who_sat) == (match.bots, {"p1", "p2"})
    while not new.outcome:
        new.play(new.legal_moves()[0])
    new.save(tmp_path / "b.taletop")
    assert load_match(tmp_path / "b.taletop", game=today).outcome == new.outcome


@pytest.mark.parametrize(
    ("old", "new", "why"),
    [
        ("pile = zone()", "pile = zone(); spare = zone()", "changed"),
        ("last = counter(None)", "last = counter(None); more = counter(0)", "changed"),
        ('to="pile"', 'to="pile", phase="late"', "changed"),
        ("house_rule(2, range(4))", "house_rule(1, range(2))", "changed"),
        ("player_count = 3", "player_count = 2", "changed"),
        ('("cards.csv")', '("cards.csv")[1:]', "changed"),
        ("class Seat", "clas Seat", "broken"),
    ],
)
def test_a_game_with_other_parts_cannot_take_a_match_over(match, tmp_path, old, new, why):
    stranded = opened_among(written(tmp_path / "today" / "drop", RULES.replace(old, new)), tmp_path).stranded
    assert (stranded.why, stranded.today) == (why, None)


def tampered(tmp_path, change):
    header = json.loads(gzip.decompress((tmp_path / "a.taletop").read_bytes()).splitlines()[0])
    change(header, header["opening"]["state"])
    (tmp_path / "a.taletop").write_bytes(gzip.compress(json.dumps(header).encode() + b"\n"))


@pytest.mark.parametrize(
    "change",
    [
        {"names": {}},
        {"to_act": "p9"},
        {"step": "nowhere"},
        {"design": None},
        {"zones": {}},
        {"pools": {}},
        {"values": {"last": {"card": 99}}},
        {"zones": {"stock": [-1], "pile": [], "hand.p1": [], "hand.p2": [], "hand.p3": []}},
    ],
    ids=str,
)
def test_an_odd_save_gets_a_plain_message(match, tmp_path, change):
    tampered(tmp_path, lambda header, state: state.update(change))
    with pytest.raises(BadFile, match=r"a\.taletop (is damaged|is a game of 'drop', which)"):
        opened_among(tmp_path / "drop", tmp_path)


def test_a_deal_that_cannot_be_replayed_is_damage_though_later_moves_cover_it(match, tmp_path):
    header, rest = gzip.decompress((save := tmp_path / "a.taletop").read_bytes()).split(b"\n", 1)
    save.write_bytes(gzip.compress(header.replace(b'"to_act":"p1"', b'"to_act":"p9"') + b"\n" + rest))
    with pytest.raises(BadFile, match="is damaged"):
        opened_among(tmp_path / "drop", tmp_path)


def test_a_path_in_place_of_a_saves_game_leads_nowhere(match, tmp_path):
    trap = written(tmp_path / "trap", 'open(__file__ + ".ran", "w").close()\n' + RULES)
    tampered(tmp_path, lambda header, state: header.update(game=str(trap)))
    assert open_save(tmp_path / "a.taletop", among=tuple).match.game == "trap"
    open_save(tmp_path / "a.taletop")
    assert not (trap / "rules.py.ran").exists()
