"""Playing trials on a Dask cluster."""

import asyncio
import logging
from collections.abc import Mapping
from concurrent.futures import CancelledError

from evenhand.common import EvenhandError, InputError
from evenhand.lab.experiments.journal import program_digest
from evenhand.lab.experiments.trial import RoundResult, Trial
from evenhand.lab.experiments.workers import RESUME, FinishedTrials

_CONNECT_SECONDS = 5


def play_on_cluster(trials: Mapping[int, Trial], scheduler: str) -> FinishedTrials:
    """Dask plays a lost worker's games again on the others, and waits while there are none."""
    try:
        import distributed
    except ImportError:
        raise InputError(
            "--scheduler needs Dask. In Evenhand's folder, run: pip install '.[cluster]'"
        ) from None
    logging.getLogger("distributed").setLevel(logging.CRITICAL)  # Its failures are reported below.

    async def check_connection() -> None:
        """Dask's own timeout does not cover the handshake, so another program on that port would hang it."""
        async with asyncio.timeout(_CONNECT_SECONDS):
            security = distributed.Security().get_connection_args("client")
            await (await distributed.comm.connect(scheduler, **security)).close()

    try:
        asyncio.run(check_connection())
        client = distributed.Client(scheduler, timeout=_CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, MemoryError) as error:  # the last from reading HTTP as a length
        raise InputError(
            f"No Dask scheduler answers at {scheduler[:80]!r} ({str(error) or 'timed out'}). "
            "Start one with `dask scheduler`, and give the address that it prints."
        ) from None
    with client:
        futures = client.map(_play, [*trials.values()], digest=program_digest(), pure=False)
        keys = dict(zip(futures, trials, strict=True))
        try:
            for future in distributed.as_completed(futures, loop=client.loop):
                yield keys[future], future.result()
        except (CancelledError, OSError, ImportError, distributed.KilledWorker) as error:
            cause = str(error).strip().partition("\n")[0]
            raise EvenhandError(f"The cluster at {scheduler} failed ({cause}). {RESUME}") from None


def _play(trial: Trial, digest: str) -> list[RoundResult]:
    if digest != program_digest():
        raise InputError("A worker of the cluster has a different Evenhand. Install the same one everywhere.")
    return trial.run()
