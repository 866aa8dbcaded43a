"""Playing trials on this machine's cores."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Generator, Mapping
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool

from evenhand.common import EvenhandError
from evenhand.lab.experiments.trial import RoundResult, Trial

FinishedTrials = Generator[
    tuple[int, list[RoundResult]], None, None
]  # each trial's key and result, in any order

RESUME = "Finished games are kept: run the same command again to go on."


def all_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_locally(trials: Mapping[int, Trial], workers: int) -> FinishedTrials:
    if min(workers, len(trials)) <= 1:
        yield from ((key, trial.run()) for key, trial in trials.items())
        return
    context = multiprocessing.get_context("spawn")  # Forking is unsafe beside the progress bar's thread.
    pool = ProcessPoolExecutor(min(workers, len(trials)), context, _init_worker)
    try:
        keys = {pool.submit(trial.run): key for key, trial in trials.items()}
        for future in as_completed(keys):
            yield keys[future], future.result()
    except BrokenProcessPool:
        raise EvenhandError(f"A worker was killed, perhaps for want of memory. {RESUME}") from None
    except BaseException:
        for worker in multiprocessing.active_children():
            worker.terminate()  # Otherwise the games in progress would be played to their end.
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _init_worker() -> None:
    """Leave Ctrl+C to the parent, and exit if the parent is killed."""

    def leave_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=leave_with_parent, daemon=True).start()
