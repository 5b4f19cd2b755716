from msgspec.structs import replace

from game import Move, new_match
from game.arbiter.replay import Replay
from game.colossus import view as views
from game.colossus.steps import Step
from game.colossus.story.reveal import Moment, has_reveal, reveal_of, tells_in
from game.core.cards import Card
from tests.game.colossus.rig import Rig
from tests.game.story.reading import Read, finished

DEALT = new_match("colossus", seed=1).view()


def spades(*ranks):
    return tuple(Card(rank, "spades") for rank in ranks)


def told(move, hand, secrets=(), **table):
    dormin = replace(DEALT.seat("p1"), hand=spades(*hand), secrets=spades(*secrets))
    return list(tells_in(Moment(replace(DEALT, **table), Move.parse(move), dormin)))


def titles(*details, **table):
    return [tell.title for tell in told(*details, **table)]


def in_a_test(bar, **played):
    answer = tuple((seat, Card(rank, "hearts")) for seat, rank in played.items())
    worth = sum(played.values())
    test = views.TestView(
        encounter=spades(1, bar - 1),
        encounter_secrets=(),
        bar=bar,
        answer=answer,
        answer_secrets=(),
        carried=0,
        answered=False,
        worth=worth,
        beaten=worth > bar,
        out_of_reach=False,
    )
    return {"test": test, "step": Step.VERDICT}


def test_a_low_card_tells_only_if_a_better_one_would_have_changed_something():
    (tell,) = told("table resolve", [9, 3], **in_a_test(10, p1=2, p2=5))
    assert "played the 2 of Hearts and kept the 9 of Spades" in tell.text and "would have beaten it" in tell.text
    assert "into Trust" in told("table resolve", [9], **in_a_test(6, p1=2, p2=5))[0].text
    assert not told("table resolve", [4], **in_a_test(10, p1=2, p2=5))
    assert not told("table resolve", [9], **in_a_test(10, p1=2, p2=10))
    assert not told("table resolve", [9], **in_a_test(10, p2=2, p3=5))


def test_a_secret_tells_only_when_the_dormin_adds_it_to_the_encounter():
    assert titles("p1 secret 1 encounter", [], [7]) == ["A Secret turned"]
    assert not told("p1 secret 1 answer", [], [7])
    assert not told("p2 secret 1 encounter", [], [7])


def test_a_hint_is_false_only_when_it_is_clear_of_the_border():
    assert titles("p1 hint weak", [13], **in_a_test(8)) == ["A false hint"]
    assert "nothing better than the 3" in told("p1 hint strong", [2, 3], **in_a_test(8))[0].text
    assert not told("p1 hint strong", [13], **in_a_test(8))
    assert not told("p1 hint fair", [9], **in_a_test(8))


def test_trust_is_starved_by_a_worse_match_or_a_poor_gift():
    blank = dict.fromkeys(views.TurnView.__struct_fields__)
    turn = views.TurnView(**blank | {"narrator": "p1", "dealt": spades(4, 5, 6, 7)})
    assert "without two cards" in told("p1 match 1 C", [6, 4], turn=turn)[0].text
    assert not told("p1 match 1 C", [6, 7], turn=turn)
    assert not told("p1 match 2 A", [6, 4], turn=turn)
    assert titles("p1 donate 1", [2]) == ["A poor gift"]
    assert not told("p1 donate 1", [8])


def test_a_fall_tells_only_if_a_card_in_hand_was_enough():
    cards = {"from_hand": None, "from_trust": None}
    climb = views.ClimbView(climber="p1", stage=2, title="The arm", worth=0, beaten=False, short=7, **cards)
    fight = replace(Rig(2).to_fight().match.view().fight, climb=climb)
    assert "holding the 7 of Spades" in told("p1 resolve", [13, 7, 2], fight=fight)[0].text
    assert not told("p1 resolve", [6], fight=fight)


def given_up(traitor, *moves):
    match = Rig(2, traitor=traitor).match
    while match.sitting:
        match.play(match.legal_moves()[0])
    assert not has_reveal(Replay(match, nobody_playing=True))
    for move in (*moves, "table abandon p1 p2"):
        match.play(move)
    return match


def test_a_dormin_who_did_nothing_is_accused_of_nothing():
    reveal = reveal_of(Replay(given_up("p2")))
    assert (reveal.seat, reveal.tells) == ("p2", [])
    assert "show nothing" in reveal.summary


def test_a_game_with_no_dormin_says_so():
    assert "There was no Dormin." in Read(given_up(None)).words


def test_a_corrupt_guide_shows_each_twist_that_they_noted():
    match = given_up("guide", 'guide twist p1 "She laughs at you."')
    (tell,) = reveal_of(Replay(match)).tells
    assert tell.text.endswith("What lay in wait: She laughs at you.")


def test_the_page_ends_with_the_same_reveal_as_the_screen():
    matches = (finished("colossus", seed) for seed in range(1, 40))
    match = next(each for each in matches if each._state.dormin in ("p1", "p2", "p3") and reveal_of(Replay(each)).tells)
    reveal = reveal_of(Replay(match))
    ending = Read(match).words.partition("Who Was the Dormin?")[2]
    assert f"{match.view().name_of(match._state.dormin)} was the Dormin" in ending
    assert reveal.tells and all(tell.text.replace("'", "’") in ending for tell in reveal.tells)
