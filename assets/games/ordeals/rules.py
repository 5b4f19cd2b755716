from game.ordeals.rules import ORDEALS

RULES = ORDEALS
