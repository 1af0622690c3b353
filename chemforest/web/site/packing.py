"""The two archives of the site's Python. Neither is compressed inside: a browser inflates far faster than Pyodide."""

import io
import json
from collections.abc import Mapping
from zipfile import ZipFile, ZipInfo


def heaped(files: Mapping[str, bytes]) -> bytes:
    """A line of JSON with each file's name and size, then their contents. shell/worker.js unpacks it."""
    names = sorted(files)
    listing = json.dumps([[name, len(files[name])] for name in names])
    return b"".join([listing.encode(), b"\n", *(files[name] for name in names)])


def importable(files: Mapping[str, bytes]) -> bytes:
    """A zip archive, from which Python imports without unpacking it."""
    content = io.BytesIO()
    with ZipFile(content, "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name])
    return content.getvalue()
