"""Writing a small game for a test. `# here` marks the line that a message must name."""

from textwrap import dedent, indent

from game import new_match

IMPORTS = (
    "from game.authoring import Game, Player, counter, decktet, house_rule, move, require, spreadsheet, standard_deck\n"
    "from game.authoring import several, zone, zones\n"
)
SOUND = f'''{IMPORTS}

class Seat(Player):
    hand = zone(seen_by="owner")
    score = counter(0)


class Trial(Game):
    """Play your cards."""

    cards = standard_deck()
    stock = zone(seen_by="nobody", layout="pile")
    pile = zone(layout="pile")

    def set_up(self):
        self.stock.fill(self.cards)
        for player in self.players:
            self.stock.deal(player.hand, 4)

    @move(card="hand", to="pile")
    def play(self, player, card):
        player.score += card.rank
        self.next_turn()
        if not self.player.hand:
            self.end()
'''


def source(game="", effect="", seat="", top="", swap=()):
    """The sound game, with more in the game's class, in its move, in the player's class or above them all."""
    text = SOUND.replace("\n\nclass Seat", f"\n{dedent(top)}\nclass Seat")
    text = text.replace("    score = counter(0)\n", f"    score = counter(0)\n{indent(dedent(seat), ' ' * 4)}\n")
    text = text.replace("        player.score +=", f"{indent(dedent(effect), ' ' * 8)}\n        player.score +=")
    text += f"\n{indent(dedent(game), ' ' * 4)}\n"
    for old, new in zip(swap[::2], swap[1::2], strict=True):
        assert old in text
        text = text.replace(old, new)
    return text


def written(tmp_path, **parts):
    (folder := tmp_path / "trial").mkdir(exist_ok=True)
    (folder / "rules.py").write_text(source(**parts), encoding="utf-8")
    return folder


def marked_line(folder, file="rules.py"):
    lines = (folder / file).read_text(encoding="utf-8").splitlines()
    return next(number for number, line in enumerate(lines, 1) if "# here" in line)


def dealt(tmp_path, players=2, house=None, **parts):
    return new_match(written(tmp_path, **parts), players, 1, house)
