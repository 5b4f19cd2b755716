"""The two ways in which Taletop says no. The text of each is a sentence for a player."""


class Refused(ValueError):
    """A move or a set-up that the rules do not allow. Nothing has changed."""

    def __init__(self, rule: str, sentence: str) -> None:
        super().__init__(rule, sentence)
        self.rule = rule
        self.sentence = sentence

    def __str__(self) -> str:
        return self.sentence


class BadFile(ValueError):
    """A save, layout or content file that cannot be used. The file has not been touched."""
