from game.authoring import Card, Game, Player, counter, house_rule, move, require, spreadsheet, zone


class Trader(Player):
    hand = zone(seen_by="owner")
    deck = zone(seen_by="nobody", layout="pile", refill="discards")
    discards = zone(layout="pile")
    score = counter(0, label="Fame")


class NightMarket(Game[Trader]):
    """Start with a few coppers, buy stalls and shows for your deck, and be the talk of the town by dawn."""

    credit = "Our own."
    player_count = 2, 4
    cards = spreadsheet("cards.csv", cost=int, coins=int, draw=int, fame=int, clears=bool)
    supply = zone(seen_by="nobody", layout="pile")
    market = zone()
    stall = zone(layout="fan", label="In play")
    thrown_out = zone(seen_by="nobody", layout="pile")
    coins = counter(0)
    hour = counter(1)
    hours = house_rule(10, range(6, 15), "How many turns each trader has.")
    market_size = house_rule(5, range(3, 8), "How many cards are for sale at once.")

    def set_up(self) -> None:
        self.supply.fill(card for card in self.cards if card.type != "Starter")
        self.supply.deal(self.market, self.market_size)
        for player in self.players:
            player.deck.fill(card for card in self.cards if card.type == "Starter")
            player.deck.deal(player.hand, 4)

    @move(card="hand", to="stall")
    def play(self, player: Trader, card: Card) -> None:
        self.coins += card.coins
        player.score += card.fame
        player.deck.deal(player.hand, card.draw)
        if card.clears and (starters := [each for each in player.discards if each.type == "Starter"]):
            self.tell(f"{player} throws out {starters[0]}.")
            player.discards.give(self.thrown_out, starters[0])

    @move(card="market", to="discards")
    @require(lambda game, player, card: card.cost <= game.coins, "{card} costs {card.cost}, and you have {game.coins}.")
    def buy(self, player: Trader, card: Card) -> None:
        self.coins -= card.cost
        self.supply.deal(self.market)

    @move(says="{player} closes up.")
    def end_turn(self, player: Trader) -> None:
        self.stall.give_all(player.discards)
        player.hand.give_all(player.discards)
        player.deck.deal(player.hand, 4)
        self.coins = 0
        if player is not self.players[-1]:
            self.next_turn()
        elif self.hour < self.hours:
            self.hour += 1
            self.next_turn()
        else:
            self.end(why="Dawn")
