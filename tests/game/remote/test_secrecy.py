"""Change only what a seat may not know, and not a byte changes of what its phone is sent or can fetch."""

import re
import secrets
from functools import cache
from random import Random

import pytest
from msgspec import structs

from game import Move, load_match, new_match
from game.colossus.steps import Step
from game.core.offers import Position
from game.core.seats import TABLE
from game.registry import GAMES
from game.remote import protocol
from game.remote.looks import File, Subject
from game.remote.protocol import Ask, Claim, Explain, Hello, Play
from game.remote.screens import ScreenBuilder
from game.stories import page_of
from game.story.parts import Look
from tests.game.authoring import imagining
from tests.game.copies import copied, snapshot
from tests.game.free import rig as free
from tests.game.kits import KITS
from tests.game.moments import moments
from tests.game.remote.phones import Phone, all_on_phones, hosted, seated, sensible_values

EXAMPLE = "tall-order"
EVERY_TABLE = [*GAMES, "free", EXAMPLE]
_ADDRESS = re.compile(rb'/picture/[^"]+')
_luck = Random()


@pytest.fixture(autouse=True)
def no_luck(monkeypatch):
    """Codes, marks, tokens and albums' names are drawn blind, so here they are the same each time."""
    monkeypatch.setattr(secrets, "token_urlsafe", lambda size: str(_luck.getrandbits(size)))
    monkeypatch.setattr(secrets, "choice", _luck.choice)


@cache
def free_tables():
    moves = ("deal 1 3 p1 p2", "p2 lay p2 1 down", "p1 lay p1 1 up", "split 1 9", "p2 search 1")
    return [free.table(*moves[:count], decks=["standard"]) for count in (1, 4, 5)]


def unfinished(game):
    found = free_tables() if game == "free" else moments(game) if game in GAMES else imagining.moments(game)
    return [each for each in found if not each.outcome]


def disguised(match, viewer, rng):
    if match.game in GAMES:
        return KITS[match.game].same_story(KITS[match.game].disguised(match, viewer, rng), match)
    return (
        free.disguised(copied(match), viewer, rng) if match.game == "free" else imagining.disguised(match, viewer, rng)
    )


def a_phone(match, seat):
    """With no `seat`, one that has only the code."""
    _luck.seed(0)
    host = hosted(copied(match))
    if seat:
        return seated(host, seat)
    (phone := Phone(host)).says(Hello(code=host.code.text))
    return phone


def wire(phone):
    """Every message, and the picture behind every address in them."""
    sent = [protocol.encode(each) for each in phone.received]
    wanted = [phone.host.fetch(each.decode()) for each in dict.fromkeys(_ADDRESS.findall(b"".join(sent)))]
    phone.host.attend()
    return sent, [each.result(0)().data for each in wanted]


def after_every_question(match, seat):
    phone = a_phone(match, seat)
    places = [Position(it.key, card.slot) for it in phone.screen.zones for card in it.cards[:5]] if seat else []
    targets = {each.target for each in phone.choices if each.target} if seat else set()
    explains = [Explain(place, target) for place in places[::3] for target in (None, *sorted(targets, key=repr)[:1])]
    for message in (*explains, Ask("hint"), Ask("undo"), Ask("rules"), Play(0), Claim(match.seats[0])):
        phone.says(message)
    return wire(phone)


def after_choice(match, seat, index):
    """None if it turns something up, which is news that the seat is meant to have."""
    phone = a_phone(match, seat)
    choice, session = phone.choices[index], phone.host.session
    known = len(session.chronicle(seat))
    answer = phone.says(Play(choice.ticket, sensible_values(choice)))
    searching = match.game == "free" and session.view(seat).sitting != match.sitting
    revealed = searching or session.view(seat).outcome or any(each.shows for each in session.chronicle(seat)[known:])
    return type(answer), None if revealed else wire(phone)


def cases(game, request):
    rng, every = Random(0), [(match, seat) for match in unfinished(game) for seat in (None, *match.seats)]
    acting = [(match, seat) for match, seat in every if seat and match.to_act in (seat, TABLE)]
    most = request.config.getoption("--phone-cases")
    for match, seat in [each for some in (acting, every) for each in rng.sample(some, min(most, len(some)))]:
        yield match, disguised(match, seat, rng), seat


@pytest.mark.parametrize("game", EVERY_TABLE)
def test_screens_pictures_and_answers_are_the_same(game, request):
    changed = 0
    for match, twin, seat in cases(game, request):
        changed += snapshot(twin) != snapshot(match)
        assert after_every_question(twin, seat) == after_every_question(match, seat), (match, seat)
    assert changed


@pytest.mark.parametrize("game", EVERY_TABLE)
def test_a_choice_that_turns_nothing_up_is_answered_the_same(game, request):
    rng, compared = Random(0), 0
    for match, twin, seat in cases(game, request):
        choices = a_phone(match, seat).choices if seat else []
        some = rng.sample(range(len(choices)), min(len(choices), 2 + request.config.getoption("--phone-cases")))
        for index in some:
            (answer, sent), (twins_answer, twins) = (after_choice(each, seat, index) for each in (match, twin))
            assert answer == twins_answer, (match, seat, choices[index].label)
            if sent and twins:
                assert sent == twins, (match, seat, choices[index].label)
                compared += 1
    assert compared


@pytest.mark.parametrize("game", EVERY_TABLE)
def test_the_unfinished_story_is_the_same(game):
    match = unfinished(game)[-1]
    pages = [
        page_of(a_phone(each, "p1").host.session.replay(), lambda seat: Look("beard", "#ffffff"))
        for each in (match, disguised(match, None, Random(0)))
    ]
    assert pages[0] == pages[1]


@pytest.mark.parametrize("leak", ["words", "address", "picture"])
def test_a_leak_would_be_caught(monkeypatch, leak):
    match, real = free_tables()[0], ScreenBuilder.screen

    def leaky(builder):
        screen, hidden = real(builder), builder._session.view("p2").zones[-1].cards[0]
        if leak == "words":
            return structs.replace(screen, chapter=hidden.name)
        if leak == "address":
            return structs.replace(screen, backdrop=builder._address_of(Subject("face", hidden)))
        builder._looks.painted = lambda *_: lambda: File("text/plain", hidden.name.encode())
        return screen

    monkeypatch.setattr(ScreenBuilder, "screen", leaky)
    assert after_every_question(disguised(match, "p1", Random(0)), "p1") != after_every_question(match, "p1")


@pytest.mark.parametrize("game", GAMES)
def test_a_note_sends_nothing_to_anybody_else_even_one_who_could_undo(game):
    match = new_match(game, 2, seed=1)
    writer, *others = all_on_phones(match).values()
    others[0].taps("Say it", "Onward!")
    others.append(onlooker := Phone(writer.host))
    onlooker.says(Hello(code=writer.host.code.text))
    assert others[0].screen.can_undo
    before = [list(each.received) for each in others]
    writer.host.session.play_for_phone(writer.screen.seat, (Move(writer.screen.seat, "jot", ("Watch them.",)),), True)
    assert b"Watch them." in protocol.encode(writer.screen)
    assert [each.received for each in others] == before


@pytest.mark.parametrize("game", GAMES)
def test_an_undo_is_answered_the_same_after_somebody_elses_note_and_keeps_it(game, tmp_path):
    def after_an_undo(notes):
        _luck.seed(0)
        writer, other, *_ = all_on_phones(match := new_match(game, 2, seed=1)).values()
        other.taps("Say it", "Onward!")
        for note in notes:
            writer.taps("Keep my notes", note)
        assert other.says(Ask("undo")) == protocol.Done()
        match.save(tmp_path / "kept.taletop")
        return other.received, load_match(tmp_path / "kept.taletop").notes(writer.screen.seat)

    assert after_an_undo(["Hm.", "Watch them."]) == (after_an_undo([])[0], "Watch them.")


def test_a_sealed_vote_looks_the_same_to_the_others_however_it_is_cast():
    match, seen = next(each for each in moments("colossus") if each._state.step == Step.VOTE), []
    ballots = [move for move in match.legal_moves() if move.verb != "hint"]
    for ballot in ballots:
        phones = [a_phone(match, seat) for seat in (None, *match.seats) if seat != ballot.seat]
        for phone in phones:
            phone.host.session.play((ballot,))
            phone.host.attend()
        seen.append([wire(phone) for phone in phones])
    assert len(ballots) > 1 and all(each == seen[0] for each in seen)
