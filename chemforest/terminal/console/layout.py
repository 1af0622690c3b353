"""Fitting styled text into columns, where a Japanese character takes two."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rich.cells import cell_len


class Span(NamedTuple):
    text: str
    style: str = ""


Line = list[Span]

_WIDE = "\u3000-\u30ff\u3400-\u9fff\uf900-\ufaff\uff00-\uff60\U00020000-\U0003ffff"
_NEVER_STARTS_A_LINE = "、。，．）」』】！？：；・ーっゃゅょぁぃぅぇぉッャュョァィゥェォ"
# Japanese breaks between any two characters, except before closing marks and after opening ones.
_WORD = re.compile(rf"\n| +|[（「『【]*(?:[{_WIDE}]|[^ \n{_WIDE}]+)[{_NEVER_STARTS_A_LINE}]*")


def width_of(line: Sequence[Span]) -> int:
    return sum(cell_len(span.text) for span in line)


def pad(text: str, width: int, align: str = "<") -> str:
    """`align` is <, ^ or >, as in a format string."""
    spare = max(0, width - cell_len(text))
    before = {"<": 0, "^": spare // 2, ">": spare}[align]
    return " " * before + text + " " * (spare - before)


def wrap(spans: Sequence[Span], width: int) -> list[Line]:
    lines: list[Line] = [[]]
    used = 0
    for word in _words(spans, width):
        size = cell_len(word.text)
        if word.text == "\n" or used + size > width:
            lines.append([])
            used = 0
            if word.text.isspace():
                continue
        lines[-1].append(word)
        used += size
    return [trim(line) for line in lines]


def trim(line: Line) -> Line:
    end = len(line)
    while end and not line[end - 1].text.strip(" "):
        end -= 1
    return line[:end]


def _words(spans: Sequence[Span], width: int) -> Iterator[Span]:
    for text, style in spans:
        for word in _WORD.findall(text):
            step = len(word) if cell_len(word) <= width else max(1, width if word.isascii() else width // 2)
            for start in range(0, len(word), step):
                yield Span(word[start : start + step], style)


def tabulate(rows: Sequence[Sequence[Line]], align: str, width: int) -> Iterator[Line]:
    """Lines of a table. Where it is too wide, the widest columns give way and their cells wrap."""
    gap = 2
    widths = [max(width_of(cell) for cell in column) for column in zip(*rows, strict=True)]
    room = width - gap * (len(widths) - 1)
    widths = [min(column_width, max(room, 2)) for column_width in widths]
    while sum(widths) > room and max(widths) > 2:
        widths[widths.index(max(widths))] -= 1
    for row in rows:
        cells = [wrap(cell, max(1, column_width)) for cell, column_width in zip(row, widths, strict=True)]
        for depth in range(max(map(len, cells))):
            line: Line = []
            for cell, column_width, side in zip(cells, widths, align.ljust(len(widths), "<"), strict=True):
                part = cell[depth] if depth < len(cell) else []
                spare = Span(" " * (column_width - width_of(part)))
                line += [spare, *part] if side == ">" else [*part, spare]
                line.append(Span(" " * gap))
            yield trim(line)
