"""Commentary and the board, on the screen together."""

import shutil
import sys
from collections.abc import Sequence

from chemforest.activities.vocabulary import is_quit
from chemforest.core.messages import Message
from chemforest.teaching.commentary.remarks import Remark, Weight
from chemforest.terminal.console.keyboard import EndOfInput
from chemforest.terminal.console.layout import Line, Span, wrap
from chemforest.terminal.console.screen import Screen

_DETAIL = "  - "
_PROMPT_LINES = 1


class Pager:
    """Output that may be longer than the window. It waits for Enter before anything unread would scroll away."""

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._waits = screen.can_pause
        self.reader_left = False
        self._unread = 0

    def show(self, remarks: Sequence[Remark], board: Sequence[Line] = (), style: str = "") -> None:
        """The board and the remarks under it stay on one page."""
        height = len(board) + height_of(self._screen, remarks)
        self.make_room(height)
        self._screen.lines(board)
        show_remarks(self._screen, remarks, style)
        self._unread += height

    def gap(self) -> None:
        if not self._waits or self._unread + _PROMPT_LINES < screen_height():
            self._screen.line()
            self._unread += bool(self._unread)

    def make_room(self, height: int) -> None:
        if self._waits and self._unread and self._unread + height + _PROMPT_LINES > screen_height():
            self._unread = 0
            try:
                self.reader_left = is_quit(self._screen.ask(Message("table.read-on")))
            except EndOfInput:
                self.reader_left = True
            self._waits = not self.reader_left


def show_page(screen: Screen, remarks: Sequence[Remark], board: Sequence[Line]) -> None:
    """The board comes last, beside the prompt. Remarks that would scroll away above it are left out."""
    room = screen_height() - len(board) - _PROMPT_LINES
    screen.line()
    shown = _fitted(screen, remarks, room) if screen.is_terminal else remarks
    show_remarks(screen, shown)
    if remarks and height_of(screen, shown) < room:
        screen.line()
    screen.lines(board)


def show_remarks(screen: Screen, remarks: Sequence[Remark], style: str = "") -> None:
    for remark in remarks:
        screen.say(remark, bullet=_DETAIL if remark.is_detail else "", style="cyan" if remark.is_detail else style)


def wipe(screen: Screen) -> None:
    """The screen, its scrollback, and the typed lines that the up arrow would bring back."""
    screen.clear()
    if screen.interactive and (readline := sys.modules.get("readline")):
        readline.clear_history()


def screen_height() -> int:
    return shutil.get_terminal_size().lines


def _fitted(screen: Screen, remarks: Sequence[Remark], room: int) -> Sequence[Remark]:
    if height_of(screen, remarks) <= room:
        return remarks
    kept = list(remarks)
    more = Remark([Message("table.more")], is_detail=True)
    for remark in sorted(remarks, key=lambda remark: remark.weight):
        if remark.weight < Weight.EVENT and height_of(screen, [*kept, more]) > room:
            kept.remove(remark)
    return [*kept, more] if len(kept) < len(remarks) and height_of(screen, kept) < room else kept


def height_of(screen: Screen, remarks: Sequence[Remark]) -> int:
    return sum(len(wrap([Span(screen.text(each))], screen.width - each.is_detail * len(_DETAIL))) for each in remarks)
