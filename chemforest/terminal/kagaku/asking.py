"""`--ask`: the player names what they have just made."""

import re

from chemforest.activities.vocabulary import is_quit
from chemforest.core.messages import Message
from chemforest.core.text import fold
from chemforest.ladders.ladder import Role
from chemforest.teaching.commentary.remarks import Remark
from chemforest.teaching.questions import Key, Question
from chemforest.teaching.questions.dealer import own_names, telling_name
from chemforest.teaching.questions.question import both
from chemforest.terminal.console.screen import Screen
from chemforest.terminal.kagaku.commands import QuitGame, command_in


class Examiner:
    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._marks: list[bool] = []

    def ask(self, role: Role) -> list[Remark]:
        """Gives the feedback, to be shown with the next board. A role that has no name isn't asked about."""
        if not (name := telling_name(role)):
            return []
        prompt = both(Message("table.name-it", role=role))
        question = Question("name", prompt, name, Key("name", (role.formula,), own_names([role])))
        self._screen.say(prompt, style="bold")
        while (mark := question.mark(self._answer())).verdict == "retype":
            self._screen.say(mark.feedback)
        self._marks.append(mark.right)
        return [Remark([mark.feedback])]

    def score(self) -> list[Remark]:
        if not self._marks:
            return []
        return [Remark([Message("table.names-right", right=sum(self._marks), asked=len(self._marks))])]

    def _answer(self) -> str:
        """A command or the next move is no answer, so it mustn't be marked wrong."""
        while True:
            answer = self._screen.ask()
            if is_quit(answer):
                raise QuitGame
            if not re.fullmatch(r"[a-z]+ [1-5]", fold(answer)) and not (answer.strip("?？") and command_in(answer)[0]):
                return answer
            self._screen.say(Message("table.name-first"), style="yellow")
