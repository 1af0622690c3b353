"""Pyodide, pinned: getting its files, and checking that they are the ones that were tested."""

import shutil
import subprocess
import tarfile
import tempfile
from hashlib import sha256
from pathlib import Path

from chemforest.core.errors import ChemforestError
from chemforest.core.files import MEGABYTE, read_bytes

VERSION = "314.0.8"
CHECKSUMS = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
}
_LARGEST_FILE = 20 * MEGABYTE
_SECONDS_TO_FETCH = 300


def runtime_files(given: Path | None) -> dict[str, bytes]:
    """From npm's package, packed or unpacked. Where none is given, npm fetches it."""
    with tempfile.TemporaryDirectory() as scratch:
        source = given or _fetched(Path(scratch))
        files = _from_folder(source) if source.is_dir() else _from_archive(source)
    for name, checksum in CHECKSUMS.items():
        if sha256(files.get(name, b"")).hexdigest() != checksum:
            raise ChemforestError("site.other-runtime", path=given or "npm", name=name, version=VERSION)
    return files


def _fetched(folder: Path) -> Path:
    if not (npm := shutil.which("npm")):
        raise ChemforestError("site.no-runtime", version=VERSION)
    command = [npm, "pack", f"pyodide@{VERSION}", "--prefer-offline", "--ignore-scripts", "--silent"]
    try:
        subprocess.run(command, cwd=folder, capture_output=True, check=True, timeout=_SECONDS_TO_FETCH)
    except (subprocess.SubprocessError, OSError) as fault:
        raise ChemforestError("site.not-fetched", version=VERSION) from fault
    return folder / f"pyodide-{VERSION}.tgz"


def _from_folder(folder: Path) -> dict[str, bytes]:
    inner = folder / "package" if (folder / "package").is_dir() else folder
    return {name: read_bytes(inner / name, _LARGEST_FILE) for name in CHECKSUMS if (inner / name).exists()}


def _from_archive(path: Path) -> dict[str, bytes]:
    files = {}
    try:
        with tarfile.open(path) as archive:
            for member in archive:
                name = member.name.rpartition("/")[2]
                if name in CHECKSUMS and member.isfile() and (content := archive.extractfile(member)):
                    files[name] = content.read(_LARGEST_FILE)
    except (tarfile.TarError, EOFError):
        return {}
    return files
