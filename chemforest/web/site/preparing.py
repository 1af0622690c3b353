"""Runs under Pyodide while the site is built, and does there what would otherwise hold up every visit.

It imports nothing of chemforest until that is compiled, since the caches are stamped with the files as they stand.
"""

import compileall
import sys
from importlib import invalidate_caches
from pathlib import Path
from py_compile import PycInvalidationMode
from zipfile import ZipFile

# Between them they fill the caches and import what a first visit needs.
_WARM_UP = ["/", "/play", "/quiz", "/progress", "/preview?text=C->C"]
_WARM_UP += [f"/explain?q={words}" for words in ("Mg(OH)2", "NACL", "H20", "sodim", "C2H6O")]


async def prepare(app: str, archive: str, already_imported: set[str]) -> None:
    """`already_imported` is what Pyodide itself starts with, of which a copy would never be read."""
    _compile_in_place(Path(app))
    await _fill_caches()
    _copy_standard_modules(set(sys.modules) - already_imported - {"compileall"}, Path(app))
    _compile_in_place(Path(app))

    from chemforest.core.archives import zipped
    from chemforest.web.site.bundle import files_under

    Path(archive).write_bytes(zipped(files_under(Path(app))))


def _compile_in_place(folder: Path) -> None:
    compileall.compile_dir(folder, legacy=True, quiet=2, invalidation_mode=PycInvalidationMode.UNCHECKED_HASH)
    # anyio reads these itself, to import lazily.
    for source in set(folder.rglob("*.py")) - set(folder.glob("anyio/**/__init__.py")):
        source.unlink()
    invalidate_caches()


async def _fill_caches() -> None:
    from chemforest.core.resources import resource_path, resource_toml
    from chemforest.web.rendering import environment
    from chemforest.web.site.bridge import Bridge

    bridge = Bridge("static", "en")
    for address in _WARM_UP:
        await bridge.send("GET", address, "", b"")
    for name in environment().list_templates():
        environment().get_template(name)
    for folder in ("catalogues", "lessons"):
        for path in resource_path(folder).rglob("*.toml"):
            resource_toml(folder, *path.relative_to(resource_path(folder)).parts)


def _copy_standard_modules(used: set[str], folder: Path) -> None:
    """Pyodide ships these as source. A package goes whole, since its modules are looked for beside it."""
    [library] = (path for path in sys.path if path.endswith(".zip"))
    with ZipFile(library) as archive:
        archive.extractall(
            folder, [name for name in archive.namelist() if name.removesuffix(".py").split("/")[0] in used]
        )
