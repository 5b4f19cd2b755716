from game.epic.rules import EPIC

RULES = EPIC
