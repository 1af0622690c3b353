"""The loop of a game. Each move and answer is saved before its outcome is shown."""

from collections.abc import Callable
from typing import Any

from chemforest.core.games import MoveError
from chemforest.core.messages import Message
from chemforest.core.text import fold
from chemforest.planets.match import MOST_BOT_MOVES, Match
from chemforest.planets.moves import CHOICES, Move, Throw
from chemforest.planets.throwing import Landing, landing_chances, spread_of
from chemforest.terminal.console.keyboard import EndOfInput
from chemforest.terminal.console.screen import Screen, Styled
from chemforest.terminal.games.pacing import at_a_terminal
from chemforest.terminal.games.saving import RecordFile
from chemforest.terminal.planets.board import show_board
from chemforest.terminal.planets.commands import read_entry, word_of
from chemforest.terminal.planets.guide import hint, show_help, show_rules, show_welcome
from chemforest.terminal.planets.names import PLAYER_STYLES, player_names
from chemforest.terminal.planets.questions import Questions
from chemforest.terminal.planets.telling import offer, show_result, tell_move
from chemforest.terminal.quizzes.asking import ask_question


def describe(record: dict[str, Any]) -> Message | None:
    """For the menu of --resume."""
    match = Match.from_record(record)
    names = player_names(match.lineup.seats)
    return None if match.game.over else Message("planets.unfinished", names=names, throws=match.throws)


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


class Sitting:
    def __init__(self, screen: Screen, match: Match) -> None:
        self.match = match
        commands = {
            "help": lambda: show_help(self.screen, self.match),
            "rules": lambda: show_rules(self.screen, self.match),
            "board": self._show_board,
            "hint": self._show_hint,
        }
        self.screen: Screen = _CommandScreen(screen, commands)
        self._names = player_names(match.lineup.seats)
        self._questions = Questions(match.lineup) if match.lineup.mode == "quiz" else None
        self._at_table = match.lineup.mode == "table"
        self._landing: Landing | None = None
        self._board_is_shown = False

    def play(self, file: RecordFile) -> None:
        self._file = file
        try:
            show_welcome(self.screen, self.match)
            self._pause()
            bot_moves = 0
            while not self.match.game.over and bot_moves < MOST_BOT_MOVES:
                bot_moves = bot_moves + 1 if self.match.seat.is_bot else 0
                self._step()
        except (EndOfInput, KeyboardInterrupt):
            self.screen.line()
        # Once more, in case the last save failed or Ctrl-C cut it short.
        file.save(self.match.to_record())
        if self.match.game.over:
            show_result(self.screen, self.match)
            file.say_how_to_replay()
        else:
            file.say_how_to_resume("planets")

    @property
    def _name(self) -> object:
        return self._names[self.match.game.view.turn - 1]

    def _step(self) -> None:
        if self.match.needs_answer:
            self._question()
            return
        entry = self.match.decision() if self.match.seat.is_bot else self._entry()
        if isinstance(entry, int):
            self._landing = self.match.landing(entry)
            self._move(self._landing.throw)
        elif entry is not None:
            self._move(entry)

    def _keep(self, match: Match) -> None:
        self.match = match
        self._file.save(match.to_record())

    def _move(self, move: Move) -> None:
        before, is_bot = self.match.game.view, self.match.seat.is_bot
        self._keep(self.match.play(move))
        after = self.match.game.view
        if isinstance(move, Throw):
            show_board(self.screen, before, self._names, move, self._landing)
        tell_move(self.screen, before, move, after, self._names, self._landing)
        self._board_is_shown = isinstance(move, Throw) or move == "country"
        if after.throw is None and move != "country":
            self._landing, self._board_is_shown = None, False
        # The next board would push this one off the screen before anyone had seen it.
        if (after.turn != before.turn and (is_bot or isinstance(move, Throw))) or (is_bot and move == "city"):
            self._pause()

    def _pause(self) -> None:
        self._file.show_notices()
        if at_a_terminal(self.screen):
            self.screen.ask(Message("planets.press-enter"))

    def _question(self) -> None:
        seat = self.match.seat
        if seat.is_bot:
            self._keep(self.match.answer_by_chance())
            self.screen.say(
                Message("planets.bot-right" if self.match.steadied else "planets.bot-wrong", name=self._name)
            )
        elif seat.ladder and self._questions:
            ask_question(
                self.screen,
                self._questions.next(self.match),
                on_answer=lambda _typed, mark: self._keep(self.match.answer(mark.right)),
                heading=Message("planets.question-for", name=self._name),
            )
            self._say_how_steady()
            self._pause()
        else:
            self._keep(self.match.answer(None))

    def _say_how_steady(self) -> None:
        view = self.match.game.view
        aim = view.filled[len(view.filled) // 2] if view.filled else 1
        usual, steadied = (
            landing_chances(view, aim, spread_of(self.match.seat.skill, steadied=steadied)).get(aim, 0)
            for steadied in (False, True)
        )
        key = "planets.steadied" if self.match.steadied else "planets.not-steadied"
        self.screen.say(Message(key, usual=usual, steadied=steadied), style="bold")

    def _entry(self) -> Move | int | None:
        """None after an undo."""
        if not self._board_is_shown:
            self._show_board()
        self._file.show_notices()
        self._show_question()
        while True:
            typed = self.screen.ask()
            if fold(typed) == "?":
                show_help(self.screen, self.match)
            elif word_of(typed) == "undo":
                if self._undo():
                    return None
            else:
                try:
                    return read_entry(typed, self.match.game.view, at_table=self._at_table)
                except MoveError as reason:
                    self.screen.say(reason, style="yellow")

    def _show_board(self) -> None:
        view = self.match.game.view
        show_board(self.screen, view, self._names, view.throw, self._landing)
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
        notes = [Message("planets.last-turn")] if view.turns_left else []
        notes += [Message("planets.dearer", count=view.surcharge)] if view.surcharge else []
        notes += [Message("planets.may-use-country")] if view.choices() else []
        if notes:
            self.screen.say(Message("common.sentences", sentences=notes))
        asked = Message("planets.where-landed" if self._at_table else "planets.where-to", name=self._name)
        how = Message("planets.how-landed") if self._at_table else Message("planets.how-to-aim", last=len(view.slots))
        self.screen.say(Styled(asked, style), " ", how)

    def _show_hint(self) -> None:
        if self.match.needs_answer or self.match.seat.is_bot or self.match.game.over:
            self.screen.say(Message("planets.no-hint-now"))
        else:
            self.screen.say(hint(self.match.game.view, self.match.spread))

    def _undo(self) -> bool:
        earlier = self.match.undone() if self._at_table else None
        if earlier is None:
            self.screen.say(Message("planets.nothing-to-undo" if self._at_table else "planets.no-undo"), style="yellow")
            return False
        self._keep(earlier)
        self._board_is_shown = False
        self.screen.say(Message("planets.undone"))
        return True
