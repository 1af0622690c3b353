"""A folder of JSON files of one shape. Each is known by an id, which comes from a request and never names a path."""

import contextlib
import re
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Generic, TypeVar

from chemforest.core.errors import ChemforestError
from chemforest.core.files import MEGABYTE, delete_file, make_folder, newest_first
from chemforest.core.stored import check_shape, read_stored, write_stored

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

Kept = TypeVar("Kept", bound="DataclassInstance")

_ID = re.compile("[0-9a-f]{12}")


@dataclass(frozen=True)
class Shelf(Generic[Kept]):
    folder: Path
    shape: type[Kept]  # a field called `id` is read from the file's name
    format: int
    unknown: str  # the key of the message for an id that is not here
    largest: int = 5 * MEGABYTE

    def ids(self) -> list[str]:
        """The one changed last comes first."""
        return [path.stem for path in newest_first(self.folder, "*.json")]

    def read_all(self) -> list[Kept]:
        """A damaged file is passed over."""
        kept = []
        for kept_id in self.ids():
            with contextlib.suppress(ChemforestError, OSError):
                kept.append(self.read(kept_id))
        return kept

    def read(self, kept_id: str) -> Kept:
        path = self.path(kept_id)
        if not path.is_file():
            raise ChemforestError(self.unknown)
        return check_shape(read_stored(path, self.format, self.largest) | {"id": kept_id}, self.shape, path.name)

    def write(self, kept_id: str, kept: Kept) -> None:
        make_folder(self.folder)
        write_stored(self.path(kept_id), {"format": self.format, **asdict(kept)})

    def discard(self, kept_id: str) -> None:
        delete_file(self.path(kept_id))

    def path(self, kept_id: str) -> Path:
        if not _ID.fullmatch(kept_id):
            raise ChemforestError(self.unknown)
        return self.folder / f"{kept_id}.json"
