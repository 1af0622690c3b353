"""The files that ship with chemforest: grammar/, lessons/ and the message catalogues."""

from functools import cache
from pathlib import Path
from typing import Any

from chemforest.core.cache import cached_toml
from chemforest.core.errors import ChemforestError

_PACKAGE = Path(__file__).resolve().parent.parent


def resource_path(folder: str, *names: str) -> Path:
    """A wheel has the folder inside the package; a checkout has it beside the package."""
    inside = _PACKAGE / folder
    return (inside if inside.is_dir() else _PACKAGE.parent / folder).joinpath(*names)


@cache
def resource_toml(folder: str, *names: str) -> dict[str, Any]:
    """A shipped TOML file. Callers share the result, so they must not change it."""
    path = resource_path(folder, *names)
    try:
        return cached_toml("-".join((folder, *names)), path)
    except ValueError as fault:
        raise ChemforestError("files.damaged-content", path=path, detail=str(fault)) from fault
