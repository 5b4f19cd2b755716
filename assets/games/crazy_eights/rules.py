from game.authoring import SUITS, Card, Game, Player, counter, house_rule, move, require, standard_deck, zone


class Seat(Player):
    hand = zone(seen_by="owner")


class CrazyEights(Game[Seat]):
    """Match the last card by suit or by rank, and be the first to run out. Eights are wild."""

    credit, length, backdrop = "A traditional game.", "10 minutes", "hall"
    player_count = 2, 6
    cards = standard_deck()
    stock = zone(seen_by="nobody", layout="pile")
    pile = zone(layout="pile")
    suit = counter("", label="Suit to follow")
    hand_size = house_rule(6, range(3, 9), "How many cards each player is dealt.")

    def set_up(self) -> None:
        self.stock.fill(self.cards)
        for player in self.players:
            self.stock.deal(player.hand, self.hand_size)
        self.suit = self.stock.deal(self.pile)[0].suit

    def fits(self, player: Seat, card: Card) -> bool:
        return card.suit == self.suit or card.rank in (8, self.pile.top.rank)

    @move(card="hand", to="pile")
    @require(fits, "{card} does not fit. Play {game.suit}, another {game.pile.top.rank_name} or an Eight.")
    def play(self, player: Seat, card: Card) -> None:
        self.suit = card.suit
        if not player.hand:
            self.end(player, why="Out of cards")
        elif card.rank == 8:
            self.phase = "naming"
        else:
            self.next_turn()

    @move(suit=SUITS, phase="naming", label="{suit}")
    def name_a_suit(self, player: Seat, suit: str) -> None:
        self.suit = suit
        self.next_turn(phase="play")

    @move(card="stock", to="hand")
    def draw(self, player: Seat, card: Card) -> None:
        if not self.stock:
            self.end(why="The stock runs out")

    def standing(self, player: Seat) -> float:
        return -len(player.hand)
