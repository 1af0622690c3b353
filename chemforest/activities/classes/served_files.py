"""The files, in a class's folder, that only a server uses."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

from chemforest.core.files import file_error
from chemforest.core.stored import write_stored

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

SERVED = "served"


def save_served(path: Path, file_format: int, stored: "DataclassInstance") -> None:
    """Never makes the class's own folder, which may be on a stick that has been pulled out."""
    try:
        path.parent.mkdir(exist_ok=True)
    except OSError as fault:
        raise file_error(fault, path.parent, writing=True) from fault
    write_stored(path, {"format": file_format, **asdict(stored)})
