"""What an author's declarations do in play."""

import ast

import pytest

from game import BadFile, Refused, load_match
from game.arbiter.replay import Replay
from game.core.cards import FACE_DOWN
from game.core.errors import BadRules
from game.registry import examples
from tests.game.authoring.writing import dealt

PLAY = '@move(card="hand", to="pile")'


def cards(match, zone, viewer=None):
    return next(each.cards for each in match.view(viewer).zones if each.key == zone)


def counters(match, viewer=None):
    return {each.key: each.value for each in match.view(viewer).counters}


def news(match, move, viewer=None):
    known = len(match.chronicle(viewer))
    match.play(move)
    return [event.text for event in match.chronicle(viewer)[known:]]


def listed(match, verb):
    return [str(move) for move in match.legal_moves() if move.verb == verb]


def test_a_zone_shows_its_cards_only_to_those_who_may_see_it(tmp_path):
    match = dealt(tmp_path)
    hand = cards(match, "hand.p1", "p1")
    assert len(hand) == 4 and FACE_DOWN not in hand
    assert cards(match, "hand.p1", "p2") == cards(match, "hand.p1") == (FACE_DOWN,) * 4
    assert cards(match, "stock", "p1") == (FACE_DOWN,) * 44
    assert news(match, "p1 play 2") == [f"{match.view().name_of('p1')} plays {hand[1].name}."]
    assert (cards(match, "pile"), cards(match, "hand.p1", "p1")) == ((hand[1],), (hand[0], *hand[2:]))


@pytest.mark.parametrize(("refill", "drawn", "left"), [(', refill="pile"', 46, 1), ("", 44, 0)])
def test_a_deal_takes_what_there_is_and_refills_if_it_may(tmp_path, refill, drawn, left):
    draw = (
        "@move()\n"
        "def draw(self, player):\n"
        "    player.left.hand.deal(self.pile, 3)\n"
        "    self.stock.deal(player.hand, 46)"
    )
    match = dealt(tmp_path, game=draw, swap=('"nobody", layout="pile"', f'"nobody", layout="pile"{refill}'))
    match.play("p1 draw")
    assert [len(cards(match, zone)) for zone in ("hand.p1", "stock", "pile")] == [4 + drawn, left, 0 if refill else 3]


def test_one_of_a_group_of_zones_can_be_chosen_and_played_to(tmp_path):
    lay = (
        "columns = zones(3)\n"
        '@move(card="hand", column="columns", to="column")\n'
        "def lay(self, player, card, column): pass"
    )
    match = dealt(tmp_path, game=lay)
    assert len(listed(match, "lay")) == 12
    match.play("p1 lay 1 columns-2")
    assert [len(cards(match, f"columns-{number}")) for number in (1, 2, 3)] == [0, 1, 0]


@pytest.mark.parametrize(
    ("options", "written", "value", "wrong"),
    [
        ("range(2, 4)", ["2", "3"], "3", "4"),
        ("['north', 'far south']", ["north", '"far south"'], "far south", "east"),
        ("[True, False]", ["yes", "no"], "False", "maybe"),
        ("lambda game, player: player.others", ["p2"], "<player p2>", "p1"),
        ("lambda game, player: [game.stock, game.pile]", ["stock", "pile"], "<zone pile>", "hand"),
        ("'stock'", ["44"], "<card>", "1"),
        ("'hand'", ["1", "2", "3", "4"], "<card>", "5"),
    ],
)
def test_each_kind_of_detail_is_listed_given_to_the_move_and_refused(tmp_path, options, written, value, wrong):
    pick = f"got = counter('')\n@move(it={options})\ndef pick(self, player, it): self.got = repr(it).strip(chr(39))"
    match = dealt(tmp_path, game=pick)
    assert listed(match, "pick") == [f"p1 pick {each}" for each in written]
    assert match.refusal(f"p1 pick {wrong}").rule in ("move.choice", "move.card")
    match.play(f"p1 pick {written[-1]}")
    assert counters(match)["got"] == value


def test_a_card_taken_from_another_hand_is_named_only_to_its_taker(tmp_path):
    steal = (
        '@move(victim=lambda game, player: player.others, card="victim.hand", to="hand")\n'
        "def steal(self, player, victim, card): pass"
    )
    match = dealt(tmp_path, game=steal)
    name = cards(match, "hand.p2", "p2")[2].name
    assert not any(name in offer.label for offer in match.offers())
    assert any(name in line for line in news(match, "p1 steal p2 3", "p1"))
    assert not any(name in event.text for event in match.chronicle())


def test_a_requirement_refuses_in_its_own_words_and_a_last_resort_waits_for_it(tmp_path):
    need = f'{PLAY}\n    @require(lambda game, player, card: game.turn < 2, "Not on turn {{game.turn}}.")'
    match = dealt(tmp_path, game="@move(last_resort=True)\ndef pass_(self, player): pass", swap=(PLAY, need))
    assert (listed(match, "pass"), match.refusal("p1 pass").rule) == ([], "move.last_resort")
    match.play("p1 play 1")
    assert [str(move) for move in match.legal_moves()] == ["p2 pass"]
    assert str(match.refusal("p2 play 1")) == "Not on turn 2."


@pytest.mark.parametrize(
    ("settings", "label", "line"),
    [
        ("", "Bid 7", "{} bids 7."),
        (", secret=True", "Bid 7", "{} bids."),
        (', label="Offer {coins}", says="{player} offers {coins} coins."', "Offer 7", "{} offers 7 coins."),
    ],
)
def test_a_move_has_a_label_and_a_line_in_the_chronicle(tmp_path, settings, label, line):
    match = dealt(tmp_path, game=f"@move(coins=[7]{settings})\ndef bid(self, player, coins): pass")
    assert match.offers()[-1].label == label
    assert news(match, "p1 bid 7") == [line.format(match.view().name_of("p1"))]


def test_a_counter_keeps_a_player_or_a_card_through_a_save(tmp_path):
    game = "leader = counter(None)\nled = counter(None)"
    effect = (
        "if self.leader: self.tell(f'{self.leader is player.left} {self.led is self.pile[0]}')\n"
        "self.leader, self.led = player, card"
    )
    (match := dealt(tmp_path, game=game, effect=effect)).play("p1 play 1")
    assert (counters(match)["leader"], counters(match)["led"]) == (
        match.view().name_of("p1"),
        cards(match, "pile")[0].name,
    )
    match.save(tmp_path / "a.taletop")
    assert news(load_match(tmp_path / "a.taletop"), "p2 play 1")[-1] == "True True"


def test_a_hidden_counter_is_in_no_view_but_its_owners(tmp_path):
    match = dealt(tmp_path, seat="gold = counter(3, seen_by='owner')", game="doom = counter(9, seen_by='nobody')")
    assert counters(match) == {"score.p1": 0, "score.p2": 0}
    assert counters(match, "p2") == {"score.p1": 0, "score.p2": 0, "gold.p2": 3}


def test_a_phase_has_its_own_moves_and_a_house_rule_its_value(tmp_path):
    game = (
        "tip = house_rule(1, range(5))\n"
        "@move(phase='night')\n"
        "def sleep(self, player):\n"
        "    player.score += self.tip\n"
        "    self.next_turn(player, phase='play')"
    )
    match = dealt(tmp_path, house={"tip": 4}, game=game, effect="self.phase = 'night'")
    assert match.refusal("p1 sleep")
    match.play("p1 play 1")
    assert [str(move) for move in match.legal_moves()] == ["p2 sleep"]
    match.play("p2 sleep")
    assert (match.to_act, len(listed(match, "play")), counters(match)["score.p2"]) == ("p2", 4, 4)


@pytest.mark.parametrize(
    ("ending", "more", "winners"),
    [
        ("self.end()", "", ("p1", "p2")),
        ("player.score = 1; self.end()", "", ("p1",)),
        ("player.score = 1; self.end()", "def standing(self, player): return -player.score", ("p2",)),
        ("self.end(player.left); self.end(player)", "", ("p2",)),
        ("self.end(None, why='Flood')", "", ()),
    ],
)
def test_the_winners_are_those_named_or_else_the_best_standing(tmp_path, ending, more, winners):
    (match := dealt(tmp_path, game=f"{more}\n@move()\ndef stop(self, player): {ending}")).play("p1 stop")
    assert (match.outcome.winners, match.legal_moves()) == (winners, [])


def test_a_die_follows_the_seed_shows_every_face_and_cannot_be_taken_back(tmp_path):
    first, again = (dealt(tmp_path, game="@move()\ndef toss(self, player): self.roll(3)") for _ in range(2))
    rolls = [news(first, "p1 toss")[-1] for _ in range(20)]
    assert rolls == [news(again, "p1 toss")[-1] for _ in range(20)]
    assert {*rolls} == {f"The die shows {number}." for number in (1, 2, 3)}
    assert not first.can_undo


@pytest.mark.parametrize(("to", "seers"), [("player", ["p1"]), ("None", [None, "p1", "p2"])])
def test_show_names_cards_to_one_player_or_to_all(tmp_path, to, seers):
    match = dealt(tmp_path, game=f"@move()\ndef spy(self, player): self.stock.show({to}, self.stock.top)")
    match.play("p1 spy")
    assert [seat for seat in (None, "p1", "p2") if match.chronicle(seat)[-1].kind == "show"] == seers
    assert not match.can_undo


def test_a_move_can_be_undone_until_the_turn_passes(tmp_path):
    match = dealt(tmp_path, game="@move()\ndef boast(self, player): player.score += 5")
    before = match.view("p1")
    match.play("p1 boast")
    match.undo()
    assert match.view("p1") == before
    match.play("p1 play 1")
    with pytest.raises(Refused):
        match.undo()


@pytest.mark.parametrize(
    ("read", "undoable"),
    [
        ("player.left.hand[0]", False),
        ("[*player.left.hand][0]", False),
        ("self.stock.top", False),
        ("player.hand[0]", True),
    ],
)
def test_a_move_that_read_what_its_player_cannot_see_is_not_undone(tmp_path, read, undoable):
    match = dealt(tmp_path, game=f"@move()\ndef guess(self, player): player.score += {read}.rank")
    match.legal_moves()
    match.play("p1 guess")
    assert match.can_undo == undoable


@pytest.mark.parametrize("slip", ["1 / 0", "while True: pass"])
def test_a_fault_names_its_seed_and_leaves_the_match_whole(tmp_path, slip):
    match = dealt(
        tmp_path,
        game=f"@move()\ndef trip(self, player):\n    self.stock.deal(self.pile, 9)\n    player.score = 9\n    {slip}",
    )
    match.play("p1 play 1")
    before = match.view("p2"), match.chronicle("p2")
    with pytest.raises(BadRules, match="seed 1"):
        match.play("p2 trip")
    assert (match.view("p2"), match.chronicle("p2")) == before
    match.play("p2 play 1")
    assert len(cards(match, "pile")) == 2


def test_a_save_replays_and_is_kept_whole_when_its_game_changes(tmp_path):
    match = dealt(tmp_path, top="SAVED = True")
    while not match.outcome:
        match.play(match.legal_moves()[0])
    match.save(path := tmp_path / "a.taletop")
    saved, opened = path.read_bytes(), load_match(path)
    assert (opened.view("all"), opened.chronicle("all")) == (match.view("all"), match.chronicle("all"))
    assert [len(it.zones[1].cards) for it in Replay(opened).views(None)] == [*range(9)]
    dealt(tmp_path, top="SAVED = 'no more'")
    with pytest.raises(BadFile, match="have changed"):
        load_match(path)
    assert path.read_bytes() == saved


@pytest.mark.parametrize(("key", "most"), [("crazy-eights", 50), ("tall-order", 80), ("night-market", 120)])
def test_an_example_is_short_and_imports_only_the_public_names(key, most):
    text = (examples()[key] / "rules.py").read_text(encoding="utf-8")
    imports = [node for node in ast.walk(ast.parse(text)) if isinstance(node, ast.Import | ast.ImportFrom)]
    assert len(text.splitlines()) <= most
    assert {getattr(node, "module", None) for node in imports} == {"game.authoring"}
