"""The suite that `taletop check` runs: each of its tests can fail, and honest games pass."""

import pytest

from game.checking import check_game, suite, trial
from game.registry import examples, find_game
from tests.game.authoring.writing import marked_line, written

PLAY = '@move(card="hand", to="pile")'


@pytest.fixture(autouse=True)
def short_games(monkeypatch):
    monkeypatch.setattr(trial, "MOST_MOVES", 130)
    monkeypatch.setattr(trial, "_RUT", 60)
    monkeypatch.setattr(trial, "_EARLY", 1)


def checked(folder):
    return check_game(find_game(folder), seconds=600, extra=0)


def required(test, words='"Not that one."'):
    """Of a second move, so that there is always one that is allowed."""
    lines = f'@move(card="hand")\n@require(lambda game, player, card: {test}, {words})  # here\n'
    return f"{lines}def flash(self, player, card): self.next_turn()"


NO_END = ("self.end()", "pass")
WAIT = "@move(last_resort=True)  # here\ndef wait(self, player): self.next_turn()"
THE_CLASS = ("class Trial(Game):", "class Trial(Game):  # here")
FAULTS = {
    "a crash in one deal": ("ZeroDivisionError", {"effect": "1 / (card.rank < 9)  # here"}),
    "the most players": (
        "has no top",
        {"game": "player_count = 2, 5", "effect": "self.stock.top.rank + 1  # here", "swap": ("hand, 4", "hand, 11")},
    ),
    "the end of a house rule": (
        "ZeroDivisionError",
        {"game": "share = house_rule(3, range(9))", "effect": "8 / (8 - self.share)  # here"},
    ),
    "lost cards": (
        "loses or changes cards",
        {"effect": "try: self.stock.deal(None)\nexcept Exception: pass", "swap": (PLAY, f"{PLAY}  # here")},
    ),
    "no move": ("has no move", {"swap": (*NO_END, *THE_CLASS)}),
    "a circle": ("round in a circle", {"game": WAIT, "swap": NO_END}),
    "no end": (
        "had not ended",
        {"game": "@move(last_resort=True)\ndef wait(self, player): player.score += 1", "swap": (*NO_END, *THE_CLASS)},
    ),
    "a refusal that cannot be filled in": (
        "cannot be filled in",
        {"game": required("card.rank > 9", '"{card.cost} is dear."')},
    ),
    "a refusal that shows a method": ("would read", {"game": required("card.rank > 9", '"{game.standing} is low."')}),
    "a label that cannot be filled in": (
        "in braces",
        {"swap": (PLAY, '@move(card="hand", to="pile", label="{kard}")  # here')},
    ),
    "a list told raw": ("would read", {"effect": "self.tell(f'{[card]} is down.')  # here"}),
    "braces with no f": ("begin the text with f", {"effect": "self.tell('{player} plays.')  # here"}),
    "a requirement that changes things": ("may only look", {"game": required("game.roll() > 3")}),
    "options that change things": (
        "options changes",
        {"game": "@move(n=lambda game, player: [game.roll()])  # here\ndef bet(self, player, n): pass"},
    ),
    "random": ("self.roll()", {"top": "import random", "effect": "player.score += random.randrange(10**9)  # here"}),
    "a list in the module": (
        "no save, undo or bot",
        {"top": "SEEN = []", "effect": "SEEN.append(card)  # here\nplayer.score += len(SEEN)"},
    ),
    "a global": (
        "no save, undo or bot",
        {"top": "total = 0", "effect": "global total  # here\ntotal += 1\nplayer.score += total"},
    ),
    "a dict in the class": (
        "no save, undo or bot",
        {"game": "seen = {}", "effect": "player.score += 99 * (card in self.seen)\nself.seen[card] = 1  # here"},
    ),
    "a set of cards": ("no fixed order", {"effect": "self.stock.give(self.pile, *set(self.stock))  # here"}),
    "undo": (
        "Undo and redo",
        {
            "game": (
                "far = counter(0.0)\n"
                "@move(phase='far')  # here\n"
                "def go(self, player): self._dealer.table.values['far'], self.phase = float('inf'), 'play'"
            ),
            "swap": ("hand, 4)", "hand, 4)\n        self.phase = 'far'"),
        },
    ),
    "a save": (
        "A save does not",
        {
            "game": "far = counter(0.0)",
            "effect": "self._dealer.table.values['far'] = float('nan')",
            "swap": (PLAY, f"{PLAY}  # here"),
        },
    ),
    "standing": (
        "must return a number",
        {"game": "def standing(self, player): player.score + 1  # here", "swap": ("end()", "end(player)")},
    ),
    "a requirement reads the stock": ("cannot see", {"game": required("card.colour == game.stock.top.colour")}),
    "a requirement reads another hand": (
        "cannot see",
        {"game": required("any(it.suit == card.suit for it in player.left.hand)")},
    ),
    "a requirement reads a hidden counter": (
        "cannot see",
        {"seat": "spy = counter(False, seen_by='owner')", "game": required("not player.left.spy")},
    ),
    "a refusal names a hidden card": (
        "words of this refusal",
        {"game": required("False", '"Not under {game.stock.top}."')},
    ),
    "options read the stock": (
        "cannot see",
        {
            "game": (
                "@move(n=lambda game, player: [game.stock.top.rank])  # here\n"
                "def bet(self, player, n): self.next_turn()"
            )
        },
    ),
    "a counter names a card played face down": (
        "names a hidden card",
        {
            "game": "last = counter(None)",
            "effect": "self.last = card",
            "swap": (PLAY, '@move(card="hand", to="stock")  # here'),
        },
    ),
    "a dealt card is named": (
        "not shown",
        {"swap": ("set_up(self):", "set_up(self):  # here", "hand, 4)", "hand, 4); self.tell(f'{player.hand.top}!')")},
    ),
    "a drawn card is named": (
        "not shown",
        {
            "effect": (
                "self.tell(f'{player} draws {self.stock.deal(player.hand)[0]}.')  # here\nplayer.hand.deal(self.stock)"
            )
        },
    ),
}


@pytest.mark.parametrize(("words", "parts"), FAULTS.values(), ids=FAULTS)
def test_a_planted_fault_is_found_at_its_line_and_again_from_its_deal(tmp_path, words, parts):
    fault = checked(folder := written(tmp_path, **parts)).faults[0]
    assert words in fault.cause
    assert (fault.file, fault.line) == (folder / "rules.py", marked_line(folder))
    again = check_game(find_game(folder), fault.deal, seconds=600).faults[0]
    assert again.line == fault.line


GO_FISH = """
    @move(victim=lambda game, player: player.others, rank=lambda game, player: {it.rank for it in player.hand})
    def ask(self, player, victim, rank):
        had = [it for it in victim.hand if it.rank == rank]
        self.tell(f"{victim} has {len(had)}." if had else "Go fish.")  # here
        victim.hand.give(player.hand, *had)
        self.end() if self.turn > 9 or not victim.hand else self.next_turn()
"""
GUESS = """
    @move(guess=[card.name for card in cards])
    def name(self, player, guess):
        right = guess in [it.name for it in player.left.hand]
        self.tell(f"It is {guess}!" if right else "Wrong.")
        self.next_turn()
"""
HONEST = {
    "asking for a rank": {"game": GO_FISH, "swap": ("hand, 4", "hand, 9")},
    "a guess": {"game": GUESS, "swap": ("hand, 4", "hand, 13")},
    "hands named at the end": {"swap": ("self.end()", "self.tell(f'Next was {self.stock.top}.'); self.end()")},
    "a card shown and then named": {
        "effect": "self.stock.show(None, self.stock.top)\nself.tell(f'It is {self.stock.top}.')"
    },
    "a private look": {"effect": "self.tell(f'Next is {self.stock.top}.', to=player)"},
    "counting cards": {"game": required("len(player.left.hand) > 2 and len(game.stock)")},
    "a counter of a card in sight": {"game": "last = counter(None)", "effect": "self.last = card"},
    "a cache": {"top": "WORTH = {}", "effect": "player.score += WORTH.setdefault(card, card.rank)"},
}


@pytest.mark.parametrize("parts", HONEST.values(), ids=HONEST)
def test_an_honest_game_has_no_fault(tmp_path, parts):
    assert checked(written(tmp_path, **parts)).faults == []


NOTES = {
    "never possible": {"game": "@move(phase='night')  # here\ndef sleep(self, player): pass"},
    "No turn ever came to player 2": {"swap": ("self.next_turn()", "pass", *THE_CLASS)},
    "docstring": {"swap": ('"""Play your cards."""', "", *THE_CLASS)},
    "No card's suit is 'heart'": {"effect": "player.score += card.suit == 'heart'  # here"},
    "No card's rank is 'K'": {"effect": "player.score += card.rank in (1, 'K')  # here"},
    "fine if you mean it": HONEST["asking for a rank"],
    "as a bot imagines": {
        "game": "next_up = counter(None)",
        "effect": "self.stock.give(self.stock, self.next_up)  # here",
        "swap": ("hand, 4)", "hand, 13)\n        self.next_up = self.stock.top"),
    },
}


@pytest.mark.parametrize(("words", "parts"), NOTES.items(), ids=NOTES)
def test_what_may_be_meant_is_only_a_note(tmp_path, words, parts):
    report = checked(folder := written(tmp_path, **parts))
    assert report.faults == []
    assert [note.line for note in report.notes if words in note.cause] == [marked_line(folder)]


def test_what_a_game_prints_is_one_note(tmp_path, capsys):
    (note,) = checked(written(tmp_path, effect="print('Got to this')")).notes
    assert "“Got to this”" in note.cause
    assert capsys.readouterr().out == ""


def test_with_no_time_each_needed_deal_is_still_begun_and_the_report_says_so(tmp_path, monkeypatch):
    monkeypatch.setattr(suite, "_GRACE", 600)
    folder = written(tmp_path, game="player_count = 2, 3\nfast = house_rule(False)")
    report = check_game(find_game(folder), seconds=0)
    assert [(deal.players, deal.house) for deal in report.deals] == [
        (2, {}),
        (3, {}),
        (2, {"fast": True}),
        (3, {"fast": True}),
    ]
    assert "Only 0 of 4 games" in report.notes[0].cause


def test_a_game_that_overruns_is_left_with_a_note(tmp_path, monkeypatch):
    monkeypatch.setattr(suite, "_GRACE", -1)
    report = check_game(find_game(written(tmp_path, game="player_count = 2, 4")), seconds=-1)
    assert len(report.deals) == 1
    assert "only 1 of the 3 set-ups" in report.notes[0].cause


@pytest.mark.parametrize("key", examples())
def test_an_example_is_sound(key, monkeypatch):
    monkeypatch.setattr(trial, "MOST_MOVES", 3000)
    monkeypatch.setattr(trial, "_EARLY", 0.1)
    monkeypatch.setattr(suite, "_SAVED_DEALS", 1)
    monkeypatch.setattr(trial, "_MOST_KEPT", 20)
    report = check_game(rules := find_game(key), seconds=600, extra=0)
    assert (report.faults, report.notes, rules.warnings) == ([], [], ())
    assert {deal.players for deal in report.deals} == {*rules.players}
