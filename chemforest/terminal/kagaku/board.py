"""The table as lines of text: the opponent above, the viewer below, and the chips between them.

The frame is ASCII, since box-drawing characters are two cells wide on some Japanese consoles.
"""

from collections.abc import Iterator, Sequence

from chemforest.core.messages import Message
from chemforest.kagaku.moves import COLUMNS
from chemforest.kagaku.view import View, other
from chemforest.ladders.cards import WILD
from chemforest.teaching.commentary.prospects import judged
from chemforest.teaching.commentary.remarks import Seat, capitalised
from chemforest.terminal.console.layout import Line, Span, width_of, wrap
from chemforest.terminal.console.screen import Screen

_WIDEST_CELL = 14
_NEAR, _FAR = "bold green", "bold magenta"
_CARD_STYLES = {"O": "bold red", "N": "bold blue", "Cl": "bold green", "S": "bold yellow", WILD: "bold cyan"}


class Board:
    def __init__(self, screen: Screen, view: View, seats: Sequence[Seat]) -> None:
        self._screen, self._view, self._seats = screen, view, seats
        self._cell = min(_WIDEST_CELL, (screen.width - 1) // len(COLUMNS) - 1)

    def lines(self, *, with_hand: bool, with_commands: bool = True) -> list[Line]:
        near, far = self._view.player, other(self._view.player)
        numbers = self._row([[Span(str(number), "bold")] for number in COLUMNS], "-")
        return [
            *self._side(far),
            numbers,
            *self._cards(far),
            self._row([self._verdict(far, number) for number in COLUMNS]),
            self._row([self._chip(number) for number in COLUMNS], "="),
            self._row([self._verdict(near, number) for number in COLUMNS]),
            *self._cards(near),
            numbers,
            *self._side(near),
            *(self._hand(with_commands) if with_hand else ()),
        ]

    def _side(self, player: int) -> list[Line]:
        view, side = self._view, self._view.side(player)
        facts: list[object] = [Message("board.chips", count=view.chips.count(player))]
        if settled := [n for n in COLUMNS if view.settled[n - 1] and view.chips[n - 1] == player and not view.over]:
            facts.append(Message("board.settled", number=settled[0]))
        if side.stopped and not view.over:
            facts.append(Message("board.stopped"))
        elif not view.over:
            facts.append(Message("board.deck", count=side.cards_left))
            if player != view.player and not side.cards_left:
                facts.append(Message("board.hand-size", count=side.hand_size))
        if side.discards and not view.over:
            facts.append(Message("board.discards", cards=side.discards))
        if not side.stopped and (player != view.player or self._screen.lang == "en"):
            facts.append(self._ants(player, "short"))
        name = Span(self._name(player), _NEAR if player == view.player else _FAR)
        lines = self._flow([name, *(Span(self._screen.text(fact)) for fact in facts)])
        # A Japanese reader needs each ant's name beside the word to type, which takes a line of its own.
        if player == view.player and self._screen.lang == "ja" and not side.stopped:
            lines += self._flow([Span(word) for word in self._screen.text(self._ants(player, "typed")).split()], " ")
        return lines

    def _ants(self, player: int, form: str) -> Message:
        ants = [Message(f"board.ant-{form}-{ant}") for ant in self._view.side(player).ants]
        return Message("board.ants", ants=ants or [Message("board.none")])

    def _hand(self, with_commands: bool) -> list[Line]:
        spans = [Span(self._screen.text(Message("board.hand")), "bold")]
        for card in sorted(self._view.hand, key=list(self._view.ladder.deck).index):
            spans += [Span(" "), Span(f"[{card}]", _CARD_STYLES.get(card, "bold"))]
        if not self._view.hand:
            spans.append(Span(" " + self._screen.text(Message("board.none"))))
        reminder = [*spans, Span("    " + self._screen.text(Message("board.commands")), "dim")]
        has_room = width_of(reminder) < self._screen.width
        return [reminder] if with_commands and has_room else wrap(spans, self._screen.width)

    def _cards(self, player: int) -> Iterator[Line]:
        cells = []
        for column in self._view.side(player).columns:
            cards = [Span(card, _CARD_STYLES.get(card, "bold")) for card in ("?",) * column.covered + column.cards]
            cells.append(wrap([span for card in cards for span in (Span(" "), card)][1:], self._cell))
        for depth in range(max(1, *map(len, cells))):
            yield self._row([cell[depth] if depth < len(cell) else [] for cell in cells])

    def _verdict(self, player: int, number: int) -> Line:
        column = judged(self._view, player, number)
        if not column:
            return [Span(self._screen.text(Message("board.covered")), "yellow")]
        if not (role := column.role):
            return [Span(self._screen.text(Message("board.dead")), "red")] if column.cards and column.dead else []
        # ₂ too is two cells wide on some Japanese consoles.
        formula = role.formula if self._screen.lang == "ja" else role
        forms = (Message(key, role=formula, rung=role.rung) for key in ("board.role", "board.role-short"))
        holds = self._view.chips[number - 1] == player
        return [Span(self._fitting(*forms, formula), (_NEAR if player == self._view.player else _FAR) if holds else "")]

    def _chip(self, number: int) -> Line:
        holder = self._view.chips[number - 1]
        if not holder:
            return [Span(self._fitting(Message("board.free-chip")))]
        arrow, style = ("v", _NEAR) if holder == self._view.player else ("^", _FAR)
        name = self._name(holder)
        if self._view.settled[number - 1] and not self._view.over:
            return [Span(self._fitting(f"[[{arrow} {name}]]", f"[[{arrow}{name}]]", f"[[{arrow}{name}"), style)]
        return [Span(self._fitting(f"({arrow} {name})", f"({arrow}{name})", f"{arrow}{name}"), style)]

    def _name(self, player: int) -> str:
        return capitalised(self._screen.text(self._seats[player - 1]))

    def _fitting(self, *forms: object) -> str:
        """The first form that fits a cell, or else the start of the last."""
        texts = [self._screen.text(form) for form in forms]
        cut = (texts[-1][:end] for end in range(len(texts[-1]), -1, -1))
        return next(text for text in (*texts, *cut) if width_of([Span(text)]) <= self._cell)

    def _row(self, cells: Sequence[Line], fill: str = " ") -> Line:
        edge = Span("|" if fill == " " else "+", "dim")
        line = [edge]
        for cell in cells:
            spare = max(0, self._cell - width_of(cell))
            line += [Span(fill * (spare // 2), "dim"), *cell, Span(fill * (spare - spare // 2), "dim"), edge]
        return line

    def _flow(self, items: Sequence[Span], gap: str = "  ") -> list[Line]:
        """An item that doesn't fit moves whole to the next line."""
        lines: list[Line] = [[items[0]]]
        for item in items[1:]:
            if width_of([*lines[-1], item]) + len(gap) <= self._screen.width:
                lines[-1] += [Span(gap), item]
            else:
                lines += wrap([item], self._screen.width)
        return lines
