from game.authoring import Card, Game, Player, counter, house_rule, move, require, spreadsheet, zone

UNPRINTED = "colour", "coins", "draw", "fame", "clears"  # the tint and the text already show these


class Trader(Player):
    hand = zone(seen_by="owner")
    deck = zone(seen_by="nobody", layout="pile", refill="discards")
    discards = zone(layout="pile")
    score = counter(0, label="Fame")


class NightMarket(Game[Trader]):
    """Start with a few coppers, buy stalls and shows for your deck, and be the talk of the town by dawn."""

    credit = "Our own."
    length = "15 minutes"
    backdrop = "campfire"
    player_count = 2, 4
    cards = spreadsheet("cards.csv", cost=int, coins=int, draw=int, fame=int, clears=bool, hide=UNPRINTED)
    asks = "play your cards, and spend what they bring."
    supply = zone(seen_by="nobody", layout="pile")
    market = zone()
    stall = zone(layout="fan")
    thrown_out = zone(layout="pile")
    coins = counter(0)
    brooms = counter(0)
    hour = counter(1)
    hours = house_rule(10, range(6, 15), "How many turns each trader has.")
    market_size = house_rule(5, range(3, 8), "How many cards are for sale at once.")
    crier_fee = house_rule(3, range(1, 6), "How many coins the crier asks for one fame.")

    def set_up(self) -> None:
        self.chapter(f"Hour 1 of {self.hours}")
        self.supply.fill(card for card in self.cards if card.type != "Starter")
        self.supply.deal(self.market, self.market_size)
        for player in self.players:
            player.deck.fill(card for card in self.cards if card.type == "Starter")
            player.deck.deal(player.hand, 5)

    @move(card="hand", to="stall")
    def play(self, player: Trader, card: Card) -> None:
        self.coins += card.coins
        self.brooms += card.clears
        player.score += card.fame
        player.deck.deal(player.hand, card.draw)

    @move(says="{player} plays the whole hand.")
    @require(lambda player: player.hand, "You have no cards left to play.")
    def play_all(self, player: Trader) -> None:
        for card in player.hand.deal(self.stall, len(player.hand)):
            self.play(player, card)

    @move(card="hand", to="thrown_out", label="Throw out {card}", says="{player} throws out {card}.")
    @require(lambda game: game.brooms, "To throw a card out, first play one that says you may.")
    def throw_out(self, player: Trader, card: Card) -> None:
        self.brooms -= 1

    @move(card="market", to="discards")
    @require(lambda game, card: card.cost <= game.coins, "{card} costs {card.cost}, and you have {game.coins}.")
    def buy(self, player: Trader, card: Card) -> None:
        self.coins -= card.cost
        self.supply.deal(self.market)

    @move(says="{player} pays the crier, for one fame.")
    @require(lambda game: game.coins >= game.crier_fee, "The crier asks {game.crier_fee} coins.")
    def pay_the_crier(self, player: Trader) -> None:
        self.coins -= self.crier_fee
        player.score += 1

    @move(says="{player} closes up.")
    @require(lambda player: not player.hand, "Play the rest of your hand first.")
    def end_turn(self, player: Trader) -> None:
        self.stall.give_all(player.discards)
        player.deck.deal(player.hand, 5)
        self.coins = self.brooms = 0
        if player is not self.players[-1]:
            self.next_turn()
        elif self.hour < self.hours:
            self.hour += 1
            self.chapter(f"Hour {self.hour} of {self.hours}")
            self.next_turn()
        else:
            self.end(why="Dawn")
