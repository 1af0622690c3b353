"""Homework as a link, or as a file where it is too big for one."""

import base64
import json
import re
import zlib
from pathlib import Path
from urllib.parse import unquote

from chemforest.classroom.homework.homework import Homework
from chemforest.classroom.homework.packing import packed, unpacked
from chemforest.core.errors import ChemforestError
from chemforest.core.files import MEGABYTE, decode
from chemforest.core.text import narrow, shorten

VERSION = 1
LARGEST_UNPACKED = 2 * MEGABYTE
# Some mail and classroom systems cut a longer one, and its QR code would be too fine to scan.
LONGEST_LINK = 2000
PAGE = "/homework"

_TOKEN = re.compile(r"(?:^|[?&]w=|chemforest-homework:)(\d)([A-Za-z0-9_-]*)")
_ADDRESS = re.compile(r"https?://[^\s/?#]+[^\s?]*", re.IGNORECASE)
_LONGEST_ADDRESS = 300
_CHECK_BYTES = 4
_LONGEST_TEXT = 2 * LARGEST_UNPACKED  # base64 adds a third, and wrapping a little more


def token_of(homework: Homework) -> str:
    """What follows `w=`. It ends in a letter, since chat apps leave a last - or _ out of a link."""
    content = json.dumps(homework.to_json(), ensure_ascii=False, separators=(",", ":")).encode("utf-8", "replace")
    if len(content) > LARGEST_UNPACKED:
        raise _too_large()
    return f"{VERSION}{base64.urlsafe_b64encode(_check(content) + packed(content)).decode().rstrip('=')}A"


def page_at(site: str) -> str:
    """The homework page's address, from a static site's. That of the page itself, under either host, is kept."""
    address = narrow(site).strip()
    if len(address) > _LONGEST_ADDRESS or not _ADDRESS.fullmatch(address):
        raise ChemforestError("homework.bad-address", text=shorten(site))
    if address.endswith(PAGE):
        return address
    address = address.partition("#")[0]
    return f"{address if address.endswith(('/', '.html')) else address + '/'}#{PAGE}"


def link_to(homework: Homework, page: str) -> str | None:
    """None where it is too big for a link."""
    link = f"{page}?w={token_of(homework)}"
    return link if len(link.encode()) <= LONGEST_LINK else None


def file_of(homework: Homework) -> bytes:
    """Plain text, which every classroom system takes."""
    return f"chemforest-homework:{token_of(homework)}\n".encode()


def read_file(content: bytes, name: Path) -> Homework:
    return read_link(decode(content, name))


def read_link(text: str) -> Homework:
    """From a link, its token, or a file's text. A school's mail filter may have wrapped it in another link."""
    if len(text) > _LONGEST_TEXT:
        raise _too_large()
    if not (found := _TOKEN.search(unquote("".join(narrow(text).split())))):
        raise ChemforestError("homework.not-a-link")
    if int(found[1]) > VERSION:
        raise ChemforestError("homework.newer-link")
    try:
        carried = base64.urlsafe_b64decode(found[2] + "A" * (-len(found[2]) % 4))
        content = unpacked(carried[_CHECK_BYTES:], LARGEST_UNPACKED)
        if _check(content) != carried[:_CHECK_BYTES]:
            raise ValueError(found[2])
    except OverflowError as fault:
        raise _too_large() from fault
    except ValueError as fault:
        raise ChemforestError("homework.broken-link") from fault
    try:
        return Homework.from_json(json.loads(content))
    except (ValueError, OverflowError, RecursionError, ChemforestError) as fault:
        raise ChemforestError("homework.newer-link") from fault


def _check(content: bytes) -> bytes:
    return zlib.crc32(content).to_bytes(_CHECK_BYTES)


def _too_large() -> ChemforestError:
    return ChemforestError("homework.too-large", megabytes=LARGEST_UNPACKED // MEGABYTE)
