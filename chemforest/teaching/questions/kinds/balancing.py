from collections.abc import Iterator

from chemforest.core.messages import Bilingual, Message
from chemforest.teaching.questions.keys import Key
from chemforest.teaching.questions.kind import REACTION, Topic, kind
from chemforest.teaching.questions.question import Question, both
from chemforest.teaching.questions.reactions import Reaction
from chemforest.teaching.questions.setting import Setting


@kind("balance", REACTION, hint="question-hints.balance", usual_after=["equations"])
def balance_it(setting: Setting, reaction: Reaction) -> Iterator[Question]:
    equation = reaction.equation
    if set(equation.coefficients) == {1}:
        return
    sides = (" + ".join(term.formula.unicode() for term in side) for side in (equation.reactants, equation.products))
    tallies = [Message("quiz.atom-count", count=tally.left, symbol=tally.key) for tally in equation.tallies()]
    yield Question(
        "balance",
        both(Message("quiz.ask-balance")),
        Bilingual.of(equation.plain()),
        Key("equation", (equation.plain(),)),
        both(Message("quiz.why-balance", equation=equation, counts=tallies)),
        given=(Bilingual.of(" → ".join(sides)),),
    )


TOPICS = (
    Topic("balancing", (balance_it,), Message("quiz.topic-balancing"), ("equations", "化学反応式", "反応式", "係数")),
)
