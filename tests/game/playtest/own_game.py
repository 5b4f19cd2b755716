"""A small game of somebody's own, written out for the lab to measure."""

RULES = """
from game.authoring import Game, Player, counter, house_rule, move, require, spreadsheet, zone


class Comber(Player):
    hand = zone(seen_by="owner")
    bucket = zone()
    score = counter(0)


class Shore(Game[Comber]):
    cards = spreadsheet("finds.csv", worth=int)
    sea = zone(seen_by="nobody", layout="pile")
    net = zone()
    turns = house_rule(4, [2, 4, 6])

    def set_up(self):
        self.sea.fill(self.cards)
        for player in self.players:
            self.sea.deal(player.hand, 2)

    @move(card="hand", to="net")
    @require(lambda game, player, card: card.worth >= 0, "It is too heavy.")
    def keep(self, player, card):
        self.net.give(player.bucket, card)
        player.score += card.worth + self.roll(2)
        self.sea.deal(player.hand)
        if self.turn == self.turns:
            self.end()
        self.next_turn()

    @move()
    @require(lambda game, player: player.score > 500, "Not yet.")
    def boast(self, player):
        self.end(player)
"""
EQUAL = dict.fromkeys(["Limpet", "Cockle", "Whelk", "Kelp", "Pearl"], 1)


def write_deck(path, worths):
    rows = [f"{name},{1 if worth < 0 else 4},{worth}" for name, worth in worths.items()]
    path.write_text("\n".join(["Name,Count,Worth", *rows]))
    return path


def write_game(folder, worths=EQUAL, rules=RULES):
    folder.mkdir(exist_ok=True)
    (folder / "rules.py").write_text(rules)
    write_deck(folder / "finds.csv", worths)
    return folder
