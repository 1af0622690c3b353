"""The JSON files that chemforest stores. Each carries a `format` number."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any, TypeVar

from chemforest.core.errors import ChemforestError
from chemforest.core.files import MEGABYTE, read_text, write_file
from chemforest.core.shapes import ShapeError, shaped

T = TypeVar("T")


def read_stored(path: Path, newest_format: int, limit: int = 5 * MEGABYTE) -> dict[str, Any]:
    """The file's object, whose format this version can read. The caller checks the other fields."""
    try:
        stored = json.loads(read_text(path, limit))
    except (ValueError, RecursionError) as fault:
        raise ChemforestError("files.damaged-file", path=path) from fault
    return check_format(stored, newest_format, path)


def check_format(stored: object, newest_format: int, source: object) -> dict[str, Any]:
    if not isinstance(stored, dict) or type(stored.get("format")) is not int or stored["format"] < 1:
        raise ChemforestError("files.foreign-file", path=source)
    if stored["format"] > newest_format:
        raise ChemforestError("files.newer-format", path=source, found=stored["format"], known=newest_format)
    return stored


def check_shape(stored: object, shape: type[T], source: object) -> T:
    try:
        return shaped(stored, shape)
    except ShapeError as fault:
        raise ChemforestError("files.damaged-file", path=source) from fault


def write_stored(path: Path, stored: Mapping[str, Any], *, overwrite: bool = True) -> None:
    write_file(path, json.dumps(stored, ensure_ascii=False) + "\n", overwrite=overwrite)
