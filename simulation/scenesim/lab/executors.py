"""Where runs are played: this process, a pool of processes, or a Dask cluster."""

import gc
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import Executor, Future, ProcessPoolExecutor
from contextlib import contextmanager, suppress
from time import monotonic
from typing import Any

from scenesim.errors import InputError, StoppedError

MOST_WORKERS = 61  # the most that a process pool takes on Windows
_PATIENCE_SECONDS = 10
_SECONDS_FOR_A_WORKER_TO_RETURN = 30
_MINOR_SWEEPS_TO_A_FULL_ONE = 200


def cores() -> int:
    usable = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(usable or 1, MOST_WORKERS)


class InProcess(Executor):
    def submit[T](self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        future: Future[T] = Future()
        future.set_result(fn(*args, **kwargs))
        return future


def _sweep_seldom() -> None:
    """Churn in the planner's caches brings on full collections, which find next to nothing."""
    young, middle, _ = gc.get_threshold()
    gc.set_threshold(young, middle, _MINOR_SWEEPS_TO_A_FULL_ONE)


@contextmanager
def this_process() -> Iterator[Executor]:
    before = gc.get_threshold()
    _sweep_seldom()
    try:
        yield InProcess()
    finally:
        gc.set_threshold(*before)


class _Pool(ProcessPoolExecutor):
    def submit[T](self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        if not hasattr(signal, "pthread_sigmask"):
            return super().submit(fn, *args, **kwargs)
        # Workers start here and inherit the mask, so an early Ctrl-C draws no traceback from them.
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            return super().submit(fn, *args, **kwargs)
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker() -> None:
    _sweep_seldom()
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_leave_with_parent, daemon=True).start()


def _leave_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


@contextmanager
def process_pool(workers: int) -> Iterator[Executor]:
    pool = _Pool(workers, multiprocessing.get_context("spawn"), _start_worker)
    try:
        yield pool
    finally:
        pool.shutdown(cancel_futures=True)


class Cluster:
    """A Dask cluster, which holds its tasks for ever when it has nobody to give them to."""

    def __init__(self, client: Any) -> None:
        self._client = client
        self._deserted_since: float | None = None
        self.executor: Executor = client.get_executor(pure=False)

    def threads(self) -> int:
        return int(sum(self._client.nthreads().values()))

    def check(self) -> None:
        """Give up once there has been no worker for longer than a restart takes."""
        try:
            threads = self.threads()
        except OSError:
            raise StoppedError("The Dask scheduler can no longer be reached.") from None
        if threads:
            self._deserted_since = None
        elif self._deserted_since is None:
            self._deserted_since = monotonic()
        elif monotonic() - self._deserted_since >= _SECONDS_FOR_A_WORKER_TO_RETURN:
            raise StoppedError(
                f"The Dask cluster has had no workers for {_SECONDS_FOR_A_WORKER_TO_RETURN} s. "
                "Start 'dask worker' again."
            )


@contextmanager
def dask_cluster(address: str) -> Iterator[Cluster]:
    try:
        from distributed import Client
        from distributed.comm.addressing import resolve_address
    except ImportError:
        raise InputError("--scheduler needs Dask: install scenesim with its 'dask' extra") from None
    logging.getLogger("distributed").setLevel(logging.CRITICAL)  # We report failures ourselves.
    try:
        resolve_address(address)  # A client that is given nonsense is slow and noisy to close.
        client = Client(address, timeout=_PATIENCE_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError):
        raise InputError(
            f"no Dask scheduler answers at {address!r}. "
            "Give the address that 'dask scheduler' printed, like tcp://127.0.0.1:8786."
        ) from None
    try:
        with suppress(TimeoutError):
            client.wait_for_workers(1, timeout=_PATIENCE_SECONDS)
        if not (cluster := Cluster(client)).threads():
            raise InputError(f"the scheduler at {address} has no workers. Start 'dask worker'.")
        yield cluster
    finally:
        client.close()
