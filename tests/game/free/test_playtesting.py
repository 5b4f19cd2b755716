"""Set-ups, the bottom of a pile, tokens that ride, own dice, and the record of a playtest."""

import pytest

from game import BadFile, Move, Refused, load_match
from game.arbiter.replay import Replay
from game.core.own_cards import OwnCard
from game.free import set_up_files
from game.free.decks import Deck
from game.free.pieces import Hidden
from game.free.set_ups import up_to_date
from game.stories import story_of
from game.story.parts import Prose, Quote
from tests.game.free.rig import DECK, SAMPLES, counts, every_card, names, played, table

OPENING = ("deal 1 3 p1 p2", "turn-up 1", "draw 1 45 700 300", "flip 3", "add chip-red 900 100")


def kept(match, folder, *fixed, name="Duel"):
    match.play(Move("table", "name-set-up", (name, *fixed)))
    set_up_files.write(path := set_up_files.path_for(folder, name), Replay(match))
    return path


def dealt(match, path, cards):
    match.play(Move("table", "set-up", (set_up_files.name_of(path), cards, set_up_files.read(path))))
    return match


def places(match):
    hands = {seat: match.view(seat).hand(seat) for seat in match.seats}
    return hands | {pile.id: names(match, pile.id) for pile in match._state.piles()}


def spot(match, piece):
    return match.view().pieces[piece].x, match.view().pieces[piece].y


def with_chip(*moves):
    """A face-up card, 2, at 500 by 300, and a chip, 3, on its top right."""
    match = table("draw 1 52 500 300", "flip 2", "add chip-red 900 500", "move -370 -250 3")
    return played(match, *moves)


def test_the_same_deal_is_card_for_card_and_the_chronicle_says_that_it_is_known(tmp_path):
    laid = table(*OPENING)
    other = dealt(table("add d6 0 0", seed=9, decks=["decktet"]), kept(laid, tmp_path), "same")
    assert places(other) == places(laid) and spot(other, 4) == spot(laid, 4) and len(other.view().pieces) == 4
    assert "known" in [event.kind for event in other.chronicle()]
    assert laid.chronicle()[-1].kind == "kept" and not laid.can_undo


def test_a_fresh_deal_keeps_the_shape_and_what_is_fixed_and_changes_the_rest(tmp_path):
    laid = table(*OPENING)
    path = kept(laid, tmp_path, "3")
    deals = [dealt(table(seed=seed), path, "fresh") for seed in range(5)]
    for match in deals:
        assert (counts(match), every_card(match), names(match, 3)) == (counts(laid), every_card(laid), names(laid, 3))
        assert not isinstance(match.view().pieces[2].cards[-1], Hidden)
        assert "known" not in [event.kind for event in match.chronicle()]
    assert len({places(match)["p1"] for match in deals}) == 5 and len({names(match, 2)[0] for match in deals}) > 2


def test_a_fixed_pile_keeps_its_cards_and_is_shuffled(tmp_path):
    laid = table("split 1 10")
    match = dealt(table(), kept(laid, tmp_path, "2"), "fresh")
    assert names(match, 2) != names(laid, 2) and sorted(names(match, 2)) == sorted(names(laid, 2))


def test_dealing_tells_no_hidden_card_and_only_a_rewind_takes_it_back(tmp_path):
    path = kept(table("deal 1 5 p1 p2"), tmp_path)
    one, other = (dealt(table("split 1 7", seed=seed), path, "fresh") for seed in (1, 2))
    assert (one.view(), one.chronicle()) == (other.view(), other.chronicle()) and not one.can_undo
    one.save(tmp_path / "a.taletop")
    (again := load_match(tmp_path / "a.taletop")).rewind()
    assert counts(again) == [7, 45]


@pytest.mark.parametrize(("players", "hands", "deck"), [(1, [5], 47), (3, [5, 5, 0], 42)])
def test_a_set_up_loses_no_card_at_a_table_of_another_size(players, hands, deck, tmp_path):
    match = dealt(table(players=players), kept(table("deal 1 5 p1 p2"), tmp_path), "fresh")
    assert ([len(seat.cards) for seat in match.view().seats], counts(match)) == (hands, [deck])


def test_set_ups_take_any_name_and_are_renamed_and_deleted(tmp_path):
    first, second = (kept(table(), tmp_path, name=name) for name in ("../2/3: 50%?", "Duel"))
    assert [*map(set_up_files.name_of, set_up_files.listed(tmp_path))] == ["../2/3: 50%?", "Duel"]
    with pytest.raises(BadFile, match="called Duel already"):
        set_up_files.rename(first, "duel")
    set_up_files.rename(second, "DUEL")
    set_up_files.delete(first)
    assert [path.name for path in tmp_path.iterdir()] == ["DUEL.setup"]


@pytest.mark.parametrize("spoiled", ["{", '{"names": {}}', None])
def test_a_spoiled_set_up_is_refused(spoiled, tmp_path):
    text = spoiled or set_up_files.read(kept(table(), tmp_path)).replace("[0,7,", "[0,700,")
    with pytest.raises(Refused, match="set-up"):
        table().play(Move("table", "set-up", ("Duel", "same", text)))


def test_the_first_set_up_still_deals():
    match = dealt(table(), SAMPLES / "set-up-v2.setup", "same")
    assert counts(match) == [1, 1, 16] and [len(seat.cards) for seat in match.view().seats] == [3, 3]
    assert [piece.faces for piece in match.view().pieces.values() if piece.faces] == [("Hit", "{skull}", "")]


def test_a_card_goes_to_the_bottom_from_the_top_the_table_and_a_hand():
    match = table("take 1 52 p1", "turn-up 1")
    held, shown, top = match.view("p1").hand("p1")[0].name, names(match, 2)[0], names(match, 1)[-1]
    played(match, "bottom 1 50 1", "stack-under 1 2", "play-under p1 1 1", "fan 1")
    assert names(match, 1)[:3] == [held, shown, top] and counts(match) == [52]
    assert all(isinstance(card, Hidden) for card in match.view().pieces[1].cards)
    assert match.refusal("table stack-under 1 1").rule == "free.bottom"


@pytest.mark.parametrize(
    ("moves", "ends"),
    [
        (["move 100 40 2"], (630, 290)),
        (["move 100 40 2 3"], (630, 290)),
        (["move 100 40 1 2"], (630, 290)),
        (["rotate 90 2"], (550, 330)),
        (["turn-up 1", "move 266 180 4", "draw 2 2 800 300"], (830, 250)),
        (["draw 1 51 500 300", "draw 2 2 800 300"], (530, 250)),
        (["draw 1 51 545 300", "move 0 200 2"], (530, 250)),
        (["move -390 -180 2"], (530, 250)),
        (["take 2 1 p1"], (530, 250)),
        (["stack-under 1 2"], (530, 250)),
    ],
)
def test_a_chip_travels_with_its_card_and_stays_when_that_goes_into_a_pile_or_a_hand(moves, ends):
    assert spot(with_chip(*moves), 3) == ends


def test_own_dice_show_every_face_and_add_up_only_if_they_are_numbers():
    match = table('die Fate 0 0 "-1" "" "+1"', 'die Omen 0 0 "{skull}" Luck', "add d6 0 0")
    told = {played(match, "roll 3").chronicle()[-1].text for _ in range(20)}
    assert told == {"The table rolls skull on Omen.", "The table rolls Luck on Omen."}
    for _ in range(10):
        pieces = played(match, "roll 2 4").view().pieces
        assert match.chronicle()[-1].text.endswith(f": {pieces[2].value - 2 + pieces[4].value} in all.")
    assert "in all" not in played(match, "roll 3 4").chronicle()[-1].text
    assert match.refusal("table die Coin 0 0 Heads").rule == "free.die"


def test_the_replay_shows_hands_only_while_the_playtest_is_finished():
    match = table("deal 1 2 p1 p2")
    assert Replay(match).viewers == (None,)
    hand, replay = match.view("p2").hand("p2"), Replay(played(match, "finish"))
    assert replay.view(1, "all").hand("p2") == hand != replay.view(1, "p1").hand("p2")
    assert not match.can_undo and match.refusal("table shuffle 1")
    assert counts(played(replay.branch(1), "split 1 8")) == [8, 40]
    assert Replay(played(match, "play-on")).viewers == (None,) and match.chronicle()[-1].kind == "resume"


def test_the_story_has_the_cards_played_the_lines_and_the_notes_and_no_secret():
    moves = ("deal 1 2 p1 p2", "play p1 1 up 500 300", 'p2 say "Too strong"', "add note 0 0", 'write 3 "Cost 4"')
    match = table(*moves, decks=[DECK])
    parts = story_of(Replay(match)).chapters[0].parts
    card, prose = match.view().pieces[2].cards[0], [part for part in parts if isinstance(part, Prose)]
    assert prose[0].sentences[-1] == f"Mira plays {card.name}." and prose[0].beside.groups[0].cards == (card,)
    assert [part.words for part in parts if isinstance(part, Quote)] == ["Too strong"]
    assert prose[1].sentences == ("A note reads: “Cost 4”",)
    one, other = (story_of(Replay(table("deal 1 2 p1 p2", "play p1 1 down 0 0", seed=seed))) for seed in (1, 2))
    assert one == other


def test_a_set_up_follows_an_edited_deck_and_fills_the_places_of_cards_that_were_cut(tmp_path):
    old, new = [OwnCard(f"Old {n}") for n in range(12)], [OwnCard("New", "Text")] * 12
    laid = table("deal 1 3 p1 p2", "turn-up 1", decks=[Deck("Mine", own=tuple(old))])
    cut = {laid.view("p1").hand("p1")[0], laid.view().pieces[2].cards[0]}
    text = set_up_files.read(kept(laid, tmp_path))

    def deal(cards, now):
        (match := table()).play(Move("table", "set-up", ("Duel", cards, up_to_date(text, lambda deck: now))))
        return match

    match = deal("same", [card for card in old if card not in cut])
    assert counts(match) == [1, 3] and places(match)["p2"] == places(laid)["p2"] and len(places(match)["p1"]) == 3
    assert not {*match.view("p1").hand("p1"), match.view().pieces[2].cards[0]} & cut
    assert places(deal("same", old + new)) == places(deal("same", old + new))
    grown = places(deal("fresh", old + new))
    assert new[0] in grown["p1"] + grown["p2"] and len(grown[1]) == 17


def test_a_chip_rides_on_the_far_end_of_a_tarot_card():
    match = table(
        "add d6 900 500", "move -790 -295 2", "move 100 0 1", decks=[Deck("T", own=(OwnCard("A", size="tarot"),))]
    )
    assert spot(match, 2) == (210, 205)


@pytest.mark.parametrize("name", ["free-v1", "free-v1-busy", "free-v2"])
def test_a_released_save_has_a_story_and_can_be_kept_as_a_set_up(name, tmp_path):
    match = load_match(SAMPLES / f"{name}.taletop")
    assert story_of(Replay(match)).chapters[0].parts
    if match.sitting:
        match.play(f"{match.sitting} done")
    laid = places(match)
    assert places(dealt(match, kept(match, tmp_path), "same")) == laid
