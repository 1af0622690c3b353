"""A paper too long to deal before its first question is shown."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

from chemforest.teaching.questions import Question


class LongPaper(Sequence[Question]):
    """Dealt only as far as it has been read."""

    def __init__(self, dealing: Iterator[Question], count: int) -> None:
        self._dealing, self._count = dealing, count
        self._dealt: list[Question] = []

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, index: int | slice) -> Any:
        needed = index + 1 if isinstance(index, int) and index >= 0 else self._count
        self._dealt += islice(self._dealing, max(0, needed - len(self._dealt)))
        return self._dealt[index]
