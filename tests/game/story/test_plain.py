"""The story of a game that has no teller of its own."""

from game import Move, new_match
from game.arbiter.replay import Replay
from game.stories import story_of
from game.story.parts import Illustration, Person, Prose, Quote

RULES = '''
from game.authoring import Game, Player, counter, move, spreadsheet, zone

class Seat(Player):
    hand = zone(seen_by="owner")
    score = counter(0, label="Apples")
    hoard = counter(77, seen_by="owner")

class Orchard(Game[Seat]):
    """Pick the most."""

    backdrop = "town"
    cards = spreadsheet("cards.csv")
    tree = zone(seen_by="nobody", layout="pile")
    basket = zone()

    def set_up(self):
        self.chapter("Spring")
        self.tree.fill(self.cards)

    @move(card="tree", to="basket")
    def pick(self, player, card):
        player.score += 1
        self.tree.deal(player.hand)
        self.next_turn()
        if self.turn == 11:
            self.tell("The wasps arrive.")
            self.chapter("Autumn")
        if self.turn == 22:
            self.end(why="Frost")
'''


def played(folder, moves):
    (folder / "rules.py").write_text(RULES)
    (folder / "cards.csv").write_text("name,count\nPippin,50\n")
    match = new_match(folder, ["Ana", "Bo"], 1)
    for number in range(moves):
        match.play(match.legal_moves()[0])
        if number == 14:
            match.play(Move(match.to_act, "say", ("Mine <b>all</b> mine",)))
    return Replay(match)


def parts(story, kind):
    return [part for chapter in story.chapters for part in chapter.parts if isinstance(part, kind)]


def test_it_has_rounds_what_was_typed_and_the_final_counters_but_not_every_move(tmp_path):
    story = story_of(played(tmp_path, 21))
    sentences = [words for prose in parts(story, Prose) for words in prose.sentences]
    assert (story.title, story.subtitle, story.cover.name) == ("Orchard", "Pick the most.", "landscapes/city")
    assert [chapter.title for chapter in story.chapters] == ["Spring", "Autumn", "Frost"]
    assert [(each.name, each.role) for each in story.cast] == [("Ana", "Winner"), ("Bo", "")]
    assert {"The wasps arrive.", "Apples so far: Ana 5, Bo 5.", "Ana wins."} <= {*sentences}
    assert sum("Pippin" in words for words in sentences) == 6
    assert not any("gets" in words for words in sentences)
    assert [(each.words, each.speaker.name) for each in parts(story, Quote)] == [("Mine <b>all</b> mine", "Bo")]
    assert [each.about for each in parts(story, Person)] == ["Apples: 11 · Hoard: 77", "Apples: 10 · Hoard: 77"]
    assert parts(story, Illustration)[0].groups[0].cards[0].name == "Pippin"


def test_an_unfinished_one_tells_no_secret(tmp_path):
    assert [each.about for each in parts(story_of(played(tmp_path, 3)), Person)] == ["Apples: 2", "Apples: 1"]
    assert story_of(played(tmp_path, 0)).chapters
