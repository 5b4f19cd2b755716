from game.authoring import Card, Game, Player, counter, house_rule, move, require, standard_deck, zone


class Seat(Player):
    hand = zone(seen_by="owner")
    played = zone(middle=True)
    bid = counter(None)
    tricks = counter(0)
    score = counter(0)


class TallOrder(Game[Seat]):
    """Promise how many tricks you will take, and then take exactly that many. The hands grow shorter."""

    credit = "Our own short form of the traditional exact-bid games."
    length = "20 minutes"
    backdrop = "town"
    player_count = 2, 5
    cards = standard_deck(aces_high=True)
    asks = {"bidding": "how many tricks will you take?"}
    stock = zone(seen_by="nobody", layout="pile")
    trump = zone(layout="pile")
    taken = zone(layout="pile", label="Tricks taken")
    leader = counter(None)
    led = counter("", label="Suit led")
    size = counter(0, label="Tricks this round")
    first_hand = house_rule(6, range(3, 10), "How many cards are dealt at first. Each round has one fewer, down to 3.")
    bonus = house_rule(5, range(11), "What an exact bid earns, on top of a point for each trick.")

    def set_up(self) -> None:
        self.stock.fill(self.cards)
        self.begin_round(self.first_hand)

    def begin_round(self, size: int) -> None:
        self.chapter(f"Hands of {size}")
        self.gather(self.stock)
        for player in self.players:
            self.stock.deal(player.hand, size)
            player.hand.sort()
            player.bid, player.tricks = None, 0
        self.stock.deal(self.trump)
        self.size, self.leader = size, self.players[(self.first_hand - size) % len(self.players)]
        self.next_turn(self.leader, phase="bidding")

    @move(tricks=lambda game: range(game.size + 1), phase="bidding")
    def bid(self, player: Seat, tricks: int) -> None:
        player.bid = tricks
        self.next_turn(phase="play" if player.left is self.leader else "bidding")

    def follows(self, player: Seat, card: Card) -> bool:
        return card.suit == self.led or all(each.suit != self.led for each in player.hand)

    @move(card="hand", to="played")
    @require(follows, "You still hold {game.led}, so you must follow suit.")
    def play(self, player: Seat, card: Card) -> None:
        self.led = self.led or card.suit
        if player.left.played:
            self.take_trick(max(self.players, key=lambda each: self.strength(each.played.top)))
        else:
            self.next_turn()

    def strength(self, card: Card) -> tuple[bool, bool, int]:
        return card.suit == self.trump.top.suit, card.suit == self.led, card.rank

    def take_trick(self, winner: Seat) -> None:
        self.tell(f"{winner} takes the trick with {winner.played.top}.")
        for player in self.players:
            player.played.give_all(self.taken)
        winner.tricks, self.leader, self.led = winner.tricks + 1, winner, ""
        if winner.hand:
            self.next_turn(winner)
            return
        for player in self.players:
            player.score += player.tricks + self.bonus * (player.tricks == player.bid)
            self.tell(f"{player} bid {player.bid} and took {player.tricks}, for a score of {player.score}.")
        if self.size > 3:
            self.begin_round(self.size - 1)
        else:
            self.end(why="The last round is played")
