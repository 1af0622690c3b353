"""Processes in which bots think, so that nobody's answer waits for them."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from typing import Any

from chemforest.core.errors import ChemforestError

_MOST_PROCESSES = 4
_MOST_WAITING = 200


class Workers:
    def __init__(self) -> None:
        self._pool = _new_pool()
        self._waiting = 0

    async def __call__(self, job: Callable[..., Any], *arguments: Any) -> Any:
        if self._waiting >= _MOST_WAITING:
            raise ChemforestError("web.busy")
        pool = self._pool
        self._waiting += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, job, *arguments)
        except BrokenProcessPool as fault:
            if self._pool is pool:
                self._pool = _new_pool()
            raise ChemforestError("web.busy") from fault
        finally:
            self._waiting -= 1

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)


def _new_pool() -> ProcessPoolExecutor:
    count = min(os.cpu_count() or 1, _MOST_PROCESSES)
    return ProcessPoolExecutor(count, multiprocessing.get_context("spawn"), initializer=_follow_the_server)


def _follow_the_server() -> None:
    """Ctrl-C is the server's to handle, and a server that is killed must leave no worker behind."""

    def end_with_it() -> None:
        if server := multiprocessing.parent_process():
            server.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_it, daemon=True).start()
