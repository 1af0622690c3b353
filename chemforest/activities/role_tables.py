"""The role tables in a store. Each is known by an id, which never names a path."""

from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from chemforest.activities.shelf import Shelf
from chemforest.activities.store import Store
from chemforest.classroom.file_names import unique_token
from chemforest.core.errors import ChemforestError
from chemforest.core.files import MEGABYTE, delete_file
from chemforest.core.messages import Bilingual, Message
from chemforest.ladders.ladder import Ladder
from chemforest.ladders.levels import LEVELS, built_in_ladder
from chemforest.ladders.tables.editor.sketch import Sketch

FORMAT = 1
MOST_TABLES = 100

_MOST_UNDONE = 10
_MOST_ROLES_FOR_UNDOING = 2000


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
    return _shelf(store).read_all()


def ready_tables(store: Store) -> list[KeptTable]:
    return [table for table in kept_tables(store) if table.ready]


def kept_table(store: Store, table_id: str) -> KeptTable:
    return _shelf(store).read(table_id)


def kept_ladder(store: Store, table_id: str) -> Ladder:
    """Raises ChemforestError for an unknown id, and for a table that still has errors."""
    return kept_table(store, table_id).ladder()


def level_or_kept_ladder(store: Store, name: str) -> Ladder:
    """By a built-in level's name or a kept table's id."""
    return built_in_ladder(name) if name in LEVELS else kept_ladder(store, name)


def keep_new(store: Store, sketch: Sketch, notices: tuple[Bilingual, ...] = ()) -> KeptTable:
    if len(_shelf(store).ids()) >= MOST_TABLES:
        raise ChemforestError("editor.too-many-tables", limit=MOST_TABLES)
    return keep(store, KeptTable(unique_token(), sketch, notices=notices))


def keep(store: Store, table: KeptTable) -> KeptTable:
    _shelf(store).write(table.id, table)
    return table


def discard(store: Store, table_id: str) -> None:
    _shelf(store).discard(table_id)
    delete_file(playtest_path(store, table_id))


def playtest_path(store: Store, table_id: str) -> Path:
    return _shelf(store).path(table_id).with_suffix(".playtest")


def _shelf(store: Store) -> Shelf[KeptTable]:
    return Shelf(store.tables, KeptTable, FORMAT, "editor.no-such-table", 30 * MEGABYTE)


@lru_cache(maxsize=32)
def _ladder_of(sketch: Sketch) -> Ladder | None:
    report = sketch.report(advise=False)
    return None if report.errors else report.ladder()
