"""Writes the folder that a static host serves."""

import asyncio
import gzip
import json
import os
import re
import shutil
import tempfile
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from chemforest.activities.store import Store
from chemforest.core.archives import files_under
from chemforest.core.errors import ChemforestError
from chemforest.core.files import make_folder, write_file
from chemforest.core.language import LANGUAGES, Language
from chemforest.web.site import bundle
from chemforest.web.site.bridge import Caller, site_host, site_sections
from chemforest.web.site.runtime import runtime_files

_HERE = Path(__file__).parent
# School filters block archives, and some hosts don't know that .mjs is a script.
_RUNTIME_NAMES = {"pyodide.mjs": "pyodide.js", "pyodide.asm.mjs": "pyodide.asm.js", "python_stdlib.zip": "python.data"}
_LARGE = ("runtime/pyodide.asm.wasm", "runtime/python.data", "app.data")
_VERSION_FOLDER = re.compile("v-[0-9a-f]{12}")
_MARK = "chemforest-site.json"


class Built(NamedTuple):
    version: str
    gzipped_bytes: int
    is_compiled: bool


def build_site(folder: Path, runtime: Path | None, lang: Language, *, force: bool) -> Built:
    """All but the start is in a folder named after its content, so that no browser can mix two versions."""
    if os.path.lexists(folder) and not force and not (folder / _MARK).exists() and not _is_empty(folder):
        raise ChemforestError("site.folder-in-use", path=folder)
    pyodide = runtime_files(runtime)
    archives = bundle.archives(pyodide)
    shell = files_under(_HERE / "shell")
    offline_worker = shell.pop("offline.js")
    files = {f"static/{name}": content for name, content in files_under(_HERE.parent / "static").items()}
    files |= {f"runtime/{_RUNTIME_NAMES.get(name, name)}": content for name, content in pyodide.items()}
    packed = {"app.data": archives.app, "runtime/python.data": archives.standard_library}
    files |= shell | {name: gzip.compress(content, 6, mtime=0) for name, content in packed.items()}
    files["sizes.js"] = f"export default {json.dumps({name: len(files[name]) for name in _LARGE})};\n".encode()
    version = (
        "v-"
        + sha256(b"".join([lang.encode(), offline_worker, *map(files.__getitem__, sorted(files))])).hexdigest()[:12]
    )
    files |= {f"start-{each}.html": _front_page(version, each) for each in LANGUAGES}

    site = {f"{version}/{name}": content for name, content in files.items()}
    site["licences.txt"] = "".join(f"{name}\n{'=' * 79}\n{text}\n\n" for name, text in bundle.licences()).encode(
        "utf-8-sig"
    )
    site["manifest.json"] = _manifest(version)
    site["index.html"] = files[f"start-{lang}.html"]
    listing = json.dumps({"version": version, "files": sorted(site)})
    site["offline.js"] = f"const site = {listing};\n\n".encode() + offline_worker
    _write(folder, {_MARK: json.dumps({"format": 1, "version": version}).encode(), ".nojekyll": b"", **site}, version)
    once = (content for name, content in site.items() if name != "index.html")
    return Built(version, sum(len(gzip.compress(content, 6)) for content in once), archives.is_compiled)


def _is_empty(folder: Path) -> bool:
    return folder.is_dir() and not any(folder.iterdir())


def _front_page(version: str, lang: Language) -> bytes:
    """The app's own, to be shown while the rest loads."""
    with tempfile.TemporaryDirectory() as nowhere:
        caller = Caller(site_host(Store(Path(nowhere)), f"{version}/static", lang), site_sections())
        # In a thread, since the caller may have an event loop of its own.
        with ThreadPoolExecutor(1) as apart:
            return apart.submit(asyncio.run, caller.send("GET", "/", "", b"")).result().body


def _manifest(version: str) -> bytes:
    icon = {"src": f"{version}/icon.png", "sizes": "512x512", "type": "image/png"}
    looks = {"display": "standalone", "background_color": "#fbf6e9", "theme_color": "#184d27", "icons": [icon]}
    return json.dumps({"name": "chemforest", "short_name": "chemforest", "start_url": "./", **looks}).encode()


def _write(folder: Path, site: Mapping[str, bytes], version: str) -> None:
    """In order, so that the start is replaced only when all that it leads to is there."""
    for name, content in site.items():
        make_folder((folder / name).parent)
        write_file(folder / name, content, overwrite=True)
    for older in folder.iterdir():
        if _VERSION_FOLDER.fullmatch(older.name) and older.name != version:
            shutil.rmtree(older, ignore_errors=True)
