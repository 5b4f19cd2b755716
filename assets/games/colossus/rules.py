from game.colossus.rules import COLOSSUS

RULES = COLOSSUS
