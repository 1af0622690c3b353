"""What a finished game offers: its review, another try, and three questions."""

import contextlib
from collections.abc import Sequence
from random import Random

from chemforest.activities.games.saving import Stored
from chemforest.activities.kagaku.afterwards import game_quiz, retried, reviewing
from chemforest.activities.kagaku.table import KagakuTable
from chemforest.activities.vocabulary import Vocabulary
from chemforest.core.errors import ChemforestError
from chemforest.core.messages import Message
from chemforest.core.text import fold
from chemforest.teaching.commentary.remarks import Remark
from chemforest.terminal.console.keyboard import EndOfInput
from chemforest.terminal.console.screen import Screen
from chemforest.terminal.kagaku.board import Board
from chemforest.terminal.kagaku.paging import Pager, height_of
from chemforest.terminal.quizzes.album import run_album_quiz

_CHOICES = Vocabulary({"review": ("1", "ふり返り", "ふりかえり"), "quiz": ("2", "questions", "クイズ")})


def offer_more(screen: Screen, table: KagakuTable) -> Stored | None:
    """Until the player leaves. Gives the record of a game to try again, if they ask for that."""
    with contextlib.suppress(EndOfInput):
        while (choice := _choice(screen)) in ("review", "quiz"):
            if choice == "quiz":
                _ask_questions(screen, table)
            elif number := _move_to_retry(screen, show_review(screen, table, table.seating.people)):
                return retried(table, number)
    return None


def show_review(screen: Screen, table: KagakuTable, players: Sequence[int]) -> list[int]:
    """Gives the numbers of the moves that were shown, the mistakes first."""
    pager, seats, numbers = Pager(screen), table.seating.seats, []
    for player in players:
        moments = reviewing(table, player)()
        whose = [Message("review.of-player", player=seats[player - 1])] if not table.seating.bot else []
        pager.show([Remark([each]) for each in (*whose, Message("review.fair" if moments else "review.nothing"))])
        for moment in moments:
            board = Board(screen, moment.board, seats).lines(with_hand=True, with_commands=False)
            remarks = [Remark(moment.notes)] if moment.notes else []
            for each in moment.moves:
                remarks.append(Remark([each.heading]))
                remarks += [Remark(each.why.sentences, is_detail=True)] if each.why.sentences else []
            pager.make_room(2 + len(board) + height_of(screen, remarks))
            pager.gap()
            pager.show([Remark([moment.title])], style="bold")
            pager.show(remarks, board)
            numbers.append((moment.verdict != "mistake", moment.number))
    return [number for _, number in sorted(numbers)]


def _choice(screen: Screen) -> str | None:
    screen.say(Message("review.what-next"), style="bold")
    return _CHOICES.word_of(screen.ask())


def _move_to_retry(screen: Screen, numbers: Sequence[int]) -> int | None:
    choices = {"": None} | {str(number): number for number in numbers}
    while numbers:
        screen.say(Message("review.which-move", numbers=sorted(numbers)), style="bold")
        if _CHOICES.word_of(answer := fold(screen.ask())) == "quit":
            raise EndOfInput
        if answer in choices:
            return choices[answer]
    return None


def _ask_questions(screen: Screen, table: KagakuTable) -> None:
    for player in table.seating.people:
        try:
            quiz = game_quiz(table, player, table.learning(player), Random())
        except ChemforestError as refusal:
            screen.say(refusal, style="yellow")
            continue
        screen.clear()  # the recap names the compounds
        if not table.seating.bot:
            screen.heading(table.seating.seats[player - 1])
        run_album_quiz(screen, quiz)
