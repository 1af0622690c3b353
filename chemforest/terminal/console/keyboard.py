"""Lines of input, from a person or a pipe."""

import codecs
import contextlib
import re
import sys
from collections.abc import Iterator
from itertools import chain

from chemforest.core.files import text_of

# More than the longest formula needs in any encoding. The rest of a longer line is dropped, so memory stays flat.
_LONGEST_LINE = 64 * 1024
# A CR at the very end waits for the next piece, which may start with its LF.
_LINE_END = re.compile(r"\r?\r?\n|\r(?!\Z)")


class EndOfInput(Exception):
    """The input ended, or the user left a prompt with Ctrl-C or by asking to quit."""


def is_interactive() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def typed_line(prompt: str) -> str:
    # readline makes Backspace erase a whole Japanese character. Windows has none, and needs none.
    with contextlib.suppress(ImportError):
        import readline  # noqa: F401
    while True:
        with contextlib.suppress(UnicodeDecodeError):
            return input(prompt).encode("utf-8", "replace").decode()


def piped_lines() -> Iterator[str]:
    """Standard input, a line at a time: UTF-8, the console's own encoding, or UTF-16 as PowerShell's > saves it."""
    if sys.stdin is None:
        return
    pieces = iter(lambda: sys.stdin.buffer.readline(_LONGEST_LINE), b"")
    first = next(pieces, b"")
    pieces = chain([first], pieces)
    wide = first.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    pending = ""
    for text in codecs.iterdecode(pieces, "utf-16", "replace") if wide else map(_decode, pieces):
        *lines, pending = _LINE_END.split(pending + text)
        yield from (line[:_LONGEST_LINE].removeprefix("\ufeff") for line in lines)
        pending = pending[:_LONGEST_LINE]
    if pending:
        yield pending.removeprefix("\ufeff").rstrip("\r")


def _decode(line: bytes) -> str:
    """Each line by itself, so that a damaged one spoils no other."""
    return text_of(line, ("utf_8", sys.stdin.encoding, "cp932")) or line.decode("utf-8", "replace")
