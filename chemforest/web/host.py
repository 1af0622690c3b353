"""What the app needs from whatever runs it: where things are stored, and where slow work is done."""

import random
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar, TypeVarTuple

from chemforest.activities.store import Store
from chemforest.core.clock import Clock, now
from chemforest.core.hashing import hashed
from chemforest.core.language import Language

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


async def work_inline(job: Callable[..., Any], *arguments: Any) -> Any:
    return job(*arguments)


@dataclass(frozen=True)
class Host:
    store: Store
    shared: bool = False  # whether each visitor has a store of their own
    lang: Language = "en"  # for a browser that asks for neither language
    base: str = ""  # goes before the address of each page
    static: str = "/static"
    worker: Callable[..., Awaitable[Any]] = work_inline
    clock: Clock = now
    rng: random.Random = field(default_factory=random.SystemRandom)
    has_server: bool = True  # without one, a single browser runs the app by itself

    def store_of(self, visitor: str) -> Store:
        """A folder's name doesn't reveal the cookie that opens it."""
        if not self.shared:
            return self.store
        return Store(self.store.root / "visitors" / hashed(visitor)[:32])

    async def work(self, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Runs slow work, perhaps in another process: all of it must pickle, and other requests run meanwhile."""
        result: T = await self.worker(job, *arguments)
        return result
