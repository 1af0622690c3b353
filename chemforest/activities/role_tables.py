"""The role tables in a store. Each is known by an id, which never names a path."""

import contextlib
import re
from dataclasses import asdict, dataclass, replace
from functools import lru_cache
from pathlib import Path

from chemforest.activities.store import Store
from chemforest.classroom.file_names import unique_token
from chemforest.core.errors import ChemforestError
from chemforest.core.files import MEGABYTE, file_error, make_folder
from chemforest.core.messages import Bilingual, Message
from chemforest.core.shapes import ShapeError, shaped
from chemforest.core.stored import read_stored, write_stored
from chemforest.ladders.ladder import Ladder
from chemforest.ladders.tables.sketch import Sketch

FORMAT = 1
MOST_TABLES = 100

_MOST_UNDONE = 10
_MOST_ROLES_FOR_UNDOING = 2000
_ID = re.compile("[0-9a-f]{12}")


@dataclass(frozen=True)
class KeptTable:
    id: str
    sketch: Sketch
    version: int = 0  # how many times it has been changed
    earlier: tuple[Sketch, ...] = ()  # for undoing, the latest first
    notices: tuple[Bilingual, ...] = ()  # how its file was read, until the teacher has seen that

    @property
    def name(self) -> Bilingual | Message:
        return self.sketch.name if self.sketch.name.en else Message("editor.untitled")

    @property
    def ready(self) -> bool:
        """Whether it has no error, and so can be played."""
        return _ladder_of(self.sketch) is not None

    def ladder(self) -> Ladder:
        if (ladder := _ladder_of(self.sketch)) is None:
            raise ChemforestError("editor.not-ready", name=self.name)
        return ladder

    def require_version(self, version: int) -> None:
        """An edit that was meant for an earlier table, from a second tab or a double tap, must not be made."""
        if version != self.version:
            raise ChemforestError("editor.changed-elsewhere")

    def changed_to(self, sketch: Sketch) -> "KeptTable":
        if sketch == self.sketch:
            return self
        steps = max(1, min(_MOST_UNDONE, _MOST_ROLES_FOR_UNDOING // (len(sketch.roles) + 1)))
        return replace(self, sketch=sketch, version=self.version + 1, earlier=(self.sketch, *self.earlier)[:steps])

    def undone(self) -> "KeptTable":
        if not self.earlier:
            return self
        return replace(self, sketch=self.earlier[0], version=self.version + 1, earlier=self.earlier[1:])

    def without_notices(self) -> "KeptTable":
        return replace(self, notices=())


def kept_tables(store: Store) -> list[KeptTable]:
    """The one changed last comes first. A damaged file is passed over."""
    tables = []
    for path in store.tables.glob("*.json"):
        with contextlib.suppress(ChemforestError, OSError):
            tables.append((path.stat().st_mtime_ns, kept_table(store, path.stem)))
    return [table for _, table in sorted(tables, key=lambda pair: -pair[0])]


def kept_table(store: Store, table_id: str) -> KeptTable:
    path = _path(store, table_id)
    if not path.exists():
        raise ChemforestError("editor.no-such-table")
    try:
        return shaped(read_stored(path, FORMAT, 30 * MEGABYTE) | {"id": table_id}, KeptTable)
    except ShapeError as fault:
        raise ChemforestError("files.damaged-file", path=path.name) from fault


def kept_ladder(store: Store, table_id: str) -> Ladder:
    """Raises ChemforestError for an unknown id, and for a table that still has errors."""
    return kept_table(store, table_id).ladder()


def keep_new(store: Store, sketch: Sketch, notices: tuple[Bilingual, ...] = ()) -> KeptTable:
    if len(list(store.tables.glob("*.json"))) >= MOST_TABLES:
        raise ChemforestError("editor.too-many-tables", limit=MOST_TABLES)
    return keep(store, KeptTable(unique_token(), sketch, notices=notices))


def keep(store: Store, table: KeptTable) -> KeptTable:
    make_folder(store.tables)
    write_stored(_path(store, table.id), {"format": FORMAT, **asdict(table)})
    return table


def discard(store: Store, table_id: str) -> None:
    path = _path(store, table_id)
    try:
        path.unlink(missing_ok=True)
        playtest_path(store, table_id).unlink(missing_ok=True)
    except OSError as fault:
        raise file_error(fault, path, writing=True) from fault


def playtest_path(store: Store, table_id: str) -> Path:
    return _path(store, table_id).with_suffix(".playtest")


def _path(store: Store, table_id: str) -> Path:
    if not _ID.fullmatch(table_id):
        raise ChemforestError("editor.no-such-table")
    return store.tables / f"{table_id}.json"


@lru_cache(maxsize=32)
def _ladder_of(sketch: Sketch) -> Ladder | None:
    report = sketch.report(advise=False)
    return None if report.errors else report.ladder()
