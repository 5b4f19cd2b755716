from game.free.rules import FREE

RULES = FREE
