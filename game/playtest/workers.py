"""Process pool that stops at once when cancelled, and never outlives the program.

ProcessPoolExecutor's workers share one pipe, so it hangs if one is killed while answering. Here each has its own.
"""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from multiprocessing import resource_tracker
from multiprocessing.connection import wait
from typing import Any, TypeVar

T = TypeVar("T")
R = TypeVar("R")

MOST_JOBS = 60
"""Windows cannot wait for many more at once."""
_BATCH_SECONDS = 0.1
_POLL_SECONDS = 0.05


class Breakdown(Exception):
    """Failure of the work. Its text is a sentence for the user."""


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MOST_JOBS)


def parallel_map(
    work: Callable[[T], R], tasks: Sequence[T], jobs: int, wanted: Callable[[], bool]
) -> Generator[tuple[int, R], None, None]:
    """Each task's place and result as it comes, for as long as they are `wanted`. Close it to stop the workers."""
    with _workers(work, min(jobs, len(tasks))) as pipes:
        idle, sent = dict.fromkeys(pipes, 1), 0
        busy: dict[Any, int] = {}
        try:
            while wanted() and (busy or sent < len(tasks)):
                while idle and sent < len(tasks):
                    pipe, batch_size = idle.popitem()
                    # Batches shrink towards the end, so that the workers finish together.
                    size = max(1, min(batch_size, (len(tasks) - sent) // (2 * len(pipes))))
                    pipe.send(tasks[sent : sent + size])
                    busy[pipe], sent = sent, sent + size
                ready: list[Any] = wait(list(busy), _POLL_SECONDS)
                for pipe in ready:
                    if isinstance(answer := pipe.recv(), Breakdown):
                        raise answer
                    results, seconds = answer
                    idle[pipe] = int(len(results) * _BATCH_SECONDS / max(seconds, _BATCH_SECONDS / 4))
                    yield from enumerate(results, busy.pop(pipe))
        except (EOFError, OSError):
            raise Breakdown("A worker process was stopped from outside, perhaps for want of memory.") from None


@contextmanager
def _workers(work: Callable[[Any], object], count: int) -> Iterator[list[Any]]:
    # A fork would copy the window and its threads, and Windows has none.
    context = multiprocessing.get_context("spawn")
    processes, pipes = [], []
    try:
        try:
            with interrupts_held():
                for _ in range(count):
                    ours, theirs = context.Pipe()
                    pipes.append(ours)
                    with theirs:
                        process = context.Process(target=_serve, args=(work, theirs), daemon=True)
                        process.start()
                    processes.append(process)
        except OSError as error:
            raise Breakdown(f"The lab could not start its worker processes: {error.strerror or error}.") from None
        yield pipes
    finally:
        for process in processes:
            process.kill()
        for process in processes:
            process.join()
        for pipe in pipes:
            pipe.close()


def _serve(work: Callable[[Any], object], pipe: Any) -> None:
    tie_to_parent()
    with suppress(EOFError, OSError):
        while True:
            batch, began = pipe.recv(), time.perf_counter()
            try:
                pipe.send(([work(task) for task in batch], time.perf_counter() - began))
            except Breakdown as trouble:
                pipe.send(trouble)


@contextmanager
def interrupts_held() -> Iterator[None]:
    """A new worker inherits this, so a Ctrl-C cannot catch it while it loads."""
    if sys.platform == "win32":
        import ctypes

        ignore_ctrl_c = partial(ctypes.windll.kernel32.SetConsoleCtrlHandler, None)
        ignore_ctrl_c(True)
        try:
            yield
        finally:
            ignore_ctrl_c(False)
    else:
        resource_tracker.ensure_running()  # starting it would lift the hold
        before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
        try:
            yield
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def tie_to_parent() -> None:
    """In a worker: leave Ctrl-C to the program, and end when it does, however that comes about."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
