"""Asking a bot what it would do in a rigged game."""

from random import Random

from game.colossus.bots.levels import SENSIBLE


def advice(rig, bot=SENSIBLE, seed=0):
    return bot.choose(rig.view(rig.match.to_act), rig.match.legal_moves(), Random(seed))


def choice(rig, bot=SENSIBLE, seed=0):
    return str(advice(rig, bot, seed).move)


def choices(rig, bot=SENSIBLE):
    return {choice(rig, bot, seed) for seed in range(12)}
