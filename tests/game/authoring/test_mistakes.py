"""A beginner's mistakes: each is named at its own line, with what to do. What is reasonable to want works."""

import pytest

from game import new_match
from game.core.errors import BadRules
from tests.game.authoring.writing import marked_line, source, written

PLAY = '@move(card="hand", to="pile")'
DEF = "def play(self, player, card):"
CARDS = "cards = standard_deck()"


def swap(old, new):
    return {"swap": (old, new if "# here" in new else f"{new}  # here")}


def effect(lines):
    return {"effect": lines if "# here" in lines else f"{lines}  # here"}


def game(lines):
    return {"game": lines if "# here" in lines else f"{lines}  # here"}


def above_play(line):
    return swap(PLAY, f"{PLAY}\n    {line}")


def play_as(signature):
    return {"swap": (PLAY, f"{PLAY}  # here", DEF, signature)}


MISTAKES = [
    ("Did you mean stock?", effect("self.stok.deal(player.hand)")),
    ("Did you mean rank?", effect("card.rnak + 1")),
    ("Did you mean score?", effect("player.scor = 1")),
    ("Did you mean card?", effect("print(crad)")),
    ("Write self.stock.", effect("stock.deal(player.hand)")),
    ("Write player.hand.", effect("len(hand)")),
    ("Each player has", effect("len(self.hand)")),
    ("import ACE", effect("card.rank == ACE or None")),
    ("Did you mean counter?", {"top": "from game.authoring import countr  # here"}),
    ("files beside it", {"top": "import helpers  # here"}),
    ("@require", effect("raise Refused('No.')")),
    ("@require", effect("from game import Refused\nraise Refused('No.')  # here")),
    ("@require", {"effect": "return False", **swap(PLAY, PLAY)}),
    ("detail of a move", effect("input('Which? ')")),
    ("self.end()", effect("import sys\nsys.exit(1)  # here")),
    ("self.end()", effect("quit()")),
    ("calls itself", effect("self.play(player, card)")),
    ("never to end", effect("while player.hand:  # here\n    pass")),
    ("never to end", effect("cards = [card]\nfor each in cards:  # here\n    cards.append(each)")),
    ("never to end", effect("for lap in range(10**12): pass")),
    ("never to end", effect("import itertools\nany(lap < 0 for lap in itertools.count())  # here")),
    ("Stop.", {"top": "class Stop(BaseException): pass", **effect("raise Stop")}),
    ("Stop.", {"top": "class Stop(Exception):\n    def __str__(self): return self.why", **effect("raise Stop")}),
    ("GeneratorExit", effect("raise GeneratorExit")),
    ("Write self.worth.", {"game": "@property\ndef worth(self): return 1 / 0", **effect("print(worth)")}),
    ("endless number", effect("player.score = float('inf')")),
    ("so vast", effect("player.score = 10**5000")),
    ("Paste the character", effect(r"self.tell('\ud83c\udfb2')")),
    ("cannot be filled in", swap(PLAY, '@move(card="hand", label="{card[rank]}")')),
    ("up to 10,000 choices", game("@move(sum=range(10**12))  # here\ndef bet(self, player, sum): pass")),
    ("A zone has no append", effect("player.hand.append(card)")),
    ("A zone has no pop", effect("self.stock.pop()")),
    ("Change a zone with", effect("import random\nrandom.shuffle(self.stock)  # here")),
    ("is a zone", effect("player.hand = []")),
    ("is a zone", effect("player.hand += [card]")),
    ("len(zone)", effect("if player.hand > 3: pass")),
    ("Take the brackets away", effect("self.pile.top()")),
    ("Ask first", effect("player.hand[9]")),
    ("*cards", effect("player.hand.give(self.pile, list(player.hand))")),
    ("key=lambda", effect("sorted(player.hand)")),
    ("one.rank > other.rank", effect("if card > self.stock.top: pass")),
    ("card.name", effect("if card == 'Ace of Spades': pass")),
    ("card.rank", effect("if 8 in player.hand: pass")),
    ("card.rank", effect("sum(player.hand)")),
    ("follow a dot", effect("card['rank']")),
    ("A card never changes", effect("card.rank = 2")),
    ('f"{player}', effect("self.tell('Well done, ' + player)")),
    ("self.next_turn()", effect("self.player = player.left")),
    ("self.next_turn()", effect("self.turn += 1")),
    ("self.next_turn()", effect("self.next_turn")),
    ("one =", effect("player.score == 3")),
    ("no phase called bid", effect("self.phase = 'bid'")),
    ("in the class itself", effect("self.spare = zone()")),
    ("Only a counter", {"seat": "lives = 3", **effect("player.lives -= 1")}),
    ("self first", {"game": "def worth(card): return 1", **effect("self.worth(card)")}),
    ("(self, player, card)", play_as("def play(player, card):")),
    ("(self, player, card)", play_as("def play(self, card):")),
    ("options for suit", play_as("def play(self, player, card, suit):")),
    ("def set_up(self):", swap("def set_up(self):", "def set_up():")),
    ("never setup", swap("def set_up(self):", "def setup(self):")),
    ("never called", game("def __init__(self): pass")),
    ("never called", {"seat": "def __init__(self): pass  # here"}),
    ("already has a play", game("def play(self, player): pass")),
    ("Did you mean label?", swap(PLAY, '@move(card="hand", lable="Go")')),
    ("Did you mean hand?", swap(PLAY, '@move(card="hnad")')),
    ('card="hand"', swap(PLAY, '@move("hand")')),
    ("put it in quotes", swap(PLAY, "@move(card=hand)")),
    ("but not 'crad'", swap(PLAY, '@move(card="hand", says="{crad}")')),
    ("Put @move()", swap(PLAY, '@require(lambda game, player, card: True, "No.")')),
    ("plain method", {"swap": (PLAY, f"{PLAY}  # here\n    @staticmethod")}),
    ("@staticmethod away", {"swap": (PLAY, f"@staticmethod\n    {PLAY}", DEF, f"{DEF}  # here")}),
    ("any of game, player and card", above_play('@require(lambda crd: crd.rank > 2, "No.")')),
    ("lambda game, player:", above_play('@require(self.stock, "No.")')),
    ("is called game", above_play('@require(lambda game, player, card: self.stock, "No.")')),
    ("words with which to refuse", above_play("@require(lambda game, player, card: True)")),
    ("words with which to refuse", above_play("@require")),
    ("Define it before", above_play('@require(is_allowed, "No.")')),
    ("Indent it there", {"top": "@move()  # here\ndef wait(self, player): pass"}),
    ("Indent it there", {"top": "market = zone()  # here"}),
    ("class of the game", {"seat": "@move()  # here\ndef wait(self, player): pass"}),
    ("class Seat(Player):", swap("class Seat(Player):", "class Seat:")),
    ("needs its brackets", game("market = zone")),
    ("no comma", game("market = zone(),  # here")),
    ("zones(4)", game("columns = [zone() for _ in range(4)]")),
    ("market = zone()", game("market = []")),
    ("'owner'", game("market = zone(seen_by='me')")),
    ("takes seen_by", game("market = zone(hidden=True)")),
    ("in a zone", game("played = counter([])")),
    ("endless", game("best = counter(float('inf'))")),
    ("its choices", game("target = house_rule(5)")),
    ("only in play", game("most = house_rule(2, [1, 2])\nspare = range(most)  # here")),
    ("player_count = 2, 4", game("players = 3")),
    ("least and the most", game("player_count = '2-4'")),
    ("standard_deck()", swap(CARDS, "cards = standard_deck")),
    ("standard_deck()", swap(CARDS, "cards = ['Ace', 'King']")),
    ("has no cards", {"swap": (CARDS, "", "fill(self.cards)", "fill(self.cards)  # here")}),
    ("no deck file called cards.csv", swap(CARDS, "cards = spreadsheet('cards.csv')")),
    ("in quotes", game("backdrop = 3")),
    ("spaces alone", swap("        self.next_turn()", "\tself.next_turn()")),
    ("straight quotes", effect("self.tell(“Hello”)")),
    ("expected ':'", effect("if card.rank > 3  # here\n    pass")),
]


def play_a_little(folder):
    match = new_match(folder, 2, seed=1)
    match.play(match.offers()[0].move)
    return match


@pytest.mark.parametrize(("advice", "parts"), MISTAKES, ids=[advice for advice, _ in MISTAKES])
def test_a_mistake_is_named_at_its_line_with_what_to_do(tmp_path, advice, parts):
    folder = written(tmp_path, **parts)
    with pytest.raises(BadRules) as raised:
        play_a_little(folder)
    assert advice in raised.value.cause
    assert str(raised.value).startswith(f"trial/rules.py, line {marked_line(folder)}: ")


SAYS_HELLO = "self.tell('Hello.')"
REASONABLE = {
    "move with no brackets": {"game": f"@move\ndef ask(self, player): {SAYS_HELLO}", "swap": (PLAY, "")},
    "require above move": {
        "effect": SAYS_HELLO,
        "swap": (PLAY, f'@require(lambda game, player, card: card.rank, "No.")\n    {PLAY}'),
    },
    "a zone with no quotes": {"effect": SAYS_HELLO, "swap": ('to="pile"', "to=pile")},
    "zone + zone": {"effect": f"if len([card] + (player.hand + self.pile) + self.pile) == 6: {SAYS_HELLO}"},
    "zone == list": {"effect": f"if self.pile == [card] and self.pile != []: {SAYS_HELLO}"},
    "print": {"effect": f"print(card)\n{SAYS_HELLO}"},
    "an empty counter against a card": {"game": "last = counter('')", "effect": f"if card != self.last: {SAYS_HELLO}"},
    "accents": {"game": "größe = counter(1)\ndéfausse = zone()", "effect": f"self.größe += 1\n{SAYS_HELLO}"},
    "no pitch": {"effect": SAYS_HELLO, "swap": ('"""Play your cards."""', "")},
    "late annotations": {
        "effect": SAYS_HELLO,
        "swap": (
            DEF,
            "def play(self, player: Later, card: Card):",
            "from game.authoring import G",
            "from __future__ import annotations\nfrom game.authoring import G",
        ),
    },
    "tabs throughout": {"effect": SAYS_HELLO, "swap": ("    ", "\t")},
    "hard spaces from a web page": {"effect": SAYS_HELLO, "swap": ("    ", "\xa0" * 4)},
}


@pytest.mark.parametrize("parts", REASONABLE.values(), ids=REASONABLE)
def test_what_is_reasonable_to_want_works(tmp_path, parts):
    assert play_a_little(written(tmp_path, **parts)).chronicle()[-1].text == "Hello."


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16"])
def test_a_file_from_any_editor_is_read(tmp_path, encoding):
    text = source(effect="self.tell('Déjà vu, señor.')").replace("\n", "\r\n")
    ((folder := written(tmp_path)) / "rules.py").write_bytes(text.encode(encoding))
    assert play_a_little(folder).chronicle()[-1].text == "Déjà vu, señor."


@pytest.mark.parametrize("line", ["import words", "from . import words", "import words, rules"])
def test_a_file_beside_the_rules_can_be_imported_and_its_faults_are_its_own(tmp_path, line):
    folder = written(tmp_path, top=line, effect="self.tell(words.hello())")
    (folder / "words.py").write_text("def hello():\n    return 'Hello.'\n")
    assert play_a_little(folder).chronicle()[-1].text == "Hello."
    (folder / "words.py").write_text("def hello():\n    while True:\n        pass\n")
    with pytest.raises(BadRules, match=r"trial/words\.py, line 2: This loop"):
        play_a_little(folder)
