"""A deck in play follows its edits."""

from collections import Counter
from random import Random

import msgspec
import pytest

from game import Move, Refused, load_match
from game.core.own_cards import Cell, OwnCard
from game.free.decks import Deck
from game.free.revisions import revision_of
from tests.game.free.rig import counts, names, played, table


def cards(rows):
    """From "name,text,count" rows with spaces between them."""
    made = []
    for name, text, count in (row.split(",") for row in rows.split()):
        cells = Cell("Name", name, "name"), Cell("Text", text, "text"), Cell("Count", count, "count")
        made += [OwnCard(name, text, cells=cells)] * int(count)
    return tuple(made)


def sit(rows, *moves, sets=1, seed=1):
    return table(*moves, seed=seed, decks=[Deck("Tides", own=cards(rows))] * sets)


def edit(match, rows):
    revision = revision_of(match.view().decks[0], cards(rows))
    match.play(Move("table", "revise", (0, msgspec.json.encode(revision).decode())))
    return match


def hand(match):
    return [card.name for card in match.view("p1").hand("p1")]


@pytest.mark.parametrize(
    ("rows", "becomes"),
    [
        ("Oar,row,1 Sail,gust,1 Net,fish,1", "Oar Sail Net"),
        ("Oar,row,1 Jib,wind,1 Net,fish,1", "Oar Jib Net"),
        ("Net,fish,1 Oar,row,1 Jib,wind,1", "Oar Jib Net"),
        ("Keel,deep,1 Net,haul,1 Sail,gust,1 Oar,row,1", "Oar Sail Net"),
        ("Oar,row,1 Jib,gust,1 Net,fish,1", "Oar Jib Net"),
        ("Oar,wind,1 Sail,row,1 Net,fish,1", "Oar Sail Net"),
        ("Sail,wind,1 Net,fish,1 Keel,deep,1", "- Sail Net"),
    ],
)
def test_cards_in_a_hand_keep_their_identity(rows, becomes):
    match = sit("Oar,row,1 Sail,wind,1 Net,fish,1", "deal 1 3 p1")
    now = dict(zip(["Oar", "Sail", "Net"], becomes.split(), strict=True))
    expected = [now[name] for name in hand(match) if now[name] != "-"]
    assert hand(edit(match, rows)) == expected
    assert Counter(map(match._state.face, match._state.cards())) == Counter(cards(rows))


def test_copies_leave_the_draw_pile_before_a_hand():
    match = sit("Oar,row,6", "deal 1 2 p1", "turn-up 1")
    assert (counts(edit(match, "Oar,row,3")), len(hand(match))) == ([1], 2)
    assert (counts(edit(match, "Oar,row,1")), len(hand(match))) == ([], 1)


def test_added_cards_lie_at_no_known_place_and_nothing_is_shown():
    places, told = set(), set()
    for seed in range(30):
        match = edit(sit("Oar,row,2 Net,fish,2", "deal 1 1 p1", seed=seed), "Oar,pull,2 Net,fish,2 Keel,deep,1")
        places.add(names(match, 1).index("Keel"))
        told.add((match.chronicle()[-1].text, msgspec.json.encode(match.view()), match.can_undo))
    assert places == {0, 1, 2, 3}
    ((words, _, can_undo),) = told
    assert (words, can_undo) == ("Tides is edited: Oar changed, 1 × Keel added.", True)


@pytest.mark.parametrize("sets", [1, 2])
def test_any_edits_give_the_files_cards_and_undo_and_saves_restore(sets, tmp_path):
    rng = Random(sets)

    def rows():
        return " ".join(f"c{n},t{rng.randrange(40)},{rng.randint(1, 4)}" for n in rng.sample(range(30), 22))

    match = sit(rows(), "deal 1 5 p1 p2", "spread 1 3", sets=sets)
    for _ in range(12):
        before = msgspec.json.encode(match._state)
        edit(match, wanted := rows())
        assert Counter(map(match._state.face, match._state.cards())) == Counter(cards(wanted) * sets)
        assert Counter(match.view().decks[0].own) == Counter(cards(wanted))
        match.undo()
        assert msgspec.json.encode(match._state) == before
        match.redo()
    match.save(tmp_path / "a.taletop")
    assert load_match(tmp_path / "a.taletop")._state == match._state


@pytest.mark.parametrize(("old", "new"), [("t7,", "other,"), ("c7,t7,1", ""), ("t7,1", "t7,2")])
def test_one_edit_among_200_cards_writes_little(old, new, tmp_path):
    rows = " ".join(f"c{n},t{n},1" for n in range(200))
    match = edit(sit(rows), rows.replace(old, new))
    assert len(msgspec.json.encode(match._settled().entries[-1])) < 4000 < len(match._journal.opening.state) / 5
    match.save(tmp_path / "a.taletop")
    assert load_match(tmp_path / "a.taletop")._state == match._state


def test_an_edit_outlasts_a_rewind():
    match = edit(sit("Oar,row,3", "deal 1 1 p1"), "Jib,row,3")
    match.rewind()
    assert names(match, 1) == ["Jib"] * 3


@pytest.mark.parametrize(
    "edits", ['{"count":1}', '{"count":1,"was":9}', '{"count":0,"was":0}', '{"count":1,"was":0},{"count":2,"was":1}']
)
def test_an_edit_that_does_not_fit_is_refused(edits):
    match = sit("Oar,row,3")
    with pytest.raises(Refused):
        match.play(Move("table", "revise", (0, f'{{"source":"","size":3,"edits":[{edits}]}}')))
    assert counts(played(match, "gather")) == [3]
