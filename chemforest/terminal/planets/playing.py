"""A game at the keyboard."""

from collections.abc import Callable

from chemforest.activities.games.held import HeldGame
from chemforest.activities.planets.table import PlanetsTable
from chemforest.activities.planets.telling import offer, turn_notes
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Message
from chemforest.core.text import fold
from chemforest.planets.match import Match
from chemforest.planets.moves import CHOICES, Move, Throw
from chemforest.planets.throwing import Landing
from chemforest.terminal.console.keyboard import EndOfInput
from chemforest.terminal.console.screen import Screen, Styled
from chemforest.terminal.game_records import close_record, show_notices
from chemforest.terminal.planets.board import PLAYER_STYLES, show_board, show_move, show_result
from chemforest.terminal.planets.commands import read_entry, word_of
from chemforest.terminal.planets.guide import show_help, show_rules, show_welcome
from chemforest.terminal.quizzes.asking import ask


class _CommandScreen(Screen):
    """A screen on which the game's commands work at every prompt, a question's too, and are never taken as answers."""

    def __init__(self, screen: Screen, commands: dict[str, Callable[[], None]]) -> None:
        super().__init__(screen.lang, screen.stream)
        self.interactive = screen.interactive
        self._commands = commands

    def ask(self, prompt: object = ">") -> str:
        while (word := word_of(typed := super().ask(prompt))) in self._commands:
            self._commands[word]()
        if word == "quit":
            raise EndOfInput
        return typed


class PlanetsSitting:
    def __init__(self, screen: Screen, held: HeldGame) -> None:
        self._held, self._table = held, PlanetsTable(held)
        commands = {
            "help": lambda: show_help(self.screen, self.match),
            "rules": lambda: show_rules(self.screen, self.match),
            "board": self._show_board,
            "hint": lambda: self.screen.say(self._table.hint()),
        }
        self.screen: Screen = _CommandScreen(screen, commands)
        self._at_table = self.match.lineup.mode == "table"
        self._landing: Landing | None = None
        self._board_is_shown = False

    def play(self) -> None:
        try:
            show_welcome(self.screen, self.match)
            self._pause()
            while not self.match.game.over and not self._table.is_stalled:
                self._step()
        except (EndOfInput, KeyboardInterrupt):
            self.screen.line()
        if self.match.game.over:
            show_result(self.screen, self.match)
        close_record(self.screen, self._held, None if self.match.game.over else "planets")

    @property
    def match(self) -> Match:
        return self._table.match

    @property
    def _name(self) -> object:
        return self._table.names[self.match.game.view.turn - 1]

    def _step(self) -> None:
        table, player = self._table, self.match.game.view.turn
        if question := table.question:
            heading = Message("planets.question-for", name=self._name)
            ask(self.screen, question, heading, lambda typed: table.answer(player, typed, table.version))
            self.screen.say(table.steadiness(), style="bold")
            self._pause()
        elif self.match.needs_answer:
            if outcome := table.answer_unasked(table.version):
                self.screen.say(outcome)
        elif think := table.thinking():
            self._move(player, think())
        elif (entry := self._entry()) is not None:
            self._move(player, entry)

    def _move(self, player: int, entry: Move | int) -> None:
        is_bot = self.match.seat.is_bot
        told = self._table.play(player, entry, self._table.version)
        show_move(self.screen, told, self._table.names)
        before, move, after = told.before, told.move, told.after
        self._landing = told.landing or self._landing
        self._board_is_shown = isinstance(move, Throw) or move == "country"
        if told.settles_a_throw:
            self._landing, self._board_is_shown = None, False
        # The next board would push this one off the screen before anyone had seen it.
        if (after.turn != before.turn and (is_bot or isinstance(move, Throw))) or (is_bot and move == "city"):
            self._pause()

    def _pause(self) -> None:
        show_notices(self.screen, self._held)
        if self.screen.can_pause:
            self.screen.ask(Message("planets.press-enter"))

    def _entry(self) -> Move | int | None:
        """None after an undo."""
        if not self._board_is_shown:
            self._show_board()
        show_notices(self.screen, self._held)
        self._show_question()
        while True:
            typed = self.screen.ask()
            if fold(typed) == "?":
                show_help(self.screen, self.match)
                continue
            try:
                if word_of(typed) != "undo":
                    return read_entry(typed, self.match.game.view, at_table=self._at_table)
                self._table.undo(self._table.version)
            except ChemforestError as reason:
                self.screen.say(reason, style="yellow")
            else:
                self._board_is_shown = False
                self.screen.say(Message("planets.undone"))
                return None

    def _show_board(self) -> None:
        view = self.match.game.view
        show_board(self.screen, view, self._table.names, view.throw, self._landing)
        self._board_is_shown = True

    def _show_question(self) -> None:
        view, style = self.match.game.view, PLAYER_STYLES[self.match.game.view.turn - 1]
        if view.throw:
            self.screen.say(Message("planets.choose", name=self._name, count=view.mover.crystals), style=style)
            for number, choice in enumerate(CHOICES, 1):
                if choice in view.choices() or choice == "buy":
                    shade = "" if choice in view.choices() else "dim"
                    self.screen.say(offer(view, choice), bullet=f"  {number} {choice:<8}", style=shade)
            return
        if notes := turn_notes(view):
            self.screen.say(Message("common.sentences", sentences=notes))
        asked = Message("planets.where-landed" if self._at_table else "planets.where-to", name=self._name)
        how = Message("planets.how-landed") if self._at_table else Message("planets.how-to-aim", last=len(view.slots))
        self.screen.say(Styled(asked, style), " ", how)
