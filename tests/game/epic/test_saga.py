"""A saga in our words is one tale."""

import re
from collections import Counter
from functools import cache
from random import Random

from game import Move, new_match
from game.core.table_talk import LONGEST_LINE
from game.epic.content import FILE
from game.epic.saga import sagas
from game.epic.steps import END
from tests.game.epic.rig import Rig
from tests.game.playing import play_to_the_end

NAMES = ("Wren", "Osk", "Bel", "Juno", "Pim", "Ash", "Nell", "Ruan")
THREADS = {thread.card: thread for thread in FILE.shipped.threads}


@cache
def seeded():
    """The view, the party and its lines, for over 200 sagas. Half are long."""
    found = []
    for seed in range(72):
        match = new_match("epic", 2 + seed % 3, seed, {"length": ("usual", "long")[seed % 2]})
        match.play("table storyteller taletop")
        heroes = [(party.seat, hero.key) for party in match.view().seats for hero in party.heroes]
        for (seat, hero), name in zip(heroes, NAMES, strict=False):
            match.play(Move(seat, "name", (hero, name)))
        play_to_the_end(match, Random(seed))
        view = match.view()
        found += [(view, view.seat(seat), lines) for seat, lines in sagas(view).items()]
    assert len(found) > 200
    return found


def whole(lines):
    return " ".join(line.words for line in lines)


def test_no_saga_repeats_a_sentence_or_leaves_a_blank_and_each_line_can_be_typed_back():
    for _, _, lines in seeded():
        assert [words for words, times in Counter(re.split(r"(?<=\.) ", whole(lines))).items() if times > 1] == []
        assert "{" not in whole(lines)
        assert all(0 < len(line.words) <= LONGEST_LINE for line in lines)


def test_names_and_number_agree():
    for view, party, lines in seeded():
        own = {view.called(hero) for hero in party.heroes}
        assert set(re.findall(rf"\b(?:{'|'.join(NAMES)})\b", whole(lines))) == own
        assert not any(hero.title in whole(lines[1:]) for hero in party.heroes)
        assert not re.search(rf"(?<! and )\b({'|'.join(own)}) (were|are|visit)\b", whole(lines))
        assert not re.search(rf" and ({'|'.join(own)}) (was|is|visits)\b", whole(lines))
        for verse, line in zip(party.tale, lines[1:], strict=False):
            assert all(view.called(card).lower() in line.words.lower() for card in (*verse.team[:2], *verse.hurt))
            assert len(verse.team) > 1 or not re.search(r"\b(they|their|them)\b", line.words, re.IGNORECASE)


def test_the_close_answers_the_purpose_as_the_end_went():
    for _, party, lines in seeded():
        (purpose,) = (each for each in FILE.shipped.purposes if each.why in lines[0].words)
        assert (purpose.won if END in party.saga else purpose.lost) in lines[-1].words


def test_every_loss_and_sale_is_told_and_every_friend_is_remembered():
    for view, party, lines in seeded():
        for marks, line in zip([*(verse.since for verse in party.tale), party.marks], lines[1:], strict=True):
            assert all(view.called(card).lower() in line.words.lower() for mark in marks for card in mark.cards)
        assert all(member.card.title in lines[-1].words for member in party.members[2:])


def test_a_thing_comes_back_only_if_our_line_brought_it_in():
    rig = Rig().play("table storyteller taletop").to_chapter("castle mill", "battle pact", "knots waves")
    rig.venture("place", "soldier").camp().onward().venture("place", "sailor").camp()
    assert THREADS["castle"].again in sagas(rig.view())["p1"][2].words
    assert "key" not in sagas(rig.play('p1 rewrite 1 "We burned it down."').view())["p1"][2].words


def test_a_purpose_of_the_players_own_is_not_answered_with_ours():
    match = new_match("epic", seed=2)
    play_to_the_end(match, Random(2))
    for move in ("p1 fill", 'p1 rewrite 0 "To find the cat."'):
        match.play(move)
    words = whole(sagas(match.view())["p1"])
    assert not any(part in words for it in FILE.shipped.purposes for part in (it.goal, it.won, it.lost, *it.signs))
