"""Work for a worker process. It imports little, so that workers start quickly."""

import os
import time

from game.playtest.workers import Breakdown


def chore(task):
    if task == "die":
        os._exit(1)
    if task == "break":
        raise Breakdown("It broke.")
    if task == "forever":
        time.sleep(600)
    return bytes(500_000) if task == "large" else task
