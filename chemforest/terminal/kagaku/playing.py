"""A game at the keyboard, against a bot or between two people."""

import re
from collections.abc import Callable

from chemforest.activities.answering import Shown
from chemforest.activities.games.held import HeldGame
from chemforest.activities.kagaku.table import KagakuTable
from chemforest.activities.vocabulary import is_quit
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Message
from chemforest.core.text import fold
from chemforest.kagaku.game import Game
from chemforest.kagaku.moves import COLUMNS, Move
from chemforest.teaching.commentary.remarks import Remark
from chemforest.teaching.commentary.standing import about_contest
from chemforest.teaching.commentary.tips import Coach
from chemforest.terminal.chemistry.explaining import explain_briefly
from chemforest.terminal.console.keyboard import EndOfInput
from chemforest.terminal.console.screen import Screen
from chemforest.terminal.game_records import close_record, start_record
from chemforest.terminal.kagaku import reference
from chemforest.terminal.kagaku.afterwards import offer_more
from chemforest.terminal.kagaku.board import Board
from chemforest.terminal.kagaku.commands import command_in, read_move
from chemforest.terminal.kagaku.ending import offer_next_game, show_ending
from chemforest.terminal.kagaku.faces import introduction
from chemforest.terminal.kagaku.paging import show_page, show_remarks, wipe


class KagakuSitting:
    def __init__(self, screen: Screen, held: HeldGame, *, with_tips: bool) -> None:
        self._screen, self._held, self._table = screen, held, KagakuTable(held)
        self._seating = self._table.seating
        self._seats = self._seating.seats
        self._coach = Coach(can_undo=bool(self._seating.bot)) if with_tips else None
        self._news: list[Remark] = []  # not shown yet
        self._shown: list[Remark] = []  # what was shown with the last board, before any was left out for room

    def play(self) -> None:
        """Until the game is over or the player leaves."""
        table = self._table
        self._news = self._opening()
        try:
            while (player := self._game.to_move) is not None:
                think = table.thinking()
                self._play(player, self._announced(think()) if think else self._typed_move(player))
        except (EndOfInput, KeyboardInterrupt):
            if not self._game.over and self._hides_hands:
                wipe(self._screen)
        stays = self._game.over and show_ending(
            self._screen, table.views(table.viewer), self._seats, self._news, explain=self._seating.explain
        )
        if score := table.naming.score:
            self._screen.say(score)
        close_record(self._screen, self._held, None if self._game.over else "play")
        if not self._game.over:
            return
        if stays and (retry := offer_more(self._screen, table)):
            KagakuSitting(self._screen, start_record(retry, None, force=False), with_tips=False).play()
        else:
            offer_next_game(self._screen, table)

    @property
    def _game(self) -> Game:
        return self._table.game

    @property
    def _hides_hands(self) -> bool:
        return self._table.hides_hands and self._screen.interactive

    def _opening(self) -> list[Remark]:
        title = Remark([self._seating.title(self._game.ladder)])
        if not self._game.turns:
            bot = self._seating.bot
            greeting = [Remark([introduction(bot)])] if bot else []
            return [title, *greeting, Remark([Message("table.goal")]), Remark([Message("table.how-to-move")])]
        return [title, Remark([Message("table.resumed", count=len(self._game.turns))]), *self._table.reminder()]

    def _announced(self, move: Move) -> Move:
        if self._screen.interactive and (alert := self._table.alert(move)):
            self._show_news(Remark([alert]))
            self._pause(Message("table.press-enter"))
        return move

    def _typed_move(self, player: int) -> Move:
        self._begin_turn(player)
        prompt = Message("table.prompt-you" if self._seating.bot else "table.prompt", player=self._seats[player - 1])
        while True:
            line = self._screen.ask(prompt)
            try:
                command, rest = command_in(line)
                if command:
                    self._obey(command, rest)
                elif self._is_meant(move := read_move(line, self._game.view())):
                    return move
            except ChemforestError as refusal:
                self._screen.say(refusal, style="yellow")

    def _begin_turn(self, player: int) -> None:
        self._hear_of_saving()
        if self._hides_hands:
            wipe(self._screen)
            show_page(self._screen, self._news, self._board().lines(with_hand=False))
            self._pause(Message("table.hand-over", player=self._seats[player - 1]))
            self._screen.clear()
        tip = self._coach.tip(self._game.view()) if self._coach else None
        self._show_news(*([tip] if tip else []))

    def _is_meant(self, move: Move) -> bool:
        caution = self._table.caution(move)
        return not caution or self._screen.confirm(caution)

    def _play(self, player: int, move: Move) -> None:
        table = self._table
        table.play(player, move, table.version)
        if move.kind == "cover":
            # Anything said before the cover could name the cards under it.
            show_remarks(self._screen, self._news)
            self._news, self._shown = [], []
            wipe(self._screen)
        remarks = table.last_round(table.viewer, moves=1)
        try:
            while question := table.question:
                self._ask(question)
        finally:
            self._news += remarks

    def _ask(self, question: Shown) -> None:
        """The feedback is shown with the next board."""
        self._screen.say(question.prompt, style="bold")
        while (reply := self._table.answer(self._typed_name(), self._table.version)).step != "answered":
            self._screen.say(reply.mark.feedback)
        self._news.append(Remark([reply.mark.feedback]))

    def _typed_name(self) -> str:
        """A command or the next move is no answer, so it mustn't be marked wrong."""
        while not is_quit(answer := self._screen.ask()):
            if not re.fullmatch(r"[a-z]+ [1-5]", fold(answer)) and not (answer.strip("?？") and command_in(answer)[0]):
                return answer
            self._screen.say(Message("table.name-first"), style="yellow")
        raise EndOfInput

    def _obey(self, command: str, rest: str) -> None:
        screen, view = self._screen, self._game.view()
        long_answers: dict[str, Callable[[], None]] = {
            "help": lambda: reference.show_help(screen, can_undo=bool(self._seating.bot)),
            "rules": lambda: reference.show_rules(screen),
            "ladder": lambda: reference.show_ladder(screen, view.ladder),
            "explain": lambda: self._explain(rest),
            "why": lambda: self._why_chip(int(fold(rest))) if fold(rest) in map(str, COLUMNS) else self._why(),
        }
        if command in long_answers:
            long_answers[command]()
            screen.say(Message("table.back-to-board"), style="dim")
        elif command == "hint":
            screen.say(self._table.hinting(view.player)(), style="cyan")
        elif command == "undo":
            self._undo()
        elif command == "board":
            show_page(screen, self._shown, self._board().lines(with_hand=True))
        elif command == "pass":
            raise ChemforestError("table.no-pass")
        else:
            raise EndOfInput

    def _explain(self, query: str) -> None:
        if not query:
            raise ChemforestError("table.explain-what")
        if fold(query) in map(str, COLUMNS):
            reference.show_column(self._screen, self._game.view(), int(fold(query)))
        else:
            explain_briefly(self._screen, query, self._game.ladder)

    def _why(self) -> None:
        remarks = self._table.last_round(self._table.viewer, in_full=True)
        if not remarks:
            raise ChemforestError("table.no-move-yet")
        show_remarks(self._screen, self._shown if self._seating.explain and self._shown else remarks)

    def _why_chip(self, number: int) -> None:
        if not (remarks := about_contest(self._game.view(), number)):
            raise ChemforestError("commentary.no-contest", number=number)
        show_remarks(self._screen, remarks)

    def _undo(self) -> None:
        move = self._table.undo(self._table.version)
        self._hear_of_saving()
        self._show_news(Remark([Message("table.taken-back", move=str(move))]))

    def _hear_of_saving(self) -> None:
        """With the news, since anything printed earlier may be wiped or scrolled away."""
        self._news += [Remark([Message("common.note", message=each)]) for each in self._held.take_notices()]

    def _show_news(self, *more: Remark) -> None:
        self._shown, self._news = [*self._news, *more], []
        show_page(self._screen, self._shown, self._board().lines(with_hand=True))

    def _board(self) -> Board:
        return Board(self._screen, self._game.view(self._table.viewer), self._seats)

    def _pause(self, prompt: Message) -> None:
        if is_quit(self._screen.ask(prompt)):
            raise EndOfInput
