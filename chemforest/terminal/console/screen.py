"""The one way to print and to ask: it translates, strips escape sequences, fits the encoding and wraps."""

import json
import os
import shutil
import sys
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from typing import TYPE_CHECKING, TextIO

from rich.cells import cell_len

from chemforest.core.errors import ChemforestError
from chemforest.core.language import Language
from chemforest.core.messages import Message, render
from chemforest.core.text import fold, printable
from chemforest.terminal.console import keyboard
from chemforest.terminal.console.encoding import can_encode, encodable
from chemforest.terminal.console.keyboard import EndOfInput
from chemforest.terminal.console.layout import Line, Span, tabulate, wrap

if TYPE_CHECKING:
    from rich.console import Console

_WIDEST = 100
_CARET_WINDOW = 14
_YES = {"y", "yes", "はい", "ハイ", "hai", "うん"}
_NO = {"n", "no", "いいえ", "イイエ", "iie", "ん"}


@dataclass(frozen=True, slots=True)
class Styled:
    """A piece of output in a rich style, such as "bold green"."""

    piece: object
    style: str


class Screen:
    """A piece is a str, a Message, a Bilingual, a Formula, a number, or any of them Styled. None is read as markup."""

    def __init__(self, lang: Language, stream: TextIO | None = None) -> None:
        self.lang = lang
        self.stream = stream or sys.stdout
        self.encoding = self.stream.encoding or "utf-8"
        self.is_terminal = self.stream.isatty()
        self.interactive = keyboard.is_interactive()
        self._piped = keyboard.piped_lines()

    @property
    def width(self) -> int:
        return max(20, min(shutil.get_terminal_size().columns, _WIDEST))

    @property
    def can_pause(self) -> bool:
        """Whether a person both reads and types."""
        return self.interactive and self.is_terminal

    def text(self, piece: object) -> str:
        """The piece exactly as it would be printed, for measuring and padding."""
        return encodable(printable(render(piece, self.lang)), self.encoding)

    def say(self, *pieces: object, style: str = "", indent: int = 0, bullet: str = "") -> None:
        """A paragraph, wrapped to the screen. Its later lines hang under the first, after any bullet."""
        lead = " " * indent + self.text(bullet)
        margin = cell_len(lead)
        for line in wrap(self._spans(pieces, style), self.width - margin):
            self._write([Span(lead, style), *line] if line else [])
            lead = " " * margin

    def line(self, *pieces: object, style: str = "") -> None:
        """One line that is never wrapped: a row of a board, a command to copy, or nothing for a blank line."""
        self._write(self._spans(pieces, style))

    def lines(self, lines: Sequence[Line]) -> None:
        """Lines that are already laid out, such as a board's."""
        for line in lines:
            self.line(*(Styled(span.text, span.style) for span in line))

    def heading(self, *pieces: object) -> None:
        self.line()
        self.say(*pieces, style="bold")

    def table(
        self, rows: Iterable[Sequence[object]], headers: Sequence[object] = (), align: str = "", indent: int = 0
    ) -> None:
        """`align` has a < or > for each column."""
        cells = [[self._spans([cell], "") for cell in row] for row in rows]
        if headers:
            cells.insert(0, [self._spans([header], "bold") for header in headers])
        for line in tabulate(cells, align, self.width - indent) if cells else ():
            self._write([Span(" " * indent), *line])

    def bar(self, share: float, width: int = 20) -> str:
        """A bar of up to `width` cells. Any share above nothing shows."""
        return self.text("█") * (max(1, round(share * width)) if share > 0 else 0)

    def note(self, message: object) -> None:
        self.say(Message("common.note", message=message), style="yellow")

    def notes(self, messages: Iterable[object]) -> None:
        for message in messages:
            self.note(message)

    def error(self, error: ChemforestError) -> None:
        """The message and, where the fault has a place, the text with a caret under it."""
        message = Message("common.error", message=error)
        (self.say if self.is_terminal else self.line)(message, style="red")
        if error.text and error.position is not None:
            start, end = max(0, error.position - _CARET_WINDOW), error.position + _CARET_WINDOW
            before = self.text(("…" if start else "") + error.text[start : error.position]).replace("\n", " ")
            after = self.text(error.text[error.position : end] + ("…" if end < len(error.text) else ""))
            self.line("  ", before, after.replace("\n", " "))
            self.line("  ", " " * cell_len(before), "^", style="red")

    def standard_error(self) -> "Screen":
        """For what must stay out of standard output, which may be JSON or a file."""
        return Screen(self.lang, sys.stderr)

    def complain(self, error: ChemforestError) -> None:
        """`error`, on standard error."""
        self.stream.flush()
        self.standard_error().error(error)

    def json(self, value: object) -> None:
        """A Message in it becomes its code and its words."""
        dump = partial(json.dumps, value, default=lambda message: message.to_json(self.lang))
        dumped = dump(ensure_ascii=False)
        # Escapes mean the same in every encoding, and keep control characters from the terminal.
        if not dumped.isascii() or "\x7f" in dumped:
            readable = dumped.isprintable() and self.encoding.lower().startswith("utf")
            dumped = dumped if readable and can_encode(dumped, self.encoding) else dump()
        self.stream.write(dumped + "\n")

    def clear(self) -> None:
        """Wipes the screen and its scrollback. A pipe has neither."""
        if not self.is_terminal:
            return
        self.stream.flush()
        if self._console.legacy_windows:
            os.system("cls")
        else:
            self.stream.write("\x1b[H\x1b[2J\x1b[3J")
            self.stream.flush()

    def ask(self, prompt: object = ">") -> str:
        """A line of input, stripped. Raises EndOfInput when there is no more, or on Ctrl-C."""
        shown = self.text(prompt) + " "
        try:
            if self.interactive:
                self.stream.flush()
                return keyboard.typed_line(shown).strip()
            self.stream.write(shown)
            self.stream.flush()
            answer = next(self._piped).strip()
        except (EOFError, StopIteration, KeyboardInterrupt):
            self.line()
            raise EndOfInput from None
        # Nobody's Enter key ended the prompt's line.
        self.line()
        return answer

    def confirm(self, question: object) -> bool:
        self.say(Message("common.yes-or-no", question=question))
        while (answer := fold(self.ask())) not in _YES | _NO:
            self.say(Message("common.type-yes-or-no"))
        return answer in _YES

    def _spans(self, pieces: Iterable[object], style: str) -> Line:
        return [
            Span(self.text(piece.piece), piece.style) if isinstance(piece, Styled) else Span(self.text(piece), style)
            for piece in pieces
        ]

    def _write(self, line: Line) -> None:
        if self.is_terminal and any(span.style for span in line):
            from rich.text import Text

            self._console.print(Text.assemble(*line), soft_wrap=True)
        else:
            self.stream.write("".join(span.text for span in line) + "\n")

    @cached_property
    def _console(self) -> "Console":
        # Imported late: it costs as much as the rest of start-up, and a pipe needs no colour.
        from rich.console import Console

        return Console(file=self.stream, markup=False, highlight=False, emoji=False)
