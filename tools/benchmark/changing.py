"""Changes of scene, each timed the first time that it happens in the process."""

from collections.abc import Callable, Iterator
from functools import partial

from game.registry import GAMES
from scenes.menus.new_game import deal
from scenes.storage import user_folder
from scenes.table.table import Table
from tools.benchmark.driver import FULL_HD, Driver, window
from tools.benchmark.figures import Figure, Options
from tools.benchmark.tables import lift_curtain, screen_of, script_of

_TO_A_TABLE, _ANY_CHANGE = 0.5, 0.1
_SLOWEST_NAMED = 3


def measure(options: Options) -> Iterator[Figure]:
    with window(FULL_HD, options) as driver:
        navigator = driver.navigator
        for game in (*GAMES, "free"):
            driver.frame(navigator.title)
            seconds = driver.frame(partial(_start, driver, game))
            assert navigator.session
            yield Figure(f"Title to a playable table: {navigator.session.title}", seconds, "s", _TO_A_TABLE)
        changes = dict(_among_menus(driver))
        for game in GAMES:
            for seed in range(options.times(2)):
                for name, seconds in _within_a_match(driver, game, seed):
                    changes[name] = max(seconds, changes.get(name, 0))
    slowest = sorted(changes, key=changes.__getitem__, reverse=True)
    yield Figure(f"Change of scene, the slowest of {len(changes)} kinds", changes[slowest[0]], "s", _ANY_CHANGE)
    yield Figure("    the median", changes[slowest[len(slowest) // 2]], "s")
    for place, name in enumerate(slowest):
        if place < _SLOWEST_NAMED or changes[name] > _ANY_CHANGE:
            yield Figure(f"    {name}", changes[name], "s")


def _start(driver: Driver, game: str) -> None:
    if isinstance(table := driver.navigator.begin(deal(game, None, seed=0)), Table):
        driver.frame()
        lift_curtain(driver.manager, table)


def _among_menus(driver: Driver) -> Iterator[tuple[str, float]]:
    navigator = driver.navigator
    openers: dict[str, Callable[[], object]] = {
        "saved games": navigator.saved_games,
        "settings": navigator.settings,
        "the lab": navigator.lab,
        "the free table's set-up": navigator.free_table,
    }
    for game in GAMES:
        openers |= {
            f"{game}: {opener.__name__}": partial(opener, game)
            for opener in (navigator.new_game, navigator.rules, navigator.learn)
        }
    back = 0.0
    for name, opener in openers.items():
        back = max(back, driver.frame(navigator.title))
        yield name, driver.frame(opener)
    yield "back to the title", back


def _within_a_match(driver: Driver, game: str, seed: int) -> Iterator[tuple[str, float]]:
    """The first frame of each of its screens, of the curtain, and of what opens over the table."""
    script, navigator, manager = script_of(game, seed), driver.navigator, driver.manager
    table, seen = navigator.begin(script.after(0)), set()
    assert isinstance(table, Table)
    driver.frame()
    for move in script.moves:
        table.session.play((move,))
        table.after_move()
        if (name := screen_of(table)) not in seen:
            seen.add(name)
            driver.finish_idle_work()
            if manager.top is not table:
                yield f"{game}: the curtain", driver.frame()
            yield f"{game}: {name}", driver.frame(partial(lift_curtain, manager, table))
    driver.rest()
    for opener in (table.menu.pause, table.menu.open_chronicle):
        yield f"{game}: {opener.__name__}", driver.frame(opener)
        manager.pop_to(table)
    yield f"{game}: a replay", driver.frame(partial(navigator.replay, user_folder.saved_games()[0]))
