"""Runs under Pyodide while the site is built, and does there what would otherwise hold up every visit.

It imports nothing of chemforest until that is compiled, since the caches are stamped with the files as they stand.
"""

import py_compile
import shutil
import sys
from importlib import invalidate_caches
from pathlib import Path
from zipfile import ZipFile

# Between them they fill the caches and import what a first visit needs.
_WARM_UP = ["/", "/play", "/quiz", "/progress", "/preview?text=C->C"]
_WARM_UP += [f"/explain?q={words}" for words in ("Mg(OH)2", "NACL", "H20", "sodim", "C2H6O")]
# Libraries that read no file of their own, so that they can be imported from an archive and never unpacked.
_LEFT_PACKED = "attr attrs cattr cattrs et_xmlfile idna jinja2 openpyxl segno starlette tomlkit xlsxwriter"
# anyio reads these itself, to import lazily. The others are seldom needed, and source is half the size.
_LEFT_AS_SOURCE = ("anyio/**/__init__.py", "anyio/_backends/*.py", "openpyxl/**/*.py", "xlsxwriter/*.py")
_NEVER_USED = """_pyrepl bdb doctest ftplib imaplib mailbox pdb pickletools pydoc pydoc_data smtplib sqlite3 unittest
    wsgiref xmlrpc _pydecimal _pyio optparse"""
_UNCHECKED = py_compile.PycInvalidationMode.UNCHECKED_HASH
_APP, _LIBRARY = Path("/app"), Path("/library")


async def prepare() -> None:
    """Leaves /app.data, which is unpacked on each visit, and /python.data, which replaces the standard library."""
    _compile_in_place(_APP)
    await _fill_caches()
    _gather_library()

    from chemforest.core.archives import files_under
    from chemforest.web.site.packing import heaped, importable

    Path("/app.data").write_bytes(heaped(files_under(_APP)))
    Path("/python.data").write_bytes(importable(files_under(_LIBRARY)))


def _compile_in_place(place: Path, optimize: int = 2) -> None:
    kept = {path for pattern in _LEFT_AS_SOURCE for path in _APP.glob(pattern)}
    for source in [place] if place.is_file() else sorted(set(place.rglob("*.py")) - kept):
        py_compile.compile(str(source), f"{source}c", optimize=optimize, invalidation_mode=_UNCHECKED, doraise=True)
        source.unlink()
    invalidate_caches()


async def _fill_caches() -> None:
    from chemforest.core.messages import catalogue
    from chemforest.core.resources import resource_path, resource_toml
    from chemforest.web.rendering import environment
    from chemforest.web.site.bridge import Bridge

    bridge = Bridge("static", "en")
    for address in _WARM_UP:
        await bridge.send("GET", address, "", b"")
    for name in environment().list_templates():
        environment().get_template(name)
    for path in resource_path("lessons").rglob("*.toml"):
        resource_toml("lessons", *path.relative_to(resource_path("lessons")).parts)
    for path in resource_path("catalogues").rglob("*.toml"):
        catalogue(path.relative_to(resource_path("catalogues")).with_suffix("").as_posix())


def _gather_library() -> None:
    """Pyodide ships its standard library as source. What is in use is compiled, and the rest is smaller as it is."""
    with ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as archive:
        archive.extractall(
            _LIBRARY, [name for name in archive.namelist() if _module_of(name) not in _NEVER_USED.split()]
        )
    for place in list(_LIBRARY.iterdir()):
        # Pyodide's own modules need their docstrings, and few of the encodings are ever read.
        if _module_of(place.name) in set(sys.modules) - {"encodings"}:
            _compile_in_place(place, 0 if "pyodide" in place.name else 2)
    for name in ("__init__", "aliases", "utf_8"):
        _compile_in_place(_LIBRARY / "encodings" / f"{name}.py")
    for name in _LEFT_PACKED.split():
        if (_APP / name).exists():
            shutil.move(_APP / name, _LIBRARY / name)


def _module_of(name: str) -> str:
    return name.removesuffix(".py").partition("/")[0]
