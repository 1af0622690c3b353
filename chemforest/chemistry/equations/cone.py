"""The solutions of A·x = 0 that have no negative entry, in whole numbers throughout.

They form a cone. Its edges are the solutions from which no entry can be left out, and the simplex method finds
them: it pivots at the apex until a column can grow without bound, and that direction is an edge.
"""

from collections.abc import Iterable, Sequence
from math import gcd, lcm

Vector = list[int]


class Cone:
    def __init__(self, rows: Iterable[Sequence[int]], size: int) -> None:
        self._size = size
        # By its basic column, where it is positive and every other row is zero.
        self._rows: dict[int, Vector] = {}
        for row in rows:
            self._add(row)

    @property
    def dimension(self) -> int:
        """Of the solutions of any sign."""
        return self._size - len(self._rows)

    def line(self) -> Vector | None:
        """The smallest solution of any sign, where all are multiples of one."""
        return self._direction(self._free_columns()[0]) if self.dimension == 1 else None

    def is_positive(self) -> bool:
        """Whether some solution has every entry above zero."""
        return not self.always_zero()

    def always_zero(self) -> list[int]:
        """The entries that no solution uses."""
        return self._cover()[1]

    def independent_edges(self) -> list[Vector]:
        """As many edges as the dimension. Only for a cone that `is_positive`, which they then span."""
        edges, _ = self._cover()
        free = self._free_columns()
        # A solution is fixed by its free entries, so a direction that the edges miss shows in those alone.
        missed = Cone(([edge[column] for column in free] for edge in edges), len(free))
        while missed.dimension:
            across = dict(zip(free, missed._direction(missed._free_columns()[0]), strict=True))
            objective = [across.get(column, 0) for column in range(self._size)]
            edge = self._edge_raising(objective) or self._edge_raising([-entry for entry in objective])
            assert edge, "a cone with a positive solution has edges in every direction"
            edges.append(edge)
            missed._add([edge[column] for column in free])
        return edges

    def _cover(self) -> tuple[list[Vector], list[int]]:
        """Edges that use every entry that can be used, and the entries left."""
        edges = []
        unused = [1] * self._size
        while edge := self._edge_raising(unused):
            edges.append(edge)
            unused = [int(flag and not entry) for flag, entry in zip(unused, edge, strict=True)]
        return edges, [column for column, flag in enumerate(unused) if flag]

    def _edge_raising(self, objective: Sequence[int]) -> Vector | None:
        """An edge whose dot product with the objective is positive. Bland's rule keeps the pivots from cycling."""
        gains = self._reduced(objective)
        while (entering := next((column for column, gain in enumerate(gains) if gain > 0), None)) is not None:
            leaving = min((column for column, row in self._rows.items() if row[entering] > 0), default=None)
            if leaving is None:
                return self._direction(entering)
            self._make_basic(entering, self._rows.pop(leaving))
            gains = _eliminated(gains, self._rows[entering], entering)
        return None

    def _direction(self, free: int) -> Vector:
        """The smallest solution in which this column is positive and every other free one is zero."""
        scale = lcm(*(row[column] for column, row in self._rows.items() if row[free]))
        solution = [0] * self._size
        solution[free] = scale
        for column, row in self._rows.items():
            solution[column] = -row[free] * scale // row[column]
        return _smallest(solution)

    def _free_columns(self) -> list[int]:
        return [column for column in range(self._size) if column not in self._rows]

    def _add(self, row: Sequence[int]) -> None:
        reduced = self._reduced(row)
        column = next((column for column, entry in enumerate(reduced) if entry), None)
        if column is not None:
            self._make_basic(column, reduced if reduced[column] > 0 else [-entry for entry in reduced])

    def _reduced(self, row: Sequence[int]) -> Vector:
        reduced = list(row)
        for column, basic in self._rows.items():
            reduced = _eliminated(reduced, basic, column)
        return reduced

    def _make_basic(self, column: int, pivot: Vector) -> None:
        self._rows = {basic: _eliminated(row, pivot, column) for basic, row in self._rows.items()} | {column: pivot}


def _eliminated(row: Vector, pivot: Vector, column: int) -> Vector:
    """A positive multiple of the row, less enough of the pivot row to clear the column."""
    if not row[column]:
        return row
    common = gcd(pivot[column], row[column])
    keep, take = pivot[column] // common, row[column] // common
    return _smallest([keep * own - take * other for own, other in zip(row, pivot, strict=True)])


def _smallest(vector: Vector) -> Vector:
    common = gcd(*vector)
    return [entry // common for entry in vector] if common > 1 else vector
