"""Zip archives, in memory."""

import io
import zipfile
import zlib
from collections.abc import Mapping
from pathlib import Path

# What zipfile raises for a damaged archive.
DAMAGED = (zipfile.BadZipFile, zlib.error, ValueError, EOFError, OverflowError, RuntimeError)


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same files give the same bytes."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name], zipfile.ZIP_DEFLATED, compresslevel=9)
    return content.getvalue()


def unzipped(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> bytes:
    """Unpacks no more than the member's stated size, and fails its checksum if more is there."""
    # zipfile unpacks bzip2 and LZMA without a bound.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise zipfile.BadZipFile(member.filename)
    with archive.open(member) as file:
        return file.read(member.file_size + 1)


def files_under(folder: Path) -> dict[str, bytes]:
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()}
